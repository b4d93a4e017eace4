/* The agenda of a turn. Idle ships are seen to at once; plans are gone over now and then. Any
 * thread. */
#include "game/ai/areas.h"
#include "game/ai/outlook.h"
#include "game/rules/voyage.h"

typedef enum { PACE_BRISK, PACE_SLOW, PACE_YEARLY, PACE_COUNT } Pace;

typedef struct {
    Area area;
    Pace pace;
    bool sovereign_only;
    void (*advise)(Planner *planner);
} Matter;

/* Designs come last: a design that is made obsolete may have been ordered earlier in the turn. */
static const Matter agenda[] = {
    {AREA_RESEARCH, PACE_BRISK, false, research_advise},
    {AREA_SURVEY, PACE_SLOW, true, anomalies_advise},
    {AREA_FREIGHT, PACE_BRISK, false, shelter_advise},
    {AREA_SURVEY, PACE_BRISK, false, survey_advise},
    {AREA_SETTLING, PACE_SLOW, false, settling_advise},
    {AREA_BUILDING, PACE_SLOW, false, building_advise},
    {AREA_BUILDING, PACE_SLOW, false, civil_ships_advise},
    {AREA_SETTLING, PACE_SLOW, false, colony_ships_advise},
    {AREA_BUILDING, PACE_YEARLY, true, terraforming_advise},
    {AREA_BUILDING, PACE_SLOW, false, spending_advise},
    {AREA_FREIGHT, PACE_SLOW, false, drivers_advise},
    {AREA_FREIGHT, PACE_BRISK, false, freight_advise},
    {AREA_MILITARY, PACE_SLOW, true, warships_advise},
    {AREA_MILITARY, PACE_BRISK, false, navy_advise},
    {AREA_MILITARY, PACE_BRISK, true, army_advise},
    {AREA_DIPLOMACY, PACE_BRISK, false, ultimatums_advise},
    {AREA_DIPLOMACY, PACE_SLOW, false, diplomacy_advise},
    {AREA_BUILDING, PACE_YEARLY, true, designs_advise},
};

static bool is_due(const Rules *rules, const Empire *empire, OrrTime date, Pace pace)
{
    /* A player watches the governors, and would notice a ship left waiting. */
    const int32_t turns[PACE_COUNT] = {empire_plays_itself(empire) ? rules->campaign.ai.brisk_turns
                                                                   : 1,
                                       rules->campaign.ai.slow_turns, TURNS_IN_A_YEAR};
    return turn_is_due(empire, date, turns[pace]);
}

Business ai_business(const Rules *rules, const Empire *empire, OrrTime date)
{
    if (is_due(rules, empire, date, PACE_SLOW) || is_due(rules, empire, date, PACE_YEARLY))
        return BUSINESS_PLANS;
    return is_due(rules, empire, date, PACE_BRISK) ? BUSINESS_IDLE_SHIPS : BUSINESS_NONE;
}

/* The areas plan with rough figures. Their orders get the forecast that a player's would, since one
 * that is refused would be given again at every turn. Orders for another system begin with a flight
 * to a jump point, which nothing refuses; but no unarmed ship is sent there into danger. */
static bool would_be_refused(const Snapshot *snapshot, const Advice *advice)
{
    const Command *command = &advice->command;
    if (command->kind != COMMAND_ORDERS || command->with.give.order_count == 0)
        return false;
    const Fleet *fleet = snapshot_fleet(snapshot, command->fleet);
    if (command->with.give.orders[0].place.system != advice->fleet_system)
        return shelter_is_wanted(snapshot, fleet, command->with.give.orders);
    return voyage_forecast(snapshot, fleet, command->with.give.orders, command->with.give.queued)
               .refusal != REASON_NONE;
}

AdviceList ai_advise(const Snapshot *snapshot, uint32_t areas, bool at_once, OrrArena *arena)
{
    if (snapshot->empire.defeated || snapshot->colony_count == 0)
        return (AdviceList){0};
    Planner planner = planner_open(snapshot, at_once, arena);
    planner.areas = areas;
    for (const Matter *matter = agenda; matter < agenda + ORR_COUNT(agenda); matter++) {
        /* A colony may have a governor of its own. */
        if (!((areas & AREA_BIT(matter->area)) || matter->advise == building_advise) ||
            (matter->sovereign_only && !planner.sovereign) ||
            !(at_once || is_due(snapshot->rules, &snapshot->empire, snapshot->date, matter->pace)))
            continue;
        planner.area = matter->area;
        planner.plans_for_warships = matter->advise == navy_advise;
        matter->advise(&planner);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < planner.advice_count; i++)
        if (!would_be_refused(snapshot, &planner.advice[i]) && kept++ != i)
            planner.advice[kept - 1] = planner.advice[i];
    return (AdviceList){planner.advice, kept};
}

static const double *by_system(const Planner *planner, const double *by_node)
{
    const Snapshot *snapshot = planner->snapshot;
    double *values = PLANNER_ALLOC(planner, double, snapshot->atlas->system_count);
    for (Node node = 0; node < snapshot->system_count; node++)
        values[snapshot->systems[node].id] = by_node[node];
    return values;
}

Maps ai_maps(const Snapshot *snapshot, OrrArena *arena)
{
    Planner planner = planner_open(snapshot, true, arena);
    const Outlook *outlook = outlook_of(&planner);
    return (Maps){by_system(&planner, outlook->threat), by_system(&planner, outlook->worth),
                  by_system(&planner, outlook->supply)};
}

/* Opens a turn, and collects its advice. Any thread. */
#include "game/ai/planner.h"
#include "game/content/traits.h"

#include <orrery/random.h>
#include <orrery/text.h>

#include <string.h>

static double lean(double leaning, double more)
{
    return fmax(0, fmin(1, leaning + more));
}

static Leanings leanings_of(const Rules *rules, const Empire *empire)
{
    static const OriginDef none;
    if (empire->temperament == NO_RECORD)
        return (Leanings){0.5, 0.5, 0.5};
    const TemperamentDef *own = &rules->temperaments[empire->temperament];
    int32_t record = traits_origin(rules, &empire->traits);
    const OriginDef *origin = record == NO_RECORD ? &none : &rules->origins[record];
    return (Leanings){lean(own->aggression, origin->aggression),
                      lean(own->expansion, origin->expansion), lean(own->science, origin->science)};
}

Planner planner_open(const Snapshot *snapshot, bool at_once, OrrArena *arena)
{
    const Rules *rules = snapshot->rules;
    return (Planner){
        .snapshot = snapshot,
        .rules = rules,
        .empire = &snapshot->empire,
        .doctrine = &rules->campaign.ai,
        .temperament = leanings_of(rules, &snapshot->empire),
        .arena = arena,
        .sovereign = empire_plays_itself(&snapshot->empire),
        .at_once = at_once,
        .tasked = orr_arena_alloc(arena, snapshot->fleet_count, sizeof(bool)),
    };
}

double planner_whim(const Planner *planner, uint64_t topic)
{
    OrrRandom random = orr_random_stream(planner->snapshot->seed, topic);
    return orr_random_between(&random, 0, 1);
}

double planner_years_played(const Planner *planner)
{
    OrrTime start = campaign_start(&planner->rules->campaign);
    return (double)(planner->snapshot->date - start) / (double)ORR_YEAR;
}

Command *planner_advise(Planner *planner, CommandKind kind, const char *why, Place place,
                        const Name *name)
{
    if (planner->advice_count == planner->advice_capacity) {
        planner->advice_capacity = planner->advice_capacity * 2 + 4;
        Advice *grown = PLANNER_ALLOC(planner, Advice, planner->advice_capacity);
        if (planner->advice)
            memcpy(grown, planner->advice, planner->advice_count * sizeof *grown);
        planner->advice = grown;
    }
    Advice *advice = &planner->advice[planner->advice_count++];
    advice->area = planner->area;
    advice->command.kind = kind;
    advice->command.empire = planner->empire->id;
    advice->command.place = place;
    advice->place = place;
    orr_text_copy(advice->why, sizeof advice->why, why);
    if (name)
        advice->name = *name;
    return &advice->command;
}

Command *planner_command(Planner *planner, const Fleet *fleet, CommandKind kind, const char *why,
                         Place place, const Name *name)
{
    Command *command = planner_advise(planner, kind, why, place, name);
    command->fleet = fleet->id;
    planner->advice[planner->advice_count - 1].fleet_system = fleet->system;
    return command;
}

Command *planner_dispatch(Planner *planner, const Fleet *fleet, const char *why, Place place)
{
    planner->tasked[fleet - planner->snapshot->fleets] = true;
    return planner_command(planner, fleet, COMMAND_ORDERS, why, place, NULL);
}

Site planner_copy_site(const Site *site, Deposit deposits[GOOD_LIMIT])
{
    Site copy = *site;
    copy.deposits = memcpy(deposits, site->deposits, site->good_count * sizeof *deposits);
    return copy;
}

Order *command_add_order(Command *command, OrderKind kind, Place place)
{
    ORR_ASSERT(command->with.give.order_count < COMMAND_ORDER_LIMIT,
               "too many orders in one command");
    Order *order = &command->with.give.orders[command->with.give.order_count++];
    *order = (Order){.kind = kind, .place = place};
    return order;
}

bool planner_may_dispatch(const Planner *planner, const Fleet *fleet)
{
    return fleet->order_count == 0 && fleet->activity == ACTIVITY_IDLE &&
           fleet->stats.speed_km_s > 0 && (fleet->automated || planner->sovereign) &&
           !planner_has_tasked(planner, fleet);
}

bool planner_may_recall(const Planner *planner, const Fleet *fleet)
{
    bool is_ours = fleet->automated;
    for (const Order *order = fleet->orders; order && order < fleet->orders + fleet->order_count;
         order++)
        is_ours &= order->governed || order->its_own;
    return (planner->sovereign || is_ours) && fleet->activity <= ACTIVITY_WORKING &&
           fleet->stats.speed_km_s > 0 && !planner_has_tasked(planner, fleet);
}

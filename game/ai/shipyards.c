/* Orders ships: the freighters, survey ships and colony ships that there is work for, then warships
 * up to what the temperament and the danger call for. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/designs.h"
#include "game/ai/outlook.h"

static void order_ships(Planner *planner, const Colony *yard, DesignId design, int32_t count,
                        const char *why)
{
    planner_advise(planner, COMMAND_BUILD_SHIPS, why, colony_place(yard),
                   &planner->snapshot->designs[design].name)
        ->with.ships = (BuildShips){design, count, false};
}

/* The design to build for the role, unless one is on the slips or is standing idle. */
static DesignId design_if_all_busy(Planner *planner, Role role)
{
    const Snapshot *snapshot = planner->snapshot;
    if (accounts_of(planner)->queued_ships[role] > 0)
        return NO_DESIGN;
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++)
        if (fleet->stats.role == role && fleet->order_count == 0 &&
            snapshot->date - fleet->activity_start > 4 * AI_TURN)
            return NO_DESIGN;
    return designs_best(planner, role);
}

static void order_freighters(Planner *planner, const Colony *yard)
{
    DesignId design = design_if_all_busy(planner, ROLE_FREIGHTER);
    double most = planner->doctrine->freighters_for_colony * (planner->snapshot->colony_count - 1);
    if (design == NO_DESIGN || accounts_of(planner)->ships[ROLE_FREIGHTER] >= most)
        return;
    const ShipStats *ship = &planner->snapshot->designs[design].stats;
    double ships_short = freight_backlog_t_years(planner, ship) / (double)ship->hold_t /
                         planner->doctrine->backlog_years;
    /* However little is waiting, it waits for ever on an empty pool. */
    if (ships_short >= 1 || (ships_short > 0 && accounts_of(planner)->ships[ROLE_FREIGHTER] == 0))
        order_ships(planner, yard, design, ships_short >= 4 ? 2 : 1, "advice.order_freighter");
}

static void order_surveyors(Planner *planner, const Colony *yard)
{
    DesignId design = design_if_all_busy(planner, ROLE_SURVEY);
    double most = planner->doctrine->survey_ships * (0.5 + planner->temperament->expansion);
    uint32_t ships = accounts_of(planner)->ships[ROLE_SURVEY];
    if (design == NO_DESIGN || ships + 1 > most + 0.5)
        return;
    double reach_au = design_range_au(&planner->snapshot->designs[design].stats);
    if ((ships == 0 && planner->sovereign) || survey_open_systems(planner, reach_au) > ships)
        order_ships(planner, yard, design, 1, "advice.order_surveyor");
}

static void order_colony_ship(Planner *planner, const Colony *yard)
{
    const Accounts *accounts = accounts_of(planner);
    DesignId design = design_if_all_busy(planner, ROLE_COLONY);
    if (design == NO_DESIGN ||
        accounts->ships[ROLE_COLONY] > planner->temperament->expansion + 0.25)
        return;
    if (settling_best_site(planner, yard, &planner->snapshot->designs[design].stats))
        order_ships(planner, yard, design, 1, "advice.order_colony_ship");
}

void civil_ships_advise(Planner *planner)
{
    const Colony *yard = snapshot_largest_yard(planner->snapshot);
    /* A governor waits for the player's own ships to be built. */
    if (!yard || yard->queues[QUEUE_SHIPS].count > (planner->sovereign ? 2 : 0))
        return;
    order_freighters(planner, yard);
    order_surveyors(planner, yard);
    if (planner->sovereign)
        order_colony_ship(planner, yard);
}

/* The share of its means that the empire will spend on keeping warships. It arms slowly at first,
 * unless it is outgunned in a war. */
static double navy_share(Planner *planner)
{
    const Empire *empire = planner->empire;
    const Doctrine *doctrine = planner->doctrine;
    double ours = (double)accounts_of(planner)->strength;
    double ramp = lesser(planner_years_played(planner) / doctrine->arming_years, 1);
    double readiness = 0.25 * ramp * ramp;
    for (EmpireId other = 0; other < snapshot_contenders(planner->snapshot); other++) {
        if (other == empire->id || planner->snapshot->standings[other].defeated ||
            empire->stands[other].relation == RELATION_UNMET)
            continue;
        bool outgunned = ours < empire_strength(planner, other) * doctrine->parity;
        readiness = greater(readiness, (empire_at_war(empire, other) ? 1.6 : 1) *
                                           (outgunned ? 1.6 : ramp * ramp));
    }
    return doctrine->navy_share * (0.65 + planner->temperament->aggression / 2) * readiness;
}

void warships_advise(Planner *planner)
{
    const Colony *yard = snapshot_largest_yard(planner->snapshot);
    const Accounts *accounts = accounts_of(planner);
    DesignId design =
        yard && yard->queues[QUEUE_SHIPS].count <= 1 && accounts->queued_ships[ROLE_WARSHIP] <= 1
            ? designs_best(planner, ROLE_WARSHIP)
            : NO_DESIGN;
    if (design == NO_DESIGN || !accounts->solvent)
        return;
    const ShipStats *ship = &planner->snapshot->designs[design].stats;
    double upkeep = (double)(accounts->warship_upkeep +
                             ship->upkeep * (1 + accounts->queued_ships[ROLE_WARSHIP]));
    bool needed_for_gates =
        planner->empire->can_claim_gates &&
        accounts->ships[ROLE_WARSHIP] + accounts->queued_ships[ROLE_WARSHIP] < 2;
    const Budget *budget = &planner->empire->budget;

    double left = (double)(budget->tax - budget->building_upkeep - budget->ship_upkeep) +
                  (double)planner->empire->money / planner->doctrine->horizon_years;
    if ((upkeep > navy_share(planner) * accounts->means || left < (double)budget->tax / 5) &&
        !needed_for_gates)
        return;
    /* It must not take the minerals that the colony ship or the mine ahead of it is waiting for. */
    int64_t queued_t[GOOD_LIMIT], cost_t[GOOD_LIMIT];
    design_cost(planner->rules, &planner->snapshot->designs[design], cost_t);
    accounts_queue_cost(planner, yard, 1, queued_t);
    FOR_EACH_MINERAL(m, planner->rules)
        if (yard->stock[m] < queued_t[m] + cost_t[m])
            return;
    order_ships(planner, yard, design, 1, "advice.order_warship");
}

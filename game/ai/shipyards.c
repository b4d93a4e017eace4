/* Orders ships: the freighters, survey ships and colony ships that there is work for, then warships
 * and troopships, at every yard, up to what the temperament and the danger call for. Any thread. */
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
    double most = planner->doctrine->survey_ships * (0.5 + planner->temperament.expansion);
    uint32_t ships = accounts_of(planner)->ships[ROLE_SURVEY];
    if (design == NO_DESIGN || ships + 1 > most + 0.5)
        return;
    double reach_au = design_range_au(&planner->snapshot->designs[design].stats);
    if ((ships == 0 && planner->sovereign) || survey_open_systems(planner, reach_au) > ships)
        order_ships(planner, yard, design, 1, "advice.order_surveyor");
}

/* NULL while it is busy. A governor waits for the player's own ships to be built. */
static const Colony *yard_for_civil_ships(const Planner *planner)
{
    const Colony *yard = snapshot_largest_yard(planner->snapshot);
    if (!yard || yard->queues[QUEUE_SHIPS].count > (planner->sovereign ? 2 : 0) ||
        (!planner->sovereign && yard->has_own_governor && yard->governor == AUTOMATION_MANUAL))
        return NULL;
    return yard;
}

void civil_ships_advise(Planner *planner)
{
    const Colony *yard = yard_for_civil_ships(planner);
    if (!yard)
        return;
    order_freighters(planner, yard);
    order_surveyors(planner, yard);
}

void colony_ships_advise(Planner *planner)
{
    const Colony *yard = yard_for_civil_ships(planner);
    DesignId design = yard ? design_if_all_busy(planner, ROLE_COLONY) : NO_DESIGN;
    if (design == NO_DESIGN ||
        accounts_of(planner)->ships[ROLE_COLONY] > planner->temperament.expansion + 0.25)
        return;
    if (settling_best_site(planner, yard, &planner->snapshot->designs[design].stats))
        order_ships(planner, yard, design, 1, "advice.order_colony_ship");
}

double warships_strength_wanted(Planner *planner)
{
    const Empire *empire = planner->empire;
    const Doctrine *doctrine = planner->doctrine;
    double enemies = 0, rival = 0;
    for (EmpireId other = 0; other < snapshot_contenders(planner->snapshot); other++) {
        const Stand *stand = &empire->stands[other];
        double strength = other == empire->id ? 0 : empire_strength(planner, other);
        if (stand_is_hostile(stand) || stand->trespass.strength > 0)
            enemies += strength;
        else if (!stand->pacts[PACT_DEFENCE].is_set)
            rival = greater(rival, strength * (1 - opinion_total(stand->opinion) / 200));
    }
    return greater(enemies * doctrine->war_parity, rival * doctrine->parity);
}

/* The share of its means that the empire will spend on keeping warships. It arms slowly at first,
 * unless it is outgunned. */
static double navy_share(Planner *planner)
{
    const Doctrine *doctrine = planner->doctrine;
    const Bulletin *bulletin = &planner->empire->bulletin;
    if ((double)accounts_of(planner)->strength < warships_strength_wanted(planner))
        return doctrine->most_navy_share;
    double ramp = lesser(planner_years_played(planner) / doctrine->arming_years, 1);
    double readiness = ramp * ramp * (bulletin->enemies ? 1.6 : bulletin->met ? 1 : 0.25);
    return doctrine->navy_share * (0.65 + planner->temperament.aggression / 2) * readiness;
}

/* It must not take the minerals that the colony ship or the mine ahead of it is waiting for. */
static bool can_start(Planner *planner, const Colony *yard, DesignId id)
{
    const Design *design = &planner->snapshot->designs[id];
    const Queue *queue = &yard->queues[QUEUE_SHIPS];
    if (yard->blockader != NO_EMPIRE || queue->count > 1 ||
        (queue->count == 1 && queue->projects[0].count > 1) ||
        colony_check_yard(planner->rules, planner->empire, yard, design))
        return false;
    int64_t queued_t[GOOD_LIMIT], cost_t[GOOD_LIMIT];
    design_cost(planner->rules, design, cost_t);
    colony_queue_cost(planner->rules, planner->snapshot->designs, yard, 1, queued_t);
    bool is_pressing =
        (double)accounts_of(planner)->strength < warships_strength_wanted(planner) * 0.8;
    FOR_EACH_MINERAL(m, planner->rules)
        if (yard->stock[m] < (is_pressing && queue->count == 0 ? 0 : queued_t[m] + cost_t[m]))
            return false;
    return true;
}

static bool can_keep(Planner *planner, const ShipStats *ship, uint32_t more)
{
    const Accounts *accounts = accounts_of(planner);
    const Budget *budget = &planner->empire->budget;
    uint32_t coming = accounts->queued_ships[ROLE_WARSHIP] + more;
    double upkeep = (double)(accounts->warship_upkeep + ship->upkeep * coming);
    double left = (double)(budget->tax - budget->building_upkeep - budget->ship_upkeep) +
                  (double)planner->empire->money / planner->doctrine->horizon_years;
    bool needed_for_gates =
        planner->empire->can_claim_gates && accounts->ships[ROLE_WARSHIP] + coming < 4;
    return needed_for_gates ||
           (upkeep <= navy_share(planner) * accounts->means && left >= (double)budget->tax / 5);
}

static DesignId troopship_if_wanted(Planner *planner)
{
    const Accounts *accounts = accounts_of(planner);
    bool is_safe = (double)accounts->strength * planner->doctrine->war_parity >=
                   warships_strength_wanted(planner);
    return is_safe && accounts->queued_ships[ROLE_TROOPSHIP] == 0 &&
                   accounts->troop_berths < army_troops_wanted(planner)
               ? designs_best(planner, ROLE_TROOPSHIP)
               : NO_DESIGN;
}

void warships_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    if (!accounts_of(planner)->solvent)
        return;
    DesignId warship = designs_best(planner, ROLE_WARSHIP),
             troopship = troopship_if_wanted(planner);
    uint32_t ordered = 0;
    for (const Colony *yard = snapshot->colonies;
         yard < snapshot->colonies + snapshot->colony_count; yard++) {
        if (yard->output.shipbuilding == 0)
            continue;
        if (troopship != NO_DESIGN && can_start(planner, yard, troopship)) {
            order_ships(planner, yard, troopship, 1, "advice.order_troopship");
            troopship = NO_DESIGN;
        } else if (warship != NO_DESIGN &&
                   can_keep(planner, &snapshot->designs[warship].stats, ordered + 1) &&
                   can_start(planner, yard, warship)) {
            order_ships(planner, yard, warship, 1, "advice.order_warship");
            ordered++;
        }
    }
}

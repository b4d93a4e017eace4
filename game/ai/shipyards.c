/* Orders ships: the freighters, survey ships and colony ships that there is work for, then warships
 * up to what the temperament and the danger call for. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/designs.h"
#include "game/ai/outlook.h"

static void order_ships(Council *council, const Colony *yard, DesignId design, int64_t count,
                        const char *why)
{
    Command *command = council_advise(council, COMMAND_BUILD, why, colony_place(yard),
                                      council->snapshot->designs[design].name);
    command->queue = QUEUE_SHIPS;
    command->item = (int32_t)design;
    command->amount = count;
}

/* The design to build for the role, unless one is on the slips or is standing idle. */
static DesignId design_if_all_busy(Council *council, Role role)
{
    const Snapshot *snapshot = council->snapshot;
    if (accounts_of(council)->queued_ships[role] > 0)
        return NO_DESIGN;
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++)
        if (fleet->stats.role == role && fleet->order_count == 0 &&
            snapshot->date - fleet->activity_start > 4 * AI_TURN)
            return NO_DESIGN;
    return designs_best(council, role);
}

static void order_freighters(Council *council, const Colony *yard)
{
    DesignId design = design_if_all_busy(council, ROLE_FREIGHTER);
    double most = council->doctrine->freighters_for_colony * (council->snapshot->colony_count - 1);
    if (design == NO_DESIGN || accounts_of(council)->ships[ROLE_FREIGHTER] >= most)
        return;
    const ShipStats *ship = &council->snapshot->designs[design].stats;
    double ships_short = freight_backlog_t_years(council, ship) / (double)ship->hold_t /
                         council->doctrine->backlog_years;
    /* However little is waiting, it waits for ever on an empty pool. */
    if (ships_short >= 1 || (ships_short > 0 && accounts_of(council)->ships[ROLE_FREIGHTER] == 0))
        order_ships(council, yard, design, ships_short >= 4 ? 2 : 1, "advice.order_freighter");
}

static void order_surveyors(Council *council, const Colony *yard)
{
    DesignId design = design_if_all_busy(council, ROLE_SURVEY);
    double most = council->doctrine->survey_ships * (0.5 + council->temperament->expansion);
    uint32_t ships = accounts_of(council)->ships[ROLE_SURVEY];
    if (design == NO_DESIGN || ships + 1 > most + 0.5)
        return;
    double reach_au = design_range_au(&council->snapshot->designs[design].stats);
    if ((ships == 0 && council->sovereign) || survey_open_systems(council, reach_au) > ships)
        order_ships(council, yard, design, 1, "advice.order_surveyor");
}

static void order_colony_ship(Council *council, const Colony *yard)
{
    const Accounts *accounts = accounts_of(council);
    DesignId design = design_if_all_busy(council, ROLE_COLONY);
    if (design == NO_DESIGN ||
        accounts->ships[ROLE_COLONY] > council->temperament->expansion + 0.25)
        return;
    if (settling_best_site(council, yard, &council->snapshot->designs[design].stats))
        order_ships(council, yard, design, 1, "advice.order_colony_ship");
}

void civil_ships_advise(Council *council)
{
    const Colony *yard = snapshot_largest_yard(council->snapshot);
    /* A governor waits for the player's own ships to be built. */
    if (!yard || yard->queues[QUEUE_SHIPS].count > (council->sovereign ? 2 : 0))
        return;
    order_freighters(council, yard);
    order_surveyors(council, yard);
    if (council->sovereign)
        order_colony_ship(council, yard);
}

/* The share of its means that the empire will spend on keeping warships. It arms slowly at first,
 * unless it is outgunned in a war. */
static double navy_share(Council *council)
{
    const Empire *empire = council->empire;
    const Doctrine *doctrine = council->doctrine;
    double ours = (double)accounts_of(council)->strength;
    double ramp = lesser(council_years_played(council) / doctrine->arming_years, 1);
    double readiness = 0.25 * ramp * ramp;
    for (EmpireId other = 0; other < empire->empire_count; other++) {
        if (other == empire->id || council->snapshot->standings[other].defeated ||
            empire->stands[other].relation == RELATION_UNMET)
            continue;
        bool outgunned = ours < empire_strength(council, other) * doctrine->parity;
        readiness = greater(readiness, (empire_at_war(empire, other) ? 1.6 : 1) *
                                           (outgunned ? 1.6 : ramp * ramp));
    }
    return doctrine->navy_share * (0.65 + council->temperament->aggression / 2) * readiness;
}

void warships_advise(Council *council)
{
    const Colony *yard = snapshot_largest_yard(council->snapshot);
    const Accounts *accounts = accounts_of(council);
    DesignId design =
        yard && yard->queues[QUEUE_SHIPS].count <= 1 && accounts->queued_ships[ROLE_WARSHIP] <= 1
            ? designs_best(council, ROLE_WARSHIP)
            : NO_DESIGN;
    if (design == NO_DESIGN || !accounts->solvent)
        return;
    const ShipStats *ship = &council->snapshot->designs[design].stats;
    double upkeep = (double)(accounts->warship_upkeep +
                             ship->upkeep * (1 + accounts->queued_ships[ROLE_WARSHIP]));
    bool needed_for_gates =
        council->empire->can_claim_gates &&
        accounts->ships[ROLE_WARSHIP] + accounts->queued_ships[ROLE_WARSHIP] < 2;
    const Budget *budget = &council->empire->budget;

    double left = (double)(budget->tax - budget->building_upkeep - budget->ship_upkeep) +
                  (double)council->empire->money / council->doctrine->horizon_years;
    if ((upkeep > navy_share(council) * accounts->means || left < (double)budget->tax / 5) &&
        !needed_for_gates)
        return;
    /* It must not take the minerals that the colony ship or the mine ahead of it is waiting for. */
    int64_t queued_t[MINERAL_COUNT];
    accounts_queue_cost(council, yard, 1, queued_t);
    for (int m = 0; m < MINERAL_COUNT; m++)
        if (yard->stock[m] < queued_t[m] + ship->cost_t[m])
            return;
    order_ships(council, yard, design, 1, "advice.order_warship");
}

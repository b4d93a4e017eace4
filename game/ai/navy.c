/* Commands the warships. The strongest fleet chooses its objective first; errands go to small
 * fleets, split off for the purpose; the rest gather at home, where they merge and refit. A fleet's
 * last order is the only memory of what it was sent to do. Any thread. */
#include "game/ai/areas.h"
#include "game/ai/designs.h"
#include "game/ai/objectives.h"

/* An objective in hand counts for this much more, so that a fleet does not dither between two. */
#define PERSISTENCE 1.6

static const struct {
    OrderKind order;
    const char *why;
} missions[] = {
    [OBJECTIVE_DEFEND] = {ORDER_GUARD, "advice.defend"},
    [OBJECTIVE_INTERCEPT] = {ORDER_ATTACK, "advice.intercept"},
    [OBJECTIVE_BESIEGE] = {ORDER_ATTACK, "advice.besiege"},
    [OBJECTIVE_CLAIM_GATE] = {ORDER_MOVE, "advice.claim_gate"},
    [OBJECTIVE_HOLD_GATE] = {ORDER_GUARD, "advice.hold_gate"},
    [OBJECTIVE_RAID] = {ORDER_PATROL, "advice.raid"},
};

typedef struct {
    Objective *objective;
    const Colony *staging; /* where to fill the tanks first, or NULL */
    double score;
} Plan;

static const Order *last_order(const Fleet *fleet)
{
    return fleet->order_count > 0 ? &fleet->orders[fleet->order_count - 1] : NULL;
}

static bool is_bound_for(const Fleet *fleet, Place place)
{
    return last_order(fleet) && place_equal(last_order(fleet)->place, place);
}

static bool is_busy_with(const Fleet *fleet, OrderKind kind)
{
    return fleet->order_count == 1 && fleet->orders[0].kind == kind;
}

/* The colony in reach that leaves the shortest way on to the objective, if a tank covers that. */
static const Colony *find_staging(Council *council, const Fleet *fleet, Spot here,
                                  const Objective *objective, double *au)
{
    const Snapshot *snapshot = council->snapshot;
    double reach_au = fleet_reach_now_au(council, fleet);
    double best_au = fleet_reach_full_au(council, fleet) / (objective->one_way ? 1 : 2);
    const Colony *nearest = network_depot(council, here, fleet->stats.tank_t).colony, *best = NULL;
    for (const Colony *colony = snapshot->colonies;
         colony < snapshot->colonies + snapshot->colony_count; colony++) {
        if (colony->stock[GOOD_FUEL] < fleet->stats.tank_t - fleet->fuel_kg / 1000)
            continue;
        Spot spot = network_colony_spot(council, colony);
        Trip there = network_trip(council, spot, here),
             on = network_trip(council, spot, objective->spot);
        if (there.possible && on.possible && (there.au <= reach_au || colony == nearest) &&
            on.au < best_au) {
            best = colony;
            best_au = on.au;
            *au = there.au + on.au;
        }
    }
    return best;
}

static Plan plan_for(Council *council, const Fleet *fleet, Spot here, Objective *objective,
                     double strength)
{
    bool in_hand = is_bound_for(fleet, objective->place);
    Trip trip = network_trip(council, here, objective->spot);
    if (objective->taken || !trip.possible ||
        strength * (in_hand ? PERSISTENCE : 1) < objective->strength ||
        (objective->errand && (double)trip.danger > strength))
        return (Plan){0};
    Plan plan = {objective, NULL, 0};
    bool stays =
        in_hand && (objective->kind != OBJECTIVE_RAID || fleet->system != objective->place.system);
    if (!stays && !fleet_is_at(fleet, objective->place)) {
        double back_au = objective->one_way
                             ? 0
                             : network_depot(council, objective->spot, fleet->stats.tank_t).trip.au;
        if (trip.au + back_au > fleet_reach_now_au(council, fleet)) {
            plan.staging = in_hand ? NULL : find_staging(council, fleet, here, objective, &trip.au);
            if (!plan.staging)
                return (Plan){0};
        }
    }
    double days = trip_days(council, trip, fleet->stats.speed_km_s) +
                  council->rules->campaign.combat.blockade_days;
    plan.score = objective->worth * (in_hand ? PERSISTENCE : 1) / days;
    return plan;
}

static Plan best_plan(Council *council, const Fleet *fleet, const Objectives *objectives,
                      double strength, bool errands, bool battles)
{
    Spot here = network_fleet_spot(council, fleet);
    Plan best = {0};
    for (Objective *objective = objectives->items;
         objective < objectives->items + objectives->count; objective++) {
        if (!(objective->errand ? errands : battles))
            continue;
        Plan plan = plan_for(council, fleet, here, objective, strength);
        if (plan.score > best.score)
            best = plan;
    }
    return best;
}

static void carry_out(Council *council, const Fleet *fleet, Plan plan)
{
    Objective *objective = plan.objective;
    Place place = objective->place;
    OrderKind kind = missions[objective->kind].order;
    objective->taken = objective->kind != OBJECTIVE_DEFEND;
    council->tasked[fleet - council->snapshot->fleets] = true;
    if (is_bound_for(fleet, place) &&
        last_order(fleet)->kind == kind)
        return;
    Command *command = council_dispatch(council, fleet, missions[objective->kind].why, place);
    if (plan.staging)
        command_add_order(command, ORDER_REFUEL, colony_place(plan.staging));
    command_add_order(command, kind, place);
}

static void set_stance(Council *council, const Fleet *fleet, bool last_stand)
{
    const Weapons *weapons = &fleet->stats.weapons;
    double missile_damage = ratio((double)(weapons->launchers * weapons->missile_damage),
                                  (double)council->rules->campaign.combat.reload_rounds);
    Stance stance = {
        .range = missile_damage > (double)weapons->beam_damage ? RANGE_LONG : RANGE_CLOSE,
        .target = TARGET_STRONGEST,
        .retreat_percent = last_stand ? 100 : (int32_t)(40 + 30 * council->temperament->aggression),
    };
    if (stance.range != fleet->stance.range || stance.target != fleet->stance.target ||
        stance.retreat_percent != fleet->stance.retreat_percent)
        council_command(council, fleet, COMMAND_STANCE, "advice.stance", (Place){0}, NULL)->stance =
            stance;
}

/* Active sensors give a fleet away, so they are for where it is looking for a fight. */
static void set_sensors(Council *council, const Fleet *fleet, const Objective *objective)
{
    bool wanted = objective && objective->place.system == fleet->system &&
                  objective->kind != OBJECTIVE_RAID && fleet->stats.active_range_km > 0;
    if (wanted != fleet->active_sensors)
        council_command(council, fleet, COMMAND_SENSORS,
                        wanted ? "advice.sensors_on" : "advice.sensors_off", (Place){0}, NULL)
            ->on = wanted;
}

static bool merge_at_home(Council *council, const Fleet *fleet, const Fleet **gathering,
                          uint32_t *gathered)
{
    if (!*gathering || *gathered + fleet->ship_count > FLEET_SHIP_LIMIT) {
        *gathering = fleet;
        *gathered = fleet->ship_count;
        return false;
    }
    council_command(council, *gathering, COMMAND_MERGE, "advice.merge", fleet->at, NULL)
        ->other_fleet = fleet->id;
    *gathered += fleet->ship_count;
    return true;
}

static void refit_if_worthwhile(Council *council, const Fleet *fleet)
{
    Place home = council->empire->capital;
    DesignId design = designs_for_refit(council, fleet, snapshot_colony(council->snapshot, home));
    if (design == NO_DESIGN)
        return;
    Command *command = council_dispatch(council, fleet, "advice.refit", home);
    command_add_order(command, ORDER_REFIT, home)->design = design;
}

/* With nothing to do, a fleet goes home, by way of fuel if it must. */
static void stand_down(Council *council, const Fleet *fleet, const Fleet **gathering,
                       uint32_t *gathered)
{
    Place home = council->empire->capital;
    if (fleet_is_at(fleet, home) && fleet->order_count == 0) {
        if (fleet->needs_repair)
            command_add_order(council_dispatch(council, fleet, "advice.repair", home), ORDER_REFUEL,
                              home);
        else if (!merge_at_home(council, fleet, gathering, gathered) &&
                 council_due(council, 4 * council->doctrine->slow_turns))
            refit_if_worthwhile(council, fleet);
        return;
    }
    Spot here = network_fleet_spot(council, fleet);
    Trip trip = network_trip(council, network_spot(council, home), here);
    if (!trip.possible || (is_bound_for(fleet, home) && last_order(fleet)->kind == ORDER_REFUEL))
        return;
    Command *command = council_dispatch(council, fleet, "advice.rally", home);
    const Colony *depot = network_depot(council, here, fleet->stats.tank_t).colony;
    if (depot && !depot->is_capital && trip.au > fleet_reach_now_au(council, fleet))
        command_add_order(command, ORDER_REFUEL, colony_place(depot));
    command_add_order(command, ORDER_REFUEL, home);
}

/* It would lose its next battle for want of missiles or armour. */
static bool is_spent(const Council *council, const Fleet *fleet)
{
    if (!fleet->needs_repair)
        return false;
    int64_t missiles = 0, armour = 0, whole = 0;
    for (const Ship *ship = fleet->ships; ship < fleet->ships + fleet->ship_count; ship++) {
        missiles += ship->missiles;
        armour += ship->armour;
        whole += council->snapshot->designs[ship->design].stats.armour;
    }
    return fleet->stats.strength == 0 || 4 * missiles < fleet->stats.magazine || 3 * armour < whole;
}

/* A blockade needs only a gun in orbit, and is too near its end to give up for repairs. */
static bool is_blockading(const Council *council, const Fleet *fleet)
{
    const Contact *colony =
        fleet->at.kind == PLACE_BODY ? snapshot_contact(council->snapshot, fleet->at) : NULL;
    return colony && colony->strength == 0 && fleet->stats.strength > 0 &&
           fleet_is_at(fleet, fleet->at) && empire_at_war(council->empire, colony->owner);
}

static bool send_for_repair(Council *council, const Fleet *fleet)
{
    if (!is_spent(council, fleet) || is_blockading(council, fleet))
        return false;
    const Colony *depot = network_depot(council, network_fleet_spot(council, fleet), 0).colony;
    if (depot && !is_busy_with(fleet, ORDER_REFUEL))
        command_add_order(council_dispatch(council, fleet, "advice.repair", colony_place(depot)),
                          ORDER_REFUEL, colony_place(depot));
    return depot != NULL;
}

/* Strongest first, and of equals the first in the snapshot. */
static uint32_t list_warfleets(Council *council, const Fleet **fleets)
{
    const Snapshot *snapshot = council->snapshot;
    uint32_t count = 0;
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++) {
        if (fleet->stats.role != ROLE_WARSHIP || fleet->stats.speed_km_s <= 0)
            continue;
        uint32_t at = count++;
        for (; at > 0 && fleets[at - 1]->stats.strength < fleet->stats.strength; at--)
            fleets[at] = fleets[at - 1];
        fleets[at] = fleet;
    }
    return count;
}

/* Frees the last ship of an idle fleet for an errand that nobody has. It gets its orders next turn.
 */
static void detach_for_errand(Council *council, const Fleet *fleet, const Objectives *objectives)
{
    if (fleet->ship_count < 2 || fleet->activity != ACTIVITY_IDLE ||
        council_has_tasked(council, fleet))
        return;
    const Ship *last = &fleet->ships[fleet->ship_count - 1];
    double strength = (double)council->snapshot->designs[last->design].stats.strength;
    Plan plan = best_plan(council, fleet, objectives, strength, true, false);
    if (plan.objective)
        council_command(council, fleet, COMMAND_SPLIT, "advice.detach", plan.objective->place, NULL)
            ->ships = UINT64_C(1) << (fleet->ship_count - 1);
}

void navy_advise(Council *council)
{
    const Fleet **fleets = COUNCIL_ALLOC(council, const Fleet *, council->snapshot->fleet_count);
    uint32_t count = list_warfleets(council, fleets), gathered = 0;
    if (count == 0)
        return;
    Objectives objectives = objectives_list(council);
    const Fleet *gathering = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const Fleet *fleet = fleets[i];
        /* A new order would take it out of a battle. */
 bool listens = fleet->activity <= ACTIVITY_WORKING && !snapshot_system(council->snapshot, fleet->system)->battle;
        if (listens && (is_busy_with(fleet, ORDER_REFIT) || send_for_repair(council, fleet)))
            continue;
        bool small = fleet->ship_count <= 2;
        Plan plan =
            best_plan(council, fleet, &objectives, (double)fleet->stats.strength, small, true);
        if (!listens) {
            if (plan.objective)
                plan.objective->taken = true;
            continue;
        }
        set_sensors(council, fleet, plan.objective);
        if (plan.objective) {
            set_stance(council, fleet,
                       place_equal(plan.objective->place, council->empire->capital));
            carry_out(council, fleet, plan);
        } else {
            stand_down(council, fleet, &gathering, &gathered);
        }
    }
    if (gathering && gathered == gathering->ship_count)
        detach_for_errand(council, gathering, &objectives);
}

/* Commands the warships. The strongest fleet chooses its objective first; errands go to small
 * fleets, split off for the purpose; the rest gather at home, where they merge and refit. A fleet's
 * last order is the only memory of what it was sent to do. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/designs.h"
#include "game/ai/objectives.h"
#include "game/ai/warships.h"
#include "game/rules/combat.h"
#include "game/rules/prowess.h"

/* An objective in hand counts for this much more, so that a fleet does not dither between two. */
#define PERSISTENCE 1.6

/* Larger fleets are not gathered, so that a navy can be in more than one place. */
enum { LARGEST_FLEET = 200 };

static const struct {
    const OrderKind *order;
    const char *why;
} missions[] = {
    [OBJECTIVE_DEFEND] = {&ORDER_GUARD, "advice.defend"},
    [OBJECTIVE_INTERCEPT] = {&ORDER_ATTACK, "advice.intercept"},
    [OBJECTIVE_PICKET_COLONIES] = {&ORDER_PATROL, "advice.defend"},
    [OBJECTIVE_BESIEGE] = {&ORDER_ATTACK, "advice.besiege"},
    [OBJECTIVE_CLAIM_GATE] = {&ORDER_GUARD, "advice.claim_gate"},
    [OBJECTIVE_PICKET_GATE] = {&ORDER_GUARD, "advice.hold_gate"},
    [OBJECTIVE_HOLD_GATE] = {&ORDER_GUARD, "advice.hold_gate"},
    [OBJECTIVE_RAID] = {&ORDER_PATROL, "advice.raid"},
    [OBJECTIVE_CLEAR_LAIR] = {&ORDER_ATTACK, "advice.clear_lair"},
};

typedef struct {
    Objective *objective;
    const Colony *staging; /* where to fill the tanks first, or NULL */
    double score;
} Plan;

/* The idle warships at the rally point. */
typedef struct {
    Place place;
    const Fleet *gathering; /* the strongest, which the others join */
    uint32_t ships;         /* that it will then have */
    ShipSet old_ships;      /* of its own, that are due for a refit */
    bool refitting;
} Harbour;

static bool is_bound_for(const Fleet *fleet, Place place)
{
    return last_order(fleet) && place_equal(last_order(fleet)->place, place);
}

static bool is_busy_with(const Fleet *fleet, OrderKind kind)
{
    return fleet->order_count == 1 && fleet->orders[0].kind == kind;
}

/* The colony in reach that leaves the shortest way on to the objective, if a tank covers that. */
static const Colony *find_staging(Planner *planner, const Fleet *fleet, Spot here,
                                  const Objective *objective, double *au)
{
    const Snapshot *snapshot = planner->snapshot;
    double reach_au = fleet_reach_now_au(planner, fleet);
    double best_au = fleet_reach_full_au(planner, fleet) / (objective->one_way ? 1 : 2);
    const Colony *best = NULL;
    for (const Colony *colony = snapshot->colonies;
         colony < snapshot->colonies + snapshot->colony_count; colony++) {
        if (colony->stock[GOOD_FUEL] < fleet->stats.tank_t - fleet->fuel_kg / 1000)
            continue;
        Spot spot = network_colony_spot(planner, colony);
        Trip on = network_trip(planner, spot, objective->spot);
        Trip there = on.possible && on.au < best_au ? network_trip(planner, spot, here) : (Trip){0};
        if (there.possible &&
            (there.au <= reach_au ||
             colony == network_depot(planner, here, fleet->stats.tank_t).colony)) {
            best = colony;
            best_au = on.au;
            *au = there.au + on.au;
        }
    }
    return best;
}

static Plan plan_for(Planner *planner, const Fleet *fleet, Spot here, Objective *objective,
                     double strength)
{
    bool in_hand = is_bound_for(fleet, objective->place);
    /* Only a fleet that is much the stronger takes over what another has in hand. */
    const Fleet *holder =
        objective->shared || objective->holder == fleet ? NULL : objective->holder;
    bool taken = holder && (objective->errand || planner_has_tasked(planner, holder) ||
                            strength < 3 * (double)holder->stats.strength);
    if (taken || fleet->stats.speed_km_s <= objective->speed_km_s ||
        strength * (in_hand ? PERSISTENCE : 1) < objective->strength)
        return (Plan){0};
    Trip trip = network_trip(planner, here, objective->spot);
    bool out_of_sight = objective->kind == OBJECTIVE_INTERCEPT && trip.jumps > 0;
    if (out_of_sight || !trip.possible || (objective->errand && (double)trip.danger > strength))
        return (Plan){0};
    Plan plan = {objective, NULL, 0};
    bool stays =
        in_hand && (objective->kind != OBJECTIVE_RAID || fleet->system != objective->place.system);
    if (!stays && !fleet_is_at(fleet, objective->place)) {
        double reach_au = fleet_reach_now_au(planner, fleet);
        double back_au = objective->one_way || trip.au > reach_au
                             ? 0
                             : network_depot(planner, objective->spot, fleet->stats.tank_t).trip.au;
        if (trip.au + back_au > reach_au) {
            plan.staging = in_hand ? NULL : find_staging(planner, fleet, here, objective, &trip.au);
            if (!plan.staging && !objective->shared)
                return (Plan){0};
        }
    }
    double days = trip_days(planner, trip, fleet->stats.speed_km_s) +
                  planner->rules->campaign.combat.blockade_days;
    double commitment = !in_hand          ? 1
                        : trip.jumps == 0 ? PERSISTENCE * PERSISTENCE * PERSISTENCE
                                          : PERSISTENCE;
    plan.score = objective->worth * commitment / days;
    return plan;
}

static int32_t count_raids(const Objectives *objectives)
{
    int32_t raids = 0;
    for (uint32_t i = 0; i < objectives->count; i++)
        raids += objectives->items[i].kind == OBJECTIVE_RAID && objectives->items[i].holder;
    return raids;
}

static Plan best_plan(Planner *planner, const Fleet *fleet, const Objectives *objectives,
                      double strength, bool errands, bool battles)
{
    Spot here = network_fleet_spot(planner, fleet);
    Plan best = {0};
    bool may_raid = count_raids(objectives) < planner->doctrine->raiders;
    for (Objective *objective = objectives->items;
         objective < objectives->items + objectives->count; objective++) {
        bool new_raid = objective->kind == OBJECTIVE_RAID && !objective->holder;
        if (!(objective->errand ? errands : battles) || (new_raid && !may_raid))
            continue;
        Plan plan = plan_for(planner, fleet, here, objective, strength);
        if (plan.score > best.score)
            best = plan;
    }
    return best;
}

static void carry_out(Planner *planner, const Fleet *fleet, Plan plan)
{
    Objective *objective = plan.objective;
    Place place = objective->place;
    OrderKind kind = *missions[objective->kind].order;
    objective->holder = fleet;
    planner->tasked[fleet - planner->snapshot->fleets] = true;
    if (is_bound_for(fleet, place) && last_order(fleet)->kind == kind)
        return;
    Command *command = planner_dispatch(planner, fleet, missions[objective->kind].why, place);
    if (plan.staging)
        command_add_order(command, ORDER_MOVE, colony_place(plan.staging));
    command_add_order(command, kind, place);
}

static void set_stance(Planner *planner, const Fleet *fleet, const Design *enemy, bool last_stand)
{
    Stance stance = {
        .range = tactics_best_range(planner->rules, &fleet->stats, enemy ? &enemy->stats : NULL),
        .target = TARGET_STRONGEST,
        .retreat_percent = last_stand ? 100 : (int32_t)(40 + 30 * planner->temperament.aggression),
    };
    if (stance.range != fleet->stance.range || stance.target != fleet->stance.target ||
        stance.retreat_percent != fleet->stance.retreat_percent)
        planner_command(planner, fleet, COMMAND_STANCE, "advice.stance", (Place){0}, NULL)
            ->with.stance = stance;
}

/* Active sensors give a fleet away, so they are for home, and where it is looking for a fight. */
static void set_sensors(Planner *planner, const Fleet *fleet, const Objective *objective)
{
    bool wanted =
        fleet->stats.active_range_km > 0 &&
        (objective ? objective->place.system == fleet->system && objective->kind != OBJECTIVE_RAID
                   : fleet->system == planner->empire->capital.system);
    if (wanted != fleet->active_sensors)
        planner_command(planner, fleet, COMMAND_SENSORS,
                        wanted ? "advice.sensors_on" : "advice.sensors_off", (Place){0}, NULL)
            ->with.toggle.on = wanted;
}

/* Debt stops all work, so a fleet that cannot be paid for is worse than a smaller one. */
static bool is_ruinous(const Planner *planner)
{
    const Budget *budget = &planner->empire->budget;
    return planner->sovereign && planner->empire->money < 0 &&
           budget->tax - budget->building_upkeep - budget->ship_upkeep < budget->tax / 10;
}

static void merge(Planner *planner, const Fleet *fleet, Harbour *harbour)
{
    if (!harbour->gathering) {
        harbour->gathering = fleet;
    } else if (fleet->ship_count == 1 && is_ruinous(planner)) {
        planner_command(planner, fleet, COMMAND_SCRAP, "advice.scrap", fleet->at, NULL);
        return;
    } else if (harbour->ships + fleet->ship_count <= LARGEST_FLEET) {
        planner_command(planner, harbour->gathering, COMMAND_MERGE, "advice.merge", fleet->at, NULL)
            ->with.merge.other = fleet->id;
    } else {
        return;
    }
    harbour->ships += fleet->ship_count;
}

/* Old ships are refitted a few at a time, so that the fleet is never all in dock: they are split
 * off in one turn, and in the next they are a fleet that can be refitted whole. */
static bool refit(Planner *planner, const Fleet *fleet, Harbour *harbour)
{
    Place home = harbour->place;
    Refit plan = harbour->refitting || planner->empire->bulletin.enemies
                     ? (Refit){0}
                     : designs_plan_refit(planner, fleet, snapshot_colony(planner->snapshot, home));
    if (plan.ship_count != fleet->ship_count) {
        if (!harbour->gathering)
            harbour->old_ships = plan.ships;
        return false;
    }
    command_add_order(planner_dispatch(planner, fleet, "advice.refit", home), ORDER_REFIT, home)
        ->design = plan.design;
    harbour->refitting = true;
    return true;
}

/* With nothing to do, a fleet goes home, by way of fuel if it must. */
static void stand_down(Planner *planner, const Fleet *fleet, Harbour *harbour)
{
    Place home = harbour->place;
    if (fleet_is_at(fleet, home) && fleet->order_count == 0) {
        if (fleet->needs_repair)
            command_add_order(planner_dispatch(planner, fleet, "advice.repair", home), ORDER_REFUEL,
                              home);
        else if (!refit(planner, fleet, harbour))
            merge(planner, fleet, harbour);
        return;
    }
    Spot here = network_fleet_spot(planner, fleet);
    Trip trip = network_trip(planner, network_spot(planner, home), here);
    if (!trip.possible || (is_bound_for(fleet, home) && last_order(fleet)->kind != ORDER_GUARD))
        return;
    Command *command = planner_dispatch(planner, fleet, "advice.rally", home);
    const Colony *depot = network_depot(planner, here, fleet->stats.tank_t).colony;
    if (depot && !place_equal(colony_place(depot), home) &&
        trip.au > fleet_reach_now_au(planner, fleet))
        command_add_order(command, ORDER_MOVE, colony_place(depot));
    command_add_order(command, ORDER_MOVE, home);
}

/* It would lose its next battle for want of missiles or armour. */
static bool is_spent(const Planner *planner, const Fleet *fleet)
{
    bool lives_by_missiles =
        design_chief_weapon(planner->rules, &fleet->stats.weapons) == WEAPON_MISSILE;
    return fleet->needs_repair &&
           (fleet->stats.strength == 0 || (lives_by_missiles && fleet_is_low_on_missiles(fleet)) ||
            fleet_is_hurt(planner->snapshot->designs, fleet));
}

/* A blockade needs only a gun in orbit, and is too near its end to give up for repairs. */
static bool is_blockading(const Planner *planner, const Fleet *fleet)
{
    const Contact *colony =
        fleet->at.kind == PLACE_BODY ? snapshot_contact(planner->snapshot, fleet->at) : NULL;
    return colony && colony->strength == 0 && fleet->stats.strength > 0 &&
           fleet_is_at(fleet, fleet->at) && empire_at_war(planner->empire, colony->owner);
}

static bool send_for_repair(Planner *planner, const Fleet *fleet)
{
    if (!is_spent(planner, fleet) || is_blockading(planner, fleet))
        return false;
    const Colony *depot = network_depot(planner, network_fleet_spot(planner, fleet), 0).colony;
    if (depot && !is_busy_with(fleet, ORDER_REFUEL))
        command_add_order(planner_dispatch(planner, fleet, "advice.repair", colony_place(depot)),
                          ORDER_REFUEL, colony_place(depot));
    return depot != NULL;
}

/* Strongest first, and of equals the first in the snapshot. */
static uint32_t list_warfleets(Planner *planner, const Fleet **fleets)
{
    const Snapshot *snapshot = planner->snapshot;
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

/* Splits off a ship for an errand that nobody has, or else the old ships. They get their orders in
 * the next turn. */
static void detach(Planner *planner, const Harbour *harbour, const Objectives *objectives)
{
    const Fleet *fleet = harbour->gathering;
    if (!fleet || fleet->ship_count < 2)
        return;
    const Ship *last = &fleet->ships[fleet->ship_count - 1];
    double strength = (double)planner->snapshot->designs[last->design].stats.strength;
    const Objective *errand =
        best_plan(planner, fleet, objectives, strength, true, false).objective;
    if (is_ruinous(planner))
        ship_set_flip(
            &planner_command(planner, fleet, COMMAND_SPLIT, "advice.detach_old", fleet->at, NULL)
                 ->with.split,
            0);
    else if (errand && (errand->kind != OBJECTIVE_RAID || fleet->ship_count > 4))
        ship_set_flip(
            &planner_command(planner, fleet, COMMAND_SPLIT, "advice.detach", errand->place, NULL)
                 ->with.split,
            fleet->ship_count - 1);
    else if (ship_set_count(&harbour->old_ships, fleet->ship_count) > 0 && !harbour->refitting &&
             harbour->ships == fleet->ship_count)
        planner_command(planner, fleet, COMMAND_SPLIT, "advice.detach_old", fleet->at, NULL)
            ->with.split = harbour->old_ships;
}

static double strength_of(const Planner *planner, const Fleet *fleet)
{
    return (double)fleet_fighting_strength(planner->rules, planner->empire, fleet);
}

/* A fleet that has far more than its objective takes gives up a part for another that nobody has.
 * That gets its orders in the next turn. */
static void divide(Planner *planner, const Fleet *fleet, const Objective *own,
                   const Objectives *objectives)
{
    double strength = strength_of(planner, fleet), spare = strength - own->strength * PERSISTENCE;
    if (fleet->ship_count < 2 || own->shared || spare <= 0)
        return;
    double one = strength / fleet->ship_count;
    Plan other =
        best_plan(planner, fleet, objectives, lesser(spare, strength / 2), spare > one, true);
    if (!other.objective || other.objective->holder || other.objective->shared ||
        other.objective->kind == OBJECTIVE_RAID || other.objective->kind == OBJECTIVE_INTERCEPT)
        return;
    uint32_t ships = (uint32_t)clamped(
        ceil(greater(other.objective->strength * 1.3, other.objective->errand ? 0 : strength / 4) /
             one),
        1, fleet->ship_count / 2.0);
    ShipSet *leaving = &planner_command(planner, fleet, COMMAND_SPLIT, "advice.detach",
                                        other.objective->place, NULL)
                            ->with.split;
    for (uint32_t i = 0; i < ships; i++)
        ship_set_flip(leaving, (i + 1) * fleet->ship_count / ships - 1);
    other.objective->holder = fleet;
}

/* A governor leaves alone a fleet that the player has posted on a point, or abroad. */
static bool is_ours_to_command(const Planner *planner, const Fleet *fleet)
{
    const SystemView *view = snapshot_system(planner->snapshot, fleet->system);
    bool is_posted =
        fleet->order_count == 0 && (fleet->at.kind == PLACE_POINT || view->colony_count == 0 ||
                                    snapshot_contact(planner->snapshot, fleet->at));
    /* A new order would take it out of a battle. */
    return planner_may_recall(planner, fleet) && !view->battle &&
           !is_busy_with(fleet, ORDER_REFIT) && (planner->sovereign || !is_posted);
}

static void find_holders(const Planner *planner, Objectives *objectives, const Fleet *const *fleets,
                         uint32_t count)
{
    for (Objective *objective = objectives->items;
         objective < objectives->items + objectives->count; objective++)
        for (uint32_t i = 0; i < count && !objective->holder; i++)
            if (is_bound_for(fleets[i], objective->place) &&
                strength_of(planner, fleets[i]) * PERSISTENCE >= objective->strength &&
                last_order(fleets[i])->kind == *missions[objective->kind].order)
                objective->holder = fleets[i];
}

void navy_advise(Planner *planner)
{
    const Fleet **fleets = PLANNER_ALLOC(planner, const Fleet *, planner->snapshot->fleet_count);
    uint32_t count = list_warfleets(planner, fleets);
    if (count == 0)
        return;
    Objectives objectives = objectives_list(planner);
    const Objective **in_hand = PLANNER_ALLOC(planner, const Objective *, count);
    find_holders(planner, &objectives, fleets, count);
    const Design *enemy = warships_to_beat(planner);
    Harbour harbour = {.place = objectives_rally_point(planner)};
    for (uint32_t i = 0; i < count; i++)
        harbour.refitting |= is_busy_with(fleets[i], ORDER_REFIT);
    for (uint32_t i = 0; i < count; i++) {
        const Fleet *fleet = fleets[i];
        if (!is_ours_to_command(planner, fleet) || send_for_repair(planner, fleet))
            continue;
        Plan plan = best_plan(planner, fleet, &objectives, strength_of(planner, fleet),
                              fleet->ship_count == 1 ||
                                  10 * fleet->stats.strength < accounts_of(planner)->strength,
                              true);
        if (planner->sovereign) {
            set_sensors(planner, fleet, plan.objective);
            set_stance(planner, fleet, enemy, plan.objective && plan.objective->shared);
        }
        if (plan.objective)
            carry_out(planner, fleet, plan);
        else
            stand_down(planner, fleet, &harbour);
        in_hand[i] = plan.objective;
    }
    for (uint32_t i = 0; i < count && planner->sovereign; i++)
        if (in_hand[i])
            divide(planner, fleets[i], in_hand[i], &objectives);
    detach(planner, &harbour, &objectives);
}

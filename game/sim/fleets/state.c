/* Fleets: their tables, their checks, and what an empire sees of them. */
#include "game/sim/core/check.h"
#include "game/sim/core/restore.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/war/combat.h"

/* clang-format off */
ORR_FIELDS(order_fields, Order,
    {ORR_FIELD(Order, kind), .names = order_kinds.names},
    {ORR_FIELD(Order, place), .table = &place_fields},
    {ORR_FIELD_ARRAY(Order, goods), .indexed_by = "goods", NOT_NEGATIVE},
    {ORR_FIELD(Order, design)},
    {ORR_FIELD(Order, its_own)},
    {ORR_FIELD(Order, script)},
    {ORR_FIELD(Order, governed)});

ORR_FIELDS(stance_fields, Stance,
    {ORR_FIELD(Stance, range), .names = stance_range_names},
    {ORR_FIELD(Stance, target), .names = stance_target_names},
    {ORR_FIELD(Stance, retreat_percent), .min = 0, .max = 100},
    {ORR_FIELD(Stance, spares_unarmed)},
    {ORR_FIELD(Stance, rearms)},
    {ORR_FIELD(Stance, repairs)});

static ORR_FIELDS(ship_fields, Ship,
    {ORR_FIELD(Ship, design)},
    {ORR_FIELD(Ship, armour), NOT_NEGATIVE},
    {ORR_FIELD(Ship, shield), NOT_NEGATIVE},
    {ORR_FIELD(Ship, missiles), NOT_NEGATIVE},
    {ORR_FIELD(Ship, damage), SMALL_COUNT},
    {ORR_FIELD_ARRAY(Ship, broken)},
    {ORR_FIELD(Ship, record), .table = &ship_record_fields});

static ORR_FIELDS(fleet_fields, Fleet,
    {ORR_FIELD(Fleet, id)},
    {ORR_FIELD(Fleet, owner)},
    {ORR_FIELD(Fleet, system)},
    {ORR_FIELD(Fleet, name), .table = &name_fields},
    {ORR_FIELD(Fleet, activity), .names = activity_names},
    {ORR_FIELD(Fleet, activity_start), A_DATE},
    {ORR_FIELD(Fleet, activity_end), A_DATE},
    {ORR_FIELD(Fleet, trajectory), .table = &trajectory_fields},
    {ORR_FIELD(Fleet, at), .table = &place_fields},
    {ORR_FIELD_VECTOR(Fleet, orders, order_count, ORDER_LIMIT), .table = &order_fields},
    {ORR_FIELD(Fleet, repeat)},
    {ORR_FIELD(Fleet, automated)},
    {ORR_FIELD(Fleet, active_sensors)},
    {ORR_FIELD(Fleet, stance), .table = &stance_fields},
    {ORR_FIELD(Fleet, fuel_kg), A_LARGE_SUM},
    {ORR_FIELD(Fleet, leg_fuel_kg), A_LARGE_SUM},
    {BY_GOOD(Fleet, cargo), NOT_NEGATIVE},
    {ORR_FIELD(Fleet, settlers), NOT_NEGATIVE},
    {ORR_FIELD(Fleet, troops), NOT_NEGATIVE},
    {ORR_FIELD_VECTOR(Fleet, ships, ship_count, FLEET_SHIP_LIMIT), .table = &ship_fields},
    {ORR_FIELD(Fleet, burn_percent), .min = -100, .max = MOST_BURN_PERCENT},
    {ORR_FIELD(Fleet, stats), .table = &ship_stats_fields},
    {ORR_FIELD(Fleet, needs_repair)},
    {ORR_FIELD(Fleet, traits), .table = &traits_fields});

static ORR_FIELDS(fleet_state_fields, FleetState,
    {ORR_FIELD(FleetState, governed)},
    {ORR_FIELD(FleetState, into_the_unknown)},
    {ORR_FIELD(FleetState, in_battle)},
    {ORR_FIELD(FleetState, breaking_off)},
    {ORR_FIELD(FleetState, strength_at_battle), NOT_NEGATIVE},
    {ORR_FIELD(FleetState, rests_until), A_DATE},
    {ORR_FIELD(FleetState, post), .table = &place_fields},
    {ORR_FIELD(FleetState, patrol_stop)},
    {ORR_FIELD(FleetState, splits)},
    {ORR_FIELD(FleetState, remembered_by)});
/* clang-format on */

static const char *ships_fault(const Sim *sim, const Fleet *fleet)
{
    const Designs *designs = designs_of(sim, fleet->owner);
    for (const Ship *ship = fleet->ships; ship && ship < fleet->ships + fleet->ship_count; ship++) {
        if (ship->design >= designs->count)
            return "a ship's design does not exist";
        const Design *design = &designs->items[ship->design];
        for (uint32_t i = 0; i < DESIGN_PART_LIMIT; i++)
            if (ship->broken[i] > (i < design->part_count ? design->parts[i].count : 0))
                return "a ship has more broken components than it has";
    }
    return fleet->ship_count > 0 ? NULL : "it has no ships";
}

static const char *orders_fault(FleetRef ref)
{
    const Sim *sim = sim_of(ref.system);
    const Fleet *fleet = ref.fleet;
    for (uint32_t i = 0; i < fleet->order_count; i++) {
        const Order *order = &fleet->orders[i];
        if (!is_place(sim, order->place) || (order_def(order->kind)->takes_design &&
                                             order->design >= designs_of(sim, fleet->owner)->count))
            return "an order names something that does not exist";
    }
    if (fleet->activity == ACTIVITY_WORKING &&
        (fleet->order_count == 0 || !order_def(fleet->orders[0].kind)->finish))
        return "it is at work with no task";
    if ((fleet->activity == ACTIVITY_SPOOLING || fleet->activity == ACTIVITY_JUMPING) &&
        (fleet->at.kind != PLACE_POINT ||
         (fleet->activity == ACTIVITY_SPOOLING && /* a link can close behind a fleet */
          layout_of(ref.system)->points[fleet->at.index].kind != POINT_JUMP)))
        return "it jumps where there is no jump point";
    return NULL;
}

static const char *check_fleet(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    FleetRef ref = fleet_ref(system, entity);
    Fleet *fleet = ref.fleet;
    if (!has_been_here(system, fleet->owner))
        return "its owner does not exist, or does not know the system";
    if (fleet->id == NO_FLEET || find_fleet(system, fleet->id).fleet != fleet)
        return "its id is not its own";
    PlaceKind kind = fleet->at.kind;
    if (fleet->system != orr_system_index(system) || !is_here(system, fleet->at) ||
        (kind != PLACE_BODY && kind != PLACE_POINT && kind != PLACE_SPACE) ||
        !is_course(system, &fleet->trajectory) || !is_place(sim, ref.state->post))
        return "it is nowhere";
    if (fleet->leg_fuel_kg > fleet->fuel_kg)
        return "it burns more fuel than it has";
    if (ref.state->in_battle && !combat_has_side(system, fleet->owner))
        return "it is in a battle that does not exist";
    const char *fault = ships_fault(sim, fleet);
    if (fault || (fault = traits_fault(sim->rules, &fleet->traits)))
        return fault;
    fleet_add_up(sim->rules, designs_of(sim, fleet->owner)->items, fleet);
    return orders_fault(ref);
}

static bool is_working(const void *fleet)
{
    return ((const Fleet *)fleet)->activity == ACTIVITY_WORKING;
}

static bool is_spooling(const void *fleet)
{
    return ((const Fleet *)fleet)->activity == ACTIVITY_SPOOLING;
}

static bool is_jumping(const void *fleet)
{
    return ((const Fleet *)fleet)->activity == ACTIVITY_JUMPING;
}

static const Booking bookings[] = {
    {.rule = "base:orders"},
    {.rule = "base:empty-tank"},
    {"base:tasks", true, is_working},
    {"base:jump-out", true, is_spooling},
    {"base:jump-in", true, is_jumping},
    {0},
};

static void see_fleets(Observer *observer)
{
    Snapshot *snapshot = observer->snapshot;
    uint32_t count = observer_count_own(observer, HAS_FLEET, offsetof(Fleet, owner));
    Fleet *fleets = orr_arena_alloc(observer->arena, count, sizeof *fleets);
    snapshot->fleets = fleets;
    for (uint32_t at = 0; at < observer->count; at++) {
        OrrComponents all = orr_system_components(observer->systems[at], HAS_FLEET);
        observer->views[at].fleets = fleets + snapshot->fleet_count;
        for (const Fleet *fleet = all.items; fleet < (const Fleet *)all.items + all.count;
             fleet++) {
            if (fleet->owner != observer->viewer)
                continue;
            Fleet *copy = &fleets[snapshot->fleet_count++];
            *copy = *fleet;
            observer_keep(observer, &fleet_fields, copy);
            observer_word(observer, &copy->name);
            observer->views[at].fleet_count++;
        }
    }
}

/* For each of the snapshot's fleets. Who else remembers it is not the viewer's to know. */
static void see_fleet_states(Observer *observer)
{
    if (!observer->for_screens)
        return;
    FleetState *known = observer_keep_aside(observer, HAS_FLEET_STATE,
                                            observer->snapshot->fleet_count, sizeof *known);
    for (uint32_t at = 0; at < observer->count; at++) {
        const OrrSystem *system = observer->systems[at];
        OrrComponents all = orr_system_components(system, HAS_FLEET);
        for (uint32_t i = 0; i < all.count; i++) {
            if (((const Fleet *)all.items)[i].owner != observer->viewer)
                continue;
            *known = *(const FleetState *)orr_entity_get(system, all.entities[i], HAS_FLEET_STATE);
            known++->remembered_by = 0;
            observer_keep_bookings(observer, system, all.entities[i]);
        }
    }
}

/* One that is in a battle goes back to its orders, as it is. */
static void restore_fleets(Restorer *restorer)
{
    const FleetState *states = restorer_aside(restorer, HAS_FLEET_STATE).items;
    for (uint32_t i = 0; i < restorer->snapshot->fleet_count; i++) {
        const Fleet *known = &restorer->snapshot->fleets[i];
        FleetRef ref = fleet_create(restorer_system(restorer, known->system), known->owner,
                                    known->name, known->at, known->trajectory);
        restore_copy(&fleet_fields, ref.fleet, known);
        *ref.state = states[i];
        ref.state->in_battle = ref.state->breaking_off = false;
        restorer_take_bookings(restorer, ref.system, ref.entity);
        if (known->activity == ACTIVITY_FIGHTING) {
            orders_halt(ref);
            book(ref.system, "base:orders", ref.entity,
                 snapshot_system(restorer->snapshot, known->system)->date + 1);
        }
    }
}

COMPONENT(HAS_FLEET, &fleet_fields, .needs = FLEETS, .check = check_fleet, .bookings = bookings,
          .observe = see_fleets, .restore = restore_fleets);
COMPONENT(HAS_FLEET_STATE, &fleet_state_fields, .needs = FLEETS, .observe = see_fleet_states);

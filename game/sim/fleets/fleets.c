#include "game/sim/fleets/fleets.h"
#include "game/rules/combat.h"
#include "game/rules/invasion.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/war/honours.h"
#include "game/sim/war/sensors.h"

#include <orrery/text.h>

#include <string.h>

enum { SERIAL_BITS = 22, DEFAULT_RETREAT_PERCENT = 60 };

/* Unique without a counter that systems share. The odd factor keeps it so, and hides from other
 * empires where and when the fleet was made. */
static FleetId next_id(OrrSystem *system)
{
    uint32_t serial = ++star_of(system)->fleets_made;
    return (orr_system_index(system) << SERIAL_BITS | serial) * 0x9E3779B1u;
}

FleetRef fleet_create(OrrSystem *system, EmpireId owner, Name name, Place at, Trajectory trajectory)
{
    OrrEntity entity = orr_entity_create(system);
    mark_holding(system, owner);
    orr_entity_add(system, entity, HAS_FLEET_STATE);
    Fleet *fleet = orr_entity_add(system, entity, HAS_FLEET);
    *fleet = (Fleet){.id = next_id(system),
                     .owner = owner,
                     .system = orr_system_index(system),
                     .name = name,
                     .orders = VECTOR(Order, 0),
                     .cargo = VECTOR(int64_t, sim_of(system)->rules->good_count),
                     .good_count = sim_of(system)->rules->good_count,
                     .ships = VECTOR(Ship, 0),
                     .trajectory = trajectory,
                     .at = at,
                     .automated = true,
                     .activity_start = orr_system_date(system),
                     .stance.retreat_percent = DEFAULT_RETREAT_PERCENT};
    return fleet_ref(system, entity);
}

/* A fleet outlives its design's mark, so it is not named for it: "Frigate II" gives "Frigate 7". */
Name fleet_name_after(const Design *design, uint32_t number)
{
    Name name = design->name;
    char stem[NAME_SIZE - 12];
    orr_text_copy(stem, sizeof stem, name.text);
    char *mark = strrchr(stem, ' ');
    if (mark && (mark > stem || name.record[0]) && !mark[1 + strspn(mark + 1, "IVXL")])
        *mark = '\0';
    orr_text_format(name.text, sizeof name.text, "%s %u", stem, number);
    return name;
}

FleetRef fleet_launch(ColonyRef from, DesignId design)
{
    Sim *sim = sim_of(from.system);
    Colony *colony = from.colony;
    const Design *designs = designs_of(sim, colony->owner)->items;
    Name name = fleet_name_after(
        &designs[design], ++books_of(sim, colony->owner)->launched[designs[design].stats.role]);
    OrrTime date = orr_system_date(from.system);
    OrrVec3 position = atlas_position(bodies_of(from.system), colony->body, (double)date);
    FleetRef ref = fleet_create(from.system, colony->owner, name, colony_place(colony),
                                trajectory_parked(position, colony->body, date));
    *VECTOR_PUSH(ref.fleet->ships, ref.fleet->ship_count) = ship_new(designs, design);
    fleet_recount(ref);
    honours_name_ships(sim, ref.fleet, orr_date_from_time(date).year);
    ref.fleet->stance.range = tactics_best_range(sim->rules, &ref.fleet->stats, NULL);
    fleet_fill_tanks(ref);
    fleet_board_settlers(ref.fleet, colony);
    fleet_change_guard(sim->rules, ref.fleet, colony);
    return ref;
}

FleetRef fleet_appear(OrrSystem *system, EmpireId owner, DesignId design, uint32_t ships, Place at)
{
    const Design *designs = designs_of(sim_of(system), owner)->items;
    OrrTime date = orr_system_date(system);
    BodyId body = at.kind == PLACE_BODY ? at.index : NO_BODY;
    OrrVec3 position = at.kind == PLACE_BODY ? atlas_position(bodies_of(system), body, (double)date)
                       : at.kind == PLACE_POINT ? layout_of(system)->points[at.index].position
                                                : place_in_space(at);
    Star *star = star_of(system);
    FleetRef ref =
        fleet_create(system, owner, fleet_name_after(&designs[design], star->fleets_made + 1), at,
                     trajectory_parked(position, body, date));
    Fleet *fleet = ref.fleet;
    fleet->ships = orr_vector_resize(fleet->ships, 0, ships, sizeof(Ship));
    while (fleet->ship_count < ships)
        fleet->ships[fleet->ship_count++] = ship_new(designs, design);
    fleet_recount(ref);
    fleet->fuel_kg = smaller(fleet->stats.tank_t, MOST_RATE) * 1000;
    fleet->settlers = smaller(fleet->stats.settlers, MOST_RATE);
    fleet->troops = fleet->stats.troops;
    if (empire_of(sim_of(system), owner)->is_stationary)
        fleet->stance =
            (Stance){.range = RANGE_HOLD, .retreat_percent = 100, .spares_unarmed = true};
    add_amount(&star->flows.gained[GOOD_FUEL], fleet->fuel_kg);
    add_amount(&star->flows.gained[GOOD_PEOPLE], fleet->settlers);
    return ref;
}

void fleet_recount(FleetRef ref)
{
    int64_t strength = ref.fleet->stats.strength;
    const Sim *sim = sim_of(ref.system);
    ref.fleet->burn_percent = fleet_burn_percent(sim, ref.fleet);
    fleet_add_up(sim->rules, designs_of(sim, ref.fleet->owner)->items, ref.fleet);
    if (ref.fleet->stats.strength > strength &&
        ref.state->rests_until > orr_system_date(ref.system))
        ref.state->rests_until = 0;
    orr_entity_changed(ref.system, ref.entity, HAS_FLEET);
}

static void put_off(FleetRef ref, Colony *colony, Good good, int64_t amount)
{
    int64_t per_unit = good == GOOD_FUEL ? 1000 : 1;
    if (colony)
        colony->stock[good] += amount;
    else
        star_of(ref.system)->flows.lost[good] += amount * per_unit;
}

void fleet_shed(FleetRef ref, Colony *colony)
{
    Fleet *fleet = ref.fleet;
    int64_t spare_kg = larger(0, fleet->fuel_kg - fleet->stats.tank_t * 1000);
    fleet->fuel_kg -= spare_kg;
    put_off(ref, colony, GOOD_FUEL, spare_kg / 1000);
    star_of(ref.system)->flows.lost[GOOD_FUEL] += spare_kg % 1000;

    int64_t spare_settlers = larger(0, fleet->settlers - fleet->stats.settlers);
    fleet->settlers -= spare_settlers;
    put_off(ref, colony, GOOD_PEOPLE, spare_settlers);

    int64_t spare_troops = larger(0, fleet->troops - fleet->stats.troops);
    fleet->troops -= spare_troops;
    if (colony)
        add_amount(&colony->troops, spare_troops);

    int64_t cargo_t = fleet_cargo_t(sim_of(ref.system)->rules, fleet->cargo);
    FOR_EACH_GOOD(good, sim_of(ref.system)->rules) {
        int64_t kept = share_of(fleet->cargo[good], fleet->stats.hold_t, cargo_t);
        put_off(ref, colony, good, fleet->cargo[good] - kept);
        fleet->cargo[good] = kept;
    }
}

void fleet_fill_tanks(FleetRef ref)
{
    Fleet *fleet = ref.fleet;
    int64_t room_t = fleet->stats.tank_t - (fleet->fuel_kg + 999) / 1000;
    if (room_t <= 0 || fleet->activity == ACTIVITY_MOVING)
        return;
    Colony *colony = find_colony(ref.system, fleet->at, fleet->owner).colony;
    int64_t taken_t = colony ? smaller(room_t, colony->stock[GOOD_FUEL]) : 0;
    if (taken_t > 0) {
        colony->stock[GOOD_FUEL] -= taken_t;
        fleet->fuel_kg += taken_t * 1000;
    }
}

void fleet_board_settlers(Fleet *fleet, Colony *colony)
{
    int64_t boarding =
        smaller(fleet->stats.settlers - fleet->settlers, colony->stock[GOOD_PEOPLE] / 2);
    colony->stock[GOOD_PEOPLE] -= boarding;
    fleet->settlers += boarding;
}

void fleet_change_guard(const Rules *rules, Fleet *fleet, Colony *colony)
{
    int64_t spare = colony->troops - invasion_garrison_needed(rules, colony);
    int64_t boarding = amount_within(spare, fleet->troops, 0, fleet->stats.troops);
    fleet->troops += boarding;
    colony->troops -= boarding;
}

void fleet_destroy(FleetRef ref, Reason reason)
{
    orders_halt(ref);
    ref.fleet->ship_count = 0;
    fleet_recount(ref);
    fleet_shed(ref, NULL);
    FleetId id = ref.fleet->id;
    orr_entity_destroy(ref.system, ref.entity);
    sensors_see_it_go(ref.system, id, reason);
}

OrrVec3 fleet_position(FleetRef ref)
{
    return trajectory_position(&ref.fleet->trajectory, bodies_of(ref.system),
                               (double)orr_system_date(ref.system));
}

#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"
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

Ship ship_new(const Design *designs, DesignId design)
{
    const ShipStats *stats = &designs[design].stats;
    return (Ship){design, (int32_t)stats->armour, (int32_t)stats->shield,
                  .missiles = (int32_t)stats->magazine};
}

ShipStats ship_stats(const Sim *sim, EmpireId owner, const Ship *ship)
{
    static const uint8_t none_broken[DESIGN_PART_LIMIT];
    const Design *design = &designs_of(sim, owner)->items[ship->design];
    if (memcmp(ship->broken, none_broken, sizeof none_broken) == 0)
        return design->stats;
    ShipStats stats = design_stats(sim->rules, design, ship->broken);
    /* With every engine gone it limps as it would without fuel, so that no fleet is ever stranded.
     */
    stats.speed_km_s =
        fmax(stats.speed_km_s,
             design->stats.speed_km_s * sim->rules->campaign.fleets.empty_tank_speed_share);
    return stats;
}

/* A fleet outlives its design's mark, so it is not named for it: "Frigate II" gives "Frigate 7". */
static Name name_ship(const Design *design, uint32_t number)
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
    Name name = name_ship(&designs[design],
                          ++books_of(sim, colony->owner)->launched[designs[design].stats.role]);
    OrrTime date = orr_system_date(from.system);
    OrrVec3 position = atlas_position(bodies_of(from.system), colony->body, (double)date);
    FleetRef ref = fleet_create(from.system, colony->owner, name, colony_place(colony),
                                trajectory_parked(position, colony->body, date));
    *VECTOR_PUSH(ref.fleet->ships, ref.fleet->ship_count) = ship_new(designs, design);
    fleet_recount(ref);
    fleet_fill_tanks(ref);
    fleet_board_settlers(ref.fleet, colony);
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
    FleetRef ref = fleet_create(system, owner, name_ship(&designs[design], star->fleets_made + 1),
                                at, trajectory_parked(position, body, date));
    Fleet *fleet = ref.fleet;
    fleet->ships = orr_vector_resize(fleet->ships, 0, ships, sizeof(Ship));
    while (fleet->ship_count < ships)
        fleet->ships[fleet->ship_count++] = ship_new(designs, design);
    fleet_recount(ref);
    fleet->fuel_kg = smaller(fleet->stats.tank_t, MOST_RATE) * 1000;
    fleet->settlers = smaller(fleet->stats.settlers, MOST_RATE);
    add_amount(&star->flows.gained[GOOD_FUEL], fleet->fuel_kg);
    add_amount(&star->flows.gained[GOOD_PEOPLE], fleet->settlers);
    return ref;
}

static void add_ship_stats(const Rules *rules, ShipStats *all, const ShipStats *ship)
{
    all->speed_km_s = all->mass_t > 0 ? fmin(all->speed_km_s, ship->speed_km_s) : ship->speed_km_s;
    all->role = design_higher_role(rules, all->role, ship->role);
    all->sensitivity = larger(all->sensitivity, ship->sensitivity);
    all->active_range_km = larger(all->active_range_km, ship->active_range_km);
    all->mass_t += ship->mass_t;
    all->tank_t += ship->tank_t;
    all->burn_kg_per_au += ship->burn_kg_per_au;
    all->hold_t += ship->hold_t;
    all->settlers += ship->settlers;
    all->ore_survey += ship->ore_survey;
    all->gravity_survey += ship->gravity_survey;
    all->signature += ship->signature;
    all->magazine += ship->magazine;
    all->shield += ship->shield;
    all->armour += ship->armour;
    all->hit_points += ship->hit_points;
    all->work += ship->work;
    all->upkeep += ship->upkeep;
    all->strength += ship->strength;
    design_add_weapons(&all->weapons, &ship->weapons, 1);
}

void fleet_add_up(const Sim *sim, Fleet *fleet)
{
    fleet->stats = (ShipStats){0};
    fleet->needs_repair = false;
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        const Ship *ship = &fleet->ships[i];
        const ShipStats *whole = &designs_of(sim, fleet->owner)->items[ship->design].stats;
        ShipStats stats = ship_stats(sim, fleet->owner, ship);
        add_ship_stats(sim->rules, &fleet->stats, &stats);
        fleet->needs_repair |= stats.hit_points < whole->hit_points || ship->damage > 0 ||
                               ship->armour < whole->armour || ship->missiles < whole->magazine;
    }
}

void fleet_recount(FleetRef ref)
{
    int64_t strength = ref.fleet->stats.strength;
    fleet_add_up(sim_of(ref.system), ref.fleet);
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

    int64_t cargo_t = fleet_cargo_t(sim_of(ref.system)->rules, fleet->cargo);
    FOR_EACH_GOOD(good, sim_of(ref.system)->rules) {
        int64_t kept = share_of(fleet->cargo[good], fleet->stats.hold_t, cargo_t);
        put_off(ref, colony, good, fleet->cargo[good] - kept);
        fleet->cargo[good] = kept;
    }
}

void fleet_remove_ship(Fleet *fleet, uint32_t index)
{
    fleet->ship_count--;
    memmove(&fleet->ships[index], &fleet->ships[index + 1],
            (fleet->ship_count - index) * sizeof(Ship));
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

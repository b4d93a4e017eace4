#include "game/sim/fleets.h"
#include "game/sim/orders.h"
#include "game/sim/sensors.h"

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

FleetRef fleet_create(OrrSystem *system, EmpireId owner, const char *name, Place at,
                      Trajectory trajectory)
{
    OrrEntity entity = orr_entity_create(system);
    orr_entity_add(system, entity, HAS_CREW);
    Fleet *fleet = orr_entity_add(system, entity, HAS_FLEET);
    *fleet = (Fleet){.id = next_id(system),
                     .owner = owner,
                     .system = orr_system_index(system),
                     .trajectory = trajectory,
                     .at = at,
                     .automated = true,
                     .activity_start = orr_system_date(system),
                     .stance.retreat_percent = DEFAULT_RETREAT_PERCENT};
    orr_text_copy(fleet->name, sizeof fleet->name, name);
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
    const Design *design = &sim->designs[owner].items[ship->design];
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

FleetRef fleet_launch(ColonyRef from, DesignId design)
{
    Sim *sim = sim_of(from.system);
    Colony *colony = from.colony;
    const Design *designs = sim->designs[colony->owner].items;
    char name[NAME_SIZE], stem[NAME_SIZE - 12];
    orr_text_copy(stem, sizeof stem, designs[design].name);
    char *mark =
        strrchr(stem, ' '); /* a fleet outlives its design's mark, so it is not named for it */
    if (mark && mark > stem && !mark[1 + strspn(mark + 1, "IVXL")])
        *mark = '\0';
    orr_text_format(name, sizeof name, "%s %u", stem,
                    ++sim->offices[colony->owner].launched[designs[design].stats.role]);
    OrrTime date = orr_system_date(from.system);
    OrrVec3 position = atlas_position(bodies_of(from.system), colony->body, (double)date);
    FleetRef ref = fleet_create(from.system, colony->owner, name, colony_place(colony),
                                trajectory_parked(position, colony->body, date));
    ref.fleet->ships[ref.fleet->ship_count++] = ship_new(designs, design);
    fleet_recount(ref);
    fleet_fill_tanks(ref);
    fleet_board_settlers(ref.fleet, colony);
    return ref;
}

static void add_ship_stats(ShipStats *all, const ShipStats *ship)
{
    all->speed_km_s = all->mass_t > 0 ? fmin(all->speed_km_s, ship->speed_km_s) : ship->speed_km_s;
    all->role = ship->role > all->role ? ship->role : all->role;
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
    for (int mineral = 0; mineral < MINERAL_COUNT; mineral++)
        all->cost_t[mineral] += ship->cost_t[mineral];
    design_add_weapons(&all->weapons, &ship->weapons, 1);
}

void fleet_add_up(const Sim *sim, Fleet *fleet)
{
    fleet->stats = (ShipStats){0};
    fleet->needs_repair = false;
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        const Ship *ship = &fleet->ships[i];
        const ShipStats *whole = &sim->designs[fleet->owner].items[ship->design].stats;
        ShipStats stats = ship_stats(sim, fleet->owner, ship);
        add_ship_stats(&fleet->stats, &stats);
        fleet->needs_repair |= stats.hit_points < whole->hit_points || ship->damage > 0 ||
                               ship->armour < whole->armour || ship->missiles < whole->magazine;
    }
}

void fleet_recount(FleetRef ref)
{
    int64_t strength = ref.fleet->stats.strength;
    fleet_add_up(sim_of(ref.system), ref.fleet);
    if (ref.fleet->stats.strength > strength && ref.crew->rests_until > orr_system_date(ref.system))
        ref.crew->rests_until = 0;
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

/* `amount` times `part` over `whole`, rounded down. */
static int64_t share_of(int64_t amount, int64_t part, int64_t whole)
{
    return part >= whole ? amount : (int64_t)((double)amount * (double)part / (double)whole);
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
    for (Good good = 0; good < GOOD_COUNT; good++) {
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

static bool is_free(FleetRef ref)
{
    Activity activity = ref.fleet->activity;
    return !ref.crew->in_battle && activity != ACTIVITY_SPOOLING && activity != ACTIVITY_JUMPING;
}

static void hand_over(int64_t *from, int64_t *to, int64_t part, int64_t whole)
{
    int64_t amount = share_of(*from, part, whole);
    *from -= amount;
    *to += amount;
}

/* Gives `to` the part of what `from` carries that goes with its ships. `whole` is both together. */
static void share_load(Fleet *from, Fleet *to, const ShipStats *part, const ShipStats *whole)
{
    hand_over(&from->fuel_kg, &to->fuel_kg, part->tank_t, whole->tank_t);
    hand_over(&from->settlers, &to->settlers, part->settlers, whole->settlers);
    for (int good = 0; good < GOOD_COUNT; good++)
        hand_over(&from->cargo[good], &to->cargo[good], part->hold_t, whole->hold_t);
}

static bool is_name_taken(FleetRef ref, const char *name)
{
    FleetRef other;
    for (uint32_t i = 0; (other = nth_fleet(ref.system, i)).fleet; i++)
        if (other.fleet->owner == ref.fleet->owner && strcmp(other.fleet->name, name) == 0)
            return true;
    return false;
}

/* "Frigate 2" gives "Frigate 2b", and either of those gives "Frigate 2c". */
static void name_detachment(FleetRef ref, char name[NAME_SIZE])
{
    char stem[NAME_SIZE - 2];
    orr_text_copy(stem, sizeof stem, ref.fleet->name);
    size_t length = strlen(stem);
    if (length > 1 && stem[length - 1] >= 'b' && stem[length - 1] <= 'z' &&
        strchr("0123456789", stem[length - 2]))
        stem[--length] = '\0';
    const char *gap = length > 0 && strchr("0123456789", stem[length - 1]) ? "" : " ";
    for (int tries = 0; tries == 0 || (tries < 25 && is_name_taken(ref, name)); tries++)
        orr_text_format(name, NAME_SIZE, "%s%s%c", stem, gap,
                        (char)('b' + ref.crew->splits++ % 25));
}

Reason fleet_split(FleetRef ref, uint64_t ships)
{
    uint64_t all = ((uint64_t)1 << ref.fleet->ship_count) - 1;
    if (ships == 0 || ships >= all)
        return REASON_MALFORMED;
    if (!is_free(ref))
        return REASON_BUSY;
    orders_halt(ref);
    char name[NAME_SIZE];
    name_detachment(ref, name);
    FleetRef part =
        fleet_create(ref.system, ref.fleet->owner, name, ref.fleet->at, ref.fleet->trajectory);
    ref = fleet_ref(ref.system, ref.entity);

    Fleet *fleet = ref.fleet;
    ShipStats whole = fleet->stats;
    uint32_t count = fleet->ship_count;
    fleet->ship_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Fleet *to = ships >> i & 1 ? part.fleet : fleet;
        to->ships[to->ship_count++] = fleet->ships[i];
    }
    part.fleet->stance = fleet->stance;
    part.fleet->automated = fleet->automated;
    part.fleet->active_sensors = fleet->active_sensors;
    fleet_recount(ref);
    fleet_recount(part);
    share_load(fleet, part.fleet, &part.fleet->stats, &whole);
    orders_proceed(ref);
    return REASON_NONE;
}

Reason fleet_merge(FleetRef ref, FleetRef other)
{
    Fleet *fleet = ref.fleet, *joining = other.fleet;
    if (!joining || joining == fleet || joining->owner != fleet->owner ||
        !fleet_is_at(fleet, joining->at) || !fleet_is_at(joining, fleet->at))
        return REASON_NOT_TOGETHER;
    if (!is_free(ref) || !is_free(other))
        return REASON_BUSY;
    if (fleet->ship_count + joining->ship_count > FLEET_SHIP_LIMIT)
        return REASON_FULL;
    /* A refit is paid for by the ships that are there at its end, so it starts again. */
    bool refitting = fleet->activity == ACTIVITY_WORKING && fleet->orders[0].kind == ORDER_REFIT;
    for (uint32_t i = 0; i < joining->ship_count; i++)
        fleet->ships[fleet->ship_count++] = joining->ships[i];
    share_load(joining, fleet, &joining->stats, &joining->stats);
    fleet_recount(ref);
    if (refitting || fleet->activity == ACTIVITY_IDLE)
        orders_rethink(ref);
    fleet_destroy(other, REASON_TARGET_LOST);
    return REASON_NONE;
}

Reason fleet_scrap(FleetRef ref)
{
    Colony *colony = find_colony(ref.system, ref.fleet->at, ref.fleet->owner).colony;
    if (!colony || !fleet_is_at(ref.fleet, ref.fleet->at))
        return REASON_NO_COLONY;
    if (!is_free(ref))
        return REASON_BUSY;
    ref.fleet->ship_count = 0;
    fleet_recount(ref);
    fleet_shed(ref, colony);
    fleet_destroy(ref, REASON_TARGET_LOST);
    return REASON_NONE;
}

OrrVec3 fleet_position(FleetRef ref)
{
    return trajectory_position(&ref.fleet->trajectory, bodies_of(ref.system),
                               (double)orr_system_date(ref.system));
}

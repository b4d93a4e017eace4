/* The launch of finished ships. */
#include "game/sim/economy/colonies.h"
#include "game/sim/fleets/fleets.h"

EVENT(EVENT_SHIP_LAUNCHED, "ship_launched", TOPIC_FLEETS, .icon = ICON_SCOUT,
      .urgency = URGENCY_STOP, .sound = "alerts/ship_launched");

/* The largest automated fleet of warships in port takes in a new one, as if it were told to. An AI
 * that plays an empire gathers its fleets itself. Gives the fleet that the ship is then in. */
static FleetId join_fleet_in_port(FleetRef launched)
{
    const Fleet *ship = launched.fleet;
    if (ship->stats.role != ROLE_WARSHIP ||
        empire_plays_itself(empire_of(sim_of(launched.system), ship->owner)))
        return ship->id;
    FleetRef best = {0}, ref;
    for (uint32_t i = 0; (ref = nth_fleet(launched.system, i)).fleet; i++) {
        const Fleet *fleet = ref.fleet;
        if (fleet != ship && fleet->owner == ship->owner && fleet->automated &&
            fleet->stats.role == ROLE_WARSHIP && fleet->activity == ACTIVITY_IDLE &&
            fleet_is_at(fleet, ship->at) && fleet->ship_count < FLEET_SHIP_LIMIT &&
            (!best.fleet || fleet->ship_count > best.fleet->ship_count))
            best = ref;
    }
    if (!best.fleet || fleet_check_merge(best, launched))
        return ship->id;
    FleetId joined = best.fleet->id;
    fleet_merge(best, launched);
    return joined;
}

static bool has_another_idle_colony_ship(ColonyRef yard, const Fleet *ship)
{
    FleetRef ref;
    for (uint32_t i = 0; (ref = nth_fleet(yard.system, i)).fleet; i++)
        if (ref.fleet != ship && ref.fleet->owner == ship->owner &&
            ref.fleet->stats.role == ROLE_COLONY && ref.fleet->order_count == 0)
            return true;
    return false;
}

static bool has_more_work(ColonyRef yard)
{
    return yard.production->governed || yard.colony->queues[QUEUE_SHIPS].count > 0;
}

/* The player is wanted when a yard falls idle, and for a colony ship that nobody will send,
 * unless the last one has been left waiting. */
static bool is_routine(ColonyRef yard, const Fleet *ship)
{
    const Empire *empire = empire_of(sim_of(yard.system), ship->owner);
    if (empire_plays_itself(empire))
        return true;
    if (ship->stats.role == ROLE_COLONY)
        return ship->order_count > 0 || empire->automation[AREA_SETTLING] == AUTOMATION_AUTO ||
               (has_another_idle_colony_ship(yard, ship) && has_more_work(yard));
    return has_more_work(yard);
}

/* Its line in the log has its own name, and leads to the fleet that it is in. */
static void launch(ColonyRef from, DesignId design)
{
    FleetRef ship = fleet_launch(from, design);
    settling_send_to_plan(ship);
    Event event = {.kind = EVENT_SHIP_LAUNCHED,
                   .place = ship.fleet->at,
                   .routine = is_routine(from, ship.fleet)};
    event.fleet_name = ship.fleet->name;
    event.fleet = join_fleet_in_port(ship);
    tell(from.system, from.colony->owner, event);
}

/* Ships are numbered across the empire, which no one system may do. */
static void launch_ships(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    FOR_EACH_SYSTEM_IN(id, &sim->marks->launches) {
        system_set_put(&sim->marks->launches, id, false);
        ColonyRef ref;
        for (uint32_t i = 0; (ref = nth_colony(orr_pulse_system(sim->pulse, id), i)).colony; i++) {
            for (uint32_t ship = 0; ship < ref.production->launch_count; ship++)
                launch(ref, ref.production->launches[ship]);
            ref.production->launch_count = 0;
        }
    }
}

DAILY_EMPIRE_RULE(launching, .name = "base:launching", .run = launch_ships, .reads = ORDERS_READ,
                  .writes = ORDERS_WRITE | BIT(BOOKS) | BIT(EMPIRE));

/* Drivers and packets: their tables, their checks, and what an empire sees of them. */
#include "game/sim/core/check.h"
#include "game/sim/core/restore.h"

/* clang-format off */
static ORR_FIELDS(launch_fields, Launch,
    {ORR_FIELD(Launch, is_open)},
    {ORR_FIELD(Launch, depart), A_DATE},
    {ORR_FIELD(Launch, arrive), A_DATE},
    {ORR_FIELD(Launch, launch_km_s), SMALL_COUNT});

static ORR_FIELDS(driver_fields, Driver,
    {ORR_FIELD(Driver, owner)},
    {ORR_FIELD(Driver, system)},
    {ORR_FIELD(Driver, body), .saved_as = "bodies"},
    {ORR_FIELD(Driver, to), .saved_as = "bodies"},
    {ORR_FIELD(Driver, automatic)},
    {ORR_FIELD(Driver, reloaded), A_DATE},
    {ORR_FIELD(Driver, next), .table = &launch_fields},
    {ORR_FIELD(Driver, stall), A_REASON},
    {ORR_FIELD(Driver, thrown_t), NOT_NEGATIVE});

static ORR_FIELDS(packet_fields, Packet,
    {ORR_FIELD(Packet, owner)},
    {ORR_FIELD(Packet, system)},
    {ORR_FIELD(Packet, from), .saved_as = "bodies"},
    {ORR_FIELD(Packet, to), .saved_as = "bodies"},
    {ORR_FIELD(Packet, depart), A_DATE},
    {ORR_FIELD(Packet, arrive), A_DATE},
    {BY_GOOD(Packet, cargo), NOT_NEGATIVE});
/* clang-format on */

static bool is_settled(OrrSystem *system, BodyId body)
{
    Place place = place_at(PLACE_BODY, orr_system_index(system), body);
    return is_here(system, place) && find_colony(system, place, NO_EMPIRE).colony;
}

static const char *check_driver(OrrSystem *system, OrrEntity entity)
{
    const Driver *driver = orr_entity_get(system, entity, HAS_DRIVER);
    const Colony *colony = orr_entity_get(system, entity, HAS_COLONY);
    if (driver->owner != colony->owner || driver->system != colony->system ||
        driver->body != colony->body)
        return "it is not its colony's";
    if (driver->to != NO_BODY && (driver->to == driver->body || !is_settled(system, driver->to)))
        return "it is not aimed at another colony";
    const Launch *next = &driver->next;
    if (driver->to != NO_BODY && next->is_open &&
        (next->arrive <= next->depart || next->depart < orr_system_date(system)))
        return "its next launch is in the past, or takes no time";
    return NULL;
}

static const char *check_packet(OrrSystem *system, OrrEntity entity)
{
    const Packet *packet = orr_entity_get(system, entity, HAS_PACKET);
    if (!has_been_here(system, packet->owner) || packet->system != orr_system_index(system))
        return "its owner does not exist, or does not know the place";
    if (packet->from == packet->to || !is_settled(system, packet->from) ||
        !is_settled(system, packet->to))
        return "it does not fly between two colonies";
    if (packet->arrive <= packet->depart || packet->arrive < orr_system_date(system))
        return "it arrives in the past, or takes no time";
    return packet->cargo[GOOD_FUEL] + packet->cargo[GOOD_PEOPLE] > 0 ? "it holds more than ore"
                                                                     : NULL;
}

static void see_drivers(Observer *observer)
{
    Snapshot *snapshot = observer->snapshot;
    Driver *drivers =
        orr_arena_alloc(observer->arena, observer_count(observer, HAS_DRIVER), sizeof *drivers);
    snapshot->drivers = drivers;
    for (uint32_t at = 0; at < observer->count; at++) {
        OrrComponents all = orr_system_components(observer->systems[at], HAS_DRIVER);
        for (const Driver *driver = all.items; driver < (const Driver *)all.items + all.count;
             driver++)
            if (driver->owner == observer->viewer)
                drivers[snapshot->driver_count++] = *driver;
    }
}

/* A packet is small and cold, so nobody sees another's. */
static void see_packets(Observer *observer)
{
    Snapshot *snapshot = observer->snapshot;
    uint32_t count = observer_count_own(observer, HAS_PACKET, offsetof(Packet, owner));
    Packet *packets = orr_arena_alloc(observer->arena, count, sizeof *packets);
    snapshot->packets = packets;
    for (uint32_t at = 0; snapshot->packet_count < count; at++) {
        OrrComponents all = orr_system_components(observer->systems[at], HAS_PACKET);
        for (const Packet *packet = all.items; packet < (const Packet *)all.items + all.count;
             packet++) {
            if (packet->owner != observer->viewer)
                continue;
            packets[snapshot->packet_count] = *packet;
            observer_keep(observer, &packet_fields, &packets[snapshot->packet_count++]);
            if (observer->for_screens)
                observer_keep_bookings(observer, observer->systems[at],
                                       all.entities[packet - (const Packet *)all.items]);
        }
    }
}

static void restore_drivers(Restorer *restorer)
{
    for (uint32_t i = 0; i < restorer->snapshot->driver_count; i++) {
        const Driver *driver = &restorer->snapshot->drivers[i];
        ColonyRef ref =
            find_colony(restorer_system(restorer, driver->system),
                        place_at(PLACE_BODY, driver->system, driver->body), driver->owner);
        *(Driver *)orr_entity_add(ref.system, ref.entity, HAS_DRIVER) = *driver;
    }
}

/* One that is bound for a colony which has been lost, and is no longer known of, is left out. */
static void restore_packets(Restorer *restorer)
{
    for (uint32_t i = 0; i < restorer->snapshot->packet_count; i++) {
        const Packet *packet = &restorer->snapshot->packets[i];
        OrrSystem *system = restorer_system(restorer, packet->system);
        OrrEntity entity = is_settled(system, packet->to) ? orr_entity_create(system) : NO_ENTITY;
        if (entity.index)
            restore_copy(&packet_fields, orr_entity_add(system, entity, HAS_PACKET), packet);
        restorer_take_bookings(restorer, system, entity);
    }
}

COMPONENT(HAS_DRIVER, &driver_fields, .needs = BIT(GROUND) | COLONIES, .check = check_driver,
          .observe = see_drivers, .restore = restore_drivers);
COMPONENT(HAS_PACKET, &packet_fields, .check = check_packet, .observe = see_packets,
          .restore = restore_packets,
          .bookings = (const Booking[]){{.rule = "base:packets", .comes_once = true}, {0}});

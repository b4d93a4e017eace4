/* Each empire's memory of what it has seen in a system. */
#include "game/sim/fleets.h"
#include "game/sim/orders.h"
#include "game/sim/sensors.h"

/* A hostile that was in sight this lately is no news. */
#define LATELY (30 * ORR_DAY)

static uint32_t find_sighting(OrrComponents all, EmpireId observer, Place place)
{
    const Sighting *sightings = all.items;
    uint32_t i = 0;
    while (i < all.count &&
           !(sightings[i].observer == observer && place_equal(sightings[i].contact.place, place)))
        i++;
    return i;
}

Contact *sensors_contact(const OrrSystem *system, EmpireId observer, Place place)
{
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    uint32_t i = find_sighting(all, observer, place);
    return i < all.count ? &((Sighting *)all.items)[i].contact : NULL;
}

void sensors_forget(OrrSystem *system, EmpireId observer, Place place)
{
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    uint32_t i = find_sighting(all, observer, place);
    if (i < all.count)
        orr_entity_destroy(system, all.entities[i]);
}

Contact sensors_describe_fleet(FleetRef ref, Trajectory course)
{
    const Fleet *fleet = ref.fleet;
    OrrTime date = orr_system_date(ref.system), until;
    OrrVec3 velocity = trajectory_velocity(&fleet->trajectory, date, &until);
    return (Contact){place_at(PLACE_FLEET, fleet->system, fleet->id),
                     fleet->owner,
                     true,
                     date,
                     course,
                     fleet->ship_count,
                     fleet->stats.strength,
                     .speed_km_s = orr_vec3_length(velocity) * KM_PER_AU};
}

Contact sensors_describe_colony(ColonyRef ref)
{
    const Colony *colony = ref.colony;
    OrrTime date = orr_system_date(ref.system);
    return (Contact){colony_place(colony),
                     colony->owner,
                     true,
                     date,
                     trajectory_parked((OrrVec3){0, 0, 0}, colony->body, date),
                     .strength = colony->output.defence,
                     .population = colony->stock[GOOD_PEOPLE],
                     .is_capital = colony->is_capital};
}

static void rouse_patrols(OrrSystem *system, EmpireId observer)
{
    FleetRef ref;
    for (uint32_t i = 0; (ref = nth_fleet(system, i)).fleet; i++) {
        const Order *order = &ref.fleet->orders[0];
        if (ref.fleet->owner == observer && ref.fleet->order_count > 0 &&
            order->place.system == ref.fleet->system &&
            (order->kind == ORDER_PATROL || order->kind == ORDER_GUARD))
            orders_rethink(ref);
    }
}

/* Whether the observer has lately seen a fleet of that empire here that is no weaker. */
static bool is_overshadowed(const OrrSystem *system, EmpireId observer, const Contact *seen)
{
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    const Sighting *sightings = all.items;
    for (uint32_t i = 0; i < all.count; i++) {
        const Contact *other = &sightings[i].contact;
        if (sightings[i].observer == observer && other->owner == seen->owner &&
            other->place.kind == PLACE_FLEET && other->strength >= seen->strength &&
            (other->in_sight || seen->seen - other->seen < LATELY))
            return true;
    }
    return false;
}

/* `before` is what was last known of it, or NULL. */
static void announce(OrrSystem *system, EmpireId observer, const Contact *seen,
                     const Contact *before)
{
    const Sim *sim = sim_of(system);
    Event event = {.kind = EVENT_CONTACT,
                   .place = seen->place,
                   .empire = seen->owner,
                   .item = (int32_t)smaller(seen->strength, INT32_MAX),
                   .amount = seen->ships};
    if (sim->empires[observer].stands[seen->owner].relation == RELATION_UNMET &&
        !(local_ledger(system, observer)->met & empire_bit(seen->owner))) {
        local_ledger(system, observer)->met |= empire_bit(seen->owner);
        event.kind = EVENT_FIRST_CONTACT;
    } else if (at_war(sim, observer, seen->owner) && seen->place.kind == PLACE_FLEET) {
        rouse_patrols(system, observer);
        event.routine = (before && seen->seen - before->seen < LATELY) ||
                        is_overshadowed(system, observer, seen);
        if (seen->strength > 0)
            event.kind = EVENT_HOSTILE;
    }
    if (event.kind != EVENT_CONTACT ||
        (!before && (seen->strength > 0 || seen->place.kind == PLACE_BODY)))
        tell(system, observer, event);
}

void sensors_sight(OrrSystem *system, EmpireId observer, const Contact *seen)
{
    Contact *known = sensors_contact(system, observer, seen->place);
    if (!known || !known->in_sight)
        announce(system, observer, seen, known);
    if (known)
        *known = *seen;
    else
        *(Sighting *)add_entity_with(system, HAS_SIGHTING) = (Sighting){observer, *seen};
    star_of(system)->in_sight = true;
}

void sensors_see_it_go(OrrSystem *system, FleetId fleet, Reason reason)
{
    Place place = place_at(PLACE_FLEET, orr_system_index(system), fleet);
    if (star_of(system)->in_sight) {
        EmpireSet witnesses = 0;
        for (EmpireId observer = 0; observer < sim_of(system)->empire_count; observer++) {
            const Contact *contact = sensors_contact(system, observer, place);
            if (contact && contact->in_sight) {
                witnesses |= empire_bit(observer);
                sensors_forget(system, observer, place);
            }
        }
        FleetRef ref;
        for (uint32_t i = 0; witnesses && (ref = nth_fleet(system, i)).fleet; i++) {
            const Order *order = &ref.fleet->orders[0];
            if (ref.fleet->order_count > 0 && (witnesses & empire_bit(ref.fleet->owner)) &&
                place_equal(order->place, place))
                orders_end(ref, reason);
        }
    }
    sensors_stir(system);
}

/* Fleets that are long out of sight are forgotten, and a colony in sight is looked at again. */
static void review(OrrSystem *system, OrrEntity entity)
{
    Contact *contact = &((Sighting *)orr_entity_get(system, entity, HAS_SIGHTING))->contact;
    OrrTime age = orr_system_date(system) - contact->seen;
    if (contact->place.kind == PLACE_BODY && contact->in_sight)
        *contact = sensors_describe_colony(find_colony(system, contact->place, NO_EMPIRE));
    else if (contact->place.kind == PLACE_FLEET && !contact->in_sight &&
             age > campaign_of(system)->sensors.memory_days * ORR_DAY)
        orr_entity_destroy(system, entity);
}

RULE(intelligence, .name = "base:intelligence", .kind = ORR_PROCESSOR_HOTLOOP,
     .component = HAS_SIGHTING, .period = 5 * ORR_DAY, .run = review, .group = "base:warfare",
     AFTER("base:sensors"), .reads = BIT(COLONY), .writes = BIT(SIGHTING));

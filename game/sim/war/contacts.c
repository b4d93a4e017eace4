/* Each empire's memory of what it has seen in a system. */
#include "game/rules/invasion.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/galaxy/links.h"
#include "game/sim/war/combat.h"
#include "game/sim/war/sensors.h"
#include "game/sim/war/warnings.h"

static const char *say_how_we_met(const Event *event, const Snapshot *snapshot)
{
    if (event->place.kind == PLACE_NONE)
        return ".hailed";
    bool is_known = event->empire < snapshot->empire.empire_count &&
                    snapshot->standings[event->empire].name.text[0];
    return is_known ? "" : ".unknown";
}

static const char *say_if_a_colony(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->place.kind == PLACE_BODY ? ".colony" : "";
}

EVENT(EVENT_FIRST_CONTACT, "first_contact", TOPIC_RIVALS, .icon = ICON_SENSOR,
      .tone = TONE_WORRYING, .urgency = URGENCY_STOP, .sound = "alerts/first_contact",
      .alert = ALERT_WARNING, .milestone = MILESTONE_EACH, .has_other = true,
      .variant = say_how_we_met);
/* Not at war, or unarmed. The amount is ships, and the item their strength. */
EVENT(EVENT_CONTACT, "contact", TOPIC_RIVALS, .icon = ICON_SENSOR, .sound = "alerts/contact",
      .alert = ALERT_WARNING, .amount = SHOWS_FORCE, .has_other = true, .variant = say_if_a_colony);
/* The same, but armed and at war. */
EVENT(EVENT_HOSTILE, "hostile", TOPIC_WAR, .icon = ICON_WARSHIP, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/hostile", .alert = ALERT_DANGER,
      .amount = SHOWS_FORCE, .has_other = true);

EVENT(EVENT_CAPITAL_FOUND, "capital_found", TOPIC_RIVALS, .icon = ICON_FLAG,
      .urgency = URGENCY_STOP, .sound = "alerts/capital_found", .alert = ALERT_WARNING,
      .milestone = MILESTONE_EACH, .has_other = true, .is_of_place = true);

/* A hostile that was in sight this lately is no news. */
#define LATELY (30 * ORR_DAY)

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
                     fighting_strength(ref),
                     .speed_km_s = orr_vec3_length(velocity) * KM_PER_AU,
                     .troops = fleet->stats.troops};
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
                     .is_capital = colony->is_capital,
                     .troops = invasion_defenders(sim_of(ref.system)->rules, colony),
                     .is_blockaded = colony->blockader != NO_EMPIRE};
}

Contact sensors_known(const OrrSystem *system, const Contact *contact)
{
    if (!contact->in_sight || contact->place.kind != PLACE_BODY)
        return *contact;
    Contact now =
        sensors_describe_colony(find_colony((OrrSystem *)system, contact->place, NO_EMPIRE));
    now.worth = contact->worth;
    return now;
}

void sensors_show_colony(ColonyRef ref)
{
    SightingIndex *index = &sim_of(ref.system)->sighting_indexes[ref.colony->system];
    index->sees_all_colonies = 0;
    for (EmpireSet left = index->watching; left; left &= left - 1) {
        Contact *known =
            sensors_contact(ref.system, (EmpireId)__builtin_ctzll(left), colony_place(ref.colony));
        if (known && known->in_sight)
            known->owner = ref.colony->owner;
    }
}

void sensors_rouse_patrols(OrrSystem *system, EmpireId observer)
{
    FleetRef ref;
    for (uint32_t i = 0; (ref = nth_fleet(system, i)).fleet; i++) {
        const Order *order = &ref.fleet->orders[0];
        if (ref.fleet->owner == observer && ref.fleet->order_count > 0 &&
            order->place.system == ref.fleet->system && order_def(order->kind)->keeps_watch)
            orders_rethink(ref);
    }
}

/* Whether the observer has lately seen a fleet of that empire here that is no weaker. */
static bool is_overshadowed(const OrrSystem *system, EmpireId observer, const Contact *seen)
{
    SightingSearch search = sightings_by(system, observer);
    for (const Sighting *each; (each = sightings_next(&search));) {
        const Contact *other = &each->contact;
        if (other->owner == seen->owner && other->place.kind == PLACE_FLEET &&
            other->strength >= seen->strength &&
            (other->in_sight || seen->seen - other->seen < LATELY))
            return true;
    }
    return false;
}

static bool is_a_new_war(const OrrSystem *system, EmpireId observer, const Contact *seen)
{
    return seen->seen - empire_of(sim_of(system), observer)->stands[seen->owner].since < 2 * LATELY;
}

/* Whether the observer has nothing here that the fleet could take or beat. Once a war is no longer
 * new, only the capital counts among its colonies: a blockade of any other is news in itself. */
static bool is_no_threat(OrrSystem *system, EmpireId observer, const Contact *seen)
{
    bool is_new = is_a_new_war(system, observer, seen);
    double ours = 0;
    bool has_a_stake = false;
    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++) {
        ours += fleet.fleet->owner == observer ? (double)fighting_strength(fleet) : 0;
        has_a_stake |= fleet.fleet->owner == observer && !fleet.state->governed;
    }
    ColonyRef colony;
    for (uint32_t i = 0; (colony = nth_colony(system, i)).colony; i++)
        has_a_stake |= colony.colony->owner == observer &&
                       colony.colony->output.defence < seen->strength &&
                       (is_new || colony.colony->is_capital);
    return !has_a_stake || ours >= (double)seen->strength * campaign_of(system)->combat.sure_odds;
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
    if (empire_of(sim, observer)->stands[seen->owner].relation == RELATION_UNMET &&
        !(local_ledger(system, observer)->met & empire_bit(seen->owner))) {
        local_ledger(system, observer)->met |= empire_bit(seen->owner);
        event.kind = EVENT_FIRST_CONTACT;
    } else if (at_war(sim, observer, seen->owner) && seen->place.kind == PLACE_FLEET &&
               !empire_of(sim, seen->owner)->is_stationary) {
        sensors_rouse_patrols(system, observer);
        event.routine = (before && seen->seen - before->seen < LATELY) ||
                        is_overshadowed(system, observer, seen) ||
                        is_no_threat(system, observer, seen);
        if (seen->strength > 0)
            event.kind = EVENT_HOSTILE;
    }
    if (seen->is_capital && !(before && before->is_capital)) {
        if (event.kind != EVENT_CONTACT)
            tell(system, observer, event);
        event.kind = EVENT_CAPITAL_FOUND;
    }
    if (event.kind == EVENT_HOSTILE) {
        bool is_major = seen->place.system == empire_of(sim, observer)->capital.system ||
                        is_a_new_war(system, observer, seen);
        event.routine = event.routine || warnings_were_given(system, observer, &event) ||
                        warnings_would_nag(system, observer, is_major ? NEWS_MAJOR : NEWS_MINOR);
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
        sensors_remember(system, observer, seen);
    star_of(system)->in_sight = true;
    sim_of(system)->sighting_indexes[orr_system_index(system)].watching |= empire_bit(observer);
}

void sensors_hear_of(FleetRef ref, EmpireId observer)
{
    OrrTime date = orr_system_date(ref.system);
    const Trajectory *leg = &ref.fleet->trajectory;
    Contact heard = sensors_describe_fleet(
        ref,
        trajectory_parked(fleet_position(ref), date < leg->arrive ? NO_BODY : leg->anchor, date));
    Contact *known = sensors_contact(ref.system, observer, heard.place);
    heard.in_sight = false;
    if (!known)
        sensors_remember(ref.system, observer, &heard);
    else if (!known->in_sight)
        *known = heard;
}

void sensors_hear_of_colony(ColonyRef ref, EmpireId observer)
{
    Contact heard = sensors_describe_colony(ref),
            *known = sensors_contact(ref.system, observer, heard.place);
    heard.in_sight = known && known->in_sight;
    heard.worth = known ? known->worth : 0;
    if (known)
        *known = heard;
    else
        sensors_remember(ref.system, observer, &heard);
}

void sensors_hear_of_capital(ColonyRef ref, EmpireId observer)
{
    const Sim *sim = sim_of(ref.system);
    links_chart_way(sim, observer, empire_of(sim, observer)->capital.system, ref.colony->system);
    sensors_hear_of_colony(ref, observer);
    tell(ref.system, observer,
         (Event){.kind = EVENT_CAPITAL_FOUND,
                 .place = colony_place(ref.colony),
                 .empire = ref.colony->owner,
                 .routine = true});
}

bool sensors_body_is_kept(const OrrSystem *system, EmpireId observer, BodyId body)
{
    const Sim *sim = sim_of(system);
    SightingSearch search = sightings_by(system, observer);
    for (const Sighting *each; (each = sightings_next(&search));)
        if (each->contact.trajectory.anchor == body &&
            empire_of(sim, each->contact.owner)->is_stationary &&
            at_war(sim, observer, each->contact.owner))
            return true;
    return false;
}

void sensors_see_it_go(OrrSystem *system, FleetId fleet, Reason reason)
{
    Place place = place_at(PLACE_FLEET, orr_system_index(system), fleet);
    if (star_of(system)->in_sight) {
        EmpireSet witnesses = 0;
        for (EmpireSet left = sim_of(system)->marks->fleets_seen.empires[place.system]; left;
             left &= left - 1) {
            EmpireId observer = (EmpireId)__builtin_ctzll(left);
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

void sensors_count_losses(OrrSystem *system, const Report *report, const Contact *left)
{
    for (const Side *side = report->sides; side < report->sides + report->side_count; side++) {
        Contact *known = sensors_contact(system, side->empire, left->place);
        if (known && !known->in_sight && left->place.kind == PLACE_FLEET && left->ships == 0) {
            sensors_forget(system, side->empire, left->place);
        } else if (known) {
            known->ships = left->ships;
            known->strength = left->strength;
        }
    }
}

EmpireSet sensors_who_remembers(const OrrSystem *system, FleetId fleet)
{
    SightingSearch search = sightings_of_fleets(system);
    EmpireSet observers = 0;
    for (const Sighting *each; (each = sightings_next(&search));)
        if (each->contact.place.index == fleet)
            observers |= empire_bit(each->observer);
    return observers;
}

static bool is_still_there(OrrSystem *system, const Contact *contact)
{
    return empire_of(sim_of(system), contact->owner)->is_stationary &&
           find_fleet(system, contact->place.index).fleet;
}

/* Fleets that are long out of sight are forgotten, unless they cannot have left. */
static void review(OrrSystem *system, OrrEntity entity)
{
    Contact *contact = &((Sighting *)orr_entity_get(system, entity, HAS_SIGHTING))->contact;
    if (contact->place.kind == PLACE_FLEET && !contact->in_sight &&
        orr_system_date(system) - contact->seen >
            campaign_of(system)->sensors.memory_days * ORR_DAY &&
        !is_still_there(system, contact))
        sightings_destroy(system, entity);
}

RULE(intelligence, .name = "base:intelligence", .kind = ORR_PROCESSOR_HOTLOOP,
     .component = HAS_SIGHTING, .period = 15 * ORR_DAY, .run = review, .group = "base:warfare",
     AFTER("base:sensors"), .reads = FLEETS | BIT(EMPIRE), .writes = BIT(SIGHTING));

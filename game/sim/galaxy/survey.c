#include "game/sim/galaxy/survey.h"
#include "game/rules/situation.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/galaxy/ground.h"

static const char *say_if_barren(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->amount == 0 ? ".barren" : "";
}

/* The amount is tonnes of ore. */
EVENT(EVENT_BODY_SURVEYED, "body_surveyed", TOPIC_EXPLORING, .icon = ICON_ORE,
      .urgency = URGENCY_STOP, .sound = "alerts/body_surveyed", .amount = SHOWS_TONNES,
      .is_of_place = true, .lists_features = true, .variant = say_if_barren);
EVENT(EVENT_POINT_EMPTY, "point_empty", TOPIC_EXPLORING, .icon = ICON_UNSURVEYED,
      .urgency = URGENCY_STOP, .sound = "alerts/point_empty", .shows_points = true);
EVENT(EVENT_JUMP_POINT, "jump_point", TOPIC_EXPLORING, .icon = ICON_JUMP, .tone = TONE_GOOD,
      .urgency = URGENCY_STOP, .sound = "alerts/jump_point", .milestone = MILESTONE_FIRST,
      .shows_points = true);
EVENT(EVENT_ANOMALY, "anomaly", TOPIC_EXPLORING, .icon = ICON_ANOMALY, .tone = TONE_GOOD,
      .urgency = URGENCY_STOP, .sound = "alerts/anomaly", .alert = ALERT_WARNING,
      .item = "anomalies", .is_of_place = true);

bool survey_is_done(const OrrSystem *system, EmpireId empire, Place place)
{
    if (place.kind == PLACE_POINT)
        return survey_knows_point(layout_of(system), star_of(system), empire, place.index);
    const Ground *ground = find_ground(system, place.index);
    return ground && (ground->surveyed_by & empire_bit(empire));
}

static bool another_is_surveying(FleetRef ref, Place place)
{
    FleetRef other;
    for (uint32_t i = 0; (other = nth_fleet(ref.system, i)).fleet; i++) {
        const Fleet *fleet = other.fleet;
        if (fleet != ref.fleet && fleet->owner == ref.fleet->owner && fleet->order_count > 0 &&
            fleet->orders[0].kind == ORDER_SURVEY && fleet->activity != ACTIVITY_IDLE &&
            place_equal(fleet->at, place))
            return true;
    }
    return false;
}

static Place nearest_unsurveyed(FleetRef ref, PlaceKind kind)
{
    const Layout *layout = layout_of(ref.system);
    OrrVec3 from = fleet_position(ref);
    Place nearest = {0};
    double least = INFINITY;
    for (uint32_t i = 0; i < (kind == PLACE_POINT ? layout->point_count : layout->listed_count);
         i++) {
        Place place =
            place_at(kind, ref.fleet->system, kind == PLACE_POINT ? i : layout->listed[i]);
        if (survey_is_done(ref.system, ref.fleet->owner, place) || another_is_surveying(ref, place))
            continue;
        OrrVec3 to = kind == PLACE_POINT ? layout->points[i].position
                                         : atlas_position(bodies_of(ref.system), place.index,
                                                          (double)orr_system_date(ref.system));
        if (orr_vec3_distance(from, to) < least) {
            least = orr_vec3_distance(from, to);
            nearest = place;
        }
    }
    return nearest;
}

/* Points first, then the larger bodies near the star. */
static Place survey_next(FleetRef ref)
{
    Place next = {0};
    if (ref.fleet->stats.gravity_survey > 0)
        next = nearest_unsurveyed(ref, PLACE_POINT);
    if (next.kind == PLACE_NONE && ref.fleet->stats.ore_survey > 0)
        next = nearest_unsurveyed(ref, PLACE_BODY);
    return next;
}

static void survey_body(FleetRef ref, Event event)
{
    Ground *ground =
        orr_entity_get(ref.system, ground_entity(ref.system, event.place.index), HAS_GROUND);
    ground->surveyed_by |= empire_bit(ref.fleet->owner);
    event.kind = EVENT_BODY_SURVEYED;
    bool is_mined = find_colony(ref.system, event.place, NO_EMPIRE).colony;
    if (is_mined)
        ground_remember_ore(ref.system, event.place.index, ref.fleet->owner);
    FOR_EACH_MINERAL(mineral, sim_of(ref.system)->rules)
        event.amount +=
            is_mined ? ground->site.deposits[mineral].left_t : ground->as_found[mineral].found_t;
    tell_of_fleet(ref, event);
    if (ground->site.anomaly != NO_RECORD && ground->finder == NO_EMPIRE) {
        ground->finder = ref.fleet->owner;
        Event found = {.kind = EVENT_ANOMALY, .place = event.place, .item = ground->site.anomaly};
        found.name = name_after("anomalies", sim_of(ref.system)->rules->anomalies[found.item].id);
        tell_of_fleet(ref, found);
    }
}

static void survey_finish(FleetRef ref, const Situation *at)
{
    Event event = {.place = ref.fleet->at,
                   .routine =
                       orders_are_routine(ref) || ref.fleet->orders[0].place.kind == PLACE_SYSTEM};
    if (event.place.kind == PLACE_BODY) {
        survey_body(ref, event);
        return;
    }
    star_of(ref.system)->surveyed[event.place.index] |= empire_bit(ref.fleet->owner);
    event.kind = at->point == POINT_JUMP ? EVENT_JUMP_POINT : EVENT_POINT_EMPTY;
    tell_of_fleet(ref, event);
}

static Reason has_sensors(const ShipStats *stats, PlaceKind place)
{
    if (place == PLACE_POINT)
        return reason_unless(stats->gravity_survey > 0, REASON_NO_GRAVITY_SENSOR);
    return reason_unless(stats->ore_survey > 0 ||
                             (place == PLACE_SYSTEM && stats->gravity_survey > 0),
                         REASON_NO_ORE_SENSOR);
}

static Reason is_unsurveyed(const Situation *at)
{
    if (!situation_is_solid(at))
        return REASON_NOT_SOLID;
    return reason_unless(at->place.kind == PLACE_SYSTEM ? at->has_survey_work : !at->is_surveyed,
                         REASON_ALREADY_SURVEYED);
}

static OrrTime survey_time(const Situation *at)
{
    return at->place.kind == PLACE_SYSTEM
               ? 0
               : fleet_survey_time(at->rules, at->empire, &at->fleet->stats, at->place.kind);
}

/* A body or a point; or, for a system, all that its sensors can. */
ORDER(ORDER_SURVEY, "survey", 20, .icon = ICON_SURVEY, .sound = "survey",
      .places = AT(SYSTEM) | AT(BODY) | AT(POINT), .has_own_news = true, .equipment = has_sensors,
      .obstacle = is_unsurveyed, .duration = survey_time, .finish = survey_finish,
      .next_place = survey_next);

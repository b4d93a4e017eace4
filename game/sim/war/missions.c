/* The orders of warships: to patrol, to guard and to attack. */
#include "game/rules/situation.h"
#include "game/sim/fleets/flight.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/fleets/tasks.h"
#include "game/sim/galaxy/survey.h"
#include "game/sim/war/combat.h"
#include "game/sim/war/sensors.h"

#define SHORTEST_PATROL_LEG ORR_HOUR /* or a very fast fleet would go round every minute */
/* A guard is roused when an enemy comes into sight or a war begins, so it need seldom look. */
#define QUIET_WATCH (10 * ORR_DAY)

static OrderStep attack(FleetRef ref, Place place)
{
    if (place.kind == PLACE_BODY)
        return fleet_is_at(ref.fleet, place) ? orders_wait_for(ref, ORDER_WATCH)
                                             : orders_fly_to(ref, place);
    if (combat_rests_with(ref, place.index) &&
        ref.state->rests_until - orr_system_date(ref.system) >
            campaign_of(ref.system)->combat.rest_s)
        return STEP_FAILED(REASON_DRAW);
    if (ref.fleet->stance.spares_unarmed)
        sensors_stir(ref.system); /* it may be alongside already, holding its fire */
    return orders_chase(ref, place, true);
}

static Reason is_armed(const ShipStats *stats, PlaceKind place)
{
    (void)place;
    return reason_unless(stats->strength > 0, REASON_NO_WEAPONS);
}

static bool has_surrendered(FleetRef ref, Reason *failure)
{
    *failure = REASON_NONE;
    return find_colony(ref.system, ref.fleet->orders[0].place, ref.fleet->owner).colony != NULL;
}

/* A contact, or the body of an enemy colony. */
ORDER(ORDER_ATTACK, "attack", 110, .icon = ICON_BATTLE, .sound = "attack",
      .places = AT(FLEET) | AT(BODY), .needs_war = true, .equipment = is_armed, .take_up = attack,
      .is_over = has_surrendered);

static bool is_enemy_in_sight(FleetRef ref, const Sighting *sighting)
{
    const Contact *contact = &sighting->contact;
    return contact->in_sight && contact->place.kind == PLACE_FLEET &&
           at_war(sim_of(ref.system), ref.fleet->owner, contact->owner);
}

/* Puts an attack on the nearest enemy that it can beat and catch before its other orders. */
static bool hunt(FleetRef ref, double radius_au)
{
    SightingSearch search = sightings_by(ref.system, ref.fleet->owner);
    Place prey = {0};
    Weapons weapons = fleet_weapons(ref.fleet);
    if (gunnery_reach_au(&weapons) == 0)
        return false;
    for (const Sighting *each; (each = sightings_next(&search));) {
        const Contact *contact = &each->contact;
        if (!is_enemy_in_sight(ref, each) || contact->strength > fighting_strength(ref) ||
            (contact->strength == 0 && ref.fleet->stance.spares_unarmed) ||
            combat_rests_with(ref, contact->place.index))
            continue;
        Trajectory leg;
        if (flight_plan(ref, contact->place, &leg) == REASON_NONE &&
            orr_vec3_distance(leg.from, leg.to) < radius_au) {
            radius_au = orr_vec3_distance(leg.from, leg.to);
            prey = contact->place;
        }
    }
    return prey.kind != PLACE_NONE &&
           orders_push(ref.fleet, (Order){.kind = ORDER_ATTACK, .place = prey});
}

/* Goes round the owner's colonies and the known jump points, one after another. */
static OrderStep patrol(FleetRef ref, Place anywhere)
{
    (void)anywhere;
    if (hunt(ref, campaign_of(ref.system)->galaxy.furthest_point_au * 2))
        return attack(ref, ref.fleet->orders[0].place);
    OrrTime leg = orr_system_date(ref.system) - ref.fleet->activity_start;
    if (leg > 0 && leg < SHORTEST_PATROL_LEG)
        return orders_wait_for(ref, SHORTEST_PATROL_LEG - leg);
    const Layout *layout = layout_of(ref.system);
    uint32_t stops = layout->point_count + orr_system_components(ref.system, HAS_COLONY).count;
    for (uint32_t i = 0; i < stops; i++, ref.state->patrol_stop++) {
        uint32_t stop = ref.state->patrol_stop % stops;
        const Colony *colony = stop < layout->point_count
                                   ? NULL
                                   : nth_colony(ref.system, stop - layout->point_count).colony;
        Place place =
            colony ? colony_place(colony) : place_at(PLACE_POINT, ref.fleet->system, stop);
        bool ours = colony ? colony->owner == ref.fleet->owner
                           : survey_is_done(ref.system, ref.fleet->owner, place) &&
                                 layout->points[stop].kind != POINT_EMPTY;
        if (ours && !fleet_is_at(ref.fleet, place))
            return orders_fly_to(ref, place);
    }
    return orders_wait_for(ref, ORDER_WATCH);
}

ORDER(ORDER_PATROL, "patrol", 90, .icon = ORR_ICON_REPEAT, .sound = "patrol", .places = ANYWHERE,
      .keeps_watch = true, .covers_system = true, .take_up = patrol);

static bool sees_an_enemy(FleetRef ref)
{
    SightingSearch search = sightings_by(ref.system, ref.fleet->owner);
    for (const Sighting *each; (each = sightings_next(&search));)
        if (is_enemy_in_sight(ref, each))
            return true;
    return false;
}

static OrderStep guard(FleetRef ref, Place post)
{
    bool post_may_move = post.kind == PLACE_FLEET;
    if (!orders_follow_friend(ref, &post))
        return orders_chase(ref, post, true);
    if (post.kind != PLACE_SYSTEM && !fleet_is_at(ref.fleet, post))
        return orders_fly_to(ref, post);
    if (ref.fleet->needs_repair && find_colony(ref.system, post, ref.fleet->owner).colony &&
        orders_push(ref.fleet, (Order){.kind = ORDER_REFUEL, .place = post})) {
        task_begin(ref);
        return STEP_BUSY;
    }
    if (!sees_an_enemy(ref))
        return orders_wait_for(ref, post_may_move ? ORDER_WATCH : QUIET_WATCH);
    return hunt(ref, campaign_of(ref.system)->fleets.guard_radius_au)
               ? attack(ref, ref.fleet->orders[0].place)
               : orders_wait_for(ref, ORDER_WATCH);
}

ORDER(ORDER_GUARD, "guard", 100, .icon = ICON_SHIELD, .sound = "guard", .places = ANYWHERE,
      .keeps_watch = true, .take_up = guard);

#include "game/sim/survey.h"
#include "game/sim/fleets.h"
#include "game/sim/orders.h"

#include <orrery/text.h>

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

Place survey_next(FleetRef ref)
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
    for (int mineral = 0; mineral < MINERAL_COUNT; mineral++)
        event.amount += ground->as_found[mineral].found_t;
    tell_of_fleet(ref, event);
    if (ground->site.anomaly != NO_RECORD && ground->finder == NO_EMPIRE) {
        ground->finder = ref.fleet->owner;
        Event found = {.kind = EVENT_ANOMALY, .place = event.place, .item = ground->site.anomaly};
        orr_text_copy(found.name, sizeof found.name,
                      sim_of(ref.system)->rules->anomalies[found.item].name);
        tell_of_fleet(ref, found);
    }
}

void survey_finish(FleetRef ref)
{
    Event event = {.place = ref.fleet->at,
                   .routine =
                       orders_are_routine(ref) || ref.fleet->orders[0].place.kind == PLACE_SYSTEM};
    if (event.place.kind == PLACE_BODY) {
        survey_body(ref, event);
        return;
    }
    star_of(ref.system)->surveyed[event.place.index] |= empire_bit(ref.fleet->owner);
    event.kind = layout_of(ref.system)->points[event.place.index].kind == POINT_JUMP
                     ? EVENT_JUMP_POINT
                     : EVENT_POINT_EMPTY;
    tell_of_fleet(ref, event);
}

static void enrich(OrrSystem *system, Site *site, const AnomalyChoice *choice)
{
    for (int mineral = 0; mineral < MINERAL_COUNT; mineral++) {
        Deposit *deposit = &site->deposits[mineral];
        deposit->left_t += choice->ore_t[mineral];
        deposit->found_t += choice->ore_t[mineral];
        star_of(system)->flows.gained[mineral] += choice->ore_t[mineral];
        int64_t accessibility =
            larger(deposit->accessibility, campaign_of(system)->galaxy.least_accessibility);
        if (deposit->found_t > 0)
            deposit->accessibility = (int32_t)smaller(1000, accessibility + choice->accessibility);
    }
}

Reason survey_choose(OrrSystem *system, EmpireId empire, BodyId body, uint32_t index)
{
    Ground *ground = find_ground(system, body);
    if (!ground || ground->site.anomaly == NO_RECORD || ground->finder != empire)
        return REASON_NO_SUCH_PLACE;
    const AnomalyDef *anomaly = &sim_of(system)->rules->anomalies[ground->site.anomaly];
    if (index >= anomaly->choice_count)
        return REASON_MALFORMED;
    const AnomalyChoice *choice = &anomaly->choices[index];
    if (choice->money < 0 && sim_of(system)->empires[empire].money < -choice->money)
        return REASON_NO_MONEY;

    ground->site.anomaly = NO_RECORD;
    enrich(system, &ground->site, choice);
    Ledger *ledger = local_ledger(system, empire);
    add_amount(&ledger->money, choice->money);
    add_amount(&ledger->research, choice->research);
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        ledger->bonus[bonus] += choice->bonus[bonus];
    for (uint32_t point = 0; choice->surveys_points && point < layout_of(system)->point_count;
         point++)
        star_of(system)->surveyed[point] |= empire_bit(empire);
    return REASON_NONE;
}

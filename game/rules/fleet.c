#include "game/rules/fleet.h"
#include "game/protocol/empire.h"

#define FURTHEST_AU 1e4

int64_t fleet_fuel_kg(const Fleet *fleet, OrrTime date)
{
    const Trajectory *leg = &fleet->trajectory;
    if (date >= leg->dry)
        return fleet->fuel_kg - fleet->leg_fuel_kg;
    if (date <= leg->depart)
        return fleet->fuel_kg;
    double share = (double)(date - leg->depart) / (double)(leg->dry - leg->depart);
    return fleet->fuel_kg - (int64_t)((double)fleet->leg_fuel_kg * share);
}

Drive fleet_drive(const Rules *rules, const Fleet *fleet, int64_t fuel_kg)
{
    double speed_au_s = fleet->stats.speed_km_s / KM_PER_AU;
    int64_t burn = fleet->stats.burn_kg_per_au;
    return (Drive){speed_au_s, speed_au_s * rules->campaign.fleets.empty_tank_speed_share,
                   burn > 0 ? (double)fuel_kg / (double)burn : INFINITY};
}

int64_t fleet_leg_fuel_kg(const Fleet *fleet, const Trajectory *leg, int64_t fuel_kg)
{
    double burned =
        ceil(orr_vec3_distance(leg->from, leg->to) * (double)fleet->stats.burn_kg_per_au);
    return (int64_t)fmin(burned, (double)fuel_kg);
}

int64_t fleet_cargo_t(const Rules *rules, const int64_t *goods)
{
    int64_t per_t = rules->campaign.fleets.people_per_t;
    int64_t tonnes = (goods[GOOD_PEOPLE] + per_t - 1) / per_t + goods[GOOD_FUEL];
    for (uint32_t good = FIRST_MINERAL; good < rules->good_count; good++)
        tonnes += goods[good];
    return tonnes;
}

int64_t fleet_signature(const Rules *rules, const Fleet *fleet)
{
    bool shining = fleet->active_sensors && fleet->stats.active_range_km > 0;
    return fleet->stats.signature * (shining ? rules->campaign.sensors.active_signature_factor : 1);
}

bool fleet_is_out_of_missiles(const Fleet *fleet)
{
    return fleet->stats.weapons.launchers > 0 && fleet_missiles(fleet) == 0;
}

bool fleet_is_at(const Fleet *fleet, Place place)
{
    bool parked = fleet->activity != ACTIVITY_MOVING && fleet->activity != ACTIVITY_JUMPING;
    return parked && place_equal(fleet->at, place);
}

bool fleet_orders_will_end(const Fleet *fleet)
{
    for (uint32_t i = 0; i < fleet->order_count; i++)
        if (order_def(fleet->orders[i].kind)->keeps_watch)
            return false;
    return true;
}

Reason fleet_check_order(const Fleet *fleet, const Order *order)
{
    if (order->kind >= order_kinds.count || order->place.kind > PLACE_SPACE ||
        !(orr_vec3_length(place_in_space(order->place)) <= FURTHEST_AU))
        return REASON_MALFORMED;
    const OrderDef *def = order_def(order->kind);
    if (!(def->places & 1u << order->place.kind))
        return REASON_NO_SUCH_PLACE;
    return def->equipment ? def->equipment(&fleet->stats, order->place.kind) : REASON_NONE;
}

OrrTime fleet_survey_time(const Rules *rules, const Empire *empire, const ShipStats *stats,
                          PlaceKind kind)
{
    const FleetRules *numbers = &rules->campaign.fleets;
    int64_t work = kind == PLACE_POINT ? numbers->point_survey_work : numbers->body_survey_work;
    int64_t per_day = kind == PLACE_POINT ? stats->gravity_survey : stats->ore_survey;
    double seconds =
        (double)(work * ORR_DAY) / fmax(1, (double)per_day) / empire_bonus(empire, MODIFIER_SURVEY);
    return whole_within(ceil(seconds), LONGEST_TASK_S);
}

int64_t fleet_goods_to_load(const Rules *rules, const Fleet *fleet, const int64_t *aboard,
                            const Order *order, const Colony *colony, int64_t goods[GOOD_LIMIT])
{
    FOR_EACH_GOOD(good, rules)
        goods[good] =
            smaller(order->goods[good], colony->stock[good] / (good == GOOD_PEOPLE ? 2 : 1));
    int64_t room_t = larger(0, fleet->stats.hold_t - fleet_cargo_t(rules, aboard));
    int64_t wanted_t = fleet_cargo_t(rules, goods), total = 0;
    FOR_EACH_GOOD(good, rules) {
        if (wanted_t > room_t)
            goods[good] = (int64_t)((double)goods[good] * (double)room_t / (double)wanted_t);
        total += goods[good];
    }
    return total;
}

int64_t fleet_goods_to_unload(const Rules *rules, const int64_t *aboard, const Order *order,
                              const Colony *colony, int64_t goods[GOOD_LIMIT])
{
    bool everything = fleet_cargo_t(rules, order->goods) == 0;
    int64_t total = 0;
    FOR_EACH_GOOD(good, rules) {
        goods[good] = everything ? aboard[good] : smaller(aboard[good], order->goods[good]);
        if (good == GOOD_PEOPLE)
            goods[good] =
                smaller(goods[good], larger(0, colony->output.room - colony->stock[good]));
        total += goods[good];
    }
    return total;
}

Reason fleet_refit_cost(const Rules *rules, const Design *designs, const Fleet *fleet,
                        DesignId design, int64_t shipbuilding, RefitCost *cost)
{
    int64_t work = 0;
    *cost = (RefitCost){0};
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        if (!fleet_refits_ship(designs, &fleet->ships[i], design))
            continue;
        int64_t cost_t[GOOD_LIMIT];
        work +=
            design_refit_cost(rules, &designs[fleet->ships[i].design], &designs[design], cost_t);
        FOR_EACH_MINERAL(mineral, rules)
            cost->minerals_t[mineral] += cost_t[mineral];
    }
    if (work == 0)
        return REASON_NOTHING_TO_REFIT;
    if (shipbuilding <= 0)
        return REASON_NO_SHIPYARD;
    cost->money = whole_within((double)work * rules->campaign.colonies.money_per_work, MOST_AMOUNT);
    cost->time =
        whole_within(ceil((double)work / (double)shipbuilding * (double)ORR_YEAR), LONGEST_TASK_S);
    return REASON_NONE;
}

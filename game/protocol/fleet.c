#include "game/protocol/fleet.h"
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

int64_t fleet_cargo_t(const Rules *rules, const int64_t goods[GOOD_COUNT])
{
    int64_t per_t = rules->campaign.fleets.people_per_t;
    int64_t tonnes = (goods[GOOD_PEOPLE] + per_t - 1) / per_t;
    for (int good = 0; good < GOOD_PEOPLE; good++)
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
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        if (fleet->ships[i].missiles > 0)
            return false;
    return fleet->stats.weapons.launchers > 0;
}

bool fleet_is_at(const Fleet *fleet, Place place)
{
    bool parked = fleet->activity != ACTIVITY_MOVING && fleet->activity != ACTIVITY_JUMPING;
    return parked && place_equal(fleet->at, place);
}

static bool order_is_well_formed(const Order *order)
{
    for (int good = 0; good < GOOD_COUNT; good++)
        if (order->goods[good] < 0 || order->goods[good] > MOST_AMOUNT)
            return false;
    return order->kind < ORDER_KIND_COUNT && order->place.kind <= PLACE_SPACE &&
           orr_vec3_length(place_in_space(order->place)) <= FURTHEST_AU;
}

static Reason need(bool condition, Reason otherwise)
{
    return condition ? REASON_NONE : otherwise;
}

static Reason check_equipment(const ShipStats *stats, const Order *order)
{
    switch (order->kind) {
    case ORDER_SURVEY:
        if (order->place.kind == PLACE_POINT)
            return need(stats->gravity_survey > 0, REASON_NO_GRAVITY_SENSOR);
        return need(stats->ore_survey > 0 ||
                        (order->place.kind == PLACE_SYSTEM && stats->gravity_survey > 0),
                    REASON_NO_ORE_SENSOR);
    case ORDER_LOAD:
    case ORDER_UNLOAD: return need(stats->hold_t > 0, REASON_NO_HOLD);
    case ORDER_COLONISE: return need(stats->settlers > 0, REASON_NO_COLONY_POD);
    case ORDER_ATTACK: return need(stats->strength > 0, REASON_NO_WEAPONS);
    default: return REASON_NONE;
    }
}

Reason fleet_check_order(const Fleet *fleet, const Order *order)
{
    enum {
        NONE = 1 << PLACE_NONE,
        SYSTEM = 1 << PLACE_SYSTEM,
        BODY = 1 << PLACE_BODY,
        POINT = 1 << PLACE_POINT,
        FLEET = 1 << PLACE_FLEET,
        ANYWHERE = SYSTEM | BODY | POINT | FLEET | 1 << PLACE_SPACE
    };
    static const int places[ORDER_KIND_COUNT] = {
        [ORDER_MOVE] = ANYWHERE,      [ORDER_SURVEY] = SYSTEM | BODY | POINT,
        [ORDER_JUMP] = POINT,         [ORDER_LOAD] = BODY,
        [ORDER_UNLOAD] = BODY,        [ORDER_COLONISE] = BODY,
        [ORDER_REFUEL] = NONE | BODY, [ORDER_REFIT] = NONE | BODY,
        [ORDER_PATROL] = ANYWHERE,    [ORDER_GUARD] = ANYWHERE,
        [ORDER_ATTACK] = FLEET | BODY};
    if (!order_is_well_formed(order))
        return REASON_MALFORMED;
    if (!(places[order->kind] & 1 << order->place.kind))
        return REASON_NO_SUCH_PLACE;
    return check_equipment(&fleet->stats, order);
}

OrrTime fleet_survey_time(const Rules *rules, const Empire *empire, const Fleet *fleet,
                          PlaceKind kind)
{
    const FleetRules *numbers = &rules->campaign.fleets;
    int64_t work = kind == PLACE_POINT ? numbers->point_survey_work : numbers->body_survey_work;
    int64_t per_day = kind == PLACE_POINT ? fleet->stats.gravity_survey : fleet->stats.ore_survey;
    double seconds =
        (double)(work * ORR_DAY) / fmax(1, (double)per_day) / empire_bonus(empire, BONUS_SURVEY);
    return whole_within(ceil(seconds), LONGEST_TASK_S);
}

bool fleet_finds_no_fuel(const Fleet *fleet, int64_t stock_t)
{
    return stock_t == 0 && !fleet->needs_repair && fleet->fuel_kg < fleet->stats.tank_t * 500;
}

Reason fleet_refit_cost(const Rules *rules, const Design *designs, const Fleet *fleet,
                        DesignId design, int64_t shipbuilding, RefitCost *cost)
{
    int64_t work = 0;
    *cost = (RefitCost){0};
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        if (!fleet_refits_ship(designs, &fleet->ships[i], design))
            continue;
        int64_t cost_t[MINERAL_COUNT];
        work +=
            design_refit_cost(rules, &designs[fleet->ships[i].design], &designs[design], cost_t);
        for (int mineral = 0; mineral < MINERAL_COUNT; mineral++)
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

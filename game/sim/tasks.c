#include "game/sim/tasks.h"
#include "game/sim/colonies.h"
#include "game/sim/fleets.h"
#include "game/sim/orders.h"
#include "game/sim/sensors.h"
#include "game/sim/survey.h"

#include <orrery/text.h>

static bool is_solid(const OrrSystem *system, Place place)
{
    Body scratch;
    return place.kind != PLACE_BODY ||
           body_is_solid(atlas_body(bodies_of(system), place.index, &scratch));
}

static Reason refit_cost(FleetRef ref, const Order *order, const Colony *colony, RefitCost *cost)
{
    const Sim *sim = sim_of(ref.system);
    Reason refusal = fleet_refit_cost(sim->rules, sim->designs[colony->owner].items, ref.fleet,
                                      order->design, colony->output.shipbuilding, cost);
    return refusal ? refusal : colony_shortage(ref.system, colony, cost->minerals_t);
}

/* What the order would put aboard: never more than the holds take, nor over half of the people. */
static int64_t goods_to_load(FleetRef ref, const Order *order, const Colony *colony,
                             int64_t goods[GOOD_COUNT])
{
    const Rules *rules = sim_of(ref.system)->rules;
    for (int good = 0; good < GOOD_COUNT; good++)
        goods[good] =
            smaller(order->goods[good], colony->stock[good] / (good == GOOD_PEOPLE ? 2 : 1));
    int64_t room_t = larger(0, ref.fleet->stats.hold_t - fleet_cargo_t(rules, ref.fleet->cargo));
    int64_t wanted_t = fleet_cargo_t(rules, goods), total = 0;
    for (int good = 0; good < GOOD_COUNT; good++) {
        if (wanted_t > room_t)
            goods[good] = (int64_t)((double)goods[good] * (double)room_t / (double)wanted_t);
        total += goods[good];
    }
    return total;
}

static int64_t goods_to_unload(const Fleet *fleet, const Order *order, const Colony *colony,
                               int64_t goods[GOOD_COUNT])
{
    bool everything = true;
    for (int good = 0; good < GOOD_COUNT; good++)
        everything = everything && order->goods[good] == 0;
    int64_t total = 0;
    for (int good = 0; good < GOOD_COUNT; good++) {
        goods[good] =
            everything ? fleet->cargo[good] : smaller(fleet->cargo[good], order->goods[good]);
        if (good == GOOD_PEOPLE)
            goods[good] =
                smaller(goods[good], larger(0, colony->output.room - colony->stock[good]));
        total += goods[good];
    }
    return total;
}

/* Stocks can change while a fleet is on its way, so they count only once it is there. */
static Reason colony_obstacle(FleetRef ref, const Order *order)
{
    const Fleet *fleet = ref.fleet;
    const Colony *colony = find_colony(ref.system, order->place, fleet->owner).colony;
    int64_t goods[GOOD_COUNT];
    RefitCost cost;
    if (!colony)
        return REASON_NO_COLONY;
    if (order->kind == ORDER_REFIT) {
        Reason refusal = refit_cost(ref, order, colony, &cost);
        bool lasting = refusal == REASON_NOTHING_TO_REFIT || refusal == REASON_NO_SHIPYARD;
        return lasting || fleet_is_at(fleet, order->place) ? refusal : REASON_NONE;
    }
    if (!fleet_is_at(fleet, order->place))
        return REASON_NONE;
    if (order->kind == ORDER_REFUEL)
        return fleet_finds_no_fuel(fleet, colony->stock[GOOD_FUEL]) ? REASON_NO_FUEL : REASON_NONE;
    if (colony->blockader != NO_EMPIRE)
        return REASON_BLOCKADED;
    if (order->kind == ORDER_LOAD && goods_to_load(ref, order, colony, goods) == 0)
        return fleet_cargo_t(sim_of(ref.system)->rules, fleet->cargo) >= fleet->stats.hold_t
                   ? REASON_FULL
                   : REASON_NOTHING_TO_LOAD;
    if (order->kind == ORDER_UNLOAD && goods_to_unload(fleet, order, colony, goods) == 0)
        return fleet->cargo[GOOD_PEOPLE] > 0 ? REASON_NO_ROOM : REASON_NOTHING_TO_LOAD;
    return REASON_NONE;
}

static Reason attack_obstacle(FleetRef ref, Place place)
{
    const Contact *contact = sensors_contact(ref.system, ref.fleet->owner, place);
    const Colony *colony =
        find_colony(ref.system, place, NO_EMPIRE).colony; /* in sight of the whole system */
    if (!contact && !colony)
        return REASON_TARGET_LOST;
    EmpireId owner = colony ? colony->owner : contact->owner;
    return at_war(sim_of(ref.system), ref.fleet->owner, owner) ? REASON_NONE : REASON_NOT_AT_WAR;
}

Reason task_obstacle(FleetRef ref, const Order *order)
{
    EmpireId owner = ref.fleet->owner;
    Place place = order->place;
    switch (order->kind) {
    case ORDER_SURVEY:
        if (place.kind == PLACE_SYSTEM)
            return survey_next(ref).kind == PLACE_NONE ? REASON_ALREADY_SURVEYED : REASON_NONE;
        if (!is_solid(ref.system, place))
            return REASON_NOT_SOLID;
        return survey_is_done(ref.system, owner, place) ? REASON_ALREADY_SURVEYED : REASON_NONE;
    case ORDER_JUMP:
        if (!survey_is_done(ref.system, owner, place))
            return REASON_NOT_SURVEYED;
        return layout_of(ref.system)->points[place.index].kind == POINT_JUMP
                   ? REASON_NONE
                   : REASON_NOT_A_JUMP_POINT;
    case ORDER_COLONISE:
        if (!is_solid(ref.system, place))
            return REASON_NOT_SOLID;
        if (find_colony(ref.system, place, NO_EMPIRE).colony)
            return REASON_ALREADY_SETTLED;
        if (!survey_is_done(ref.system, owner, place))
            return REASON_NOT_SURVEYED;
        return ref.fleet->settlers > 0 ? REASON_NONE : REASON_NO_SETTLERS;
    case ORDER_LOAD:
    case ORDER_UNLOAD:
    case ORDER_REFUEL:
    case ORDER_REFIT: return colony_obstacle(ref, order);
    case ORDER_ATTACK: return attack_obstacle(ref, place);
    default: return REASON_NONE;
    }
}

static OrrTime duration_of(FleetRef ref)
{
    const Sim *sim = sim_of(ref.system);
    const Fleet *fleet = ref.fleet;
    const FleetRules *numbers = &sim->rules->campaign.fleets;
    RefitCost cost;
    switch (fleet->orders[0].kind) {
    case ORDER_SURVEY:
        return fleet_survey_time(sim->rules, &sim->empires[fleet->owner], fleet, fleet->at.kind);
    case ORDER_COLONISE: return numbers->landing_s;
    case ORDER_REFUEL: return fleet->needs_repair ? numbers->repair_s : numbers->loading_s;
    case ORDER_REFIT:
        refit_cost(ref, &fleet->orders[0], find_colony(ref.system, fleet->at, fleet->owner).colony,
                   &cost);
        return cost.time;
    default: return numbers->loading_s;
    }
}

void task_begin(FleetRef ref)
{
    Fleet *fleet = ref.fleet;
    fleet->activity = ACTIVITY_WORKING;
    fleet->activity_start = orr_system_date(ref.system);
    fleet->activity_end = fleet->activity_start + duration_of(ref);
    book(ref.system, "base:tasks", ref.entity, fleet->activity_end);
}

static void move_cargo(FleetRef ref, Colony *colony)
{
    Fleet *fleet = ref.fleet;
    int64_t goods[GOOD_COUNT], sign = fleet->orders[0].kind == ORDER_LOAD ? 1 : -1;
    if (sign > 0)
        goods_to_load(ref, &fleet->orders[0], colony, goods);
    else
        goods_to_unload(fleet, &fleet->orders[0], colony, goods);
    for (int good = 0; good < GOOD_COUNT; good++) {
        fleet->cargo[good] += sign * goods[good];
        colony->stock[good] -= sign * goods[good];
    }
}

static void repair(FleetRef ref, Colony *colony)
{
    Fleet *fleet = ref.fleet;
    /* Damage taken during a plain refuelling waits for a proper stay. */
    if (fleet->activity_end - fleet->activity_start >= campaign_of(ref.system)->fleets.repair_s)
        for (uint32_t i = 0; i < fleet->ship_count; i++)
            fleet->ships[i] =
                ship_new(sim_of(ref.system)->designs[fleet->owner].items, fleet->ships[i].design);
    fleet_recount(ref);
    fleet_board_settlers(fleet, colony);
}

static void refit(FleetRef ref, Colony *colony)
{
    Fleet *fleet = ref.fleet;
    const Design *designs = sim_of(ref.system)->designs[fleet->owner].items;
    DesignId design = fleet->orders[0].design;
    RefitCost cost;
    refit_cost(ref, &fleet->orders[0], colony, &cost);
    colony_pay(ref.system, colony, cost.minerals_t, cost.money, 1);
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        if (fleet_refits_ship(designs, &fleet->ships[i], design))
            fleet->ships[i] = ship_new(designs, design);
    fleet_recount(ref);
    fleet_shed(ref, colony);
    fleet_board_settlers(fleet, colony);
    Event event = {.kind = EVENT_REFITTED, .place = fleet->at, .routine = orders_are_routine(ref)};
    orr_text_copy(event.name, sizeof event.name, designs[design].name);
    tell_of_fleet(ref, event);
}

/* The last ship with a pod becomes the outpost, and its settlers the first people. */
static void settle(FleetRef ref)
{
    Fleet *fleet = ref.fleet;
    const ColonyRules *numbers = &campaign_of(ref.system)->colonies;
    uint32_t ship = fleet->ship_count;
    int64_t pods = 0;
    while (pods == 0)
        pods = ship_stats(sim_of(ref.system), fleet->owner, &fleet->ships[--ship]).settlers;
    Colony *colony = colony_found(ref.system, fleet->at.index, fleet->owner, numbers->outpost,
                                  numbers->outpost_count)
                         .colony;
    colony->stock[GOOD_PEOPLE] = smaller(pods, fleet->settlers);
    fleet->settlers -= colony->stock[GOOD_PEOPLE];
    fleet_remove_ship(fleet, ship);
    fleet_recount(ref);
    fleet_shed(ref, colony);
    tell_of_fleet(
        ref,
        (Event){.kind = EVENT_COLONY_FOUNDED, .place = fleet->at, .routine = ref.crew->governed});
}

static void finish_task(OrrSystem *system, OrrEntity entity)
{
    FleetRef ref = fleet_ref(system, entity);
    Fleet *fleet = ref.fleet;
    Order order = fleet->orders[0];
    bool one_of_many = order.place.kind == PLACE_SYSTEM;
    order.place = fleet->at;
    fleet->activity = ACTIVITY_IDLE;

    Reason obstacle =
        fleet_check_order(fleet, &order); /* it may have been shot at since it began */
    if (!obstacle)
        obstacle = task_obstacle(ref, &order);
    Colony *colony = find_colony(system, fleet->at, fleet->owner).colony;
    if (!obstacle) {
        switch (order.kind) {
        case ORDER_SURVEY: survey_finish(ref); break;
        case ORDER_COLONISE: settle(ref); break;
        case ORDER_REFUEL: repair(ref, colony); break;
        case ORDER_REFIT: refit(ref, colony); break;
        default: move_cargo(ref, colony); break;
        }
    }
    if (fleet->ship_count == 0)
        fleet_destroy(ref, REASON_TARGET_LOST);
    else if (one_of_many && survey_next(ref).kind != PLACE_NONE)
        orders_proceed(ref);
    else
        orders_end(ref, one_of_many ? REASON_NONE : obstacle);
}

RULE(tasks, .name = "base:tasks", .kind = ORR_PROCESSOR_INSTANCE, .run = finish_task,
     .group = "base:fleets", AFTER("base:empty-tank"),
     .reads = BIT(EMPIRE) | BIT(DESIGNS) | BIT(CHART),
     .writes = BIT(FLEET) | BIT(COLONY) | BIT(GROUND) | BIT(STAR) | BIT(LEDGER) | BIT(EVENT));

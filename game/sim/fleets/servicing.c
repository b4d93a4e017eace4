/* What a port does for a fleet: fuel, repairs, troops and refits. */
#include "game/rules/situation.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"

EVENT(EVENT_REFITTED, "refitted", TOPIC_FLEETS, .icon = ORR_ICON_SETTINGS,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/refitted", .foretold = FORETOLD_FINISH);

static Colony *port_of(FleetRef ref)
{
    return find_colony(ref.system, ref.fleet->at, ref.fleet->owner).colony;
}

static Reason has_fuel(const Situation *at)
{
    const Fleet *fleet = at->fleet;
    bool is_in_vain = at->is_there && at->colony->stock[GOOD_FUEL] == 0 && !fleet->needs_repair &&
                      fleet->fuel_kg < fleet->stats.tank_t * 500;
    return reason_unless(!is_in_vain, REASON_NO_FUEL);
}

static OrrTime time_in_port(const Situation *at)
{
    const FleetRules *numbers = &at->rules->campaign.fleets;
    return at->fleet->needs_repair ? numbers->repair_s : numbers->loading_s;
}

static void repair(FleetRef ref, const Situation *at)
{
    Fleet *fleet = ref.fleet;
    /* Damage taken during a plain refuelling waits for a proper stay. */
    if (fleet->activity_end - fleet->activity_start >= at->rules->campaign.fleets.repair_s)
        for (uint32_t i = 0; i < fleet->ship_count; i++)
            fleet->ships[i] = ship_renewed(at->designs, &fleet->ships[i], fleet->ships[i].design);
    fleet_recount(ref);
    fleet_board_settlers(fleet, port_of(ref));
    fleet_change_guard(at->rules, fleet, port_of(ref));
}

/* It also repairs and rearms. */
ORDER(ORDER_REFUEL, "refuel", 70, .icon = ICON_FUEL, .sound = "refuel",
      .places = AT(NONE) | AT(BODY), .needs_colony = true, .obstacle = has_fuel,
      .duration = time_in_port, .finish = repair);

/* Fuel and troops that come to a port later reach the fleets that wait there. */
static void serve(OrrSystem *system, OrrEntity entity)
{
    const Fleet *fleet = orr_entity_get(system, entity, HAS_FLEET);
    if (fleet->activity != ACTIVITY_IDLE || fleet->at.kind != PLACE_BODY ||
        (fleet->stats.troops == 0 && fleet->fuel_kg / 1000 + 1 >= fleet->stats.tank_t))
        return;
    FleetRef ref = fleet_ref(system, entity);
    Colony *colony = port_of(ref);
    if (colony) {
        fleet_fill_tanks(ref);
        fleet_change_guard(sim_of(system)->rules, ref.fleet, colony);
    }
}

RULE(ports, .name = "base:ports", .kind = ORR_PROCESSOR_HOTLOOP, .component = HAS_FLEET,
     .period = 10 * ORR_DAY, .run = serve, .group = "base:fleets", AFTER("base:orders"),
     .writes = FLEETS | COLONIES);

static Reason find_cost(const Situation *at, RefitCost *cost)
{
    return fleet_refit_cost(at->rules, at->designs, at->fleet, at->order->design,
                            at->colony->output.shipbuilding, cost);
}

static Reason can_refit(const Situation *at)
{
    RefitCost cost;
    Reason refusal = find_cost(at, &cost);
    if (!refusal)
        refusal =
            colony_check_yard(at->rules, at->empire, at->colony, &at->designs[at->order->design]);
    return refusal || !at->is_there
               ? refusal
               : colony_shortage(at->rules, at->empire, at->colony, cost.minerals_t);
}

static OrrTime refit_time(const Situation *at)
{
    RefitCost cost;
    find_cost(at, &cost);
    return cost.time;
}

static void refit(FleetRef ref, const Situation *at)
{
    Fleet *fleet = ref.fleet;
    Colony *colony = port_of(ref);
    DesignId design = at->order->design;
    RefitCost cost;
    find_cost(at, &cost);
    colony_pay(ref.system, colony, cost.minerals_t, cost.money, 1);
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        if (fleet_refits_ship(at->designs, &fleet->ships[i], design))
            fleet->ships[i] = ship_renewed(at->designs, &fleet->ships[i], design);
    fleet_recount(ref);
    fleet_shed(ref, colony);
    fleet_board_settlers(fleet, colony);
    tell_of_fleet(ref, (Event){.kind = EVENT_REFITTED,
                               .place = fleet->at,
                               .routine = orders_are_routine(ref),
                               .name = at->designs[design].name});
}

/* Every ship with the role of its design, to that design. */
ORDER(ORDER_REFIT, "refit", 80, .icon = ORR_ICON_SETTINGS, .sound = "refit",
      .places = AT(NONE) | AT(BODY), .takes_design = true, .needs_colony = true,
      .needs_shipyard = true, .obstacle = can_refit, .duration = refit_time, .finish = refit);

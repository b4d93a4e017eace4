/* Keeps unarmed ships away from the enemy. Any thread. */
#include "game/ai/areas.h"
#include "game/ai/network.h"

static bool is_a_civilian(const Fleet *fleet)
{
    return fleet->stats.strength == 0 && fleet->stats.role != ROLE_TROOPSHIP &&
           fleet->stats.role != ROLE_WARSHIP;
}

bool shelter_is_wanted(const Snapshot *snapshot, const Fleet *fleet, const Order *order)
{
    return is_a_civilian(fleet) && order->place.kind != PLACE_NONE &&
           snapshot->charts[order->place.system].danger > 0;
}

void shelter_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++) {
        int64_t danger = snapshot->charts[fleet->system].danger;
        const Colony *port = danger > 0 && fleet_is_at(fleet, fleet->at)
                                 ? snapshot_colony(snapshot, fleet->at)
                                 : NULL;
        bool is_at_risk = fleet->order_count > 0 ? shelter_is_wanted(snapshot, fleet, fleet->orders)
                                                 : danger > 0 && is_a_civilian(fleet);
        if (!is_at_risk || (port && port->output.defence > danger) ||
            !planner_may_recall(planner, fleet) ||
            (fleet->order_count == 0 && !planner->sovereign && fleet->stats.role != ROLE_FREIGHTER))
            continue;
        const Colony *haven = network_haven(planner, network_fleet_spot(planner, fleet));
        if (haven)
            command_add_order(
                planner_dispatch(planner, fleet, "advice.withdraw", colony_place(haven)),
                ORDER_MOVE, colony_place(haven));
    }
}

#include "game/sim/fleets/escorts.h"
#include "game/rules/situation.h"
#include "game/sim/fleets/flight.h"
#include "game/sim/fleets/orders.h"

static Reason is_a_friend(const Situation *at)
{
    return reason_unless(at->is_friend, REASON_NO_SUCH_FLEET);
}

static bool is_escorting(const Fleet *fleet, const Fleet *ward)
{
    return fleet->owner == ward->owner && fleet->order_count > 0 &&
           fleet->orders[0].kind == ORDER_ESCORT && fleet->orders[0].place.index == ward->id;
}

/* Two that escort each other would chase each other's destinations for ever, so an escort follows
 * another only while that one is away from it. */
static OrderStep escort(FleetRef ref, Place place)
{
    const Fleet *ward = find_fleet(ref.system, place.index).fleet;
    if (ward->activity == ACTIVITY_MOVING && !is_escorting(ward, ref.fleet) &&
        flight_keep_company(ref, ward))
        return STEP_BUSY;
    if (fleet_is_at(ref.fleet, ward->at) && ward->activity == ACTIVITY_SPOOLING) {
        flight_jump(ref);
        return STEP_BUSY;
    }
    bool waits = fleet_is_at(ref.fleet, ward->at) || is_escorting(ward, ref.fleet);
    return waits ? orders_wait_for(ref, ORDER_WATCH) : orders_fly_to(ref, ward->at);
}

/* It keeps the other's pace, through jumps too, for as long as that one lasts. */
ORDER(ORDER_ESCORT, "escort", 105, .icon = ICON_ESCORT, .sound = "escort", .places = AT(FLEET),
      .keeps_watch = true, .obstacle = is_a_friend, .take_up = escort);

void escorts_note(FleetRef ref)
{
    for (uint32_t i = 0; i < ref.fleet->order_count; i++)
        if (ref.fleet->orders[i].kind == ORDER_ESCORT)
            MARK(ref.system, escorts);
}

/* An escort alerts none of its own, or a ring of them would never settle. */
void escorts_alert(FleetRef ward)
{
    if (!system_set_has(&sim_of(ward.system)->marks->escorts, ward.fleet->system) ||
        (ward.fleet->order_count > 0 && ward.fleet->orders[0].kind == ORDER_ESCORT))
        return;
    FleetRef ref;
    for (uint32_t i = 0; (ref = nth_fleet(ward.system, i)).fleet; i++)
        if (is_escorting(ref.fleet, ward.fleet) && ref.fleet->activity <= ACTIVITY_MOVING)
            orders_rethink(ref);
}

void escorts_follow(FleetRef ward)
{
    const Sim *sim = sim_of(ward.system);
    escorts_note(ward);
    FOR_EACH_SYSTEM_IN(id, &sim->marks->escorts) {
        if (!(sim->marks->holdings.empires[id] & empire_bit(ward.fleet->owner)))
            continue;
        system_set_put(&sim->marks->escorts, id, false);
        FleetRef ref;
        for (uint32_t i = 0; (ref = nth_fleet(orr_pulse_system(sim->pulse, id), i)).fleet; i++) {
            escorts_note(ref);
            for (Order *order = ref.fleet->orders;
                 order && order < ref.fleet->orders + ref.fleet->order_count; order++)
                if (order->kind == ORDER_ESCORT && order->place.index == ward.fleet->id &&
                    ref.fleet->owner == ward.fleet->owner)
                    order->place.system = ward.fleet->system;
        }
    }
}

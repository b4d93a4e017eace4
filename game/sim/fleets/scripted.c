/* The orders that mods declare. The fleet flies there and works, and the script hears of it. */
#include "game/rules/situation.h"
#include "game/sim/fleets/orders.h"

#include <string.h>

EVENT(EVENT_ORDER_CARRIED_OUT, "order_carried_out", TOPIC_FLEETS, .icon = ORR_ICON_CHECK,
      .urgency = URGENCY_STOP, .sound = "alerts/order_carried_out", .declared = "script_orders",
      .foretold = FORETOLD_FINISH);

static Reason can_be_done(const Situation *at)
{
    const ScriptOrderDef *def = order_script(at->rules, at->order);
    if (!def)
        return REASON_NOT_ALLOWED;
    if (at->place.kind != (def->at == ORDER_AT_POINT ? PLACE_POINT : PLACE_BODY))
        return REASON_NO_SUCH_PLACE;
    if (def->needs != NO_RECORD &&
        design_fleet_figure(at->rules, at->designs, at->fleet, def->needs) <= 0)
        return REASON_NOT_EQUIPPED;
    return reason_unless(def->at != ORDER_AT_COLONY || at->colony, REASON_NO_COLONY);
}

static OrrTime time_taken(const Situation *at)
{
    const ScriptOrderDef *def = order_script(at->rules, at->order);
    return def ? def->duration : 0;
}

static void report(FleetRef ref, const Situation *at)
{
    Event event = {
        .kind = EVENT_ORDER_CARRIED_OUT, .place = at->place, .routine = orders_are_routine(ref)};
    memcpy(event.text, order_script(at->rules, at->order)->id, SCRIPT_NAME_SIZE);
    tell_of_fleet(ref, event);
}

ORDER(ORDER_SCRIPTED, "scripted", UINT32_MAX, .icon = ORR_ICON_SETTINGS,
      .places = AT(BODY) | AT(POINT), .has_own_news = true, .sound = "scripted",
      .obstacle = can_be_done, .duration = time_taken, .finish = report);

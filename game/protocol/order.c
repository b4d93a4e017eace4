#include "game/protocol/order.h"
#include "game/content/kinds.h"

#include <string.h>

const ScriptOrderDef *order_script(const Rules *rules, const Order *order)
{
    int32_t index =
        order->script[0] ? rules_find(rules, "script_orders", order->script) : NO_RECORD;
    return index == NO_RECORD ? NULL : &rules->script_orders[index];
}

Order order_choice(const Rules *rules, uint32_t index)
{
    Order order = {.kind = index < ORDER_SCRIPTED ? index : ORDER_SCRIPTED};
    if (index >= ORDER_SCRIPTED)
        memcpy(order.script, rules->script_orders[index - ORDER_SCRIPTED].id, sizeof order.script);
    return order;
}

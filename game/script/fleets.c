/* The members of fleets. Orders are given once the call has returned, by the same rules as a
 * player's. */
#include "game/sim/fleets/fleets.h"
#include "game/content/kinds.h"
#include "game/script/api.h"
#include "game/sim/empires/empires.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/galaxy/links.h"
#include "game/sim/war/sensors.h"

#include <string.h>

enum { KG_PER_T = 1000 };

static const Fleet *fleet(lua_State *lua)
{
    thing_check(lua, 1, OF(FLEET));
    return thing_fleet(lua, 1);
}

static Place parked_at(lua_State *lua)
{
    const Fleet *of = fleet(lua);
    return fleet_is_at(of, of->at) ? of->at : (Place){0};
}

READER(id, give_integer, fleet(lua)->id)
READER(activity, give_text, activity_names[fleet(lua)->activity])
READER(role, give_text, script_rules(lua)->roles[fleet(lua)->stats.role].id)
READER(ship_count, give_integer, fleet(lua)->ship_count)
READER(strength, give_integer, fleet(lua)->stats.strength)
READER(speed, give_number, fleet(lua)->stats.speed_km_s)
READER(tank, give_integer, fleet(lua)->stats.tank_t)
READER(fuel, give_integer, fleet_fuel_kg(fleet(lua), call_date(script_call(lua))) / KG_PER_T)
READER(cargo, give_integer, fleet(lua)->cargo[script_check_record(lua, 2, "good", "goods")])
READER(troops, give_integer, fleet(lua)->troops)
READER(active_sensors, give_boolean, fleet(lua)->active_sensors)
READER(needs_repair, give_boolean, fleet(lua)->needs_repair)
READER(at, thing_push_place, parked_at(lua))

static int colony(lua_State *lua)
{
    Place place = parked_at(lua);
    if (place.kind != PLACE_BODY)
        return give_nil(lua);
    thing_push_subject(lua, (Subject){SUBJECT_COLONY, place}, NO_EMPIRE);
    return thing_check(lua, lua_gettop(lua), OF_ANY).kind == THING_COLONY ? 1 : give_nil(lua);
}

static int figure(lua_State *lua)
{
    const Fleet *of = fleet(lua);
    FigureId which = script_check_record(lua, 2, "figure", "figures");
    orr_script_charge(lua, 20 * (int64_t)of->ship_count);
    return give_integer(lua, design_fleet_figure(script_rules(lua),
                                                 script_designs(lua, of->owner, NULL), of, which));
}

static int ships(lua_State *lua)
{
    Thing ship = self(lua);
    uint32_t count = fleet(lua)->ship_count;
    ship.kind = THING_SHIP;
    lua_createtable(lua, (int)count, 0);
    for (; ship.part < count; ship.part++)
        thing_append(lua, ship);
    return 1;
}

static int orders(lua_State *lua)
{
    const Fleet *of = fleet(lua);
    lua_newtable(lua);
    for (uint32_t i = 0; i < of->order_count; i++) {
        const Order *order = &of->orders[i];
        orr_script_charge(lua, 10);
        lua_newtable(lua);
        script_set_text(lua, "kind",
                        order->script[0] ? script_own_id(lua, order->script)
                                         : order_kinds.names[order->kind]);
        thing_push_place(lua, order->place);
        lua_setfield(lua, -2, "place");
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

/* A leg is planned from the fuel at its start, so only a fleet at rest can take or lose any. */
static int add_fuel(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    const Fleet *of = fleet(lua);
    FleetRef ref = thing_fleet_ref(lua, 1);
    int64_t change_t = amount_within(script_check_amount(lua, 2) * KG_PER_T, of->fuel_kg, 0,
                                     of->stats.tank_t * KG_PER_T) /
                       KG_PER_T;
    if (of->activity != ACTIVITY_IDLE && of->activity != ACTIVITY_WORKING)
        change_t = 0;
    transaction_remember(transaction, (Holder){ref.system, ref.entity}, HAS_FLEET, NULL,
                         &of->fuel_kg, sizeof of->fuel_kg);
    ref.fleet->fuel_kg += change_t * KG_PER_T;
    script_count_flow(transaction, ref.system, GOOD_FUEL, change_t);
    return give_integer(lua, change_t);
}

Order script_check_order(lua_State *lua, int argument, bool is_bare)
{
    const Rules *rules = script_rules(lua);
    const char *name = luaL_checkstring(lua, argument);
    Hinter hinter = {.suggestion.typed = name};
    Order order = {.kind = ORDER_SCRIPTED};
    memcpy(order.script, script_name(script_mod(lua), name).text, sizeof order.script);
    if (records_find(rules_records(rules, "script_orders"), order.script) != NO_RECORD)
        return order;
    for (OrderKind kind = 0; kind < order_kinds.count; kind++) {
        const OrderDef *def = order_def(kind);
        if ((is_bare && (def->takes_goods || def->takes_design)) || kind == ORDER_SCRIPTED)
            continue;
        if (strcmp(def->id.name, name) == 0)
            return (Order){.kind = kind};
        hint_offer(&hinter, def->id.name);
    }
    for (uint32_t i = 0; i < rules->script_order_count; i++)
        hint_offer(&hinter, script_own_id(lua, rules->script_orders[i].id));
    luaL_error(lua, "no order \"%s\"%s", name, hint_of(&hinter).text);
    return order;
}

static void give_order(const Effect *effect)
{
    FleetRef ref = fleet_ref(effect->holder.system, effect->holder.entity);
    const Order *order = effect->data;
    GiveOrders give = {.order_count = order != NULL, .queued = order != NULL};
    if (order)
        give.orders[0] = *order;
    Reason refusal = orders_check(ref, &give);
    if (!refusal)
        orders_give(ref, &give);
    else
        tell_of_fleet(ref, orders_failure(&give.orders[0], refusal, false));
}

/* A mind's fleet is in its snapshot. */
static Holder holder_to_order(lua_State *lua)
{
    const Fleet *of = fleet(lua);
    OrrSystem *system = script_call(lua)->snapshot
                            ? orr_pulse_system(sim_of(script_call(lua)->host)->pulse, of->system)
                            : script_system(lua, of->system);
    return (Holder){system, find_fleet(system, of->id).entity};
}

static int add_order(lua_State *lua)
{
    Transaction *transaction = script_begin_own_change(lua, EVENT_INSTRUCTIONS);
    Effect effect = {give_order, .holder = holder_to_order(lua)};
    Order order = script_check_order(lua, 2, true);
    if (!lua_isnoneornil(lua, 3) || !(order_def(order.kind)->places & AT(NONE)))
        order.place = script_check_target(lua, 3, self(lua).system);
    transaction_defer(transaction, effect, &order, sizeof order);
    return 0;
}

static int stop(lua_State *lua)
{
    Transaction *transaction = script_begin_own_change(lua, EVENT_INSTRUCTIONS);
    transaction_defer(transaction, (Effect){give_order, .holder = holder_to_order(lua)}, NULL, 0);
    return 0;
}

static void mark_for(const Effect *effect)
{
    FleetRef ref = fleet_ref(effect->holder.system, effect->holder.entity);
    const Sim *sim = sim_of(ref.system);
    SystemId home = empire_of(sim, effect->empire)->capital.system, there = ref.fleet->system;
    if (home != there &&
        route_way_out(charts_router(sim, effect->empire, false), home, there).kind == PLACE_NONE)
        links_chart_way(sim, effect->empire, home, there);
    sensors_hear_of(ref, effect->empire);
}

static int reveal(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS / 10);
    script_need_galaxy(lua, "reveal a fleet");
    const Fleet *of = fleet(lua);
    const Empire *empire = thing_empire(lua, 2);
    FleetRef ref = thing_fleet_ref(lua, 1);
    if (empire->stands[of->owner].relation != RELATION_UNMET && of->activity != ACTIVITY_JUMPING)
        transaction_defer(transaction,
                          (Effect){mark_for, {ref.system, ref.entity}, .empire = empire->id}, NULL,
                          0);
    return 0;
}

/* clang-format off */
const Member fleet_members[] = {
    {OF(FLEET), "id", NULL, "integer", id, "It keeps this for life."},
    {OF(FLEET), "activity", NULL, "'idle'|'moving'|'working'|'spooling'|'jumping'|'fighting'", activity, "What it is doing."},
    {OF(FLEET), "role", NULL, "string", role, "The highest among its ships', such as `\"warship\"`."},
    {OF(FLEET), "at", NULL, "Thing?", at, "The body or the point where it is parked."},
    {OF(FLEET), "colony", NULL, "Colony?", colony, "The colony where it is parked."},
    {OF(FLEET), "ships", NULL, "Ship[]", ships, "In their order."},
    {OF(FLEET), "ship_count", NULL, "integer", ship_count, "How many."},
    {OF(FLEET), "strength", NULL, "integer", strength, "0 if it is unarmed."},
    {OF(FLEET), "speed_km_s", NULL, "number", speed, "That of its slowest ship."},
    {OF(FLEET), "fuel_t", NULL, "integer", fuel, "What it has."},
    {OF(FLEET), "tank_t", NULL, "integer", tank, "What it can hold."},
    {OF(FLEET), "troops", NULL, "integer", troops, "Those aboard."},
    {OF(FLEET), "needs_repair", NULL, "boolean", needs_repair, "Whether it is damaged, or short of missiles."},
    {OF(FLEET), "active_sensors", NULL, "boolean", active_sensors, "Whether they are on."},
    {OF(FLEET), "orders", NULL, "{ kind: string, place: Thing? }[]", orders, "The first is being carried out."},
    {OF(FLEET), "cargo", "good: string", "integer", cargo, "Tonnes, or people."},
    {OF(FLEET), "figure", "id: string", "integer", figure, "What its working components give."},
    {OF(FLEET), "add_fuel", "amount: number", "integer", add_fuel, "Within its tanks, and only if it is idle or working. Gives the change."},
    {OF(FLEET), "order", "kind: string, target: string|Thing?", NULL, add_order,
     "Adds an order of the game's or a mod's to its queue. One that takes goods or a design needs the command `orders`. "
     "The target is a thing, or the id of a body in its system. A refusal raises `order_failed`."},
    {OF(FLEET), "stop", "", NULL, stop, "Drops its orders."},
    {OF(FLEET), "reveal", "empire: Empire", NULL, reveal,
     "Marks it for an empire that has met its owner, when the call returns, with a way there if it knows none. Not from within one system."},
    {0},
};
/* clang-format on */

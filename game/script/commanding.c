/* What scripts can ask of fleets and shipyards. Orders are given once the call has returned, by the
 * same rules as a player's. */
#include "game/script/things.h"

#include <orrery/text.h>

#include <string.h>

enum { ORDER_INSTRUCTIONS = 10000 };

/* Not those that need goods, a design or a point. */
static OrderKind check_order_kind(lua_State *lua, int argument)
{
    const char *names[KIND_LIMIT + 1] = {0};
    OrderKind kinds[KIND_LIMIT] = {0};
    for (OrderKind kind = 0, count = 0; kind < order_kinds.count; kind++) {
        const OrderDef *def = order_def(kind);
        if (!def->takes_goods && !def->takes_design && def->places != AT(POINT)) {
            kinds[count] = kind;
            names[count++] = def->id.name;
        }
    }
    return kinds[script_check_name(lua, argument, "order", names)];
}

static Place check_body(lua_State *lua, int argument, SystemId id)
{
    const StarSystem *system = &script_sim(lua)->atlas->systems[id];
    const char *name = lua_tostring(lua, argument);
    OrrSuggestion suggestion = {.typed = name};
    orr_script_charge(lua, system->body_count);
    for (BodyId body = 0; body < system->body_count; body++)
        if (strcmp(system->bodies[body].id, name) == 0)
            return place_at(PLACE_BODY, id, body);
    for (BodyId body = 0; body < system->body_count && strlen(name) < ID_SIZE; body++)
        orr_suggestion_offer(&suggestion, system->bodies[body].id);
    luaL_error(lua, "no body \"%s\" in %s%s", name, system->name,
               script_hint(suggestion.best).text);
    return (Place){0};
}

static Place check_target(lua_State *lua, int argument, const Fleet *fleet, OrderKind kind)
{
    if (lua_isnoneornil(lua, argument) && (order_def(kind)->places & AT(NONE)))
        return (Place){0};
    if (lua_type(lua, argument) == LUA_TSTRING)
        return check_body(lua, argument, fleet->system);
    return thing_check_place(lua, argument);
}

static Action begin_order(lua_State *lua, ActionKind kind)
{
    FleetRef ref = thing_check_fleet(lua, 1);
    orr_script_charge(lua, ORDER_INSTRUCTIONS);
    return (Action){kind, .holder = {ref.system, ref.entity}};
}

static int order(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    Action action = begin_order(lua, ACTION_ORDER);
    action.order = check_order_kind(lua, 2);
    action.place = check_target(lua, 3, thing_check_fleet(lua, 1).fleet, action.order);
    transaction_defer(transaction, &action);
    return 0;
}

static int stop(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    Action action = begin_order(lua, ACTION_STOP);
    transaction_defer(transaction, &action);
    return 0;
}

/* A save that is older than the preset has other designs in its place. One of 0.1.0 has only words.
 */
static DesignId check_preset(lua_State *lua, int argument, EmpireId owner)
{
    const Sim *sim = script_sim(lua);
    const Rules *rules = sim->rules;
    const PresetDef *preset =
        &rules->presets[script_check_record(lua, argument, "design", "designs")];
    Name name = name_after("designs", preset->id), words = name_typed(preset->name);
    const Designs *designs = designs_of(sim, owner);
    for (DesignId id = 0; id < designs->count && id < rules->preset_count; id++)
        if (name_equal(&designs->items[id].name, &name) ||
            name_equal(&designs->items[id].name, &words))
            return id;
    return (DesignId)luaL_error(lua, "the design \"%s\" is newer than this campaign", preset->id);
}

/* They wait with the shipyards' own for their names. A place is left for the yards. */
static int add_ships(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    ColonyRef ref = thing_check_colony(lua, 1);
    DesignId design = check_preset(lua, 2, ref.colony->owner);
    lua_Integer wanted = luaL_optinteger(lua, 3, 1), added = 0;
    luaL_argcheck(lua, wanted >= 0, 3, "ships cannot be taken away");
    Holder holder = {ref.system, ref.entity};
    for (; added < wanted && ref.production->launch_count + 1 < LAUNCH_LIMIT; added++) {
        DesignId *slot = &ref.production->launches[ref.production->launch_count];
        transaction_remember(transaction, holder, HAS_PRODUCTION, NULL, slot, sizeof *slot);
        transaction_remember(transaction, holder, HAS_PRODUCTION, NULL,
                             &ref.production->launch_count, sizeof ref.production->launch_count);
        *slot = design;
        ref.production->launch_count++;
    }
    marks_of(ref.system)->launches = true;
    lua_pushinteger(lua, added);
    return 1;
}

const Member commanding_members[] = {
    {THING_FLEET, "order", MEMBER_METHOD, order},
    {THING_FLEET, "stop", MEMBER_METHOD, stop},
    {THING_COLONY, "add_ships", MEMBER_METHOD, add_ships},
    {THING_EMPIRE, "command", MEMBER_METHOD, script_command},
    {0},
};

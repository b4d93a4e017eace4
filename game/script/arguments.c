/* Checking what scripts pass, and the steps that several of their changes share. */
#include "game/content/kinds.h"
#include "game/script/api.h"
#include "game/sim/empires/empires.h"
#include "game/sim/galaxy/ground.h"

#include <string.h>

int script_check_name(lua_State *lua, int argument, const char *what, const char *const *names)
{
    Hint hint;
    const char *name = luaL_checkstring(lua, argument);
    int place = hint_choose(names, name, &hint);
    return place >= 0 ? place : luaL_error(lua, "no %s \"%s\"%s", what, name, hint.text);
}

const char *script_own_id(lua_State *lua, const char *id)
{
    const char *mod = script_mod(lua);
    size_t length = strlen(mod);
    return strncmp(id, mod, length) == 0 && id[length] == ':' ? id + length + 1 : id;
}

int32_t script_check_record(lua_State *lua, int argument, const char *what, const char *kind)
{
    Records records = rules_records(script_rules(lua), kind);
    if (!lua_isstring(lua, argument))
        luaL_error(lua, "the id of a %s expected, got %s", what, luaL_typename(lua, argument));
    const char *id = lua_tostring(lua, argument);
    orr_script_charge(lua, records.count / 8);
    int32_t index = records_find(records, id);
    if (index == NO_RECORD)
        index = records_find(records, script_name(script_mod(lua), id).text);
    if (index != NO_RECORD)
        return index;
    Hinter hinter = {.suggestion.typed = id};
    orr_script_charge(lua, 20 * (int64_t)records.count);
    for (int32_t i = 0; i < (int32_t)records.count; i++)
        hint_offer(&hinter, script_own_id(lua, records_id(records, i)));
    return luaL_error(lua, "no %s \"%s\"%s", what, id, hint_of(&hinter).text);
}

Good script_check_mineral(lua_State *lua, int argument)
{
    return FIRST_MINERAL + script_check_record(lua, argument, "mineral", "minerals");
}

int64_t script_check_amount(lua_State *lua, int argument)
{
    double amount = luaL_checknumber(lua, argument);
    luaL_argcheck(lua, fabs(amount) <= 1e12, argument, "an amount must be between -1e12 and 1e12");
    return (int64_t)amount;
}

int script_unpack(lua_State *lua, int argument, const char *const *keys)
{
    luaL_checktype(lua, argument, LUA_TTABLE);
    luaL_checkstack(lua, 2 * LUA_MINSTACK, NULL);
    int first = lua_gettop(lua) + 1;
    orr_script_push_keys(lua, argument);
    for (int i = 1; lua_rawgeti(lua, first, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        if (lua_type(lua, -1) != LUA_TSTRING)
            luaL_error(lua, "every value needs a key, as in %s = ...", keys[0]);
        script_check_name(lua, first + 1, "key", keys);
    }
    lua_settop(lua, first - 1);
    for (; *keys; keys++)
        lua_getfield(lua, argument, *keys);
    return first;
}

void script_check_text(lua_State *lua, int argument, const char *what, char *text, size_t size)
{
    if (lua_type(lua, argument) != LUA_TSTRING)
        luaL_error(lua, "%s must be a string, not a %s", what, luaL_typename(lua, argument));
    if (strchr(lua_tostring(lua, argument), PHRASE_OPEN[0]))
        luaL_error(lua, "%s must be plain text, which orrery.text does not give", what);
    if (lua_rawlen(lua, argument) >= size)
        luaL_error(lua, "%s is too long: at most %d bytes fit", what, (int)size - 1);
    script_copy_text(text, size, lua_tostring(lua, argument));
}

BodyId script_check_body(lua_State *lua, int argument, SystemId system)
{
    const StarSystem *star = &script_atlas(lua)->systems[system];
    const char *id = luaL_checkstring(lua, argument);
    orr_script_charge(lua, star->body_count);
    for (BodyId body = 0; body < star->body_count; body++)
        if (strcmp(star->bodies[body].id, id) == 0)
            return body;
    Hinter hinter = {.suggestion.typed = id};
    orr_script_charge(lua, 20 * (int64_t)star->body_count);
    for (BodyId body = 0; body < star->body_count; body++)
        hint_offer(&hinter, star->bodies[body].id);
    thing_push_name(lua, system_thing(system));
    return (BodyId)luaL_error(lua, "no body \"%s\" in %s%s", id, lua_tostring(lua, -1),
                              hint_of(&hinter).text);
}

Place script_check_target(lua_State *lua, int argument, SystemId system)
{
    return lua_type(lua, argument) == LUA_TSTRING
               ? place_at(PLACE_BODY, system, script_check_body(lua, argument, system))
               : thing_place(lua, argument);
}

/* Designs are shared, so only a call that has the galaxy can give an empire one that it lacks. */
DesignId script_check_design(lua_State *lua, int argument, EmpireId owner, bool may_add)
{
    if (lua_islightuserdata(lua, argument)) {
        Thing design = thing_check(lua, argument, OF(DESIGN));
        if (design.system != owner)
            luaL_error(lua, "the design is another empire's");
        return design.index;
    }
    const Call *call = script_call(lua);
    const Sim *sim = sim_of(call->host);
    const PresetDef *preset =
        &sim->rules->presets[script_check_record(lua, argument, "design", "designs")];
    DesignId design = designs_find_preset(sim, owner, preset);
    if (design == NO_DESIGN && may_add && call_has_galaxy(call)) {
        Designs *designs = designs_of(sim, owner);
        transaction_remember(&runner_of(lua)->transaction, thing_holder(lua, empire_thing(owner)),
                             HAS_DESIGNS, NULL, &designs->count, sizeof designs->count);
        design = designs_take_preset(sim, owner, preset);
    }
    if (design == NO_DESIGN)
        luaL_error(lua,
                   "the empire lacks the design \"%s\", which is hidden or newer than this "
                   "campaign. A processor that reaches everything can give it ships of it",
                   preset->id);
    return design;
}

int script_refuse(lua_State *lua, Reason reason)
{
    lua_pushnil(lua);
    return 1 + give_text(lua, reason_name(script_rules(lua), reason).text);
}

int script_push_value(lua_State *lua, const SavedValue *value)
{
    switch (value->type) {
    case SAVED_INTEGER: return give_integer(lua, value->integer);
    case SAVED_NUMBER: return give_number(lua, value->number);
    case SAVED_BOOLEAN: return give_boolean(lua, value->integer != 0);
    default: return give_text(lua, value->text);
    }
}

void script_set_text(lua_State *lua, const char *key, const char *text)
{
    if (!text || !text[0])
        return;
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

void script_set_integer(lua_State *lua, const char *key, int64_t integer)
{
    lua_pushinteger(lua, integer);
    lua_setfield(lua, -2, key);
}

Transaction *script_begin_own_change(lua_State *lua, int64_t instructions)
{
    const Call *call = script_call(lua);
    if (!call->host)
        luaL_error(lua, "what runs for the screen may only read the game. An action can change it");
    if (call->rule->kind == SCRIPT_CELLS)
        luaL_error(lua, "a cell function may only read the game, and return its cell's value");
    if (call->is_pure)
        luaL_error(lua, "this function may only read the game, and return its answer");
    orr_script_charge(lua, instructions);
    return &runner_of(lua)->transaction;
}

Transaction *script_begin_change(lua_State *lua, int64_t instructions)
{
    Transaction *transaction = script_begin_own_change(lua, instructions);
    if (runner_of(lua)->call->snapshot)
        luaL_error(lua, "a mind changes the game only as a player does, with commands");
    return transaction;
}

static Holder star_holder(OrrSystem *system)
{
    return (Holder){system, orr_system_components(system, HAS_STAR).entities[0]};
}

/* What scripts take away is counted as a negative gain, so that giving and taking back, however
 * often, cannot overflow the tally. */
void script_count_flow(Transaction *transaction, OrrSystem *system, Good good, int64_t amount)
{
    Flows *flows = &star_of(system)->flows;
    transaction_remember(transaction, star_holder(system), HAS_STAR, &flows->gained,
                         &flows->gained[good], sizeof *flows->gained);
    flows->gained[good] += good == GOOD_FUEL ? amount * 1000 : amount;
}

void script_remember_star(Transaction *transaction, OrrSystem *system)
{
    transaction_remember_all(transaction, star_holder(system), HAS_STAR);
}

Holder script_ground(lua_State *lua, SystemId system, BodyId body)
{
    Transaction *transaction = &runner_of(lua)->transaction;
    Holder holder = thing_holder(lua, body_thing(system, body));
    if (!holder.entity.index) {
        orr_script_charge(lua, EVENT_INSTRUCTIONS / 10);
        script_remember_star(transaction, holder.system);
        holder.entity = ground_entity(holder.system, body);
        transaction_note_entity(transaction, holder);
    }
    return holder;
}

void script_admit(lua_State *lua, EmpireId owner, SystemId system)
{
    const Sim *sim = script_sim(lua);
    Chart *chart = &charts_of(sim, owner)[system];
    if (chart->visited)
        return;
    script_need_galaxy(lua, "give an empire something in a system that it has not visited");
    OrrSystem *shared = script_call(lua)->host;
    Holder holder = {shared,
                     orr_system_components(shared, HAS_CHART).entities[chart - charts_of(sim, 0)]};
    transaction_remember_all(&runner_of(lua)->transaction, holder, HAS_CHART);
    chart->visited = true;
}

void script_note_change(const Effect *effect)
{
    orr_entity_changed(effect->holder.system, effect->holder.entity, (Component)effect->item);
}

OrrTime script_check_delay(lua_State *lua, int argument)
{
    OrrError error;
    OrrTime delay = 0;
    if (lua_type(lua, argument) != LUA_TSTRING)
        delay = script_check_amount(lua, argument);
    else if (!orr_date_parse_duration(lua_tostring(lua, argument), &delay, &error))
        luaL_argerror(lua, argument, error.message);
    luaL_argcheck(lua, delay >= 1 && delay <= 1000 * ORR_YEAR, argument,
                  "a delay is from 1 second to 1000 years");
    return delay;
}

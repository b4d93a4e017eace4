/* orrery.hook: scripts that adjust a figure in the middle of a rule. */
#include "game/script/reader.h"
#include "game/script/running.h"

enum { MOST_RANGE_FACTOR = 1000 };

/* clang-format off */
const Shape hit_shape = {"Hit", "What a hook is given.",
    (const Key[]){
        {"value", "number", "So far: the factor on the range at which the target is seen, or the damage.", NULL},
        {"empire", "Empire", "Who looks, or shoots.", NULL},
        {"target", "Fleet|Colony", "The fleet that is looked for; or the fleet or the colony that is hit.", NULL},
        {"attacker", "Fleet|Colony?", "The fleet or the colony that fires a beam.", NULL},
        {"weapon", "'beam'|'gun'|'missile'?", "Of damage.", NULL},
        {0}}};
/* clang-format on */

static void read_hook(Reader *in)
{
    static const char *const kinds[] = {"detection", "damage", NULL};
    ScriptRule rule;
    reader_begin_rule(in, &rule, SCRIPT_HOOK, NULL);
    rule.hook = (HookKind)read_choice(in, "on", kinds, -1);
    reader_add_rule(in, &rule);
}

/* clang-format off */
const Declaration hook_declaration = {"hook",
    "Changes how far off a fleet is seen, or the damage of a volley. Hooks run in the order of declaring.",
    (const Key[]){
        ID_KEY,
        {"on", "'detection'|'damage'", "Detection is asked again when a fleet there changes its course, ships or saved fields.", NULL},
        {"run", "(fun(hit: Hit, date: integer): number?)",
         "Gives the new value, or nothing to leave it. It can read that system, and change nothing.", NULL},
        {0}},
    read_hook};
/* clang-format on */

static void set_entity(lua_State *lua, const char *key, OrrSystem *system, OrrEntity entity)
{
    Thing thing;
    if (thing_of(system, entity, THING_FLEET, &thing) ||
        thing_of(system, entity, THING_COLONY, &thing)) {
        thing_push(lua, thing);
        lua_setfield(lua, -2, key);
    }
}

static void call_hook(lua_State *lua, Call *call)
{
    const Hook *hook = call->context;
    lua_createtable(lua, 0, 5);
    lua_pushnumber(lua, hook->value);
    lua_setfield(lua, -2, "value");
    thing_push(lua, empire_thing(hook->empire));
    lua_setfield(lua, -2, "empire");
    set_entity(lua, "target", call->host, hook->target);
    set_entity(lua, "attacker", call->host, hook->attacker);
    script_set_text(lua, "weapon", hook->weapon);
    call_with_date(lua, call, 1, 1);
    call->result = lua_isnil(lua, -1)                 ? hook->value
                   : lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1)
                                                      : NAN;
    if (isnan(call->result))
        luaL_error(lua, "a hook must return a number, or nothing");
}

double hooks_adjust(OrrSystem *system, const Hook *hook)
{
    const Program *program = scripts_program(sim_of(system));
    double most = hook->kind == HOOK_DETECTION ? MOST_RANGE_FACTOR : (double)MOST_AMOUNT;
    Hook adjusted = *hook;
    for (const ScriptRule *rule = program->rules; rule < program->rules + program->rule_count;
         rule++) {
        if (rule->kind != SCRIPT_HOOK || rule->hook != hook->kind)
            continue;
        Call call = {rule, .host = system, .is_pure = true, .run = call_hook, .context = &adjusted};
        if (scripts_call(&call))
            adjusted.value = fmax(0, fmin(call.result, most));
    }
    return adjusted.value;
}

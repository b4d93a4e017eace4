/* Loading the scripts into a sandbox, and calling them there. */
#include "game/content/kinds.h"
#include "game/script/things.h"

#include <orrery/text.h>

/* In Lua's registry: each mod's globals by its id, and each rule's function by its number. */
#define ROOTS_KEY "orrery.roots"

enum { MILLION = 1000000, MEGABYTE = 1 << 20, STREAM_SCRIPTS = ORR_RANDOM_STREAMS - 1 };

static const OrrScriptLimits local_limits = {2 * MILLION, (size_t)16 * MEGABYTE};
static const OrrScriptLimits galaxy_limits = {20 * MILLION, (size_t)128 * MEGABYTE};

/* Every star system may come to hold a copy of what loading makes. A later loading has more room
 * than the first, so that one which passed then cannot fail in the middle of a game. */
static OrrScriptLimits loading_limits(const Runner *runner)
{
    return (OrrScriptLimits){local_limits.instructions * (runner->draft ? 1 : 2),
                             (size_t)(runner->draft ? 8 : 16) * MEGABYTE};
}

static OrrRandom *random_stream(void *context)
{
    Runner *runner = context;
    return runner->host && !runner->loading ? &runner->random : NULL;
}

static void print_line(void *context, const char *file, uint32_t line, const char *text)
{
    const Runner *runner = context;
    char clean[sizeof(OrrError)];
    orr_text_copy(clean, sizeof clean, text);
    for (char *at = clean; *at; at++)
        if (*at == '\t')
            *at = ' ';
    char shown[sizeof clean];
    script_copy_text(shown, sizeof shown, clean);
    if (runner->draft || !runner->loading)
        orr_log("%s:%u: %s", file, line, shown);
}

static int split_date(lua_State *lua)
{
    lua_Integer time = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, time > -1999 * ORR_YEAR && time < 7999 * ORR_YEAR, 1, "not a date");
    OrrDate date = orr_date_from_time(time);
    lua_pushinteger(lua, date.year);
    lua_pushinteger(lua, date.month);
    lua_pushinteger(lua, date.day);
    return 3;
}

/* The ids of one kind of record, and then those of another unless it is NULL. */
static void set_ids(lua_State *lua, const char *key, const char *kind, const char *next_kind)
{
    const char *const kinds[] = {kind, next_kind, NULL};
    lua_newtable(lua);
    for (const char *const *each = kinds; *each; each++) {
        const char *id;
        for (uint32_t i = 0; (id = kinds_id(runner_of(lua)->program->mods, *each, i)); i++) {
            lua_pushstring(lua, id);
            lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
        }
    }
    lua_setfield(lua, -2, key);
}

static void push_orrery(lua_State *lua)
{
    lua_newtable(lua);
    luaL_setfuncs(lua, script_declarations, 0);
    lua_pushcfunction(lua, split_date);
    lua_setfield(lua, -2, "calendar");
    thing_push(lua, (Thing){.kind = THING_GALAXY});
    lua_setfield(lua, -2, "galaxy");
    set_ids(lua, "goods", "minerals", "goods");
    set_ids(lua, "minerals", "minerals", NULL);
    set_ids(lua, "bonuses", "modifiers", NULL);
    lua_pushinteger(lua, ORR_DAY);
    lua_setfield(lua, -2, "DAY");
    lua_pushinteger(lua, ORR_YEAR);
    lua_setfield(lua, -2, "YEAR");
}

static int load_file(lua_State *lua)
{
    enum { ROOTS = 1, GLOBALS };
    const ScriptFile *file = runner_of(lua)->loading;
    if (!luaL_getsubtable(lua, LUA_REGISTRYINDEX, ROOTS_KEY))
        things_open(lua);
    if (lua_getfield(lua, ROOTS, file->mod) == LUA_TNIL) {
        lua_pop(lua, 1);
        orr_script_push_globals(lua);
        push_orrery(lua);
        lua_setfield(lua, GLOBALS, "orrery");
        lua_pushvalue(lua, GLOBALS);
        lua_setfield(lua, ROOTS, file->mod);
    }
    orr_script_load(lua, file->name, file->text, file->size, GLOBALS);
    lua_call(lua, 0, 0);
    return 0;
}

uint32_t runner_keep_function(lua_State *lua)
{
    uint32_t number = ++runner_of(lua)->function_count;
    lua_getfield(lua, LUA_REGISTRYINDEX, ROOTS_KEY);
    lua_insert(lua, -2);
    lua_rawseti(lua, -2, number);
    lua_pop(lua, 1);
    return number;
}

static bool blame_file(const ScriptFile *file, OrrScriptFault *fault)
{
    if (!fault->file[0])
        orr_text_copy(fault->file, sizeof fault->file, file->name);
    return false;
}

bool runner_load_file(Runner *runner, const ScriptFile *file, OrrScriptFault *fault)
{
    if (!runner->sandbox)
        runner->sandbox = orr_script_create(&(OrrScriptDef){random_stream, print_line, runner});
    runner->loading = file;
    return orr_script_call(runner->sandbox, load_file, loading_limits(runner), fault) ||
           blame_file(file, fault);
}

static int seal(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, ROOTS_KEY);
    orr_script_seal(lua, 1);
    return 0;
}

bool runner_seal(Runner *runner, OrrScriptFault *fault)
{
    const ScriptFile *last = runner->loading;
    OrrScriptLimits limits = loading_limits(runner);
    limits.memory_bytes *= 8;
    runner->loading = NULL;
    return orr_script_call(runner->sandbox, seal, limits, fault) || blame_file(last, fault);
}

void runner_release(Runner *runner)
{
    orr_script_destroy(runner->sandbox);
    transaction_release(&runner->transaction);
    runner->sandbox = NULL;
    runner->loading = NULL;
    runner->function_count = 0;
}

static bool load_all(Runner *runner, OrrScriptFault *fault)
{
    bool loaded = true;
    for (uint32_t i = 0; loaded && i < runner->program->file_count; i++)
        loaded = runner_load_file(runner, &runner->program->files[i], fault);
    if (loaded && runner_seal(runner, fault))
        return true;
    runner_release(runner);
    return false;
}

static int call_rule(lua_State *lua)
{
    Runner *runner = runner_of(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, ROOTS_KEY);
    lua_geti(lua, 1, runner->rule->function);
    int count = runner->push_arguments(lua, runner);
    lua_pushinteger(lua, orr_system_date(runner->host));
    lua_call(lua, count + 1, 1);
    runner->result = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    if (runner->rule->kind == SCRIPT_CELLS && !isfinite(runner->result))
        return luaL_error(lua, "a cell function must return a finite number");
    return 0;
}

bool runner_call(Runner *runner, OrrScriptFault *fault)
{
    if (!runner->sandbox && !load_all(runner, fault))
        return false;
    bool is_large = runner_has_galaxy(runner) && runner->rule->kind != SCRIPT_CELLS;
    OrrRandom *stream = orr_system_random(runner->host, STREAM_SCRIPTS);
    runner->random = *stream;
    if (!orr_script_call(runner->sandbox, call_rule, is_large ? galaxy_limits : local_limits,
                         fault)) {
        transaction_undo(&runner->transaction);
        return false;
    }
    *stream = runner->random;
    transaction_commit(&runner->transaction);
    return true;
}

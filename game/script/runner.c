/* Loading the scripts into a sandbox, and calling them there. */
#include "game/script/api.h"

#include <orrery/text.h>

#include <string.h>

/* Its address is a key in Lua's registry: of a table with each mod's globals by its id, and each
 * declared function by its number. */
static const char roots_key;

enum { MILLION = 1000000, MEGABYTE = 1 << 20, STREAM_SCRIPTS = ORR_RANDOM_STREAMS - 1 };

static const OrrScriptLimits local_limits = {2 * MILLION, (size_t)16 * MEGABYTE};
static const OrrScriptLimits galaxy_limits = {20 * MILLION, (size_t)128 * MEGABYTE};

/* A later loading has more room than the first, so that one which passed then cannot fail in the
 * middle of a game. */
static OrrScriptLimits loading_limits(const Runner *runner)
{
    return (OrrScriptLimits){local_limits.instructions * (runner->draft ? 1 : 2),
                             (size_t)(runner->draft ? 8 : 16) * MEGABYTE};
}

/* A refused command must change nothing, so an action's `allowed` has none. Nor has a forecast,
 * where a rule that asks for them is stopped. */
static bool has_dice(const Call *call)
{
    return call && call->host && !sim_of(call->host)->is_forecast &&
           !(call->is_pure && call->rule->kind == SCRIPT_ACTION);
}

static OrrRandom *random_stream(void *context)
{
    Runner *runner = context;
    return has_dice(runner->call) ? &runner->random : NULL;
}

static void print_line(void *context, const char *file, uint32_t line, const char *text)
{
    Runner *runner = context;
    if (runner->call ? runner->call->host && sim_of(runner->call->host)->is_forecast
                     : !runner->draft)
        return;
    OrrArena arena = {0};
    char *shown = orr_arena_text(&arena, text);
    for (char *at = shown; (at = strchr(at, '\t'));)
        *at = ' ';
    if (runner->call && runner->call->rule->kind == SCRIPT_CONSOLE) {
        console_print(runner, shown);
    } else {
        const char *words = language_say(runner->program->game, shown, &arena);
        shown = orr_arena_text(&arena, words);
        script_copy_text(shown, strlen(words) + 1, words);
        orr_log("%s:%u: %s", file, line, shown);
    }
    orr_arena_release(&arena);
}

void runner_push_globals(lua_State *lua)
{
    orr_script_push_globals(lua);
    api_push_orrery(lua);
    lua_setfield(lua, -2, "orrery");
}

static int open_state(lua_State *lua)
{
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &roots_key);
    things_open(lua);
    return 0;
}

static void create_sandbox(Runner *runner)
{
    runner->sandbox = orr_script_create(&(OrrScriptDef){random_stream, print_line, runner});
    bool is_open = orr_script_call(runner->sandbox, open_state, local_limits, NULL);
    ORR_ASSERT(is_open, "a sandbox could not be set up");
}

static int load_file(lua_State *lua)
{
    enum { ROOTS = 1, GLOBALS };
    Runner *runner = runner_of(lua);
    const ScriptFile *file = runner->loading;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &roots_key);
    if (lua_getfield(lua, ROOTS, file->mod) == LUA_TNIL) {
        lua_pop(lua, 1);
        runner_push_globals(lua);
        lua_pushvalue(lua, GLOBALS);
        lua_setfield(lua, ROOTS, file->mod);
    }
    if (runner->to_compile) {
        orr_script_load(lua, file->name, file->text, file->size, GLOBALS);
        runner->to_compile->files[file - runner->to_compile->files].code = orr_script_compiled(lua);
    } else {
        orr_script_load_compiled(lua, file->code, GLOBALS);
    }
    lua_call(lua, 0, 0);
    return 0;
}

void runner_keep_function(lua_State *lua)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &roots_key);
    lua_insert(lua, -2);
    lua_rawseti(lua, -2, ++runner_of(lua)->function_count);
    lua_pop(lua, 1);
}

void runner_push_function(lua_State *lua, uint32_t number)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &roots_key);
    lua_geti(lua, -1, number);
    lua_replace(lua, -2);
}

static bool blame_file(const ScriptFile *file, OrrScriptFault *fault)
{
    if (!fault->file[0] && file)
        orr_text_copy(fault->file, sizeof fault->file, file->name);
    return false;
}

bool runner_load_file(Runner *runner, const ScriptFile *file, OrrScriptFault *fault)
{
    if (!runner->sandbox)
        create_sandbox(runner);
    runner->loading = file;
    return orr_script_call(runner->sandbox, load_file, loading_limits(runner), fault) ||
           blame_file(file, fault);
}

static int compile_file(lua_State *lua)
{
    const ScriptFile *file = runner_of(lua)->loading;
    lua_newtable(lua);
    orr_script_load(lua, file->name, file->text, file->size, 1);
    return 0;
}

void runner_check_syntax(const Library *library, const ScriptFile *file, Faults *faults)
{
    Runner runner = {.loading = file};
    OrrScriptFault fault;
    create_sandbox(&runner);
    if (!orr_script_call(runner.sandbox, compile_file, local_limits, &fault) &&
        !blame_file(file, &fault))
        faults_report(faults, library_describe(library, &fault).message);
    runner_release(&runner);
}

static int seal(lua_State *lua)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &roots_key);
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
    const Library *library = runner->program->library;
    bool loaded = true;
    create_sandbox(runner);
    for (uint32_t i = 0; loaded && i < library->file_count; i++)
        loaded = runner_load_file(runner, &library->files[i], fault);
    if (loaded && runner_seal(runner, fault))
        return true;
    runner_release(runner);
    return false;
}

void call_with_date(lua_State *lua, const Call *call, int arguments, int results)
{
    lua_pushinteger(lua, call_date(call));
    lua_call(lua, arguments + 1, results);
}

void call_on_thing(lua_State *lua, Call *call)
{
    call_with_date(lua, call, thing_push(lua, call->thing), 0);
}

static int begin_call(lua_State *lua)
{
    Call *call = runner_of(lua)->call;
    runner_push_function(lua, call->rule->function + call->function);
    call->run(lua, call);
    return 0;
}

bool runner_call(Runner *runner, Call *call, OrrScriptFault *fault)
{
    if (!runner->sandbox && !load_all(runner, fault))
        return false;
    bool is_large = !call->is_brief && (!call->host || call_has_galaxy(call));
    OrrRandom *stream = has_dice(call) ? orr_system_random(call->host, STREAM_SCRIPTS) : NULL;
    if (stream)
        runner->random = *stream;
    runner->call = call;
    bool passed = orr_script_call(runner->sandbox, begin_call,
                                  is_large ? galaxy_limits : local_limits, fault);
    runner->call = NULL;
    if (passed && stream)
        *stream = runner->random;
    if (passed) {
        transaction_commit(&runner->transaction);
        return true;
    }
    transaction_undo(&runner->transaction);
    if (!fault->line) {
        orr_text_copy(fault->file, sizeof fault->file, call->rule->file->name);
        fault->line = call->rule->line;
    }
    return false;
}

/* Making a sandbox, and calling into it under limits. For the thread that has the sandbox. */
#include "engine/script/sandbox.h"
#include <orrery/os.h>

#include <orrery/text.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    HOOK_INSTRUCTIONS = 1000,
    /* Lua keeps one copy of each string of up to 40 bytes, so whether making one takes memory
     * depends on what earlier calls left. They are not counted; the tables that hold them are. */
    SHARED_STRING_BYTES = 72,
    STRING_HEADER_BYTES = 25,
    GRACE_BYTES = 64 << 20, /* between passing the limit and the next instruction */
    UNTIDY_BYTES = 1 << 20  /* a call that takes more is followed by a collection */
};

static void on_count(lua_State *lua, lua_Debug *unused);

/* The error is raised at the next instruction, and at each one after, so it can have a line. */
static void stop(OrrScript *script, const char *format, int64_t amount)
{
    if (script->stopped)
        return;
    script->stopped = true;
    orr_text_format(script->fault.cause, sizeof script->fault.cause, format, amount);
    lua_sethook(script->lua, on_count, LUA_MASKCOUNT, 1);
}

static void stop_for_length(OrrScript *script)
{
    stop(script, "out of memory: a string may hold at most %" PRId64 " bytes",
         ORR_SCRIPT_STRING_LIMIT);
}

/* For a new block, Lua gives the type of the object in `old_size`. False if it must be refused. */
static bool count_memory(OrrScript *script, const void *block, size_t old_size, size_t size)
{
    bool is_string = !block && old_size == LUA_TSTRING;
    if (is_string && size <= SHARED_STRING_BYTES)
        return true;
    if (is_string && size > ORR_SCRIPT_STRING_LIMIT + STRING_HEADER_BYTES)
        stop_for_length(script);
    size_t had = block ? old_size : 0;
    if (size <= had)
        return true;
    script->allocated_bytes += size - had;
    if (script->allocated_bytes > script->limits.memory_bytes && !script->stopped) {
        script->fault.out_of_memory = true;
        stop(script, "out of memory: one call may use %" PRId64 " MB",
             (int64_t)(script->limits.memory_bytes >> 20));
    }
    return script->allocated_bytes <= GRACE_BYTES ||
           script->allocated_bytes - GRACE_BYTES <= script->limits.memory_bytes;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    OrrScript *script = context;
    if (size == 0) {
        free(block);
        return NULL;
    }
    if (script->running && !count_memory(script, block, old_size, size))
        return NULL;
    void *grown = realloc(block, size);
    ORR_ASSERT(grown, "out of memory");
    return grown;
}

/* The first place stands, since an error is raised again at each pcall on its way out. */
static void find_place(lua_State *lua)
{
    OrrScriptFault *fault = &sandbox_of(lua)->fault;
    if (fault->line)
        return;
    OrrScriptFault where = orr_script_where(lua);
    memcpy(fault->file, where.file, sizeof fault->file);
    fault->line = where.line;
}

void orr_sandbox_check(lua_State *lua)
{
    if (!sandbox_of(lua)->stopped)
        return;
    find_place(lua);
    lua_pushnil(lua);
    lua_error(lua);
}

void orr_sandbox_check_length(lua_State *lua, size_t length)
{
    if (length > ORR_SCRIPT_STRING_LIMIT)
        stop_for_length(sandbox_of(lua));
    orr_sandbox_check(lua);
}

void orr_script_charge(lua_State *lua, int64_t instructions)
{
    OrrScript *script = sandbox_of(lua);
    if (instructions > script->instructions_left)
        stop(script, "did not return within %" PRId64 " instructions", script->limits.instructions);
    else if (instructions > 0)
        script->instructions_left -= instructions;
    orr_sandbox_check(lua);
}

static void on_count(lua_State *lua, lua_Debug *unused)
{
    (void)unused;
    lua_Debug frame;
    if (lua_getstack(lua, ORR_SCRIPT_DEPTH_LIMIT, &frame))
        stop(sandbox_of(lua), "did not return: calls are more than %" PRId64 " deep",
             ORR_SCRIPT_DEPTH_LIMIT);
    orr_script_charge(lua, HOOK_INSTRUCTIONS);
}

static void place_at(OrrScriptFault *fault, const lua_Debug *frame)
{
    orr_text_copy(fault->file, sizeof fault->file, frame->source + 1);
    fault->line = (uint32_t)frame->currentline;
}

OrrScriptFault orr_script_where(lua_State *lua)
{
    OrrScriptFault where = {0};
    lua_Debug frame;
    for (int level = 0; !where.line && lua_getstack(lua, level, &frame); level++)
        if (lua_getinfo(lua, "Sl", &frame) && frame.currentline > 0)
            place_at(&where, &frame);
    return where;
}

/* Lua starts a message with the place of one of the calls in progress. Gives the rest. */
static const char *take_place(lua_State *lua, const char *message, OrrScriptFault *fault)
{
    lua_Debug frame;
    for (int level = 0; level < ORR_SCRIPT_DEPTH_LIMIT && lua_getstack(lua, level, &frame);
         level++) {
        char start[LUA_IDSIZE + 16];
        lua_getinfo(lua, "Sl", &frame);
        orr_text_format(start, sizeof start, "%s:%d: ", frame.short_src, frame.currentline);
        if (strncmp(message, start, strlen(start)) == 0) {
            place_at(fault, &frame);
            return message + strlen(start);
        }
    }
    return message;
}

/* Runs before the stack unwinds. */
static int on_error(lua_State *lua)
{
    OrrScript *script = sandbox_of(lua);
    OrrScriptFault *fault = &script->fault;
    find_place(lua);
    if (script->stopped)
        return 1;
    if (lua_isstring(lua, 1))
        orr_text_copy(fault->cause, sizeof fault->cause,
                      take_place(lua, lua_tostring(lua, 1), fault));
    else
        orr_text_format(fault->cause, sizeof fault->cause, "raised an error that is a %s value",
                        luaL_typename(lua, 1));
    for (char *at = fault->cause; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = ' ';
    return 1;
}

bool orr_script_call(OrrScript *script, int (*body)(lua_State *lua), OrrScriptLimits limits,
                     OrrScriptFault *fault)
{
    ORR_ASSERT(!script->running, "a call is in progress");
    lua_State *lua = script->lua;
    OrrScriptFault *found = &script->fault;
    found->file[0] = found->cause[0] = '\0';
    found->line = found->column = 0;
    script->stopped = found->out_of_memory = false;
    script->limits = limits;
    script->instructions_left = limits.instructions;
    script->allocated_bytes = 0;

    OrrLocale *usual_locale = orr_os_enter_plain_locale();
    lua_pushcfunction(lua, on_error);
    lua_pushcfunction(lua, body);
    lua_sethook(lua, on_count, LUA_MASKCOUNT, HOOK_INSTRUCTIONS);
    script->running = true;
    bool passed = lua_pcall(lua, 0, 0, 1) == LUA_OK && !script->stopped;
    script->running = false;
    lua_settop(lua, 0);
    orr_os_leave_plain_locale(usual_locale);

    if (!passed && !found->cause[0])
        orr_text_copy(found->cause, sizeof found->cause, "failed, and gave no reason");
    passed = orr_sandbox_restore_upvalues(lua, passed ? found : NULL) && passed;
    if (script->allocated_bytes > UNTIDY_BYTES)
        lua_gc(lua, LUA_GCCOLLECT);
    if (!passed && fault)
        *fault = *found;
    return passed;
}

void *orr_script_context(lua_State *lua)
{
    return sandbox_of(lua)->def.context;
}

OrrScript *orr_script_create(const OrrScriptDef *def)
{
    OrrScript *script = orr_alloc(1, sizeof *script);
    script->def = *def;
    lua_State *lua = script->lua = lua_newstate(allocate, script);
    ORR_ASSERT(lua, "out of memory");
    *(OrrScript **)lua_getextraspace(lua) = script;

    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, SEALED_KEY);
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, UPVALUES_KEY);
    lua_newtable(lua);
    orr_sandbox_open_basics(lua);
    orr_sandbox_open_maths(lua);
    orr_sandbox_open_strings(lua);
    orr_sandbox_open_tables(lua);
    orr_script_seal(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, LIBRARY_KEY);
    return script;
}

void orr_script_destroy(OrrScript *script)
{
    if (!script)
        return;
    lua_close(script->lua);
    free(script);
}

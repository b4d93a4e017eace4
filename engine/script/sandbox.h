/* What the files of the sandbox share. For the thread that has the sandbox. */
#pragma once

#include <orrery/script.h>

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

/* Keys in Lua's registry. */
#define LIBRARY_KEY "orrery.library" /* what each table of globals starts with */
#define SEALED_KEY "orrery.sealed"   /* a sealed table, to the table that has its contents */
#define CURSOR_KEY "orrery.cursor"   /* the metatable of what an iterator changes as it goes */
/* A list: a function, an upvalue's number and its value, in turn. */
#define UPVALUES_KEY "orrery.upvalues"

struct OrrScript {
    lua_State *lua;
    OrrScriptDef def;
    bool has_upvalues; /* under UPVALUES_KEY */

    /* The call in progress. */
    bool running;
    OrrScriptLimits limits;
    int64_t instructions_left;
    size_t allocated_bytes;
    bool stopped; /* by a limit, or a syntax error: `fault` has the cause, and nothing catches it */
    OrrScriptFault fault;
};

static inline OrrScript *sandbox_of(lua_State *lua)
{
    return *(OrrScript **)lua_getextraspace(lua);
}

/* Raises an error if the call has been stopped. */
void orr_sandbox_check(lua_State *lua);
/* Raises an error if a string may not be this long. */
void orr_sandbox_check_length(lua_State *lua, size_t length);

/* Each adds its part of the library to the table on top of the stack. */
void orr_sandbox_open_basics(lua_State *lua);
void orr_sandbox_open_maths(lua_State *lua);
void orr_sandbox_open_strings(lua_State *lua);
void orr_sandbox_open_tables(lua_State *lua);

/* Adds find, match, gmatch and gsub to the table on top of the stack. */
void orr_sandbox_open_patterns(lua_State *lua);

/* Pushes a table of the functions of one of Lua's libraries that are among `names`, which end with
 * NULL. Each is charged by the size of what it takes and gives. */
void orr_sandbox_push_metered(lua_State *lua, int library, const char *const *names);

/* As luaL_tolstring, but never with an address in it. */
const char *orr_sandbox_to_text(lua_State *lua, int index, size_t *length);

/* Pushes the table that has the contents of the one at `index`: itself, unless it is sealed. Gives
 * whether it is. */
bool orr_sandbox_push_contents(lua_State *lua, int index);

/* Of a function in Lua, with those inside it. */
bool orr_sandbox_may_assign(lua_State *lua, int function);

/* Puts back every sealed variable that has changed. False, with the fault, if any had. It raises no
 * error, and takes no memory. */
bool orr_sandbox_restore_upvalues(lua_State *lua, OrrScriptFault *fault);

/* A stable sort of the first `count` items of the plain array at `array`. `less` compares the value
 * below the top of the stack with the one on top, and leaves them there. */
void orr_sandbox_sort(lua_State *lua, int array, lua_Integer count, bool (*less)(lua_State *lua));

int orr_sandbox_next(lua_State *lua);
int orr_sandbox_pairs(lua_State *lua);

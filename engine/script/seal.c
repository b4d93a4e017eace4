/* Sealing. A sealed table is emptied, and reads from a hidden one, so that every write to it comes
 * to its metatable. A write to a variable cannot be caught, so those that a function
 * assigns to are compared after each call.
 * For the thread that has the sandbox. */
#include "engine/script/sandbox.h"

#include <orrery/text.h>

#include <string.h>

/* Each is looked at after every call. */
enum { UPVALUE_LIMIT = 4096 };

#define ADVICE "what changes must be kept in a saved field, or a saved game would lose it"

bool orr_sandbox_push_contents(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    lua_getfield(lua, LUA_REGISTRYINDEX, SEALED_KEY);
    lua_pushvalue(lua, index);
    bool sealed = lua_rawget(lua, -2) != LUA_TNIL;
    if (!sealed)
        lua_copy(lua, index, -1);
    lua_remove(lua, -2);
    return sealed;
}

static int refuse_write(lua_State *lua)
{
    return luaL_error(lua,
                      "cannot set \"%s\": globals, and tables made while the scripts loaded, are "
                      "constant. Is \"local\" missing? Otherwise " ADVICE,
                      orr_sandbox_to_text(lua, 2, NULL));
}

static int sealed_length(lua_State *lua)
{
    orr_sandbox_push_contents(lua, 1);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, -1));
    return 1;
}

/* Calls a script's own __index with the sealed table, so that it never sees the hidden one. */
static int index_as_sealed(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_pushvalue(lua, 2);
    lua_call(lua, 2, 1);
    return 1;
}

/* Places on the stack of orr_script_seal. */
typedef struct {
    lua_State *lua;
    int waiting, seen, sealed, upvalues;
    lua_Integer waiting_count;
} Walk;

/* Whether the key on top of the stack, which it pops, is new to the walk. */
static bool first_sight(Walk *walk)
{
    lua_State *lua = walk->lua;
    lua_pushvalue(lua, -1);
    bool first = lua_rawget(lua, walk->seen) == LUA_TNIL;
    lua_pop(lua, 1);
    lua_pushboolean(lua, true);
    lua_rawset(lua, walk->seen);
    return first;
}

static void reach(Walk *walk, int index)
{
    lua_State *lua = walk->lua;
    if (!lua_istable(lua, index) && !lua_isfunction(lua, index))
        return;
    lua_pushvalue(lua, index);
    if (!first_sight(walk))
        return;
    lua_pushvalue(lua, index);
    lua_rawseti(lua, walk->waiting, ++walk->waiting_count);
}

static void seal_function(Walk *walk, int function)
{
    lua_State *lua = walk->lua;
    bool assigns = !lua_iscfunction(lua, function) && orr_sandbox_may_assign(lua, function);
    for (int n = 1; lua_getupvalue(lua, function, n); n++, lua_settop(lua, function)) {
        reach(walk, function + 1);
        if (luaL_testudata(lua, function + 1,
                           CURSOR_KEY)) { /* the iterator then refuses to go on */
            lua_pushnil(lua);
            lua_setupvalue(lua, function, n);
        }
        lua_pushlightuserdata(lua, lua_upvalueid(lua, function, n));
        if (!assigns || !first_sight(walk))
            continue;
        sandbox_of(lua)->has_upvalues = true;
        lua_Integer end = (lua_Integer)lua_rawlen(lua, walk->upvalues);
        if (end >= 3 * UPVALUE_LIMIT)
            luaL_error(lua, "functions share more than %d variables", UPVALUE_LIMIT);
        lua_pushvalue(lua, function);
        lua_rawseti(lua, walk->upvalues, end + 1);
        lua_pushinteger(lua, n);
        lua_rawseti(lua, walk->upvalues, end + 2);
        lua_createtable(lua, 1, 0); /* in a box, since it may be nil */
        lua_insert(lua, -2);
        lua_rawseti(lua, -2, 1);
        lua_rawseti(lua, walk->upvalues, end + 3);
    }
}

/* Pushes a table that has taken over the contents of `table`. */
static void move_contents(Walk *walk, int table)
{
    lua_State *lua = walk->lua;
    lua_createtable(lua, (int)lua_rawlen(lua, table), 0);
    int contents = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        reach(walk, contents + 1);
        reach(walk, contents + 2);
        lua_pushvalue(lua, contents + 1);
        lua_insert(lua, -2);
        lua_rawset(lua, contents);
        lua_pushvalue(lua, contents + 1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
}

/* What the table could not find in itself, its contents now look for. */
static void pass_on_index(lua_State *lua, int table, int contents, int metatable)
{
    lua_newtable(lua);
    if (lua_getfield(lua, metatable, "__index") == LUA_TFUNCTION) {
        lua_pushvalue(lua, table);
        lua_pushcclosure(lua, index_as_sealed, 2);
    }
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, contents);
}

static void seal_table(Walk *walk, int table)
{
    lua_State *lua = walk->lua;
    if (orr_sandbox_push_contents(lua, table))
        return;
    move_contents(walk, table);
    int contents = lua_gettop(lua), metatable = contents + 1;
    if (lua_getmetatable(lua, table)) {
        for (lua_pushnil(lua); lua_next(lua, metatable); lua_pop(lua, 1))
            reach(walk, metatable + 2);
        pass_on_index(lua, table, contents, metatable);
    } else {
        lua_newtable(lua);
    }
    if (lua_getfield(lua, metatable, "__len") == LUA_TNIL)
        lua_pushcfunction(lua, sealed_length);
    lua_setfield(lua, metatable, "__len");
    lua_pushvalue(lua, contents);
    lua_setfield(lua, metatable, "__index");
    lua_pushcfunction(lua, refuse_write);
    lua_setfield(lua, metatable, "__newindex");
    lua_settop(lua, metatable);
    lua_setmetatable(lua, table);
    lua_pushvalue(lua, table);
    lua_pushvalue(lua, contents);
    lua_rawset(lua, walk->sealed);
}

void orr_script_seal(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int top = lua_gettop(lua);
    Walk walk = {lua, top + 1, top + 2, top + 3, top + 4, 0};
    lua_newtable(lua);
    lua_newtable(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, SEALED_KEY);
    lua_getfield(lua, LUA_REGISTRYINDEX, UPVALUES_KEY);
    for (reach(&walk, index); walk.waiting_count > 0; lua_settop(lua, walk.upvalues)) {
        if (lua_rawgeti(lua, walk.waiting, walk.waiting_count--) == LUA_TTABLE)
            seal_table(&walk, walk.upvalues + 1);
        else
            seal_function(&walk, walk.upvalues + 1);
    }
    lua_settop(lua, top);
}

/* Unlike ==, it tells 1 from 1.0 and 0.0 from -0.0, and finds a NaN the same as itself. */
static bool is_same(lua_State *lua, int a, int b)
{
    if (lua_isinteger(lua, a) != lua_isinteger(lua, b))
        return false;
    if (lua_type(lua, a) != LUA_TNUMBER || lua_type(lua, b) != LUA_TNUMBER || lua_isinteger(lua, a))
        return lua_rawequal(lua, a, b);
    union {
        double numbers[2];
        uint64_t bits[2];
    } both = {{lua_tonumber(lua, a), lua_tonumber(lua, b)}};
    return both.bits[0] == both.bits[1];
}

bool orr_sandbox_restore_upvalues(lua_State *lua, OrrScriptFault *fault)
{
    enum { LIST = 1, FUNCTION, NUMBER, BOX, WAS, IS };
    /* The list is in no fixed order, so the name that comes first in the alphabet is blamed. */
    const char *blamed = NULL;
    if (!sandbox_of(lua)->has_upvalues)
        return true;
    lua_getfield(lua, LUA_REGISTRYINDEX, UPVALUES_KEY);
    for (lua_Integer at = 1; lua_rawgeti(lua, LIST, at) != LUA_TNIL; at += 3) {
        lua_rawgeti(lua, LIST, at + 1);
        lua_rawgeti(lua, LIST, at + 2);
        lua_rawgeti(lua, BOX, 1);
        int number = (int)lua_tointeger(lua, NUMBER);
        const char *name = lua_getupvalue(lua, FUNCTION, number);
        if (!is_same(lua, WAS, IS)) {
            lua_pop(lua, 1);
            lua_setupvalue(lua, FUNCTION, number);
            blamed = blamed && strcmp(blamed, name) < 0 ? blamed : name;
        }
        lua_settop(lua, LIST);
    }
    lua_settop(lua, 0);
    if (blamed && fault)
        orr_text_format(fault->cause, sizeof fault->cause,
                        "changed \"%s\", a variable outside the function: " ADVICE, blamed);
    return !blamed;
}

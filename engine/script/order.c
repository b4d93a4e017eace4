/* Sorting, and going through a table. Lua's own orders depend on addresses and on the time of day.
 * For the thread that has the sandbox. */
#include "engine/script/sandbox.h"

#include <string.h>

enum { COMPARISON_INSTRUCTIONS = 4, NEXT_INSTRUCTIONS = 16 };

/* Merges the two runs that start at `first` and `middle`. */
static void merge(lua_State *lua, int from, int to, const lua_Integer bounds[3],
                  bool (*less)(lua_State *lua))
{
    lua_Integer left = bounds[0], right = bounds[1];
    for (lua_Integer at = bounds[0]; at < bounds[2]; at++) {
        bool takes_right = left == bounds[1];
        if (!takes_right && right < bounds[2]) {
            lua_rawgeti(lua, from, right);
            lua_rawgeti(lua, from, left);
            takes_right = less(lua);
            lua_pop(lua, 2);
        }
        lua_rawgeti(lua, from, takes_right ? right++ : left++);
        lua_rawseti(lua, to, at);
    }
}

static lua_Integer least(lua_Integer a, lua_Integer b)
{
    return a < b ? a : b;
}

void orr_sandbox_sort(lua_State *lua, int array, lua_Integer count, bool (*less)(lua_State *lua))
{
    array = lua_absindex(lua, array);
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer width = 1; width < count; width *= 2) {
        orr_script_charge(lua, count * COMPARISON_INSTRUCTIONS);
        for (lua_Integer first = 1; first <= count; first += 2 * width) {
            lua_Integer bounds[] = {first, least(first + width, count + 1),
                                    least(first + 2 * width, count + 1)};
            merge(lua, array, lua_gettop(lua), bounds, less);
        }
        lua_pushvalue(lua, array);
        lua_copy(lua, -2, array);
        lua_remove(lua, -2);
    }
    lua_pop(lua, 1);
}

static int rank_of(lua_State *lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN: return lua_toboolean(lua, index);
    case LUA_TNUMBER: return 2;
    case LUA_TSTRING: return 3;
    case LUA_TLIGHTUSERDATA: return 4;
    default:
        return luaL_error(lua, "cannot go through a table that has tables or functions as keys: "
                               "they have no order that is the same in every run");
    }
}

static bool key_precedes(lua_State *lua, int a, int b)
{
    int rank = rank_of(lua, a), other_rank = rank_of(lua, b);
    if (rank != other_rank || lua_isboolean(lua, a))
        return rank < other_rank;
    if (lua_islightuserdata(lua, a))
        return (uintptr_t)lua_touserdata(lua, a) < (uintptr_t)lua_touserdata(lua, b);
    return lua_compare(lua, a, b, LUA_OPLT);
}

static bool keys_in_order(lua_State *lua)
{
    return key_precedes(lua, -2, -1);
}

/* Refuses bad keys before anything is charged, so that what a call has left does not depend on
 * where in the table they lie. */
static lua_Integer count_keys(lua_State *lua, int contents)
{
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, contents); count++) {
        lua_pop(lua, 1);
        rank_of(lua, -1);
    }
    orr_script_charge(lua, NEXT_INSTRUCTIONS + count * COMPARISON_INSTRUCTIONS);
    return count;
}

void orr_script_push_keys(lua_State *lua, int index)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    orr_sandbox_push_contents(lua, index);
    int contents = lua_gettop(lua);
    lua_Integer count = count_keys(lua, contents), at = 0;
    lua_createtable(lua, (int)count, 0);
    for (lua_pushnil(lua); lua_next(lua, contents); lua_rawseti(lua, contents + 1, ++at))
        lua_copy(lua, -2, -1);
    orr_sandbox_sort(lua, contents + 1, count, keys_in_order);
    lua_remove(lua, contents);
}

int orr_sandbox_next(lua_State *lua)
{
    enum { TABLE = 1, AFTER, CONTENTS, BEST, KEY };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, AFTER);
    orr_sandbox_push_contents(lua, TABLE);
    count_keys(lua, CONTENTS);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, CONTENTS); lua_pop(lua, 1))
        if ((lua_isnil(lua, AFTER) || key_precedes(lua, AFTER, KEY)) &&
            (lua_isnil(lua, BEST) || key_precedes(lua, KEY, BEST)))
            lua_copy(lua, KEY, BEST);
    if (lua_isnil(lua, BEST))
        return 1;
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, CONTENTS);
    return 2;
}

/* Its upvalues are the contents, their sorted keys, and each key's place among those. It keeps no
 * cursor, which a script could leave behind as state. */
static int step_through(lua_State *lua)
{
    lua_Integer at = 0;
    lua_settop(lua, 2);
    if (!lua_isnil(lua, 2)) {
        luaL_argcheck(lua, lua_rawget(lua, lua_upvalueindex(3)) == LUA_TNUMBER, 2, "no such key");
        at = lua_tointeger(lua, -1);
    }
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++at) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2);
        orr_script_charge(lua, 1);
    }
    return 1;
}

int orr_sandbox_pairs(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    orr_sandbox_push_contents(lua, 1);
    orr_script_push_keys(lua, 1);
    lua_Integer count = (lua_Integer)lua_rawlen(lua, -1);
    lua_createtable(lua, 0, (int)count);
    for (lua_Integer at = 1; at <= count; at++) {
        lua_rawgeti(lua, -2, at);
        lua_pushinteger(lua, at);
        lua_rawset(lua, -3);
    }
    lua_pushcclosure(lua, step_through, 3);
    lua_pushvalue(lua, 1);
    return 2;
}

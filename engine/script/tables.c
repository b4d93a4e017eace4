/* The table library. Lua's own loops in C for as long as it is asked to, and its sort takes pivots
 * from the clock. For the thread that has the sandbox. */
#include "engine/script/sandbox.h"

/* Charges for the items from `first` to `last`, and gives their number. */
static lua_Integer charge_span(lua_State *lua, lua_Integer first, lua_Integer last)
{
    if (first > last)
        return 0;
    lua_Unsigned span = (lua_Unsigned)last - (lua_Unsigned)first;
    orr_script_charge(lua, span < INT32_MAX ? 2 * ((int64_t)span + 1) : INT64_MAX);
    return (lua_Integer)span + 1;
}

static lua_Integer length_of(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < INT32_MAX, 1, "its length is out of range");
    return length;
}

static void move_items(lua_State *lua, lua_Integer first, lua_Integer last, lua_Integer to,
                       int target)
{
    lua_Integer count = charge_span(lua, first, last);
    luaL_argcheck(lua, to <= LUA_MAXINTEGER - count, 4, "destination wrap around");
    for (lua_Integer i = 0; i < count; i++) {
        lua_Integer offset = to > first && to <= last ? count - 1 - i : i;
        lua_geti(lua, 1, first + offset);
        lua_seti(lua, target, to + offset);
        orr_sandbox_check(lua);
    }
}

static int insert(lua_State *lua)
{
    lua_Integer end = length_of(lua) + 1, at = end;
    if (lua_gettop(lua) == 3)
        at = luaL_checkinteger(lua, 2);
    else if (lua_gettop(lua) != 2)
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    luaL_argcheck(lua, at >= 1 && at <= end, 2, "position out of bounds");
    move_items(lua, at, end - 1, at + 1, 1);
    lua_seti(lua, 1, at);
    return 0;
}

static int remove_item(lua_State *lua)
{
    lua_Integer last = length_of(lua), at = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, at == last || (at >= 1 && at <= last + 1), 2, "position out of bounds");
    lua_geti(lua, 1, at);
    move_items(lua, at + 1, last, at, 1);
    lua_pushnil(lua);
    lua_seti(lua, 1, at > last ? at : last);
    return 1;
}

static int move(lua_State *lua)
{
    int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checktype(lua, target, LUA_TTABLE);
    lua_Integer first = luaL_checkinteger(lua, 2), last = luaL_checkinteger(lua, 3);
    move_items(lua, first, last, luaL_checkinteger(lua, 4), target);
    lua_pushvalue(lua, target);
    return 1;
}

static int concat(lua_State *lua)
{
    size_t gap_length;
    lua_Integer length = length_of(lua);
    const char *gap = luaL_optlstring(lua, 2, "", &gap_length);
    lua_Integer first = luaL_optinteger(lua, 3, 1);
    lua_Integer count = charge_span(lua, first, luaL_optinteger(lua, 4, length));
    luaL_Buffer buffer;
    luaL_buffinit(lua, &buffer);
    for (lua_Integer i = 0; i < count; i++) {
        luaL_addlstring(&buffer, gap, i > 0 ? gap_length : 0);
        lua_geti(lua, 1, first + i);
        if (!lua_isstring(lua, -1))
            return luaL_error(lua, "invalid value (%s) at index %I in table for 'concat'",
                              luaL_typename(lua, -1), first + i);
        luaL_addvalue(&buffer);
        orr_sandbox_check_length(lua, luaL_bufflen(&buffer));
    }
    luaL_pushresult(&buffer);
    return 1;
}

static int unpack(lua_State *lua)
{
    lua_Integer length = length_of(lua), first = luaL_optinteger(lua, 2, 1);
    lua_Integer count = charge_span(lua, first, luaL_optinteger(lua, 3, length));
    if (count > UINT8_MAX)
        return luaL_error(lua, "too many results to unpack");
    luaL_checkstack(lua, (int)count, NULL);
    for (lua_Integer i = 0; i < count; i++)
        lua_geti(lua, 1, first + i);
    return (int)count;
}

/* By the second argument of table.sort. */
static bool items_in_order(lua_State *lua)
{
    if (lua_isnil(lua, 2))
        return lua_compare(lua, -2, -1, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -3);
    lua_pushvalue(lua, -3);
    lua_call(lua, 2, 1);
    bool less = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return less;
}

static int sort(lua_State *lua)
{
    lua_Integer count = charge_span(lua, 1, length_of(lua));
    if (!lua_isnoneornil(lua, 2))
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, 3, i);
    }
    orr_sandbox_sort(lua, 3, count, items_in_order);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, 3, i);
        lua_seti(lua, 1, i);
    }
    return 0;
}

void orr_sandbox_open_tables(lua_State *lua)
{
    static const luaL_Reg replaced[] = {{"insert", insert}, {"remove", remove_item}, {"move", move},
                                        {"concat", concat}, {"unpack", unpack},      {"sort", sort},
                                        {NULL, NULL}};
    int library = lua_gettop(lua);
    luaopen_table(lua);
    orr_sandbox_push_metered(lua, -1, (const char *const[]){"pack", NULL});
    luaL_setfuncs(lua, replaced, 0);
    lua_setfield(lua, library, "table");
    lua_settop(lua, library);
}

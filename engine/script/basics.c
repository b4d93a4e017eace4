/* Lua's basic functions, less those that reach outside, and with others in place of those that
 * could show an address, catch a limit or change what is sealed. For the thread that has the
 * sandbox. */
#include "engine/script/sandbox.h"

#include <string.h>

enum { PRINT_INSTRUCTIONS = 2000, BYTES_AN_INSTRUCTION = 4 };

static int64_t weigh(lua_State *lua, int first, int last)
{
    int64_t weight = 0;
    for (int i = first; i <= last; i++)
        weight += 1 + (lua_type(lua, i) == LUA_TSTRING
                           ? (int64_t)lua_rawlen(lua, i) / BYTES_AN_INSTRUCTION
                           : 0);
    return weight;
}

/* Calls the function directly, so that an error in it has the script's name for it, and its line.
 */
static int call_metered(lua_State *lua)
{
    orr_script_charge(lua, weigh(lua, 1, lua_gettop(lua)));
    int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    if (results > UINT8_MAX)
        return luaL_error(lua, "too many results");
    orr_script_charge(lua, weigh(lua, lua_gettop(lua) - results + 1, lua_gettop(lua)));
    return results;
}

void orr_sandbox_push_metered(lua_State *lua, int library, const char *const *names)
{
    library = lua_absindex(lua, library);
    lua_newtable(lua);
    for (; *names; names++) {
        if (lua_getfield(lua, library, *names) == LUA_TFUNCTION)
            lua_pushcclosure(lua, call_metered, 1);
        lua_setfield(lua, -2, *names);
    }
}

const char *orr_sandbox_to_text(lua_State *lua, int index, size_t *length)
{
    int type = lua_type(lua, index);
    if (luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL)
        lua_pop(lua, 1);
    else if (type != LUA_TNIL && type != LUA_TBOOLEAN && !lua_isstring(lua, index)) {
        lua_pushstring(lua, lua_typename(lua, type));
        return lua_tolstring(lua, -1, length);
    }
    return luaL_tolstring(lua, index, length);
}

static int to_string(lua_State *lua)
{
    luaL_checkany(lua, 1);
    orr_sandbox_to_text(lua, 1, NULL);
    return 1;
}

static int print(lua_State *lua)
{
    orr_script_charge(lua, PRINT_INSTRUCTIONS);
    int count = lua_gettop(lua);
    lua_pushliteral(lua, "");
    for (int i = 1; i <= count; i++) {
        lua_pushstring(lua, i > 1 ? "\t" : "");
        orr_sandbox_to_text(lua, i, NULL);
        lua_concat(lua, 3);
        orr_sandbox_check(lua);
    }
    const OrrScriptDef *def = &sandbox_of(lua)->def;
    OrrScriptFault where = orr_script_where(lua);
    if (def->print)
        def->print(def->context, where.file, where.line, lua_tostring(lua, -1));
    return 0;
}

static int protected_call(lua_State *lua)
{
    luaL_checkany(lua, 1);
    bool passed = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0) == LUA_OK;
    orr_sandbox_check(lua);
    luaL_checkstack(lua, 2, NULL);
    lua_pushboolean(lua, passed);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* The handler runs after the stack has unwound. Lua would run it before, where no limit is kept. */
static int handled_call(lua_State *lua)
{
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_rotate(lua, 2, -1);
    lua_insert(lua, 1);
    bool passed = lua_pcall(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0) == LUA_OK;
    orr_sandbox_check(lua);
    luaL_checkstack(lua, 2, NULL);
    if (passed)
        lua_remove(lua, 1);
    else
        lua_call(lua, 1, 1);
    lua_pushboolean(lua, passed);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

static void refuse_sealed(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (orr_sandbox_push_contents(lua, 1))
        luaL_error(lua, "this table is constant, since it was made while the scripts loaded");
    lua_pop(lua, 1);
}

/* The real metatable is a copy that no script can reach, since sealing empties the original. */
static int set_metatable(lua_State *lua)
{
    static const char *const refused[] = {"__gc", "__mode", "__pow"};
    static const char *const copied[] = {
        "__index", "__newindex", "__call",   "__tostring", "__pairs", "__close", "__len", "__eq",
        "__lt",    "__le",       "__concat", "__unm",      "__add",   "__sub",   "__mul", "__div",
        "__idiv",  "__mod",      "__band",   "__bor",      "__bxor",  "__shl",   "__shr", "__bnot"};
    refuse_sealed(lua);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_istable(lua, 2), 2, "nil or table");
    lua_settop(lua, 2);
    if (lua_istable(lua, 2)) {
        orr_script_charge(lua, ORR_COUNT(copied));
        orr_sandbox_push_contents(lua, 2);
        for (size_t i = 0; i < ORR_COUNT(refused); i++, lua_pop(lua, 1)) {
            lua_pushstring(lua, refused[i]);
            if (lua_rawget(lua, 3) != LUA_TNIL)
                return luaL_error(lua, "scripts cannot use %s", refused[i]);
        }
        lua_newtable(lua);
        for (size_t i = 0; i < ORR_COUNT(copied); i++) {
            lua_pushstring(lua, copied[i]);
            if (lua_rawget(lua, 3) != LUA_TNIL)
                lua_setfield(lua, 4, copied[i]);
            lua_settop(lua, 4);
        }
        lua_pushvalue(lua, 2);
        lua_setfield(lua, 4, "__metatable");
    }
    lua_setmetatable(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

static int get_metatable(lua_State *lua)
{
    luaL_checkany(lua, 1);
    if (!lua_istable(lua, 1) || luaL_getmetafield(lua, 1, "__metatable") == LUA_TNIL)
        lua_pushnil(lua);
    return 1;
}

static int raw_get(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checkany(lua, 2);
    orr_sandbox_push_contents(lua, 1);
    lua_pushvalue(lua, 2);
    lua_rawget(lua, -2);
    return 1;
}

static int raw_set(lua_State *lua)
{
    refuse_sealed(lua);
    luaL_checkany(lua, 3);
    lua_settop(lua, 3);
    lua_rawset(lua, 1);
    return 1;
}

static int raw_length(lua_State *lua)
{
    luaL_argexpected(lua, lua_istable(lua, 1) || lua_type(lua, 1) == LUA_TSTRING, 1,
                     "table or string");
    orr_sandbox_push_contents(lua, 1);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, -1));
    return 1;
}

/* Reading a global that is not there gives nil, unless it is one that Lua would have had. */
static int missing_global(lua_State *lua)
{
    static const char outside[] = "they have no access to files or to the computer";
    static const char state[] = "it could make one run differ from another";
    static const char files[] =
        "a mod's scripts all run, in order of name, and share their globals";
    static const char *const withheld[][2] = {
        {"io", outside},      {"os", outside}, {"loadfile", outside}, {"dofile", outside},
        {"require", files},   {"load", files}, {"package", files},    {"collectgarbage", state},
        {"coroutine", state}, {"debug", state}};
    for (size_t i = 0; lua_type(lua, 2) == LUA_TSTRING && i < ORR_COUNT(withheld); i++)
        if (strcmp(lua_tostring(lua, 2), withheld[i][0]) == 0)
            return luaL_error(lua, "scripts cannot use \"%s\": %s", withheld[i][0], withheld[i][1]);
    return 0;
}

void orr_script_push_globals(lua_State *lua)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_newtable(lua);
    int globals = lua_gettop(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, LIBRARY_KEY);
    orr_sandbox_push_contents(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, globals + 2); lua_rawset(lua, globals)) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
    }
    lua_settop(lua, globals);
    lua_pushvalue(lua, globals);
    lua_setfield(lua, globals, "_G");
    lua_newtable(lua);
    lua_pushcfunction(lua, missing_global);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, globals);
}

void orr_sandbox_open_basics(lua_State *lua)
{
    static const char *const kept[] = {"assert",   "error", "ipairs",   "rawequal", "select",
                                       "tonumber", "type",  "_VERSION", NULL};
    static const luaL_Reg replaced[] = {{"getmetatable", get_metatable},
                                        {"setmetatable", set_metatable},
                                        {"next", orr_sandbox_next},
                                        {"pairs", orr_sandbox_pairs},
                                        {"pcall", protected_call},
                                        {"xpcall", handled_call},
                                        {"rawget", raw_get},
                                        {"rawset", raw_set},
                                        {"rawlen", raw_length},
                                        {"tostring", to_string},
                                        {"print", print},
                                        {NULL, NULL}};
    int library = lua_gettop(lua);
    luaopen_base(lua);
    orr_sandbox_push_metered(lua, -1, kept);
    lua_replace(lua, library);
    lua_settop(lua, library);
    luaL_setfuncs(lua, replaced, 0);
}

/* The string and utf8 libraries. For the thread that has the sandbox. */
#include "engine/script/sandbox.h"

#include <string.h>

enum { FORMAT_INSTRUCTIONS = 16 };

/* This and the next have Lua's own function as their upvalue. */
static int repeat(lua_State *lua)
{
    size_t length, gap_length;
    luaL_checklstring(lua, 1, &length);
    lua_Integer count = luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &gap_length);
    if (count > 0) {
        size_t times =
            count > ORR_SCRIPT_STRING_LIMIT ? ORR_SCRIPT_STRING_LIMIT + 2 : (size_t)count;
        orr_sandbox_check_length(lua, times * length + (times - 1) * gap_length);
        orr_script_charge(lua, count);
    }
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int format(lua_State *lua)
{
    size_t length;
    const char *text = luaL_checklstring(lua, 1, &length);
    for (size_t at = 0; at < length; at++) {
        if (text[at] != '%')
            continue;
        at += 1 + strspn(text + at + 1, "-+ #0123456789.");
        if (text[at] == 'p')
            return luaL_error(lua, "scripts cannot use %%p: addresses differ from run to run");
    }
    orr_script_charge(lua, (int64_t)length + (int64_t)lua_gettop(lua) * FORMAT_INSTRUCTIONS);
    for (int i = 2; i <= lua_gettop(lua); i++) {
        if (lua_isstring(lua, i) || lua_isnil(lua, i) || lua_isboolean(lua, i))
            continue;
        orr_sandbox_to_text(lua, i, NULL);
        lua_replace(lua, i);
    }
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void orr_sandbox_open_strings(lua_State *lua)
{
    static const char *const kept[] = {"byte",    "char", "len",   "lower",
                                       "reverse", "sub",  "upper", NULL};
    static const char *const kept_utf8[] = {"char", "codepoint", "codes", "len", "offset", NULL};
    static const luaL_Reg replaced[] = {{"rep", repeat}, {"format", format}};
    int library = lua_gettop(lua), own = library + 1, safe = library + 2;
    luaopen_string(lua);
    orr_sandbox_push_metered(lua, own, kept);
    for (size_t i = 0; i < ORR_COUNT(replaced); i++) {
        lua_getfield(lua, own, replaced[i].name);
        lua_pushcclosure(lua, replaced[i].func, 1);
        lua_setfield(lua, safe, replaced[i].name);
    }
    orr_sandbox_open_patterns(lua);

    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, safe);
    lua_setfield(lua, -2, "__index");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "__pow");
    lua_settop(lua, safe);
    lua_setfield(lua, library, "string");

    luaopen_utf8(lua);
    orr_sandbox_push_metered(lua, -1, kept_utf8);
    lua_setfield(lua, library, "utf8");
    lua_settop(lua, library);
}

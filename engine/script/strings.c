/* The string and utf8 libraries. Patterns are left out, since one can backtrack for years inside a
 * single instruction. For the thread that has the sandbox. */
#include "engine/script/sandbox.h"

#include <string.h>

enum { FORMAT_INSTRUCTIONS = 16, COMPARED_BYTES_AN_INSTRUCTION = 64 };

static int refuse_pattern(lua_State *lua)
{
    return luaL_error(lua, "scripts cannot use patterns. Use string.find(text, part, 1, true)");
}

/* This and the next two have Lua's own function as their upvalue. */
static int find(lua_State *lua)
{
    size_t length, part_length;
    luaL_checklstring(lua, 1, &length);
    const char *part = luaL_checklstring(lua, 2, &part_length);
    if (!lua_toboolean(lua, 4) && strpbrk(part, "^$*+?.([%-"))
        return refuse_pattern(lua);
    orr_script_charge(lua, (int64_t)(length * (1 + part_length / COMPARED_BYTES_AN_INSTRUCTION)));
    lua_settop(lua, 3);
    lua_pushboolean(lua, true);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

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
    static const luaL_Reg replaced[] = {{"find", find},
                                        {"rep", repeat},
                                        {"format", format},
                                        {"match", refuse_pattern},
                                        {"gmatch", refuse_pattern},
                                        {"gsub", refuse_pattern}};
    int library = lua_gettop(lua), own = library + 1, safe = library + 2;
    luaopen_string(lua);
    orr_sandbox_push_metered(lua, own, kept);
    for (size_t i = 0; i < ORR_COUNT(replaced); i++) {
        lua_getfield(lua, own, replaced[i].name);
        lua_pushcclosure(lua, replaced[i].func, 1);
        lua_setfield(lua, safe, replaced[i].name);
    }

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

/* string.find, match, gmatch and gsub. For the thread that has the sandbox. */
#include "engine/script/matcher.h"

#include <string.h>

/* Goes through a text, match by match. */
typedef struct {
    Matcher matcher;
    bool anchored;
    size_t from;             /* where the next try starts */
    const char *start, *end; /* of the last match; NULL before the first */
} Search;

static Search begin_search(lua_State *lua, lua_Integer position, bool can_anchor)
{
    size_t length, pattern_length;
    const char *text = luaL_checklstring(lua, 1, &length);
    const char *pattern = luaL_checklstring(lua, 2, &pattern_length);
    bool anchored = can_anchor && *pattern == '^';
    if (position < 0)
        position += (lua_Integer)length + 1;
    return (Search){.matcher = {.lua = lua,
                                .text = text,
                                .text_end = text + length,
                                .pattern = pattern + anchored,
                                .pattern_end = pattern + pattern_length},
                    .anchored = anchored,
                    .from = position > 0 ? (size_t)position - 1 : 0};
}

/* An empty match where the last one ended does not count. */
static bool find_next(Search *search)
{
    Matcher *matcher = &search->matcher;
    if (search->anchored && search->end)
        return false;
    for (; search->from <= (size_t)(matcher->text_end - matcher->text); search->from++) {
        const char *start = matcher->text + search->from, *end = orr_matcher_try(matcher, start);
        if (end && end != search->end) {
            search->start = start;
            search->end = end;
            search->from = (size_t)(end - matcher->text);
            return true;
        }
        if (search->anchored)
            break;
    }
    return false;
}

/* With no captures, the first is the whole match. */
static void push_capture(const Search *search, int index)
{
    const Matcher *matcher = &search->matcher;
    Capture capture = {CAPTURE_TEXT, search->start, search->end};
    if (index < matcher->capture_count)
        capture = matcher->captures[index];
    else if (index > 0)
        luaL_error(matcher->lua, "invalid capture index %%%d in replacement string", index + 1);
    if (capture.kind == CAPTURE_OPEN)
        luaL_error(matcher->lua, "unfinished capture");
    if (capture.kind == CAPTURE_POSITION)
        lua_pushinteger(matcher->lua, capture.start - matcher->text + 1);
    else
        lua_pushlstring(matcher->lua, capture.start, (size_t)(capture.end - capture.start));
}

static int push_captures(const Search *search, int least)
{
    int count = search->matcher.capture_count > least ? search->matcher.capture_count : least;
    luaL_checkstack(search->matcher.lua, count + 1, "too many captures");
    for (int i = 0; i < count; i++)
        push_capture(search, i);
    return count;
}

static int give_nothing_found(lua_State *lua)
{
    lua_pushnil(lua);
    return 1;
}

static bool has_specials(const Matcher *matcher)
{
    static const char specials[] = "^$*+?.([%-";
    orr_script_charge(matcher->lua, matcher->pattern_end - matcher->pattern);
    for (const char *at = matcher->pattern; at < matcher->pattern_end; at++)
        if (memchr(specials, *at, sizeof specials - 1))
            return true;
    return false;
}

static bool find_plain(Search *search)
{
    const Matcher *matcher = &search->matcher;
    size_t length = (size_t)(matcher->pattern_end - matcher->pattern);
    for (; search->from + length <= (size_t)(matcher->text_end - matcher->text); search->from++) {
        orr_script_charge(matcher->lua, 1 + (int64_t)length / 64);
        search->start = matcher->text + search->from;
        search->end = search->start + length;
        if (memcmp(search->start, matcher->pattern, length) == 0)
            return true;
    }
    return false;
}

static int find(lua_State *lua)
{
    bool plain = lua_toboolean(lua, 4);
    Search search = begin_search(lua, luaL_optinteger(lua, 3, 1), !plain);
    plain = plain || (!search.anchored && !has_specials(&search.matcher));
    if (!(plain ? find_plain(&search) : find_next(&search)))
        return give_nothing_found(lua);
    lua_pushinteger(lua, search.start - search.matcher.text + 1);
    lua_pushinteger(lua, search.end - search.matcher.text);
    return 2 + push_captures(&search, 0);
}

static int match(lua_State *lua)
{
    Search search = begin_search(lua, luaL_optinteger(lua, 3, 1), true);
    return find_next(&search) ? push_captures(&search, 1) : give_nothing_found(lua);
}

/* Its upvalues are the text and the pattern, to keep them alive, and the search. */
static int next_match(lua_State *lua)
{
    Search *search = lua_touserdata(lua, lua_upvalueindex(3));
    if (!search)
        return luaL_error(lua,
                          "this iterator is constant, since it was made while the scripts loaded");
    return find_next(search) ? push_captures(search, 1) : 0;
}

static int each_match(lua_State *lua)
{
    Search search = begin_search(lua, luaL_optinteger(lua, 3, 1), false);
    lua_settop(lua, 2);
    *(Search *)lua_newuserdatauv(lua, sizeof search, 0) = search;
    luaL_setmetatable(lua, CURSOR_KEY);
    lua_pushcclosure(lua, next_match, 3);
    return 1;
}

static void add_template(const Search *search, luaL_Buffer *buffer)
{
    lua_State *lua = search->matcher.lua;
    size_t length;
    const char *template = lua_tolstring(lua, 3, &length);
    orr_script_charge(lua, (int64_t)length);
    for (const char *at = template; at < template + length; at++) {
        if (*at != '%' || *++at == '%') {
            luaL_addchar(buffer, *at);
        } else if (*at == '0') {
            luaL_addlstring(buffer, search->start, (size_t)(search->end - search->start));
        } else if (*at >= '1' && *at <= '9') {
            push_capture(search, *at - '1');
            luaL_addvalue(buffer);
        } else {
            luaL_error(lua, "invalid use of '%%' in replacement string");
        }
        orr_sandbox_check_length(lua, luaL_bufflen(buffer));
    }
}

/* From the table or the function that is the third argument. */
static void add_replacement(const Search *search, luaL_Buffer *buffer)
{
    lua_State *lua = search->matcher.lua;
    if (lua_istable(lua, 3)) {
        push_capture(search, 0);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, push_captures(search, 1), 1);
    }
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        lua_pushlstring(lua, search->start, (size_t)(search->end - search->start));
    }
    if (!lua_isstring(lua, -1))
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    luaL_addvalue(buffer);
    orr_sandbox_check_length(lua, luaL_bufflen(buffer));
}

static int substitute(lua_State *lua)
{
    Search search = begin_search(lua, 1, true);
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER), count = 0;
    luaL_argexpected(lua, lua_isstring(lua, 3) || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                     "string/function/table");
    const char *copied = search.matcher.text;
    luaL_Buffer buffer;
    luaL_buffinit(lua, &buffer);
    for (; count < most && find_next(&search); count++, copied = search.end) {
        luaL_addlstring(&buffer, copied, (size_t)(search.start - copied));
        (lua_isstring(lua, 3) ? add_template : add_replacement)(&search, &buffer);
    }
    luaL_addlstring(&buffer, copied, (size_t)(search.matcher.text_end - copied));
    luaL_pushresult(&buffer);
    lua_pushinteger(lua, count);
    return 2;
}

void orr_sandbox_open_patterns(lua_State *lua)
{
    static const luaL_Reg functions[] = {{"find", find},
                                         {"match", match},
                                         {"gmatch", each_match},
                                         {"gsub", substitute},
                                         {NULL, NULL}};
    luaL_setfuncs(lua, functions, 0);
    luaL_newmetatable(lua, CURSOR_KEY);
    lua_pop(lua, 1);
}

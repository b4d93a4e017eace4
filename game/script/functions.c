/* The table `orrery`, and those of its functions that declare nothing. */
#include "game/content/kinds.h"
#include "game/script/api.h"

#include <orrery/text.h>

#include <math.h>
#include <string.h>

static OrrTime check_date(lua_State *lua)
{
    lua_Integer time = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, time > -1999 * ORR_YEAR && time < 7999 * ORR_YEAR, 1, "not a date");
    return time;
}

static int calendar(lua_State *lua)
{
    OrrDate date = orr_date_from_time(check_date(lua));
    return give_integer(lua, date.year) + give_integer(lua, date.month) +
           give_integer(lua, date.day);
}

static int date_in_words(lua_State *lua)
{
    lua_pushfstring(lua, PHRASE_OPEN "@%I" PHRASE_CLOSE, (lua_Integer)check_date(lua));
    return 1;
}

static int setting(lua_State *lua)
{
    int32_t index = script_check_record(lua, 1, "setting", "settings");
    return script_push_value(lua, &runner_of(lua)->program->settings[index]);
}

void script_make_phrase_value(lua_State *lua, const char *name)
{
    char number[40];
    int top = lua_gettop(lua);
    /* Its sign differs between processors, and the text is part of the outcome. */
    if (lua_type(lua, top) == LUA_TNUMBER && isnan(lua_tonumber(lua, top)))
        luaL_error(lua, "%s is not a number", name);
    if (lua_type(lua, top) == LUA_TNUMBER)
        lua_pushfstring(lua, PHRASE_OPEN "#%s" PHRASE_CLOSE,
                        orr_text_format(number, sizeof number, "%.15g", lua_tonumber(lua, top)));
    else if (lua_islightuserdata(lua, top))
        thing_push_shown_name(lua, thing_check(lua, top, OF_ANY));
    else if (lua_type(lua, top) != LUA_TSTRING)
        luaL_error(lua, "%s must be a string, a number or a thing, not a %s", name,
                   luaL_typename(lua, top));
    lua_copy(lua, -1, top);
    lua_settop(lua, top);
}

static int text(lua_State *lua)
{
    enum { KEY = 1, VALUES, NAMES, PHRASE, NAME, VALUE_LIMIT = 32 };
    luaL_checkstring(lua, KEY);
    lua_settop(lua, VALUES);
    if (lua_isnil(lua, VALUES)) {
        lua_newtable(lua);
        lua_replace(lua, VALUES);
    }
    luaL_checktype(lua, VALUES, LUA_TTABLE);
    orr_script_push_keys(lua, VALUES);
    lua_pushfstring(lua, PHRASE_OPEN "%s", lua_tostring(lua, KEY));
    for (int i = 1; lua_rawgeti(lua, NAMES, i) != LUA_TNIL; i++, lua_settop(lua, PHRASE)) {
        if (lua_type(lua, NAME) != LUA_TSTRING || i > VALUE_LIMIT)
            luaL_error(lua, "there can be %d values, each with a name, as in { count = 2 }",
                       VALUE_LIMIT);
        const char *name = lua_tostring(lua, NAME);
        orr_script_charge(lua, 20);
        lua_getfield(lua, VALUES, name);
        script_make_phrase_value(lua, name);
        lua_pushfstring(lua, "%s" PHRASE_NAME "%s" PHRASE_VALUE "%s", lua_tostring(lua, PHRASE),
                        name, lua_tostring(lua, -1));
        lua_replace(lua, PHRASE);
    }
    lua_pushfstring(lua, "%s" PHRASE_CLOSE, lua_tostring(lua, PHRASE));
    return 1;
}

/* The ids of one kind of record, and then those of another unless it is NULL. */
static int give_ids(lua_State *lua, const char *kind, const char *next_kind)
{
    const char *const kinds[] = {kind, next_kind, NULL};
    lua_newtable(lua);
    for (const char *const *each = kinds; *each; each++) {
        const char *id;
        for (uint32_t i = 0; (id = kinds_id(script_rules(lua)->mods, *each, i)); i++) {
            lua_pushstring(lua, id);
            lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
        }
    }
    return 1;
}

static int goods(lua_State *lua)
{
    return give_ids(lua, "minerals", "goods");
}

static int minerals(lua_State *lua)
{
    return give_ids(lua, "minerals", NULL);
}

static int bonuses(lua_State *lua)
{
    return give_ids(lua, "modifiers", NULL);
}

READER(galaxy, thing_push, ((Thing){.kind = THING_GALAXY}))
READER(day, give_integer, ORR_DAY)
READER(year, give_integer, ORR_YEAR)

/* clang-format off */
const Member orrery_members[] = {
    {0, "galaxy", NULL, "Galaxy", galaxy, "The way in to the game."},
    {0, "goods", NULL, "string[]", goods, "The ids of the minerals, then of the other goods."},
    {0, "minerals", NULL, "string[]", minerals, "The ids of the minerals."},
    {0, "bonuses", NULL, "string[]", bonuses, "The ids of the modifiers."},
    {0, "DAY", NULL, "integer", day, "In seconds."},
    {0, "YEAR", NULL, "integer", year, "In seconds."},
    {0, "calendar", "date: integer", "integer, integer, integer", calendar, "The year, the month and the day."},
    {0, "setting", "id: string", "any", setting, "One of the mod's settings, or another's as `other-mod:id`."},
    {0, "data", "kind: string, id: string?", "table", api_data,
     "A copy of the records of a kind by their ids, or of one of them, as the mods leave them. An id that they lack gives nil."},
    {0, "text", "key: string, values: table?", "string", text,
     "A string of `strings/`, with its blanks filled, for whoever reads it in their language. The value `count` picks a plural, and the one named `\"\"` stands in for a missing key."},
    {0, "date", "date: integer", "string", date_in_words, "The same for a date."},
    {0, "disable", "processor: string", NULL, api_disable,
     "Turns off a processor, by its name in the schedule. While the scripts load."},
    {0},
};
/* clang-format on */

const Shape *const shapes[] = {&event_shape, &hit_shape, &row_shape, NULL};

void api_push_orrery(lua_State *lua)
{
    lua_newtable(lua);
    for (lua_Integer i = 0; declarations[i]; i++) {
        lua_pushinteger(lua, i);
        lua_pushcclosure(lua, api_declare, 1);
        lua_setfield(lua, -2, declarations[i]->name);
    }
    for (const Member *member = orrery_members; member->name; member++) {
        if (member->parameters)
            lua_pushcfunction(lua, member->function);
        else
            member->function(lua);
        lua_setfield(lua, -2, member->name);
    }
}

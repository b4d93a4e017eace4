/* The values that a story is told with, between a script's table and what is saved. */
#include "game/script/api.h"
#include "game/script/stories.h"

#include <math.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

static void read_thing(lua_State *lua, int index, StoryValue *value)
{
    Thing thing = thing_check(lua, index, OF_ANY);
    if (thing.kind == THING_EMPIRE) {
        value->kind = STORY_VALUE_EMPIRE;
        value->empire = thing.index;
    } else if (thing.kind == THING_PERSON) {
        value->kind = STORY_VALUE_PERSON;
        value->empire = thing.system;
        value->integer = script_person(lua, thing)->id;
    } else if (1u << thing.kind & (OF(SYSTEM) | (OF_LOCATED & ~OF(CONTACT)))) {
        value->kind = STORY_VALUE_PLACE;
        value->place = thing_subject(lua, index);
    }
}

/* Of the value on top of the stack. */
static void read_value(lua_State *lua, StoryValue *value)
{
    int top = lua_gettop(lua);
    if (lua_isboolean(lua, top)) {
        value->kind = STORY_VALUE_BOOLEAN;
        value->integer = lua_toboolean(lua, top);
        return;
    }
    if (lua_isinteger(lua, top)) {
        value->kind = STORY_VALUE_INTEGER;
        value->integer = lua_tointeger(lua, top);
    } else if (lua_type(lua, top) == LUA_TNUMBER) {
        value->kind = STORY_VALUE_NUMBER;
        value->number = lua_tonumber(lua, top);
    } else if (lua_islightuserdata(lua, top)) {
        read_thing(lua, top, value);
    }
    if (!isfinite(value->number))
        luaL_error(lua, "%s must be a finite number", value->name);
    script_make_phrase_value(lua, value->name);
    if (lua_rawlen(lua, top) >= sizeof value->text)
        luaL_error(lua, "%s is too long: at most %d bytes fit", value->name, STORY_VALUE_SIZE - 1);
    script_copy_words(value->text, sizeof value->text, lua_tostring(lua, top));
}

void story_read_values(lua_State *lua, int table, Story *story)
{
    if (lua_isnoneornil(lua, table))
        return;
    if (!lua_istable(lua, table))
        luaL_error(lua, "a story's values must be a table, as in { sum = 300 }");
    orr_script_push_keys(lua, table);
    int names = lua_gettop(lua);
    for (int i = 1; lua_rawgeti(lua, names, i) != LUA_TNIL; i++, lua_settop(lua, names)) {
        const char *name = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
        size_t length = strspn(name, NAME_LETTERS);
        if (i > STORY_VALUE_LIMIT || length == 0 || length >= ID_SIZE || name[length])
            luaL_error(lua, "a story can have %d values, each named in small letters, digits and _",
                       STORY_VALUE_LIMIT);
        StoryValue *value = &story->values[story->value_count++];
        memcpy(value->name, name, length + 1);
        lua_gettable(lua, table);
        read_value(lua, value);
    }
    lua_settop(lua, names - 1);
}

static int push_value(lua_State *lua, const StoryValue *value)
{
    switch (value->kind) {
    case STORY_VALUE_INTEGER: return give_integer(lua, value->integer);
    case STORY_VALUE_NUMBER: return give_number(lua, value->number);
    case STORY_VALUE_BOOLEAN: return give_boolean(lua, value->integer != 0);
    case STORY_VALUE_PLACE: return thing_push_subject(lua, value->place, NO_EMPIRE);
    case STORY_VALUE_EMPIRE: return thing_push(lua, empire_thing(value->empire));
    case STORY_VALUE_PERSON: return thing_push_person(lua, value->empire, (PersonId)value->integer);
    default: return give_text(lua, value->text);
    }
}

void story_push_values(lua_State *lua, const Story *story)
{
    orr_script_charge(lua, 20 * (int64_t)story->value_count);
    lua_newtable(lua);
    for (uint32_t i = 0; i < story->value_count; i++) {
        push_value(lua, &story->values[i]);
        lua_setfield(lua, -2, story->values[i].name);
    }
}

bool story_has_same_values(const Story *one, const Story *other)
{
    bool same = one->value_count == other->value_count;
    for (uint32_t i = 0; same && i < one->value_count; i++) {
        const StoryValue *a = &one->values[i], *b = &other->values[i];
        same = strcmp(a->name, b->name) == 0 && strcmp(a->text, b->text) == 0 &&
               a->integer == b->integer && a->empire == b->empire;
    }
    return same;
}

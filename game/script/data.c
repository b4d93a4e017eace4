/* orrery.data: the mods' records as tables, with the defaults of the fields that they leave out. */
#include "game/content/kinds.h"
#include "game/content/manifests.h"
#include "game/script/api.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

/* What a key of an object is: a member of a struct, or an element such as a mineral's cost. */
static const OrrField *field_within(const OrrField *field, const char *key)
{
    for (uint32_t i = 0; field && field->table && i < field->table->field_count; i++)
        if (strcmp(field->table->fields[i].name, key) == 0)
            return &field->table->fields[i];
    return field;
}

/* A whole number is an integer, unless its field, which may be NULL, holds fractions. Where that
 * holds none, what a patch has worked out is rounded, as it is for the game. */
static void push_json(lua_State *lua, json_t *json, const OrrField *field)
{
    lua_Integer whole;
    double number = json_number_value(json);
    if (field && field->type < ORR_FIELD_F64 && number != floor(number))
        number = floor(number + 0.5);
    const char *key;
    size_t index;
    json_t *value;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    orr_script_charge(lua, 4);
    if (json_is_string(json))
        lua_pushstring(lua, json_string_value(json));
    else if (json_is_number(json) && !(field && field->type == ORR_FIELD_F64) &&
             number == floor(number) && lua_numbertointeger(number, &whole))
        lua_pushinteger(lua, whole);
    else if (json_is_number(json))
        lua_pushnumber(lua, number);
    else if (json_is_boolean(json))
        lua_pushboolean(lua, json_is_true(json));
    else if (json_is_array(json) || json_is_object(json))
        lua_newtable(lua);
    else
        lua_pushnil(lua);
    json_array_foreach(json, index, value) {
        push_json(lua, value, field);
        lua_rawseti(lua, -2, (lua_Integer)index + 1);
    }
    json_object_foreach(json, key, value) {
        if (key[0] != '$') {
            push_json(lua, value, field_within(field, key));
            lua_setfield(lua, -2, key);
        }
    }
}

/* Of the plain numbers and booleans, in the table on top of the stack. NaN stands for none. */
static void add_defaults(lua_State *lua, const OrrFieldTable *table)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    orr_script_charge(lua, 2 * (int64_t)table->field_count);
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++, lua_pop(lua, 1)) {
        int type = lua_getfield(lua, -1, field->name);
        if (field->table && !field->capacity && type == LUA_TTABLE)
            add_defaults(lua, field->table);
        if (field->table && field->is_list && type == LUA_TTABLE) {
            for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) == LUA_TTABLE; i++, lua_pop(lua, 1))
                add_defaults(lua, field->table);
            lua_pop(lua, 1);
        }
        if (type != LUA_TNIL || field->capacity || field->names || field->refers_to ||
            field->type >= ORR_FIELD_TEXT || isnan(field->fallback))
            continue;
        if (field->type == ORR_FIELD_BOOL)
            lua_pushboolean(lua, field->fallback != 0);
        else if (field->type == ORR_FIELD_F64)
            lua_pushnumber(lua, field->fallback);
        else
            lua_pushinteger(lua, (lua_Integer)field->fallback);
        lua_setfield(lua, -3, field->name);
    }
}

static void push_record(lua_State *lua, const char *kind, const char *id, json_t *record)
{
    static const OrrField fraction = {.type = ORR_FIELD_F64};
    json_t *fields = manifests_kind(script_rules(lua)->mods, kind), *field;
    const char *name;
    OrrField whole = {.type = ORR_FIELD_STRUCT};
    for (const RecordKind *known = record_kinds; !fields && known->name; known++)
        if (strcmp(known->name, kind) == 0)
            whole.table = known->table;
    push_json(lua, record, &whole);
    script_set_text(lua, "id", id);
    json_object_foreach(fields, name, field) {
        json_t *fallback = json_object_get(field, "default"),
               *given = json_object_get(record, name);
        push_json(lua, given && !json_is_null(given) ? given : fallback,
                  json_is_real(fallback) ? &fraction : NULL);
        lua_setfield(lua, -2, name);
    }
    if (whole.table)
        add_defaults(lua, whole.table);
}

/* A mod's own kinds come first, so that the game can add one of the same name. */
static ScriptName check_kind(lua_State *lua)
{
    const OrrMods *mods = script_rules(lua)->mods;
    const char *typed = luaL_checkstring(lua, 1);
    ScriptName name = script_name(script_mod(lua), typed);
    if (manifests_kind(mods, name.text))
        return name;
    Hint hint;
    uint32_t count;
    OrrArena arena = {0};
    bool is_known = hint_choose(manifests_kind_names(mods, &arena, &count), typed, &hint) >= 0;
    orr_arena_release(&arena);
    if (!is_known)
        luaL_error(lua, "no kind of record \"%s\"%s", typed, hint.text);
    orr_text_copy(name.text, sizeof name.text, typed);
    return name;
}

int api_data(lua_State *lua)
{
    ScriptName kind = check_kind(lua);
    json_t *records = orr_mods_records(script_rules(lua)->mods, kind.text), *record;
    const char *id = luaL_optstring(lua, 2, NULL);
    orr_script_charge(lua, CHANGE_INSTRUCTIONS);
    if (id) {
        record = json_object_get(records, id);
        if (!record)
            return give_nil(lua);
        push_record(lua, kind.text, id, record);
        return 1;
    }
    lua_newtable(lua);
    json_object_foreach(records, id, record) {
        push_record(lua, kind.text, id, record);
        lua_setfield(lua, -2, id);
    }
    return 1;
}

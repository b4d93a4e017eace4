/* Saved fields. They are kept by name, so a save outlives a change to the scripts: a value that no
 * longer suits its field reads as the default. */
#include "game/script/things.h"

#include <orrery/text.h>

#include <string.h>

static bool in_range(const ScriptField *field, const SavedValue *value)
{
    double number = value->type == SAVED_INTEGER ? (double)value->integer : value->number;
    return value->type > SAVED_NUMBER || (number >= field->min && number <= field->max);
}

static SavedValue *find_value(Saved *saved, const char *name)
{
    for (uint32_t i = 0; saved && i < saved->count; i++)
        if (strcmp(saved->values[i].name, name) == 0)
            return &saved->values[i];
    return NULL;
}

const SavedValue *saved_get(Holder holder, const ScriptField *field)
{
    const SavedValue *value =
        find_value(orr_entity_get(holder.system, holder.entity, HAS_SAVED), field->fallback.name);
    return value && value->type == field->fallback.type && in_range(field, value)
               ? value
               : &field->fallback;
}

/* No more fields can be declared than fit, so a full list has one that is declared no longer. */
static SavedValue *find_stale(const Program *program, ThingKind on, Saved *saved)
{
    uint32_t at = 0;
    while (at + 1 < saved->count && program_field(program, on, saved->values[at].name))
        at++;
    return &saved->values[at];
}

void saved_set(Runner *runner, Holder holder, ThingKind on, const SavedValue *value)
{
    Transaction *transaction = &runner->transaction;
    Saved *saved = orr_entity_get(holder.system, holder.entity, HAS_SAVED);
    if (!saved)
        saved = transaction_add(transaction, holder, HAS_SAVED);
    SavedValue *slot = find_value(saved, value->name);
    if (!slot && saved->count == SAVED_LIMIT)
        slot = find_stale(runner->program, on, saved);
    if (!slot) {
        transaction_remember(transaction, holder, HAS_SAVED, NULL, &saved->count,
                             sizeof saved->count);
        slot = VECTOR_PUSH(saved->values, saved->count);
    }
    transaction_remember(transaction, holder, HAS_SAVED, &saved->values, slot, sizeof *slot);
    *slot = *value;
}

static const char *convert_number(lua_State *lua, int index, const ScriptField *field,
                                  SavedValue *value)
{
    int whole = true;
    if (value->type == SAVED_INTEGER)
        value->integer = lua_tointegerx(lua, index, &whole);
    else
        value->number = lua_tonumber(lua, index) + 0.0; /* never -0, which a save might not keep */
    if (lua_type(lua, index) != LUA_TNUMBER || !whole || !isfinite(value->number))
        return value->type == SAVED_INTEGER ? "a whole number" : "a finite number";
    if (in_range(field, value))
        return NULL;
    char range[96];
    orr_text_format(range, sizeof range, "from %.15g to %.15g", field->min, field->max);
    return lua_pushstring(lua, range);
}

const char *saved_convert(lua_State *lua, int index, const ScriptField *field, SavedValue *value)
{
    *value = (SavedValue){.type = field->fallback.type};
    memcpy(value->name, field->fallback.name, sizeof value->name);
    if (value->type == SAVED_BOOLEAN) {
        value->integer = lua_toboolean(lua, index);
        return lua_isboolean(lua, index) ? NULL : "true or false";
    }
    if (value->type != SAVED_TEXT)
        return convert_number(lua, index, field, value);
    if (lua_type(lua, index) != LUA_TSTRING || lua_rawlen(lua, index) >= sizeof value->text)
        return "text of at most 63 bytes";
    script_copy_text(value->text, sizeof value->text, lua_tostring(lua, index));
    return NULL;
}

static const ScriptField *check_field(lua_State *lua, ThingKind on)
{
    const Runner *runner = runner_of(lua);
    const Program *program = runner->program;
    ScriptName name = script_name(runner->rule->file->mod, lua_tostring(lua, 2));
    const ScriptField *field = program_field(program, on, name.text);
    if (field)
        return field;
    OrrSuggestion suggestion = {.typed = name.text};
    for (uint32_t i = 0; i < program->field_count; i++)
        if (program->fields[i].on == on)
            orr_suggestion_offer(&suggestion, program->fields[i].fallback.name);
    luaL_error(lua, "no orrery.field \"%s\" is declared with on = \"%s\"%s", name.text,
               thing_names[on], script_hint(suggestion.best).text);
    return NULL;
}

int saved_read(lua_State *lua)
{
    Thing thing = thing_check(lua, 1, THING_KIND_COUNT);
    Holder holder = thing_reach(lua, thing);
    const SavedValue *value = saved_get(holder, check_field(lua, thing.kind));
    switch (value->type) {
    case SAVED_INTEGER: lua_pushinteger(lua, value->integer); break;
    case SAVED_NUMBER: lua_pushnumber(lua, value->number); break;
    case SAVED_BOOLEAN: lua_pushboolean(lua, value->integer != 0); break;
    case SAVED_TEXT: lua_pushstring(lua, value->text); break;
    }
    return 1;
}

int saved_write(lua_State *lua)
{
    script_begin_change(lua);
    Runner *runner = runner_of(lua);
    Thing thing = thing_check(lua, 1, THING_KIND_COUNT);
    Holder holder = thing_reach(lua, thing);
    const ScriptField *field = check_field(lua, thing.kind);
    if (orr_system_index(holder.system) == ORR_SHARED && !runner_has_galaxy(runner))
        return luaL_error(lua,
                          "\"%s\" can be set only by a processor with on = \"galaxy\" or "
                          "\"empire\", since every star system reads it",
                          field->fallback.name);
    SavedValue value;
    const char *wanted = saved_convert(lua, 3, field, &value);
    if (wanted)
        return luaL_error(lua, "\"%s\" must be %s", value.name, wanted);
    saved_set(runner, holder, thing.kind, &value);
    return 0;
}

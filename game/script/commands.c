/* `empire:command{...}`: any command that a player has, read from a table by the fields of its
 * definition. */
#include "game/sim/core/commands.h"
#include "game/script/things.h"

#include <orrery/text.h>

#include <string.h>

enum { COMMAND_INSTRUCTIONS = 10000, FIELD_LIMIT = 32 };

/* The keys of a command's table that are not its payload's. */
static const char *const common_keys[] = {"kind", "fleet", "colony", NULL};

static void read_table(lua_State *lua, const OrrFieldTable *table, char *value,
                       const char *const *also);

static void store_whole(lua_State *lua, const OrrField *field, void *element, lua_Integer number)
{
    bool fits = true;
    switch (field->type) {
    case ORR_FIELD_U8: fits = !__builtin_add_overflow(number, 0, (uint8_t *)element); break;
    case ORR_FIELD_U16: fits = !__builtin_add_overflow(number, 0, (uint16_t *)element); break;
    case ORR_FIELD_I32: fits = !__builtin_add_overflow(number, 0, (int32_t *)element); break;
    case ORR_FIELD_U32: fits = !__builtin_add_overflow(number, 0, (uint32_t *)element); break;
    default: *(int64_t *)element = number; break;
    }
    if (!fits)
        luaL_error(lua, "%s is out of range", field->name);
}

static void expect(lua_State *lua, const OrrField *field, int type)
{
    if (lua_type(lua, -1) != type)
        luaL_error(lua, "%s must be a %s, not a %s", field->name, lua_typename(lua, type),
                   luaL_typename(lua, -1));
}

static void read_text(lua_State *lua, const OrrField *field, char *text, size_t size)
{
    expect(lua, field, LUA_TSTRING);
    if (lua_rawlen(lua, -1) >= size)
        luaL_error(lua, "%s is too long: at most %d bytes fit", field->name, (int)size - 1);
    script_copy_text(text, size, lua_tostring(lua, -1));
}

/* From the value on top of the stack. */
static void read_element(lua_State *lua, const OrrField *field, void *element)
{
    int top = lua_gettop(lua);
    if (field->table == &place_fields) {
        *(Place *)element = thing_check_place(lua, top);
    } else if (field->table == &name_fields) {
        read_text(lua, field, ((Name *)element)->text, NAME_SIZE);
    } else if (field->table) {
        expect(lua, field, LUA_TTABLE);
        read_table(lua, field->table, element, NULL);
    } else if (field->type == ORR_FIELD_TEXT) {
        read_text(lua, field, element, field->size);
    } else if (field->type == ORR_FIELD_BOOL) {
        expect(lua, field, LUA_TBOOLEAN);
        *(bool *)element = lua_toboolean(lua, top);
    } else if (field->names || field->refers_to) {
        expect(lua, field, LUA_TSTRING);
        store_whole(lua, field, element,
                    field->names ? script_check_name(lua, top, field->name, field->names)
                                 : script_check_record(lua, top, field->name, field->refers_to));
    } else if (field->type == ORR_FIELD_F64) {
        expect(lua, field, LUA_TNUMBER);
        *(double *)element = lua_tonumber(lua, top);
    } else {
        int is_whole;
        expect(lua, field, LUA_TNUMBER);
        store_whole(lua, field, element, lua_tointegerx(lua, top, &is_whole));
        if (!is_whole)
            luaL_error(lua, "%s must be a whole number", field->name);
    }
}

static void read_array(lua_State *lua, const OrrField *field, char *value)
{
    expect(lua, field, LUA_TTABLE);
    int table = lua_gettop(lua);
    uint32_t count = 0;
    orr_script_push_keys(lua, table);
    for (; lua_rawgeti(lua, table + 1, count + 1) != LUA_TNIL;
         count++, lua_settop(lua, table + 1)) {
        if (count == field->capacity)
            luaL_error(lua, "%s can have at most %d items", field->name, (int)field->capacity);
        if (!field->indexed_by && (!lua_isinteger(lua, -1) || lua_tointeger(lua, -1) != count + 1))
            luaL_error(lua, "%s must be a list", field->name);
        size_t index = field->indexed_by ? (size_t)script_check_record(lua, table + 2, field->name,
                                                                       field->indexed_by)
                                         : count;
        lua_rawget(lua, table);
        read_element(lua, field, value + field->offset + index * field->size);
    }
    if (field->is_list)
        memcpy(value + field->count_offset, &count, sizeof count);
}

/* The table is on top of the stack. It may have the keys in `also`, which are passed over. */
static void read_table(lua_State *lua, const OrrFieldTable *table, char *value,
                       const char *const *also)
{
    const char *keys[FIELD_LIMIT + ORR_COUNT(common_keys)] = {0};
    uint32_t count = table ? table->field_count : 0;
    ORR_ASSERT(count <= FIELD_LIMIT, "%s has too many fields", table->name);
    for (uint32_t i = 0; i < count; i++)
        keys[i] = table->fields[i].name;
    for (uint32_t i = 0; also && also[i]; i++)
        keys[count + i] = also[i];
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int top = lua_gettop(lua);
    orr_script_push_keys(lua, top);
    for (int i = 1; lua_rawgeti(lua, top + 1, i) != LUA_TNIL; i++, lua_settop(lua, top + 1)) {
        uint32_t at = (uint32_t)script_check_name(lua, top + 2, "key", keys);
        lua_rawget(lua, top);
        if (at < count && table->fields[at].capacity)
            read_array(lua, &table->fields[at], value);
        else if (at < count)
            read_element(lua, &table->fields[at], value + table->fields[at].offset);
    }
    lua_settop(lua, top);
}

static int push_key(lua_State *lua, const char *key)
{
    lua_pushstring(lua, key);
    if (lua_rawget(lua, 2) == LUA_TNIL)
        luaL_error(lua, "the command needs \"%s\"", key);
    return lua_gettop(lua);
}

int script_command(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    const Sim *sim = script_sim(lua);
    Command command = {.empire = thing_check_empire(lua, 1)->id};
    if (!runner_has_galaxy(runner_of(lua)))
        return luaL_error(lua,
                          "only a processor with on = \"galaxy\" or \"empire\" can give commands");
    luaL_checktype(lua, 2, LUA_TTABLE);
    orr_script_charge(lua, COMMAND_INSTRUCTIONS);
    command.kind =
        (CommandKind)script_check_name(lua, push_key(lua, "kind"), "command", command_kinds.names);
    const CommandDef *def = command_def(command.kind);
    if (def->on == ON_FLEET)
        command.fleet = thing_check_fleet(lua, push_key(lua, "fleet")).fleet->id;
    else if (def->on != ON_EMPIRE)
        command.place = colony_place(thing_check_colony(lua, push_key(lua, "colony")).colony);
    lua_settop(lua, 2);
    read_table(lua, def->fields, (char *)&command.with, common_keys);

    OrrError error;
    if (def->fields && !orr_fields_check(def->fields, &command.with, &error))
        return luaL_error(lua, "%s", error.message);
    uint32_t system;
    Reason refusal = command_find_system(sim, &command, &system);
    if (!refusal)
        refusal = command_check(orr_pulse_system(sim->pulse, system), &command);
    if (refusal) {
        lua_pushnil(lua);
        lua_pushstring(lua, reason_name(sim->rules, refusal).text);
        return 2;
    }
    transaction_defer_command(transaction, runner_of(lua)->host, &command);
    lua_pushboolean(lua, true);
    return 1;
}

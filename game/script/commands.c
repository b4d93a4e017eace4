/* `empire:command{...}`: any command that a player has, read from a table by the fields of its
 * definition. */
#include "game/sim/core/commands.h"
#include "game/rules/technologies.h"
#include "game/script/api.h"

#include <orrery/text.h>

#include <string.h>

enum { FIELD_LIMIT = 32 };

/* The keys of a command's table that are not its payload's. */
static const char *const common_keys[] = {"kind", "fleet", "colony", "body", NULL};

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
    script_check_text(lua, lua_gettop(lua), field->name, text, size);
    /* Only the id of something that a script declares has this size. */
    if (size == SCRIPT_NAME_SIZE && text[0])
        memcpy(text, script_name(script_mod(lua), text).text, size);
}

/* A design, an empire or a fleet stands for its number. */
static bool read_reference(lua_State *lua, const OrrField *field, void *element)
{
    int top = lua_gettop(lua);
    if (strcmp(field->name, "design") == 0 && lua_type(lua, top) != LUA_TNUMBER) {
        store_whole(lua, field, element, script_check_design(lua, top, self(lua).index, false));
        return true;
    }
    if ((strcmp(field->name, "other") != 0 && strcmp(field->name, "enemy") != 0) ||
        !lua_islightuserdata(lua, top))
        return false;
    Thing thing = thing_check(lua, top, OF(EMPIRE) | OF(FLEET));
    store_whole(lua, field, element,
                thing.kind == THING_FLEET ? thing_fleet(lua, top)->id : thing.index);
    return true;
}

/* From the value on top of the stack. */
static void read_element(lua_State *lua, const OrrField *field, void *element)
{
    int top = lua_gettop(lua);
    if (field->table == &place_fields) {
        *(Place *)element = thing_place(lua, top);
    } else if (field->table == &subject_fields) {
        *(Subject *)element = thing_subject(lua, top);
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
    } else if (!read_reference(lua, field, element)) {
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
        lua_gettable(lua, table);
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
    for (uint32_t i = 0; i < count; i++) {
        const OrrField *field = &table->fields[i];
        keys[i] = field->name;
        if (field->fallback != 0)
            store_whole(lua, field, value + field->offset, (lua_Integer)field->fallback);
    }
    for (uint32_t i = 0; also && also[i]; i++)
        keys[count + i] = also[i];
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int top = lua_gettop(lua);
    orr_script_push_keys(lua, top);
    for (int i = 1; lua_rawgeti(lua, top + 1, i) != LUA_TNIL; i++, lua_settop(lua, top + 1)) {
        uint32_t at = (uint32_t)script_check_name(lua, top + 2, "key", keys);
        lua_gettable(lua, top);
        if (at < count && table->fields[at].capacity)
            read_array(lua, &table->fields[at], value);
        else if (at < count)
            read_element(lua, &table->fields[at], value + table->fields[at].offset);
    }
    lua_settop(lua, top);
}

static int push_key(lua_State *lua, const char *key, const char *other_key)
{
    if (lua_getfield(lua, 2, key) == LUA_TNIL &&
        (!other_key || lua_getfield(lua, 2, other_key) == LUA_TNIL))
        luaL_error(lua, "the command needs \"%s\"", key);
    return lua_gettop(lua);
}

/* It was allowed when it was given, but one given before it may have got in its way. */
static void give_command(const Effect *effect)
{
    const Command *command = effect->data;
    const Sim *sim = sim_of(effect->holder.system);
    uint32_t system;
    Reason refusal = command_find_system(sim, command, &system);
    if (!refusal)
        refusal = command_apply(orr_pulse_system(sim->pulse, system), command, true);
    if (refusal)
        tell(effect->holder.system, command->empire,
             (Event){.kind = EVENT_REFUSED,
                     .reason = refusal,
                     .place = command->place,
                     .fleet = command->fleet});
}

static Command read_command(lua_State *lua)
{
    Command command = {.empire = thing_check(lua, 1, OF(EMPIRE)).index};
    luaL_checktype(lua, 2, LUA_TTABLE);
    command.kind = (CommandKind)script_check_name(lua, push_key(lua, "kind", NULL), "command",
                                                  command_kinds.names);
    const CommandDef *def = command_def(command.kind);
    if (command.kind == COMMAND_CONSOLE)
        luaL_error(lua, "the console is for the player alone");
    if (def->on == ON_FLEET)
        command.fleet = thing_fleet(lua, push_key(lua, "fleet", NULL))->id;
    else if (def->on == ON_COLONY)
        command.place = colony_place(thing_colony(lua, push_key(lua, "colony", NULL)));
    else if (def->on == ON_BODY)
        command.place = thing_place(lua, push_key(lua, "body", "colony"));
    lua_settop(lua, 2);
    read_table(lua, def->fields, (char *)&command.with, common_keys);
    OrrError error;
    if (def->fields && !orr_fields_check(def->fields, &command.with, &error))
        luaL_error(lua, "%s", error.message);
    return command;
}

/* A mind that was written when every technology could be researched would ask for the same one for
 * ever, with its labs idle. They are given the cheapest that they can start. */
static void keep_labs_busy(Transaction *transaction, OrrSystem *shared, Command command)
{
    const Rules *rules = sim_of(shared)->rules;
    const Empire *empire = empire_of(sim_of(shared), command.empire);
    TechId cheapest = NO_RECORD;
    for (TechId id = 0; empire->research_count == 0 && id < (TechId)rules->tech_count; id++)
        if (technology_is_open(rules, empire, id) &&
            (cheapest == NO_RECORD || rules->techs[id].cost < rules->techs[cheapest].cost))
            cheapest = id;
    command.with.research = (Research){cheapest, false};
    if (cheapest != NO_RECORD)
        transaction_defer(transaction, (Effect){give_command, .holder.system = shared}, &command,
                          sizeof command);
}

static int script_command(lua_State *lua)
{
    Transaction *transaction = script_begin_own_change(lua, EVENT_INSTRUCTIONS);
    OrrSystem *shared = script_call(lua)->host;
    const Sim *sim = sim_of(shared);
    if (!thing_empire(lua, 1))
        return luaL_error(lua, "a mind can command only its own empire");
    script_need_galaxy(lua, "give commands");
    Command command = read_command(lua);
    uint32_t system;
    /* It may run other scripts. */
    if (command_def(command.kind)->on == ON_GALAXY)
        orr_script_charge(lua, 10 * EVENT_INSTRUCTIONS);
    Reason refusal = command_find_system(sim, &command, &system);
    if (!refusal)
        refusal = command_check(orr_pulse_system(sim->pulse, system), &command);
    if ((refusal == REASON_EXCLUDED || refusal == REASON_FOUND_ONLY) && script_call(lua)->snapshot)
        keep_labs_busy(transaction, shared, command);
    if (refusal)
        return script_refuse(lua, refusal);
    transaction_defer(transaction, (Effect){give_command, .holder.system = shared}, &command,
                      sizeof command);
    return give_boolean(lua, true);
}

const Member command_members[] = {
    {OF(EMPIRE), "command", "command: Command", "boolean?, string?", script_command,
     "Gives any command that a player has, when the call returns. Gives true, or nil and the "
     "reason. Not from within one system."},
    {0},
};

/* `empire:command{...}`: any command that a player has, read from a table by the fields of its
 * definition. */
#include "game/script/commands.h"
#include "game/script/api.h"
#include "game/script/running.h"
#include "game/sim/empires/state.h"
#include "game/sim/fleets/state.h"

#include <orrery/text.h>

#include <string.h>

enum { FIELD_LIMIT = 32 };

/* Where the command's table is on the stack. */
enum { COMMAND_TABLE = 2 };

static bool is(const OrrField *field, const char *name)
{
    return strcmp(field->name, name) == 0;
}

const char *command_key(const OrrFieldTable *table, const OrrField *field)
{
    bool is_the_games =
        table == &order_fields
            ? is(field, "its_own") || is(field, "script") || is(field, "governed")
            : table == &design_fields && (is(field, "obsolete") || is(field, "stats"));
    return is_the_games ? NULL : is(field, "bits") ? "ships" : field->name;
}

bool command_needs(const OrrField *field)
{
    static const char *const names[] = {"action",  "area",  "bits",  "colony", "date",  "design",
                                        "gesture", "index", "other", "person", "story", NULL};
    return field->refers_to || hint_choose(names, field->name, NULL) >= 0;
}

const char *command_target_key(const CommandDef *def)
{
    return def->on == ON_FLEET    ? "fleet"
           : def->on == ON_COLONY ? "colony"
           : def->on == ON_BODY   ? "body"
                                  : NULL;
}

static void read_table(lua_State *lua, const OrrFieldTable *table, char *value,
                       const CommandDef *def);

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

/* A design, an empire, a fleet or a person stands for its id. */
static bool read_reference(lua_State *lua, const OrrFieldTable *table, const OrrField *field,
                           void *element)
{
    int top = lua_gettop(lua);
    if (lua_type(lua, top) == LUA_TNUMBER)
        return false;
    if (is(field, "design")) {
        store_whole(lua, field, element, script_check_design(lua, top, self_empire(lua), false));
    } else if (is(field, "other") && table == command_def(COMMAND_MERGE)->fields) {
        store_whole(lua, field, element, thing_fleet(lua, top)->id);
    } else if (is(field, "other") || is(field, "enemy")) {
        store_whole(lua, field, element, thing_check(lua, top, OF(EMPIRE)).index);
    } else if (is(field, "person")) {
        Thing person = thing_check(lua, top, OF(PERSON));
        if (person.system != self_empire(lua))
            luaL_error(lua, "the person is another empire's");
        store_whole(lua, field, element, script_person(lua, person)->id);
    } else {
        return false;
    }
    return true;
}

/* As `person.post` has it, the chief scientist's post is the empire. */
static Place read_place(lua_State *lua, const OrrField *field)
{
    int top = lua_gettop(lua);
    return is(field, "post") && lua_rawequal(lua, 1, top) ? CHIEF_SCIENTIST : thing_place(lua, top);
}

/* An `index` counts from 1, as the lists that it goes with do. */
static void read_whole(lua_State *lua, const OrrField *field, void *element)
{
    int is_whole;
    expect(lua, field, LUA_TNUMBER);
    lua_Integer number = lua_tointegerx(lua, -1, &is_whole);
    if (!is_whole)
        luaL_error(lua, "%s must be a whole number", field->name);
    if (is(field, "index") && number < 1)
        luaL_error(lua, "index counts from 1");
    store_whole(lua, field, element, number - is(field, "index"));
}

static void read_ships(lua_State *lua, ShipSet *set)
{
    int list = lua_gettop(lua);
    if (!lua_istable(lua, list))
        luaL_error(lua, "ships must be a list of the fleet's ships");
    lua_getfield(lua, COMMAND_TABLE, "fleet");
    const Fleet *fleet = thing_fleet(lua, list + 1);
    for (lua_Integer i = 1; lua_rawgeti(lua, list, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        uint32_t ship = thing_check(lua, list + 2, OF(SHIP)).part;
        orr_script_charge(lua, 2);
        if (thing_fleet(lua, list + 2) != fleet)
            luaL_error(lua, "a ship is another fleet's");
        if (!ship_set_has(set, ship))
            ship_set_flip(set, ship);
    }
}

static void read_order_kind(lua_State *lua, Order *order)
{
    Order named = script_check_order(lua, lua_gettop(lua), false);
    order->kind = named.kind;
    memcpy(order->script, named.script, sizeof order->script);
}

/* From the value on top of the stack. */
static void read_element(lua_State *lua, const OrrFieldTable *table, const OrrField *field,
                         void *element)
{
    int top = lua_gettop(lua);
    if (field->table == &place_fields) {
        *(Place *)element = read_place(lua, field);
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
    } else if (!read_reference(lua, table, field, element)) {
        read_whole(lua, field, element);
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
        read_element(lua, NULL, field, value + field->offset + index * field->size);
    }
    if (field->is_list)
        memcpy(value + field->count_offset, &count, sizeof count);
}

static void read_member(lua_State *lua, const OrrFieldTable *table, const OrrField *field,
                        char *value)
{
    if (is(field, "bits"))
        read_ships(lua, (ShipSet *)value);
    else if (table == &order_fields && is(field, "kind"))
        read_order_kind(lua, (Order *)value);
    else if (field->capacity)
        read_array(lua, field, value);
    else
        read_element(lua, table, field, value + field->offset);
}

static int push_key(lua_State *lua, const char *key)
{
    if (lua_getfield(lua, COMMAND_TABLE, key) == LUA_TNIL)
        luaL_error(lua, "the command needs \"%s\"", key);
    return lua_gettop(lua);
}

/* The table is on top of the stack. `def` is NULL unless it is the command's own, which also has
 * its kind and its target. */
static void read_table(lua_State *lua, const OrrFieldTable *table, char *value,
                       const CommandDef *def)
{
    const char *keys[FIELD_LIMIT + 3] = {0};
    const OrrField *fields[ORR_COUNT(keys)] = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; table && i < table->field_count; i++) {
        ORR_ASSERT(i < FIELD_LIMIT, "%s has too many fields", table->name);
        const OrrField *field = &table->fields[i];
        if (field->fallback != 0)
            store_whole(lua, field, value + field->offset, (lua_Integer)field->fallback);
        if ((keys[count] = command_key(table, field)))
            fields[count++] = field;
    }
    if (def) {
        keys[count] = "kind";
        keys[count + 1] = command_target_key(def);
    }

    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int top = lua_gettop(lua);
    orr_script_push_keys(lua, top);
    for (int i = 1; lua_rawgeti(lua, top + 1, i) != LUA_TNIL; i++, lua_settop(lua, top + 1)) {
        const OrrField *field = fields[script_check_name(lua, top + 2, "key", keys)];
        lua_gettable(lua, top);
        if (field)
            read_member(lua, table, field, value);
    }
    for (uint32_t i = 0; def && i < count; i++, lua_settop(lua, top))
        if (command_needs(fields[i]))
            push_key(lua, keys[i]);
    lua_settop(lua, top);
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
    Command command = {.empire = self_empire(lua)};
    luaL_checktype(lua, COMMAND_TABLE, LUA_TTABLE);
    command.kind =
        (CommandKind)script_check_name(lua, push_key(lua, "kind"), "command", command_kinds.names);
    const CommandDef *def = command_def(command.kind);
    if (command.kind == COMMAND_CONSOLE)
        luaL_error(lua, "the console is for the player alone");
    int target = command_target_key(def) ? push_key(lua, command_target_key(def)) : 0;
    if (def->on == ON_FLEET)
        command.fleet = thing_fleet(lua, target)->id;
    else if (def->on == ON_COLONY)
        command.place = colony_place(thing_colony(lua, target));
    else if (def->on == ON_BODY)
        command.place = thing_place(lua, target);

    lua_settop(lua, COMMAND_TABLE);
    read_table(lua, def->fields, (char *)&command.with, def);
    OrrError error;
    if (def->fields && !orr_fields_check(def->fields, &command.with, &error))
        luaL_error(lua, "%s", error.message);
    return command;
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
    if (script_call(lua)->rule->kind == SCRIPT_MIND)
        minds_hear_refusal(script_call(lua), refusal);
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

/* Saved fields. They are kept by name, so a save outlives a change to the scripts: a value that no
 * longer suits its field reads as the default. */
#include "game/script/api.h"

#include <string.h>

static SavedValue *find_value(const Saved *saved, const char *name)
{
    for (uint32_t i = 0; saved && i < saved->count; i++)
        if (strcmp(saved->values[i].name, name) == 0)
            return &saved->values[i];
    return NULL;
}

const SavedValue *saved_get(const Saved *saved, const ScriptField *field)
{
    const SavedValue *value = find_value(saved, field->rule.fallback.name);
    return value && value_fits(&field->rule, value) ? value : &field->rule.fallback;
}

static bool is_declared(const Program *program, Holder holder, const char *name)
{
    for (ThingKind on = 0; on <= THING_BODY; on++)
        if (orr_entity_get(holder.system, holder.entity, thing_components[on]) &&
            program_field(program, on, name))
            return true;
    return false;
}

void saved_set(Transaction *transaction, const Program *program, Holder holder,
               const SavedValue *value)
{
    Saved *saved = orr_entity_get(holder.system, holder.entity, HAS_SAVED);
    if (!saved) {
        saved = orr_entity_add(holder.system, holder.entity, HAS_SAVED);
        transaction_note_component(transaction, holder, HAS_SAVED);
    }
    SavedValue *slot = find_value(saved, value->name);
    /* No more fields can be declared than fit, so a full list has one that is declared no longer.
     */
    if (!slot && saved->count == SAVED_ROOM) {
        slot = saved->values;
        while (slot + 1 < saved->values + saved->count && is_declared(program, holder, slot->name))
            slot++;
    }
    if (!slot) {
        transaction_remember(transaction, holder, HAS_SAVED, NULL, &saved->count,
                             sizeof saved->count);
        slot = VECTOR_PUSH(saved->values, saved->count);
    }
    transaction_remember(transaction, holder, HAS_SAVED, &saved->values, slot, sizeof *slot);
    *slot = *value;
}

bool saved_convert(lua_State *lua, int index, const ValueRule *rule, SavedValue *value)
{
    static const int types[] = {LUA_TNUMBER, LUA_TNUMBER, LUA_TBOOLEAN, LUA_TSTRING};
    SavedValue read = {.type = rule->fallback.type};
    int fits = lua_type(lua, index) == types[read.type];
    memcpy(read.name, rule->fallback.name, sizeof read.name);
    if (!fits)
        return false;
    if (read.type == SAVED_INTEGER)
        read.integer = lua_tointegerx(lua, index, &fits);
    else if (read.type == SAVED_NUMBER)
        read.number = lua_tonumber(lua, index) + 0.0; /* never -0, which a save might not keep */
    else if (read.type == SAVED_BOOLEAN)
        read.integer = lua_toboolean(lua, index);
    else if ((fits = lua_rawlen(lua, index) < sizeof read.text))
        script_copy_words(read.text, sizeof read.text, lua_tostring(lua, index));
    *value = read;
    return fits && isfinite(read.number) && value_fits(rule, value);
}

static const ScriptField *check_field(lua_State *lua, ThingKind on)
{
    const Program *program = runner_of(lua)->program;
    const char *mod = script_call(lua)->rule->file->mod, *name = lua_tostring(lua, 2);
    for (uint32_t i = 0; i < program->field_count; i++) {
        const ScriptField *field = &program->fields[i];
        if (field->on == on && field->own_id[0] == name[0] && strcmp(field->own_id, name) == 0 &&
            (field->mod == mod || strcmp(field->mod, mod) == 0))
            return field;
    }
    const ScriptField *field = program_field(program, on, name);
    if (field)
        return field;
    ScriptName whole = script_name(mod, name);
    Hinter hinter = {.suggestion.typed = whole.text};
    for (uint32_t i = 0; i < program->field_count; i++)
        if (program->fields[i].on == on)
            hint_offer(&hinter, program->fields[i].rule.fallback.name);
    luaL_error(lua, "no orrery.field \"%s\" is declared with on = \"%s\"%s", whole.text,
               thing_names[on], hint_of(&hinter).text);
    return NULL;
}

const Saved *saved_in_snapshot(const Snapshot *snapshot, Subject subject)
{
    if (subject.kind == SUBJECT_EMPIRE)
        return &snapshot->empire_saved;
    for (uint32_t i = 0; i < snapshot->saved_count; i++)
        if (place_equal(snapshot->saved[i].place, subject.place))
            return &snapshot->saved[i].saved;
    return NULL;
}

static Subject subject_of(lua_State *lua, Thing thing)
{
    thing_push(lua, thing);
    return thing_subject(lua, lua_gettop(lua));
}

/* A mind has a snapshot, but its fields are the campaign's. It has no entity for one that is not to
 * be seen. */
static Holder seen_holder(lua_State *lua, Thing thing)
{
    const Call *call = script_call(lua);
    EmpireId viewer = call->snapshot->empire.id;
    if (thing.kind == THING_EMPIRE && thing.index != viewer)
        return (Holder){0};
    if (thing.kind == THING_EMPIRE || thing.kind == THING_GALAXY)
        return (Holder){
            call->host,
            orr_system_components(call->host, thing_components[thing.kind]).entities[thing.index]};
    Place place = subject_of(lua, thing).place;
    OrrSystem *system = orr_pulse_system(sim_of(call->host)->pulse, place.system);
    OrrComponents all =
        orr_system_components(system, place.kind == PLACE_BODY ? HAS_GROUND : HAS_STAR);
    const Ground *ground = place.kind == PLACE_BODY ? find_ground(system, place.index) : NULL;
    OrrEntity entity = place.kind == PLACE_FLEET    ? find_fleet(system, place.index).entity
                       : place.kind == PLACE_SYSTEM ? all.entities[0]
                       : ground ? all.entities[ground - (const Ground *)all.items]
                                : NO_ENTITY;
    bool is_seen = entity.index && snapshot_system(call->snapshot, place.system) &&
                   saved_seen_at(system, entity, viewer).kind != PLACE_NONE;
    return is_seen ? (Holder){system, entity} : (Holder){0};
}

static const Saved *find_saved(lua_State *lua, Thing thing)
{
    const Call *call = script_call(lua);
    const Snapshot *snapshot = call->snapshot;
    if (call->host) {
        Holder holder = snapshot ? seen_holder(lua, thing) : thing_holder(lua, thing);
        return holder.entity.index ? orr_entity_get(holder.system, holder.entity, HAS_SAVED) : NULL;
    }
    if (thing.kind == THING_GALAXY)
        return &snapshot->galaxy_saved;
    orr_script_charge(lua, snapshot->saved_count / 8);
    return thing.kind == THING_EMPIRE && thing.index != snapshot->empire.id
               ? NULL
               : saved_in_snapshot(snapshot, subject_of(lua, thing));
}

int saved_read(lua_State *lua, Thing thing)
{
    const ScriptField *field = check_field(lua, thing.kind);
    thing.fields = false;
    return script_push_value(lua, saved_get(find_saved(lua, thing), field));
}

static Holder holder_to_write(lua_State *lua, Thing thing, const ScriptField *field)
{
    const Call *call = script_call(lua);
    if (call->snapshot) {
        Holder holder = seen_holder(lua, thing);
        if (!holder.system || !((OF(EMPIRE) | OF(COLONY) | OF(FLEET)) >> thing.kind & 1))
            luaL_error(lua, "a mind can set only the fields of its empire, colonies and fleets");
        return holder;
    }
    if ((thing.kind == THING_EMPIRE || thing.kind == THING_GALAXY) && !call_has_galaxy(call))
        luaL_error(lua,
                   "\"%s\" can be set only by a processor with on = \"galaxy\" or "
                   "\"empire\", since every star system reads it",
                   field->rule.fallback.name);
    return thing.kind == THING_BODY ? script_ground(lua, thing.system, thing.index)
                                    : thing_holder(lua, thing);
}

int saved_write(lua_State *lua, Thing thing)
{
    Transaction *transaction = script_begin_own_change(lua, CHANGE_INSTRUCTIONS);
    const ScriptField *field = check_field(lua, thing.kind);
    thing.fields = false;
    Holder holder = holder_to_write(lua, thing, field);
    SavedValue value;
    if (!saved_convert(lua, 3, &field->rule, &value))
        return luaL_error(lua, "\"%s\" must be %s", field->rule.fallback.name,
                          value_wanted(&field->rule).text);
    saved_set(transaction, runner_of(lua)->program, holder, &value);
    /* A hook may go by the field, so sensors look again. */
    if (thing.kind == THING_FLEET && (sim_of(holder.system)->hooks & 1 << HOOK_DETECTION))
        transaction_defer(transaction, (Effect){script_note_change, holder, .item = HAS_FLEET},
                          NULL, 0);
    return 0;
}

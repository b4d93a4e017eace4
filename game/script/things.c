/* Things: what they are made of, what a call may reach, and finding their members. */
#include "game/script/things.h"
#include "game/content/kinds.h"

#include <orrery/text.h>

#include <string.h>

enum { LOOKUP_INSTRUCTIONS = 4, CHANGE_INSTRUCTIONS = 100 };
enum { SYSTEM_SHIFT = 32, KIND_SHIFT = 48, FIELDS_SHIFT = 56 };

int thing_push(lua_State *lua, Thing thing)
{
    uint64_t bits = (uint64_t)thing.fields << FIELDS_SHIFT | (uint64_t)thing.kind << KIND_SHIFT |
                    (uint64_t)thing.system << SYSTEM_SHIFT | thing.index;
    lua_pushlightuserdata(lua, (void *)(uintptr_t)bits);
    return 1;
}

static Thing thing_at(lua_State *lua, int index)
{
    uint64_t bits = (uintptr_t)lua_touserdata(lua, index);
    return (Thing){(uint8_t)(bits >> KIND_SHIFT), (uint16_t)(bits >> SYSTEM_SHIFT), (uint32_t)bits,
                   bits >> FIELDS_SHIFT};
}

Thing thing_check(lua_State *lua, int argument, ThingKind kind)
{
    Thing thing = thing_at(lua, argument);
    bool any = kind == THING_KIND_COUNT;
    if (!lua_islightuserdata(lua, argument) || (!any && (thing.kind != kind || thing.fields)))
        luaL_argerror(lua, argument,
                      lua_pushfstring(lua, "%s expected%s", any ? "thing" : thing_names[kind],
                                      argument == 1 ? "; call a method with a colon" : ""));
    return thing;
}

static bool is_shared(ThingKind kind)
{
    return kind == THING_EMPIRE || kind == THING_GALAXY;
}

bool thing_of(OrrSystem *system, OrrEntity entity, ThingKind kind, Thing *thing)
{
    Component component = thing_components[kind];
    const char *item =
        orr_entity_alive(system, entity) ? orr_entity_get(system, entity, component) : NULL;
    if (!item)
        return false;
    size_t offset = (size_t)(item - (const char *)orr_system_components(system, component).items);
    *thing = (Thing){kind, is_shared(kind) ? 0 : orr_system_index(system),
                     (uint32_t)(offset / component_fields[component]->size), false};
    return true;
}

Holder thing_holder(const Sim *sim, Thing thing)
{
    OrrSystem *system =
        orr_pulse_system(sim->pulse, is_shared(thing.kind) ? ORR_SHARED : thing.system);
    OrrComponents all = orr_system_components(system, thing_components[thing.kind]);
    return (Holder){system, all.entities[thing.index]};
}

Sim *script_sim(lua_State *lua)
{
    const Runner *runner = runner_of(lua);
    if (runner->loading)
        luaL_error(lua, "there is no game yet while the scripts load. Do this in a processor");
    return sim_of(runner->host);
}

Holder thing_reach(lua_State *lua, Thing thing)
{
    const Sim *sim = script_sim(lua);
    const Runner *runner = runner_of(lua);
    if (!is_shared(thing.kind) && !runner_has_galaxy(runner) &&
        thing.system != orr_system_index(runner->host))
        luaL_error(lua, "another star system is out of reach here. A processor with "
                        "on = \"galaxy\" or \"empire\" reaches them all");
    return thing_holder(sim, thing);
}

ColonyRef thing_check_colony(lua_State *lua, int argument)
{
    Holder holder = thing_reach(lua, thing_check(lua, argument, THING_COLONY));
    return colony_ref(holder.system, holder.entity);
}

FleetRef thing_check_fleet(lua_State *lua, int argument)
{
    Holder holder = thing_reach(lua, thing_check(lua, argument, THING_FLEET));
    return fleet_ref(holder.system, holder.entity);
}

Place thing_check_place(lua_State *lua, int argument)
{
    Thing thing = thing_check(lua, argument, THING_KIND_COUNT);
    luaL_argcheck(lua, !is_shared(thing.kind), argument, "system, colony or fleet expected");
    if (thing.kind == THING_COLONY)
        return colony_place(thing_check_colony(lua, argument).colony);
    if (thing.kind == THING_FLEET)
        return place_at(PLACE_FLEET, thing.system, thing_check_fleet(lua, argument).fleet->id);
    return place_at(PLACE_SYSTEM, thing.system, 0);
}

const Empire *thing_check_empire(lua_State *lua, int argument)
{
    return empire_of(script_sim(lua), thing_check(lua, argument, THING_EMPIRE).index);
}

Transaction *script_begin_change(lua_State *lua)
{
    script_sim(lua);
    Runner *runner = runner_of(lua);
    if (runner->rule->kind == SCRIPT_CELLS)
        luaL_error(lua, "a cell function may only read the game, and return its cell's value");
    orr_script_charge(lua, CHANGE_INSTRUCTIONS);
    return &runner->transaction;
}

int thing_push_body_name(lua_State *lua, SystemId system, BodyId body)
{
    Body scratch;
    lua_pushstring(lua, atlas_body(&script_sim(lua)->atlas->systems[system], body, &scratch)->name);
    return 1;
}

int thing_push_name(lua_State *lua, Thing thing)
{
    const Sim *sim = script_sim(lua);
    if (thing.kind == THING_COLONY || thing.kind == THING_FLEET) {
        Holder holder = thing_reach(lua, thing);
        if (thing.kind == THING_COLONY)
            return thing_push_body_name(lua, thing.system,
                                        colony_ref(holder.system, holder.entity).colony->body);
        return script_push_name(lua, &fleet_ref(holder.system, holder.entity).fleet->name);
    }
    if (thing.kind == THING_EMPIRE)
        return script_push_name(lua, &empire_of(sim, thing.index)->name);
    lua_pushstring(lua, thing.kind == THING_SYSTEM ? sim->atlas->systems[thing.system].name
                                                   : "the galaxy");
    return 1;
}

int script_check_name(lua_State *lua, int argument, const char *what, const char *const *names)
{
    ScriptHint hint;
    const char *name = luaL_checkstring(lua, argument);
    int place = script_choose(names, name, &hint);
    return place >= 0 ? place : luaL_error(lua, "no %s \"%s\"%s", what, name, hint.text);
}

int32_t script_check_record(lua_State *lua, int argument, const char *what, const char *kind)
{
    Records records = rules_records(script_sim(lua)->rules, kind);
    const char *id = luaL_checkstring(lua, argument);
    orr_script_charge(lua, records.count / 8);
    int32_t index = records_find(records, id);
    if (index != NO_RECORD)
        return index;
    OrrSuggestion suggestion = {.typed = id};
    for (int32_t i = 0; i < (int32_t)records.count && strlen(id) < SCRIPT_NAME_SIZE; i++)
        orr_suggestion_offer(&suggestion, records_id(records, i));
    return luaL_error(lua, "no %s \"%s\"%s", what, id, script_hint(suggestion.best).text);
}

int script_push_name(lua_State *lua, const Name *name)
{
    lua_pushstring(lua, name_in_words(script_sim(lua)->rules, name).text);
    return 1;
}

/* `suggestion`, unless NULL, is offered the name of every other member of that kind. */
static const Member *find_member(ThingKind kind, const char *name, OrrSuggestion *suggestion)
{
    const Member *const lists[] = {reading_members, changing_members, commanding_members};
    for (size_t i = 0; i < ORR_COUNT(lists); i++) {
        for (const Member *member = lists[i]; member->name; member++) {
            if (member->of != kind && member->of != THING_KIND_COUNT)
                continue;
            if (strcmp(member->name, name) == 0)
                return member;
            if (suggestion)
                orr_suggestion_offer(suggestion, member->name);
        }
    }
    return NULL;
}

static int read_member(lua_State *lua)
{
    Thing thing = thing_at(lua, 1);
    orr_script_charge(lua, LOOKUP_INSTRUCTIONS);
    if (lua_type(lua, 2) != LUA_TSTRING)
        return luaL_error(lua, "attempt to index a %s with a %s", thing_names[thing.kind],
                          luaL_typename(lua, 2));
    if (thing.fields)
        return saved_read(lua);
    const char *name = lua_tostring(lua, 2);
    const Member *member = find_member(thing.kind, name, NULL);
    if (!member) {
        OrrSuggestion suggestion = {.typed = name};
        if (strlen(name) < SCRIPT_NAME_SIZE)
            find_member(thing.kind, name, &suggestion);
        return luaL_error(lua, "%s.%s does not exist%s", thing_names[thing.kind], name,
                          script_hint(suggestion.best).text);
    }
    if (member->kind == MEMBER_VALUE)
        return member->function(lua);
    lua_pushcfunction(lua, member->function);
    return 1;
}

static int write_member(lua_State *lua)
{
    Thing thing = thing_at(lua, 1);
    const char *kind = thing_names[thing.kind];
    if (thing.fields && lua_type(lua, 2) == LUA_TSTRING)
        return saved_write(lua);
    return luaL_error(lua, "this cannot be set. Use the %s's methods, or a field of %s.saved", kind,
                      kind);
}

static int to_text(lua_State *lua)
{
    return thing_push_name(lua, thing_at(lua, 1));
}

void things_open(lua_State *lua)
{
    static const luaL_Reg metatable[] = {{"__index", read_member},
                                         {"__newindex", write_member},
                                         {"__tostring", to_text},
                                         {NULL, NULL}};
    lua_pushlightuserdata(lua, NULL);
    lua_newtable(lua);
    luaL_setfuncs(lua, metatable, 0);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

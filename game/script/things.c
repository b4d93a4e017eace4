/* Things: what they are made of, finding their members, and what a call may see of them. */
#include "game/content/translation.h"
#include "game/script/api.h"

#include <orrery/text.h>

#include <string.h>

enum { LOOKUP_INSTRUCTIONS = 4 };
enum {
    INDEX_SHIFT = 12,
    SYSTEM_SHIFT = 44,
    KIND_SHIFT = 56,
    FIELDS_SHIFT = 60,
    SMALL_MASK = 0xFFF
};

/* Lua hashes a pointer by its low 32 bits, so the system is mixed into those. Otherwise all systems
 * would collide as the keys of a table. */
int thing_push(lua_State *lua, Thing thing)
{
    uint64_t bits = (uint64_t)thing.fields << FIELDS_SHIFT | (uint64_t)thing.kind << KIND_SHIFT |
                    (uint64_t)thing.system << SYSTEM_SHIFT | (uint64_t)thing.index << INDEX_SHIFT |
                    (thing.part ^ thing.system);
    lua_pushlightuserdata(lua, (void *)(uintptr_t)bits);
    return 1;
}

static Thing thing_at(lua_State *lua, int index)
{
    uint64_t bits = (uintptr_t)lua_touserdata(lua, index);
    return (Thing){bits >> KIND_SHIFT & 0xF, bits >> SYSTEM_SHIFT & SMALL_MASK,
                   (uint32_t)(bits >> INDEX_SHIFT), (bits ^ bits >> SYSTEM_SHIFT) & SMALL_MASK,
                   bits >> FIELDS_SHIFT};
}

void thing_append(lua_State *lua, Thing thing)
{
    orr_script_charge(lua, 2);
    thing_push(lua, thing);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

Thing thing_check(lua_State *lua, int argument, uint32_t kinds)
{
    Thing thing = thing_at(lua, argument);
    bool is_a_thing = lua_islightuserdata(lua, argument) && !thing.fields;
    if (is_a_thing && (kinds >> thing.kind & 1))
        return thing;
    const char *found = is_a_thing ? thing_names[thing.kind] : luaL_typename(lua, argument),
               *wanted = kinds == OF_ANY ? "thing" : "";
    for (ThingKind kind = 0; kinds != OF_ANY && kind < THING_KIND_COUNT; kind++)
        if (kinds >> kind & 1)
            wanted =
                lua_pushfstring(lua, "%s%s%s", wanted, wanted[0] ? " or " : "", thing_names[kind]);
    if (argument == 1)
        luaL_argerror(lua, 1,
                      lua_pushfstring(lua, "%s expected; call a method with a colon", wanted));
    luaL_error(lua, "%s expected, got %s", wanted, found);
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
                     .index = (uint32_t)offset / component_fields[component]->size};
    return true;
}

const Call *script_call(lua_State *lua)
{
    const Call *call = runner_of(lua)->call;
    if (!call)
        luaL_error(lua, "there is no game yet while the scripts load. Do this in a processor");
    return call;
}

const Rules *script_rules(lua_State *lua)
{
    return runner_of(lua)->program->game;
}

const Atlas *script_atlas(lua_State *lua)
{
    const Call *call = script_call(lua);
    return call->snapshot ? call->snapshot->atlas : sim_of(call->host)->atlas;
}

const char *script_mod(lua_State *lua)
{
    const Runner *runner = runner_of(lua);
    return (runner->call ? runner->call->rule->file : runner->loading)->mod;
}

Sim *script_sim(lua_State *lua)
{
    const Call *call = script_call(lua);
    if (call->snapshot)
        luaL_error(lua, "this is not to be seen through the fog");
    return sim_of(call->host);
}

OrrSystem *script_system(lua_State *lua, SystemId system)
{
    const Sim *sim = script_sim(lua);
    OrrSystem *host = runner_of(lua)->call->host;
    SystemId here = orr_system_index(host);
    if (system == here)
        return host;
    if (here != ORR_SHARED)
        luaL_error(lua, "another star system is out of reach here. A processor with "
                        "on = \"galaxy\" or \"empire\" reaches them all");
    return orr_pulse_system(sim->pulse, system);
}

void script_need_galaxy(lua_State *lua, const char *what)
{
    const Call *call = script_call(lua);
    if (call->host && !call_has_galaxy(call))
        luaL_error(lua, "what runs in one system cannot %s. A processor on the galaxy can", what);
}

Holder thing_holder(lua_State *lua, Thing thing)
{
    OrrSystem *system = is_shared(thing.kind) ? orr_pulse_system(script_sim(lua)->pulse, ORR_SHARED)
                                              : script_system(lua, thing.system);
    OrrComponents all = orr_system_components(system, thing_components[thing.kind]);
    if (thing.kind != THING_BODY)
        return (Holder){system, all.entities[thing.index]};
    const Ground *ground = find_ground(system, thing.index);
    return (Holder){system, ground ? all.entities[ground - (const Ground *)all.items] : NO_ENTITY};
}

ColonyRef thing_colony_ref(lua_State *lua, int argument)
{
    Holder holder = thing_holder(lua, thing_check(lua, argument, OF(COLONY)));
    return colony_ref(holder.system, holder.entity);
}

FleetRef thing_fleet_ref(lua_State *lua, int argument)
{
    Thing thing = thing_check(lua, argument, OF(FLEET) | OF(SHIP));
    return nth_fleet(script_system(lua, thing.system), thing.index);
}

static const Colony *colony_of(lua_State *lua, Thing thing)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const Colony *colonies =
        snapshot ? snapshot->colonies
                 : orr_system_components(script_system(lua, thing.system), HAS_COLONY).items;
    return &colonies[thing.index];
}

static const Fleet *fleet_of(lua_State *lua, Thing thing)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const Fleet *fleets =
        snapshot ? snapshot->fleets
                 : orr_system_components(script_system(lua, thing.system), HAS_FLEET).items;
    return &fleets[thing.index];
}

const Colony *thing_colony(lua_State *lua, int argument)
{
    return colony_of(lua, thing_check(lua, argument, OF(COLONY)));
}

const Fleet *thing_fleet(lua_State *lua, int argument)
{
    return fleet_of(lua, thing_check(lua, argument, OF(FLEET) | OF(SHIP)));
}

const Empire *thing_empire(lua_State *lua, int argument)
{
    EmpireId id = thing_check(lua, argument, OF(EMPIRE)).index;
    const Snapshot *snapshot = script_call(lua)->snapshot;
    if (snapshot)
        return id == snapshot->empire.id ? &snapshot->empire : NULL;
    return empire_of(script_sim(lua), id);
}

/* Through the fog, every design that a script holds is its own empire's. */
const Design *script_designs(lua_State *lua, EmpireId owner, uint32_t *count)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const Designs *designs = snapshot ? NULL : designs_of(script_sim(lua), owner);
    if (count)
        *count = snapshot ? snapshot->design_count : designs->count;
    return snapshot ? snapshot->designs : designs->items;
}

Place thing_place(lua_State *lua, int argument)
{
    Thing thing = thing_check(lua, argument, OF(SYSTEM) | OF_LOCATED);
    switch (thing.kind) {
    case THING_COLONY: return colony_place(colony_of(lua, thing));
    case THING_FLEET: return place_at(PLACE_FLEET, thing.system, fleet_of(lua, thing)->id);
    case THING_BODY: return place_at(PLACE_BODY, thing.system, thing.index);
    case THING_POINT: return place_at(PLACE_POINT, thing.system, thing.index);
    case THING_CONTACT: return script_call(lua)->snapshot->contacts[thing.index].place;
    default: return place_at(PLACE_SYSTEM, thing.system, 0);
    }
}

Subject thing_subject(lua_State *lua, int argument)
{
    static const SubjectKind kinds[] = {
        [THING_SYSTEM] = SUBJECT_SYSTEM, [THING_COLONY] = SUBJECT_COLONY,
        [THING_FLEET] = SUBJECT_FLEET,   [THING_EMPIRE] = SUBJECT_EMPIRE,
        [THING_BODY] = SUBJECT_BODY,     [THING_POINT] = SUBJECT_POINT};
    Thing thing = thing_check(lua, argument, OF(SYSTEM) | OF(EMPIRE) | (OF_LOCATED & ~OF(CONTACT)));
    return (Subject){kinds[thing.kind],
                     thing.kind == THING_EMPIRE ? (Place){0} : thing_place(lua, argument)};
}

static int push_seen_fleet(lua_State *lua, const Snapshot *snapshot, Place place)
{
    const Fleet *fleet = snapshot_fleet(snapshot, place.index);
    const Contact *contact = snapshot_contact(snapshot, place);
    if (fleet)
        return thing_push(lua, (Thing){THING_FLEET, fleet->system,
                                       .index = (uint32_t)(fleet - snapshot->fleets)});
    if (contact)
        return thing_push(lua, (Thing){THING_CONTACT, place.system,
                                       .index = (uint32_t)(contact - snapshot->contacts)});
    return give_nil(lua);
}

/* It may have jumped since. */
static int push_fleet(lua_State *lua, Place place)
{
    const Call *call = script_call(lua);
    if (call->snapshot)
        return push_seen_fleet(lua, call->snapshot, place);
    const Sim *sim = sim_of(call->host);
    uint32_t count = call_has_galaxy(call) ? sim->atlas->system_count : 1;
    for (uint32_t i = 0; i < count; i++) {
        OrrSystem *system =
            count > 1 ? orr_pulse_system(sim->pulse, (place.system + i) % count) : call->host;
        Thing thing;
        orr_script_charge(lua, 1 + orr_system_components(system, HAS_FLEET).count);
        if (thing_of(system, find_fleet(system, place.index).entity, THING_FLEET, &thing))
            return thing_push(lua, thing);
    }
    return give_nil(lua);
}

int thing_push_place(lua_State *lua, Place place)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    switch (place.kind) {
    case PLACE_SYSTEM: return thing_push(lua, system_thing(place.system));
    case PLACE_BODY: return thing_push(lua, body_thing(place.system, place.index));
    case PLACE_FLEET: return push_fleet(lua, place);
    case PLACE_POINT:
        return snapshot && !snapshot_system(snapshot, place.system)
                   ? give_nil(lua)
                   : thing_push(lua, (Thing){THING_POINT, place.system, .index = place.index});
    default: return give_nil(lua);
    }
}

int thing_push_subject(lua_State *lua, Subject subject, EmpireId empire)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    Place place = subject.place;
    Thing thing = {THING_COLONY, .system = place.system};
    if (subject.kind == SUBJECT_EMPIRE)
        return empire == NO_EMPIRE ? give_nil(lua) : thing_push(lua, empire_thing(empire));
    if (subject.kind == SUBJECT_COLONY && snapshot) {
        const Colony *colony = snapshot_colony(snapshot, place);
        thing.index = colony ? (uint32_t)(colony - snapshot->colonies) : 0;
        if (colony)
            return thing_push(lua, thing);
    } else if (subject.kind == SUBJECT_COLONY) {
        OrrSystem *system = script_system(lua, place.system);
        if (thing_of(system, find_colony(system, place, NO_EMPIRE).entity, THING_COLONY, &thing))
            return thing_push(lua, thing);
    }
    return thing_push_place(lua, place);
}

static Name name_of_place(const char *kind, const char *id, const char *name, const Rules *rules)
{
    Name named = name_after(kind, id);
    orr_text_copy(named.text, sizeof named.text, translation_original(rules, kind, id, name));
    return named;
}

static Name name_of_body(lua_State *lua, SystemId system, BodyId id)
{
    Body scratch;
    const Body *body = atlas_body(&script_atlas(lua)->systems[system], id, &scratch);
    return name_of_place("bodies", body->id, body->data_name[0] ? body->data_name : body->name,
                         script_rules(lua));
}

/* Of what is named after a record. NULL for the rest. */
static const Name *own_name(lua_State *lua, Thing thing)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    switch (thing.kind) {
    case THING_FLEET: return &fleet_of(lua, thing)->name;
    case THING_DESIGN: return &script_designs(lua, thing.system, NULL)[thing.index].name;
    case THING_SHIP: {
        const Fleet *fleet = fleet_of(lua, thing);
        return &script_designs(lua, fleet->owner, NULL)[fleet->ships[thing.part].design].name;
    }
    case THING_PERSON: return &script_person(lua, thing)->name;
    case THING_EMPIRE:
        return snapshot ? &snapshot->standings[thing.index].name
                        : &empire_of(script_sim(lua), thing.index)->name;
    case THING_CONTACT: return &snapshot->standings[snapshot->contacts[thing.index].owner].name;
    default: return NULL;
    }
}

/* Its text is the whole name, and its record that which a translation would name. */
static Name name_in_the_sky(lua_State *lua, Thing thing)
{
    const StarSystem *star = &script_atlas(lua)->systems[thing.system];
    if (thing.kind == THING_GALAXY)
        return name_typed("the galaxy");
    if (thing.kind == THING_BODY || thing.kind == THING_COLONY)
        return name_of_body(lua, thing.system,
                            thing.kind == THING_BODY ? thing.index : colony_of(lua, thing)->body);
    Name name = name_of_place("systems", star->id, star->name, script_rules(lua));
    return thing.kind == THING_POINT
               ? name_typed(lua_pushfstring(lua, "%s %d", name.text, (int)thing.index + 1))
               : name;
}

/* Blank unless it is a ship with a name of its own. */
static Name name_of_warship(lua_State *lua, Thing thing)
{
    const Fleet *fleet = thing.kind == THING_SHIP ? fleet_of(lua, thing) : NULL;
    uint32_t number = fleet ? fleet->ships[thing.part].record.name : 0;
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const NameListDef *list =
        !number ? NULL
        : snapshot
            ? snapshot->ship_names
            : names_for_ships(script_rules(lua), &empire_of(script_sim(lua), fleet->owner)->name);
    return list ? name_of_ship(list, number) : name_typed("");
}

int thing_push_name(lua_State *lua, Thing thing)
{
    Name warship = name_of_warship(lua, thing);
    const Name *own = warship.record[0] ? &warship : own_name(lua, thing);
    return give_text(
        lua, (own ? name_untranslated(script_rules(lua), own) : name_in_the_sky(lua, thing)).text);
}

int thing_push_shown_name(lua_State *lua, Thing thing)
{
    Name warship = name_of_warship(lua, thing);
    const Name *own = warship.record[0] ? &warship : own_name(lua, thing);
    Name name = own ? *own : name_in_the_sky(lua, thing), stem = name;
    if (!name.record[0])
        return give_text(lua, name.text);
    if (own) {
        stem.text[0] = '\0';
        stem = name_untranslated(script_rules(lua), &stem);
    }
    lua_pushfstring(lua, PHRASE_OPEN "%s.name" PHRASE_NAME PHRASE_VALUE "%s" PHRASE_CLOSE "%s",
                    name.record, stem.text, own ? name.text : "");
    return 1;
}

const Member *const member_lists[] = {
    common_members, system_members,  body_members,     colony_members,  fleet_members,
    ship_members,   empire_members,  relation_members, command_members, story_members,
    person_members, victory_members, trait_members,    market_members,  NULL};

const Member *api_member(ThingKind kind, const char *name, Hint *hint)
{
    Hinter hinter = {.suggestion.typed = name};
    for (const Member *const *list = member_lists; *list; list++) {
        for (const Member *member = *list; member->name; member++) {
            if (!(member->of >> kind & 1))
                continue;
            if (strcmp(member->name, name) == 0)
                return member;
            if (hint)
                hint_offer(&hinter, member->name);
        }
    }
    if (hint)
        *hint = hint_of(&hinter);
    return NULL;
}

/* Its upvalues are a table for each kind, with each Member by its name. */
static int read_member(lua_State *lua)
{
    Thing thing = thing_at(lua, 1);
    orr_script_charge(lua, LOOKUP_INSTRUCTIONS);
    if (lua_type(lua, 2) != LUA_TSTRING)
        return luaL_error(lua, "attempt to index a %s with a %s", thing_names[thing.kind],
                          luaL_typename(lua, 2));
    if (thing.fields)
        return saved_read(lua, thing);
    lua_pushvalue(lua, 2);
    lua_rawget(lua, lua_upvalueindex((int)thing.kind + 1));
    const Member *member = lua_touserdata(lua, -1);
    if (!member) {
        Hint hint;
        api_member(thing.kind, lua_tostring(lua, 2), &hint);
        return luaL_error(lua, "%s.%s does not exist%s", thing_names[thing.kind],
                          lua_tostring(lua, 2), hint.text);
    }
    if (!member->parameters)
        return member->function(lua);
    lua_pushcfunction(lua, member->function);
    return 1;
}

static int write_member(lua_State *lua)
{
    Thing thing = thing_at(lua, 1);
    const char *kind = thing_names[thing.kind];
    if (thing.fields && lua_type(lua, 2) == LUA_TSTRING)
        return saved_write(lua, thing);
    return luaL_error(lua, "this cannot be set. Use the %s's methods, or a field of %s.saved", kind,
                      kind);
}

static int to_text(lua_State *lua)
{
    return thing_push_name(lua, thing_at(lua, 1));
}

static void push_members(lua_State *lua, ThingKind kind)
{
    lua_newtable(lua);
    for (const Member *const *list = member_lists; *list; list++) {
        for (const Member *member = *list; member->name; member++) {
            if (member->of >> kind & 1) {
                lua_pushlightuserdata(lua, (void *)member);
                lua_setfield(lua, -2, member->name);
            }
        }
    }
}

void things_open(lua_State *lua)
{
    static const luaL_Reg metatable[] = {
        {"__newindex", write_member}, {"__tostring", to_text}, {NULL, NULL}};
    lua_pushlightuserdata(lua, NULL);
    lua_newtable(lua);
    luaL_setfuncs(lua, metatable, 0);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++)
        push_members(lua, kind);
    lua_pushcclosure(lua, read_member, THING_KIND_COUNT);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

/* The members of systems, of their points, and of contacts. */
#include "game/script/api.h"
#include "game/sim/empires/empires.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/galaxy/links.h"

enum { MOST_FLEETS = 1000 }; /* in a system, as far as scripts can take it */

static SystemId system_of(lua_State *lua)
{
    return thing_check(lua, 1, OF(SYSTEM) | OF(POINT)).system;
}

static uint32_t point_count(lua_State *lua, SystemId system)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const SystemView *view = snapshot ? snapshot_system(snapshot, system) : NULL;
    return !snapshot ? script_sim(lua)->galaxy.layouts[system].point_count
           : view    ? view->point_count
                     : 0;
}

static Point point_at(lua_State *lua, SystemId system, uint32_t index)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    if (snapshot)
        return snapshot_system(snapshot, system)->points[index];
    const TruePoint *truth = &script_sim(lua)->galaxy.layouts[system].points[index];
    return (Point){truth->kind, truth->position, truth->leads_to};
}

READER(system_id, give_text, script_atlas(lua)->systems[system_of(lua)].id)

static int neighbours(lua_State *lua)
{
    SystemId system = system_of(lua);
    lua_newtable(lua);
    for (uint32_t i = 0; i < point_count(lua, system); i++)
        if (point_at(lua, system, i).leads_to != NO_SYSTEM)
            thing_append(lua, system_thing(point_at(lua, system, i).leads_to));
    return 1;
}

static int give_each(lua_State *lua, ThingKind kind, uint32_t count)
{
    SystemId system = system_of(lua);
    lua_createtable(lua, (int)count, 0);
    for (uint32_t i = 0; i < count; i++)
        thing_append(lua, (Thing){kind, system, .index = i});
    return 1;
}

static int points(lua_State *lua)
{
    return give_each(lua, THING_POINT, point_count(lua, system_of(lua)));
}

static int bodies(lua_State *lua)
{
    return give_each(lua, THING_BODY, script_atlas(lua)->systems[system_of(lua)].body_count);
}

READER(body, thing_push, body_thing(system_of(lua), script_check_body(lua, 2, system_of(lua))))

static int in_battle(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const SystemView *view = snapshot ? snapshot_system(snapshot, system_of(lua)) : NULL;
    return give_boolean(
        lua, snapshot
                 ? view && view->battle
                 : orr_system_components(script_system(lua, system_of(lua)), HAS_FIGHT).count > 0);
}

/* Beside a fleet that is under way, it is in open space. */
static Place check_berth(lua_State *lua, int argument, SystemId system)
{
    Place place = lua_isnil(lua, argument) ? place_at(PLACE_BODY, system, 0)
                                           : script_check_target(lua, argument, system);
    if (place.system != system || place.kind == PLACE_SYSTEM)
        luaL_error(lua, "at must be a body, a colony, a point or a fleet in this system");
    if (place.kind != PLACE_FLEET)
        return place;
    FleetRef ref = thing_fleet_ref(lua, argument);
    return fleet_is_at(ref.fleet, ref.fleet->at) ? ref.fleet->at
                                                 : place_of_position(system, fleet_position(ref));
}

static int add_fleet(lua_State *lua)
{
    enum { OWNER, DESIGN, COUNT, AT, NAME };
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS);
    SystemId id = thing_check(lua, 1, OF(SYSTEM)).system;
    int first = script_unpack(
        lua, 2, (const char *const[]){"owner", "design", "count", "at", "name", NULL});
    const Empire *owner = thing_empire(lua, first + OWNER);
    lua_Integer count = lua_isnil(lua, first + COUNT) ? 1 : lua_tointeger(lua, first + COUNT);
    if (count < 1 || count > FLEET_SHIP_LIMIT)
        return luaL_error(lua, "count must be a whole number from 1 to %d", FLEET_SHIP_LIMIT);
    Name name = {"", ""};
    if (!lua_isnil(lua, first + NAME))
        script_check_text(lua, first + NAME, "name", name.text, sizeof name.text);
    Place at = check_berth(lua, first + AT, id);
    OrrSystem *system = script_system(lua, id);
    if (owner->defeated)
        return script_refuse(lua, REASON_DEFEATED);
    if (orr_system_components(system, HAS_FLEET).count >= MOST_FLEETS)
        return script_refuse(lua, REASON_FULL);
    DesignId design = script_check_design(lua, first + DESIGN, owner->id, true);
    orr_script_charge(lua, 20 * count);
    script_admit(lua, owner->id, id);
    script_remember_star(transaction, system);
    FleetRef ref = fleet_appear(system, owner->id, design, (uint32_t)count, at);
    transaction_note_entity(transaction, (Holder){system, ref.entity});
    if (!name_is_blank(&name))
        ref.fleet->name = name;
    return thing_push(
        lua, (Thing){THING_FLEET, id, .index = orr_system_components(system, HAS_FLEET).count - 1});
}

static void open_link(const Effect *effect)
{
    Sim *sim = sim_of(effect->holder.system);
    if (links_can_open(sim, (SystemId)effect->item, (SystemId)effect->amount))
        links_open(sim, (SystemId)effect->item, (SystemId)effect->amount);
}

static void close_link(const Effect *effect)
{
    links_close(sim_of(effect->holder.system), (SystemId)effect->item, (SystemId)effect->amount);
}

static int change_link(lua_State *lua, bool opens)
{
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS);
    SystemId one = thing_check(lua, 1, OF(SYSTEM)).system,
             other = thing_check(lua, 2, OF(SYSTEM)).system;
    script_need_galaxy(lua, "change a jump link");
    if (one == other || opens == (links_find(script_sim(lua), one, other) < POINT_LIMIT))
        return script_refuse(lua, REASON_ALREADY_SO);
    if (opens && !links_can_open(script_sim(lua), one, other))
        return script_refuse(lua, REASON_FULL);
    transaction_defer(transaction,
                      (Effect){opens ? open_link : close_link,
                               {script_call(lua)->host, NO_ENTITY},
                               .item = (int32_t)one,
                               .amount = other},
                      NULL, 0);
    return give_boolean(lua, true);
}

READER(add_link, change_link, true)
READER(remove_link, change_link, false)
READER(point_type, give_text, point_kind_names[point_at(lua, system_of(lua), self(lua).index).kind])

static int leads_to(lua_State *lua)
{
    SystemId to = point_at(lua, system_of(lua), self(lua).index).leads_to;
    return to == NO_SYSTEM ? give_nil(lua) : thing_push(lua, system_thing(to));
}

static int gate_holder(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const Gate *gates = snapshot ? snapshot->gates : game_of(script_sim(lua))->gates;
    uint32_t count = snapshot ? snapshot->gate_count : game_of(script_sim(lua))->gate_count;
    for (uint32_t i = 0; i < count; i++)
        if (gates[i].system == system_of(lua) && gates[i].point == self(lua).index &&
            gates[i].holder != NO_EMPIRE)
            return thing_push(lua, empire_thing(gates[i].holder));
    return give_nil(lua);
}

static int system_holder(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const SystemView *view = snapshot ? snapshot_system(snapshot, system_of(lua)) : NULL;
    EmpireId owner = !snapshot ? borders_owner(script_system(lua, system_of(lua)))
                     : view    ? view->owner
                               : NO_EMPIRE;
    return owner == NO_EMPIRE ? give_nil(lua) : thing_push(lua, empire_thing(owner));
}

static const Contact *contact(lua_State *lua)
{
    return &script_call(lua)->snapshot->contacts[self(lua).index];
}

READER(contact_in_sight, give_boolean, contact(lua)->in_sight)
READER(contact_seen, give_integer, contact(lua)->seen)
READER(contact_ships, give_integer, contact(lua)->ships)
READER(contact_strength, give_integer, contact(lua)->strength)
READER(contact_population, give_integer, contact(lua)->population)
READER(contact_troops, give_integer, contact(lua)->troops)
READER(contact_is_capital, give_boolean, contact(lua)->is_capital)
READER(contact_body, thing_push_place,
       contact(lua)->place.kind == PLACE_BODY ? contact(lua)->place : (Place){0})

/* clang-format off */
const Member system_members[] = {
    {OF(SYSTEM), "id", NULL, "string", system_id, "Such as `\"sol\"`."},
    {OF(SYSTEM), "neighbours", NULL, "System[]", neighbours, "One jump away."},
    {OF(SYSTEM), "bodies", NULL, "Body[]", bodies, "The star first. Those of the belts are left out."},
    {OF(SYSTEM), "body", "id: string", "Body", body, "One of those, by its id."},
    {OF(SYSTEM), "points", NULL, "Point[]", points, "Where there may be a jump link or a gate."},
    {OF(SYSTEM), "holder", NULL, "Empire?", system_holder, "Within whose borders it is."},
    {OF(SYSTEM), "in_battle", NULL, "boolean", in_battle, "Whether it is being fought over."},
    {OF(SYSTEM), "add_fleet", "fleet: { owner: Empire, design: string|Design, count: integer?, at: string|Thing?, name: string? }",
     "Fleet?, string?", add_fleet,
     "Makes a fleet at once, with full tanks, at a body, a point or another fleet. A system has room for 1,000."},
    {OF(SYSTEM), "link", "other: System", "boolean?, string?", add_link,
     "Opens a jump link, which empires have to survey, when the call returns. A system has room for 8 points."},
    {OF(SYSTEM), "unlink", "other: System", "boolean?, string?", remove_link, "Closes one."},

    {OF(POINT), "type", NULL, "'unsurveyed'|'empty'|'jump'|'gate'", point_type, "What is there."},
    {OF(POINT), "leads_to", NULL, "System?", leads_to, "Of a jump point."},
    {OF(POINT), "holder", NULL, "Empire?", gate_holder, "Of a gate."},

    {OF(CONTACT), "in_sight", NULL, "boolean", contact_in_sight, "Whether it is seen now."},
    {OF(CONTACT), "seen", NULL, "integer", contact_seen, "When it last was."},
    {OF(CONTACT), "body", NULL, "Body?", contact_body, "Where it stands, if it is a colony."},
    {OF(CONTACT), "ship_count", NULL, "integer", contact_ships, "Of a fleet."},
    {OF(CONTACT), "strength", NULL, "integer", contact_strength, "Of its ships or its defences."},
    {OF(CONTACT), "population", NULL, "integer", contact_population, "Of a colony."},
    {OF(CONTACT), "troops", NULL, "integer", contact_troops, "That defend a colony, or that a fleet can carry."},
    {OF(CONTACT), "is_capital", NULL, "boolean", contact_is_capital, "Of a colony."},
    {0},
};
/* clang-format on */

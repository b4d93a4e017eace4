/* What scripts can read. Of an empire, that is only what changes with every system at one instant,
 * never what a command changes, since a system that is ahead would see that at another date. */
#include "game/script/things.h"

static int give_integer(lua_State *lua, int64_t integer)
{
    lua_pushinteger(lua, integer);
    return 1;
}

static int give_boolean(lua_State *lua, bool boolean)
{
    lua_pushboolean(lua, boolean);
    return 1;
}

static int give_text(lua_State *lua, const char *text)
{
    lua_pushstring(lua, text);
    return 1;
}

static Thing self(lua_State *lua)
{
    return thing_check(lua, 1, THING_KIND_COUNT);
}

static Thing system_thing(SystemId system)
{
    return (Thing){.kind = THING_SYSTEM, .system = system};
}

static Thing empire_thing(EmpireId empire)
{
    return (Thing){.kind = THING_EMPIRE, .index = empire};
}

/* Adds to the array on top of the stack. */
static void append(lua_State *lua, Thing thing)
{
    orr_script_charge(lua, 2);
    thing_push(lua, thing);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

/* NO_EMPIRE stands for any owner. */
static void append_owned(lua_State *lua, SystemId id, ThingKind kind, EmpireId owner)
{
    OrrSystem *system = thing_reach(lua, system_thing(id)).system;
    OrrComponents all = orr_system_components(system, thing_components[kind]);
    orr_script_charge(lua, 1 + all.count);
    for (uint32_t i = 0; i < all.count; i++) {
        EmpireId its_owner = kind == THING_COLONY ? ((const Colony *)all.items)[i].owner
                                                  : ((const Fleet *)all.items)[i].owner;
        if (owner == NO_EMPIRE || owner == its_owner)
            append(lua, (Thing){kind, id, i, false});
    }
}

/* Of a system or an empire. */
static int give_owned(lua_State *lua, ThingKind kind)
{
    Thing thing = self(lua);
    lua_newtable(lua);
    if (thing.kind == THING_SYSTEM)
        append_owned(lua, thing.system, kind, NO_EMPIRE);
    else
        for (SystemId id = 0; id < script_sim(lua)->atlas->system_count; id++)
            append_owned(lua, id, kind, thing.index);
    return 1;
}

static int colonies(lua_State *lua)
{
    return give_owned(lua, THING_COLONY);
}

static int fleets(lua_State *lua)
{
    return give_owned(lua, THING_FLEET);
}

static int name(lua_State *lua)
{
    return thing_push_name(lua, self(lua));
}

static int kind(lua_State *lua)
{
    return give_text(lua, thing_names[self(lua).kind]);
}

static int saved(lua_State *lua)
{
    Thing thing = self(lua);
    thing.fields = true;
    return thing_push(lua, thing);
}

static int its_system(lua_State *lua)
{
    return thing_push(lua, system_thing(self(lua).system));
}

static int galaxy_systems(lua_State *lua)
{
    lua_newtable(lua);
    for (SystemId id = 0; id < script_sim(lua)->atlas->system_count; id++)
        append(lua, system_thing(id));
    return 1;
}

static int galaxy_empires(lua_State *lua)
{
    lua_newtable(lua);
    for (EmpireId id = 0; id < script_sim(lua)->empire_count; id++)
        if (!empire_of(script_sim(lua), id)->is_faction)
            append(lua, empire_thing(id));
    return 1;
}

static int galaxy_player(lua_State *lua)
{
    return thing_push(lua, empire_thing(FIRST_EMPIRE));
}

static int system_id(lua_State *lua)
{
    return give_text(lua, script_sim(lua)->atlas->systems[self(lua).system].id);
}

static int system_neighbours(lua_State *lua)
{
    const Layout *layout = &script_sim(lua)->galaxy.layouts[self(lua).system];
    lua_newtable(lua);
    for (uint32_t i = 0; i < layout->point_count; i++)
        if (layout->points[i].kind == POINT_JUMP)
            append(lua, system_thing(layout->points[i].leads_to));
    return 1;
}

static int system_in_battle(lua_State *lua)
{
    OrrSystem *system = thing_reach(lua, self(lua)).system;
    return give_boolean(lua, orr_system_components(system, HAS_FIGHT).count > 0);
}

static const Colony *colony(lua_State *lua)
{
    return thing_check_colony(lua, 1).colony;
}

static const Site *site(lua_State *lua)
{
    ColonyRef ref = thing_check_colony(lua, 1);
    return &((const Ground *)orr_entity_get(ref.system, ref.entity, HAS_GROUND))->site;
}

static const Fleet *fleet(lua_State *lua)
{
    return thing_check_fleet(lua, 1).fleet;
}

static const Empire *empire(lua_State *lua)
{
    return thing_check_empire(lua, 1);
}

static int good(lua_State *lua)
{
    return script_check_record(lua, 2, "good", "goods");
}

/* Defines a member that is one expression. */
#define READER(function, give, value)   \
    static int function(lua_State *lua) \
    {                                   \
        return give(lua, value);        \
    }

READER(colony_owner, thing_push, empire_thing(colony(lua)->owner))
READER(colony_is_capital, give_boolean, colony(lua)->is_capital)
READER(colony_blockaded, give_boolean, colony(lua)->blockader != NO_EMPIRE)
READER(colony_founded, give_integer, colony(lua)->founded)
READER(colony_population, give_integer, colony(lua)->stock[GOOD_PEOPLE])
READER(colony_room, give_integer, colony(lua)->output.room)
READER(colony_tax, give_integer, colony(lua)->output.tax)
READER(colony_stock, give_integer, colony(lua)->stock[good(lua)])
READER(colony_buildings, give_integer,
       colony(lua)->buildings[script_check_record(lua, 2, "building", "buildings")])
READER(
    colony_ore, give_integer,
    site(lua)->deposits[FIRST_MINERAL + script_check_record(lua, 2, "mineral", "minerals")].left_t)

READER(fleet_id, give_integer, fleet(lua)->id)
READER(fleet_owner, thing_push, empire_thing(fleet(lua)->owner))
READER(fleet_activity, give_text, activity_names[fleet(lua)->activity])
READER(fleet_ships, give_integer, fleet(lua)->ship_count)
READER(fleet_strength, give_integer, fleet(lua)->stats.strength)
READER(fleet_tank, give_integer, fleet(lua)->stats.tank_t)
READER(fleet_fuel, give_integer,
       fleet_fuel_kg(fleet(lua), orr_system_date(runner_of(lua)->host)) / 1000)
READER(fleet_cargo, give_integer, fleet(lua)->cargo[good(lua)])

READER(empire_id, give_integer, empire(lua)->id)
READER(empire_is_player, give_boolean, empire(lua)->id == FIRST_EMPIRE)
READER(empire_defeated, give_boolean, empire(lua)->defeated)
READER(empire_money, give_integer, empire(lua)->money)
READER(empire_score, give_integer, empire(lua)->score.total)
READER(empire_home, thing_push, system_thing(empire(lua)->capital.system))
READER(empire_bonus_percent, give_integer,
       empire(lua)->bonus[script_check_record(lua, 2, "bonus", "modifiers")])
READER(empire_relation, give_text,
       relation_names[empire(lua)->stands[thing_check_empire(lua, 2)->id].relation])

static int colony_body(lua_State *lua)
{
    Body scratch;
    ColonyRef ref = thing_check_colony(lua, 1);
    return give_text(lua, atlas_body(bodies_of(ref.system), ref.colony->body, &scratch)->id);
}

static int colony_habitable(lua_State *lua)
{
    lua_pushnumber(lua, site(lua)->habitability);
    return 1;
}

static int fleet_colony(lua_State *lua)
{
    FleetRef ref = thing_check_fleet(lua, 1);
    ColonyRef at = find_colony(ref.system, ref.fleet->at, NO_EMPIRE);
    Thing thing;
    if (at.colony && fleet_is_at(ref.fleet, ref.fleet->at) &&
        thing_of(at.system, at.entity, THING_COLONY, &thing))
        return thing_push(lua, thing);
    lua_pushnil(lua);
    return 1;
}

static int fleet_figure(lua_State *lua)
{
    const Sim *sim = script_sim(lua);
    const Fleet *of = fleet(lua);
    FigureId figure = script_check_record(lua, 2, "figure", "figures");
    orr_script_charge(lua, 20 * of->ship_count);
    return give_integer(
        lua, design_fleet_figure(sim->rules, designs_of(sim, of->owner)->items, of, figure));
}

static int empire_has_technology(lua_State *lua)
{
    const Empire *knower = empire(lua);
    TechId tech = script_check_record(lua, 2, "technology", "technologies");
    return give_boolean(lua, empire_knows(knower, tech));
}

static int empire_has_visited(lua_State *lua)
{
    const Chart *charts = charts_of(script_sim(lua), empire(lua)->id);
    return give_boolean(lua, charts[thing_check(lua, 2, THING_SYSTEM).system].visited);
}

const Member reading_members[] = {
    {THING_KIND_COUNT, "saved", MEMBER_VALUE, saved},
    {THING_KIND_COUNT, "name", MEMBER_VALUE, name},
    {THING_KIND_COUNT, "kind", MEMBER_VALUE, kind},

    {THING_GALAXY, "systems", MEMBER_VALUE, galaxy_systems},
    {THING_GALAXY, "empires", MEMBER_VALUE, galaxy_empires},
    {THING_GALAXY, "player", MEMBER_VALUE, galaxy_player},

    {THING_SYSTEM, "id", MEMBER_VALUE, system_id},
    {THING_SYSTEM, "colonies", MEMBER_VALUE, colonies},
    {THING_SYSTEM, "fleets", MEMBER_VALUE, fleets},
    {THING_SYSTEM, "neighbours", MEMBER_VALUE, system_neighbours},
    {THING_SYSTEM, "in_battle", MEMBER_VALUE, system_in_battle},

    {THING_COLONY, "system", MEMBER_VALUE, its_system},
    {THING_COLONY, "body", MEMBER_VALUE, colony_body},
    {THING_COLONY, "owner", MEMBER_VALUE, colony_owner},
    {THING_COLONY, "is_capital", MEMBER_VALUE, colony_is_capital},
    {THING_COLONY, "blockaded", MEMBER_VALUE, colony_blockaded},
    {THING_COLONY, "founded", MEMBER_VALUE, colony_founded},
    {THING_COLONY, "population", MEMBER_VALUE, colony_population},
    {THING_COLONY, "room", MEMBER_VALUE, colony_room},
    {THING_COLONY, "tax", MEMBER_VALUE, colony_tax},
    {THING_COLONY, "habitability", MEMBER_VALUE, colony_habitable},
    {THING_COLONY, "stock", MEMBER_METHOD, colony_stock},
    {THING_COLONY, "ore", MEMBER_METHOD, colony_ore},
    {THING_COLONY, "buildings", MEMBER_METHOD, colony_buildings},

    {THING_FLEET, "id", MEMBER_VALUE, fleet_id},
    {THING_FLEET, "system", MEMBER_VALUE, its_system},
    {THING_FLEET, "owner", MEMBER_VALUE, fleet_owner},
    {THING_FLEET, "activity", MEMBER_VALUE, fleet_activity},
    {THING_FLEET, "colony", MEMBER_VALUE, fleet_colony},
    {THING_FLEET, "ship_count", MEMBER_VALUE, fleet_ships},
    {THING_FLEET, "strength", MEMBER_VALUE, fleet_strength},
    {THING_FLEET, "fuel_t", MEMBER_VALUE, fleet_fuel},
    {THING_FLEET, "tank_t", MEMBER_VALUE, fleet_tank},
    {THING_FLEET, "cargo", MEMBER_METHOD, fleet_cargo},
    {THING_FLEET, "figure", MEMBER_METHOD, fleet_figure},

    {THING_EMPIRE, "id", MEMBER_VALUE, empire_id},
    {THING_EMPIRE, "is_player", MEMBER_VALUE, empire_is_player},
    {THING_EMPIRE, "defeated", MEMBER_VALUE, empire_defeated},
    {THING_EMPIRE, "money", MEMBER_VALUE, empire_money},
    {THING_EMPIRE, "score", MEMBER_VALUE, empire_score},
    {THING_EMPIRE, "home", MEMBER_VALUE, empire_home},
    {THING_EMPIRE, "colonies", MEMBER_VALUE, colonies},
    {THING_EMPIRE, "fleets", MEMBER_VALUE, fleets},
    {THING_EMPIRE, "bonus", MEMBER_METHOD, empire_bonus_percent},
    {THING_EMPIRE, "knows", MEMBER_METHOD, empire_has_technology},
    {THING_EMPIRE, "relation", MEMBER_METHOD, empire_relation},
    {THING_EMPIRE, "has_visited", MEMBER_METHOD, empire_has_visited},
    {0},
};

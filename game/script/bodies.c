/* The members of bodies, and those that a colony has from its ground. */
#include "game/script/api.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/galaxy/ground.h"
#include "game/sim/galaxy/survey.h"

static const int64_t most_ore_t = 100000000000, most_people = 100000000000;

static Place place_of(lua_State *lua)
{
    thing_check(lua, 1, OF(BODY) | OF(COLONY));
    return thing_place(lua, 1);
}

/* NULL if nobody has looked or, through the fog, if we have not. */
static const Site *site_of(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    Place place = place_of(lua);
    if (snapshot)
        return snapshot_site(snapshot, place);
    const Ground *ground = find_ground(script_system(lua, place.system), place.index);
    return ground ? &ground->site : NULL;
}

/* As the atlas has it, which can be read from anywhere. The second has the climate of today. */
static Body charted(lua_State *lua)
{
    Body scratch;
    Place place = place_of(lua);
    return *atlas_body(&script_atlas(lua)->systems[place.system], place.index, &scratch);
}

static Body present(lua_State *lua)
{
    Body scratch;
    const Site *site = site_of(lua);
    return site ? *colony_world(&script_atlas(lua)->systems[site->system], site, &scratch)
                : charted(lua);
}

static int id(lua_State *lua)
{
    Body body = charted(lua);
    return give_text(lua, body.id);
}

static int gravity(lua_State *lua)
{
    Body body = charted(lua);
    return give_number(lua, body_gravity(&body));
}

static bool is_solid(lua_State *lua)
{
    Body body = charted(lua);
    return body_is_solid(&body);
}

static int habitability(lua_State *lua)
{
    const Site *site = site_of(lua);
    if (site)
        return give_number(lua, site->habitability);
    Body body = charted(lua);
    return give_number(lua, colony_habitability(script_rules(lua), &body).total);
}

static int parent(lua_State *lua)
{
    BodyId body = charted(lua).parent;
    return body == NO_BODY ? give_nil(lua) : thing_push(lua, body_thing(self(lua).system, body));
}

static int colony(lua_State *lua)
{
    thing_push_subject(lua, (Subject){SUBJECT_COLONY, place_of(lua)}, NO_EMPIRE);
    return thing_check(lua, lua_gettop(lua), OF_ANY).kind == THING_COLONY ? 1 : give_nil(lua);
}

READER(type, give_text, body_kind_names[charted(lua).kind])
READER(solid, give_boolean, is_solid(lua))
READER(radius_km, give_number, charted(lua).radius_km)
READER(temperature_k, give_number, present(lua).temperature_k)
READER(pressure_bar, give_number, present(lua).pressure_bar)
READER(oxygen_share, give_number, present(lua).oxygen_share)
READER(colony_world_thing, thing_push_place, place_of(lua))

static int ore(lua_State *lua)
{
    const Site *site = site_of(lua);
    Good mineral = script_check_mineral(lua, 2);
    if (site)
        return give_integer(lua, site->deposits[mineral].left_t);
    if (script_call(lua)->snapshot)
        return give_nil(lua);
    Deposit deposits[GOOD_LIMIT] = {0};
    orr_script_charge(lua, CHANGE_INSTRUCTIONS);
    if (is_solid(lua))
        ground_make_site(&script_sim(lua)->galaxy, self(lua).system, self(lua).index, deposits);
    return give_integer(lua, deposits[mineral].left_t);
}

static int anomaly(lua_State *lua)
{
    const Site *site = site_of(lua);
    return give_text(lua, site && site->anomaly != NO_RECORD
                              ? script_rules(lua)->anomalies[site->anomaly].id
                              : NULL);
}

static int is_surveyed_by(lua_State *lua)
{
    const Empire *empire = thing_empire(lua, 2);
    if (script_call(lua)->snapshot)
        return empire ? give_boolean(lua, site_of(lua) != NULL) : give_nil(lua);
    Place place = place_of(lua);
    return give_boolean(lua, survey_is_done(script_system(lua, place.system), empire->id, place));
}

static Holder solid_ground(lua_State *lua)
{
    Place place = place_of(lua);
    if (!is_solid(lua))
        luaL_error(lua, "a star or a giant has no ground");
    return script_ground(lua, place.system, place.index);
}

static Ground *ground_of(Holder holder)
{
    return orr_entity_get(holder.system, holder.entity, HAS_GROUND);
}

static int add_ore(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    Good mineral = script_check_mineral(lua, 2);
    int64_t wanted = script_check_amount(lua, 3);
    Holder holder = solid_ground(lua);
    Ground *ground = ground_of(holder);
    Deposit *deposit = &ground->site.deposits[mineral];
    int64_t change = amount_within(wanted, deposit->left_t, 0, most_ore_t);
    transaction_remember(transaction, holder, HAS_GROUND, &ground->site.deposits, deposit,
                         sizeof *deposit);
    deposit->left_t += change;
    deposit->found_t = larger(deposit->found_t + change, deposit->left_t);
    if (change > 0)
        deposit->accessibility = (int32_t)larger(
            deposit->accessibility, campaign_of(holder.system)->galaxy.least_accessibility);
    script_count_flow(transaction, holder.system, mineral, change);
    if (orr_entity_get(holder.system, holder.entity, HAS_COLONY)) {
        transaction_defer(transaction, (Effect){script_note_change, holder, .item = HAS_COLONY},
                          NULL, 0);
    } else {
        transaction_remember(transaction, holder, HAS_GROUND, &ground->as_found,
                             &ground->as_found[mineral], sizeof *deposit);
        ground->as_found[mineral] = *deposit;
    }
    return give_integer(lua, change);
}

static double check_figure(lua_State *lua, int index, const char *key, double most, double usual)
{
    double value = lua_isnil(lua, index)                 ? usual
                   : lua_type(lua, index) == LUA_TNUMBER ? lua_tonumber(lua, index)
                                                         : NAN;
    if (!(value >= 0 && value <= most))
        luaL_error(lua, "%s must be a number from 0 to %I", key, (lua_Integer)most);
    return value + 0.0;
}

static int set(lua_State *lua)
{
    static const char *const keys[] = {"temperature_k", "pressure_bar", "oxygen_share", NULL};
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS / 10);
    int first = script_unpack(lua, 2, keys);
    Body now = present(lua);
    Climate climate = {check_figure(lua, first, keys[0], 1e6, now.temperature_k),
                       check_figure(lua, first + 1, keys[1], 1e6, now.pressure_bar),
                       check_figure(lua, first + 2, keys[2], 1, now.oxygen_share)};
    Holder holder = solid_ground(lua);
    transaction_remember_all(transaction, holder, HAS_GROUND);
    ground_set_climate(holder.system, place_of(lua).index, climate);
    return 0;
}

static int reveal(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    EmpireId empire = thing_check(lua, 2, OF(EMPIRE)).index;
    Holder holder = solid_ground(lua);
    script_admit(lua, empire, place_of(lua).system);
    Ground *ground = ground_of(holder);
    transaction_remember(transaction, holder, HAS_GROUND, NULL, &ground->surveyed_by,
                         sizeof ground->surveyed_by);
    ground->surveyed_by |= empire_bit(empire);
    return 0;
}

static int add_colony(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS);
    int first = script_unpack(lua, 2, (const char *const[]){"owner", "population", NULL});
    const Empire *owner = thing_empire(lua, first);
    int64_t people = (int64_t)check_figure(lua, first + 1, "population", (double)most_people, 0);
    Place place = place_of(lua);
    if (owner->defeated)
        return script_refuse(lua, REASON_DEFEATED);
    if (!is_solid(lua))
        return script_refuse(lua, REASON_NOT_SOLID);
    if (find_colony(script_system(lua, place.system), place, NO_EMPIRE).colony)
        return script_refuse(lua, REASON_ALREADY_SETTLED);
    script_admit(lua, owner->id, place.system);
    Holder holder = solid_ground(lua);
    const ColonyRules *usual = &campaign_of(holder.system)->colonies;
    script_remember_star(transaction, holder.system);
    transaction_remember_all(transaction, holder, HAS_GROUND);
    colony_appear(holder.system, place.index, owner->id, people, usual->outpost,
                  usual->outpost_count);
    transaction_note_component(transaction, holder, HAS_PRODUCTION);
    transaction_note_component(transaction, holder, HAS_COLONY);
    return colony(lua);
}

/* clang-format off */
const Member body_members[] = {
    {OF(BODY), "id", NULL, "string", id, "Such as `\"mars\"`."},
    {OF(COLONY), "body", NULL, "string", id, "The id of its body."},
    {OF(COLONY), "world", NULL, "Body", colony_world_thing, "The body itself."},
    {OF(BODY), "type", NULL, "'star'|'planet'|'giant'|'dwarf'|'moon'|'asteroid'|'comet'", type, "What it is."},
    {OF(BODY), "parent", NULL, "Body?", parent, "What it goes round."},
    {OF(BODY), "colony", NULL, "Colony?", colony, "What stands on it."},
    {OF(BODY), "is_solid", NULL, "boolean", solid, "Whether a colony can."},
    {OF(BODY), "radius_km", NULL, "number", radius_km, "Its size."},
    {OF(BODY), "gravity", NULL, "number", gravity, "With Earth's as 1."},
    {OF(BODY), "temperature_k", NULL, "number", temperature_k, "At its surface."},
    {OF(BODY), "pressure_bar", NULL, "number", pressure_bar, "Of its air."},
    {OF(BODY), "oxygen_share", NULL, "number", oxygen_share, "Of its air, from 0 to 1."},
    {OF(BODY) | OF(COLONY), "habitability", NULL, "number", habitability, "From 0 to 1."},
    {OF(BODY), "anomaly", NULL, "string?", anomaly, "The id of one that waits for its finder's choice."},
    {OF(BODY) | OF(COLONY), "ore", "mineral: string", "integer", ore, "The tonnes in the ground. Through the fog, nil until it is surveyed."},
    {OF(BODY), "is_surveyed_by", "empire: Empire", "boolean", is_surveyed_by, "Whether the empire knows its ore."},
    {OF(BODY) | OF(COLONY), "add_ore", "mineral: string, amount: number", "integer", add_ore, "From 0 to 10¹¹ in all. Gives the change."},
    {OF(BODY), "set", "climate: { temperature_k: number?, pressure_bar: number?, oxygen_share: number? }", NULL, set,
     "Changes its climate at once, and so its habitability."},
    {OF(BODY), "reveal", "empire: Empire", NULL, reveal, "Shows its ore to an empire."},
    {OF(BODY), "add_colony", "colony: { owner: Empire, population: number? }", "Colony?, string?", add_colony,
     "Founds an outpost at once."},
    {0},
};
/* clang-format on */

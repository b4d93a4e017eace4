/* The members that several kinds of thing have, and the galaxy's. */
#include "game/content/scenario.h"
#include "game/script/api.h"
#include "game/sim/empires/empires.h"

#include <string.h>

static int saved(lua_State *lua)
{
    Thing thing = self(lua);
    thing.fields = true;
    return thing_push(lua, thing);
}

READER(name, thing_push_name, self(lua))
READER(kind, give_text, thing_names[self(lua).kind])
READER(its_system, thing_push, system_thing(self(lua).system))

static int owner(lua_State *lua)
{
    Thing thing = self(lua);
    return thing_push(
        lua, empire_thing(thing.kind == THING_COLONY ? thing_colony(lua, 1)->owner
                          : thing.kind == THING_DESIGN || thing.kind == THING_PERSON ? thing.system
                          : thing.kind == THING_CONTACT
                              ? script_call(lua)->snapshot->contacts[thing.index].owner
                              : thing_fleet(lua, 1)->owner));
}

static OrrVec3 position_of(lua_State *lua, int argument)
{
    const Call *call = script_call(lua);
    Place place = thing_place(lua, argument);
    const StarSystem *star = &script_atlas(lua)->systems[place.system];
    double time_s = (double)call_date(call);
    OrrVec3 position = {0, 0, 0};
    orr_script_charge(lua, 50);
    if (place.kind == PLACE_BODY)
        position = atlas_position(star, place.index, time_s);
    else if (call->snapshot)
        snapshot_position(call->snapshot, place, time_s, &position);
    else if (place.kind == PLACE_FLEET)
        position = trajectory_position(&thing_fleet(lua, argument)->trajectory, star, time_s);
    else
        position = script_sim(lua)->galaxy.layouts[place.system].points[place.index].position;
    return position;
}

static int distance_au(lua_State *lua)
{
    if (thing_check(lua, 1, OF_LOCATED).system != thing_check(lua, 2, OF_LOCATED).system)
        return give_nil(lua);
    return give_number(lua, orr_vec3_distance(position_of(lua, 1), position_of(lua, 2)));
}

/* NO_EMPIRE stands for any owner. */
static void append_owned(lua_State *lua, SystemId id, ThingKind kind, EmpireId whose)
{
    OrrComponents all = orr_system_components(script_system(lua, id), thing_components[kind]);
    for (uint32_t i = 0; i < all.count; i++) {
        EmpireId its_owner = kind == THING_COLONY ? ((const Colony *)all.items)[i].owner
                                                  : ((const Fleet *)all.items)[i].owner;
        if (whose == NO_EMPIRE || whose == its_owner)
            thing_append(lua, (Thing){kind, id, .index = i});
    }
}

static void append_empires_own(lua_State *lua, ThingKind kind, EmpireId empire)
{
    /* Only a call that reaches the shared system reaches them all, wherever the empire may be. */
    const Sim *sim = sim_of(script_system(lua, ORR_SHARED));
    FOR_EACH_SYSTEM_IN(id, &sim->marks->holdings.systems[empire])
        append_owned(lua, id, kind, empire);
}

static void append_seen(lua_State *lua, const Snapshot *snapshot, Thing of, ThingKind kind)
{
    uint32_t count = kind == THING_COLONY  ? snapshot->colony_count
                     : kind == THING_FLEET ? snapshot->fleet_count
                                           : snapshot->contact_count;
    bool is_ours = of.index == snapshot->empire.id;
    orr_script_charge(lua, 1 + count);
    for (uint32_t i = 0; i < count; i++) {
        SystemId system = kind == THING_COLONY  ? snapshot->colonies[i].system
                          : kind == THING_FLEET ? snapshot->fleets[i].system
                                                : snapshot->contacts[i].place.system;
        if (of.kind == THING_SYSTEM ? system == of.system : is_ours)
            thing_append(lua, (Thing){kind, system, .index = i});
    }
}

/* Of a system or an empire. */
static int give_owned(lua_State *lua, ThingKind kind)
{
    Thing thing = self(lua);
    const Snapshot *snapshot = script_call(lua)->snapshot;
    lua_newtable(lua);
    if (snapshot)
        append_seen(lua, snapshot, thing, kind);
    else if (kind == THING_CONTACT)
        luaL_error(lua,
                   "only minds and the screens have contacts. This sees the fleets themselves");
    else if (thing.kind == THING_SYSTEM)
        append_owned(lua, thing.system, kind, NO_EMPIRE);
    else
        append_empires_own(lua, kind, thing.index);
    if (!snapshot)
        orr_script_charge(lua, 1 + (int64_t)lua_rawlen(lua, -1));
    return 1;
}

READER(colonies, give_owned, THING_COLONY)
READER(fleets, give_owned, THING_FLEET)
READER(contacts, give_owned, THING_CONTACT)

static int galaxy_systems(lua_State *lua)
{
    lua_newtable(lua);
    for (SystemId id = 0; id < script_atlas(lua)->system_count; id++)
        thing_append(lua, system_thing(id));
    return 1;
}

static int galaxy_system(lua_State *lua)
{
    const Atlas *atlas = script_atlas(lua);
    const char *id = luaL_checkstring(lua, 2);
    orr_script_charge(lua, atlas->system_count);
    for (SystemId at = 0; at < atlas->system_count; at++)
        if (strcmp(atlas->systems[at].id, id) == 0)
            return thing_push(lua, system_thing(at));
    return give_nil(lua);
}

static int give_empires(lua_State *lua, bool factions)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    uint32_t count = snapshot ? snapshot->empire.empire_count : script_sim(lua)->empire_count;
    lua_newtable(lua);
    for (EmpireId id = 0; id < count; id++)
        if (factions == (snapshot ? snapshot->standings[id].is_faction
                                  : empire_of(script_sim(lua), id)->is_faction))
            thing_append(lua, empire_thing(id));
    return 1;
}

READER(galaxy_empires, give_empires, false)
READER(galaxy_factions, give_empires, true)
READER(galaxy_player, thing_push, empire_thing(FIRST_EMPIRE))

static int galaxy_faction(lua_State *lua)
{
    const Call *call = script_call(lua);
    int32_t record = script_check_record(lua, 2, "faction", "factions");
    EmpireId id = call->snapshot
                      ? call->snapshot->factions[record]
                      : faction_find(script_sim(lua), script_rules(lua)->factions[record].id);
    return id == NO_EMPIRE ? give_nil(lua) : thing_push(lua, empire_thing(id));
}

static int galaxy_scenario(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const ScenarioDef *scenario =
        scenario_of(script_rules(lua), snapshot ? snapshot->scenario : script_sim(lua)->scenario);
    return give_text(lua, scenario ? scenario->id : NULL);
}

static const ScriptRule *check_bookable(lua_State *lua, int argument, ThingKind on)
{
    const Program *program = runner_of(lua)->program;
    ScriptName name = script_name(script_mod(lua), luaL_checkstring(lua, argument));
    const ScriptRule *rule = program_rule(program, SCRIPT_BOOKED, name.text);
    if (rule && rule->kind == SCRIPT_BOOKED && rule->on == on)
        return rule;
    Hinter hinter = {.suggestion.typed = name.text};
    for (uint32_t i = 0; i < program->rule_count && rule_is_a_processor(&program->rules[i]); i++)
        hint_offer(&hinter, program->rules[i].processor.name);
    if (!rule)
        luaL_error(lua, "no processor \"%s\"%s", name.text, hint_of(&hinter).text);
    luaL_error(lua, "\"%s\" cannot be booked here: it needs on = \"%s\", and no every or event",
               name.text, thing_names[on]);
    return NULL;
}

static void rebook(const Effect *effect)
{
    orr_system_cancel(effect->holder.system, effect->text, effect->holder.entity);
    if (effect->amount != ORR_NEVER)
        book(effect->holder.system, effect->text, effect->holder.entity, effect->amount);
}

#define OF_BOOKABLE (OF(SYSTEM) | OF(COLONY) | OF(FLEET) | OF(EMPIRE) | OF(GALAXY))

/* A star system cannot touch the shared one, so it keeps its own booking of the galaxy. */
static Effect check_booking(lua_State *lua)
{
    const Call *call = script_call(lua);
    Thing thing = thing_check(lua, 1, OF_BOOKABLE);
    Effect effect = {rebook, thing_holder(lua, thing), .amount = ORR_NEVER,
                     .text = check_bookable(lua, 2, thing.kind)->processor.name};
    if (thing.kind == THING_GALAXY)
        effect.holder = (Holder){call->host, NO_ENTITY};
    if (thing.kind == THING_EMPIRE && !call_has_galaxy(call))
        luaL_error(lua, "an empire's bookings are out of reach here. Book the galaxy");
    return effect;
}

static int book_thing(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    const Call *call = script_call(lua);
    Effect effect = check_booking(lua);
    OrrTime delay = script_check_delay(lua, 3);
    if (self(lua).kind == THING_GALAXY && !call_has_galaxy(call))
        delay = larger(delay, campaign_of(call->host)->fleets.spool_up_s);
    effect.amount = call_date(call) + delay;
    transaction_defer(transaction, effect, NULL, 0);
    return give_integer(lua, effect.amount);
}

static int cancel_booking(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    transaction_defer(transaction, check_booking(lua), NULL, 0);
    return 0;
}

/* clang-format off */
const Member common_members[] = {
    {OF_ANY, "kind", NULL, "string", kind, "Such as `\"colony\"`."},
    {OF_ANY, "name", NULL, "string", name, "As the data has it, whatever the language."},
    {OF_BOOKABLE | OF(BODY), "saved", NULL, "table<string, any>", saved, "Its saved fields."},
    {OF_LOCATED | OF(SHIP), "system", NULL, "System", its_system, "Where it is."},
    {OF(COLONY) | OF(FLEET) | OF(SHIP) | OF(DESIGN) | OF(CONTACT) | OF(PERSON), "owner", NULL, "Empire", owner, "An empire or a faction."},
    {OF_LOCATED, "distance_au", "other: Thing", "number?", distance_au, "To something else in its system."},
    {OF(SYSTEM) | OF(EMPIRE), "colonies", NULL, "Colony[]", colonies, "Through the fog, only one's own."},
    {OF(SYSTEM) | OF(EMPIRE), "fleets", NULL, "Fleet[]", fleets, "Through the fog, only one's own."},
    {OF(SYSTEM) | OF(EMPIRE), "contacts", NULL, "Contact[]", contacts, "For minds and the screens alone: others' fleets and colonies, as last seen."},
    {OF_BOOKABLE, "book", "processor: string, delay: string|number", "integer", book_thing,
     "Has a processor run on it later, in place of any such booking. Gives the date."},
    {OF_BOOKABLE, "cancel", "processor: string", NULL, cancel_booking, "Drops that booking."},

    {OF(GALAXY), "systems", NULL, "System[]", galaxy_systems, "Nearest to the first system first."},
    {OF(GALAXY), "system", "id: string", "System?", galaxy_system, "One by its id, if this galaxy has it."},
    {OF(GALAXY), "empires", NULL, "Empire[]", galaxy_empires, "Without the factions."},
    {OF(GALAXY), "player", NULL, "Empire", galaxy_player, "The first empire, whoever plays it."},
    {OF(GALAXY), "factions", NULL, "Empire[]", galaxy_factions, "The owners that are not in the race."},
    {OF(GALAXY), "faction", "id: string", "Empire", galaxy_faction, "One by the id of its record. A dispensable one that found no room is nil."},
    {OF(GALAXY), "scenario", NULL, "string?", galaxy_scenario, "The id of the one that is being played."},
    {0},
};
/* clang-format on */

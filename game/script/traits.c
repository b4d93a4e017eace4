/* The traits of empires, bodies, colonies, fleets and people. */
#include "game/content/traits.h"
#include "game/script/api.h"
#include "game/sim/empires/modifiers.h"
#include "game/sim/galaxy/features.h"
#include "game/sim/galaxy/ground.h"

#define OF_TRAITED (OF(EMPIRE) | OF(BODY) | OF(COLONY) | OF(FLEET) | OF(PERSON))

static const Traits none;

/* Of a body that nobody has looked at. They stay on the stack until the member returns. */
static const Traits *features_to_find(lua_State *lua, Place place)
{
    struct {
        Traits traits;
        HeldTrait items[FEATURE_LIMIT];
    } *found = lua_newuserdatauv(lua, sizeof *found, 0);
    orr_script_charge(lua, CHANGE_INSTRUCTIONS);
    const Sim *sim = script_sim(lua);
    found->traits =
        (Traits){found->items, sim->is_forecast ? 0
                                                : features_find(&sim->galaxy, place.system,
                                                                place.index, found->items)};
    return &found->traits;
}

/* Through the fog, a body has none until it is surveyed. */
static const Traits *traits_of_ground(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    Place place = thing_place(lua, 1);
    if (snapshot) {
        const Site *site = snapshot_site(snapshot, place);
        return site ? &site->traits : &none;
    }
    const Ground *ground = find_ground(script_system(lua, place.system), place.index);
    return ground ? &ground->site.traits : features_to_find(lua, place);
}

static const Traits *traits_of(lua_State *lua)
{
    Thing thing = thing_check(lua, 1, OF_TRAITED);
    if (thing.kind == THING_COLONY)
        return &thing_colony(lua, 1)->traits;
    if (thing.kind == THING_FLEET)
        return &thing_fleet(lua, 1)->traits;
    if (thing.kind == THING_PERSON)
        return &script_person(lua, thing)->traits;
    if (thing.kind == THING_BODY)
        return traits_of_ground(lua);
    const Empire *empire = thing_empire(lua, 1);
    return empire ? &empire->traits : &script_call(lua)->snapshot->standings[thing.index].traits;
}

static TraitId check_trait(lua_State *lua)
{
    return script_check_record(lua, 2, "trait", "traits");
}

static int list_traits(lua_State *lua)
{
    const Traits *traits = traits_of(lua);
    orr_script_charge(lua, traits->count);
    lua_newtable(lua);
    for (uint32_t i = 0; i < traits->count; i++) {
        lua_pushstring(lua, script_rules(lua)->traits[traits->items[i].trait].id);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int has_trait(lua_State *lua)
{
    TraitId trait = check_trait(lua);
    return give_boolean(
        lua, traits_find(traits_of(lua), trait) ||
                 (self(lua).kind == THING_COLONY && traits_find(traits_of_ground(lua), trait)));
}

static int origin(lua_State *lua)
{
    const Rules *rules = script_rules(lua);
    int32_t record = traits_origin(rules, traits_of(lua));
    return give_text(lua, record == NO_RECORD ? NULL : rules->origins[record].id);
}

/* Remembers the thing as it is, and gives its list. */
static Traits *begin_change(lua_State *lua, TraitId gained)
{
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS / 10);
    Thing thing = thing_check(lua, 1, OF_TRAITED);
    if (thing.kind == THING_PERSON) {
        script_begin_changing_person(lua, thing, gained);
        return (Traits *)traits_of(lua);
    }
    if (thing.kind == THING_EMPIRE)
        script_need_galaxy(lua, "change an empire's traits");
    Holder holder = thing.kind == THING_BODY ? script_ground(lua, thing.system, thing.index)
                                             : thing_holder(lua, thing);
    transaction_remember_all(transaction, holder, thing_components[thing.kind]);
    if (thing.kind != THING_EMPIRE && orr_entity_get(holder.system, holder.entity, HAS_COLONY))
        transaction_defer(transaction, (Effect){script_note_change, holder, .item = HAS_COLONY},
                          NULL, 0);
    return (Traits *)traits_of(lua);
}

static int add_trait(lua_State *lua)
{
    TraitId trait = check_trait(lua);
    bool lasts = lua_isnoneornil(lua, 3);
    luaL_argcheck(lua, lasts || self(lua).kind != THING_BODY, 3, "a body's traits do not run out");
    OrrTime until = lasts ? ORR_NEVER : call_date(script_call(lua)) + script_check_delay(lua, 3);
    Traits *traits = begin_change(lua, trait);
    if (traits->count == HELD_TRAIT_LIMIT && !traits_find(traits, trait))
        return luaL_error(lua, "a thing has room for %d traits", HELD_TRAIT_LIMIT);
    if (self(lua).kind == THING_EMPIRE)
        modifiers_add_trait(script_rules(lua), (Empire *)thing_empire(lua, 1), trait, until);
    else
        traits_add(traits, trait, until);
    return 0;
}

static int remove_trait(lua_State *lua)
{
    TraitId trait = check_trait(lua);
    Traits *traits = begin_change(lua, NO_RECORD);
    if (self(lua).kind == THING_EMPIRE)
        modifiers_remove_trait(script_rules(lua), (Empire *)thing_empire(lua, 1), trait);
    else
        traits_remove(traits, trait);
    return 0;
}

/* clang-format off */
const Member trait_members[] = {
    {OF_TRAITED, "traits", NULL, "string[]", list_traits, "The ids of its own. Through the fog, only those that are known."},
    {OF_TRAITED, "has_trait", "id: string", "boolean", has_trait, "A colony has those of its body too."},
    {OF_TRAITED, "add_trait", "id: string, lasts: string|number?", NULL, add_trait,
     "At once, for good or for a time such as `\"3y\"`. A body's do not run out, and an empire's or a person's cannot be changed from within one system."},
    {OF_TRAITED, "remove_trait", "id: string", NULL, remove_trait, "At once, if it has that."},
    {OF(EMPIRE), "origin", NULL, "string?", origin, "Its id. An empire from a save of 0.1.0 has none."},
    {0},
};
/* clang-format on */

/* The members of people, and the ways to reach them. */
#include "game/sim/people/people.h"
#include "game/script/api.h"

/* Through the fog, only one's own are known. */
static Roster roster_seen(lua_State *lua, EmpireId empire)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    if (!snapshot)
        return roster_of(script_sim(lua), empire);
    return empire == snapshot->empire.id
               ? (Roster){(Person *)snapshot->people, snapshot->person_count}
               : (Roster){0};
}

const Person *script_person(lua_State *lua, Thing thing)
{
    return &roster_seen(lua, thing.system).people[thing.index];
}

int thing_push_person(lua_State *lua, EmpireId empire, PersonId id)
{
    return id == NO_PERSON || id > roster_seen(lua, empire).count
               ? give_nil(lua)
               : thing_push(lua, (Thing){THING_PERSON, empire, .index = id - 1});
}

static const Person *person(lua_State *lua)
{
    return script_person(lua, thing_check(lua, 1, OF(PERSON)));
}

READER(id, give_integer, person(lua)->id)
READER(calling, give_text, calling_names[person(lua)->calling])
READER(age, give_integer, person_age(person(lua), call_date(script_call(lua))))
READER(fate, give_text, fate_names[person(lua)->fate])
READER(renown, give_integer, person(lua)->renown)
READER(battles_won, give_integer, person(lua)->victories)
READER(battles_lost, give_integer, person(lua)->defeats)
READER(joined, give_integer, person(lua)->joined)

static int post(lua_State *lua)
{
    const Call *call = script_call(lua);
    const Person *who = person(lua);
    if (!who->has_arrived)
        return give_nil(lua);
    if (who->calling == CALLING_SCIENTIST)
        return thing_push(lua, empire_thing(self(lua).system));
    if (who->calling == CALLING_COMMANDER)
        return thing_push_place(lua, who->post);
    if (!call->snapshot && !call_has_galaxy(call) &&
        who->post.system != orr_system_index(call->host))
        return give_nil(lua);
    return thing_push_subject(lua, (Subject){SUBJECT_COLONY, who->post}, NO_EMPIRE);
}

static int push_holder(lua_State *lua, EmpireId empire, Place place)
{
    Roster roster = roster_seen(lua, empire);
    orr_script_charge(lua, roster.count / 4);
    const Person *holder = people_at(roster.people, roster.count, place);
    return thing_push_person(lua, empire, holder && holder->has_arrived ? holder->id : NO_PERSON);
}

static int governor(lua_State *lua)
{
    return push_holder(lua, thing_colony(lua, 1)->owner, thing_place(lua, 1));
}

static int commander(lua_State *lua)
{
    return push_holder(lua, thing_fleet(lua, 1)->owner, thing_place(lua, 1));
}

static int scientist(lua_State *lua)
{
    return push_holder(lua, self_empire(lua), CHIEF_SCIENTIST);
}

static int people(lua_State *lua)
{
    Roster roster = roster_seen(lua, self_empire(lua));
    orr_script_charge(lua, roster.count / 4);
    lua_newtable(lua);
    for (uint32_t i = 0; i < roster.count; i++)
        if (roster.people[i].fate == FATE_SERVING)
            thing_append(lua, (Thing){THING_PERSON, self_empire(lua), .index = i});
    return 1;
}

static int person_by_id(lua_State *lua)
{
    lua_Integer number = luaL_checkinteger(lua, 2);
    return thing_push_person(lua, self_empire(lua),
                             number > 0 && number <= PEOPLE_LIMIT ? (PersonId)number : NO_PERSON);
}

/* ---- Changes ---- */

static PersonRef ref_of(const Effect *effect)
{
    return person_ref(effect->holder.system, effect->empire, (PersonId)effect->amount);
}

static void defer(lua_State *lua, EffectFn *apply, Thing thing, int32_t item)
{
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS);
    script_need_galaxy(lua, "change people");
    transaction_defer(transaction,
                      (Effect){apply,
                               {script_call(lua)->host, NO_ENTITY},
                               thing.system,
                               item,
                               .amount = thing.index + 1},
                      NULL, 0);
}

static void leave(const Effect *effect)
{
    person_leave(ref_of(effect), (Fate)effect->item);
}

static int retire(lua_State *lua)
{
    defer(lua, leave, thing_check(lua, 1, OF(PERSON)), FATE_RETIRED);
    return 0;
}

static int kill_person(lua_State *lua)
{
    defer(lua, leave, thing_check(lua, 1, OF(PERSON)), FATE_DIED);
    return 0;
}

static void remember_roster(lua_State *lua, EmpireId empire)
{
    Roster roster = roster_seen(lua, empire);
    Transaction *transaction = script_begin_change(lua, 10 * (int64_t)roster.count);
    script_need_galaxy(lua, "change people");
    Holder holder = thing_holder(lua, empire_thing(empire));
    if (!orr_entity_get(holder.system, holder.entity, HAS_ROSTER)) {
        orr_entity_add(holder.system, holder.entity, HAS_ROSTER);
        transaction_note_component(transaction, holder, HAS_ROSTER);
    }
    transaction_remember_all(transaction, holder, HAS_ROSTER);
}

static void take_change(const Effect *effect)
{
    PersonRef ref = ref_of(effect);
    if (effect->item != NO_RECORD && ref.person->fate == FATE_SERVING &&
        traits_find(&ref.person->traits, effect->item)) {
        ref.person->renown += ref.person->renown < MOST_COUNT;
        person_record(ref, OCCASION_STORY, (Place){0}, effect->item);
    }
    person_lend(ref);
}

void script_begin_changing_person(lua_State *lua, Thing thing, TraitId gained)
{
    remember_roster(lua, thing.system);
    bool is_new = gained != NO_RECORD && !traits_find(&script_person(lua, thing)->traits, gained);
    defer(lua, take_change, thing, is_new ? gained : NO_RECORD);
}

static void announce(const Effect *effect)
{
    person_announce(ref_of(effect));
}

static void give_traits(lua_State *lua, int list, PersonRef ref)
{
    if (lua_isnil(lua, list)) {
        person_undergo(ref, OCCASION_TALENT, (Place){0});
        return;
    }
    if (!lua_istable(lua, list))
        luaL_error(lua, "traits must be a list of ids");
    for (lua_Integer i = 1; lua_rawgeti(lua, list, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        orr_script_charge(lua, CHANGE_INSTRUCTIONS);
        traits_add(&ref.person->traits,
                   script_check_record(lua, lua_gettop(lua), "trait", "traits"), ORR_NEVER);
    }
}

static int add_person(lua_State *lua)
{
    enum { CALLING, NAME, AGE, TRAITS, OLDEST = 1000 };
    static const char *const keys[] = {"calling", "name", "age", "traits", NULL};
    EmpireId empire = self_empire(lua);
    int first = script_unpack(lua, 2, keys);
    Calling its_calling = (Calling)script_check_name(lua, first, "calling", calling_names);
    remember_roster(lua, empire);
    if (roster_seen(lua, empire).count == PEOPLE_LIMIT)
        return script_refuse(lua, REASON_FULL);
    PersonRef ref = person_add(script_call(lua)->host, empire, its_calling);
    if (!lua_isnil(lua, first + NAME)) {
        ref.person->name = name_typed("");
        script_check_text(lua, first + NAME, "name", ref.person->name.text, NAME_SIZE);
    }
    if (!lua_isnil(lua, first + AGE)) {
        int64_t years = script_check_amount(lua, first + AGE);
        if (years < 0 || years > OLDEST)
            return luaL_error(lua, "age must be from 0 to %d", OLDEST);
        person_set_age(ref, (int32_t)years);
    }
    give_traits(lua, first + TRAITS, ref);
    Thing thing = {THING_PERSON, empire, .index = ref.person->id - 1};
    defer(lua, announce, thing, 0);
    return thing_push(lua, thing);
}

/* clang-format off */
const Member person_members[] = {
    {OF(PERSON), "id", NULL, "integer", id, "Among its empire's people, from 1. It is never used again."},
    {OF(PERSON), "calling", NULL, "'governor'|'commander'|'scientist'", calling, "Which posts the person can hold."},
    {OF(PERSON), "age", NULL, "integer", age, "In years. Of one who has gone, at going."},
    {OF(PERSON), "joined", NULL, "integer", joined, "The date."},
    {OF(PERSON), "fate", NULL, "'serving'|'retired'|'died'|'killed'", fate, "Whether the person is still there. Only a battle gives `killed`."},
    {OF(PERSON), "post", NULL, "(Colony|Fleet|Empire)?", post,
     "The chief scientist's is the empire. None in reserve, on the way to it, or if it is out of reach."},
    {OF(PERSON), "renown", NULL, "integer", renown, "One for each trait learned and each battle won."},
    {OF(PERSON), "battles_won", NULL, "integer", battles_won, "Not counting those against far weaker forces."},
    {OF(PERSON), "battles_lost", NULL, "integer", battles_lost, "As a commander."},
    {OF(PERSON), "retire", "", NULL, retire, "When the call returns. Not from within one system."},
    {OF(PERSON), "kill", "", NULL, kill_person, "When the call returns. Not from within one system."},
    {OF(COLONY), "governor", NULL, "Person?", governor, "Who has arrived there."},
    {OF(FLEET), "commander", NULL, "Person?", commander, "Who has arrived there."},
    {OF(EMPIRE), "scientist", NULL, "Person?", scientist, "Its chief scientist."},
    {OF(EMPIRE), "people", NULL, "Person[]", people, "Those who are serving, in the order of joining. Through the fog, only one's own."},
    {OF(EMPIRE), "person", "id: integer", "Person?", person_by_id, "One by id, even one who has gone."},
    {OF(EMPIRE), "add_person", "who: { calling: string, name: string?, age: integer?, traits: string[]? }", "Person?, string?", add_person,
     "At once, to its reserve. What is left out is as for any recruit. Not from within one system."},
    {0},
};
/* clang-format on */

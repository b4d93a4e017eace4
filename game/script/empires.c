/* The members of empires. A processor in one system can read only what changes with every system at
 * one instant, never what a command changes, since a system that is ahead would see that at another
 * date. Through the fog, what is not public about another empire is nil. */
#include "game/sim/empires/empires.h"
#include "game/rules/technologies.h"
#include "game/script/api.h"
#include "game/sim/empires/modifiers.h"

#include <string.h>

/* Scripts can take a total this far and no further, so that no sum in the rules can overflow. */
static const int64_t most_money = 100000000000, most_research = 100000000000;

/* As READER, with `empire` to read from. */
#define PRIVATE(function, give, value)                    \
    static int function(lua_State *lua)                   \
    {                                                     \
        const Empire *empire = thing_empire(lua, 1);      \
        return empire ? give(lua, value) : give_nil(lua); \
    }

#define PUBLIC(function, give, member)                                           \
    static int function(lua_State *lua)                                          \
    {                                                                            \
        const Snapshot *snapshot = script_call(lua)->snapshot;                   \
        return give(lua, snapshot ? snapshot->standings[self_empire(lua)].member \
                                  : thing_empire(lua, 1)->member);               \
    }

static int give_capital(lua_State *lua, const Empire *empire)
{
    return empire_contends(empire)
               ? thing_push_subject(lua, (Subject){SUBJECT_COLONY, empire->capital}, NO_EMPIRE)
               : give_nil(lua);
}

static int give_home(lua_State *lua, const Empire *empire)
{
    return empire->is_faction ? give_nil(lua)
                              : thing_push(lua, system_thing(empire->capital.system));
}

static const Chart *charts(lua_State *lua, const Empire *empire)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    return snapshot ? snapshot->charts : charts_of(script_sim(lua), empire->id);
}

static int give_systems(lua_State *lua, const Empire *empire)
{
    const Chart *all = charts(lua, empire);
    uint32_t count = script_atlas(lua)->system_count;
    orr_script_charge(lua, count);
    lua_newtable(lua);
    for (SystemId id = 0; id < count; id++)
        if (all[id].visited)
            thing_append(lua, system_thing(id));
    return 1;
}

static int give_designs(lua_State *lua, const Empire *empire)
{
    uint32_t count;
    script_need_galaxy(lua, "read what a command changes");
    script_designs(lua, empire->id, &count);
    lua_newtable(lua);
    for (DesignId id = 0; id < count; id++)
        thing_append(lua, (Thing){THING_DESIGN, empire->id, .index = id});
    return 1;
}

static int give_research_queue(lua_State *lua, const Empire *empire)
{
    script_need_galaxy(lua, "read what a command changes");
    lua_newtable(lua);
    for (uint32_t i = 0; i < empire->research_count; i++) {
        lua_pushstring(lua, script_rules(lua)->techs[empire->research_queue[i]].id);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int give_mind(lua_State *lua, const Empire *empire)
{
    script_need_galaxy(lua, "read what a command changes");
    return give_text(lua, empire->mind[0] ? script_own_id(lua, empire->mind) : NULL);
}

static int temperament(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    int32_t record = snapshot ? snapshot->standings[self_empire(lua)].temperament
                              : thing_empire(lua, 1)->temperament;
    return give_text(lua, record == NO_RECORD ? NULL : script_rules(lua)->temperaments[record].id);
}

static int record(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const Rules *rules = script_rules(lua);
    if (!snapshot) {
        const char *dot = strchr(thing_empire(lua, 1)->name.record, '.');
        return give_text(lua, dot ? dot + 1 : NULL);
    }
    int32_t index = snapshot->standings[self_empire(lua)].record;
    return give_text(lua, index == NO_RECORD ? NULL : rules->empires[index].id);
}

READER(empire_id, give_integer, self_empire(lua))
READER(is_player, give_boolean, self_empire(lua) == FIRST_EMPIRE)
PUBLIC(is_faction, give_boolean, is_faction)
PUBLIC(defeated, give_boolean, defeated)
PUBLIC(score, give_integer, score.total)
static int strength(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    int64_t points = snapshot ? snapshot->standings[self_empire(lua)].score.fleet
                              : thing_empire(lua, 1)->score.fleet;
    return give_integer(lua, points * script_rules(lua)->campaign.victory.strength_per_point);
}

PRIVATE(money, give_integer, empire->money)
PRIVATE(income, give_integer,
        empire->budget.tax - empire->budget.building_upkeep - empire->budget.ship_upkeep)
PRIVATE(technology_count, give_integer, empire->tech_count)
PRIVATE(capital, give_capital, empire)
PRIVATE(home, give_home, empire)
PRIVATE(systems, give_systems, empire)
PRIVATE(designs, give_designs, empire)
PRIVATE(research_queue, give_research_queue, empire)
PRIVATE(mind, give_mind, empire)
PRIVATE(bonus, give_integer, empire->bonus[script_check_record(lua, 2, "bonus", "modifiers")])
PRIVATE(knows, give_boolean,
        empire_knows(empire, script_check_record(lua, 2, "technology", "technologies")))
PRIVATE(can_research, give_boolean,
        technology_is_open(script_rules(lua), empire,
                           script_check_record(lua, 2, "technology", "technologies")))
PRIVATE(research, give_integer, empire->budget.research)
PRIVATE(tax, give_integer, empire->budget.tax)
PRIVATE(has_visited, give_boolean,
        charts(lua, empire)[thing_check(lua, 2, OF(SYSTEM)).system].visited)

static void enter_money(const Effect *effect)
{
    const Empire *empire = empire_of(sim_of(effect->holder.system), effect->empire);
    Ledger *ledger = local_ledger(effect->holder.system, effect->empire);
    ledger->money +=
        amount_within(effect->amount, empire->money + ledger->money, -most_money, most_money);
}

static void enter_research(const Effect *effect)
{
    const Empire *empire = empire_of(sim_of(effect->holder.system), effect->empire);
    Ledger *ledger = local_ledger(effect->holder.system, effect->empire);
    ledger->research +=
        amount_within(effect->amount, empire->research_points + ledger->research, 0, most_research);
}

static void enter_bonus(const Effect *effect)
{
    const Empire *empire = empire_of(sim_of(effect->holder.system), effect->empire);
    Ledger *ledger = local_ledger(effect->holder.system, effect->empire);
    int64_t so_far = empire->bonus[effect->item] + modifiers_entered(ledger, effect->item);
    int64_t percent = amount_within(effect->amount, so_far, LEAST_BONUS, MOST_BONUS);
    modifiers_enter(ledger, modifier_from(effect->item, (int32_t)percent, "mods", effect->text));
}

/* Through a system's ledger, as in the rules, so it reaches the empire at the next midnight. */
static int add_to_ledger(lua_State *lua, Effect effect)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    const Call *call = script_call(lua);
    const Empire *empire = thing_empire(lua, 1);
    effect.empire = empire->id;
    effect.holder.system =
        call_has_galaxy(call) ? script_system(lua, empire->capital.system) : call->host;
    transaction_defer(transaction, effect, NULL, 0);
    return 0;
}

/* What a button costs is paid at once, or it could be pressed again and again before midnight. */
static int add_money(lua_State *lua)
{
    const Call *call = script_call(lua);
    Thing thing = empire_thing(self_empire(lua));
    int64_t amount = script_check_amount(lua, 2);
    if (rule_is_a_processor(call->rule) || !call_has_galaxy(call))
        return add_to_ledger(lua, (Effect){enter_money, .amount = amount});
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    int64_t *money = &empire_of(script_sim(lua), thing.index)->money;
    transaction_remember(transaction, thing_holder(lua, thing), HAS_EMPIRE, NULL, money,
                         sizeof *money);
    *money += amount_within(amount, *money, -most_money, most_money);
    return 0;
}

static int add_research(lua_State *lua)
{
    self_empire(lua);
    int64_t points = script_check_amount(lua, 2);
    luaL_argcheck(lua, points >= 0, 2, "research cannot be taken away");
    return add_to_ledger(lua, (Effect){enter_research, .amount = points});
}

static int add_bonus(lua_State *lua)
{
    self_empire(lua);
    ModifierId which = script_check_record(lua, 2, "bonus", "modifiers");
    return add_to_ledger(lua,
                         (Effect){enter_bonus, .item = which, .amount = script_check_amount(lua, 3),
                                  .text = script_mod(lua)});
}

static void grant(const Effect *effect)
{
    const Sim *sim = sim_of(effect->holder.system);
    research_discover(effect->holder.system, empire_of(sim, effect->empire), effect->item);
}

static int add_technology(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS);
    Effect effect = {grant,
                     {script_call(lua)->host, NO_ENTITY},
                     self_empire(lua),
                     .item = script_check_record(lua, 2, "technology", "technologies")};
    script_need_galaxy(lua, "give a technology");
    transaction_defer(transaction, effect, NULL, 0);
    return 0;
}

typedef struct {
    Place place;
    char text[ORR_SCRIPT_STRING_LIMIT + 1];
} Message;

static void write_in_log(const Effect *effect)
{
    const Message *message = effect->data;
    tell_text(effect->holder.system, effect->empire,
              (Event){.kind = EVENT_MESSAGE, .place = message->place}, message->text);
}

/* Its go-to button never shows a system that the empire has not seen. */
static int notify(lua_State *lua)
{
    Transaction *transaction = script_begin_own_change(lua, EVENT_INSTRUCTIONS);
    const Empire *empire = thing_empire(lua, 1);
    if (!empire)
        return luaL_error(lua, "a mind can write only in its own empire's log");
    Message message;
    script_copy_words(message.text, sizeof message.text, luaL_checkstring(lua, 2));
    size_t length = strlen(message.text);
    orr_script_charge(lua, (int64_t)(length / EVENT_TEXT_SIZE) * EVENT_INSTRUCTIONS / 10);
    message.place = lua_isnoneornil(lua, 3) ? (Place){0} : thing_place(lua, 3);
    if (!charts(lua, empire)[message.place.system].visited)
        message.place = (Place){0};
    transaction_defer(
        transaction,
        (Effect){write_in_log, {script_call(lua)->host, NO_ENTITY}, .empire = empire->id}, &message,
        offsetof(Message, text) + length + 1);
    return 0;
}

/* clang-format off */
const Member empire_members[] = {
    {OF(EMPIRE), "id", NULL, "integer", empire_id, "From 0."},
    {OF(EMPIRE), "is_player", NULL, "boolean", is_player, "Whether it is the first empire, whoever plays it."},
    {OF(EMPIRE), "is_faction", NULL, "boolean", is_faction, "Whether it is out of the race to win."},
    {OF(EMPIRE), "defeated", NULL, "boolean", defeated, "Whether it has fallen."},
    {OF(EMPIRE), "record", NULL, "string?", record, "Its id among the data's `empires` or `factions`. Through the fog, only of an empire that has been met, and of no faction."},
    {OF(EMPIRE), "temperament", NULL, "string?", temperament, "Its id."},
    {OF(EMPIRE), "score", NULL, "integer", score, "As of the last midnight."},
    {OF(EMPIRE), "strength", NULL, "integer", strength, "Of all its ships, as its score reveals it."},
    {OF(EMPIRE), "money", NULL, "integer", money, "As of the last midnight."},
    {OF(EMPIRE), "income", NULL, "integer", income, "Tax less upkeep, in a year."},
    {OF(EMPIRE), "capital", NULL, "Colony?", capital, "A faction or a fallen empire has none."},
    {OF(EMPIRE), "home", NULL, "System?", home, "The system of its capital."},
    {OF(EMPIRE), "systems", NULL, "System[]", systems, "Those that it has visited."},
    {OF(EMPIRE), "technology_count", NULL, "integer", technology_count, "How many it knows."},
    {OF(EMPIRE), "research_queue", NULL, "string[]", research_queue, "The ids. Not from within one system."},
    {OF(EMPIRE), "designs", NULL, "Design[]", designs, "Not from within one system."},
    {OF(EMPIRE), "mind", NULL, "string?", mind, "The id of the one that plays it. Not from within one system."},
    {OF(EMPIRE), "bonus", "id: string", "integer", bonus, "One of its modifiers, in percent."},
    {OF(EMPIRE), "knows", "technology: string", "boolean", knows, "Whether it has researched that."},
    {OF(EMPIRE), "can_research", "technology: string", "boolean", can_research, "Whether its labs could start on that today."},
    {OF(EMPIRE), "research", NULL, "integer", research, "Points in a year."},
    {OF(EMPIRE), "tax", NULL, "integer", tax, "In a year."},
    {OF(EMPIRE), "has_visited", "system: System", "boolean", has_visited, "Whether it has been there."},
    {OF(EMPIRE), "add_money", "amount: number", NULL, add_money, "At once from an action, a story or the console, and else at the next midnight. No more is added beyond ±10¹¹."},
    {OF(EMPIRE), "add_research", "points: number", NULL, add_research, "At the next midnight, and never negative."},
    {OF(EMPIRE), "add_bonus", "id: string, percent: number", NULL, add_bonus, "At the next midnight, from −100 to 1,000 in all."},
    {OF(EMPIRE), "add_technology", "id: string", NULL, add_technology, "With those that it needs, when the call returns. It may be one that is found only, or excluded."},
    {OF(EMPIRE), "notify", "text: string, place: Thing?", NULL, notify, "Writes in its log, with a button that goes to the place."},
    {0},
};
/* clang-format on */

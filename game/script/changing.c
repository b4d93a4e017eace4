/* What scripts can change. Each change stays within the range that the rules can cope with, and
 * goods that come or go are counted in the system's flows. */
#include "game/script/things.h"

#include <orrery/text.h>

#include <string.h>

static const int64_t most_amount = 1000000000000, most_goods = 100000000000;
static const OrrTime longest_delay = 1000 * ORR_YEAR;
enum { MOST_BUILDINGS = 10000, KG_PER_T = 1000, NOTIFY_INSTRUCTIONS = 10000 };

/* A fraction is dropped. */
static int64_t check_amount(lua_State *lua, int argument)
{
    double amount = luaL_checknumber(lua, argument);
    luaL_argcheck(lua, fabs(amount) <= (double)most_amount, argument,
                  "an amount must be between -1e12 and 1e12");
    return (int64_t)amount;
}

static void add_to(Transaction *transaction, Holder holder, Component component, const void *vector,
                   int64_t *member, int64_t amount)
{
    transaction_remember(transaction, holder, component, vector, member, sizeof *member);
    *member += amount;
}

/* What scripts take away is counted as a negative gain, so that giving and taking back, however
 * often, cannot overflow the tally. */
static void count_flow(Transaction *transaction, OrrSystem *system, Good good, int64_t amount)
{
    Holder star = {system, orr_system_components(system, HAS_STAR).entities[0]};
    add_to(transaction, star, HAS_STAR, &star_of(system)->flows.gained,
           &star_of(system)->flows.gained[good], good == GOOD_FUEL ? amount * KG_PER_T : amount);
}

static int finish_colony(lua_State *lua, Transaction *transaction, ColonyRef ref, int64_t change)
{
    transaction_defer(transaction, &(Action){ACTION_RECOUNT, .holder = {ref.system, ref.entity}});
    lua_pushinteger(lua, change);
    return 1;
}

static int add_stock(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    ColonyRef ref = thing_check_colony(lua, 1);
    Good good = script_check_record(lua, 2, "good", "goods");
    int64_t *stock = &ref.colony->stock[good];
    int64_t change = amount_within(check_amount(lua, 3), *stock, 0, most_goods);
    add_to(transaction, (Holder){ref.system, ref.entity}, HAS_COLONY, &ref.colony->stock, stock,
           change);
    count_flow(transaction, ref.system, good, change);
    return finish_colony(lua, transaction, ref, change);
}

static int add_ore(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    ColonyRef ref = thing_check_colony(lua, 1);
    Good mineral = FIRST_MINERAL + script_check_record(lua, 2, "mineral", "minerals");
    Ground *ground = orr_entity_get(ref.system, ref.entity, HAS_GROUND);
    Deposit *deposit = &ground->site.deposits[mineral];
    int64_t change = amount_within(check_amount(lua, 3), deposit->left_t, 0, most_goods);
    transaction_remember(transaction, (Holder){ref.system, ref.entity}, HAS_GROUND,
                         &ground->site.deposits, deposit, sizeof *deposit);
    deposit->left_t += change;
    deposit->found_t = larger(deposit->found_t + change, deposit->left_t);
    if (change > 0)
        deposit->accessibility = (int32_t)larger(
            deposit->accessibility, campaign_of(ref.system)->galaxy.least_accessibility);
    count_flow(transaction, ref.system, mineral, change);
    return finish_colony(lua, transaction, ref, change);
}

static int add_buildings(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    ColonyRef ref = thing_check_colony(lua, 1);
    int32_t *count = &ref.colony->buildings[script_check_record(lua, 2, "building", "buildings")];
    int64_t change = amount_within(check_amount(lua, 3), *count, 0, MOST_BUILDINGS);
    if (ref.production->in_battle)
        change = 0;
    transaction_remember(transaction, (Holder){ref.system, ref.entity}, HAS_COLONY,
                         &ref.colony->buildings, count, sizeof *count);
    *count += (int32_t)change;
    return finish_colony(lua, transaction, ref, change);
}

/* A leg is planned from the fuel at its start, so only a fleet at rest can take or lose any. */
static int add_fuel(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    FleetRef ref = thing_check_fleet(lua, 1);
    Fleet *fleet = ref.fleet;
    int64_t change_t = amount_within(check_amount(lua, 2) * KG_PER_T, fleet->fuel_kg, 0,
                                     fleet->stats.tank_t * KG_PER_T) /
                       KG_PER_T;
    if (fleet->activity != ACTIVITY_IDLE && fleet->activity != ACTIVITY_WORKING)
        change_t = 0;
    add_to(transaction, (Holder){ref.system, ref.entity}, HAS_FLEET, NULL, &fleet->fuel_kg,
           change_t * KG_PER_T);
    count_flow(transaction, ref.system, GOOD_FUEL, change_t);
    lua_pushinteger(lua, change_t);
    return 1;
}

/* Through a system's ledger, as in the rules, so it reaches the empire at the next midnight. */
static int add_to_ledger(lua_State *lua, Action action)
{
    Transaction *transaction = script_begin_change(lua);
    const Runner *runner = runner_of(lua);
    const Empire *empire = thing_check_empire(lua, 1);
    action.empire = empire->id;
    action.holder.system = runner_has_galaxy(runner)
                               ? orr_pulse_system(script_sim(lua)->pulse, empire->capital.system)
                               : runner->host;
    transaction_defer(transaction, &action);
    return 0;
}

static int add_money(lua_State *lua)
{
    thing_check_empire(lua, 1);
    return add_to_ledger(lua, (Action){ACTION_MONEY, .amount = check_amount(lua, 2)});
}

static int add_research(lua_State *lua)
{
    thing_check_empire(lua, 1);
    int64_t points = check_amount(lua, 2);
    luaL_argcheck(lua, points >= 0, 2, "research cannot be taken away");
    return add_to_ledger(lua, (Action){ACTION_RESEARCH, .amount = points});
}

static int add_bonus(lua_State *lua)
{
    thing_check_empire(lua, 1);
    ModifierId bonus = script_check_record(lua, 2, "bonus", "modifiers");
    return add_to_ledger(lua, (Action){ACTION_BONUS, .mod = runner_of(lua)->rule->file->mod,
                                       .bonus = bonus, .amount = check_amount(lua, 3)});
}

/* Where the go-to button of a message leads. It never shows a system that the empire has not seen.
 */
static Place check_place(lua_State *lua, int argument, EmpireId empire)
{
    if (lua_isnoneornil(lua, argument))
        return (Place){0};
    Place place = thing_check_place(lua, argument);
    return charts_of(script_sim(lua), empire)[place.system].visited ? place : (Place){0};
}

static int notify(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    Action action = {ACTION_NOTIFY, .holder.system = runner_of(lua)->host,
                     .empire = thing_check_empire(lua, 1)->id};
    script_copy_text(action.text, sizeof action.text, luaL_checkstring(lua, 2));
    action.place = check_place(lua, 3, action.empire);
    orr_script_charge(lua, NOTIFY_INSTRUCTIONS);
    transaction_defer(transaction, &action);
    return 0;
}

static const ScriptRule *check_bookable(lua_State *lua, int argument, ThingKind on)
{
    const Runner *runner = runner_of(lua);
    const Program *program = runner->program;
    ScriptName name = script_name(runner->rule->file->mod, luaL_checkstring(lua, argument));
    const ScriptRule *rule = program_rule(program, name.text);
    if (rule && rule->kind == SCRIPT_BOOKED && rule->on == on)
        return rule;
    OrrSuggestion suggestion = {.typed = name.text};
    for (uint32_t i = 0; i < program->rule_count; i++)
        orr_suggestion_offer(&suggestion, program->rules[i].processor.name);
    if (!rule)
        luaL_error(lua, "no processor \"%s\"%s", name.text, script_hint(suggestion.best).text);
    luaL_error(lua, "\"%s\" cannot be booked here: it needs on = \"%s\", and no every or event",
               name.text, thing_names[on]);
    return NULL;
}

/* A star system cannot touch the shared one, so it keeps its own booking of the galaxy. */
static Action check_booking(lua_State *lua, ActionKind kind)
{
    const Runner *runner = runner_of(lua);
    Thing thing = thing_check(lua, 1, THING_KIND_COUNT);
    Action action = {kind, thing_reach(lua, thing),
                     .processor = check_bookable(lua, 2, thing.kind)->processor.name};
    if (thing.kind == THING_GALAXY)
        action.holder = (Holder){runner->host, NO_ENTITY};
    if (thing.kind == THING_EMPIRE && !runner_has_galaxy(runner))
        luaL_error(lua, "an empire's bookings are out of reach here. Book the galaxy");
    return action;
}

static OrrTime check_delay(lua_State *lua, int argument)
{
    OrrError error;
    OrrTime delay = 0;
    if (lua_type(lua, argument) != LUA_TSTRING)
        delay = check_amount(lua, argument);
    else if (!orr_date_parse_duration(lua_tostring(lua, argument), &delay, &error))
        luaL_argerror(lua, argument, error.message);
    luaL_argcheck(lua, delay >= 1 && delay <= longest_delay, argument,
                  "a delay is from 1 second to 1000 years");
    return delay;
}

static int book_thing(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    const Runner *runner = runner_of(lua);
    Action action = check_booking(lua, ACTION_BOOK);
    OrrTime delay = check_delay(lua, 3);
    if (thing_check(lua, 1, THING_KIND_COUNT).kind == THING_GALAXY && !runner_has_galaxy(runner))
        delay = larger(delay, campaign_of(runner->host)->fleets.spool_up_s);
    action.amount = orr_system_date(runner->host) + delay;
    transaction_defer(transaction, &action);
    lua_pushinteger(lua, action.amount);
    return 1;
}

static int cancel_booking(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua);
    Action action = check_booking(lua, ACTION_CANCEL);
    transaction_defer(transaction, &action);
    return 0;
}

const Member changing_members[] = {
    {THING_KIND_COUNT, "book", MEMBER_METHOD, book_thing},
    {THING_KIND_COUNT, "cancel", MEMBER_METHOD, cancel_booking},
    {THING_COLONY, "add_stock", MEMBER_METHOD, add_stock},
    {THING_COLONY, "add_ore", MEMBER_METHOD, add_ore},
    {THING_COLONY, "add_buildings", MEMBER_METHOD, add_buildings},
    {THING_FLEET, "add_fuel", MEMBER_METHOD, add_fuel},
    {THING_EMPIRE, "add_money", MEMBER_METHOD, add_money},
    {THING_EMPIRE, "add_research", MEMBER_METHOD, add_research},
    {THING_EMPIRE, "add_bonus", MEMBER_METHOD, add_bonus},
    {THING_EMPIRE, "notify", MEMBER_METHOD, notify},
    {0},
};

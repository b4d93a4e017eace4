/* orrery.victory. Each empire's progress is worked out at midnight, before the game's own victories
 * are judged. Also the members by which a script follows the race, and ends it. */
#include "game/content/kinds.h"
#include "game/script/api.h"
#include "game/script/reader.h"
#include "game/script/running.h"
#include "game/sim/empires/empires.h"

#include <string.h>

static void read_victory(Reader *in)
{
    ScriptRule rule;
    VictoryDef *victory = reader_begin_rule(in, &rule, SCRIPT_VICTORY, "victories");
    uint32_t count = kinds_count(in->program->game->mods, "victories");
    for (uint32_t i = 0; i < in->program->rule_count; i++)
        count += in->program->rules[i].kind == SCRIPT_VICTORY;
    if (count >= VICTORY_LIMIT)
        luaL_error(in->lua, "the mods have more than %d victories", VICTORY_LIMIT);
    victory->goal = GOAL_PROGRESS;
    victory->enabled = read_boolean(in, "enabled", true);
    read_words(in, "name", true, victory->name, sizeof victory->name);
    read_words(in, "description", false, victory->description, sizeof victory->description);
    reader_add_rule(in, &rule);
}

/* clang-format off */
const Declaration victory_declaration = {"victory",
    "A way to win, which is shown in the race.",
    (const Key[]){
        ID_KEY,
        {"name", "string", "Up to 63 bytes.", NULL},
        {"description", "string?", "What it takes.", NULL},
        {"enabled", "boolean?", "False keeps it for the scenarios that list it.", NULL},
        {"progress", "fun(empire: Empire, date: integer): number, boolean?",
         "Asked of each empire at every midnight. The furthest to have reached 1 wins. "
         "If it also gives true for the first empire, that has lost, and nobody wins.", NULL},
        {0}},
    read_victory};
/* clang-format on */

static void call_progress(lua_State *lua, Call *call)
{
    call_with_date(lua, call, thing_push(lua, call->thing), 2);
    *(bool *)call->context = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    call->result = lua_isboolean(lua, -1)             ? lua_toboolean(lua, -1)
                   : lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1)
                                                      : NAN;
    if (isnan(call->result))
        luaL_error(lua, "progress must return a number, which wins at 1");
}

static void judge(OrrSystem *shared, Victory victory)
{
    const Sim *sim = sim_of(shared);
    const char *id = sim->rules->victories[victory].id;
    bool has_failed = false, is_lost = false;
    Call call = {program_rule(scripts_program(sim), SCRIPT_VICTORY, id), .host = shared,
                 .is_pure = true, .run = call_progress, .context = &has_failed};
    EmpireId winner = NO_EMPIRE;
    double furthest = 0;
    for (EmpireId at = 0; at < sim->empire_count; at++) {
        Empire *empire = empire_of(sim, at);
        call.thing = empire_thing(at);
        if (!empire_contends(empire) || !scripts_call(&call))
            continue;
        Progress *progress = VECTOR_PUSH(empire->progress, empire->progress_count);
        memcpy(progress->victory, id, sizeof progress->victory);
        progress->share = call.result > 0 ? fmin(call.result, 1) : 0;
        is_lost |= has_failed && at == FIRST_EMPIRE;
        if (call.result >= 1 && call.result > furthest) {
            furthest = call.result;
            winner = at;
        }
    }
    if (winner != NO_EMPIRE || is_lost)
        victory_declare(shared, victory, winner);
}

static void judge_all(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        empire_of(sim, id)->progress_count = 0;
    for (Victory victory = 0; victory < (Victory)sim->rules->victory_count; victory++)
        if ((sim->victories >> victory & 1) && sim->rules->victories[victory].goal == GOAL_PROGRESS)
            judge(shared, victory);
}

const OrrProcessor progress_processor = {.name = "base:progress",
                                         .kind = ORR_PROCESSOR_HOTLOOP,
                                         .inter_system = true,
                                         .run = judge_all,
                                         .component = HAS_GAME,
                                         .period = ORR_DAY,
                                         .group = "base:empires",
                                         AFTER("base:gates"),
                                         .before = (const char *const[]){"base:victory", NULL}};

static int gates(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    return give_integer(lua, snapshot ? snapshot->standings[self_empire(lua)].gates
                                      : gates_held(game_of(script_sim(lua)), self_empire(lua)));
}

static int plays_itself(lua_State *lua)
{
    const Empire *empire = thing_empire(lua, 1);
    script_need_galaxy(lua, "read what a command changes");
    return empire ? give_boolean(lua, empire_plays_itself(empire)) : give_nil(lua);
}

static bool is_open(lua_State *lua, Victory victory)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    Outcome outcome = snapshot ? snapshot->outcome : game_of(script_sim(lua))->outcome;
    uint64_t open = snapshot ? snapshot->victories : script_sim(lua)->victories;
    return outcome.victory == VICTORY_NONE && (open >> victory & 1);
}

static int open_victories(lua_State *lua)
{
    const Rules *rules = script_rules(lua);
    orr_script_charge(lua, rules->victory_count);
    lua_newtable(lua);
    for (Victory victory = 0; victory < (Victory)rules->victory_count; victory++) {
        if (!is_open(lua, victory))
            continue;
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, script_own_id(lua, rules->victories[victory].id));
    }
    return 1;
}

static void declare(const Effect *effect)
{
    if (empire_contends(empire_of(sim_of(effect->holder.system), effect->empire)))
        victory_declare(effect->holder.system, effect->item, effect->empire);
}

static int win(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS);
    Victory victory = script_check_record(lua, 2, "victory", "victories");
    script_need_galaxy(lua, "end the race");
    if (!is_open(lua, victory) || !empire_contends(thing_empire(lua, 1)))
        return script_refuse(lua, REASON_NOT_ALLOWED);
    transaction_defer(
        transaction,
        (Effect){declare, {script_call(lua)->host, NO_ENTITY}, self_empire(lua), .item = victory},
        NULL, 0);
    return give_boolean(lua, true);
}

/* clang-format off */
const Member victory_members[] = {
    {OF(EMPIRE), "gates", NULL, "integer", gates, "How many it holds."},
    {OF(EMPIRE), "plays_itself", NULL, "boolean?", plays_itself, "Whether the AI or a mind plays it. Not from within one system."},
    {OF(EMPIRE), "win", "victory: string", "boolean?, string?", win, "Ends the race in its favour when the call returns, if that victory can still be won."},
    {OF(GALAXY), "victories", NULL, "table<string, true>", open_victories, "Those that can be won, by id. None once the race is over."},
    {0},
};
/* clang-format on */

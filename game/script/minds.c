/* Minds: scripts that play an empire, from the snapshot that a player would have. */
#include "game/content/kinds.h"
#include "game/rules/technologies.h"
#include "game/script/reader.h"
#include "game/script/running.h"
#include "game/sim/core/commands.h"
#include "game/sim/core/observe.h"

#include <string.h>

static void read_mind(Reader *in)
{
    ScriptRule rule;
    LabelDef *mind = reader_begin_rule(in, &rule, SCRIPT_MIND, "minds");
    orr_text_copy(mind->label, sizeof mind->label, declared_own_id(mind->id));
    read_words(in, "name", false, mind->label, sizeof mind->label);
    for (const char *const *name = read_names(in, "governors"); *name; name++) {
        Hint hint;
        int area = hint_choose(area_names, *name, &hint);
        if (area < 0)
            reader_complain(in, "governors: no area \"%s\"%s", *name, hint.text);
        else
            mind->governors |= 1u << area;
    }
    rule.on = THING_EMPIRE;
    rule.processor.period = read_duration(in, "every", true);
    reader_add_processor(in, &rule);
}

/* clang-format off */
const Declaration mind_declaration = {"mind",
    "A script that plays an empire through the fog. `--mind` gives it the first, and the command `mind` any.",
    (const Key[]){
        ID_KEY,
        {"name", "string?", "For the screen.", NULL},
        {"every", "string", "How often it thinks.", NULL},
        {"governors", "('survey'|'freight'|'building'|'research'|'settling'|'military'|'diplomacy')[]?",
         "The areas that it leaves to the game's AI.", NULL},
        {"run", "fun(view: Empire, date: integer)", "It is given its empire, and sees only what that knows.", NULL},
        SCHEDULE_KEYS,
        {0}},
    read_mind};
/* clang-format on */

void minds_hear_refusal(const Call *call, Reason refusal)
{
    bool *was_barred = call->context;
    *was_barred |= refusal == REASON_EXCLUDED || refusal == REASON_FOUND_ONLY;
}

/* A mind of 0.1.0 knows nothing of branches or finds, and would ask for the same one for ever with
 * its labs idle. They are given the cheapest technology that rules nothing out. */
static void keep_labs_busy(OrrSystem *shared, const Empire *empire)
{
    const Rules *rules = sim_of(shared)->rules;
    TechId cheapest = NO_RECORD;
    for (TechId id = 0; id < (TechId)rules->tech_count; id++)
        if (technology_is_open(rules, empire, id) && rules->techs[id].exclude_count == 0 &&
            (cheapest == NO_RECORD || rules->techs[id].cost < rules->techs[cheapest].cost))
            cheapest = id;
    if (cheapest != NO_RECORD)
        (void)command_apply(
            shared, &(Command){COMMAND_RESEARCH, empire->id, .with.research.technology = cheapest},
            true);
}

void minds_run(const ScriptRule *rule, OrrSystem *shared, EmpireId empire)
{
    const Sim *sim = sim_of(shared);
    const Empire *played = empire_of(sim, empire);
    if (played->defeated || played->run_by_ai || strcmp(played->mind, rule->processor.name) != 0)
        return;
    OrrArena *arena = &sim->workers[0].scratch;
    orr_arena_reset(arena);
    bool was_barred = false;
    bool passed = scripts_call(
        &(Call){rule, .host = shared, .snapshot = observe_for_a_turn(sim, empire, arena),
                .run = call_on_thing, .context = &was_barred, .thing = empire_thing(empire)});
    if (passed && was_barred && empire_of(sim, empire)->research_count == 0)
        keep_labs_busy(shared, empire_of(sim, empire));
}

static Reason check_mind(const Target *to, const void *payload)
{
    const char *id = ((const SetMind *)payload)->mind;
    return !id[0] || rules_find(to->sim->rules, "minds", id) != NO_RECORD ? REASON_NONE
                                                                          : REASON_MALFORMED;
}

/* A rival that loses its mind goes back to the AI. */
static void set_mind(const Target *to, const void *payload)
{
    const Rules *rules = to->sim->rules;
    int32_t index = rules_find(rules, "minds", ((const SetMind *)payload)->mind);
    const LabelDef *mind =
        index == NO_RECORD ? &(const LabelDef){.governors = 0} : &rules->minds[index];
    Empire *empire = empire_of(to->sim, to->empire);
    memcpy(empire->mind, mind->id, sizeof empire->mind);
    empire->run_by_ai = !mind->id[0] && empire->id != FIRST_EMPIRE && !empire->is_faction;
    for (Area area = 0; area < AREA_COUNT; area++)
        empire->automation[area] =
            mind->governors >> area & 1 ? AUTOMATION_AUTO : AUTOMATION_MANUAL;
}

static ORR_FIELDS(mind_fields, SetMind, {ORR_FIELD(SetMind, mind)});
COMMAND(COMMAND_MIND, "mind", ON_EMPIRE, &mind_fields, check_mind, set_mind);

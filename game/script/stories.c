/* Stories: declaring one, telling it to an empire, and its answer. */
#include "game/script/stories.h"
#include "game/content/kinds.h"
#include "game/script/reader.h"
#include "game/script/running.h"
#include "game/sim/core/commands.h"

#include <orrery/text.h>

#include <string.h>

/* A mind that has not answered by then is answered for. */
#define MINDS_PATIENCE (30 * ORR_DAY)

#define CHOICE_FUNCTION "fun(empire: Empire, place: Thing?, date: integer, values: table)"

/* clang-format off */
static const Key choice_keys[] = {
    ID_KEY,
    {"label", "string", "On its button.", NULL},
    {"description", "string?", "What it will do.", NULL},
    {"run", "(" CHOICE_FUNCTION ")?", "It reaches everything.", NULL},
    {"weight", "number|(" CHOICE_FUNCTION ": number)?",
     "How likely the AI is to pick it, beside the others. The default is 1.", NULL},
    {"allowed", "(" CHOICE_FUNCTION ": boolean?, string?)?",
     "Gives whether it can be chosen. If not, it is hidden, or greyed if this also gives the reason. If none can, all can.", NULL},
    {0}};
/* clang-format on */

static void read_choice_of(Reader *in, StoryDef *story)
{
    StoryChoice *choice = &story->choices[story->choice_count++];
    reader_check_keys(in, choice_keys);
    const char *id = read_id(in);
    for (const StoryChoice *other = story->choices; id && other < choice; other++)
        if (strcmp(other->id, id) == 0)
            reader_complain(in, "two choices have the id \"%s\"", id);
    orr_text_copy(choice->id, sizeof choice->id, id ? id : "");
    read_words(in, "label", true, choice->label, sizeof choice->label);
    read_words(in, "description", false, choice->description, sizeof choice->description);
}

static void read_choices(Reader *in, StoryDef *story)
{
    lua_State *lua = in->lua;
    int type = reader_push(in, "choices"), list = lua_gettop(lua);
    lua_Integer count = 0;
    if (type == LUA_TTABLE) {
        orr_script_push_keys(lua, list);
        count = (lua_Integer)lua_rawlen(lua, -1);
    }
    bool sound = type == LUA_TNIL || (type == LUA_TTABLE && count <= STORY_CHOICE_LIMIT);
    for (lua_Integer i = 1; sound && i <= count; i++) {
        Reader item = *in;
        sound = lua_rawgeti(lua, list, i) == LUA_TTABLE;
        item.table = lua_gettop(lua);
        if (sound)
            read_choice_of(&item, story);
        in->failed |= item.failed;
    }
    if (!sound)
        reader_complain(in,
                        "choices must be a list of at most %d tables, each with an id and a label",
                        STORY_CHOICE_LIMIT);
    lua_settop(lua, list - 1);
}

static void read_story(Reader *in)
{
    ScriptRule rule;
    OrrError error;
    StoryDef *story = reader_begin_rule(in, &rule, SCRIPT_STORY, "stories");
    read_words(in, "title", true, story->title, sizeof story->title);
    read_words(in, "text", true, story->text, sizeof story->text);
    read_words(in, "picture", false, story->picture, sizeof story->picture);
    if (story->picture[0] && !orr_mods_check_path(story->picture, &error))
        reader_complain(in, "picture: %s", error.message);
    story->expires = read_duration(in, "expires", false);
    story->has_example = reader_has(in, "example");
    read_choices(in, story);
    reader_add_rule(in, &rule);
}

/* clang-format off */
const Declaration story_declaration = {"story",
    "Something to tell an empire, with choices. `empire:tell` raises it.",
    (const Key[]){
        ID_KEY,
        {"title", "string", "Its heading.", NULL},
        {"text", "string", "Under 4,000 bytes. `{place}`, `{empire}` and the values that it is told with are filled in, here and in its other words.", NULL},
        {"picture", "string?", "A file of the mod, such as `\"textures/signal.png\"`. 640 by 240 fits best.", NULL},
        {"expires", "string?", "How long it waits for the player, before the AI answers. The default is for ever.", NULL},
        {"example", "(fun(empire: Empire, date: integer): Thing?, table?)?",
         "Gives a place and values for `tell_example`, and may set the scene. It reaches everything.", NULL},
        {"choices", "Choice[]?", "Up to 6. With none, it is only read.", choice_keys},
        {0}},
    read_story};
/* clang-format on */

static const StoryDef *def_of(const Sim *sim, const Story *story)
{
    int32_t index = records_find(rules_records(sim->rules, "stories"), story->id);
    return index == NO_RECORD ? NULL : &sim->rules->stories[index];
}

static Event event_of(const Sim *sim, const Story *story, EventKind kind)
{
    Event event = {.kind = kind, .place = story->about.place, .amount = story->number};
    memcpy(event.text, story->id, sizeof story->id);
    if (story->about.kind == SUBJECT_FLEET)
        event.fleet = story->about.place.index;
    event.routine = empire_plays_itself(empire_of(sim, story->empire));
    return event;
}

/* The log never shows a system that the empire has not seen. */
static void tell_of_story(OrrSystem *shared, const Story *story, Event event)
{
    tell_scripts(shared, story->empire, event);
    if (!charts_of(sim_of(shared), story->empire)[event.place.system].visited)
        event.place = (Place){0};
    event.fleet = NO_FLEET;
    StoryBlanks blanks = story_blanks(story);
    char text[sizeof story->id + sizeof blanks];
    tell_text(shared, story->empire, event,
              orr_text_format(text, sizeof text, "%s%s", story->id, blanks.text));
}

static void deliver(OrrSystem *shared, Story story)
{
    const Sim *sim = sim_of(shared);
    if (sim->is_forecast)
        return; /* it would be given away, and nobody is there to answer */
    OrrComponents all = orr_system_components(shared, HAS_STORY);
    for (uint32_t i = 0; i < all.count; i++) {
        const Story *other = (const Story *)all.items + i;
        if (other->empire == story.empire && place_equal(other->about.place, story.about.place) &&
            strcmp(other->id, story.id) == 0 && story_has_same_values(other, &story))
            return;
    }
    if (all.count >= STORY_LIMIT)
        tell_log(shared, story.empire, (Event){.kind = EVENT_REFUSED, .reason = REASON_FULL});
    if (all.count >= STORY_LIMIT || empire_of(sim, story.empire)->defeated)
        return;
    story.number = ++books_of(sim, story.empire)->stories;
    story.told = orr_system_date(shared);
    *(Story *)add_entity_with(shared, HAS_STORY) = story;
    tell_of_story(shared, &story, event_of(sim, &story, EVENT_STORY));
}

static void arrive(OrrSystem *system, OrrEntity entity)
{
    const Story *found =
        orr_entity_alive(system, entity) ? orr_entity_get(system, entity, HAS_STORY) : NULL;
    if (!found)
        return;
    Story story = *found;
    orr_entity_destroy(system, entity);
    deliver(orr_pulse_system(orr_system_pulse(system), ORR_SHARED), story);
}

const OrrProcessor story_arrival_processor = {.name = "base:story-arrival",
                                              .kind = ORR_PROCESSOR_INSTANCE,
                                              .inter_system = true,
                                              .run = arrive,
                                              AFTER("base:script-faults"),
                                              .before =
                                                  (const char *const[]){"base:transit", NULL}};

/* From a star system it takes a spool-up, as anything that leaves one does. */
static void dispatch(const Effect *effect)
{
    OrrSystem *system = effect->holder.system;
    if (orr_system_index(system) == ORR_SHARED) {
        deliver(system, *(const Story *)effect->data);
        return;
    }
    OrrEntity entity = orr_entity_create(system);
    *(Story *)orr_entity_add(system, entity, HAS_STORY) = *(const Story *)effect->data;
    book(system, story_arrival_processor.name, entity,
         orr_system_date(system) + campaign_of(system)->fleets.spool_up_s);
}

/* Of the empire and the id that are the first two arguments. */
static Story check_story(lua_State *lua)
{
    Story story = {.empire = self_empire(lua)};
    memcpy(story.id, script_rules(lua)->stories[script_check_record(lua, 2, "story", "stories")].id,
           sizeof story.id);
    return story;
}

/* With the place at that index of the stack, and the values after it. */
static void tell_about(lua_State *lua, Story *story, int place)
{
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS);
    if (!lua_isnoneornil(lua, place)) {
        thing_check(lua, place, OF(SYSTEM) | OF_LOCATED);
        story->about = thing_subject(lua, place);
    }
    story_read_values(lua, place + 1, story);
    transaction_defer(transaction, (Effect){dispatch, .holder.system = script_call(lua)->host},
                      story, sizeof *story);
}

static int tell_story(lua_State *lua)
{
    Story story = check_story(lua);
    tell_about(lua, &story, 3);
    return 0;
}

static void call_example(lua_State *lua, Call *call)
{
    Story *story = call->context;
    int function = lua_gettop(lua);
    thing_push(lua, empire_thing(story->empire));
    if (lua_isnil(lua, function)) {
        lua_getfield(lua, -1, "capital");
        lua_pushnil(lua);
    } else {
        call_with_date(lua, call, 1, 2);
    }
    tell_about(lua, story, lua_gettop(lua) - 1);
}

static void run_example(const Effect *effect)
{
    Story *story = effect->data;
    OrrSystem *shared = effect->holder.system;
    Call call = {program_rule(scripts_program(sim_of(shared)), SCRIPT_STORY, story->id),
                 STORY_EXAMPLE, shared, .run = call_example, .context = story};
    if (call.rule)
        scripts_call(&call);
}

static int tell_example(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, EVENT_INSTRUCTIONS);
    script_need_galaxy(lua, "tell an example");
    if (scripts_are_answering(script_sim(lua)))
        return luaL_error(lua, "a story or an action cannot tell an example");
    Story story = check_story(lua);
    transaction_defer(transaction, (Effect){run_example, .holder.system = script_call(lua)->host},
                      &story, sizeof story);
    return 0;
}

static void call_with_story(lua_State *lua, const Call *call, const Story *story, int results)
{
    thing_push(lua, empire_thing(story->empire));
    thing_push_subject(lua, story->about, NO_EMPIRE);
    lua_pushinteger(lua, call_date(call));
    story_push_values(lua, story);
    lua_call(lua, 4, results);
}

bool story_ask_if_allowed(lua_State *lua, const Call *call, const Story *story)
{
    if (lua_isnil(lua, -1))
        return true;
    call_with_story(lua, call, story, 2);
    return lua_toboolean(lua, -2);
}

static void call_allowed(lua_State *lua, Call *call)
{
    call->result = story_ask_if_allowed(lua, call, call->context);
}

static void call_choice(lua_State *lua, Call *call)
{
    if (lua_isfunction(lua, -1))
        call_with_story(lua, call, call->context, 1);
    call->result = lua_isnil(lua, -1)                 ? 1
                   : lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1)
                                                      : NAN;
    if (call->is_pure && !(call->result >= 0 && call->result <= 1e15))
        luaL_error(lua, "a weight must be a number from 0 to 1e15");
}

/* Gives the result of a weight or of `allowed`, or 1 if it fails. */
static double run_choice(OrrSystem *shared, const Story *story, uint32_t choice,
                         ChoiceFunction function)
{
    Call call = {program_rule(scripts_program(sim_of(shared)), SCRIPT_STORY, story->id),
                 story_function(choice, function),
                 shared,
                 .is_pure = function != CHOICE_RUN,
                 .run = function == CHOICE_ALLOWED ? call_allowed : call_choice,
                 .context = (void *)story};
    const StoryDef *declared = call.rule ? call.rule->record : NULL;
    return declared && choice < declared->choice_count && scripts_call(&call) ? call.result : 1;
}

/* A bit for each. A story that allowed none could never be put away, so then it allows all. */
static uint32_t allowed_choices(OrrSystem *shared, Story story, const StoryDef *def)
{
    uint32_t allowed = 0;
    for (uint32_t i = 0; i < def->choice_count; i++)
        allowed |= (uint32_t)(run_choice(shared, &story, i, CHOICE_ALLOWED) != 0) << i;
    return allowed ? allowed : UINT32_MAX;
}

static void answer(OrrSystem *shared, OrrEntity entity, uint32_t choice)
{
    const Sim *sim = sim_of(shared);
    Story story = *(const Story *)orr_entity_get(shared, entity, HAS_STORY);
    Event event = event_of(sim, &story, EVENT_STORY_ANSWERED);
    event.name = name_typed(def_of(sim, &story)->choices[choice].id);
    orr_entity_destroy(shared, entity);
    run_choice(shared, &story, choice, CHOICE_RUN);
    if (event.name.text[0])
        tell_of_story(shared, &story, event);
    else
        tell_scripts(shared, story.empire, event);
}

static uint32_t pick(OrrSystem *shared, Story story, const StoryDef *def)
{
    double weights[STORY_CHOICE_LIMIT], total = 0;
    uint32_t allowed = allowed_choices(shared, story, def), first = 0;
    while (!(allowed >> first & 1))
        first++;
    for (uint32_t i = 0; i < def->choice_count; i++)
        total += weights[i] = allowed >> i & 1 ? run_choice(shared, &story, i, CHOICE_WEIGHT) : 0;
    double spot =
        total * orr_random_between(orr_system_random(shared, ORR_RANDOM_STREAMS - 1), 0, 1);
    for (uint32_t i = 0; i < def->choice_count; i++)
        if ((spot -= weights[i]) < 0)
            return i;
    return first;
}

static void answer_if_due(OrrSystem *shared, OrrEntity entity)
{
    const Sim *sim = sim_of(shared);
    const Story *story = orr_entity_get(shared, entity, HAS_STORY);
    const Empire *empire = empire_of(sim, story->empire);
    const StoryDef *def = def_of(sim, story);
    if (!def || empire->defeated) {
        orr_entity_destroy(shared, entity);
        return;
    }
    OrrTime patience = empire->run_by_ai || empire->is_faction ? 1
                       : def->expires                          ? def->expires
                       : empire->mind[0]                       ? MINDS_PATIENCE
                                                               : ORR_NEVER;
    if (orr_system_date(shared) - story->told >= patience)
        answer(shared, entity, pick(shared, *story, def));
}

const OrrProcessor story_processor = {.name = "base:stories",
                                      .kind = ORR_PROCESSOR_HOTLOOP,
                                      .inter_system = true,
                                      .run = answer_if_due,
                                      .component = HAS_STORY,
                                      .period = ORR_DAY,
                                      AFTER("base:transit"),
                                      .before = (const char *const[]){"base:empires", NULL}};

static Reason find_answer(const Target *to, const Answer *given, OrrEntity *entity,
                          uint32_t *choice)
{
    OrrComponents all = orr_system_components(to->system, HAS_STORY);
    for (uint32_t i = 0; to->sim->extension_state && i < all.count; i++) {
        const Story *story = (const Story *)all.items + i;
        const StoryDef *def = story->empire == to->empire && story->number == given->story
                                  ? def_of(to->sim, story)
                                  : NULL;
        if (!def)
            continue;
        *entity = all.entities[i];
        for (*choice = 0; *choice < def->choice_count; ++*choice)
            if (strcmp(def->choices[*choice].id, given->choice) == 0)
                break;
        if (*choice == def->choice_count && *choice > 0)
            return REASON_MALFORMED;
        if (scripts_are_answering(to->sim))
            return REASON_BUSY;
        return allowed_choices(to->system, *story, def) >> *choice & 1 ? REASON_NONE
                                                                       : REASON_NOT_ALLOWED;
    }
    return REASON_ALREADY_SO;
}

static Reason check_answer(const Target *to, const void *payload)
{
    return find_answer(to, payload, &(OrrEntity){0}, &(uint32_t){0});
}

static void give_answer(const Target *to, const void *payload)
{
    OrrEntity entity;
    uint32_t choice;
    if (!find_answer(to, payload, &entity, &choice))
        answer(to->system, entity, choice);
}

static ORR_FIELDS(answer_fields, Answer, {ORR_FIELD(Answer, story)}, {ORR_FIELD(Answer, choice)});
COMMAND(COMMAND_ANSWER, "answer", ON_GALAXY, &answer_fields, check_answer, give_answer);

static void push_story(lua_State *lua, const Story *story, const StoryDef *def)
{
    orr_script_charge(lua, CHANGE_INSTRUCTIONS);
    lua_newtable(lua);
    script_set_integer(lua, "number", story->number);
    script_set_text(lua, "id", script_own_id(lua, story->id));
    thing_push_subject(lua, story->about, NO_EMPIRE);
    lua_setfield(lua, -2, "place");
    story_push_values(lua, story);
    lua_setfield(lua, -2, "values");
    lua_newtable(lua);
    for (uint32_t i = 0; i < def->choice_count; i++) {
        lua_pushstring(lua, def->choices[i].id);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, "choices");
}

static int waiting_stories(lua_State *lua)
{
    const Call *call = script_call(lua);
    const Empire *empire = thing_empire(lua, 1);
    const Rules *rules = script_rules(lua);
    script_need_galaxy(lua, "read what a command changes");
    if (!empire)
        return give_nil(lua);
    OrrComponents all = call->snapshot ? (OrrComponents){(void *)call->snapshot->stories, NULL,
                                                         call->snapshot->story_count}
                                       : orr_system_components(call->host, HAS_STORY);
    orr_script_charge(lua, all.count);
    lua_newtable(lua);
    for (uint32_t i = 0; i < all.count; i++) {
        const Story *story = (const Story *)all.items + i;
        int32_t index =
            story->empire == empire->id ? rules_find(rules, "stories", story->id) : NO_RECORD;
        if (index != NO_RECORD) {
            push_story(lua, story, &rules->stories[index]);
            lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
        }
    }
    return 1;
}

/* clang-format off */
const Member story_members[] = {
    {OF(EMPIRE), "tell", "story: string, place: Thing?, values: table?", NULL, tell_story,
     "Raises a story, unless the same one with the same place and values is still waiting. Up to 12 values fill its blanks, and reach its choices."},
    {OF(EMPIRE), "tell_example", "story: string", NULL, tell_example,
     "Raises it with what its `example` gives, or else about the capital, when the call returns. Not from within one system."},
    {OF(EMPIRE), "stories", NULL, "{ number: integer, id: string, place: Thing?, values: table, choices: string[] }[]", waiting_stories,
     "Those that wait for the command `answer`. Not from within one system."},
    {0},
};
/* clang-format on */

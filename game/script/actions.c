/* Actions: the buttons that mods add. Pressing one is a command. */
#include "game/script/actions.h"
#include "game/content/kinds.h"
#include "game/script/reader.h"
#include "game/script/running.h"
#include "game/sim/core/check.h"
#include "game/sim/core/commands.h"

#include <string.h>

static void read_action(Reader *in)
{
    ScriptRule rule;
    LabelDef *action = reader_begin_rule(in, &rule, SCRIPT_ACTION, "actions");
    rule.on = read_on(in, OF_SUBJECTS, -1);
    read_words(in, "label", true, action->label, sizeof action->label);
    read_words(in, "description", false, action->description, sizeof action->description);
    reader_add_rule(in, &rule);
}

/* clang-format off */
const Declaration action_declaration = {"action",
    "A button on the card of a thing. For an empire it is on the screen Affairs.",
    (const Key[]){
        ID_KEY,
        {"on", "'colony'|'fleet'|'body'|'system'|'empire'", "One's own, or one in a system that one has visited.", NULL},
        {"label", "string", "On the button.", NULL},
        {"description", "string?", "Its tooltip.", NULL},
        {"allowed", "(fun(thing: Subject, date: integer, empire: Empire): boolean?, string?)?",
         "Gives whether it can be pressed. If not, the button is hidden, or greyed if it also gives the reason.", NULL},
        {"run", "fun(thing: Subject, date: integer, empire: Empire)", "It runs at once, and reaches everything.", NULL},
        {0}},
    read_action};
/* clang-format on */

ThingKind subject_thing_kind(SubjectKind kind)
{
    static const ThingKind kinds[] = {THING_EMPIRE, THING_SYSTEM, THING_BODY,
                                      THING_COLONY, THING_FLEET,  THING_POINT};
    return kinds[kind];
}

void action_call(lua_State *lua, Call *call)
{
    const Press *press = call->context;
    call->result = true;
    if (lua_isnil(lua, -1)) {
        lua_pushnil(lua);
        return;
    }
    thing_push_subject(lua, press->on, press->empire);
    lua_pushinteger(lua, call_date(call));
    thing_push(lua, empire_thing(press->empire));
    lua_call(lua, 3, 2);
    call->result = lua_toboolean(lua, -2);
}

static Reason check_subject(const Target *to, Subject on)
{
    static const PlaceKind places[] = {PLACE_NONE, PLACE_SYSTEM, PLACE_BODY,
                                       PLACE_BODY, PLACE_FLEET,  PLACE_POINT};
    uint32_t system;
    if (on.place.kind != places[on.kind] || !is_place(to->sim, on.place))
        return REASON_NO_SUCH_PLACE;
    if (on.kind == SUBJECT_FLEET)
        return command_find_system(
            to->sim, &(Command){COMMAND_ORDERS, to->empire, .fleet = on.place.index}, &system);
    if (on.kind == SUBJECT_COLONY)
        return find_colony(orr_pulse_system(to->sim->pulse, on.place.system), on.place, to->empire)
                       .colony
                   ? REASON_NONE
                   : REASON_NO_COLONY;
    return on.kind == SUBJECT_EMPIRE || charts_of(to->sim, to->empire)[on.place.system].visited
               ? REASON_NONE
               : REASON_NO_SUCH_PLACE;
}

static const ScriptRule *rule_of(const Sim *sim, const TakeAction *take)
{
    return sim->extension_state ? program_rule(scripts_program(sim), SCRIPT_ACTION,
                                               rules_renamed(sim->rules, "actions", take->action))
                                : NULL;
}

static bool call_action(const Target *to, const TakeAction *take, uint32_t function)
{
    bool asks = function == ACTION_ALLOWED;
    Call call = {rule_of(to->sim, take),
                 function,
                 to->system,
                 .is_pure = asks,
                 .is_brief = asks,
                 .run = action_call,
                 .context = &(Press){to->empire, take->on}};
    return scripts_call(&call) && (!asks || call.result != 0);
}

static Reason check_action(const Target *to, const void *payload)
{
    const TakeAction *take = payload;
    const ScriptRule *rule = rule_of(to->sim, take);
    if (!rule || rule->on != subject_thing_kind(take->on.kind))
        return REASON_MALFORMED;
    Reason refusal = scripts_are_answering(to->sim) ? REASON_BUSY : check_subject(to, take->on);
    return refusal || call_action(to, take, ACTION_ALLOWED) ? refusal : REASON_NOT_ALLOWED;
}

static void take_action(const Target *to, const void *payload)
{
    const TakeAction *take = payload;
    Event event = {.kind = EVENT_ACTION_TAKEN, .place = take->on.place};
    orr_text_copy(event.text, sizeof event.text, rule_of(to->sim, take)->processor.name);
    if (take->on.kind == SUBJECT_FLEET)
        event.fleet = take->on.place.index;
    if (call_action(to, take, ACTION_RUN))
        tell(to->system, to->empire, event);
}

static ORR_FIELDS(action_fields, TakeAction, {ORR_FIELD(TakeAction, action)},
                  {ORR_FIELD(TakeAction, on), .table = &subject_fields});
COMMAND(COMMAND_ACTION, "action", ON_GALAXY, &action_fields, check_action, take_action);

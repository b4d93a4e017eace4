/* orrery.order. The sim flies the fleet there and has it work; the script runs when that is done.
 */
#include "game/content/kinds.h"
#include "game/script/reader.h"
#include "game/script/running.h"

static void read_order(Reader *in)
{
    static const char *const sites[] = {"body", "point", "colony", NULL};
    ScriptRule rule;
    ScriptOrderDef *order = reader_begin_rule(in, &rule, SCRIPT_ORDER, "script_orders");
    read_words(in, "label", true, order->label, sizeof order->label);
    read_words(in, "description", false, order->description, sizeof order->description);
    order->at = (OrderSite)read_choice(in, "at", sites, ORDER_AT_BODY);
    order->duration = read_duration(in, "takes", true);
    rule.on = order->at == ORDER_AT_BODY    ? THING_BODY
              : order->at == ORDER_AT_POINT ? THING_POINT
                                            : THING_COLONY;
    Records figures = rules_records(in->program->game, "figures");
    const char *needs = read_text(in, "needs", false);
    order->needs = needs ? records_find(figures, needs) : NO_RECORD;
    if (needs && order->needs == NO_RECORD)
        reader_complain(in, "needs: no figure \"%s\"%s", needs, records_hint(figures, needs).text);
    if (order->duration > 1000 * ORR_YEAR)
        reader_complain(in, "takes: at most 1000 years");
    reader_add_rule(in, &rule);
}

/* clang-format off */
const Declaration order_declaration = {"order",
    "An order for fleets, in the same menus and queues as the game's.",
    (const Key[]){
        ID_KEY,
        {"label", "string", "In the menus.", NULL},
        {"description", "string?", "What it does.", NULL},
        {"at", "'body'|'point'|'colony'?", "Where it is carried out. The default is a body; a colony is one's own.", NULL},
        {"needs", "string?", "The id of a figure that the fleet must have.", NULL},
        {"takes", "string", "How long the fleet works there, such as `\"10d\"`.", NULL},
        {"run", "fun(fleet: Fleet, place: Subject, date: integer)", "When the work is done. It reaches that system.", NULL},
        {0}},
    read_order};
/* clang-format on */

static void call_order(lua_State *lua, Call *call)
{
    const Event *event = call->context;
    thing_push(lua, call->thing);
    thing_push_subject(
        lua,
        (Subject){call->rule->on == THING_COLONY ? SUBJECT_COLONY : SUBJECT_BODY, event->place},
        NO_EMPIRE);
    call_with_date(lua, call, 2, 0);
}

static void carry_out(OrrSystem *system, OrrEntity entity)
{
    PendingEvent pending;
    if (!scripts_take_event(system, entity, &pending) ||
        pending.event.place.system != orr_system_index(system))
        return;
    Call call = {program_rule(scripts_program(sim_of(system)), SCRIPT_ORDER, pending.event.text),
                 .host = system, .run = call_order, .context = &pending.event};
    if (call.rule &&
        thing_of(system, find_fleet(system, pending.event.fleet).entity, THING_FLEET, &call.thing))
        scripts_call(&call);
}

const OrrProcessor script_order_processor = {.name = "base:script-orders",
                                             .kind = ORR_PROCESSOR_INSTANCE,
                                             .run = carry_out,
                                             .group = "base:fleets",
                                             AFTER("base:orders")};

/* The empires' logs. Each system keeps its own lines, in the order in which they happened, so that
 * nothing has to be merged while systems run side by side. */

#include "game/sim/core/world.h"

#include <orrery/text.h>

#include <string.h>

void tell_log(OrrSystem *system, EmpireId empire, Event event)
{
    Sim *sim = sim_of(system);
    if (!empire_of(sim, empire)->keeps_log)
        return;
    uint32_t dropped = drop_oldest(system, HAS_EVENT, LOG_LIMIT);
    if (dropped > 0) {
        uint32_t log = (uint32_t)smaller(orr_system_index(system), sim->atlas->system_count);
        sim->events_sent[log] -= (uint32_t)smaller(dropped, sim->events_sent[log]);
        sim->events_past[log] -= (uint32_t)smaller(dropped, sim->events_past[log]);
    }
    event.date = orr_system_date(system);
    event.audience = empire;
    *(Event *)add_entity_with(system, HAS_EVENT) = event;
    if (event_def(event.kind)->urgency == URGENCY_STOP && orr_system_index(system) != ORR_SHARED)
        MARK(system, stops);
    if (empire == sim->stops_for && event_urgency(&sim->urgencies, &event) == URGENCY_STOP)
        orr_system_stop(system);
}

void tell_scripts(OrrSystem *system, EmpireId empire, Event event)
{
    const Sim *sim = sim_of(system);
    event.date = orr_system_date(system);
    event.audience = empire;
    if (sim->extension_state)
        sim->extension->hear(system, empire, &event);
}

void tell_if(bool is_news, OrrSystem *system, EmpireId empire, Event event)
{
    tell_scripts(system, empire, event);
    if (is_news)
        tell_log(system, empire, event);
}

void tell_everyone(OrrSystem *shared, Event event)
{
    tell_scripts(shared, event.empire, event);
    for (EmpireId id = 0; id < sim_of(shared)->empire_count; id++)
        tell_log(shared, id, event);
}

void tell_text(OrrSystem *system, EmpireId empire, Event event, const char *text)
{
    do {
        orr_text_copy(event.text, sizeof event.text, text);
        text += strlen(event.text);
        event.continues = *text && event.text[0];
        for (EmpireId id = 0; id < sim_of(system)->empire_count; id++)
            if (id == empire || empire == NO_EMPIRE)
                tell_log(system, id, event);
    } while (event.continues);
}

void tell(OrrSystem *system, EmpireId empire, Event event)
{
    tell_if(true, system, empire, event);
}

void tell_of_fleet_if(bool is_news, FleetRef ref, Event event)
{
    event.fleet = ref.fleet->id;
    event.fleet_name = ref.fleet->name;
    tell_if(is_news, ref.system, ref.fleet->owner, event);
}

void tell_of_fleet(FleetRef ref, Event event)
{
    tell_of_fleet_if(true, ref, event);
}

void sim_set_urgencies(Sim *sim, EmpireId empire, const Urgencies *urgencies)
{
    sim->stops_for = empire;
    sim->urgencies = *urgencies;
}

/* The earliest line that has not been sent, and the cursor that stands at it. */
static const Event *next_unsent(Sim *sim, bool only_past, uint32_t **cursor)
{
    const Event *earliest = NULL;
    uint32_t systems = sim->atlas->system_count;
    for (uint32_t i = 0; i <= systems; i++) {
        OrrComponents log = orr_system_components(
            orr_pulse_system(sim->pulse, i < systems ? i : ORR_SHARED), HAS_EVENT);
        if (sim->events_sent[i] >= (only_past ? sim->events_past[i] : log.count))
            continue;
        const Event *event = (const Event *)log.items + sim->events_sent[i];
        if (!earliest || event->date < earliest->date) {
            earliest = event;
            *cursor = &sim->events_sent[i];
        }
    }
    return earliest;
}

static void send_lines(Sim *sim, EmpireId empire, bool only_past, EventSink *send, void *context)
{
    uint32_t *cursor = NULL;
    for (const Event *next; (next = next_unsent(sim, only_past, &cursor)); ++*cursor) {
        Event event = *next;
        event.name = name_in_words(sim->rules, &next->name);
        event.fleet_name = name_in_words(sim->rules, &next->fleet_name);
        if (event.audience == empire && !send(context, &event))
            return;
    }
}

void sim_send_events(Sim *sim, EmpireId empire, EventSink *send, void *context)
{
    send_lines(sim, empire, false, send, context);
}

void sim_send_history(Sim *sim, EmpireId empire, EventSink *send, void *context)
{
    send_lines(sim, empire, true, send, context);
}

void sim_tell_again(Sim *sim)
{
    for (uint32_t i = 0, systems = sim->atlas->system_count; i <= systems; i++) {
        const OrrSystem *system = orr_pulse_system(sim->pulse, i < systems ? i : ORR_SHARED);
        sim->events_sent[i] = 0;
        sim->events_past[i] = orr_system_components(system, HAS_EVENT).count;
    }
}

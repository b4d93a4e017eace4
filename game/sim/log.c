/* The player's log. Each system keeps its own lines, in the order in which they happened, so that
 * nothing has to be merged while systems run side by side. */
#include "game/sim/script/scripts.h"

#include <orrery/text.h>

static void write_line(OrrSystem *system, const Event *event)
{
    Sim *sim = sim_of(system);
    uint32_t dropped = drop_oldest(system, HAS_EVENT, LOG_LIMIT);
    if (dropped > 0) {
        uint32_t log = (uint32_t)smaller(orr_system_index(system), sim->atlas->system_count);
        sim->events_sent[log] -= (uint32_t)smaller(dropped, sim->events_sent[log]);
        sim->events_past[log] -= (uint32_t)smaller(dropped, sim->events_past[log]);
    }
    *(Event *)add_entity_with(system, HAS_EVENT) = *event;
    if (event_urgency(&sim->urgencies, event) == URGENCY_STOP)
        orr_system_stop(system);
}

void tell_if(bool is_news, OrrSystem *system, EmpireId empire, Event event)
{
    event.date = orr_system_date(system);
    scripts_hear(system, empire, &event);
    if (is_news && empire == PLAYER)
        write_line(system, &event);
}

void tell(OrrSystem *system, EmpireId empire, Event event)
{
    tell_if(true, system, empire, event);
}

void tell_of_fleet_if(bool is_news, FleetRef ref, Event event)
{
    event.fleet = ref.fleet->id;
    orr_text_copy(event.fleet_name, sizeof event.fleet_name, ref.fleet->name);
    tell_if(is_news, ref.system, ref.fleet->owner, event);
}

void tell_of_fleet(FleetRef ref, Event event)
{
    tell_of_fleet_if(true, ref, event);
}

void sim_set_urgencies(Sim *sim, const Urgencies *urgencies)
{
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

static void send_lines(Sim *sim, bool only_past, bool (*send)(void *, const Event *), void *context)
{
    uint32_t *cursor = NULL;
    for (const Event *event;
         (event = next_unsent(sim, only_past, &cursor)) && send(context, event);)
        ++*cursor;
}

void sim_send_events(Sim *sim, bool (*send)(void *context, const Event *event), void *context)
{
    send_lines(sim, false, send, context);
}

void sim_send_history(Sim *sim, bool (*send)(void *context, const Event *event), void *context)
{
    send_lines(sim, true, send, context);
}

static void ring_alarm(OrrSystem *shared, OrrEntity entity)
{
    const Alarm *alarm = orr_entity_get(shared, entity, HAS_ALARM);
    Event event = {.kind = EVENT_ALARM};
    orr_text_copy(event.name, sizeof event.name, alarm->name);
    tell(shared, PLAYER, event);
    orr_entity_destroy(shared, entity);
}

RULE(alarm, .name = "base:alarm", .kind = ORR_PROCESSOR_INSTANCE, .inter_system = true,
     .run = ring_alarm, AFTER("base:transit"),
     .before = (const char *const[]){"base:empires", NULL}, .writes = BIT(ALARM) | BIT(EVENT));

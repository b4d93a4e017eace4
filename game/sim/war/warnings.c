#include "game/sim/war/warnings.h"
#include "game/content/scenario.h"

#define WARNING_LASTS ORR_YEAR

/* The latest line before `line`, or before the end if that is NULL, that stops the clock by default
 * and is no older than `since`. A story counts even when the AI has answered it. */
static const Event *earlier_stop(const OrrSystem *system, const Event *line, OrrTime since)
{
    OrrComponents log = orr_system_components(system, HAS_EVENT);
    const Event *lines = log.items;
    for (size_t i = line ? (size_t)(line - lines) : log.count; i-- > 0 && lines[i].date >= since;)
        if (event_def(lines[i].kind)->urgency == URGENCY_STOP &&
            (!lines[i].routine || lines[i].kind == EVENT_STORY))
            return &lines[i];
    return NULL;
}

bool warnings_were_given(const OrrSystem *system, EmpireId empire, const Event *danger)
{
    OrrTime since = orr_system_date(system) - WARNING_LASTS;
    for (const Event *line = NULL; (line = earlier_stop(system, line, since));)
        if (line->audience == empire && line->empire == danger->empire &&
            event_def(line->kind)->alert == ALERT_DANGER && 2 * (int64_t)line->item >= danger->item)
            return true;
    return false;
}

bool warnings_were_the_same(const OrrSystem *system, EmpireId empire, const Event *event)
{
    OrrTime since = orr_system_date(system) - WARNING_LASTS;
    for (const Event *line = NULL; (line = earlier_stop(system, line, since));)
        if (line->audience == empire && line->kind == event->kind &&
            line->empire == event->empire && place_equal(line->place, event->place))
            return true;
    return false;
}

bool warnings_stopped_for(const OrrSystem *system, EmpireId empire, EventKind kind, OrrTime since)
{
    for (const Event *line = NULL; (line = earlier_stop(system, line, since));)
        if (line->audience == empire && line->kind == kind)
            return true;
    return false;
}

/* A scenario is short, and each of its fights is the point of it. */
bool warnings_would_nag(const OrrSystem *system, EmpireId id, NewsWeight weight)
{
    const Empire *empire = empire_of(sim_of(system), id);
    uint32_t recent = 0;
    for (uint32_t i = 0; i < empire->stop_count; i++)
        recent += orr_system_date(system) - empire->stops[i] < WARNING_LASTS;
    return recent >= (uint32_t)weight &&
           !scenario_of(sim_of(system)->rules, sim_of(system)->scenario);
}

/* Lines of one second are one stop. */
static void remember_stop(Empire *empire, OrrTime date)
{
    uint32_t oldest = 0;
    for (uint32_t i = 0; i < empire->stop_count; i++) {
        if (empire->stops[i] == date)
            return;
        if (empire->stops[i] < empire->stops[oldest])
            oldest = i;
    }
    if (empire->stop_count < STOPS_KEPT)
        empire->stops[empire->stop_count++] = date;
    else if (empire->stops[oldest] < date)
        empire->stops[oldest] = date;
}

/* What the player's own orders and alarms bring about does not count. Gives whether the log has a
 * stop of this very second, which belongs to the next day. */
static bool count_stops_in(const OrrSystem *system, OrrTime midnight)
{
    bool has_more = false;
    for (const Event *line = NULL; (line = earlier_stop(system, line, midnight - ORR_DAY));) {
        const EventDef *def = event_def(line->kind);
        if (line->date >= midnight)
            has_more = true;
        else if (def->id.rank != TOPIC_FLEETS && def->id.rank != TOPIC_EXPLORING &&
                 !def->is_log_only)
            remember_stop(empire_of(sim_of(system), line->audience), line->date);
    }
    return has_more;
}

void warnings_count_stops(OrrSystem *shared)
{
    const Sim *sim = sim_of(shared);
    OrrTime midnight = orr_system_date(shared);
    count_stops_in(shared, midnight);
    FOR_EACH_SYSTEM_IN(id, &sim->marks->stops)
        system_set_put(&sim->marks->stops, id,
                       count_stops_in(orr_pulse_system(sim->pulse, id), midnight));
}

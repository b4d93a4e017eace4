#include "game/sim/war/warnings.h"

#define WARNING_LASTS ORR_YEAR

static bool was_warned(const OrrSystem *system, EmpireId empire, const Event *danger)
{
    OrrComponents log = orr_system_components(system, HAS_EVENT);
    OrrTime since = orr_system_date(system) - WARNING_LASTS;
    for (uint32_t i = log.count; i-- > 0;) {
        const Event *line = (const Event *)log.items + i;
        if (line->date <= since)
            break;
        const EventDef *def = event_def(line->kind);
        if (line->audience == empire && line->empire == danger->empire && !line->routine &&
            def->alert == ALERT_DANGER && def->urgency == URGENCY_STOP &&
            2 * (int64_t)line->item >= danger->item)
            return true;
    }
    return false;
}

void warnings_tell(OrrSystem *system, EmpireId empire, Event event, bool may_repeat)
{
    /* Scripts hear first, since nothing that they do may depend on who keeps a log. */
    tell_scripts(system, empire, event);
    event.routine = event.routine || (may_repeat && was_warned(system, empire, &event));
    tell_log(system, empire, event);
}

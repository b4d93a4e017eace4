/* Alarms, each of which writes a line in its empire's log on a date. */
#include "game/sim/core/check.h"
#include "game/sim/core/commands.h"
#include "game/sim/core/observe.h"

#include <orrery/text.h>

EVENT(EVENT_ALARM, "alarm", TOPIC_OTHER, .icon = ICON_BELL, .urgency = URGENCY_STOP,
      .sound = "alerts/alarm", .alert = ALERT_WARNING, .is_log_only = true);

enum { ALARM_LIMIT = 100 };
#define LATEST_ALARM (7000 * ORR_YEAR)

/* The empire's on that date or, with ORR_NEVER, on any. */
static uint32_t count_alarms(const Target *to, OrrTime date)
{
    OrrComponents all = orr_system_components(to->system, HAS_ALARM);
    uint32_t count = 0;
    for (const Alarm *alarm = all.items; alarm < (const Alarm *)all.items + all.count; alarm++)
        count += alarm->empire == to->empire && (date == ORR_NEVER || alarm->date == date);
    return count;
}

static Reason check_setting(const Target *to, const void *payload)
{
    const SetAlarm *set = payload;
    if (!empire_of(to->sim, to->empire)->keeps_log || set->date > LATEST_ALARM)
        return REASON_MALFORMED;
    if (!set->on)
        return count_alarms(to, set->date) > 0 ? REASON_NONE : REASON_ALREADY_SO;
    /* Some system may already be nearly a spool-up ahead. */
    if (set->date < orr_system_date(to->system) + campaign_of(to->system)->fleets.spool_up_s)
        return REASON_TOO_SOON;
    return count_alarms(to, ORR_NEVER) < ALARM_LIMIT ? REASON_NONE : REASON_FULL;
}

static void set_alarm(const Target *to, const void *payload)
{
    const SetAlarm *set = payload;
    OrrSystem *shared = to->system;
    if (set->on) {
        OrrEntity entity = orr_entity_create(shared);
        Alarm *alarm = orr_entity_add(shared, entity, HAS_ALARM);
        *alarm = (Alarm){to->empire, set->date, ""};
        orr_text_copy(alarm->name, sizeof alarm->name, set->name);
        book(shared, "base:alarm", entity, set->date);
        return;
    }
    for (uint32_t i = orr_system_components(shared, HAS_ALARM).count; i-- > 0;) {
        OrrComponents all = orr_system_components(shared, HAS_ALARM);
        const Alarm *alarm = (const Alarm *)all.items + i;
        if (alarm->empire == to->empire && alarm->date == set->date)
            orr_entity_destroy(shared, all.entities[i]);
    }
}

static ORR_FIELDS(setting_fields, SetAlarm, {ORR_FIELD(SetAlarm, date)},
                  {ORR_FIELD(SetAlarm, name)}, {ORR_FIELD(SetAlarm, on)});
COMMAND(COMMAND_ALARM, "alarm", ON_EMPIRE, &setting_fields, check_setting, set_alarm);

static void ring_alarm(OrrSystem *shared, OrrEntity entity)
{
    const Alarm *alarm = orr_entity_get(shared, entity, HAS_ALARM);
    tell(shared, alarm->empire, (Event){.kind = EVENT_ALARM, .name = name_typed(alarm->name)});
    orr_entity_destroy(shared, entity);
}

RULE(alarm, .name = "base:alarm", .kind = ORR_PROCESSOR_INSTANCE, .inter_system = true,
     .run = ring_alarm, AFTER("base:transit"),
     .before = (const char *const[]){"base:empires", NULL}, .reads = BIT(EMPIRE),
     .writes = BIT(ALARM) | TELLS);

static const char *check_alarm(OrrSystem *shared, OrrEntity entity)
{
    const Alarm *alarm = orr_entity_get(shared, entity, HAS_ALARM);
    return is_empire(sim_of(shared), alarm->empire) ? NULL : "its empire does not exist";
}

static void see_alarms(Observer *observer)
{
    if (!observer->for_screens)
        return;
    OrrComponents all =
        orr_system_components(orr_pulse_system(observer->sim->pulse, ORR_SHARED), HAS_ALARM);
    Alarm *alarms = observer_copy(observer, all.items, all.count, sizeof *alarms);
    for (uint32_t i = 0; i < all.count; i++)
        if (alarms[i].empire == observer->viewer)
            alarms[observer->snapshot->alarm_count++] = alarms[i];
    observer->snapshot->alarms = alarms;
}

static ORR_FIELDS(alarm_fields, Alarm, {ORR_FIELD(Alarm, empire)}, {ORR_FIELD(Alarm, date), A_DATE},
                  {ORR_FIELD(Alarm, name)});
COMPONENT(HAS_ALARM, &alarm_fields, IN_SHARED_SYSTEM, .check = check_alarm,
          .bookings = (const Booking[]){{"base:alarm", true, NULL}, {0}}, .observe = see_alarms);

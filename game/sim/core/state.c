/* The components of the logs, and of scripts. */
#include "game/sim/core/check.h"

/* From a mod's script. */
EVENT(EVENT_MESSAGE, "message", TOPIC_OTHER, .icon = ICON_BELL, .urgency = URGENCY_NOTIFY,
      .sound = "alerts/message", .alert = ALERT_WARNING, .is_log_only = true);
/* The name is that of the processor that was stopped. */
EVENT(EVENT_SCRIPT_FAULT, "script_fault", TOPIC_OTHER, .icon = ORR_ICON_WARNING, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/script_fault", .alert = ALERT_WARNING,
      .is_log_only = true);

const char *const saved_type_names[] = {"integer", "number", "boolean", "text", NULL};

/* clang-format off */
static ORR_FIELDS(event_fields, Event,
    {ORR_FIELD(Event, date), A_DATE},
    {ORR_FIELD(Event, kind), .names = event_kinds.names},
    {ORR_FIELD(Event, audience)},
    {ORR_FIELD(Event, reason), A_REASON},
    {ORR_FIELD(Event, place), .table = &place_fields},
    {ORR_FIELD(Event, fleet)},
    {ORR_FIELD(Event, empire)},
    {ORR_FIELD(Event, item), .saved_as = "event_items"},
    {ORR_FIELD(Event, amount), EITHER_SIGN},
    {ORR_FIELD(Event, routine)},
    {ORR_FIELD(Event, fleet_name), .table = &name_fields},
    {ORR_FIELD(Event, name), .table = &name_fields},
    {ORR_FIELD(Event, key)},
    {ORR_FIELD(Event, text)});

static ORR_FIELDS(saved_value_fields, SavedValue,
    {ORR_FIELD(SavedValue, name)},
    {ORR_FIELD(SavedValue, type), .names = saved_type_names},
    {ORR_FIELD(SavedValue, integer)},
    {ORR_FIELD(SavedValue, number)},
    {ORR_FIELD(SavedValue, text)});

static ORR_FIELDS(saved_fields, Saved,
    {ORR_FIELD_VECTOR(Saved, values, count, SAVED_LIMIT), .table = &saved_value_fields});

static ORR_FIELDS(pending_event_fields, PendingEvent,
    {ORR_FIELD(PendingEvent, empire)},
    {ORR_FIELD(PendingEvent, event), .table = &event_fields});

static ORR_FIELDS(halt_fields, Halt,
    {ORR_FIELD(Halt, name)},
    {ORR_FIELD(Halt, fingerprint)});
/* clang-format on */

static const char *event_fault(const Sim *sim, const Event *event)
{
    return is_place(sim, event->place) && is_empire_or_none(sim, event->empire) &&
                   is_empire(sim, event->audience) &&
                   (!event_def(event->kind)->item || event_item_id(sim->rules, event))
               ? NULL
               : "it tells of something that does not exist";
}

static const char *check_event(OrrSystem *system, OrrEntity entity)
{
    return event_fault(sim_of(system), orr_entity_get(system, entity, HAS_EVENT));
}

static const char *check_pending_event(OrrSystem *system, OrrEntity entity)
{
    const PendingEvent *pending = orr_entity_get(system, entity, HAS_PENDING_EVENT);
    return is_empire(sim_of(system), pending->empire) ? event_fault(sim_of(system), &pending->event)
                                                      : "it is for an empire that does not exist";
}

COMPONENT(HAS_EVENT, &event_fields, IN_ANY_SYSTEM, .check = check_event);
COMPONENT(HAS_SAVED, &saved_fields, IN_ANY_SYSTEM, .allows = ALL_COMPONENTS);
COMPONENT(HAS_PENDING_EVENT, &pending_event_fields, IN_ANY_SYSTEM, .allows = BIT(HALT),
          .check = check_pending_event);
COMPONENT(HAS_HALT, &halt_fields, IN_ANY_SYSTEM, .allows = BIT(PENDING_EVENT));

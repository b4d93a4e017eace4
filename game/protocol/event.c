#include "game/protocol/event.h"
#include "game/content/kinds.h"

#include <string.h>

/* A command of the player's was refused. It is never kept in the log. */
EVENT(EVENT_REFUSED, "refused", TOPIC_OTHER, .icon = ORR_ICON_WARNING, .tone = TONE_WORRYING,
      .urgency = URGENCY_NOTIFY, .sound = "interface/refuse", .alert = ALERT_ANSWER,
      .is_log_only = true);

Urgencies event_default_urgencies(void)
{
    Urgencies urgencies = {0};
    for (EventKind kind = 0; kind < event_kinds.count; kind++)
        urgencies.of[kind] = event_def(kind)->urgency;
    return urgencies;
}

Urgency event_urgency(const Urgencies *urgencies, const Event *event)
{
    Urgency urgency = urgencies->of[event->kind];
    return urgency == URGENCY_STOP && event->routine ? URGENCY_NOTIFY : urgency;
}

const char *event_item_id(const Rules *rules, const Event *event)
{
    const char *kind = event_def(event->kind)->item;
    uint32_t item = (uint32_t)event->item;
    if (event->text[0] && (event_def(event->kind)->declared || event->kind == EVENT_ORDER_FAILED))
        return event->text;
    if (!kind)
        return NULL;
    if (strcmp(kind, "orders") == 0)
        return item < order_kinds.count ? order_kinds.names[item] : NULL;
    Records records = rules_records(rules, kind);
    return item < records.count ? records_id(records, event->item) : NULL;
}

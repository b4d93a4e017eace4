#include "game/protocol/event.h"

Urgencies event_default_urgencies(void)
{
    static const EventKind stops[] = {
        EVENT_ARRIVED,        EVENT_ORDERS_DONE,   EVENT_ORDER_FAILED, EVENT_BODY_SURVEYED,
        EVENT_POINT_EMPTY,    EVENT_JUMP_POINT,    EVENT_NEW_SYSTEM,   EVENT_ANOMALY,
        EVENT_COLONY_FOUNDED, EVENT_ORE_EXHAUSTED, EVENT_DEBT,         EVENT_LABS_IDLE,
        EVENT_FIRST_CONTACT,  EVENT_HOSTILE,       EVENT_BATTLE_BEGAN, EVENT_BATTLE_ENDED,
        EVENT_BLOCKADE,       EVENT_COLONY_LOST,   EVENT_COLONY_TAKEN, EVENT_WAR,
        EVENT_TRUCE_OFFERED,  EVENT_EMPIRE_FELL,   EVENT_COUNTDOWN,    EVENT_VICTORY,
        EVENT_DEFEAT,         EVENT_ALARM,         EVENT_SCRIPT_FAULT, EVENT_SHIP_LAUNCHED};
    static const EventKind quiet[] = {EVENT_JUMPED, EVENT_CONTACT, EVENT_AUTOMATION};
    Urgencies urgencies;
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        urgencies.of[kind] = URGENCY_NOTIFY;
    for (size_t i = 0; i < ORR_COUNT(stops); i++)
        urgencies.of[stops[i]] = URGENCY_STOP;
    for (size_t i = 0; i < ORR_COUNT(quiet); i++)
        urgencies.of[quiet[i]] = URGENCY_LOG;
    return urgencies;
}

Urgency event_urgency(const Urgencies *urgencies, const Event *event)
{
    Urgency urgency = urgencies->of[event->kind];
    return urgency == URGENCY_STOP && event->routine ? URGENCY_NOTIFY : urgency;
}

/* Lines of the player's log. They hold facts, not sentences: the client words each from the string
 * "event.<name>". */
#pragma once

#include "game/protocol/place.h"

/* Each comment names the members of Event that the kind fills. A fleet comes with `fleet_name`. */
typedef enum {
    EVENT_ARRIVED,        /* fleet, place: it was ordered to move there */
    EVENT_ORDERS_DONE,    /* fleet, place: it has run out of other orders */
    EVENT_ORDER_FAILED,   /* fleet, place, reason, item: the OrderKind */
    EVENT_OUT_OF_FUEL,    /* fleet, place */
    EVENT_BODY_SURVEYED,  /* fleet, place, amount: tonnes of ore */
    EVENT_POINT_EMPTY,    /* fleet, place */
    EVENT_JUMP_POINT,     /* fleet, place: one is found */
    EVENT_JUMPED,         /* fleet, place */
    EVENT_NEW_SYSTEM,     /* fleet, place */
    EVENT_ANOMALY,        /* fleet, place, name, item: the AnomalyId */
    EVENT_COLONY_FOUNDED, /* fleet, place */
    EVENT_BUILT,          /* place, name: a building */
    EVENT_SHIP_LAUNCHED,  /* fleet, place */
    EVENT_REFITTED,       /* fleet, place, name: the design */
    EVENT_STALLED,        /* place, reason */
    EVENT_ORE_EXHAUSTED,  /* place, item: the Good */
    EVENT_DEBT,           /* the treasury has gone below 0 */
    EVENT_RESEARCHED,     /* name, item: the TechId */
    EVENT_LABS_IDLE,      /* the research queue has run out */
    EVENT_FIRST_CONTACT,  /* place, empire */
    EVENT_CONTACT,        /* place, empire, amount: ships, item: strength. Not at war */
    EVENT_HOSTILE,        /* the same. Armed, and at war */
    EVENT_BATTLE_BEGAN,   /* place, empire */
    EVENT_BATTLE_ENDED,   /* place, empire: the winner or NO_EMPIRE. Its Report ends on this date */
    EVENT_FLEET_LOST,     /* fleet, place */
    EVENT_BLOCKADE,       /* place, empire: of a colony of ours */
    EVENT_COLONY_LOST,    /* place, empire */
    EVENT_COLONY_TAKEN,   /* place, empire: who lost it */
    EVENT_WAR,            /* empire */
    EVENT_TRUCE_OFFERED,  /* empire */
    EVENT_TRUCE,          /* empire */
    EVENT_PEACE,          /* empire */
    EVENT_EMPIRE_FELL,    /* empire; name: who took it */
    EVENT_GATE_CLAIMED,   /* place, empire */
    EVENT_COUNTDOWN,      /* empire, amount: years */
    EVENT_COUNTDOWN_ENDED, /* empire: it no longer holds enough gates */
    EVENT_VICTORY,         /* item: the Victory */
    EVENT_DEFEAT,          /* empire: who beat us; item: the Victory */
    EVENT_AUTOMATION,      /* key, place, name, fleet: as in Advice; item: the Area */
    EVENT_ALARM,           /* name */
    EVENT_MESSAGE,         /* text, place: from a mod's script */
    EVENT_SCRIPT_FAULT,    /* text; name: the processor that was stopped */
    EVENT_REFUSED,         /* reason, and the command's fleet and place. Never kept in the log */
    EVENT_KIND_COUNT
} EventKind;

enum { EVENT_TEXT_SIZE = 200 };

typedef enum { URGENCY_LOG, URGENCY_NOTIFY, URGENCY_STOP } Urgency;

typedef struct {
    OrrTime date;
    EventKind kind;
    Reason reason;
    Place place; /* where its go-to button leads */
    FleetId fleet;
    EmpireId empire;
    int32_t item;
    int64_t amount;
    /* It comes of what a governor or a repeating order did, or leaves the fleet with more to do.
     * Such an event notifies where it would have stopped the clock. */
    bool routine;
    char fleet_name[NAME_SIZE], name[NAME_SIZE], key[ID_SIZE], text[EVENT_TEXT_SIZE];
} Event;

/* How the player wants to hear of each kind. It changes no outcome. */
typedef struct {
    Urgency of[EVENT_KIND_COUNT];
} Urgencies;

extern const char *const event_kind_names[], *const urgency_names[];
extern const OrrFieldTable event_fields;

Urgencies event_default_urgencies(void);
Urgency event_urgency(const Urgencies *urgencies, const Event *event);

/* Lines of an empire's log, and the one definition that each kind has. They hold facts, not
 * sentences: the client words each from the string "event.<name>". Any thread. */
#pragma once

#include "game/protocol/snapshot.h"

typedef uint32_t EventKind;

/* Those that more than one file names. Each is described where it is defined. */
extern EventKind EVENT_ANOMALY, EVENT_AUTOMATION, EVENT_BATTLE_BEGAN, EVENT_DEFEAT,
    EVENT_FIRST_CONTACT, EVENT_JUMPED, EVENT_MESSAGE, EVENT_ORDER_FAILED, EVENT_REFUSED,
    EVENT_RESEARCHED, EVENT_SCRIPT_FAULT, EVENT_VICTORY, EVENT_STORY, EVENT_STORY_ANSWERED,
    EVENT_ACTION_TAKEN, EVENT_ORDER_CARRIED_OUT, EVENT_CAMPAIGN_STARTED, EVENT_MOD_ADDED,
    EVENT_CONSOLE, EVENT_TRUCE_OFFERED, EVENT_BUILT, EVENT_SHIP_LAUNCHED, EVENT_STALLED,
    EVENT_ORE_EXHAUSTED;

enum { EVENT_TEXT_SIZE = 200 };

typedef enum { URGENCY_LOG, URGENCY_NOTIFY, URGENCY_STOP } Urgency;

typedef struct {
    OrrTime date;
    EventKind kind;
    EmpireId audience; /* whose log it is in */
    Reason reason;
    Place place; /* where its go-to button leads */
    FleetId fleet;
    PersonId person; /* of the audience */
    EmpireId empire;
    int32_t item;
    int64_t amount;
    /* It comes of what a governor or a repeating order did, or leaves the fleet with more to do.
     * Such an event notifies where it would have stopped the clock. */
    bool routine;
    Name fleet_name, name;
    char key[ID_SIZE];          /* of a string to use in place of its kind's */
    char text[EVENT_TEXT_SIZE]; /* it may hold phrases */
    bool continues;             /* its text goes on in the next line, which is otherwise the same */
} Event;

typedef enum {
    TOPIC_OTHER,
    TOPIC_EXPLORING,
    TOPIC_FLEETS,
    TOPIC_COLONIES,
    TOPIC_RESEARCH,
    TOPIC_WAR,
    TOPIC_RIVALS,
    TOPIC_PEOPLE,
    TOPIC_GOVERNORS,
    TOPIC_COUNT
} EventTopic;

typedef enum { TONE_NEUTRAL, TONE_GOOD, TONE_WORRYING, TONE_BAD, TONE_MINOR } EventTone;

/* A louder alert is heard over a quieter one. An answer to the player is always heard. */
typedef enum { ALERT_NEWS, ALERT_WARNING, ALERT_DANGER, ALERT_ENDING, ALERT_ANSWER } EventAlert;

/* What the blank {item} shows, where the event has no record. */
typedef enum {
    SHOWS_NOTHING,
    SHOWS_TONNES,
    SHOWS_YEARS,
    SHOWS_FORCE,
    SHOWS_COUNT,
    SHOWS_DAYS,
    SHOWS_TERMS
} EventAmount;

/* Which are milestones of the campaign. Of what happens often, the first and each doubling. */
typedef enum { MILESTONE_NEVER, MILESTONE_FIRST, MILESTONE_DOUBLING, MILESTONE_EACH } Milestone;

/* Where a forecast lists it, in the words of the string "ahead.event.<name>". */
typedef enum { FORETOLD_NEVER, FORETOLD_FINISH, FORETOLD_STALL, FORETOLD_RUN_OUT } Foretold;

typedef struct {
    KindName id; /* its rank is its EventTopic */
    OrrIcon icon;
    EventTone tone;
    Urgency urgency;   /* until the player chooses */
    const char *sound; /* under sounds/; NULL for that of a message */
    EventAlert alert;
    const char *screen; /* that its go-to button opens; NULL for the map */
    Milestone milestone;
    Foretold foretold;

    const char *item;     /* the kind of record that Event.item is, or "orders" */
    const char *declared; /* or the kind that Event.text is the id of, such as "stories" */
    EventAmount amount;
    bool has_other;      /* Event.empire is another empire that it concerns */
    bool is_public;      /* it is news about Event.empire, whoever hears it */
    bool is_a_gain;      /* to Event.empire, for whom its string is "event.<name>.ours" */
    bool is_of_place;    /* going to it selects the place, and not the fleet */
    bool shows_points;   /* going to it shows the whole system */
    bool lists_features; /* those of its place follow its words */
    bool lingers;        /* it is a loss, whose notification stays for longer than the rest */
    bool is_log_only;    /* scripts cannot listen for it */
    bool is_unlogged;    /* only scripts hear of it, so it has no strings */
    /* Optional: an ending for the key of its string, such as ".barren". */
    const char *(*variant)(const Event *event, const Snapshot *snapshot);
} EventDef;

/* Its strings are "event.<name>" and a short title, "event_kind.<name>". */
#define EVENT(KIND, name, topic, ...) \
    REGISTER(event_kinds, EventDef, KIND, {name, topic}, __VA_ARGS__)

static inline const EventDef *event_def(EventKind kind)
{
    return (const EventDef *)event_kinds.defs[kind];
}

/* How a player wants to hear of each kind. It changes no outcome. */
typedef struct {
    Urgency of[KIND_LIMIT];
} Urgencies;

extern const char *const urgency_names[];

Urgencies event_default_urgencies(void);
Urgency event_urgency(const Urgencies *urgencies, const Event *event);

/* The id of its item, or NULL if it has none or there is no such thing. */
const char *event_item_id(const Rules *rules, const Event *event);

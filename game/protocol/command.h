/* The only way to change a game. The player, governors and rivals all give these. A command that
 * is refused changes nothing. */
#pragma once

#include "game/protocol/colony.h"
#include "game/protocol/empire.h"
#include "game/protocol/fleet.h"

enum { COMMAND_ORDER_LIMIT = 4 };

/* Each comment names the members of Command that the kind reads. */
typedef enum {
    /* On `fleet`. */
    COMMAND_ORDERS,     /* orders; on: add to the queue, else replace it. None: stop */
    COMMAND_DROP_ORDER, /* index */
    COMMAND_REPEAT,     /* on */
    COMMAND_AUTOMATE,   /* on */
    COMMAND_SENSORS,    /* on: active */
    COMMAND_STANCE,     /* stance */
    COMMAND_RENAME,     /* name */
    COMMAND_SPLIT,      /* ships: a bit for each that leaves */
    COMMAND_MERGE,      /* other_fleet, parked at the same place, joins it */
    COMMAND_SCRAP,      /* the whole fleet, at a colony; its cargo and fuel are landed */
    /* On the body at `place`. */
    COMMAND_BUILD,        /* queue, item, amount; on: at the front */
    COMMAND_CANCEL_BUILD, /* queue, index */
    COMMAND_RAISE_BUILD,  /* queue, index: one place towards the front */
    COMMAND_DEMOLISH,     /* item, amount */
    COMMAND_STOCK_TARGET, /* good, amount */
    COMMAND_CHOOSE,       /* index: a choice of its anomaly */
    /* On the empire. */
    COMMAND_RESEARCH,      /* item, with whatever it needs first; on: at the front */
    COMMAND_DROP_RESEARCH, /* item, with whatever needs it */
    COMMAND_DESIGN,        /* design; it takes the next DesignId */
    COMMAND_OBSOLETE,      /* item: a DesignId; on */
    COMMAND_GESTURE,       /* other_empire, gesture; GESTURE_NONE takes one back */
    COMMAND_AUTOMATION,    /* area, automation */
    COMMAND_AUTOPILOT,     /* on: the AI plays this empire */
    COMMAND_ALARM,         /* date, name; on: set it, else remove those of that date */
    COMMAND_KIND_COUNT
} CommandKind;

typedef struct {
    CommandKind kind;
    FleetId fleet, other_fleet;
    Place place;
    bool on;
    uint32_t index;
    int32_t item;
    int64_t amount;
    uint64_t ships;
    OrrTime date;
    QueueKind queue;
    Good good;
    Stance stance;
    EmpireId other_empire;
    Gesture gesture;
    Area area;
    Automation automation;
    char name[NAME_SIZE];
    Order orders[COMMAND_ORDER_LIMIT];
    uint32_t order_count;
    Design design;
} Command;

/* A command that a governor or a rival would give, and why. */
typedef struct {
    Area area;
    Command command;
    SystemId fleet_system; /* where the command's fleet was, if it has one */
    /* The key of a string that may use {place}, {fleet} and {name}: the `place` and `name` here,
     * and the command's fleet. It reads as a suggestion and as a line in the log alike. */
    char why[ID_SIZE];
    Place place;
    char name[NAME_SIZE];
} Advice;

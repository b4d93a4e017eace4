/* The only way to change a game. Players, governors and rivals all give these. A command that is
 * refused changes nothing. Each kind is defined in the sim, beside what it does; here are the
 * payloads of those that C gives from outside it. */
#pragma once

#include "game/protocol/colony.h"
#include "game/protocol/deal.h"
#include "game/protocol/empire.h"
#include "game/protocol/fleet.h"
#include "game/protocol/person.h"
#include "game/protocol/subject.h"

enum { COMMAND_ORDER_LIMIT = 4, CONSOLE_LINE_SIZE = 1024 };

typedef uint32_t CommandKind;

typedef struct {
    Order orders[COMMAND_ORDER_LIMIT]; /* none stops the fleet */
    uint32_t order_count;
    bool queued; /* after those that it has, and not in their place */
} GiveOrders;

typedef struct {
    uint32_t index;
} Pick;

typedef struct {
    bool on;
} Toggle;

typedef struct {
    char name[NAME_SIZE];
} Rename;

typedef struct {
    FleetId other; /* parked at the same place; it joins */
} Merge;

typedef struct {
    BuildingId building;
    int32_t count;
    bool at_front;
} Build;

typedef struct {
    DesignId design;
    int32_t count;
    bool at_front;
} BuildShips;

typedef struct {
    QueueKind queue;
    uint32_t index;
} PickProject;

typedef struct {
    Place colony;
    QueueKind queue;
    int64_t work; /* 0 for all that the one in hand lacks, which is also the most */
} Hurry;

typedef struct {
    BuildingId building;
    int32_t count;
} Demolish;

typedef struct {
    Good good;
    int64_t amount;
} StockTarget;

typedef struct {
    ColonyRole role;
} SetRole;

typedef struct {
    Place at;       /* another of its colonies in the system; PLACE_NONE to hold */
    bool automatic; /* the freight governor may aim them elsewhere */
} AimDrivers;

typedef struct {
    TechId technology;
    bool at_front;
} Research;

typedef struct {
    DesignId design;
    bool on;
} Obsolete;

typedef struct {
    EmpireId other;
    Gesture gesture; /* GESTURE_NONE takes one back */
    WarCause cause;
} MakeGesture;

typedef struct {
    Area area;
    Automation automation;
} SetGovernor;

typedef struct {
    bool has_own; /* else it follows the empire's */
    Automation automation;
} ColonyGovernor;

typedef struct {
    Place site;
    bool on; /* else it is no longer planned */
} PlanColony;

typedef struct {
    EmpireId other; /* whose offer it is */
    bool accepts;
} Reply;

typedef struct {
    OrrTime date;
    char name[NAME_SIZE];
    bool on; /* else those of that date are removed */
} SetAlarm;

typedef struct {
    uint32_t story; /* its number */
    char choice[ID_SIZE];
} Answer;

typedef struct {
    char action[SCRIPT_NAME_SIZE];
    Subject on;
} TakeAction;

typedef struct {
    char mind[SCRIPT_NAME_SIZE]; /* "" for none */
} SetMind;

typedef struct {
    char line[CONSOLE_LINE_SIZE];
} ConsoleLine;

typedef union {
    GiveOrders give; /* the largest comes first, so that a command starts as zeroes */
    Pick pick;
    Toggle toggle;
    Stance stance;
    Rename rename;
    ShipSet split;
    Merge merge;
    Build build;
    BuildShips ships;
    PickProject project;
    Demolish demolish;
    StockTarget target;
    SetRole role;
    AimDrivers aim;
    Research research;
    Trade trade;
    SetMarketOrder market_order;
    Spending spending;
    Hurry hurry;
    Design design;
    Obsolete obsolete;
    MakeGesture gesture;
    SetGovernor governor;
    ColonyGovernor colony_governor;
    PlanColony plan_colony;
    Proposal propose;
    Reply reply;
    SetAlarm alarm;
    Appoint appoint;
    Answer answer;
    TakeAction action;
    SetMind mind;
    ConsoleLine console;
} Payload;

typedef struct {
    CommandKind kind;
    EmpireId empire; /* who gives it */
    FleetId fleet;   /* for a command on a fleet */
    Place place;     /* for one on a colony or a body */
    Payload with;
} Command;

/* Each with the member of Payload that it takes. */
extern CommandKind COMMAND_ORDERS,                                        /* give */
    COMMAND_DROP_ORDER, COMMAND_CHOOSE,                                   /* pick */
    COMMAND_REPEAT, COMMAND_AUTOMATE, COMMAND_SENSORS, COMMAND_AUTOPILOT, /* toggle */
    COMMAND_STANCE, COMMAND_RENAME, COMMAND_SPLIT, COMMAND_MERGE,         /* that of its name */
    COMMAND_BUILD, COMMAND_DEMOLISH, COMMAND_DESIGN, COMMAND_OBSOLETE, COMMAND_GESTURE,
    COMMAND_ANSWER, COMMAND_ACTION, COMMAND_MIND, COMMAND_CONSOLE, COMMAND_ALARM, /* the same */
    COMMAND_BUILD_SHIPS,                                                          /* ships */
    COMMAND_CANCEL_BUILD, COMMAND_RAISE_BUILD,                                    /* project */
    COMMAND_STOCK_TARGET,                                                         /* target */
    COMMAND_COLONY_ROLE,                                                          /* role */
    COMMAND_BEST_ROLE, COMMAND_ROLE_TARGETS,                                      /* none */
    COMMAND_AIM_DRIVERS,                                                          /* aim */
    COMMAND_RESEARCH, COMMAND_DROP_RESEARCH,                                      /* research */
    COMMAND_TRADE, COMMAND_MARKET_ORDER, COMMAND_SPENDING, COMMAND_HURRY, /* that of its name */
    COMMAND_AUTOMATION,                                                   /* governor */
    COMMAND_COLONY_GOVERNOR, COMMAND_PROPOSE, COMMAND_REPLY,              /* that of its name */
    COMMAND_SCRAP;                                                        /* none */

extern CommandKind COMMAND_APPOINT, COMMAND_PLAN_COLONY;

/* A command that a governor or a rival would give, and why. */
typedef struct {
    Area area;
    Command command;
    SystemId fleet_system; /* where the command's fleet was, if it has one */
    /* The key of a string that may use {place}, {fleet} and {name}: the `place` and `name` here,
     * and the command's fleet. It reads as a suggestion and as a line in the log alike. */
    char why[ID_SIZE];
    Place place;
    Name name;
} Advice;

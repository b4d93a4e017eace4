/* Everything that changes in a campaign is one of these components, each with a field table. The
 * protocol's structs are what an owner may see of a thing; the ones here are the sim's own. */
#pragma once

#include "game/protocol/event.h"
#include "game/protocol/snapshot.h"

#include <orrery/entities.h>

enum { LAUNCH_LIMIT = 8, SAVED_LIMIT = 32, SCRIPT_NAME_SIZE = 96 };

typedef enum {
    /* In each star system. */
    HAS_STAR,
    HAS_GROUND,
    HAS_COLONY, /* with HAS_WORKS, on the entity of its ground */
    HAS_WORKS,
    HAS_FLEET, /* with HAS_CREW */
    HAS_CREW,
    HAS_SIGHTING,
    HAS_LEDGER,
    HAS_FIGHT,
    HAS_REPORT,
    HAS_WRECK,
    HAS_EVENT, /* in the shared system too */
    /* In the shared system. Local processors may only read them. */
    HAS_GAME,
    HAS_EMPIRE, /* with the next two, in order of EmpireId */
    HAS_OFFICE,
    HAS_DESIGNS,
    HAS_CHART, /* by empire, then by system */
    HAS_SAMPLE,
    HAS_ALARM,
    /* What scripts keep, in any system. */
    HAS_SAVED, /* on the entity of a star, a colony, a fleet, an empire or the game */
    HAS_NOTICE,
    HAS_HALT,
    COMPONENT_COUNT
} Component;

/* A bit for each empire. */
typedef uint64_t EmpireSet;

static inline EmpireSet empire_bit(EmpireId empire)
{
    return (EmpireSet)1 << empire;
}

/* Every way in which goods enter or leave the game. Moving them is not counted, so these and what
 * is held must always balance. Fuel is in kg here. */
typedef struct {
    int64_t gained[GOOD_COUNT]; /* found, refined or born */
    int64_t used[GOOD_COUNT];   /* built with, refined or burned */
    int64_t lost[GOOD_COUNT];   /* with a ship */
} Flows;

typedef struct {
    EmpireSet surveyed[POINT_LIMIT];
    uint32_t fleets_made;
    bool in_sight; /* some sighting here is */
    Flows flows;
} Star;

/* A body that someone has surveyed. */
typedef struct {
    Site site;
    Deposit as_found[MINERAL_COUNT]; /* what others see: untouched by mines and anomalies */
    EmpireSet surveyed_by;
    EmpireId finder; /* of its anomaly */
    bool listed;
} Ground;

typedef struct {
    /* The fractions of a day's output that are carried to the next. */
    int64_t growth_carry, refining_carry;
    int64_t mining_carry[MINERAL_COUNT], queue_carry[QUEUE_COUNT];
    bool governed;                   /* its queues were last filled by a governor or an AI */
    OrrTime silent_until;            /* about stalls */
    DesignId launches[LAUNCH_LIMIT]; /* finished, and waiting for their names */
    uint32_t launch_count;
    int64_t defence_damage; /* towards the loss of the next base */
    OrrTime rests_until;
    bool in_battle;
} Works;

typedef struct {
    bool governed;         /* its orders came from a governor or an AI */
    bool into_the_unknown; /* the jump that it is making is its empire's first to that system */
    bool in_battle, breaking_off;
    int64_t strength_at_battle;
    OrrTime rests_until;
    Place post; /* where it was parked when a battle drew it away */
    uint32_t patrol_stop, splits;
} Crew;

typedef struct {
    EmpireId observer;
    Contact contact;
} Sighting;

/* What one empire has done in one system since the last midnight, when it is added to the whole. */
typedef struct {
    EmpireId empire;
    int64_t money, research;
    int32_t bonus[BONUS_COUNT];
    EmpireSet met;
    int64_t strength_lost[EMPIRE_LIMIT]; /* to each other empire */
    uint32_t empire_count;
} Ledger;

typedef struct {
    Battle battle;
    int64_t rounds, quiet_rounds;
} Fight;

typedef struct {
    int32_t difficulty;
    Gate gates[GATE_LIMIT];
    uint32_t gate_count;
    Outcome outcome;
    uint64_t jumps;
} Game;

typedef struct {
    int64_t money_carry, research_carry;
    OrrTime last_in_debt;
    uint32_t launched[ROLE_COUNT]; /* for the numbers in names */
    EmpireSet truce_told;          /* who has offered it one in the present war */
} Office;

typedef struct {
    Design items[DESIGN_LIMIT];
    uint32_t count;
} Designs;

typedef enum { SAVED_INTEGER, SAVED_NUMBER, SAVED_BOOLEAN, SAVED_TEXT } SavedType;

/* One field that a script declared, under its name: "my-mod:unrest". */
typedef struct {
    char name[SCRIPT_NAME_SIZE];
    SavedType type;
    int64_t integer; /* a boolean too */
    double number;
    char text[NAME_SIZE];
} SavedValue;

/* The fields that have been written. The rest have their defaults. */
typedef struct {
    SavedValue values[SAVED_LIMIT];
    uint32_t count;
} Saved;

/* An event on its way to one script, within the second in which it happened. */
typedef struct {
    EmpireId empire;
    Event event;
} Notice;

/* A script's processor that failed here or, in the shared system, anywhere. It does not run again
 * while its mod's scripts have this fingerprint. */
typedef struct {
    char name[SCRIPT_NAME_SIZE];
    uint64_t fingerprint;
} Halt;

extern const char *const saved_type_names[];
extern const OrrFieldTable *const component_fields[COMPONENT_COUNT];

/* Defining a command, and carrying one out. */
#pragma once

#include "game/sim/core/world.h"

/* A command on an empire runs at the global date, when some systems may be ahead. So it may change
 * only what local rules never read. One on the galaxy waits for every system to reach one instant,
 * and may then change anything. */
typedef enum { ON_FLEET, ON_COLONY, ON_BODY, ON_EMPIRE, ON_GALAXY } CommandScope;

/* What a command is given to. The fleet or the colony exists, and is the empire's. */
typedef struct {
    Sim *sim;
    OrrSystem *system;
    EmpireId empire;
    FleetRef fleet;
    ColonyRef colony;
    Place place;
    bool governed; /* a governor or an AI gave it */
} Target;

typedef struct {
    KindName id;
    CommandScope on;
    const OrrFieldTable *fields; /* of its payload, which fits in a Payload; NULL for none */
    /* The payload is within its table's ranges, and the records that it refers to exist. NULL if
     * that is all that it takes. */
    Reason (*check)(const Target *to, const void *payload);
    void (*apply)(const Target *to, const void *payload);
} CommandDef;

#define COMMAND(KIND, name, on, fields, check, apply) \
    REGISTER(command_kinds, CommandDef, KIND, {name, 0}, on, fields, check, &(apply))

static inline const CommandDef *command_def(CommandKind kind)
{
    return (const CommandDef *)command_kinds.defs[kind];
}

extern const OrrFieldTable toggle_fields, pick_fields;

/* Whether it could be written in a journal. */
bool command_is_well_formed(const Rules *rules, const Command *command);

/* The system that it touches, which may be ORR_SHARED. Between ticks, or in an inter-system rule.
 */
Reason command_find_system(const Sim *sim, const Command *command, uint32_t *system);

/* On that system. The first changes nothing. */
Reason command_check(OrrSystem *system, const Command *command);
Reason command_apply(OrrSystem *system, const Command *command, bool governed);

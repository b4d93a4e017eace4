/* A toy game that does all that could make an outcome depend on how it is run: ships that wander,
 * jump, change their minds, breed and die; ledgers that fold; alerts; and commands. Whatever
 * happens is mixed into a diary in order, so one step out of turn changes the hash. */
#pragma once

#include <orrery/pulse.h>

enum { TOY_SYSTEMS = 6, TOY_SPOOL_UP = 3600 };

/* Sets the seed, the lookahead (at most TOY_SPOOL_UP), the threads and the clock from `def`. */
OrrPulse *toy_create(OrrPulseDef def);
/* The same with no entities, for a save to fill. */
OrrPulse *toy_create_empty(OrrPulseDef def);

/* An edit of any system. `context` points to a uint32_t that picks what it does. */
void toy_command(OrrSystem *system, void *context);

typedef struct {
    int64_t jumps, ore_t, days;
} ToyTotals;

ToyTotals toy_totals(const OrrPulse *pulse);

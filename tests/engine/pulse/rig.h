/* A small pulse for tests: three star systems, two components, a clock that moves only when told,
 * and a trace of what ran. Each test is a process of its own, so the rig is a global. */
#pragma once

#include "support/test.h"

#include <orrery/pulse.h>

#include <stdatomic.h>

enum { FUEL, CARGO };
enum { LOOKAHEAD = 100 };

typedef struct {
    int64_t tonnes;
} Stock;

typedef struct {
    OrrPulseDef def; /* its optional members may be set before START */
    OrrPulse *pulse;
    OrrSystem *a, *b, *c, *shared;
    _Atomic int64_t now_ns;
    char trace[4096];
} Rig;

extern Rig rig;
#define NOBODY ((OrrEntity){0})

#define HOTLOOP(text, function, looped, seconds, ...)                                            \
    {                                                                                            \
        .name = (text), .kind = ORR_PROCESSOR_HOTLOOP, .run = (function), .component = (looped), \
        .period = (seconds), __VA_ARGS__                                                         \
    }
#define INSTANCE(text, function, ...)                                                  \
    {                                                                                  \
        .name = (text), .kind = ORR_PROCESSOR_INSTANCE, .run = (function), __VA_ARGS__ \
    }
#define INTER_SYSTEM(text, function) INSTANCE(text, function, .inter_system = true)
#define RECALC(text, function, watched)                                  \
    {                                                                    \
        .name = (text), .kind = ORR_PROCESSOR_RECALC, .run = (function), \
        .watches = ORR_COMPONENT_BIT(watched)                            \
    }
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Creates the pulse with these processors, and gives the error, which is empty on success. */
#define TRY_START(...)                             \
    rig_start((const OrrProcessor[]){__VA_ARGS__}, \
              sizeof((const OrrProcessor[]){__VA_ARGS__}) / sizeof(OrrProcessor))
#define START(...) ck_assert_str_eq(TRY_START(__VA_ARGS__), "")
const char *rig_start(const OrrProcessor *processors, uint32_t count);

/* Adds "word@a10" to the trace: the system (a, b, c or s for shared) and its date. */
void trace(const OrrSystem *system, const char *word);
/* A processor that traces its own name. */
void note(OrrSystem *system, OrrEntity entity);
/* One that also stops its system. */
void alert(OrrSystem *system, OrrEntity entity);
/* Compares the trace, and empties it. */
#define assert_trace(expected)                 \
    do {                                       \
        ck_assert_str_eq(rig.trace, expected); \
        rig.trace[0] = '\0';                   \
    } while (0)

void book(OrrSystem *system, const char *processor, OrrEntity entity, OrrTime date);
/* The error of a booking that has to fail. */
const char *refusal(OrrSystem *system, const char *processor, OrrTime date);
OrrEntity ship(OrrSystem *system, int64_t fuel_tonnes);
int64_t *tonnes(const OrrSystem *system, OrrEntity entity, OrrComponent component);
void advance(OrrTime date);

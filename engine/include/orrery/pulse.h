/* The time pulse: the only way that game time moves. Each star system runs from one interrupt to
 * the next, in parallel with the others. The outcome does not depend on where ticks end or on how
 * many threads there are.
 *
 * A clock that reads T has run everything due up to and including T. At one instant, inter-system
 * interrupts run first; the order is then schedule rank, origin, and the origin's counter.
 *
 * One thread drives a pulse and makes every orr_pulse call. A local processor may touch only its
 * own system, and read the shared one. */
#pragma once

#include <orrery/date.h>
#include <orrery/entities.h>
#include <orrery/random.h>
#include <orrery/threads.h>

typedef struct OrrPulse OrrPulse;

typedef enum {
    ORR_PROCESSOR_HOTLOOP,  /* on every entity with `component`, at each multiple of `period` */
    ORR_PROCESSOR_INSTANCE, /* on one entity or none, when an interrupt falls due */
    ORR_PROCESSOR_RECALC    /* on one entity, after a component in `watches` changed */
} OrrProcessorKind;

typedef struct {
    const char *name; /* "module:name" */
    OrrProcessorKind kind;
    /* Runs alone, with every system at the same instant, and may touch them all. An inter-system
     * hotloop goes over the entities of the shared system. */
    bool inter_system;
    void (*run)(OrrSystem *system, OrrEntity entity);
    const void *context; /* for a function that serves many processors */

    OrrComponent component;
    OrrTime period;
    uint64_t watches;

    /* Its place in the schedule. Each list ends in NULL, or is NULL. */
    const char *group;
    const char *const *tags, *const *after, *const *before;
    uint64_t reads, writes; /* sets of components */
} OrrProcessor;

/* Defining a processor with this is enough to register it in `set`:
 *
 *     ORR_PROCESSOR(rules, mining, .name = "base:mining", .run = mine, ...);
 *
 * In a static library, link the whole archive, or the linker drops files that nothing calls. */
#define ORR_PROCESSOR(set, id, ...)                                                           \
    static const OrrProcessor id##_processor = {__VA_ARGS__};                                 \
    static const OrrProcessor *const id##_entry __attribute__((used, section("orr_" #set))) = \
        &id##_processor

/* Declares a set, at file scope, for ORR_PROCESSORS and ORR_PROCESSOR_COUNT. */
#define ORR_PROCESSOR_SET(set) \
    extern const OrrProcessor *const __start_orr_##set[], *const __stop_orr_##set[]
#define ORR_PROCESSORS(set) __start_orr_##set
#define ORR_PROCESSOR_COUNT(set) \
    ((uint32_t)(((uintptr_t)__stop_orr_##set - (uintptr_t)__start_orr_##set) / sizeof(void *)))

/* Stands for the shared system, and for the global date in a date event. */
#define ORR_SHARED UINT32_MAX

typedef struct {
    uint64_t seed;
    OrrTime start;
    OrrTime lookahead; /* L: the least delay of any effect on another system */
    uint32_t system_count;
    const OrrFieldTable *const *components; /* borrowed, as are the processors */
    uint32_t component_count;
    const OrrProcessor *const *processors;
    uint32_t processor_count;
    OrrThreads *threads; /* borrowed; NULL to run everything on the driving thread */
    void *context;
} OrrPulseDef;

/* Fails if a field table or the schedule is at fault. */
ORR_NODISCARD OrrPulse *orr_pulse_create(const OrrPulseDef *def, OrrError *error);
void orr_pulse_destroy(OrrPulse *pulse);

/* A star system, or ORR_SHARED: the entities that belong to no one star. */
OrrSystem *orr_pulse_system(const OrrPulse *pulse, uint32_t index);

/* The global date: the earliest of the systems' clocks. */
OrrTime orr_pulse_date(const OrrPulse *pulse);

/* Runs until the global date is `date`. Gives false if a processor called orr_system_stop first;
 * that system is then at the second of the call, and others are less than L ahead of it. */
bool orr_pulse_advance(OrrPulse *pulse, OrrTime date);

/* Changes one system between ticks, as a command does: calls `edit` at that system's clock, under
 * the rules of a local processor, then runs the recalcs and whatever it booked for that second.
 * For ORR_SHARED it is called at the global date and may write the shared system, but must not
 * change what local processors read, since some may be ahead. Before the first advance, an edit of
 * ORR_SHARED may touch everything. */
void orr_pulse_edit(OrrPulse *pulse, uint32_t index, void (*edit)(OrrSystem *system, void *context),
                    void *context);

/* Of the clocks, entities, components, random streams and pending interrupts. */
uint64_t orr_pulse_hash(const OrrPulse *pulse);

/* How many interrupts have run. */
uint64_t orr_pulse_interrupt_count(const OrrPulse *pulse);

uint32_t orr_system_index(const OrrSystem *system);
OrrTime orr_system_date(const OrrSystem *system);
void *orr_system_context(const OrrSystem *system); /* OrrPulseDef.context */

/* One of the system's own random streams, which are part of its state. */
#define ORR_RANDOM_STREAMS 4
OrrRandom *orr_system_random(OrrSystem *system, uint32_t stream);

/* Books an instance processor for `entity`, or for the system if the entity is zero. Fails if there
 * is no such processor, if the date has passed, or if local code books an inter-system processor
 * less than L ahead. A booking for the present second runs within that second. */
ORR_NODISCARD bool orr_system_book(OrrSystem *system, const char *processor, OrrEntity entity,
                                   OrrTime date, OrrError *error);

/* Cancels every booking of that processor for that entity, and gives their number. */
uint32_t orr_system_cancel(OrrSystem *system, const char *processor, OrrEntity entity);

/* Ends the advance once this system has finished the present second. It changes no outcome. */
void orr_system_stop(OrrSystem *system);

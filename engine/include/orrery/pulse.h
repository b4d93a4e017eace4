/* The time pulse: the only way that game time moves. Each star system runs from one interrupt to
 * the next, in parallel with the others. The outcome does not depend on where ticks end or on how
 * many threads there are.
 *
 * A clock that reads T has run everything due up to and including T. At one instant, inter-system
 * interrupts run first; the order is then schedule rank, origin, and the origin's counter.
 *
 * One thread drives a pulse and makes every orr_pulse call, but any processor may call those that
 * find a system or a processor. A local processor may touch only its own system, and read the
 * entities of the shared one; anything more aborts. */
#pragma once

#include <orrery/date.h>
#include <orrery/entities.h>
#include <orrery/queue.h>
#include <orrery/random.h>
#include <orrery/schedule.h>
#include <orrery/threads.h>

ORR_BEGIN_DECLS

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
     * hotloop goes over the entities of the shared system, and a local one over a star system's. */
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
    OrrTime lookahead; /* L: the least delay of any effect on another system; at least 1 s */
    uint32_t system_count;
    const OrrFieldTable *const *components; /* borrowed, as are the processors */
    uint32_t component_count;
    const OrrProcessor *const *processors;
    uint32_t processor_count;
    OrrThreads *threads; /* borrowed; NULL to run everything on the driving thread */
    void *context;

    /* The rest is optional. The groups that processors name; copied. */
    const OrrScheduleGroupDef *groups;
    uint32_t group_count;
    /* Brings a system's movement up to its date, for a game that keeps positions. Called once at
     * each second at which anything runs or is edited there, before it does, and never at a tick's
     * end. An inter-system interrupt counts for every system. */
    void (*move)(OrrSystem *system);
    OrrClock clock; /* paces ticks and times processors; any worker may read it */
} OrrPulseDef;

/* Fails if a field table or the schedule is at fault. */
ORR_NODISCARD OrrPulse *orr_pulse_create(const OrrPulseDef *def, OrrError *error);
void orr_pulse_destroy(OrrPulse *pulse);

/* A star system, or ORR_SHARED: the entities that belong to no one star. */
OrrSystem *orr_pulse_system(const OrrPulse *pulse, uint32_t index);

/* The global date: the earliest of the systems' clocks. */
OrrTime orr_pulse_date(const OrrPulse *pulse);

/* The latest of the systems' clocks. It is the global date, but for a stop or a sliced tick. */
OrrTime orr_pulse_furthest_date(const OrrPulse *pulse);

/* Runs until the global date is `date`. Gives false if a processor called orr_system_stop first;
 * that system is then at the second of the call, and others are less than L ahead of it. */
bool orr_pulse_advance(OrrPulse *pulse, OrrTime date);

/* Changes one system between ticks, as a command does: calls `edit` at that system's clock, under
 * the rules of a local processor, then runs the recalcs and whatever it booked for that second.
 * For ORR_SHARED it is called at the global date and may write the shared system, but must not
 * change what local processors read, since some may be ahead. Until the date first moves, an edit
 * of ORR_SHARED may touch everything. */
void orr_pulse_edit(OrrPulse *pulse, uint32_t index, void (*edit)(OrrSystem *system, void *context),
                    void *context);

/* Runs the systems that are behind up to the furthest clock, through any stops. It changes no
 * outcome. */
void orr_pulse_level(OrrPulse *pulse);

/* As orr_pulse_edit of ORR_SHARED, but it levels the clocks first, and may then touch everything.
 */
void orr_pulse_edit_all(OrrPulse *pulse, void (*edit)(OrrSystem *shared, void *context),
                        void *context);

/* Of the clocks, entities, components, random streams and pending interrupts. */
uint64_t orr_pulse_hash(const OrrPulse *pulse);

/* How many interrupts have run. */
uint64_t orr_pulse_interrupt_count(const OrrPulse *pulse);

/* Whether star systems run side by side. It changes no outcome. */
typedef enum {
    ORR_PARALLEL_AUTO, /* when there is enough work to pay for it; the default */
    ORR_PARALLEL_OFF,
    ORR_PARALLEL_ALWAYS /* for finding races */
} OrrParallel;

void orr_pulse_set_parallel(OrrPulse *pulse, OrrParallel parallel);

/* While it is on, a processor that declares any `reads` or `writes` is held to them: it aborts if
 * it reaches another component, or changes one that it only reads. It is slow, and for debug
 * builds. Only the thread that runs the processor is watched. */
void orr_pulse_set_auditing(OrrPulse *pulse, bool on);

/* The master pulse: ticks in real time. A new pulse is paused, at one tick of an hour a second. */
typedef struct {
    OrrTime tick_length; /* from 1 s to ORR_YEAR */
    double frequency_hz; /* ticks in a real second: above 0, and INFINITY for no pause at all */
    double multiplier;   /* of the frequency; 0 means 1 */
} OrrPace;

/* Fails if a value is out of range. A tick in progress ends no later than one new length from now.
 */
ORR_NODISCARD bool orr_pulse_set_pace(OrrPulse *pulse, OrrPace pace, OrrError *error);
OrrPace orr_pulse_pace(const OrrPulse *pulse);

typedef enum {
    ORR_PULSE_PAUSED,
    ORR_PULSE_ONE_TICK, /* one whole tick from now, at once; then paused */
    ORR_PULSE_RUNNING
} OrrPulseMode;

/* Pausing gives up the rest of a tick in progress. */
void orr_pulse_set_mode(OrrPulse *pulse, OrrPulseMode mode);
OrrPulseMode orr_pulse_mode(const OrrPulse *pulse);

typedef struct {
    int64_t pause_ns; /* for a role's step to return; ORR_STEP_WHEN_WOKEN when paused */
    bool moved;       /* a clock moved */
    bool tick_ended;  /* it reached its end, or was stopped */
    bool stopped;     /* by orr_system_stop, which also pauses the pulse */
} OrrPulseStep;

/* The step function of the game-state role: runs a tick, if one is due. A long tick returns after
 * about `slice_ns`, so that the thread can serve its event list, and goes on at the next step; some
 * systems may then be less than L ahead of the global date. Ticks that a stall has missed are not
 * made up. */
OrrPulseStep orr_pulse_step(OrrPulse *pulse, int64_t slice_ns);

/* A date event. A system fires one after each second at which it ran something, and the master
 * pulse, as ORR_SHARED, whenever the global date moves. A system with nothing due fires none: its
 * date is the later of its own last event and the global one. */
typedef struct {
    uint32_t system;
    OrrTime date;
} OrrDateEvent;

typedef struct {
    /* The queue to the render thread; borrowed. The driving thread posts to it, on one channel for
     * each star system and one more, the last, for the global date. NULL with no render thread: */
    OrrLatest *queue;
    /* then this, if given, is called on the thread that fired the event, so on several at once. */
    void (*on_date)(void *context, OrrDateEvent event);
    void *context;
} OrrDateListener;

/* Replaces the listener. Zero is none. */
void orr_pulse_listen(OrrPulse *pulse, OrrDateListener listener);

/* NULL if there is none of that name. */
const OrrProcessor *orr_pulse_processor(const OrrPulse *pulse, const char *name);

/* In the schedule's order; NULL from the last rank on. */
const OrrProcessor *orr_pulse_processor_at(const OrrPulse *pulse, uint32_t rank);

/* The next processor, in the schedule's order, that loops over `component` or watches it. `after`
 * is NULL for the first. NULL if there are no more. */
const OrrProcessor *orr_pulse_processor_for(const OrrPulse *pulse, OrrComponent component,
                                            const OrrProcessor *after);

/* The flattened schedule, for its order and its DOT. Valid as long as the pulse is. */
const OrrSchedule *orr_pulse_schedule(const OrrPulse *pulse);

/* As orr_schedule_conflicts, but only within one phase: inter-system processors, local ones and
 * recalcs never compete with each other for a turn. */
uint32_t orr_pulse_conflicts(const OrrPulse *pulse, OrrScheduleConflict *conflicts,
                             uint32_t capacity);

typedef struct {
    uint64_t calls;
    int64_t total_ns; /* summed over threads */
} OrrProcessorTime;

/* Timing is off at first, and turning it on starts from 0. Calls are counted exactly; the time of
 * a processor that takes under a microsecond is an estimate, from a sample of them. */
void orr_pulse_set_timing(OrrPulse *pulse, bool on);
OrrProcessorTime orr_pulse_processor_time(const OrrPulse *pulse, uint32_t rank);

/* A booking that has yet to run. Hotloops are not among them: they follow from the entities. */
typedef struct {
    OrrTime date;
    const char *processor;
    uint32_t system, origin; /* where it runs, and who booked it; either may be ORR_SHARED */
    OrrEntity entity;
} OrrInterrupt;

/* Gives them all, in their order. Release the array with free(); the names are the processors'. */
ORR_NODISCARD OrrInterrupt *orr_pulse_interrupts(const OrrPulse *pulse, uint32_t *count);

OrrPulse *orr_system_pulse(const OrrSystem *system);
/* The processor that is running on this system, for its `context`; else NULL. */
const OrrProcessor *orr_system_processor(const OrrSystem *system);
/* Its number for orr_pulse_system, which may be ORR_SHARED. */
uint32_t orr_system_index(const OrrSystem *system);
/* Its own clock. A local processor may not ask for the shared system's. */
OrrTime orr_system_date(const OrrSystem *system);
void *orr_system_context(const OrrSystem *system); /* OrrPulseDef.context */

/* One of the system's own random streams, which are part of its state. */
#define ORR_RANDOM_STREAMS 4
OrrRandom *orr_system_random(OrrSystem *system, uint32_t stream);

/* Books an instance processor for `entity`, or for the system if the entity is zero. Fails if there
 * is no such processor, if the date has passed, or if local code books an inter-system processor
 * less than L ahead. A booking for the present second runs within that second.
 *
 * Whatever runs on the shared system runs alone, so an edit of it must book L ahead too, unless it
 * books a local processor for the present second. */
ORR_NODISCARD bool orr_system_book(OrrSystem *system, const char *processor, OrrEntity entity,
                                   OrrTime date, OrrError *error);

/* Cancels every booking of that processor for that entity, and gives their number. Aborts if there
 * is no such processor. */
uint32_t orr_system_cancel(OrrSystem *system, const char *processor, OrrEntity entity);

/* The date of the earliest such booking, or ORR_NEVER. */
OrrTime orr_system_booked(const OrrSystem *system, const char *processor, OrrEntity entity);

/* Ends the advance once this system has finished the present second. It changes no outcome. */
void orr_system_stop(OrrSystem *system);

ORR_END_DECLS

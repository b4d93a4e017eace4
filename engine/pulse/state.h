/* What the files of the time pulse share.
 *
 * Each system keeps its own interrupts, local and inter-system alike, so a worker never writes
 * outside the system that it runs. The pulse keeps only the head of each system's two queues, which
 * the driving thread refreshes for the systems that ran or were touched. */
#pragma once

#include <orrery/pulse.h>

#include "engine/pulse/heap.h"
#include "engine/pulse/wheel.h"

#include <stdatomic.h>

typedef enum {
    PHASE_IDLE,  /* between ticks */
    PHASE_ALONE, /* one thread has every system, all at one instant */
    PHASE_LOCAL  /* a window or an edit: code may touch only the system that it was given */
} Phase;

typedef enum { QUEUE_LOCAL, QUEUE_INTER_SYSTEM, QUEUE_COUNT } QueueKind;

typedef struct {
    uint32_t generation; /* odd while the entity lives */
    uint32_t next_free;
    uint32_t first_booking;
    uint64_t components;
    uint64_t changed; /* watched components whose recalcs have yet to run */
} EntitySlot;

typedef struct {
    char *items;
    uint32_t *places; /* by entity index, for the entities that have the component */
    OrrEntity *entities;
    uint32_t size, count, item_capacity, entity_capacity, place_capacity;
    bool has_vectors;
} ComponentStore;

typedef enum {
    BOOKING_FREE,
    BOOKING_IN_HEAP,
    BOOKING_IN_WHEEL,
    BOOKING_CANCELLED /* but not free until the wheel lets go of it */
} BookingPlace;

/* Booking 0 is unused, so that 0 ends a list. */
typedef struct {
    PulseKey key;
    uint32_t rank, entity_index;
    uint32_t previous, next; /* among the entity's bookings; `next` also links the free ones */
    BookingPlace place;
} Booking;

typedef struct {
    OrrEntity *items;
    uint32_t count, capacity;
} EntityList;

struct OrrSystem {
    OrrPulse *pulse;
    atomic_bool entered; /* in PHASE_LOCAL, its own code is running */
    bool shared, touched, stopped;
    uint32_t slot; /* in OrrPulse.systems */
    OrrTime date;  /* when it last ran; it is never behind the global date, whatever this says */
    OrrTime moved_to;
    const OrrProcessor *processor;

    EntitySlot *entities; /* slot 0 is no entity, and holds the bookings of the system itself */
    uint32_t entity_count, entity_capacity, first_free_entity;
    ComponentStore *stores;
    EntityList changed, pass;

    /* An id below the number of processors is the chain of hotloops that begins with that rank, and
     * its turn says which of them is next. The rest are bookings. */
    PulseHeap queues[QUEUE_COUNT];
    PulseWheel *wheel; /* the rest of a long local queue, or NULL */
    uint32_t heap_limit, cancelled_count;
    uint32_t last_rank; /* of the instance processor that ran last, or is running */
    Booking *bookings;
    uint32_t booking_count, booking_capacity, first_free_booking;
    uint64_t counter; /* of the bookings that it has made, anywhere */

    OrrRandom random[ORR_RANDOM_STREAMS];
    uint64_t uncounted_interrupts;
    uint64_t audited;        /* the components that the running processor has reached here */
    OrrProcessorTime *times; /* by rank; NULL until timing is first turned on */
};

/* What the driving thread needs of a system after it has run. These lie side by side, so that it
 * does not have to fetch each system from another processor's cache. */
typedef struct {
    OrrTime date, next_date;
    PulseKey next_inter_system;
    uint64_t interrupts;
    uint32_t next_turn;
    bool stopped;
} Summary;

typedef struct {
    uint32_t *items, count;
} RankList;

typedef struct {
    OrrPace pace;
    OrrPulseMode mode;
    bool in_tick, has_ticked;
    OrrTime tick_end;
    int64_t last_tick_ns;
} Master;

struct OrrPulse {
    Phase phase;
    OrrTime date;
    OrrTime furthest; /* no system that ran is ahead of this */
    OrrTime stop;     /* the earliest second at which this advance was told to stop */
    OrrPulseDef def;  /* its processors and groups are not kept */

    OrrSystem **systems;          /* the star systems, then the shared one */
    PulseHeap heads[QUEUE_COUNT]; /* the first key of each system's queue, by slot */
    OrrSystem **touched;          /* with room for every system */
    uint32_t touched_count;
    Summary *summaries;         /* by slot */
    uint32_t *active, *ordered; /* the slots of a window, with room for all */
    bool *in_window;            /* by slot; all false between uses */
    int64_t *turn_costs_ns; /* how long a subpulse that begins with each turn has lately taken */
    uint64_t interrupt_count;

    OrrSchedule *schedule;
    const OrrProcessor **processors; /* by rank */
    uint32_t processor_count;
    uint32_t *name_table, name_mask; /* open addressing; each entry is a rank plus one */
    /* Hotloops with one component and one period are always due together, so they are a chain that
     * takes one place in a queue. */
    RankList hotloops, inter_system_hotloops; /* the first of each chain */
    uint32_t *next_in_chain;                  /* by rank; NO_RANK for the last */
    RankList recalcs;
    uint64_t looped, watched; /* sets of components */
    bool timing, auditing;

    OrrParallel parallel;
    uint32_t workers, windows_shared;
    OrrDateListener listener;
    OrrTime announced; /* the global date of the last event */
    Master master;
};

#define NO_RANK UINT32_MAX

static inline OrrTime time_min(OrrTime a, OrrTime b)
{
    return a < b ? a : b;
}

static inline OrrTime time_max(OrrTime a, OrrTime b)
{
    return a > b ? a : b;
}

/* `length` is not negative. Stops at ORR_NEVER. */
static inline OrrTime time_after(OrrTime date, OrrTime length)
{
    return date > ORR_NEVER - length ? ORR_NEVER : date + length;
}

/* The first multiple of `period` that is later than `date`. */
static inline OrrTime time_next_multiple(OrrTime date, OrrTime period)
{
    OrrTime past = date % period;
    return time_after(date, past < 0 ? -past : period - past);
}

static inline OrrSystem *shared_system(const OrrPulse *pulse)
{
    return pulse->systems[pulse->def.system_count];
}

static inline uint32_t system_index(const OrrSystem *system)
{
    return system->shared ? ORR_SHARED : system->slot;
}

static inline OrrTime system_date(const OrrSystem *system)
{
    return time_max(system->date, system->pulse->date);
}

/* Whether the caller has every system at one instant. Until the date first moves, none is ahead. */
static inline bool is_alone(const OrrPulse *pulse)
{
    return pulse->phase == PHASE_ALONE ||
           (pulse->phase == PHASE_IDLE && pulse->date == pulse->def.start);
}

static inline bool is_out_of_reach(const OrrSystem *system)
{
    return !atomic_load_explicit(&system->entered, memory_order_relaxed) &&
           system->pulse->phase == PHASE_LOCAL;
}

/* pulse.c */
_Noreturn void orr_pulse_abort_out_of_reach(const OrrSystem *system, const char *function);
void orr_pulse_require_idle(const OrrPulse *pulse, const char *function);

static inline void require_readable(const OrrSystem *system, const char *function)
{
    if (is_out_of_reach(system) && !system->shared)
        orr_pulse_abort_out_of_reach(system, function);
}

/* Every change to a system starts here, so that its recalcs run and its queues are looked at. */
static inline void touch(OrrSystem *system, const char *function)
{
    if (is_out_of_reach(system))
        orr_pulse_abort_out_of_reach(system, function);
    OrrPulse *pulse = system->pulse;
    if (pulse->phase != PHASE_LOCAL && !system->touched) {
        system->touched = true;
        pulse->touched[pulse->touched_count++] = system;
    }
}

static inline bool is_alive(const OrrSystem *system, OrrEntity entity)
{
    return entity.index < system->entity_count && (entity.generation & 1) &&
           system->entities[entity.index].generation == entity.generation;
}

/* Slot 0 gives no entity. */
static inline OrrEntity entity_at(const OrrSystem *system, uint32_t index)
{
    return (OrrEntity){index, system->entities[index].generation};
}

/* audit.c */
void orr_pulse_run_audited(OrrSystem *system, OrrEntity entity);
void orr_pulse_audit(const OrrSystem *system, OrrComponent component);

/* hash.c */
uint64_t orr_pulse_hash_store(const OrrSystem *system, OrrComponent component, uint64_t hash);

/* entities.c */
_Noreturn void orr_pulse_abort_stale(const OrrSystem *system, OrrEntity entity,
                                     const char *function);

/* processors.c */
ORR_NODISCARD bool orr_pulse_rank_processors(OrrPulse *pulse, const OrrPulseDef *def,
                                             OrrError *error);
void orr_pulse_release_processors(OrrPulse *pulse);
uint32_t orr_pulse_find_rank(const OrrPulse *pulse, const char *name);
bool orr_pulse_fail_unknown(const OrrPulse *pulse, const char *name, OrrError *error);

/* interrupts.c */
/* Arms or disarms the hotloops over a component, after its first is added or its last removed. */
void orr_pulse_arm_hotloops(OrrSystem *system, OrrComponent component, bool armed);
/* After any change to the local queue of a system that has a wheel. */
void orr_pulse_bring_first_to_heap(OrrSystem *system);
/* Takes the first interrupt from a queue, where that is no hotloop, and gives its rank. */
uint32_t orr_pulse_take_booking(OrrSystem *system, QueueKind queue, OrrEntity *entity);
void orr_pulse_drop_bookings(OrrSystem *system, uint32_t entity_index);
void orr_pulse_copy_bookings(const OrrSystem *from, uint32_t from_index, OrrSystem *to,
                             uint32_t to_index);

/* Books a saved one again, between ticks. Restoring them in the order of orr_pulse_interrupts keeps
 * that order. Fails if the processor, a system or the entity is unknown, or the date has passed. */
ORR_NODISCARD bool orr_pulse_restore(OrrPulse *pulse, const OrrInterrupt *interrupt,
                                     OrrError *error);

/* subpulse.c */
void orr_pulse_move(OrrSystem *system);
/* In PHASE_ALONE, those of every system that was touched. */
void orr_pulse_run_recalcs(OrrSystem *system);
/* Runs a queue's first interrupt. `run_count` counts those of this second, to catch a loop. */
void orr_pulse_run_interrupt(OrrSystem *system, QueueKind queue, uint32_t *run_count);
/* Runs all that the queue holds for the present second of a system that has been entered. */
void orr_pulse_run_second(OrrSystem *system, QueueKind queue);
/* Runs a star system up to and including `last`, or to a stop, or until real time is up. */
void orr_pulse_run_subpulse(OrrSystem *system, OrrTime last, int64_t deadline_ns);

/* window.c */
#define NO_DEADLINE INT64_MAX
/* Tells the pulse what a system has next. On the driving thread. */
void orr_pulse_refresh_heads(OrrSystem *system);
/* Runs every system that has something due up to and including `last`. */
void orr_pulse_run_window(OrrPulse *pulse, OrrTime last, int64_t deadline_ns);

/* advance.c */
typedef enum { ADVANCE_REACHED, ADVANCE_STOPPED, ADVANCE_OUT_OF_TIME } AdvanceResult;
AdvanceResult orr_pulse_advance_until(OrrPulse *pulse, OrrTime target, int64_t deadline_ns);
/* Takes one system ahead of the others, as a stop can leave it. False if it could not be there. */
bool orr_pulse_run_ahead(OrrPulse *pulse, uint32_t index, OrrTime date);

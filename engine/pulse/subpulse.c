/* Running the processors of one system, on whichever thread has it.
 *
 * Most interrupts are brief, so the path of a plain one is inlined into the subpulse's loop, and
 * timing, hotloops and recalcs are kept out of it. */
#include "engine/pulse/state.h"

#include <string.h>

enum {
    /* Far more than any game needs in one second: past these, it is going round in a circle. */
    MOST_RECALC_ROUNDS = 100000,
    MOST_REBOOKINGS_A_SECOND = 1000000,
    SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK = 8
};

/* How many calls this one is timed for. Reading the clock takes longer than a brief call does, so
 * those are sampled, at a prime stride so as not to meet the same entity each time. */
static int64_t timing_weight(const OrrProcessorTime *time)
{
    enum { STRIDE = 17, ALWAYS_TIMED = 4 * STRIDE, BRIEF_NS = 1000 };
    if (time->calls <= ALWAYS_TIMED || time->total_ns >= BRIEF_NS * (int64_t)time->calls)
        return 1;
    return time->calls % STRIDE == 0 ? STRIDE : 0;
}

__attribute__((noinline)) static void run_timed(OrrSystem *system, OrrEntity entity,
                                                OrrProcessorTime *time)
{
    const OrrClock *clock = &system->pulse->def.clock;
    time->calls++;
    int64_t weight = timing_weight(time);
    int64_t start_ns = weight ? orr_clock_now_ns(clock) : 0;
    system->processor->run(system, entity);
    if (weight)
        time->total_ns += weight * (orr_clock_now_ns(clock) - start_ns);
}

static inline void call(OrrSystem *system, uint32_t rank, OrrEntity entity)
{
    system->processor = system->pulse->processors[rank];
    if (system->pulse->auditing)
        orr_pulse_run_audited(system, entity);
    else if (system->pulse->timing)
        run_timed(system, entity, &system->times[rank]);
    else
        system->processor->run(system, entity);
    system->processor = NULL;
}

static void recalculate(OrrSystem *system, OrrEntity entity, uint32_t round)
{
    if (!is_alive(system, entity))
        return;
    const OrrPulse *pulse = system->pulse;
    uint64_t changed = system->entities[entity.index].changed;
    system->entities[entity.index].changed = 0;
    for (uint32_t i = 0; i < pulse->recalcs.count && is_alive(system, entity); i++) {
        const OrrProcessor *recalc = pulse->processors[pulse->recalcs.items[i]];
        if (!(recalc->watches & changed & system->entities[entity.index].components))
            continue;
        ORR_ASSERT(round < MOST_RECALC_ROUNDS,
                   "\"%s\" never settles: what it watches keeps changing", recalc->name);
        call(system, pulse->recalcs.items[i], entity);
    }
}

/* Changes that recalcs make join the end of the list, and are the next round. */
static void run_own_recalcs(OrrSystem *system)
{
    EntityList *changed = &system->changed;
    for (uint32_t next = 0, round = 0; next < changed->count; round++)
        for (uint32_t end = changed->count; next < end; next++)
            recalculate(system, changed->items[next], round);
    changed->count = 0;
}

static void run_touched_recalcs(OrrPulse *pulse)
{
    /* A recalc may touch a system again, so a system leaves the list before its recalcs run. */
    while (pulse->touched_count) {
        OrrSystem *touched = pulse->touched[--pulse->touched_count];
        touched->touched = false;
        run_own_recalcs(touched);
        orr_pulse_refresh_heads(touched);
    }
}

static inline void run_recalcs(OrrSystem *system)
{
    if (system->pulse->phase == PHASE_ALONE)
        run_touched_recalcs(system->pulse);
    else if (system->changed.count)
        run_own_recalcs(system);
}

void orr_pulse_run_recalcs(OrrSystem *system)
{
    run_recalcs(system);
}

/* Goes over a copy of the handles, since the processor may create and destroy entities. */
static inline void run_hotloop(OrrSystem *system, uint32_t rank, OrrComponent component)
{
    const ComponentStore *store = &system->stores[component];
    EntityList *pass = &system->pass;
    uint32_t count = store->count;
    if (count > pass->capacity)
        pass->items = orr_grow(pass->items, &pass->capacity, count, sizeof *pass->items);
    OrrEntity *entities = pass->items;
    if (count == 1)
        entities[0] = store->entities[0];
    else
        memcpy(entities, store->entities, count * sizeof *entities);
    for (const OrrEntity *entity = entities; entity < entities + count; entity++) {
        const EntitySlot *slot = &system->entities[entity->index];
        if (slot->generation == entity->generation && slot->components >> component & 1) {
            call(system, rank, *entity);
            run_recalcs(system);
        }
    }
}

/* Runs the hotloop that is first in the queue. In a local queue, where no other system can have
 * something to come between them, it runs the rest of the chain for as long as that stays first. */
__attribute__((noinline)) static void run_chain(OrrSystem *system, QueueKind queue)
{
    const OrrPulse *pulse = system->pulse;
    PulseHeap *heap = &system->queues[queue];
    uint32_t chain = heap->entries[0].id, turn = heap->entries[0].key.turn;
    OrrTime date = heap->entries[0].key.date;
    const OrrProcessor *first = pulse->processors[chain];
    uint32_t turn_offset = first->inter_system ? 0 : pulse->processor_count;
    for (uint32_t rank = turn - turn_offset, next;; rank = next) {
        next = pulse->next_in_chain[rank];
        if (next == NO_RANK)
            orr_pulse_heap_sink_first(heap, time_after(date, first->period), turn_offset + chain);
        else
            orr_pulse_heap_put_off_first(heap, date, turn_offset + next);
        if (system->wheel)
            orr_pulse_bring_first_to_heap(system);
        system->uncounted_interrupts++;
        run_hotloop(system, rank, first->component);
        if (queue != QUEUE_LOCAL || orr_pulse_heap_date(heap) != date ||
            heap->entries[0].id != chain)
            return;
    }
}

__attribute__((always_inline)) static inline void run_first(OrrSystem *system, QueueKind queue,
                                                            uint32_t *run_count)
{
    if (system->queues[queue].entries[0].id < system->pulse->processor_count) {
        run_chain(system, queue);
        run_recalcs(system);
        return;
    }
    system->uncounted_interrupts++;
    OrrEntity entity;
    uint32_t rank = orr_pulse_take_booking(system, queue, &entity);
    ++*run_count;
    ORR_ASSERT(*run_count < MOST_REBOOKINGS_A_SECOND + system->booking_count,
               "\"%s\" keeps being booked for the present second, so time cannot move",
               system->pulse->processors[rank]->name);
    call(system, rank, entity);
    run_recalcs(system);
}

void orr_pulse_run_interrupt(OrrSystem *system, QueueKind queue, uint32_t *run_count)
{
    touch(system, __func__);
    run_first(system, queue, run_count);
}

static inline void move(OrrSystem *system)
{
    if (!system->pulse->def.move || system->shared || system->moved_to == system_date(system))
        return;
    system->moved_to = system_date(system);
    system->pulse->def.move(system);
    run_recalcs(system);
}

void orr_pulse_move(OrrSystem *system)
{
    move(system);
}

__attribute__((always_inline)) static inline void run_second(OrrSystem *system, QueueKind queue)
{
    OrrTime now = system_date(system);
    uint32_t run_count = 0;
    while (orr_pulse_heap_date(&system->queues[queue]) == now)
        run_first(system, queue, &run_count);
}

void orr_pulse_run_second(OrrSystem *system, QueueKind queue)
{
    run_second(system, queue);
}

void orr_pulse_run_subpulse(OrrSystem *system, OrrTime last, int64_t deadline_ns)
{
    const OrrPulse *pulse = system->pulse;
    const OrrDateListener *listener = &pulse->listener;
    const PulseHeap *queue = &system->queues[QUEUE_LOCAL];
    system->stopped = false;
    atomic_store_explicit(&system->entered, true, memory_order_relaxed);
    for (uint32_t seconds = 1; !system->stopped && orr_pulse_heap_date(queue) <= last; seconds++) {
        system->date = orr_pulse_heap_date(queue);
        move(system);
        run_second(system, QUEUE_LOCAL);
        if (listener->on_date && !listener->queue)
            listener->on_date(listener->context, (OrrDateEvent){system->slot, system->date});
        if (deadline_ns != NO_DEADLINE && seconds % SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK == 0 &&
            orr_clock_now_ns(&pulse->def.clock) >= deadline_ns)
            break;
    }
    atomic_store_explicit(&system->entered, false, memory_order_relaxed);
}

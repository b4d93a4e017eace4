/* Booking, cancelling and listing interrupts, for the thread that has their system.
 *
 * A system with many local bookings keeps the later ones in a wheel, and in its heap only those up
 * to the wheel's horizon. The first entry of the heap is always the first of them all. */
#include "engine/pulse/state.h"

#include <inttypes.h>
#include <stdlib.h>

enum { HEAP_ENOUGH_FOR = 128 }; /* bookings */

/* Local processors read the shared system, so whatever runs there has to run alone. */
static QueueKind queue_of(const OrrSystem *system, uint32_t rank)
{
    bool alone = system->shared || system->pulse->processors[rank]->inter_system;
    return alone ? QUEUE_INTER_SYSTEM : QUEUE_LOCAL;
}

/* The rank, with every inter-system processor before every local one. */
static uint32_t turn_of(const OrrPulse *pulse, uint32_t rank)
{
    return pulse->processors[rank]->inter_system ? rank : pulse->processor_count + rank;
}

static uint32_t queue_id(const OrrSystem *system, uint32_t booking)
{
    return system->pulse->processor_count + booking;
}

static inline PulseKey next_key(OrrSystem *origin, uint32_t rank, OrrTime date)
{
    return (PulseKey){date, turn_of(origin->pulse, rank), system_index(origin), origin->counter++};
}

static void free_booking(OrrSystem *system, uint32_t booking)
{
    system->bookings[booking].place = BOOKING_FREE;
    system->bookings[booking].next = system->first_free_booking;
    system->first_free_booking = booking;
}

static inline void enqueue(OrrSystem *system, QueueKind queue, uint32_t booking)
{
    Booking *waiting = &system->bookings[booking];
    OrrTime date = waiting->key.date;
    if (queue == QUEUE_LOCAL && system->wheel && date > system->wheel->horizon) {
        waiting->place = BOOKING_IN_WHEEL;
        orr_pulse_wheel_add(system->wheel, (WheelItem){date, booking, waiting->entity_index});
    } else {
        waiting->place = BOOKING_IN_HEAP;
        orr_pulse_heap_add(&system->queues[queue], queue_id(system, booking), &waiting->key);
    }
}

static void free_if_cancelled(void *context, const WheelItem *item)
{
    OrrSystem *system = context;
    if (system->bookings[item->booking].place == BOOKING_CANCELLED) {
        system->cancelled_count--;
        free_booking(system, item->booking);
    }
}

static void move_to_heap(void *context, const WheelItem *item)
{
    OrrSystem *system = context;
    Booking *due = &system->bookings[item->booking];
    __builtin_prefetch(&system->entities[item->entity_index]);
    if (due->place == BOOKING_CANCELLED) {
        free_if_cancelled(system, item);
        return;
    }
    due->place = BOOKING_IN_HEAP;
    orr_pulse_heap_add(&system->queues[QUEUE_LOCAL], queue_id(system, item->booking), &due->key);
}

static void prefetch_booking(void *context, const WheelItem *item)
{
    const OrrSystem *system = context;
    const PulseHeap *heap = &system->queues[QUEUE_LOCAL];
    __builtin_prefetch(&system->bookings[item->booking].key);
    __builtin_prefetch(&system->bookings[item->booking].place);
    __builtin_prefetch(&system->entities[item->entity_index]);
    if (queue_id(system, item->booking) < heap->place_capacity)
        __builtin_prefetch(&heap->places[queue_id(system, item->booking)]);
}

/* The heap may grow by so much before the wheel is rebuilt, which keeps that rare enough. */
static void set_heap_limit(OrrSystem *system)
{
    system->heap_limit = 2 * system->queues[QUEUE_LOCAL].count + system->booking_count / 8;
}

static inline bool may_wheel_hold_first(const OrrSystem *system)
{
    const PulseWheel *wheel = system->wheel;
    return wheel && orr_pulse_heap_date(&system->queues[QUEUE_LOCAL]) > wheel->horizon &&
           wheel->count > 0;
}

__attribute__((noinline)) static void turn_wheel(OrrSystem *system)
{
    do
        orr_pulse_wheel_turn(system->wheel, &(WheelTaker){move_to_heap, prefetch_booking, system});
    while (may_wheel_hold_first(system));
    set_heap_limit(system);
}

/* After any change to the local queue. */
static inline void bring_first_to_heap(OrrSystem *system)
{
    if (may_wheel_hold_first(system))
        turn_wheel(system);
}

/* Starts a wheel from the present, for a heap that has grown or a wheel full of cancellations. */
static void rebuild_wheel(OrrSystem *system)
{
    if (!system->wheel)
        system->wheel = orr_alloc(1, sizeof *system->wheel);
    orr_pulse_wheel_empty(system->wheel, &(WheelTaker){free_if_cancelled, .context = system});
    system->wheel->horizon = system_date(system);
    for (uint32_t booking = 1; booking < system->booking_count; booking++) {
        const Booking *waiting = &system->bookings[booking];
        if (waiting->place == BOOKING_FREE || queue_of(system, waiting->rank) != QUEUE_LOCAL)
            continue;
        orr_pulse_heap_remove(&system->queues[QUEUE_LOCAL], queue_id(system, booking));
        enqueue(system, QUEUE_LOCAL, booking);
    }
    set_heap_limit(system);
}

__attribute__((always_inline)) static inline void add_booking(OrrSystem *system, uint32_t rank,
                                                              uint32_t entity_index, PulseKey key)
{
    QueueKind queue = queue_of(system, rank);
    uint32_t booking = system->first_free_booking;
    if (booking) {
        system->first_free_booking = system->bookings[booking].next;
    } else {
        booking = system->booking_count++;
        system->bookings = orr_grow(system->bookings, &system->booking_capacity,
                                    system->booking_count, sizeof *system->bookings);
    }
    uint32_t *first = &system->entities[entity_index].first_booking;
    system->bookings[booking] = (Booking){key, rank, entity_index, .next = *first};
    if (*first)
        system->bookings[*first].previous = booking;
    *first = booking;
    enqueue(system, queue, booking);
    if (system->queues[QUEUE_LOCAL].count > system->heap_limit + HEAP_ENOUGH_FOR)
        rebuild_wheel(system);
    bring_first_to_heap(system);
}

static inline void unlink_booking(OrrSystem *system, const Booking *gone)
{
    if (gone->previous)
        system->bookings[gone->previous].next = gone->next;
    else
        system->entities[gone->entity_index].first_booking = gone->next;
    if (gone->next)
        system->bookings[gone->next].previous = gone->previous;
}

static void cancel_booking(OrrSystem *system, uint32_t booking)
{
    Booking *gone = &system->bookings[booking];
    unlink_booking(system, gone);
    if (gone->place == BOOKING_IN_HEAP) {
        orr_pulse_heap_remove(&system->queues[queue_of(system, gone->rank)],
                              queue_id(system, booking));
        free_booking(system, booking);
    } else {
        gone->place = BOOKING_CANCELLED;
        if (++system->cancelled_count > system->booking_count / 2 + HEAP_ENOUGH_FOR)
            rebuild_wheel(system);
    }
    bring_first_to_heap(system);
}

void orr_pulse_drop_bookings(OrrSystem *system, uint32_t entity_index)
{
    while (system->entities[entity_index].first_booking)
        cancel_booking(system, system->entities[entity_index].first_booking);
}

void orr_pulse_copy_bookings(const OrrSystem *from, uint32_t from_index, OrrSystem *to,
                             uint32_t to_index)
{
    for (uint32_t booking = from->entities[from_index].first_booking; booking;
         booking = from->bookings[booking].next)
        add_booking(to, from->bookings[booking].rank, to_index, from->bookings[booking].key);
}

void orr_pulse_arm_hotloops(OrrSystem *system, OrrComponent component, bool armed)
{
    const OrrPulse *pulse = system->pulse;
    if (!(pulse->looped & ORR_COMPONENT_BIT(component)))
        return;
    const RankList *hotloops = system->shared ? &pulse->inter_system_hotloops : &pulse->hotloops;
    for (uint32_t i = 0; i < hotloops->count; i++) {
        uint32_t rank = hotloops->items[i];
        const OrrProcessor *processor = pulse->processors[rank];
        if (processor->component != component)
            continue;
        PulseHeap *queue = &system->queues[queue_of(system, rank)];
        if (armed) {
            OrrTime date = time_next_multiple(system_date(system), processor->period);
            orr_pulse_heap_set(queue, rank,
                               &(PulseKey){.date = date, .turn = turn_of(pulse, rank)});
        } else {
            orr_pulse_heap_remove(queue, rank);
        }
        bring_first_to_heap(system);
    }
}

void orr_pulse_bring_first_to_heap(OrrSystem *system)
{
    bring_first_to_heap(system);
}

uint32_t orr_pulse_take_booking(OrrSystem *system, QueueKind queue, OrrEntity *entity)
{
    PulseHeap *heap = &system->queues[queue];
    uint32_t booking = heap->entries[0].id - system->pulse->processor_count;
    const Booking *due = &system->bookings[booking];
    uint32_t rank = system->last_rank = due->rank;
    *entity = entity_at(system, due->entity_index);
    unlink_booking(system, due);
    orr_pulse_heap_pop(heap);
    free_booking(system, booking);
    bring_first_to_heap(system);
    return rank;
}

static bool is_bookable(const OrrSystem *system, OrrEntity entity)
{
    return (!entity.index && !entity.generation) || is_alive(system, entity);
}

static bool find_instance(const OrrPulse *pulse, const char *name, uint32_t *rank, OrrError *error)
{
    *rank = orr_pulse_find_rank(pulse, name);
    if (*rank == NO_RANK)
        return orr_pulse_fail_unknown(pulse, name, error);
    if (pulse->processors[*rank]->kind != ORR_PROCESSOR_INSTANCE)
        return orr_fail(error, "\"%s\" cannot be booked: it is not an instance processor", name);
    return true;
}

static bool fail_past(const char *name, OrrTime date, OrrTime now, OrrError *error)
{
    return orr_fail(error, "\"%s\" cannot be booked in the past: %s, when the clock reads %s", name,
                    orr_date_format(date).text, orr_date_format(now).text);
}

bool orr_system_book(OrrSystem *system, const char *processor, OrrEntity entity, OrrTime date,
                     OrrError *error)
{
    touch(system, __func__);
    if (!is_bookable(system, entity))
        orr_pulse_abort_stale(system, entity, __func__);
    const OrrPulse *pulse = system->pulse;
    /* A processor that books itself again is spared the search for its name. */
    uint32_t rank = system->last_rank;
    const OrrProcessor *running = system->processor;
    bool is_again =
        running && running->name == processor && running->kind == ORR_PROCESSOR_INSTANCE;
    if (!is_again && !find_instance(pulse, processor, &rank, error))
        return false;
    OrrTime now = system_date(system);
    if (date < now)
        return fail_past(processor, date, now, error);
    bool alone = is_alone(pulse);
    bool needs_all = pulse->processors[rank]->inter_system || (system->shared && date > now);
    if (!alone && needs_all && date < time_after(now, pulse->def.lookahead))
        return orr_fail(error,
                        "\"%s\" runs with every system at one instant, so local code must book it "
                        "at least %" PRId64 " s ahead, not %" PRId64 " s",
                        processor, pulse->def.lookahead, date - now);
    OrrSystem *origin = alone ? shared_system(pulse) : system;
    add_booking(system, rank, entity.index, next_key(origin, rank, date));
    return true;
}

/* The rank of a processor that the caller claims may be booked for `entity`. */
static uint32_t booked_rank(const OrrSystem *system, const char *processor, OrrEntity entity,
                            const char *function)
{
    if (!is_bookable(system, entity))
        orr_pulse_abort_stale(system, entity, function);
    uint32_t rank;
    OrrError error;
    if (!find_instance(system->pulse, processor, &rank, &error))
        orr_abort(function, "%s", error.message);
    return rank;
}

uint32_t orr_system_cancel(OrrSystem *system, const char *processor, OrrEntity entity)
{
    touch(system, __func__);
    uint32_t rank = booked_rank(system, processor, entity, __func__), count = 0;
    for (uint32_t booking = system->entities[entity.index].first_booking, next; booking;
         booking = next) {
        next = system->bookings[booking].next;
        if (system->bookings[booking].rank == rank) {
            cancel_booking(system, booking);
            count++;
        }
    }
    return count;
}

OrrTime orr_system_booked(const OrrSystem *system, const char *processor, OrrEntity entity)
{
    require_readable(system, __func__);
    uint32_t rank = booked_rank(system, processor, entity, __func__);
    OrrTime earliest = ORR_NEVER;
    for (uint32_t booking = system->entities[entity.index].first_booking; booking;
         booking = system->bookings[booking].next)
        if (system->bookings[booking].rank == rank)
            earliest = time_min(earliest, system->bookings[booking].key.date);
    return earliest;
}

typedef struct {
    PulseKey key;
    OrrInterrupt interrupt;
} Pending;

static int compare_pending(const void *left, const void *right)
{
    const Pending *a = left, *b = right;
    return orr_pulse_key_before(&b->key, &a->key) - orr_pulse_key_before(&a->key, &b->key);
}

/* Appends a system's bookings at `end`, and gives the new end. */
static Pending *list_bookings(const OrrSystem *system, Pending *end)
{
    for (uint32_t i = 1; i < system->booking_count; i++) {
        const Booking *booking = &system->bookings[i];
        if (booking->place == BOOKING_FREE || booking->place == BOOKING_CANCELLED)
            continue;
        *end++ = (Pending){booking->key,
                           {.date = booking->key.date,
                            .processor = system->pulse->processors[booking->rank]->name,
                            .system = orr_system_index(system),
                            .origin = booking->key.origin,
                            .entity = entity_at(system, booking->entity_index)}};
    }
    return end;
}

OrrInterrupt *orr_pulse_interrupts(const OrrPulse *pulse, uint32_t *count)
{
    ORR_ASSERT(pulse->phase != PHASE_LOCAL, "local code may not look at every system");
    size_t room = 0;
    for (uint32_t slot = 0; slot <= pulse->def.system_count; slot++)
        room += pulse->systems[slot]->booking_count;
    Pending *pending = orr_alloc(room, sizeof *pending), *end = pending;
    for (uint32_t slot = 0; slot <= pulse->def.system_count; slot++)
        end = list_bookings(pulse->systems[slot], end);
    *count = (uint32_t)(end - pending);
    qsort(pending, *count, sizeof *pending, compare_pending);
    OrrInterrupt *interrupts = orr_alloc(*count, sizeof *interrupts);
    for (uint32_t i = 0; i < *count; i++)
        interrupts[i] = pending[i].interrupt;
    free(pending);
    return interrupts;
}

bool orr_pulse_restore(OrrPulse *pulse, const OrrInterrupt *interrupt, OrrError *error)
{
    orr_pulse_require_idle(pulse, __func__);
    const char *name = interrupt->processor;
    uint32_t rank;
    if (!find_instance(pulse, name, &rank, error))
        return false;
    const uint32_t named[] = {interrupt->system, interrupt->origin};
    for (size_t i = 0; i < ORR_COUNT(named); i++)
        if (named[i] != ORR_SHARED && named[i] >= pulse->def.system_count)
            return orr_fail(error, "\"%s\": there is no system %u", name, named[i]);
    OrrSystem *system = orr_pulse_system(pulse, interrupt->system);
    if (!is_bookable(system, interrupt->entity))
        return orr_fail(error, "\"%s\": its entity %u does not exist", name,
                        interrupt->entity.index);
    OrrTime passed = system_date(system);
    if (queue_of(system, rank) == QUEUE_INTER_SYSTEM)
        passed = time_max(passed, pulse->furthest);
    if (interrupt->date <= passed)
        return fail_past(name, interrupt->date, passed, error);
    OrrSystem *origin = orr_pulse_system(pulse, interrupt->origin);
    add_booking(system, rank, interrupt->entity.index, next_key(origin, rank, interrupt->date));
    orr_pulse_refresh_heads(system);
    return true;
}

/* Booking, cancelling and listing interrupts, for the thread that has their system. */
#include "engine/pulse/state.h"

#include <inttypes.h>
#include <stdlib.h>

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

static PulseKey key_of(const OrrSystem *system, uint32_t booking)
{
    QueueKind queue = queue_of(system, system->bookings[booking].rank);
    return orr_pulse_heap_key(&system->queues[queue], queue_id(system, booking));
}

static PulseKey next_key(OrrSystem *origin, uint32_t rank, OrrTime date)
{
    return (PulseKey){date, turn_of(origin->pulse, rank), orr_system_index(origin),
                      origin->counter++};
}

static void add_booking(OrrSystem *system, uint32_t rank, uint32_t entity_index, PulseKey key)
{
    uint32_t booking = system->first_free_booking;
    if (booking) {
        system->first_free_booking = system->bookings[booking].next;
    } else {
        booking = system->booking_count++;
        system->bookings = orr_grow(system->bookings, &system->booking_capacity,
                                    system->booking_count, sizeof *system->bookings);
    }
    uint32_t *first = &system->entities[entity_index].first_booking;
    system->bookings[booking] = (Booking){rank, entity_index, .next = *first};
    if (*first)
        system->bookings[*first].previous = booking;
    *first = booking;
    orr_pulse_heap_set(&system->queues[queue_of(system, rank)], queue_id(system, booking), key);
}

static void remove_booking(OrrSystem *system, uint32_t booking)
{
    Booking *gone = &system->bookings[booking];
    orr_pulse_heap_remove(&system->queues[queue_of(system, gone->rank)], queue_id(system, booking));
    if (gone->previous)
        system->bookings[gone->previous].next = gone->next;
    else
        system->entities[gone->entity_index].first_booking = gone->next;
    if (gone->next)
        system->bookings[gone->next].previous = gone->previous;
    gone->next = system->first_free_booking;
    system->first_free_booking = booking;
}

void orr_pulse_drop_bookings(OrrSystem *system, uint32_t entity_index)
{
    while (system->entities[entity_index].first_booking)
        remove_booking(system, system->entities[entity_index].first_booking);
}

void orr_pulse_copy_bookings(const OrrSystem *from, uint32_t from_index, OrrSystem *to,
                             uint32_t to_index)
{
    for (uint32_t booking = from->entities[from_index].first_booking; booking;
         booking = from->bookings[booking].next)
        add_booking(to, from->bookings[booking].rank, to_index, key_of(from, booking));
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
            orr_pulse_heap_set(queue, rank, (PulseKey){.date = date, .turn = turn_of(pulse, rank)});
        } else {
            orr_pulse_heap_remove(queue, rank);
        }
    }
}

uint32_t orr_pulse_take_interrupt(OrrSystem *system, QueueKind queue, OrrEntity *entity)
{
    const OrrPulse *pulse = system->pulse;
    PulseHeapEntry first = system->queues[queue].entries[0];
    if (first.id < pulse->processor_count) {
        first.key.date = time_after(first.key.date, pulse->processors[first.id]->period);
        orr_pulse_heap_set(&system->queues[queue], first.id, first.key);
        return first.id;
    }
    uint32_t booking = first.id - pulse->processor_count;
    uint32_t rank = system->bookings[booking].rank;
    *entity = entity_at(system, system->bookings[booking].entity_index);
    remove_booking(system, booking);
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
    uint32_t rank;
    if (!find_instance(pulse, processor, &rank, error))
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
            remove_booking(system, booking);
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
            earliest = time_min(earliest, key_of(system, booking).date);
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

/* Appends a queue's bookings at `end`, and gives the new end. */
static Pending *list_queue(const OrrSystem *system, const PulseHeap *queue, Pending *end)
{
    const OrrPulse *pulse = system->pulse;
    for (uint32_t i = 0; i < queue->count; i++) {
        const PulseHeapEntry *entry = &queue->entries[i];
        if (entry->id < pulse->processor_count)
            continue;
        const Booking *booking = &system->bookings[entry->id - pulse->processor_count];
        *end++ = (Pending){entry->key,
                           {.date = entry->key.date,
                            .processor = pulse->processors[booking->rank]->name,
                            .system = orr_system_index(system),
                            .origin = entry->key.origin,
                            .entity = entity_at(system, booking->entity_index)}};
    }
    return end;
}

OrrInterrupt *orr_pulse_interrupts(const OrrPulse *pulse, uint32_t *count)
{
    ORR_ASSERT(pulse->phase != PHASE_LOCAL, "local code may not look at every system");
    size_t room = 0;
    for (uint32_t slot = 0; slot <= pulse->def.system_count; slot++)
        for (int queue = 0; queue < QUEUE_COUNT; queue++)
            room += pulse->systems[slot]->queues[queue].count;
    Pending *pending = orr_alloc(room, sizeof *pending), *end = pending;
    for (uint32_t slot = 0; slot <= pulse->def.system_count; slot++)
        for (int queue = 0; queue < QUEUE_COUNT; queue++)
            end = list_queue(pulse->systems[slot], &pulse->systems[slot]->queues[queue], end);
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

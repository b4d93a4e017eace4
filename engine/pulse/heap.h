/* A priority queue whose entries can be moved or removed by id, so that nothing cancelled lingers
 * in it. Zero is an empty heap. One thread at a time. */
#pragma once

#include <orrery/date.h>

/* Compared member by member. */
typedef struct {
    OrrTime date;
    uint32_t turn, origin;
    uint64_t counter;
} PulseKey;

typedef struct {
    PulseKey key;
    uint32_t id; /* small, since it indexes `places` */
} PulseHeapEntry;

typedef struct {
    PulseHeapEntry *entries; /* the children of i are 2i + 1 and 2i + 2 */
    uint32_t *places;        /* by id: the entry's index plus one, or 0 */
    uint32_t count, capacity, place_capacity;
} PulseHeap;

static inline bool orr_pulse_key_before(const PulseKey *a, const PulseKey *b)
{
    if (a->date != b->date)
        return a->date < b->date;
    if (a->turn != b->turn)
        return a->turn < b->turn;
    return a->origin != b->origin ? a->origin < b->origin : a->counter < b->counter;
}

static inline OrrTime orr_pulse_heap_date(const PulseHeap *heap)
{
    return heap->count ? heap->entries[0].key.date : ORR_NEVER;
}

/* `id` is not in the heap. */
void orr_pulse_heap_add(PulseHeap *heap, uint32_t id, const PulseKey *key);
/* Removes the first, which there must be. */
void orr_pulse_heap_pop(PulseHeap *heap);
/* Gives the first a later date or turn. */
void orr_pulse_heap_sink_first(PulseHeap *heap, OrrTime date, uint32_t turn);
/* Adds `id`, or moves it. */
void orr_pulse_heap_set(PulseHeap *heap, uint32_t id, const PulseKey *key);
/* Does nothing if `id` is not there. */
void orr_pulse_heap_remove(PulseHeap *heap, uint32_t id);
void orr_pulse_heap_release(PulseHeap *heap);

/* As orr_pulse_heap_sink_first, but quick where it stays first. */
static inline void orr_pulse_heap_put_off_first(PulseHeap *heap, OrrTime date, uint32_t turn)
{
    for (uint32_t child = 1; child <= 2 && child < heap->count; child++) {
        const PulseKey *key = &heap->entries[child].key;
        if (key->date < date || (key->date == date && key->turn <= turn)) {
            orr_pulse_heap_sink_first(heap, date, turn);
            return;
        }
    }
    heap->entries[0].key.date = date;
    heap->entries[0].key.turn = turn;
}

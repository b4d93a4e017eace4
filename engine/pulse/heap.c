/* A binary heap that knows where each id is. */
#include "engine/pulse/heap.h"

#include <stdlib.h>

/* Keys are copied in the same pieces everywhere, so that a load can be served from the store just
 * before it. */
static inline void put(PulseHeap *heap, uint32_t index, const PulseKey *key, uint32_t id)
{
    heap->entries[index].key = *key;
    heap->entries[index].id = id;
    heap->places[id] = index + 1;
}

static inline uint32_t fill_gap(PulseHeap *heap, uint32_t gap, uint32_t from)
{
    put(heap, gap, &heap->entries[from].key, heap->entries[from].id);
    return from;
}

/* These two move a gap to where `key` belongs, and give its index. */
static inline uint32_t raise_gap(PulseHeap *heap, uint32_t gap, const PulseKey *key)
{
    while (gap > 0 && orr_pulse_key_before(key, &heap->entries[(gap - 1) / 2].key))
        gap = fill_gap(heap, gap, (gap - 1) / 2);
    return gap;
}

static inline uint32_t lower_gap(PulseHeap *heap, uint32_t gap, const PulseKey *key)
{
    const PulseHeapEntry *entries = heap->entries;
    for (uint32_t child, count = heap->count; (child = 2 * gap + 1) < count;) {
        /* There is always room for one more entry, so no branch has to guard this read. */
        child += orr_pulse_key_before(&entries[child + 1].key, &entries[child].key) &
                 (child + 1 < count);
        if (!orr_pulse_key_before(&entries[child].key, key))
            break;
        gap = fill_gap(heap, gap, child);
    }
    return gap;
}

void orr_pulse_heap_add(PulseHeap *heap, uint32_t id, const PulseKey *key)
{
    if (id >= heap->place_capacity)
        heap->places = orr_grow(heap->places, &heap->place_capacity, id + 1, sizeof *heap->places);
    uint32_t gap = heap->count++;
    if (heap->count >= heap->capacity)
        heap->entries =
            orr_grow(heap->entries, &heap->capacity, heap->count + 1, sizeof *heap->entries);
    put(heap, raise_gap(heap, gap, key), key, id);
}

static bool has(const PulseHeap *heap, uint32_t id)
{
    return id < heap->place_capacity && heap->places[id];
}

void orr_pulse_heap_set(PulseHeap *heap, uint32_t id, const PulseKey *key)
{
    if (has(heap, id))
        put(heap, lower_gap(heap, raise_gap(heap, heap->places[id] - 1, key), key), key, id);
    else
        orr_pulse_heap_add(heap, id, key);
}

void orr_pulse_heap_sink_first(PulseHeap *heap, OrrTime date, uint32_t turn)
{
    const PulseHeapEntry *first = heap->entries;
    PulseKey key = {date, turn, first->key.origin, first->key.counter};
    uint32_t id = first->id;
    put(heap, lower_gap(heap, 0, &key), &key, id);
}

static inline void remove_at(PulseHeap *heap, uint32_t gap)
{
    heap->places[heap->entries[gap].id] = 0;
    const PulseHeapEntry *last = &heap->entries[--heap->count];
    if (gap < heap->count)
        put(heap, lower_gap(heap, raise_gap(heap, gap, &last->key), &last->key), &last->key,
            last->id);
}

void orr_pulse_heap_pop(PulseHeap *heap)
{
    remove_at(heap, 0);
}

void orr_pulse_heap_remove(PulseHeap *heap, uint32_t id)
{
    if (has(heap, id))
        remove_at(heap, heap->places[id] - 1);
}

void orr_pulse_heap_release(PulseHeap *heap)
{
    free(heap->entries);
    free(heap->places);
}

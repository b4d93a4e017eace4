/* A binary heap that knows where each id is. */
#include "engine/pulse/heap.h"

#include <stdlib.h>

static void put(PulseHeap *heap, uint32_t index, const PulseHeapEntry *entry)
{
    heap->entries[index] = *entry;
    heap->places[entry->id] = index + 1;
}

/* Moves the gap at `index` up or down to where `entry` belongs, and fills it. */
static void sift(PulseHeap *heap, uint32_t index, const PulseHeapEntry *entry)
{
    const PulseHeapEntry *entries = heap->entries;
    while (index > 0 && orr_pulse_key_before(&entry->key, &entries[(index - 1) / 2].key)) {
        put(heap, index, &entries[(index - 1) / 2]);
        index = (index - 1) / 2;
    }
    for (uint32_t child; (child = 2 * index + 1) < heap->count; index = child) {
        if (child + 1 < heap->count &&
            orr_pulse_key_before(&entries[child + 1].key, &entries[child].key))
            child++;
        if (!orr_pulse_key_before(&entries[child].key, &entry->key))
            break;
        put(heap, index, &entries[child]);
    }
    put(heap, index, entry);
}

void orr_pulse_heap_set(PulseHeap *heap, uint32_t id, PulseKey key)
{
    if (id >= heap->place_capacity)
        heap->places = orr_grow(heap->places, &heap->place_capacity, id + 1, sizeof *heap->places);
    uint32_t place = heap->places[id];
    if (!place) {
        place = ++heap->count;
        if (place > heap->capacity)
            heap->entries = orr_grow(heap->entries, &heap->capacity, place, sizeof *heap->entries);
    }
    sift(heap, place - 1, &(PulseHeapEntry){key, id});
}

void orr_pulse_heap_remove(PulseHeap *heap, uint32_t id)
{
    if (id >= heap->place_capacity || !heap->places[id])
        return;
    uint32_t gap = heap->places[id] - 1;
    heap->places[id] = 0;
    PulseHeapEntry last = heap->entries[--heap->count];
    if (gap < heap->count)
        sift(heap, gap, &last);
}

void orr_pulse_heap_release(PulseHeap *heap)
{
    free(heap->entries);
    free(heap->places);
}

/* The many-producer queue: one ring for each producer. A producer keeps its last sight of the
 * consumer's index and the consumer drains in batches, so they seldom share a cache line. */
#include <orrery/os.h>
#include <orrery/queue.h>

#include "engine/thread/processor.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_CAPACITY = 1 << 30, WORD_BYTES = 8, MOST_WORDS = 8, BYTES_AHEAD = 1024 };

/* Indices run freely and wrap; `mask` turns one into a place. */
struct OrrProducer {
    alignas(APART_BYTES) unsigned char *items;
    size_t item_size;
    uint32_t mask;

    /* The producer never reads `pushed`, whose line the consumer keeps taking away. */
    alignas(APART_BYTES) uint32_t next;
    uint32_t drained_when_seen;
    atomic_bool held;

    alignas(APART_BYTES) _Atomic uint32_t pushed;

    alignas(APART_BYTES) _Atomic uint32_t drained;
    uint32_t pushed_when_seen;
};

struct OrrQueue {
    OrrProducer *rings;
    uint32_t ring_count;
    uint32_t first_ring;
};

OrrQueue *orr_queue_create(const OrrQueueDef *def)
{
    ORR_ASSERT(def->item_size > 0 && def->capacity > 0 && def->capacity <= LARGEST_CAPACITY,
               "a queue needs an item size, and a capacity from 1 to %d", LARGEST_CAPACITY);
    uint32_t capacity = 1;
    while (capacity < def->capacity)
        capacity *= 2;
    ORR_ASSERT(def->item_size < SIZE_MAX / 2 / capacity, "a queue's items are too large");
    size_t ring_bytes =
        (capacity * def->item_size + BYTES_AHEAD + APART_BYTES) / APART_BYTES * APART_BYTES;
    OrrQueue *queue = orr_alloc(1, sizeof *queue);
    queue->ring_count = def->producers ? def->producers : 1;
    queue->rings = orr_os_alloc_aligned(APART_BYTES, queue->ring_count * sizeof *queue->rings);
    for (uint32_t i = 0; i < queue->ring_count; i++)
        queue->rings[i] = (OrrProducer){.items = orr_os_alloc_aligned(APART_BYTES, ring_bytes),
                                        .item_size = def->item_size,
                                        .mask = capacity - 1};
    return queue;
}

void orr_queue_destroy(OrrQueue *queue)
{
    if (!queue)
        return;
    for (uint32_t i = 0; i < queue->ring_count; i++)
        orr_os_free_aligned(queue->rings[i].items);
    orr_os_free_aligned(queue->rings);
    free(queue);
}

OrrProducer *orr_queue_claim(OrrQueue *queue)
{
    for (uint32_t i = 0; i < queue->ring_count; i++) {
        OrrProducer *ring = &queue->rings[i];
        if (!atomic_load_explicit(&ring->held, memory_order_relaxed) &&
            !atomic_exchange_explicit(&ring->held, true, memory_order_acquire))
            return ring;
    }
    return NULL;
}

void orr_queue_release(OrrProducer *producer)
{
    bool was_held = atomic_exchange_explicit(&producer->held, false, memory_order_release);
    ORR_ASSERT(was_held, "this producer was released already");
}

static inline bool publish(OrrProducer *producer, uint32_t next)
{
    producer->next = next;
    atomic_store_explicit(&producer->pushed, next, memory_order_release);
    return true;
}

/* Apart, so that a small item's push calls nothing, and so has no registers to save. */
__attribute__((noinline)) static bool push_bytes(OrrProducer *producer, unsigned char *place,
                                                 const void *item)
{
    memcpy(place, item, producer->item_size);
    return publish(producer, producer->next + 1);
}

/* A small item is copied by words: the caller has just written it, and a load that is wider than
 * those stores would have to wait for them, and so for every earlier push, to reach the cache. */
bool orr_queue_push(OrrProducer *producer, const void *item)
{
    uint32_t next = producer->next, mask = producer->mask;
    if (next - producer->drained_when_seen > mask) {
        producer->drained_when_seen =
            atomic_load_explicit(&producer->drained, memory_order_acquire);
        if (next - producer->drained_when_seen > mask)
            return false;
    }
    size_t size = producer->item_size;
    unsigned char *place = producer->items + (next & mask) * size;
    if (size % WORD_BYTES != 0 || size > MOST_WORDS * WORD_BYTES)
        return push_bytes(producer, place, item);
    processor_prepare_write(place + BYTES_AHEAD);
#pragma GCC unroll 8
    for (size_t at = 0; at < MOST_WORDS * WORD_BYTES; at += WORD_BYTES) {
        memcpy(place + at, (const unsigned char *)item + at, WORD_BYTES);
        if (at + WORD_BYTES == size)
            break;
    }
    return publish(producer, next + 1);
}

static uint32_t drain_ring(OrrProducer *ring, unsigned char *out, uint32_t most)
{
    uint32_t drained = atomic_load_explicit(&ring->drained, memory_order_relaxed);
    if (ring->pushed_when_seen - drained < most)
        ring->pushed_when_seen = atomic_load_explicit(&ring->pushed, memory_order_acquire);
    uint32_t count = ring->pushed_when_seen - drained;
    if (count == 0)
        return 0;
    if (count > most)
        count = most;
    uint32_t place = drained & ring->mask;
    uint32_t before_wrap = ring->mask + 1 - place < count ? ring->mask + 1 - place : count;
    size_t size = ring->item_size;
    memcpy(out, ring->items + place * size, before_wrap * size);
    memcpy(out + before_wrap * size, ring->items, (count - before_wrap) * size);
    atomic_store_explicit(&ring->drained, drained + count, memory_order_release);
    return count;
}

uint32_t orr_queue_drain(OrrQueue *queue, void *items, uint32_t most)
{
    uint32_t count = 0;
    for (uint32_t visited = 0; visited < queue->ring_count && count < most; visited++) {
        OrrProducer *ring = &queue->rings[queue->first_ring];
        count += drain_ring(ring, (unsigned char *)items + count * ring->item_size, most - count);
        if (++queue->first_ring == queue->ring_count)
            queue->first_ring = 0;
    }
    return count;
}

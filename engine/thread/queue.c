/* The many-producer queue: one ring for each producer. A producer keeps its last sight of the
 * consumer's index and the consumer drains in batches, so they seldom share a cache line. */
#include <orrery/queue.h>

#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Two lines, because x86 processors fetch them in pairs. */
enum { APART_BYTES = 128, LARGEST_CAPACITY = 1 << 30 };

/* Indices run freely and wrap; `mask` turns one into a place. */
struct OrrProducer {
    alignas(APART_BYTES) unsigned char *items;
    size_t item_size;
    uint32_t mask;

    alignas(APART_BYTES) _Atomic uint32_t pushed;
    uint32_t drained_when_seen;
    atomic_bool held;

    alignas(APART_BYTES) _Atomic uint32_t drained;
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
    OrrQueue *queue = orr_alloc(1, sizeof *queue);
    queue->ring_count = def->producers ? def->producers : 1;
    queue->rings = aligned_alloc(APART_BYTES, queue->ring_count * sizeof *queue->rings);
    ORR_ASSERT(queue->rings, "out of memory for %u rings", queue->ring_count);
    for (uint32_t i = 0; i < queue->ring_count; i++)
        queue->rings[i] = (OrrProducer){.items = orr_alloc(capacity, def->item_size),
                                        .item_size = def->item_size,
                                        .mask = capacity - 1};
    return queue;
}

void orr_queue_destroy(OrrQueue *queue)
{
    if (!queue)
        return;
    for (uint32_t i = 0; i < queue->ring_count; i++)
        free(queue->rings[i].items);
    free(queue->rings);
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

bool orr_queue_push(OrrProducer *producer, const void *item)
{
    uint32_t pushed = atomic_load_explicit(&producer->pushed, memory_order_relaxed);
    if (pushed - producer->drained_when_seen > producer->mask) {
        producer->drained_when_seen =
            atomic_load_explicit(&producer->drained, memory_order_acquire);
        if (pushed - producer->drained_when_seen > producer->mask)
            return false;
    }
    memcpy(producer->items + (pushed & producer->mask) * producer->item_size, item,
           producer->item_size);
    atomic_store_explicit(&producer->pushed, pushed + 1, memory_order_release);
    return true;
}

static uint32_t drain_ring(OrrProducer *ring, unsigned char *out, uint32_t most)
{
    uint32_t drained = atomic_load_explicit(&ring->drained, memory_order_relaxed);
    uint32_t count = atomic_load_explicit(&ring->pushed, memory_order_acquire) - drained;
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

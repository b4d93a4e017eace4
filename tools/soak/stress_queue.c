/* Producers on plain threads push numbered items, and the calling thread checks each. */
#include "tools/soak/stress.h"

#include <orrery/queue.h>
#include <orrery/random.h>

#include <inttypes.h>
#include <pthread.h>
#include <sched.h>

enum { LARGEST_DRAIN = 100 };

typedef struct {
    uint64_t producer, number, check, unused;
} Item;

typedef struct {
    OrrProducer *ring;
    uint64_t id, count;
    pthread_t thread;
    uint64_t received; /* the consumer's */
} Producer;

static void *produce(void *context)
{
    const Producer *producer = context;
    for (uint64_t number = 0; number < producer->count; number++) {
        Item item = {producer->id, number, orr_hash_u64(producer->id, number), 0};
        while (!orr_queue_push(producer->ring, &item))
            sched_yield();
    }
    return NULL;
}

static bool receive(Producer *producers, const Item *item, OrrError *error)
{
    if (item->check != orr_hash_u64(item->producer, item->number))
        return orr_fail(error, "an item was torn");
    uint64_t expected = producers[item->producer].received++;
    return item->number == expected ||
           orr_fail(error, "producer %" PRIu64 " gave item %" PRIu64 " for %" PRIu64,
                    item->producer, item->number, expected);
}

bool stress_queue(uint64_t seed, uint32_t producers, uint64_t *moved, OrrError *error)
{
    OrrRandom random = orr_random_stream(seed, producers);
    uint32_t capacity = 1 + orr_random_below(&random, 2U << orr_random_below(&random, 11));
    OrrQueue *queue = orr_queue_create(&(OrrQueueDef){sizeof(Item), capacity, producers});
    Producer all[STRESS_THREAD_LIMIT] = {0};
    uint64_t left = 0;
    for (uint32_t i = 0; i < producers; i++) {
        all[i] = (Producer){.ring = orr_queue_claim(queue),
                            .id = i,
                            .count = 1 + orr_random_below(&random, 20 * capacity)};
        left += all[i].count;
        int failure = pthread_create(&all[i].thread, NULL, produce, &all[i]);
        ORR_ASSERT(failure == 0, "the system refused another thread");
    }
    *moved += left;

    bool held = true;
    Item items[LARGEST_DRAIN];
    while (left > 0) {
        uint32_t most = 1 + orr_random_below(&random, LARGEST_DRAIN);
        uint32_t count = orr_queue_drain(queue, items, most);
        for (uint32_t i = 0; i < count; i++, left--)
            held = held && receive(all, &items[i], error);
        if (count == 0)
            sched_yield();
    }
    for (uint32_t i = 0; i < producers; i++)
        pthread_join(all[i].thread, NULL);
    if (held && orr_queue_drain(queue, items, 1) > 0)
        held = orr_fail(error, "the queue gave more items than were pushed");
    orr_queue_destroy(queue);
    return held;
}

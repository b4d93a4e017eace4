/* The coalescing queue. Values stay in one cell for each channel; what travels through the queue is
 * the number of a channel that has news, and each number is in it at most once. */
#include <orrery/queue.h>

#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    _Atomic int64_t value;
    atomic_bool queued;
    int64_t delivered; /* the consumer's */
} Channel;

struct OrrLatest {
    OrrQueue *news;
    Channel *channels;
    uint32_t channel_count;
};

OrrLatest *orr_latest_create(uint32_t channels, uint32_t producers)
{
    OrrLatest *latest = orr_alloc(1, sizeof *latest);
    latest->news = orr_queue_create(&(OrrQueueDef){sizeof(uint32_t), channels, producers});
    latest->channels = orr_alloc(channels, sizeof(Channel));
    latest->channel_count = channels;
    for (uint32_t i = 0; i < channels; i++)
        latest->channels[i] = (Channel){.value = INT64_MIN, .delivered = INT64_MIN};
    return latest;
}

void orr_latest_destroy(OrrLatest *latest)
{
    if (!latest)
        return;
    orr_queue_destroy(latest->news);
    free(latest->channels);
    free(latest);
}

void orr_latest_post(OrrLatest *latest, uint32_t channel, int64_t value)
{
    ORR_ASSERT(channel < latest->channel_count, "no channel %u", channel);
    Channel *cell = &latest->channels[channel];
    int64_t old = atomic_load(&cell->value);
    do {
        if (value <= old)
            return;
    } while (!atomic_compare_exchange_weak(&cell->value, &old, value));
    if (atomic_load(&cell->queued) || atomic_exchange(&cell->queued, true))
        return;

    OrrProducer *producer;
    do /* a search can miss the free ring while others swap theirs */
        producer = orr_queue_claim(latest->news);
    while (!producer);
    bool pushed = orr_queue_push(producer, &channel);
    ORR_ASSERT(pushed, "a ring with room for every channel is full");
    orr_queue_release(producer);
}

/* False if the channel has nothing higher than it last delivered. */
static bool take(OrrLatest *latest, uint32_t channel, OrrLatestItem *item)
{
    Channel *cell = &latest->channels[channel];
    /* In this order, a value that is posted meanwhile is either read now or queued again. */
    atomic_store(&cell->queued, false);
    int64_t value = atomic_load(&cell->value);
    if (value <= cell->delivered)
        return false;
    cell->delivered = value;
    *item = (OrrLatestItem){channel, value};
    return true;
}

uint32_t orr_latest_drain(OrrLatest *latest, OrrLatestItem *items, uint32_t most)
{
    enum { BATCH = 64 };
    uint32_t count = 0, channels[BATCH];
    while (count < most) {
        uint32_t room = most - count < BATCH ? most - count : BATCH;
        uint32_t drained = orr_queue_drain(latest->news, channels, room);
        if (drained == 0)
            break;
        for (uint32_t i = 0; i < drained; i++)
            count += take(latest, channels[i], &items[count]);
    }
    return count;
}

/* Three ways to pass data between threads without a lock: neither side ever waits for the other.
 * Create and destroy each while no other thread is using it. */
#pragma once

#include <orrery/base.h>

ORR_BEGIN_DECLS

/* A bounded queue from many producers to one consumer. Each producer has a ring of its own, whose
 * items arrive in order; there is no order between producers. */
typedef struct OrrQueue OrrQueue;
typedef struct OrrProducer OrrProducer;

typedef struct {
    size_t item_size;   /* items are copied in and out */
    uint32_t capacity;  /* of each ring; rounded up to a power of two */
    uint32_t producers; /* how many can be claimed at once; 0 means 1 */
} OrrQueueDef;

OrrQueue *orr_queue_create(const OrrQueueDef *def);
void orr_queue_destroy(OrrQueue *queue);

/* Any thread. A ring that nobody holds, or NULL if all are held. One thread at a time uses it. */
ORR_NODISCARD OrrProducer *orr_queue_claim(OrrQueue *queue);
/* Gives the ring back. What was pushed to it is still delivered. */
void orr_queue_release(OrrProducer *producer);
/* False if the ring is full: the item is not queued, and the caller decides when to try again. */
ORR_NODISCARD bool orr_queue_push(OrrProducer *producer, const void *item);

/* The consumer. Moves up to `most` items to `items` and gives their number. The rings take turns
 * to go first, so a busy producer cannot starve another. */
uint32_t orr_queue_drain(OrrQueue *queue, void *items, uint32_t most);

/* A queue of rising values, such as the dates of star systems, that coalesces: the consumer gets
 * only the latest value of each channel, and never one as low as it has had. It cannot fill. */
typedef struct OrrLatest OrrLatest;

typedef struct {
    uint32_t channel;
    int64_t value;
} OrrLatestItem;

/* Channels are numbered from 0, and there is at least one. `producers` is the most threads that
 * ever post at the same moment. */
OrrLatest *orr_latest_create(uint32_t channels, uint32_t producers);
void orr_latest_destroy(OrrLatest *latest);
/* Any thread. A value no higher than the channel's last is dropped. */
void orr_latest_post(OrrLatest *latest, uint32_t channel, int64_t value);
/* The consumer. As orr_queue_drain. */
uint32_t orr_latest_drain(OrrLatest *latest, OrrLatestItem *items, uint32_t most);

/* A triple buffer: one writer fills a buffer while one reader holds another, and the third carries
 * the newest finished one between them. */
typedef struct OrrTriple OrrTriple;

/* The three buffers are borrowed, and may hold anything. */
OrrTriple *orr_triple_create(void *first, void *second, void *third);
void orr_triple_destroy(OrrTriple *triple);

/* The writer. The buffer to fill; it holds whatever was written there some time before. */
void *orr_triple_back(const OrrTriple *triple);
/* The writer. Hands that buffer over, in place of any that the reader has not taken. */
void orr_triple_publish(OrrTriple *triple);
/* Either side. True while a published buffer has not been taken. */
bool orr_triple_is_fresh(const OrrTriple *triple);
/* The reader. The newest published buffer, its own until it next calls; NULL before the first. */
void *orr_triple_read(OrrTriple *triple);

ORR_END_DECLS

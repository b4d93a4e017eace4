/* queue-spsc and queue-mpsc: events pushed one at a time, each producer to a ring of its own, and
 * taken in batches of the size that the game takes its news in. The consumer checks every one. */
#include "game/app/game_state.h"
#include "harness/bench.h"

#include <orrery/queue.h>

#include <SDL.h>
#include <ck_ring.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { ROUNDS = 15, MOST_PRODUCERS = 2, BATCH = NEWS_A_POLL, PUSHES_BETWEEN_YIELDS = 16384 };

/* A round lasts a time and not a count, because the queues differ in speed a hundredfold. */
static const double ROUND_S = 0.03;

/* The game comes for its news once a frame, and so finds a batch waiting. A consumer that comes
 * straight back takes a few at a time, and stalls the producer with each look. */
static const double PAUSE_S = 20e-6;

#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef struct small {
    uint64_t producer, number, payload[2];
} Small;

/* As large as the game's news. */
typedef struct large {
    Small start;
    unsigned char rest[sizeof(News) - sizeof(Small)];
} Large;

CK_RING_PROTOTYPE(small, small)
CK_RING_PROTOTYPE(large, large)

/* What the consumer has seen. */
typedef struct {
    uint64_t next[MOST_PRODUCERS], faults;
} Tally;

typedef struct {
    alignas(128) ck_ring_t ring;
    void *slots;
} PeerRing;

typedef struct Trial Trial;

typedef struct {
    Trial *trial;
    uint64_t index, pushed;
    pthread_t thread;
} Producer;

typedef struct {
    const char *name;
    void *(*produce)(void *producer);
    /* Moves a batch at most into `items`, and gives how many. */
    uint32_t (*drain)(Trial *trial, unsigned char *items);
} Contender;

struct Trial {
    uint32_t producers, room_each;
    size_t item_size;
    double pause_s; /* of the consumer, after a batch that was not full */
    OrrQueue *queue;
    atomic_bool is_over;
    PeerRing rings[MOST_PRODUCERS];
    alignas(128) uint32_t first_ring;
};

static inline Small make_event(uint64_t producer, uint64_t number)
{
    return (Small){producer, number, {~number, number + producer}};
}

static inline void check_event(Tally *tally, const Small *event)
{
    uint64_t producer = event->producer % MOST_PRODUCERS;
    Small due = make_event(producer, tally->next[producer]++);
    tally->faults |= (event->producer ^ due.producer) | (event->number ^ due.number) |
                     (event->payload[0] ^ due.payload[0]) | (event->payload[1] ^ due.payload[1]);
}

/* Inlined into each side with its `push`. Producers may share a core, and give way now and then. */
ALWAYS_INLINE void produce(Producer *producer, void *ring, bool (*push)(void *ring, Large *item))
{
    const Trial *trial = producer->trial;
    uint64_t index = producer->index, number = 0;
    Large item = {0};
    while (!atomic_load_explicit(&trial->is_over, memory_order_relaxed)) {
        item.start = make_event(index, number);
        if (!push(ring, &item) || ++number % PUSHES_BETWEEN_YIELDS == 0)
            sched_yield();
    }
    producer->pushed = number;
}

static inline bool push_ours(void *ring, Large *item)
{
    return orr_queue_push(ring, item);
}

static void *produce_ours(void *context)
{
    Producer *producer = context;
    OrrProducer *ring = orr_queue_claim(producer->trial->queue);
    produce(producer, ring, push_ours);
    orr_queue_release(ring);
    return NULL;
}

static uint32_t drain_ours(Trial *trial, unsigned char *items)
{
    return orr_queue_drain(trial->queue, items, BATCH);
}

static inline bool push_small_to_ck(void *context, Large *item)
{
    PeerRing *peer = context;
    return ck_ring_enqueue_spsc_small(&peer->ring, peer->slots, &item->start);
}

static inline bool push_large_to_ck(void *context, Large *item)
{
    PeerRing *peer = context;
    return ck_ring_enqueue_spsc_large(&peer->ring, peer->slots, item);
}

static void *produce_ck(void *context)
{
    Producer *producer = context;
    PeerRing *peer = &producer->trial->rings[producer->index];
    if (producer->trial->item_size == sizeof(Small))
        produce(producer, peer, push_small_to_ck);
    else
        produce(producer, peer, push_large_to_ck);
    return NULL;
}

static uint32_t take_singly(PeerRing *peer, size_t size, void *items, uint32_t most)
{
    uint32_t count = 0;
    void *slots = peer->slots;
    if (size == sizeof(Small))
        while (count < most &&
               ck_ring_dequeue_spsc_small(&peer->ring, slots, (Small *)items + count))
            count++;
    else
        while (count < most &&
               ck_ring_dequeue_spsc_large(&peer->ring, slots, (Large *)items + count))
            count++;
    return count;
}

/* ck_ring has no call for a batch. This is its dequeue, with each index touched once for all. */
static uint32_t take_together(PeerRing *peer, size_t size, void *items, uint32_t most)
{
    ck_ring_t *ring = &peer->ring;
    uint32_t head = ring->c_head, waiting = ck_pr_load_uint(&ring->p_tail) - head;
    uint32_t count = waiting < most ? waiting : most, place = head & ring->mask;
    uint32_t before_wrap = ring->size - place < count ? ring->size - place : count;
    if (count == 0)
        return 0;
    ck_pr_fence_load();
    memcpy(items, (unsigned char *)peer->slots + place * size, before_wrap * size);
    memcpy((unsigned char *)items + before_wrap * size, peer->slots, (count - before_wrap) * size);
    ck_pr_fence_release();
    ck_pr_store_uint(&ring->c_head, head + count);
    return count;
}

/* The rings take turns to go first, as Orrery's do. */
ALWAYS_INLINE uint32_t drain_ck(Trial *trial, unsigned char *items,
                                uint32_t (*take)(PeerRing *, size_t, void *, uint32_t))
{
    uint32_t count = 0;
    for (uint32_t visited = 0; visited < trial->producers && count < BATCH; visited++) {
        count += take(&trial->rings[trial->first_ring], trial->item_size,
                      items + count * trial->item_size, BATCH - count);
        if (++trial->first_ring == trial->producers)
            trial->first_ring = 0;
    }
    return count;
}

static uint32_t drain_ck_singly(Trial *trial, unsigned char *items)
{
    return drain_ck(trial, items, take_singly);
}

static uint32_t drain_ck_together(Trial *trial, unsigned char *items)
{
    return drain_ck(trial, items, take_together);
}

enum { SDL_PAYLOAD_AT = sizeof(SDL_CommonEvent) };

static inline bool push_sdl(void *unused, Large *item)
{
    (void)unused;
    SDL_Event wrapped = {.type = SDL_USEREVENT};
    memcpy(wrapped.padding + SDL_PAYLOAD_AT, &item->start, sizeof(Small));
    return SDL_PeepEvents(&wrapped, 1, SDL_ADDEVENT, 0, 0) == 1;
}

static void *produce_sdl(void *producer)
{
    produce(producer, NULL, push_sdl);
    return NULL;
}

static uint32_t drain_sdl(Trial *trial, unsigned char *items)
{
    (void)trial;
    SDL_Event wrapped[BATCH];
    int count = SDL_PeepEvents(wrapped, BATCH, SDL_GETEVENT, SDL_USEREVENT, SDL_USEREVENT);
    for (int i = 0; i < count; i++, items += sizeof(Small))
        memcpy(items, wrapped[i].padding + SDL_PAYLOAD_AT, sizeof(Small));
    return count > 0 ? (uint32_t)count : 0;
}

/* SDL's is last, since it cannot carry a large item. */
enum { OURS, CK_SINGLY, CK_TOGETHER, SDL, QUEUES };

static const Contender queues[QUEUES] = {
    [OURS] = {"Orrery", produce_ours, drain_ours},
    [CK_SINGLY] = {"ck_ring, with its own dequeue", produce_ck, drain_ck_singly},
    [CK_TOGETHER] = {"ck_ring, read in batches", produce_ck, drain_ck_together},
    [SDL] = {"SDL's event queue", produce_sdl, drain_sdl}};

static uint32_t consume(const Contender *queue, Trial *trial, Tally *tally)
{
    static alignas(128) unsigned char items[BATCH * sizeof(Large)];
    uint32_t count = queue->drain(trial, items);
    Tally seen = *tally;
    for (size_t i = 0, size = trial->item_size; i < count; i++) {
        Small event;
        memcpy(&event, items + i * size, sizeof event);
        check_event(&seen, &event);
    }
    *tally = seen;
    return count;
}

static void give_way(double at_least_s)
{
    double until_s = bench_now_s() + at_least_s;
    do
        sched_yield();
    while (bench_now_s() < until_s);
}

static double consume_for_a_round(const Contender *queue, Trial *trial, Tally *tally)
{
    enum { BATCHES_BETWEEN_LOOKS_AT_THE_CLOCK = 64 };
    double began_s = bench_now_s(), took_s = 0;
    uint64_t count = 0;
    for (; took_s < ROUND_S || count == 0; took_s = bench_now_s() - began_s) {
        for (int i = 0; i < BATCHES_BETWEEN_LOOKS_AT_THE_CLOCK; i++) {
            uint32_t taken = consume(queue, trial, tally);
            count += taken;
            if (taken < BATCH)
                give_way(trial->pause_s);
        }
    }
    return (double)count / took_s / 1e6;
}

/* With two producers and two cores, two threads have to share. Each queue is tried both ways. */
typedef struct {
    const Contender *queue;
    Trial *trial;
    bool producers_share;
} Seating;

static bool measure(void *context, double *millions, OrrError *error)
{
    const Seating *seating = context;
    const Contender *queue = seating->queue;
    Trial *trial = seating->trial;
    uint32_t count = trial->producers;
    Producer producers[MOST_PRODUCERS];
    atomic_store(&trial->is_over, false);
    for (uint32_t i = 0; i < count; i++) {
        producers[i] = (Producer){.trial = trial, .index = i};
        bench_pin(seating->producers_share ? 1 : 1 + i);
        int failure = pthread_create(&producers[i].thread, NULL, queue->produce, &producers[i]);
        ORR_ASSERT(failure == 0, "the system refused a thread");
    }
    bench_pin(0);
    Tally tally = {0};
    *millions = consume_for_a_round(queue, trial, &tally);

    atomic_store(&trial->is_over, true);
    for (uint32_t i = 0; i < count; i++)
        pthread_join(producers[i].thread, NULL);
    while (consume(queue, trial, &tally) > 0)
        continue;
    for (uint32_t i = 0; i < count; i++)
        tally.faults |= tally.next[i] != producers[i].pushed;
    return !tally.faults || orr_fail(error, "%s lost, changed or reordered an event", queue->name);
}

static bool measure_queues(Trial *trial, size_t count, double millions[QUEUES], OrrError *error)
{
    size_t ways = trial->producers > 1 && bench_place_count() <= trial->producers ? 2 : 1;
    Seating seatings[2 * QUEUES];
    BenchSide sides[2 * QUEUES];
    for (size_t i = 0; i < ways * count; i++) {
        seatings[i] = (Seating){&queues[i % count], trial, .producers_share = i >= count};
        sides[i] = (BenchSide){.measure = measure, .context = &seatings[i]};
    }
    trial->queue =
        orr_queue_create(&(OrrQueueDef){trial->item_size, trial->room_each, trial->producers});
    for (uint32_t i = 0; i < trial->producers; i++) {
        ck_ring_init(&trial->rings[i].ring, trial->room_each);
        trial->rings[i].slots = aligned_alloc(128, trial->room_each * trial->item_size);
    }
    bool right = bench_by_turns(sides, ways * count, ROUNDS, error);
    for (size_t i = 0; i < ways * count; i++)
        millions[i % count] = fmax(millions[i % count], sides[i].median);
    for (uint32_t i = 0; i < trial->producers; i++)
        free(trial->rings[i].slots);
    orr_queue_destroy(trial->queue);
    return right;
}

static void report(const char *name, const double millions[QUEUES], int peer, double target)
{
    bench_report(&(BenchRow){name, "M events/s", millions[OURS], millions[peer], queues[peer].name,
                             .target = target});
}

static int quicker_ck(const double millions[QUEUES])
{
    return millions[CK_TOGETHER] > millions[CK_SINGLY] ? CK_TOGETHER : CK_SINGLY;
}

static bool compare_queues(uint32_t producers, OrrError *error)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_EVENTS) != 0)
        return orr_fail(error, "SDL did not start: %s", SDL_GetError());
    Trial small = {producers, 16384, sizeof(Small), .pause_s = PAUSE_S};
    Trial eager = {producers, 16384, sizeof(Small), .pause_s = 0};
    Trial large = {producers, NEWS_RING, sizeof(Large), .pause_s = PAUSE_S};
    double of_small[QUEUES] = {0}, of_eager[QUEUES] = {0}, of_large[QUEUES] = {0};
    bool right = measure_queues(&small, QUEUES, of_small, error) &&
                 measure_queues(&eager, SDL, of_eager, error) &&
                 measure_queues(&large, SDL, of_large, error);
    SDL_Quit();
    if (!right)
        return false;
    report(NULL, of_small, quicker_ck(of_small), 1.5);
    report("against ck_ring's own dequeue", of_small, CK_SINGLY, 1.5);
    report("against SDL", of_small, SDL, 0);
    report("polled without a pause", of_eager, quicker_ck(of_eager), 0);
    report("the game's news", of_large, quicker_ck(of_large), 0);
    bench_note("%zu bytes each, in rings of %d", sizeof(Large), NEWS_RING);
    return true;
}

BENCHMARK(queue_spsc, "queue-spsc", 60, "events of 32 bytes from one thread to another")
{
    return compare_queues(1, error);
}

BENCHMARK(queue_mpsc, "queue-mpsc", 70, "the same from two producers, with a ring each")
{
    return compare_queues(2, error);
}

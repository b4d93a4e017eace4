/* queue-spsc and queue-mpsc: events of 32 bytes, pushed one at a time and taken in whatever way is
 * the fastest for each queue. The consumer checks every one. */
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

enum { ROUNDS = 15, QUEUES = 3, MOST_PRODUCERS = 2, ROOM_EACH = 16384, BATCH = 256 };

/* A round lasts a time and not a count, because ck_ring can all but stop: each of its producers
 * spins until the one before has finished, even if the system has put that one aside. */
static const double ROUND_S = 0.03;

typedef struct event {
    uint64_t producer, number, payload[2];
} Event;

CK_RING_PROTOTYPE(event, event)

/* What the consumer has seen. */
typedef struct {
    uint64_t next[MOST_PRODUCERS], faults;
} Tally;

typedef struct Trial Trial;

typedef struct {
    Trial *trial;
    uint64_t index, pushed;
    pthread_t thread;
} Producer;

struct Trial {
    const char *name;
    uint32_t producers;
    void *(*produce)(void *producer);
    uint32_t (*consume)(Trial *trial, Tally *tally); /* a batch at most, and gives how many */
    atomic_bool is_over;

    OrrQueue *queue;
    Event *slots;
    alignas(128) ck_ring_t ring;
};

static inline Event make_event(uint64_t producer, uint64_t number)
{
    return (Event){producer, number, {~number, number + producer}};
}

static inline void check_event(Tally *tally, const Event *event)
{
    uint64_t producer = event->producer % MOST_PRODUCERS;
    Event due = make_event(producer, tally->next[producer]++);
    tally->faults |= (event->producer ^ due.producer) | (event->number ^ due.number) |
                     (event->payload[0] ^ due.payload[0]) | (event->payload[1] ^ due.payload[1]);
}

/* Inlined into each side with its `push`. Producers may share a core, and give way now and then,
 * so that the system seldom stops one in the middle of a push. */
__attribute__((always_inline)) static inline void produce(Producer *producer, void *queue,
                                                          bool (*push)(void *queue, Event *event))
{
    const Trial *trial = producer->trial;
    uint64_t index = producer->index, number = 0;
    while (!atomic_load_explicit(&trial->is_over, memory_order_relaxed)) {
        Event event = make_event(index, number);
        if (!push(queue, &event) || ++number % ROOM_EACH == 0)
            sched_yield();
    }
    producer->pushed = number;
}

static inline bool push_ours(void *ring, Event *event)
{
    return orr_queue_push(ring, event);
}

static void *produce_ours(void *context)
{
    Producer *producer = context;
    OrrProducer *ring = orr_queue_claim(producer->trial->queue);
    produce(producer, ring, push_ours);
    orr_queue_release(ring);
    return NULL;
}

static uint32_t consume_ours(Trial *trial, Tally *restrict tally)
{
    Event events[BATCH];
    uint32_t count = orr_queue_drain(trial->queue, events, BATCH);
    for (uint32_t i = 0; i < count; i++)
        check_event(tally, &events[i]);
    return count;
}

static inline bool push_ck_alone(void *context, Event *event)
{
    Trial *trial = context;
    return ck_ring_enqueue_spsc_event(&trial->ring, trial->slots, event);
}

static inline bool push_ck_among_others(void *context, Event *event)
{
    Trial *trial = context;
    return ck_ring_enqueue_mpsc_event(&trial->ring, trial->slots, event);
}

static void *produce_ck(void *context)
{
    Producer *producer = context;
    if (producer->trial->producers == 1)
        produce(producer, producer->trial, push_ck_alone);
    else
        produce(producer, producer->trial, push_ck_among_others);
    return NULL;
}

/* ck_ring's single consumer is the same code for one producer as for many. */
static uint32_t consume_ck(Trial *trial, Tally *restrict tally)
{
    uint32_t count = 0;
    Event event, *slots = trial->slots;
    for (; count < BATCH && ck_ring_dequeue_spsc_event(&trial->ring, slots, &event); count++)
        check_event(tally, &event);
    return count;
}

enum { SDL_PAYLOAD_AT = sizeof(SDL_CommonEvent) };

static inline bool push_sdl(void *unused, Event *event)
{
    (void)unused;
    SDL_Event wrapped = {.type = SDL_USEREVENT};
    memcpy(wrapped.padding + SDL_PAYLOAD_AT, event, sizeof *event);
    return SDL_PeepEvents(&wrapped, 1, SDL_ADDEVENT, 0, 0) == 1;
}

static void *produce_sdl(void *producer)
{
    produce(producer, NULL, push_sdl);
    return NULL;
}

static uint32_t consume_sdl(Trial *trial, Tally *restrict tally)
{
    (void)trial;
    SDL_Event wrapped[BATCH];
    int count = SDL_PeepEvents(wrapped, BATCH, SDL_GETEVENT, SDL_USEREVENT, SDL_USEREVENT);
    for (int i = 0; i < count; i++) {
        Event event;
        memcpy(&event, wrapped[i].padding + SDL_PAYLOAD_AT, sizeof event);
        check_event(tally, &event);
    }
    return count > 0 ? (uint32_t)count : 0;
}

static double consume_for_a_round(Trial *trial, Tally *tally)
{
    enum { BATCHES_BETWEEN_LOOKS_AT_THE_CLOCK = 16 };
    double began_s = bench_now_s(), took_s = 0;
    uint64_t count = 0;
    for (; took_s < ROUND_S || count == 0; took_s = bench_now_s() - began_s) {
        for (int i = 0; i < BATCHES_BETWEEN_LOOKS_AT_THE_CLOCK; i++) {
            uint32_t taken = trial->consume(trial, tally);
            count += taken;
            if (taken < BATCH)
                sched_yield();
        }
    }
    return (double)count / took_s / 1e6;
}

/* With two producers and two cores, two threads have to share. Each queue is tried both ways. */
typedef struct {
    Trial *trial;
    bool producers_share;
} Seating;

static bool measure(void *context, double *millions, OrrError *error)
{
    const Seating *seating = context;
    Trial *trial = seating->trial;
    uint32_t count = trial->producers;
    Producer producers[MOST_PRODUCERS];
    atomic_store(&trial->is_over, false);
    for (uint32_t i = 0; i < count; i++) {
        producers[i] = (Producer){.trial = trial, .index = i};
        bench_pin(seating->producers_share ? 1 : 1 + i);
        int failure = pthread_create(&producers[i].thread, NULL, trial->produce, &producers[i]);
        ORR_ASSERT(failure == 0, "the system refused a thread");
    }
    bench_pin(0);
    Tally tally = {0};
    *millions = consume_for_a_round(trial, &tally);

    atomic_store(&trial->is_over, true);
    for (uint32_t i = 0; i < count; i++)
        pthread_join(producers[i].thread, NULL);
    while (trial->consume(trial, &tally) > 0)
        continue;
    for (uint32_t i = 0; i < count; i++)
        tally.faults |= tally.next[i] != producers[i].pushed;
    return !tally.faults || orr_fail(error, "%s lost, changed or reordered an event", trial->name);
}

static bool compare_queues(uint32_t producers, double target, OrrError *error)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_EVENTS) != 0)
        return orr_fail(error, "SDL did not start: %s", SDL_GetError());
    OrrQueueDef def = {.item_size = sizeof(Event), .capacity = ROOM_EACH, .producers = producers};
    Trial ours = {"Orrery", producers, produce_ours, consume_ours, .queue = orr_queue_create(&def)};
    Trial ck = {"ck_ring", producers, produce_ck, consume_ck,
                .slots = aligned_alloc(128, producers * ROOM_EACH * sizeof(Event))};
    Trial sdl = {"SDL's event queue", producers, produce_sdl, .consume = consume_sdl};
    ck_ring_init(&ck.ring, producers * ROOM_EACH);
    Seating seatings[] = {{&ours, false}, {&ck, false}, {&sdl, false},
                          {&ours, true},  {&ck, true},  {&sdl, true}};
    BenchSide sides[ORR_COUNT(seatings)];
    for (size_t i = 0; i < ORR_COUNT(sides); i++)
        sides[i] = (BenchSide){.measure = measure, .context = &seatings[i]};
    bool is_crowded = producers > 1 && bench_place_count() <= producers;
    bool right = bench_by_turns(sides, is_crowded ? 2 * QUEUES : QUEUES, ROUNDS, error);
    for (size_t i = 0; i < QUEUES; i++)
        sides[i].median = fmax(sides[i].median, sides[QUEUES + i].median);
    orr_queue_destroy(ours.queue);
    free(ck.slots);
    SDL_Quit();
    if (!right)
        return false;
    BenchRow row = {.unit = "M events/s",
                    .ours = sides[0].median,
                    .peer = sides[1].median,
                    .peer_name = ck.name,
                    .target = target};
    bench_report(&row);
    bench_report(&(BenchRow){.name = "against SDL",
                             .unit = row.unit,
                             .ours = row.ours,
                             .peer = sides[2].median,
                             .peer_name = sdl.name});
    return true;
}

BENCHMARK(queue_spsc, "queue-spsc", 60, "events of 32 bytes from one thread to another")
{
    return compare_queues(1, 1.5, error);
}

BENCHMARK(queue_mpsc, "queue-mpsc", 70, "the same from two producers")
{
    return compare_queues(2, 3, error);
}

/* The queue, the coalescing queue and the triple buffer. */
#include "support/test.h"
#include "tools/soak/stress.h"

#include <orrery/queue.h>

#include <pthread.h>
#include <sched.h>

static OrrQueue *queue_of_ints(uint32_t capacity, uint32_t producers)
{
    return orr_queue_create(&(OrrQueueDef){sizeof(int), capacity, producers});
}

TEST(queue_loses_repeats_and_reorders_nothing_with_1_to_8_producers)
{
    uint64_t moved = 0;
    OrrError error;
    for (uint64_t seed = 1; seed <= 4; seed++)
        for (uint32_t producers = 1; producers <= 8; producers++)
            ck_assert_msg(stress_queue(seed, producers, &moved, &error), "%s", error.message);
    ck_assert_uint_gt(moved, 10000);
}

TEST(a_full_ring_refuses_rather_than_waits_or_overwrites)
{
    OrrQueue *queue = queue_of_ints(3, 1);
    OrrProducer *producer = orr_queue_claim(queue);
    for (int i = 1; i <= 4; i++)
        ck_assert(orr_queue_push(producer, &i));
    ck_assert(!orr_queue_push(producer, &(int){5}));

    int items[8];
    ck_assert_uint_eq(orr_queue_drain(queue, items, 2), 2);
    ck_assert(orr_queue_push(producer, &(int){6}));
    ck_assert_uint_eq(orr_queue_drain(queue, items + 2, 6), 3);
    ck_assert_mem_eq(items, ((int[]){1, 2, 3, 4, 6}), 5 * sizeof(int));
    ck_assert_uint_eq(orr_queue_drain(queue, items, 8), 0);
    orr_queue_destroy(queue);
}

TEST(a_busy_producer_cannot_starve_another)
{
    OrrQueue *queue = queue_of_ints(16, 2);
    OrrProducer *busy = orr_queue_claim(queue), *quiet = orr_queue_claim(queue);
    for (int i = 0; i < 16; i++)
        ck_assert(orr_queue_push(busy, &(int){1}));
    ck_assert(orr_queue_push(quiet, &(int){2}));
    int items[2];
    ck_assert_uint_eq(orr_queue_drain(queue, items, 1) + orr_queue_drain(queue, items + 1, 1), 2);
    ck_assert_int_eq(items[0] + items[1], 3);
    orr_queue_destroy(queue);
}

TEST(a_released_ring_keeps_its_items_and_can_be_claimed_again)
{
    OrrQueue *queue = queue_of_ints(4, 1);
    OrrProducer *producer = orr_queue_claim(queue);
    ck_assert_ptr_null(orr_queue_claim(queue));
    ck_assert(orr_queue_push(producer, &(int){7}));
    orr_queue_release(producer);
    ck_assert_ptr_nonnull(orr_queue_claim(queue));
    int item = 0;
    ck_assert_uint_eq(orr_queue_drain(queue, &item, 1), 1);
    ck_assert_int_eq(item, 7);
    orr_queue_destroy(queue);
}

TEST(the_triple_buffer_gives_the_newest_and_never_the_one_being_written)
{
    int buffers[3];
    OrrTriple *triple = orr_triple_create(&buffers[0], &buffers[1], &buffers[2]);
    ck_assert_ptr_null(orr_triple_read(triple));
    for (int i = 1; i <= 5; i++) {
        *(int *)orr_triple_back(triple) = i;
        orr_triple_publish(triple);
    }
    ck_assert(orr_triple_is_fresh(triple));
    const int *held = orr_triple_read(triple);
    ck_assert(!orr_triple_is_fresh(triple));
    ck_assert_ptr_eq(orr_triple_read(triple), held);
    for (int i = 6; i <= 9; i++) {
        *(int *)orr_triple_back(triple) = i;
        orr_triple_publish(triple);
    }
    ck_assert_int_eq(*held, 5);
    ck_assert_int_eq(*(int *)orr_triple_read(triple), 9);
    orr_triple_destroy(triple);
}

enum { SNAPSHOTS = 20000, SNAPSHOT_WORDS = 16 };

static void *write_snapshots(void *triple)
{
    for (int number = 1; number <= SNAPSHOTS; number++) {
        int *words = orr_triple_back(triple);
        for (int i = 0; i < SNAPSHOT_WORDS; i++)
            words[i] = number;
        orr_triple_publish(triple);
    }
    return NULL;
}

TEST(snapshots_cross_threads_whole_and_never_go_backwards)
{
    int buffers[3][SNAPSHOT_WORDS];
    OrrTriple *triple = orr_triple_create(buffers[0], buffers[1], buffers[2]);
    pthread_t writer;
    ck_assert_int_eq(pthread_create(&writer, NULL, write_snapshots, triple), 0);
    int newest = 0, faults = 0;
    while (newest < SNAPSHOTS) {
        const int *words = orr_triple_read(triple);
        if (words) {
            faults += words[0] < newest || words[0] != words[SNAPSHOT_WORDS - 1];
            newest = words[0];
        }
        sched_yield();
    }
    pthread_join(writer, NULL);
    ck_assert_int_eq(faults, 0);
    orr_triple_destroy(triple);
}

TEST(dates_coalesce_to_the_latest_per_system_and_never_go_backwards)
{
    OrrLatest *dates = orr_latest_create(2, 1);
    for (int64_t date = 1; date <= 1000; date++)
        orr_latest_post(dates, 1, date);
    orr_latest_post(dates, 0, -5);
    OrrLatestItem items[4];
    ck_assert_uint_eq(orr_latest_drain(dates, items, 4), 2);
    ck_assert(items[0].channel == 1 && items[0].value == 1000);
    ck_assert(items[1].channel == 0 && items[1].value == -5);
    orr_latest_post(dates, 1, 999);
    ck_assert_uint_eq(orr_latest_drain(dates, items, 4), 0);
    orr_latest_destroy(dates);
}

enum { POSTERS = 4, SYSTEMS = 5, LAST_DATE = 20000 };

static void *post_dates(void *dates)
{
    for (int64_t date = 1; date <= LAST_DATE; date++)
        for (uint32_t system = 0; system < SYSTEMS; system++)
            orr_latest_post(dates, system, date);
    return NULL;
}

TEST(the_last_date_of_every_system_arrives_from_many_threads)
{
    OrrLatest *dates = orr_latest_create(SYSTEMS, POSTERS);
    pthread_t posters[POSTERS];
    for (int i = 0; i < POSTERS; i++)
        ck_assert_int_eq(pthread_create(&posters[i], NULL, post_dates, dates), 0);
    int64_t seen[SYSTEMS] = {0};
    int finished = 0, faults = 0;
    while (finished < SYSTEMS) {
        OrrLatestItem item;
        if (!orr_latest_drain(dates, &item, 1)) {
            sched_yield();
            continue;
        }
        faults += item.value <= seen[item.channel];
        seen[item.channel] = item.value;
        finished += item.value == LAST_DATE;
    }
    for (int i = 0; i < POSTERS; i++)
        pthread_join(posters[i], NULL);
    ck_assert_int_eq(faults, 0);
    orr_latest_destroy(dates);
}

/* Parallel loops. */
#include "rig.h"

enum { SIDE = 23 };

typedef struct {
    OrrThreads *threads;
    int visits[SIDE][SIDE];
} Grid;

static void visit_cells(void *row, uint32_t first, uint32_t end)
{
    for (uint32_t i = first; i < end; i++)
        ((int *)row)[i]++;
}

static void visit_rows(void *context, uint32_t first, uint32_t end)
{
    Grid *grid = context;
    for (uint32_t i = first; i < end; i++)
        orr_threads_for(grid->threads, SIDE, i % 5, visit_cells, grid->visits[i]);
}

static void visit_grid(void *context)
{
    Grid *grid = context;
    orr_threads_for(grid->threads, SIDE, 2, visit_rows, grid);
    orr_threads_for(grid->threads, 0, 2, visit_rows, grid);
}

TEST(nested_loops_cover_every_item_once_from_any_thread_at_any_cap)
{
    for (uint32_t workers = 0; workers <= 8; workers++) {
        Grid grid = {workers ? orr_threads_start(&(OrrThreadsDef){workers % 2, workers}) : NULL};
        visit_grid(&grid);
        if (grid.threads)
            orr_threads_wait(
                grid.threads,
                orr_threads_create(grid.threads, &(OrrJobDef){visit_grid, NULL, &grid}));
        for (int i = 0; i < SIDE * SIDE; i++)
            ck_assert_int_eq(grid.visits[i / SIDE][i % SIDE], workers ? 2 : 1);
        orr_threads_shutdown(grid.threads);
    }
}

typedef struct {
    _Atomic int arrived;
    pthread_t threads[4];
} Meeting;

static void meet(void *context, uint32_t first, uint32_t end)
{
    Meeting *meeting = context;
    meeting->threads[first] = pthread_self();
    meeting->arrived += (int)(end - first);
    AWAIT(meeting->arrived == 4);
}

TEST(a_loops_caller_works_too_and_counts_as_one_of_the_cap)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 4);
    for (int round = 0; round < 2; round++) {
        Meeting meeting = {0};
        orr_threads_for(threads, 4, 1, meet, &meeting);
        ck_assert(pthread_equal(meeting.threads[0], pthread_self()));
        ck_assert(!pthread_equal(meeting.threads[3], pthread_self()));
    }
    ck_assert_uint_eq(orr_threads_stats(threads).created, 3);
    orr_threads_shutdown(threads);
}

TEST(a_loop_waits_for_items_not_for_the_threads_that_might_share_them)
{
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.has_window = true, .workers = 1});
    Probe stuck = {0};
    probe_hold(threads, &stuck);
    int visits[SIDE] = {0};
    orr_threads_for(threads, SIDE, 1, visit_cells, visits);
    ck_assert_int_eq(visits[SIDE - 1], 1);
    ck_assert_int_eq(stuck.clean_ups, 0);
    stuck.held = false;
    orr_threads_shutdown(threads);
}

typedef struct {
    pthread_t caller;
    _Atomic uint32_t helpers_first; /* UINT32_MAX until a helper has come */
} Halves;

static void wait_for_a_helper(void *context, uint32_t first, uint32_t end)
{
    (void)end;
    Halves *halves = context;
    uint32_t none = UINT32_MAX;
    if (!pthread_equal(pthread_self(), halves->caller))
        atomic_compare_exchange_strong(&halves->helpers_first, &none, first);
    while (atomic_load(&halves->helpers_first) == UINT32_MAX)
        sched_yield();
}

TEST(a_helper_starts_on_the_same_items_in_every_loop)
{
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = 2});
    for (int round = 0; round < 5; round++) {
        Halves halves = {pthread_self(), UINT32_MAX};
        orr_threads_for(threads, 100, 5, wait_for_a_helper, &halves);
        ck_assert_uint_eq(halves.helpers_first, 50);
    }
    orr_threads_shutdown(threads);
}

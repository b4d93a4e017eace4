#include "fixture.h"

/* What has run, and a clock that moves only when a deferred system works. */
typedef struct {
    char ran[256];
    int64_t now_ns;
} Trace;

typedef struct {
    Trace *trace;
    const char *name;
    bool held;
    int pieces_left;
} Worker;

static void note(void *context)
{
    Worker *worker = context;
    append_word(worker->trace->ran, sizeof worker->trace->ran, worker->name);
}

static bool is_free(void *context)
{
    return !((Worker *)context)->held;
}

static bool do_a_piece(void *context)
{
    Worker *worker = context;
    note(worker);
    worker->trace->now_ns += 10;
    return --worker->pieces_left > 0;
}

static int64_t trace_now(void *context)
{
    return ((Trace *)context)->now_ns;
}

/* c, then b inside a nested group, then a. */
static OrrSchedule *three_systems(Trace *trace, Worker workers[3])
{
    OrrSchedule *schedule = orr_schedule_create();
    GROUP(schedule, "outer", .after = NAMES("c?"), .before = NAMES("a"));
    GROUP(schedule, "inner", .group = "outer");
    for (int i = 0; i < 3; i++) {
        workers[i] = (Worker){trace, NAMES("a", "b", "c")[i]};
        SYSTEM(schedule, workers[i].name, .group = i == 1 ? "inner" : NULL, .run = note,
               .condition = is_free, .context = &workers[i]);
    }
    must_build(schedule);
    return schedule;
}

static const char *run_once(OrrSchedule *schedule, Trace *trace)
{
    trace->ran[0] = '\0';
    orr_schedule_run(schedule);
    return trace->ran;
}

TEST(a_system_can_be_removed)
{
    Trace trace = {""};
    Worker workers[3];
    OrrSchedule *schedule = three_systems(&trace, workers);
    orr_schedule_constrain(schedule, "c", NULL, NAMES("a"));
    ck_assert(orr_schedule_remove(schedule, "c", NULL));
    must_build(schedule);
    ck_assert_str_eq(run_once(schedule, &trace), "b a");

    OrrError error;
    ck_assert(!orr_schedule_remove(schedule, "outer", &error));
    ck_assert_str_eq(error.message, "no system \"outer\"");
    ck_assert(orr_schedule_remove(schedule, "a", NULL));
    assert_fault(schedule, "unknown system, group or tag \"a\"");
}

TEST(a_disabled_system_or_group_is_skipped_and_keeps_its_place)
{
    Trace trace = {""};
    Worker workers[3];
    OrrSchedule *schedule = three_systems(&trace, workers);
    for (const char *const *name = NAMES("b", "outer"); *name; name++) {
        ck_assert(orr_schedule_set_enabled(schedule, *name, false, NULL));
        ck_assert_str_eq(run_once(schedule, &trace), "c a");
        ck_assert(orr_schedule_set_enabled(schedule, *name, true, NULL));
        ck_assert_str_eq(run_once(schedule, &trace), "c b a");
    }
    OrrError error;
    ck_assert(!orr_schedule_set_enabled(schedule, "outre", false, &error));
    assert_contains(error.message, "Did you mean \"outer\"?");
    orr_schedule_destroy(schedule);
}

TEST(a_run_condition_is_asked_at_each_turn)
{
    Trace trace = {""};
    Worker workers[3];
    OrrSchedule *schedule = three_systems(&trace, workers);
    ck_assert_str_eq(orr_schedule_step(schedule), "c");
    workers[1].held = true;
    ck_assert_str_eq(run_once(schedule, &trace), "a");
    workers[1].held = false;
    ck_assert_str_eq(run_once(schedule, &trace), "c b a");
    orr_schedule_destroy(schedule);
}

TEST(systems_can_be_stepped_one_at_a_time)
{
    Trace trace = {""};
    Worker workers[3];
    OrrSchedule *schedule = three_systems(&trace, workers);
    ck_assert_str_eq(orr_schedule_step(schedule), "c");
    ck_assert_str_eq(trace.ran, "c");
    ck_assert_str_eq(orr_schedule_step(schedule), "b");
    ck_assert_str_eq(orr_schedule_step(schedule), "a");
    ck_assert_ptr_null(orr_schedule_step(schedule));
    ck_assert_str_eq(orr_schedule_step(schedule), "c");
    ck_assert_str_eq(trace.ran, "c b a c");
    orr_schedule_destroy(schedule);
}

TEST(deferred_systems_work_like_iterators_in_the_time_left_over)
{
    Trace trace = {""};
    OrrClock clock = {.now_ns = trace_now, .context = &trace};
    Worker bake = {&trace, "bake", .pieces_left = 3}, add = {&trace, "add", .pieces_left = 1};
    Worker draw = {&trace, "draw"};
    OrrSchedule *schedule = orr_schedule_create();
    SYSTEM(schedule, "bake", .resume = do_a_piece, .context = &bake);
    SYSTEM(schedule, "add", .after = NAMES("bake"), .resume = do_a_piece, .context = &add);
    SYSTEM(schedule, "draw", .run = note, .context = &draw);
    must_build(schedule);

    ck_assert_str_eq(run_once(schedule, &trace), "draw");
    ck_assert(!orr_schedule_run_deferred(schedule, &clock, 0));
    ck_assert(!orr_schedule_run_deferred(schedule, &clock, 20));
    ck_assert_str_eq(trace.ran, "draw bake bake");
    ck_assert(!orr_schedule_run_deferred(schedule, &clock, 30));
    ck_assert(orr_schedule_run_deferred(schedule, &clock, 1000));
    ck_assert_str_eq(trace.ran, "draw bake bake bake add");

    ck_assert(orr_schedule_set_enabled(schedule, "add", false, NULL));
    ck_assert(orr_schedule_run_deferred(schedule, &clock, 1000));
    ck_assert_str_eq(trace.ran, "draw bake bake bake add bake");
    ck_assert_str_eq(take_order(schedule), "draw bake add");
}

TEST(deferred_systems_never_change_the_sim)
{
    OrrSchedule *schedule = orr_schedule_create();
    SYSTEM(schedule, "bake", .writes = 1, .resume = do_a_piece);
    assert_fault(schedule, "\"bake\" is deferred, so it may not write");

    schedule = orr_schedule_create();
    SYSTEM(schedule, "add", .resume = do_a_piece);
    SYSTEM(schedule, "bake", .resume = do_a_piece);
    SYSTEM(schedule, "mine", .after = NAMES("bake"));
    assert_fault(schedule, "\"mine\" cannot come after \"bake\", which is deferred");
}

/* Edits are noticed once, when they have settled. The clock is the test's. */
#include "support/test.h"

#include <orrery/os.h>
#include <orrery/watch.h>

#include <stdio.h>

static int64_t now_ns;
static OrrSolar *solar;
static OrrThreads *threads;
static OrrWatch *watch;
static int changes;

static int64_t read_time(void *context)
{
    (void)context;
    return now_ns;
}

static void pass_time(void *context, int64_t duration_ns)
{
    (void)context;
    now_ns += duration_ns;
}

static void count_change(void *context)
{
    (void)context;
    changes++;
}

static void nothing(void *context)
{
}

static void begin(OrrWatchDef def)
{
    solar = orr_solar_create(&(OrrSolarDef){.clock = {read_time, pass_time}, .queue_capacity = 1});
    orr_solar_turn_circle(solar, 0);
    threads = orr_threads_start(&(OrrThreadsDef){.workers = 1});
    def.changed = def.changed ? def.changed : count_change;
    watch = orr_watch_start(solar, threads, &def, NULL);
    ck_assert(watch);
}

static void end(void)
{
    orr_watch_stop(watch);
    ck_assert_uint_eq(orr_solar_list(solar, &(OrrBookingInfo){0}, 1), 0);
    orr_solar_destroy(solar);
    orr_threads_shutdown(threads);
}

/* Gives the changes that were told in that many periods. */
static int look(int times)
{
    changes = 0;
    while (times-- > 0) {
        now_ns += 260000000;
        orr_solar_run_year(solar);
        orr_threads_wait(threads, orr_threads_create(threads, &(OrrJobDef){nothing}));
        orr_solar_run_year(solar);
    }
    return changes;
}

TEST(an_edit_is_told_once_and_only_when_the_writing_has_stopped)
{
    test_write_file("art/deep/hero.png", "1");
    const char *folder = test_folder();
    begin((OrrWatchDef){&folder, 1});
    ck_assert_int_eq(look(3), 0);
    test_write_file("art/deep/hero.png", "22");
    ck_assert_int_eq(look(1), 0);
    test_write_file("art/deep/hero.png", "333");
    ck_assert_int_eq(look(1), 0);
    ck_assert_int_eq(look(1), 1);
    ck_assert_int_eq(look(3), 0);
    end();
}

TEST(a_file_may_come_and_go_and_an_editors_litter_is_no_edit)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/levels", test_folder());
    begin((OrrWatchDef){&(const char *){path}, 1});
    path[0] = '\0';
    test_write_file("levels/one.json", "{}");
    ck_assert_int_eq(look(2), 1);
    test_write_file("levels/.one.json.swp", "x");
    test_write_file("levels/one.json~", "x");
    test_write_file("levels/Thumbs.db", "x");
    test_write_file("beside.json", "x");
    ck_assert_int_eq(look(2), 0);
    ck_assert(orr_os_remove(test_write_file("levels/one.json", "{}")));
    ck_assert_int_eq(look(2), 1);
    end();
}

static uint64_t stamp_folder(void *folder)
{
    return orr_watch_stamp(folder);
}

static void stop_watching(void *context)
{
    (void)context;
    changes++;
    orr_watch_stop(watch);
    watch = NULL;
}

TEST(an_edit_made_since_the_known_stamp_is_told_and_the_listener_may_stop_the_watch)
{
    uint64_t known = orr_watch_stamp(test_folder());
    test_write_file("late.txt", "x");
    begin((OrrWatchDef){.stamp = stamp_folder,
                        .context = (void *)test_folder(),
                        .known_stamp = known,
                        .changed = stop_watching});
    ck_assert_int_eq(look(2), 1);
    test_write_file("later.txt", "x");
    ck_assert_int_eq(look(2), 0);
    end();
}

TEST(a_full_queue_is_an_error)
{
    const char *folder = test_folder();
    OrrWatchDef def = {&folder, 1, count_change};
    begin(def);
    OrrError error;
    ck_assert(!orr_watch_start(solar, threads, &def, &error));
    assert_contains(error.message, "the queue of Earth is full");
    end();
}

static void forget_the_count(void)
{
    begin((OrrWatchDef){.paths = &(const char *){"."}});
}

TEST(a_watch_of_nothing_is_named)
{
    assert_aborts_with(forget_the_count, "a watch needs paths");
}

/* What a session leaves on disk when it is killed, and when the disk is full. */
#include "game/app/session.h"
#include "game/campaign/folder.h"
#include "support/test.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Session *session;
    const SessionView *view;
    uint32_t disk_failures, arrivals;
    SaveResult saved;
} Player;

static void on_view(void *player, const SessionView *view)
{
    ((Player *)player)->view = view;
}

static void on_saved(void *player, const SaveResult *result)
{
    ((Player *)player)->saved = *result;
}

static void on_arrival(void *player, const Event *log, uint32_t count, const char *fault)
{
    ck_assert(!fault && (log || count == 0));
    ((Player *)player)->arrivals++;
}

static void on_disk_failure(void *player, const char *message)
{
    assert_contains(message, "latest-3.orrery");
    ((Player *)player)->disk_failures++;
}

static void on_loaded(void *player, const Atlas *atlas)
{
}
static void on_event(void *player, const Event *event)
{
}
static void on_date(void *player, SystemId system, OrrTime date)
{
}
static void on_wake(void *player)
{
}

#define POLL_UNTIL(player, condition)     \
    while (!(condition)) {                \
        orr_clock_sleep_ns(NULL, 200000); \
        session_poll((player)->session);  \
    }

static void begin(Player *player, const Content *content, OrrThreads *threads, const char *folder,
                  OrrTime skip_to)
{
    *player = (Player){0};
    player->session = session_open(
        &(SessionDef){content,
                      threads,
                      {.seed = 3, .systems = 4, .rivals = 1},
                      skip_to,
                      {on_loaded, NULL, on_view, on_event, on_date, on_wake, player, on_saved,
                       .arrived = on_arrival, .recovery_failed = on_disk_failure},
                      .saves_folder = folder});
    POLL_UNTIL(player, player->view);
}

/* The number of the last command can be read from the state. */
static void give_numbered(Player *player, int64_t number)
{
    Command command = {.kind = COMMAND_STOCK_TARGET,
                       .place = player->view->snapshot->empire.capital,
                       .with.target = {GOOD_FUEL, number}};
    POLL_UNTIL(player, session_command(player->session, &command));
}

/* Tells the parent the time of each command, until it is killed. */
static void play_until_killed(const Content *content, const char *folder, uint64_t seed, int out)
{
    Player player;
    begin(&player, content, orr_threads_start(&(OrrThreadsDef){.has_window = true}), folder, 0);
    OrrRandom random = orr_random_stream(seed, 1);
    session_configure(player.session, &(ClockSettings){ORR_DAY, 8});
    for (int64_t number = 1;; number++) {
        uint32_t whim = orr_random_below(&random, 8);
        if (whim == 0)
            session_travel(player.session, &(Travel){.kind = TRAVEL_UNDO});
        give_numbered(&player, number);
        int64_t now_ns = orr_clock_now_ns(NULL);
        if (write(out, &now_ns, sizeof now_ns) != sizeof now_ns)
            _exit(1);
        if (whim == 1)
            ck_assert(session_save(player.session, &(SaveOrder){.kind = SAVE_AUTO}));
        session_run(player.session, whim % 3);
        int64_t until_ns = now_ns + orr_random_below(&random, 200) * INT64_C(1000000);
        POLL_UNTIL(&player,
                   orr_clock_now_ns(NULL) > until_ns && !session_is_saving(player.session));
    }
}

/* As Continue does. */
static int64_t last_number_in(const Content *content, const char *folder)
{
    OrrArena arena = {0};
    SaveList list = save_folder_list(folder, content, &arena);
    ck_assert(list.count > 0 && !list.entries->fault);
    Play play = {.content = content};
    OrrError error;
    ck_assert_msg(play_load(&play, list.entries->path, &error), "%s", error.message);
    ck_assert(!play.lost.is_lost);
    ck_assert_int_eq(list.entries->date, orr_pulse_date(sim_pulse(play.sim)));
    int64_t number =
        sim_snapshot(play.sim, play.empire, false, &arena)->colonies->target[GOOD_FUEL];
    play_end(&play);
    orr_arena_release(&arena);
    return number;
}

/* ORRERY_SEEDS=100 makes it 200 kills. */
TEST(after_a_kill_the_newest_save_has_every_command_of_over_a_second_before)
{
    Content *content = scripts_load_content(&(ContentDef){0}, NULL);
    const char *seeds = getenv("ORRERY_SEEDS");
    for (uint64_t seed = 0; seed < 2 * (seeds ? strtoull(seeds, NULL, 10) : 1); seed++) {
        char folder[4096];
        ck_assert(orr_os_make_folders(
            orr_text_format(folder, sizeof folder, "%s/%d/", test_folder(), (int)seed), false,
            NULL));
        int ends[2];
        ck_assert_int_eq(pipe(ends), 0);
        pid_t child = fork();
        if (child == 0)
            play_until_killed(content, folder, seed, ends[1]);
        close(ends[1]);
        int64_t given_ns, owed = 1;
        ck_assert_int_eq(read(ends[0], &given_ns, sizeof given_ns), sizeof given_ns);
        OrrRandom random = orr_random_stream(seed, 0);
        orr_clock_sleep_ns(NULL, (1100 + orr_random_below(&random, 900)) * INT64_C(1000000));
        int64_t killed_ns = orr_clock_now_ns(NULL);
        int status;
        ck_assert(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child &&
                  WIFSIGNALED(status));
        while (read(ends[0], &given_ns, sizeof given_ns) > 0)
            owed += killed_ns - given_ns > 1000000000;
        close(ends[0]);
        ck_assert_int_ge(last_number_in(content, folder), owed);
    }
    content_destroy(content);
}

static void limit_files(rlim_t bytes)
{
    struct rlimit limit;
    ck_assert(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = bytes;
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

TEST(a_full_disk_is_told_once_harms_no_save_and_a_lean_save_keeps_every_date)
{
    Content *content = scripts_load_content(&(ContentDef){0}, NULL);
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.has_window = true});
    OrrTime start = campaign_start(&content_rules(content)->campaign);
    Player player;
    begin(&player, content, threads, test_folder(), start + 10 * ORR_YEAR);
    char path[SAVE_PATH_SIZE];
    save_folder_path(test_folder(), SAVE_QUICK, "", path);
    ck_assert(session_save(player.session, &(SaveOrder){.kind = SAVE_QUICK}));
    POLL_UNTIL(&player, !session_is_saving(player.session));
    uint64_t size = orr_os_path(path).size;

    limit_files(10000);
    give_numbered(&player, 7);
    POLL_UNTIL(&player, player.disk_failures > 0);
    give_numbered(&player, 8);
    ck_assert(session_save(player.session, &(SaveOrder){.kind = SAVE_QUICK}));
    POLL_UNTIL(&player, !session_is_saving(player.session));
    ck_assert(!player.saved.written && orr_os_path(path).size == size && player.disk_failures == 1);

    limit_files(size - 1000);
    ck_assert(session_save(player.session, &(SaveOrder){.kind = SAVE_QUICK}));
    POLL_UNTIL(&player, !session_is_saving(player.session));
    ck_assert(player.saved.written && player.saved.is_lean);
    limit_files(RLIM_INFINITY);
    session_close(player.session);
    ck_assert_int_eq(last_number_in(content, test_folder()), 8);
    orr_threads_shutdown(threads);
    content_destroy(content);
}

TEST(of_many_seeks_asked_for_at_once_the_last_is_reached_and_the_rest_are_cancelled)
{
    Content *content = scripts_load_content(&(ContentDef){0}, NULL);
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.has_window = true});
    OrrTime start = campaign_start(&content_rules(content)->campaign);
    Player player;
    begin(&player, content, threads, NULL, start + 6 * ORR_YEAR);
    for (OrrTime day = 2000; day >= 1000; day -= 10)
        session_travel(player.session, &(Travel){TRAVEL_TO_DATE, 0, start + day * ORR_DAY});
    POLL_UNTIL(&player, player.view->clock.requests_done == 101 &&
                            player.arrivals == player.view->clock.timeline.journeys);
    ck_assert_int_eq(player.view->snapshot->date, start + 1000 * ORR_DAY);
    ck_assert(player.view->clock.timeline.is_past && player.arrivals < 101);

    session_configure(player.session, &(ClockSettings){30 * ORR_DAY, 1000});
    session_run(player.session, true);
    POLL_UNTIL(&player, player.view->clock.requests_done == 103 && !player.view->clock.running);
    const Timeline *timeline = &player.view->clock.timeline;
    ck_assert_int_eq(player.view->snapshot->date, start + 6 * ORR_YEAR);
    ck_assert(!timeline->is_past && timeline->branch_count == 1);
    session_close(player.session);
    orr_threads_shutdown(threads);
    content_destroy(content);
}

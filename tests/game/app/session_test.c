/* A real campaign on a real logic thread, with the test in the place of the client. */
#include "support/base_game.h"
#include "support/test.h"

#include <stdio.h>

#include "game/app/session.h"
#include "game/script/scripts.h"
#include "game/sim/sim.h"

static const GameSetup SMALL = {.seed = 3, .systems = 12, .rivals = 1};

typedef struct {
    Content *content;
    OrrThreads *threads;
    Session *session;
    OrrError failure;
    const SessionView *view;
    uint32_t events, events_before_view, refusals, refusals_out_of_order;
    uint32_t dates_backwards, saves_written, saves_failed;
    OrrTime global_date;
} Player;

static void on_loaded(void *context, const Atlas *atlas)
{
    (void)context;
    ck_assert_uint_eq(atlas->system_count, SMALL.systems);
}

static void on_failed(void *context, const char *message)
{
    orr_fail(&((Player *)context)->failure, "%s", message);
}

static void on_view(void *context, const SessionView *view)
{
    ((Player *)context)->view = view;
}

enum { FIRST_UNKNOWN_FLEET = 900000 };

static void on_event(void *context, const Event *event)
{
    Player *player = context;
    player->events++;
    player->events_before_view += !player->view;
    if (event->kind == EVENT_REFUSED)
        player->refusals_out_of_order += event->fleet != FIRST_UNKNOWN_FLEET + player->refusals++;
}

static void on_date(void *context, SystemId system, OrrTime date)
{
    Player *player = context;
    if (system != NO_SYSTEM)
        return;
    player->dates_backwards += date <= player->global_date;
    player->global_date = date;
}

static void on_wake(void *context)
{
    (void)context;
}

#define POLL_UNTIL(player, condition)     \
    while (!(condition)) {                \
        orr_clock_sleep_ns(NULL, 200000); \
        session_poll((player)->session);  \
    }

static OrrTime date_of(int32_t year, int32_t month, int32_t day)
{
    return orr_date_to_time((OrrDate){year, month, day});
}

static GameSetup setup_for(const Player *player)
{
    GameSetup setup = SMALL;
    setup.difficulty = content_rules(player->content)->campaign.start.difficulty;
    return setup;
}

static void sit_down(Player *player, uint32_t workers)
{
    OrrError error;
    *player = (Player){.content = scripts_load_content(&(ContentDef){0}, &error)};
    ck_assert_msg(player->content, "%s", error.message);
    player->threads = orr_threads_start(&(OrrThreadsDef){.has_window = true, .workers = workers});
}

static void open_session(Player *player, GameSetup setup, OrrTime skip_to)
{
    player->session = session_open(
        &(SessionDef){player->content,
                      player->threads,
                      setup,
                      skip_to,
                      {on_loaded, on_failed, on_view, on_event, on_date, on_wake, player}});
}

static void begin(Player *player, uint32_t workers)
{
    sit_down(player, workers);
    open_session(player, setup_for(player), 0);
    POLL_UNTIL(player, player->view);
}

static void get_up(Player *player)
{
    session_close(player->session);
    orr_threads_shutdown(player->threads);
    content_destroy(player->content);
}

TEST(loading_is_a_job_whose_orphan_becomes_the_game_state_thread)
{
    Player player;
    begin(&player, 1);
    OrrThreadStats stats = orr_threads_stats(player.threads);
    ck_assert(stats.created == 1 && stats.reused == 1);
    OrrThreadInfo list[2];
    ck_assert_uint_eq(orr_threads_list(player.threads, list, 2), 2);
    ck_assert_str_eq(list[1].name, "game state");
    ck_assert_int_eq(player.view->snapshot->date, date_of(2050, 1, 1));
    ck_assert(!player.view->clock.running);
    get_up(&player);
}

TEST(each_step_is_one_tick_however_quickly_they_are_asked_for)
{
    Player player;
    begin(&player, 2);
    session_configure(player.session, &(ClockSettings){ORR_HOUR, 1});
    for (int i = 0; i < 48; i++)
        session_step(player.session);
    POLL_UNTIL(&player, player.view->clock.requests_done == 49 &&
                            player.view->snapshot->date >= date_of(2050, 1, 3));
    ck_assert_int_eq(player.view->snapshot->date, date_of(2050, 1, 3));
    get_up(&player);
}

TEST(dates_reach_the_main_thread_and_never_go_backwards)
{
    Player player;
    begin(&player, 4);
    session_configure(player.session, &(ClockSettings){ORR_DAY, 1000});
    session_run(player.session, true);
    POLL_UNTIL(&player, player.global_date > date_of(2050, 4, 1));
    session_run(player.session, false);
    POLL_UNTIL(&player, player.view->clock.requests_done == 3 &&
                            player.global_date == player.view->snapshot->date);
    ck_assert(!player.view->clock.running);
    ck_assert_uint_eq(player.dates_backwards, 0);
    get_up(&player);
}

TEST(a_full_ring_turns_commands_away_and_no_answer_or_clock_request_is_dropped)
{
    Player player;
    begin(&player, 1);
    /* Nothing is polled, so the queue of answers fills, and after it the ring. */
    uint32_t sent = 0;
    for (int turned_away = 0; turned_away < 100;) {
        Command command = {COMMAND_REPEAT, .fleet = FIRST_UNKNOWN_FLEET + sent};
        if (session_command(player.session, &command)) {
            sent++;
        } else {
            turned_away++;
            orr_clock_sleep_ns(NULL, 500000);
        }
    }
    for (int i = 0; i < 300; i++)
        session_run(player.session, false);
    POLL_UNTIL(&player, player.refusals == sent && player.view->clock.requests_done == sent + 300);
    ck_assert_uint_eq(player.refusals_out_of_order, 0);
    get_up(&player);
}

static bool count_event(void *count, const Event *event)
{
    (void)event;
    ++*(uint32_t *)count;
    return true;
}

static uint32_t events_without_a_session(const Player *player, OrrTime until)
{
    Atlas *atlas = atlas_create(player->content, SMALL.seed, SMALL.systems);
    Sim *sim = sim_create(&(SimDef){content_rules(player->content), atlas, NULL, setup_for(player),
                                    SEAT_HUMAN, &script_extension},
                          NULL);
    sim_command(sim, &(Command){COMMAND_AUTOPILOT, .with.toggle.on = true});
    orr_pulse_advance(sim_pulse(sim), until);
    uint32_t count = 0;
    sim_send_events(sim, PLAYER, count_event, &count);
    sim_destroy(sim);
    atlas_destroy(atlas);
    return count;
}

TEST(skipped_years_are_told_in_full_before_the_first_view)
{
    Player player;
    sit_down(&player, 1);
    OrrTime until = date_of(2053, 2, 7);
    open_session(&player, setup_for(&player), until);
    POLL_UNTIL(&player, player.view);
    ck_assert_int_eq(player.view->snapshot->date, until);
    ck_assert_uint_gt(player.events_before_view, 0);
    ck_assert_uint_eq(player.events_before_view, events_without_a_session(&player, until));
    get_up(&player);
}

TEST(a_campaign_that_cannot_be_made_says_why)
{
    Player player;
    sit_down(&player, 1);
    open_session(&player, (GameSetup){.systems = 2, .rivals = 60}, 0);
    POLL_UNTIL(&player, player.failure.message[0]);
    assert_contains(player.failure.message, "rivals");
    ck_assert_ptr_null(player.view);
    get_up(&player);
}

TEST(new_campaigns_in_a_row_leave_no_stale_news)
{
    Player player;
    begin(&player, 2);
    ck_assert(session_command(player.session, &(Command){.fleet = FIRST_UNKNOWN_FLEET}));
    session_run(player.session, true);
    session_close(player.session);
    player.view = NULL;
    open_session(&player, setup_for(&player), date_of(2100, 1, 1));
    session_close(player.session); /* in the middle of loading */
    open_session(&player, setup_for(&player), 0);
    POLL_UNTIL(&player, player.view);
    ck_assert_int_eq(player.view->snapshot->date, date_of(2050, 1, 1));
    ck_assert(player.refusals == 0 && player.view->clock.requests_done == 0);
    get_up(&player);
}

static void on_saved(void *context, const SaveResult *result)
{
    Player *player = context;
    player->saves_written += result->written;
    player->saves_failed += !result->written;
    player->failure = result->error;
}

static void open_with_saves(Player *player, const char *load_path)
{
    player->view = NULL;
    player->global_date = 0;
    player->session = session_open(&(SessionDef){
        player->content, player->threads, setup_for(player),
        .listener = {on_loaded, on_failed, on_view, on_event, on_date, on_wake, player, on_saved},
        .load_path = load_path, .saves_folder = test_folder()});
    POLL_UNTIL(player, player->view);
}

TEST(saves_are_jobs_beside_a_running_clock_and_each_tells_how_it_went)
{
    for (uint32_t workers = 1; workers <= 2; workers++) {
        Player player;
        sit_down(&player, workers);
        open_with_saves(&player, NULL);
        session_configure(player.session, &(ClockSettings){ORR_DAY, 100});
        session_run(player.session, true);
        for (uint32_t i = 1; i <= 3; i++) {
            ck_assert(session_save(player.session, &(SaveOrder){SAVE_AUTO}));
            ck_assert(session_save(player.session, &(SaveOrder){SAVE_QUICK}));
            POLL_UNTIL(&player, player.saves_written == 2 * i);
        }
        test_write_file("named-taken.orrery/by a folder", "");
        ck_assert(session_save(player.session, &(SaveOrder){SAVE_NAMED, "taken"}));
        POLL_UNTIL(&player, !session_is_saving(player.session));
        ck_assert_uint_eq(player.saves_failed, 1);
        assert_contains(player.failure.message, "named-taken.orrery: Is a directory");

        /* A command that is given at the last moment is in the last save. */
        const char *path = test_write_file(workers == 1 ? "quit-3.orrery" : "quit-3-2.orrery", "");
        ck_assert_int_eq(remove(path), 0);
        ck_assert(session_command(
            player.session, &(Command){COMMAND_AUTOMATION, .with.governor.area = AREA_FREIGHT}));
        ck_assert(session_finish(player.session, &(SaveOrder){SAVE_QUIT}, NULL));
        session_close(player.session);
        open_with_saves(&player, path);
        ck_assert_int_eq(player.view->snapshot->empire.automation[AREA_FREIGHT], AUTOMATION_MANUAL);
        get_up(&player);
    }
}

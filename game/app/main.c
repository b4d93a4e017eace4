/* orrery: the game. This file starts its parts in order, and ends them in the opposite one. */
#include "game/app/app.h"

#include <orrery/random.h>

#include <time.h>

enum { COUNTDOWN_MS = 10000, SEED_LIMIT = 1000000 };

/* The mods are read on a logic thread while the window opens. A fault in them is reported first,
 * since it does not depend on the desktop. */
static bool open_window_and_content(App *app)
{
    OrrJob loading = orr_threads_create(
        app->threads,
        &(OrrJobDef){.run = app_read_mods, .context = app, .countdown_ms = COUNTDOWN_MS});
    OrrError error;
    app->window = orr_window_open(&(OrrWindowDef){.title = "Orrery",
                                                  .width = app->flags.size.width,
                                                  .height = app->flags.size.height},
                                  &error);
    if (app->window)
        app->gfx = orr_gfx_create(app->window, &error);
    orr_threads_wait(app->threads, loading);
    if (!app_settle_mods(app))
        return false;
    if (!app->gfx)
        app->error = error;
    return app->gfx != NULL;
}

/* A new one for each start, and short enough to tell a friend. */
static uint64_t fresh_seed(void)
{
    return orr_hash_u64((uint64_t)time(NULL), (uint64_t)orr_clock_now_ns(NULL)) % SEED_LIMIT;
}

static bool create_client(App *app, const GameSetup *setup)
{
    const AppFlags *flags = &app->flags;
    OrrError error;
    bool keeps_settings = app_find_settings(flags->user_dir.text, app->settings_path,
                                            sizeof app->settings_path, &error);
    if (!keeps_settings)
        orr_log("Settings will not be saved: %s", error.message);
    ClientDef def = {.window = app->window,
                     .gfx = app->gfx,
                     .content = app->content,
                     .threads = app->threads,
                     .solar = app->solar,
                     .link = app_link(app),
                     .settings_path = keeps_settings ? app->settings_path : NULL,
                     .setup = *setup,
                     .flags = {.screen = flags->screen.text,
                               .focus = flags->focus.text,
                               .view_au = flags->view.number,
                               .ui_scale = flags->ui_scale.number,
                               .sets_year = flags->year_ms.given,
                               .year_ms = flags->year_ms.number,
                               .tick = flags->game.tick.time,
                               .play = flags->play.given,
                               .autopilot = flags->autopilot.given}};
    app->client = client_create(&def, &app->error);
    return app->client != NULL;
}

static void find_saves(App *app)
{
    OrrError error;
    if (!app_find_saves(app->flags.user_dir.text, app->saves.folder, sizeof app->saves.folder,
                        &error)) {
        app->saves.folder[0] = '\0';
        orr_fail(&error, "Campaigns cannot be saved: %s", error.message);
        orr_log("%s", error.message);
        client_game_failed(app->client, error.message);
    }
    app_list_saves(app);
}

static bool start(App *app)
{
    const AppFlags *flags = &app->flags;
    app->threads = orr_threads_start(
        &(OrrThreadsDef){.has_window = true, .workers = (uint32_t)flags->game.workers.whole});
    if (!open_window_and_content(app))
        return false;
    const Rules *rules = content_rules(app->content);
    GameSetup setup;
    app->seed = fresh_seed();
    if (!game_flags_setup(&flags->game, rules, app->seed, &setup, &app->error) ||
        (flags->skip_to.given &&
         !game_flags_check_date(rules, "--skip-to", flags->skip_to.time, &app->error)))
        return false;
    app_create_year(app);
    if (!create_client(app, &setup))
        return false;
    app_show_mods(app);
    find_saves(app);
    client_benchmark(app->client);
    /* So that the menu's first frame has Continue in it. */
    orr_threads_wait(app->threads, app->saves.job);
    app->must_load = app_flags_ask_for_campaign(flags);
    if (flags->game.load.given)
        client_load_game(app->client, flags->game.load.text);
    else if (app->must_load)
        client_new_game(app->client, &setup);
    return true;
}

static void stop(App *app)
{
    if (app->client) {
        client_tidy(app->client);
        client_destroy(app->client);
    }
    session_close(app->session);
    session_close(app->arriving);
    orr_threads_shutdown(app->threads);
    for (size_t i = 0; i < ORR_COUNT(app->saves.arenas); i++)
        orr_arena_release(&app->saves.arenas[i]);
    orr_solar_destroy(app->solar);
    if (app->chores)
        orr_schedule_destroy(app->chores);
    if (app->gfx)
        orr_gfx_destroy(app->gfx);
    if (app->window)
        orr_window_close(app->window);
    app_release_mods(app);
}

int main(int argc, char **argv)
{
    App app = {0};
    int status = STATUS_DONE;
    if (!app_read_flags(&app.flags, argc, argv, &status))
        return status;
    if (start(&app))
        app_run(&app);
    else
        app.failed = true;
    status = app.failed ? cli_fail(&app.error) : app_write_results(&app);
    /* SDL turns SIGTERM and SIGINT into a wish to quit, so they come this way too. */
    if (app.session && !app_finish_campaign(&app, SAVE_QUIT, &app.error))
        status = cli_fail(&app.error);
    stop(&app);
    return status;
}

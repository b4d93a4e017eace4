/* orrery: the game. This file starts its parts in order, and ends them in the opposite one. */
#include "game/app/app.h"
#include "game/client/settings/settings.h"

#include <orrery/os.h>
#include <orrery/random.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { SEED_LIMIT = 1000000 };

/* The window and the threads come before the client, which keeps the settings and reports on them.
 */
static Settings peek_at_settings(App *app)
{
    Settings settings;
    OrrError error;
    if (!orr_os_user_path(app_user(app), ORR_USER_SETTINGS, "settings.json", app->settings_path,
                          sizeof app->settings_path, &error)) {
        app->settings_path[0] = '\0';
        orr_log("Settings will not be saved: %s", error.message);
        return settings_default();
    }
    return settings_load(app->settings_path, &settings, NULL) ? settings : settings_default();
}

static OrrWindow *open_window(const CliValue *size, const Settings *settings, OrrError *error)
{
    OrrWindowDef def = {.title = "Orrery",
                        .width = size->width,
                        .height = size->height,
                        .display = settings->monitor - 1,
                        .types_only_in_fields = true,
                        .one_press_a_frame = true,
                        .without_gamepads = true};
    if (size->given)
        return orr_window_open(&def, error);
    def.width = settings->window_width;
    def.height = settings->window_height;
    def.min_width = WINDOW_LEAST_WIDTH;
    def.min_height = WINDOW_LEAST_HEIGHT;
    def.fullscreen = settings->fullscreen;
    def.fits_display = true;
    return orr_window_open(&def, error);
}

static void set_icon(App *app)
{
    static const char path[] = "textures/icon.png";
    const OrrMods *mods = content_mods(app->content);
    OrrImage icon;
    OrrError error;
    if (orr_image_from_mods(mods, path, &icon, &error)) {
        orr_window_set_icon(app->window, &icon);
        free(icon.pixels);
    } else {
        orr_log("%s", error.message);
    }
}

/* The mods are read on a logic thread while the window opens. A fault in them is reported first,
 * since it does not depend on the desktop. */
static bool open_window_and_content(App *app, const Settings *settings)
{
    OrrJob loading = orr_threads_create(
        app->threads,
        &(OrrJobDef){.run = app_read_mods, .context = app, .countdown_ms = JOB_COUNTDOWN_MS});
    OrrError error;
    app->window = open_window(&app->flags.size, settings, &error);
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
    bool keeps_screenshots =
        orr_os_user_path(app_user(app), ORR_USER_DATA, "screenshots/", app->screenshots_folder,
                         sizeof app->screenshots_folder, NULL);
    ClientDef def = {.window = app->window,
                     .gfx = app->gfx,
                     .content = app->content,
                     .threads = app->threads,
                     .solar = app->solar,
                     .link = app_link(app),
                     .settings_path = app->settings_path[0] ? app->settings_path : NULL,
                     .screenshots_folder = keeps_screenshots ? app->screenshots_folder : NULL,
                     .plays_films = true,
                     .setup = *setup,
                     .flags = {.screen = flags->screen.text,
                               .focus = flags->focus.text,
                               .view_au = flags->view.number,
                               .ui_scale = flags->ui_scale.number,
                               .sets_year = flags->year_ms.given,
                               .year_ms = flags->year_ms.number,
                               .tick = flags->game.tick.time,
                               .play = flags->play.given,
                               .autopilot = flags->autopilot.given,
                               .sets_size = flags->size.given,
                               .wants_opening = app_flags_leave_the_start_open(flags),
                               .cutscene = flags->cutscene.text}};
    app->client = client_create(&def, &app->error);
    return app->client != NULL;
}

/* Those in a folder that cannot be written can still be loaded. */
static void find_saves(App *app)
{
    char *folder = app->saves.folder;
    OrrError error;
    bool usable = orr_os_user_path(app_user(app), ORR_USER_DATA, "saves/", folder,
                                   sizeof app->saves.folder, &error);
    if (!usable)
        folder[0] = '\0';
    else if (!orr_os_may_write(folder))
        usable = orr_fail(&error, "%s: %s", folder, strerror(errno));
    if (!usable) {
        orr_log("Campaigns cannot be saved: %s", error.message);
        client_cannot_save(app->client, error.message);
    }
    app_list_saves(app);
}

static void note_the_machine(App *app, OrrBenchmark benchmark)
{
    OrrWindowState window = orr_window_state(app->window);
    app_note(app, "Drawn by %s, at %dx%d pixels and %u Hz; the cap on logic threads is %u",
             orr_gfx_renderer(app->gfx), window.width_px, window.height_px, window.refresh_hz,
             orr_threads_stats(app->threads).cap);
    app_note(app, "The benchmark took %.0f ms: quality %s draws in %.1f ms, for a year of %.1f ms",
             benchmark.took_ms, quality_names[benchmark.quality + 1], benchmark.draw_ms,
             benchmark.year_ms);
    const OrrMods *mods = content_mods(app->content);
    for (uint32_t i = 0; i < orr_mods_count(mods); i++)
        app_note(app, "Mod %s %s", orr_mods_info(mods, i).id, orr_mods_info(mods, i).version);
}

static bool start(App *app)
{
    const AppFlags *flags = &app->flags;
    Settings settings = peek_at_settings(app);
    const CliValue *workers = &flags->game.workers;
    app->threads = orr_threads_start(
        &(OrrThreadsDef){.has_window = true,
                         .workers = workers->given ? (uint32_t)workers->whole : settings.threads});
    const CliValue *language = &flags->game.language;
    app->mods.language = language_code(language->given        ? language->text
                                       : settings.language[0] ? settings.language
                                                              : orr_os_language());
    if (!open_window_and_content(app, &settings) ||
        (language->given &&
         !language_check_code(content_mods(app->content), language->text, &app->error)))
        return false;
    set_icon(app);
    const Rules *rules = content_rules(app->content);
    GameSetup setup;
    app->seed = fresh_seed();
    if (!game_flags_setup(&flags->game, rules, app->seed, &setup, &app->error) ||
        (flags->skip_to.given &&
         !game_flags_check_date(rules, "--skip-to", flags->skip_to.time, &app->error)))
        return false;
    app->asked_settings = setup.settings;
    app_create_year(app);
    if (!create_client(app, &setup))
        return false;
    app_show_mods(app);
    find_saves(app);
    note_the_machine(app, client_benchmark(app->client));
    /* So that the menu's first frame has Continue in it. */
    orr_solar_finish_task(app->solar, app->saves.listing);
    app->arrival.must_load = app_flags_ask_for_campaign(flags);
    if (flags->game.load.given)
        client_load_game(app->client, flags->game.load.text);
    else if (app->arrival.must_load)
        client_new_game(app->client, &setup);
    return true;
}

static void stop(App *app)
{
    client_destroy(app->client);
    look_ahead_destroy(app->look_ahead);
    viewer_destroy(app->viewer);
    session_close(app->session);
    session_close(app->arrival.session);
    orr_watch_stop(app->mods.watch);
    orr_threads_shutdown(app->threads);
    for (size_t i = 0; i < ORR_COUNT(app->saves.arenas); i++)
        orr_arena_release(&app->saves.arenas[i]);
    orr_solar_destroy(app->solar);
    if (app->gfx)
        orr_gfx_destroy(app->gfx);
    if (app->window)
        orr_window_close(app->window);
    app_release_mods(app);
}

/* Once a large block has been freed, such as a decoded map of Earth, glibc would keep every later
 * one of that size for good. */
static void return_large_blocks(void)
{
#ifdef __GLIBC__
    enum { LARGE_BYTES = 128 << 10 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    mallopt(M_TRIM_THRESHOLD, LARGE_BYTES);
#endif
}

int main(int argc, char **argv)
{
    App app = {0};
    int status = STATUS_DONE;
    if (!app_read_flags(&app.flags, argc, argv, &status))
        return status;
    return_large_blocks();
    orr_os_outlive_terminal();
    app_open_log(&app);
    if (start(&app))
        app_run(&app);
    else
        app.failed = true;
    status = app.failed ? cli_fail(&app.error) : app_write_results(&app);
    /* SDL turns SIGTERM and SIGINT into a wish to quit, so they come this way too. */
    if (app.session && !app_finish_campaign(&app, SAVE_QUIT, &app.error))
        status = cli_fail(&app.error);
    stop(&app);
    app_close_log(&app);
    return status;
}

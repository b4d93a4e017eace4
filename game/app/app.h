/* The orrery program: what its files share. Main thread only. */
#pragma once

#include "game/app/session.h"
#include "game/cli/game_flags.h"
#include "game/client/client.h"

#include <orrery/schedule.h>

#include <stdatomic.h>

typedef struct {
    GameFlags game;
    CliValue new_game, play, autopilot, skip_to, user_dir, size, ui_scale, year_ms;
    CliValue screen, focus, view, frames, screenshot, stats, state;
} AppFlags;

typedef struct {
    AppFlags flags;
    OrrThreads *threads;
    Content *content;
    OrrWindow *window;
    OrrGfx *gfx;
    OrrSolar *solar;
    OrrSchedule *chores;
    Client *client;
    char settings_path[4096];

    Session *session;
    GameSetup next_setup;
    OrrBooking next_campaign;
    uint32_t campaigns_begun;
    bool must_load; /* the command line asked for this campaign, so its failure ends the program */

    bool quitting, failed;
    OrrError error; /* why, if it failed */
    bool counting;  /* the screen that was asked for has loaded */
    uint32_t frames_to_stay_awake;
    atomic_bool woken; /* by the game's thread, since the loop last went to sleep */
    bool drew;         /* in this year, so there is a frame to present */
    uint32_t refresh_hz;
    OrrVec2 mouse;

    bool state_is_stale;
    int64_t state_written_ns, chores_done_ns;

    bool has_date;
    OrrTime date;
    uint64_t date_events;
} App;

/* flags.c. As cli_parse. */
ORR_NODISCARD bool app_read_flags(AppFlags *flags, int argc, char **argv, int *status);
bool app_flags_ask_for_campaign(const AppFlags *flags);

/* user_folder.c: writes where the settings are kept, and makes the folder. */
ORR_NODISCARD bool app_find_settings(const char *user_dir, char *path, size_t size,
                                     OrrError *error);

/* link.c */
Link app_link(App *app);

/* year.c: the solar loop with this program's work booked on it, and its deferred chores. */
void app_create_year(App *app);
/* Runs until the player quits, the frames that were asked for are drawn, or something fails. */
void app_run(App *app);
void app_quit(App *app);
/* Something has changed that the next frames must show. */
void app_stay_awake(App *app);

/* results.c: writes what the flags ask for at exit, and gives the status. */
int app_write_results(App *app);

/* The orrery program: what its files share. Main thread only. */
#pragma once

#include "game/app/session.h"
#include "game/cli/game_flags.h"
#include "game/client/client.h"
#include "game/save/folder.h"

#include <orrery/schedule.h>

#include <stdatomic.h>

typedef struct {
    GameFlags game;
    CliValue new_game, play, autopilot, skip_to, user_dir, size, ui_scale, year_ms;
    CliValue screen, focus, view, frames, screenshot, stats, state, autosave;
} AppFlags;

typedef struct {
    char folder[4096]; /* empty if there is none */

    /* The job fills the list, in the arena that is not on show. */
    OrrJob job;
    OrrArena arenas[2];
    SaveList list;
    atomic_bool listed;
    bool shown_arena, listing, list_is_stale;

    bool was_loaded, was_played, owes_autosave; /* of the present campaign */
    int64_t owed_since_ns;
} Saves;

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

    Saves saves;

    Session *session;
    Session *arriving; /* until it has loaded, so that a failure costs the present one nothing */
    bool arrival_failed;
    GameSetup next_setup;
    char next_path[SAVE_PATH_SIZE], arriving_path[SAVE_PATH_SIZE]; /* empty for a new campaign */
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

/* The same for the folder of saves. */
ORR_NODISCARD bool app_find_saves(const char *user_dir, char *path, size_t size, OrrError *error);

/* link.c */
Link app_link(App *app);
/* Hears from the campaign, and from one that is loading. */
void app_poll(App *app);
/* Any thread: there is news that a main thread which idles should not sleep on. */
void app_wake(void *app);

/* saves.c. Those that take a context are the Link's and the SessionListener's. */
void app_save(void *context, SaveKind kind, const char *title);
void app_saved(void *context, const SaveResult *result);
void app_list_saves(void *context);
void app_remove_save(void *context, const char *path);
/* The campaign has changed, so it is worth saving. */
void app_note_play(App *app);
/* Shows a list that has been read, and autosaves when that is due. */
void app_tend_saves(App *app);
/* Saves the campaign, if there is anything to lose, and ends its journal. */
ORR_NODISCARD bool app_finish_campaign(App *app, SaveKind kind, OrrError *error);

/* year.c: the solar loop with this program's work booked on it, and its deferred chores. */
void app_create_year(App *app);
/* Runs until the player quits, the frames that were asked for are drawn, or something fails. */
void app_run(App *app);
void app_quit(App *app);
/* Something has changed that the next frames must show. */
void app_stay_awake(App *app);

/* results.c: writes what the flags ask for at exit, and gives the status. */
int app_write_results(App *app);

/* The orrery program: what its files share. Main thread only. */
#pragma once

#include "game/app/session.h"
#include "game/cli/game_flags.h"
#include "game/client/client.h"
#include "game/mods/loadout.h"
#include "game/save/folder.h"

#include <orrery/schedule.h>

#include <stdatomic.h>
#include <stdio.h>

typedef struct {
    GameFlags game;
    CliValue new_game, play, autopilot, skip_to, user_dir, size, ui_scale, year_ms;
    CliValue screen, focus, view, frames, screenshot, stats, state, autosave, cutscene;
} AppFlags;

typedef struct {
    char folder[4096]; /* empty if there is none */

    /* The job fills the list, in the arena that is not on show. */
    OrrJob job;
    const Content *content;
    OrrArena arenas[2];
    SaveList list;
    atomic_bool listed;
    bool shown_arena, listing, list_is_stale;

    bool was_loaded, was_played, owes_autosave; /* of the present campaign */
    int64_t owed_since_ns;
} Saves;

/* How far the campaign is on its way over to edited mods. */
typedef enum { CARRY_NONE, CARRY_DUE, CARRY_SAVING, CARRY_LOADING, CARRY_LANDING } Carry;

typedef struct {
    char folder[4096];
    LoadoutDef def;
    Loadout *present;
    Loadout *next;    /* newer than the campaign's, or NULL */
    OrrError problem; /* why the latest change is not in effect, or empty */

    bool asked; /* by the player, to read them again */
    char just_disabled[256];
    int64_t looked_ns;

    /* The job's own, from its start until `job_is_done`. */
    Loadout *fresh;
    uint64_t seen_stamp, read_stamp;
    int64_t images_sound_s; /* those written before this need no checking */
    OrrJob job;
    atomic_bool job_is_done;
    bool has_job, job_was_asked;

    Carry carry;
    bool resumes;
    Bookmark bookmark;
} Mods;

typedef struct {
    AppFlags flags;
    OrrThreads *threads;
    const Content *content; /* of the present mods */
    uint64_t seed;          /* that Quick start takes, unless the flags give one */
    OrrWindow *window;
    OrrGfx *gfx;
    OrrSolar *solar;
    OrrSchedule *chores;
    Client *client;
    char settings_path[4096], screenshots_folder[4096]; /* each is empty if there is none */
    FILE *log;                                          /* or NULL */

    Saves saves;
    Mods mods;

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
/* None asks to see anything in particular, so a first run may start with the opening. */
bool app_flags_leave_the_start_open(const AppFlags *flags);

/* user_folder.c: writes where the settings are kept, and makes the folder. */
ORR_NODISCARD bool app_find_settings(const char *user_dir, char *path, size_t size,
                                     OrrError *error);

/* The same for the folder of saves. */
ORR_NODISCARD bool app_find_saves(const char *user_dir, char *path, size_t size, OrrError *error);

ORR_NODISCARD bool app_find_mods(const char *user_dir, char *path, size_t size, OrrError *error);
ORR_NODISCARD bool app_find_screenshots(const char *user_dir, char *path, size_t size,
                                        OrrError *error);
ORR_NODISCARD bool app_find_log(const char *user_dir, char *path, size_t size, OrrError *error);

/* log_file.c. It is opened before the threads start, and closed after they have ended. */
void app_open_log(App *app);
void app_close_log(App *app);
/* A line for the file alone. */
ORR_PRINTF(2, 3) void app_note(App *app, const char *format, ...);

/* mods.c. At the start: a job, and then on this thread whether the program can go on. */
void app_read_mods(void *context);
ORR_NODISCARD bool app_settle_mods(App *app);
void app_show_mods(App *app);
/* Earth's crossing: looks for edits, and puts those that have been read to use. */
void app_tend_mods(App *app);
/* What a campaign that is started or loaded now is made of. */
const Content *app_next_content(const App *app);
/* Makes that the present content. No campaign may still be using the old. */
void app_adopt_mods(App *app);
/* The Link's. */
void app_enable_mod(void *context, const char *file_name, bool enabled);
void app_rescan_mods(void *context);
/* Once the threads have ended. */
void app_release_mods(App *app);

/* carrying.c */
void app_tend_carrying(App *app);
/* The player has acted since the save, so it is made again and nothing is lost. */
void app_interrupt_carrying(App *app);
/* The player has asked for another campaign. */
void app_abandon_carrying(App *app);
/* True if it was this file's save, of which the player need not hear. */
bool app_carry_saved(App *app, const SaveResult *result);
void app_carrying_failed(App *app, const char *cause);
/* The client has the first view of the campaign under its new content. */
void app_finish_carrying(App *app);

/* link.c */
/* Starts loading `arriving_path`, or if that is empty `next_setup`. */
void app_open_arriving(App *app, OrrTime skip_to);
Link app_link(App *app);
/* Hears from the campaign, and from one that is loading. */
void app_poll(App *app);
/* Any thread: there is news that a main thread which idles should not sleep on. */
void app_wake(void *context);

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

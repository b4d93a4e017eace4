/* The map and the screens. It reads snapshots and events, and answers through a Link: it never sees
 * the sim. It owns the interface, the map, the sounds and the player's settings. Main thread only.
 */
#pragma once

#include "game/content/content.h"
#include "game/link/link.h"
#include "game/link/mod_list.h"
#include "game/protocol/forecast.h"

#include <orrery/gfx.h>
#include <orrery/solar.h>
#include <orrery/threads.h>

typedef struct Client Client;

/* What the command line asks for. Zero leaves each to the settings, and none is saved in them. */
typedef struct {
    const char *screen; /* any but the menu, settings and help waits for a campaign */
    const char *focus;  /* the id of a body of Sol */
    double view_au, ui_scale;
    bool sets_year;
    double year_ms;
    OrrTime tick;
    bool play, autopilot; /* for the first campaign */
    bool sets_size;       /* so the window does not start full screen */
    bool wants_opening;   /* if the settings say that it has not been seen */
    const char *cutscene; /* on disk, or else in the mods: shown instead of anything else */
} ClientFlags;

/* Every pointer is borrowed until the client is destroyed. */
typedef struct {
    OrrWindow *window;
    OrrGfx *gfx;
    const Content *content;
    OrrThreads *threads;
    OrrSolar *solar;
    Link link;
    const char *settings_path; /* NULL to keep no settings */
    GameSetup setup;           /* what Quick start starts, and New game first offers */
    ClientFlags flags;
    const char *screenshots_folder; /* NULL if there is none */
    bool plays_films;
} ClientDef;

/* Fails, suggesting a name, if there is no such screen. Any thread; it needs no client. */
ORR_NODISCARD bool client_check_screen(const char *name, OrrError *error);
bool client_screen_needs_game(const char *name);

/* Fails if a font is missing or the flags name an unknown screen or body. */
ORR_NODISCARD Client *client_create(const ClientDef *def, OrrError *error);
/* Call it before the thread manager shuts down and before the atlas is destroyed. */
void client_destroy(Client *client);

/* Runs the start-up benchmark on the map, then sets the quality and the solar year from it, unless
 * the settings or the flags override them. */
OrrBenchmark client_benchmark(Client *client);

/* Asks the link for a campaign, and shows that it is loading. This is --new. */
void client_new_game(Client *client, const GameSetup *setup);
/* The same for a save, as in Link. This is --load. */
void client_load_game(Client *client, const char *path);
/* How much of the catalogues has been read, from 0 to 1. */
void client_show_progress(Client *client, double share);
/* The campaign that was asked for could not be made. The menu says why. */
void client_game_failed(Client *client, const char *message);

/* A campaign has loaded. Its atlas is borrowed until the next call, or until the client's end. The
 * client forgets its snapshot; with the next it configures the clock and applies the flags. With
 * NULL it lets go of the old campaign. */
void client_begin_game(Client *client, const Atlas *atlas);

/* For a save to keep, and to give back after client_begin_game. */
ChecklistProgress client_checklist_progress(const Client *client);
void client_restore_checklist_progress(Client *client, ChecklistProgress checklist);

/* The list is borrowed until the next call. */
void client_show_saves(Client *client, SaveList saves);
/* At the start. The menu goes on saying it, and a campaign that skips the menu starts with it. */
void client_cannot_save(Client *client, const char *cause);
/* `failure` is NULL if the save was written. */
void client_saved(Client *client, SaveKind kind, const char *title, const char *failure);

/* The snapshot is borrowed until the next call. */
void client_show(Client *client, const Snapshot *snapshot, ClockState clock);

/* It is borrowed until the next call, or until the next campaign. */
void client_show_forecast(Client *client, const Forecast *forecast);
/* A line for the log, or a refusal. */
void client_hear(Client *client, const Event *heard);

/* After a journey through the history, this is the whole log. `fault` is NULL if it got there. */
void client_arrive(Client *client, const Event *log, uint32_t count, const char *fault);
/* After client_begin_game. It says nothing unless the dates are lost. */
void client_tell_of_loss(Client *client, TimelineGap lost);
/* Why play cannot be kept against a crash; or with NULL, that a save left out its keyframes. */
void client_tell_of_disk(Client *client, const char *cause);

/* A system's clock, or with NO_SYSTEM the global one, has moved. */
void client_date_changed(Client *client, SystemId system, OrrTime date);

/* Fails, naming the file on disk, if a font cannot be used. It needs no client. */
ORR_NODISCARD bool client_check_content(OrrGfx *gfx, const Content *content, OrrError *error);
/* Lets go of the old content. Not while the client has a campaign. */
void client_set_content(Client *client, const Content *content, const GameSetup *setup);
/* What the list points to is borrowed until the next call. */
void client_show_mod_list(Client *client, const ModList *mod_list);

typedef enum {
    MODS_RELOADED,
    MODS_PENDING,
    MODS_REFUSED,
    MODS_LEFT_OUT,
    MODS_PLACEHOLDER
} ModsNews;

void client_tell_of_mods(Client *client, ModsNews news, const char *cause);

/* Gives whether the clock was running. */
bool client_pause(Client *client);
void client_resume(Client *client);

typedef struct {
    Place place;
    char body[NAME_SIZE]; /* its id, if it is one */
} MarkedPlace;

/* What the player is looking at, in terms that outlast a change of content. */
typedef struct {
    const char *screen;
    SystemId system;
    MarkedPlace focus, selected;
    double view_au, tilt_rad, turn_rad;
    bool autopilot;
} Bookmark;

/* Both need a snapshot, of the same campaign. */
Bookmark client_bookmark(const Client *client);
void client_return_to(Client *client, const Bookmark *bookmark);

/* Earth's crossing: hands finished surfaces to the GPU. */
void client_upload(Client *client);
/* The same, but waits for those that are still being baked: for a last picture. */
void client_finish_surfaces(Client *client);

/* Mars's crossing: acts on the input and draws one frame, from orr_gfx_begin to orr_gfx_end. The
 * caller presents it. `now_s` is any steady clock. */
void client_draw(Client *client, const OrrInput *input, double now_s);

/* After a frame: resumes the work that it deferred, for that long or a quarter of a frame. */
void client_use_spare_time(Client *client, int64_t spare_ns);

typedef struct {
    bool loaded; /* the screen that was asked for is showing, with its campaign if it needs one */
    bool busy;   /* the next frame would differ with no input: do not idle */
    bool audio;
} ClientStatus;

ClientStatus client_status(const Client *client);
/* Inside the last frame. Counting them can cost as much as drawing them. */
uint32_t client_bodies_drawn(const Client *client);

typedef struct {
    bool is_over;            /* the film that the flags name has ended, failed or been skipped */
    const char *fault;       /* if it failed; valid until the next frame */
    uint64_t shown, dropped; /* pictures, of every film so far */
} CutsceneStatus;

CutsceneStatus client_cutscene_status(const Client *client);

/* For --state: replaces the file, in one step, with JSON that describes the frame last drawn: the
 * screen, the clock, fleets, the log, every widget and where things are on the map. */
ORR_NODISCARD bool client_write_state(Client *client, const char *path, OrrError *error);

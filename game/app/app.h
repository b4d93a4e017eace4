/* The orrery program: what its files share. Main thread only. */
#pragma once

#include "game/app/flags.h"
#include "game/app/link.h"
#include "game/app/look_ahead.h"
#include "game/app/mods.h"
#include "game/app/saves.h"
#include "game/app/year.h"
#include "game/script/viewer.h"

#include <orrery/os.h>

#include <stdio.h>

struct App {
    AppFlags flags;
    OrrThreads *threads;
    const Content *content; /* of the present mods */
    uint64_t seed;          /* that Quick start takes, unless the flags give one */
    OrrWindow *window;
    OrrGfx *gfx;
    OrrSolar *solar;
    Client *client;
    char settings_path[4096], screenshots_folder[4096]; /* each is empty if there is none */
    FILE *log;                                          /* or NULL */

    Saves saves;
    Mods mods;

    Session *session;
    Viewer *viewer;             /* of its scripts */
    ModSettings asked_settings; /* by --set */
    LookAhead *look_ahead;
    Arrival arrival;
    Year year;

    bool quitting, failed;
    OrrError error; /* why, if it failed */
    bool has_date;
    OrrTime date;
    uint64_t date_events, commanded_in_frame;
};

static inline OrrUserDef app_user(const App *app)
{
    return (OrrUserDef){.program = "orrery", .portable = app->flags.user_dir.text};
}

/* log_file.c. It is opened before the threads start, and closed after they have ended. */
void app_open_log(App *app);
void app_close_log(App *app);
/* A line for the file alone. */
ORR_PRINTF(2, 3) void app_note(App *app, const char *format, ...);

/* results.c: writes what the flags ask for at exit, and gives the status. */
int app_write_results(App *app);

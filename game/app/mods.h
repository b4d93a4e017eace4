/* Reading the mods, and carrying a campaign over to edited ones. Main thread only. */
#pragma once

#include "game/app/session.h"
#include "game/client/client.h"
#include "game/mods/loadout.h"

#include <orrery/watch.h>

typedef struct App App;

/* How far the campaign is on its way over to edited mods. */
typedef enum { CARRY_NONE, CARRY_DUE, CARRY_SAVING, CARRY_LOADING, CARRY_LANDING } Carry;

typedef struct {
    char folder[4096];
    LoadoutDef def;
    Loadout *present;
    Loadout *next;    /* newer than the campaign's, or NULL */
    OrrError problem; /* why the latest change is not in effect, or empty */

    bool asked;            /* by the player, to read them again */
    LanguageCode language; /* for the next reading */
    char just_disabled[256];
    OrrWatch *watch; /* NULL while there are no mods but the game's own */
    bool edited;     /* as the watch has seen */

    /* The task's own, while it is reading. */
    Loadout *fresh;
    uint64_t read_stamp;
    int64_t images_sound_s; /* those written before this need no checking */
    bool is_reading, has_read, reading_was_asked;

    Carry carry;
    char carry_title[NAME_SIZE]; /* of its save, in the language of the time */
    bool resumes;
    Bookmark bookmark;
} Mods;

/* At the start: a job, and then on this thread whether the program can go on. */
void app_read_mods(void *context);
ORR_NODISCARD bool app_settle_mods(App *app);
void app_show_mods(App *app);
/* Earth's crossing: has edits read, and puts those that have been read to use. */
void app_tend_mods(App *app);
/* What a campaign that is started or loaded now is made of. */
const Content *app_next_content(const App *app);
/* Makes that the present content. No campaign may still be using the old. */
void app_adopt_mods(App *app);
/* The Link's. */
void app_enable_mod(void *context, const char *file_name, bool enabled);
void app_rescan_mods(void *context);
void app_set_language(void *context, const char *code);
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

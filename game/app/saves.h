/* The folder of saves, and autosaving. Main thread only. */
#pragma once

#include "game/app/session.h"
#include "game/campaign/folder.h"

#include <orrery/solar.h>

typedef struct App App;

typedef struct {
    char folder[4096]; /* empty if there is none */

    /* The task fills the list, in the arena that is not on show. */
    OrrTask listing;
    const Content *content;
    OrrArena arenas[2];
    SaveList list;
    bool shown_arena, list_is_stale;

    bool was_loaded, was_played, owes_autosave; /* of the present campaign */
    OrrBooking autosave;
} Saves;

/* Those that take a context are the Link's and the SessionListener's. */
void app_save(void *context, SaveKind kind, const char *title);
void app_saved(void *context, const SaveResult *result);
void app_list_saves(void *context);
void app_remove_save(void *context, const char *path);
/* The campaign has changed, so it is worth saving. */
void app_note_play(App *app);
/* Saves the campaign, if there is anything to lose, and ends its journal. */
ORR_NODISCARD bool app_finish_campaign(App *app, SaveKind kind, OrrError *error);

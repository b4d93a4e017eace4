/* When the program saves of its own accord, and the load list, which a task reads. Main thread. */
#include "game/app/app.h"
#include "game/campaign/folder.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <errno.h>
#include <string.h>

enum { USUAL_AUTOSAVE_S = 300 };

static void read_list(void *context)
{
    App *app = context;
    Saves *saves = &app->saves;
    OrrArena *arena = &saves->arenas[!saves->shown_arena];
    orr_arena_reset(arena);
    saves->list = save_folder_list(saves->folder, saves->content, arena);
}

static void show_list(void *context)
{
    App *app = context;
    Saves *saves = &app->saves;
    saves->shown_arena = !saves->shown_arena;
    client_show_saves(app->client, saves->list);
    app_stay_awake(app);
    if (saves->list_is_stale)
        app_list_saves(app);
}

void app_list_saves(void *context)
{
    App *app = context;
    Saves *saves = &app->saves;
    saves->list_is_stale = orr_solar_has_task(app->solar, saves->listing);
    if (saves->list_is_stale || !saves->folder[0])
        return;
    saves->content = app_next_content(app);
    saves->listing =
        orr_solar_start_task(app->solar, app->threads,
                             &(OrrTaskDef){read_list, show_list, .context = app, .name = "saves"});
}

static SaveOrder order_for(const App *app, SaveKind kind, const char *title)
{
    SaveOrder order = {.kind = kind, .checklist = client_checklist_progress(app->client)};
    orr_text_copy(order.title, sizeof order.title, title);
    return order;
}

void app_save(void *context, SaveKind kind, const char *title)
{
    App *app = context;
    SaveOrder order = order_for(app, kind, title);
    if (app->session && !session_save(app->session, &order))
        client_saved(app->client, kind, title, content_string(app_next_content(app), "saves.busy"));
}

void app_saved(void *context, const SaveResult *result)
{
    App *app = context;
    if (app_carry_saved(app, result))
        return;
    if (!result->written)
        orr_log("The campaign was not saved: %s", result->error.message);
    if (result->written && result->is_lean)
        client_tell_of_disk(app->client, NULL);
    client_saved(app->client, result->order.kind, result->order.title,
                 result->written ? NULL : result->error.message);
    app_stay_awake(app);
    app_list_saves(app);
}

void app_remove_save(void *context, const char *path)
{
    App *app = context;
    OrrError error;
    if (!orr_os_remove(path)) {
        orr_fail(&error, "%s: %s", path, strerror(errno));
        client_game_failed(app->client, error.message);
    }
    app_list_saves(app);
}

static void autosave(void *context)
{
    App *app = context;
    app->saves.owes_autosave = false;
    app_save(app, SAVE_AUTO, "");
}

void app_note_play(App *app)
{
    Saves *saves = &app->saves;
    OrrTime period_s = app->flags.autosave.given ? app->flags.autosave.time : USUAL_AUTOSAVE_S;
    if (!saves->owes_autosave)
        saves->autosave = app_book(app, "autosave", ORR_VENUS, (double)period_s, autosave);
    saves->owes_autosave = saves->was_played = true;
}

bool app_finish_campaign(App *app, SaveKind kind, OrrError *error)
{
    Saves *saves = &app->saves;
    /* A loaded campaign is saved at the end even if untouched, or Continue would open another. */
    bool is_wanted = saves->was_played || (kind == SAVE_QUIT && saves->was_loaded);
    saves->was_played = saves->owes_autosave = false;
    orr_solar_cancel(app->solar, saves->autosave);
    SaveOrder order = order_for(app, kind, "");
    return session_finish(app->session, is_wanted && saves->folder[0] ? &order : NULL, error);
}

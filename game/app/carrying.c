/* Carries the campaign over to edited mods. Content never changes under a campaign: that is paused
 * and saved, and the save, which names everything, is loaded beside it with the new content. Only
 * once that has worked does it take the old one's place. Main thread only. */
#include "game/app/app.h"

#include <orrery/text.h>

#include <string.h>

static void stop_carrying(App *app)
{
    Mods *mods = &app->mods;
    mods->carry = CARRY_NONE;
    if (mods->resumes)
        client_resume(app->client);
    mods->resumes = false;
    app_show_mods(app);
}

void app_carrying_failed(App *app, const char *cause)
{
    orr_fail(&app->mods.problem, "%s", cause);
    orr_log("%s (the change applies from the next campaign)", cause);
    client_tell_of_mods(app->client, MODS_PENDING, "");
    stop_carrying(app);
}

void app_tend_carrying(App *app)
{
    Mods *mods = &app->mods;
    if (mods->carry != CARRY_DUE || session_is_saving(app->session))
        return;
    session_close(app->arrival.session);
    app->arrival.session = NULL;
    mods->resumes |= client_pause(app->client);
    mods->carry = CARRY_SAVING;
    /* It stays in the load list, as the way back from an edit that the player regrets. */
    orr_text_copy(mods->carry_title, sizeof mods->carry_title,
                  content_string(app_next_content(app), "saves.before_reload"));
    app_save(app, SAVE_NAMED, mods->carry_title);
}

void app_interrupt_carrying(App *app)
{
    Mods *mods = &app->mods;
    if (mods->carry == CARRY_SAVING || mods->carry == CARRY_LOADING)
        mods->carry = CARRY_DUE;
}

void app_abandon_carrying(App *app)
{
    if (app->mods.carry == CARRY_NONE)
        return;
    session_close(app->arrival.session);
    app->arrival.session = NULL;
    app->mods.carry = CARRY_NONE;
    app->mods.resumes = false;
    app_show_mods(app);
}

bool app_carry_saved(App *app, const SaveResult *result)
{
    Mods *mods = &app->mods;
    if (mods->carry == CARRY_NONE || strcmp(result->order.title, mods->carry_title) != 0)
        return false;
    if (mods->carry != CARRY_SAVING)
        return true;
    if (result->written) {
        mods->carry = CARRY_LOADING;
        save_folder_path(app->saves.folder, SAVE_NAMED, mods->carry_title, app->arrival.path);
        app_open_arriving(app, INT64_MIN);
    } else {
        app_carrying_failed(app, result->error.message);
    }
    return true;
}

void app_finish_carrying(App *app)
{
    client_return_to(app->client, &app->mods.bookmark);
    client_tell_of_mods(app->client, MODS_RELOADED, "");
    app_note_play(app);
    app_list_saves(app);
    stop_carrying(app);
}

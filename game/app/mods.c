/* The program's mods: read at the start, watched for edits, read again by a task, and put to use
 * on Earth's crossing. Main thread only, but for `stamp_files` and `read_again`. */
#include "game/app/app.h"
#include "game/content/media.h"
#include "game/mods/folder.h"
#include <orrery/os.h>

#include <orrery/text.h>

#include <string.h>

static Loadout *newest(const Mods *mods)
{
    return mods->next ? mods->next : mods->present;
}

const Content *app_next_content(const App *app)
{
    return newest(&app->mods)->content;
}

void app_read_mods(void *context)
{
    App *app = context;
    Mods *mods = &app->mods;
    /* The menu says so of the saves, which are beside it. */
    bool has_folder = orr_os_user_path(app_user(app), ORR_USER_DATA, "mods/", mods->folder,
                                       sizeof mods->folder, NULL);
    mods->def = (LoadoutDef){has_folder ? mods->folder : NULL, app->flags.game.mods.items,
                             app->flags.game.mods.count, mods->language};
    /* The window is opening meanwhile, and SDL then puts the whole process in the user's locale for
     * a moment. */
    OrrLocale *before = orr_os_enter_plain_locale();
    mods->present = loadout_read(&mods->def);
    orr_os_leave_plain_locale(before);
    mods->read_stamp = mods->present->stamp;
}

/* Fonts can only be tried on this thread. */
static void check_on_gpu(const App *app, Loadout *loadout)
{
    OrrError error;
    while (loadout->content && !client_check_content(app->gfx, loadout->content, &error))
        loadout_reject(loadout, &error);
}

static void log_misfit(void *context, const char *message)
{
    (void)context;
    orr_log("%s", message);
}

/* Gives the last of the faults that `before`, which may be NULL, did not have; or NULL. */
static const char *log_new_faults(const Loadout *loadout, const Loadout *before)
{
    const char *last = NULL;
    if (loadout->content)
        media_find_misfits(content_mods(loadout->content), (OrrFaultListener){log_misfit, NULL},
                           (OrrFaultListener){0});
    for (const ListedMod *mod = loadout->mods; mod < loadout->mods + loadout->mod_list.count;
         mod++) {
        const ListedMod *was = before ? loadout_find(before, mod->path) : NULL;
        if (mod->fault && !(was && was->fault && strcmp(was->fault, mod->fault) == 0)) {
            orr_log("%s (the mod %s is left out)", mod->fault, mod->file_name);
            last = mod->fault;
        }
    }
    return last;
}

bool app_settle_mods(App *app)
{
    Loadout *loadout = app->mods.present;
    if (app->gfx)
        check_on_gpu(app, loadout);
    log_new_faults(loadout, NULL);
    app->content = loadout->content;
    app->error = loadout->error;
    return app->content != NULL;
}

void app_show_mods(App *app)
{
    const Mods *mods = &app->mods;
    ModList mod_list = newest(mods)->mod_list;
    mod_list.busy = mods->asked || mods->reading_was_asked;
    mod_list.is_pending = mods->next && mods->carry == CARRY_NONE;
    mod_list.problem = mods->problem.message;
    client_show_mod_list(app->client, &mod_list);
    app_stay_awake(app);
}

void app_rescan_mods(void *context)
{
    App *app = context;
    app->mods.asked = true;
    app_show_mods(app);
}

void app_set_language(void *context, const char *code)
{
    App *app = context;
    app->mods.language = language_code(code[0] ? code : orr_os_language());
    app_rescan_mods(app);
}

void app_enable_mod(void *context, const char *file_name, bool enabled)
{
    App *app = context;
    Mods *mods = &app->mods;
    if (mods_folder_set_disabled(mods->folder, file_name, !enabled, &mods->problem)) {
        orr_text_copy(mods->just_disabled, sizeof mods->just_disabled, enabled ? "" : file_name);
        mods->asked = true;
    }
    app_show_mods(app);
}

/* Nothing may still be reading it. */
static void discard(App *app, Loadout *loadout)
{
    if (!loadout)
        return;
    orr_solar_finish_task(app->solar, app->saves.listing);
    loadout_destroy(loadout);
}

void app_adopt_mods(App *app)
{
    Mods *mods = &app->mods;
    if (!mods->next)
        return;
    Loadout *old = mods->present;
    mods->present = mods->next;
    mods->next = NULL;
    mods->problem.message[0] = '\0';
    app->content = mods->present->content;
    GameSetup setup;
    if (!game_flags_setup(&app->flags.game, content_rules(app->content), app->seed, &setup, NULL))
        orr_log("The flags do not suit the mods as they now are: set up a campaign in New game");
    client_set_content(app->client, app->content, &setup);
    app_show_mods(app);
    discard(app, old);
}

/* Why an edit should not be taken: it breaks a mod that is in use. NULL if it does not. */
static const char *find_breakage(const Loadout *fresh, const Loadout *before)
{
    const char *fault = NULL;
    for (uint32_t i = 0; !fault && i < before->mod_list.loaded_count; i++) {
        const ListedMod *mod = loadout_find(fresh, before->mods[i].path);
        fault = mod ? mod->fault : NULL;
    }
    return fault;
}

static void refuse(App *app, const char *fault, bool was_asked)
{
    Mods *mods = &app->mods;
    orr_fail(&mods->problem, "%s", fault);
    orr_log("%s (the mods stay as they were)", fault);
    client_tell_of_mods(app->client, MODS_REFUSED, fault);
    /* The list still shows it as enabled, and the next start must agree. */
    if (was_asked && mods->just_disabled[0] &&
        mods_folder_set_disabled(mods->folder, mods->just_disabled, false, NULL))
        mods->read_stamp = newest(mods)->stamp;
}

static void accept(App *app, Loadout *fresh)
{
    Mods *mods = &app->mods;
    const char *fault = log_new_faults(fresh, newest(mods));
    Loadout *superseded = mods->next;
    bool is_same = fresh->stamp == mods->present->stamp &&
                   strcmp(fresh->language.text, mods->present->language.text) == 0;
    mods->next = is_same ? NULL : fresh;
    mods->problem.message[0] = '\0';
    if (fault)
        client_tell_of_mods(app->client, MODS_LEFT_OUT, fault);
    if (!mods->next) {
        loadout_destroy(fresh);
    } else if (!app->session) {
        app_adopt_mods(app);
        client_tell_of_mods(app->client, MODS_RELOADED, "");
    } else if (loadout_has_same_mods(fresh, mods->present)) {
        mods->carry = CARRY_DUE;
    } else {
        client_tell_of_mods(app->client, MODS_PENDING, "");
    }
    discard(app, superseded);
    app_list_saves(app);
}

static void consider(App *app, Loadout *fresh, bool was_asked)
{
    Mods *mods = &app->mods;
    check_on_gpu(app, fresh);
    const char *fault = !fresh->content ? fresh->error.message
                        : was_asked     ? NULL
                                        : find_breakage(fresh, newest(mods));
    if (fault) {
        refuse(app, fault, was_asked);
        loadout_destroy(fresh);
    } else {
        accept(app, fresh);
    }
    if (!mods->asked)
        mods->just_disabled[0] = '\0';
    app_show_mods(app);
}

/* The watch also sees what the player has just done in the list of mods, which has been read. */
static void read_again(void *context)
{
    Mods *mods = &((App *)context)->mods;
    if (!mods->reading_was_asked && loadout_stamp(&mods->def) == mods->read_stamp)
        return;
    mods->fresh = loadout_read(&mods->def);
    loadout_check_images(mods->fresh, mods->images_sound_s);
    mods->read_stamp = mods->fresh->stamp;
}

static void note_reading(void *context)
{
    ((App *)context)->mods.has_read = true;
}

static void begin_reading(App *app)
{
    Mods *mods = &app->mods;
    const Loadout *loadout = newest(mods);
    if (mods->images_sound_s == 0 || loadout->mod_list.broken_count == 0)
        mods->images_sound_s = loadout->read_at_s;
    mods->def.language = mods->language;
    mods->reading_was_asked = mods->asked;
    mods->asked = mods->edited = false;
    mods->is_reading = true;
    orr_solar_start_task(app->solar, app->threads,
                         &(OrrTaskDef){read_again, note_reading, .context = app, .name = "mods"});
}

static void end_reading(App *app)
{
    Mods *mods = &app->mods;
    Loadout *fresh = mods->fresh;
    bool was_asked = mods->reading_was_asked;
    mods->fresh = NULL;
    mods->is_reading = mods->has_read = mods->reading_was_asked = false;
    if (fresh)
        consider(app, fresh, was_asked);
}

static uint64_t stamp_files(void *context)
{
    return loadout_stamp(&((const Mods *)context)->def);
}

static void note_edit(void *context)
{
    ((Mods *)context)->edited = true;
}

/* With no mods there is nothing to watch, and no thread is kept awake for it. */
static void watch_if_there_are_mods(App *app)
{
    Mods *mods = &app->mods;
    if (newest(mods)->mod_list.count == 1) {
        orr_watch_stop(mods->watch);
        mods->watch = NULL;
    } else if (!mods->watch) {
        OrrWatchDef def = {.changed = note_edit,
                           .context = mods,
                           .stamp = stamp_files,
                           .known_stamp = mods->read_stamp};
        OrrError error;
        mods->watch = orr_watch_start(app->solar, app->threads, &def, &error);
        ORR_ASSERT(mods->watch, "%s", error.message);
    }
}

void app_tend_mods(App *app)
{
    Mods *mods = &app->mods;
    app_tend_carrying(app);
    /* A campaign on its way in is reading the content that it was given. */
    if (app->arrival.session || mods->carry != CARRY_NONE || (app->session && !app->has_date))
        return;
    if (mods->has_read) {
        end_reading(app);
    } else if (!mods->is_reading) {
        watch_if_there_are_mods(app);
        if (mods->asked || mods->edited)
            begin_reading(app);
    }
}

void app_release_mods(App *app)
{
    loadout_destroy(app->mods.fresh);
    loadout_destroy(app->mods.next);
    loadout_destroy(app->mods.present);
}

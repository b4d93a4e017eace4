/* The settings at work: reading them, giving effect to changes, and writing them as a task. Main
 * thread only, but for write_settings. */
#include "game/client/shell/shell.h"

/* A slider that is being dragged is written once, when it has come to rest. */
#define SAVE_DELAY_S 1.0

static void begin_writing(Screen *screen, uint32_t number);

static void book_writing(Client *client, double seconds)
{
    screen_book(&client->screen, (Delay){"settings", 0, ORR_EARTH, seconds, begin_writing});
}

static void open_file(Client *client)
{
    Preferences *preferences = &client->preferences;
    Settings *settings = &client->screen.settings;
    OrrError remark;
    SettingsFound found = settings_open(client->def.settings_path, settings, &remark);
    preferences->may_save = found != SETTINGS_NEWER && found != SETTINGS_UNREADABLE;
    /* So that there is a file to edit, with every key of this version in it. */
    preferences->is_unwritten =
        found == SETTINGS_MISSING || found == SETTINGS_OLD || found == SETTINGS_SET_ASIDE;
    if (found < SETTINGS_ODD)
        return;
    settings->opening_seen |= found != SETTINGS_ODD;
    orr_log("%s", remark.message);
    /* A notice has no room for the folder. */
    const char *path = client->def.settings_path, *slash = strrchr(path, '/');
    size_t folder = slash ? (size_t)(slash + 1 - path) : 0;
    shell_tell(client, ORR_TONE_WARNING,
               remark.message + (strncmp(remark.message, path, folder) == 0 ? folder : 0));
}

void preferences_load(Client *client)
{
    Settings *settings = &client->screen.settings;
    const ClientFlags *flags = &client->def.flags;
    *settings = settings_default();
    if (client->def.settings_path)
        open_file(client);
    client->preferences.saved = *settings;
    if (flags->tick)
        settings->clock.tick = flags->tick;
    if (flags->ui_scale > 0)
        settings->ui_scale = flags->ui_scale;
    settings->fullscreen &= !flags->sets_size;
    client->preferences.applied = *settings;
    book_writing(client, 0);
}

/* The size that the window opened with was nobody's choice, or a flag's, so it is not kept. */
static void follow_window(Client *client)
{
    Preferences *preferences = &client->preferences;
    Settings *settings = &client->screen.settings;
    OrrWindowState window = screen_window(&client->screen);
    if (window.fullscreen || window.minimised ||
        (window.width == preferences->width && window.height == preferences->height))
        return;
    bool can_be_kept = window.width >= WINDOW_LEAST_WIDTH && window.height >= WINDOW_LEAST_HEIGHT &&
                       window.width <= ORR_IMAGE_SIDE_LIMIT &&
                       window.height <= ORR_IMAGE_SIDE_LIMIT;
    if (preferences->width > 0 && can_be_kept) {
        settings->window_width = preferences->applied.window_width = window.width;
        settings->window_height = preferences->applied.window_height = window.height;
        book_writing(client, SAVE_DELAY_S);
    }
    preferences->width = window.width;
    preferences->height = window.height;
}

/* Only a move is kept, so that one start without the monitor does not forget it. */
static void follow_monitor(Client *client)
{
    Preferences *preferences = &client->preferences;
    OrrWindowState window = screen_window(&client->screen);
    uint32_t monitor = (uint32_t)smaller(window.display + 1, SETTINGS_MOST_MONITORS);
    if (window.minimised)
        return;
    if (preferences->monitor && monitor != preferences->monitor)
        client->screen.settings.monitor = monitor;
    preferences->monitor = monitor;
}

static void apply_to_window(Client *client)
{
    Settings *settings = &client->screen.settings;
    const Settings *applied = &client->preferences.applied;
    OrrWindow *window = client->def.window;
    if (settings->fullscreen != applied->fullscreen &&
        !orr_window_set_fullscreen(window, settings->fullscreen)) {
        settings->fullscreen = applied->fullscreen;
        shell_tell(client, ORR_TONE_WARNING, say(&client->screen, "settings.no_fullscreen"));
    }
    if (client->preferences.wants_resize)
        orr_window_set_size(window, settings->window_width, settings->window_height);
    client->preferences.wants_resize = false;
}

void screen_resize_window(Screen *screen, int32_t width, int32_t height)
{
    screen->settings.window_width = width;
    screen->settings.window_height = height;
    screen->client->preferences.wants_resize = true;
}

void preferences_apply(Client *client)
{
    Preferences *preferences = &client->preferences;
    const Settings *settings = &client->screen.settings, *applied = &preferences->applied;
    apply_to_window(client);
    follow_window(client);
    follow_monitor(client);
    if (settings_equal(settings, applied))
        return;
    if (settings->year_ms != applied->year_ms)
        client->def.flags.sets_year = false;
    if (settings->year_ms != applied->year_ms || settings->quality != applied->quality)
        shell_apply_pace(client);
    if (strcmp(settings->language, applied->language) != 0 && client->def.link.set_language)
        client->def.link.set_language(client->def.link.context, settings->language);
    sound_set_volumes(client->screen.sound, settings->volumes);
    clock_configure(client, false);
    preferences->applied = *settings;
    book_writing(client, SAVE_DELAY_S);
    client->animating = true;
}

/* Gives whether `saved` has become something that the file lacks. What a flag set is left out, for
 * as long as the player has not changed it. */
static bool take_changes(Client *client)
{
    Preferences *preferences = &client->preferences;
    const ClientFlags *flags = &client->def.flags;
    Settings settings = client->screen.settings, *saved = &preferences->saved;
    if (settings.clock.tick == flags->tick)
        settings.clock.tick = saved->clock.tick;
    if (flags->ui_scale > 0 && settings.ui_scale == flags->ui_scale)
        settings.ui_scale = saved->ui_scale;
    client->def.flags.sets_size &= !settings.fullscreen;
    if (flags->sets_size)
        settings.fullscreen = saved->fullscreen;
    if (!preferences->may_save || (!preferences->is_unwritten && settings_equal(&settings, saved)))
        return false;
    *saved = settings;
    preferences->is_unwritten = false;
    return true;
}

static void write_settings(void *context)
{
    Client *client = context;
    Preferences *preferences = &client->preferences;
    preferences->written =
        settings_save(client->def.settings_path, &preferences->saved, &preferences->error);
}

/* A folder that stays read-only is reported once. */
static void hear_result(void *context)
{
    Client *client = context;
    Preferences *preferences = &client->preferences;
    if (!preferences->written && !preferences->has_failed) {
        orr_log("Settings were not saved: %s", preferences->error.message);
        shell_tell(client, ORR_TONE_WARNING,
                   say(&client->screen, "settings.not_saved", "cause", preferences->error.message));
    }
    preferences->has_failed = !preferences->written;
}

static void begin_writing(Screen *screen, uint32_t number)
{
    (void)number;
    Client *client = screen->client;
    Preferences *preferences = &client->preferences;
    if (orr_solar_has_task(client->def.solar, preferences->task) || client->lobby.loading)
        book_writing(client, SAVE_DELAY_S);
    else if (take_changes(client))
        preferences->task = orr_solar_start_task(
            client->def.solar, client->def.threads,
            &(OrrTaskDef){write_settings, hear_result, .context = client, .name = "settings"});
}

void preferences_finish(Client *client)
{
    Preferences *preferences = &client->preferences;
    orr_solar_finish_task(client->def.solar, preferences->task);
    preferences->is_unwritten |= preferences->has_failed;
    if (take_changes(client)) {
        write_settings(client);
        hear_result(client);
    }
}

/* The keys that work on every screen. Main thread only. */
#include "game/client/shell/shell.h"

static bool is_bound(const Settings *settings, OrrKey key)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (settings->keys[action] == key)
            return true;
    return false;
}

/* The character that a press types counts first, so that the help is right on any layout. If that
 * means nothing, its key counts: the French "&" is on the key of the 1. */
bool keys_take(Screen *screen, Action action)
{
    const OrrInput *input = screen->input;
    OrrKey wanted = screen->settings.keys[action];
    if (!input->typed || !is_bound(&screen->settings, input->typed))
        return !input->control && !input->alt && orr_ui_take_key(screen->ui, wanted);
    for (OrrKey key = ORR_KEY_SPACE; input->typed == wanted && key < ORR_KEY_ESCAPE; key++)
        if (orr_ui_take_key(screen->ui, key))
            return true;
    return false;
}

OrrVec2 keys_pan(Screen *screen)
{
    enum { UNITS_A_SECOND = 700 };
    if (orr_ui_has_keys(screen->ui))
        return (OrrVec2){0};
    const OrrButton *keys = screen->input->keys;
    int across = keys[ORR_KEY_LEFT].down - keys[ORR_KEY_RIGHT].down,
        down = keys[ORR_KEY_UP].down - keys[ORR_KEY_DOWN].down;
    if (across || down)
        screen_animate(screen);
    float step = UNITS_A_SECOND * (float)fmin(screen->elapsed_s, 0.05);
    return (OrrVec2){step * (float)across, step * (float)down};
}

void keys_tip(Screen *screen, Action action)
{
    if (orr_ui_tip_wanted(screen->ui))
        orr_ui_tip_row(screen->ui, say_name(screen, "action", action_names[action]),
                       name_of_key(screen, screen->settings.keys[action]), ORR_TONE_ACCENT);
}

bool keys_button(Screen *screen, OrrRect rect, OrrIcon icon, Action action, bool selected)
{
    bool clicked =
        orr_ui_button(screen->ui, action_names[action], rect,
                      (OrrButtonDef){.icon = icon, .kind = ORR_BUTTON_QUIET, .selected = selected});
    keys_tip(screen, action);
    return clicked;
}

static void select_next_idle(Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    const Fleet *selected = screen_selected_fleet(screen);
    uint32_t first = selected ? (uint32_t)(selected - snapshot->fleets) + 1 : 0;
    for (uint32_t i = 0; i < snapshot->fleet_count; i++) {
        const Fleet *fleet = &snapshot->fleets[(first + i) % snapshot->fleet_count];
        if (fleet->order_count == 0) {
            screen_go_to(screen, place_of_fleet(fleet));
            return;
        }
    }
    screen_notify(screen, ORR_TONE_PLAIN, say(screen, "hud.none_idle"));
}

static void act_in_campaign(Screen *screen)
{
    journeys_take_keys(screen);
    if (keys_take(screen, ACTION_PAUSE))
        screen_set_running(screen, !screen->running);
    if (keys_take(screen, ACTION_STEP))
        clock_step(screen);
    if (keys_take(screen, ACTION_SHORTER_TICK))
        clock_change_tick(screen, false);
    if (keys_take(screen, ACTION_LONGER_TICK))
        clock_change_tick(screen, true);
    if (keys_take(screen, ACTION_SEARCH))
        dialog_open(screen, DIALOG_SEARCH);
    if (keys_take(screen, ACTION_CONSOLE))
        dialog_open(screen, DIALOG_CONSOLE);
    if (keys_take(screen, ACTION_HOME))
        screen_go_to(screen, screen->snapshot->empire.capital);
    if (keys_take(screen, ACTION_FOLLOW))
        screen_go_to(screen, screen->selected);
    if (keys_take(screen, ACTION_NEXT_IDLE))
        select_next_idle(screen);
}

void keys_act(Screen *screen)
{
    Client *client = screen->client;
    screenshot_take_key(screen);
    if (client->lobby.loading)
        return;
    if (screen->snapshot && !client->navigation.current->is_bare)
        act_in_campaign(screen);
    for (Action action = ACTION_SYSTEM; action <= ACTION_HELP; action++)
        if (keys_take(screen, action))
            navigation_open_tab(screen, action_names[action]);
    saves_take_keys(screen);
    screen->settings.fullscreen ^= keys_take(screen, ACTION_FULLSCREEN);
    client->shows_runtime ^= keys_take(screen, ACTION_RUNTIME);
    if (orr_ui_take_key(screen->ui, ORR_KEY_ESCAPE))
        screen_back(screen);
}

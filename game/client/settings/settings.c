/* The player's settings: their defaults, and the rules for binding keys. Any thread. */
#include "game/client/settings/settings.h"

#include "game/map/map.h"

#include <string.h>

const char *const action_names[] = {
    "pause",      "step",       "shorter_tick", "longer_tick", "system",    "galaxy",     "colony",
    "economy",    "fleets",     "designer",     "research",    "diplomacy", "log",        "ahead",
    "people",     "affairs",    "almanac",      "settings",    "help",      "search",     "home",
    "follow",     "next_idle",  "zoom_in",      "zoom_out",    "tilt",      "fullscreen", "runtime",
    "quick_save", "quick_load", "screenshot",   "console",     NULL};
_Static_assert(ORR_COUNT(action_names) == ACTION_COUNT + 1, "one name for each");

const char *const quality_names[] = {"benchmark", "low", "medium", "high", NULL};
_Static_assert(ORR_COUNT(quality_names) == MAP_QUALITY_COUNT + 2, "one name for each");

Settings settings_default(void)
{
    return (Settings){
        .monitor = 1,
        .quality = QUALITY_BY_BENCHMARK,
        .volumes = {.music = 0.7f, .effects = 0.8f, .interface = 0.7f},
        .show_checklist = true,
        .show_labels = true,
        .show_orbits = true,
        .show_sensors = true,
        .clock = {.tick = ORR_DAY, .multiplier = 1, .urgencies = event_default_urgencies()},
        .keys = {ORR_KEY_SPACE, '.',       '[',         ']',        '1',        '2',
                 '3',           '4',       '5',         '6',        '7',        '8',
                 '9',           'a',       'o',         '0',        'e',        ORR_KEY_F10,
                 ORR_KEY_F1,    '/',       'h',         'f',        'n',        '=',
                 '-',           't',       ORR_KEY_F11, ORR_KEY_F3, ORR_KEY_F5, ORR_KEY_F9,
                 ORR_KEY_F12,   ORR_KEY_F4}};
}

bool settings_same_clock(const ClockSettings *a, const ClockSettings *b)
{
    return a->tick == b->tick && a->multiplier == b->multiplier && a->lifts_fog == b->lifts_fog &&
           memcmp(a->urgencies.of, b->urgencies.of, sizeof a->urgencies.of) == 0;
}

bool settings_equal(const Settings *a, const Settings *b)
{
    return strcmp(a->language, b->language) == 0 && a->ui_scale == b->ui_scale &&
           a->fullscreen == b->fullscreen && a->window_width == b->window_width &&
           a->window_height == b->window_height && a->monitor == b->monitor &&
           a->threads == b->threads && a->opening_seen == b->opening_seen &&
           a->quality == b->quality && a->year_ms == b->year_ms &&
           a->volumes.music == b->volumes.music && a->volumes.effects == b->volumes.effects &&
           a->volumes.interface == b->volumes.interface && a->show_checklist == b->show_checklist &&
           a->show_labels == b->show_labels && a->show_orbits == b->show_orbits &&
           a->show_sensors == b->show_sensors && settings_same_clock(&a->clock, &b->clock) &&
           memcmp(a->keys, b->keys, sizeof a->keys) == 0;
}

bool settings_bind(Settings *settings, Action action, OrrKey key)
{
    bool is_reserved = key == ORR_KEY_ESCAPE || key == ORR_KEY_ENTER || key == ORR_KEY_TAB ||
                       (key >= ORR_KEY_LEFT && key <= ORR_KEY_DOWN) ||
                       (key >= ORR_KEY_SHIFT && key <= ORR_KEY_ALT);
    if (key == ORR_KEY_NONE || key >= ORR_KEY_COUNT || is_reserved)
        return false;
    for (int other = 0; other < ACTION_COUNT; other++)
        if (settings->keys[other] == key)
            settings->keys[other] = settings->keys[action];
    settings->keys[action] = key;
    return true;
}

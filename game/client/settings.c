/* The player's settings, and their file. Any thread. */
#include "game/client/settings.h"

#include "game/client/json_file.h"
#include "game/map/map.h"

#include <orrery/json.h>

#include <errno.h>
#include <jansson.h>
#include <string.h>
#include <unistd.h>

const char *const action_names[] = {
    "pause",   "step",       "shorter_tick", "longer_tick", "system",     "galaxy",  "colony",
    "economy", "fleets",     "designer",     "research",    "diplomacy",  "log",     "settings",
    "help",    "search",     "home",         "follow",      "next_idle",  "zoom_in", "zoom_out",
    "tilt",    "fullscreen", "runtime",      "quick_save",  "quick_load", NULL};
_Static_assert(ORR_COUNT(action_names) == ACTION_COUNT + 1, "one name for each");

Settings settings_default(void)
{
    return (Settings){
        .quality = QUALITY_BY_BENCHMARK,
        .volumes = {.music = 0.7f, .effects = 0.8f, .interface = 0.7f},
        .show_checklist = true,
        .show_labels = true,
        .show_orbits = true,
        .show_sensors = true,
        .clock = {.tick = ORR_DAY, .multiplier = 1, .urgencies = event_default_urgencies()},
        .keys = {ORR_KEY_SPACE, '.', '[', ']', '1',         '2',        '3',        '4',       '5',
                 '6',           '7', '8', '9', ORR_KEY_F10, ORR_KEY_F1, '/',        'h',       'f',
                 'n',           '=', '-', 't', ORR_KEY_F11, ORR_KEY_F3, ORR_KEY_F5, ORR_KEY_F9}};
}

bool settings_same_clock(const ClockSettings *a, const ClockSettings *b)
{
    return a->tick == b->tick && a->multiplier == b->multiplier &&
           memcmp(a->urgencies.of, b->urgencies.of, sizeof a->urgencies.of) == 0;
}

bool settings_equal(const Settings *a, const Settings *b)
{
    return a->ui_scale == b->ui_scale && a->fullscreen == b->fullscreen &&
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

static double read_number(const json_t *file, const char *key, double least, double most,
                          double otherwise)
{
    const json_t *value = json_object_get(file, key);
    double number = json_number_value(value);
    return json_is_number(value) && number >= least && number <= most ? number : otherwise;
}

static void read_switch(const json_t *file, const char *key, bool *on)
{
    const json_t *value = json_object_get(file, key);
    if (json_is_boolean(value))
        *on = json_is_true(value);
}

static void read_keys_and_urgencies(const json_t *file, Settings *settings)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char *name =
            json_string_value(json_object_get(json_object_get(file, "keys"), action_names[action]));
        if (name)
            settings_bind(settings, action, orr_key_from_name(name));
    }
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const char *name = json_string_value(
            json_object_get(json_object_get(file, "events"), event_kind_names[kind]));
        for (Urgency urgency = 0; name && urgency_names[urgency]; urgency++)
            if (strcmp(name, urgency_names[urgency]) == 0)
                settings->clock.urgencies.of[kind] = urgency;
    }
}

bool settings_load(const char *path, Settings *settings, OrrError *error)
{
    *settings = settings_default();
    if (access(path, F_OK) != 0 && errno == ENOENT)
        return true;
    json_t *file = orr_json_read_file(path, error);
    if (!file)
        return false;
    Volumes *volumes = &settings->volumes;
    ClockSettings *clock = &settings->clock;
    settings->ui_scale = read_number(file, "ui_scale", 1, 3, settings->ui_scale);
    settings->quality =
        (int32_t)read_number(file, "quality", 0, MAP_QUALITY_COUNT - 1, settings->quality);
    settings->year_ms = read_number(file, "year_ms", 1, 1000, settings->year_ms);
    volumes->music = (float)read_number(file, "music", 0, 1, volumes->music);
    volumes->effects = (float)read_number(file, "effects", 0, 1, volumes->effects);
    volumes->interface = (float)read_number(file, "interface", 0, 1, volumes->interface);
    clock->tick = (OrrTime)read_number(file, "tick_s", 1, ORR_YEAR, (double)clock->tick);
    clock->multiplier = read_number(file, "speed", 0.1, 100, clock->multiplier);
    read_switch(file, "fullscreen", &settings->fullscreen);
    read_switch(file, "show_checklist", &settings->show_checklist);
    read_switch(file, "show_labels", &settings->show_labels);
    read_switch(file, "show_orbits", &settings->show_orbits);
    read_switch(file, "show_sensors", &settings->show_sensors);
    read_keys_and_urgencies(file, settings);
    json_decref(file);
    return true;
}

bool settings_save(const char *path, const Settings *settings, OrrError *error)
{
    json_t *keys = json_object(), *events = json_object();
    for (int action = 0; action < ACTION_COUNT; action++)
        json_object_set_new(keys, action_names[action],
                            json_string(orr_key_name(settings->keys[action])));
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        json_object_set_new(events, event_kind_names[kind],
                            json_string(urgency_names[settings->clock.urgencies.of[kind]]));
    json_t *file = json_pack(
        "{sf si sf sf sf sf sI sf}", "ui_scale", settings->ui_scale, "quality", settings->quality,
        "year_ms", settings->year_ms, "music", (double)settings->volumes.music, "effects",
        (double)settings->volumes.effects, "interface", (double)settings->volumes.interface,
        "tick_s", (json_int_t)settings->clock.tick, "speed", settings->clock.multiplier);
    json_object_update_new(
        file, json_pack("{sb sb sb sb sb so so}", "fullscreen", settings->fullscreen,
                        "show_checklist", settings->show_checklist, "show_labels",
                        settings->show_labels, "show_orbits", settings->show_orbits, "show_sensors",
                        settings->show_sensors, "keys", keys, "events", events));
    return json_file_replace(path, file, error);
}

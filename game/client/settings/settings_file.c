/* The settings file: reading it, bringing an old one up to date, and writing it without losing what
 * this version does not understand. Any thread. */
#include "game/client/settings/json_file.h"
#include "game/client/settings/settings.h"

#include <orrery/image.h>
#include <orrery/json.h>
#include <orrery/os.h>
#include <orrery/text.h>

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { VERSION = 1, SIZE_LIMIT = 1 << 20, ASIDE_LIMIT = 1000 };

/* A new key needs no new version. A key that changes its name or its meaning does, and a step. */
typedef void Step(json_t *file);

/* A file with no version, such as one written by hand, has the keys of version 1. */
static void from_unnumbered(json_t *file)
{
    (void)file;
}

/* STEPS[n] leads from version n to the next. */
static Step *const STEPS[] = {from_unnumbered};
_Static_assert(ORR_COUNT(STEPS) == VERSION, "a step leads to each version");

typedef struct {
    const char *path;
    json_t *file; /* an object of this version or a later one; NULL if there is none to use */
    SettingsFound found;
    bool is_old;
    OrrError remark;
} Reading;

static bool check_file(Reading *reading)
{
    const char *path = reading->path;
    OrrPathInfo info = orr_os_path(path);
    if (info.kind == ORR_PATH_NONE || !orr_os_may_read(path)) {
        reading->found = errno == ENOENT ? SETTINGS_MISSING : SETTINGS_UNREADABLE;
        return orr_fail(&reading->remark, "%s: %s", path, strerror(errno));
    }
    if (info.kind != ORR_PATH_FILE) {
        reading->found = SETTINGS_UNREADABLE;
        return orr_fail(&reading->remark, "%s: not a plain file", path);
    }
    return info.size <= SIZE_LIMIT ||
           orr_fail(&reading->remark, "%s: too large for a settings file", path);
}

static bool migrate(Reading *reading, json_t *file)
{
    if (!json_is_object(file))
        return orr_fail(&reading->remark, "%s: settings start with {", reading->path);
    const json_t *value = json_object_get(file, "version");
    double version = json_number_value(value);
    if (value && (version < 1 || version != floor(version)))
        return orr_fail(&reading->remark, "%s: version: not a whole number from 1", reading->path);
    reading->found = version > VERSION ? SETTINGS_NEWER : SETTINGS_SOUND;
    reading->is_old = version < VERSION;
    if (version > VERSION)
        orr_fail(&reading->remark,
                 "%s: a newer Orrery wrote it (format %g, not %d), so changes are not saved",
                 reading->path, version, VERSION);
    for (int step = (int)fmin(version, VERSION); step < VERSION; step++)
        STEPS[step](file);
    return true;
}

static Reading read_file(const char *path)
{
    Reading reading = {.path = path, .found = SETTINGS_SET_ASIDE};
    json_t *file = check_file(&reading) ? orr_json_read_file(path, &reading.remark) : NULL;
    if (file && migrate(&reading, file))
        reading.file = file;
    else
        json_decref(file);
    return reading;
}

/* `group` is "" at the top of the file. */
static void pass_over(Reading *reading, const char *group, const char *key, const char *wanted)
{
    if (reading->found != SETTINGS_SOUND)
        return;
    reading->found = SETTINGS_ODD;
    orr_fail(&reading->remark, "%s: %s%s%s: must be %s. Its default is in use", reading->path,
             group, group[0] ? "." : "", key, wanted);
}

/* A default that is out of the range, as 0 for "automatic" is, may be written too. */
static double read_number(Reading *reading, const char *key, double least, double most,
                          double usual)
{
    const json_t *value = json_object_get(reading->file, key);
    double number = json_number_value(value);
    if (json_is_number(value) && number >= least && number <= most)
        return number;
    char wanted[64];
    if (value && !(json_is_number(value) && number == usual))
        pass_over(reading, "", key,
                  orr_text_format(wanted, sizeof wanted, "from %.10g to %.10g", least, most));
    return usual;
}

static void read_switch(Reading *reading, const char *key, bool *on)
{
    const json_t *value = json_object_get(reading->file, key);
    if (json_is_boolean(value))
        *on = json_is_true(value);
    else if (value)
        pass_over(reading, "", key, "true or false");
}

static const json_t *member(const Reading *reading, const char *group, const char *key)
{
    return json_object_get(group[0] ? json_object_get(reading->file, group) : reading->file, key);
}

static int32_t read_choice(Reading *reading, const char *group, const char *key,
                           const char *const names[], int32_t usual)
{
    const json_t *value = member(reading, group, key);
    char wanted[128] = "one of";
    for (int32_t i = 0; value && names[i]; i++) {
        if (json_is_string(value) && strcmp(json_string_value(value), names[i]) == 0)
            return i;
        size_t used = strlen(wanted);
        orr_text_format(wanted + used, sizeof wanted - used, "%s \"%s\"", i ? "," : "", names[i]);
    }
    if (value)
        pass_over(reading, group, key, wanted);
    return usual;
}

static void read_display(Reading *reading, Settings *settings)
{
    double width =
        read_number(reading, "window_width", WINDOW_LEAST_WIDTH, ORR_IMAGE_SIDE_LIMIT, 0);
    double height =
        read_number(reading, "window_height", WINDOW_LEAST_HEIGHT, ORR_IMAGE_SIDE_LIMIT, 0);
    if (width > 0 && height > 0) {
        settings->window_width = (int32_t)width;
        settings->window_height = (int32_t)height;
    }
    settings->monitor = (uint32_t)read_number(reading, "monitor", 1, SETTINGS_MOST_MONITORS, 1);
    settings->ui_scale = read_number(reading, "ui_scale", 1, 3, 0);
    settings->quality =
        QUALITY_BY_BENCHMARK + read_choice(reading, "", "quality", quality_names, 0);
    settings->year_ms = read_number(reading, "year_ms", 1, 1000, 0);
    read_switch(reading, "fullscreen", &settings->fullscreen);
    read_switch(reading, "show_checklist", &settings->show_checklist);
    read_switch(reading, "show_labels", &settings->show_labels);
    read_switch(reading, "show_orbits", &settings->show_orbits);
    read_switch(reading, "show_sensors", &settings->show_sensors);
}

static void read_language(Reading *reading, char language[LANGUAGE_CODE_SIZE])
{
    const json_t *value = member(reading, "", "language");
    if (json_is_string(value) && json_string_length(value) < LANGUAGE_CODE_SIZE)
        orr_text_copy(language, LANGUAGE_CODE_SIZE, json_string_value(value));
    else if (value)
        pass_over(reading, "", "language", "a code such as \"fr\", or \"\" for the system's");
}

static void read_clock(Reading *reading, ClockSettings *clock)
{
    clock->tick = (OrrTime)read_number(reading, "tick_s", 1, ORR_YEAR, (double)clock->tick);
    clock->multiplier = read_number(reading, "speed", 0.1, 100, clock->multiplier);
    for (EventKind kind = 0; kind < event_kinds.count; kind++)
        clock->urgencies.of[kind] =
            (Urgency)read_choice(reading, "events", event_kinds.names[kind], urgency_names,
                                 (int32_t)clock->urgencies.of[kind]);
}

static void read_keys(Reading *reading, Settings *settings)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const json_t *value = member(reading, "keys", action_names[action]);
        const char *name = json_string_value(value);
        if (value && !(name && settings_bind(settings, action, orr_key_from_name(name))))
            pass_over(reading, "keys", action_names[action], "a key such as \"P\" or \"F2\"");
    }
}

static Reading read_settings(const char *path, Settings *settings)
{
    Reading reading = read_file(path);
    *settings = settings_default();
    Volumes *volumes = &settings->volumes;
    read_language(&reading, settings->language);
    read_display(&reading, settings);
    settings->threads = (uint32_t)read_number(&reading, "threads", 1, SETTINGS_MOST_THREADS, 0);
    volumes->music = (float)read_number(&reading, "music", 0, 1, volumes->music);
    volumes->effects = (float)read_number(&reading, "effects", 0, 1, volumes->effects);
    volumes->interface = (float)read_number(&reading, "interface", 0, 1, volumes->interface);
    read_switch(&reading, "opening_seen", &settings->opening_seen);
    read_clock(&reading, &settings->clock);
    read_keys(&reading, settings);
    json_decref(reading.file);
    reading.file = NULL;
    return reading;
}

bool settings_load(const char *path, Settings *settings, OrrError *error)
{
    Reading reading = read_settings(path, settings);
    return (reading.found != SETTINGS_SET_ASIDE && reading.found != SETTINGS_UNREADABLE) ||
           orr_fail(error, "%s", reading.remark.message);
}

/* Never over one that was set aside before. */
static bool set_aside(const char *path, char aside[ORR_OS_PATH_SIZE])
{
    for (int number = 1; number < ASIDE_LIMIT; number++) {
        orr_text_format(aside, ORR_OS_PATH_SIZE, "%s.damaged-%d", path, number);
        if (orr_os_link(aside).kind == ORR_PATH_NONE)
            return orr_os_rename(path, aside);
    }
    return false;
}

SettingsFound settings_open(const char *path, Settings *settings, OrrError *remark)
{
    Reading reading = read_settings(path, settings);
    const char *cause = reading.remark.message;
    char aside[ORR_OS_PATH_SIZE];
    if (reading.found == SETTINGS_SET_ASIDE && !set_aside(path, aside))
        reading.found = SETTINGS_UNREADABLE;
    if (reading.found == SETTINGS_SET_ASIDE)
        orr_fail(remark, "%s (the default settings are in use, and the old file is kept as %s)",
                 cause, strrchr(aside, '/') ? strrchr(aside, '/') + 1 : aside);
    else if (reading.found == SETTINGS_UNREADABLE)
        orr_fail(remark, "%s (the default settings are in use, and changes are not saved)", cause);
    else
        orr_fail(remark, "%s", cause);
    return reading.found == SETTINGS_SOUND && reading.is_old ? SETTINGS_OLD : reading.found;
}

/* Six places are more than a slider has, and keep 0.7 from being written as 0.69999999. */
static json_t *describe_volume(float volume)
{
    return json_real(round((double)volume * 1e6) / 1e6);
}

static json_t *describe(const Settings *settings)
{
    json_t *keys = json_object(), *events = json_object();
    for (int action = 0; action < ACTION_COUNT; action++)
        json_object_set_new(keys, action_names[action],
                            json_string(orr_key_name(settings->keys[action])));
    for (EventKind kind = 0; kind < event_kinds.count; kind++)
        if (!event_def(kind)->is_unlogged)
            json_object_set_new(events, event_kinds.names[kind],
                                json_string(urgency_names[settings->clock.urgencies.of[kind]]));
    const struct {
        const char *key;
        json_t *value;
    } members[] = {
        {"version", json_integer(VERSION)},
        {"language", json_string(settings->language)},
        {"window_width", json_integer(settings->window_width)},
        {"window_height", json_integer(settings->window_height)},
        {"fullscreen", json_boolean(settings->fullscreen)},
        {"monitor", json_integer(settings->monitor)},
        {"ui_scale", json_real(settings->ui_scale)},
        {"quality", json_string(quality_names[settings->quality - QUALITY_BY_BENCHMARK])},
        {"year_ms", json_real(settings->year_ms)},
        {"threads", json_integer(settings->threads)},
        {"music", describe_volume(settings->volumes.music)},
        {"effects", describe_volume(settings->volumes.effects)},
        {"interface", describe_volume(settings->volumes.interface)},
        {"opening_seen", json_boolean(settings->opening_seen)},
        {"show_checklist", json_boolean(settings->show_checklist)},
        {"show_labels", json_boolean(settings->show_labels)},
        {"show_orbits", json_boolean(settings->show_orbits)},
        {"show_sensors", json_boolean(settings->show_sensors)},
        {"tick_s", json_integer(settings->clock.tick)},
        {"speed", json_real(settings->clock.multiplier)},
        {"keys", keys},
        {"events", events}};
    json_t *file = json_object();
    for (size_t i = 0; i < ORR_COUNT(members); i++)
        json_object_set_new(file, members[i].key, members[i].value);
    return file;
}

bool settings_save(const char *path, const Settings *settings, OrrError *error)
{
    Reading reading = read_file(path);
    if (reading.found != SETTINGS_SOUND && reading.found != SETTINGS_MISSING) {
        json_decref(reading.file);
        return orr_fail(error, "%s", reading.remark.message);
    }
    json_t *file = reading.file ? reading.file : json_object(), *known = describe(settings);
    json_object_update_recursive(file, known);
    json_decref(known);
    return json_file_replace(path, file, ORR_FILE_LASTING, error);
}

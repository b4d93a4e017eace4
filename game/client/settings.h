/* What the player has chosen, kept from one run to the next. Any thread. */
#pragma once

#include "game/protocol/link.h"
#include "game/sound/sound.h"

#include <orrery/input.h>

/* What a key can be bound to. Each has the string "action.<name>". Escape, Tab, Enter, the arrows
 * and the modifiers belong to the interface. */
typedef enum {
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_SHORTER_TICK,
    ACTION_LONGER_TICK,
    ACTION_SYSTEM, /* from here to ACTION_HELP, each opens the screen of its name */
    ACTION_GALAXY,
    ACTION_COLONY,
    ACTION_ECONOMY,
    ACTION_FLEETS,
    ACTION_DESIGNER,
    ACTION_RESEARCH,
    ACTION_DIPLOMACY,
    ACTION_LOG,
    ACTION_SETTINGS,
    ACTION_HELP,
    ACTION_SEARCH,
    ACTION_HOME,
    ACTION_FOLLOW,
    ACTION_NEXT_IDLE,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_TILT,
    ACTION_FULLSCREEN,
    ACTION_RUNTIME,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_COUNT
} Action;

extern const char *const action_names[];

#define QUALITY_BY_BENCHMARK (-1)

typedef struct {
    double ui_scale; /* 1 to 3, or 0 to suit the window */
    bool fullscreen;
    int32_t quality; /* a MapQuality, or QUALITY_BY_BENCHMARK */
    double year_ms;  /* 0 for the benchmark's */
    Volumes volumes;
    bool show_checklist, show_labels, show_orbits, show_sensors;
    ClockSettings clock;
    OrrKey keys[ACTION_COUNT];
} Settings;

Settings settings_default(void);
bool settings_equal(const Settings *a, const Settings *b);
bool settings_same_clock(const ClockSettings *a, const ClockSettings *b);

/* Gives false for a key that cannot be bound. An action that had the key gets this one's old key.
 */
bool settings_bind(Settings *settings, Action action, OrrKey key);

/* A missing file gives the defaults. So does a broken one, and then it fails too. A value that is
 * missing or out of range keeps its default. */
ORR_NODISCARD bool settings_load(const char *path, Settings *settings, OrrError *error);
ORR_NODISCARD bool settings_save(const char *path, const Settings *settings, OrrError *error);

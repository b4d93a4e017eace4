/* What the player has chosen, kept from one run to the next. Any thread. */
#pragma once

#include "game/link/link.h"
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
    ACTION_AHEAD,
    ACTION_PEOPLE,
    ACTION_AFFAIRS,
    ACTION_ALMANAC,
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
    ACTION_SCREENSHOT,
    ACTION_CONSOLE,
    ACTION_COUNT
} Action;

extern const char *const action_names[];

#define QUALITY_BY_BENCHMARK (-1)
/* That for QUALITY_BY_BENCHMARK, then one for each MapQuality, then NULL. */
extern const char *const quality_names[];

enum {
    WINDOW_LEAST_WIDTH = 640,
    WINDOW_LEAST_HEIGHT = 360,
    SETTINGS_MOST_THREADS = 256,
    SETTINGS_MOST_MONITORS = 64
};

typedef struct {
    char language[LANGUAGE_CODE_SIZE];   /* "" for the system's */
    double ui_scale;                     /* 1 to 3, or 0 to suit the window */
    int32_t window_width, window_height; /* in the desktop's units; both 0 for the usual size */
    bool fullscreen;
    uint32_t monitor; /* from 1 */
    int32_t quality;  /* a MapQuality, or QUALITY_BY_BENCHMARK */
    double year_ms;   /* 0 for the benchmark's */
    uint32_t threads; /* the cap on logic threads from the next start; 0 to suit the CPUs */
    Volumes volumes;
    bool opening_seen;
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

/* ---- The file, which docs/players/settings.md describes ---- */

/* Only reads. A missing file gives the defaults. So does one that is damaged or cannot be read, and
 * then it fails too. A value that is missing or out of range keeps its default. */
ORR_NODISCARD bool settings_load(const char *path, Settings *settings, OrrError *error);

typedef enum {
    SETTINGS_SOUND,
    SETTINGS_MISSING,
    SETTINGS_OLD,       /* of an earlier version, or of none */
    SETTINGS_ODD,       /* a value was passed over */
    SETTINGS_SET_ASIDE, /* the file was damaged, and now has another name */
    SETTINGS_NEWER,     /* of a later version. This file and the next are never written */
    SETTINGS_UNREADABLE
} SettingsFound;

/* As settings_load, but moves a damaged file aside. From SETTINGS_ODD on, `remark` has a line for
 * the player. */
SettingsFound settings_open(const char *path, Settings *settings, OrrError *remark);

/* Keeps the keys of the file that it does not know. Fails, changing nothing, if that is of a later
 * version, or has been damaged since it was opened. */
ORR_NODISCARD bool settings_save(const char *path, const Settings *settings, OrrError *error);

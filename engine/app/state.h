/* The inside of an app. Main thread only. */
#pragma once

#include <orrery/app.h>
#include <orrery/watch.h>

enum { APP_MOD_LIMIT = 64 };

typedef struct {
    OrrWindowDef window;
    const char *mods[APP_MOD_LIMIT]; /* the first is the game's own */
    uint32_t mod_count;
    const char *screenshot;
    double seconds; /* before the screenshot */
} AppOptions;

typedef enum { ASSET_TEXTURE, ASSET_ATLAS, ASSET_SOUND, ASSET_FONT } AssetKind;

typedef struct {
    AssetKind kind;
    const char *name; /* as it was asked for */
    const char *path; /* in the mods, or where it was found on the system */
    union {
        OrrTexture texture;
        OrrAtlas *atlas;
        OrrSound sound;
        OrrFont font;
    };
} Asset;

typedef struct {
    OrrApp shown; /* first, so that one's address is the other's */
    OrrAppDef def;
    AppOptions options;
    OrrArena texts;
    OrrMods *mods;

    Asset *assets;
    uint32_t asset_count, asset_capacity;
    OrrWatch *watch;
    bool watch_is_stale;

    bool in_frame, shows_frame, quitting, failed;
    uint32_t refresh_hz;
    int64_t last_ns, pretended_ns; /* the second is the clock of a run for a screenshot */
    const OrrInput *frame_input;
    float frame_delta_s;
    OrrInput step_input; /* all since the last step */
    int64_t step_ns, owed_ns;
    bool is_stepping;
} App;

/* flags.c. May end the program. */
AppOptions orr_app_read_flags(const OrrAppDef *def);

/* assets.c */
/* Where a file or folder is, in the app's own memory: above the program, or else as it is given. */
const char *orr_app_locate(App *app, const char *name);
/* Has the watch cover all that has been loaded. */
void orr_app_watch_assets(App *app);
void orr_app_release_assets(App *app);

/* frames.c */
OrrSolar *orr_app_create_solar(App *app);
/* Closes the year of the frame in progress, if there is one. */
void orr_app_finish_frame(App *app, bool shown);

/* The usual set, started and ended as one: a window and its canvas, the solar loop, threads, audio
 * and mods. One at a time in a process. Main thread only.
 *
 *     OrrApp *app = orr_app_start(&(OrrAppDef){.window.title = "Hello"}, &error);
 *     OrrTexture ship = orr_app_texture(app, "ship.png");
 *     while (orr_app_frame(app))
 *         orr_draw_sprite(app->gfx, &(OrrSprite){ship, {app->mouse.x, app->mouse.y, 32, 32}});
 *     return orr_app_end(app);
 */
#pragma once

#include <orrery/atlas.h>
#include <orrery/audio.h>
#include <orrery/solar.h>

ORR_BEGIN_DECLS

/* Every member is optional. */
typedef struct {
    OrrWindowDef window; /* but for `vsync`, which the loop decides */
    float canvas_height; /* in units, at any size of window; 0 for the desktop's units */
    OrrColour background;
    bool pixel_art; /* textures and atlases are not smoothed */
    double step_hz; /* of orr_app_step */

    /* Your game's own mod: a folder or zip with a mod.json. With NULL, files are the system's.
     * Either is looked for in the folders above the program, and then from the current one. */
    const char *assets;

    /* From main(), for the usual flags: --size, --fullscreen, --mod, --screenshot and --seconds.
     * With --help or --version, or a flag that it does not know, starting ends the program. */
    int argc;
    char **argv;
    const char *version; /* NULL for the engine's */

    OrrClock clock; /* times the frames */
} OrrAppDef;

/* Read its members, and use the parts as you would if you had made them. Change none. */
typedef struct {
    OrrWindow *window;
    OrrGfx *gfx;
    OrrSolar *solar;
    OrrThreads *threads;
    OrrAudio *audio;
    const OrrMods *mods; /* as they were at the start; NULL without `assets` */
    bool is_unattended;  /* it is playing unseen, for --screenshot */

    /* Of this frame; or, within orr_app_step's loop, of this step. */
    const OrrInput *input;
    float delta_s; /* a frame's is at most a quarter of a second, so a stall is not played out */

    OrrVec2 size, mouse; /* in canvas units */
    double time_s;       /* every frame's `delta_s`, added up */
    uint64_t frame;      /* from 1 */
    float blend;         /* how far this frame is past the last step: from 0 to 1, of a step */
} OrrApp;

/* Fails if there is no display, or a fault in the mods. Nothing else is needed to play. */
ORR_NODISCARD OrrApp *orr_app_start(const OrrAppDef *def, OrrError *error);
/* Ends every part, and all that was loaded. Gives the program's exit status: 1 if a screenshot
 * could not be written, or `app` is NULL. */
int orr_app_end(OrrApp *app);

/* Shows the last frame, waits out its time, and starts the next: it takes the input, clears the
 * canvas and runs the year's bookings and objects. Then draw. False once the player has closed the
 * window, or after orr_app_quit. */
bool orr_app_frame(OrrApp *app);
/* This frame is the last. */
void orr_app_quit(OrrApp *app);

/* For rules that are as fast on any display: `while (orr_app_step(app))` in each frame goes round
 * once for each 1 / `step_hz` seconds that have passed. Every press is seen by exactly one step. */
bool orr_app_step(OrrApp *app);

/* Each loads a file the first time that it is named, and keeps it until the end. One that cannot be
 * read is logged, and is the placeholder, silence or the built-in font. Textures and atlases load
 * again when their files are edited, and keep their handles. */
OrrTexture orr_app_texture(OrrApp *app, const char *path);
OrrAtlas *orr_app_atlas(OrrApp *app, const char *path);
OrrSound orr_app_sound(OrrApp *app, const char *path);
OrrFont orr_app_font(OrrApp *app, const char *path);

ORR_END_DECLS

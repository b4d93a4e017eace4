/* Named sprites and animations on one texture, described by a JSON file. It is either what Aseprite
 * or TexturePacker exports, or written by hand:
 *
 *     {"image": "sprites.png", "cell": [16, 16], "sprites": {
 *         "run":  {"cells": [0, 1, 2, 1], "fps": 12, "pivot": [8, 16]},
 *         "boom": {"cells": [4, 5, 6], "fps": 20, "once": true},
 *         "tree": {"rects": [[0, 32, 24, 48]]}}}
 *
 * An animation has no state: say how long it has been running, and you get its frame. Main thread
 * only. */
#pragma once

#include <orrery/gfx.h>

ORR_BEGIN_DECLS

typedef struct OrrAtlas OrrAtlas;

/* The path is that of the JSON file, which names its image from its own folder. After a failure the
 * atlas is empty but can be drawn from, so destroy it either way. Borrows the canvas. */
bool orr_atlas_read(OrrGfx *gfx, const OrrTextureFile *file, OrrAtlas **atlas, OrrError *error);
/* With its texture. */
void orr_atlas_destroy(OrrAtlas *atlas);

/* Whether it has a sprite of that name. */
bool orr_atlas_has(const OrrAtlas *atlas, const char *name);
/* How long an animation takes to play through; 0 if there is none of that name. */
float orr_atlas_duration_s(const OrrAtlas *atlas, const char *name);

/* Where and how to show a sprite of an atlas. From `rotation_rad` on, they are as in OrrSprite. */
typedef struct {
    OrrVec2 at;    /* where its pivot goes, which is its centre unless the file says otherwise */
    double time_s; /* since the animation began. One that plays once stays on its last frame */
    float scale;   /* units for each of its pixels; 0 for 1 */
    float rotation_rad;
    bool flip_x, flip_y;
    OrrColour tint;
    bool has_tint, additive;
} OrrPose;

/* What orr_draw_pose would draw, to change or measure first. A name that the file lacks is logged
 * once, and gives the placeholder: a mod or an edit may be to blame. */
OrrSprite orr_atlas_sprite(OrrAtlas *atlas, const char *name, const OrrPose *pose);
/* On the canvas that the atlas was read for. */
void orr_draw_pose(OrrAtlas *atlas, const char *name, const OrrPose *pose);

ORR_END_DECLS

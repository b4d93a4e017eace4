/* What every side of the sprites benchmark draws, and LÖVE's side of it. */
#pragma once

#include <orrery/gfx.h>

enum { SCENE_WIDTH = 1280, SCENE_HEIGHT = 720, SCENE_MOTES = 50000, SCENE_FRAMES = 15 };
enum { MOTE_TEXELS = 16 };
/* So a sprite is 10 pixels across. */
#define MOTE_SIZE 8.0f
#define SCENE_ZOOM 1.25f

typedef struct {
    OrrVec2 start, step;
    float angle_rad, turn_rad;
    OrrColour tint;
} Mote;

typedef struct {
    Mote motes[SCENE_MOTES];
    OrrColour texels[MOTE_TEXELS * MOTE_TEXELS];
} Scene;

/* Every sprite is in view in every frame, so no side gains by leaving any out. */
void scene_fill(Scene *scene);

static inline OrrVec2 scene_centre(int frame)
{
    return (OrrVec2){0.25f * (float)frame, 0};
}

static inline OrrVec2 mote_at(const Mote *mote, int frame)
{
    return orr_vec2_add(mote->start, orr_vec2_scale(mote->step, (float)frame));
}

static inline float mote_angle(const Mote *mote, int frame)
{
    return mote->angle_rad + mote->turn_rad * (float)frame;
}

bool love_is_installed(void);
/* Writes the scene, and a game that draws it, in the benchmark's folder. */
ORR_NODISCARD bool love_prepare(const Scene *scene, bool smooth, OrrError *error);
/* The picture is of the last frame, and is yours to free. */
ORR_NODISCARD bool love_run(double *frames_per_s, double *submit_ns, OrrImage *picture,
                            OrrError *error);

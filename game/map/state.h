/* What the files behind map.h share. Main thread only. */
#pragma once

#include "game/map/camera.h"
#include "game/map/scene.h"
#include "game/map/sky.h"

typedef struct SampleSystem SampleSystem;

typedef struct {
    bool held, dragged;
    bool second_click;
    OrrVec2 last; /* where it went down or, once it drags, where it has dragged to */
} Press;

struct Map {
    const Atlas *atlas;
    Scene scene;
    Sky sky;
    SampleSystem *sample;
    double time_s; /* of the last picture */
    uint32_t uploads_since_draw;

    Camera camera;
    SystemId system;
    Place focus;
    /* A fleet or a point can be found only in a snapshot, so a new focus waits for the next draw.
     */
    bool focus_is_new, wants_framing, wants_light, wants_settling;
    bool watches_battle; /* it follows the middle of the battle, in place of the focus */
    double fitted_au;    /* the zoom that it last chose for it. Any other is the player's */
    Press presses[ORR_MOUSE_COUNT];
};

/* Brings the camera up to this frame. */
void view_advance(Map *map, const MapFrame *frame);
/* The nearest that the camera may come to what it follows. */
double view_closest_au(const Map *map);

/* A made-up system with as much in it as Sol. Release it with free(). */
SampleSystem *sample_create(void);
const StarSystem *sample_system(const SampleSystem *sample);
/* Draws one large belt each way, into a picture that has been started and is not to be shown. */
bool sample_gpu_wins(const Scene *scene);

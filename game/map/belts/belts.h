/* The many small bodies of one system, every one solved and drawn in every frame: by the CPU into
 * the plot or, where that is quicker, by the GPU. Main thread only. */
#pragma once

#include "game/map/belts/belt_view.h"

/* What the GPU needs for all belts. Zero until it first draws one. */
typedef struct {
    OrrShader developer;
    OrrTexture veil; /* the shades, coarsely */
    bool is_broken;
} BeltsGpu;

/* Set the first four; the rest start as zero. */
typedef struct {
    OrrGfx *gfx;
    OrrThreads *threads; /* may be NULL */
    float share;         /* of each generated belt that is drawn; a catalogue is always whole */
    bool prefers_gpu;

    const StarSystem *system;
    BeltView *belt_views; /* one for each belt */
    uint32_t belt_view_count;
    float scale;
    BeltRenderer renderer;
    BeltsGpu gpu;
} Belts;

/* Lets go of the system. */
void belts_forget(Belts *belts);
void belts_release(Belts *belts);

/* Dims large belts behind a label in the next picture: by the time that a label is placed, they
 * have been drawn in this one. */
void belts_shade(Belts *belts, OrrRect rect, float opacity);

void belts_draw(Belts *belts, const StarSystem *system, const Lens *lens, double time_s,
                const Plot *plot);

/* Whether belt bodies are far enough apart at this zoom to be shown and picked as others are. */
bool belts_are_close(const Lens *lens);

/* These two answer for the last picture. If the GPU drew it, the first call solves it again. */
uint32_t belts_inside(const Belts *belts);
/* The bodies within `radius` of `spot`, nearest first, up to `limit`. */
uint32_t belts_near(const Belts *belts, Spot spot, double radius, BodyId *found, uint32_t limit);

/* ---- belts_gpu.c ---- */

/* False, and for good, if the driver cannot do it. */
bool belts_gpu_draw(BeltsGpu *gpu, OrrGfx *gfx, BeltView *belt_view, const BeltRenderer *renderer);
void belts_gpu_release(BeltsGpu *gpu, OrrGfx *gfx);

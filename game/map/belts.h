/* The many small bodies of one system, solved in float for the screen alone. That is good to about
 * a millionth of an orbit's size, so one that is looked at closely is placed by the atlas instead.
 * One thread at a time. */
#pragma once

#include "game/content/atlas.h"
#include "game/map/plot.h"

enum { SWARM_BLOCK = 64 };

/* Laid out by field, so that the compiler can solve several bodies at once. */
typedef struct {
    double turns[SWARM_BLOCK], turns_per_s[SWARM_BLOCK]; /* the mean anomaly */
    float eccentricity[SWARM_BLOCK];
    float major_au[3][SWARM_BLOCK], minor_au[3][SWARM_BLOCK];
    float brightness[SWARM_BLOCK];
    float x_px[SWARM_BLOCK], y_px[SWARM_BLOCK]; /* where it was last solved to be */
} SwarmBlock;

/* From a position in au to pixels. */
typedef struct {
    float right[3], down[3];
    float x_px, y_px; /* of the star */
} SwarmLens;

/* Sets x_px and y_px. */
void swarm_solve(SwarmBlock *block, const SwarmLens *lens, double time_s);

typedef struct {
    SwarmBlock *blocks;
    uint32_t solved;  /* how many were placed in the last picture */
    float spacing_au; /* between neighbours, as seen from above */
} Swarm;

/* Zero is empty. */
typedef struct {
    const StarSystem *system;
    Swarm *swarms; /* one for each belt */
    uint32_t swarm_count;
    float scale;
} Belts;

void belts_release(Belts *belts);

/* Plots `share` of each belt, and gives how many were inside the picture. When zoomed in too far
 * for floats it only solves them, for belts_near. */
uint32_t belts_draw(Belts *belts, const StarSystem *system, const Lens *lens, double time_s,
                    float share, const Plot *plot);

/* Whether belts_draw leaves the drawing to the caller at this zoom. */
bool belts_are_close(const Lens *lens);

/* The bodies of the last picture within `radius` of `spot`, nearest first, up to `limit`. */
uint32_t belts_near(const Belts *belts, Spot spot, double radius, BodyId *found, uint32_t limit);

/* One belt as the map holds it: its packed bodies, and where they were in the last picture. Main
 * thread only, though the work is shared with whichever logic threads are free. */
#pragma once

#include "game/map/swarm.h"

#include <orrery/threads.h>

/* How many threads can work on a belt at once. Each has a sheet of its own. */
enum { SHEET_LIMIT = 4, SHADE_LIMIT = 48 };

/* What all belts are plotted with. */
typedef struct {
    Sheet sheets[SHEET_LIMIT];
    Shade shades[SHADE_LIMIT];
    uint32_t shade_count;
} Darkroom;

/* A belt this large is a glow, which is dimmed behind labels and is worth a pass of the GPU over
 * the whole window. A smaller one is specks, which plot_hush deals with. */
enum { LARGE_BELT = 100000 };

typedef struct {
    const BeltBody *bodies; /* borrowed from the atlas */
    uint32_t count;
    float colour[3];
    float usual_radius_km;
    float spacing_au; /* between neighbours, as seen from above */

    SwarmBlock *blocks;
    double epoch_s;
    float largest_au;
    OrrPoints *points; /* the same on the GPU, once it has drawn them */

    /* Of the last picture. */
    uint32_t shown; /* how many of the bodies, from the first */
    Lens lens;      /* in pixels */
    double time_s;
    SwarmView view;
    bool is_located; /* the next two are known: the GPU does not say */
    SpeckSpot *spots;
    uint32_t inside;
} Flock;

/* Release it with flock_release. */
Flock flock_gather(const StarSystem *system, const Belt *belt);
void flock_release(Flock *flock);

/* Starts a picture of `share` of the bodies. */
void flock_aim(Flock *flock, OrrThreads *threads, const Lens *lens, double time_s, float share,
               const Plot *plot);

/* Whether the packed bodies are all within a pixel of the truth at this zoom. */
static inline bool flock_is_sharp(const Flock *flock)
{
    return flock->largest_au * (SWARM_ERROR * flock->view.px_per_au) < 1;
}

/* Solves every body, and adds their light to the picture. */
void flock_plot(Flock *flock, OrrThreads *threads, Darkroom *darkroom, const Plot *plot);
/* Only solves them, unless that has been done for this picture. */
void flock_locate(Flock *flock, OrrThreads *threads);

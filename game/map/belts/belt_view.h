/* One belt as the map holds it: its packed bodies, and where they were in the last picture. Main
 * thread only, though the work is shared with whichever logic threads are free. */
#pragma once

#include "game/map/belts/swarm.h"

#include <orrery/threads.h>

/* How many threads can work on a belt at once. Each has a sheet of its own. */
enum { SHEET_LIMIT = 4, SHADE_LIMIT = 48 };

/* What all belts are plotted with. */
typedef struct {
    Sheet sheets[SHEET_LIMIT];
    Shade shades[SHADE_LIMIT];
    uint32_t shade_count;
} BeltRenderer;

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
} BeltView;

/* Release it with belt_view_release. */
BeltView belt_view_gather(const StarSystem *system, const Belt *belt);
void belt_view_release(BeltView *belt_view);

/* Starts a picture of `share` of the bodies. */
void belt_view_aim(BeltView *belt_view, OrrThreads *threads, const Lens *lens, double time_s,
                   float share, const Plot *plot);

/* Whether the packed bodies are all within a pixel of the truth at this zoom. */
static inline bool belt_view_is_sharp(const BeltView *belt_view)
{
    return belt_view->largest_au * (SWARM_ERROR * belt_view->view.px_per_au) < 1;
}

/* Solves every body, and adds their light to the picture. */
void belt_view_plot(BeltView *belt_view, OrrThreads *threads, BeltRenderer *renderer,
                    const Plot *plot);
/* Only solves them, unless that has been done for this picture. */
void belt_view_locate(BeltView *belt_view, OrrThreads *threads);

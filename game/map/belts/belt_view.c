/* Packs a belt, sets its exposure, and shares the solving of it among threads. */
#include "game/map/belts/belt_view.h"

#include <orrery/os.h>

#include <stdlib.h>

enum { GRID_SIDE = 32, SAMPLE_LIMIT = 2048 };
/* A thread takes this many blocks at a time. It is a few hundredths of a millisecond's work, which
 * is all that the main thread can be left waiting for. */
enum { BLOCKS_TAKEN = 128, ROWS_TAKEN = 24 };
/* With fewer bodies than this to each, waking a thread and wiping its sheet cost more than it
 * saves.
 */
enum { BODIES_PER_THREAD = 100000 };

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static uint32_t blocks_for(uint32_t count)
{
    return (count + SWARM_BLOCK - 1) / SWARM_BLOCK;
}

static OrrVec3 widen(const float axis[3])
{
    return (OrrVec3){axis[0], axis[1], axis[2]};
}

/* Up to a block's worth, in double, just where the atlas has them. */
static void solve_exactly(const BeltBody *const *bodies, uint32_t count, double time_s,
                          OrrVec3 *positions)
{
    double e[SWARM_BLOCK] = {0}, mean[SWARM_BLOCK] = {0}, x[SWARM_BLOCK], y[SWARM_BLOCK];
    for (uint32_t i = 0; i < count; i++) {
        e[i] = bodies[i]->eccentricity;
        mean[i] = bodies[i]->mean_anomaly_rad + bodies[i]->mean_motion_rad_s * time_s;
    }
    orr_orbit_solve_ellipses(e, mean, count, x, y);
    for (uint32_t i = 0; i < count; i++)
        positions[i] =
            orr_vec3_add(orr_vec3_scale(widen(bodies[i]->major_au), x[i]),
                         orr_vec3_scale(widen(bodies[i]->minor_au), y[i] / sqrt(1 - e[i] * e[i])));
}

/* ---- Gathering ---- */

/* From how many of a sample share a square of a coarse grid, since a belt may be a ring or only an
 * arc. The means are geometric, so that a few giants or far wanderers do not sway them. */
static void measure(BeltView *belt_view)
{
    const BeltBody *sample[SAMPLE_LIMIT];
    uint32_t sampled = least(belt_view->count, SAMPLE_LIMIT);
    double log_size = 0, log_radius = 0;
    for (uint32_t i = 0; i < sampled; i++) {
        sample[i] = &belt_view->bodies[(uint64_t)i * belt_view->count / sampled];
        log_size += log(orr_vec3_length(widen(sample[i]->major_au)) + 1e-9) / sampled;
        log_radius += log(sample[i]->radius_km + 1e-3) / sampled;
    }
    double per_au = GRID_SIDE / (3 * exp(log_size)), pairs = 1;
    uint32_t squares[GRID_SIDE][GRID_SIDE] = {0};
    for (uint32_t first = 0; first < sampled; first += SWARM_BLOCK) {
        OrrVec3 positions[SWARM_BLOCK];
        uint32_t count = least(sampled - first, SWARM_BLOCK);
        solve_exactly(sample + first, count, 0, positions);
        for (uint32_t i = 0; i < count; i++) {
            double x = positions[i].x * per_au + GRID_SIDE / 2.0;
            double y = positions[i].y * per_au + GRID_SIDE / 2.0;
            if (x >= 0 && x < GRID_SIDE && y >= 0 && y < GRID_SIDE)
                pairs += 2.0 * squares[(int)y][(int)x]++;
        }
    }
    belt_view->usual_radius_km = (float)(1.25 * exp(log_radius));
    belt_view->spacing_au = (float)(sampled / (per_au * sqrt(pairs * (belt_view->count + 1))));
}

BeltView belt_view_gather(const StarSystem *system, const Belt *belt)
{
    BeltView belt_view = {
        .bodies = system->belt_bodies + belt->first,
        .count = belt->count,
        .colour = {(float)belt->colour[0], (float)belt->colour[1], (float)belt->colour[2]},
        .epoch_s = NAN};
    size_t blocks = blocks_for(belt_view.count) + 1;
    belt_view.blocks = orr_os_alloc_aligned(_Alignof(SwarmBlock), blocks * sizeof(SwarmBlock));
    belt_view.spots = orr_alloc(blocks * SWARM_BLOCK, sizeof *belt_view.spots);
    measure(&belt_view);
    return belt_view;
}

void belt_view_release(BeltView *belt_view)
{
    orr_points_destroy(belt_view->points);
    orr_os_free_aligned(belt_view->blocks);
    free(belt_view->spots);
}

typedef struct {
    const BeltView *belt_view;
    float *sizes_au; /* the largest in each block */
} Packing;

static void pack_blocks(void *context, uint32_t first, uint32_t end)
{
    const Packing *packing = context;
    const BeltView *belt_view = packing->belt_view;
    for (uint32_t i = first; i < end; i++)
        packing->sizes_au[i] =
            swarm_pack(belt_view->bodies + (size_t)i * SWARM_BLOCK,
                       least(belt_view->count - i * SWARM_BLOCK, SWARM_BLOCK), belt_view->epoch_s,
                       belt_view->usual_radius_km, belt_view->blocks + i);
}

static void pack(BeltView *belt_view, OrrThreads *threads, double epoch_s)
{
    uint32_t blocks = blocks_for(belt_view->count);
    Packing packing = {belt_view, orr_alloc(blocks, sizeof(float))};
    belt_view->epoch_s = epoch_s;
    orr_threads_for(belt_view->count > BODIES_PER_THREAD ? threads : NULL, blocks, BLOCKS_TAKEN,
                    pack_blocks, &packing);
    belt_view->largest_au = 0;
    for (uint32_t i = 0; i < blocks; i++)
        belt_view->largest_au = fmaxf(belt_view->largest_au, packing.sizes_au[i]);
    free(packing.sizes_au);
    orr_points_destroy(belt_view->points);
    belt_view->points = NULL;
}

/* ---- Aiming ---- */

/* Far apart, each body is a clear speck. As they crowd together each gives less, so that the belt
 * as a whole brightens only slowly, to a glow that is never white. `room` is the units between
 * neighbours. */
static float gain_for(float room)
{
    float apart = 0.014f * powf(room, 1.24f), together = 0.034f * powf(room, 0.9f);
    float crowded = 0.55f * room * room;
    return fminf(fminf(fmaxf(apart, together), crowded), 0.9f);
}

void belt_view_aim(BeltView *belt_view, OrrThreads *threads, const Lens *lens, double time_s,
                   float share, const Plot *plot)
{
    if (!(fabs(time_s - belt_view->epoch_s) < SWARM_BEAT_LIMIT * SWARM_BEAT_S))
        pack(belt_view, threads, time_s);
    belt_view->shown =
        share < 1 ? (uint32_t)ceilf((float)belt_view->count * share) : belt_view->count;
    belt_view->time_s = time_s;
    belt_view->is_located = false;
    belt_view->lens = *lens;
    belt_view->lens.units_per_au *= plot->scale;
    belt_view->lens.anchor_spot =
        (Spot){lens->anchor_spot.x * plot->scale, lens->anchor_spot.y * plot->scale};

    double beats = (time_s - belt_view->epoch_s) / SWARM_BEAT_S;
    OrrVec3 right = orr_vec3_scale(lens->right, belt_view->lens.units_per_au);
    OrrVec3 down = orr_vec3_scale(lens->up, -belt_view->lens.units_per_au);
    Spot star = lens_project(&belt_view->lens, (OrrVec3){0});
    float room = belt_view->spacing_au * (float)lens->units_per_au / sqrtf(share);
    belt_view->view = (SwarmView){.beats = (int32_t)round(beats),
                                  .part_beat = (float)(beats - round(beats)),
                                  .right = {(float)right.x, (float)right.y, (float)right.z},
                                  .down = {(float)down.x, (float)down.y, (float)down.z},
                                  .x_px = (float)star.x,
                                  .y_px = (float)star.y,
                                  .px_per_au = (float)belt_view->lens.units_per_au,
                                  .width_px = (float)plot->width,
                                  .height_px = (float)plot->height,
                                  .gain = gain_for(room) * plot->scale * plot->scale};
}

/* ---- Solving ---- */

/* One thread's part of a picture. */
typedef struct {
    const BeltView *belt_view;
    const Sheet *sheet; /* NULL to draw nothing */
    uint32_t inside;
    /* Doubtful bodies wait here until there are enough to fill the vectors. */
    const BeltBody *doubtful[SWARM_BLOCK];
    Specks specks;
    uint32_t doubtful_count;
} Hand;

/* A body that is large enough to be a disc is inside for as long as any of the disc is. */
static float brought_inside(double at_px, double radius_px, float side_px)
{
    bool is_disc = radius_px > 2 && at_px > -2 * radius_px && at_px < side_px + 2 * radius_px;
    return is_disc ? clamped((float)at_px, 0.5f, side_px - 0.6f) : (float)at_px;
}

static void settle_doubts(Hand *hand)
{
    const BeltView *belt_view = hand->belt_view;
    OrrVec3 positions[SWARM_BLOCK];
    SpeckSpot spots[SWARM_BLOCK];
    solve_exactly(hand->doubtful, hand->doubtful_count, belt_view->time_s, positions);
    for (uint32_t i = 0; i < hand->doubtful_count; i++) {
        Spot spot = lens_project(&belt_view->lens, positions[i]);
        double radius_px =
            hand->doubtful[i]->radius_km * (belt_view->lens.units_per_au / KM_PER_AU);
        hand->specks.x_px[i] = brought_inside(spot.x, radius_px, belt_view->view.width_px);
        hand->specks.y_px[i] = brought_inside(spot.y, radius_px, belt_view->view.height_px);
    }
    for (uint32_t i = hand->doubtful_count; i < SWARM_BLOCK; i++)
        hand->specks.x_px[i] = SPECK_NOWHERE;
    hand->inside += swarm_sum(&hand->specks, &belt_view->view, hand->sheet, spots);
    for (uint32_t i = 0; i < hand->doubtful_count; i++)
        belt_view->spots[hand->doubtful[i] - belt_view->bodies] = spots[i];
    hand->doubtful_count = 0;
}

/* The processor's own guesses stop at the end of each page. */
static inline void prefetch(const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += 64)
        __builtin_prefetch((const char *)bytes + at, 0, 2);
}

static void solve_block(Hand *hand, uint32_t index)
{
    const BeltView *belt_view = hand->belt_view;
    uint32_t first = index * SWARM_BLOCK, lanes = least(belt_view->shown - first, SWARM_BLOCK);
    const SwarmBlock *block = &belt_view->blocks[index];
    Specks specks;
    prefetch(block + 1, sizeof *block);
    uint64_t doubtful = swarm_place(block, &belt_view->view, &specks);
    for (uint32_t i = lanes; i < SWARM_BLOCK; i++)
        specks.x_px[i] = SPECK_NOWHERE;
    hand->inside += swarm_sum(&specks, &belt_view->view, hand->sheet, belt_view->spots + first);
    for (doubtful &= UINT64_MAX >> (SWARM_BLOCK - lanes); doubtful; doubtful &= doubtful - 1) {
        uint32_t lane = (uint32_t)__builtin_ctzll(doubtful);
        prefetch(&belt_view->bodies[first + lane], sizeof(BeltBody));
        hand->specks.light[hand->doubtful_count] = specks.light[lane];
        hand->doubtful[hand->doubtful_count++] = &belt_view->bodies[first + lane];
        if (hand->doubtful_count == SWARM_BLOCK)
            settle_doubts(hand);
    }
}

typedef struct {
    const BeltView *belt_view;
    const Sheet *sheets; /* NULL to draw nothing */
    const Plot *plot;
    _Atomic uint32_t next_block, sheets_used, inside;
} Sweep;

/* Each thread that comes takes blocks until there are none. The main thread comes first, so if the
 * others are busy it does them all, and waits for nobody. */
static void lend_a_hand(void *context, uint32_t first_hand, uint32_t end_hand)
{
    (void)first_hand;
    (void)end_hand;
    Sweep *sweep = context;
    uint32_t blocks = blocks_for(sweep->belt_view->shown);
    uint32_t first = atomic_fetch_add(&sweep->next_block, BLOCKS_TAKEN);
    if (first >= blocks)
        return;
    uint32_t sheet = atomic_fetch_add(&sweep->sheets_used, 1);
    Hand hand = {.belt_view = sweep->belt_view,
                 .sheet = sweep->sheets ? &sweep->sheets[sheet] : NULL};
    for (; first < blocks; first = atomic_fetch_add(&sweep->next_block, BLOCKS_TAKEN))
        for (uint32_t i = first; i < least(first + BLOCKS_TAKEN, blocks); i++)
            solve_block(&hand, i);
    settle_doubts(&hand);
    atomic_fetch_add(&sweep->inside, hand.inside);
}

static void develop_rows(void *context, uint32_t first, uint32_t end)
{
    const Sweep *sweep = context;
    swarm_develop(sweep->sheets, sweep->sheets_used, sweep->belt_view->colour, sweep->plot, first,
                  end);
}

static uint32_t hands_for(const BeltView *belt_view, OrrThreads *threads)
{
    uint32_t worth = least(belt_view->shown / BODIES_PER_THREAD, SHEET_LIMIT);
    return threads && worth > 1 ? least(worth, orr_threads_stats(threads).cap + 1) : 1;
}

static void solve(BeltView *belt_view, OrrThreads *threads, uint32_t hands, Sweep *sweep)
{
    orr_threads_for(hands > 1 ? threads : NULL, hands, 1, lend_a_hand, sweep);
    belt_view->inside = sweep->inside;
    belt_view->is_located = true;
}

void belt_view_plot(BeltView *belt_view, OrrThreads *threads, BeltRenderer *renderer,
                    const Plot *plot)
{
    Sheet *sheets = renderer->sheets;
    uint32_t hands = hands_for(belt_view, threads);
    for (uint32_t i = 0; i < hands; i++)
        sheet_resize(&sheets[i], plot->width, plot->height);
    Sweep sweep = {.belt_view = belt_view, .sheets = sheets, .plot = plot};
    solve(belt_view, threads, hands, &sweep);
    if (!belt_view->inside)
        return;
    for (uint32_t i = 0; belt_view->count >= LARGE_BELT && i < renderer->shade_count; i++)
        for (uint32_t sheet = 0; sheet < sweep.sheets_used; sheet++)
            sheet_shade(&sheets[sheet], renderer->shades[i]);
    orr_threads_for(sweep.sheets_used > 1 ? threads : NULL, (uint32_t)plot->height, ROWS_TAKEN,
                    develop_rows, &sweep);
}

void belt_view_locate(BeltView *belt_view, OrrThreads *threads)
{
    if (!belt_view->is_located)
        solve(belt_view, threads, hands_for(belt_view, threads), &(Sweep){.belt_view = belt_view});
}

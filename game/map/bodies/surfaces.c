/* Keeps the surfaces that were seen last, within a budget, and feeds the worker a few steps of one
 * bake at a time. Main thread only, but for run_step and finish_step. */
#include "game/map/bodies/surfaces.h"
#include "game/map/bodies/bake.h"

#include <orrery/clock.h>

#include <stdatomic.h>
#include <stdlib.h>

enum {
    SLOT_COUNT = 96,
    FIRST_WIDTH = 32,
    SIZE_COUNT = 7,
    QUICK_WIDTH = 256, /* bakes in a frame or two, so it is shown while a larger one is made */
    TEXEL_BUDGET = 10 << 20, /* about 55 MB, with every size */
    /* A job lasts most of a frame, so that slow frames do not make a slow bake; but it keeps a
     * worker from the game, so there is a limit. */
    SHORTEST_JOB_NS = 10000000,
    LONGEST_JOB_NS = 100000000,
    ORPHAN_COUNTDOWN_MS = 2000
};

typedef struct {
    Body body;
    uint32_t seed;
    Greening greening, wanted_greening;
    /* At FIRST_WIDTH, twice that, and so on. Software GL samples a plain texture twice as fast as
     * one with mipmaps, so each size is a texture of its own. */
    Skin skins[SIZE_COUNT];
    int32_t width;        /* of the largest; 0 in a free slot */
    int32_t wanted_width; /* the most that has been asked for */
    uint64_t last_use;
    bool has_fault; /* so it is told once, and not for every size */
} Slot;

struct Surfaces {
    OrrGfx *gfx;
    const OrrMods *mods;
    OrrThreads *threads;
    Slot slots[SLOT_COUNT];
    uint64_t uses;
    bool in_memory;
    void **dropped; /* texels that the picture in hand may still show */
    uint32_t dropped_count, dropped_capacity;
    OrrError fault; /* the latest that nobody has taken; empty if there is none */

    Slot *baking; /* or NULL */
    OrrJob job;
    int64_t uploaded_ns, frame_ns; /* the longest wait for an upload since the last job began */
    /* While this is set, the worker owns the three fields after it. */
    atomic_bool stepping;
    int64_t job_ns;
    Bake bake;
    bool baked;
};

Surfaces *surfaces_create(OrrGfx *gfx, const OrrMods *mods, OrrThreads *threads, bool in_memory)
{
    Surfaces *surfaces = orr_alloc(1, sizeof *surfaces);
    surfaces->gfx = gfx;
    surfaces->mods = mods;
    surfaces->threads = threads;
    surfaces->in_memory = in_memory;
    return surfaces;
}

static void drop_skin(Surfaces *surfaces, Slot *slot)
{
    for (int i = 0; i < SIZE_COUNT; i++) {
        orr_texture_destroy(surfaces->gfx, slot->skins[i].texture);
        if (slot->skins[i].texels.padded) {
            surfaces->dropped = orr_grow(surfaces->dropped, &surfaces->dropped_capacity,
                                         surfaces->dropped_count + 1, sizeof *surfaces->dropped);
            surfaces->dropped[surfaces->dropped_count++] = slot->skins[i].texels.padded;
        }
        slot->skins[i] = (Skin){0};
    }
    slot->width = 0;
}

static void free_dropped(Surfaces *surfaces)
{
    while (surfaces->dropped_count > 0)
        free(surfaces->dropped[--surfaces->dropped_count]);
}

void surfaces_destroy(Surfaces *surfaces)
{
    if (atomic_load(&surfaces->stepping))
        orr_threads_wait(surfaces->threads, surfaces->job);
    bake_release(&surfaces->bake);
    for (int i = 0; i < SLOT_COUNT; i++)
        drop_skin(surfaces, &surfaces->slots[i]);
    free_dropped(surfaces);
    free(surfaces->dropped);
    free(surfaces);
}

/* Of those at least `least_width` wide and not being baked. */
static Slot *least_used(Surfaces *surfaces, int32_t least_width)
{
    Slot *oldest = NULL;
    for (Slot *slot = surfaces->slots; slot < surfaces->slots + SLOT_COUNT; slot++)
        if (slot != surfaces->baking && slot->width >= least_width &&
            (!oldest || slot->last_use < oldest->last_use))
            oldest = slot;
    return oldest;
}

static void keep_to_budget(Surfaces *surfaces)
{
    int64_t texels = 0;
    for (int i = 0; i < SLOT_COUNT; i++)
        texels += surfaces->slots[i].width * surfaces->slots[i].width / 2;
    while (texels > TEXEL_BUDGET) {
        Slot *slot = least_used(surfaces, 2 * QUICK_WIDTH);
        /* One that is still on the screen would only be baked again. */
        if (!slot || surfaces->uses - slot->last_use < SLOT_COUNT)
            return;
        texels -= slot->width * slot->width / 2;
        drop_skin(surfaces, slot);
    }
}

/* The smallest that is at least this wide, if any is. */
static int size_for(int32_t width)
{
    int size = 0;
    while (size + 1 < SIZE_COUNT && FIRST_WIDTH << size < width)
        size++;
    return size;
}

static void wear(Surfaces *surfaces, Slot *slot, Bake *bake)
{
    drop_skin(surfaces, slot);
    slot->width = bake->width;
    slot->greening = bake->greening;
    size_t offset = 0;
    for (int32_t width = bake->width; width >= FIRST_WIDTH; width /= 2) {
        OrrTextureDef def = {
            .width = width, .height = width / 2, .pixels = bake->texels + offset, .repeat_x = true};
        Skin *skin = &slot->skins[size_for(width)];
        skin->has_relief = bake->has_relief;
        if (surfaces->in_memory)
            skin->texels = texels_create(def.pixels, def.width, def.height, def.repeat_x);
        else
            skin->texture = orr_texture_create(surfaces->gfx, &def);
        offset += 2 * (size_t)width * (size_t)width;
    }
    if (bake->map_missing && !slot->has_fault) {
        orr_log("%s", bake->fault.message);
        surfaces->fault = bake->fault;
        slot->has_fault = true;
    }
    bake_release(bake);
    keep_to_budget(surfaces);
}

static void bake_now(Surfaces *surfaces, Slot *slot, int32_t width, const OrrMods *mods)
{
    Bake bake = bake_start(&slot->body, slot->wanted_greening, slot->seed, width, mods);
    while (!bake_step(&bake))
        continue;
    wear(surfaces, slot, &bake);
}

static Slot *find_slot(Surfaces *surfaces, const Body *body, Greening greening, uint32_t seed)
{
    for (Slot *slot = surfaces->slots; slot < surfaces->slots + SLOT_COUNT; slot++)
        if (slot->width && slot->seed == seed && slot->body.radius_km == body->radius_km)
            return slot;
    Slot *slot = least_used(surfaces, 0);
    slot->body = *body;
    slot->seed = seed;
    slot->wanted_greening = greening;
    slot->wanted_width = 0;
    slot->has_fault = false;
    slot->last_use = surfaces->uses;
    bake_now(surfaces, slot, FIRST_WIDTH, NULL);
    return slot;
}

static bool wants_baking(const Slot *slot)
{
    return slot->width && (slot->wanted_width > slot->width ||
                           !greening_equal(slot->greening, slot->wanted_greening));
}

Skin surfaces_get(Surfaces *surfaces, const Body *body, Greening greening, uint32_t seed,
                  int32_t width, bool for_gl)
{
    Slot *slot = find_slot(surfaces, body, greening, seed);
    if (!greening_equal(greening, slot->wanted_greening))
        slot->wanted_width = 0; /* it may have been seen from close by, long ago */
    slot->wanted_greening = greening;
    slot->last_use = ++surfaces->uses;
    /* Reading a map costs the same at any size, so it is not done for every doubling. */
    int32_t wanted =
        FIRST_WIDTH << size_for(body->look.map[0] && width < QUICK_WIDTH ? QUICK_WIDTH : width);
    if (wanted > slot->wanted_width)
        slot->wanted_width = wanted;
    if (!surfaces->threads && wants_baking(slot))
        bake_now(surfaces, slot, wanted, surfaces->mods);
    Skin *skin = &slot->skins[size_for(width < slot->width ? width : slot->width)];
    if (for_gl && !skin->texture.index)
        skin->texture = texels_upload(surfaces->gfx, skin->texels, true);
    return *skin;
}

static void run_step(void *context)
{
    Surfaces *surfaces = context;
    int64_t end_ns = orr_clock_now_ns(NULL) + surfaces->job_ns;
    do
        surfaces->baked = bake_step(&surfaces->bake);
    while (!surfaces->baked && orr_clock_now_ns(NULL) < end_ns);
}

static void finish_step(void *context, bool ran)
{
    (void)ran;
    Surfaces *surfaces = context;
    atomic_store(&surfaces->stepping, false);
}

/* The surface that is most short of texels goes first. */
static void start_next_bake(Surfaces *surfaces)
{
    Slot *next = NULL;
    for (Slot *slot = surfaces->slots; slot < surfaces->slots + SLOT_COUNT; slot++)
        if (wants_baking(slot) &&
            (!next || slot->wanted_width / slot->width > next->wanted_width / next->width))
            next = slot;
    if (!next)
        return;
    int32_t width = next->wanted_width;
    if (width > QUICK_WIDTH && next->width < QUICK_WIDTH)
        width = QUICK_WIDTH;
    surfaces->bake =
        bake_start(&next->body, next->wanted_greening, next->seed, width, surfaces->mods);
    surfaces->baked = false;
    surfaces->baking = next;
}

void surfaces_upload(Surfaces *surfaces)
{
    free_dropped(surfaces);
    int64_t now_ns = orr_clock_now_ns(NULL);
    if (now_ns - surfaces->uploaded_ns > surfaces->frame_ns)
        surfaces->frame_ns = now_ns - surfaces->uploaded_ns;
    surfaces->uploaded_ns = now_ns;
    if (!surfaces->threads || atomic_load(&surfaces->stepping))
        return;
    surfaces->job_ns =
        (int64_t)clamped(0.75f * (float)surfaces->frame_ns, SHORTEST_JOB_NS, LONGEST_JOB_NS);
    surfaces->frame_ns = 0;
    if (surfaces->baking && surfaces->baked) {
        wear(surfaces, surfaces->baking, &surfaces->bake);
        surfaces->baking = NULL;
    }
    if (!surfaces->baking)
        start_next_bake(surfaces);
    if (!surfaces->baking)
        return;
    atomic_store(&surfaces->stepping, true);
    surfaces->job =
        orr_threads_create(surfaces->threads, &(OrrJobDef){.run = run_step,
                                                           .clean_up = finish_step,
                                                           .context = surfaces,
                                                           .countdown_ms = ORPHAN_COUNTDOWN_MS});
}

void surfaces_finish(Surfaces *surfaces)
{
    if (atomic_load(&surfaces->stepping))
        orr_threads_wait(surfaces->threads, surfaces->job);
    bake_release(&surfaces->bake);
    surfaces->baking = NULL;
    for (Slot *slot = surfaces->slots; slot < surfaces->slots + SLOT_COUNT; slot++)
        if (wants_baking(slot))
            bake_now(surfaces, slot, slot->wanted_width, surfaces->mods);
}

bool surfaces_take_fault(Surfaces *surfaces, OrrError *fault)
{
    if (!surfaces->fault.message[0])
        return false;
    *fault = surfaces->fault;
    surfaces->fault.message[0] = '\0';
    return true;
}

bool surfaces_are_baking(const Surfaces *surfaces)
{
    for (int i = 0; i < SLOT_COUNT; i++)
        if (wants_baking(&surfaces->slots[i]))
            return true;
    return surfaces->baking;
}

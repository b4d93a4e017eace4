/* Makes an atlas: which systems there are, where, and what is in each. Every system draws from a
 * stream of its own, so a larger galaxy keeps the systems of a smaller one. Any thread. */
#include "engine/base/arena_text.h"
#include "game/content/astronomy.h"
#include "game/content/catalogs.h"
#include "game/content/content.h"
#include "game/content/worlds.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    Atlas atlas; /* first, so that a pointer to it is one to this */
    OrrArena arena;
    StarSystem *sol;
} OwnedAtlas;

/* A system that has a name and a place, and no bodies yet. */
typedef struct {
    StarSystem system;
    const SystemDef *def; /* NULL for a generated one */
    double distance_pc;
} Sketch;

typedef struct {
    const Galaxy *galaxy;
    uint64_t seed;
    OrrArena *arena;
    Sketch *sketches;
    uint32_t sketch_count, temperate_count;
} Builder;

static OrrRandom stream_for(const Builder *builder, const char *purpose, const char *id)
{
    return orr_random_stream(builder->seed, orr_hash_text(orr_hash_text(0, purpose), id));
}

static void add_known_sketches(Builder *builder, bool optional, uint32_t wanted)
{
    const Galaxy *galaxy = builder->galaxy;
    for (uint32_t i = 0; i < galaxy->system_count && builder->sketch_count < wanted; i++) {
        const SystemDef *def = &galaxy->systems[i];
        if ((def->optional && i > 0) != optional)
            continue;
        Sketch *sketch = &builder->sketches[builder->sketch_count++];
        *sketch = (Sketch){.def = def, .distance_pc = def->distance_pc};
        sketch->system.position_pc =
            orr_vec3_scale(sky_direction(def->ra_deg, def->dec_deg), def->distance_pc);
        memcpy(sketch->system.id, def->id, sizeof def->id);
        memcpy(sketch->system.name, def->name, sizeof def->name);
        memcpy(sketch->system.spectral_type, def->spectral_type, sizeof def->spectral_type);
    }
}

static bool is_id_taken(const Builder *builder, const char *id)
{
    for (uint32_t i = 0; i < builder->sketch_count; i++)
        if (builder->sketches[i].system.id[0] == id[0] &&
            strcmp(builder->sketches[i].system.id, id) == 0)
            return true;
    return false;
}

/* Where the parts run out of new names, a number follows. */
static void name_system(const Builder *builder, OrrRandom *random, StarSystem *system)
{
    const GalaxyDef *def = builder->galaxy->def;
    for (uint32_t tries = 0; !system->id[0] || is_id_taken(builder, system->id); tries++) {
        const char *start = def->name_starts[orr_random_below(random, def->name_start_count)];
        const char *end = def->name_ends[orr_random_below(random, def->name_end_count)];
        if (tries < 32)
            orr_text_format(system->name, sizeof system->name, "%s%s", start, end);
        else
            orr_text_format(system->name, sizeof system->name, "%s%s %u", start, end,
                            builder->sketch_count + tries - 32);
        id_from_name(system->id, system->name);
    }
}

/* The nth system lies where a sphere of the galaxy's density holds n. */
static void add_generated_sketches(Builder *builder, uint32_t wanted)
{
    OrrRandom random = stream_for(builder, "sites", "");
    while (builder->sketch_count < wanted) {
        double inside = builder->sketch_count + orr_random_between(&random, 0, 1);
        double volume_pc3 = inside / builder->galaxy->def->systems_per_pc3;
        double z = orr_random_between(&random, -1, 1), across = sqrt(1 - z * z), sine, cosine;
        orr_sincos(orr_random_between(&random, 0, TURN), &sine, &cosine);
        Sketch sketch = {.system.generated = true,
                         .distance_pc = orr_pow(volume_pc3 * 3 / (2 * TURN), 1.0 / 3)};
        sketch.system.position_pc =
            orr_vec3_scale((OrrVec3){across * cosine, across * sine, z}, sketch.distance_pc);
        name_system(builder, &random, &sketch.system);
        builder->sketches[builder->sketch_count++] = sketch;
    }
}

static int compare_sketches(const void *left, const void *right)
{
    const Sketch *a = left, *b = right;
    if (a->distance_pc != b->distance_pc)
        return a->distance_pc < b->distance_pc ? -1 : 1;
    return strcmp(a->system.id, b->system.id);
}

static void add_belts(const Builder *builder, StarSystem *system, const BeltDef *const *defs,
                      uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        system->belt_body_count += defs[i]->count;
    Belt *belts = orr_arena_alloc(builder->arena, count, sizeof *belts);
    BeltBody *bodies = orr_arena_alloc(builder->arena, system->belt_body_count, sizeof *bodies);
    for (uint32_t i = 0, first = 0; i < count; first += defs[i++]->count) {
        const BeltDef *def = defs[i];
        belts[i] = (Belt){.first = first, .count = def->count};
        memcpy(belts[i].id, def->id, sizeof def->id);
        memcpy(belts[i].name, def->name, sizeof def->name);
        memcpy(belts[i].colour, def->colour, sizeof def->colour);
        const OrrOrbit *leader =
            def->follows >= 0 ? &builder->galaxy->bodies[def->follows].orbit : NULL;
        OrrRandom random = stream_for(builder, "belt", def->id);
        belt_scatter(def, system->bodies, leader, &random, bodies + first);
    }
    system->belts = belts;
    system->belt_count = count;
    system->belt_bodies = bodies;
}

static bool has_temperate_world(const StarSystem *system)
{
    for (uint32_t i = 0; i < system->body_count; i++)
        if (body_is_temperate(&system->bodies[i]))
            return true;
    return false;
}

static StarSystem build_system(Builder *builder, SystemId index)
{
    const Galaxy *galaxy = builder->galaxy;
    const SystemDef *def = builder->sketches[index].def;
    StarSystem system = builder->sketches[index].system;
    OrrRandom random = stream_for(builder, "system", system.id);
    OrrArena scratch = {0};
    const BeltDef **belts = orr_arena_alloc(&scratch, galaxy->belt_count + 1, sizeof *belts);
    uint32_t belt_count = 0;
    double chance;
    if (def) {
        system.bodies = bodies_arrange(galaxy->bodies, galaxy->body_count, (BodyId)def->star,
                                       &scratch, &system.body_count);
        for (uint32_t i = 0; i < galaxy->belt_count; i++)
            if (galaxy->belts[i].parent == def->star)
                belts[belt_count++] = &galaxy->belts[i];
        chance = def->temperate_chance;
    } else {
        Body *star = orr_arena_alloc(&scratch, 1, sizeof *star);
        chance = worlds_make_star(galaxy, &system, &random, star)->temperate_chance;
        system.bodies = star;
        system.body_count = 1;
    }

    /* Luck alone would leave some seeds with nowhere to settle. */
    bool is_owed =
        chance > 0 && builder->temperate_count < galaxy->def->temperate_share * (index + 1);
    WorldsDef worlds = {.galaxy = galaxy->def,
                        .complete = def && def->complete,
                        .temperate = random_chance(&random, chance) || is_owed,
                        .has_belt = belt_count > 0};
    BeltDef own_belt;
    worlds_add(&system, &worlds, &random, builder->arena, &own_belt);
    if (own_belt.count > 0)
        belts[belt_count++] = &own_belt;
    add_belts(builder, &system, belts, belt_count);
    builder->temperate_count += has_temperate_world(&system);
    orr_arena_release(&scratch);
    return system;
}

static OwnedAtlas *generate(const Content *content, uint64_t seed, uint32_t system_count)
{
    ORR_ASSERT(system_count >= 1 && system_count <= SYSTEM_LIMIT, "%u systems", system_count);
    OwnedAtlas *owned = orr_alloc(1, sizeof *owned);
    Builder builder = {.galaxy = content_galaxy(content),
                       .seed = seed,
                       .arena = &owned->arena,
                       .sketches = orr_alloc(system_count, sizeof(Sketch))};
    add_known_sketches(&builder, false, system_count);
    add_known_sketches(&builder, true, system_count);
    add_generated_sketches(&builder, system_count);
    qsort(builder.sketches, system_count, sizeof(Sketch), compare_sketches);

    StarSystem *systems = orr_arena_alloc(&owned->arena, system_count, sizeof *systems);
    for (SystemId i = 0; i < system_count; i++)
        systems[i] = build_system(&builder, i);
    free(builder.sketches);
    owned->atlas = (Atlas){systems, system_count, NULL};
    owned->sol = systems;
    return owned;
}

Atlas *atlas_create_preview(const Content *content, uint64_t seed)
{
    return &generate(content, seed, 1)->atlas;
}

Atlas *atlas_create_watched(const Content *content, uint64_t seed, uint32_t system_count,
                            AtlasProgress *progress)
{
    OwnedAtlas *owned = generate(content, seed, system_count);
    const Catalogs *catalogs = content_catalogs(content, owned->sol, progress);
    if (catalogs)
        owned->atlas.notice = catalogs_add(catalogs, owned->sol, &owned->arena);
    return &owned->atlas;
}

Atlas *atlas_create(const Content *content, uint64_t seed, uint32_t system_count)
{
    return atlas_create_watched(content, seed, system_count, NULL);
}

void atlas_destroy(Atlas *atlas)
{
    if (!atlas)
        return;
    orr_arena_release(&((OwnedAtlas *)atlas)->arena);
    free(atlas);
}

void atlas_recall_bodies(Atlas *atlas, const RememberedBody *bodies, uint32_t count, BodyId *found)
{
    OwnedAtlas *owned = (OwnedAtlas *)atlas;
    catalogs_recall(owned->sol, bodies, count, found, &owned->arena);
}

void atlas_set_notice(Atlas *atlas, const char *notice)
{
    atlas->notice = orr_arena_text(&((OwnedAtlas *)atlas)->arena, notice);
}

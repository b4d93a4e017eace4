/* Makes an atlas: which systems there are, where, and what is in each. Every system draws from a
 * stream of its own, so a larger galaxy keeps the systems of a smaller one. Any thread. */
#include "game/content/astronomy.h"
#include "game/content/catalogs.h"
#include "game/content/content.h"
#include "game/content/kinds.h"
#include "game/content/scenario.h"
#include "game/content/seeded.h"
#include "game/content/setup.h"
#include "game/content/translation.h"
#include "game/content/worlds.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    Atlas atlas; /* first, so that a pointer to it is one to this */
    OrrArena arena;
    StarSystem *sol;
    BeltDef *own_belts; /* for each system */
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
    BeltDef *own_belts;
    uint32_t sketch_count, temperate_count;
    const Rules *rules;
    const ScenarioDef *scenario; /* or NULL */
} Builder;

static OrrRandom stream_for(const Builder *builder, const char *purpose, const char *id)
{
    return orr_random_stream(builder->seed, orr_hash_text(orr_hash_text(0, purpose), id));
}

static Sketch sketch_of(const SystemDef *def)
{
    Sketch sketch = {.def = def, .distance_pc = def->distance_pc};
    sketch.system.position_pc =
        orr_vec3_scale(sky_direction(def->ra_deg, def->dec_deg), def->distance_pc);
    memcpy(sketch.system.id, def->id, sizeof def->id);
    memcpy(sketch.system.name, def->name, sizeof def->name);
    memcpy(sketch.system.spectral_type, def->spectral_type, sizeof def->spectral_type);
    return sketch;
}

static void add_known_sketches(Builder *builder, bool optional, uint32_t wanted)
{
    const Galaxy *galaxy = builder->galaxy;
    for (uint32_t i = 0; i < galaxy->system_count && builder->sketch_count < wanted; i++) {
        const SystemDef *def = &galaxy->systems[i];
        bool belongs = builder->scenario
                           ? scenario_lists(builder->rules, builder->scenario, def->id)
                           : !def->hidden || i == 0;
        if (!belongs || (def->optional && i > 0) != optional)
            continue;
        builder->sketches[builder->sketch_count++] = sketch_of(def);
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

static bool is_belt_of(const BeltDef *belt, const SystemDef *def)
{
    return def && belt->parent == def->star;
}

/* Those that the mods give it, and then its own. */
static void add_belts(const Builder *builder, StarSystem *system, const SystemDef *known,
                      const BeltDef *own)
{
    const Galaxy *galaxy = builder->galaxy;
    const BeltDef **defs = orr_alloc(galaxy->belt_count + 1, sizeof *defs);
    uint32_t count = 0;
    for (uint32_t i = 0; i < galaxy->belt_count; i++)
        if (is_belt_of(&galaxy->belts[i], known))
            defs[count++] = &galaxy->belts[i];
    if (own->count > 0)
        defs[count++] = own;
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
    free(defs);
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
    bool has_belt = false;
    double chance;
    if (def) {
        system.bodies = bodies_arrange(galaxy->bodies, galaxy->body_count, (BodyId)def->star,
                                       &scratch, &system.body_count);
        for (uint32_t i = 0; i < galaxy->belt_count; i++)
            has_belt |= is_belt_of(&galaxy->belts[i], def);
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
                        .has_belt = has_belt};
    worlds_add(&system, &worlds, &random, builder->arena, &builder->own_belts[index]);
    add_belts(builder, &system, def, &builder->own_belts[index]);
    builder->temperate_count += has_temperate_world(&system);
    orr_arena_release(&scratch);
    return system;
}

static OwnedAtlas *begin(const Content *content, uint64_t seed, uint32_t system_count,
                         Builder *builder)
{
    ORR_ASSERT(system_count >= 1 && system_count <= SYSTEM_LIMIT, "%u systems", system_count);
    OwnedAtlas *owned = orr_alloc(1, sizeof *owned);
    owned->sol = orr_arena_alloc(&owned->arena, system_count, sizeof *owned->sol);
    owned->own_belts = orr_arena_alloc(&owned->arena, system_count, sizeof *owned->own_belts);
    owned->atlas = (Atlas){owned->sol, system_count, NULL};
    *builder = (Builder){content_galaxy(content), seed, &owned->arena,
                         .own_belts = owned->own_belts, .rules = content_rules(content)};
    return owned;
}

static OwnedAtlas *generate(const Content *content, uint64_t seed, uint32_t system_count,
                            Scenario scenario)
{
    Builder builder;
    OwnedAtlas *owned = begin(content, seed, system_count, &builder);
    builder.scenario = scenario_of(builder.rules, scenario);
    builder.sketches = orr_alloc(system_count, sizeof(Sketch));
    add_known_sketches(&builder, false, system_count);
    add_known_sketches(&builder, true, system_count);
    add_generated_sketches(&builder, system_count);
    qsort(builder.sketches, system_count, sizeof(Sketch), compare_sketches);
    for (SystemId i = 0; i < system_count; i++)
        owned->sol[i] = build_system(&builder, i);
    free(builder.sketches);
    return owned;
}

static Atlas *finish(const Content *content, OwnedAtlas *owned, AtlasProgress *progress)
{
    const Catalogs *catalogs = content_catalogs(content, owned->sol, progress);
    if (catalogs)
        owned->atlas.notice = catalogs_add(catalogs, owned->sol, &owned->arena);
    for (const StarSystem *system = owned->sol; system < owned->sol + owned->atlas.system_count;
         system++)
        for (BodyId id = 0; id < system->body_count; id++)
            body_find_steady_orbit((Body *)&system->bodies[id]);
    translation_apply_to_atlas(content_rules(content), &owned->atlas);
    return &owned->atlas;
}

Atlas *atlas_create_preview(const Content *content, uint64_t seed)
{
    return &generate(content, seed, 1, 0)->atlas;
}

Atlas *atlas_create_watched(const Content *content, uint64_t seed, uint32_t system_count,
                            AtlasProgress *progress)
{
    return finish(content, generate(content, seed, system_count, 0), progress);
}

Atlas *atlas_create_for(const Content *content, const GameSetup *setup, AtlasProgress *progress)
{
    return finish(content, generate(content, setup->seed, setup->systems, setup->scenario),
                  progress);
}

SeededSystem atlas_seeded(const Atlas *atlas, SystemId id, SeededBody bodies[SEEDED_BODY_LIMIT])
{
    const StarSystem *system = &atlas->systems[id];
    SeededSystem seeded = {.position_pc = system->position_pc,
                           .generated = system->generated,
                           .bodies = bodies,
                           .belt = ((const OwnedAtlas *)atlas)->own_belts[id]};
    memcpy(seeded.id, system->id, sizeof seeded.id);
    memcpy(seeded.name, system->name, sizeof seeded.name);
    memcpy(seeded.spectral_type, system->spectral_type, sizeof seeded.spectral_type);
    for (const Body *body = system->bodies; body < system->bodies + system->body_count; body++) {
        if (!body->generated && !body->made_temperate)
            continue;
        ORR_ASSERT(seeded.body_count < SEEDED_BODY_LIMIT, "%s has too many bodies", system->name);
        bodies[seeded.body_count] = (SeededBody){*body, ""};
        if (body->data_name[0])
            memcpy(bodies[seeded.body_count].body.name, body->data_name, NAME_SIZE);
        if (body->parent != NO_BODY)
            memcpy(bodies[seeded.body_count].parent, system->bodies[body->parent].id, ID_SIZE);
        seeded.body_count++;
    }
    return seeded;
}

static const SystemDef *find_def(const Galaxy *galaxy, const char *id)
{
    for (uint32_t i = 0; i < galaxy->system_count; i++)
        if (strcmp(galaxy->systems[i].id, id) == 0)
            return &galaxy->systems[i];
    return NULL;
}

static BodyId find_renamed(const Rules *rules, const StarSystem *system, const char *id)
{
    BodyId body = atlas_find_id(system, id);
    return body != NO_BODY ? body : atlas_find_id(system, rules_renamed(rules, "bodies", id));
}

/* `bodies` are the system's, with room for one more. */
static bool restore_body(const Rules *rules, StarSystem *system, Body *bodies,
                         const SeededBody *seeded, OrrError *error)
{
    const Body *saved = &seeded->body;
    BodyId place = find_renamed(rules, system, saved->generated ? seeded->parent : saved->id);
    if (!saved->generated && place != NO_BODY) {
        Body *known = &bodies[place];
        known->temperature_k = saved->temperature_k;
        known->pressure_bar = saved->pressure_bar;
        known->oxygen_share = saved->oxygen_share;
        known->look = saved->look;
        known->made_temperate = true;
    }
    if (!saved->generated)
        return true;
    if (system->body_count == 0 ? saved->kind != BODY_STAR : place == NO_BODY)
        return orr_fail(error, "%s goes round \"%s\", which the mods no longer have", saved->name,
                        seeded->parent);
    bodies[system->body_count] = *saved;
    bodies[system->body_count++].parent = place;
    return true;
}

static bool restore_system(const Content *content, const Builder *builder,
                           const SeededSystem *seeded, SystemId index, StarSystem *system,
                           OrrError *error)
{
    const Galaxy *galaxy = builder->galaxy;
    const SystemDef *def = seeded->generated ? NULL : find_def(galaxy, seeded->id);
    if (index == 0 ? def != galaxy->systems
                   : !def && (!seeded->generated || seeded->body_count == 0))
        return orr_fail(error, "the mods no longer have the system \"%s\"", seeded->id);
    *system = (StarSystem){.position_pc = seeded->position_pc, .generated = true};
    memcpy(system->id, seeded->id, sizeof system->id);
    memcpy(system->name, seeded->name, sizeof system->name);
    memcpy(system->spectral_type, seeded->spectral_type, sizeof system->spectral_type);
    OrrArena scratch = {0};
    if (def) {
        *system = sketch_of(def).system;
        system->bodies = bodies_arrange(galaxy->bodies, galaxy->body_count, (BodyId)def->star,
                                        &scratch, &system->body_count);
    }
    Body *bodies =
        orr_arena_alloc(&scratch, system->body_count + seeded->body_count, sizeof *bodies);
    for (uint32_t i = 0; i < system->body_count; i++)
        bodies[i] = system->bodies[i];
    system->bodies = bodies;
    bool sound = true;
    for (uint32_t i = 0; sound && i < seeded->body_count; i++)
        sound = restore_body(content_rules(content), system, bodies, &seeded->bodies[i], error);
    sound = sound && (system->body_count > 0 || orr_fail(error, "%s has no star", system->name));
    if (sound) {
        system->bodies =
            bodies_arrange(bodies, system->body_count, 0, builder->arena, &system->body_count);
        builder->own_belts[index] = seeded->belt;
        builder->own_belts[index].follows = NO_RECORD;
        add_belts(builder, system, def, &builder->own_belts[index]);
    }
    orr_arena_release(&scratch);
    return sound;
}

Atlas *atlas_restore(const Content *content, uint64_t seed, const SeededSystem *systems,
                     uint32_t count, AtlasProgress *progress, OrrError *error)
{
    Builder builder;
    OwnedAtlas *owned = begin(content, seed, count, &builder);
    for (SystemId id = 0; id < count; id++) {
        if (!restore_system(content, &builder, &systems[id], id, &owned->sol[id], error)) {
            atlas_destroy(&owned->atlas);
            return NULL;
        }
    }
    return finish(content, owned, progress);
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

void atlas_keep_remembered(Atlas *atlas, const RememberedBody *bodies, uint32_t count,
                           BodyId *found)
{
    OwnedAtlas *owned = (OwnedAtlas *)atlas;
    catalogs_keep_the_rest(owned->sol, bodies, count, found, &owned->arena);
}

void atlas_set_notice(Atlas *atlas, const char *notice)
{
    atlas->notice = orr_arena_text(&((OwnedAtlas *)atlas)->arena, notice);
}

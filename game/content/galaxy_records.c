/* Reads the systems, the belts and what steers the making of further systems. Runs on the thread
 * that loads content. */
#include "game/content/astronomy.h"
#include "game/content/galaxy.h"

#include <stdlib.h>
#include <string.h>

enum { BELT_BODY_LIMIT = 2000000 };

#define SHARE .min = 0, .max = 1

ORR_FIELDS(system_fields, SystemDef, {ORR_FIELD(SystemDef, id)},
           {ORR_FIELD(SystemDef, name), .required = true, .doc = "As the player sees it."},
           {ORR_FIELD(SystemDef, spectral_type), .doc = "Of its first star, such as G2V."},
           {ORR_FIELD(SystemDef, star), .refers_to = "bodies", .required = true,
            .doc = "Its first star: a body with no parent."},
           {ORR_FIELD(SystemDef, ra_deg), .min = 0, .max = 360, .doc = "Right ascension, J2000."},
           {ORR_FIELD(SystemDef, dec_deg), .min = -90, .max = 90, .doc = "Declination, J2000."},
           {ORR_FIELD(SystemDef, distance_pc), .min = 0, .max = 1e5, .required = true,
            .doc = "From home, which alone has 0."},
           {ORR_FIELD(SystemDef, temperate_chance), SHARE, .fallback = 0.5,
            .doc = "That the seed gives it a temperate world."},
           {ORR_FIELD(SystemDef, optional),
            .doc = "Whether a small galaxy may leave it out for nearer systems."},
           {ORR_FIELD(SystemDef, complete), .doc = "Whether the seed must not add planets to it."},
           {ORR_FIELD(SystemDef, hidden), .doc = "Whether only scenarios that list it have it."});

static ORR_FIELDS(gap_fields, BeltGap,
                  {ORR_FIELD(BeltGap, a_au), .min = 0, .max = 1e6, .required = true,
                   .doc = "The semi-major axis that no body has."},
                  {ORR_FIELD(BeltGap, width_au), .min = 0, .max = 1e6, .required = true,
                   .doc = "From edge to edge."});

ORR_FIELDS(belt_fields, BeltDef, {ORR_FIELD(BeltDef, id)},
           {ORR_FIELD(BeltDef, name), .required = true, .doc = "Its bodies are numbered after it."},
           {ORR_FIELD(BeltDef, parent), .refers_to = "bodies", .required = true,
            .doc = "A system's first star."},
           {ORR_FIELD(BeltDef, follows), .refers_to = "bodies",
            .doc = "A planet that it keeps pace with, as Trojans do."},
           {ORR_FIELD(BeltDef, count), .min = 0, .max = BELT_BODY_LIMIT, .required = true,
            .doc = "Bodies to generate."},
           {ORR_FIELD(BeltDef, inner_au), .min = 1e-4, .max = 1e5, .required = true,
            .doc = "The least semi-major axis."},
           {ORR_FIELD(BeltDef, outer_au), .min = 1e-4, .max = 1e5, .required = true,
            .doc = "The greatest semi-major axis."},
           {ORR_FIELD(BeltDef, e), .min = 0, .max = 0.4, .fallback = 0.08,
            .doc = "The mean eccentricity; none has over twice it."},
           {ORR_FIELD(BeltDef, i_deg), .min = 0, .max = 45, .fallback = 5,
            .doc = "The mean inclination."},
           {ORR_FIELD(BeltDef, least_radius_km), .min = 0.001, .max = 1e4, .fallback = 2,
            .doc = "The least radius. Most are near it."},
           {ORR_FIELD(BeltDef, greatest_radius_km), .min = 0.001, .max = 1e4, .fallback = 60,
            .doc = "The greatest radius."},
           {ORR_FIELD_LIST(BeltDef, gaps, gap_count), .table = &gap_fields,
            .doc = "Where resonances have cleared it."},
           {ORR_FIELD(BeltDef, lead_deg), .min = -180, .max = 180,
            .doc = "How far ahead of the planet that it follows."},
           {ORR_FIELD(BeltDef, spread_deg), .min = 0, .max = 180, .fallback = 30,
            .doc = "How far either side of that."},
           {ORR_FIELD_ARRAY(BeltDef, colour), SHARE, .fallback = 0.6,
            .doc = "Red, green and blue."});

ORR_FIELDS(star_class_fields, StarClass, {ORR_FIELD(StarClass, id)},
           {ORR_FIELD(StarClass, letter), .required = true, .doc = "Starts the spectral type."},
           {ORR_FIELD(StarClass, share), .min = 0, .max = 1e6, .required = true,
            .doc = "Its weight among the classes."},
           {ORR_FIELD(StarClass, temperate_chance), SHARE,
            .doc = "That a system has a temperate world."},
           {ORR_FIELD_ARRAY(StarClass, mass_suns), .min = 0.001, .max = 300, .required = true,
            .doc = "Of its lightest and heaviest stars."},
           {ORR_FIELD_ARRAY(StarClass, radius_suns), .min = 0.001, .max = 100, .required = true,
            .doc = "Of the same two."},
           {ORR_FIELD_ARRAY(StarClass, temperature_k), .min = 100, .max = 1e5, .required = true,
            .doc = "Of the same two."});

ORR_FIELDS(galaxy_fields, GalaxyDef, {ORR_FIELD(GalaxyDef, id)},
           {ORR_FIELD(GalaxyDef, systems_per_pc3), .min = 1e-6, .max = 1e3, .required = true,
            .doc = "The density of generated systems."},
           {ORR_FIELD(GalaxyDef, reach_au), .min = 1, .max = 8.5, .required = true,
            .doc = "Generated orbits are no larger."},
           {ORR_FIELD(GalaxyDef, temperate_share), SHARE, .required = true,
            .doc = "Counting outward, systems get a temperate world whenever fewer than "
                   "this share have one."},
           {ORR_FIELD(GalaxyDef, oxygen_chance), SHARE, .required = true,
            .doc = "That a temperate world has oxygen."},
           {ORR_FIELD(GalaxyDef, belt_bodies), .min = 0, .max = OWN_BELT_LIMIT, .required = true,
            .doc = "Bodies in a generated system's belt."},
           {ORR_FIELD_LIST(GalaxyDef, name_starts, name_start_count), .required = true,
            .doc = "First halves of names."},
           {ORR_FIELD_LIST(GalaxyDef, name_ends, name_end_count), .required = true,
            .doc = "Second halves of names."});

static int compare_distances(const void *left, const void *right)
{
    const SystemDef *a = left, *b = right;
    if (a->distance_pc != b->distance_pc)
        return a->distance_pc < b->distance_pc ? -1 : 1;
    return strcmp(a->id, b->id);
}

/* `owners` gets, for each body that is a first star, its system. */
static bool claim_stars(const OrrMods *mods, const Galaxy *galaxy, const SystemDef **owners,
                        OrrError *error)
{
    for (const SystemDef *system = galaxy->systems; system < galaxy->systems + galaxy->system_count;
         system++) {
        const Body *star = &galaxy->bodies[system->star];
        if (star->parent != NO_BODY || star->kind != BODY_STAR)
            return orr_mods_fail(mods, "systems", system->id, "star", error,
                                 "\"%s\" must be a star with no parent", star->id);
        if (owners[system->star])
            return orr_mods_fail(mods, "systems", system->id, "star", error,
                                 "\"%s\" is already the star of \"%s\"", star->id,
                                 owners[system->star]->id);
        owners[system->star] = system;
    }
    for (uint32_t i = 0; i < galaxy->body_count; i++)
        if (galaxy->bodies[i].parent == NO_BODY && !owners[i])
            return orr_mods_fail(mods, "bodies", galaxy->bodies[i].id, NULL, error,
                                 "needs a \"parent\", or a system that has it as its \"star\"");
    return true;
}

/* Leaves home first, and the rest nearest first. */
static bool sort_systems(const OrrMods *mods, SystemDef *systems, uint32_t count, OrrError *error)
{
    const SystemDef *home = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (systems[i].distance_pc == 0 && home)
            return orr_mods_fail(mods, "systems", systems[i].id, "distance_pc", error,
                                 "must be above 0: \"%s\" is there", home->id);
        if (systems[i].distance_pc == 0)
            home = &systems[i];
    }
    if (!home)
        return orr_mods_fail(mods, "systems", count ? systems[0].id : "sol", "distance_pc", error,
                             "one system must be home, at a distance of 0");
    qsort(systems, count, sizeof *systems, compare_distances);
    return true;
}

static bool read_systems(const OrrMods *mods, OrrArena *arena, Galaxy *galaxy, OrrError *error)
{
    OrrRecords records;
    if (!orr_mods_read_records(mods, "systems", &system_fields, arena, &records, error))
        return false;
    galaxy->systems = records.items;
    galaxy->system_count = records.count;
    const SystemDef **owners = orr_alloc(galaxy->body_count, sizeof *owners);
    bool claimed = claim_stars(mods, galaxy, owners, error);
    free(owners);
    return claimed && sort_systems(mods, records.items, records.count, error);
}

static bool check_belt(const OrrMods *mods, const Galaxy *galaxy, const BeltDef *belt,
                       OrrError *error)
{
    const Body *leader = belt->follows >= 0 ? &galaxy->bodies[belt->follows] : NULL;
    if (galaxy->bodies[belt->parent].parent != NO_BODY)
        return orr_mods_fail(mods, "belts", belt->id, "parent", error,
                             "must be a system's first star");
    if (leader && (leader->parent != (BodyId)belt->parent || leader->orbit.eccentricity >= 1))
        return orr_mods_fail(mods, "belts", belt->id, "follows", error,
                             "\"%s\" must be on a closed orbit round the belt's parent",
                             leader->id);
    if (belt->outer_au < belt->inner_au)
        return orr_mods_fail(mods, "belts", belt->id, NULL, error,
                             "outer_au is less than inner_au");
    if (belt->greatest_radius_km < belt->least_radius_km)
        return orr_mods_fail(mods, "belts", belt->id, NULL, error,
                             "greatest_radius_km is less than least_radius_km");
    return true;
}

static bool read_belts(const OrrMods *mods, OrrArena *arena, Galaxy *galaxy, OrrError *error)
{
    OrrRecords records;
    if (!orr_mods_read_records(mods, "belts", &belt_fields, arena, &records, error))
        return false;
    galaxy->belts = records.items;
    galaxy->belt_count = records.count;
    uint32_t total = 0;
    const BeltDef *largest = galaxy->belts;
    for (const BeltDef *belt = galaxy->belts; belt < galaxy->belts + records.count; belt++) {
        total += belt->count;
        largest = belt->count > largest->count ? belt : largest;
        if (total > BELT_BODY_LIMIT)
            return orr_mods_fail(mods, "belts", largest->id, "count", error,
                                 "all belts together may have %d bodies", BELT_BODY_LIMIT);
        if (!check_belt(mods, galaxy, belt, error))
            return false;
    }
    return true;
}

static bool read_generation(const OrrMods *mods, OrrArena *arena, Galaxy *galaxy, OrrError *error)
{
    OrrRecords classes, defs;
    if (!orr_mods_read_records(mods, "star_classes", &star_class_fields, arena, &classes, error) ||
        !orr_mods_read_records(mods, "galaxy", &galaxy_fields, arena, &defs, error))
        return false;
    galaxy->classes = classes.items;
    galaxy->class_count = classes.count;
    galaxy->def = defs.items;
    if (classes.count == 0 || defs.count == 0)
        return orr_fail(error, "no mod defines \"%s\"", defs.count ? "star_classes" : "galaxy");
    if (defs.count > 1)
        return orr_mods_fail(mods, "galaxy", galaxy->def[1].id, NULL, error,
                             "there is only one galaxy. Patch \"%s\"", galaxy->def->id);
    if (galaxy->def->name_start_count == 0 || galaxy->def->name_end_count == 0)
        return orr_mods_fail(mods, "galaxy", galaxy->def->id, NULL, error,
                             "needs at least one start and one end for names");
    return true;
}

bool galaxy_read(const OrrMods *mods, OrrArena *arena, Galaxy *galaxy, OrrError *error)
{
    return galaxy_read_bodies(mods, arena, galaxy, error) &&
           read_systems(mods, arena, galaxy, error) && read_belts(mods, arena, galaxy, error) &&
           read_generation(mods, arena, galaxy, error);
}

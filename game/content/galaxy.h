/* What the mods say about stars and bodies: everything that an atlas is made from, besides the
 * seed. Immutable once read, so any thread. */
#pragma once

#include "game/content/atlas.h"

#include <orrery/mods.h>
#include <orrery/random.h>

enum { GAP_LIMIT = 16, OWN_BELT_LIMIT = 5000, NAME_PART_LIMIT = 128, NAME_PART_SIZE = 16 };

typedef struct {
    double a_au, width_au;
} BeltGap;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    int32_t parent, follows; /* among the records of bodies */
    uint32_t count;
    double inner_au, outer_au, e, i_deg, least_radius_km, greatest_radius_km;
    BeltGap gaps[GAP_LIMIT];
    uint32_t gap_count;
    double lead_deg, spread_deg;
    double colour[3];
} BeltDef;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], spectral_type[16];
    int32_t star; /* among the records of bodies */
    double ra_deg, dec_deg, distance_pc, temperate_chance;
    bool optional, complete, hidden;
} SystemDef;

/* Each pair is the range of the class, from its least massive star to its most. */
typedef struct {
    char id[ID_SIZE], letter[4];
    double share, temperate_chance;
    double mass_suns[2], radius_suns[2], temperature_k[2];
} StarClass;

typedef struct {
    char id[ID_SIZE];
    double systems_per_pc3, reach_au, temperate_share, oxygen_chance;
    uint32_t belt_bodies;
    char name_starts[NAME_PART_LIMIT][NAME_PART_SIZE], name_ends[NAME_PART_LIMIT][NAME_PART_SIZE];
    uint32_t name_start_count, name_end_count;
} GalaxyDef;

typedef struct Galaxy {
    const Body *bodies; /* of all systems, in the order of their records, as are their parents */
    const SystemDef *systems; /* nearest first */
    const BeltDef *belts;
    const StarClass *classes;
    uint32_t body_count, system_count, belt_count, class_count;
    const GalaxyDef *def;
} Galaxy;

extern const OrrFieldTable body_fields, system_fields, belt_fields, star_class_fields,
    galaxy_fields, ephemeris_fields;

/* All that it points to lives in `arena`. */
ORR_NODISCARD bool galaxy_read(const OrrMods *mods, OrrArena *arena, Galaxy *galaxy,
                               OrrError *error);
/* The part of galaxy_read that fills `bodies`. */
ORR_NODISCARD bool galaxy_read_bodies(const OrrMods *mods, OrrArena *arena, Galaxy *galaxy,
                                      OrrError *error);

/* The part of that which gives finished bodies their ephemerides. */
ORR_NODISCARD bool galaxy_read_ephemerides(const OrrMods *mods, OrrArena *arena, Body *bodies,
                                           OrrError *error);
/* Too slow for every start: fails if a table goes faster than it says that it can. */
ORR_NODISCARD bool galaxy_check_ephemerides(const OrrMods *mods, const Galaxy *galaxy,
                                            OrrError *error);

const Galaxy *content_galaxy(const Content *content);

/* Fills def->count bodies round `star`. `leader` is the orbit that they keep pace with, or NULL. */
void belt_scatter(const BeltDef *def, const Body *star, const OrrOrbit *leader, OrrRandom *random,
                  BeltBody *bodies);

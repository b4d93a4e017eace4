#include "game/campaign/stars.h"
#include "game/content/seeded.h"

#include <stdlib.h>

#define LINE "star_system"
#define POSITIVE(most) .min = 1e-12, .max = (most)

/* clang-format off */
ORR_FIELDS(orbit_fields, OrrOrbit,
    {ORR_FIELD(OrrOrbit, periapsis)},
    {ORR_FIELD(OrrOrbit, eccentricity)},
    {ORR_FIELD(OrrOrbit, inclination_rad)},
    {ORR_FIELD(OrrOrbit, node_rad)},
    {ORR_FIELD(OrrOrbit, argument_rad)},
    {ORR_FIELD(OrrOrbit, epoch_s)},
    {ORR_FIELD(OrrOrbit, mean_anomaly_rad)},
    {ORR_FIELD(OrrOrbit, mean_motion_rad_s)},
    {ORR_FIELD(OrrOrbit, plane_x), .table = &position_fields},
    {ORR_FIELD(OrrOrbit, plane_z), .table = &position_fields});

static ORR_FIELDS(look_fields, BodyLook,
    {ORR_FIELD(BodyLook, surface), .names = surface_names},
    {ORR_FIELD_ARRAY(BodyLook, colour), .min = 0, .max = 2},
    {ORR_FIELD_ARRAY(BodyLook, second_colour), .min = 0, .max = 2},
    {ORR_FIELD_ARRAY(BodyLook, air_colour), .min = 0, .max = 2},
    {ORR_FIELD(BodyLook, ring_inner_km), SMALL_COUNT},
    {ORR_FIELD(BodyLook, ring_outer_km), SMALL_COUNT},
    {ORR_FIELD(BodyLook, ring_opacity), A_SHARE},
    {ORR_FIELD(BodyLook, flattening), .min = 0, .max = 0.9},
    {ORR_FIELD(BodyLook, has_storm)});

static ORR_FIELDS(world_fields, Body,
    {ORR_FIELD(Body, id)},
    {ORR_FIELD(Body, name)},
    {ORR_FIELD(Body, kind), .names = body_kind_names},
    {ORR_FIELD(Body, generated)},
    {ORR_FIELD(Body, made_temperate)},
    {ORR_FIELD(Body, orbit), .table = &orbit_fields},
    {ORR_FIELD(Body, radius_km), POSITIVE(1e12)},
    {ORR_FIELD(Body, mass_kg), POSITIVE(1e40)},
    {ORR_FIELD(Body, temperature_k), NOT_NEGATIVE},
    {ORR_FIELD(Body, pressure_bar), NOT_NEGATIVE},
    {ORR_FIELD(Body, oxygen_share), A_SHARE},
    {ORR_FIELD(Body, luminosity_suns), .min = 0, .max = 1e30},
    {ORR_FIELD(Body, pole), .table = &position_fields},
    {ORR_FIELD(Body, rotation_hours)},
    {ORR_FIELD(Body, prime_meridian_rad), EITHER_SIGN},
    {ORR_FIELD(Body, look), .table = &look_fields});

static ORR_FIELDS(seeded_body_fields, SeededBody,
    {ORR_FIELD(SeededBody, parent)},
    {ORR_FIELD(SeededBody, body), .table = &world_fields});

static ORR_FIELDS(own_belt_fields, BeltDef,
    {ORR_FIELD(BeltDef, id)},
    {ORR_FIELD(BeltDef, name)},
    {ORR_FIELD(BeltDef, count), .min = 0, .max = OWN_BELT_LIMIT},
    {ORR_FIELD(BeltDef, inner_au), SMALL_COUNT},
    {ORR_FIELD(BeltDef, outer_au), SMALL_COUNT},
    {ORR_FIELD(BeltDef, e), .min = 0, .max = 0.45},
    {ORR_FIELD(BeltDef, i_deg), .min = 0, .max = 60},
    {ORR_FIELD(BeltDef, least_radius_km), SMALL_COUNT},
    {ORR_FIELD(BeltDef, greatest_radius_km), SMALL_COUNT},
    {ORR_FIELD_ARRAY(BeltDef, colour), A_SHARE});

static ORR_FIELDS(seeded_fields, SeededSystem,
    {ORR_FIELD(SeededSystem, id)},
    {ORR_FIELD(SeededSystem, name)},
    {ORR_FIELD(SeededSystem, spectral_type)},
    {ORR_FIELD(SeededSystem, position_pc), .table = &position_fields},
    {ORR_FIELD(SeededSystem, generated)},
    {ORR_FIELD_VECTOR(SeededSystem, bodies, body_count, SEEDED_BODY_LIMIT),
     .table = &seeded_body_fields},
    {ORR_FIELD(SeededSystem, belt), .table = &own_belt_fields});
/* clang-format on */

void stars_write(OrrSaveWriter *writer, const Atlas *atlas)
{
    SeededBody *bodies = orr_alloc(SEEDED_BODY_LIMIT, sizeof *bodies);
    for (SystemId id = 0; id < atlas->system_count; id++) {
        SeededSystem line = atlas_seeded(atlas, id, bodies);
        orr_save_write(writer, LINE, &seeded_fields, &line);
    }
    free(bodies);
}

bool stars_are_next(const OrrSaveReader *reader)
{
    return orr_save_next_is(reader, LINE);
}

static bool read_system(OrrSaveReader *reader, const char *path, SeededSystem *system,
                        OrrError *error)
{
    if (!orr_save_read(reader, LINE, &seeded_fields, system, error))
        return false;
    OrrError cause;
    for (const SeededBody *each = system->bodies; each < system->bodies + system->body_count;
         each++)
        if ((each > system->bodies || !system->generated) &&
            !orr_orbit_check(&each->body.orbit, &cause))
            return orr_fail(error, "%s: the orbit of %s: %s", path, each->body.name, cause.message);
    const BeltDef *belt = &system->belt;
    return belt->count == 0 ||
           (belt->inner_au > 1e-9 && belt->inner_au <= belt->outer_au &&
            belt->least_radius_km > 1e-9 && belt->least_radius_km <= belt->greatest_radius_km) ||
           orr_fail(error, "%s: the belt of %s has no size", path, system->name);
}

Atlas *stars_read(OrrSaveReader *reader, const char *path, const Play *play, OrrError *error)
{
    uint32_t count = play->setup.systems, read = 0;
    SeededSystem *systems = orr_alloc(count, sizeof *systems);
    while (read < count && read_system(reader, path, &systems[read], error))
        read++;
    OrrError cause;
    Atlas *atlas = NULL;
    if (read == count && !(atlas = atlas_restore(play->content, play->setup.seed, systems, count,
                                                 play->progress, &cause)))
        orr_fail(error, "%s: %s", path, cause.message);
    for (uint32_t i = 0; i < count; i++)
        orr_fields_release(&seeded_fields, &systems[i]);
    free(systems);
    return atlas;
}

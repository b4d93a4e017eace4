/* Reads the "bodies" of the mods, checks what their field tables cannot, and fills in what they
 * leave out. A number that data did not give is NaN here. Runs on the thread that loads content. */
#include "game/content/astronomy.h"
#include "game/content/galaxy.h"
#include "game/content/looks.h"

#include <orrery/date.h>
#include <orrery/text.h>

#include <string.h>

#define CENTURY_S (100.0 * (double)ORR_YEAR)
#define J2000_JD 2451545.0

/* An enum that data did not give. */
enum { NOT_GIVEN = 255 };

typedef struct {
    double ra_deg, dec_deg;
} PoleRecord;

typedef struct {
    double a_au, e, i_deg, node_deg, peri_deg;
} DriftRecord;

typedef struct {
    double square_deg, cosine_deg, sine_deg, frequency_deg;
} SwingRecord;

typedef struct {
    double a_au, a_km, q_au, e, i_deg, node_deg, peri_deg;
    double mean_anomaly_deg, epoch_jd, perihelion_jd, mean_motion_deg_day;
    DriftRecord per_century;
    SwingRecord swing;
    PoleRecord plane;
} OrbitRecord;

typedef struct {
    uint32_t surface;
    bool storm;
    double colour[3], second_colour[3], air_colour[3];
    double ring_inner_km, ring_outer_km, ring_opacity, flattening;
} LookRecord;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], map[PATH_SIZE], night_map[PATH_SIZE];
    uint32_t kind;
    int32_t parent;
    double radius_km, mass_kg, temperature_k, pressure_bar, oxygen_share, luminosity_suns;
    double rotation_hours, meridian_deg;
    PoleRecord pole;
    OrbitRecord orbit;
    LookRecord look;
} BodyRecord;

const char *const body_kind_names[] = {"star", "planet",   "giant", "dwarf",
                                       "moon", "asteroid", "comet", NULL};
const char *const surface_names[] = {"cratered", "desert", "ice",       "volcanic", "clouded",
                                     "ocean",    "banded", "ice_giant", "star",     NULL};

#define ANGLE .min = -720, .max = 720
#define JULIAN_DATE .min = -1e9, .max = 1e9, .fallback = NAN
#define COLOUR .min = 0, .max = 1, .fallback = NAN

static ORR_FIELDS(pole_fields, PoleRecord,
                  {ORR_FIELD(PoleRecord, ra_deg), ANGLE, .required = true, .fallback = NAN,
                   .doc = "Right ascension, J2000."},
                  {ORR_FIELD(PoleRecord, dec_deg), .min = -90, .max = 90, .required = true,
                   .doc = "Declination, J2000."});

static ORR_FIELDS(
    drift_fields, DriftRecord,
    {ORR_FIELD(DriftRecord, a_au), .min = -1, .max = 1, .doc = "Change in the semi-major axis."},
    {ORR_FIELD(DriftRecord, e), .min = -1, .max = 1, .doc = "Change in the eccentricity."},
    {ORR_FIELD(DriftRecord, i_deg), ANGLE, .doc = "Change in the inclination."},
    {ORR_FIELD(DriftRecord, node_deg), .min = -1e7, .max = 1e7, .doc = "Turn of the node."},
    {ORR_FIELD(DriftRecord, peri_deg), .min = -1e7, .max = 1e7,
     .doc = "Turn of the periapsis from the node."});

static ORR_FIELDS(swing_fields, SwingRecord,
                  {ORR_FIELD(SwingRecord, square_deg), ANGLE,
                   .doc = "Times the square of the centuries since the epoch."},
                  {ORR_FIELD(SwingRecord, cosine_deg), ANGLE,
                   .doc = "Times the cosine of the swing's angle."},
                  {ORR_FIELD(SwingRecord, sine_deg), ANGLE,
                   .doc = "Times the sine of the swing's angle."},
                  {ORR_FIELD(SwingRecord, frequency_deg), .min = 0, .max = 1e7,
                   .doc = "The swing's angle after a century."});

static ORR_FIELDS(
    orbit_fields, OrbitRecord,
    {ORR_FIELD(OrbitRecord, a_au), .min = 1e-9, .max = 1e6, .fallback = NAN,
     .doc = "Semi-major axis."},
    {ORR_FIELD(OrbitRecord, a_km), .min = 0.1, .max = 1e12, .fallback = NAN,
     .doc = "Instead of a_au."},
    {ORR_FIELD(OrbitRecord, q_au), .min = 1e-9, .max = 1e6, .fallback = NAN,
     .doc = "Closest distance, instead of a_au."},
    {ORR_FIELD(OrbitRecord, e), .min = 0, .max = 1000, .required = true, .fallback = NAN,
     .doc = "Eccentricity."},
    {ORR_FIELD(OrbitRecord, i_deg), .min = -180, .max = 180, .required = true,
     .doc = "Inclination."},
    {ORR_FIELD(OrbitRecord, node_deg), ANGLE, .required = true,
     .doc = "Longitude of the ascending node."},
    {ORR_FIELD(OrbitRecord, peri_deg), ANGLE, .required = true, .doc = "Argument of periapsis."},
    {ORR_FIELD(OrbitRecord, mean_anomaly_deg), ANGLE, .fallback = NAN, .doc = "At the epoch."},
    {ORR_FIELD(OrbitRecord, epoch_jd), JULIAN_DATE, .doc = "When the elements hold."},
    {ORR_FIELD(OrbitRecord, perihelion_jd), JULIAN_DATE,
     .doc = "When it is closest, instead of an anomaly and an epoch."},
    {ORR_FIELD(OrbitRecord, mean_motion_deg_day), .min = 1e-12, .max = 1e6, .fallback = NAN,
     .doc = "Rate of the mean anomaly. Without it, the masses decide."},
    {ORR_FIELD(OrbitRecord, per_century), .table = &drift_fields,
     .doc = "Steady drift of the elements."},
    {ORR_FIELD(OrbitRecord, swing), .table = &swing_fields,
     .doc = "Terms added to the mean anomaly."},
    {ORR_FIELD(OrbitRecord, plane), .table = &pole_fields,
     .doc = "Pole of the plane of the angles. Without it, the ecliptic's."});

static ORR_FIELDS(
    look_fields, LookRecord,
    {ORR_FIELD(LookRecord, surface), .names = surface_names, .fallback = NOT_GIVEN,
     .doc = "Which recipe paints it."},
    {ORR_FIELD(LookRecord, storm), .doc = "Whether it has a great spot."},
    {ORR_FIELD_ARRAY(LookRecord, colour), COLOUR, .doc = "Red, green and blue of most of it."},
    {ORR_FIELD_ARRAY(LookRecord, second_colour), COLOUR, .doc = "Of its markings, bands or land."},
    {ORR_FIELD_ARRAY(LookRecord, air_colour), COLOUR, .doc = "Of its rim of air."},
    {ORR_FIELD(LookRecord, ring_inner_km), .min = 0, .max = 1e9, .doc = "From its centre."},
    {ORR_FIELD(LookRecord, ring_outer_km), .min = 0, .max = 1e9,
     .doc = "From its centre; 0 without rings."},
    {ORR_FIELD(LookRecord, ring_opacity), .min = 0, .max = 1, .fallback = 0.8,
     .doc = "At the rings' densest."},
    {ORR_FIELD(LookRecord, flattening), .min = 0, .max = 0.9,
     .doc = "How much shorter its polar radius is."});

ORR_FIELDS(body_fields, BodyRecord, {ORR_FIELD(BodyRecord, id)},
           {ORR_FIELD(BodyRecord, name), .required = true, .doc = "As the player sees it."},
           {ORR_FIELD(BodyRecord, map),
            .doc = "An image of its surface, to use instead of painting one."},
           {ORR_FIELD(BodyRecord, night_map), .doc = "An image of the lights on its night side."},
           {ORR_FIELD(BodyRecord, kind), .names = body_kind_names, .fallback = NOT_GIVEN,
            .doc = "Without it, its parent and size decide."},
           {ORR_FIELD(BodyRecord, parent), .refers_to = "bodies",
            .doc = "What it orbits. Only a system's first star has none."},
           {ORR_FIELD(BodyRecord, radius_km), .min = 1e-3, .max = 1e10, .required = true,
            .doc = "Mean radius."},
           {ORR_FIELD(BodyRecord, mass_kg), .min = 1, .max = 1e38, .required = true,
            .doc = "Mass."},
           {ORR_FIELD(BodyRecord, temperature_k), .min = 1, .max = 1e6, .fallback = NAN,
            .doc = "Without it, its sunlight decides."},
           {ORR_FIELD(BodyRecord, pressure_bar), .min = 0, .max = 1e6, .fallback = NAN,
            .doc = "Of its air at the surface."},
           {ORR_FIELD(BodyRecord, oxygen_share), .min = 0, .max = 1, .doc = "Of its air."},
           {ORR_FIELD(BodyRecord, luminosity_suns), .min = 0, .max = 1e8, .fallback = NAN,
            .doc = "Of a star. Without it, its size and heat decide."},
           {ORR_FIELD(BodyRecord, rotation_hours), .min = -1e7, .max = 1e7,
            .doc = "Negative is backwards. Without it, a moon faces its parent."},
           {ORR_FIELD(BodyRecord, meridian_deg), ANGLE, .doc = "The IAU's angle W at J2000."},
           {ORR_FIELD(BodyRecord, pole), .table = &pole_fields, .doc = "Without it, its orbit's."},
           {ORR_FIELD(BodyRecord, orbit), .table = &orbit_fields, .doc = "Round its parent."},
           {ORR_FIELD(BodyRecord, look), .table = &look_fields,
            .doc = "What is left out follows from its climate."});

typedef struct {
    const OrrMods *mods;
    const BodyRecord *records;
    Body *bodies; /* one with a name is finished */
    OrrError *error;
} Reader;

static bool given(double number)
{
    return !isnan(number);
}

static bool refuse(const Reader *reader, const BodyRecord *record, const char *field,
                   const char *cause)
{
    return orr_mods_fail(reader->mods, "bodies", record->id, field, reader->error, "%s", cause);
}

/* A body that merely hangs from a loop passes: the loop's own members are checked too. */
static bool check_loop(const Reader *reader, uint32_t index)
{
    const BodyRecord *record = &reader->records[index], *ancestor = record;
    char chain[(BODY_DEPTH_LIMIT + 1) * (ID_SIZE + 8)];
    orr_text_copy(chain, sizeof chain, record->id);
    for (int depth = 0; depth < BODY_DEPTH_LIMIT && ancestor->parent >= 0; depth++) {
        ancestor = &reader->records[ancestor->parent];
        size_t used = strlen(chain);
        orr_text_format(chain + used, sizeof chain - used, " orbits %s", ancestor->id);
        if (ancestor == record)
            return orr_mods_fail(reader->mods, "bodies", record->id, "parent", reader->error,
                                 "a body cannot orbit itself: %s", chain);
    }
    return true;
}

static bool check_depth(const Reader *reader, uint32_t index)
{
    const BodyRecord *record = &reader->records[index], *ancestor = record;
    for (int depth = 0; depth < BODY_DEPTH_LIMIT && ancestor->parent >= 0; depth++)
        ancestor = &reader->records[ancestor->parent];
    if (ancestor->parent < 0)
        return true;
    /* A loop that is short enough to spell out has been reported already. */
    const BodyRecord *further = ancestor;
    for (int depth = 0; depth < BODY_DEPTH_LIMIT && further->parent >= 0; depth++)
        if ((further = &reader->records[further->parent]) == ancestor)
            return false;
    return orr_mods_fail(reader->mods, "bodies", record->id, "parent", reader->error,
                         "its parents loop, or nest more than %d deep, by way of %s",
                         BODY_DEPTH_LIMIT, ancestor->id);
}

static bool check_orbit_form(const Reader *reader, const BodyRecord *record)
{
    const OrbitRecord *orbit = &record->orbit;
    if (record->parent < 0)
        return !given(orbit->e) || refuse(reader, record, NULL, "needs a \"parent\" to orbit");
    if (!given(orbit->e))
        return refuse(reader, record, NULL, "needs \"orbit\"");
    int sizes = given(orbit->a_au) + given(orbit->a_km) + given(orbit->q_au);
    int anomaly_parts = given(orbit->mean_anomaly_deg) + given(orbit->epoch_jd);
    if (orbit->e >= 1 && !(given(orbit->q_au) && given(orbit->perihelion_jd)))
        return refuse(reader, record, "orbit.e",
                      "with e of 1 or more, an orbit needs \"q_au\" and \"perihelion_jd\"");
    if (sizes != 1)
        return refuse(
            reader, record, "orbit",
            "needs exactly one of \"a_au\", \"a_km\" and \"q_au\". A patch can drop one with null");
    if (anomaly_parts != (given(orbit->perihelion_jd) ? 0 : 2))
        return refuse(reader, record, "orbit",
                      "needs either \"mean_anomaly_deg\" and \"epoch_jd\", or \"perihelion_jd\". "
                      "A patch can drop a field with null");
    return true;
}

static OrrOrbit make_orbit(const OrbitRecord *record, double total_mass_kg)
{
    const double drift = ORR_DEGREE / CENTURY_S;
    double axis_au = given(record->a_km) ? record->a_km / KM_PER_AU : record->a_au;
    bool from_perihelion = given(record->perihelion_jd);
    OrrOrbit orbit = {
        .periapsis = given(record->q_au) ? record->q_au : axis_au * (1 - record->e),
        .eccentricity = record->e,
        .inclination_rad = record->i_deg * ORR_DEGREE,
        .node_rad = record->node_deg * ORR_DEGREE,
        .argument_rad = record->peri_deg * ORR_DEGREE,
        .epoch_s =
            orr_date_julian_seconds(from_perihelion ? record->perihelion_jd : record->epoch_jd),
        .mean_anomaly_rad = from_perihelion ? 0 : record->mean_anomaly_deg * ORR_DEGREE,
        .mean_motion_rad_s = record->mean_motion_deg_day * ORR_DEGREE / (double)ORR_DAY,
        .axis_rate = record->per_century.a_au / CENTURY_S,
        .eccentricity_rate = record->per_century.e / CENTURY_S,
        .inclination_rate = record->per_century.i_deg * drift,
        .node_rate = record->per_century.node_deg * drift,
        .argument_rate = record->per_century.peri_deg * drift,
        .perturbation = {.square = record->swing.square_deg * drift / CENTURY_S,
                         .cosine = record->swing.cosine_deg * ORR_DEGREE,
                         .sine = record->swing.sine_deg * ORR_DEGREE,
                         .frequency = record->swing.frequency_deg * drift}};
    if (!given(orbit.mean_motion_rad_s))
        orbit.mean_motion_rad_s =
            orr_orbit_mean_motion(mass_parameter(total_mass_kg), orbit.periapsis, record->e);
    if (given(record->plane.ra_deg)) {
        orbit.plane_x = sky_node(record->plane.ra_deg);
        orbit.plane_z = sky_direction(record->plane.ra_deg, record->plane.dec_deg);
    }
    return orbit;
}

static BodyKind guess_kind(const BodyRecord *record, const Body *parent)
{
    if (!parent || given(record->luminosity_suns) || record->mass_kg > 0.013 * SUN_MASS_KG)
        return BODY_STAR;
    if (parent->kind != BODY_STAR)
        return BODY_MOON;
    if (record->radius_km > 2.2 * EARTH_RADIUS_KM)
        return BODY_GIANT;
    return record->radius_km >= 500 ? BODY_PLANET : BODY_ASTEROID;
}

static void set_spin(Body *body, const BodyRecord *record)
{
    body->pole = (OrrVec3){0, 0, 1};
    if (body->parent != NO_BODY)
        body_lock_rotation(body);
    if (record->rotation_hours != 0)
        body->rotation_hours = record->rotation_hours;
    else if (body->kind != BODY_MOON)
        body->rotation_hours = body->kind == BODY_STAR ? 600 : 24;
    if (!given(record->pole.ra_deg))
        return;

    body->pole = sky_direction(record->pole.ra_deg, record->pole.dec_deg);
    double hours_since = -orr_date_julian_seconds(J2000_JD) / (double)ORR_HOUR, sine, cosine;
    orr_sincos(record->meridian_deg * ORR_DEGREE + TURN * hours_since / body->rotation_hours, &sine,
               &cosine);
    OrrVec3 node = sky_node(record->pole.ra_deg);
    body_face(body, vector_blend(node, cosine, vector_cross(body->pole, node), sine));
}

static void set_climate(const Reader *reader, Body *body, const BodyRecord *record)
{
    body->pressure_bar = given(record->pressure_bar) ? record->pressure_bar : 0;
    body->oxygen_share = record->oxygen_share;
    body->temperature_k = record->temperature_k;
    if (body->kind != BODY_STAR) {
        if (!given(body->temperature_k))
            body->temperature_k = bare_temperature_k(body_sunlight(reader->bodies, body));
        return;
    }
    double size = body->radius_km / SUN_RADIUS_KM, light = record->luminosity_suns;
    if (!given(body->temperature_k))
        body->temperature_k = SUN_TEMPERATURE_K * (given(light) ? sqrt(sqrt(light) / size) : 1);
    body->luminosity_suns =
        given(light) ? light : star_luminosity_suns(body->radius_km, body->temperature_k);
}

static void set_look(Body *body, const BodyRecord *record)
{
    const LookRecord *wanted = &record->look;
    OrrRandom random = orr_random_stream(orr_hash_text(0, body->id), 0);
    BodyLook *look = &body->look;
    *look = look_invent(body, &random);
    if (wanted->surface != NOT_GIVEN)
        look->surface = wanted->surface;
    for (int i = 0; i < 3; i++) {
        if (given(wanted->colour[i])) {
            look->colour[i] = wanted->colour[i];
            look->second_colour[i] = 0.6 * wanted->colour[i];
        }
        if (given(wanted->second_colour[i]))
            look->second_colour[i] = wanted->second_colour[i];
        if (given(wanted->air_colour[i]))
            look->air_colour[i] = wanted->air_colour[i];
    }
    if (wanted->ring_outer_km > 0) {
        look->ring_inner_km = wanted->ring_inner_km;
        look->ring_outer_km = wanted->ring_outer_km;
        look->ring_opacity = wanted->ring_opacity;
    }
    look->flattening = wanted->flattening;
    look->has_storm = wanted->storm;
    memcpy(look->map, record->map, sizeof look->map);
    memcpy(look->night_map, record->night_map, sizeof look->night_map);
    body->estimated = body->kind != BODY_STAR && !given(record->temperature_k) &&
                      !given(record->pressure_bar) && wanted->surface == NOT_GIVEN &&
                      !given(wanted->colour[0]) && !record->map[0];
}

static bool check_record(const Reader *reader, const BodyRecord *record)
{
    /* A map that is merely missing is left to whoever draws it: the rules do not need it. */
    OrrError cause;
    if (!orr_mods_check_path(record->map, &cause))
        return refuse(reader, record, "map", cause.message);
    if (!orr_mods_check_path(record->night_map, &cause))
        return refuse(reader, record, "night_map", cause.message);
    if (!record->name[0])
        return refuse(reader, record, "name", "may not be empty");
    if (record->rotation_hours != 0 && fabs(record->rotation_hours) < 1e-6)
        return refuse(reader, record, "rotation_hours", "is too short");
    if (record->look.ring_outer_km > 0 && record->look.ring_outer_km <= record->look.ring_inner_km)
        return refuse(reader, record, "look.ring_outer_km", "must be more than ring_inner_km");
    return check_orbit_form(reader, record);
}

static bool finish_body(const Reader *reader, uint32_t index)
{
    const BodyRecord *record = &reader->records[index];
    Body *body = &reader->bodies[index];
    if (body->name[0])
        return true;
    if (!check_record(reader, record) || !check_depth(reader, index) ||
        (record->parent >= 0 && !finish_body(reader, (uint32_t)record->parent)))
        return false;
    const Body *parent = record->parent >= 0 ? &reader->bodies[record->parent] : NULL;
    *body = (Body){.kind = record->kind != NOT_GIVEN ? record->kind : guess_kind(record, parent),
                   .parent = parent ? (BodyId)record->parent : NO_BODY,
                   .radius_km = record->radius_km,
                   .mass_kg = record->mass_kg};
    memcpy(body->id, record->id, sizeof body->id);
    memcpy(body->name, record->name, sizeof body->name);
    if (parent) {
        OrrError cause;
        body->orbit = make_orbit(&record->orbit, parent->mass_kg + body->mass_kg);
        if (!orr_orbit_check(&body->orbit, &cause))
            return refuse(reader, record, "orbit", cause.message);
    }
    set_spin(body, record);
    set_climate(reader, body, record);
    set_look(body, record);
    return true;
}

static bool for_each_body(const Reader *reader, uint32_t count,
                          bool (*step)(const Reader *, uint32_t))
{
    /* Last first: a fault that involves several bodies is most likely that of the latest mod. */
    Reader going_on = *reader; /* after the first fault, for mods that are being checked */
    bool sound = true;
    for (uint32_t i = count; i-- > 0;) {
        sound = step(&going_on, i) && sound;
        going_on.error = sound ? reader->error : NULL;
    }
    return sound;
}

bool galaxy_read_bodies(const OrrMods *mods, OrrArena *arena, Galaxy *galaxy, OrrError *error)
{
    OrrArena scratch = {0};
    OrrRecords records;
    bool sound = orr_mods_read_records(mods, "bodies", &body_fields, &scratch, &records, error);
    if (records.items) {
        Reader reader = {mods, records.items, orr_arena_alloc(arena, records.count, sizeof(Body)),
                         sound ? error : NULL};
        galaxy->bodies = reader.bodies;
        galaxy->body_count = records.count;
        sound = for_each_body(&reader, records.count, check_loop) && sound;
        reader.error = sound ? error : NULL;
        sound = for_each_body(&reader, records.count, finish_body) && sound;
        sound = sound && galaxy_read_ephemerides(mods, arena, reader.bodies, error);
        /* A moon that faces its parent must face it from where the ephemeris has it. */
        for (uint32_t i = 0; sound && i < records.count; i++)
            if (reader.bodies[i].ephemeris)
                set_spin(&reader.bodies[i], &reader.records[i]);
    }
    orr_arena_release(&scratch);
    return sound;
}

/* Reads the "ephemerides" of the mods, with their files, and gives each to its body. Runs on the
 * thread that loads content. */
#include "game/content/astronomy.h"
#include "game/content/ephemeris.h"
#include "game/content/galaxy.h"

#include <orrery/os.h>

#include <stdlib.h>
#include <string.h>

#define FOLDER "ephemerides/"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(EphemerisKnot) == 128,
               "knots are copied straight from their files");

enum { TERM_LIMIT = 32, KNOT_LIMIT = 200000, ROW_FIGURES = 7 };

static const double FARTHEST_AU = 1e6, LATEST_S = 1e14, LIGHT_AU_S = 0.002;

typedef struct {
    double deg_day, cosine_km[3], sine_km[3];
} TermRecord;

typedef struct {
    char id[ID_SIZE], file[PATH_SIZE];
    int32_t body;
    uint32_t term_count;
    TermRecord terms[TERM_LIMIT];
} EphemerisRecord;

static ORR_FIELDS(term_fields, TermRecord,
                  {ORR_FIELD(TermRecord, deg_day), .min = -1e6, .max = 1e6, .required = true,
                   .doc = "Rate of its angle, which is 0 at JD 2451545."},
                  {ORR_FIELD_ARRAY(TermRecord, cosine_km), .min = -1e12, .max = 1e12,
                   .doc = "x, y and z, times the angle's cosine."},
                  {ORR_FIELD_ARRAY(TermRecord, sine_km), .min = -1e12, .max = 1e12,
                   .doc = "x, y and z, times the angle's sine."});

ORR_FIELDS(
    ephemeris_fields, EphemerisRecord, {ORR_FIELD(EphemerisRecord, id)},
    {ORR_FIELD(EphemerisRecord, file),
     .doc = "A table of positions under ephemerides/, in an .eph or a .csv file."},
    {ORR_FIELD(EphemerisRecord, body), .refers_to = "bodies", .required = true,
     .doc = "What follows it, unless a later mod changes that body's orbit."},
    {ORR_FIELD_LIST(EphemerisRecord, terms, term_count), .table = &term_fields,
     .doc = "Instead of a file: periodic terms that add up to its position, largest first."});

static bool read_binary(const OrrFile *file, OrrArena *arena, Ephemeris *ephemeris, OrrError *error)
{
    EphemerisHeader header;
    if (file->size < sizeof header ||
        memcmp(file->bytes, EPHEMERIS_SIGNATURE, sizeof header.signature) != 0)
        return orr_fail(error, "is not an .eph file, and its name does not end in .csv");
    memcpy(&header, file->bytes, sizeof header);
    size_t size = file->size - sizeof header;
    if (size % sizeof(EphemerisKnot) != 0)
        return orr_fail(error, "is cut short");
    ephemeris->knot_count = (uint32_t)(size / sizeof(EphemerisKnot));
    ephemeris->knots = memcpy(orr_arena_alloc(arena, size, 1), file->bytes + sizeof header, size);
    ephemeris->speed_limit_au_s = header.speed_limit_au_s;
    return true;
}

static bool read_row(const char *text, EphemerisKnot *knot)
{
    double figures[ROW_FIGURES];
    for (int i = 0; i < ROW_FIGURES; i++) {
        char *end;
        text += strspn(text, " \t,");
        figures[i] = strtod(text, &end);
        if (end == text || *text == '\n' || *text == '\r' || !(fabs(figures[i]) < 1e10))
            return false;
        text = end;
    }
    knot->time_s = orr_date_julian_seconds(figures[0]);
    for (int axis = 0; axis < 3; axis++) {
        knot->position_au[axis] = (float)figures[1 + axis];
        knot->velocity_au_s[axis] = (float)(figures[4 + axis] / (double)ORR_DAY);
    }
    return true;
}

/* A cubic's velocity stays among those at its ends and one between them, as a Bezier curve does. */
static double cubic_speed_limit(const EphemerisKnot *knot)
{
    double squares[3] = {0};
    for (int axis = 0; axis < 3; axis++) {
        double first = knot->velocity_au_s[axis], last = knot[1].velocity_au_s[axis];
        double moved = (double)knot[1].position_au[axis] - knot->position_au[axis];
        double between = 3 * moved / (knot[1].time_s - knot->time_s) - first - last;
        squares[0] += first * first;
        squares[1] += between * between;
        squares[2] += last * last;
    }
    return (1 + 1e-6) * sqrt(fmax(squares[0], fmax(squares[1], squares[2])));
}

static bool read_text(const OrrFile *file, OrrArena *arena, Ephemeris *ephemeris, OrrError *error)
{
    const char *text = (const char *)file->bytes;
    uint32_t lines = 1;
    for (const char *at = text; *at; at++)
        lines += *at == '\n';
    if (lines > KNOT_LIMIT)
        return orr_fail(error, "has more than %d lines", KNOT_LIMIT);
    EphemerisKnot *knots = orr_arena_alloc(arena, lines, sizeof *knots);
    ephemeris->knots = knots;
    text += strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    for (uint32_t line = 1; *text; line++) {
        size_t length = strcspn(text, "\n");
        bool is_blank = strspn(text, " \t\r") == length;
        bool is_heading = line == 1 && (*text | 0x20) >= 'a' && (*text | 0x20) <= 'z';
        if (!is_blank && !is_heading && !read_row(text, &knots[ephemeris->knot_count++]))
            return orr_fail(error, "line %u needs seven numbers: jd, x, y, z, vx, vy, vz", line);
        text += length + (text[length] == '\n');
    }
    for (uint32_t i = 0; i + 1 < ephemeris->knot_count; i++)
        ephemeris->speed_limit_au_s =
            fmax(ephemeris->speed_limit_au_s, cubic_speed_limit(&knots[i]));
    return true;
}

static bool is_in_range(const EphemerisKnot *knot, double speed_limit)
{
    bool sound = fabs(knot->time_s) <= LATEST_S;
    for (int axis = 0; axis < 3; axis++) {
        float reach = fabsf(knot->position_au[axis]);
        for (int k = 0; k < EPHEMERIS_BENDS; k++)
            reach += fabsf(knot->bends_au[k][axis]);
        sound = sound && reach <= FARTHEST_AU && fabsf(knot->velocity_au_s[axis]) <= speed_limit;
    }
    return sound;
}

static bool check_knots(const Ephemeris *ephemeris, OrrError *error)
{
    const EphemerisKnot *knots = ephemeris->knots;
    if (ephemeris->knot_count < 2)
        return orr_fail(error, "needs two rows or more");
    for (uint32_t i = 0; i < ephemeris->knot_count; i++) {
        if (i > 0 && !(knots[i].time_s >= knots[i - 1].time_s + 1))
            return orr_fail(error, "row %u is not a second or more after the one before", i + 1);
        if (!is_in_range(&knots[i], ephemeris->speed_limit_au_s))
            return orr_fail(error, "row %u has a figure that is too large or not a number", i + 1);
    }
    return ephemeris->speed_limit_au_s <= LIGHT_AU_S ||
           orr_fail(error, "is faster than light. Its units are au and days");
}

static bool read_table(const OrrMods *mods, const char *path, OrrArena *arena, Ephemeris *ephemeris,
                       OrrError *error)
{
    OrrFile file;
    /* Only there does a file count as one that changes the game. */
    if (strncmp(path, FOLDER, strlen(FOLDER)) != 0)
        return orr_fail(error, "must be under " FOLDER);
    if (!orr_mods_read_file(mods, path, &file, error))
        return false;
    const char *ending = strrchr(path, '.');
    OrrLocale *locale = orr_os_enter_plain_locale();
    bool sound = (ending && strcmp(ending, ".csv") == 0 ? read_text : read_binary)(
        &file, arena, ephemeris, error);
    orr_os_leave_plain_locale(locale);
    free(file.bytes);
    return (sound && check_knots(ephemeris, error)) ||
           orr_fail(error, "%s: %s", orr_mods_shown_path(mods, path), error->message);
}

static OrrVec3 in_au(const double km[3])
{
    return (OrrVec3){km[0] / KM_PER_AU, km[1] / KM_PER_AU, km[2] / KM_PER_AU};
}

static void read_terms(const EphemerisRecord *record, OrrArena *arena, Ephemeris *ephemeris)
{
    EphemerisTerm *terms = orr_arena_alloc(arena, record->term_count, sizeof *terms);
    for (uint32_t i = 0; i < record->term_count; i++)
        terms[i] =
            (EphemerisTerm){record->terms[i].deg_day * ORR_DEGREE / (double)ORR_DAY,
                            in_au(record->terms[i].cosine_km), in_au(record->terms[i].sine_km)};
    ephemeris->terms = terms;
    ephemeris->term_count = record->term_count;
}

/* The place in the load order, from 1, of the last mod that set a field; 0 if none did. */
static uint32_t set_when(const OrrMods *mods, const char *kind, const char *id, const char *field)
{
    const char *mod = orr_mods_set_by(mods, kind, id, field);
    uint32_t place = mod ? orr_mods_count(mods) : 0;
    while (place > 0 && strcmp(orr_mods_info(mods, place - 1).id, mod) != 0)
        place--;
    return place;
}

/* Whether a later mod has moved the body, which it also does by the mass that sets its period. */
static bool is_outdated(const OrrMods *mods, const EphemerisRecord *record, const Body *body,
                        const Body *parent)
{
    uint32_t made = set_when(mods, "ephemerides", record->id, record->file[0] ? "file" : "terms");
    return made < orr_mods_count(mods) &&
           (set_when(mods, "bodies", body->id, "orbit") > made ||
            set_when(mods, "bodies", body->id, "parent") > made ||
            (set_when(mods, "bodies", parent->id, "mass_kg") > made &&
             set_when(mods, "bodies", body->id, "orbit.mean_motion_deg_day") == 0));
}

static bool read_ephemeris(const OrrMods *mods, const EphemerisRecord *record, OrrArena *arena,
                           Body *bodies, OrrError *error)
{
    Body *body = &bodies[record->body];
    if ((record->file[0] != '\0') == (record->term_count > 0))
        return orr_mods_fail(mods, "ephemerides", record->id, NULL, error,
                             "needs either \"file\" or \"terms\". A patch can drop one with null");
    const Body *parent = body->parent == NO_BODY ? body : &bodies[body->parent];
    if (is_outdated(mods, record, body, parent))
        return true;
    if (parent == body)
        return orr_mods_fail(mods, "ephemerides", record->id, "body", error, "%s orbits nothing",
                             body->id);
    OrrError cause;
    Ephemeris *ephemeris = orr_arena_alloc(arena, 1, sizeof *ephemeris);
    ephemeris->gm = mass_parameter(parent->mass_kg + body->mass_kg);
    read_terms(record, arena, ephemeris);
    if ((record->file[0] && !read_table(mods, record->file, arena, ephemeris, &cause)) ||
        !ephemeris_finish(ephemeris, &body->orbit, &cause))
        return orr_mods_fail(mods, "ephemerides", record->id, "file", error, "%s", cause.message);
    body->ephemeris = ephemeris;
    return true;
}

bool galaxy_read_ephemerides(const OrrMods *mods, OrrArena *arena, Body *bodies, OrrError *error)
{
    OrrArena scratch = {0};
    OrrRecords records;
    bool are_read =
        orr_mods_read_records(mods, "ephemerides", &ephemeris_fields, &scratch, &records, error);
    bool sound = are_read;
    const EphemerisRecord *items = records.items;
    for (uint32_t i = 0; are_read && i < records.count; i++)
        sound = read_ephemeris(mods, &items[i], arena, bodies, sound ? error : NULL) && sound;
    orr_arena_release(&scratch);
    return sound;
}

bool galaxy_check_ephemerides(const OrrMods *mods, const Galaxy *galaxy, OrrError *error)
{
    for (const Body *body = galaxy->bodies; body < galaxy->bodies + galaxy->body_count; body++) {
        const Ephemeris *table = body->ephemeris;
        for (uint32_t i = 0; table && i + 1 < table->knot_count; i++) {
            double speed = ephemeris_piece_speed(&table->knots[i]);
            if (speed > table->speed_limit_au_s)
                return orr_mods_fail(mods, "bodies", body->id, NULL, error,
                                     "its ephemeris reaches %.4g km/s after row %u, but gives its "
                                     "speed limit as %.4g",
                                     speed * KM_PER_AU, i + 1, table->speed_limit_au_s * KM_PER_AU);
        }
    }
    return true;
}

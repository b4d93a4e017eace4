/* Turns a row of cells into an orbit, from whichever elements it has. */
#include "game/catalog/rows.h"
#include "game/catalog/values.h"

#include <orrery/date.h>
#include <orrery/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* The square of Gauss's constant, on which published elements are based, in au^3 / s^2. */
#define SUN_GM (0.01720209895 * 0.01720209895 / (86400.0 * 86400.0))
/* Above this, a rounded mean anomaly or axis says little, and the perihelion is used if given. */
#define NEARLY_OPEN 0.95
#define USUAL_ALBEDO 0.14
#define LEAST_RADIUS_KM 1e-6 /* an H of 99 stands for none */
/* Nothing is known that never comes this near, and anything outside the Sun does in km. */
#define FURTHEST_PERIHELION_AU 5e5
#define LN_10 2.302585092994046

enum { SKIP_RUN_LIMIT = 100000 };

void reader_skip(Reader *reader, const char *format, ...)
{
    char cause[200], message[sizeof(OrrError)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    unsigned long long line = reader->input.line;
    if (reader->skipped++ == 0)
        orr_text_format(reader->first_skip, sizeof reader->first_skip, "line %llu: %s", line,
                        cause);
    reader->listener->skipped(reader->listener->context,
                              orr_text_format(message, sizeof message, "%s:%llu: skipped: %s",
                                              reader->input.source->name, line, cause));
    if (++reader->skipped_in_a_row == SKIP_RUN_LIMIT)
        reader->input.failed =
            !orr_fail(reader->input.error, "%s:%llu: %d rows on end place no body (%s)",
                      reader->input.source->name, line, SKIP_RUN_LIMIT, cause);
    reader->stopped |= reader->input.failed || reader->bodies + reader->skipped > CATALOG_ROW_LIMIT;
}

void reader_fail(Reader *reader, const char *format, ...)
{
    char cause[sizeof(OrrError)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (!reader->input.failed)
        orr_fail(reader->input.error, "%s: %s", reader->input.source->name, cause);
    reader->input.failed = reader->stopped = true;
}

/* A row's cells, read only when they are needed: a bad value that is not used spoils nothing. */
typedef struct {
    const Row *row;
    Reader *reader;
    uint32_t filled; /* a bit for each column */
    Column faulty;
    const char *fault;
} Cells;

_Static_assert(COLUMN_COUNT <= 32, "each column needs a bit");

static Cells cells_of(Reader *reader, const Row *row)
{
    Cells cells = {row, reader, 0, COLUMN_UNKNOWN, NULL};
    for (Column column = 0; column < COLUMN_COUNT; column++)
        if (row->cells[column] && !value_is_blank(row->cells[column]))
            cells.filled |= 1u << column;
    return cells;
}

static bool has(const Cells *cells, Column column)
{
    return cells->filled >> column & 1;
}

/* The first fault stands. `fault` may be NULL. */
static void blame(Cells *cells, Column column, const char *fault)
{
    if (fault && !cells->fault) {
        cells->faulty = column;
        cells->fault = fault;
    }
}

static const char *read_date(Reader *reader, const char *text, bool is_calendar, double *seconds)
{
    KnownDate *known = &reader->known_date;
    if (known->mark == reader->mark && known->is_calendar == is_calendar &&
        strcmp(text, known->text) == 0) {
        *seconds = known->seconds;
        return NULL;
    }
    const char *fault = value_date(text, reader->mark, is_calendar, seconds);
    if (!fault && strlen(text) < sizeof known->text) {
        *known = (KnownDate){.mark = reader->mark, .is_calendar = is_calendar, .seconds = *seconds};
        memcpy(known->text, text, strlen(text));
    }
    return fault;
}

static double get(Cells *cells, Column column)
{
    double value = 0;
    const char *text = cells->row->cells[column];
    if (!has(cells, column))
        blame(cells, column, "is missing");
    else if (column >= COLUMN_EPOCH)
        blame(cells, column,
              read_date(cells->reader, text,
                        column == COLUMN_EPOCH_CALENDAR || column == COLUMN_PERIHELION_CALENDAR,
                        &value));
    else if (column > COLUMN_ARGUMENT && column != COLUMN_MEAN_ANOMALY)
        blame(cells, column, value_number(text, cells->reader->mark, &value));
    else if (!value_simple_number(text, &value)) /* it is small: see learn_mark */
        blame(cells, column, value_number(text, strchr(text, ',') ? ',' : '.', &value));
    return column >= COLUMN_A && column <= COLUMN_APHELION ? value / cells->reader->units_per_au
                                                           : value;
}

static double eccentricity(Cells *cells)
{
    if (has(cells, COLUMN_E) ||
        has(cells, COLUMN_A) + has(cells, COLUMN_Q) + has(cells, COLUMN_APHELION) < 2)
        return get(cells, COLUMN_E);
    if (!has(cells, COLUMN_Q))
        return get(cells, COLUMN_APHELION) / get(cells, COLUMN_A) - 1;
    double q = get(cells, COLUMN_Q);
    return 1 - q / (has(cells, COLUMN_A) ? get(cells, COLUMN_A)
                                         : (q + get(cells, COLUMN_APHELION)) / 2);
}

static double perihelion_au(Cells *cells, double e)
{
    if (has(cells, COLUMN_Q) && (e > NEARLY_OPEN || !has(cells, COLUMN_A)))
        return get(cells, COLUMN_Q);
    if (has(cells, COLUMN_A))
        return (e > 1 ? -fabs(get(cells, COLUMN_A)) : get(cells, COLUMN_A)) * (1 - e);
    if (has(cells, COLUMN_APHELION))
        return get(cells, COLUMN_APHELION) * (1 - e) / (1 + e);
    double period_s =
        has(cells, COLUMN_MEAN_MOTION)    ? 360 * (double)ORR_DAY / get(cells, COLUMN_MEAN_MOTION)
        : has(cells, COLUMN_PERIOD_DAYS)  ? get(cells, COLUMN_PERIOD_DAYS) * (double)ORR_DAY
        : has(cells, COLUMN_PERIOD_YEARS) ? get(cells, COLUMN_PERIOD_YEARS) * (double)ORR_YEAR
                                          : get(cells, COLUMN_A);
    double cube = SUN_GM * period_s * period_s / (4 * ORR_PI * ORR_PI);
    return isfinite(cube) ? orr_pow(cube, 1.0 / 3) * fabs(1 - e) : 0;
}

static void read_timing(Cells *cells, OrrOrbit *orbit)
{
    Column epoch = has(cells, COLUMN_EPOCH) || !has(cells, COLUMN_EPOCH_CALENDAR)
                       ? COLUMN_EPOCH
                       : COLUMN_EPOCH_CALENDAR;
    Column passage = has(cells, COLUMN_PERIHELION) || !has(cells, COLUMN_PERIHELION_CALENDAR)
                         ? COLUMN_PERIHELION
                         : COLUMN_PERIHELION_CALENDAR;
    bool in_parts = !has(cells, passage) && has(cells, COLUMN_PERIHELION_YEAR);
    bool has_anomaly = has(cells, COLUMN_MEAN_ANOMALY) && has(cells, epoch);
    bool has_passage = in_parts || has(cells, passage);
    if (orbit->eccentricity != 1 &&
        (has_passage ? has_anomaly && orbit->eccentricity <= NEARLY_OPEN
                     : cells->row->cells[COLUMN_MEAN_ANOMALY] != NULL)) {
        orbit->mean_anomaly_rad = get(cells, COLUMN_MEAN_ANOMALY) * ORR_DEGREE;
        orbit->epoch_s = get(cells, epoch);
    } else if (!in_parts) {
        orbit->epoch_s = get(cells, passage);
    } else {
        double year = get(cells, COLUMN_PERIHELION_YEAR),
               month = get(cells, COLUMN_PERIHELION_MONTH);
        double day = get(cells, COLUMN_PERIHELION_DAY);
        blame(cells, COLUMN_PERIHELION_MONTH, value_calendar(year, month, day, &orbit->epoch_s));
    }
}

/* A comet's H is the brightness of its coma, and says nothing of its size. */
static bool is_comet(const Cells *cells, const char *name)
{
    return has(cells, COLUMN_PERIHELION_YEAR) || name_is_comet(name);
}

/* A size is a nicety, so one that cannot be read is left out. */
static double radius_km(Cells cells, const char *name)
{
    double radius = 0;
    if (has(&cells, COLUMN_DIAMETER)) {
        radius = get(&cells, COLUMN_DIAMETER) / 2;
    } else if (has(&cells, COLUMN_MAGNITUDE) && !is_comet(&cells, name)) {
        double albedo = has(&cells, COLUMN_ALBEDO) ? get(&cells, COLUMN_ALBEDO) : USUAL_ALBEDO;
        radius = 1329.0 / 2 / sqrt(fmax(albedo, 0.01)) *
                 orr_exp(-LN_10 / 5 * get(&cells, COLUMN_MAGNITUDE));
    }
    return !cells.fault && radius > LEAST_RADIUS_KM && radius < 1e4 ? radius : 0;
}

static void skip_for_cell(Reader *reader, const Cells *cells)
{
    char shown[CATALOG_NAME_SIZE];
    if (has(cells, cells->faulty)) {
        input_copy_name(shown, cells->row->cells[cells->faulty]);
        orr_text_copy(shown, 40, shown);
        reader_skip(reader, "%s \"%s\" %s", column_title(cells->faulty), shown, cells->fault);
    } else {
        reader_skip(reader, "%s %s", column_title(cells->faulty), cells->fault);
    }
}

/* An eccentricity or an angle is never in the thousands, so any mark in one is a decimal mark. A
 * spreadsheet leaves the cells that it did not understand as they were, so one comma outweighs
 * points. */
static void learn_mark(Reader *reader, const Row *row)
{
    for (Column column = COLUMN_E; column <= COLUMN_ARGUMENT; column++) {
        const char *mark = row->cells[column] ? row->cells[column] : "";
        while (*mark && *mark != '.' && *mark != ',')
            mark++;
        if (*mark && (reader->mark = *mark) == ',')
            return;
    }
}

void reader_take(Reader *reader, const Row *row)
{
    learn_mark(reader, row);
    Cells cells = cells_of(reader, row);
    CatalogBody body;
    OrrOrbit *orbit = &body.orbit;
    *orbit = (OrrOrbit){.eccentricity = eccentricity(&cells)};
    orbit->periapsis = perihelion_au(&cells, orbit->eccentricity);
    orbit->inclination_rad = get(&cells, COLUMN_I) * ORR_DEGREE;
    orbit->node_rad = get(&cells, COLUMN_NODE) * ORR_DEGREE;
    orbit->argument_rad = get(&cells, COLUMN_ARGUMENT) * ORR_DEGREE;
    read_timing(&cells, orbit);
    if (has(&cells, COLUMN_EQUINOX) && !strstr(row->cells[COLUMN_EQUINOX], "2000"))
        blame(&cells, COLUMN_EQUINOX, "is not J2000");
    if (cells.fault) {
        skip_for_cell(reader, &cells);
        return;
    }
    OrrError error;
    if (orbit->periapsis > 0 && orbit->eccentricity >= 0)
        orbit->mean_motion_rad_s =
            orr_orbit_mean_motion(SUN_GM, orbit->periapsis, orbit->eccentricity);
    if (orbit->periapsis > FURTHEST_PERIHELION_AU) {
        reader_skip(reader, "the orbit is light-years wide. Distances must be in au, not km");
    } else if (!orr_orbit_check(orbit, &error)) {
        reader_skip(reader, "%s", error.message);
    } else if (fabs(orbit->inclination_rad) > 181 * ORR_DEGREE ||
               fmax(fabs(orbit->node_rad), fabs(orbit->argument_rad)) > 721 * ORR_DEGREE) {
        reader_skip(reader, "an angle is far too large. Has a decimal mark been lost?");
    } else {
        reader->skipped_in_a_row = 0;
        input_note_progress(&reader->input);
        if (!row_name(row, body.name))
            orr_text_format(body.name, sizeof body.name, "#%llu",
                            (unsigned long long)(reader->bodies + reader->skipped) + 1);
        body.radius_km = radius_km(cells, body.name);
        reader->stopped = ++reader->bodies + reader->skipped > CATALOG_ROW_LIMIT ||
                          !reader->listener->body(reader->listener->context, &body);
    }
}

/* What every format has in common: named columns, and a row of cells that is turned into a body. */
#pragma once

#include "game/catalog/input.h"

typedef enum {
    /* Numbers */
    COLUMN_E,
    COLUMN_I,
    COLUMN_NODE,
    COLUMN_ARGUMENT,
    COLUMN_A,
    COLUMN_Q,
    COLUMN_APHELION,
    COLUMN_MEAN_MOTION,
    COLUMN_PERIOD_DAYS,
    COLUMN_PERIOD_YEARS,
    COLUMN_MEAN_ANOMALY,
    COLUMN_PERIHELION_YEAR,
    COLUMN_PERIHELION_MONTH,
    COLUMN_PERIHELION_DAY,
    COLUMN_DIAMETER,
    COLUMN_MAGNITUDE,
    COLUMN_ALBEDO,
    /* Dates, each followed by the form that is used only in its absence */
    COLUMN_EPOCH,
    COLUMN_EPOCH_CALENDAR,
    COLUMN_PERIHELION,
    COLUMN_PERIHELION_CALENDAR,
    /* Text */
    COLUMN_FULL_NAME,
    COLUMN_NAME,
    COLUMN_NUMBER,
    COLUMN_DESIGNATION,
    COLUMN_PREFIX, /* of a comet: the C of C/1995 O1 */
    COLUMN_ID,
    COLUMN_EQUINOX,
    COLUMN_COUNT,
    COLUMN_UNKNOWN = COLUMN_COUNT
} Column;

/* NULL where the row has no such cell. */
typedef struct {
    const char *cells[COLUMN_COUNT];
} Row;

/* Most rows have the epoch of the row before. */
typedef struct {
    char text[32], mark;
    bool is_calendar;
    double seconds;
} KnownDate;

typedef struct {
    Input input;
    const CatalogListener *listener;
    char mark;           /* the decimal one */
    double units_per_au; /* of the distances in the rows to come */
    uint64_t bodies, skipped;
    uint32_t skipped_in_a_row;
    char first_skip[256];
    KnownDate known_date;
    bool stopped; /* by the listener, or by a fault */
} Reader;

/* What each title means. Each meaning is given once at most. */
void columns_name(const char *const *titles, uint32_t count, Column *columns);

/* How many of them are elements of an orbit. A line with fewer than the least is not a header. */
enum { LEAST_ELEMENTS = 2 };
uint32_t columns_count_elements(const Column *columns, uint32_t count);

/* Makes the reader fail, naming what is missing, unless those columns can place a body. */
void columns_check(Reader *reader, const Column *columns, uint32_t count);

/* Its name in JPL's exports. */
const char *column_title(Column column);

/* Gives the listener a body, or the reason why the row at the present line is skipped. */
void reader_take(Reader *reader, const Row *row);
ORR_PRINTF(2, 3) void reader_skip(Reader *reader, const char *format, ...);
/* Ends the reading. The file's name goes before the message. */
ORR_PRINTF(2, 3) void reader_fail(Reader *reader, const char *format, ...);

/* names.c. From whichever of its cells the row has; false if it has none. */
bool row_name(const Row *row, char name[CATALOG_NAME_SIZE]);
/* Writes the Minor Planet Center's packed number or designation out, if it is one. */
void name_unpack(char name[CATALOG_NAME_SIZE]);

/* identity.c. Quicker than catalog_identify. */
bool name_is_comet(const char *name);

/* A spreadsheet that has held a file in one column puts each line in quotes. */
static inline const char *unquoted(const char *line)
{
    return line + (line[0] == '"');
}

/* The formats. Each reads to the end, or until the reader stops. */
bool mpc_recognises(const char *line);
void mpc_read(Reader *reader, const char *line);

bool horizons_recognises(const char *line);
void horizons_read(Reader *reader, char *line);

/* `rule` is the line of dashes under the titles. */
bool ruled_recognises(const char *titles, const char *rule);
void ruled_read(Reader *reader, const char *titles, const char *rule);

enum { CSV_CELL_LIMIT = 512 };
/* Cuts the line up where it is. Gives more than the limit if there are too many cells. */
uint32_t csv_split(char *line, char separator, const char *cells[CSV_CELL_LIMIT]);
bool csv_recognises(const char *titles);
void csv_read(Reader *reader, const char *titles);

void json_read(Reader *reader);

/* The Minor Planet Center's two fixed-width formats. A file may hold both. */
#include "game/catalog/rows.h"

#include <string.h>

enum { FIELD_LIMIT = 12 };

/* Columns count from 1 and include both ends, as in the MPC's descriptions. */
typedef struct {
    Column column;
    size_t first, last;
} Field;

typedef struct {
    size_t points[4]; /* where the decimal points of its angles and eccentricity stand */
    /* Numbers may lack their points, so its date tells too: 9 is a digit, 1 a digit or a space, and
     * A a digit or a capital. */
    size_t date_at;
    const char *date;
    size_t shortest; /* a line that ends sooner has lost part of an element */
    Field fields[FIELD_LIMIT];
} Format;

static const Format formats[] = {
    {{41, 52, 63, 72},
     20,
     " A99AA ",
     103,
     {{COLUMN_DESIGNATION, 1, 7},
      {COLUMN_MAGNITUDE, 9, 13},
      {COLUMN_EPOCH, 21, 25},
      {COLUMN_MEAN_ANOMALY, 27, 35},
      {COLUMN_ARGUMENT, 38, 46},
      {COLUMN_NODE, 49, 57},
      {COLUMN_I, 60, 68},
      {COLUMN_E, 71, 79},
      {COLUMN_MEAN_MOTION, 81, 91},
      {COLUMN_A, 92, 103},
      {COLUMN_FULL_NAME, 167, 194}}},
    {{43, 55, 65, 75},
     17,
     "19 19 19",
     79,
     {{COLUMN_DESIGNATION, 1, 12},
      {COLUMN_PERIHELION_YEAR, 14, 18},
      {COLUMN_PERIHELION_MONTH, 20, 21},
      {COLUMN_PERIHELION_DAY, 23, 29},
      {COLUMN_Q, 30, 39},
      {COLUMN_E, 41, 49},
      {COLUMN_ARGUMENT, 52, 59},
      {COLUMN_NODE, 62, 69},
      {COLUMN_I, 72, 79},
      {COLUMN_FULL_NAME, 103, 158}}},
};

static bool has_points(const Format *format, const char *line)
{
    for (size_t i = 0; i < ORR_COUNT(format->points); i++)
        if (line[format->points[i] - 1] != '.' && line[format->points[i] - 1] != ',')
            return false;
    return true;
}

static bool has_date(const Format *format, const char *line)
{
    line += format->date_at - 1;
    for (const char *wanted = format->date; *wanted; wanted++, line++) {
        bool fits = *line >= '0' && *line <= '9' ? *wanted != ' '
                    : *line == ' '               ? *wanted == ' ' || *wanted == '1'
                                                 : *wanted == 'A' && *line >= 'A' && *line <= 'Z';
        if (!fits)
            return false;
    }
    return true;
}

/* No element runs over the edge of its columns. */
static bool is_in_line(const Format *format, const char *line, size_t length)
{
    for (const Field *field = format->fields; field->first > 0; field++)
        if (field->column <= COLUMN_MEAN_ANOMALY &&
            ((line[field->first - 2] != ' ' && line[field->first - 1] != ' ') ||
             (field->last < length && line[field->last - 1] != ' ' && line[field->last] != ' ')))
            return false;
    return true;
}

static const Format *format_of(const char *line, size_t length)
{
    for (const Format *format = formats; format < formats + ORR_COUNT(formats); format++)
        if (length >= format->shortest && has_points(format, line))
            return format;
    for (const Format *format = formats; format < formats + ORR_COUNT(formats); format++)
        if (length >= format->shortest && has_date(format, line) &&
            is_in_line(format, line, length))
            return format;
    return NULL;
}

bool mpc_recognises(const char *line)
{
    line = unquoted(line);
    return format_of(line, strlen(line)) && strchr(line, ' ');
}

static void take_line(Reader *reader, const char *line)
{
    size_t length = strlen(line);
    while (length > 0 && strchr(" \t\",;", line[length - 1]))
        length--;
    const Format *format = format_of(line, length);
    if (!format) {
        if (strspn(line, " -") < length)
            reader_skip(reader, "not a line of orbital elements");
        return;
    }
    Row row = {{NULL}};
    char cells[FIELD_LIMIT][CATALOG_NAME_SIZE];
    for (size_t i = 0; format->fields[i].first > 0 && format->fields[i].first <= length; i++) {
        const Field *field = &format->fields[i];
        size_t start = field->first - 1, end = field->last < length ? field->last : length;
        while (end > start && line[end - 1] == ' ')
            end--;
        while (start < end && line[start] == ' ')
            start++;
        row.cells[field->column] = memcpy(cells[i], line + start, end - start);
        cells[i][end - start] = '\0';
    }
    if (!row.cells[COLUMN_FULL_NAME] || !row.cells[COLUMN_FULL_NAME][0])
        name_unpack(cells[0]);
    reader_take(reader, &row);
}

void mpc_read(Reader *reader, const char *line)
{
    for (; line; line = reader->stopped ? NULL : input_line(&reader->input, false))
        take_line(reader, unquoted(line));
}

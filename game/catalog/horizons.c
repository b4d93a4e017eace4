/* The osculating elements that JPL's Horizons prints, as text or as a table. A reply is about one
 * body on many dates, of which the first is used. A file may hold several replies. */
#include "game/catalog/rows.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

enum { CELL_SIZE = 64 };

typedef enum { PART_HEADING, PART_FIRST_DATE, PART_LATER_DATES } Part;

typedef struct {
    Reader *reader;
    Part part;
    char name[CATALOG_NAME_SIZE];
    bool has_units;
    char separator; /* 0 for text */
    Column columns[CSV_CELL_LIMIT];
    uint32_t column_count;
    char cells[COLUMN_COUNT + 1][CELL_SIZE];
} Reply;

/* What follows the colon, in a line of the heading that starts with `key`; or NULL. */
static char *setting(char *line, const char *key)
{
    line += strspn(line, " \"");
    char *colon = strncmp(line, key, strlen(key)) == 0 ? strchr(line, ':') : NULL;
    if (!colon)
        return NULL;
    char *value = colon + 1 + strspn(colon + 1, " ");
    size_t length = strcspn(value, "{\"\t;");
    while (length > 0 && strchr(" ,", value[length - 1]))
        length--;
    value[length] = '\0';
    return value;
}

bool horizons_recognises(const char *line)
{
    return strncmp(line + strspn(line, " \""), "Target body name", 16) == 0;
}

static void read_titles(Reply *reply, char *line)
{
    const char *titles[CSV_CELL_LIMIT];
    reply->separator = line[strcspn(line, ",;\t")];
    reply->column_count = reply->separator ? csv_split(line, reply->separator, titles) : 0;
    reply->column_count *= reply->column_count <= CSV_CELL_LIMIT;
    columns_name(titles, reply->column_count, reply->columns);
}

static void read_heading(Reply *reply, char *line)
{
    Reader *reader = reply->reader;
    const char *value, *start = line + strspn(line, " \"");
    if ((value = setting(line, "Center body name"))) {
        if (strncmp(value, "Sun", 3) != 0)
            reader_fail(reader, "the orbit of %s is round %.60s. Ask Horizons for the centre @sun",
                        reply->name, value);
    } else if ((value = setting(line, "Output units"))) {
        reply->has_units = strncmp(value, "AU-", 3) == 0 || strncmp(value, "KM-", 3) == 0;
        reader->units_per_au = value[0] == 'K' ? 149597870.7 : 1;
    } else if ((value = setting(line, "Reference frame")) ||
               (value = setting(line, "Coordinate sys"))) {
        /* An older reply gives the frame as ICRF/J2000.0, and its plane on the next line. */
        if (strstr(value, "1950") || (!strstr(value, "cliptic") && !strstr(value, "ICRF/")))
            reader_fail(reader,
                        "the elements of %s are in the frame \"%.60s\". Ask Horizons for the "
                        "ecliptic of J2000",
                        reply->name, value);
    } else if (strncmp(start, "JDT", 3) == 0) {
        read_titles(reply, line);
    } else if (strncmp(start, "$$SOE", 5) == 0) {
        reply->part = PART_FIRST_DATE;
    }
}

static void keep_cell(Reply *reply, Column column, const char *text, size_t length)
{
    orr_text_copy(reply->cells[column], length < CELL_SIZE ? length + 1 : CELL_SIZE, text);
}

/* Such as " EC= 2.0E-01 QR= 2.0E+00 W = 0.0E+00". */
static void read_pairs(Reply *reply, const char *line)
{
    for (const char *sign; (sign = strchr(line, '='));) {
        char title[CELL_SIZE];
        orr_text_format(title, sizeof title, "%.*s", (int)(sign - line), line);
        Column column;
        columns_name((const char *[]){title}, 1, &column);
        line = sign + 1 + strspn(sign + 1, " ");
        keep_cell(reply, column, line, strcspn(line, " \""));
        line += strcspn(line, " ");
    }
}

static void take_first_date(Reply *reply)
{
    /* The mean motion and the period have units of their own, and are not needed. */
    static const Column used[] = {COLUMN_E,         COLUMN_I, COLUMN_NODE,         COLUMN_ARGUMENT,
                                  COLUMN_A,         COLUMN_Q, COLUMN_MEAN_ANOMALY, COLUMN_EPOCH,
                                  COLUMN_PERIHELION};
    Row row = {.cells[COLUMN_FULL_NAME] = reply->name};
    for (size_t i = 0; i < ORR_COUNT(used); i++)
        row.cells[used[i]] = reply->cells[used[i]];
    reply->part = PART_LATER_DATES;
    if (!reply->cells[COLUMN_E][0])
        reader_fail(reply->reader,
                    "it has no elements for %s. Ask Horizons for osculating orbital elements",
                    reply->name);
    else if (!reply->has_units)
        reader_fail(reply->reader, "it lacks Horizons' line of \"Output units\" for %s",
                    reply->name);
    else
        reader_take(reply->reader, &row);
}

static void read_first_date(Reply *reply, char *line)
{
    const char *start = line + strspn(line, " \""), *cells[CSV_CELL_LIMIT];
    bool is_date = *start >= '0' && *start <= '9', is_end = strncmp(start, "$$EOE", 5) == 0;
    if (is_date && reply->separator) {
        uint32_t count = csv_split(line, reply->separator, cells);
        for (uint32_t i = 0; i < count && i < reply->column_count; i++)
            keep_cell(reply, reply->columns[i], cells[i], strlen(cells[i]));
    } else if (is_date && !reply->cells[COLUMN_EPOCH][0]) {
        keep_cell(reply, COLUMN_EPOCH, start, strcspn(start, " ="));
        return;
    } else if (!is_date && !is_end) {
        read_pairs(reply, start);
        return;
    }
    if (reply->reader->input.line_was_ended || is_end)
        take_first_date(reply);
}

/* "9999 Example (2000 AA)" is known without its designation, and "ATLAS (C/2020 M3)" is turned
 * round as other catalogues have it. */
static void name_reply(Reply *reply, const char *target)
{
    char title[CATALOG_NAME_SIZE];
    input_copy_name(title, target);
    orr_text_copy(reply->name, sizeof reply->name, title);
    char *designation = strstr(title, " (");
    if (!designation)
        return;
    *designation = '\0';
    designation += 2;
    designation[strcspn(designation, ")")] = '\0';
    CatalogIdentity identity = catalog_identify(title);
    if (identity.keys[0] && identity.title[0])
        orr_text_copy(reply->name, sizeof reply->name, title);
    else if (name_is_comet(designation))
        orr_text_format(reply->name, sizeof reply->name,
                        designation[1] == '/' ? "%s (%s)" : "%s/%s", designation, title);
}

static void finish(const Reply *reply)
{
    if (reply->part != PART_LATER_DATES)
        reader_fail(reply->reader, "it ends before the elements of %s do", reply->name);
}

void horizons_read(Reader *reader, char *line)
{
    Reply *reply = orr_alloc(1, sizeof *reply);
    for (; line; line = reader->stopped ? NULL : input_line(&reader->input, false)) {
        if (horizons_recognises(line)) {
            if (reply->reader)
                finish(reply);
            const char *name = setting(line, "Target body name");
            *reply = (Reply){.reader = reader};
            name_reply(reply, name ? name : "");
        } else if (reply->part == PART_HEADING) {
            read_heading(reply, line);
        } else if (reply->part == PART_FIRST_DATE) {
            read_first_date(reply, line);
        }
    }
    if (!reader->stopped)
        finish(reply);
    free(reply);
}

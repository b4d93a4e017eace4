/* Tables with a row of titles, split by commas, semicolons, tabs or bars. */
#include "game/catalog/rows.h"
#include "game/catalog/values.h"

#include <stdlib.h>
#include <string.h>

uint32_t csv_split(char *line, char separator, const char *cells[CSV_CELL_LIMIT])
{
    for (uint32_t count = 0; count < CSV_CELL_LIMIT;) {
        while (*line == ' ')
            line++;
        char *to = line;
        cells[count++] = to;
        bool quoted = false;
        for (; *line && (quoted || *line != separator); line++) {
            if (*line != '"' || (quoted && line[1] == '"' && line++))
                *to++ = *line;
            else
                quoted = !quoted;
        }
        bool is_last = *line++ == '\0';
        *to = '\0';
        if (is_last)
            return count;
    }
    return CSV_CELL_LIMIT + 1;
}

typedef struct {
    char separator;
    Column columns[CSV_CELL_LIMIT];
    uint32_t count, elements;
} Header;

static void try_header(const char *line, char separator, Header *best)
{
    char *copy = memcpy(orr_alloc(strlen(line) + 1, 1), line, strlen(line) + 1);
    const char *titles[CSV_CELL_LIMIT];
    Header header = {separator, .count = csv_split(copy, separator, titles)};
    if (header.count <= CSV_CELL_LIMIT) {
        columns_name(titles, header.count, header.columns);
        header.elements = columns_count_elements(header.columns, header.count);
    }
    if (header.elements > best->elements)
        *best = header;
    free(copy);
}

/* Where pages of an export have been joined, the titles come again. */
static bool repeats_header(const Header *header, const char *const *cells, uint32_t count)
{
    Column columns[CSV_CELL_LIMIT];
    columns_name(cells, count, columns);
    return count == header->count && memcmp(columns, header->columns, count * sizeof(Column)) == 0;
}

static void take_line(Reader *reader, const Header *header, char *line)
{
    const char *cells[CSV_CELL_LIMIT];
    uint32_t count = csv_split(line, header->separator, cells), filled = count;
    while (filled > 0 && filled <= CSV_CELL_LIMIT && value_is_blank(cells[filled - 1]))
        filled--;
    if (filled == 0)
        return;
    Row row = {{NULL}};
    bool has_digits = false;
    for (uint32_t i = 0; i < count && i < header->count; i++) {
        if (header->columns[i] != COLUMN_UNKNOWN)
            row.cells[header->columns[i]] = cells[i];
        has_digits =
            has_digits || (header->columns[i] == COLUMN_I && strpbrk(cells[i], "0123456789"));
    }
    if (filled > header->count)
        reader_skip(reader,
                    "it has more cells than the %u titles. Is a '%c' inside a value not in quotes?",
                    header->count, header->separator);
    else if (count < header->count && !reader->input.line_was_ended)
        reader_skip(reader, "the file ends in the middle of it");
    else if (has_digits || count > CSV_CELL_LIMIT || !repeats_header(header, cells, count))
        reader_take(reader, &row);
}

static Header read_header(const char *titles)
{
    Header header = {0};
    for (const char *separator = ",;\t|"; *separator; separator++)
        try_header(titles, *separator, &header);
    return header;
}

bool csv_recognises(const char *titles)
{
    return read_header(titles).elements >= LEAST_ELEMENTS;
}

void csv_read(Reader *reader, const char *titles)
{
    Header header = read_header(titles);
    columns_check(reader, header.columns, header.count);
    for (char *line; !reader->stopped && (line = input_line(&reader->input, true));)
        take_line(reader, &header, line);
}

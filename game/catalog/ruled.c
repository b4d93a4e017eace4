/* Tables with a line of dashes under each title, as JPL's ELEMENTS.NUMBR, .UNNUM and .COMET are. */
#include "game/catalog/rows.h"

#include <string.h>

enum { SPAN_LIMIT = 32, CELL_SIZE = 160 };

typedef struct {
    size_t first, end;
} Span;

typedef struct {
    Span spans[SPAN_LIMIT];
    Column columns[SPAN_LIMIT];
    uint32_t count;
    char cells[SPAN_LIMIT][CELL_SIZE];
} Table;

/* The run of anything but spaces that starts at or after `from`. It is empty at the end. */
static Span next_word(const char *line, size_t from)
{
    size_t first = from + strspn(line + from, " \t");
    return (Span){first, first + strcspn(line + first, " \t\"")};
}

/* Negative for spans that are apart. */
static int64_t overlap(Span a, Span b)
{
    return (int64_t)(a.end < b.end ? a.end : b.end) -
           (int64_t)(a.first > b.first ? a.first : b.first);
}

/* Each word goes to the column that it is most under, since a long number can stick out. */
static void cut_cells(Table *table, const char *line)
{
    Span cells[SPAN_LIMIT] = {{0, 0}};
    uint32_t column = 0;
    for (Span word = next_word(line, 0); word.end > word.first; word = next_word(line, word.end)) {
        while (column + 1 < table->count &&
               overlap(word, table->spans[column + 1]) > overlap(word, table->spans[column]))
            column++;
        cells[column] = (Span){cells[column].end ? cells[column].first : word.first, word.end};
    }
    for (uint32_t i = 0; i < table->count; i++) {
        size_t length = cells[i].end - cells[i].first;
        length = length < CELL_SIZE ? length : CELL_SIZE - 1;
        memcpy(table->cells[i], line + cells[i].first, length);
        table->cells[i][length] = '\0';
    }
}

static bool read_header(Table *table, const char *titles, const char *rule)
{
    rule = unquoted(rule);
    table->count = 0;
    if (rule[strspn(rule, "- \t\"")])
        return false;
    for (Span span = next_word(rule, 0); span.end > span.first && table->count < SPAN_LIMIT;
         span = next_word(rule, span.end))
        table->spans[table->count++] = span;
    if (table->count < LEAST_ELEMENTS)
        return false;
    cut_cells(table, unquoted(titles));
    const char *words[SPAN_LIMIT];
    for (uint32_t i = 0; i < table->count; i++)
        words[i] = table->cells[i];
    columns_name(words, table->count, table->columns);
    /* In JPL's, Tp is a date on the calendar: 20500101.00000. */
    for (uint32_t i = 0; strncmp(words[0], "Num ", 4) == 0 && i < table->count; i++)
        if (table->columns[i] == COLUMN_PERIHELION)
            table->columns[i] = COLUMN_PERIHELION_CALENDAR;
    return columns_count_elements(table->columns, table->count) >= LEAST_ELEMENTS;
}

bool ruled_recognises(const char *titles, const char *rule)
{
    Table table;
    return read_header(&table, titles, rule);
}

void ruled_read(Reader *reader, const char *titles, const char *rule)
{
    Table table;
    bool is_ruled = read_header(&table, titles, rule);
    ORR_ASSERT(is_ruled, "ruled_recognises comes first");
    columns_check(reader, table.columns, table.count);
    for (const char *line; !reader->stopped && (line = input_line(&reader->input, false));) {
        if (!line[strspn(line, " \t\",;")])
            continue;
        line = unquoted(line);
        cut_cells(&table, line);
        Row row = {{NULL}};
        for (uint32_t i = 0; i < table.count; i++)
            if (table.columns[i] != COLUMN_UNKNOWN)
                row.cells[table.columns[i]] = table.cells[i];
        if (!reader->input.line_was_ended && strlen(line) <= table.spans[table.count - 1].first)
            reader_skip(reader, "the file ends in the middle of it");
        else
            reader_take(reader, &row);
    }
}

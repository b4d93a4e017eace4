/* JSON tables: JPL's {"fields": [...], "data": [[...], ...]}, and the MPC's list of objects. They
 * are read a value at a time, since a whole one as a tree would take gigabytes. Comments and
 * trailing commas pass, as in a mod's data. */
#include "game/catalog/rows.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

enum { CELL_LIMIT = 256, CELL_SIZE = 160, DEPTH_LIMIT = 32 };

typedef struct {
    Reader *reader;
    Input *input;
    char titles[CELL_LIMIT][CELL_SIZE], cells[CELL_LIMIT + 1][CELL_SIZE];
    Column columns[CELL_LIMIT];
    uint32_t count;
    bool has_titles, has_read_data;
} Table;

static bool fail(Table *table, const char *cause)
{
    Input *input = table->input;
    if (!input->failed)
        orr_fail(input->error, "%s:%llu:%llu: %s", input->source->name,
                 (unsigned long long)input->line, (unsigned long long)input->column + 1,
                 input_peek(input) == END_OF_INPUT ? "the file is cut short" : cause);
    input->failed = table->reader->stopped = true;
    return false;
}

static void skip_comment(Input *input)
{
    bool is_block = input_take(input) == '*';
    for (int previous = 0, byte; (byte = input_take(input)) != END_OF_INPUT; previous = byte)
        if (is_block ? previous == '*' && byte == '/' : byte == '\n' || byte == '\r')
            return;
}

/* The next byte that means something, which is left to be taken. */
static int look(Table *table)
{
    for (;;) {
        int byte = input_peek(table->input);
        if (byte != '/' && (byte > ' ' || byte == END_OF_INPUT))
            return byte;
        if (input_take(table->input) == '/')
            skip_comment(table->input);
    }
}

static uint32_t read_hex(Input *input)
{
    char digits[5] = "";
    for (int i = 0; i < 4; i++)
        digits[i] = (char)input_take(input);
    return (uint32_t)strtoul(digits, NULL, 16) & 0xFFFF;
}

/* Writes up to four bytes. Half of a surrogate pair becomes a question mark. */
static size_t read_escape(Input *input, char *to)
{
    int letter = input_take(input);
    uint32_t code = letter == 'u'                                      ? read_hex(input)
                    : letter == '"' || letter == '\\' || letter == '/' ? (uint32_t)letter
                                                                       : ' ';
    if (code >> 10 == 0xD800 >> 10 && input_peek(input) == '\\' && input_take(input) &&
        input_take(input) == 'u')
        code = 0x10000 + ((code & 0x3FF) << 10 | (read_hex(input) & 0x3FF));
    return orr_text_encode(code >> 11 == 0xD800 >> 11 ? '?' : code == 0 ? ' ' : code, to);
}

/* A string, a number or a word, cut to fit. */
static bool read_scalar(Table *table, char text[CELL_SIZE])
{
    Input *input = table->input;
    size_t length = 0;
    bool is_string = look(table) == '"';
    if (is_string)
        input_take(input);
    for (int byte; (byte = input_peek(input)) != END_OF_INPUT;) {
        if (is_string ? byte == '"' || byte == '\n' : byte <= ' ' || strchr(",:[]{}\"/", byte))
            break;
        input_take(input);
        text[length] = (char)byte;
        size_t size = byte == '\\' ? read_escape(input, text + length) : 1;
        length += length + size + 4 < CELL_SIZE ? size : 0;
    }
    text[length] = '\0';
    if (is_string)
        return input_peek(input) == '"' ? input_take(input) != END_OF_INPUT
                                        : fail(table, "a quotation mark is missing");
    return length > 0 || fail(table, "a value is missing");
}

/* Steps to the next item of the list or object that ends with `closer`; false after the last. */
static bool next_item(Table *table, char closer, bool is_first)
{
    if (table->reader->stopped)
        return false;
    if (is_first || look(table) == ',')
        input_take(table->input);
    else if (look(table) != closer)
        return fail(table, "a comma is missing");
    if (look(table) != closer)
        return true;
    input_take(table->input);
    return false;
}

static bool read_key(Table *table, char key[CELL_SIZE])
{
    return read_scalar(table, key) && (look(table) == ':' ? input_take(table->input) != END_OF_INPUT
                                                          : fail(table, "a colon is missing"));
}

/* A list or an object is passed over, and leaves `text` empty. */
static void read_value(Table *table, char text[CELL_SIZE], int depth)
{
    int opener = look(table);
    if (opener != '[' && opener != '{') {
        read_scalar(table, text);
        return;
    }
    if (depth > DEPTH_LIMIT)
        fail(table, "brackets are nested too deeply");
    for (bool first = true; next_item(table, opener == '[' ? ']' : '}', first); first = false)
        if (opener == '[' || read_key(table, text))
            read_value(table, text, depth + 1);
    text[0] = '\0';
}

static void name_columns(Table *table, uint32_t count, bool must_place)
{
    const char *titles[CELL_LIMIT];
    for (uint32_t i = 0; i < count; i++)
        titles[i] = table->titles[i];
    columns_name(titles, table->count = count, table->columns);
    if (must_place && !table->reader->stopped)
        columns_check(table->reader, table->columns, count);
    table->has_titles = true;
}

static void read_titles(Table *table)
{
    uint32_t count = 0;
    for (bool first = true; next_item(table, ']', first); first = false)
        if (count < CELL_LIMIT || fail(table, "there are too many fields"))
            read_value(table, table->titles[count++], 0);
    name_columns(table, count, true);
}

/* The cells of a list or of an object. An object's keys are looked up only when they change. */
static uint32_t read_cells(Table *table)
{
    bool has_keys = look(table) == '{', changed = false;
    uint32_t count = 0;
    for (bool first = true; next_item(table, has_keys ? '}' : ']', first); first = false) {
        char key[CELL_SIZE];
        if (count == CELL_LIMIT && !fail(table, "a row has too many values"))
            break;
        if (has_keys && read_key(table, key) && strcmp(key, table->titles[count]) != 0) {
            memcpy(table->titles[count], key, strlen(key) + 1);
            changed = true;
        }
        read_value(table, table->cells[count++], 0);
    }
    if (has_keys && (changed || count != table->count))
        name_columns(table, count, !table->has_titles);
    return count;
}

static void read_rows(Table *table)
{
    for (bool first = true; next_item(table, ']', first); first = false) {
        if (look(table) != '{' && (look(table) != '[' || !table->has_titles)) {
            fail(table, "expected a row: an object, or a list that \"fields\" gives titles to");
            return;
        }
        uint32_t count = read_cells(table);
        Row row = {{NULL}};
        for (uint32_t i = 0; i < count && i < table->count; i++)
            if (table->columns[i] != COLUMN_UNKNOWN)
                row.cells[table->columns[i]] = table->cells[i];
        if (!table->reader->stopped && count != table->count)
            reader_skip(table->reader, "a row has %u values for %u fields", count, table->count);
        else if (!table->reader->stopped)
            reader_take(table->reader, &row);
    }
    table->has_read_data = true;
}

/* Rows whose titles are yet to come. */
static void pass_over_rows(Table *table)
{
    uint32_t count = 0;
    for (bool first = true; next_item(table, ']', first); first = false) {
        read_value(table, table->cells[0], 1);
        input_note_progress(table->input);
        if (++count > CATALOG_ROW_LIMIT)
            fail(table, "there are more rows than a catalogue may have");
    }
}

static void read_document(Table *table)
{
    table->input->line = 1;
    if (look(table) == '[') {
        read_rows(table);
        return;
    }
    char key[CELL_SIZE];
    for (bool first = true; next_item(table, '}', first) && read_key(table, key); first = false) {
        if (strcmp(key, "fields") == 0 && look(table) == '[')
            read_titles(table);
        else if (strcmp(key, "data") == 0 && look(table) == '[')
            (table->has_titles ? read_rows : pass_over_rows)(table);
        else
            read_value(table, key, 0);
    }
}

void json_read(Reader *reader)
{
    Table *table = orr_alloc(1, sizeof *table);
    table->reader = reader;
    table->input = &reader->input;
    read_document(table);
    /* A tool that sorts keys puts the data before its titles. */
    if (!reader->stopped && table->has_titles && !table->has_read_data &&
        input_rewind(table->input))
        read_document(table);
    if (!reader->stopped && look(table) != END_OF_INPUT)
        fail(table, "there is more after the end of the table");
    if (!table->input->failed && !table->has_read_data) {
        orr_fail(table->input->error,
                 "%s: a JSON catalogue needs \"fields\" and \"data\", or must be a list of objects",
                 table->input->source->name);
        table->input->failed = true;
    }
    free(table);
}

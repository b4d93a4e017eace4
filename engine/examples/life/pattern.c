#include "pattern.h"
#include "rule.h"

#include <orrery/os.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct {
    const char *path;
    FILE *file;
    Encoding encoding;
    size_t line, column; /* from 1 */

    /* The centre is unknown until the end, so cells are first marked wherever they wrap to. */
    size_t size;
    uint8_t *marks;
    size_t left, right, top, bottom; /* the living cells' bounds: empty while left > right */
} Reader;

/* Takes a byte-order mark. Its first byte starts no pattern, so there is no need to go back. */
static void read_encoding(Reader *reader)
{
    int first = getc(reader->file);
    if (first == 0xEF && getc(reader->file) == 0xBB && getc(reader->file) == 0xBF)
        reader->encoding = UTF8;
    else if (first == 0xFF && getc(reader->file) == 0xFE)
        reader->encoding = UTF16_LITTLE;
    else if (first == 0xFE && getc(reader->file) == 0xFF)
        reader->encoding = UTF16_BIG;
    else
        ungetc(first, reader->file);
}

static int read_character(Reader *reader)
{
    int first = getc(reader->file);
    if (first == EOF || reader->encoding == UTF8)
        return first;
    int second = getc(reader->file);
    if (second == EOF)
        return 0; /* half a character, to be refused as a NUL is */
    return reader->encoding == UTF16_LITTLE ? second << 8 | first : first << 8 | second;
}

static void mark_living(Reader *reader, size_t x, size_t y)
{
    reader->marks[x % reader->size + y % reader->size * reader->size] = 1;
    reader->left = x < reader->left ? x : reader->left;
    reader->right = x > reader->right ? x : reader->right;
    reader->top = y < reader->top ? y : reader->top;
    reader->bottom = y;
}

static bool fail_at(const Reader *reader, int character, OrrError *error)
{
    char shown[16] = "character";
    if (character > ' ' && character <= '~')
        snprintf(shown, sizeof shown, "'%c'", character);
    return orr_fail(error,
                    "%s:%zu:%zu: unexpected %s. A plaintext pattern has 'O' or '*' for a living "
                    "cell, '.' for a dead one, and '!' before a comment",
                    reader->path, reader->line, reader->column, shown);
}

static bool read_rows(Reader *reader, OrrError *error)
{
    size_t row = 0;
    bool in_comment = false, has_cells = false;
    for (int last = 0, next; (next = read_character(reader)) != EOF; last = next) {
        if (next == '\n' && last == '\r')
            continue;
        reader->column++;
        if (next == '\n' || next == '\r') {
            row += has_cells || !in_comment;
            in_comment = has_cells = false;
            reader->line++;
            reader->column = 0;
        } else if (in_comment || next == '!') {
            in_comment = true;
        } else if (next == 'O' || next == 'o' || next == '*' || next == '.') {
            has_cells = true;
            if (next != '.')
                mark_living(reader, reader->column, row);
        } else if (next != ' ' && next != '\t') {
            return fail_at(reader, next, error);
        }
    }
    return !ferror(reader->file) || orr_fail(error, "%s: %s", reader->path, strerror(errno));
}

static bool place_at_centre(const Reader *reader, OrrCells *world, OrrError *error)
{
    if (reader->left > reader->right)
        return true;
    size_t size = reader->size;
    size_t width = reader->right - reader->left + 1, height = reader->bottom - reader->top + 1;
    if (width > size || height > size)
        return orr_fail(error,
                        "%s: the pattern is %zu by %zu, too large for a grid of %zu by %zu. Give a "
                        "larger --size",
                        reader->path, width, height, size, size);
    size_t corner = (size - width) / 2 + (size - height) / 2 * size;
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            if (reader->marks[(reader->left + x) % size + (reader->top + y) % size * size])
                orr_cells_set(world, (uint32_t)(corner + x + y * size), LIFE_ALIVE, 1);
    return true;
}

bool pattern_load(const char *path, OrrCells *world, uint32_t size, OrrError *error)
{
    Reader reader = {.path = path, .line = 1, .size = size, .left = SIZE_MAX, .top = SIZE_MAX};
    reader.file = orr_os_open(path);
    if (!reader.file)
        return orr_fail(error, "%s: %s", path, strerror(errno));
    reader.marks = orr_alloc(size, size);
    read_encoding(&reader);
    bool loaded = read_rows(&reader, error) && place_at_centre(&reader, world, error);
    free(reader.marks);
    fclose(reader.file);
    return loaded;
}

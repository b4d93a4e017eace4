/* A catalogue's bytes as UTF-8 text, unpacked and converted on the way. */
#pragma once

#include "game/catalog/catalog.h"

enum { LINE_LIMIT = 1 << 16, END_OF_INPUT = -1 };

typedef struct Decoder Decoder;

typedef struct {
    const CatalogSource *source;
    Decoder *decoder;
    char *text;
    size_t next, end; /* in `text` */
    uint64_t line;    /* the number of the one last given, or being given by input_take */
    uint64_t column;  /* of the character last given by input_take */
    uint64_t barren_size, barren_lines; /* since input_note_progress */
    bool line_was_ended, failed;
    OrrError *error;
} Input;

void input_open(Input *input, const CatalogSource *source, OrrError *error);
void input_close(Input *input);
ORR_NODISCARD bool input_rewind(Input *input);

/* The next line without its ending, which the caller may change; NULL at the end or on a fault.
 * With `quotes`, a line ending between quotation marks does not count. */
char *input_line(Input *input, bool quotes);

/* To be called for each row. An input that goes on for long without one fails, since a small gzip
 * file can hold gigabytes of nothing. */
static inline void input_note_progress(Input *input)
{
    input->barren_size = input->barren_lines = 0;
}

/* Gives false at the end, or on a fault. */
bool input_refill(Input *input);

static inline int input_peek(Input *input)
{
    return input->next < input->end || input_refill(input) ? (unsigned char)input->text[input->next]
                                                           : END_OF_INPUT;
}

static inline int input_take(Input *input)
{
    int byte = input_peek(input);
    input->next += byte != END_OF_INPUT;
    input->line += byte == '\n';
    input->column = byte == '\n' ? 0 : input->column + ((byte & 0xC0) != 0x80);
    return byte;
}

/* Copies a name without the spaces round it. One that is not UTF-8 is taken for Windows-1252. */
void input_copy_name(char name[CATALOG_NAME_SIZE], const char *text);

/* The growing buffer that lines are kept in, and the line that starts every file. */
#include "engine/save/lines.h"

#include <stdlib.h>
#include <string.h>

ORR_FIELDS(orr_save_format_fields, FormatLine, {ORR_FIELD(FormatLine, name)},
           {ORR_FIELD(FormatLine, version), .min = 1, .max = UINT32_MAX});

char *orr_save_text_room(SaveText *text, size_t more)
{
    if (text->capacity - text->size <= more) {
        text->capacity = text->size + text->size / 4 + more + 4096;
        char *grown = realloc(text->bytes, text->capacity);
        ORR_ASSERT(grown, "out of memory");
        text->bytes = grown;
    }
    return text->bytes + text->size;
}

void orr_save_text_add(SaveText *text, const void *bytes, size_t size)
{
    memcpy(orr_save_text_room(text, size), bytes, size);
    text->size += size;
}

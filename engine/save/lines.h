/* What the files of the save container share. */
#pragma once

#include "engine/base/elements.h"

#include <orrery/save.h>

typedef struct {
    char *bytes;
    size_t size, capacity;
} SaveText;

struct OrrSaveWriter {
    SaveText text;
    OrrSaveNames names;
    const OrrSystem *system;
    const void *line;
    uint64_t memory;       /* that a reader would count for its entities */
    OrrError fault;        /* the first value that a reader would refuse */
    SaveText appendix;     /* bytes to follow the frame, */
    size_t essential_size; /* of which these many cannot be done without */
};

/* A name that is looked up once the rest of its line has been read. */
typedef struct {
    const OrrField *field;
    char *holder, *element;
    char name[ORR_SAVE_NAME_SIZE];
} PendingName;

struct OrrSaveReader {
    char *path;
    SaveText text; /* whole lines, then a NUL */
    const char *at;
    uint32_t line_number; /* of the line that was read last */
    OrrSaveNames names;
    const OrrSystem *system;
    const void *line;
    PendingName *pending;
    uint32_t pending_count, pending_capacity;
    SaveText appendix;
    const OrrTime *pulse_date; /* that a pulse must have, or NULL */
};

typedef struct {
    char name[ORR_SAVE_NAME_SIZE];
    uint32_t version;
} FormatLine;

extern const OrrFieldTable orr_save_format_fields;

/* text.c. Gives where `more` bytes can be put, and one after them. */
char *orr_save_text_room(SaveText *text, size_t more);
void orr_save_text_add(SaveText *text, const void *bytes, size_t size);

/* write.c */
void orr_save_write_component(OrrSaveWriter *writer, uint32_t entity, const OrrFieldTable *table,
                              const void *value);

/* read.c. `entity` is 0 unless the next line is a component. False if the line is malformed. */
bool orr_save_peek(const OrrSaveReader *reader, char kind[ORR_SAVE_NAME_SIZE], uint32_t *entity);
/* Puts the path and the line's number before the message. */
ORR_PRINTF(3, 4)
bool orr_save_fail(const OrrSaveReader *reader, OrrError *error, const char *format, ...);

/* Passes over the next line, and gives its start. */
const char *orr_save_skip_line(OrrSaveReader *reader);

/* file.c. Its errors do not name the path. */
ORR_NODISCARD bool orr_save_pack(const OrrSaveWriter *writer, SaveText *packed, OrrError *error);
ORR_NODISCARD bool orr_save_unpack(OrrSaveReader *reader, OrrSaveMode mode, OrrError *error);
ORR_NODISCARD bool orr_save_unpack_bytes(OrrSaveReader *reader, const char *bytes, size_t size,
                                         OrrError *error);

/* open.c. Readers of what is in memory: a frame, or whole lines with no format's line before them.
 * `name` stands for the path in errors. */
OrrSaveReader *orr_save_open_packed(const char *name, const char *bytes, size_t size,
                                    const OrrSaveFormat *format, OrrError *error);
OrrSaveReader *orr_save_open_lines(const char *name, const char *lines, size_t size);

/* What the entities made from a text may take. A short line can ask for a large component, so a
 * small file must not be able to ask for gigabytes. */
static inline uint64_t memory_limit(const SaveText *text)
{
    return ORR_SAVE_SIZE_LIMIT + 8 * (uint64_t)text->size;
}

static inline const char *reference_kind(const OrrField *field)
{
    return field->refers_to ? field->refers_to : field->saved_as;
}

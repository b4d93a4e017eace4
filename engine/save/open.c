/* Opening a file: its format, its version, and the steps that bring an old one up to date. Only
 * those steps use jansson, which is too slow for every load. */
#include "engine/save/lines.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* jansson takes up to a hundred times the size of the text. */
enum { MIGRATED_LINE_LIMIT = 4 << 20 };

static int add_json(const char *bytes, size_t size, void *text)
{
    orr_save_text_add(text, bytes, size);
    return 0;
}

static bool migrate_line(const char *start, size_t size, const OrrSaveFormat *format,
                         uint32_t version, SaveText *migrated, OrrError *error)
{
    if (size > MIGRATED_LINE_LIMIT)
        return orr_fail(error, "the line is too long");
    json_error_t syntax;
    json_t *line = json_loadb(start, size, JSON_REJECT_DUPLICATES, &syntax);
    bool sound = line ? json_is_object(line) || orr_fail(error, "expected an object")
                      : orr_fail(error, "%s", syntax.text);
    for (; sound && version < format->version && json_object_size(line) > 0; version++)
        sound = format->steps[version - 1](line, error) ||
                orr_fail(error, "from version %u to %u: %s", version, version + 1, error->message);
    if (sound && json_object_size(line) > 0) {
        sound = json_dump_callback(line, add_json, migrated, JSON_COMPACT) == 0 ||
                orr_fail(error, "a step left a line that cannot be written");
        orr_save_text_add(migrated, "\n", 1);
    }
    json_decref(line);
    return sound;
}

static void start_reading(OrrSaveReader *reader)
{
    *orr_save_text_room(&reader->text, 0) = '\0';
    reader->at = reader->text.bytes;
}

static bool migrate(OrrSaveReader *reader, const OrrSaveFormat *format, uint32_t version,
                    OrrError *error)
{
    SaveText migrated = {0};
    const char *end = reader->text.bytes + reader->text.size;
    for (const char *start = reader->at, *stop; start < end; start = stop + 1) {
        stop = memchr(start, '\n', (size_t)(end - start));
        reader->line_number++;
        OrrError cause;
        if (!migrate_line(start, (size_t)(stop - start), format, version, &migrated, &cause)) {
            free(migrated.bytes);
            return orr_save_fail(reader, error, "%s", cause.message);
        }
    }
    free(reader->text.bytes);
    reader->text = migrated;
    reader->line_number = 1;
    start_reading(reader);
    return true;
}

static bool begin(OrrSaveReader *reader, const OrrSaveFormat *format, OrrSaveMode mode,
                  OrrError *error)
{
    SaveText *text = &reader->text;
    if (mode != ORR_SAVE_HEAD && mode != ORR_SAVE_LOG && text->size > 0 &&
        text->bytes[text->size - 1] != '\n')
        orr_save_text_add(text, "\n", 1);
    while (text->size > 0 && text->bytes[text->size - 1] != '\n')
        text->size--;
    start_reading(reader);

    FormatLine line;
    if (!orr_save_read(reader, "format", &orr_save_format_fields, &line, NULL))
        return orr_fail(error, "%s: it is not a file of the format \"%s\"", reader->path,
                        format->name);
    if (strcmp(line.name, format->name) != 0)
        return orr_fail(error, "%s: its format is \"%s\", not \"%s\"", reader->path, line.name,
                        format->name);
    if (line.version > format->version)
        return orr_fail(error,
                        "%s: a newer program wrote it, in format version %u; this one reads up to "
                        "version %u",
                        reader->path, line.version, format->version);
    return line.version == format->version || migrate(reader, format, line.version, error);
}

static OrrSaveReader *create_reader(const char *path)
{
    OrrSaveReader *reader = orr_alloc(1, sizeof *reader);
    size_t size = strlen(path) + 1;
    reader->path = memcpy(orr_alloc(size, 1), path, size);
    return reader;
}

/* `fault` is why it could not be unpacked, or NULL. */
static OrrSaveReader *finish_opening(OrrSaveReader *reader, const OrrError *fault,
                                     const OrrSaveFormat *format, OrrSaveMode mode, OrrError *error)
{
    if (fault)
        orr_fail(error, "%s: %s", reader->path, fault->message);
    else if (begin(reader, format, mode, error))
        return reader;
    orr_save_close(reader);
    return NULL;
}

OrrSaveReader *orr_save_open(const char *path, const OrrSaveFormat *format, OrrSaveMode mode,
                             OrrError *error)
{
    OrrSaveReader *reader = create_reader(path);
    OrrError fault;
    bool is_unpacked = orr_save_unpack(reader, mode, &fault);
    return finish_opening(reader, is_unpacked ? NULL : &fault, format, mode, error);
}

OrrSaveReader *orr_save_open_packed(const char *name, const char *bytes, size_t size,
                                    const OrrSaveFormat *format, OrrError *error)
{
    OrrSaveReader *reader = create_reader(name);
    OrrError fault;
    bool is_unpacked = orr_save_unpack_bytes(reader, bytes, size, &fault);
    return finish_opening(reader, is_unpacked ? NULL : &fault, format, ORR_SAVE_WHOLE, error);
}

OrrSaveReader *orr_save_open_lines(const char *name, const char *lines, size_t size)
{
    OrrSaveReader *reader = create_reader(name);
    orr_save_text_add(&reader->text, lines, size);
    start_reading(reader);
    return reader;
}

void orr_save_close(OrrSaveReader *reader)
{
    if (!reader)
        return;
    free(reader->appendix.bytes);
    free(reader->pending);
    free(reader->text.bytes);
    free(reader->path);
    free(reader);
}

/* Reads the files of an archive whole, within limits. Any thread. */
#include "engine/data/archive.h"
#include "engine/data/streams.h"

#include <orrery/json.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_SIZE_LIMIT = 128 << 20 };

static bool read_all(const ArchiveFile *file, OrrModsStream *stream, OrrFile *contents,
                     OrrError *error)
{
    for (size_t done = 0; done < contents->size;) {
        int64_t got =
            orr_mods_stream_read(stream, contents->bytes + done, contents->size - done, error);
        if (got <= 0)
            return got == 0 && orr_fail(error, "%s: is damaged or cut short", file->shown);
        done += (size_t)got;
    }
    return true;
}

static bool read_within(const ArchiveFile *file, uint32_t limit, OrrFile *contents, OrrError *error)
{
    *contents = (OrrFile){0};
    OrrModsStream *stream = orr_archive_stream_open(file, error);
    if (!stream)
        return false;
    uint64_t size = orr_mods_stream_size(stream);
    if (size > limit) {
        orr_fail(error, "%s: larger than the %u MB that such a file may be", file->shown,
                 limit >> 20);
    } else {
        *contents = (OrrFile){orr_alloc((size_t)size + 1, 1), (size_t)size};
        if (!read_all(file, stream, contents, error)) {
            free(contents->bytes);
            *contents = (OrrFile){0};
        }
    }
    orr_mods_stream_close(stream);
    return contents->bytes != NULL;
}

bool orr_archive_read(const ArchiveFile *file, OrrFile *contents, OrrError *error)
{
    return read_within(file, FILE_SIZE_LIMIT, contents, error);
}

json_t *orr_archive_read_object(const ArchiveFile *file, JsonBudget *budget, OrrError *error)
{
    OrrFile contents;
    if (!read_within(file, ORR_JSON_SIZE_LIMIT, &contents, error))
        return NULL;
    json_t *value =
        orr_json_parse_within(file->shown, contents.bytes, contents.size, budget, error);
    free(contents.bytes);
    if (!value || json_is_object(value))
        return value;
    orr_fail(error, "%s: must hold one object, in { }", file->shown);
    json_decref(value);
    return NULL;
}

bool orr_archive_is_json_under(const ArchiveFile *file, const char *folder)
{
    size_t length = strlen(folder);
    const char *extension = strrchr(file->key, '.');
    return strncmp(file->key, folder, length) == 0 && file->key[length] == '/' && extension &&
           strcmp(extension, ".json") == 0;
}

bool orr_archive_check_json_size(const Archive *archive, const char *folder, OrrError *error)
{
    uint64_t total_size = 0;
    for (uint32_t i = 0; i < archive->file_count; i++) {
        const ArchiveFile *file = &archive->files[i];
        total_size += orr_archive_is_json_under(file, folder) ? file->size : 0;
        if (total_size > ORR_JSON_SIZE_LIMIT)
            return orr_fail(error, "%s: takes the JSON in the mod's %s/ past its limit of %d MB",
                            file->shown, folder, ORR_JSON_SIZE_LIMIT >> 20);
    }
    return true;
}

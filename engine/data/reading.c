/* Reads the files of an archive, within limits and against a zip's checksums. Any thread. */
#include "engine/data/archive.h"

#include <orrery/json.h>

#include <jansson.h>
#include <physfs.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { FILE_SIZE_LIMIT = 128 << 20 };

static bool fail_damaged(const ArchiveFile *file, OrrError *error)
{
    return orr_fail(error, "%s: is damaged or cut short", file->shown);
}

bool orr_archive_verify(const ArchiveFile *file, ArchiveChecksum *checksum, uint64_t offset,
                        const void *bytes, size_t size, OrrError *error)
{
    if (!file->packed || offset > checksum->size || offset + size <= checksum->size)
        return true;
    size_t known = checksum->size - offset;
    checksum->crc = (uint32_t)crc32_z(checksum->crc, (const Bytef *)bytes + known, size - known);
    checksum->size = offset + size;
    return checksum->size < file->size || checksum->crc == file->packed->crc ||
           orr_fail(error, "%s: is damaged: its checksum in the zip is wrong", file->shown);
}

static bool read_all(const ArchiveFile *file, PHYSFS_File *handle, OrrFile *contents,
                     OrrError *error)
{
    for (size_t done = 0; done < contents->size;) {
        PHYSFS_sint64 got = PHYSFS_readBytes(handle, contents->bytes + done, contents->size - done);
        if (got <= 0)
            return fail_damaged(file, error);
        done += (size_t)got;
    }
    return orr_archive_verify(file, &(ArchiveChecksum){0}, 0, contents->bytes, contents->size,
                              error);
}

static bool read_within(const ArchiveFile *file, int limit, OrrFile *contents, OrrError *error)
{
    *contents = (OrrFile){0};
    PHYSFS_File *handle = PHYSFS_openRead(file->mounted);
    if (!handle)
        return orr_fail(error, "%s: cannot be read (%s)", file->shown, orr_archive_fault());
    /* Asked again, because a file in a folder may have been edited since it was listed. */
    PHYSFS_sint64 size = PHYSFS_fileLength(handle);
    if (size < 0) {
        fail_damaged(file, error);
    } else if (size > limit) {
        orr_fail(error, "%s: larger than the %d MB that such a file may be", file->shown,
                 limit >> 20);
    } else {
        *contents = (OrrFile){orr_alloc((size_t)size + 1, 1), (size_t)size};
        if (!read_all(file, handle, contents, error)) {
            free(contents->bytes);
            *contents = (OrrFile){0};
        }
    }
    PHYSFS_close(handle);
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

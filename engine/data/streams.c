/* Listing a folder across the mods, and reading a large file a piece at a time. Any thread. */
#include "engine/data/streams.h"

#include "engine/data/mod_set.h"

#include "engine/os/paths.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct OrrModsStream {
    const ArchiveFile *file;
    uint64_t size;
    ZipReader *packed; /* NULL in a folder, */
    int descriptor;    /* where this is open instead */
    uint64_t offset;
};

OrrModsEntry *orr_mods_list(const OrrMods *mods, const char *folder, uint32_t *count)
{
    OrrModsEntry *entries = NULL;
    uint32_t capacity = 0;
    size_t length = strlen(folder);
    *count = 0;
    for (uint32_t mod = 0; mod < mods->mod_count; mod++) {
        const Archive *archive = &mods->mods[mod]->archive;
        for (const ArchiveFile *file = archive->files; file < archive->files + archive->file_count;
             file++) {
            if (strncmp(file->key, folder, length) != 0 ||
                (length > 0 && file->key[length] != '/') ||
                orr_mods_find_file(mods, file->key, NULL) != file)
                continue;
            entries = orr_grow(entries, &capacity, *count + 1, sizeof *entries);
            entries[(*count)++] = (OrrModsEntry){file->key, file->shown, file->size};
        }
    }
    return entries;
}

static bool fail_to_read(const ArchiveFile *file, OrrError *error)
{
    return orr_fail(error, "%s: cannot be read (%s)", file->shown, strerror(errno));
}

/* It may have been edited since it was listed, or replaced by a link or a pipe. */
static bool open_in_folder(OrrModsStream *stream, OrrError *error)
{
    const ArchiveFile *file = stream->file;
    OrrPathInfo info;
    stream->descriptor = orr_os_descriptor_open(file->shown, false, &info);
    if (info.kind == ORR_PATH_NONE)
        return fail_to_read(file, error);
    stream->size = info.size;
    return info.kind == ORR_PATH_FILE || orr_fail(error, "%s: is no longer a file", file->shown);
}

OrrModsStream *orr_archive_stream_open(const ArchiveFile *file, OrrError *error)
{
    OrrModsStream *stream = orr_alloc(1, sizeof *stream);
    *stream = (OrrModsStream){file, file->size, .descriptor = -1};
    if (file->zip)
        stream->packed = orr_zip_reader_open(file, error);
    if (file->zip ? stream->packed != NULL : open_in_folder(stream, error))
        return stream;
    orr_mods_stream_close(stream);
    return NULL;
}

OrrModsStream *orr_mods_stream_open(const OrrMods *mods, const char *path, OrrError *error)
{
    const ArchiveFile *file = orr_mods_find_file(mods, path, error);
    return file ? orr_archive_stream_open(file, error) : NULL;
}

int64_t orr_mods_stream_read(OrrModsStream *stream, void *bytes, size_t size, OrrError *error)
{
    if (stream->packed)
        return orr_zip_read(stream->packed, bytes, size, error);
    int64_t got = orr_os_descriptor_read(stream->descriptor, bytes, size, stream->offset);
    if (got < 0)
        fail_to_read(stream->file, error);
    else
        stream->offset += (uint64_t)got;
    return got;
}

uint64_t orr_mods_stream_size(const OrrModsStream *stream)
{
    return stream->size;
}

bool orr_mods_stream_seek(OrrModsStream *stream, uint64_t offset, OrrError *error)
{
    if (stream->packed)
        return orr_zip_seek(stream->packed, offset, error);
    stream->offset = offset;
    return offset <= INT64_MAX || orr_fail(error, "%s: has no such offset", stream->file->shown);
}

void orr_mods_stream_close(OrrModsStream *stream)
{
    if (!stream)
        return;
    orr_zip_reader_close(stream->packed);
    orr_os_descriptor_close(stream->descriptor);
    free(stream);
}

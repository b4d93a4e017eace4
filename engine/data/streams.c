/* Listing a folder across the mods, and reading a large file a piece at a time. Any thread. */
#include "engine/data/streams.h"

#include "engine/data/mod_set.h"

#include <physfs.h>
#include <stdlib.h>
#include <string.h>

struct OrrModsStream {
    PHYSFS_File *handle;
    const ArchiveFile *file;
    uint64_t offset;
    ArchiveChecksum checksum;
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

OrrModsStream *orr_mods_stream_open(const OrrMods *mods, const char *path, OrrError *error)
{
    const ArchiveFile *file = orr_mods_find_file(mods, path, error);
    PHYSFS_File *handle = file ? PHYSFS_openRead(file->mounted) : NULL;
    if (!handle) {
        if (file)
            orr_fail(error, "%s: cannot be read (%s)", file->shown, orr_archive_fault());
        return NULL;
    }
    OrrModsStream *stream = orr_alloc(1, sizeof *stream);
    *stream = (OrrModsStream){.handle = handle, .file = file};
    return stream;
}

int64_t orr_mods_stream_read(OrrModsStream *stream, void *bytes, size_t size, OrrError *error)
{
    PHYSFS_sint64 got = PHYSFS_readBytes(stream->handle, bytes, size);
    if (got > 0) {
        uint64_t offset = stream->offset;
        stream->offset += (uint64_t)got;
        return orr_archive_verify(stream->file, &stream->checksum, offset, bytes, (size_t)got,
                                  error)
                   ? got
                   : -1;
    }
    if (got == 0 && (size == 0 || PHYSFS_eof(stream->handle)))
        return 0;
    orr_fail(error, "%s: is damaged or cut short", stream->file->shown);
    return -1;
}

uint64_t orr_mods_stream_size(const OrrModsStream *stream)
{
    return stream->file->size;
}

bool orr_mods_stream_seek(OrrModsStream *stream, uint64_t offset, OrrError *error)
{
    stream->offset = offset;
    return PHYSFS_seek(stream->handle, offset) ||
           orr_fail(error, "%s: is damaged or cut short", stream->file->shown);
}

void orr_mods_stream_close(OrrModsStream *stream)
{
    if (stream)
        PHYSFS_close(stream->handle);
    free(stream);
}

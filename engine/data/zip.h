/* The directory of a zip, read before PhysicsFS is shown the file. PhysicsFS keeps the checksums to
 * itself, and takes minutes or gigabytes over a directory that is huge or deep. Any thread. */
#pragma once

#include "engine/data/overlay.h"

typedef struct {
    const char *name; /* with forward slashes, and without any / or ./ that came first */
    uint32_t crc;
    bool is_link, has_prefix;
    uint64_t offset, size; /* of this entry of the directory */
    const char *fault;     /* why PhysicsFS cannot unpack it, or NULL */
} ZipEntry;

typedef struct {
    const ZipEntry *entries; /* by name */
    uint32_t count;
    /* PhysicsFS finds no path that has a prefix, so it is to be shown these entries, in which none
     * has. Of size 0 if the file will do. */
    Overlay mended;
} ZipDirectory;

/* All that it gives is in `arena`. Fails for more than `limit` entries, or folders. */
ORR_NODISCARD bool orr_zip_read_directory(const char *path, uint32_t limit, OrrArena *arena,
                                          ZipDirectory *directory, OrrError *error);

/* NULL if there is none of that name. */
const ZipEntry *orr_zip_find(const ZipDirectory *directory, const char *name);

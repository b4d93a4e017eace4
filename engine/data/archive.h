/* The files of one folder or zip, listed once when it is opened. Any thread; an open archive is
 * immutable. */
#pragma once

#include "engine/data/json_budget.h"
#include "engine/data/zip.h"

#include <orrery/mods.h>

enum { ARCHIVE_PATH_SIZE = 512 };

typedef struct {
    const char *key;     /* in the mod, as orr_archive_key spells it */
    const char *mounted; /* for PhysicsFS */
    const char *shown;   /* for errors: starts with the path that the user gave */
    uint64_t size;
    const ZipEntry *packed; /* NULL in a folder */
    uint32_t depth;         /* folders between it and where the listing began */
    bool is_folder, is_link;
} ArchiveFile;

typedef struct {
    OrrArena arena;
    const char *path;   /* as the user gave it */
    const char *source; /* the name under which PhysicsFS knows it, once mounted */
    const char *mount_point;
    bool is_zip;
    ZipDirectory directory;
    ArchiveFile *files; /* by key, from the folder that holds mod.json; no folders */
    uint32_t file_count, file_capacity;
} Archive;

/* `archive` starts zeroed, stays where it is, and needs closing even if this fails. */
ORR_NODISCARD bool orr_archive_open(Archive *archive, const char *path, OrrError *error);
void orr_archive_close(Archive *archive);

/* The one spelling of a path: lower case, with single forward slashes. Fails if it would leave
 * the mod. */
ORR_NODISCARD bool orr_archive_key(const char *path, char key[ARCHIVE_PATH_SIZE], OrrError *error);

/* NULL if there is no such file. */
const ArchiveFile *orr_archive_find(const Archive *archive, const char *key);

/* reading.c */

/* How far a file has been read without a gap. Zero is its start. */
typedef struct {
    uint64_t size;
    uint32_t crc;
} ArchiveChecksum;

/* Takes in bytes that were read at `offset`. Fails if they end a zipped file whose checksum is
 * wrong. */
ORR_NODISCARD bool orr_archive_verify(const ArchiveFile *file, ArchiveChecksum *checksum,
                                      uint64_t offset, const void *bytes, size_t size,
                                      OrrError *error);

ORR_NODISCARD bool orr_archive_read(const ArchiveFile *file, OrrFile *contents, OrrError *error);

/* A new jansson object. Fails if the file holds anything else. */
ORR_NODISCARD struct json_t *orr_archive_read_object(const ArchiveFile *file, JsonBudget *budget,
                                                     OrrError *error);

/* Whether it is a .json file at any depth under the folder whose key is `folder`. */
bool orr_archive_is_json_under(const ArchiveFile *file, const char *folder);

/* Fails if those files together are larger than one may be. */
ORR_NODISCARD bool orr_archive_check_json_size(const Archive *archive, const char *folder,
                                               OrrError *error);

/* Why the last call to PhysicsFS on this thread failed. */
const char *orr_archive_fault(void);

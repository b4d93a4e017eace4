/* The files of one folder or zip, listed once when it is opened. Any thread; an open archive is
 * immutable. */
#pragma once

#include "engine/data/json_budget.h"

#include <orrery/mods.h>

enum { ARCHIVE_PATH_SIZE = 512, ARCHIVE_ENTRY_LIMIT = 50000, ARCHIVE_DEPTH_LIMIT = 16 };

typedef struct Zip Zip;

typedef struct {
    const char *key;   /* in the mod, in one spelling: see orr_archive_find */
    const char *name;  /* from the top of the folder or zip, with forward slashes */
    const char *shown; /* for errors: the path that the user gave, and then `name` */
    uint64_t size;
    Zip *zip;          /* NULL in a folder */
    uint32_t index;    /* in the zip */
    const char *fault; /* why a mod may not hold it, or NULL */
} ArchiveFile;

typedef struct {
    OrrArena arena;
    const char *path;   /* as the user gave it */
    Zip *zip;           /* NULL for a folder */
    ArchiveFile *files; /* by key, from the folder that holds mod.json */
    uint32_t file_count, file_capacity;
} Archive;

/* `archive` starts zeroed, stays where it is, and needs closing even if this fails. */
ORR_NODISCARD bool orr_archive_open(Archive *archive, const char *path, OrrError *error);
void orr_archive_close(Archive *archive);

/* A path with single forward slashes, and with A to Z in lower case. Fails if it would leave the
 * mod. */
ORR_NODISCARD bool orr_archive_key(const char *path, char key[ARCHIVE_PATH_SIZE], OrrError *error);

/* The file with that key, or else with one that differs only in the case of other letters or in how
 * accents are composed. NULL if there is none. */
const ArchiveFile *orr_archive_find(const Archive *archive, const char *key);

/* For the two kinds of listing. */
extern const char orr_archive_link_fault[];
/* Fills in `shown`. `file.name` is in the archive's arena. */
void orr_archive_add(Archive *archive, ArchiveFile file);

/* folder.c and zip.c. Each adds the files under `root`, which is empty or ends in a slash, that are
 * at most `deepest` folders down from there. */
ORR_NODISCARD bool orr_folder_list(Archive *archive, const char *root, uint32_t deepest,
                                   OrrError *error);
ORR_NODISCARD bool orr_zip_list(Archive *archive, const char *root, uint32_t deepest,
                                OrrError *error);

/* zip.c */

ORR_NODISCARD Zip *orr_zip_open(const char *path, OrrError *error);
void orr_zip_close(Zip *zip);

/* One packed file, for one thread at a time. */
typedef struct ZipReader ZipReader;

ORR_NODISCARD ZipReader *orr_zip_reader_open(const ArchiveFile *file, OrrError *error);
void orr_zip_reader_close(ZipReader *reader);
/* As orr_mods_stream_read and orr_mods_stream_seek. */
int64_t orr_zip_read(ZipReader *reader, void *bytes, size_t size, OrrError *error);
ORR_NODISCARD bool orr_zip_seek(ZipReader *reader, uint64_t offset, OrrError *error);

/* streams.c */

ORR_NODISCARD OrrModsStream *orr_archive_stream_open(const ArchiveFile *file, OrrError *error);

/* reading.c */

ORR_NODISCARD bool orr_archive_read(const ArchiveFile *file, OrrFile *contents, OrrError *error);

/* A new jansson object. Fails if the file holds anything else. */
ORR_NODISCARD struct json_t *orr_archive_read_object(const ArchiveFile *file, JsonBudget *budget,
                                                     OrrError *error);

/* Whether it is a .json file at any depth under the folder whose key is `folder`. */
bool orr_archive_is_json_under(const ArchiveFile *file, const char *folder);

/* Fails if those files together are larger than one may be. */
ORR_NODISCARD bool orr_archive_check_json_size(const Archive *archive, const char *folder,
                                               OrrError *error);

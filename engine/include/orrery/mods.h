/* Mods: folders or zips laid over each other. A file is found in the last mod that has its path.
 * Data records are merged field by field, by kind and then by id. Immutable once open, so any
 * thread may read. */
#pragma once

#include <orrery/fields.h>

typedef struct OrrMods OrrMods;

/* Each path is a folder or zip with a mod.json. */
ORR_NODISCARD OrrMods *orr_mods_open(const char *const *paths, uint32_t count, OrrError *error);
void orr_mods_close(OrrMods *mods);

/* The caller releases `bytes` with free(). A NUL follows the last byte. */
typedef struct {
    unsigned char *bytes;
    size_t size;
} OrrFile;

ORR_NODISCARD bool orr_mods_read_file(const OrrMods *mods, const char *path, OrrFile *file,
                                      OrrError *error);

typedef struct {
    void *items; /* in the arena that was given */
    uint32_t count;
} OrrRecords;

/* Reads every record of one kind into an array of the table's struct, in the order in which they
 * were first defined. A text field called `id` gets the record's id. An error names the file and
 * the key path, and suggests a near name. */
ORR_NODISCARD bool orr_mods_read_records(const OrrMods *mods, const char *kind,
                                         const OrrFieldTable *table, OrrArena *arena,
                                         OrrRecords *records, OrrError *error);

/* Fails with a fault that only the caller can see, blaming the file that set the field:
 * "my-mod/data/moons.json: bodies.selene.parent: ...". `field` is a key path, or NULL. */
ORR_PRINTF(6, 7)
bool orr_mods_fail(const OrrMods *mods, const char *kind, const char *id, const char *field,
                   OrrError *error, const char *format, ...);

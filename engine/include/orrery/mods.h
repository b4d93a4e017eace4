/* Mods: folders or zips laid over each other. A file is found in the last mod that has its path.
 * Data records, in the JSON files under data/, are merged field by field, by kind and then by id.
 * Immutable once open, so any thread may read. */
#pragma once

#include <orrery/fields.h>

ORR_BEGIN_DECLS

struct json_t;
typedef struct OrrMods OrrMods;

/* Each path is a folder or zip with a mod.json, at most two folders down. The order of `paths` does
 * not matter: mods load after what they require, and otherwise by id. */
ORR_NODISCARD OrrMods *orr_mods_open(const char *const *paths, uint32_t count, OrrError *error);
void orr_mods_close(OrrMods *mods);

typedef struct {
    void (*report)(void *context, const char *message);
    void *context;
} OrrFaultListener;

/* For a tool that lists every fault: as orr_mods_open, but whatever can be passed over is told to
 * the listener instead, here and by every later call. A record with a fault is read as if it were
 * empty, and is blamed for nothing more. Such mods are for one thread. NULL after a fault that ends
 * it all. Nothing is told after the 2,000th fault. */
ORR_NODISCARD OrrMods *orr_mods_open_to_check(const char *const *paths, uint32_t count,
                                              OrrFaultListener listener);

/* Writes the path of `relative`, such as "share/my-game/base", in the nearest folder above the
 * running program that has it, however the program was started. */
ORR_NODISCARD bool orr_mods_locate(const char *relative, char *path, size_t size, OrrError *error);

/* What a mod.json says. */
typedef struct {
    const char *id, *name, *version, *description, *author;
    const char *const *required_ids;
    uint32_t required_count;
} OrrModInfo;

/* Mods are numbered in load order. The text is borrowed from the mods. */
uint32_t orr_mods_count(const OrrMods *mods);
OrrModInfo orr_mods_info(const OrrMods *mods, uint32_t index);

/* What a mod.json has under "settings" or "kinds", which are for the program to read: a jansson
 * value that the mods keep, or NULL. `*path` gets the file's, for messages. */
struct json_t *orr_mods_declared(const OrrMods *mods, uint32_t index, const char *key,
                                 const char **path);

/* Reads the mod.json of one folder or zip, and neither its data nor the mods that it needs. The
 * text is in `arena`. */
ORR_NODISCARD bool orr_mods_peek(const char *path, OrrArena *arena, OrrModInfo *info,
                                 OrrError *error);

typedef struct {
    const char *what;     /* a key path, "bodies.mars.radius_km", or a file, "textures/mars.png" */
    const uint32_t *mods; /* in load order, so the last has the last word */
    uint32_t mod_count;
} OrrModsOverlap;

/* Every field and file that two or more mods change, but for mods whose mod.json says "foundation".
 * Files at a mod's top, and those under data/, strings/ and scripts/, are left out.
 * All of it is in `arena`. */
const OrrModsOverlap *orr_mods_overlaps(const OrrMods *mods, OrrArena *arena, uint32_t *count);

/* The caller releases `bytes` with free(). A NUL follows the last byte. */
typedef struct {
    unsigned char *bytes;
    size_t size;
} OrrFile;

/* Letter case, how accents are composed and the direction of slashes do not matter in a path. Fails
 * for a file of over 128 MB, or one whose checksum in a zip is wrong. */
ORR_NODISCARD bool orr_mods_read_file(const OrrMods *mods, const char *path, OrrFile *file,
                                      OrrError *error);

/* For a file that is too large to hold. A stream belongs to one thread at a time. */
typedef struct OrrModsStream OrrModsStream;

ORR_NODISCARD OrrModsStream *orr_mods_stream_open(const OrrMods *mods, const char *path,
                                                  OrrError *error);
/* Gives how many bytes it read, 0 at the end, or -1 on a fault. A wrong checksum in a zip shows
 * only when the last bytes are read. */
int64_t orr_mods_stream_read(OrrModsStream *stream, void *bytes, size_t size, OrrError *error);
void orr_mods_stream_close(OrrModsStream *stream);

/* The text is borrowed from the mods. */
typedef struct {
    const char *path;  /* in the mod: lower case, with forward slashes */
    const char *shown; /* for messages: starts with the path that the user gave */
    uint64_t size;
} OrrModsEntry;

/* Every file at any depth under `folder` (in lower case; "" for all) that no later mod replaces, in
 * load order and then by path. Release the array with free(); it is NULL if there are none. */
ORR_NODISCARD OrrModsEntry *orr_mods_list(const OrrMods *mods, const char *folder, uint32_t *count);

/* Fails as orr_mods_read_file would for a bad path or a missing file, without reading it. */
ORR_NODISCARD bool orr_mods_check_file(const OrrMods *mods, const char *path, OrrError *error);

/* For messages: where on disk the file is that orr_mods_read_file would read, or else `path`. */
const char *orr_mods_shown_path(const OrrMods *mods, const char *path);

/* Fails if no mod could have this path: it is absolute, holds "..", or is too long. */
ORR_NODISCARD bool orr_mods_check_path(const char *path, OrrError *error);

/* One mod's own files, whether or not a later mod has the same paths, numbered in order of path.
 * Past the last, `path` is NULL. */
OrrModsEntry orr_mods_own_file(const OrrMods *mods, uint32_t mod, uint32_t index);
ORR_NODISCARD bool orr_mods_read_own_file(const OrrMods *mods, uint32_t mod, uint32_t index,
                                          OrrFile *file, OrrError *error);

typedef struct {
    void *items; /* in the arena that was given */
    uint32_t count;
} OrrRecords;

/* Reads every record of one kind into an array of the table's struct, in the order in which they
 * were first defined. A text field called `id` gets the record's id. An error names the file and
 * the key path, and suggests a near name. Mods that are being checked give the records even then,
 * unless they would take over 192 MB. */
ORR_NODISCARD bool orr_mods_read_records(const OrrMods *mods, const char *kind,
                                         const OrrFieldTable *table, OrrArena *arena,
                                         OrrRecords *records, OrrError *error);

/* Reads a JSON file of the system's, not a mod's, into a struct that starts as zeroes. It may name
 * the mods' records. */
ORR_NODISCARD bool orr_mods_read_document(const OrrMods *mods, const char *path,
                                          const OrrFieldTable *table, void *value, OrrError *error);

/* Fails with a fault that only the caller can see, blaming the file that set the field:
 * "my-mod/data/moons.json: bodies.selene.parent: ...". `field` is a key path, or NULL. */
ORR_PRINTF(6, 7)
bool orr_mods_fail(const OrrMods *mods, const char *kind, const char *id, const char *field,
                   OrrError *error, const char *format, ...);

/* The merged records of a kind by id, as a jansson object that the mods keep; NULL if there are
 * none. */
struct json_t *orr_mods_records(const OrrMods *mods, const char *kind);

/* The id of the last mod that set `field`, a key path; NULL if none did. */
const char *orr_mods_set_by(const OrrMods *mods, const char *kind, const char *id,
                            const char *field);

/* Fails if any data file has a kind of record that is not among `kinds`, which end with NULL. */
ORR_NODISCARD bool orr_mods_check_kinds(const OrrMods *mods, const char *const *kinds,
                                        OrrError *error);

typedef struct {
    const char *kind;
    const OrrFieldTable *table;
} OrrRecordKind;

/* Deals with the records that have "$optional": true, which other mods may not know of. One that a
 * later mod gives whole, with every required field, takes nothing from the earlier. One that names
 * a record that is not there drops out. Call it once, before the mods are shared or read. */
void orr_mods_settle_optional(OrrMods *mods, const OrrRecordKind *kinds, uint32_t count);

typedef struct OrrStrings OrrStrings;

/* Merges every {"key": "text"} file under `folder` of every mod, key by key, into `arena`. */
ORR_NODISCARD const OrrStrings *orr_mods_read_strings(const OrrMods *mods, const char *folder,
                                                      OrrArena *arena, OrrError *error);

/* NULL if there is no such key. One hash lookup. */
const char *orr_strings_find(const OrrStrings *strings, const char *key);

typedef struct {
    const char *key, *text;
    const char *file;     /* that gave the text, for messages; borrowed from the mods */
    const char *original; /* the first text that a mod gave the key, */
    uint32_t first_mod;   /* and that mod */
} OrrString;

/* Goes through them in no order, from a `*cursor` of 0. NULL after the last. */
const OrrString *orr_strings_next(const OrrStrings *strings, size_t *cursor);

ORR_END_DECLS

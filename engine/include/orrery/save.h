/* Save files: JSON Lines written from field tables, in one zstd frame with a checksum. Each line
 * holds one struct under a word that says what it is:
 *
 *     {"format":{"name":"my-game","version":3}}
 *     {"ship":{"name":"Argo","fuel_t":12.5}}
 *
 * Fields that are zero are left out. Every value comes back with the same bits, in any locale. A
 * writer or a reader belongs to one thread at a time. */
#pragma once

#include <orrery/pulse.h>

ORR_BEGIN_DECLS

enum {
    ORR_SAVE_SIZE_LIMIT = 128 << 20, /* of the text; its entities may take 8 times the text more */
    ORR_SAVE_NAME_SIZE = 128
};

struct json_t;
struct OrrMods;

/* Changes one line, a jansson object, from one version to the next. Emptying it drops the line. */
typedef bool OrrSaveStep(struct json_t *line, OrrError *error);

typedef struct {
    const char *name;
    uint32_t version;          /* from 1 */
    OrrSaveStep *const *steps; /* steps[0] leads from version 1 to 2; there are version - 1 */
} OrrSaveFormat;

/* A field that holds an index, or an array that is indexed, which the file is to give by name. */
typedef struct {
    const char *kind;        /* the field's refers_to, saved_as or indexed_by */
    const void *holder;      /* the struct that has the field, */
    const void *line;        /* and the outermost one; all their plain fields have been read */
    const OrrSystem *system; /* of a component; else NULL */
} OrrSaveReference;

/* How indexes are stored: as ids with `(OrrSaveNames){.mods = mods}`, so that a save outlasts a
 * change of mods; as the functions name them; or, with neither, as numbers. */
typedef struct {
    /* Gives false to have the number stored. */
    bool (*name)(const void *context, const OrrSaveReference *reference, int64_t index,
                 char name[ORR_SAVE_NAME_SIZE]);
    bool (*find)(const void *context, const OrrSaveReference *reference, const char *name,
                 int64_t *index, OrrError *error);
    /* Optional: the present name of a processor that the pulse does not have, or NULL. */
    const char *(*rename_processor)(const void *context, const char *name);
    const void *context; /* borrowed while lines are written or read */
    /* For vectors with .indexed_by: how many records of that kind there are. */
    uint32_t (*count)(const void *context, const char *kind);
    /* Names the indexes of every kind of record that it has, in the order of orr_mods_read_records;
     * the functions are asked only about other kinds. Borrowed as `context` is. */
    const struct OrrMods *mods;
} OrrSaveNames;

typedef struct OrrSaveWriter OrrSaveWriter;

/* Gathers lines in memory, starting with that of the format. */
OrrSaveWriter *orr_save_writer_create(const OrrSaveFormat *format, OrrSaveNames names);
void orr_save_writer_destroy(OrrSaveWriter *writer);

/* Adds one line. `kind` is any word but "entity", which starts the line of a component. */
void orr_save_write(OrrSaveWriter *writer, const char *kind, const OrrFieldTable *table,
                    const void *value);

/* The clocks, entities, components, random streams and pending interrupts. Between ticks, also
 * after a stop. A component's kind is the name of its table, which is its struct's: if two
 * components share one, the commit fails. */
void orr_save_write_pulse(OrrSaveWriter *writer, const OrrPulse *pulse);

/* Gives the lines written since the last call, for a file that grows as plain text. They are valid
 * until the next write. */
const char *orr_save_take_text(OrrSaveWriter *writer, size_t *size);

/* Compresses the lines into a file beside `path`, syncs it and renames it. So whatever happens,
 * `path` is either as it was or whole. It needs nothing but the writer, so a job can do it.
 * It refuses to write what a reader would refuse: a value out of its range, or too much. */
ORR_NODISCARD bool orr_save_commit(const OrrSaveWriter *writer, const char *path, OrrError *error);

/* Ends the name of a file that orr_save_commit has yet to rename. A kill can leave one behind. */
#define ORR_SAVE_UNFINISHED ".part"

typedef struct OrrSaveReader OrrSaveReader;

typedef enum {
    ORR_SAVE_WHOLE,
    ORR_SAVE_HEAD, /* keeps only the lines of the first 64 KB, but still proves the checksum */
    ORR_SAVE_LOG,  /* may also be plain text, whose last line is dropped if it is unfinished */
    ORR_SAVE_WITH_HISTORY /* whole, and whatever follows the frame is for <orrery/history.h> */
} OrrSaveMode;

/* Fails if the file is damaged, too large, of another format or of a later version. The lines of an
 * earlier version have been through the steps. Every error starts with the path. */
ORR_NODISCARD OrrSaveReader *orr_save_open(const char *path, const OrrSaveFormat *format,
                                           OrrSaveMode mode, OrrError *error);
void orr_save_close(OrrSaveReader *reader);

/* For the lines that are read from now on. */
void orr_save_use_names(OrrSaveReader *reader, OrrSaveNames names);

bool orr_save_at_end(const OrrSaveReader *reader);
/* Looks at the next line without reading it. False at the end. */
bool orr_save_next_is(const OrrSaveReader *reader, const char *kind);

/* Reads the next line, which must be of that kind, and checks it against the table's ranges.
 * Whether or not it succeeds, the caller releases any vectors in `value`. */
ORR_NODISCARD bool orr_save_read(OrrSaveReader *reader, const char *kind,
                                 const OrrFieldTable *table, void *value, OrrError *error);

/* Fills a pulse to which nothing has been done since it was created. After a failure it is fit only
 * to be destroyed. What the components mean to each other is for the caller to check. */
ORR_NODISCARD bool orr_save_read_pulse(OrrSaveReader *reader, OrrPulse *pulse, OrrError *error);

ORR_END_DECLS

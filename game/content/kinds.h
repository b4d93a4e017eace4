/* Every kind of record that data may have, and records of any kind by their ids. Any thread. */
#pragma once

#include "game/content/hints.h"
#include "game/content/rules.h"

typedef struct {
    const char *name;
    const OrrFieldTable *table;
    /* The rest is for the kinds that Rules holds. */
    size_t items, count; /* offsets in Rules */
    uint32_t least, most;
    const char *const *built_in; /* the ids that must come first, then NULL */
} RecordKind;

/* Those of the data, and those of declared.h. Each ends with one that has no name. */
extern const RecordKind record_kinds[], declared_kinds[];

/* As orr_mods_settle_optional, for all of the data's. */
void kinds_settle(OrrMods *mods);

/* For when there are no Rules: the id of a record, or NULL from the last on. It lasts as the mods
 * do. */
const char *kinds_id(const OrrMods *mods, const char *kind, uint32_t index);
uint32_t kinds_count(const OrrMods *mods, const char *kind);

/* Each record starts with its id and, if it has one, its name. */
typedef struct {
    const char *items;
    uint32_t size, count, name_offset;
} Records;

/* There are none of a kind that Rules does not hold. */
Records rules_records(const Rules *rules, const char *kind);

static inline const char *records_id(Records records, int32_t index)
{
    return records.items + (size_t)index * records.size;
}

static inline const char *records_name(Records records, int32_t index)
{
    return records_id(records, index) + records.name_offset;
}

/* NO_RECORD if there is none. */
int32_t records_find(Records records, const char *id);

Hint records_hint(Records records, const char *typed);

/* The id at the end of its chain of renames, which is `id` itself if there is none. */
const char *rules_renamed(const Rules *rules, const char *kind, const char *id);

/* By its id or, failing that, by what it was renamed to. */
int32_t rules_find(const Rules *rules, const char *kind, const char *id);

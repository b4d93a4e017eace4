#include "tools/fuzz/small_base.h"
#include "game/content/kinds.h"

#include <jansson.h>
#include <string.h>

enum { BELT_BODIES = 4, LIST_LIMIT = 8 };

typedef struct {
    const Content *whole, *base;
    json_t *file;
} Graft;

static void add_record(Graft graft, const char *kind, const char *id);

/* Some references are plain text, so any word that is an id counts as one. Each planet has an
 * ephemeris of the same id, which would take longer to read than all the rest. */
static void add_named(Graft graft, const char *word)
{
    for (const RecordKind *kind = record_kinds; word && kind->name; kind++)
        if (strcmp(kind->name, "ephemerides") != 0)
            add_record(graft, kind->name, word);
}

static void add_all_named(Graft graft, json_t *value)
{
    const char *key;
    size_t index;
    json_t *item;
    add_named(graft, json_string_value(value));
    json_array_foreach(value, index, item)
        add_all_named(graft, item);
    json_object_foreach(value, key, item) {
        add_named(graft, json_is_number(item) ? key : NULL);
        add_all_named(graft, item);
    }
}

static json_t *record_of(const Content *content, const char *kind, const char *id)
{
    return content ? json_object_get(orr_mods_records(content_mods(content), kind), id) : NULL;
}

static void add_record(Graft graft, const char *kind, const char *id)
{
    json_t *record = record_of(graft.whole, kind, id);
    if (!record || record_of(graft.base, kind, id) ||
        json_object_get(json_object_get(graft.file, kind), id))
        return;
    if (!json_is_object(json_object_get(graft.file, kind)))
        json_object_set_new(graft.file, kind, json_object());
    json_object_set_new(json_object_get(graft.file, kind), id, json_deep_copy(record));
    add_all_named(graft, record);
}

void small_base_graft(const Content *whole, const Content *base, const char *kind, const char *id,
                      json_t *file)
{
    add_record((Graft){whole, base, file}, kind, id);
}

/* The game counts on the order of some kinds. */
static json_t *in_order(json_t *chosen, json_t *all)
{
    json_t *records = json_object(), *record;
    const char *id;
    json_object_foreach(all, id, record)
        if (json_object_get(chosen, id))
            json_object_set(records, id, json_object_get(chosen, id));
    return records;
}

static void shrink(json_t *file)
{
    const char *id, *key;
    json_t *record, *value;
    json_object_foreach(json_object_get(file, "belts"), id, record)
        json_object_set_new(record, "count", json_integer(BELT_BODIES));
    json_object_foreach(json_object_get(file, "galaxy"), id, record) {
        json_object_set_new(record, "belt_bodies", json_integer(BELT_BODIES));
        json_object_foreach(record, key, value)
            while (json_array_size(value) > LIST_LIMIT)
                json_array_remove(value, LIST_LIMIT);
    }
}

/* A scenario would need its script, and an ephemeris its file. */
static uint32_t first_few(const RecordKind *kind)
{
    if (strcmp(kind->name, "scenarios") == 0 || strcmp(kind->name, "ephemerides") == 0)
        return 0;
    return kind->built_in ? UINT32_MAX : kind->least ? kind->least : 1;
}

json_t *small_base_records(const Content *whole)
{
    /* What the example mods name, since they are the seeds. */
    /* clang-format off */
    static const char *const wanted[] = {
        "sol", "moon", "mars", "jupiter", "alpha-centauri", "proxima-b", "barnards-star",
        "scout", "surveyor", "freighter", "colony-ship", "frigate", "destroyer",
        "habitat", "automated-mine", "ultraviolet-lasers", "fusion-warheads", "pulsed-fusion"};
    /* clang-format on */
    const OrrMods *mods = content_mods(whole);
    Graft graft = {whole, NULL, json_object()};
    for (const RecordKind *kind = record_kinds; kind->name; kind++)
        for (uint32_t i = 0; i < first_few(kind) && i < kinds_count(mods, kind->name); i++)
            add_record(graft, kind->name, kinds_id(mods, kind->name, i));
    for (size_t i = 0; i < ORR_COUNT(wanted); i++)
        add_named(graft, wanted[i]);
    const char *kind;
    json_t *records;
    json_object_foreach(graft.file, kind, records)
        json_object_set_new(graft.file, kind, in_order(records, orr_mods_records(mods, kind)));
    shrink(graft.file);
    return graft.file;
}

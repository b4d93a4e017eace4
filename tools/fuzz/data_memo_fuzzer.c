/* Spares the data fuzzer from parsing, copying and decoding, for each input, the records of the
 * base game that the input has left alone. The linker puts these in place of the engine's
 * functions. */
#include "engine/data/archive.h"
#include "engine/data/decode.h"
#include "engine/data/patch.h"
#include "tools/fuzz/libfuzzer.h"
#include "tools/fuzz/small_base.h"

#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier) */
WRAPPED(orr_archive_read_object);
WRAPPED(orr_patch);
WRAPPED(orr_decode);

static json_t *base_file;
/* From the address of each of its records to the bytes of its struct, or null until it is decoded.
 */
static json_t *structs;
/* A struct holds the places of the records that it names, and an input can move them. */
static enum { PLACES_UNKNOWN, PLACES_KEPT, PLACES_MOVED } places;

static json_t *struct_of(const json_t *record)
{
    return json_object_getn(structs, (const char *)&record, sizeof(void *));
}

static void keep_struct(const json_t *record, json_t *bytes)
{
    json_object_setn_new_nocheck(structs, (const char *)&record, sizeof(void *), bytes);
}

json_t *__wrap_orr_archive_read_object(const ArchiveFile *file, JsonBudget *budget, OrrError *error)
{
    if (strcmp(file->key, SMALL_BASE_FILE) != 0)
        return __real_orr_archive_read_object(file, budget, error);
    const char *kind, *id;
    json_t *records, *record;
    if (!base_file) {
        base_file = __real_orr_archive_read_object(file, budget, error);
        structs = json_object();
        json_object_foreach(base_file, kind, records)
            json_object_foreach(records, id, record)
                keep_struct(record, json_null());
    }
    /* The merger takes these marks out. */
    json_object_foreach(json_object_get(base_file, "origins"), id, record)
        json_object_set_new(record, OPTIONAL_KEY, json_true());
    places = PLACES_UNKNOWN;
    return json_incref(base_file);
}

json_t *__wrap_orr_patch(Patcher *patcher, json_t *old, json_t *patch)
{
    return !old && struct_of(patch) ? json_incref(patch) : __real_orr_patch(patcher, old, patch);
}

static bool has_kept_places(const json_t *indices)
{
    const char *kind, *id;
    json_t *records, *record;
    json_object_foreach(base_file, kind, records) {
        const json_t *of_kind = json_object_get(indices, kind);
        json_int_t place = 0;
        json_object_foreach(records, id, record) {
            const json_t *found = json_object_get(of_kind, id);
            if (!found || json_integer_value(found) != place++)
                return false;
        }
    }
    return true;
}

bool __wrap_orr_decode(Decoder *decoder, json_t *json, const OrrFieldTable *table, void *value)
{
    const json_t *bytes = struct_of(json);
    if (bytes && places == PLACES_UNKNOWN)
        places = has_kept_places(decoder->indices) ? PLACES_KEPT : PLACES_MOVED;
    if (!bytes || places == PLACES_MOVED)
        return __real_orr_decode(decoder, json, table, value);
    if (json_is_null(bytes)) {
        ORR_ASSERT(__real_orr_decode(decoder, json, table, value), "%s", decoder->cause.message);
        keep_struct(json, json_stringn_nocheck(value, table->size));
    } else {
        ORR_ASSERT(json_string_length(bytes) == table->size, "a record is read as two structs");
        memcpy(value, json_string_value(bytes), table->size);
    }
    return true;
}
/* NOLINTEND(bugprone-reserved-identifier) */

#include "engine/data/record_ids.h"

#include "engine/data/decode.h"
#include "engine/data/mod_set.h"

uint32_t orr_records_count(const OrrMods *mods, const char *kind)
{
    return (uint32_t)json_array_size(json_object_get(mods->ids, kind));
}

const char *orr_records_id(const OrrMods *mods, const char *kind, int64_t index)
{
    json_t *ids = json_object_get(mods->ids, kind);
    return index < 0 ? NULL : json_string_value(json_array_get(ids, (size_t)index));
}

bool orr_records_find(const OrrMods *mods, const char *kind, const char *id, int64_t *index,
                      OrrError *error)
{
    json_t *indices = json_object_get(mods->indices, kind), *found = json_object_get(indices, id);
    *index = json_integer_value(found);
    return found || orr_fail(error, "no \"%s\" among the %s%s", id, kind,
                             orr_hint_among_keys(id, indices).text);
}

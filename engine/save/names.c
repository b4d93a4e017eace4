#include "engine/save/names.h"

#include "engine/data/record_ids.h"

#include <orrery/text.h>

#include <inttypes.h>
#include <string.h>

static bool is_for_mods(const OrrSaveNames *names, const char *kind)
{
    bool has_functions = names->name || names->find;
    return names->mods && (!has_functions || orr_records_count(names->mods, kind) > 0);
}

bool orr_names_name(const OrrSaveNames *names, const OrrSaveReference *reference, int64_t first,
                    int64_t index, char name[ORR_SAVE_NAME_SIZE])
{
    if (!is_for_mods(names, reference->kind))
        return names->name && names->name(names->context, reference, index, name);
    const char *id = orr_records_id(names->mods, reference->kind, index - first);
    if (!id || strlen(id) >= ORR_SAVE_NAME_SIZE)
        return false;
    orr_text_copy(name, ORR_SAVE_NAME_SIZE, id);
    return true;
}

bool orr_names_find(const OrrSaveNames *names, const OrrSaveReference *reference, int64_t first,
                    const char *name, int64_t *index, OrrError *error)
{
    if (names->find && !is_for_mods(names, reference->kind))
        return names->find(names->context, reference, name, index, error);
    bool found = orr_records_find(names->mods, reference->kind, name, index, error);
    *index += first;
    return found;
}

uint32_t orr_names_count(const OrrSaveNames *names, const OrrField *field)
{
    if (is_for_mods(names, field->indexed_by))
        return field->first_index + orr_records_count(names->mods, field->indexed_by);
    return names->count ? names->count(names->context, field->indexed_by) : 0;
}

bool orr_names_check(const OrrSaveNames *names, const OrrField *field, int64_t number,
                     OrrError *error)
{
    if (!field->refers_to || !is_for_mods(names, field->refers_to))
        return true;
    uint32_t count = orr_records_count(names->mods, field->refers_to);
    return number < count ||
           orr_fail(error, ": %" PRId64 " is none of the %u %s", number, count, field->refers_to);
}

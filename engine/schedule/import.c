/* Copies one schedule into another under new names. What arrives is ordinary systems and groups, so
 * anyone can insert between them. */
#include "engine/schedule/schedule.h"

#include <string.h>

typedef struct {
    Graph library;
    const char **new_names; /* one for each of its symbols */
    OrrArena scratch;
} Import;

static bool choose_names(Import *import, const OrrScheduleImportDef *def, OrrError *error)
{
    const Graph *library = &import->library;
    import->new_names =
        orr_arena_alloc(&import->scratch, library->symbol_count, sizeof *import->new_names);
    for (uint32_t i = 0; i < library->symbol_count; i++) {
        const char *name = library->symbols[i].name;
        bool qualify = def->module && !strchr(name, ':');
        import->new_names[i] =
            qualify ? orr_arena_join(&import->scratch, def->module, ":", name) : name;
    }
    for (uint32_t i = 0; i < def->rename_count; i++) {
        const OrrScheduleRename *rename = &def->renames[i];
        uint32_t symbol = orr_schedule_find(library, rename->from);
        if (symbol == NO_INDEX) {
            orr_fail(error, "cannot rename \"%s\": the library has no such name", rename->from);
            return orr_schedule_suggest(library, rename->from, ~0u, error);
        }
        import->new_names[symbol] = rename->to;
    }
    return true;
}

/* A name that is not the library's own is left for the build to find. */
static const char *translate(Import *import, const char *owner, const char *reference)
{
    uint32_t symbol = orr_schedule_resolve(&import->library, owner, reference);
    if (symbol == NO_INDEX)
        return reference;
    bool optional = orr_schedule_is_optional(reference) &&
                    !orr_schedule_is_optional(import->library.symbols[symbol].name);
    return orr_arena_join(&import->scratch, import->new_names[symbol], optional ? "?" : "", "");
}

static const char *const *translate_list(Import *import, const char *owner,
                                         const char *const *references)
{
    size_t count = 0;
    while (references[count])
        count++;
    const char **list = orr_arena_alloc(&import->scratch, count + 1, sizeof *list);
    for (size_t i = 0; i < count; i++)
        list[i] = translate(import, owner, references[i]);
    return list;
}

static void import_entry(Import *import, OrrSchedule *schedule, Entry entry)
{
    const char *owner = entry.def.name;
    entry.def.name = translate(import, "", owner);
    entry.def.tags = translate_list(import, "", entry.def.tags);
    entry.def.group = entry.def.group ? translate(import, owner, entry.def.group) : NULL;
    entry.def.after = translate_list(import, owner, entry.def.after);
    entry.def.before = translate_list(import, owner, entry.def.before);
    orr_schedule_append(schedule, &entry);
}

bool orr_schedule_import(OrrSchedule *schedule, const OrrScheduleImportDef *def, OrrError *error)
{
    ORR_ASSERT(def->library != schedule, "a schedule cannot import itself");
    Import import = {0};
    orr_schedule_gather(def->library, &import.library);
    bool named = choose_names(&import, def, error);
    for (uint32_t i = 0; named && i < def->library->entry_count; i++)
        import_entry(&import, schedule, def->library->entries[i]);
    orr_schedule_release_graph(&import.library);
    orr_arena_release(&import.scratch);
    return named;
}

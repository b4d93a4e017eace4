/* Keeps what is declared, as it was given. Nothing is judged until the build, which is why the
 * order of declarations cannot matter. */
#include "engine/schedule/schedule.h"

#include <stdlib.h>
#include <string.h>

OrrSchedule *orr_schedule_create(void)
{
    return orr_alloc(1, sizeof(OrrSchedule));
}

void orr_schedule_destroy(OrrSchedule *schedule)
{
    if (!schedule)
        return;
    ORR_ASSERT(!schedule->running, "a system cannot destroy the schedule that runs it");
    orr_schedule_release_graph(&schedule->graph);
    orr_arena_release(&schedule->names);
    free(schedule->entries);
    free(schedule);
}

static const char *copy_name(OrrSchedule *schedule, const char *name)
{
    return name ? orr_arena_text(&schedule->names, name) : NULL;
}

static const char *const *copy_list(OrrSchedule *schedule, const char *const *names)
{
    size_t count = 0;
    while (names && names[count])
        count++;
    const char **copy = orr_arena_alloc(&schedule->names, count + 1, sizeof *copy);
    for (size_t i = 0; i < count; i++)
        copy[i] = copy_name(schedule, names[i]);
    return copy;
}

static void mark_changed(OrrSchedule *schedule)
{
    ORR_ASSERT(!schedule->running, "a running system cannot add to its schedule or remove from it");
    schedule->built = false;
}

const Entry *orr_schedule_append(OrrSchedule *schedule, const Entry *entry)
{
    ORR_ASSERT(entry->def.name, "a %s needs a name", orr_schedule_kind_name(entry->kind));
    mark_changed(schedule);
    Entry copy = *entry;
    copy.def.name = copy_name(schedule, copy.def.name);
    copy.def.group = copy_name(schedule, copy.def.group);
    copy.def.tags = copy_list(schedule, copy.def.tags);
    copy.def.after = copy_list(schedule, copy.def.after);
    copy.def.before = copy_list(schedule, copy.def.before);
    schedule->entries = orr_grow(schedule->entries, &schedule->entry_capacity,
                                 schedule->entry_count + 1, sizeof copy);
    schedule->entries[schedule->entry_count] = copy;
    return &schedule->entries[schedule->entry_count++];
}

void orr_schedule_add(OrrSchedule *schedule, const OrrScheduleSystemDef *def)
{
    ORR_ASSERT(!def->run || !def->resume, "\"%s\" has both run and resume", def->name);
    orr_schedule_append(schedule, &(Entry){.kind = ENTRY_SYSTEM, .def = *def});
}

OrrScheduleGroup orr_schedule_add_group(OrrSchedule *schedule, const OrrScheduleGroupDef *def)
{
    Entry entry = {.kind = ENTRY_GROUP,
                   .def = {.name = def->name,
                           .group = def->group,
                           .tags = def->tags,
                           .after = def->after,
                           .before = def->before}};
    return (OrrScheduleGroup){schedule, orr_schedule_append(schedule, &entry)->def.name};
}

void orr_schedule_add_to(OrrScheduleGroup group, const OrrScheduleSystemDef *def)
{
    ORR_ASSERT(group.schedule, "the group's handle is empty");
    ORR_ASSERT(!def->group, "\"%s\" already names the group \"%s\"", def->name, def->group);
    OrrScheduleSystemDef member = *def;
    member.group = group.name;
    orr_schedule_add(group.schedule, &member);
}

OrrScheduleGroup orr_schedule_add_group_to(OrrScheduleGroup group, const OrrScheduleGroupDef *def)
{
    ORR_ASSERT(group.schedule, "the group's handle is empty");
    ORR_ASSERT(!def->group, "\"%s\" already names the group \"%s\"", def->name, def->group);
    OrrScheduleGroupDef member = *def;
    member.group = group.name;
    return orr_schedule_add_group(group.schedule, &member);
}

void orr_schedule_add_tag(OrrSchedule *schedule, const char *name)
{
    orr_schedule_append(schedule, &(Entry){.kind = ENTRY_TAG, .def.name = name});
}

void orr_schedule_constrain(OrrSchedule *schedule, const char *name, const char *const *after,
                            const char *const *before)
{
    Entry entry = {.kind = ENTRY_EXTRA, .def = {.name = name, .after = after, .before = before}};
    orr_schedule_append(schedule, &entry);
}

/* The entry called `name` whose kind is in the set `kinds`. */
static Entry *find_entry(OrrSchedule *schedule, const char *name, unsigned kinds, OrrError *error)
{
    for (uint32_t i = 0; i < schedule->entry_count; i++) {
        Entry *entry = &schedule->entries[i];
        if ((kinds >> entry->kind & 1) && strcmp(entry->def.name, name) == 0)
            return entry;
    }
    Graph graph = {0};
    orr_schedule_gather(schedule, &graph);
    orr_fail(error, "no system%s \"%s\"", kinds >> ENTRY_GROUP & 1 ? " or group" : "", name);
    orr_schedule_suggest(&graph, name, kinds, error);
    orr_schedule_release_graph(&graph);
    return NULL;
}

bool orr_schedule_remove(OrrSchedule *schedule, const char *name, OrrError *error)
{
    if (!find_entry(schedule, name, 1u << ENTRY_SYSTEM, error))
        return false;
    mark_changed(schedule);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < schedule->entry_count; i++) {
        const Entry *entry = &schedule->entries[i];
        bool removable = entry->kind == ENTRY_SYSTEM || entry->kind == ENTRY_EXTRA;
        if (!removable || strcmp(entry->def.name, name) != 0)
            schedule->entries[kept++] = *entry;
    }
    schedule->entry_count = kept;
    return true;
}

bool orr_schedule_set_enabled(OrrSchedule *schedule, const char *name, bool enabled,
                              OrrError *error)
{
    Entry *entry = find_entry(schedule, name, 1u << ENTRY_SYSTEM | 1u << ENTRY_GROUP, error);
    if (entry)
        entry->disabled = !enabled;
    return entry != NULL;
}

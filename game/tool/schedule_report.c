#include "game/tool/schedule_report.h"

#include <orrery/json.h>
#include <orrery/text.h>

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DATA_LIMIT = 64, CONFLICTS_SHOWN = 50 };

static const char *const FILE_KEYS[] = {"systems", "groups", "tags", NULL};
static const char *const SYSTEM_KEYS[] = {"id",     "group", "tags",   "after",
                                          "before", "reads", "writes", NULL};
static const char *const GROUP_KEYS[] = {"id", "group", "tags", "after", "before", NULL};
static const char *const TAG_KEYS[] = {"id", "after", "before", NULL};

typedef struct {
    OrrSchedule *schedule;
    OrrArena lists;
    const char *data[DATA_LIMIT + 1]; /* what is read and written, by bit; ends in NULL */
    OrrError *error;
} Reader;

typedef bool ReadItem(Reader *reader, json_t *item);

/* A key that is null counts as left out. */
static json_t *member(const json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

static size_t index_in(const char *const *names, const char *name)
{
    size_t index = 0;
    while (names[index] && strcmp(names[index], name) != 0)
        index++;
    return index;
}

static bool check_keys(json_t *object, const char *const *known, OrrError *error)
{
    if (!json_is_object(object))
        return orr_fail(error, "expected an object, such as {\"%s\": ...}", known[0]);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        OrrSuggestion suggestion = {.typed = json_object_iter_key(at)};
        if (known[index_in(known, suggestion.typed)])
            continue;
        for (const char *const *key = known; *key; key++)
            orr_suggestion_offer(&suggestion, *key);
        orr_fail(error, "unknown key \"%s\"", suggestion.typed);
        if (suggestion.best)
            return orr_fail(error, "%s. Did you mean \"%s\"?", error->message, suggestion.best);
        for (const char *const *key = known; *key; key++)
            orr_fail(error, "%s%s%s", error->message, key == known ? ". The keys are " : ", ",
                     *key);
        return false;
    }
    return true;
}

static bool read_name(const json_t *item, const char *key, const char **name, OrrError *error)
{
    const json_t *value = member(item, key);
    *name = json_string_value(value);
    return !value || *name || orr_fail(error, "\"%s\" must be a name in quotes", key);
}

/* One name may stand for a list of one. */
static bool read_names(Reader *reader, const json_t *item, const char *key,
                       const char *const **names)
{
    const json_t *value = member(item, key);
    size_t count = json_is_array(value) ? json_array_size(value) : value != NULL;
    const char **list = orr_arena_alloc(&reader->lists, count + 1, sizeof *list);
    *names = list;
    for (size_t i = 0; i < count; i++) {
        list[i] = json_string_value(json_is_array(value) ? json_array_get(value, i) : value);
        if (!list[i])
            return orr_fail(reader->error, "\"%s\" must be a list of names in quotes", key);
    }
    return true;
}

static bool read_data_set(Reader *reader, const json_t *item, const char *key, uint64_t *set)
{
    const char *const *names;
    if (!read_names(reader, item, key, &names))
        return false;
    for (; *names; names++) {
        size_t bit = index_in(reader->data, *names);
        if (bit >= DATA_LIMIT)
            return orr_fail(reader->error,
                            "\"%s\": a schedule can read and write at most %d things", *names,
                            DATA_LIMIT);
        reader->data[bit] = *names;
        *set |= UINT64_C(1) << bit;
    }
    return true;
}

/* What systems, groups and tags have in common. */
static bool read_place(Reader *reader, json_t *item, const char *const *keys,
                       OrrScheduleSystemDef *def)
{
    OrrError *error = reader->error;
    return check_keys(item, keys, error) && read_name(item, "id", &def->name, error) &&
           (def->name || orr_fail(error, "\"id\" is missing")) &&
           read_name(item, "group", &def->group, error) &&
           read_names(reader, item, "tags", &def->tags) &&
           read_names(reader, item, "after", &def->after) &&
           read_names(reader, item, "before", &def->before);
}

static bool read_system(Reader *reader, json_t *item)
{
    OrrScheduleSystemDef def = {0};
    if (!read_place(reader, item, SYSTEM_KEYS, &def) ||
        !read_data_set(reader, item, "reads", &def.reads) ||
        !read_data_set(reader, item, "writes", &def.writes))
        return false;
    orr_schedule_add(reader->schedule, &def);
    return true;
}

static bool read_group(Reader *reader, json_t *item)
{
    OrrScheduleSystemDef def = {0};
    if (!read_place(reader, item, GROUP_KEYS, &def))
        return false;
    OrrScheduleGroupDef group = {def.name, def.group, def.tags, def.after, def.before};
    orr_schedule_add_group(reader->schedule, &group);
    return true;
}

/* A tag's constraints are passed on, so that the schedule can say why it refuses them. */
static bool read_tag(Reader *reader, json_t *item)
{
    OrrScheduleSystemDef def = {.name = json_string_value(item)};
    if (!def.name && !read_place(reader, item, TAG_KEYS, &def))
        return false;
    orr_schedule_add_tag(reader->schedule, def.name);
    if ((def.after && def.after[0]) || (def.before && def.before[0]))
        orr_schedule_constrain(reader->schedule, def.name, def.after, def.before);
    return true;
}

static bool read_section(Reader *reader, const json_t *root, const char *key, ReadItem *read_item)
{
    const json_t *items = member(root, key);
    OrrError *error = reader->error;
    if (items && !json_is_array(items))
        return orr_fail(error, "\"%s\" must be a list, such as [{\"id\": ...}]", key);
    for (size_t i = 0; i < json_array_size(items); i++) {
        json_t *item = json_array_get(items, i);
        if (read_item(reader, item))
            continue;
        const char *id = json_string_value(member(item, "id"));
        return id ? orr_fail(error, "%s[%zu] (\"%s\"): %s", key, i, id, error->message)
                  : orr_fail(error, "%s[%zu]: %s", key, i, error->message);
    }
    return true;
}

static void print_schedule(const OrrSchedule *schedule, bool dot)
{
    if (dot) {
        char *text = orr_schedule_dot(schedule);
        fputs(text, stdout);
        free(text);
        return;
    }
    for (uint32_t rank = 0; rank < orr_schedule_count(schedule); rank++)
        puts(orr_schedule_at(schedule, rank)->name);
}

/* `data` names the bits of what is contested, or is NULL. */
static void report_conflicts(const char *source, const OrrScheduleConflict *conflicts,
                             uint32_t count, const char *const *data)
{
    for (uint32_t i = 0; i < count && i < CONFLICTS_SHOWN; i++) {
        int bit = __builtin_ctzll(conflicts[i].contested);
        char what[256];
        if (data)
            orr_text_format(what, sizeof what, "\"%s\"", data[bit]);
        else
            orr_text_format(what, sizeof what, "component %d", bit);
        orr_log("%s: warning: \"%s\" and \"%s\" conflict over %s with no order between them",
                source, conflicts[i].first, conflicts[i].second, what);
    }
    if (count > CONFLICTS_SHOWN)
        orr_log("%s: warning: and %u more conflicts", source, count - CONFLICTS_SHOWN);
}

bool schedule_report_file(const char *path, bool dot, OrrError *error)
{
    json_t *root = orr_json_read_file(path, error);
    if (!root)
        return false;
    OrrError fault;
    Reader reader = {.schedule = orr_schedule_create(), .error = &fault};
    bool sound = check_keys(root, FILE_KEYS, &fault) &&
                 read_section(&reader, root, "systems", read_system) &&
                 read_section(&reader, root, "groups", read_group) &&
                 read_section(&reader, root, "tags", read_tag) &&
                 orr_schedule_build(reader.schedule, &fault);
    if (sound) {
        print_schedule(reader.schedule, dot);
        OrrScheduleConflict conflicts[CONFLICTS_SHOWN];
        uint32_t count = orr_schedule_conflicts(reader.schedule, conflicts, CONFLICTS_SHOWN);
        report_conflicts(path, conflicts, count, reader.data);
    }
    orr_schedule_destroy(reader.schedule);
    orr_arena_release(&reader.lists);
    json_decref(root);
    return sound || orr_fail(error, "%s: %s", path, fault.message);
}

void schedule_report_game(const OrrPulse *pulse, bool dot)
{
    print_schedule(orr_pulse_schedule(pulse), dot);
    OrrScheduleConflict conflicts[CONFLICTS_SHOWN];
    uint32_t count = orr_pulse_conflicts(pulse, conflicts, CONFLICTS_SHOWN);
    report_conflicts("schedule", conflicts, count, NULL);
}

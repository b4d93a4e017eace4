#include "game/save/names.h"
#include "game/sim/world.h"

#include <orrery/text.h>

#include <string.h>

/* Records, each of which starts with its id. */
typedef struct {
    const char *kind;
    const void *items;
    size_t size;
    uint32_t count;
} Records;

static Records records_of(const Rules *rules, const char *kind)
{
    const Records kinds[] = {
        {"buildings", rules->buildings, sizeof(BuildingDef), rules->building_count},
        {"components", rules->parts, sizeof(PartDef), rules->part_count},
        {"technologies", rules->techs, sizeof(TechDef), rules->tech_count},
        {"anomalies", rules->anomalies, sizeof(AnomalyDef), rules->anomaly_count},
        {"temperaments", rules->temperaments, sizeof(TemperamentDef), rules->temperament_count},
        {"difficulties", rules->difficulties, sizeof(DifficultyDef), rules->difficulty_count},
    };
    for (size_t i = 0; i < ORR_COUNT(kinds); i++)
        if (strcmp(kinds[i].kind, kind) == 0)
            return kinds[i];
    orr_abort(__func__, "saves have no names for \"%s\"", kind);
}

static const char *id_at(Records records, int64_t index)
{
    return (const char *)records.items + (size_t)index * records.size;
}

static const char *rename_once(const Rules *rules, const char *kind, const char *name)
{
    for (uint32_t i = 0; i < rules->rename_count; i++) {
        const RenameDef *rename = &rules->renames[i];
        if (strcmp(rename->from, name) == 0 && strcmp(rename_kinds[rename->kind], kind) == 0)
            return rename->to;
    }
    return NULL;
}

const char *names_renamed(const Rules *rules, const char *kind, const char *name)
{
    enum { LONGEST_CHAIN = 32 }; /* so that a loop of renames ends */
    const char *next;
    for (int i = 0; i < LONGEST_CHAIN && (next = rename_once(rules, kind, name)); i++)
        name = next;
    return name;
}

static bool find_among(Records records, const char *name, int64_t *index)
{
    for (*index = 0; *index < records.count; ++*index)
        if (strcmp(id_at(records, *index), name) == 0)
            return true;
    return false;
}

static bool fail_unknown(const char *kind, const char *name, OrrError *error)
{
    return orr_fail(error,
                    "the mods no longer have \"%s\" among their %s, and none declares a rename",
                    name, kind);
}

bool names_find_record(const Rules *rules, const char *kind, const char *name, int64_t *index,
                       OrrError *error)
{
    Records records = records_of(rules, kind);
    return find_among(records, name, index) ||
           find_among(records, names_renamed(rules, kind, name), index) ||
           fail_unknown(kind, name, error);
}

/* What an index stands for: a kind of record, a body of one system, or with neither just a number.
 */
typedef struct {
    const char *kind;
    const StarSystem *star;
} Meaning;

static Meaning body_in(const Sim *sim, SystemId system)
{
    return (Meaning){.star =
                         system < sim->atlas->system_count ? &sim->atlas->systems[system] : NULL};
}

static const char *kind_of_event_item(const Event *event)
{
    return event->kind == EVENT_ANOMALY      ? "anomalies"
           : event->kind == EVENT_RESEARCHED ? "technologies"
                                             : NULL;
}

static const char *kind_of_command_item(const Command *command)
{
    if (command->kind == COMMAND_RESEARCH || command->kind == COMMAND_DROP_RESEARCH)
        return "technologies";
    bool builds = command->kind == COMMAND_BUILD && command->queue == QUEUE_BUILDINGS;
    return builds || command->kind == COMMAND_DEMOLISH ? "buildings" : NULL;
}

static const char *kind_of_project(const Project *project, const Colony *colony)
{
    return (const void *)project < (const void *)&colony->queues[QUEUE_SHIPS] ? "buildings" : NULL;
}

static SystemId system_of_chart(const Sim *sim, const OrrSaveReference *reference)
{
    const Chart *first = orr_system_components(reference->system, HAS_CHART).items;
    return (SystemId)((const Chart *)reference->holder - first) % sim->atlas->system_count;
}

static Meaning meaning_of(const Sim *sim, const OrrSaveReference *reference)
{
    const char *kind = reference->kind;
    if (strcmp(kind, "places") == 0) {
        const Place *place = reference->holder;
        return body_in(sim, place->kind == PLACE_BODY ? place->system : NO_SYSTEM);
    }
    if (strcmp(kind, "event_items") == 0)
        return (Meaning){.kind = kind_of_event_item(reference->holder)};
    if (strcmp(kind, "bodies") == 0)
        return body_in(sim, orr_system_index(reference->system));
    if (strcmp(kind, "charted_bodies") == 0)
        return body_in(sim, system_of_chart(sim, reference));
    if (strcmp(kind, "projects") == 0)
        return (Meaning){.kind = kind_of_project(reference->holder, reference->line)};
    if (strcmp(kind, "command_items") == 0)
        return (Meaning){.kind = kind_of_command_item(reference->holder)};
    return (Meaning){.kind = kind};
}

const StarSystem *names_star_of(const Sim *sim, const OrrSaveReference *reference)
{
    return meaning_of(sim, reference).star;
}

static bool name_index(const void *context, const OrrSaveReference *reference, int64_t index,
                       char name[ORR_SAVE_NAME_SIZE])
{
    const Sim *sim = context;
    Meaning meaning = meaning_of(sim, reference);
    const char *id = NULL;
    Body scratch;
    if (meaning.star && index < meaning.star->body_count + meaning.star->belt_body_count)
        id = atlas_body(meaning.star, (BodyId)index, &scratch)->id;
    else if (meaning.kind && index >= 0 && index < records_of(sim->rules, meaning.kind).count)
        id = id_at(records_of(sim->rules, meaning.kind), index);
    if (id)
        orr_text_copy(name, ORR_SAVE_NAME_SIZE, id);
    return id != NULL;
}

static bool find_index(const void *context, const OrrSaveReference *reference, const char *name,
                       int64_t *index, OrrError *error)
{
    const Sim *sim = context;
    Meaning meaning = meaning_of(sim, reference);
    if (meaning.kind)
        return names_find_record(sim->rules, meaning.kind, name, index, error);
    if (!meaning.star)
        return orr_fail(error, "\"%s\" stands where a number belongs", name);
    *index = atlas_find_body(meaning.star, name);
    if (*index == NO_BODY)
        *index = atlas_find_body(meaning.star, names_renamed(sim->rules, "bodies", name));
    return *index != NO_BODY || fail_unknown("bodies", name, error);
}

static const char *rename_processor(const void *context, const char *name)
{
    return names_renamed(((const Sim *)context)->rules, "processors", name);
}

OrrSaveNames names_of(const Sim *sim)
{
    return (OrrSaveNames){name_index, find_index, rename_processor, sim};
}

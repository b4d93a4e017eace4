#include "game/campaign/names.h"
#include "game/content/kinds.h"
#include "game/sim/core/world.h"

#include <orrery/text.h>

#include <string.h>

static bool fail_unknown(const char *kind, const char *name, OrrError *error)
{
    return orr_fail(error,
                    "the mods no longer have \"%s\" among their %s, and none declares a rename",
                    name, kind);
}

bool names_find_record(const Rules *rules, const char *kind, const char *name, int64_t *index,
                       OrrError *error)
{
    *index = rules_find(rules, kind, name);
    return *index != NO_RECORD || fail_unknown(kind, name, error);
}

static bool find_word(const char *const *words, const char *word, int64_t *index)
{
    for (*index = 0; words[*index]; ++*index)
        if (strcmp(words[*index], word) == 0)
            return true;
    return false;
}

/* "lacks:iron", since a mineral may be called "money". Version 1 has "no_iron". */
#define LACKS "lacks:"

static bool find_reason(const Rules *rules, const char *name, int64_t *reason, OrrError *error)
{
    if (find_word(reason_names, name, reason))
        return true;
    const char *good = strpbrk(name, ":_");
    bool is_found = names_find_record(rules, "goods", good ? good + 1 : name, reason, error);
    *reason += REASON_LACKS;
    return is_found;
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
        return (Meaning){
            .kind = event_def(((const Event *)reference->holder)->kind % event_kinds.count)->item};
    if (strcmp(kind, "bodies") == 0)
        return body_in(sim, orr_system_index(reference->system));
    if (strcmp(kind, "charted_bodies") == 0)
        return body_in(sim, system_of_chart(sim, reference));
    if (strcmp(kind, "projects") == 0)
        return (Meaning){.kind = kind_of_project(reference->holder, reference->line)};

    return (Meaning){.kind = kind};
}

const StarSystem *names_star_of(const Sim *sim, const OrrSaveReference *reference)
{
    return meaning_of(sim, reference).star;
}

static bool name_record(const Rules *rules, const char *kind, int64_t index,
                        char name[ORR_SAVE_NAME_SIZE])
{
    const char *id = NULL, *prefix = "";
    if (strcmp(kind, "reasons") == 0) {
        Good good = reason_good(rules, (Reason)index);
        id = (uint64_t)index < REASON_LACKS ? reason_names[index]
             : good != NO_RECORD            ? rules->goods[good].id
                                            : NULL;
        prefix = good != NO_RECORD ? LACKS : "";
    } else if (strcmp(kind, "orders") == 0) {
        id = index < order_kinds.count ? order_kinds.names[index] : NULL;
    } else if (index < rules_records(rules, kind).count) {
        id = records_id(rules_records(rules, kind), (int32_t)index);
    }
    if (id)
        orr_text_format(name, ORR_SAVE_NAME_SIZE, "%s%s", prefix, id);
    return id != NULL;
}

/* The moons of a star with a very long id can share theirs. Saves of 0.1.0 need those ids to stay
 * as they are, so each after the first is saved with its turn: "id#2". */
static void name_body(const StarSystem *star, BodyId index, char name[ORR_SAVE_NAME_SIZE])
{
    Body scratch;
    const Body *body = atlas_body(star, index, &scratch);
    uint32_t turn = 1;
    for (BodyId i = 0; body->generated && index < star->body_count && i < index; i++)
        turn += strcmp(star->bodies[i].id, body->id) == 0;
    if (turn == 1)
        orr_text_copy(name, ORR_SAVE_NAME_SIZE, body->id);
    else
        orr_text_format(name, ORR_SAVE_NAME_SIZE, "%s#%u", body->id, turn);
}

static BodyId find_namesake(const StarSystem *star, const char *name)
{
    char own[ORR_SAVE_NAME_SIZE];
    for (BodyId i = 0; i < star->body_count; i++) {
        name_body(star, i, own);
        if (strcmp(own, name) == 0)
            return i;
    }
    return NO_BODY;
}

static bool name_index(const void *context, const OrrSaveReference *reference, int64_t index,
                       char name[ORR_SAVE_NAME_SIZE])
{
    const Sim *sim = context;
    Meaning meaning = meaning_of(sim, reference);
    if (meaning.star && index < meaning.star->body_count + meaning.star->belt_body_count) {
        name_body(meaning.star, (BodyId)index, name);
        return true;
    }
    return meaning.kind && index >= 0 && name_record(sim->rules, meaning.kind, index, name);
}

static bool find_index(const void *context, const OrrSaveReference *reference, const char *name,
                       int64_t *index, OrrError *error)
{
    const Sim *sim = context;
    Meaning meaning = meaning_of(sim, reference);
    if (meaning.kind && strcmp(meaning.kind, "reasons") == 0)
        return find_reason(sim->rules, name, index, error);
    if (meaning.kind && strcmp(meaning.kind, "orders") == 0)
        return find_word(order_kinds.names, name, index) ||
               orr_fail(error, "there is no order \"%s\"", name);
    if (meaning.kind)
        return names_find_record(sim->rules, meaning.kind, name, index, error);
    if (!meaning.star)
        return orr_fail(error, "\"%s\" stands where a number belongs", name);
    *index = (strchr(name, '#') ? find_namesake : atlas_find_body)(meaning.star, name);
    if (*index == NO_BODY)
        *index = atlas_find_body(meaning.star, rules_renamed(sim->rules, "bodies", name));
    return *index != NO_BODY || fail_unknown("bodies", name, error);
}

static const char *rename_processor(const void *context, const char *name)
{
    return rules_renamed(((const Sim *)context)->rules, "processors", name);
}

static uint32_t count_records(const void *context, const char *kind)
{
    return rules_records(((const Sim *)context)->rules, kind).count;
}

OrrSaveNames names_of(const Sim *sim)
{
    return (OrrSaveNames){name_index, find_index, rename_processor, sim, .count = count_records};
}

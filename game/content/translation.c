#include "game/content/translation.h"
#include "game/content/hints.h"

#include <jansson.h>
#include <string.h>

enum { KEY_SIZE = 256 };

static const char *const sky_kinds[] = {"bodies", "systems", "belts", NULL};

static bool is_words(const OrrField *field)
{
    static const char *const names[] = {"name",   "title", "label",   "description",
                                        "effect", "text",  "opening", NULL};
    return field->type == ORR_FIELD_TEXT && hint_choose(names, field->name, NULL) >= 0;
}

/* The items of a list go by their ids if they have them, and else by number, from 1. */
static bool visit_record(const OrrFieldTable *table, char *record, const char *prefix,
                         WordsVisitFn *visit, void *context)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        char key[KEY_SIZE];
        if (is_words(field) &&
            !visit(context, orr_text_format(key, sizeof key, "%s.%s", prefix, field->name),
                   record + field->offset, field->size))
            return false;
        uint32_t count = 0;
        if (field->table && strcmp(field->name, "choices") == 0)
            memcpy(&count, record + field->count_offset, sizeof count);
        for (uint32_t i = 0; i < count; i++) {
            char *item = record + field->offset + (size_t)i * field->size, number[12];
            bool has_id = strcmp(field->table->fields[0].name, "id") == 0;
            orr_text_format(key, sizeof key, "%s.choices.%s", prefix,
                            has_id ? item : orr_text_format(number, sizeof number, "%u", i + 1));
            if (!visit_record(field->table, item, key, visit, context))
                return false;
        }
    }
    return true;
}

bool translation_visit(const Rules *rules, const RecordKind *kinds, WordsVisitFn *visit,
                       void *context)
{
    for (const RecordKind *kind = kinds; kind->name; kind++) {
        Records records = rules_records(rules, kind->name);
        for (int32_t i = 0; i < (int32_t)records.count; i++) {
            char prefix[KEY_SIZE];
            bool is_listed_twice = strcmp(kind->name, "goods") == 0 && good_is_mineral(rules, i);
            orr_text_format(prefix, sizeof prefix, "%s.%s", kind->name, records_id(records, i));
            if (!is_listed_twice &&
                !visit_record(kind->table, (char *)records_id(records, i), prefix, visit, context))
                return false;
        }
    }
    return true;
}

bool translation_visit_sky(const OrrMods *mods, WordsVisitFn *visit, void *context)
{
    for (const char *const *kind = sky_kinds; *kind; kind++) {
        const char *id;
        json_t *record;
        json_object_foreach(orr_mods_records(mods, *kind), id, record) {
            const char *given = json_string_value(json_object_get(record, "name"));
            char key[KEY_SIZE], name[NAME_SIZE];
            orr_text_copy(name, sizeof name, given ? given : "");
            if (!visit(context, orr_text_format(key, sizeof key, "%s.%s.name", *kind, id), name,
                       sizeof name))
                return false;
        }
    }
    return true;
}

typedef struct {
    const Language *language;
    OrrError *error;
} Translator;

static bool translate(void *context, const char *key, char *text, size_t size)
{
    const Translator *translator = context;
    const char *words = language_find(translator->language, key);
    if (words && strlen(words) >= size)
        return orr_fail(translator->error, "%s: %s: is too long: at most %zu bytes fit",
                        language_file_of(translator->language, key), key, size - 1);
    if (words)
        orr_text_copy(text, size, words);
    return true;
}

bool translation_apply(Rules *rules, const RecordKind *kinds, OrrError *error)
{
    return translation_visit(rules, kinds, translate, &(Translator){rules->language, error});
}

bool translation_check_sky(const Rules *rules, OrrError *error)
{
    return translation_visit_sky(rules->mods, translate, &(Translator){rules->language, error});
}

static void rename_one(const Rules *rules, const char *kind, const char *id, const char *name,
                       const char *data_name)
{
    OrrArena arena = {0};
    const char *words = language_sky_name(rules->language, kind, id, name, &arena);
    if (strcmp(words, name) != 0) {
        if (data_name)
            memcpy((char *)data_name, name, NAME_SIZE);
        orr_text_copy((char *)name, NAME_SIZE, words);
    }
    orr_arena_release(&arena);
}

void translation_apply_to_atlas(const Rules *rules, Atlas *atlas)
{
    for (const StarSystem *star = atlas->systems; star < atlas->systems + atlas->system_count;
         star++) {
        if (!star->generated)
            rename_one(rules, "systems", star->id, star->name, NULL);
        for (const Body *body = star->bodies; body < star->bodies + star->body_count; body++)
            if (!body->catalogued)
                rename_one(rules, "bodies", body->id, body->name, body->data_name);
        for (const Belt *belt = star->belts; belt < star->belts + star->belt_count; belt++)
            rename_one(rules, "belts", belt->id, belt->name, belt->data_name);
    }
}

const char *translation_original(const Rules *rules, const char *kind, const char *id,
                                 const char *otherwise)
{
    const char *name = json_string_value(
        json_object_get(json_object_get(orr_mods_records(rules->mods, kind), id), "name"));
    return name ? name : otherwise;
}

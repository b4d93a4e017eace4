/* Every key that a language can have, and which of them one lacks. Any thread. */
#include "game/content/people.h"
#include "game/content/translation.h"

#include <jansson.h>
#include <string.h>

enum { KEY_SIZE = 256 };

static bool list_words(void *context, const char *key, char *text, size_t size)
{
    json_object_set_new(context, key, json_pack("[si]", text, (int)size));
    return true;
}

static void list_names(json_t *keys, const NameListDef *list, const char *part,
                       const char (*names)[LISTED_NAME_SIZE], uint32_t count)
{
    char key[KEY_SIZE], text[SHIP_NAME_LIMIT * LISTED_NAME_SIZE] = "";
    for (size_t i = 0, length = 0; i < count; i++)
        length += strlen(orr_text_format(text + length, sizeof text - length, "%s%s",
                                         i ? NAME_SEPARATOR : "", names[i]));
    list_words(keys, orr_text_format(key, sizeof key, "name_lists.%s.%s", list->id, part), text, 0);
}

json_t *translation_record_keys(const Rules *rules)
{
    json_t *keys = json_object();
    translation_visit(rules, record_kinds, list_words, keys);
    translation_visit(rules, declared_kinds, list_words, keys);
    translation_visit_sky(rules->mods, list_words, keys);
    for (uint32_t i = 0; i < rules->name_list_count; i++) {
        const NameListDef *list = &rules->name_lists[i];
        list_names(keys, list, "given", list->given, list->given_count);
        list_names(keys, list, "family", list->family, list->family_count);
        list_names(keys, list, "ships", list->ships, list->ship_count);
        list_names(keys, list, "joiner", &list->joiner, 1);
    }
    for (uint32_t i = 0; i < rules->setting_count; i++) {
        const SettingDef *setting = &rules->settings[i];
        char key[KEY_SIZE];
        for (const char *const *choice = setting->rule.choices; choice && *choice; choice++)
            list_words(keys,
                       orr_text_format(key, sizeof key, "settings.%s.%s", setting->id, *choice),
                       (char *)*choice, 0);
    }
    return keys;
}

static bool has(const OrrStrings *strings, const char *stem, int length, const char *form)
{
    char key[KEY_SIZE];
    return orr_strings_find(strings,
                            orr_text_format(key, sizeof key, "%.*s%s", length, stem, form));
}

/* English has "one" and "many" of a plural, or "unit.day" and "unit.days". Another language may
 * need only "other". */
static bool is_translated(const OrrStrings *english, const OrrStrings *strings, const char *code,
                          const char *key)
{
    const char *dot = strrchr(key, '.');
    int whole = (int)strlen(key), stem = dot ? (int)(dot - key) : 0;
    if (has(strings, key, whole, ""))
        return true;
    if (strncmp(key, "unit.", 5) == 0 &&
        (has(strings, key, whole, ".other") || has(strings, key, whole, "s.other")))
        return true;
    if (!dot || !has(english, key, stem, ".one") ||
        !(has(strings, key, stem, ".other") || has(strings, key, stem, ".many")))
        return false;
    return strcmp(dot, ".one") == 0 ? strcmp(plural_category(code, 1), "one") != 0
                                    : strcmp(dot, ".many") == 0 || strcmp(dot, ".other") == 0;
}

typedef struct {
    const Rules *rules;
    json_t *all;
} Listing;

static bool drop_if_phrased(void *context, const char *key, char *text, size_t size)
{
    (void)size;
    const Listing *listing = context;
    for (const PhrasedWords *each = listing->rules->phrased; each; each = each->next)
        if (each->text == text)
            json_object_del(listing->all, key);
    return true;
}

static json_t *list_all(const Rules *rules, const OrrStrings *english)
{
    json_t *all = json_object(), *records = translation_record_keys(rules), *record;
    const char *key;
    json_object_foreach(records, key, record) {
        const char *text = json_string_value(json_array_get(record, 0));
        if (text && text[0])
            json_object_set(all, key, json_array_get(record, 0));
    }
    json_decref(records);
    translation_visit(rules, record_kinds, drop_if_phrased, &(Listing){rules, all});
    translation_visit(rules, declared_kinds, drop_if_phrased, &(Listing){rules, all});
    size_t cursor = 0;
    for (const OrrString *each; (each = orr_strings_next(english, &cursor));)
        json_object_set_new(all, each->key, json_string(each->text));
    return all;
}

json_t *translation_lacking(const Rules *rules, const char *code, OrrError *error)
{
    OrrArena arena = {0};
    const OrrStrings *english = orr_mods_read_strings(rules->mods, "strings/en", &arena, error);
    const Language *language = english ? language_read(rules->mods, code, &arena, error) : NULL;
    json_t *lacking = language ? list_all(rules, english) : NULL, *text;
    const char *key;
    void *next;
    const OrrStrings *strings;
    for (uint32_t i = 0; language && (strings = language_own_strings(language, i)); i++)
        json_object_foreach_safe(lacking, next, key,
                                 text) if (is_translated(english, strings, language_code(code).text,
                                                         key)) json_object_del(lacking, key);
    orr_arena_release(&arena);
    return lacking;
}

/* Compares each language's strings with the English ones. For `orrery-tool check`. */
#include "game/content/hints.h"
#include "game/content/translation.h"

#include <jansson.h>
#include <string.h>

enum { KEY_SIZE = 256, MOST_SUGGESTIONS = 2000, SLIP = 2 /* letters */ };

typedef struct {
    const Rules *rules;
    const OrrStrings *english;
    json_t *records; /* by key: [its words, the bytes that fit] */
    OrrFaultListener listener;
    const char *severity;
    uint32_t suggestions;
} Comparison;

/* The English string that a key stands for. A language may have other plural forms, and may give a
 * string of its own where English has a record's name, as in "good.iron". */
static const char *original_of(const Comparison *with, const char *key)
{
    static const char *const forms[] = {"other", "many", "one", "zero", "two", "few", NULL};
    static const char *const groups[][2] = {
        {"good", "goods"},    {"good", "minerals"},     {"bonus", "modifiers"},
        {"role", "roles"},    {"victory", "victories"}, {"part_kind", "component_kinds"},
        {"figure", "figures"}};
    static const char *const myriads[] = {"unit.ten_thousand", "unit.hundred_million",
                                          "unit.trillion", NULL};
    const char *dot = strrchr(key, '.'),
               *text = hint_choose(myriads, key, NULL) >= 0 ? "{n}" : NULL;
    char other[KEY_SIZE];
    for (int i = 0; !text && dot && hint_choose(forms, dot + 1, NULL) >= 0 && i < 2; i++)
        text = orr_strings_find(with->english, orr_text_format(other, sizeof other, "%.*s.%s",
                                                               (int)(dot - key), key, forms[i]));
    if (!text && dot && hint_choose(forms, dot + 1, NULL) >= 0 && strncmp(key, "unit.", 5) == 0)
        text = orr_strings_find(
            with->english, orr_text_format(other, sizeof other, "%.*s", (int)(dot - key), key));
    if (text || (text = orr_strings_find(with->english, key)))
        return text;
    const json_t *record = json_object_get(with->records, key);
    for (size_t i = 0; !record && dot && i < ORR_COUNT(groups); i++)
        if (strlen(groups[i][0]) == (size_t)(dot - key) &&
            strncmp(key, groups[i][0], (size_t)(dot - key)) == 0)
            record =
                json_object_get(with->records, orr_text_format(other, sizeof other, "%s%s.name",
                                                               groups[i][1], dot));
    return json_string_value(json_array_get(record, 0));
}

static void tell(const Comparison *with, const OrrString *string, const char *fault,
                 const char *hint)
{
    OrrError line;
    orr_fail(&line, "%s: %s%s: %s%s", string->file, with->severity, string->key, fault, hint);
    with->listener.report(with->listener.context, line.message);
}

static OrrSuggestion nearest_key(Comparison *with, const char *key, uint32_t before_mod)
{
    OrrSuggestion suggestion = {.typed = key};
    if (with->suggestions++ >= MOST_SUGGESTIONS)
        return suggestion;
    size_t cursor = 0;
    for (const OrrString *each; (each = orr_strings_next(with->english, &cursor));)
        if (each->first_mod < before_mod)
            orr_suggestion_offer(&suggestion, each->key);
    const char *name;
    json_t *record;
    json_object_foreach(with->records, name, record)
        orr_suggestion_offer(&suggestion, name);
    return suggestion;
}

static void tell_of_key(const Comparison *with, const OrrString *string, const char *nearest)
{
    char hint[KEY_SIZE] = "";
    if (nearest)
        orr_text_format(hint, sizeof hint, ". Did you mean \"%s\"?", nearest);
    tell(with, string, "the game has no such string", hint);
}

/* The next {blank} from `*at` on, without its braces. */
static bool next_blank(const char **at, char name[KEY_SIZE])
{
    while ((*at = strchr(*at, '{'))) {
        size_t length = strcspn(++*at, "{} ");
        if (length > 0 && length < KEY_SIZE && (*at)[length] == '}')
            return orr_text_format(name, KEY_SIZE, "%.*s", (int)length, *at) != NULL;
    }
    return false;
}

/* Any line of the log may use any of an event's blanks, and any story its own. */
static const char *blanks_beside(const char *key)
{
    return strncmp(key, "event.", 6) == 0     ? "{fleet}{name}{place}{system}{empire}{reason}{item}"
           : strncmp(key, "stories.", 8) == 0 ? "{place}{system}{empire}"
                                              : "";
}

static void check_blanks(const Comparison *with, const OrrString *string, const char *original)
{
    OrrArena arena = {0};
    const char *known = orr_arena_join(&arena, original, blanks_beside(string->key), "");
    char name[KEY_SIZE], other[KEY_SIZE], fault[2 * KEY_SIZE];
    for (const char *at = string->text; next_blank(&at, name);) {
        Hinter hinter = {.suggestion.typed = name};
        bool is_known = false;
        for (const char *each = known; next_blank(&each, other);) {
            is_known |= strcmp(name, other) == 0;
            hint_offer(&hinter, orr_arena_text(&arena, other));
        }
        if (is_known)
            continue;
        tell(with, string, orr_text_format(fault, sizeof fault, "there is no blank {%s}", name),
             hint_of(&hinter).text);
        break;
    }
    orr_arena_release(&arena);
}

static void check_length(const Comparison *with, const OrrString *string)
{
    json_int_t size =
        json_integer_value(json_array_get(json_object_get(with->records, string->key), 1));
    char fault[64];
    if (size > 0 && strlen(string->text) >= (size_t)size)
        tell(with, string,
             orr_text_format(fault, sizeof fault, "is too long: at most %d bytes fit",
                             (int)size - 1),
             "");
}

static void check_language(Comparison *with, const char *code, OrrArena *arena)
{
    OrrError error = {""};
    const OrrStrings *strings = orr_mods_read_strings(
        with->rules->mods, orr_arena_join(arena, "strings/", code, ""), arena, &error);
    size_t cursor = 0;
    for (const OrrString *each; strings && (each = orr_strings_next(strings, &cursor));) {
        const char *original = original_of(with, each->key);
        /* The game's own translations name the records that a mod has removed. */
        bool is_the_games = each->first_mod == 0 && each->text == each->original &&
                            orr_mods_count(with->rules->mods) > 1;
        if (original)
            check_blanks(with, each, original);
        else if (!is_the_games)

            tell_of_key(with, each, nearest_key(with, each->key, UINT32_MAX).best);
        check_length(with, each);
    }
    if (!strings && error.message[0])
        with->listener.report(with->listener.context, error.message);
}

/* A mod's scripts may have English strings of their own, so only a near miss is worth a note. */
static void check_english(Comparison *with)
{
    size_t cursor = 0;
    for (const OrrString *each; (each = orr_strings_next(with->english, &cursor));) {
        if (each->text != each->original)
            check_blanks(with, each, each->original);
        if (each->first_mod == 0 || json_object_get(with->records, each->key))
            continue;
        OrrSuggestion nearest = nearest_key(with, each->key, 1);
        if (nearest.best && nearest.distance <= SLIP)
            tell_of_key(with, each, nearest.best);
    }
}

static bool last_mod_has(const OrrMods *mods, const char *folder)
{
    OrrModsEntry file;
    for (uint32_t i = 0; (file = orr_mods_own_file(mods, orr_mods_count(mods) - 1, i)).path; i++)
        if (strncmp(file.path, folder, strlen(folder)) == 0)
            return true;
    return false;
}

static void tell_of_lacking(const Comparison *with, const char *code)
{
    json_t *lacking = translation_lacking(with->rules, code, NULL), *text;
    const char *key, *first = NULL;
    json_object_foreach(lacking, key, text)
        first = !first || strcmp(key, first) < 0 ? key : first;
    OrrError line;
    if (first && !orr_fail(&line,
                           "strings/%s: note: %zu keys are left in English, such as \"%s\". "
                           "orrery-tool strings --language %s lists them",
                           code, json_object_size(lacking), first, code))
        with->listener.report(with->listener.context, line.message);
    json_decref(lacking);
}

void translation_check(const Rules *rules, OrrFaultListener faults, OrrFaultListener notes)
{
    OrrArena arena = {0};
    Comparison with = {rules, orr_mods_read_strings(rules->mods, "strings/en", &arena, NULL),
                       translation_record_keys(rules), faults, .severity = ""};
    uint32_t count;
    const char **codes = language_list(rules->mods, &arena, &count);
    for (uint32_t i = 1; with.english && i < count; i++)
        check_language(&with, codes[i], &arena);
    with.listener = notes;
    with.severity = "note: ";
    if (with.english)
        check_english(&with);
    for (uint32_t i = 1; i < count; i++)
        if (last_mod_has(rules->mods, orr_arena_join(&arena, "strings/", codes[i], "/")))
            tell_of_lacking(&with, codes[i]);
    json_decref(with.records);
    orr_arena_release(&arena);
}

#include "game/content/language.h"
#include "game/content/hints.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "strings/"

enum { KEY_SIZE = 256, LONGEST_TEXT = 1 << 16, LAYER_LIMIT = 3 };

struct Language {
    struct {
        LanguageCode code;
        const OrrStrings *strings;
    } layers[LAYER_LIMIT];
    uint32_t layer_count;
};

LanguageCode language_code(const char *name)
{
    char part[LANGUAGE_CODE_SIZE];
    LanguageCode code;
    name = name ? name : "";
    orr_text_format(part, sizeof part, "%.*s", (int)strcspn(name, ".@/\\"), name);
    orr_text_fold(code.text, sizeof code.text, part, ORR_FOLD_CASE);
    for (char *at = code.text; (at = strchr(at, '_'));)
        *at = '-';
    bool is_none = !code.text[0] || strcmp(code.text, "c") == 0 || strcmp(code.text, "posix") == 0;
    return is_none ? (LanguageCode){"en"} : code;
}

static LanguageCode without_region(LanguageCode code)
{
    code.text[strcspn(code.text, "-")] = '\0';
    return code;
}

const char **language_list(const OrrMods *mods, OrrArena *arena, uint32_t *count)
{
    uint32_t file_count;
    OrrModsEntry *files = orr_mods_list(mods, "strings", &file_count);
    const char **codes = orr_arena_alloc(arena, file_count + 2, sizeof *codes);
    codes[0] = "en";
    *count = 1;
    for (uint32_t i = 0; i < file_count; i++) {
        const char *name = files[i].path + strlen(FOLDER);
        size_t length = strcspn(name, "/");
        const char *code = orr_arena_text_part(arena, name, length);
        if (name[length] && length < LANGUAGE_CODE_SIZE && hint_choose(codes, code, NULL) < 0)
            codes[(*count)++] = code;
    }
    free(files);
    return codes;
}

/* A folder may be called "pt_BR" too. */
static const char *folder_of(const char *const *folders, LanguageCode code)
{
    while (*folders && strcmp(language_code(*folders).text, code.text) != 0)
        folders++;
    return *folders;
}

bool language_check_code(const OrrMods *mods, const char *code, OrrError *error)
{
    OrrArena arena = {0};
    uint32_t count;
    Hint hint = {""};
    const char **folders = language_list(mods, &arena, &count);
    bool is_there = folder_of(folders, language_code(code)) ||
                    folder_of(folders, without_region(language_code(code)));
    hint_choose(folders, code, &hint);
    orr_arena_release(&arena);
    return is_there || orr_fail(error, "no mod has the language \"%s\"%s", code, hint.text);
}

const Language *language_read(const OrrMods *mods, const char *code, OrrArena *arena,
                              OrrError *error)
{
    Language *language = orr_arena_alloc(arena, 1, sizeof *language);
    uint32_t count;
    const char **folders = language_list(mods, arena, &count), *last = NULL;
    const LanguageCode chain[] = {language_code(code), without_region(language_code(code)), {"en"}};
    for (size_t i = 0; i < ORR_COUNT(chain); i++) {
        const char *folder = folder_of(folders, chain[i]);
        if (!folder || folder == last)
            continue;
        const OrrStrings *strings =
            orr_mods_read_strings(mods, orr_arena_join(arena, FOLDER, folder, ""), arena, error);
        if (!strings)
            return NULL;
        language->layers[language->layer_count].code = chain[i];
        language->layers[language->layer_count++].strings = strings;
        last = folder;
    }
    return language;
}

const char *language_find(const Language *language, const char *key)
{
    const char *text = NULL;
    for (uint32_t i = 0; !text && i < language->layer_count; i++)
        text = orr_strings_find(language->layers[i].strings, key);
    return text;
}

const char *language_own_code(const Language *language)
{
    return language->layer_count > 1 ? language->layers[0].code.text : "";
}

const OrrStrings *language_own_strings(const Language *language, uint32_t index)
{
    return index + 1 < language->layer_count ? language->layers[index].strings : NULL;
}

const char *language_file_of(const Language *language, const char *key)
{
    for (uint32_t i = 0; i < language->layer_count; i++) {
        size_t cursor = 0;
        for (const OrrString *each;
             (each = orr_strings_next(language->layers[i].strings, &cursor));)
            if (strcmp(each->key, key) == 0)
                return each->file;
    }
    return "strings";
}

const char *language_plural(const Language *language, const char *key, double count)
{
    for (uint32_t i = 0; i < language->layer_count; i++) {
        const char *const forms[] = {plural_category(language->layers[i].code.text, count), "other",
                                     "many"};
        for (size_t form = 0; form < ORR_COUNT(forms); form++) {
            char full[KEY_SIZE];
            const char *text =
                orr_strings_find(language->layers[i].strings,
                                 orr_text_format(full, sizeof full, "%s.%s", key, forms[form]));
            if (text)
                return text;
        }
    }
    return NULL;
}

/* The value for the blank that starts at `at`, or NULL if none does. */
static const char *find_value(const char *at, const char *const pairs[], size_t *blank_length)
{
    for (; *at == '{' && pairs[0] && pairs[1]; pairs += 2) {
        size_t length = strlen(pairs[0]);
        if (strncmp(at + 1, pairs[0], length) == 0 && at[length + 1] == '}') {
            *blank_length = length + 2;
            return pairs[1];
        }
    }
    return NULL;
}

/* Blanks within blanks could multiply without end, so those past a great length stay unfilled. */
static size_t fill(char *out, const char *pattern, const char *const pairs[])
{
    size_t length = 0;
    while (*pattern) {
        size_t taken = 1;
        const char *value = length < LONGEST_TEXT ? find_value(pattern, pairs, &taken) : NULL;
        size_t added = value ? strlen(value) : 1;
        for (size_t i = 0; out && i < added; i++)
            out[length + i] = (value ? value : pattern)[i];
        length += added;
        pattern += taken;
    }
    return length;
}

const char *language_fill(const char *pattern, const char *const pairs[], OrrArena *arena)
{
    char *text = orr_arena_alloc(arena, fill(NULL, pattern, pairs) + 1, 1);
    fill(text, pattern, pairs);
    return text;
}

static const char *string_or(const Language *language, const char *key, const char *otherwise)
{
    const char *text = language_find(language, key);
    return text ? text : otherwise;
}

const char *language_whole(const Language *language, int64_t number, OrrArena *arena)
{
    char figures[24], text[128] = "";
    uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    size_t count = strlen(orr_text_format(figures, sizeof figures, "%" PRIu64, size)), length = 0;
    if (number < 0)
        length = strlen(orr_text_format(text, sizeof text, "−"));
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            length += strlen(
                orr_text_format(text + length, 8, "%s", string_or(language, "unit.thousands", "")));
        text[length++] = figures[i];
    }
    return orr_arena_text_part(arena, text, length);
}

const char *language_number(const Language *language, double number, int decimals, OrrArena *arena)
{
    if (!(fabs(number) < 1e18))
        return string_or(language, "unit.endless", "");
    char text[48], *point;
    orr_text_format(text, sizeof text, "%.*f", decimals, fabs(number));
    int64_t whole = strtoll(text, &point, 10);
    point += *point != '\0';
    for (size_t length = strlen(point); length > 0 && point[length - 1] == '0';)
        point[--length] = '\0';
    const char *start = orr_arena_join(arena, number < 0 && (whole || *point) ? "−" : "",
                                       language_whole(language, whole, arena), "");
    return *point ? orr_arena_join(arena, start, string_or(language, "unit.decimal", "."), point)
                  : start;
}

const char *language_date(const Language *language, OrrTime date, OrrArena *arena)
{
    OrrDate day = orr_date_from_time(date);
    char number[16], year[16], month[24];
    orr_text_format(month, sizeof month, "month.%d", day.month);
    return language_fill(
        string_or(language, "unit.date", "{day} {month} {year}"),
        (const char *const[]){"day", orr_text_format(number, sizeof number, "%d", day.day), "month",
                              string_or(language, month, month), "year",
                              orr_text_format(year, sizeof year, "%d", day.year), NULL},
        arena);
}

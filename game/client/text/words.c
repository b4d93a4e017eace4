/* Looks strings up and fills their blanks. Main thread only. */
#include "game/client/screen.h"
#include "game/content/kinds.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { WORDS_SIZE = 2048, KEY_SIZE = 128 };

/* A key such as "good.iron" needs no string: the record has a name. Any other is shown as it is. */
static const char *name_record(Screen *screen, const char *key)
{
    static const char *const groups[][2] = {
        {"good.", "goods"},     {"bonus.", "modifiers"},
        {"figure.", "figures"}, {"part_kind.", "component_kinds"},
        {"role.", "roles"},     {"victory.", "victories"}};
    for (size_t i = 0; i < ORR_COUNT(groups); i++) {
        size_t length = strlen(groups[i][0]);
        if (strncmp(key, groups[i][0], length) != 0)
            continue;
        Records records = rules_records(screen->rules, groups[i][1]);
        int32_t index = records_find(records, key + length);
        if (index != NO_RECORD)
            return records_name(records, index);
    }
    return orr_arena_text(&screen->scratch, key);
}

const char *words_key(Screen *screen, const char *group, const char *name, const char *otherwise)
{
    const char *key = words_format(screen, "%s.%s", group, name);
    return content_string(screen->content, key) == key ? otherwise : key;
}

const char *words_fill(Screen *screen, const char *const key_and_pairs[])
{
    const char *key = key_and_pairs[0], *pattern = content_string(screen->content, key);
    if (pattern == key)
        return name_record(screen, key);
    if (!key_and_pairs[1])
        return pattern;
    return language_fill(pattern, key_and_pairs + 1, &screen->scratch);
}

const char *say_name(Screen *screen, const char *group, const char *name)
{
    char key[KEY_SIZE];
    return say(screen, orr_text_format(key, sizeof key, "%s.%s", group, name));
}

const char *say_count(Screen *screen, const char *key, int64_t count)
{
    const char *pattern = language_plural(screen->rules->language, key, (double)count);
    return language_fill(pattern ? pattern : key,
                         (const char *const[]){"count", units_whole(screen, count), NULL},
                         &screen->scratch);
}

const char *words_format(Screen *screen, const char *format, ...)
{
    char text[WORDS_SIZE + 8], whole_characters[WORDS_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    orr_text_copy(whole_characters, sizeof whole_characters, text);
    return orr_arena_text(&screen->scratch, whole_characters);
}

void words_copy_cut(char *buffer, size_t size, const char *text)
{
    static const char dots[] = "…";
    bool fits = strlen(text) < size;
    orr_text_copy(buffer, fits ? size : size - strlen(dots), text);
    if (!fits)
        memcpy(buffer + strlen(buffer), dots, sizeof dots);
}

WordsMatch words_compare(const char *text, const char *typed)
{
    char part[WORDS_SIZE];
    return words_compare_folded(text,
                                orr_text_fold(part, sizeof part, typed, ORR_FOLD_CASE_AND_ACCENTS));
}

WordsMatch words_compare_folded(const char *text, const char *part)
{
    char whole[WORDS_SIZE];
    orr_text_fold(whole, sizeof whole, text, ORR_FOLD_CASE_AND_ACCENTS);
    const char *found = strstr(whole, part);
    return !found                ? MATCH_NONE
           : found > whole       ? MATCH_PART
           : whole[strlen(part)] ? MATCH_START
                                 : MATCH_WHOLE;
}

bool words_match(const char *text, const char *part)
{
    return words_compare(text, part) != MATCH_NONE;
}

/* Looks strings up and fills their blanks. Main thread only. */
#include "game/client/screen.h"
#include "game/content/kinds.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { WORDS_SIZE = 2048, KEY_SIZE = 128 };

static const char *keep(Screen *screen, const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(orr_arena_alloc(&screen->scratch, size, 1), text, size);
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

/* Values are copied and never read again, so a fleet called "{place}" keeps its name. */
static size_t fill(char *out, const char *pattern, const char *const pairs[])
{
    size_t length = 0;
    while (*pattern) {
        size_t taken = 1;
        const char *value = find_value(pattern, pairs, &taken);
        size_t added = value ? strlen(value) : 1;
        for (size_t i = 0; out && i < added; i++)
            out[length + i] = (value ? value : pattern)[i];
        length += added;
        pattern += taken;
    }
    return length;
}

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
    return keep(screen, key);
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
    char *text = orr_arena_alloc(&screen->scratch, fill(NULL, pattern, key_and_pairs + 1) + 1, 1);
    fill(text, pattern, key_and_pairs + 1);
    return text;
}

const char *say_name(Screen *screen, const char *group, const char *name)
{
    char key[KEY_SIZE];
    return say(screen, orr_text_format(key, sizeof key, "%s.%s", group, name));
}

const char *say_count(Screen *screen, const char *key, int64_t count)
{
    char full[KEY_SIZE];
    orr_text_format(full, sizeof full, "%s.%s", key, count == 1 ? "one" : "many");
    return say(screen, full, "count", units_whole(screen, count));
}

const char *words_format(Screen *screen, const char *format, ...)
{
    char text[WORDS_SIZE + 8], whole_characters[WORDS_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    orr_text_copy(whole_characters, sizeof whole_characters, text);
    return keep(screen, whole_characters);
}

WordsMatch words_compare(const char *text, const char *typed)
{
    char whole[WORDS_SIZE], part[WORDS_SIZE];
    orr_text_fold(whole, sizeof whole, text, ORR_FOLD_CASE_AND_ACCENTS);
    const char *found =
        strstr(whole, orr_text_fold(part, sizeof part, typed, ORR_FOLD_CASE_AND_ACCENTS));
    return !found                ? MATCH_NONE
           : found > whole       ? MATCH_PART
           : whole[strlen(part)] ? MATCH_START
                                 : MATCH_WHOLE;
}

bool words_match(const char *text, const char *part)
{
    return words_compare(text, part) != MATCH_NONE;
}

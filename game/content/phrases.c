/* Putting a script's phrases into words. The text may hold anything. Any thread. */
#include "game/content/language.h"
#include "game/content/people.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BODIES "bodies."
#define MARKS PHRASE_OPEN PHRASE_NAME PHRASE_VALUE PHRASE_CLOSE

enum { DEEPEST = 8, VALUE_LIMIT = 32, LONGEST_TEXT = 1 << 16, DECIMALS = 2 };

typedef struct {
    const Rules *rules;
    const Language *language;
    OrrArena *arena;
    const char *at;
    int depth;
    size_t made; /* bytes, in all */
} Speaker;

static const char *take_plain(Speaker *speaker)
{
    size_t length = strcspn(speaker->at, MARKS);
    speaker->at += length;
    return orr_arena_text_part(speaker->arena, speaker->at - length, length);
}

static bool take_mark(Speaker *speaker, const char *mark)
{
    bool is_next = *speaker->at == *mark;
    speaker->at += is_next;
    return is_next;
}

/* Those of people, of warships and of what the seed made are put together from parts. */
static const char *name_without_string(const Speaker *speaker, const char *key, const char *name)
{
    const char *dot = strrchr(key, '.');
    char *record = orr_arena_text_part(speaker->arena, key, dot ? (size_t)(dot - key) : 0);
    char words[NAME_SIZE];
    if (strncmp(record, BODIES, strlen(BODIES)) == 0)
        return language_sky_name(speaker->language, "bodies", record + strlen(BODIES), name,
                                 speaker->arena);
    return names_spell(speaker->rules, record, true, words) ? orr_arena_text(speaker->arena, words)
                                                            : name;
}

static const char *take_text(Speaker *speaker);

static const char *take_phrase(Speaker *speaker)
{
    const char *key = take_plain(speaker), *pairs[2 * VALUE_LIMIT + 1] = {0}, *otherwise = key;
    double count = NAN;
    for (size_t i = 0; i < VALUE_LIMIT && take_mark(speaker, PHRASE_NAME); i++) {
        const char *name = pairs[2 * i] = take_plain(speaker);
        take_mark(speaker, PHRASE_VALUE);
        if (strcmp(name, "count") == 0 && strncmp(speaker->at, PHRASE_OPEN "#", 2) == 0)
            count = round(strtod(speaker->at + 2, NULL) * 100) / 100;
        pairs[2 * i + 1] = take_text(speaker);
        otherwise = name[0] ? otherwise : pairs[2 * i + 1];
    }
    take_mark(speaker, PHRASE_CLOSE);
    double number = key[0] ? strtod(key + 1, NULL) : 0;
    if (key[0] == '#')
        return language_number(speaker->language, number, DECIMALS, speaker->arena);
    if (key[0] == '@' && number > -1999.0 * ORR_YEAR && number < 7999.0 * ORR_YEAR)
        return language_date(speaker->language, (OrrTime)number, speaker->arena);
    const char *pattern = isnan(count) ? NULL : language_plural(speaker->language, key, count);
    if (!pattern)
        pattern = language_find(speaker->language, key);
    if (!pattern && otherwise != key)
        return name_without_string(speaker, key, otherwise);
    return pattern ? language_fill(pattern, pairs, speaker->arena) : otherwise;
}

/* Up to the end, or a mark that is not a phrase's of its own. */
static const char *take_text(Speaker *speaker)
{
    const char *text = take_plain(speaker);
    while (speaker->depth < DEEPEST && speaker->made < LONGEST_TEXT &&
           take_mark(speaker, PHRASE_OPEN)) {
        speaker->depth++;
        const char *words = take_phrase(speaker);
        speaker->depth--;
        speaker->made += strlen(words) + strlen(text) / 64;
        text = orr_arena_join(speaker->arena, text, words, take_plain(speaker));
    }
    return text;
}

const char *language_say(const Rules *rules, const char *text, OrrArena *arena)
{
    Speaker speaker = {rules, rules->language, arena, .at = text};
    const char *words = take_text(&speaker);
    /* What is left has marks out of place. */
    char *rest = orr_arena_text(arena, speaker.at);
    for (char *mark = rest; (mark = strpbrk(mark, MARKS));)
        *mark = '?';
    return orr_arena_join(arena, words, rest, "");
}

const char *language_fill_blanks(const Rules *rules, const char *pattern, const char *values,
                                 const char *const pairs[], OrrArena *arena)
{
    Speaker speaker = {rules, rules->language, arena, .at = values};
    const char *all[2 * VALUE_LIMIT + 1] = {0};
    size_t count = 0;
    while (count + 2 < ORR_COUNT(all) && take_mark(&speaker, PHRASE_NAME)) {
        all[count++] = take_plain(&speaker);
        take_mark(&speaker, PHRASE_VALUE);
        all[count++] = take_text(&speaker);
    }
    while (count + 1 < ORR_COUNT(all) && *pairs)
        all[count++] = *pairs++;
    return language_fill(pattern, all, arena);
}

/* Translates the names that the seed gives, from a name and an id that end alike: "Sirius II a" is
 * "sirius-ii-a". Any thread. */
#include "game/content/language.h"

#include <string.h>
#include <strings.h>

static const char *find_name(const Language *language, const char *kind, const char *id,
                             OrrArena *arena)
{
    return language_find(language,
                         orr_arena_join(arena, orr_arena_join(arena, kind, ".", id), ".name", ""));
}

/* Cuts the last word off both, and gives it. NULL if they do not share one. */
static const char *take_word(char *id, char *name)
{
    char *dash = strrchr(id, '-'), *space = strrchr(name, ' ');
    if (!dash || !space || strcasecmp(dash + 1, space + 1) != 0)
        return NULL;
    *dash = *space = '\0';
    return space + 1;
}

static const char *name_after(const Language *language, const char *whole_id, const char *whole,
                              OrrArena *arena);

static const char *name_of_stem(const Language *language, const char *id, const char *name,
                                OrrArena *arena)
{
    const char *words = find_name(language, "systems", id, arena);
    words = words ? words : find_name(language, "bodies", id, arena);
    words = words ? words : find_name(language, "belts", id, arena);
    return words ? words : name_after(language, id, name, arena);
}

static const char *name_after(const Language *language, const char *whole_id, const char *whole,
                              OrrArena *arena)
{
    char *id = orr_arena_text(arena, whole_id), *name = orr_arena_text(arena, whole);
    const char *word = take_word(id, name), *last = strrchr(name, ' '), *pattern = NULL;
    if (!word)
        return whole;
    if (strcmp(word, "Belt") == 0)
        pattern = language_find(language, "name.belt");
    else if (last && strcmp(last, " Minor") == 0 && take_word(id, name))
        pattern = language_find(language, "name.minor_body");
    return language_fill(pattern ? pattern : "{system} {number}",
                         (const char *const[]){"system", name_of_stem(language, id, name, arena),
                                               "number", word, NULL},
                         arena);
}

const char *language_sky_name(const Language *language, const char *kind, const char *id,
                              const char *name, OrrArena *arena)
{
    enum { LONGEST_NAME = 128 }; /* a script's may be anything */
    const char *words = find_name(language, kind, id, arena);
    return words                         ? words
           : strlen(name) > LONGEST_NAME ? name
                                         : name_after(language, id, name, arena);
}

/* The words of one language, with English behind them. Immutable, so any thread. */
#pragma once

#include <orrery/date.h>
#include <orrery/mods.h>

enum { LANGUAGE_CODE_SIZE = 16 };

typedef struct Language Language;
struct Rules;

/* As its folder is named: "pt_BR.UTF-8" gives "pt-br". Nothing, or the C locale, gives "en". */
typedef struct {
    char text[LANGUAGE_CODE_SIZE];
} LanguageCode;
LanguageCode language_code(const char *name);

/* The codes of the folders under strings/, English first, then NULL. */
const char **language_list(const OrrMods *mods, OrrArena *arena, uint32_t *count);
/* Fails, listing those that there are, if the mods have no strings for the code. */
ORR_NODISCARD bool language_check_code(const OrrMods *mods, const char *code, OrrError *error);

/* "pt-br" has strings/pt-br, then strings/pt, then strings/en. `code` may be NULL. */
ORR_NODISCARD const Language *language_read(const OrrMods *mods, const char *code, OrrArena *arena,
                                            OrrError *error);

/* NULL if there is no such key. */
const char *language_find(const Language *language, const char *key);
/* That of its first folder, or "" for English. */
const char *language_own_code(const Language *language);
/* Each of its folders in turn, but for the English one; then NULL. */
const OrrStrings *language_own_strings(const Language *language, uint32_t index);
/* Which file gave it, for messages. */
const char *language_file_of(const Language *language, const char *key);

/* The string "key.<category>" for that count, by CLDR's rules; else "key.other" or "key.many". */
const char *language_plural(const Language *language, const char *key, double count);
const char *plural_category(const char *code, double count);

/* Fills each {blank} from pairs of a name and a value, which end with NULL. Values are never read
 * again, so a fleet called "{place}" keeps its name. */
const char *language_fill(const char *pattern, const char *const pairs[], OrrArena *arena);

/* "12,345.68": at most that many decimals, with no trailing zeros. */
const char *language_number(const Language *language, double number, int decimals, OrrArena *arena);
const char *language_whole(const Language *language, int64_t number, OrrArena *arena);
const char *language_date(const Language *language, OrrTime date, OrrArena *arena);

/* The name of one of the "bodies", "systems" or "belts". One that the seed made, such as "Sirius
 * Minor 2", has no string, and is made again from that of what it is named after. */
const char *language_sky_name(const Language *language, const char *kind, const char *id,
                              const char *name, OrrArena *arena);

/* A script's text holds keys and values, not words, so that no language changes a campaign. A
 * phrase is OPEN, its key, any of NAME name VALUE value, and CLOSE. A value may hold phrases, and
 * one with no name stands in for a missing key. The key "#2.5" is a number, and "@86400" a date. */
#define PHRASE_OPEN "\x1C"
#define PHRASE_NAME "\x1D"
#define PHRASE_VALUE "\x1E"
#define PHRASE_CLOSE "\x1F"

/* The text with its phrases put into words. */
const char *language_say(const struct Rules *rules, const char *text, OrrArena *arena);
/* language_fill from the values of a phrase (any of NAME name VALUE value), and then from pairs. */
const char *language_fill_blanks(const struct Rules *rules, const char *pattern, const char *values,
                                 const char *const pairs[], OrrArena *arena);

/* Everything that the game reads from its mods. Immutable once loaded, so any thread. */
#pragma once

#include "game/content/atlas.h"

#include <orrery/mods.h>

typedef struct Rules Rules;
struct Library;

typedef struct {
    const char *const *mod_paths; /* folders or zips to load over the base game */
    uint32_t mod_count;
    bool headless;        /* the night sky is not read */
    const char *language; /* a code; NULL for English */
} ContentDef;

/* Finds the base game beside the program. Fails with the file and the cause of the first fault. */
ORR_NODISCARD Content *content_load(const ContentDef *def, OrrError *error);
void content_destroy(Content *content);

/* Tells the listener of every fault in the data, strings and catalogues, some more than once. What
 * it gives is only for further checks, and has no rules if they had a fault. NULL if the mods
 * cannot be opened at all. */
ORR_NODISCARD Content *content_check(const ContentDef *def, OrrFaultListener listener);

/* The files of the mods, each path giving the last mod's version. */
const OrrMods *content_mods(const Content *content);

const Rules *content_rules(const Content *content);

/* Of the files that can change an outcome, as they were when it was loaded. */
uint64_t content_fingerprint(const Content *content);

/* For the scripts, before the content is shared: its rules and its arena, to add to. `release` is
 * called with Rules.scripts when it is destroyed. */
Rules *content_extend(Content *content, void (*release)(const struct Library *scripts),
                      OrrArena **arena);

/* The text for `key` in its language, or the key itself if there is none. */
const char *content_string(const Content *content, const char *key);

/* A star of the night sky, as seen from Sol. */
typedef struct {
    float direction[3]; /* unit vector on the ecliptic of J2000 */
    float magnitude;
    float colour[3]; /* sRGB, 0 to 1 */
} SkyStar;

const SkyStar *content_sky(const Content *content, uint32_t *count);

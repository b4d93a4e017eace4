/* The game's content with as many of the installed mods as will load, and an account of the rest.
 * Any thread, one at a time. */
#pragma once

#include "game/content/content.h"
#include "game/content/language.h"
#include "game/link/mod_list.h"

/* The text is borrowed for as long as any loadout made from it. */
typedef struct {
    const char *folder;       /* of installed mods; may be NULL */
    const char *const *paths; /* of mods that must load */
    uint32_t path_count;
    LanguageCode language; /* blank for English */
} LoadoutDef;

typedef struct {
    Content *content; /* NULL if the game or a mod that must load is broken, */
    OrrError error;   /* and then this says how */
    ModList mod_list;
    uint64_t stamp;    /* as loadout_stamp gave it, just before the reading */
    int64_t read_at_s; /* by the clock that dates files */

    LanguageCode language;
    ListedMod *mods;
    OrrArena arena;
} Loadout;

Loadout *loadout_read(const LoadoutDef *def);
void loadout_destroy(Loadout *loadout);

/* For a fault that only the caller can find, whose message starts with the path of a mod's file:
 * reads the content again without that mod, or fails for good if that is not an installed one. */
void loadout_reject(Loadout *loadout, const OrrError *fault);

/* Rejects the mod of any image that has been written since then and cannot be decoded. */
void loadout_check_images(Loadout *loadout, int64_t since_s);

/* Differs if the files that loadout_read would read have changed. It opens no mod. */
uint64_t loadout_stamp(const LoadoutDef *def);

/* NULL if it is not on the list. */
const ListedMod *loadout_find(const Loadout *loadout, const char *path);
bool loadout_has_same_mods(const Loadout *one, const Loadout *other);

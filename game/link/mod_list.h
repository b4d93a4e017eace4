/* The mods that the program knows of, loaded or not, as the mods screen shows them. */
#pragma once

#include <orrery/mods.h>

typedef enum { MOD_FROM_GAME, MOD_FROM_FLAG, MOD_INSTALLED } ModOrigin;

typedef enum {
    MOD_LOADED,
    MOD_DISABLED,
    MOD_BROKEN,  /* or it needs one that is not loaded */
    MOD_REPLACED /* by a --mod with the same id */
} ModState;

typedef struct {
    const char *path;
    const char *file_name; /* in the mods folder, if it is installed: what disabling goes by */
    OrrModInfo summary;    /* with the file's name alone, if mod.json cannot be read */
    ModOrigin origin;
    ModState state;
    const char *fault; /* of a broken one */
} ListedMod;

typedef struct {
    const char *folder;    /* NULL if there is none */
    const ListedMod *mods; /* the loaded ones first, in load order */
    uint32_t count, loaded_count, broken_count;
    const OrrModsOverlap *overlaps; /* their indices are into `mods` */
    uint32_t overlap_count;

    bool busy;           /* the mods are being read again */
    bool is_pending;     /* these are for the next campaign; the present one keeps its own */
    const char *problem; /* why the latest change is not in effect, or "" */
} ModList;

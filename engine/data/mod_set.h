/* What a set of open mods holds, for the files that build it and read it. */
#pragma once

#include "engine/data/archive.h"

#include <jansson.h>

enum { MOD_ID_SIZE = 64, MOD_VERSION_SIZE = 32, DEPENDENCY_SIZE = 96, DEPENDENCY_LIMIT = 64 };

/* A mod.json. A dependency is "id", or "id >= 1.2" with any of < <= = >= >. */
typedef struct {
    char id[MOD_ID_SIZE], name[128], version[MOD_VERSION_SIZE];
    char description[2048], author[256], homepage[256], license[128];
    char requires[DEPENDENCY_LIMIT][DEPENDENCY_SIZE];
    char optional[DEPENDENCY_LIMIT][DEPENDENCY_SIZE];
    char incompatible[DEPENDENCY_LIMIT][DEPENDENCY_SIZE];
    char stands_in_for[DEPENDENCY_LIMIT][MOD_VERSION_SIZE];
    uint32_t requires_count, optional_count, incompatible_count, stands_in_for_count;
    bool foundation;
} Manifest;

typedef struct {
    Archive archive;
    Manifest manifest;
    OrrModInfo info;
    const char *manifest_path; /* for errors */
    uint32_t number;           /* in the order given */
    json_t *declared;          /* the keys of its mod.json that are for the program */
} Mod;

/* One data file, kept as it was read: who set a field is the last layer that has it. */
typedef struct {
    const Mod *mod;
    const char *path; /* for errors */
    json_t *kinds;
} Layer;

struct OrrMods {
    Mod **mods; /* in load order */
    uint32_t mod_count;
    Layer *layers; /* in load order */
    uint32_t layer_count, layer_capacity;
    json_t *records;           /* kind, then id, to the merged record */
    json_t *indices;           /* kind, then id, to the record's place in its kind */
    json_t *ids;               /* kind to the ids in order of place */
    json_t *computed;          /* the numbers that a patch's arithmetic made */
    json_t *optional;          /* kind, then id, to the layer that marked it so */
    OrrFaultListener listener; /* only when they are being checked, as are: */
    json_t *faulty;            /* kind, then id, of the records that could not be read */
    uint32_t *fault_count;
};

/* When the mods are being checked, reports the fault. Gives orr_mods_go_on. */
bool orr_mods_tolerate(const OrrMods *mods, const OrrError *error);

/* Whether to read past a fault: the mods are being checked, and there have not been too many. */
bool orr_mods_go_on(const OrrMods *mods);

ORR_NODISCARD bool orr_manifest_read(Mod *mod, OrrError *error);

/* The text is in `arena`. */
OrrModInfo orr_manifest_describe(const Manifest *manifest, OrrArena *arena);

/* Checks every dependency, and puts `mods` in load order. */
ORR_NODISCARD bool orr_manifest_sort(Mod **mods, uint32_t count, OrrError *error);

/* Reads and merges the data files of mods that are in load order. */
ORR_NODISCARD bool orr_records_merge(OrrMods *mods, OrrError *error);

/* Numbers the records as they now are. */
void orr_records_index(OrrMods *mods);

/* In the last mod that has it. */
const ArchiveFile *orr_mods_find_file(const OrrMods *mods, const char *path, OrrError *error);

/* The line that follows the format's in a save and in a journal: which game it is, and what it
 * needs. Any thread. */
#pragma once

#include "game/campaign/play.h"

enum { SAVED_MOD_LIMIT = 257, VERSION_SIZE = 32 };

typedef struct {
    char id[NAME_SIZE], version[VERSION_SIZE];
} SavedMod;

typedef struct {
    char title[NAME_SIZE], empire[NAME_SIZE], program[VERSION_SIZE], difficulty[ID_SIZE];
    char scenario[ID_SIZE], origin[ID_SIZE];
    OrrTime date;
    uint64_t seed;
    uint64_t galaxy; /* a fingerprint of the stars and worlds, for a file that does not hold them */
    uint32_t systems, rivals, factions;
    ModSettings settings;
    SavedMod mods[SAVED_MOD_LIMIT]; /* but for those with only words, pictures and sounds */
    uint32_t mod_count;
    Lineage lineage;
    bool ironman, has_history;
    OrrTime history_from;
} SaveHeader;

extern const OrrSaveFormat save_format, journal_format;

/* `lineage` may be NULL. */
void header_write(OrrSaveWriter *writer, const Play *play, const char *title,
                  const Lineage *lineage);
ORR_NODISCARD bool header_read(OrrSaveReader *reader, SaveHeader *header, OrrError *error);

/* Fails, naming the mod, if one that the header lists is not loaded. */
ORR_NODISCARD bool header_find_setup(const SaveHeader *header, const Content *content,
                                     GameSetup *setup, OrrError *error);

bool header_lists_mod(const SaveHeader *header, const Rules *rules, const char *id);

/* The last of the mods that has another version than the header gives it, or is not in it. Its id
 * is NULL if there is none. The base game is passed over, as every release changes its version. */
OrrModInfo header_changed_mod(const SaveHeader *header, const OrrMods *mods);

/* Fails if the play's stars and worlds are not the ones that were saved. */
ORR_NODISCARD bool header_check_galaxy(const SaveHeader *header, const Play *play, OrrError *error);

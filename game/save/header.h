/* The line that follows the format's in a save and in a journal: which game it is, and what it
 * needs. Any thread. */
#pragma once

#include "game/save/play.h"

enum { SAVED_MOD_LIMIT = 257, VERSION_SIZE = 32 };

typedef struct {
    char id[NAME_SIZE], version[VERSION_SIZE];
} SavedMod;

typedef struct {
    char title[NAME_SIZE], empire[NAME_SIZE], program[VERSION_SIZE], difficulty[ID_SIZE];
    OrrTime date;
    uint64_t seed;
    uint64_t galaxy; /* a fingerprint of the stars and worlds, which are made again from the seed */
    uint32_t systems, rivals;
    SavedMod mods[SAVED_MOD_LIMIT];
    uint32_t mod_count;
} SaveHeader;

extern const OrrSaveFormat save_format, journal_format;

void header_write(OrrSaveWriter *writer, const Play *play, const char *title);
ORR_NODISCARD bool header_read(OrrSaveReader *reader, SaveHeader *header, OrrError *error);

/* Fails, naming the mod, if one that the header lists is not loaded. */
ORR_NODISCARD bool header_find_setup(const SaveHeader *header, const Content *content,
                                     GameSetup *setup, OrrError *error);

/* Fails if the play's stars and worlds are not the ones that were saved. */
ORR_NODISCARD bool header_check_galaxy(const SaveHeader *header, const Play *play, OrrError *error);

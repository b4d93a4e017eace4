/* What the fuzzers do to a save, a journal or a mod, and the tests too. Any thread. */
#pragma once

#include "game/campaign/play.h"

void exercise_write(const char *path, const void *bytes, size_t size);

/* Writes the text as a save with a good checksum, as anyone with the zstd program could. */
void exercise_pack(const char *path, const void *text, size_t size);

/* Each gives false if the file is refused. Otherwise it plays on for some days, and makes what the
 * screens would be given. */
bool exercise_save(const Content *content, const char *path, OrrError *error);
bool exercise_journal(const Content *content, const char *path, OrrError *error);

typedef enum {
    USE_LOADED,
    USE_CHECKED, /* loaded, and searched for every fault as by `orrery-tool check` */
    USE_PLAYED   /* in a new campaign, whose save must then load and hash the same */
} ModUse;

bool exercise_mod(const char *path, ModUse use, OrrError *error);

/* Changes a value, a field or a line, and leaves it well-formed JSON Lines, which changing bytes
 * seldom does. Gives the new size, which is at most `room`. */
size_t exercise_mutate(char *bytes, size_t size, size_t room, OrrRandom *random);

/* Changes a few fields of records in a data file, as the field tables and the records of `base`
 * suggest: mostly to a value at an edge of its range. Now and then it adds a record of `whole`.
 * Gives the new size, which is at most `room`, or 0 if the file is not JSON. */
size_t exercise_patch(const Content *whole, const Content *base, char *bytes, size_t size,
                      size_t room, OrrRandom *random);

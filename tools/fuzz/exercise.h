/* What the fuzzers do to a save or a journal, and the tests too. Any thread. */
#pragma once

#include "game/save/play.h"

/* Writes the text as a save with a good checksum, as anyone with the zstd program could. */
void exercise_pack(const char *path, const void *text, size_t size);

/* Each gives false if the file is refused. Otherwise it plays on for some days, and makes what the
 * screens would be given. */
bool exercise_save(const Content *content, const char *path, OrrError *error);
bool exercise_journal(const Content *content, const char *path, OrrError *error);

/* Changes a value, a field or a line, and leaves it well-formed JSON Lines, which changing bytes
 * seldom does. Gives the new size, which is at most `room`. */
size_t exercise_mutate(char *bytes, size_t size, size_t room, OrrRandom *random);

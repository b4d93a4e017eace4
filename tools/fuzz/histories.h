/* What the fuzzer does to the history in a save, and the tests too. Any thread. */
#pragma once

#include "game/campaign/play.h"

/* A short campaign's save, in its parts. */
typedef struct {
    char *bytes, *index; /* the file, and the text of its history's index */
    size_t size, state_size, keyframes_at, index_size;
} SampleSave;

/* It has commands, branches and a bookmark. `path` is written on the way. */
SampleSave histories_make_sample(const Content *content, const char *path);
void histories_release_sample(SampleSave *sample);

/* Writes the sample with another index, under a good checksum. Text after a form feed is a sequel.
 */
void histories_forge(const SampleSave *sample, const char *path, const char *text, size_t size);

/* Opens a save, which must succeed, and goes to and fro in its history. Gives the hash that it had
 * on opening. */
uint64_t histories_exercise(const Content *content, const char *path);

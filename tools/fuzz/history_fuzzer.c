/* libFuzzer's entry points. An input is the text of a history's index, as histories_forge takes it.
 * One that does not start as text is laid over the sample's history as bytes. */
#include "tools/fuzz/exercise.h"
#include "tools/fuzz/histories.h"
#include "tools/fuzz/libfuzzer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* libFuzzer passes no context. */
static Content *content;
static SampleSave sample;
static char path[] = "fuzz-input-XXXXXX";

static void end(void)
{
    (void)unlink(path);
    histories_release_sample(&sample);
    content_destroy(content);
}

static void begin(void)
{
    OrrError error;
    content = scripts_load_content(&(ContentDef){0}, &error);
    ORR_ASSERT(content, "%s", error.message);
    int file = mkstemp(path);
    bool ready = file >= 0 && close(file) == 0 && atexit(end) == 0;
    ORR_ASSERT(ready, "the present folder cannot be written to");
    sample = histories_make_sample(content, path);
}

static void damage(const uint8_t *data, size_t size)
{
    uint8_t *file = memcpy(orr_alloc(sample.size, 1), sample.bytes, sample.size);
    for (size_t i = 0; i < size && sample.state_size + i < sample.size; i++)
        file[sample.state_size + i] ^= data[i];
    exercise_write(path, file, sample.size);
    free(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!content)
        begin();
    if (size > 0 && data[0] == '{')
        histories_forge(&sample, path, (const char *)data, size);
    else
        damage(data, size);
    histories_exercise(content, path);
    return 0;
}

/* The index holds hashes of this build's own, so no seed can be kept in the tree. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    static const char sequel[] = "\f{\"format\":{\"name\":\"orrery-history\",\"version\":1}}\n"
                                 "{\"to\":{\"commands\":4,\"date\":1580000000}}\n";
    OrrRandom random = orr_random_stream(seed, 0);
    if (orr_random_below(&random, 10) == 0 && sample.index_size + sizeof sequel <= room) {
        memcpy(data, sample.index, sample.index_size);
        memcpy(data + sample.index_size, sequel, sizeof sequel);
        size = sample.index_size + (seed % 2 ? sizeof sequel - 1 : 0);
    }
    if (size == 0 || data[0] != '{' || orr_random_below(&random, 5) == 0)
        return LLVMFuzzerMutate(data, size, room);
    return exercise_mutate((char *)data, size, room, &random);
}

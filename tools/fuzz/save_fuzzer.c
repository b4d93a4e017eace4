/* libFuzzer's entry points. An input is the text of a save or of a journal, and is given a good
 * checksum here. One that does not start as text goes to the reader as it is, for the container. */
#include "tools/fuzz/exercise.h"
#include "tools/fuzz/libfuzzer.h"

#include <stdlib.h>
#include <unistd.h>

/* libFuzzer passes no context. */
static Content *content;
static char path[] = "fuzz-input-XXXXXX";

static void end(void)
{
    (void)unlink(path);
    content_destroy(content);
}

static void begin(void)
{
    OrrError error;
    const char *mod = getenv("ORRERY_FUZZ_MOD");
    content =
        scripts_load_content(&(ContentDef){.mod_paths = &mod, .mod_count = mod != NULL}, &error);
    ORR_ASSERT(content, "%s", error.message);
    int file = mkstemp(path);
    bool ready = file >= 0 && close(file) == 0 && atexit(end) == 0;
    ORR_ASSERT(ready, "the present folder cannot be written to");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!content)
        begin();
    if (size > 0 && data[0] == '{')
        exercise_pack(path, data, size);
    else
        exercise_write(path, data, size);
    OrrError error;
    if (!exercise_save(content, path, &error))
        exercise_journal(content, path, &error);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    OrrRandom random = orr_random_stream(seed, 0);
    if (size == 0 || data[0] != '{' || orr_random_below(&random, 5) == 0)
        return LLVMFuzzerMutate(data, size, room);
    return exercise_mutate((char *)data, size, room, &random);
}

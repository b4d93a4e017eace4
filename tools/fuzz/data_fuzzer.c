/* libFuzzer's entry points for a mod's text, laid over the base game and played. An input is a data
 * file, and then, each after a form feed, perhaps mod.json, English strings, French ones and a
 * script. */
#include "tools/fuzz/exercise.h"
#include "tools/fuzz/libfuzzer.h"

#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *const folders[] = {"", "data", "strings", "strings/en", "strings/fr", "scripts"};
static const struct {
    const char *path, *usual;
} files[] = {{"data/input.json", "{}"},
             {"mod.json", "{\"id\": \"input\", \"requires\": [\"base\"]}"},
             {"strings/en/input.json", "{}"},
             {"strings/fr/input.json", "{}"},
             {"scripts/input.lua", ""}};

/* libFuzzer passes no context. */
static Content *base;
static char mod[] = "fuzz-input-XXXXXX";

static const char *in_mod(const char *name)
{
    static char path[64];
    return orr_text_format(path, sizeof path, "%s/%s", mod, name);
}

static void end(void)
{
    for (size_t i = 0; i < ORR_COUNT(files); i++)
        (void)remove(in_mod(files[i].path));
    for (size_t i = ORR_COUNT(folders); i-- > 0;)
        (void)remove(in_mod(folders[i]));
    content_destroy(base);
}

static void begin(void)
{
    OrrError error;
    base = content_load(&(ContentDef){0}, &error);
    ORR_ASSERT(base, "%s", error.message);
    bool ready = mkdtemp(mod) && atexit(end) == 0;
    for (size_t i = 1; ready && i < ORR_COUNT(folders); i++)
        ready = mkdir(in_mod(folders[i]), 0777) == 0;
    ORR_ASSERT(ready, "the present folder cannot be written to");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!base)
        begin();
    for (size_t i = 0; i < ORR_COUNT(files); i++) {
        const uint8_t *feed = memchr(data, '\f', size);
        size_t length = feed ? (size_t)(feed - data) : size;
        if (length > 0)
            exercise_write(in_mod(files[i].path), data, length);
        else
            exercise_write(in_mod(files[i].path), files[i].usual, strlen(files[i].usual));
        data += length + (feed != NULL);
        size -= length + (feed != NULL);
    }
    OrrError error = {""};
    bool played = exercise_mod(mod, &error);
    ORR_ASSERT(played || error.message[0], "it failed without a word");
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    OrrRandom random = orr_random_stream(seed, 0);
    size_t patched = base && orr_random_below(&random, 6) > 0
                         ? exercise_patch(base, (char *)data, size, room, &random)
                         : 0;
    return patched ? patched : LLVMFuzzerMutate(data, size, room);
}

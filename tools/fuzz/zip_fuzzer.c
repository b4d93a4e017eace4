/* libFuzzer's entry point for a mod as a zip. It is opened by itself, and all its files are read.
 */
#include "tools/fuzz/exercise.h"
#include "tools/fuzz/libfuzzer.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char path[64];
    snprintf(path, sizeof path, "fuzz-input-%ld.zip", (long)getpid());
    exercise_write(path, data, size);
    OrrError error = {""};
    OrrMods *mods = orr_mods_open((const char *[]){path}, 1, &error);
    ORR_ASSERT(mods || error.message[0], "it failed without a word");
    uint32_t count = 0;
    OrrModsEntry *entries = mods ? orr_mods_list(mods, "", &count) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        OrrFile file;
        if (orr_mods_read_file(mods, entries[i].path, &file, &error))
            free(file.bytes);
    }
    free(entries);
    orr_mods_close(mods);
    (void)remove(path);
    return 0;
}

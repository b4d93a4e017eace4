/* libFuzzer's entry points for the settings file. Whatever is read must be written and read again
 * unchanged. */
#include "game/client/settings/settings.h"
#include "tools/fuzz/exercise.h"
#include "tools/fuzz/libfuzzer.h"

#include <stdio.h>
#include <unistd.h>

static void save_and_load(const char *path, const Settings *settings)
{
    OrrError error;
    Settings again, third;
    if (!settings_save(path, settings, &error))
        return;
    /* Numbers are rounded the first time. */
    bool sound = settings_load(path, &again, &error) && settings_save(path, &again, &error) &&
                 settings_load(path, &third, &error);
    ORR_ASSERT(sound, "%s", error.message);
    ORR_ASSERT(settings_equal(&again, &third), "the settings changed in their file");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char path[64];
    snprintf(path, sizeof path, "fuzz-input-%ld.json", (long)getpid());
    exercise_write(path, data, size);
    OrrError error = {""};
    Settings settings, usual = settings_default();
    if (!settings_load(path, &settings, &error))
        ORR_ASSERT(error.message[0] && settings_equal(&settings, &usual), "it failed by halves");
    else if (!settings_equal(&settings, &usual))
        save_and_load(path, &settings);
    (void)remove(path);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    OrrRandom random = orr_random_stream(seed, 0);
    return size == 0 || orr_random_below(&random, 2)
               ? LLVMFuzzerMutate(data, size, room)
               : exercise_mutate((char *)data, size, room, &random);
}

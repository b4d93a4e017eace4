#include "support/commands.h"

static void play(const char *name, int seed, int workers)
{
    assert_succeeded(test_run(
        "cd '%s' && SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy LIBGL_ALWAYS_SOFTWARE=1 "
        "GALLIUM_NOOP=1 '" TEST_BIN_DIR
        "/../libexec/orrery-monkey' %s %d 40 steady --size 1280x720 "
        "--new --play --seed 1 --systems 3 --rivals 1 --workers %d >%s.txt",
        test_folder(), name, seed, workers, name));
}

TEST_OF_CONTENT(a_seed_replays_the_same_input_on_any_number_of_threads)
{
    play("first", 1, 1);
    play("again", 1, 4);
    play("other", 2, 1);
    assert_succeeded(test_run("cd '%s' && diff first.txt again.txt && ! cmp first.txt other.txt && "
                              "test $(wc -l <first.txt) = 40 && "
                              "test $(cut -f2 first.txt | sort -u | wc -l) -ge 2",
                              test_folder()));
}

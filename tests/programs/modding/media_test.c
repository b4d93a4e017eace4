/* What orrery-tool check can tell of sounds, fonts, shaders and films. */
#include "support/commands.h"

#include <orrery/base.h>

TEST(check_names_damaged_sounds_fonts_shaders_and_films)
{
    test_write_file("m/mod.json", "{\"id\": \"m\"}");
    test_write_file("m/text.mp3", "not a sound");
    test_write_file("m/empty.wav", "RIFF....WAVE");
    test_write_file("m/cut.otf", "OTTO\1\1");
    test_write_file("m/bare.frag", "void main() {}");
    test_write_file("m/playlist.mp4", "#EXTM3U\nother.mp4\n");
    test_write_file("m/fine.mp4", "....ftypisom");
    const TestRun *run = test_run(
        "cd '%s' && cp '%s/assets/base/sounds/interface/click.ogg' m/fine.ogg && "
        "head -c 5000 m/fine.ogg >m/cut.ogg && sed s/vorbis/vorbiz/ m/fine.ogg >m/changed.ogg && "
        "orrery-tool check m",
        test_folder(), TEST_SOURCE_DIR);
    ck_assert_int_eq(run->status, 1);
    const char *const faults[] = {
        "m/text.mp3: not a sound",           "m/empty.wav: the sound is cut short",
        "m/cut.ogg: the sound is cut short", "m/changed.ogg: the sound is damaged",
        "m/cut.otf: the font is damaged",    "m/bare.frag: a shader's first line",
        "m/playlist.mp4: not a film"};
    for (size_t i = 0; i < ORR_COUNT(faults); i++)
        assert_contains(run->err, faults[i]);
    ck_assert_msg(!strstr(run->err, "fine"), "%s", run->err);
}

/* What orrery-tool check can tell of sounds, fonts, shaders and films. */
#include "support/commands.h"

#include <orrery/base.h>

#include <stdio.h>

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
        "m/text.mp3: not an Ogg Vorbis",     "m/empty.wav: the sound is cut short",
        "m/cut.ogg: the sound is cut short", "m/changed.ogg: the sound is damaged",
        "m/cut.otf: the font is damaged",    "m/bare.frag: a shader's first line",
        "m/playlist.mp4: not a film"};
    for (size_t i = 0; i < ORR_COUNT(faults); i++)
        assert_contains(run->err, faults[i]);
    ck_assert_msg(!strstr(run->err, "fine"), "%s", run->err);
}

#define BASE TEST_SOURCE_DIR "/assets/base"
#define CHECK(command) test_run("cd '%s' && " command " && orrery-tool check m", test_folder())

TEST(a_map_in_another_format_is_named_with_the_formats_that_work)
{
    static const char *const endings[] = {"webp", "dds", "tga", "bmp", "tif", "gif", "xyz"};
    test_write_file("m/mod.json", "{\"id\": \"m\"}");
    for (size_t i = 0; i < ORR_COUNT(endings); i++) {
        char text[128];
        snprintf(text, sizeof text, "{\"bodies\": {\"mars\": {\"map\": \"art/mars.%s\"}}}",
                 endings[i]);
        test_write_file("m/data/mars.json", text);
        snprintf(text, sizeof text, "m/art/mars.%s", endings[i]);
        test_write_file(text, "some other format");
        const TestRun *run = CHECK("true");
        ck_assert_int_eq(run->status, 1);
        assert_contains(run->err, strcat(text, ": not a PNG or JPEG"));
    }
    /* The game goes by what is in it. */
    assert_succeeded(CHECK("cp '" BASE "/textures/icon.png' m/art/mars.xyz"));
}

TEST(a_file_that_would_replace_nothing_is_named_unless_one_beside_it_does)
{
    test_write_file("m/mod.json", "{\"id\": \"m\"}");
    test_write_file("m/music/menu.m4a", "....ftypM4A ");
    test_write_file("m/videos/opening.avi", "RIFF....AVI ");
    test_write_file("m/textures/earth.dds", "DDS ");
    const TestRun *run = CHECK("cp '" BASE "/textures/icon.png' m/textures/earth_night.png");
    ck_assert_int_eq(run->status, 1);
    assert_contains(run->err, "m/music/menu.m4a: it does not take the place of music/menu.ogg: a "
                              "sound must be in Ogg Vorbis, Opus, WAV, FLAC or MP3");
    assert_contains(run->err, "m/videos/opening.avi: it does not take the place of "
                              "videos/opening.webm: a film must be in MP4");
    assert_contains(run->err, "m/textures/earth.dds: it does not take the place of "
                              "textures/earth.jpg: a picture must be in PNG or JPEG");
    assert_contains(run->err, "m/textures/earth_night.png: it does not take the place of "
                              "textures/earth_night.jpg: give it that very name");
    run = CHECK("rm -r m/videos m/textures && cp '" BASE
                "/sounds/interface/click.ogg' m/music/menu.oga");
    assert_contains(assert_succeeded(run)->err, "menu.m4a: note: the game does not read this file");
}

TEST(check_refuses_the_sounds_that_the_game_would)
{
    if (test_run("command -v ffmpeg")->status != 0) {
        test_skip("ffmpeg");
        return;
    }
    test_write_file("m/mod.json", "{\"id\": \"m\"}");
    const TestRun *run =
        CHECK("mkdir m/sounds && tone='ffmpeg -v error -f lavfi -i sine=d=0.2' && "
              "$tone -ac 6 m/sounds/surround.flac && $tone -rf64 always m/sounds/fine.wav && "
              "$tone -c:a aac -f mp4 m/sounds/renamed.ogg");
    assert_contains(run->err, "m/sounds/surround.flac: it has 6 channels");
    assert_contains(run->err, "m/sounds/renamed.ogg: not an Ogg Vorbis, Opus, WAV, FLAC or MP3");
    ck_assert_msg(!strstr(run->err, "fine"), "%s", run->err);
}

/* --cutscene, and the opening. */
#include "programs/desktop/unseen.h"
#include "support/player.h"

#include <orrery/image.h>
#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>

#define MOD \
    "{\"id\": \"films\", \"name\": \"Films\", \"version\": \"1.0.0\", \"requires\": [\"base\"]}"

TEST(cutscene_plays_a_film_from_the_mods_for_the_frames_asked)
{
    assert_succeeded(RUN("orrery --cutscene videos/opening.webm --frames 3 --stats s.json "
                         "--state state.json" SMALL));
    assert_json("s.json", ".frames == 3 and .video.shown >= 1 and .date == null");
    assert_json("state.json", ".screen == \"cutscene\" and .widgets == []");
}

TEST(cutscene_plays_a_file_to_its_end_and_the_screenshot_is_its_last_picture)
{
    if (RUN("ffmpeg -v error -f lavfi -i color=red:s=64x64:r=25:d=0.2 red.mp4")->status != 0) {
        test_skip("ffmpeg");
        return;
    }
    assert_succeeded(RUN("orrery --cutscene red.mp4 --stats s.json --screenshot s.png" SMALL));
    assert_json("s.json", ".video | .shown >= 1 and .shown + .dropped == 5");
    char path[1024];
    OrrImage image;
    ck_assert(orr_image_read(orr_text_format(path, sizeof path, "%s/s.png", test_folder()), &image,
                             NULL));
    const uint8_t *bar = image.pixels + (size_t)4 * (100 * 320 + 20),
                  *middle = bar + (size_t)4 * 140;
    ck_assert(bar[0] == 0 && middle[0] > 240 && middle[1] < 16);
    free(image.pixels);
}

TEST(cutscene_that_is_no_video_gets_one_line_and_status_1)
{
    test_write_file("text.mp4", "This is not a film.\n");
    assert_refused(RUN("orrery --cutscene text.mp4 --frames 100" SMALL), 1, "text.mp4");
}

TEST(the_opening_plays_on_a_first_run_a_key_skips_it_and_it_can_be_seen_again)
{
    test_write_file("user/settings.json", "{}");
    if (!player_start(""))
        return;
    player_assert(".screen == \"cutscene\"");
    player_key("Return"); /* which on the menu would start a campaign */
    player_assert(".screen == \"menu\" and widget(\"menu/quick_start\") != null");
    player_click("menu/settings");
    player_click("settings/general/opening");
    player_wait(".screen == \"cutscene\" and shows(\"any key\")");
    player_press(PLAYER_LEFT, NULL);
    player_assert(".screen == \"settings\"");
    kill(player_pid(), SIGTERM);
    ck_assert_int_eq(player_wait_for_exit(), 0);
    assert_json("user/settings.json", ".opening_seen");
}

TEST(a_mods_broken_opening_gets_a_message_and_the_game_goes_on)
{
    test_write_file("user/settings.json", "{}");
    test_write_file("user/mods/films/mod.json", MOD);
    test_write_file("user/mods/films/videos/opening.ogv", "This is not a film.\n");
    if (!player_start(""))
        return;
    player_wait(
        ".screen == \"menu\" and shows(\"could not be played\") and shows(\"opening.ogv\")");
}

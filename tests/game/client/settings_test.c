/* The settings file. */
#include "game/client/settings/settings.h"
#include "game/map/map.h"
#include "support/base_game.h"
#include "support/commands.h"

#include <orrery/text.h>

#define VERSION_1 TEST_SOURCE_DIR "/tests/game/client/version-1/settings.json"
#define RELEASE_0_2 TEST_SOURCE_DIR "/tests/released/0.2.0/settings.json"
#define IN_FOLDER(command) test_run("cd '%s' && " command, test_folder())

static void assert_defaults(const Settings *settings)
{
    Settings defaults = settings_default();
    ck_assert(settings_equal(&defaults, settings));
}

/* No value in that file is a default. It is never to be edited. */
TEST(version_1_settings_open_whole_and_are_written_back_the_same)
{
    Settings old;
    OrrError remark;
    ck_assert_int_eq(settings_open(VERSION_1, &old, &remark), SETTINGS_SOUND);
    ck_assert(old.window_width == 1600 && old.window_height == 900 && old.fullscreen);
    ck_assert(old.ui_scale == 1.5 && old.quality == MAP_QUALITY_MEDIUM && old.year_ms == 25);
    ck_assert(old.threads == 3 && old.opening_seen);
    ck_assert(old.volumes.music == 0.25f && old.volumes.effects == 0.5f &&
              old.volumes.interface == 0.125f);
    ck_assert(!old.show_checklist && !old.show_labels && !old.show_orbits && !old.show_sensors);
    ck_assert(old.clock.tick == 28800 && old.clock.multiplier == 4);
    ck_assert(old.keys[ACTION_PAUSE] == 'b' && old.keys[ACTION_QUICK_LOAD] == ORR_KEY_PAGE_UP &&
              old.keys[ACTION_SCREENSHOT] == ORR_KEY_F2);
    ck_assert(old.clock.urgencies.of[EVENT_WAR] == URGENCY_LOG &&
              old.clock.urgencies.of[EVENT_JUMPED] == URGENCY_STOP);

    char path[1024];
    orr_text_format(path, sizeof path, "%s/new.json", test_folder());
    ck_assert(settings_save(path, &old, NULL));
    assert_succeeded(IN_FOLDER("jq -e --slurpfile old '" VERSION_1
                               "' '. == . * ($old[0] | del(.version))' new.json"));
}

TEST(settings_of_0_2_0_open_whole_and_are_written_back_the_same)
{
    Settings old;
    OrrError remark;
    ck_assert_int_eq(settings_open(RELEASE_0_2, &old, &remark), SETTINGS_SOUND);
    ck_assert(strcmp(old.language, "ja") == 0 && old.monitor == 2 && old.ui_scale == 1.25);
    ck_assert(old.keys[ACTION_AHEAD] == 'k' && old.keys[ACTION_CONSOLE] == ORR_KEY_F2);
    ck_assert(old.clock.urgencies.of[EVENT_STORY] == URGENCY_NOTIFY);

    char path[1024];
    orr_text_format(path, sizeof path, "%s/new.json", test_folder());
    ck_assert(settings_save(path, &old, NULL));
    assert_succeeded(IN_FOLDER("jq -e --slurpfile old '" RELEASE_0_2
                               "' '. == . * ($old[0] | del(.version))' new.json"));
}

TEST(swapped_keys_and_an_uneven_year_come_back_as_they_were_saved)
{
    Settings settings = settings_default(), loaded;
    settings.year_ms = 12.5;
    settings_bind(&settings, ACTION_STEP, ORR_KEY_SPACE);
    settings_bind(&settings, ACTION_TILT, '1');
    const char *path = test_write_file("settings.json", "{}");
    ck_assert(settings_save(path, &settings, NULL));
    ck_assert_int_eq(settings_open(path, &loaded, NULL), SETTINGS_SOUND);
    ck_assert(settings_equal(&settings, &loaded));
}

TEST(settings_from_any_editor_are_read_and_their_unknown_keys_and_link_are_kept)
{
    test_write_file("dotfiles/real.json",
                    "\xEF\xBB\xBF{ // mine\r\n\"ui_scale\": 2, /* big */ \"mine\": [\"%s\"],\r\n"
                    "\"keys\": {\"pause\": \"p\", \"warp\": \"W\",},\r\n}");
    IN_FOLDER("ln -s dotfiles/real.json settings.json");
    char path[1024];
    orr_text_format(path, sizeof path, "%s/settings.json", test_folder());
    Settings settings;
    ck_assert_int_eq(settings_open(path, &settings, NULL), SETTINGS_OLD);
    ck_assert(settings.ui_scale == 2 && settings.keys[ACTION_PAUSE] == 'p');
    settings.threads = 2;
    ck_assert(settings_save(path, &settings, NULL));
    assert_json("dotfiles/real.json", ".version == 1 and .threads == 2 and .mine == [\"%s\"] and "
                                      ".keys.warp == \"W\" and .keys.pause == \"P\"");
    ck_assert_str_eq(IN_FOLDER("test -L settings.json && ls dotfiles")->out, "real.json\n");
}

TEST(a_wrong_value_keeps_its_default_and_is_named)
{
    static const char *const cases[][2] = {
        {"{\"ui_scale\": 90}", "ui_scale: must be from 1 to 3"},
        {"{\"music\": \"loud\", \"tick_s\": -1}", "music: must be from 0 to 1"},
        {"{\"quality\": 7}", "quality: must be one of \"benchmark\", \"low\""},
        {"{\"window_width\": 1e300, \"window_height\": 720}", "window_width: must be"},
        {"{\"fullscreen\": 1}", "fullscreen: must be true or false"},
        {"{\"keys\": {\"pause\": \"Esc\", \"step\": \"?!\"}}", "keys.pause: must be a key"},
        {"{\"events\": {\"war\": 3}}", "events.war: must be one of"}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        Settings settings;
        OrrError remark;
        const char *path = test_write_file("settings.json", cases[i][0]);
        ck_assert_int_eq(settings_open(path, &settings, &remark), SETTINGS_ODD);
        assert_contains(remark.message, cases[i][1]);
        assert_defaults(&settings);
    }
}

TEST(each_damaged_settings_file_is_kept_aside_and_none_is_written_over)
{
    static const char *const damaged[] = {"{\"ui_scale\": 2, ", "", "[]", "{\"version\": \"one\"}"};
    for (size_t i = 0; i < ORR_COUNT(damaged); i++) {
        Settings settings = settings_default();
        OrrError remark;
        const char *path = test_write_file("settings.json", damaged[i]);
        ck_assert(!settings_save(path, &settings, NULL) && !settings_load(path, &settings, NULL));
        ck_assert_int_eq(settings_open(path, &settings, &remark), SETTINGS_SET_ASIDE);
        assert_contains(remark.message, "kept as settings.json.damaged-");
        assert_defaults(&settings);
        ck_assert(settings_save(path, &settings, NULL));
    }
    for (size_t i = 0; i < ORR_COUNT(damaged); i++)
        ck_assert_str_eq(test_run("cat '%s/settings.json.damaged-%zu'", test_folder(), i + 1)->out,
                         damaged[i]);
}

TEST(settings_of_a_newer_version_are_used_and_never_changed)
{
    static const char text[] = "{\"version\": 1000, \"music\": 0.5, \"quality\": {\"new\": 1}}";
    const char *path = test_write_file("settings.json", text);
    Settings settings;
    OrrError error;
    ck_assert_int_eq(settings_open(path, &settings, NULL), SETTINGS_NEWER);
    ck_assert_float_eq(settings.volumes.music, 0.5f);
    ck_assert(!settings_save(path, &settings, &error));
    assert_contains(error.message, "a newer Orrery wrote it (format 1000");
    ck_assert_str_eq(IN_FOLDER("cat *")->out, text);
}

TEST(a_pipe_in_the_place_of_the_settings_is_neither_waited_on_nor_moved)
{
    char path[1024];
    orr_text_format(path, sizeof path, "%s/pipe", test_folder());
    IN_FOLDER("mkfifo pipe");
    Settings settings;
    ck_assert_int_eq(settings_open(path, &settings, NULL), SETTINGS_UNREADABLE);
    ck_assert(!settings_save(path, &settings, NULL));
    assert_succeeded(IN_FOLDER("test -p pipe"));
}

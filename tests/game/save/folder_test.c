/* The player's folder of saves. */
#include "game/campaign/folder.h"
#include "scene.h"

#include <orrery/text.h>

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Gives the path of the file that was written, whose time is then a day after the last one's. */
static const char *save_as(Play *play, SaveKind kind, const char *title)
{
    static char path[SAVE_PATH_SIZE];
    static int day;
    OrrError error;
    CapturedSave save = save_folder_capture(play, kind, title);
    ck_assert_msg(save_folder_commit(test_folder(), &save, &error), "%s", error.message);
    OrrArena arena = {0};
    orr_text_copy(path, sizeof path,
                  save_folder_list(test_folder(), play->content, &arena).entries[0].path);
    orr_arena_release(&arena);
    struct timespec written = {.tv_sec = 1100000000 + ++day * ORR_DAY};
    ck_assert(utimensat(AT_FDCWD, path, (struct timespec[]){written, written}, 0) == 0);
    return path;
}

static const char *name_saved_after(Play *play, int days, SaveKind kind)
{
    play_run_to(play, scene_date(play) + days * ORR_DAY, ORR_DAY);
    return strrchr(save_as(play, kind, ""), '/') + 1;
}

static const SaveEntry *find(SaveList list, const char *title)
{
    for (uint32_t i = 0; i < list.count; i++)
        if (strcmp(list.entries[i].title, title) == 0)
            return &list.entries[i];
    ck_abort_msg("\"%s\" is not listed", title);
    return NULL;
}

TEST_ON_ONE_THREAD(empty_cut_and_flipped_files_are_listed_as_damaged_beside_the_whole_one)
{
    Content *content = scene_content(NULL);
    Play play = scene_at_war(content, 7, 3, 1);
    const char *whole = save_as(&play, SAVE_NAMED, "Whole");
    ck_assert_int_eq(test_run("cd '%s' && : >empty.orrery && head -c -1 '%s' >cut.orrery && cp "
                              "'%s' flipped.orrery && "
                              "printf wxyz | dd of=flipped.orrery bs=1 seek=4000 conv=notrunc && "
                              "mkfifo pipe.orrery && "
                              "mkdir folder.orrery && touch -d 2001-01-01 empty.orrery "
                              "a.orrery.1.part && touch a.orrery.2.part",
                              test_folder(), whole, whole)
                         ->status,
                     0);
    OrrArena arena = {0};
    SaveList list = save_folder_list(test_folder(), content, &arena);
    ck_assert_uint_eq(list.count, 4);
    const char *const damaged[] = {"empty.orrery", "cut.orrery", "flipped.orrery"};
    for (size_t i = 0; i < ORR_COUNT(damaged); i++)
        assert_contains(find(list, damaged[i])->fault, "damaged");
    const SaveEntry *entry = find(list, "Whole");
    ck_assert(!entry->fault && entry->seed == 7 && entry->date == scene_date(&play));
    ck_assert_str_eq(list.entries[3].title, "empty.orrery");
    ck_assert_str_eq(test_run("cd '%s' && ls *.part", test_folder())->out, "a.orrery.2.part\n");
    orr_arena_release(&arena);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(names_of_saves_and_fleets_stay_text_on_disk)
{
    const char *const names[] = {
        "%s%n",     "../x",
        "第一艦隊", "/",
        "%2F",      "CON",
        "con",      "a: b?. ",
        "\"},\n\\", "///////////////////////////////////////////////////////////////"};
    Content *content = scene_content(NULL);
    Play play = scene_at_war(content, 1, 3, 1);
    FleetId fleet = nth_fleet(orr_pulse_system(play.sim->pulse, 0), 0).fleet->id;
    for (size_t i = 0; i < ORR_COUNT(names); i++) {
        Command rename = {COMMAND_RENAME, .fleet = fleet};
        orr_text_copy(rename.with.rename.name, NAME_SIZE, names[i]);
        ck_assert_int_eq(play_command(&play, &rename), REASON_NONE);
        save_as(&play, SAVE_NAMED, names[i]);
    }
    OrrArena arena = {0};
    SaveList list = save_folder_list(test_folder(), content, &arena);
    ck_assert_uint_eq(list.count, ORR_COUNT(names));
    for (size_t i = 0; i < ORR_COUNT(names); i++) {
        Play loaded = scene_load(content, find(list, names[i])->path);
        ck_assert_str_eq(find_fleet(orr_pulse_system(loaded.sim->pulse, 0), fleet).fleet->name.text,
                         names[i]);
        play_end(&loaded);
    }
    orr_arena_release(&arena);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(autosaves_keep_the_newest_three_of_each_campaign)
{
    Content *content = scene_content(NULL);
    Play other = scene_at_war(content, 2, 3, 1), play = scene_at_war(content, 1, 3, 1);
    save_as(&other, SAVE_AUTO, "");
    OrrTime start = scene_date(&play);
    for (int day = 1; day <= 5; day++) {
        play_run_to(&play, start + day * ORR_DAY, ORR_DAY);
        save_as(&play, SAVE_AUTO, "");
    }
    OrrArena arena = {0};
    SaveList list = save_folder_list(test_folder(), content, &arena);
    ck_assert_uint_eq(list.count, 4);
    for (int i = 0; i < 3; i++)
        ck_assert(list.entries[i].kind == SAVE_AUTO &&
                  list.entries[i].date == start + (5 - i) * ORR_DAY);
    ck_assert_uint_eq(list.entries[3].seed, 2);
    orr_arena_release(&arena);
    play_end(&play);
    play_end(&other);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(looking_at_an_old_save_or_playing_on_from_it_leaves_the_furthest_one_alone)
{
    Content *content = scene_content(NULL);
    Play play = scene_at_war(content, 8, 3, 1);
    save_as(&play, SAVE_NAMED, "Old");
    ck_assert_str_eq(name_saved_after(&play, 50, SAVE_QUIT), "quit-8.orrery");
    uint64_t furthest = scene_hash(&play);
    for (int days = 0; days < 3; days++) {
        play_end(&play);
        play = scene_load(content, scene_path(days < 2 ? "named-Old.orrery" : "quit-8-2.orrery"));
        ck_assert_str_eq(name_saved_after(&play, 40 * days, SAVE_QUIT), "quit-8-2.orrery");
    }
    play_end(&play);
    play = scene_load(content, scene_path("quit-8.orrery"));
    ck_assert_uint_eq(scene_hash(&play), furthest);
    ck_assert_str_eq(name_saved_after(&play, 1, SAVE_QUIT), "quit-8.orrery");
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(two_campaigns_of_one_seed_and_two_copies_of_one_save_keep_their_own_autosaves)
{
    Content *content = scene_content(NULL);
    Play plays[3] = {scene_at_war(content, 8, 3, 1), scene_at_war(content, 8, 3, 1)};
    plays[2] = scene_load(content, save_as(&plays[0], SAVE_NAMED, "Shared"));
    for (int save = 0; save < 18; save++) {
        char expected[32];
        orr_text_format(expected, sizeof expected, "auto-8-%d.orrery", 1 + save % 9);
        ck_assert_str_eq(name_saved_after(&plays[save % 3], 1, SAVE_AUTO), expected);
    }
    for (size_t i = 0; i < ORR_COUNT(plays); i++)
        play_end(&plays[i]);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(no_automatic_save_replaces_a_file_that_it_cannot_place_or_a_players_copy)
{
    Content *content = scene_content(NULL);
    Play play = scene_at_war(content, 8, 3, 1);
    ck_assert(play_save(&play, "", scene_path("left-8.orrery"), NULL));
    test_run("cd '%s' && echo damaged >left-8-2.orrery && touch -d 2001-01-01 *", test_folder());
    ck_assert_str_eq(name_saved_after(&play, 1, SAVE_LEFT), "left-8-3.orrery");
    test_run("cd '%s' && mv left-8-3.orrery left-8-3b.orrery", test_folder());
    ck_assert_str_eq(name_saved_after(&play, 1, SAVE_LEFT), "left-8-3.orrery");
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(a_campaign_that_is_continued_a_hundred_times_has_one_save_from_quitting)
{
    Content *content = scene_content_to_load_often();
    Play play = scene_at_war(content, 8, 2, 1);
    for (int i = 0; i < 100; i++) {
        ck_assert_str_eq(name_saved_after(&play, 1, SAVE_QUIT), "quit-8.orrery");
        play_end(&play);
        play = scene_load(content, scene_path("quit-8.orrery"));
    }
    play_end(&play);
    content_destroy(content);
}

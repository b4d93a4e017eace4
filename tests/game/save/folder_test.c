/* The player's folder of saves. */
#include "game/save/folder.h"
#include "scene.h"

#include <orrery/text.h>

#include <stdlib.h>

static const char *save_as(const Play *play, SaveKind kind, const char *title)
{
    static char path[SAVE_PATH_SIZE];
    OrrError error;
    save_folder_path(test_folder(), kind, title, play->setup.seed, path);
    ck_assert_msg(play_save(play, title, path, &error), "%s", error.message);
    return path;
}

static const SaveEntry *find(SaveList list, const char *title)
{
    for (uint32_t i = 0; i < list.count; i++)
        if (strcmp(list.entries[i].title, title) == 0)
            return &list.entries[i];
    ck_abort_msg("\"%s\" is not listed", title);
    return NULL;
}

TEST(empty_cut_and_flipped_files_are_listed_as_damaged_beside_the_whole_one)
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

TEST(names_of_saves_and_fleets_stay_text_on_disk)
{
    const char *const names[] = {"%s%n",
                                 "../x",
                                 "第一艦隊",
                                 "/",
                                 "%2F",
                                 "\"},\n\\",
                                 "///////////////////////////////////////////////////////////////"};
    Content *content = scene_content(NULL);
    Play play = scene_at_war(content, 1, 3, 1);
    FleetId fleet = nth_fleet(orr_pulse_system(play.sim->pulse, 0), 0).fleet->id;
    for (size_t i = 0; i < ORR_COUNT(names); i++) {
        Command rename = {COMMAND_RENAME, fleet};
        orr_text_copy(rename.name, sizeof rename.name, names[i]);
        ck_assert_int_eq(play_command(&play, &rename), REASON_NONE);
        save_as(&play, SAVE_NAMED, names[i]);
    }
    OrrArena arena = {0};
    SaveList list = save_folder_list(test_folder(), content, &arena);
    ck_assert_uint_eq(list.count, ORR_COUNT(names));
    for (size_t i = 0; i < ORR_COUNT(names); i++) {
        Play loaded = scene_load(content, find(list, names[i])->path);
        ck_assert_str_eq(find_fleet(orr_pulse_system(loaded.sim->pulse, 0), fleet).fleet->name,
                         names[i]);
        play_end(&loaded);
    }
    orr_arena_release(&arena);
    play_end(&play);
    content_destroy(content);
}

TEST(autosaves_keep_the_newest_three_of_each_campaign)
{
    Content *content = scene_content(NULL);
    Play other = scene_at_war(content, 2, 3, 1), play = scene_at_war(content, 1, 3, 1);
    test_run("touch -d 2001-01-01 '%s'", save_as(&other, SAVE_AUTO, ""));
    OrrTime start = scene_date(&play);
    for (int day = 1; day <= 5; day++) {
        play_run_to(&play, start + day * ORR_DAY, ORR_DAY);
        test_run("touch -d 2002-01-0%d '%s'", day, save_as(&play, SAVE_AUTO, ""));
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

/* Every screen, on a campaign that was saved in a battle and a jump, and on edited copies of it. */
#include "game/client/table.h"
#include "tools/fuzz/exercise.h"

#include <stdlib.h>

#define SAVES TEST_SOURCE_DIR "/tests/game/save/"

static void open_every_screen(Table *table, void (*look)(const Table *table))
{
    const char *const names[] = {"system", "galaxy",   "colony",   "economy",
                                 "fleets", "designer", "research", "diplomacy",
                                 "log",    "settings", "help",     "saves"};
    table_draw(table);
    const Snapshot *snapshot = table->screen->snapshot;
    if (snapshot->fleet_count > 0)
        screen_go_to(table->screen, place_of_fleet(&snapshot->fleets[snapshot->fleet_count - 1]));
    for (size_t i = 0; i < ORR_COUNT(names); i++) {
        screen_open(table->screen, names[i]);
        table_draw(table);
        ck_assert_str_eq(table_screen_name(table), names[i]);
        if (look)
            look(table);
    }
}

TEST(screens_and_a_save_in_a_battle_and_a_jump_leave_the_hash_as_if_unbroken)
{
    Table *table = table_open((TableDef){.at_menu = true, .mod = SAVES "skirmish"});
    ck_assert(table_load(table, SAVES "version-1/battle.orrery"));
    Play unbroken = {.content = table->screen->content};
    ck_assert(play_load(&unbroken, SAVES "version-1/battle.orrery", NULL));
    open_every_screen(table, table_assert_all_worded);
    ck_assert(table->screen->snapshot->systems[0].battle != NULL);
    const char *path = test_write_file("again", "");
    ck_assert(play_save(table_play(), "", path, NULL) && table_load(table, path));

    OrrTime end = orr_pulse_date(sim_pulse(unbroken.sim)) + 30 * ORR_DAY;
    play_run_to(&unbroken, end, ORR_YEAR);
    ck_assert(orr_pulse_advance(sim_pulse(table->sim), end));
    ck_assert_uint_eq(orr_pulse_hash(sim_pulse(table->sim)),
                      orr_pulse_hash(sim_pulse(unbroken.sim)));
    play_end(&unbroken);
}

/* Keeps each random change that a load accepts, so that the screens meet many at once. */
TEST(edited_save_that_is_accepted_can_be_shown_on_every_screen)
{
    enum { ROOM = 1 << 18, CHANGES = 150 };
    static char kept[ROOM], changed[ROOM];
    Table *table = table_open((TableDef){.at_menu = true, .mod = SAVES "skirmish"});
    const char *more = getenv("ORRERY_SEEDS"), *path = test_write_file("edited", "");
    for (uint64_t seed = 1; seed <= (more ? strtoull(more, NULL, 10) : 1); seed++) {
        ck_assert(table_load(table, SAVES "version-1/battle.orrery"));
        size_t size, accepted = 0;
        OrrSaveWriter *writer = play_capture(table_play(), "", NULL);
        const char *text = orr_save_take_text(writer, &size);
        ck_assert_uint_lt(size, ROOM);
        memcpy(kept, text, size);
        orr_save_writer_destroy(writer);
        OrrRandom random = orr_random_stream(seed, 1);
        for (int i = 0; i < CHANGES; i++) {
            size_t new_size = exercise_mutate(memcpy(changed, kept, size), size, ROOM, &random);
            exercise_pack(path, changed, new_size);
            if (table_load(table, path)) {
                memcpy(kept, changed, size = new_size);
                accepted++;
            }
        }
        ck_assert_uint_gt(accepted, CHANGES / 10);
        open_every_screen(table, NULL);
    }
}

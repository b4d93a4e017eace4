/* Each example mod, played for what it is meant to show. The minerals have a test of their own. */
#include "game/script/viewer.h"
#include "modded.h"

#include <orrery/text.h>
#include <stdio.h>
#include <string.h>

static void run_to_the_end(Play *play, int most_years)
{
    for (int i = 0; i < most_years && sim_outcome(play->sim).victory == VICTORY_NONE; i++)
        run_days(play, 365);
    assert_no_faults(play);
}

static uint32_t contacts_of(const char *design)
{
    char line[256];
    Play *play = modded_start((ModdedDef){.mods = {EXAMPLES "cloak"}});
    run_lua(play,
            orr_text_format(line, sizeof line,
                            "sol:add_fleet{ owner = rival, design = '%s', at = 'mars' }", design));
    run_days(play, 1);
    OrrArena arena = {0};
    uint32_t count = sim_snapshot(play->sim, PLAYER, false, &arena)->contact_count;
    orr_arena_release(&arena);
    assert_no_faults(play);
    modded_end(play);
    return count;
}

TEST(a_cloak_hides_a_ship_where_another_is_seen)
{
    ck_assert_uint_eq(contacts_of("destroyer"), 1);
    ck_assert_uint_eq(contacts_of("shade"), 0);
}

TEST(green_worlds_makes_mars_like_earth_in_twenty_years)
{
    Play *play = modded_start((ModdedDef){.mods = {EXAMPLES "green-worlds"}});
    run_lua(play, "mars:add_colony{ owner = me, population = 1000 }");
    assert_prints(
        play,
        "print(me:command{ kind = 'action', action = 'green-worlds:seed', on = mars.colony })",
        "true");
    run_days(play, 20 * 365);
    assert_contains(messages(play), "The air of Mars can be breathed.");
    assert_prints(play, "print(mars.temperature_k, mars.colony:buildings('air-works'))", "288.0 0");
    modded_end(play);
}

TEST(the_signal_has_its_sequel_and_is_told_in_french_with_the_same_hash)
{
    static const char *const sent[][2] = {
        {"en", "Our answer has gone out 12 times. A reply could come by 20 Feb 2051.\n"},
        {"fr",
         "Notre réponse est partie 12 fois. Un écho pourrait venir d’ici le 20 févr. 2051.\n"}};
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        Play *play = modded_start((ModdedDef){.mods = {EXAMPLES "signal"}, .language = sent[i][0]});
        run_days(play, 50);
        run_lua(play,
                "me:command{ kind = 'answer', story = me.stories[1].number, choice = 'answer' }");
        run_days(play, 367);
        ck_assert_str_eq(messages(play), sent[i][1]);
        assert_prints(play, "print(me.stories[1].id, me:bonus('research'))", "signal:reply 5");
        hashes[i] = hash_of(play);
        modded_end(play);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST(raiders_come_and_are_fought)
{
    Play *play = modded_start((ModdedDef){
        .mods = {EXAMPLES "raiders"}, .setting = "raiders:peace_years=0", .seat = SEAT_AI});
    run_days(play, 1);
    assert_prints(play, "local f = g:faction('raiders').fleets print(#f, #f[1].ships)", "1 2");
    run_days(play, 15 * 365);
    assert_contains(messages(play), "The shipping lines pay a bounty");
    assert_no_faults(play);
    modded_end(play);
}

TEST(the_diaspora_is_won_by_settling)
{
    Play *play = modded_start((ModdedDef){
        .mods = {EXAMPLES "diaspora"}, .setting = "diaspora:systems=3", .seat = SEAT_AI});
    run_to_the_end(play, 20);
    ck_assert_str_eq(victory_of(play), "diaspora:diaspora");
    modded_end(play);
}

TEST(the_centauri_war_starts_as_written_and_is_lost_by_doing_nothing)
{
    Play *play = modded_start((ModdedDef){
        .mods = {EXAMPLES "centauri-war"}, .scenario = "centauri-war", .seat = SEAT_IDLE});
    assert_prints(play,
                  "print(#g.systems, #sol.neighbours, rival.capital.body, me:relation(rival), "
                  "mars.colony.population, me:knows('ultraviolet-lasers'))",
                  "3 2 proxima-b war 200000 true");
    run_to_the_end(play, 13);
    ck_assert_str_eq(victory_of(play), "centauri-war:hold");
    ck_assert_uint_eq(sim_outcome(play->sim).winner, 1);
    modded_end(play);
}

TEST(the_centauri_war_is_won_by_holding_mars)
{
    Play *play = modded_start((ModdedDef){
        .mods = {EXAMPLES "centauri-war"}, .scenario = "centauri-war", .seat = SEAT_IDLE});
    run_lua(play, "sol:add_fleet{ owner = me, design = 'destroyer', count = 60, at = mars }"
                  ":order('guard', mars)");
    run_to_the_end(play, 13);
    ck_assert_str_eq(victory_of(play), "centauri-war:hold");
    ck_assert_uint_eq(sim_outcome(play->sim).winner, PLAYER);
    ck_assert_uint_gt(sim_summary(play->sim).battles, 0);
    modded_end(play);
}

TEST(the_far_shore_has_no_sol_and_grows_from_its_own_year)
{
    Play *play = modded_start((ModdedDef){.mods = {EXAMPLES "far-shore"}, .seat = SEAT_AI});
    assert_prints(play,
                  "print(sol.id, earth.body, g:system('sol'), (orrery.calendar(earth.founded)))",
                  "oru shore nil 412");
    run_days(play, 10 * 365);
    assert_prints(play, "print(#me.colonies > 2, #me.systems > 2)", "true true");
    modded_end(play);
}

TEST(relics_are_found_shown_and_dug_up)
{
    Play *play =
        modded_start((ModdedDef){.mods = {EXAMPLES "relics"}, .setting = "relics:chance=1"});
    run_lua(play, "me.fleets[1]:order('survey', mars)");
    run_days(play, 100);
    ck_assert_str_eq(messages(play), "There are ruins on Mars.\n");

    OrrArena arena = {0};
    Viewer *viewer = viewer_create(content_rules(play->content), &play->setup.settings);
    viewer_show(viewer, sim_snapshot(play->sim, PLAYER, true, &arena));
    Sheet page = viewer_screen(viewer, panel_of(play, "relics:relics"));
    ck_assert_str_eq(page.rows[page.count - 1].label, "Mars");
    ck_assert_str_eq(page.rows[page.count - 1].cells[1], "0.38");
    ck_assert_str_eq(viewer_overlay(viewer, 0).tints[0].label, "1");
    viewer_destroy(viewer);
    orr_arena_release(&arena);

    run_lua(play, "me.fleets[1]:order('relics:excavate', mars)");
    run_days(play, 62);
    assert_contains(messages(play), "Mars: ");
    assert_prints(play, "print(mars.saved['relics:buried'])", "false");
    modded_end(play);
}

TEST(the_scholar_learns_more_than_the_rival_in_its_seat)
{
    uint32_t techs[2];
    for (int i = 0; i < 2; i++) {
        Play *play = modded_start((ModdedDef){.mods = {i ? EXAMPLES "scholar" : NULL}});
        run_days(play, 15 * 365);
        techs[i] = sim_summary(play->sim).empires[1].techs;
        assert_no_faults(play);
        modded_end(play);
    }
    ck_assert_uint_gt(techs[1], techs[0]);
}

TEST(together_they_give_one_hash_at_any_tick_on_any_workers_and_across_saves)
{
    static const struct {
        OrrTime tick;
        uint32_t workers, saves;
    } ways[] = {{30 * ORR_DAY, 0, 0}, {7 * ORR_HOUR + 1, 2, 0}, {5 * ORR_DAY, 8, 3}};
    for (int world = 0; world < 2; world++) {
        ModdedDef def = {.mods = {EXAMPLES "eleven-minerals", EXAMPLES "cloak",
                                  EXAMPLES "green-worlds", EXAMPLES "signal", EXAMPLES "raiders",
                                  EXAMPLES "diaspora", EXAMPLES "polish-sample", EXAMPLES "relics",
                                  EXAMPLES "scholar",
                                  world ? EXAMPLES "far-shore" : EXAMPLES "centauri-war"},
                         .scenario = world ? NULL : "centauri-war",
                         .setting = "raiders:peace_years=1",
                         .rivals = 2,
                         .seat = SEAT_AI};
        Content *content = modded_load(def);
        uint64_t hashes[ORR_COUNT(ways)];
        for (size_t i = 0; i < ORR_COUNT(ways); i++) {
            def.workers = ways[i].workers;
            def.content = ways[i].saves ? NULL : content;
            Play *play = modded_start(def);
            OrrTime start = date_of(play), length = 8 * ORR_YEAR;
            for (uint32_t part = 1; part <= ways[i].saves; part++) {
                play_run_to(play, start + length * part / 4 + 4999, ways[i].tick);
                modded_reload(play, def);
            }
            play_run_to(play, start + length, ways[i].tick);
            hashes[i] = hash_of(play);
            ck_assert_uint_eq(hashes[i], hashes[0]);
            assert_no_faults(play);
            modded_end(play);
        }
        content_destroy(content);
    }
}

TEST(the_rush_takes_the_home_of_a_rival_that_will_not_fight_by_landing_troops)
{
    Play *play = modded_start((ModdedDef){
        .mods = {EXAMPLES "veterans"}, .setting = "veterans:pacifists=true", .systems = 4});
    run_lua(play, "me:command{ kind = 'mind', mind = 'veterans:rush' }");
    for (int year = 0; year < 40 && strcmp(victory_of(play), "none") == 0; year++)
        run_days(play, 365);
    ck_assert_str_eq(victory_of(play), "conquest");
    ck_assert_uint_gt(sim_summary(play->sim).invasions, 0);
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(every_veteran_plays_without_a_fault)
{
    for (const char *const *mind =
             (const char *const[]){"salvo", "strike", "gates", "raid", "turtle", "swarm", NULL};
         *mind; mind++) {
        char line[100];
        Play *play = modded_start((ModdedDef){.mods = {EXAMPLES "veterans"}, .systems = 4});
        (void)snprintf(line, sizeof line, "me:command{ kind = 'mind', mind = 'veterans:%s' }",
                       *mind);
        run_lua(play, line);
        run_days(play, 12 * 365);
        assert_prints(play, "print(me:relation(rival) ~= 'unmet', me.technology_count > 3)",
                      "true true");
        assert_no_faults(play);
        modded_end(play);
    }
}

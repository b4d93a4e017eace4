/* The base game's pirates, guardians and crises. */
#include "game/script/viewer.h"
#include "modded.h"

#include <orrery/text.h>
#include <string.h>

#define GUARDIAN "local guardian = g:faction('guardians').fleets[1] local prize = guardian.at "

static const char *offered(Play *play, const char *story)
{
    char line[256];
    return console(play, orr_text_format(line, sizeof line,
                                         "for _, s in ipairs(me.stories) do "
                                         "if s.id == 'base:%s' then print(true) return end end",
                                         story));
}

static void choose(Play *play, const char *story, const char *choice)
{
    char line[256];
    assert_prints(
        play,
        orr_text_format(line, sizeof line,
                        "for _, s in ipairs(me.stories) do if s.id == 'base:%s' then print("
                        "me:command{ kind = 'answer', story = s.number, choice = '%s' }) end end",
                        story, choice),
        "true");
}

/* How many rows it has, none of them a fault or a key with no string. */
static uint32_t page_rows(const Play *play, const char *id)
{
    const Rules *rules = content_rules(play->content);
    OrrArena arena = {0};
    Viewer *viewer = viewer_create(rules, &play->setup.settings);
    viewer_show(viewer, sim_snapshot(play->sim, PLAYER, true, &arena));
    Sheet sheet = viewer_screen(viewer, panel_of(play, id));
    for (const Row *row = sheet.rows; row < sheet.rows + sheet.count; row++)
        ck_assert_msg(row->kind != ROW_FAULT && !strstr(row->label, "threats."), "%s", row->label);
    viewer_destroy(viewer);
    orr_arena_release(&arena);
    return sheet.count;
}

TEST_ON_ONE_THREAD(a_guardian_lets_a_survey_ship_by_and_keeps_settlers_off_until_it_is_beaten)
{
    Play *play = modded_start((ModdedDef){.systems = 12, .seat = SEAT_IDLE, .whole_game = true});
    run_days(play, 1);
    run_lua(
        play, GUARDIAN
        "prize.system:add_fleet{ owner = me, design = 'surveyor', at = prize }:order('survey', "
        "prize)"
        "prize.system:add_fleet{ owner = me, design = 'colony-ship', at = prize, name = 'Ark' }");
    run_days(play, 200);
    ck_assert_str_eq(offered(play, "guardian-found"), "true");
    ck_assert_uint_eq(sim_summary(play->sim).battles, 0);
    assert_prints(
        play,
        GUARDIAN
        "for _, f in ipairs(me.fleets) do if f.name == 'Ark' then print(me:command{ "
        "kind = 'orders', fleet = f, orders = { { kind = 'colonise', place = prize } } }) end end",
        "nil defended");
    OrrArena arena = {0};
    const Snapshot *view = sim_snapshot(play->sim, PLAYER, false, &arena);
    ck_assert_uint_eq(view->contact_count, 1);
    ck_assert_int_eq(view->charts[view->contacts[0].place.system].danger, 0);
    ck_assert_int_eq(snapshot_strength(view, view->contacts[0].owner), 0);
    ck_assert_uint_eq(view->empire.bulletin.enemies, 0);
    orr_arena_release(&arena);

    run_lua(
        play, GUARDIAN
        "prize.system:add_fleet{ owner = me, design = 'guardian-lance', count = 40, at = prize }");
    run_days(play, 2);
    choose(play, "guardian-beaten", "melt");
    run_lua(play, "for _, f in ipairs(me.fleets) do if f.name == 'Ark' then f:order('colonise', "
                  "f.at) end end");
    run_days(play, 10);
    assert_prints(play, "print(#me.colonies, me.colonies[2]:has_trait('opened-veins'))", "2 true");
    assert_no_faults(play);
    modded_end(play);
}

/* Ten freighters wait at an outpost that nothing guards. The rival sleeps. */
static Play *tempt_pirates(void)
{
    Play *play =
        modded_start((ModdedDef){"orrery.mind{ id = 'asleep', every = '9y', run = function() end }",
                                 .seat = SEAT_IDLE, .whole_game = true});
    run_lua(play, "rival:command{ kind = 'mind', mind = 't:asleep' }");
    run_lua(play,
            "local body for _, b in ipairs(sol.neighbours[1].bodies) do body = body or b.is_solid "
            "and b end "
            "body:add_colony{ owner = me, population = 1000 } "
            "body.system:add_fleet{ owner = me, design = 'freighter', count = 10, at = body }");
    run_days(play, 8 * 365);
    assert_prints(play, "print(#g:faction('pirates').fleets)", "0");
    ck_assert_uint_eq(page_rows(play, "base:pirates"), 0);
    for (int i = 0; i < 30 && !offered(play, "pirates")[0]; i++)
        run_days(play, 90);
    run_lua(play, "me:add_money(100000)");
    ck_assert_uint_gt(page_rows(play, "base:pirates"), 5);
    return play;
}

TEST_ON_ONE_THREAD(pirates_rob_unguarded_freight_and_starve_once_it_is_guarded)
{
    Play *play = tempt_pirates();
    choose(play, "pirates", "bear");
    run_lua(play, "me.colonies[2]:add_stock('iron', 1000)");
    run_days(play, 100);
    assert_prints(play, "print(me.saved['base:stolen'] >= 120, me:has_trait('raided-lanes'))",
                  "true true");
    assert_contains(messages(play), "are robbing your colonies");
    run_lua(
        play,
        "me.colonies[2].system:add_fleet{ owner = me, design = 'frigate', at = me.colonies[2] }");
    run_days(play, 7 * 90);
    assert_contains(messages(play), "have found nothing to rob");
    assert_prints(play, "print(me:has_trait('raided-lanes'), me.saved['base:haven'] == '')",
                  "false true");
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(pirates_that_are_paid_keep_the_peace_for_five_years_and_then_ask_again)
{
    Play *play = tempt_pirates();
    choose(play, "pirates", "pay");
    run_days(play, 5 * 365 - 10);
    assert_prints(play, "print(me.saved['base:stolen'], me:has_trait('fences'))", "0 true");
    run_days(play, 110);
    ck_assert_str_eq(offered(play, "pirates"), "true");
    modded_end(play);
}

TEST_ON_ONE_THREAD(what_the_treasury_cannot_pay_for_is_still_on_the_pirates_page)
{
    Play *play = tempt_pirates();
    choose(play, "pirates", "bear");
    run_lua(play, "me:add_money(1e6)");
    uint32_t rows = page_rows(play, "base:pirates");
    run_lua(play, "me:add_money(-me.money)");
    ck_assert_uint_eq(page_rows(play, "base:pirates"), rows);
    modded_end(play);
}

TEST_ON_ONE_THREAD(pirates_can_be_pointed_at_a_rival)
{
    Play *play = tempt_pirates();
    choose(play, "pirates", "bear");
    run_lua(play,
            "me:set_relation(rival, 'peace') for _, s in ipairs(g.systems) do for _, b in "
            "ipairs(s.bodies) do "
            "if b.is_solid and #s.colonies == 0 then b:add_colony{ owner = rival } end end end");
    assert_prints(play,
                  "print(me:command{ kind = 'action', action = 'base:pirates-point', on = "
                  "me.colonies[2].system })",
                  "true");
    assert_prints(play, "print(me.saved['base:haven'] == '', rival.saved['base:haven-bought'])",
                  "true true");
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(the_navy_governor_burns_a_haven_that_informers_have_found)
{
    Play *play = tempt_pirates();
    choose(play, "pirates", "inform");
    run_lua(play, "me:command{ kind = 'automation', area = 'military', automation = 'auto' } "
                  "local fleet = sol:add_fleet{ owner = me, design = 'guardian-lance', count = 6, "
                  "at = earth } "
                  "me:command{ kind = 'automate', fleet = fleet, on = true }");
    run_days(play, 200);
    choose(play, "haven-burnt", "hang");
    ck_assert_uint_eq(page_rows(play, "base:pirates"), 0);
    assert_no_faults(play);
    modded_end(play);
}

static const char *stage(Play *play)
{
    return console(play, "print(g.saved['base:crisis-stage'])");
}

/* Brings the omen forward to the sixth year, and plays to the outbreak, five years after it. */
static Play *await_crisis(ModdedDef def, const char *page)
{
    Play *play = modded_start(def);
    run_days(play, 5 * 365);
    assert_prints(
        play,
        "local year = orrery.calendar(g.saved['base:outbreak']) print(year >= 2075, year <= 2090)",
        "true true");
    ck_assert_uint_eq(page_rows(play, page), 0);
    run_lua(play, "g:book('base:crisis', 1)");
    run_days(play, 5 * 365 - 5);
    ck_assert_str_eq(stage(play), "near");
    ck_assert_uint_eq(page_rows(play, page), 2);
    while (strcmp(stage(play), "near") == 0)
        run_days(play, 10);
    return play;
}

/* It hurts as `harm` prints, goes the same way across a save and on more threads, and ends. */
static void play_crisis(const char *id, const char *harm)
{
    char setting[64], page[64];
    ModdedDef def = {.setting =
                         orr_text_format(setting, sizeof setting, "base:which-crisis=%s", id),
                     .systems = 12,
                     .seat = SEAT_AI,
                     .whole_game = true};
    uint64_t hashes[2];
    for (uint32_t run = 0; run < 2; run++) {
        Play *play = await_crisis(def, orr_text_format(page, sizeof page, "base:%s", id));
        bool has_hurt = false;
        def.workers = 3;
        for (int quarter = 0; quarter < 34 && strcmp(stage(play), "raging") == 0; quarter++) {
            ck_assert_uint_gt(page_rows(play, page), 4);
            has_hurt |= strstr(console(play, harm), "true") != NULL;
            if (run == 1 && quarter == 3)
                modded_reload(play, def);
            run_days(play, 90);
        }
        ck_assert(has_hurt);
        ck_assert_str_eq(stage(play), "over");
        assert_prints(play, "print(#g:faction('swarm').fleets, me:has_trait('common-cause'))",
                      "0 false");
        assert_no_faults(play);
        assert_play_sound(play);
        hashes[run] = hash_of(play);
        modded_end(play);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST_ON_ONE_THREAD(the_swarm_spreads_to_colonies_and_ends)
{
    play_crisis("swarm", "for _, nest in ipairs(g:faction('swarm').fleets) do "
                         "if #nest.system.colonies > 0 then print(true) end end");
}

TEST_ON_ONE_THREAD(the_plague_kills_in_every_empire_and_ends)
{
    play_crisis("plague",
                "print(me.saved['base:plague-dead'] > 0 and rival.saved['base:plague-dead'] > 0)");
}

TEST_ON_ONE_THREAD(the_shift_frays_links_and_ends)
{
    play_crisis("shift", "print(me.saved['base:fray-far'] ~= '' and me:has_trait('jump-storms'))");
}

TEST_ON_ONE_THREAD(a_link_that_fails_is_replaced_and_one_that_is_anchored_holds)
{
    static const char is_linked[] =
        "local is = false for _, s in ipairs(g:system(g.saved['t:far']).neighbours) do is = is or "
        "s == sol end "
        "local seen, list = { [sol] = true }, { sol } for _, s in ipairs(list) do for _, n in "
        "ipairs(s.neighbours) do "
        "if not seen[n] then seen[n], list[#list + 1] = true, n end end end print(is, #list)";
    for (int anchors = 0; anchors < 2; anchors++) {
        Play *play =
            await_crisis((ModdedDef){"orrery.field{ id = 'far', on = 'galaxy', default = '' }",
                                     .setting = "base:which-crisis=shift", .seat = SEAT_IDLE,
                                     .whole_game = true},
                         "base:shift");
        run_days(play, 100);
        run_lua(play, "g.saved['t:far'] = me.saved['base:fray-far'] me:add_money(100000)");
        choose(play, "link-frays", anchors ? "anchor" : "watch");
        assert_prints(play, is_linked, "true 8");
        run_days(play, 540);
        assert_prints(play, is_linked, anchors ? "true 8" : "false 8");
        assert_no_faults(play);
        modded_end(play);
    }
}

TEST_ON_ONE_THREAD(enemies_that_join_the_common_cause_make_a_truce_and_warm_to_each_other)
{
    Play *play = await_crisis(
        (ModdedDef){.setting = "base:which-crisis=plague", .seat = SEAT_IDLE, .whole_game = true},
        "base:plague");
    run_lua(play, "me:set_relation(rival, 'war') rival:add_trait('common-cause')");
    choose(play, "plague-outbreak", "join");
    run_days(play, 280);
    assert_prints(play, "print(me:relation(rival))", "truce");
    ck_assert_double_gt(empire_of(play->sim, 1)->stands[PLAYER].opinion[FEELING_COMMON_ENEMY], 20);
    modded_end(play);
}

TEST_ON_ONE_THREAD(settings_turn_each_of_them_off)
{
    static const char *const cases[][2] = {
        {"base:crisis=off", "print(g.saved['base:crisis'] == '')"},
        {"base:guardians=false", "print(#g:faction('guardians').fleets == 0)"},
        {"base:pirates=off",
         "print(me.saved['base:temptation'] == 0 and rival.saved['base:temptation'] == 0)"}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        Play *play = modded_start((ModdedDef){
            .setting = cases[i][0], .systems = 12, .seat = SEAT_AI, .whole_game = true});
        run_days(play, i == 2 ? 10 * 365 : 1);
        assert_prints(play, cases[i][1], "true");
        modded_end(play);
    }
}

TEST_ON_ONE_THREAD(the_base_factions_give_way_to_rivals_and_to_those_of_mods)
{
    Play *play = modded_start(
        (ModdedDef){.mods = {EXAMPLES "raiders"}, .systems = 64, .rivals = 62, .whole_game = true});
    run_days(play, 1);
    assert_prints(play,
                  "print(#g.empires, #g.factions, g:faction('raiders').name, g:faction('pirates'))",
                  "63 1 Raiders nil");
    assert_no_faults(play);
    modded_end(play);
}

/* The base game's origins, each by the words of its trait, and first contact. */
#include "modded.h"

#include <orrery/text.h>

#include <stdlib.h>

/* The whole game, but for what else could change the figures. */
static Play *start_as(const char *origin)
{
    return modded_start((ModdedDef){.origin = origin, .whole_game = true, .seat = SEAT_IDLE});
}

static void finish(Play *play)
{
    assert_no_faults(play);
    assert_play_sound(play);
    modded_end(play);
}

static void settle_the_moon(Play *play)
{
    run_lua(play, "sol:body('moon'):reveal(me) for _, fleet in ipairs(me.fleets) do "
                  "if fleet.role == 'colony' then fleet:order('colonise', 'moon') break end end");
    run_days(play, 10);
}

TEST_ON_ONE_THREAD(eight_empires_have_eight_origins_and_the_seed_deals_them)
{
    char first_rivals[2][ID_SIZE];
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Play *play = modded_start((ModdedDef){
            .origin = "heirs", .whole_game = true, .seed = seed, .systems = 12, .rivals = 7});
        assert_prints(play,
                      "local seen, count = {}, 0 for _, it in ipairs(g.empires) do "
                      "count = count + (seen[it.origin] and 0 or 1) seen[it.origin] = true end "
                      "print(me.origin, count)",
                      "heirs 8");
        orr_text_copy(first_rivals[seed - 1], ID_SIZE,
                      console(play, "print(rival.origin, g.empires[3].origin)"));
        finish(play);
    }
    ck_assert_str_ne(first_rivals[0], first_rivals[1]);
}

TEST_ON_ONE_THREAD(the_federation_is_the_usual_origin_and_is_rescued_once_in_ten_years)
{
    Play *play = start_as(NULL);
    settle_the_moon(play);
    assert_prints(play, "print(me.origin, sol:body('moon').colony:stock('iron') >= 150)",
                  "united true");
    for (int debt = 0; debt < 2; debt++) {
        messages(play);
        run_lua(play, "me:add_money(-me.money - 500)");
        run_days(play, 3);
        assert_prints(play, "print(me.money > 0)", debt == 0 ? "true" : "false");
        run_days(play, 2 * 365);
    }
    finish(play);
}

TEST_ON_ONE_THREAD(spacers_begin_with_two_outposts_where_things_weigh_little)
{
    Play *play = start_as("spacers");
    run_days(play, 1);
    assert_prints(play,
                  "for _, it in ipairs(me.colonies) do if not it.is_capital then "
                  "assert(it.world.gravity < 0.2 and it:has_trait('weightless-works')) end end "
                  "print(#me.colonies, earth:has_trait('gravity-sick'))",
                  "3 false");
    finish(play);
}

TEST_ON_ONE_THREAD(the_home_of_an_exodus_fails_by_decades)
{
    Play *play = start_as("exodus");
    settle_the_moon(play);
    assert_prints(play, "print(sol:body('moon').colony:buildings('habitat'))", "2");
    const char *ask =
        "print(earth:has_trait('failing-world-1'), earth:has_trait('failing-world-2'))";
    run_days(play, 9 * 365);
    assert_prints(play, ask, "false false");
    run_days(play, 400);
    assert_prints(play, ask, "true false");
    run_days(play, 3653);
    assert_prints(play, ask, "false true");
    finish(play);
}

TEST_ON_ONE_THREAD(the_mines_of_automata_copy_themselves_every_third_year)
{
    Play *play = start_as("automata");
    settle_the_moon(play);
    run_lua(play, "sol:body('moon'):add_ore('iron', 1e6)");
    const char *ask = "print(sol:body('moon').colony:buildings('automated-mine'))";
    run_days(play, 2 * 365);
    assert_prints(play, ask, "4");
    run_days(play, 400);
    assert_prints(play, ask, "5");
    finish(play);
}

TEST_ON_ONE_THREAD(heirs_learn_from_each_star_that_they_reach)
{
    Play *play = start_as("heirs");
    run_days(play, 40);
    int before = (int)strtol(console(play, "print(me:bonus('research'))"), NULL, 10);
    run_lua(play, "me:command{ kind = 'automation', area = 'survey', automation = 'auto' }");
    run_days(play, 3 * 365);
    int stars = (int)strtol(console(play, "print(#me.systems - 1)"), NULL, 10), from_stars = 0;
    const Empire *empire = empire_of(play->sim, PLAYER);
    for (uint32_t i = 0; i < empire->modifier_count; i++)
        if (strcmp(empire->modifiers[i].source, "mods.base") == 0)
            from_stars += empire->modifiers[i].percent;
    ck_assert_int_lt(before, 0);
    ck_assert_int_gt(stars, 0);
    ck_assert_int_eq(from_stars, 2 * stars);
    finish(play);
}

TEST_ON_ONE_THREAD(merchants_gain_from_peace_and_lose_it_in_war)
{
    Play *play = start_as("merchants");
    run_lua(play,
            "rival:command{ kind = 'autopilot', on = false } me:set_relation(rival, 'peace')");
    run_days(play, 366);
    ck_assert_ptr_nonnull(strstr(messages(play), "closed their books"));
    run_lua(play, "me:set_relation(rival, 'war')");
    run_days(play, 366);
    ck_assert_ptr_null(strstr(messages(play), "closed their books"));
    finish(play);
}

TEST_ON_ONE_THREAD(an_army_with_no_war_grows_restless_until_it_has_one)
{
    Play *play = start_as("warlords");
    run_lua(play, "rival:command{ kind = 'autopilot', on = false }");
    run_days(play, 19 * 365);
    assert_prints(play, "print(me:has_trait('restless-army'))", "false");
    run_days(play, 400);
    assert_prints(play, "print(me:has_trait('restless-army'))", "true");
    run_lua(play, "me:set_relation(rival, 'war')");
    run_days(play, 366);
    assert_prints(play, "print(me:has_trait('restless-army'))", "false");
    finish(play);
}

TEST_ON_ONE_THREAD(a_garden_has_open_air_and_few_mines)
{
    Play *play = start_as("gardeners");
    run_lua(play, "mars:set{ temperature_k = 288, pressure_bar = 1, oxygen_share = 0.2 } "
                  "mars:add_colony{ owner = me, population = 1000 }");
    const char *ask = "print(mars.colony:has_trait('garden'), earth:has_trait('garden'))";
    run_days(play, 366);
    assert_prints(play, ask, "true false");
    run_lua(play, "mars.colony:add_buildings('mine', 9)");
    run_days(play, 366);
    assert_prints(play, ask, "false false");
    finish(play);
}

TEST_ON_ONE_THREAD(first_contact_is_one_scene_and_a_gift_is_paid_and_remembered)
{
    Play *play = start_as(NULL);
    run_lua(play, "rival:command{ kind = 'autopilot', on = false } "
                  "sol:add_fleet{ owner = rival, design = 'freighter', at = 'earth' }");
    run_days(play, 60);
    assert_prints(play, "print(#me.stories, me.stories[1].id, me.stories[1].values.other == rival)",
                  "1 base:first-contact true");
    int64_t ours = empire_of(play->sim, PLAYER)->money, theirs = empire_of(play->sim, 1)->money;
    run_lua(play, "me:command{ kind = 'answer', story = me.stories[1].number, choice = 'gift' }");
    int64_t gift = ours - empire_of(play->sim, PLAYER)->money;
    ck_assert_int_gt(gift, 2000);
    ck_assert_int_eq(empire_of(play->sim, 1)->money - theirs, gift);
    ck_assert_double_ne(empire_of(play->sim, 1)->stands[PLAYER].opinion[FEELING_DEEDS], 0);
    run_days(play, 60);
    assert_prints(play, "print(#me.stories)", "0");
    finish(play);
}

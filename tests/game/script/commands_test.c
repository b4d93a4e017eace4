/* `empire:command{...}`: what its keys take, and what it will not guess. */
#include "modded.h"

#define MAKE_FLEET \
    "local f = sol:add_fleet{ owner = me, design = 'frigate', count = 3, name = 'X' } "
#define FLEET "local f for _, each in ipairs(me.fleets) do f = each.name == 'X' and each or f end "

TEST_ON_ONE_THREAD(a_key_that_is_missing_or_is_not_a_players_is_named)
{
    static const char *const cases[][2] = {
        {"me:command{ kind = 'research' }", "needs \"technology\""},
        {"me:command{ kind = 'build', colony = earth }", "needs \"building\""},
        {"rival:command{ kind = 'gesture', gesture = 'war' }", "needs \"other\""},
        {"me:command{ kind = 'gesture', other = me.fleets[1], gesture = 'war' }", "got fleet"},
        {"me:command{ kind = 'merge', fleet = me.fleets[1], other = rival }", "got empire"},
        {"me:command{ kind = 'autopilot', colony = earth }", "no key \"colony\""},
        {"me:command{ kind = 'design', name = 'A', stats = {} }", "no key \"stats\""},
        {"me:command{ kind = 'orders', fleet = me.fleets[1], orders = { { its_own = true } } }",
         "no key \"its_own\""},
        {"me:command{ kind = 'drop_order', fleet = me.fleets[1], index = 0 }", "counts from 1"},
        {"me:command{ kind = 'split', fleet = me.fleets[1], ships = me.fleets[2].ships }",
         "another fleet's"},
        {"me:command{ kind = 'appoint', person = rival:add_person{ calling = 'governor' } }",
         "another empire's"}};
    Play *play = modded_start((ModdedDef){0});
    for (size_t i = 0; i < ORR_COUNT(cases); i++)
        assert_contains(console(play, cases[i][0]), cases[i][1]);
    modded_end(play);
}

TEST_ON_ONE_THREAD(an_index_is_a_place_in_the_list_that_a_script_reads)
{
    Play *play = modded_start((ModdedDef){0});
    run_lua(play, "local c = mars:add_colony{ owner = me } for _, id in ipairs{ 'lab', 'mine' } do "
                  "me:command{ kind = 'build', colony = c, building = id } end");
    run_lua(play, "me:command{ kind = 'cancel_build', colony = mars.colony, index = 1 }");
    assert_prints(play, "local q = mars.colony:queue('buildings') print(#q, q[1].building)",
                  "1 mine");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_fleet_is_split_by_its_ships)
{
    Play *play = modded_start((ModdedDef){0});
    run_lua(play, MAKE_FLEET "f.ships[2]:set{ armour = 1 }");
    run_lua(play,
            FLEET "me:command{ kind = 'split', fleet = f, ships = { f.ships[1], f.ships[3] } }");
    assert_prints(play, FLEET "print(#f.ships, f.ships[1].armour)", "1 1");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_mods_order_is_given_by_the_name_that_it_is_read_back_by)
{
    Play *play = modded_start(
        (ModdedDef){"orrery.order{ id = 'dig', label = 'Dig', takes = '1d', run = print }"});
    run_lua(play,
            MAKE_FLEET "me:command{ kind = 'orders', fleet = f, orders = {"
                       " { kind = 't:dig', place = mars }, { kind = 'move', place = earth } } }");
    assert_prints(play, FLEET "print(f.orders[1].kind, f.orders[2].kind)", "t:dig move");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_person_is_appointed_to_the_post_that_is_read_back)
{
    Play *play = modded_start((ModdedDef){0});
    run_lua(play, "me:command{ kind = 'appoint', post = me,"
                  " person = me:add_person{ calling = 'scientist', name = 'Ada' } }");
    run_days(play, 120);
    assert_prints(play, "print(me.scientist, me.scientist.post == me)", "Ada true");
    modded_end(play);
}

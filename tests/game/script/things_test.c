/* What scripts read and change. */
#include "modded.h"

#include <stdio.h>

#define RAIDERS \
    "{'factions': {'raiders': {'name': 'Raiders', 'colour': [0.9, 0.3, 0.2], 'hostile': true}}}"
#define FACTIONS                                                                                \
    "{'factions': {'raiders': {'name': 'Raiders', 'colour': [0.9, 0.3, 0.2], 'hostile': true}," \
    "              'guild': {'name': 'The guild', 'colour': [0.2, 0.3, 0.9]}}}"

TEST_ON_ONE_THREAD(the_start_is_heard_once_and_reaches_everything)
{
    ModdedDef def = {
        "orrery.processor{ id = 'setup', event = 'campaign_started', run = function(event, date)\n"
        "  local galaxy = orrery.galaxy\n"
        "  local capital = galaxy.player.capital\n"
        "  local mars = capital.system:body('mars')\n"
        "  local before = mars.habitability\n"
        "  mars:set{ temperature_k = 280, pressure_bar = 0.8, oxygen_share = 0.2 }\n"
        "  local fleet = capital.system:add_fleet{ owner = galaxy:faction('raiders'),\n"
        "    design = 'frigate', count = 3, at = 'mars' }\n"
        "  galaxy.player:set_relation(galaxy.empires[2], 'war')\n"
        "  galaxy.player:notify(table.concat({ capital.body, tostring(mars.habitability > "
        "before),\n"
        "    orrery.setting('rate'), orrery.data('buildings').mine.work, #fleet.ships,\n"
        "    galaxy.empires[2]:relation(galaxy.player), orrery.calendar(date) }, ' '))\n"
        "end }",
        "{'buildings': {'mine': {'work': 77}},"
        " 'factions': {'raiders': {'name': 'Raiders', 'colour': [1, 0, 0], 'hostile': true}}}",
        "'settings': {'rate': {'name': 'Rate', 'default': 2, 'min': 0, 'max': 10}}",
        .setting = "t:rate=7"};
    Play *play = modded_start(def);
    run_days(play, 1);
    ck_assert_str_eq(messages(play), "earth true 7 77 3 war 2050 1 1\n");
    modded_reload(play, def);
    run_days(play, 1);
    ck_assert_str_eq(messages(play), "");
    assert_prints(play, "print(orrery.setting('t:rate'), mars.temperature_k)", "7 280.0");
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_mod_that_is_new_to_a_save_hears_that_and_brings_its_faction)
{
    Play *play = modded_start((ModdedDef){0});
    run_days(play, 40);
    ModdedDef def = {
        "for _, kind in ipairs{ 'campaign_started', 'mod_added' } do\n"
        "  orrery.processor{ id = kind, event = kind, run = function(event)\n"
        "    local g = orrery.galaxy\n"
        "    g.systems[1]:add_fleet{ owner = g:faction('raiders'), design = 'scout' }\n"
        "    g.player:notify(event.kind) end } end",
        RAIDERS};
    for (int load = 0; load < 2; load++) {
        modded_reload(play, def);
        run_days(play, 1);
        ck_assert_str_eq(messages(play), load == 0 ? "mod_added\n" : "");
        assert_prints(play, "local f = g:faction('raiders') print(#f.fleets, me:relation(f))",
                      "1 war");
    }
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_faction_is_an_empire_that_is_out_of_the_race)
{
    Play *play =
        modded_start((ModdedDef){"orrery.field{ id = 'seen', on = 'empire', default = false }\n"
                                 "orrery.processor{ id = 'a', on = 'empire', every = '1d',\n"
                                 "  run = function(empire) empire.saved.seen = true end }",
                                 FACTIONS});
    run_days(play, 2);
    assert_prints(play,
                  "local f = g:faction('raiders') print(f.kind, f.is_faction, #g.empires, "
                  "#g.factions, f.saved['t:seen'], rival.saved['t:seen'], f.capital, f.defeated)",
                  "empire true 2 2 false true nil false");
    assert_prints(play, "print((me:set_relation(g:faction('raiders'), 'peace')))", "nil");
    assert_prints(play,
                  "local f = g:faction('guild') me:set_relation(f, 'peace') print(f:relation(me))",
                  "peace");
    assert_contains(console(play, "g:faction('riders')"), "Did you mean \"raiders\"?");
    ck_assert_uint_eq(sim_summary(play->sim).empire_count, 2);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_hostile_faction_fights_at_once)
{
    Play *play = modded_start((ModdedDef){.data = RAIDERS});
    run_lua(play, "sol:add_fleet{ owner = me, design = 'scout', at = mars }\n"
                  "sol:add_fleet{ owner = g:faction('raiders'), design = 'frigate', count = 5, "
                  "at = mars }");
    run_days(play, 3);
    ck_assert_uint_ge(sim_summary(play->sim).battles, 1);
    assert_play_sound(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(ships_are_made_hurt_mended_and_destroyed)
{
    Play *play = modded_start((ModdedDef){0});
#define FLEET "local f for _, each in ipairs(me.fleets) do f = each.name == 'X' and each or f end "
    run_lua(play, "sol:add_fleet{ owner = me, design = 'frigate', count = 2, name = 'X' }");
    assert_prints(play, FLEET "f.ships[1]:set{ armour = 1 } print(f.ships[1].armour)", "1");
    run_lua(play, FLEET "f:repair() f:add_ships('scout', 2)");
    assert_prints(play, FLEET "print(#f.ships, f.ships[1].armour == f.ships[2].armour)", "4 true");
    run_lua(play, FLEET "f.ships[1]:destroy() f.ships[2]:destroy() f.ships[2]:destroy()");
    assert_prints(play, FLEET "print(#f.ships, f.ships[1].design.name, f.strength)", "2 Scout 0");
    run_lua(play, FLEET "for _, ship in ipairs(f.ships) do ship:destroy() end");
    assert_prints(play, FLEET "print(f)", "nil");
    assert_play_sound(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_colony_is_founded_given_a_queue_and_handed_over)
{
    Play *play = modded_start((ModdedDef){0});
    assert_prints(play, "print(mars:add_colony{ owner = me, population = 1234 }.population)",
                  "1234");
    assert_prints(play, "print((mars:add_colony{ owner = rival }))", "nil");
    run_lua(play,
            "me:command{ kind = 'build', colony = mars.colony, building = 'lab', count = 3 }");
    assert_prints(play, "local q = mars.colony:queue('buildings') print(q[1].building, q[1].count)",
                  "lab 3");
    assert_prints(play, "print(mars.colony:set_owner(rival), (earth:set_owner(rival)))",
                  "true nil");
    run_days(play, 2);
    assert_prints(play, "print(#me.colonies, mars.colony.owner == rival)", "1 true");
    assert_play_sound(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_jump_link_is_opened_flown_saved_and_closed)
{
#define FAR "local far = g.systems[#g.systems] "
#define LINKED "local n = 0 for _, s in ipairs(sol.neighbours) do n = s == far and n + 1 or n end "
    ModdedDef def = {.systems = 20};
    Play *play = modded_start(def);
    assert_prints(play, FAR LINKED "print(n, sol:link(far))", "0 true");
    modded_reload(play, def);
    assert_prints(play, FAR LINKED "print(n, (sol:link(far)))", "1 nil");
    run_lua(play, FAR "for _, p in ipairs(sol.points) do if p.leads_to == far then\n"
                      "  local f = sol:add_fleet{ owner = me, design = 'surveyor', at = p }\n"
                      "  f:order('survey', p) f:order('jump', p) end end");
    run_days(play, 200);
    assert_prints(play, FAR "print(me:has_visited(far), far:unlink(sol))", "true true");
    assert_prints(play, FAR LINKED "print(n)", "0");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_call_that_fails_changes_nothing)
{
    static const char *const changes[] = {
        "mars:set{ temperature_k = 300 } mars:add_ore('iron', 5) mars:reveal(me)",
        "mars.saved['t:n'] = 4 earth.saved['t:m'] = 4 g:book('t:later', '3d')",
        "mars:add_colony{ owner = rival }:add_buildings('mine', 3)",
        "sol:add_fleet{ owner = rival, design = 'destroyer', count = 3 }.ships[2]:set{ armour = 0 "
        "}",
        "me.fleets[1]:destroy() me.fleets[2]:add_ships('scout') earth:add_ships('scout')",
        "me:set_relation(rival, 'war') me:add_technology('ore-sorting') "
        "me:add_money(math.random(9))",
        "sol:link(g.systems[8]) sol:unlink(sol.neighbours[1]) me:tell('t:s', mars)",
        "me:command{ kind = 'scrap', fleet = me.fleets[1] } earth:add_stock('people', -5)"};
    /* The line is in the log, so both type it, and the name of a building tells them apart. */
    ModdedDef def = {"orrery.field{ id = 'n', on = 'body', default = 0 }\n"
                     "orrery.field{ id = 'm', on = 'colony', default = 0 }\n"
                     "orrery.story{ id = 's', title = 'S', text = 'S' }\n"
                     "orrery.processor{ id = 'later', on = 'galaxy', run = print }"};
    Content *contents[2] = {modded_load(def)};
    def.data = "{'buildings': {'mine': {'name': 'Pit'}}}";
    contents[1] = modded_load(def);
    for (size_t i = 0; i < ORR_COUNT(changes); i++) {
        for (int fails = 0; fails < 2; fails++) {
            char line[512];
            uint64_t hashes[2];
            snprintf(line, sizeof line,
                     "if orrery.data('buildings', 'mine').name == 'Pit' then %s end %s", changes[i],
                     fails ? "error('no', 0)" : "");
            for (int acts = 0; acts < 2; acts++) {
                Play *play = modded_start((ModdedDef){.content = contents[acts]});
                assert_prints(play, line, fails ? "error: no" : "");
                hashes[acts] = hash_of(play);
                modded_end(play);
            }
            ck_assert_msg((hashes[0] == hashes[1]) == fails, "%s", line);
        }
    }
    content_destroy(contents[0]);
    content_destroy(contents[1]);
}

TEST_ON_ONE_THREAD(a_name_that_is_not_known_gets_those_that_are)
{
    static const char *const cases[][2] = {
        {"print(mars.gravty)", "Did you mean \"gravity\"?"},
        {"sol:body('marz')", "Did you mean \"mars\"?"},
        {"orrery.data('building')", "Did you mean \"buildings\"?"},
        {"earth:stock('mithril')", "iron, silicon"},
        {"me:set_relation(rival, 'love')", "peace"},
        {"mars:set{ temperature = 3 }", "temperature_k"},
        {"me:command{ kind = 'reserch' }", "Did you mean \"research\"?"},
        {"sol:add_fleet{ owner = me, design = 'xyz' }", "frigate"}};
    Play *play = modded_start((ModdedDef){0});
    for (size_t i = 0; i < ORR_COUNT(cases); i++)
        assert_contains(console(play, cases[i][0]), cases[i][1]);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_long_message_is_whole)
{
    char expected[3002] = "";
    for (int i = 0; i < 1000; i++)
        strcat(expected, "艦");
    Play *play = modded_start((ModdedDef){0});
    run_lua(play, "me:notify(('艦'):rep(1000))");
    ck_assert_str_eq(messages(play), strcat(expected, "\n"));
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_mod_has_records_of_its_own_kind_with_defaults)
{
    Play *play = modded_start((ModdedDef){
        "local ALL = orrery.data('spells')",
        "{'t:spells': {'a': {'power': 3}, 'b': {'$inherit': 'a', 'power': null}}}",
        "'kinds': {'spells': {'name': {'default': '?'}, 'power': {'default': 1, 'max': 5}}}"});
    assert_prints(play, "local s = orrery.data('t:spells') print(s.a.name, s.a.power, s.b.power)",
                  "? 3 1");
    modded_end(play);
    OrrError error;
    ck_assert_ptr_null(
        modded_content((ModdedDef){"", "{'t:spells': {'a': {'power': 6}}}",
                                   "'kinds': {'spells': {'power': {'default': 1, 'max': 5}}}"},
                       &error));
    assert_contains(error.message, "t.json");
    assert_contains(error.message, "power");
}

TEST_ON_ONE_THREAD(the_data_reads_as_the_game_takes_it)
{
    Play *play = modded_start((ModdedDef){
        .data = "{'buildings': {'a': {'name': 'A', 'work': 5}, 'b': {'$inherit': 'a', 'work': "
                "{'$multiply': 1.5}}},"
                " 'designs': {'d': {'name': 'D', 'parts': [{'component': 'plasma-drive'}]}}}"});
    assert_prints(play,
                  "local data = orrery.data print(data('buildings', 'b').work, "
                  "data('designs', 'd').parts[1].count, data('bodies', 'mars').luminosity_suns)",
                  "8 1 nil");
    modded_end(play);
}

TEST_ON_ONE_THREAD(text_cannot_hold_a_number_that_processors_write_differently)
{
    Play *play = modded_start((ModdedDef){0});
    assert_contains(console(play, "me:notify(orrery.text('k', { share = 0 / 0 }))"),
                    "share is not a number");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_script_sees_notice_pacts_and_opinion_with_no_new_word_for_the_relation)
{
    Play *play = modded_start((ModdedDef){0});
    run_lua(play, "me:set_relation(rival, 'peace')");
    run_lua(play, "me:command{ kind = 'propose', other = rival, terms = { { kind = "
                  "'non_aggression' }, { kind = 'money', amount = 4000 } } }");
    run_days(play, 2);
    assert_prints(play,
                  "print((orrery.calendar(rival:pact(me, 'non_aggression'))), me:pact(rival, "
                  "'passage'), rival:opinion(me) > 0, sol.holder == me)",
                  "2060 nil true true");
    run_lua(play, "me:command{ kind = 'gesture', other = rival, gesture = 'war' }");
    run_days(play, 2);
    assert_prints(play, "print(me:relation(rival), rival:notice(me) ~= nil, rival:opinion(me) < 0)",
                  "peace true true");
    run_days(play, 60);
    assert_prints(play, "print(me:relation(rival), rival:notice(me))", "war nil");
    modded_end(play);
}

/* The kinds of rule that a script declares: stories, actions, orders, victories, minds and hooks.
 */
#include "game/script/viewer.h"
#include "modded.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

#define STORY                                                                                    \
    "orrery.story{ id = 's', title = 'S', text = 'At {place}', choices = {\n"                    \
    "  { id = 'pay', label = 'Pay', weight = 0, run = function(e) e:add_money(-1) end },\n"      \
    "  { id = 'take', label = 'Take', run = function(e, place)\n"                                \
    "      orrery.galaxy.player:notify(e.name .. ' at ' .. tostring(place and place.name)) end " \
    "} } }\n"                                                                                    \
    "orrery.processor{ id = 'heard', event = 'story_answered', run = function(event)\n"          \
    "  orrery.galaxy.player:notify(event.item .. ' ' .. event.choice) end }\n"

static Reason answer(Play *play, const char *choice)
{
    Command command = {COMMAND_ANSWER};
    command.with.answer.story =
        (uint32_t)strtoul(console(play, "print(me.stories[1].number)"), NULL, 10);
    orr_text_copy(command.with.answer.choice, sizeof command.with.answer.choice, choice);
    return play_command(play, &command);
}

TEST_ON_ONE_THREAD(a_story_waits_for_the_player_through_a_save_and_is_answered_once)
{
    Play *play = modded_start((ModdedDef){STORY});
    run_lua(play, "me:tell('t:s', mars) me:tell('t:s', mars)");
    run_days(play, 90);
    modded_reload(play, (ModdedDef){STORY});
    assert_prints(play, "print(#me.stories, me.stories[1].place.name)", "1 Mars");
    ck_assert_int_ne(answer(play, "steal"), REASON_NONE);
    ck_assert_int_eq(answer(play, "take"), REASON_NONE);
    run_days(play, 1);
    ck_assert_str_eq(messages(play), "Earth at Mars\ns take\n");
    assert_prints(play, "print(#me.stories)", "0");
    ck_assert_uint_eq(sim_summary(play->sim).stories, 1);
    modded_end(play);
}

#define BARGAIN                                                                              \
    "orrery.story{ id = 'b', title = '{other} asks {sum}', text = 'B',\n"                    \
    "  example = function(e) return e.capital, { sum = 7 } end, choices = {\n"               \
    "  { id = 'pay', label = 'Pay', weight = 1000,\n"                                        \
    "    allowed = function(e, _, _, v) return e.money >= v.sum, 'Too dear' end },\n"        \
    "  { id = 'tell', label = 'Tell', run = function(e, _, _, v)\n"                          \
    "      orrery.galaxy.player:notify(string.format('%s %s %s %s %s %s', v.sum, v.share,\n" \
    "        v.word, v.flag, v.other and v.other.id, v.where and v.where.name)) end } } }\n"

TEST_ON_ONE_THREAD(the_values_of_a_story_reach_its_choices_through_a_save)
{
    Play *play = modded_start((ModdedDef){BARGAIN});
    run_lua(play, "me:tell('t:b', nil, { sum = 300, share = 0.5, word = 'ice', flag = true, "
                  "other = rival, where = mars })");
    modded_reload(play, (ModdedDef){BARGAIN});
    ck_assert_int_eq(answer(play, "tell"), REASON_NONE);
    ck_assert_str_eq(messages(play), "300 0.5 ice true 1 Mars\n");
    run_lua(play, "me:tell('t:b', nil, { sum = 1 }) me:tell('t:b', nil, { sum = 2 }) "
                  "me:tell('t:b', nil, { sum = 2 }) me:tell_example('t:b')");
    assert_prints(play, "print(#me.stories, me.stories[3].values.sum, me.stories[3].place.name)",
                  "3 7 Earth");
    assert_play_sound(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_bad_value_of_a_story_is_named)
{
    static const char *const cases[][2] = {{"{ sum = {} }", "sum must be a string"},
                                           {"{ sum = 1 / 0 }", "sum must be a finite number"},
                                           {"{ sum = ('x'):rep(256) }", "sum is too long"},
                                           {"{ 1, 2 }", "each named"},
                                           {"3", "must be a table"}};
    Play *play = modded_start((ModdedDef){BARGAIN});
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        char line[200];
        const char *said = console(
            play, orr_text_format(line, sizeof line, "me:tell('t:b', nil, %s)", cases[i][0]));
        ck_assert_msg(strstr(said, cases[i][1]), "%s", said);
    }
    assert_prints(play, "print(#me.stories)", "0");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_choice_that_is_not_allowed_is_taken_by_nobody)
{
    Play *play = modded_start((ModdedDef){BARGAIN});
    run_lua(play, "me:tell('t:b', nil, { sum = 1e9 }) rival:tell('t:b', nil, { sum = 1 << 40 })");
    ck_assert_int_eq(answer(play, "pay"), REASON_NOT_ALLOWED);
    OrrArena arena = {0};
    const Snapshot *snapshot = sim_snapshot(play->sim, PLAYER, true, &arena);
    Viewer *viewer = viewer_create(content_rules(play->content), &play->setup.settings);
    viewer_show(viewer, snapshot);
    Sheet offers = viewer_choices(viewer, &snapshot->stories[0]);
    ck_assert(offers.count == 2 && !offers.rows[0].enabled && offers.rows[1].enabled);
    ck_assert_str_eq(offers.rows[0].tip, "Too dear");
    viewer_destroy(viewer);
    orr_arena_release(&arena);
    run_days(play, 2);
    ck_assert_str_eq(messages(play), "1099511627776 nil nil nil nil nil\n");
    run_lua(play, "me:add_money(2e9)");
    ck_assert_int_eq(answer(play, "pay"), REASON_NONE);
    modded_end(play);
}

TEST_ON_ONE_THREAD(the_ai_answers_by_the_weights_and_is_heard)
{
    Play *play = modded_start((ModdedDef){STORY, .seat = SEAT_AI});
    for (int i = 0; i < 10; i++) {
        run_lua(play, "me:tell('t:s')");
        run_days(play, 2);
        ck_assert_str_eq(messages(play), "Earth at nil\ns take\n");
    }
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_story_whose_mod_has_dropped_it_does_not_keep_a_save_from_playing)
{
    Play *play = modded_start((ModdedDef){STORY});
    run_lua(play, "me:tell('t:s') rival:tell('t:s')");
    modded_reload(play, (ModdedDef){"orrery.story{ id = 'other', title = 'O', text = 'O' }"});
    run_days(play, 2);
    assert_prints(play, "print(#me.stories, #rival.stories)", "0 0");
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(an_action_is_refused_unless_it_is_allowed_and_on_ones_own)
{
    Play *play = modded_start(
        (ModdedDef){"orrery.action{ id = 'a', on = 'colony', label = 'A',\n"
                    "  allowed = function(colony) return colony:buildings('lab') < 22 end,\n"
                    "  run = function(colony) colony:add_buildings('lab', 1) end }"});
#define PRESS(colony) "print((me:command{ kind = 'action', action = 't:a', on = " colony " }))"
    assert_prints(play, PRESS("rival.capital"), "nil");
    run_lua(play, "earth:add_buildings('lab', 21 - earth:buildings('lab'))");
    assert_prints(play, PRESS("earth"), "true");
    assert_prints(play, PRESS("earth"), "nil");
    assert_prints(play, "print(earth:buildings('lab'))", "22");
    modded_end(play);
}

TEST_ON_ONE_THREAD(an_action_cannot_spend_the_same_money_twice)
{
    Play *play =
        modded_start((ModdedDef){"orrery.action{ id = 'a', on = 'empire', label = 'A',\n"
                                 "  allowed = function(empire) return empire.money >= 5000 end,\n"
                                 "  run = function(empire) empire:add_money(-5000) end }"});
    assert_prints(play, PRESS("me"), "true");
    assert_prints(play, PRESS("me"), "nil");
    assert_prints(play, "print(me.money)", "3000");
    modded_end(play);
}

TEST_ON_ONE_THREAD(an_order_takes_its_time_at_its_place)
{
    Play *play = modded_start((ModdedDef){
        "orrery.order{ id = 'o', label = 'O', takes = '10d', needs = 'ore_survey',\n"
        "  run = function(fleet, body, date)\n"
        "    fleet.owner:notify(table.concat({ fleet.name, body.id, orrery.calendar(date) }, ' ')) "
        "end }"});
    run_lua(play, "for _, design in ipairs{ 'surveyor', 'frigate' } do\n"
                  "  sol:add_fleet{ owner = me, design = design, at = mars, name = design }\n"
                  "    :order('t:o', mars) end");
    run_days(play, 30);
    ck_assert_str_eq(messages(play), "surveyor mars 2050 1 11\n");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_mods_victory_ends_the_campaign_under_its_name)
{
    Play *play =
        modded_start((ModdedDef){"orrery.victory{ id = 'rich', name = 'Wealth',\n"
                                 "  progress = function(empire) return empire.money / 1e6 end }"});
    run_days(play, 5);
    ck_assert_int_eq(sim_outcome(play->sim).victory, VICTORY_NONE);
    run_lua(play, "rival:add_money(2e6)");
    run_days(play, 2);
    Outcome outcome = sim_outcome(play->sim);
    ck_assert_uint_eq(outcome.winner, 1);
    ck_assert_str_eq(victory_of(play), "t:rich");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_rule_that_is_turned_off_does_nothing)
{
    Play *play = modded_start((ModdedDef){"orrery.disable('base:mining')"});
    char before[32];
    orr_text_copy(before, sizeof before, console(play, "print(earth:ore('iron'))"));
    run_days(play, 60);
    assert_prints(play, "print(earth:ore('iron'))", before);
    modded_end(play);
    OrrError error;
    Content *content = modded_content((ModdedDef){"\norrery.disable('base:minning')"}, &error);
    Play refused = {.content = content};
    ck_assert(!content || !play_begin(&refused, &(GameSetup){1, 4, 1}, SEAT_AI, &error));
    assert_contains(error.message, "a.lua:2");
    assert_contains(error.message, "Did you mean \"base:mining\"?");
    content_destroy(content);
}

TEST_ON_ONE_THREAD(any_rule_can_be_turned_off_and_the_campaign_still_plays_and_saves)
{
    char names[512][64], script[128];
    uint32_t count = 0;
    Play *plain = modded_start((ModdedDef){STORY, .no_base_scripts = true});
    for (const OrrProcessor *each; (each = orr_pulse_processor_at(sim_pulse(plain->sim), count));)
        orr_text_copy(names[count++], sizeof names[0], each->name);
    modded_end(plain);
    ck_assert_uint_gt(count, 15);
    for (uint32_t i = 0; i < count; i++) {
        if (strncmp(names[i], "base:", 5) != 0)
            continue;
        ModdedDef def = {orr_text_format(script, sizeof script, "orrery.disable('%s')", names[i]),
                         .mods = {TEST_SOURCE_DIR "/tests/game/save/skirmish", EXAMPLES "signal"},
                         .no_base_scripts = true, .systems = 4, .seat = SEAT_AI};
        Content *content = modded_load(def);
        def.content = content;
        Play *play = modded_start(def);
        run_lua(play,
                "me:set_relation(rival, 'war') for _, e in ipairs(g.empires) do\n"
                "  sol:add_fleet{ owner = e, design = 'destroyer', count = 2, at = mars } end");
        run_days(play, 150);
        uint64_t hash = hash_of(play);
        modded_reload(play, def);
        ck_assert_msg(hash_of(play) == hash, "%s", names[i]);
        modded_end(play);
        content_destroy(content);
    }
}

TEST_ON_ONE_THREAD(a_mind_has_no_governor_but_those_that_it_asks_for)
{
    Play *play = modded_start((ModdedDef){
        "orrery.mind{ id = 'm', every = '5d', governors = { 'survey' }, run = function(view)\n"
        "  if view.technology_count > 0 or #view.research_queue > 0 then return end\n"
        "  view:notify(tostring(view:command{ kind = 'research', technology = 'ore-sorting' }))\n"
        "  view:notify(select(2, view:command{ kind = 'build', colony = view.capital,\n"
        "                                      building = 'arcology', count = 1 })) end }",
        .seat = SEAT_AI});
    play_take_mind(play, "t:m");
    run_days(play, 1000);
    ck_assert_str_eq(messages(play), "true\nnot_researched\n");
    assert_prints(play,
                  "print(me.technology_count, me:knows('ore-sorting'), #me.colonies, "
                  "mars:is_surveyed_by(me), me.mind)",
                  "1 true 1 true t:m");
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_hook_changes_the_damage)
{
    Play *play =
        modded_start((ModdedDef){"orrery.hook{ id = 'h', on = 'damage', run = function(hit)\n"
                                 "  return hit.empire.is_player and hit.value * 100 or 0 end }"});
    run_lua(play, "me:set_relation(rival, 'war')\n"
                  "sol:add_fleet{ owner = me, design = 'frigate', at = mars, name = 'David' }\n"
                  "sol:add_fleet{ owner = rival, design = 'frigate', count = 2, at = mars }");
    run_days(play, 2);
    assert_prints(play,
                  "for _, f in ipairs(sol.fleets) do if f.strength > 0 then "
                  "print(f.name, f.ships[1].broken) end end",
                  "David 0");
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(whatever_fails_is_named_by_its_line_and_the_campaign_goes_on)
{
    static const char *const cases[][2] = {
        {"orrery.story{ id = 'x', title = 'x', text = 'x', choices = { { id = 'a', label = 'a', "
         "run",
         "rival:tell('t:x')"},
        {"orrery.story{ id = 'x', title = 'x', text = 'x', choices = { { id = 'a', label = 'a', "
         "weight",
         "rival:tell('t:x')"},
        {"orrery.action{ id = 'x', on = 'colony', label = 'x', run",
         "me:command{ kind = 'action', action = 't:x', on = earth }"},
        {"orrery.order{ id = 'x', label = 'x', takes = '1h', run",
         "me.fleets[1]:order('t:x', 'earth')"},
        {"orrery.victory{ id = 'x', name = 'x', progress", ""},
        {"orrery.mind{ id = 'x', every = '1d', run",
         "rival:command{ kind = 'mind', mind = 't:x' }"},
        {"orrery.hook{ id = 'x', on = 'detection', run",
         "sol:add_fleet{ owner = rival, design = 'scout', at = mars }"}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        char script[512];
        ModdedDef def = {orr_text_format(script, sizeof script,
                                         "%s = function()\nwhile true do end end %s", cases[i][0],
                                         i < 2 ? "} } }" : "}")};
        Play *play = modded_start(def);
        assert_prints(play, cases[i][1], "");
        run_days(play, 3);
        assert_contains(faults(play), "t/scripts/a.lua:2: ");
        assert_contains(faults(play), "t:x");
        modded_reload(play, def);
        run_days(play, 3);
        modded_end(play);
    }
}

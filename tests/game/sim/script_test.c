/* Scripts in a running campaign. They report to the tests through the player's log. */
#include "fixture.h"
#include "support/base_game.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

#define SAY "local function say(...) orrery.galaxy.player:notify(table.concat({...}, ' ')) end "

static Trial *start_with(const char *script, TrialDef def)
{
    test_write_file("scripts/a.lua", script);
    def.patch = def.patch ? def.patch : "{}";
    return trial_start(def);
}

typedef struct {
    char text[8192];
    EventKind kind;
} Lines;

static void add_line(void *context, const char *line)
{
    char *text = ((Lines *)context)->text;
    orr_text_format(text + strlen(text), sizeof(Lines){0}.text - strlen(text), "%s\n", line);
}

static bool add_event(void *context, const Event *event)
{
    if (event->kind == ((Lines *)context)->kind)
        add_line(context, event->text);
    return true;
}

/* The messages since the last look. No script may have failed. */
static void assert_said(Trial *trial, const char *expected)
{
    Lines faults = {0}, said = {.kind = EVENT_MESSAGE};
    ck_assert_msg(scripts_faults(trial->sim, add_line, &faults) == 0, "%s", faults.text);
    sim_send_events(trial->sim, PLAYER, add_event, &said);
    ck_assert_str_eq(said.text, expected);
}

static void run_days(Trial *trial, int days)
{
    trial_run(trial, days * ORR_DAY, ORR_DAY);
}

static Content *open_mod(const char *script)
{
    test_write_file("mod.json", "{\"id\": \"t\", \"name\": \"T\", \"version\": \"1.0.0\"}");
    test_write_file("scripts/a.lua", script);
    OrrError error;
    const char *folder = test_folder();
    Content *content = content_load(&(ContentDef){&folder, 1, .headless = true}, &error);
    ck_assert_msg(content, "%s", error.message);
    return content;
}

TEST(a_second_copy_of_the_base_game_takes_the_place_of_its_scripts)
{
    OrrError error;
    const char *folder = test_folder();
    test_write_file("mod.json", "{\"id\": \"base\", \"version\": \"0.1.0\", \"foundation\": true}");
    test_write_file("data/none.json", "{\"scenarios\": {\"$clear\": true}}");
    test_write_file("scripts/one.lua", "orrery.story{ id = 'only', title = 'A', text = 'B' }");
    Content *content = scripts_load_content(&(ContentDef){&folder, 1}, &error);
    ck_assert_msg(content, "%s", error.message);
    ck_assert_uint_eq(content_rules(content)->story_count, 1);
    content_destroy(content);
}

TEST(scripts_that_only_read_leave_the_hash_as_it_is_without_them)
{
    TrialDef def = {.seed = 3, .rivals = 1, .all_ai = true};
    Trial *plain = trial_start(def);
    Trial *scripted = start_with("orrery.processor{ id = 'look', every = '7h', on = 'fleet', "
                                 "run = function(fleet) return fleet.fuel_t end }",
                                 def);
    run_days(plain, 60);
    run_days(scripted, 60);
    ck_assert_uint_eq(orr_pulse_hash(plain->pulse), orr_pulse_hash(scripted->pulse));
    trial_end(plain);
    trial_end(scripted);
}

TEST(a_processor_runs_between_two_of_the_games_own)
{
    Trial *trial = start_with(
        SAY
        "orrery.field{ id = 'was', on = 'colony', default = 0 }\n"
        "orrery.processor{ id = 'b', every = '1d', on = 'colony', after = 'base:population',\n"
        "  before = { 'base:mining' }, run = function(c) c.saved.was = c:ore('iron') end }\n"
        "orrery.processor{ id = 'a', every = '1d', after = { 'base:mining' },\n"
        "  run = function(system, date) for _, c in ipairs(system.colonies) do\n"
        "    say(system.id, c.body, c.saved.was - c:ore('iron'), orrery.calendar(date)) end end }",
        (TrialDef){0});
    const Deposit *iron =
        find_ground(orr_pulse_system(trial->pulse, 0), trial->earth.index)->site.deposits +
        GOOD_IRON;
    int64_t before = iron->left_t;
    run_days(trial, 1);
    char expected[64];
    ck_assert_int_lt(iron->left_t, before);
    assert_said(trial, orr_text_format(expected, sizeof expected, "sol earth %d 2050 1 2\n",
                                       (int)(before - iron->left_t)));
    trial_end(trial);
}

TEST(every_member_can_be_read)
{
    Trial *trial = start_with(
        SAY
        "orrery.processor{ id = 'a', every = '1d', on = 'galaxy', run = function(g)\n"
        "  local e, rival = g.player, g.empires[2] local s = e.home\n"
        "  local c, f = e.colonies[1], e.fleets[1]\n"
        "  assert(c.owner == e and c.system == s and s.colonies[1] == c and s.fleets[1] == f)\n"
        "  assert(f.colony == c and f.owner == e and f.system == s and f.fuel_t == f.tank_t)\n"
        "  assert(c.is_capital and not c.blockaded and not s.in_battle and not e.defeated)\n"
        "  assert(e.is_player and not rival.is_player and e:has_visited(s))\n"
        "  assert(not e:has_visited(s.neighbours[1]) and c.population == c:stock('people'))\n"
        "  assert(c.room > c.population and c.tax > 0 and c:buildings('mine') > 0 and f.id > 0)\n"
        "  assert(e.money > 0 and e.score > 0 and f.strength >= 0 and tostring(c) == c.name)\n"
        "  say(#g.systems, s.name, c.name, c.kind, c.habitability, f.activity, f.ship_count,\n"
        "      f:cargo('iron'), rival.id, e:relation(rival), e:bonus('tax'),\n"
        "      (orrery.calendar(c.founded))) end }",
        (TrialDef){.rivals = 1});
    run_days(trial, 1);
    assert_said(trial, "8 Sol Earth colony 1.0 idle 1 0 1 unmet 0 2050\n");
    trial_end(trial);
}

TEST(changes_are_kept_in_range_and_every_tonne_is_accounted_for)
{
    Trial *trial = start_with(
        SAY
        "orrery.processor{ id = 'a', every = '1d', on = 'colony', run = function(c)\n"
        "  local fuel, f = c:stock('fuel'), c.system.fleets[1]\n"
        "  assert(c:add_stock('fuel', -1e12) == -fuel and c:stock('fuel') == 0)\n"
        "  assert(f:add_fuel(-3) == -3 and f:add_fuel(1e12) == 3)\n"
        "  c:add_stock('people', 1e12) c:add_ore('iron', -1e12) c:add_buildings('lab', 1e12)\n"
        "  say(c:add_stock('fuel', 7.9), c.population, c:add_ore('iron', 50), c:buildings('lab'))\n"
        "  for _, bad in ipairs{ 0/0, 1/0, 1e13 } do assert(not pcall(c.add_stock, c, 'iron', "
        "bad)) end\n"
        "end }",
        (TrialDef){0});
    run_days(trial, 1);
    assert_said(trial, "7 100000000000 50 10000\n");
    run_days(trial, 5);
    assert_sound(trial);
    trial_end(trial);
}

TEST(money_research_and_bonuses_arrive_at_the_next_midnight)
{
    Trial *plain = trial_start((TrialDef){0});
    Trial *trial =
        start_with("orrery.processor{ id = 'a', every = '1d', on = 'colony', run = function(c)\n"
                   "  c.owner:add_money(500) c.owner:add_research(9)\n"
                   "  c.owner:add_bonus('survey', 1e9) end }",
                   (TrialDef){0});
    const Empire *usual = empire_of(plain->sim, PLAYER), *helped = empire_of(trial->sim, PLAYER);
    for (int day = 0; day < 3; day++) {
        run_days(plain, 1);
        run_days(trial, 1);
        ck_assert_int_eq(helped->money - usual->money, 500 * day);
        ck_assert_int_eq(helped->research_points - usual->research_points, 9 * day);
        ck_assert_int_eq(helped->bonus[MODIFIER_SURVEY], day ? 1000 : 0);
    }
    trial_end(plain);
    trial_end(trial);
}

TEST(saved_fields_last_and_are_part_of_the_hash)
{
    static const char script[] =
        SAY "orrery.field{ id = 'n', on = 'galaxy', default = 10 }\n"
            "orrery.field{ id = 'x', on = 'empire', default = 0.5 }\n"
            "orrery.field{ id = 'on', on = 'system', default = false }\n"
            "orrery.field{ id = 'word', on = 'fleet', default = 'a' }\n"
            "orrery.processor{ id = 'a', every = '1d', on = 'empire', run = function(e)\n"
            "  local g, s, f = orrery.galaxy.saved, e.home.saved, e.fleets[1].saved\n"
            "  say(g.n, e.saved['t:x'], tostring(s.on), f.word)\n"
            "  g.n, e.saved.x, s.on, f.word = g.n + 1, e.saved.x / 2, not s.on, f.word .. 'é\\255' "
            "end }";
    Trial *trial = start_with(script, (TrialDef){0});
    run_days(trial, 2);
    assert_said(trial, "10 0.5 false a\n11 0.25 true aé?\n");
    uint64_t hash = orr_pulse_hash(trial->pulse);
    Saved *saved = orr_system_components(orr_pulse_system(trial->pulse, 0), HAS_SAVED).items;
    saved->values[0].integer ^= 1;
    ck_assert_uint_ne(orr_pulse_hash(trial->pulse), hash);
    assert_sound(trial);
    trial_end(trial);
}

TEST(a_booking_runs_at_its_second_and_a_new_one_takes_its_place)
{
    Trial *trial = start_with(
        SAY
        "local function when(what) return function(_, date) say(what, date % orrery.DAY) end end\n"
        "for _, on in ipairs{ 'colony', 'fleet', 'system', 'empire' } do\n"
        "  orrery.processor{ id = on, on = on, run = when(on) } end\n"
        "orrery.processor{ id = 'galaxy', on = 'galaxy', run = function(g, date)\n"
        "  when('galaxy')(g, date) g.player:book('empire', 1) end }\n"
        "orrery.processor{ id = 'a', every = '1d', on = 'colony', run = function(c)\n"
        "  c:book('colony', '5s') c:book('colony', '2m') c.system.fleets[1]:book('fleet', 7)\n"
        "  c.system:book('system', 9) c.system:cancel('system') orrery.galaxy:book('galaxy', 1) "
        "end }",
        (TrialDef){0});
    trial_run(trial, 36 * ORR_HOUR, ORR_DAY);
    assert_said(trial, "fleet 7\ncolony 120\ngalaxy 3600\nempire 3601\n");
    trial_end(trial);
}

TEST(listeners_hear_what_happens_to_every_empire)
{
    Trial *trial =
        start_with(SAY "orrery.processor{ id = 'a', event = 'body_surveyed', run = function(e)\n"
                       "  say(e.kind, e.empire.id, e.place, e.system.id, e.fleet.name) end }\n"
                       "orrery.processor{ id = 'b', event = 'war', run = function(e)\n"
                       "  say(e.kind, e.empire.id, e.other.id, #e.other.colonies) end }",
                   (TrialDef){.rivals = 1, .patch = hurried});
    FleetId surveyor = NO_FLEET;
    for (uint32_t i = 0; !surveyor; i++)
        if (designs_of(trial->sim, 1)->items[i].stats.ore_survey > 0)
            surveyor = trial_spawn(trial, 1, trial->rules->presets[i].id, 1, deep_space(0, 0));
    ck_assert(!trial_order(trial, surveyor, (Order){ORDER_SURVEY, trial_body(trial, "triton")}));
    run_days(trial, 700);
    assert_said(trial, "body_surveyed 1 Triton sol Spawned\n");
    trial_meet(trial, 0, 1);
    trial_accept(
        trial, 1,
        (Command){COMMAND_GESTURE, .with.gesture.other = 0, .with.gesture.gesture = GESTURE_WAR});
    run_days(trial, 1 + trial->rules->campaign.diplomacy.notice_days);
    assert_said(trial, "war 1 0 1\nwar 0 1 1\n");
    trial_end(trial);
}

static bool count_message(void *context, const Event *event)
{
    static const char *const kinds[] = {"jumped", "built", "arrived", "orders_done"};
    for (size_t i = 0; i < ORR_COUNT(kinds); i++)
        ((uint64_t *)context)[i] +=
            event->kind == EVENT_MESSAGE && strcmp(event->text, kinds[i]) == 0;
    return true;
}

TEST(listeners_hear_what_the_ai_does_though_it_makes_no_line_in_a_log)
{
    Trial *trial = start_with(
        SAY "for _, kind in ipairs{ 'jumped', 'built', 'arrived', 'orders_done' } do\n"
            "  orrery.processor{ id = kind, event = kind, run = function() say(kind) end } end",
        (TrialDef){.seed = 2, .rivals = 1, .all_ai = true});
    trial_run(trial, 20 * ORR_YEAR, ORR_YEAR);
    uint64_t heard[4] = {0};
    sim_send_events(trial->sim, PLAYER, count_message, heard);
    ck_assert_uint_gt(heard[0], 10);
    ck_assert_uint_eq(heard[0], sim_summary(trial->sim).jumps);
    ck_assert(heard[1] > 10 && heard[2] > 0 && heard[3] > 10);
    trial_end(trial);
}

TEST(a_cell_function_spreads_one_jump_in_each_iteration)
{
    Trial *trial = start_with(
        SAY
        "orrery.cells{ id = 'near', every = '1d', iterations = 3, run = function(s, _, around)\n"
        "  return s.id == 'sol' and 8 or math.max(table.unpack(around)) / 2 end }\n"
        "orrery.processor{ id = 'a', every = '1d', on = 'galaxy', after = 'near', run = "
        "function(g)\n"
        "  for _, s in ipairs(g.systems) do say(math.tointeger(s.saved.near)) end end }",
        (TrialDef){.systems = 20});
    run_days(trial, 1);
    char expected[128] = "";
    for (SystemId id = 0; id < 20; id++) {
        uint32_t jumps = trial->sim->galaxy.layouts[id].jumps_from_home;
        orr_text_format(expected + 2 * id, 3, "%d\n", jumps < 3 ? 8 >> jumps : 0);
    }
    assert_said(trial, expected);
    trial_end(trial);
}

TEST(a_script_that_fails_is_named_changes_nothing_and_pauses_the_game_once)
{
    static const char *const cases[][2] = {
        {"while true do end", "a.lua:5: did not return"},
        {"local t = {} while true do t[#t + 1] = ('x'):rep(99) .. ('y'):rep(9) .. big end",
         "out of memory"},
        {"io.open('notes.txt')", "a.lua:5: scripts cannot use \"io\""},
        {"total = 1", "a.lua:5: cannot set \"total\""},
        {"calls = calls + 1", "a.lua:2: changed \"calls\""},
        {"return s.colonys", "a.lua:5: system.colonys does not exist. Did you mean \"colonies\"?"},
        {"s.name = 'x'", "a.lua:5: this cannot be set"},
        {"s.saved.m = 1", "a.lua:5: no orrery.field \"t:m\""},
        {"s.saved.n = 3", "a.lua:5: \"t:n\" must be a whole number from 0 to 2"},
        {"s.saved.n = 0.5", "a.lua:5: \"t:n\" must be a whole number from 0 to 2"},
        {"return s.neighbours[1].fleets", "a.lua:5: another star system is out of reach"},
        {"return orrery.galaxy.player.colonies", "a.lua:5: another star system is out of reach"},
        {"s:book('a', '1d')", "a.lua:5: \"t:a\" cannot be booked"},
        {"orrery.galaxy.player:bonus('minning')", "Did you mean \"mining\"?"},
        {"orrery.field{}", "a.lua:5: orrery.field can be used only while"}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        char script[1024];
        orr_text_format(
            script, sizeof script,
            "local calls, big = 0, ('z'):rep(9000) orrery.field{ id = 'n', on = 'system', default "
            "= 0, min = 0, max = 2 }\n"
            "orrery.processor{ id = 'a', every = '1d', run = function(s)\n"
            "  s.saved.n = 1 for _, c in ipairs(s.colonies) do c:add_stock('iron', 1e9)\n"
            "  c.owner:add_money(1e9) c.owner:notify('never') end\n%s end }",
            cases[i][0]);
        Trial *trial = start_with(script, (TrialDef){.systems = 3});
        Urgencies urgencies = {0};
        urgencies.of[EVENT_SCRIPT_FAULT] = event_default_urgencies().of[EVENT_SCRIPT_FAULT];
        sim_set_urgencies(trial->sim, PLAYER, &urgencies);
        ck_assert(!orr_pulse_advance(trial->pulse, trial->start + 2 * ORR_DAY));
        ck_assert_str_eq(trial_last(trial, EVENT_SCRIPT_FAULT)->name.text, "t:a");
        assert_contains(trial_last(trial, EVENT_SCRIPT_FAULT)->text, "t/scripts/a.lua:");
        assert_contains(trial_last(trial, EVENT_SCRIPT_FAULT)->text, cases[i][1]);
        ck_assert(orr_pulse_advance(trial->pulse, trial->start + 10 * ORR_DAY));
        Lines faults = {0};
        ck_assert_uint_eq(scripts_faults(trial->sim, add_line, &faults), 1);
        assert_contains(faults.text, cases[i][1]);
        ck_assert_ptr_null(trial_last(trial, EVENT_MESSAGE));
        ck_assert_int_lt(trial_colony(trial, trial->earth)->stock[GOOD_IRON], 1000000);
        ck_assert_int_lt(empire_of(trial->sim, PLAYER)->money, 1000000);
        ck_assert_uint_eq(orr_system_components(orr_pulse_system(trial->pulse, 0), HAS_SAVED).count,
                          0);
        assert_sound(trial);
        trial_end(trial);
    }
}

TEST(checking_reports_every_fault_with_its_place)
{
    test_write_file("scripts/b.lua", "local x = = 1");
    test_write_file("scripts/c.lua", "\nlocal n = #orrery.galaxy.systems");
    Content *content = open_mod(
        "local function run() end\n"
        "orrery.processor{ id = 'a', evry = '1d', run = run }\n"
        "orrery.processor{ id = 'b', every = '1 day', on = 'colonny' }\n"
        "orrery.processor{ id = 'c', every = '1d', after = { 'base:minning' }, run = run }\n"
        "orrery.processor{ id = 'd', after = 'base:mining', before = 'base:staffing', run = run }\n"
        "orrery.processor{ id = 'a', event = 'colony_found', run = run }\n"
        "orrery.field{ id = 'Big', on = 'fleet', default = 5, max = 2 }\n"
        "orrery.cells{ id = 'e', iterations = 0, run = run }\n");
    static const char *const expected[] = {
        "a.lua:2: orrery.processor: no key \"evry\". Did you mean \"every\"?",
        "a.lua:3: orrery.processor: on cannot be \"colonny\". Did you mean \"colony\"?",
        "a.lua:3: orrery.processor: every: ",
        "a.lua:3: orrery.processor: run is missing",
        "Did you mean \"base:mining\"?",
        "a.lua:5: ",
        "Did you mean \"colony_founded\"?",
        "a.lua:6: orrery.processor: \"t:a\" is also declared at ",
        "a.lua:7: orrery.field: the id \"Big\"",
        "a.lua:7: orrery.field: default must be a whole number from",
        "a.lua:8: orrery.cells: every is missing",
        "a.lua:8: orrery.cells: iterations",
        "b.lua:1:11: unexpected symbol",
        "c.lua:2: there is no game yet"};
    Lines faults = {0};
    ck_assert_uint_eq(scripts_check(content, add_line, &faults), ORR_COUNT(expected));
    for (size_t i = 0; i < ORR_COUNT(expected); i++)
        assert_contains(faults.text, expected[i]);
    content_destroy(content);
}

/* Listens, draws and writes in every system, and fails in time. */
static const char restless[] =
    "orrery.field{ id = 'luck', on = 'system', default = 0.0 }\n"
    "orrery.processor{ id = 'draw', every = '5h', run = function(s)\n"
    "  s.saved.luck = s.saved.luck + math.random() ^ 1.5 + s.saved.trade * 1e-6\n"
    "  if s.saved.luck > 900 then local t = {} while true do t[#t + 1] = {} end end\n"
    "  local owners = {} for _, f in ipairs(s.fleets) do owners[f.owner] = f.ship_count end\n"
    "  for owner, ships in pairs(owners) do owner:add_money(math.random(ships)) end end }\n"
    "orrery.processor{ id = 'cheer', event = 'body_surveyed', run = function(e)\n"
    "  e.empire:add_research(math.random(9)) orrery.galaxy:book('gift', 60) end }\n"
    "orrery.processor{ id = 'gift', on = 'galaxy', run = function(g)\n"
    "  g.empires[math.random(#g.empires)].colonies[1]:add_stock('iron', 5) end }";

TEST(scripts_give_one_hash_at_any_tick_and_on_any_threads)
{
    static const struct {
        uint32_t workers;
        OrrTime tick;
    } ways[] = {{0, 30 * ORR_DAY}, {2, 7777}, {4, ORR_DAY}};
    ck_assert_int_eq(test_run("cp -r '%s/assets/examples/trade-winds/scripts' '%s'",
                              TEST_SOURCE_DIR, test_folder())
                         ->status,
                     0);
    uint64_t first = 0;
    for (size_t i = 0; i < ORR_COUNT(ways); i++) {
        Trial *trial = start_with(restless, (TrialDef){.seed = 2,
                                                       .rivals = 1,
                                                       .all_ai = true,
                                                       .workers = ways[i].workers,
                                                       .patch = hurried});
        orr_pulse_set_parallel(trial->pulse, ORR_PARALLEL_ALWAYS);
        trial_run(trial, 500 * ORR_DAY, ways[i].tick);
        Lines faults = {0};
        ck_assert_msg(scripts_faults(trial->sim, add_line, &faults) == 1, "%s", faults.text);
        assert_contains(faults.text, "a.lua:4: out of memory");
        assert_sound(trial);
        first = i == 0 ? orr_pulse_hash(trial->pulse) : first;
        ck_assert_uint_eq(orr_pulse_hash(trial->pulse), first);
        trial_end(trial);
    }
}

TEST(a_script_gives_any_command_and_hears_why_one_is_refused)
{
    Trial *trial = start_with(
        SAY "orrery.processor{ id = 'a', every = '1d', on = 'galaxy', run = function()\n"
            "  local we = orrery.galaxy.player\n"
            "  local home = we.colonies[1]\n"
            "  say(tostring(we:command{ kind = 'stock_target', colony = home, good = 'iron', "
            "amount = 77 }))\n"
            "  say(select(2, we:command{ kind = 'build', colony = home, building = 'arcology', "
            "count = 1 }))\n"
            "end }",
        (TrialDef){0});
    run_days(trial, 1);
    assert_said(trial, "true\nnot_researched\n");
    ck_assert_int_eq(trial_colony(trial, trial->earth)->target[GOOD_IRON], 77);
    trial_end(trial);
}

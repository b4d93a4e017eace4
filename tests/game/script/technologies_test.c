/* The rules that the base game's technologies change. Each scene is played twice with the
 * technology known, once with its effect taken out of the data, and the two must differ by what the
 * effect's words promise. */
#include "modded.h"

#include <orrery/text.h>

#include <stdlib.h>

enum { SEASON = 91, YEAR = 4 * SEASON };

typedef struct {
    const char *technology, *scene; /* a later step of the scene may follow a | */
    int days;
    const char *figure;
    double gain, tolerance;
} Case;

#define TOWN(body) "sol:body('" body "'):add_colony{ owner = me, population = 600000 } "
#define THEIR_TOWN "mars:add_colony{ owner = rival, population = 100000 } "
#define PEACE "me:set_relation(rival, 'peace') "
#define WAR PEACE "me:set_relation(rival, 'war') "
#define DECLARE PEACE "|me:command{ kind = 'gesture', other = rival, gesture = 'war' }"
#define SIEGE(owner) \
    "sol:add_fleet{ owner = " owner ", design = 'frigate', count = 6, at = 'mars' } "
#define HAS(thing, trait) thing ":has_trait('" trait "') and 1 or 0"
#define ALL_ORE                                                                    \
    "earth:stock('iron') + earth:stock('silicon') + earth:stock('rare_earths') + " \
    "earth:stock('deuterium')"
#define POINTS "points"

/* Every empire has 2,000 points of research and 10,000 of tax, whatever it knows. */
static const char round_figures[] =
    "{'technologies': {%s}, "
    " 'traits': {'volcanic': {'name': 'V'}, 'water-ice': {'name': 'W'}, 'ruins': {'name': 'R'},"
    "  'native-life': {'name': 'N'}},"
    " 'rules': {'campaign': {'colonies': {'full_employment_below': 1e10, 'growth': 0,"
    "  'tax_per_thousand_workers': 0.002}, 'start': {'population': 1e10}}}}";

/* `technology` may be NULL. */
static Content *load_without_effect_of(const char *technology)
{
    char data[1024], patch[128] = "";
    if (technology)
        orr_text_format(patch, sizeof patch, "'%s': {'effect': null}", technology);
    return modded_load(
        (ModdedDef){.data = orr_text_format(data, sizeof data, round_figures, patch)});
}

static double play_case(const Case *test, const Content *content)
{
    char line[800];
    Play *play = modded_start((ModdedDef){.content = content, .seat = SEAT_IDLE});
    run_lua(play, "rival:command{ kind = 'autopilot', on = false }");
    run_lua(play, orr_text_format(line, sizeof line, "me:add_technology('%s')", test->technology));
    for (const char *step = test->scene; *step; step += *step == '|') {
        int length = (int)strcspn(step, "|");
        run_lua(play, orr_text_format(line, sizeof line, "%.*s", length, step));
        step += length;
    }
    run_days(play, test->days);
    double figure =
        strcmp(test->figure, POINTS) == 0
            ? (double)empire_of(play->sim, PLAYER)->research_points
            : strtod(console(play, orr_text_format(line, sizeof line, "print(%s)", test->figure)),
                     NULL);
    assert_no_faults(play);
    assert_play_sound(play);
    modded_end(play);
    return figure;
}

static void try_cases(const Case *cases, size_t count)
{
    Content *with = load_without_effect_of(NULL);
    for (const Case *test = cases; test < cases + count; test++) {
        Content *without = load_without_effect_of(test->technology);
        double gain = play_case(test, with) - play_case(test, without);
        content_destroy(without);
        ck_assert_msg(fabs(gain - test->gain) <= test->tolerance, "%s: %s gained %g, and not %g",
                      test->technology, test->figure, gain, test->gain);
    }
    content_destroy(with);
}

/* clang-format off */
static const Case mining[] = {
    /* 60 mines of 70 t at 90%, with 50% of bonuses, for a year. */
    {"strip-mining", "", YEAR, "earth:ore('iron')", -60 * 70 * 0.9 * 1.5 / 4, 1},
    {"core-cracking", "earth:add_ore('iron', 100 - earth:ore('iron'))", 20, "earth:stock('iron')", 60 * 70 * 0.9 * 1.6 * 2, 1},
    /* 18 factories of 200 and the colony's own 900, with 20% more. */
    {"closed-cycles", "me:command{ kind = 'build', colony = earth, building = 'mine', count = 9 } g:shock_price('deuterium', 9)",
     SEASON, "earth:stock('deuterium')", 4500 * 1.2 / 15 / 4, 1},
    {"closed-cycles", "", SEASON, ALL_ORE, 0, 0},
    {"urban-mining", "earth:add_ore('iron', -1e9)", YEAR, ALL_ORE, 400, 0},
    {"cloud-skimming", TOWN("titan") "sol:body('titan'):add_ore('deuterium', -1e9)", YEAR, "sol:body('titan').colony:stock('deuterium')", 400, 0},
    {"ice-cracking", TOWN("mars") "mars:add_trait('water-ice')", YEAR, "mars.colony:stock('fuel')", 300, 0},
    {"swarm-logic", "earth:add_buildings('automated-mine', 25)", YEAR, "earth:buildings('automated-mine')", 2, 0},
    {"swarm-logic", "earth:add_buildings('automated-mine', 99)", YEAR, "earth:buildings('automated-mine')", 3, 0},
    {"prefabrication", "mars:reveal(me)|for _, f in ipairs(me.fleets) do if f.role == 'colony' then f:order('colonise', 'mars') end end",
     SEASON, "mars.colony:buildings('automated-mine')", 2, 0},
};

static const Case colonies[] = {
    {"planned-economy", "", SEASON, HAS("earth", "mobilised-labour"), 1, 0},
    {"planned-economy", "me:command{ kind = 'build', colony = earth, building = 'mine', count = 9 }", SEASON, HAS("earth", "mobilised-labour"), 0, 0},
    {"five-year-plans", "", SEASON, HAS("me", "year-of-the-plan"), 1, 0},
    {"five-year-plans", "", YEAR + SEASON, HAS("me", "year-of-the-plan"), 0, 0},
    {"pantropy", TOWN("mars"), SEASON, "(" HAS("mars.colony", "adapted-people") ") - (" HAS("earth", "adapted-people") ")", 1, 0},
    {"ecopoiesis", TOWN("venus") "sol:body('venus'):set{ temperature_k = 288, pressure_bar = 1, oxygen_share = 0.2 }", SEASON,
     "(" HAS("sol:body('venus').colony", "garden-colony") ") - (" HAS("earth", "garden-colony") ")", 1, 0},
    {"geothermal-taps", TOWN("mars") "mars:add_trait('volcanic')", SEASON, "mars.colony.construction", 900 * 0.4, 1},
    {"xenobiology", TOWN("mars") "mars:add_trait('native-life')", SEASON, HAS("mars.colony", "living-laboratory"), 1, 0},
    {"stellar-taps", TOWN("mercury"), SEASON, "(" HAS("sol:body('mercury').colony", "stellar-tap") ") - (" HAS("earth", "stellar-tap") ")", 1, 0},
    {"fortress-worlds", TOWN("mars") TOWN("titan"), YEAR, "mars.colony:buildings('defence-base') + sol:body('titan').colony:buildings('defence-base')", 1, 0},
};

static const Case science[] = {
    /* Colonial charters add a fifth to the tax. */
    {"free-ports", PEACE, YEAR, "me.money", 12000 * 0.04, 4},
    {"free-ports", WAR, YEAR, "me.money", 0, 0},
    {"smuggler-routes", WAR, YEAR, "me.money - rival.money", 2 * 10000 * 0.04, 8},
    {"client-states", PEACE "me:set_relation(rival, 'truce') " SIEGE("me"), YEAR, "rival.money", -10000 * 0.1, 4},
    {"open-science", PEACE, YEAR, POINTS, 2000 * 0.08, 4},
    {"black-projects", WAR, SEASON, "me.research", 2000 * 0.35, 1},
    {"black-projects", PEACE, SEASON, "me.research", 0, 0},
    {"frontier-colleges", TOWN("mars"), YEAR, POINTS, 2 * 150, 4},
    {"espionage", PEACE "rival:add_technology('strip-mining')", 3 * 4 * YEAR, "me.technology_count", 2, 0},
    {"field-science", "for _, f in ipairs(me.fleets) do if f.role == 'survey' then f:order('survey', 'mars') end end", SEASON, POINTS, 15, 0},
    {"xenoarchaeology", "earth.world:add_trait('ruins')", 11 * YEAR, "me.technology_count", 0, 0},
    {"xenoarchaeology", "earth.world:add_trait('ruins')", 25 * YEAR, "me.technology_count", 1, 0},
    {"gravity-lens", "for _, f in ipairs(me.fleets) do for _, p in ipairs(f.role == 'survey' and sol.points or {}) do"
     " if p.leads_to then f:order('survey', p) f:order('jump', p) break end end end", 2 * YEAR,
     "(function() for _, b in ipairs(me.systems[2].bodies) do if b.type == 'planet' then return b:is_surveyed_by(me) and 1 or 0 end end end)()", 1, 0},
};

#define HURT SIEGE("me") "|local f = me.fleets[#me.fleets] f.ships[1]:set{ armour = 0 } f:add_fuel(-1e6) "
#define NEWEST "me.fleets[#me.fleets]"
#define PREY "sol:add_fleet{ owner = rival, design = 'freighter', at = 'mars' } "
static const Case war[] = {
    /* Six frigates have two tanks of 110 t each, and four plates of 100. */
    {"ram-scoops", HURT, SEASON, NEWEST ".fuel_t", 6 * 220 / 3.0, 1},
    {"fleet-tenders", HURT, SEASON, NEWEST ".ships[1].armour", 400, 0},
    {"living-hulls", HURT WAR PREY, 5, NEWEST ".ships[1].armour", 400, 0},
    {"wreck-analysis", WAR SIEGE("me") PREY, 5, POINTS, 2000 * 2 / 52.0, 1},
    {"lightning-war", DECLARE, SEASON, "me:bonus('damage')", 30, 0},
    {"lightning-war", DECLARE, 2 * YEAR + SEASON, "me:bonus('damage')", 0, 0},
    {"attrition", WAR, YEAR, "me:bonus('shipbuilding')", 0, 0},
    {"attrition", WAR, YEAR + SEASON, "me:bonus('shipbuilding')", 30, 0},
    {"war-bonds", DECLARE, SEASON, "me.money", 10000 / 3.0, 1},
    {"protectorates", THEIR_TOWN WAR SIEGE("me"), 2 * SEASON, HAS("mars.colony", "protectorate"), 1, 0},
    {"prize-courts", THEIR_TOWN WAR SIEGE("me"), 2 * SEASON, "rival.money", -100000 / 250.0, 1},
    {"deep-shelters", TOWN("mars") WAR SIEGE("rival"), SEASON, HAS("mars.colony", "under-shelter"), 1, 0},
    {"guardian-cores", TOWN("mars") WAR SIEGE("rival"), 2, "mars.colony.saved['base:guardian-woke'] and 1 or 0", 1, 0},
};
/* clang-format on */

TEST_OF_CONTENT(technologies_change_what_mines_and_industry_give)
{
    try_cases(mining, ORR_COUNT(mining));
}

TEST_ON_ONE_THREAD(technologies_give_traits_to_the_colonies_that_they_name)
{
    try_cases(colonies, ORR_COUNT(colonies));
}

TEST_ON_ONE_THREAD(technologies_change_where_money_and_research_come_from)
{
    try_cases(science, ORR_COUNT(science));
}

TEST_ON_ONE_THREAD(technologies_change_fleets_and_war)
{
    try_cases(war, ORR_COUNT(war));
}

static bool has_case(const char *id, const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(cases[i].technology, id) == 0 && cases[i].gain != 0)
            return true;
    return false;
}

TEST_ON_ONE_THREAD(the_tree_is_wide_and_every_effect_in_it_is_tried_above)
{
    OrrError error;
    Content *content = modded_content((ModdedDef){.whole_game = true}, &error);
    ck_assert_msg(content, "%s", error.message);
    const Rules *rules = content_rules(content);
    uint32_t effects = 0, sides = 0, found = 0;
    for (const TechDef *tech = rules->techs; tech < rules->techs + rules->tech_count; tech++) {
        effects += tech->effect[0] != '\0';
        sides += tech->exclude_count > 0;
        found += tech->found_only;
        ck_assert_msg(!tech->effect[0] || has_case(tech->id, mining, ORR_COUNT(mining)) ||
                          has_case(tech->id, colonies, ORR_COUNT(colonies)) ||
                          has_case(tech->id, science, ORR_COUNT(science)) ||
                          has_case(tech->id, war, ORR_COUNT(war)),
                      "no test shows that %s does what it says", tech->id);
    }
    ck_assert_uint_ge(rules->tech_count, 80);
    ck_assert_uint_ge(3 * effects, rules->tech_count);
    ck_assert_uint_ge(sides, 12);
    ck_assert_uint_ge(found, 10);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(a_script_gives_what_no_lab_can_start_and_that_clears_the_queue_of_its_rivals)
{
    Play *play = modded_start(
        (ModdedDef){.script = "orrery.processor{ id = 'heard', event = 'discovered',"
                              " run = function(event) event.empire:notify(event.item) end }"});
    assert_prints(play, "print(me:can_research('folded-holds'), me:can_research('ore-sorting'))",
                  "false true");
    run_lua(play, "me:command{ kind = 'research', technology = 'core-cracking' }");
    run_lua(play, "me:add_technology('folded-holds') me:add_technology('closed-cycles')");
    assert_prints(play, "print(me:knows('folded-holds'), #me.research_queue)", "true 0");
    run_days(play, 1);
    ck_assert_str_eq(messages(play), "folded-holds\n");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_script_shocks_a_price_and_a_failed_one_does_not)
{
    Play *play = modded_start((ModdedDef){0});
    assert_prints(
        play,
        "g:shock_price('iron', 3) print(('%.3f %.3f'):format(g:price('iron'), g:price('silicon')))",
        "3.000 1.000");
    assert_contains(console(play, "g:shock_price('iron', 2) g:shock_price('iron', 0)"),
                    "0.01 to 100");
    assert_contains(console(play, "g:price('fuel')"), "no mineral");
    assert_prints(play, "print(('%.3f'):format(g:price('iron')))", "3.000");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_mind_that_knows_nothing_of_finds_does_not_leave_its_labs_idle)
{
    Play *play = modded_start((ModdedDef){
        .script = "orrery.mind{ id = 'old', every = '5d', run = function(view)"
                  " view:command{ kind = 'research', technology = 'folded-holds' } end }"});
    run_lua(play, "rival:command{ kind = 'mind', mind = 't:old' }");
    run_days(play, 400);
    assert_prints(play, "print(rival.technology_count, rival:knows('folded-holds'))", "2 false");
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_mind_that_is_refused_and_chooses_again_gets_only_what_it_chose)
{
    Play *play = modded_start((ModdedDef){
        .script = "orrery.mind{ id = 'wise', every = '5d', run = function(view)"
                  " if not view:command{ kind = 'research', technology = 'black-projects' } then"
                  " view:command{ kind = 'research', technology = 'composite-armour' } end end }"});
    run_lua(play, "rival:add_technology('open-science')");
    run_lua(play, "rival:command{ kind = 'mind', mind = 't:wise' }");
    run_days(play, 6);
    assert_prints(play, "print(table.concat(rival.research_queue, ' '))", "composite-armour");
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(the_autopilot_takes_the_branches_that_the_sweep_forces_on_it)
{
    Play *play = modded_start(
        (ModdedDef){.mods = {TEST_SOURCE_DIR "/tools/force-branches"}, .seat = SEAT_AI});
    run_days(play, 25 * 365);
    assert_prints(play,
                  "local known = 0 for i = 1, 7 do"
                  " if me:knows(g.saved['force-branches:side-' .. i]) then known = known + 1 end"
                  " end print(known)",
                  "7");
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_technology_that_excludes_itself_or_too_many_is_named)
{
    OrrError error;
    ck_assert(!modded_content(
        (ModdedDef){.data = "{'technologies': {'pantropy': {'excludes': ['pantropy']}}}"}, &error));
    assert_contains(error.message, "technologies.pantropy.excludes: it must name other");
    ck_assert(!modded_content(
        (ModdedDef){.data = "{'technologies': {'ore-sorting': {'excludes': ['pantropy']},"
                            " 'cold-sleep': {'excludes': ['pantropy']},"
                            " 'spun-hulls': {'excludes': ['pantropy']},"
                            " 'torch-drive': {'excludes': ['pantropy']}}}"},
        &error));
    assert_contains(error.message, "\"pantropy\" is excluded by 4 others already");
}

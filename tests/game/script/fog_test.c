/* Minds and panels see what their empire knows, and no more. */
#include "game/script/api.h"
#include "game/script/viewer.h"
#include "modded.h"

#include <orrery/text.h>

/* Reads every member of every thing that it can reach, and sums up what it saw. */
#define LOOK                                                                                       \
    "local CALLS = { ore = 'iron', stock = 'iron', buildings = 'mine', knows = 'ore-sorting',\n"   \
    "  bonus = 'mining', queue = 'buildings' }\n"                                                  \
    "for _, on in ipairs{ 'system', 'body', 'fleet', 'empire' } do\n"                              \
    "  orrery.field{ id = 'secret', on = on, default = 0 } end\n"                                  \
    "local function look()\n"                                                                      \
    "  local sum, count, seen, visit = 0, 0, {}\n"                                                 \
    "  local function try(f, ...) local ok, value = pcall(f, ...) if ok then visit(value) end "    \
    "end\n"                                                                                        \
    "  local queue = { orrery.galaxy }\n"                                                          \
    "  function visit(value)\n"                                                                    \
    "    if type(value) == 'table' then for _, each in pairs(value) do visit(each) end\n"          \
    "    elseif type(value) == 'userdata' then\n"                                                  \
    "      if not seen[value] then seen[value], queue[#queue + 1] = true, value end\n"             \
    "    else count = count + 1\n"                                                                 \
    "      for _, byte in ipairs{ tostring(value):byte(1, 24) } do sum = sum * 31 + byte end end " \
    "end\n"                                                                                        \
    "  for _, thing in ipairs(queue) do\n"                                                         \
    "    if thing.kind ~= 'body' or thing.type == 'planet' then\n"                                 \
    "      for _, key in ipairs(MEMBERS) do try(function() return thing[key] end) end\n"           \
    "      for key, id in pairs(CALLS) do try(function() return thing[key](thing, id) end) end\n"  \
    "      try(function() return thing.saved.secret end)\n"                                        \
    "      try(function() return thing:has_visited(orrery.galaxy.systems[3]) end)\n"               \
    "      try(function() return thing:relation(orrery.galaxy.empires[3]) end)\n"                  \
    "      try(function() return thing:is_surveyed_by(orrery.galaxy.empires[2]) end) end end\n"    \
    "  assert(count > 300) return count .. ' ' .. sum end\n"                                       \
    "orrery.panel{ id = 'p', title = 'P', rows = function() return { { text = look() } } end }\n"  \
    "orrery.mind{ id = 'm', every = '1d', run = function(view) view:notify(look()) end }\n"

static Sheet page_of(Play *play, OrrArena *arena, Viewer **viewer)
{
    *viewer = viewer_create(content_rules(play->content), &play->setup.settings);
    viewer_show(*viewer, sim_snapshot(play->sim, PLAYER, true, arena));
    return viewer_screen(*viewer, panel_of(play, "t:p"));
}

typedef struct {
    char text[256];
} Seen;

/* With the name of every member that is a value, so that a new one is tried too. */
static const char *looking_script(void)
{
    static char script[8192];
    orr_text_copy(script, sizeof script, "local MEMBERS = { ");
    for (const Member *const *list = member_lists; *list; list++)
        for (const Member *member = *list; member->name; member++)
            if (!member->parameters && strcmp(member->name, "saved") != 0)
                orr_text_format(script + strlen(script), sizeof script - strlen(script), "'%s', ",
                                member->name);
    orr_text_format(script + strlen(script), sizeof script - strlen(script), "}\n%s", LOOK);
    return script;
}

static Seen seen_after(const char *change)
{
    Play *play = modded_start((ModdedDef){looking_script(), .systems = 6, .rivals = 2});
    assert_prints(play, change, "");
    play_take_mind(play, "t:m");
    run_days(play, 1);
    OrrArena arena = {0};
    Viewer *viewer;
    Sheet page = page_of(play, &arena, &viewer);
    ck_assert_msg(page.count == 1 && page.rows[0].kind == ROW_TEXT, "%s", page.rows[0].label);
    Seen seen;
    orr_text_format(seen.text, sizeof seen.text, "%s, %s", page.rows[0].label, messages(play));
    assert_no_faults(play);
    viewer_destroy(viewer);
    orr_arena_release(&arena);
    modded_end(play);
    return seen;
}

TEST_ON_ONE_THREAD(what_an_empire_cannot_know_changes_nothing_that_it_sees)
{
    Seen plain = seen_after("");
    Seen hidden = seen_after(
        "local far, theirs = rival.home, rival.capital\n"
        "theirs:add_stock('iron', 5) theirs:add_buildings('mine', 9) theirs:add_ore('iron', 7)\n"
        "theirs:add_stock('people', -1e6) theirs.world:set{ temperature_k = 200 }\n"
        "rival:add_money(1e5) rival:add_technology('ore-sorting') rival:add_bonus('mining', 9)\n"
        "far:add_fleet{ owner = rival, design = 'destroyer', count = 4 }\n"
        "for _, it in ipairs{ far, theirs.world, rival, rival.fleets[1] } do\n"
        "  it.saved['t:secret'] = 3 end\n"
        "mars:add_ore('iron', 1000) mars:reveal(rival) far:link(g.empires[3].home)\n"
        "theirs:add_trait('ruins') mars:add_trait('ruins') rival:add_person{ calling = 'governor' "
        "}\n"
        "rival:set_relation(g.empires[3], 'war')");
    ck_assert_str_eq(hidden.text, plain.text);
    Seen shown = seen_after("earth:add_stock('iron', 5)");
    ck_assert_str_ne(shown.text, plain.text);
}

TEST_ON_ONE_THREAD(a_mind_changes_the_game_by_commands_alone)
{
    static const char *const cheats[] = {
        "view:add_money(1)",
        "view.capital:add_stock('iron', 1)",
        "view.capital.world:set{ pressure_bar = 2 }",
        "view.home:add_fleet{ owner = view, design = 'scout' }",
        "view:set_relation(orrery.galaxy.empires[2], 'peace')",
        "view:add_technology('ore-sorting')",
        "view:command{ kind = 'console', line = '1' }",
        "orrery.galaxy.empires[2]:command{ kind = 'research', technology = 'ore-sorting' }"};
    for (size_t i = 0; i < ORR_COUNT(cheats); i++) {
        char script[256];
        Play *play = modded_start((ModdedDef){orr_text_format(
            script, sizeof script,
            "orrery.mind{ id = 'm', every = '1d', run = function(view)\n%s end }", cheats[i])});
        play_take_mind(play, "t:m");
        run_days(play, 2);
        ck_assert_msg(strstr(faults(play), "a.lua:2: "), "%s", cheats[i]);
        modded_end(play);
    }
}

TEST_ON_ONE_THREAD(a_panel_that_fails_shows_its_error_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"while true do end", "did not return"},
        {"empire:add_money(1)", "a.lua:2: "},
        {"empire:command{ kind = 'research', technology = 'ore-sorting' }", "a.lua:2: "},
        {"return math.random()", "a.lua:2: "},
        {"return { { lable = 'x' } }", "Did you mean \"label\"?"},
        {"local t = {} for i = 1, 1001 do t[i] = { text = 'x' } end return t", "1000"}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        char script[256];
        Play *play = modded_start((ModdedDef){orr_text_format(
            script, sizeof script,
            "orrery.panel{ id = 'p', title = 'P', rows = function(empire)\n%s end }",
            cases[i][0])});
        uint64_t hash = hash_of(play);
        OrrArena arena = {0};
        Viewer *viewer;
        Sheet page = page_of(play, &arena, &viewer);
        ck_assert_int_eq(page.rows[page.count - 1].kind, ROW_FAULT);
        assert_contains(page.rows[page.count - 1].label, cases[i][1]);
        ck_assert_uint_eq(hash_of(play), hash);
        viewer_destroy(viewer);
        orr_arena_release(&arena);
        modded_end(play);
    }
}

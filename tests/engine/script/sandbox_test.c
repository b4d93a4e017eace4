#include "support/test.h"

#include <orrery/maths.h>
#include <orrery/script.h>

#include <lauxlib.h>
#include <locale.h>
#include <lualib.h>
#include <stdlib.h>
#include <string.h>

/* A script whose global `run`, if it has one, is called after it is sealed. */
typedef struct {
    const char *source;
    size_t size;
    OrrScript *script;
    OrrScriptFault fault;
    OrrRandom random;
    char printed[1024];
    int ticks; /* calls of the global `tick` */
} Box;

static const OrrScriptLimits limits = {1000000, 4 << 20};

static OrrRandom *stream(void *context)
{
    return &((Box *)context)->random;
}

static void print(void *context, const char *file, uint32_t line, const char *text)
{
    (void)file;
    (void)line;
    snprintf(((Box *)context)->printed, sizeof(Box){0}.printed, "%s", text);
}

static int tick(lua_State *lua)
{
    ((Box *)orr_script_context(lua))->ticks++;
    return 0;
}

static int load(lua_State *lua)
{
    const Box *box = orr_script_context(lua);
    orr_script_push_globals(lua);
    lua_pushcfunction(lua, tick);
    lua_setfield(lua, 1, "tick");
    orr_script_load(lua, "a.lua", box->source, box->size, 1);
    lua_call(lua, 0, 0);
    orr_script_seal(lua, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, "globals");
    return 0;
}

static int run(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, "globals");
    if (lua_getfield(lua, 1, "run") != LUA_TNIL)
        lua_call(lua, 0, 0);
    return 0;
}

static bool open_box(Box *box, const char *source)
{
    *box = (Box){source, strlen(source), .random = orr_random_stream(1, 1)};
    box->script = orr_script_create(&(OrrScriptDef){stream, print, box});
    return orr_script_call(box->script, load, limits, &box->fault);
}

static bool call(Box *box)
{
    return orr_script_call(box->script, run, limits, &box->fault);
}

static Box play(const char *source, bool passes)
{
    Box box;
    bool passed = open_box(&box, source) && call(&box);
    orr_script_destroy(box.script);
    ck_assert_msg(passed == passes, "%s\n%u: %s", source, box.fault.line,
                  passed ? "passed" : box.fault.cause);
    return box;
}

static void assert_prints(const char *source, const char *expected)
{
    Box box = play(source, true);
    ck_assert_str_eq(box.printed, expected);
}

static void assert_fails(const char *source, uint32_t line, const char *part)
{
    Box box = play(source, false);
    ck_assert_msg(strstr(box.fault.cause, part) && box.fault.line == line, "%s\n%u: %s", source,
                  box.fault.line, box.fault.cause);
    ck_assert_str_eq(box.fault.file, line ? "a.lua" : "");
}

TEST(every_way_of_never_returning_is_stopped_at_its_line)
{
    static const char *const loops[] = {
        "\nwhile true do end",
        "\n::again:: goto again",
        "while true do pcall(function()\nwhile true do end end) end",
        "xpcall(error, function()\nwhile true do end end)",
        "while true do xpcall(function()\nwhile true do end end, function() return 1 end) end",
        "local x <close> = setmetatable({}, {__close = function()\nwhile true do end end})",
        "\nlocal function f() return f() end f()",
        "\nlocal function f() return 1 + f() end f()",
        "\nlocal s = (''):rep(1 << 60)",
        "\ntable.move({}, 1, 1 << 60, 1, {})",
        "\ntable.move({}, math.mininteger, math.maxinteger, 1)",
        "\ntable.insert(setmetatable({}, {__len = function() return 1 << 30 end}), 1, 1)",
        "\ntable.remove(setmetatable({}, {__len = function() return 1 << 30 end}), 1)",
        "\ntable.sort(setmetatable({}, {__len = function() return 1 << 30 end}))",
        "\ntable.concat(setmetatable({}, {__index = type}), '', 1, 1 << 60)",
        "\ntable.unpack({}, 1, 1 << 60)",
        "\nstring.find(('a'):rep(99), ('a*'):rep(30) .. 'b')",
        "\nstring.gsub(('('):rep(16000), '%b()', '')",
        "\nstring.match(('a'):rep(16000), '(.-)%1b')",
        "local s = ('a'):rep(16000)\nwhile true do s:find('b') end",
        "\nfor _ in ipairs(setmetatable({}, {__index = type})) do end"};
    for (size_t i = 0; i < ORR_COUNT(loops); i++)
        assert_fails(loops[i], 2, "did not return");
}

TEST(every_way_of_eating_memory_is_stopped_at_its_line)
{
    static const char *const eaters[] = {
        "local t = {}\nfor i = 1, 1e9 do t[i] = {} end",
        "local s = 'x'\nwhile true do s = s .. s end",
        "\nlocal s = ('x'):rep(1 << 40)",
        "local s, t = ('x'):rep(9000), {}\nfor i = 1, 1e9 do t[i] = s .. i end",
        "local t = {} while true do pcall(function()\nt[#t + 1] = {{}, {}, {}} end) end",
        "local s = ('x'):rep(9000)\ntable.concat({s, s, s})"};
    for (size_t i = 0; i < ORR_COUNT(eaters); i++) {
        Box box = play(eaters[i], false);
        assert_contains(box.fault.cause, "out of memory");
        ck_assert_msg(box.fault.line == 2 || i == 4, "%s", eaters[i]);
    }
}

TEST(the_instruction_limit_trips_at_the_same_point_whatever_ran_before)
{
    static const char source[] = "function run() while true do tick() local t = {a = 1, b = 2, 3} "
                                 "for _ in pairs(t) do end t = next(t) end end";
    Box box;
    ck_assert(open_box(&box, source));
    int first = play(source, false).ticks;
    ck_assert_int_gt(first, 1000);
    for (int round = 0; round < 3; round++) {
        box.ticks = 0;
        ck_assert(
            !orr_script_call(box.script, run, (OrrScriptLimits){1000000, 64 << 20}, &box.fault));
        assert_contains(box.fault.cause, "1000000 instructions");
        if (round == 0)
            first = box.ticks;
        ck_assert_int_eq(box.ticks, first);
    }
    orr_script_destroy(box.script);
    ck_assert(open_box(&box, source));
    ck_assert(!orr_script_call(box.script, run, (OrrScriptLimits){1000000, 64 << 20}, &box.fault));
    ck_assert_int_eq(box.ticks, first);
    orr_script_destroy(box.script);
}

TEST(what_reaches_outside_is_refused_by_name)
{
    static const char *const names[] = {
        "io",   "os",      "require", "dofile",    "loadfile",
        "load", "package", "debug",   "coroutine", "collectgarbage"};
    for (size_t i = 0; i < ORR_COUNT(names); i++) {
        char source[64];
        snprintf(source, sizeof source, "function run()\nreturn %s end", names[i]);
        assert_fails(source, 2, names[i]);
    }
    assert_prints("print(string.dump, ('').dump, string.pack, getmetatable(''), unknown)",
                  "nil\tnil\tnil\tnil\tnil");
    assert_fails("setmetatable({}, {__gc = print})", 1, "__gc");
    assert_fails("setmetatable({}, {__mode = 'k'})", 1, "__mode");
    assert_fails("math.randomseed(1)", 1, "randomseed");
    assert_fails("\x1bLua", 1, "compiled");
    assert_fails("\xFF\xFEx", 1, "UTF-16");
}

TEST(no_address_can_be_seen)
{
    assert_prints("print({}, print, tostring(function() end), ('%s %5s'):format({}, {}))",
                  "table\tfunction\tfunction\ttable table");
    assert_fails("string.format('%-20p', {})", 1, "%p");
    assert_prints("print(('%%p'):format())", "%p");
    assert_fails("error({})", 1, "table value");
    assert_fails("for _ in pairs({[{}] = 1}) do end", 1, "no order");
}

TEST(pairs_and_next_go_in_order_of_key)
{
    static const char *const walks[] = {"pairs(t)", "next, t"};
    for (size_t i = 0; i < 2 * ORR_COUNT(walks); i++) {
        char source[512];
        snprintf(source, sizeof source,
                 "local t = {b = 1, B = 1, a = 1, [10] = 1, [2] = 1, [-1.5] = 1, [true] = 1, "
                 "[false] = 1}\n%s local s = '' for k in %s do s = s .. tostring(k) .. ' ' end "
                 "print(s) end",
                 i & 1 ? "function run()" : "do", walks[i / 2]);
        assert_prints(source, "false true -1.5 2 10 B a b ");
    }
    assert_prints(
        "local t, n = {1, 2, 3}, 0 for k in pairs(t) do t[k], t[2], n = nil, nil, n + 1 end "
        "print(n, next(t))",
        "2\tnil");
}

TEST(sort_is_stable_and_survives_a_bad_comparison)
{
    assert_prints("local t = {'bb', 'c', 'aa', 'b', 'ccc', 'a', 'dd'} "
                  "table.sort(t, function(a, b) return #a < #b end) print(table.concat(t, ' '))",
                  "c b a bb aa dd ccc");
    assert_prints("local t = {} for i = 1, 999 do t[i] = i * 7 % 1000 end table.sort(t) "
                  "for i = 1, 999 do assert(t[i] == i) end "
                  "table.sort(t, function() return true end) print(#t)",
                  "999");
}

TEST(the_table_and_string_functions_do_what_luas_do)
{
    assert_prints("local t = {1, 2, 3} table.insert(t, 4) table.insert(t, 1, 0) "
                  "print(table.remove(t, 2), table.remove(t), table.remove({}), table.unpack(t))",
                  "1\t4\tnil\t0\t2\t3");
    assert_prints("print(table.concat(table.move({1, 2, 3}, 1, 3, 2), ','), "
                  "table.concat(table.move({1, 2, 3}, 2, 3, 1)), table.pack(1, nil).n)",
                  "1,1,2,3\t233\t2");
    assert_prints("print(('ab'):rep(2, '-'), ('%5.2f'):format(1), ('Mars'):upper(), utf8.len('é'), "
                  "('a.b'):find('.', 1, true))",
                  "ab-ab\t 1.00\tMARS\t1\t2\t2");
    assert_prints("print(xpcall(error, function(e) return e .. '!' end, 'no', 0))", "false\tno!");
    assert_prints("print(xpcall(math.max, print, 1, 2))", "true\t2");
    assert_fails("\nmath.floor('x')", 2, "'floor'");
}

TEST(powers_keep_their_precedence_and_come_from_the_engine)
{
    assert_prints("print(2^10, -2^2, 2^-1, 2^3^2, (-2)^3, 2*3^2, '2'^'3', 10^2//1|0) -- ^ '",
                  "1024.0\t-4.0\t0.5\t512.0\t-8.0\t18.0\t8.0\t100");
    assert_prints("print('^', \"\\\"^\", [=[]]^]=], --[[ ' ]] 3^2, math.log(1000, 10))",
                  "^\t\"^\t]]^\t9.0\t3.0");
    char expected[128];
    snprintf(expected, sizeof expected, "%a %a %a", orr_pow(1.1, 70.3), orr_sin(1e5), orr_exp(0.3));
    assert_prints("print(('%a %a %a'):format(1.1^70.3, math.sin(1e5), math.exp(0.3)))", expected);
    assert_fails("local x\nreturn x^2", 2, "nil value");
}

TEST(random_numbers_come_from_the_hosts_stream)
{
    OrrRandom random = orr_random_stream(1, 1);
    char expected[64];
    snprintf(expected, sizeof expected, "%a", orr_random_between(&random, 0, 1));
    assert_prints("print(('%a'):format(math.random()))", expected);
    assert_prints("local seen = {} for _ = 1, 200 do seen[math.random(-1, 3)] = 1 end "
                  "math.random(math.mininteger, math.maxinteger) "
                  "local s = '' for k in pairs(seen) do s = s .. k end print(s)",
                  "-10123");
}

TEST(numbers_and_order_ignore_the_locale)
{
    const char *folder = test_folder();
    test_write_file("comma", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\n"
                             "END LC_NUMERIC\n");
    test_run("localedef -c -i '%s/comma' '%s/xx_XX'", folder, folder);
    setenv("LOCPATH", folder, 1);
    if (!setlocale(LC_NUMERIC, "xx_XX") && !setlocale(LC_NUMERIC, "German" /* Windows's */)) {
        test_skip("localedef");
        return;
    }
    assert_prints("print(1.5, ('%.1f'):format(2.5), tonumber('3,5'), 0.5 .. '')",
                  "1.5\t2.5\tnil\t0.5");
    ck_assert_str_eq(localeconv()->decimal_point, ",");
}

TEST(nothing_can_be_left_for_the_next_call)
{
    /* NOLINTBEGIN(bugprone-suspicious-missing-comma) */
    static const char *const hiders[] = {
        "local words = ('a b'):gmatch('%a') function run()\nwords() end",
        "function run()\ncount = 1 end",
        "count = 0 function run()\ncount = count + 1 end",
        "local t = {deep = {n = 0}} function run()\nt.deep.n = 1 end",
        "local t = {} function run()\ntable.insert(t, 1) end",
        "local t = {2, 1} function run()\ntable.sort(t) end",
        "local t = {} function run()\nrawset(t, 1, 1) end",
        "local t = {} function run()\nsetmetatable(t, {}) end",
        "local t = setmetatable({}, {}) function run()\ngetmetatable(t).n = 1 end",
        "local t = setmetatable({}, {__index = {}}) function run()\ngetmetatable(t).__index.n = 1 "
        "end",
        "local t = setmetatable({}, {__index = function(self)\nself.n = 1 end}) run = function() "
        "return t.x end",
        "local t = {[1] = {}} function run()\nselect(2, next(t)).n = 1 end",
        "function run()\nstring.n = 1 end",
        "function run()\n_G.n = 1 end"};
    /* NOLINTEND(bugprone-suspicious-missing-comma) */
    for (size_t i = 0; i < ORR_COUNT(hiders); i++)
        assert_fails(hiders[i], 2, "constant");
}

TEST(a_changed_variable_is_named_and_put_back)
{
    Box box;
    ck_assert(open_box(&box,
                       "local count, nan, none = 0, 0/0\n"
                       "function run() print(count, none, nan ~= nan) count = count + 1 end"));
    for (int i = 0; i < 2; i++) {
        ck_assert(!call(&box));
        assert_contains(box.fault.cause, "changed \"count\"");
        ck_assert_str_eq(box.printed, "0\tnil\ttrue");
    }
    orr_script_destroy(box.script);
    assert_fails("local cache function run() cache = cache or {} end", 0, "\"cache\"");
    assert_fails("local n = 1 function run() n = 1.0 end", 0, "\"n\"");
    assert_fails("local n = 1 function run() local t = { 1.5, 1 << 40, ('x'):rep(2), true }\n"
                 "pcall(function() return function() n = #t end end); (function() n = 2 end)() end",
                 0, "\"n\"");
}

TEST(variables_that_are_only_read_count_against_no_limit)
{
    assert_prints(
        "local all = {} for i = 1, 5000 do all[i] = function() return i, 0.5, 'a' end end\n"
        "function run() print((all[5000]())) end",
        "5000");
}

TEST(sealed_tables_read_as_they_did_and_still_serve_as_classes)
{
    assert_prints(
        "local Ship = {kind = 'ship'} Ship.__index = Ship\n"
        "function Ship:size() return self.n end\n"
        "function Ship.__add(a, b) return a.n + b.n end\n"
        "local old, list = setmetatable({n = 1}, Ship), {4, 5, 6}\n"
        "function run() local new = setmetatable({}, Ship) new.n = 2\n"
        "  print(old:size(), new:size(), old + new, old.kind, getmetatable(old) == Ship,\n"
        "        #list, rawlen(list), rawget(list, 2), table.concat(list)) end",
        "1\t2\t3\tship\ttrue\t3\t3\t5\t456");
}

TEST(a_syntax_error_has_its_line_and_column)
{
    static const struct {
        const char *source;
        uint32_t line, column;
    } cases[] = {{"local a = 1\nlocal b = = 2\n", 2, 11},
                 {"\xEF\xBB\xBFx = 1\r\nif x print(x) end\r\n", 2, 6},
                 {"x = 'é' .. 2^2 )", 1, 16},
                 {"t = {a = 1\n     b = 2}", 2, 6},
                 {"x = 'open\ny = 1", 1, 5},
                 {"function f()\n", 2, 1}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        OrrScriptFault fault = play(cases[i].source, false).fault;
        ck_assert_msg(fault.line == cases[i].line && fault.column == cases[i].column,
                      "%s\n%u:%u: %s", cases[i].source, fault.line, fault.column, fault.cause);
    }
    assert_prints("\xEF\xBB\xBFprint(1)\r\n", "1");
}

TEST(an_error_is_blamed_on_the_level_that_it_names)
{
    assert_fails("local function need(x) error('needs more', 2) end\n\nneed()", 3, "needs more");
    assert_fails("local t\n\n\nreturn t.x", 4, "attempt to index a nil value (local 't')");
}

/* Prints a digest of what each function makes of seeded patterns, sound and malformed. */
static const char pattern_trial[] =
    "local seed, digest = SEED, 0\n"
    "local function pick(list) seed = (seed * 1103515245 + 12345) % 2147483648\n"
    "  return list[(seed >> 8) % #list + 1] end\n"
    "local function make(list) local s = '' for _ = 1, pick{0, 1, 2, 3, 4, 5, 7} do\n"
    "  s = s .. pick(list) end return s end\n"
    "local function note(passed, ...) local s = tostring(passed)\n"
    "  for _, v in ipairs(passed and {...} or {}) do s = s .. '|' .. v end\n"
    "  for i = 1, #s do digest = digest * 31 + s:byte(i) end end\n"
    "local function all(s, p, at) local t = {}\n"
    "  for a, b in s:gmatch(p, at) do t[#t + 1] = a .. ':' .. tostring(b) end\n"
    "  return table.concat(t, ' ') end\n"
    "for _ = 1, 200 do\n"
    "  local s, at = make{'a', 'a', 'b', 'B', '1', ' ', '(', ')', '-', '^', 'ab', '\\0'}, pick{1, "
    "1, 2, -2, 0, 9}\n"
    "  local p = make{'a', 'b', '.', '%a', '%D', '%s', '%w', '%p', '%u', '[a-b]', '[^a%d]', "
    "'[]a-]', '*', '+',\n"
    "    '-', '?', '(', ')', '(.)', '(a*)', '()', '^', '$', '%1', '%b()', '%f[%a]', '%(', '%', "
    "'['}\n"
    "  note(pcall(string.find, s, p, at)) note(pcall(string.find, s, p, at, true))\n"
    "  note(pcall(string.match, s, p, at)) note(pcall(all, s, p, at))\n"
    "  note(pcall(string.gsub, s, p, pick{'<%0>', '%1%%', '%2', '%', 7, {a = 'A', b = false, B = "
    "{}},\n"
    "                                     function(a, b) return b end}, pick{99, 99, 1, 0}))\n"
    "end if print then print(digest) end return tostring(digest)";

TEST(patterns_match_as_they_do_in_plain_lua)
{
    lua_State *plain = luaL_newstate();
    luaL_openlibs(plain);
    ck_assert(!luaL_dostring(plain, "print = nil"));
    for (int seed = 1; seed <= 40; seed++) {
        char source[sizeof pattern_trial + 32];
        snprintf(source, sizeof source, "local SEED = %d %s", seed, pattern_trial);
        ck_assert_msg(!luaL_dostring(plain, source), "%s", lua_tostring(plain, -1));
        assert_prints(source, lua_tostring(plain, -1));
    }
    lua_close(plain);
}

TEST(the_largest_limits_let_a_call_take_what_it_needs)
{
    Box box;
    ck_assert(open_box(
        &box,
        "local s = ('x'):rep(16000) function run() for i = 1, 5000 do local t = s .. i end end"));
    OrrScriptLimits none = {INT64_MAX, SIZE_MAX};
    ck_assert_msg(orr_script_call(box.script, run, none, &box.fault), "%s", box.fault.cause);
    orr_script_destroy(box.script);
}

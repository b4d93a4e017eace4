/* --save, --load, --journal and replay, from a shell. */
#include "support/test.h"

#include <stdio.h>

#define TOOL(arguments) test_run("cd '%s' && orrery-tool " arguments, test_folder())

static void assert_fails(const TestRun *run, int status, const char *part)
{
    ck_assert_int_eq(run->status, status);
    ck_assert_str_eq(run->out, "");
    assert_contains(run->err, part);
}

TEST(run_broken_by_a_save_and_its_replays_print_what_the_unbroken_run_does)
{
    char summary[4096];
    snprintf(summary, sizeof summary, "%.4000s",
             TOOL("run --systems 8 --until 2053-01-01 --journal whole --save end")->out);
    assert_contains(summary, "\"hash\"");
    ck_assert_int_eq(TOOL("run --systems 8 --until 2051-03-04T05:06:07 --save half")->status, 0);
    ck_assert_str_eq(
        TOOL("run --load half --until 2053-01-01 --tick 8h --workers 4 --journal rest --save half")
            ->out,
        summary);
    ck_assert_int_eq(test_run("cd '%s' && cmp half end", test_folder())->status, 0);
    ck_assert_str_eq(TOOL("replay whole")->out, summary);
    ck_assert_str_eq(TOOL("replay rest --tick 20m")->out, summary);
    assert_contains(TOOL("replay whole --until 2050-06-01")->out,
                    "\"date\": \"2050-06-01T00:00:00\"");

    test_run("cd '%s' && sed '6s/\"hash\":\"[0-9a-f]*/\"hash\":\"1/' whole >wrong", test_folder());
    assert_fails(TOOL("replay wrong"), 1, "wrong: the game first differs at 2050-03-02T00:00:00");
}

TEST_ON_ONE_THREAD(moons_that_share_an_id_are_told_apart_in_a_save)
{
    test_write_file("long/mod.json", "{\"id\": \"long\", \"requires\": [\"base\"]}");
    test_write_file("long/data/names.json",
                    "{\"galaxy\": {\"default\": {\"name_starts\": [\"Llanfairpwllgwy\"], "
                    "\"name_ends\": [\"ngyllgogerychwy\"]}}}");
    char summary[4096];
    snprintf(summary, sizeof summary, "%.4000s",
             TOOL("run --mod long --systems 90 --rivals 8 --until 2053-01-01 --save end")->out);
    ck_assert_int_eq(test_run("zstd -dc '%s/end' | grep -c '[a-z]#2\"'", test_folder())->status, 0);
    ck_assert_str_eq(TOOL("run --mod long --load end --until 2053-01-01")->out, summary);
}

TEST(wrong_files_and_wrong_flags_get_one_clear_line)
{
    ck_assert_int_eq(TOOL("run --systems 4 --until 2050-02-01 --save a --journal j")->status, 0);
    assert_fails(TOOL("run --load none --to-end"), 1, "none: No such file");
    assert_fails(TOOL("run --load . --to-end"), 1, ".: Is a directory");
    assert_fails(TOOL("run --load j --to-end"), 1, "j: it is damaged, or is not a save");
    assert_fails(TOOL("replay j --until 2040-01-01"), 1,
                 "j: 2040-01-01T00:00:00 is before it starts");
    assert_fails(TOOL("replay j --save ./j"), 2, "--save would overwrite the journal");
    assert_fails(TOOL("replay a"), 1, "a: its format is \"orrery-save\"");
    assert_fails(TOOL("run --load a --until 2050-01-05"), 1, "before the save's date");
    assert_fails(TOOL("run --load a --until 2050-02-02 --save no/b"), 1, "no/b: No such file");
    assert_fails(TOOL("run --load a --until 2050-02-02 --journal no/j"), 1, "no/j: No such file");
    assert_fails(TOOL("run --load a --to-end --seed 2"), 2, "its own --seed");
    assert_fails(TOOL("run --load a --to-end --journal ./a"), 2, "would overwrite");
    assert_fails(TOOL("replay"), 2, "name the journal");
}

TEST(rewind_prints_what_a_run_to_that_date_does_and_its_save_plays_on)
{
    char then[4096], end[4096];
    snprintf(then, sizeof then, "%.4000s",
             TOOL("run --systems 8 --until 2054-03-04T05:06:07")->out);
    snprintf(end, sizeof end, "%.4000s",
             TOOL("run --systems 8 --until 2057-01-01 --history --save end")->out);
    assert_contains(then, "\"hash\"");
    ck_assert_str_eq(TOOL("rewind end --to 2054-03-04T05:06:07 --save then")->out, then);
    ck_assert_str_eq(TOOL("run --load then --until 2057-01-01")->out, end);
    ck_assert_str_eq(TOOL("rewind then --to 2057-01-01")->out, end);
    ck_assert_str_eq(
        test_run("zstd -dc '%s/then' | jq -s 'map(select(.pulse)) | length'", test_folder())->out,
        "1\n");

    assert_fails(TOOL("rewind end --to 2057-01-02"), 1,
                 "end: --to: 2057-01-02T00:00:00 is after its last date");
    assert_fails(TOOL("rewind end --to 2049-01-01"), 1, "before its history begins, on 2050-01-01");
    assert_fails(TOOL("rewind end"), 2, "--to DATE");
    ck_assert_int_eq(TOOL("run --systems 8 --until 2051-01-01 --save bare")->status, 0);
    assert_fails(TOOL("rewind bare --to 2050-06-01"), 1, "--history");

    const TestRun *run = test_run("cd '%s' && zstd -dc end | zstd >edited && orrery-tool run "
                                  "--load edited --until 2057-01-01",
                                  test_folder());
    ck_assert_str_eq(run->out, end);
    assert_contains(run->err, "edited: warning: its history from 2050-01-01 to 2057-01-01 is lost");
}

/* What `check` and `run` say of a catalogue's rows that are not in the game. */
#include "support/commands.h"

#define IN_FOLDER(command) test_run("cd '%s' && %s", test_folder(), command)
#define RUN "orrery-tool run --mod m --systems 2 --rivals 1 --until 2050-01-02"

TEST(skipped_and_repeated_rows_are_told_of_and_are_no_fault)
{
    test_write_file("m/mod.json", "{\"id\": \"m\"}");
    test_write_file("m/catalogs/c.csv",
                    "name,e,q,i,om,w,tp\n901 One,0,4,9,0,9,2460000.5\n"
                    "902 Two,x,4,9,0,9,2460000.5\n901 Three,0,5,9,0,9,2460000.5\n");
    for (int i = 0; i < 2; i++) {
        const TestRun *run = assert_succeeded(IN_FOLDER(i ? RUN : "orrery-tool check m"));
        assert_contains(run->err, "c.csv:3: skipped: e \"x\"");
        assert_contains(run->err, "their number or designation: 1. The first is 901 Three");
    }
}

TEST(comets_past_the_limit_are_a_fault_and_are_counted)
{
    test_write_file("m/mod.json", "{\"id\": \"m\"}");
    test_write_file("m/catalogs/c.csv", "name,e,q,i,om,w,tp\n");
    assert_succeeded(IN_FOLDER("seq -f 'C/2020 A%g,1,4,9,0,9,2460000.5' 30000 >>m/catalogs/c.csv"));
    static const char told[] = "c.csv: only the first 20000 comets and open orbits are in the "
                               "game, and 10000 here are left out";
    assert_refused(IN_FOLDER("orrery-tool check m"), 1, told);
    assert_contains(assert_succeeded(IN_FOLDER(RUN))->err, told);
}

/* Input that is huge, endless or not a file at all is refused by name, within 1 GB. */
#include "support/commands.h"

#include <orrery/base.h>

#ifdef TEST_UNDER_ASAN /* which reserves terabytes */
#define CAP ""
#else
#define CAP "ulimit -v 1048576 && "
#endif

#define TITLES "echo e,a,i,om,w,ma,epoch"
#define CATALOG "orrery-tool catalog /dev/stdin --date 2050-01-01"

typedef struct {
    const char *command, *message;
} Case;

/* Each command finds an empty mod in m/. Only the last line of what it says is looked at. */
static void assert_each_is_refused(const Case *cases, size_t count)
{
    if (test_needs_posix("a limit on its address space"))
        return;
    for (const Case *one = cases; one < cases + count; one++) {
        const TestRun *run =
            test_run("cd '%s' && rm -rf m && mkdir -p m/data m/textures m/scripts && "
                     "echo '{\"id\": \"m\"}' >m/mod.json && (" CAP
                     "%s) 2>err; status=$?; tail -1 err; exit $status",
                     test_folder(), one->command);
        ck_assert_msg(run->status == 1, "%s: status %d: %s", one->command, run->status, run->out);
        assert_contains(run->out, one->message);
    }
}

TEST(devices_and_pipes)
{
    const Case cases[] = {
        {"orrery-tool replay /dev/zero", "/dev/zero: it is damaged, or is not a save"},
        {"orrery-tool schedule /dev/zero", "/dev/zero: larger than the 32 MB"},
        {"orrery-tool check /dev/zero", "/dev/zero: a mod must be a folder or a zip"},
        {"orrery-tool catalog /dev/zero --date 2050-01-01", "/dev/zero: this is not a text file"},
        {"mkfifo m/pipe && orrery-tool replay m/pipe", "m/pipe: it is damaged: it is empty"},
        {"mkfifo m/pipe && orrery-tool catalog m/pipe --date 2050-01-01",
         "m/pipe: not a catalogue"},
        {"yes { | orrery-tool replay /dev/stdin", "/dev/stdin: it is too large"}};
    assert_each_is_refused(cases, ORR_COUNT(cases));
}

TEST(files_of_a_mod)
{
    const Case cases[] = {
        {"truncate -s 4G m/mod.json && orrery-tool check m", "m/mod.json: larger than the 1 MB"},
        {"truncate -s 4G m/data/a.json && orrery-tool check m", "m/data/a.json: takes the JSON"},
        {"truncate -s 4G m/textures/a.png && orrery-tool check m", "m/textures/a.png: larger than"},
        {"truncate -s 4G m/scripts/a.lua && orrery-tool check m",
         "m/scripts/a.lua:1:1: a script may be at most 1 MB"},
        {"(echo [; yes {}, | head -600000) >m/data/a.json && orrery-tool check m",
         "m/data/a.json:500001:1: this passes the limit of 500,000 objects and lists"},
        {"(echo [; yes 0, | head -2100000) >m/data/a.json && orrery-tool check m",
         "m/data/a.json:2000001:2: this passes the limit of 2,000,000 values"}};
    assert_each_is_refused(cases, ORR_COUNT(cases));
}

TEST(data_that_multiplies_itself_or_its_faults)
{
    const Case cases[] = {
        {"(echo '{\"bodies\": {\"a\": {\"x\": ['; yes 0, | head -100000; echo ']},'; "
         "seq 25 | sed 's/.*/\"&\": {\"$inherit\": \"a\", \"x\": {\"$append\": 0}},/'; echo }}) "
         ">m/data/a.json && orrery-tool check m",
         "the mod inherits or patches more than 1000000 values"},
        {"(echo '{\"bodies\": {\"mars\": {'; seq 5000 | sed 's/.*/\"&\": 0,/'; echo }}}) "
         ">m/data/a.json && orrery-tool check m",
         "and 150"}};
    assert_each_is_refused(cases, ORR_COUNT(cases));
}

TEST(catalogues_without_end)
{
    const Case cases[] = {
        {"yes | tr -d '\\n' | " CATALOG, "/dev/stdin: a line is longer than the 64 KB"},
        {"(" TITLES "; yes '') | gzip -1 | " CATALOG, "/dev/stdin: it goes on for over a million"},
        {"(" TITLES "; yes 1,2) | " CATALOG,
         "/dev/stdin:100001: 100000 rows on end place no body"}};
    assert_each_is_refused(cases, ORR_COUNT(cases));
}

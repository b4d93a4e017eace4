/* A save of version 1 makes its galaxy again from the seed, so what a seed makes may never change.
 * Every figure here was printed by 0.1.0. */
#include "support/commands.h"

TEST(seeds_make_the_stars_and_worlds_that_they_made_in_0_1_0)
{
    static const struct {
        int seed, systems, rivals;
        const char *fingerprint;
    } galaxies[] = {
        {1, 30, 2, "36820fbf394b9d99"},    {2, 2, 1, "96f2f00cdde54195"},
        {3, 8, 1, "7acb1eabd47fbd2b"},     {7, 64, 5, "be7b389ec5afdacc"},
        {42, 300, 12, "5f98547377441057"}, {123456789, 1000, 3, "50f1690212876965"},
    };
    for (size_t i = 0; i < sizeof galaxies / sizeof *galaxies; i++) {
        const TestRun *run =
            test_run("cd '%s' && orrery-tool run --seed %d --systems %d --rivals %d --until "
                     "2050-01-01 --save s >/dev/null && zstd -dc s | sed -n 2p | jq -j "
                     ".header.galaxy",
                     test_folder(), galaxies[i].seed, galaxies[i].systems, galaxies[i].rivals);
        ck_assert_str_eq(assert_succeeded(run)->out, galaxies[i].fingerprint);
    }
}

/* The fingerprint leaves out belts. Places are in billionths of an au. */
TEST(seeds_put_belt_bodies_where_they_were_in_0_1_0)
{
    static const struct {
        const char *arguments, *place;
    } bodies[] = {
        {"main-belt-77 --seed 1", "-2035660547 -2624880763 375065485"},
        {"main-belt-29999 --seed 42", "-2575393168 1823491561 949210073"},
        {"kuiper-belt-5 --seed 3", "39071307236 -24482936459 -2437478130"},
    };
    for (size_t i = 0; i < sizeof bodies / sizeof *bodies; i++) {
        const TestRun *run = test_run("orrery-tool where %s --date 2060-01-01 | jq -j '[.x, .y, .z]"
                                      " | map(. * 1e9 | round | tostring) | join(\" \")'",
                                      bodies[i].arguments);
        ck_assert_str_eq(run->out, bodies[i].place);
    }
}

#include "support/test.h"

#include <orrery/random.h>

#include <stdio.h>

static const char GLIDER[] = "!Name: Glider\n.O.\n..O\nOOO\n";

static const TestRun *life(const char *pattern, const char *flags)
{
    return test_run("orrery-life '%s' %s", test_write_file("pattern.cells", pattern), flags);
}

static void assert_prints(const TestRun *run, const char *expected)
{
    ck_assert_str_eq(run->err, "");
    ck_assert_msg(strcmp(run->out, expected) == 0, "%.900s is not %.900s", run->out, expected);
    ck_assert_int_eq(run->status, 0);
}

static void assert_fails(const TestRun *run, int status, const char *part)
{
    ck_assert_int_eq(run->status, status);
    ck_assert_str_eq(run->out, "");
    assert_contains(run->err, part);
    ck_assert_str_eq(strchr(run->err, '\n'), "\n");
}

TEST(a_glider_moves_one_cell_diagonally_every_four_generations)
{
    const int xs[] = {3, 4, 2, 3, 4}, ys[] = {2, 3, 4, 4, 4};
    for (int moves = 0; moves <= 7; moves++) {
        char flags[64],
            grid[] = ".......\n.......\n.......\n.......\n.......\n.......\n.......\n5\n";
        for (int i = 0; i < 5; i++)
            grid[(xs[i] + moves) % 7 + (ys[i] + moves) % 7 * 8] = 'O';
        snprintf(flags, sizeof flags, "--size 7 --iterations %d --print", moves * 4);
        assert_prints(life(GLIDER, flags), grid);
    }
}

TEST(diehard_vanishes_at_generation_130)
{
    const char *diehard = "......O\nOO\n.O...OOO\n";
    assert_prints(life(diehard, "--size 64 --iterations 129"), "2\n");
    assert_prints(life(diehard, "--size 64 --iterations 130"), "0\n");
}

/* The grid is large enough to be shared out, and is cut in the middle of a row. */
TEST(threads_play_a_large_soup_as_one_does)
{
    enum { SIZE = 400 };
    static char soup[SIZE * (SIZE + 1) + 1];
    OrrRandom random = orr_random_stream(2, 0);
    for (int at = 0; at < SIZE * (SIZE + 1); at++)
        soup[at] = at % (SIZE + 1) == SIZE ? '\n' : orr_random_below(&random, 3) ? '.' : 'O';
    char alone[64];
    const TestRun *run = life(soup, "--size 400 --iterations 4 --print --workers 1 | cksum");
    ck_assert_str_eq(run->err, "");
    snprintf(alone, sizeof alone, "%.60s", run->out);
    assert_prints(life(soup, "--size 400 --iterations 4 --print --workers 3 | cksum"), alone);
}

enum { LARGEST = 37 };

static void step_by_the_book(char *grid, int size)
{
    char old[LARGEST * (LARGEST + 1)];
    memcpy(old, grid, (size_t)size * (size + 1));
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            int around = 0;
            for (int dy = -1; dy <= 1; dy++)
                for (int dx = -1; dx <= 1; dx++)
                    around +=
                        (dx || dy) &&
                        old[(x + dx + size) % size + (y + dy + size) % size * (size + 1)] == 'O';
            char *cell = &grid[x + y * (size + 1)];
            *cell = around == 3 || (around == 2 && *cell == 'O') ? 'O' : '.';
        }
    }
}

TEST(both_modes_play_random_soups_by_the_book_on_grids_of_any_size)
{
    const int sizes[] = {1, 2, 3, 4, 18, LARGEST};
    OrrRandom random = orr_random_stream(3, 0);
    for (size_t i = 0; i < 2 * ORR_COUNT(sizes); i++) {
        int size = sizes[i / 2], length = size * (size + 1), population = 0;
        char grid[LARGEST * (LARGEST + 1) + 16] = "", flags[64];
        for (int at = 0; at < length; at++)
            grid[at] = at % (size + 1) == size ? '\n' : orr_random_below(&random, 3) ? '.' : 'O';
        grid[0] = grid[length - 2] = 'O'; /* so that centring moves nothing */
        snprintf(flags, sizeof flags, "--size %d --iterations 3 --print %s", size,
                 i % 2 ? "--by-cell" : "");
        const TestRun *run = life(grid, flags);
        for (int generation = 0; generation < 3; generation++)
            step_by_the_book(grid, size);
        for (int at = 0; at < length; at++)
            population += grid[at] == 'O';
        snprintf(grid + length, 16, "%d\n", population);
        assert_prints(run, grid);
    }
}

TEST(patterns_are_read_as_people_save_them)
{
    const char *const files[] = {
        "\xEF\xBB\xBF!Caf\xC3\xA9 OOO\r\n!\r\n.O\r\n..O\r\nOOO\r\n\r\n",
        ".*\r..*\r***",
        "\n\n.o  \n! between rows\n..o\t! beside one\nooo\n",
        " O\n  O\nOOO\n",
        "..........\n.......O..\n........O.\n......OOO.\n..........\n..........\n",
    };
    const char *expected = ".....\n..O..\n...O.\n.OOO.\n.....\n5\n";
    for (size_t i = 0; i < ORR_COUNT(files); i++)
        assert_prints(life(files[i], "--size=5 --iterations=0 --print"), expected);
    if (test_needs_posix("/dev/stdin"))
        return;
    assert_prints(
        test_run("printf '\\377\\376O\\0\\r\\0\\n\\0O\\0' | orrery-life /dev/stdin --size 2 "
                 "--iterations 0 --print"),
        "O.\nO.\n2\n");
}

TEST(a_blank_line_is_a_dead_row)
{
    assert_prints(life("O\r\n\r\nO", "--size 3 --iterations 0 --print"), ".O.\n...\n.O.\n2\n");
}

TEST(an_empty_pattern_has_a_population_of_zero)
{
    assert_prints(life("", "--size 8 --iterations 3"), "0\n");
    assert_prints(life("!Only a comment", "--size 8 --iterations 3"), "0\n");
}

TEST(bad_input_gets_one_line_and_status_1)
{
    const char *flags = "--size 2 --iterations 1";
    assert_fails(life(GLIDER, flags), 1, "pattern.cells: the pattern is 3 by 3, too large");
    assert_fails(life("!x\r\n.O\r\n.x", flags), 1, "pattern.cells:3:2: unexpected 'x'");
    assert_fails(life("\xEFO", flags), 1, "pattern.cells:1:1: unexpected character");
    assert_fails(test_run("orrery-life '%s/%%n.cells' %s", test_folder(), flags), 1,
                 "%n.cells: No such file");
    assert_fails(test_run("orrery-life '%s' %s", test_folder(), flags), 1, "Is a directory");
    assert_fails(life("O", "--size 2 --iterations 1 >/dev/full"), 1, "cannot write");
}

TEST(bad_usage_gets_one_line_and_status_2)
{
    const char *const cases[][2] = {
        {"--size 0 --iterations 1", "--size takes a whole number"},
        {"--size 8x --iterations 1", "\"8x\""},
        {"--size 99999999999999999999 --iterations 1", "--size"},
        {"--size 8 --iterations -1", "--iterations takes"},
        {"--size 8 --iterations 1 --workers 0", "--workers takes"},
        {"--size 8", "--iterations is needed"},
        {"--iterations 1 --size", "--size needs a number"},
        {"--size 8 --iterations 1 --fast", "unknown flag \"--fast\""},
        {"--size 8 --iterations 1 other.cells", "one pattern at a time"},
    };
    for (size_t i = 0; i < ORR_COUNT(cases); i++)
        assert_fails(life(GLIDER, cases[i][0]), 2, cases[i][1]);
    assert_fails(test_run("orrery-life"), 2, "a pattern file is needed");
}

TEST(life_has_help_and_a_version)
{
    assert_prints(test_run("orrery-life --version"), "orrery-life " ORRERY_VERSION "\n");
    const TestRun *run = test_run("orrery-life --help");
    ck_assert_int_eq(run->status, 0);
    assert_contains(run->out, "--iterations N");
}

/* How the cost of 20 years of a campaign grows with the galaxy, the workers and the tick. */
#include "matches.h"

#include <math.h>

enum { SEEDS = 6, FIRST_YEAR = 2050, UNTIL = 2070 };

#define GROWTH_LIMIT 12.0

static Match default_galaxy(uint32_t workers)
{
    return (Match){.systems = 30, .rivals = 2, .workers = workers, .until = UNTIL};
}

/* Ten times the systems, and ten times the empires. */
static Match large_galaxy(uint32_t workers)
{
    return (Match){.systems = 300, .rivals = 29, .workers = workers, .until = UNTIL};
}

enum { LARGE, DEFAULT, FIXED, SIZES };

/* The fixed cost is that of loading the game and beginning in the smallest galaxy, alone. */
static bool play_sizes(Match matches[SIZES], OrrError *error)
{
    matches[LARGE] = large_galaxy(1);
    matches[DEFAULT] = default_galaxy(1);
    matches[FIXED] = (Match){.systems = 2, .workers = 1, .until = FIRST_YEAR};
    return matches_play(matches, SIZES, SEEDS, error);
}

static void report_growth(BenchRow row, const double *large, const double *usual, double fixed)
{
    double ours[SEEDS], limit[SEEDS], growth[SEEDS];
    for (int i = 0; i < SEEDS; i++) {
        /* A small campaign can cost less than the fixed cost varies by. */
        double least = usual[i] / 100;
        ours[i] = fmax(large[i] - fixed, least);
        limit[i] = GROWTH_LIMIT * fmax(usual[i] - fixed, least);
        growth[i] = GROWTH_LIMIT * ours[i] / limit[i];
    }
    row.peer_name = "12 times the default";
    row.lower_is_better = true;
    bench_report_pairs(BENCH_BUDGETS, &row, ours, limit, SEEDS);
    if (fixed > 0)
        bench_note("%.1f times, above %.3g %s", bench_median(growth, SEEDS), fixed, row.unit);
    else
        bench_note("%.1f times", bench_median(growth, SEEDS));
}

BENCHMARK(scale, "scale", 100, "20 years of 300 systems and 29 rivals, against 30 and 2")
{
    Match matches[SIZES];
    if (!play_sizes(matches, error))
        return false;
    const double *large = matches[LARGE].processor_s, *usual = matches[DEFAULT].processor_s;
    report_growth((BenchRow){.unit = "s", .target = 1}, large, usual, 0);
    report_growth((BenchRow){.name = "above the fixed cost", .unit = "s"}, large, usual,
                  bench_median(matches[FIXED].processor_s, SEEDS));
    return true;
}

BENCHMARK(scale_memory, "scale-memory", 101, "the peak memory of the same, above the fixed cost")
{
    Match matches[SIZES];
    if (!play_sizes(matches, error))
        return false;
    report_growth((BenchRow){.unit = "MB", .target = 1}, matches[LARGE].peak_mb,
                  matches[DEFAULT].peak_mb, bench_median(matches[FIXED].peak_mb, SEEDS));
    return true;
}

static bool compare_wall_times(Match ours, Match other, BenchRow row, OrrError *error)
{
    Match matches[] = {ours, other};
    if (!matches_play(matches, ORR_COUNT(matches), SEEDS, error))
        return false;
    row.unit = "s";
    row.lower_is_better = true;
    bench_report_pairs(BENCH_BUDGETS, &row, matches[0].wall_s, matches[1].wall_s, SEEDS);
    return true;
}

BENCHMARK(workers, "workers", 105, "20 years of 300 systems on two workers, against one")
{
    return compare_wall_times(large_galaxy(2), large_galaxy(1),
                              (BenchRow){.peer_name = "one worker", .target = 1.7}, error) &&
           compare_wall_times(default_galaxy(2), default_galaxy(1),
                              (BenchRow){.name = "default galaxy", .peer_name = "one worker"},
                              error);
}

BENCHMARK(ticks, "ticks", 110, "20 years of 300 systems in 1-hour ticks, against 30-day ticks")
{
    Match hourly = large_galaxy(2);
    hourly.tick = "1h";
    return compare_wall_times(hourly, large_galaxy(2),
                              (BenchRow){.peer_name = "30-day ticks", .target = 1 / 1.5}, error);
}

/* Today's orrery-tool against that of 0.1.0, by turns and on one worker. Their rules differ, so one
 * seed is two different campaigns, and no hashes are compared. */
#include "matches.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TODAY, RELEASED, SIDES };

#define HUGE_BUDGET_MB 300.0

/* Reports their processor time, with that target for the ratio, and their peak memory. */
static bool compare(Match matches[SIDES], uint32_t seeds, double target, OrrError *error)
{
    const char *released = getenv("ORRERY_RELEASED_TOOL");
    if (!released || !strchr(released, '/') || access(released, X_OK) != 0)
        return orr_fail(error, "ORRERY_RELEASED_TOOL must be the path of 0.1.0's orrery-tool. "
                               "Without it, tools/bench builds one");
    matches[TODAY].workers = 1;
    matches[RELEASED] = matches[TODAY];
    matches[RELEASED].program = released;
    if (!matches_play(matches, SIDES, seeds, error))
        return false;
    const Match *ours = &matches[TODAY], *peer = &matches[RELEASED];
    BenchRow row = {.unit = "s", .peer_name = "0.1.0", .lower_is_better = true, .target = target};
    bench_report_pairs(BENCH_RELEASE, &row, ours->processor_s, peer->processor_s, seeds);
    if (seeds == 1)
        bench_note("they end on %s and %s", ours->last_date[0], peer->last_date[0]);
    row = (BenchRow){"peak memory", "MB", .peer_name = "0.1.0", .lower_is_better = true};
    bench_report_pairs(BENCH_RELEASE, &row, ours->peak_mb, peer->peak_mb, seeds);
    return true;
}

BENCHMARK_BY_NAME(release_default, "release-default", 200,
                  "the default campaign for 60 years, against 0.1.0")
{
    Match matches[SIDES] = {{.systems = 30, .rivals = 2, .until = 2110}};
    return compare(matches, MOST_SEEDS, 0.5, error);
}

BENCHMARK_BY_NAME(release_crowded, "release-crowded", 210,
                  "64 systems with 63 rivals to 2088, against 0.1.0")
{
    Match matches[SIDES] = {{.systems = 64, .rivals = 63, .until = 2088}};
    return compare(matches, 1, 2, error);
}

BENCHMARK_BY_NAME(release_huge, "release-huge", 220,
                  "1,000 systems with 63 rivals until one has won, against 0.1.0")
{
    Match matches[SIDES] = {{.systems = 1000, .rivals = 63}};
    if (!compare(matches, 1, 1, error))
        return false;
    bench_report_budget(&(BenchRow){"memory budget", "MB", matches[TODAY].peak_mb[0],
                                    HUGE_BUDGET_MB, "the budget", .lower_is_better = true,
                                    .target = 1});
    return true;
}

/* Timing, taking turns and medians. */
#include "bench.h"

#include <orrery/clock.h>
#include <orrery/statistics.h>

#include <stdlib.h>

double bench_now_s(void)
{
    return (double)orr_clock_now_ns(NULL) * 1e-9;
}

double bench_median(const double *figures, size_t count)
{
    return orr_statistic(ORR_STATISTIC_QUANTILE, 0.5, figures, count);
}

bool bench_by_turns(BenchSide *sides, size_t count, uint32_t rounds, OrrError *error)
{
    double *figures = orr_alloc(count * rounds, sizeof *figures);
    bool right = true;
    for (uint32_t round = 0; right && round < rounds; round++) {
        for (size_t turn = 0; right && turn < count; turn++) {
            size_t side = (round + turn) % count;
            right =
                sides[side].measure(sides[side].context, &figures[side * rounds + round], error);
        }
    }
    for (size_t side = 0; right && side < count; side++)
        sides[side].median = bench_median(&figures[side * rounds], rounds);
    free(figures);
    return right;
}

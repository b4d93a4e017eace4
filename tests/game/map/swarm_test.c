#include "support/test.h"

#include "game/map/belts.h"

#include <orrery/random.h>

static double bisect_kepler(double mean_rad, double eccentricity)
{
    double low = mean_rad - 1, high = mean_rad + 1;
    for (int i = 0; i < 60; i++) {
        double middle = (low + high) / 2;
        *(middle - eccentricity * sin(middle) < mean_rad ? &low : &high) = middle;
    }
    return low;
}

static double worst_error(double most_eccentric)
{
    OrrRandom random = orr_random_stream(9, 0);
    SwarmLens lens = {.right = {1, 0, 0}, .down = {0, 1, 0}};
    double time_s = 3.2e9, worst = 0;
    for (int trial = 0; trial < 200; trial++) {
        SwarmBlock block = {0};
        for (int i = 0; i < SWARM_BLOCK; i++) {
            block.turns[i] = orr_random_between(&random, -1, 1);
            block.turns_per_s[i] = orr_random_between(&random, 1e-10, 1e-7);
            block.eccentricity[i] = (float)orr_random_between(&random, 0, most_eccentric);
            block.major_au[0][i] = 1;
            block.minor_au[1][i] = sqrtf(1 - block.eccentricity[i] * block.eccentricity[i]);
        }
        swarm_solve(&block, &lens, time_s);
        for (int i = 0; i < SWARM_BLOCK; i++) {
            double anomaly =
                bisect_kepler(2 * ORR_PI * (block.turns[i] + block.turns_per_s[i] * time_s),
                              block.eccentricity[i]);
            double error = hypot(cos(anomaly) - block.eccentricity[i] - block.x_px[i],
                                 sin(anomaly) * block.minor_au[1][i] - block.y_px[i]);
            worst = error > worst || isnan(error) ? error : worst;
        }
    }
    return worst;
}

TEST(float_solver_agrees_with_bisection_a_century_from_the_epoch)
{
    ck_assert_double_lt(worst_error(0.6), 2e-6);
    ck_assert_double_lt(worst_error(0.95), 1e-3);
}

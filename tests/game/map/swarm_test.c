#include "support/test.h"

#include "game/map/belts/swarm.h"

#include <orrery/random.h>

static double bisect_kepler(double mean_rad, double eccentricity)
{
    double low = mean_rad - 1, high = mean_rad + 1;
    for (int i = 0; i < 40; i++) {
        double middle = (low + high) / 2;
        *(middle - eccentricity * sin(middle) < mean_rad ? &low : &high) = middle;
    }
    return low;
}

/* Half of them are close to the periapsis at `time_s`. */
static BeltBody random_body(OrrRandom *random, double most_eccentric, double time_s)
{
    float e = (float)orr_random_between(random, 0, most_eccentric);
    float axis = (float)orr_random_between(random, 1, 2), minor = axis * sqrtf(1 - e * e);
    float turn = (float)orr_random_between(random, 0, 7);
    double motion = orr_random_between(random, -1e-6, 1e-6);
    double reach = orr_random_next(random) % 2 ? ORR_PI : 0.05;
    return (BeltBody){orr_random_between(random, -reach, reach) - motion * time_s,
                      motion,
                      {axis * cosf(turn), axis * sinf(turn), 0},
                      {-minor * sinf(turn), minor * cosf(turn), 0},
                      e,
                      1};
}

/* As a share of the orbit's size. */
static double worst_error(double most_eccentric, int32_t beats)
{
    OrrRandom random = orr_random_stream(9, 0);
    SwarmView view = {beats, 0.37f, .right = {1, 0, 0}, .down = {0, 1, 0}, .px_per_au = 1};
    double epoch_s = 1.6e9, time_s = epoch_s + (beats + (double)view.part_beat) * SWARM_BEAT_S;
    double worst = 0;
    for (int trial = 0; trial < 200; trial++) {
        BeltBody bodies[SWARM_BLOCK];
        for (int i = 0; i < SWARM_BLOCK; i++)
            bodies[i] = random_body(&random, most_eccentric, time_s);
        SwarmBlock block;
        Specks specks;
        ck_assert_float_lt(swarm_pack(bodies, SWARM_BLOCK, epoch_s, 1, &block), 2.3f);
        ck_assert_uint_eq(swarm_place(&block, &view, &specks), 0);
        for (int i = 0; i < SWARM_BLOCK; i++) {
            const float *major = bodies[i].major_au, *minor = bodies[i].minor_au;
            double e = bodies[i].eccentricity;
            double anomaly =
                bisect_kepler(bodies[i].mean_anomaly_rad + bodies[i].mean_motion_rad_s * time_s, e);
            double along = cos(anomaly) - e, across = sin(anomaly);
            double error = hypot(along * major[0] + across * minor[0] - specks.x_px[i],
                                 along * major[1] + across * minor[1] - specks.y_px[i]) /
                           hypotf(major[0], major[1]);
            worst = error > worst || isnan(error) ? error : worst;
        }
    }
    return worst;
}

TEST(packed_bodies_are_within_their_stated_error_for_five_centuries)
{
    ck_assert_double_lt(worst_error(0.4, 3), SWARM_ERROR / 4);
    ck_assert_double_lt(worst_error(0.96, SWARM_BEAT_LIMIT), SWARM_ERROR / 2);
    ck_assert_double_lt(worst_error(0.96, -SWARM_BEAT_LIMIT), SWARM_ERROR / 2);
}

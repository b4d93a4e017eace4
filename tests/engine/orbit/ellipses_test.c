#include "support/test.h"

#include "engine/orbit/kepler.h"

#include <orrery/orbit.h>
#include <orrery/random.h>

#include <string.h>

/* Not a multiple of any vector's width. */
enum { COUNT = 6007 };

typedef struct {
    double e[COUNT], mean[COUNT], x[COUNT], y[COUNT];
} Ellipses;

/* Many are nearly parabolas, close to the periapsis, or many turns from their epoch. */
static void scatter(Ellipses *all)
{
    static const double edges[] = {0, ORR_PI, -ORR_PI, 2 * ORR_PI, 1e-300, 5.9e6, -3e9};
    OrrRandom random = orr_random_stream(8, 0);
    for (size_t i = 0; i < COUNT; i++) {
        double near = pow(10, orr_random_between(&random, -9, 0));
        all->e[i] = i % 2 ? orr_random_between(&random, 0, 0.99)
                          : 1 - pow(10, orr_random_between(&random, -7, 0));
        all->mean[i] = orr_random_between(&random, -4, 4) * (i % 3 ? near : i % 9 ? 1 : 1e4);
        if (i < 20 * ORR_COUNT(edges))
            all->mean[i] = edges[i % ORR_COUNT(edges)];
        if (i % 101 == 0)
            all->e[i] = 0;
    }
}

static long double bisect_anomaly(long double e, long double mean)
{
    mean = atan2l(sinl(mean), cosl(mean));
    long double low = mean - 1, high = mean + 1;
    for (int i = 0; i < 56; i++) {
        long double middle = (low + high) / 2;
        *(middle - e * sinl(middle) < mean ? &low : &high) = middle;
    }
    return low;
}

TEST(many_ellipses_agree_with_bisection_in_long_double)
{
    if (test_needs_posix("a C library whose sine is exact"))
        return;
    static Ellipses all;
    scatter(&all);
    orr_orbit_solve_ellipses(all.e, all.mean, COUNT, all.x, all.y);
    for (size_t i = 0; i < COUNT; i++) {
        long double e = all.e[i], anomaly = bisect_anomaly(e, all.mean[i]);
        long double miss =
            hypotl(cosl(anomaly) - e - all.x[i], sqrtl(1 - e * e) * sinl(anomaly) - all.y[i]);
        if (!(miss < 1e-12))
            ck_abort_msg("e = %.17g, M = %.17g is out by %Lg", all.e[i], all.mean[i], miss);
    }
}

TEST(every_vector_width_gives_the_same_bits_wherever_an_ellipse_is_in_the_list)
{
    static Ellipses portable, wide;
    scatter(&portable);
    orr_kepler_solve_ellipses(KEPLER_PORTABLE, portable.e, portable.mean, COUNT, portable.x,
                              portable.y);
    for (KeplerPath path = KEPLER_PORTABLE; path <= orr_kepler_widest_path(); path++) {
        size_t skip = 1 + path, size = (COUNT - skip) * sizeof(double);
        orr_kepler_solve_ellipses(path, portable.e + skip, portable.mean + skip, COUNT - skip,
                                  wide.x, wide.y);
        ck_assert_mem_eq(wide.x, portable.x + skip, size);
        ck_assert_mem_eq(wide.y, portable.y + skip, size);
    }
}

TEST(what_is_no_ellipse_gives_nan_and_leaves_its_neighbours_alone)
{
    const double e[] = {1, 1.5, -0.1, NAN, 0.5, 0.5, 0.5}, mean[] = {1, 1, 1, 1, INFINITY, NAN, 0};
    double x[8] = {[7] = 42}, y[8] = {[7] = 42};
    orr_orbit_solve_ellipses(e, mean, 7, x, y);
    for (int i = 0; i < 6; i++)
        ck_assert(isnan(x[i]) && isnan(y[i]));
    ck_assert(x[6] == 0.5 && y[6] == 0);
    ck_assert(x[7] == 42 && y[7] == 42);
    orr_orbit_solve_ellipses(NULL, NULL, 0, NULL, NULL);
}

/* kepler: a million positions on ellipses, each checked against long double. */
#include "harness/bench.h"
#include "kepler_vector.h"

#include <orrery/orbit.h>
#include <orrery/random.h>

#include <libnova/elliptic_motion.h>
#include <stdlib.h>

/* libnova is given only the first tenth, since it is so slow. */
enum { COUNT = 1000000, NOVA_COUNT = COUNT / 10, ROUNDS = 9 };
_Static_assert(COUNT % NEWTON_BLOCK == 0, "the peer solves whole blocks");

static const double TOLERANCE = 1e-12;
/* libnova bisects, and stops a little short of that. */
static const double NOVA_TOLERANCE = 1e-9;

typedef struct {
    double e[COUNT], mean[COUNT], x[COUNT], y[COUNT];
    long double true_x[COUNT], true_y[COUNT];
} Ellipses;

static void solve_with_orrery(Ellipses *all, size_t count)
{
    orr_orbit_solve_ellipses(all->e, all->mean, count, all->x, all->y);
}

/* From Danby's first guess, with which it always converges. It stops as soon as it safely can, and
 * the last step is applied to the sine and cosine that it already has. */
static void solve_with_newton(Ellipses *all, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double e = all->e[i], mean = all->mean[i], anomaly = mean + copysign(0.85 * e, mean);
        double sine, cosine, step;
        do {
            sine = sin(anomaly);
            cosine = cos(anomaly);
            step = (mean - anomaly + e * sine) / (1 - e * cosine);
            anomaly += step;
        } while (fabs(step) > 1e-7);
        all->x[i] = cosine - sine * step - e;
        all->y[i] = (sine + cosine * step) * sqrt(1 - e * e);
    }
}

static void solve_with_libmvec(Ellipses *all, size_t count)
{
    newton_solve_vectors(all->e, all->mean, count, all->x, all->y);
}

static void solve_with_libnova(Ellipses *all, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double e = all->e[i], anomaly = ln_solve_kepler(e, all->mean[i] / ORR_DEGREE) * ORR_DEGREE;
        all->x[i] = cos(anomaly) - e;
        all->y[i] = sin(anomaly) * sqrt(1 - e * e);
    }
}

static void pose(Ellipses *all)
{
    OrrRandom random = orr_random_stream(1, 0);
    for (size_t i = 0; i < COUNT; i++) {
        long double e = all->e[i] = orr_random_between(&random, 0, 0.99);
        long double mean = all->mean[i] = orr_random_between(&random, -ORR_PI, ORR_PI);
        long double anomaly = mean + copysignl(0.85L * e, mean), step;
        do {
            step = (mean - anomaly + e * sinl(anomaly)) / (1 - e * cosl(anomaly));
            anomaly += step;
        } while (fabsl(step) > 1e-10L);
        all->true_x[i] = cosl(anomaly) - e;
        all->true_y[i] = sinl(anomaly) * sqrtl(1 - e * e);
    }
}

typedef struct {
    const char *name;
    void (*solve)(Ellipses *all, size_t count);
    size_t count;
    double tolerance;
    Ellipses *all;
} Solver;

static bool measure(void *context, double *millions_per_s, OrrError *error)
{
    const Solver *solver = context;
    Ellipses *all = solver->all;
    for (size_t i = 0; i < solver->count; i++)
        all->x[i] = all->y[i] = NAN;
    double began_s = bench_processor_s();
    solver->solve(all, solver->count);
    *millions_per_s = (double)solver->count / (bench_processor_s() - began_s) / 1e6;
    for (size_t i = 0; i < solver->count; i++) {
        double miss =
            hypot((double)(all->x[i] - all->true_x[i]), (double)(all->y[i] - all->true_y[i]));
        if (!(miss < solver->tolerance))
            return orr_fail(error, "%s is out by %g at e = %.17g, M = %.17g", solver->name, miss,
                            all->e[i], all->mean[i]);
    }
    return true;
}

BENCHMARK(kepler, "kepler", 20, "1M positions, e up to 0.99, right to 1e-12, on one thread")
{
    Ellipses *all = orr_alloc(1, sizeof *all);
    pose(all);
    bench_pin(0);
    Solver solvers[] = {{"Orrery", solve_with_orrery, COUNT, TOLERANCE, all},
                        {newton_vectors_name(), solve_with_libmvec, COUNT, TOLERANCE, all},
                        {"scalar Newton", solve_with_newton, COUNT, TOLERANCE, all},
                        {"libnova", solve_with_libnova, NOVA_COUNT, NOVA_TOLERANCE, all}};
    BenchSide sides[ORR_COUNT(solvers)];
    for (size_t i = 0; i < ORR_COUNT(solvers); i++)
        sides[i] = (BenchSide){.measure = measure, .context = &solvers[i]};
    bool right = bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error);
    for (size_t i = 1; right && i < ORR_COUNT(solvers); i++)
        bench_report(&(BenchRow){.name = i == 1 ? NULL : solvers[i].name,
                                 .unit = "M/s",
                                 .ours = sides[0].median,
                                 .peer = sides[i].median,
                                 .peer_name = solvers[i].name,
                                 .target = i == 1 ? 3 : 0});
    free(all);
    return right;
}

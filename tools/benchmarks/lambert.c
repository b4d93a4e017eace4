/* lambert: a plot of 256 by 256 launch windows from Earth to Mars, beside pykep's solver if the
 * build found it, and beside Izzo's algorithm as his paper of 2015 gives it, one transfer at a time
 * with the C library's functions. Every side works out the speeds at both ends. */
#include "harness/bench.h"
#include "pykep/transfer.h"

#include "game/client/screens/drivers/drivers_view.h"
#include "game/content/astronomy.h"
#include "game/content/content.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef HAS_PYKEP
#define HAS_PYKEP 0
#endif

enum { SIDE = PLOT_SIDE, COUNT = SIDE * SIDE, ROUNDS = 21 };

#define STEP_S (2.0 * ORR_DAY)
#define BUDGET_MS 50

typedef struct {
    TransferRoute route;
    TransferGrid grid;
    OrrOrbitState departures[SIDE], arrivals[2 * SIDE * 2];
    double departure_speeds[COUNT], arrival_speeds[COUNT];
    PykepSpeeds izzo[COUNT], pykep[COUNT];
    char transfers_path[PATH_MAX], speeds_path[PATH_MAX];
    OrrColour pixels[PICTURE_SIDE * PICTURE_SIDE];
} Plot;

static double izzo_time(double lambda, double x, double y)
{
    double gap = 1 - x * x, eta = y - lambda * x;
    if (fabs(x - 1) < 0.01) {
        double z = (1 - lambda - x * eta) / 2, sum = 1, term = 1;
        for (int k = 0; fabs(term) > 1e-13; k++)
            sum += term *= (3 + k) / (2.5 + k) * z;
        return (eta * eta * eta * sum * 4 / 3 + 4 * lambda * eta) / 2;
    }
    double root = sqrt(fabs(gap)), cosine = x * y + lambda * gap;
    return ((gap > 0 ? acos(cosine) : log(eta * root + cosine)) / root - x + lambda * y) / gap;
}

static double izzo_x(double lambda, double time)
{
    double square = lambda * lambda, cube = square * lambda;
    double at_0 = acos(lambda) + lambda * sqrt(1 - square), at_1 = (1 - cube) * 2 / 3;
    double x = time >= at_0  ? pow(at_0 / time, 2.0 / 3) - 1
               : time < at_1 ? 2.5 * at_1 * (at_1 - time) / (time * (1 - cube * square)) + 1
                             : pow(time / at_0, log(2) / log(at_1 / at_0)) - 1;
    double step = 1;
    for (int i = 0; i < 15 && fabs(step) > 1e-5; i++) {
        double gap = 1 - x * x, y = sqrt(1 - square * gap), now = izzo_time(lambda, x, y);
        double y_cube = y * y * y, miss = now - time;
        double first = (3 * now * x - 2 + 2 * cube * x / y) / gap;
        double second = (3 * now + 5 * x * first + 2 * (1 - square) * cube / y_cube) / gap;
        double third =
            (7 * x * second + 8 * first - 6 * (1 - square) * square * cube * x / (y_cube * y * y)) /
            gap;
        step = miss * (first * first - miss * second / 2) /
               (first * (first * first - miss * second) + third * miss * miss / 6);
        x -= step;
    }
    return x;
}

static OrrVec3 cross(OrrVec3 a, OrrVec3 b)
{
    return (OrrVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* Relative to the body at each end. */
static PykepSpeeds izzo_speeds(double gm, const OrrOrbitState *from, const OrrOrbitState *to)
{
    double near = orr_vec3_length(from->position), far = orr_vec3_length(to->position);
    double chord = orr_vec3_distance(from->position, to->position), s = (near + far + chord) / 2;
    OrrVec3 start = orr_vec3_scale(from->position, 1 / near), normal = cross(start, to->position);
    OrrVec3 end = orr_vec3_scale(to->position, 1 / far);
    double way = normal.z < 0 ? -1 : 1, lambda = way * sqrt(1 - chord / s);
    double x = izzo_x(lambda, sqrt(2 * gm / (s * s * s)) * (to->time_s - from->time_s));
    double y = sqrt(1 - lambda * lambda * (1 - x * x)), scale = sqrt(gm * s / 2);
    double rho = (near - far) / chord, less = lambda * y - x, more = rho * (lambda * y + x);
    double across = sqrt(1 - rho * rho) * (y + lambda * x) * way / orr_vec3_length(normal);
    double first = scale / near, last = scale / far;
    OrrVec3 leaving =
        vector_blend(start, first * (less - more), cross(normal, start), first * across);
    OrrVec3 coming = vector_blend(end, -last * (less + more), cross(normal, end), last * across);
    return (PykepSpeeds){orr_vec3_distance(leaving, from->velocity),
                         orr_vec3_distance(coming, to->velocity)};
}

static const OrrOrbitState *arrivals_of(const Plot *plot, size_t row)
{
    return plot->arrivals + row * plot->grid.steps_between_departures;
}

static double millions_per_s(double began_s)
{
    return COUNT / (bench_processor_s() - began_s) / 1e6;
}

static bool measure_izzo(void *context, double *figure, OrrError *error)
{
    (void)error;
    Plot *plot = context;
    double began_s = bench_processor_s();
    for (size_t row = 0; row < SIDE; row++)
        for (size_t i = 0; i < SIDE; i++)
            plot->izzo[row * SIDE + i] =
                izzo_speeds(plot->route.gm, &plot->departures[row], &arrivals_of(plot, row)[i]);
    *figure = millions_per_s(began_s);
    return true;
}

static bool agrees(const Plot *plot, const char *side, int transfer, PykepSpeeds found,
                   OrrError *error)
{
    PykepSpeeds due = plot->izzo[transfer];
    return (fabs(found.departure / due.departure - 1) < 1e-8 &&
            fabs(found.arrival / due.arrival - 1) < 1e-8) ||
           orr_fail(error,
                    "for transfer %d, %s has %.12g and %.12g, and scalar Izzo %.12g and %.12g",
                    transfer, side, found.departure, found.arrival, due.departure, due.arrival);
}

static bool measure_ours(void *context, double *figure, OrrError *error)
{
    Plot *plot = context;
    double began_s = bench_processor_s();
    for (size_t row = 0; row < SIDE; row++)
        orr_lambert_plot(&(OrrLambertPlotDef){plot->route.gm, plot->route.pole,
                                              &plot->departures[row], arrivals_of(plot, row), 1,
                                              SIDE},
                         plot->departure_speeds + row * SIDE, plot->arrival_speeds + row * SIDE);
    *figure = millions_per_s(began_s);
    bool right = true;
    for (int i = 0; right && i < COUNT; i++)
        right = agrees(plot, "Orrery", i,
                       (PykepSpeeds){plot->departure_speeds[i], plot->arrival_speeds[i]}, error);
    return right;
}

static PykepBody body_for_pykep(const OrrOrbitState *state)
{
    return (PykepBody){{state->position.x, state->position.y, state->position.z},
                       {state->velocity.x, state->velocity.y, state->velocity.z}};
}

static bool pose_for_pykep(Plot *plot, OrrError *error)
{
    orr_text_format(plot->transfers_path, PATH_MAX, "%s/transfers", bench_folder());
    orr_text_format(plot->speeds_path, PATH_MAX, "%s/speeds", bench_folder());
    PykepTransfer *transfers = orr_alloc(COUNT, sizeof *transfers);
    for (size_t i = 0; i < COUNT; i++) {
        const OrrOrbitState *from = &plot->departures[i / SIDE];
        const OrrOrbitState *to = &arrivals_of(plot, i / SIDE)[i % SIDE];
        transfers[i] = (PykepTransfer){body_for_pykep(from), body_for_pykep(to),
                                       to->time_s - from->time_s, plot->route.gm};
    }
    int fault = orr_os_replace(plot->transfers_path, transfers, COUNT * sizeof *transfers,
                               ORR_FILE_PASSING);
    free(transfers);
    return fault == 0 || orr_fail(error, "cannot write %s", plot->transfers_path);
}

static bool measure_pykep(void *context, double *figure, OrrError *error)
{
    static BenchRun run;
    Plot *plot = context;
    const char *arguments[] = {"orrery-bench-pykep", plot->transfers_path, plot->speeds_path, NULL};
    if (!bench_run_program(arguments, &run, error))
        return false;
    *figure = COUNT / strtod(run.output, NULL) / 1e6;
    FILE *file = fopen(plot->speeds_path, "rb");
    bool right = (file && fread(plot->pykep, sizeof plot->pykep, 1, file) == 1) ||
                 orr_fail(error, "cannot read %s", plot->speeds_path);
    if (file)
        (void)fclose(file);
    for (int i = 0; right && i < COUNT; i++)
        right = agrees(plot, "pykep", i, plot->pykep[i], error);
    return right;
}

/* As the game's screen does it: the planets' positions, the transfers and the picture. */
static bool measure_whole(void *context, double *milliseconds, OrrError *error)
{
    Plot *plot = context;
    Windows windows = {plot->route, {12, 1000}, .grid = plot->grid};
    double began_s = bench_processor_s();
    windows_solve(&windows, plot->pixels);
    *milliseconds = (bench_processor_s() - began_s) * 1000;
    int open_dates = 0;
    for (int row = 0; row < SIDE; row++) {
        double least = INFINITY;
        for (int i = row * SIDE; i < (row + 1) * SIDE; i++)
            least = fmin(least, plot->izzo[i].departure);
        open_dates += transfer_surface_km_s(&plot->route.from, least * KM_PER_AU) <=
                      windows.limits.launch_km_s;
    }
    return (open_dates > 0 && windows.open_share * SIDE == open_dates) ||
           orr_fail(error, "the window is open on %g dates, and the peer's on %d",
                    windows.open_share * SIDE, open_dates);
}

static void pose(Plot *plot, const StarSystem *sol, double start_s)
{
    const TransferRoute *route = &plot->route;
    plot->route = transfer_route(sol, atlas_find_id(sol, "earth"), atlas_find_id(sol, "mars"));
    plot->grid = (TransferGrid){start_s, STEP_S, 3, SIDE, SIDE};
    for (int i = 0; i < SIDE; i++)
        plot->departures[i] = transfer_state(route, &route->from, start_s + 3 * i * STEP_S);
    for (int i = 0; i < (int)ORR_COUNT(plot->arrivals); i++)
        plot->arrivals[i] = transfer_state(route, &route->to, start_s + (i + 1) * STEP_S);
}

static bool compare(Plot *plot, OrrError *error)
{
    enum { OURS, IZZO, WHOLE, PYKEP };
    BenchSide sides[] = {[OURS] = {measure_ours, .context = plot},
                         [IZZO] = {measure_izzo, .context = plot},
                         [WHOLE] = {measure_whole, .context = plot},
                         [PYKEP] = {measure_pykep, .context = plot}};
    if (!measure_izzo(plot, &sides[IZZO].median, error) ||
        (HAS_PYKEP && !pose_for_pykep(plot, error)) ||
        !bench_by_turns(sides, PYKEP + HAS_PYKEP, ROUNDS, error))
        return false;
    if (HAS_PYKEP)
        bench_report(&(BenchRow){NULL, "M/s", sides[OURS].median, sides[PYKEP].median,
                                 "pykep's C++ solver", .target = 3});
    bench_report(&(BenchRow){"against scalar Izzo", "M/s", sides[OURS].median, sides[IZZO].median,
                             "a plain scalar Izzo solver", .target = 3});
    if (!HAS_PYKEP)
        bench_note("the build found no pykep");
    bench_report_budget(&(BenchRow){"the whole plot", "ms", sides[WHOLE].median, BUDGET_MS,
                                    "the budget", .lower_is_better = true, .target = 1});
    return true;
}

BENCHMARK(lambert, "lambert", 25, "256 by 256 transfers from Earth to Mars, on one thread")
{
    Content *content = content_load(&(ContentDef){0}, error);
    if (!content)
        return false;
    Atlas *atlas = atlas_create(content, 1, 1);
    Plot *plot = orr_alloc(1, sizeof *plot);
    pose(plot, &atlas->systems[0], (double)campaign_start(&content_rules(content)->campaign));
    bench_pin(0);
    bool right = compare(plot, error);
    free(plot);
    atlas_destroy(atlas);
    content_destroy(content);
    return right;
}

/* What every benchmark includes. A benchmark is one file in tools/benchmarks, which runs Orrery and
 * a peer by turns on the same work, checks both answers and reports the medians:
 *
 *     BENCHMARK(sort, "sort", 120, "sorting a million numbers")
 *     {
 *         BenchSide sides[] = {{.measure = sort_ours}, {.measure = sort_with_qsort}};
 *         if (!bench_by_turns(sides, ORR_COUNT(sides), 9, error))
 *             return false;
 *         bench_report(&(BenchRow){.unit = "M/s", .ours = sides[0].median,
 *                                  .peer = sides[1].median, .peer_name = "qsort", .target = 2});
 *         return true;
 *     }
 *
 * Each runs in a process of its own, so that none inherits another's heap, threads or window. Its
 * main thread makes these calls, unless said. */
#pragma once

#include <orrery/base.h>

typedef struct {
    const char *name;
    int order;        /* benchmarks are listed and run from the lowest */
    const char *work; /* half a line, for --help */
    /* False if either side gave a wrong answer, or could not run. */
    bool (*run)(OrrError *error);
    bool only_by_name; /* because it takes minutes, or needs a release built */
} Benchmark;

void bench_register(const Benchmark *benchmark);

#define BENCHMARK(id, name, order, work) BENCH_DEFINE(id, name, order, work, false)
#define BENCHMARK_BY_NAME(id, name, order, work) BENCH_DEFINE(id, name, order, work, true)

#define BENCH_DEFINE(id, name, order, work, only_by_name)                               \
    static bool id##_run(OrrError *error);                                              \
    __attribute__((constructor)) static void id##_register(void)                        \
    {                                                                                   \
        static const Benchmark benchmark = {name, order, work, id##_run, only_by_name}; \
        bench_register(&benchmark);                                                     \
    }                                                                                   \
    static bool id##_run(OrrError *error)

/* With --small, those that play long campaigns play short ones, to show that they work. */
bool bench_is_small(void);

typedef struct {
    const char *name; /* of a further row: what sets it apart, such as "two threads" */
    const char *unit;
    double ours, peer;
    const char *peer_name;
    bool lower_is_better; /* a delay or a cost: the ratio is then the peer's figure over ours */
    double target;        /* the least ratio that is aimed for; 0 if the row is only shown */
} BenchRow;

/* The first row is the benchmark's own. Further ones go under it, and in JSON into its "also".
 * The strings are copied. */
void bench_report(const BenchRow *row);

/* The same where the "peer" is a limit, or Orrery itself at another size or setting. */
void bench_report_budget(const BenchRow *row);

/* Ten times the size may cost 12 times as much. The fixed cost is taken off both first, or the
 * limit would allow for it twelve times. */
void bench_report_growth(const char *name, const char *unit, double large, double usual,
                         double fixed);

/* The tables of docs/performance.md. */
typedef enum { BENCH_PEERS, BENCH_BUDGETS, BENCH_RELEASE } BenchTable;

/* One row from several pairs of figures, such as one for each seed, which replace its own. Its
 * ratio is the median of theirs. */
void bench_report_pairs(BenchTable table, const BenchRow *row, const double *ours,
                        const double *peer, size_t count);

/* Adds a few words to the last row, such as a size that was found by running. */
__attribute__((format(printf, 1, 2))) void bench_note(const char *format, ...);

typedef struct {
    /* Does the work once and checks the answer. */
    bool (*measure)(void *context, double *figure, OrrError *error);
    void *context;
    double median; /* of its figures; set by bench_by_turns */
} BenchSide;

/* Measures each side `rounds` times, with a different side going first in each round. */
ORR_NODISCARD bool bench_by_turns(BenchSide *sides, size_t count, uint32_t rounds, OrrError *error);

double bench_median(const double *figures, size_t count);

/* Any thread. Seconds on the monotonic clock. */
double bench_now_s(void);
/* Any thread. Seconds of processor time that this process has used. */
double bench_processor_s(void);

/* Any thread. Keeps the calling thread, and whatever it starts afterwards, on one processor. Other
 * places are other cores, as far as the machine has them. */
void bench_pin(uint32_t place);
void bench_unpin(void);
uint32_t bench_place_count(void);

typedef struct {
    double wall_s, cpu_s;
    double peak_bytes;
    char output[65536]; /* the start of its standard output */
} BenchRun;

/* Runs a program from orrery-bench's own folder, such as {"orrery-tool", "run", ..., NULL}, or at
 * a path with a slash in it, on every processor. Fails, quoting the end of its standard error,
 * unless it exits with 0. */
ORR_NODISCARD bool bench_run_program(const char *const *arguments, BenchRun *run, OrrError *error);

/* A folder that is empty when the benchmark begins, and is removed when it ends. */
const char *bench_folder(void);

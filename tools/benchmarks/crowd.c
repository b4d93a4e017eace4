/* A year in which 2,400 fleets are in sight of each other, and 24 of them set sail each month. */
#include "harness/bench.h"

enum { ROUNDS = 7 };
#define AIM_S 0.5

/* The mod's script fails the run unless the fleets have gathered by the end of the first year. */
static bool play_until(void *date, double *cpu_s, OrrError *error)
{
    static BenchRun run;
    static const char mod[] = BENCH_MODS "/crowd";
    /* clang-format off */
    const char *arguments[] = {"orrery-tool", "run", "--mod", mod, "--systems", "2",
                               "--rivals", "1", "--idle-player", "--workers", "1",
                               "--until", date, NULL};
    /* clang-format on */
    if (!bench_run_program(arguments, &run, error))
        return false;
    *cpu_s = run.cpu_s;
    return true;
}

BENCHMARK(crowd, "crowd", 112, "a year of 2,400 fleets in sight of each other")
{
    BenchSide sides[] = {{.measure = play_until, .context = "2052-01-01"},
                         {.measure = play_until, .context = "2051-01-01"}};
    if (!bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error))
        return false;
    bench_report_budget(&(BenchRow){.unit = "s",
                                    .ours = sides[0].median - sides[1].median,
                                    .peer = AIM_S,
                                    .peer_name = "the aim",
                                    .lower_is_better = true,
                                    .target = 1});
    return true;
}

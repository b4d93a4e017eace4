/* What keeping a history costs, and going back in it: the default campaign of 60 years, and one of
 * ten times the size. */
#include "game/campaign/history.h"
#include "harness/bench.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <limits.h>
#include <math.h>

enum { SEEKS = 24 };

#define SEEK_BUDGET_MS 300.0
#define SIZE_BUDGET_MB 8.0
#define SLOWING_LIMIT 1.3

typedef struct {
    const char *systems, *rivals, *until;
    uint32_t rounds;
    char path[PATH_MAX];
    double plain_s, kept_s, size_mb, seek_ms;
} Specimen;

typedef struct {
    const Specimen *specimen;
    const char *flag;
} Run;

/* On one worker, since only the large galaxy would gain from a second. */
static bool time_run(void *context, double *seconds, OrrError *error)
{
    const Run *run = context;
    const Specimen *specimen = run->specimen;
    char path[PATH_MAX];
    orr_text_format(path, sizeof path, "%s%s", specimen->path, run->flag ? "" : ".plain");
    /* clang-format off */
    const char *arguments[] = {"orrery-tool", "run", "--seed", "1", "--systems", specimen->systems,
                               "--rivals", specimen->rivals, "--until", specimen->until,
                               "--workers", "1", "--save", path, run->flag, NULL};
    /* clang-format on */
    BenchRun result;
    if (!bench_run_program(arguments, &result, error))
        return false;
    *seconds = result.cpu_s;
    return true;
}

/* The slowest of dates all over the campaign, each up to its snapshot. They are taken backwards, so
 * that none is on the way from the one before. */
static bool time_seeks(Specimen *specimen, Play *play, OrrError *error)
{
    if (!play_load(play, specimen->path, error))
        return false;
    OrrTime start = history_start(play), end = orr_history_now(play->history).date;
    OrrArena arena = {0};
    bool sound = true;
    for (OrrTime i = 0; sound && i < SEEKS; i++) {
        OrrTime date = end - 10 * ORR_DAY - (end - start) * i / SEEKS;
        double start_s = bench_processor_s();
        orr_arena_reset(&arena);
        sound = history_seek(play, orr_history_at(play->history, 0, date, true), error) &&
                (sim_snapshot(play->sim, play->empire, true, &arena)->date == date ||
                 orr_fail(error, "a seek ended on another date"));
        specimen->seek_ms = fmax(specimen->seek_ms, (bench_processor_s() - start_s) * 1e3);
    }
    orr_arena_release(&arena);
    return sound;
}

static bool measure(Specimen *specimen, const Content *content, OrrError *error)
{
    orr_text_format(specimen->path, PATH_MAX, "%s/%s.orrery", bench_folder(), specimen->systems);
    BenchSide sides[] = {{.measure = time_run, .context = &(Run){specimen, NULL}},
                         {.measure = time_run, .context = &(Run){specimen, "--history"}}};
    if (!bench_by_turns(sides, ORR_COUNT(sides), specimen->rounds, error))
        return false;
    specimen->plain_s = sides[0].median;
    specimen->kept_s = sides[1].median;
    specimen->size_mb = (double)orr_os_path(specimen->path).size / 1e6;
    Play play = {.content = content, .keeps_history = true};
    bool sound = time_seeks(specimen, &play, error);
    play_end(&play);
    return sound;
}

static void report(const Specimen *small, const Specimen *large, const Specimen *fixed)
{
    const BenchRow rows[] = {
        {NULL, "ms", small->seek_ms, SEEK_BUDGET_MS, "the budget", true, 1},
        {"size of the save", "MB", small->size_mb, SIZE_BUDGET_MB, "the budget", true, 1},
        {"run --history", "s", small->kept_s, SLOWING_LIMIT * small->plain_s, "1.3 times run", true,
         1}};
    for (size_t i = 0; i < ORR_COUNT(rows); i++)
        bench_report_budget(&rows[i]);
    bench_report_growth("seek, ten times the size", "ms", large->seek_ms, small->seek_ms,
                        fixed->seek_ms);
    bench_report_growth("save, ten times the size", "MB", large->size_mb, small->size_mb,
                        fixed->size_mb);
    bench_report_growth("run --history, ten times the size", "s", large->kept_s, small->kept_s,
                        fixed->kept_s);
}

BENCHMARK(history, "history", 155,
          "going back to any date of a campaign, and what its history costs")
{
    const char *until = bench_is_small() ? "2054-01-01" : "2110-01-01";
    Specimen small = {"30", "2", until, .rounds = 5}, large = {"300", "29", until, .rounds = 1};
    Specimen fixed = {"2", "0", "2051-01-01", .rounds = 5}; /* a year, to have dates to seek */
    Content *content = scripts_load_content(&(ContentDef){0}, error);
    bool measured = content && measure(&small, content, error) && measure(&large, content, error) &&
                    measure(&fixed, content, error);
    content_destroy(content);
    if (measured)
        report(&small, &large, &fixed);
    return measured;
}

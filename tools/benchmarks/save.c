/* Saving and loading a late campaign, and one of ten times the size. */
#include "game/campaign/play.h"
#include "harness/bench.h"

#include <orrery/text.h>

#include <limits.h>

enum { ROUNDS = 7 };

#define LATE "2100-01-01"
#define BUDGET_MS 300.0
#define GROWTH_LIMIT 12.0

typedef struct {
    const char *systems, *rivals;
    char path[PATH_MAX], copy[PATH_MAX];
    double peak_mb;
    Play play;
} Specimen;

/* The memory is that of a whole process which loads the campaign and saves it again. */
static bool make(Specimen *subject, OrrError *error)
{
    BenchRun run;
    char *path = subject->path, *copy = subject->copy;
    orr_text_format(path, PATH_MAX, "%s/%s.orrery", bench_folder(), subject->systems);
    orr_text_format(copy, PATH_MAX, "%s.copy", path);
    const char *play[] = {
        "orrery-tool", "run",           "--seed",  "1",  "--systems", subject->systems,
        "--rivals",    subject->rivals, "--until", LATE, "--save",    path,
        NULL};
    const char *again[] = {"orrery-tool", "run",    "--load", path, "--until",
                           LATE,          "--save", copy,     NULL};
    if (!bench_run_program(play, &run, error) || !bench_run_program(again, &run, error))
        return false;
    subject->peak_mb = run.peak_bytes / 1e6;
    return true;
}

/* With the wait for the disk. */
static bool time_save(void *context, double *ms, OrrError *error)
{
    Specimen *subject = context;
    double start_s = bench_now_s();
    bool saved = play_save(&subject->play, "", subject->copy, error);
    *ms = (bench_now_s() - start_s) * 1e3;
    return saved;
}

/* Of what was last saved, which must be the campaign that it was saved from. */
static bool time_load(void *context, double *ms, OrrError *error)
{
    Specimen *subject = context;
    Play loaded = {.content = subject->play.content};
    double start_s = bench_now_s();
    if (!play_load(&loaded, subject->copy, error))
        return false;
    *ms = (bench_now_s() - start_s) * 1e3;
    bool same =
        orr_pulse_hash(sim_pulse(loaded.sim)) == orr_pulse_hash(sim_pulse(subject->play.sim));
    play_end(&loaded);
    return same || orr_fail(error, "%s: the campaign changed in its save", subject->copy);
}

static void report_time(const char *name, double ms)
{
    bench_report_budget(&(BenchRow){name, "ms", ms, BUDGET_MS, "the budget", true, 1});
}

static void report_growth(const char *name, const char *unit, double small, double large)
{
    bench_report_budget(
        &(BenchRow){name, unit, large, GROWTH_LIMIT * small, "12 times the default", true, 1});
}

static bool measure(Specimen *small, Specimen *large, OrrError *error)
{
    BenchSide sides[] = {{.measure = time_save, .context = small},
                         {.measure = time_load, .context = small},
                         {.measure = time_save, .context = large},
                         {.measure = time_load, .context = large}};
    if (!play_load(&small->play, small->path, error) ||
        !play_load(&large->play, large->path, error) ||
        !bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error))
        return false;
    report_time(NULL, sides[0].median);
    report_time("load", sides[1].median);
    report_growth("save, ten times the size", "ms", sides[0].median, sides[2].median);
    report_growth("load, ten times the size", "ms", sides[1].median, sides[3].median);
    report_growth("memory, ten times the size", "MB", small->peak_mb, large->peak_mb);
    return true;
}

BENCHMARK(save, "save", 150,
          "saving and loading the default campaign in 2100, and one ten times its size")
{
    Specimen small = {.systems = "30", .rivals = "2"}, large = {.systems = "300", .rivals = "29"};
    if (!make(&small, error) || !make(&large, error))
        return false;
    Content *content = scripts_load_content(&(ContentDef){0}, error);
    small.play.content = large.play.content = content;
    bool measured = content && measure(&small, &large, error);
    play_end(&small.play);
    play_end(&large.play);
    content_destroy(content);
    return measured;
}

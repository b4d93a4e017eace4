/* Saving and loading a late campaign, and one of ten times the size. */
#include "game/campaign/play.h"
#include "harness/bench.h"

#include <orrery/text.h>

#include <limits.h>

enum { ROUNDS = 7 };
enum { SMALLEST, DEFAULT, LARGE, SIZES };

#define BUDGET_MS 300.0

typedef struct {
    const char *systems, *rivals, *until;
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
    const char *play[] = {"orrery-tool", "run",
                          "--seed",      "1",
                          "--systems",   subject->systems,
                          "--rivals",    subject->rivals,
                          "--until",     subject->until,
                          "--save",      path,
                          NULL};
    const char *again[] = {"orrery-tool", "run", "--load",    path, "--until", subject->until,
                           "--save",      copy,  "--workers", "1",  NULL};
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

static void report_growth(const char *name, const char *unit, const double figures[SIZES])
{
    bench_report_growth(name, unit, figures[LARGE], figures[DEFAULT], figures[SMALLEST]);
}

static bool measure(Specimen specimens[SIZES], OrrError *error)
{
    BenchSide sides[2 * SIZES];
    for (size_t i = 0; i < SIZES; i++) {
        sides[2 * i] = (BenchSide){.measure = time_save, .context = &specimens[i]};
        sides[2 * i + 1] = (BenchSide){.measure = time_load, .context = &specimens[i]};
        if (!play_load(&specimens[i].play, specimens[i].path, error))
            return false;
    }
    if (!bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error))
        return false;
    double save_ms[SIZES], load_ms[SIZES], peak_mb[SIZES];
    for (size_t i = 0; i < SIZES; i++) {
        save_ms[i] = sides[2 * i].median;
        load_ms[i] = sides[2 * i + 1].median;
        peak_mb[i] = specimens[i].peak_mb;
    }
    report_time(NULL, save_ms[DEFAULT]);
    report_time("load", load_ms[DEFAULT]);
    report_growth("save, ten times the size", "ms", save_ms);
    report_growth("load, ten times the size", "ms", load_ms);
    report_growth("memory, ten times the size", "MB", peak_mb);
    return true;
}

BENCHMARK(save, "save", 150,
          "saving and loading the default campaign in 2100, and one ten times its size")
{
    const char *late = bench_is_small() ? "2053-01-01" : "2100-01-01";
    Specimen specimens[] = {[SMALLEST] = {"2", "0", .until = "2050-01-01"},
                            [DEFAULT] = {"30", "2", .until = late},
                            [LARGE] = {"300", "29", .until = late}};
    Content *content = scripts_load_content(&(ContentDef){0}, error);
    bool measured = content != NULL;
    for (size_t i = 0; measured && i < SIZES; i++) {
        specimens[i].play.content = content;
        measured = make(&specimens[i], error);
    }
    measured = measured && measure(specimens, error);
    for (size_t i = 0; i < SIZES; i++)
        play_end(&specimens[i].play);
    content_destroy(content);
    return measured;
}

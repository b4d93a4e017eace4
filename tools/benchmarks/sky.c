/* sky: what the ephemerides cost, against the same game with every body on its plain orbit. The two
 * play different campaigns from one seed, so the figure is a sum over many.
 * almanac: how long a step of its search takes, against what a frame can spare. */
#include "harness/bench.h"

#include "game/content/content.h"
#include "game/rules/almanac.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 16, ROUNDS = 3, STARTS = 21, LONGEST_PATH = 1024 };

typedef struct {
    const char *mod; /* NULL for the base game alone */
    const char *until;
    int seeds;
} Side;

static bool play(void *context, double *cpu_s, OrrError *error)
{
    static BenchRun run;
    const Side *side = context;
    *cpu_s = 0;
    for (int seed = 1; seed <= side->seeds; seed++) {
        char number[16];
        orr_text_format(number, sizeof number, "%d", seed);
        /* clang-format off */
        const char *arguments[] = {"orrery-tool", "run", "--until", side->until, "--seed", number,
                                   "--workers", "1", side->mod ? "--mod" : NULL, side->mod, NULL};
        /* clang-format on */
        if (!bench_run_program(arguments, &run, error))
            return false;
        *cpu_s += run.cpu_s / side->seeds;
    }
    return true;
}

static bool write_file(const char *name, const char *text, OrrError *error)
{
    char path[LONGEST_PATH];
    orr_text_format(path, sizeof path, "%s/%s", bench_folder(), name);
    return orr_os_make_folders(path, false, error) &&
           (orr_os_replace(path, text, strlen(text), ORR_FILE_PASSING) == 0 ||
            orr_fail(error, "cannot write %s", path));
}

static bool compare(Side ours, uint32_t rounds, BenchRow row, OrrError *error)
{
    Side plain = {bench_folder(), ours.until, ours.seeds};
    BenchSide sides[] = {{.measure = play, .context = &ours}, {.measure = play, .context = &plain}};
    if (!bench_by_turns(sides, ORR_COUNT(sides), rounds, error))
        return false;
    row.unit = "ms";
    row.ours = 1000 * sides[0].median;
    row.peer = 1000 * sides[1].median;
    row.peer_name = "plain orbits";
    row.lower_is_better = true;
    bench_report_budget(&row);
    return true;
}

BENCHMARK(sky, "sky", 112, "a default campaign under the true sky, against plain orbits")
{
    return write_file("mod.json", "{\"id\": \"plain-orbits\"}", error) &&
           write_file("data/plain.json", "{\"ephemerides\": {\"$clear\": true}}", error) &&
           compare((Side){NULL, "2110-01-01", SEEDS}, ROUNDS, (BenchRow){.target = 1 / 1.1},
                   error) &&
           compare((Side){NULL, "2050-01-01", 1}, STARTS, (BenchRow){.name = "start-up"}, error);
}

/* The search is the same each time, so each step's least time is free of interruptions. */
static void report_longest_step(const StarSystem *sol, const char *planet, const char *name)
{
    double *steps_s = NULL, longest_s = 0, total_s = 0;
    uint32_t count = 0, capacity = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Almanac almanac = almanac_begin(
            (AlmanacDef){sol, atlas_find_id(sol, planet), 50.0 * ORR_YEAR, 110.0 * ORR_YEAR});
        count = 0;
        for (bool has_more = true; has_more; count++) {
            steps_s = orr_grow(steps_s, &capacity, count + 1, sizeof *steps_s);
            double start_s = bench_now_s();
            has_more = almanac_continue(&almanac);
            steps_s[count] = fmin(bench_now_s() - start_s, round > 0 ? steps_s[count] : INFINITY);
        }
        almanac_end(&almanac);
    }
    for (uint32_t i = 0; i < count; i++) {
        longest_s = fmax(longest_s, steps_s[i]);
        total_s += steps_s[i];
    }
    free(steps_s);
    bench_report_budget(&(BenchRow){name, "ms", 1000 * longest_s, 1, "a deferred step's budget",
                                    .lower_is_better = true, .target = 1});
    bench_note("%.0f ms in all", 1000 * total_s);
}

BENCHMARK(almanac, "almanac", 113, "the longest step of a search of 60 years of Earth's sky")
{
    Content *content = content_load(&(ContentDef){.headless = true}, error);
    if (!content)
        return false;
    Atlas *atlas = atlas_create_preview(content, 1);
    report_longest_step(atlas->systems, "earth", NULL);
    report_longest_step(atlas->systems, "jupiter", "from Jupiter");
    atlas_destroy(atlas);
    content_destroy(content);
    return true;
}

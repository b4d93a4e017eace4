/* What mods' scripts cost: each side runs orrery-tool, with the mod and without. */
#include "harness/bench.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <limits.h>
#include <stdio.h>

enum { ROUNDS = 15, STORIES = 60 };

/* It changes nothing that the rules read, so both sides play the same campaign. */
static const char daily_script[] =
    "orrery.field{ id = 'iron_days', on = 'colony', default = 0 }\n"
    "orrery.processor{ id = 'count', every = '1d', on = 'colony', run = function(colony)\n"
    "  if colony.population > 0 and colony:stock('iron') > 100 then\n"
    "    colony.saved.iron_days = colony.saved.iron_days + 1\n"
    "  end\n"
    "end }\n";

static void write_daily(FILE *file)
{
    (void)fputs(daily_script, file);
}

static void write_empty(FILE *file)
{
    (void)fputs("orrery.processor{ id = 'a', every = '1d', on = 'colony', run = function() end }",
                file);
}

/* Each has two choices, and a listener that raises it in whichever system a ship surveys. */
static void write_stories(FILE *file)
{
    for (int i = 0; i < STORIES; i++)
        (void)fprintf(
            file,
            "orrery.story{ id = 's%d', title = 'Story %d', text = ('Word of {place}. '):rep(30),\n"
            "  choices = { { id = 'a', label = 'Sell', run = function(e) e:add_money(%d) end },\n"
            "              { id = 'b', label = 'Study', run = function(e) e:add_research(9) end } "
            "} }\n"
            "orrery.processor{ id = 'p%d', event = 'body_surveyed', run = function(event)\n"
            "  if math.random(1000) == 1 then event.empire:tell('s%d', event.body) end end }\n",
            i, i, i, i, i);
}

static void write_manifest(FILE *file)
{
    (void)fputs("{\"id\": \"bench\", \"requires\": [\"base\"]}", file);
}

static bool write_file(const char *name, void (*write)(FILE *file), OrrError *error)
{
    char path[PATH_MAX];
    orr_text_format(path, sizeof path, "%s/%s", bench_folder(), name);
    FILE *file = orr_os_make_folders(path, false, error) ? fopen(path, "w") : NULL;
    if (file)
        write(file);
    return (file && fclose(file) == 0) || orr_fail(error, "%s cannot be written", path);
}

typedef struct {
    const char *until, *systems, *rivals;
    bool has_mod, weighs;
    uint32_t played;
} Side;

static bool play(void *context, double *figure, OrrError *error)
{
    static BenchRun run;
    Side *side = context;
    char seed[16];
    orr_text_format(seed, sizeof seed, "%u", side->played++ % 3 + 1);
    /* clang-format off */
    const char *arguments[] = {"orrery-tool", "run", "--until", side->until, "--seed", seed,
                               "--systems", side->systems, "--rivals", side->rivals,
                               side->has_mod ? "--mod" : NULL, bench_folder(), NULL};
    /* clang-format on */
    if (!bench_run_program(arguments, &run, error))
        return false;
    *figure = side->weighs ? run.peak_bytes / 1e6 : run.wall_s;
    return true;
}

/* The mod may add `allowed` to the figure, and that share of it. */
static bool compare(const char *name, Side plain, double allowed, double share, OrrError *error)
{
    Side modded = plain;
    modded.has_mod = true;
    BenchSide sides[] = {{.measure = play, .context = &modded},
                         {.measure = play, .context = &plain}};
    if (!bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error))
        return false;
    double peer = sides[1].median;
    bench_report_budget(&(BenchRow){.name = name,
                                    .unit = plain.weighs ? "MB" : "s",
                                    .ours = sides[0].median,
                                    .peer = peer,
                                    .peer_name = "no mod",
                                    .lower_is_better = true,
                                    .target = peer / (peer + allowed + peer * share)});
    return true;
}

BENCHMARK(scripts, "scripts", 117, "a default campaign with a daily script on every colony")
{
    return write_file("mod.json", write_manifest, error) &&
           write_file("scripts/a.lua", write_daily, error) &&
           compare(NULL, (Side){"2110-01-01", "30", .rivals = "2"}, 0, 0.3, error) &&
           write_file("scripts/a.lua", write_empty, error) &&
           compare("an empty function", (Side){"2110-01-01", "30", .rivals = "2"}, 0, 0.3, error);
}

BENCHMARK(stories, "stories", 118, "the first month of the largest galaxy with 60 stories")
{
    return write_file("mod.json", write_manifest, error) &&
           write_file("scripts/a.lua", write_stories, error) &&
           compare(NULL, (Side){"2050-02-01", "1000", .rivals = "63"}, 0.1, 0, error) &&
           compare("peak memory", (Side){"2050-02-01", "1000", "63", .weighs = true}, 10, 0, error);
}

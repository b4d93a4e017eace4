/* The game in its window: how soon it can be played, and how even its frames are while the clock
 * runs as fast as a player can set it. */
#include "harness/bench.h"

#include <orrery/date.h>
#include <orrery/text.h>

#include <jansson.h>

enum { PATH_BYTES = 4096, LAUNCHES = 7 };
#define LAUNCH_AIM_S 0.5
#define MEMORY_AIM_MB 220
#define MOST_YEARS_A_FRAME 1.5

typedef struct {
    char text[PATH_BYTES];
} Path;

static Path path_of(const char *name)
{
    Path path;
    orr_text_format(path.text, sizeof path.text, "%s/%s", bench_folder(), name);
    return path;
}

typedef struct {
    double year_ms, frame_ms_p99;
    int32_t year;
} Frames;

/* Fails unless the map was drawn, with a campaign on it. */
static bool read_stats(const char *path, Frames *frames, OrrError *error)
{
    json_t *stats = json_load_file(path, 0, NULL);
    const char *date = "";
    int drawn = 0;
    OrrTime time = 0;
    bool sound =
        stats &&
        json_unpack(stats, "{sF sF ss si}", "solar_year_ms", &frames->year_ms, "frame_ms_p99",
                    &frames->frame_ms_p99, "date", &date, "bodies_drawn", &drawn) == 0 &&
        drawn > 0 && orr_date_parse(date, &time, NULL, NULL);
    frames->year = orr_date_from_time(time).year;
    json_decref(stats);
    return sound || orr_fail(error, "the game ended without having shown a campaign's map");
}

static bool launch(void *context, double *figure, OrrError *error)
{
    (void)context;
    static BenchRun run;
    Path stats = path_of("stats.json");
    const char *arguments[] = {"orrery",  "--new",    "--user-dir", bench_folder(),
                               "--size",  "1280x720", "--frames",   "1",
                               "--stats", stats.text, NULL};
    if (!bench_run_program(arguments, &run, error))
        return false;
    *figure = run.wall_s;
    return read_stats(stats.text, &(Frames){0}, error);
}

BENCHMARK(launch, "launch", 130, "from launch to a playable map, and out again")
{
    BenchSide side = {.measure = launch};
    if (!bench_by_turns(&side, 1, LAUNCHES, error))
        return false;
    bench_report_budget(&(BenchRow){.unit = "s",
                                    .ours = side.median,
                                    .peer = LAUNCH_AIM_S,
                                    .peer_name = "the aim",
                                    .lower_is_better = true,
                                    .target = 1});
    return true;
}

/* The time bar's highest multiplier, which no flag sets. */
static bool set_top_speed(OrrError *error)
{
    Path path = path_of("settings.json");
    json_t *settings = json_pack("{si}", "speed", 8);
    bool written = json_dump_file(settings, path.text, 0) == 0;
    json_decref(settings);
    return written || orr_fail(error, "%s cannot be written", path.text);
}

static bool run_at_top_speed(int32_t year, const char *name, OrrError *error)
{
    static BenchRun run;
    Path stats = path_of("stats.json");
    char date[16];
    orr_text_format(date, sizeof date, "%d-01-01", year);
    /* clang-format off */
    const char *arguments[] = {"orrery", "--new", "--play", "--autopilot", "--tick", "30d",
                               "--seed", "1", "--systems", "300", "--rivals", "29",
                               "--skip-to", date, "--user-dir", bench_folder(),
                               "--size", "1280x720", "--frames", "300", "--stats", stats.text, NULL};
    /* clang-format on */
    Frames frames;
    if (!set_top_speed(error) || !bench_run_program(arguments, &run, error) ||
        !read_stats(stats.text, &frames, error))
        return false;
    if (frames.year <= year)
        return orr_fail(error, "the clock did not get past %d", year);
    bench_report_budget(&(BenchRow){.name = name,
                                    .unit = "ms, p99",
                                    .ours = frames.frame_ms_p99,
                                    .peer = frames.year_ms,
                                    .peer_name = "the solar year",
                                    .lower_is_better = true,
                                    .target = 1 / MOST_YEARS_A_FRAME});
    return true;
}

BENCHMARK(smooth, "smooth", 120, "frames while 300 systems run at top speed")
{
    return run_at_top_speed(2050, NULL, error) && run_at_top_speed(2090, "from year 40", error);
}

/* The peak of the whole process, which has its GL driver in it, and the save as it quits. */
static bool weigh(const char *date, const char *tick, const char *name, OrrError *error)
{
    static BenchRun run;
    Path stats = path_of("stats.json");
    /* clang-format off */
    const char *arguments[] = {"orrery", "--new", "--play", "--autopilot", "--tick", tick,
                               "--seed", "3", "--skip-to", date, "--user-dir", bench_folder(),
                               "--size", "1280x720", "--frames", "300", "--stats", stats.text, NULL};
    /* clang-format on */
    if (!bench_run_program(arguments, &run, error) || !read_stats(stats.text, &(Frames){0}, error))
        return false;
    bench_report_budget(&(BenchRow){.name = name,
                                    .unit = "MB",
                                    .ours = run.peak_bytes / 1e6,
                                    .peer = MEMORY_AIM_MB,
                                    .peer_name = "the aim",
                                    .lower_is_better = true,
                                    .target = 1});
    return true;
}

BENCHMARK(memory, "memory", 131, "the game's peak memory in a default campaign")
{
    return weigh("2050-01-02", "1d", NULL, error) &&
           (bench_is_small() || weigh("2095-01-01", "30d", "after 45 years", error));
}

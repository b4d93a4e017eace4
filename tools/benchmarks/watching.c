/* The dearest things to look at: a body that fills the window, and a large battle. The whole game
 * draws them flat out, at high quality, against the 60 frames a second of a screen. */
#include "harness/bench.h"

#include <orrery/text.h>

#include <jansson.h>
#include <string.h>

enum { PATH_BYTES = 4096, ROUNDS = 3, SCREEN_HZ = 60, FLAG_LIMIT = 32 };

typedef struct {
    const char *name;
    const char *flags[12];
    /* Between which the game's clock must end; NULL if it is stopped. */
    const char *after, *before;
} View;

typedef struct {
    const View *view;
    const char *size;
    double slow_frames_ms[ROUNDS];
    uint32_t runs;
} Watch;

static bool set_high_quality(OrrError *error)
{
    char path[PATH_BYTES];
    orr_text_format(path, sizeof path, "%s/settings.json", bench_folder());
    json_t *settings = json_pack("{ss}", "quality", "high");
    bool written = json_dump_file(settings, path, 0) == 0;
    json_decref(settings);
    return written || orr_fail(error, "%s cannot be written", path);
}

static bool read_stats(Watch *watch, const char *path, double *frames_per_s, OrrError *error)
{
    json_t *stats = json_load_file(path, 0, NULL);
    const View *view = watch->view;
    const char *date = "";
    double median_ms = 1;
    bool sound =
        stats &&
        json_unpack(stats, "{sF sF ss}", "frame_ms_p50", &median_ms, "frame_ms_p99",
                    &watch->slow_frames_ms[watch->runs++], "date", &date) == 0 &&
        (!view->after || (strcmp(date, view->after) > 0 && strcmp(date, view->before) < 0));
    if (!sound)
        orr_fail(error, "the game ended at \"%s\", and so did not show what it was to", date);
    *frames_per_s = 1000 / median_ms;
    json_decref(stats);
    return sound;
}

static bool play(void *context, double *frames_per_s, OrrError *error)
{
    static BenchRun run;
    Watch *watch = context;
    char stats[PATH_BYTES];
    orr_text_format(stats, sizeof stats, "%s/stats.json", bench_folder());
    /* Most of these frames come after the surface has been baked at its full size. */
    /* clang-format off */
    const char *arguments[FLAG_LIMIT] = {
        "orrery", "--new", "--size", watch->size, "--year-ms", "0",
        "--frames", bench_is_small() ? "60" : "500", "--stats", stats, "--user-dir", bench_folder()};
    /* clang-format on */
    size_t count = 0;
    while (arguments[count])
        count++;
    memcpy(arguments + count, watch->view->flags, sizeof watch->view->flags);
    return set_high_quality(error) && bench_run_program(arguments, &run, error) &&
           read_stats(watch, stats, frames_per_s, error);
}

static bool watch_each(const View *views, size_t count, const char *size, OrrError *error)
{
    for (const View *view = views; view < views + count; view++) {
        Watch watch = {view, .size = size};
        BenchSide side = {.measure = play, .context = &watch};
        if (!bench_by_turns(&side, 1, bench_is_small() ? 1 : ROUNDS, error))
            return false;
        bench_report_budget(&(BenchRow){.name = view->name,
                                        .unit = "frames/s",
                                        .ours = side.median,
                                        .peer = SCREEN_HZ,
                                        .peer_name = "a screen",
                                        .target = 1});
        bench_note("99%% within %.0f ms", bench_median(watch.slow_frames_ms, watch.runs));
    }
    return true;
}

#define START "2050-01-01T00:00:00"
#define RUNNING(...) {__VA_ARGS__, "--play", "--autopilot", "--tick", "1h"}, START, "2051"

/* Each but the last is as close as the map will go. */
BENCHMARK(planet, "planet", 122, "a body that fills 1920x1080, with the clock running")
{
    static const char green_mars[] = BENCH_MODS "/green-mars";
    /* clang-format off */
    static const View views[] = {
        {NULL, RUNNING("--focus", "jupiter", "--view", "0.0002")},
        {"with the clock stopped", {"--focus", "jupiter", "--view", "0.0002"}, NULL, NULL},
        {"Earth", RUNNING("--focus", "earth", "--view", "0.000019")},
        {"a terraformed Mars", RUNNING("--focus", "mars", "--view", "0.00001", "--mod", green_mars)},
        {"the Moon", RUNNING("--focus", "moon", "--view", "0.000005")},
        {"the Sun", RUNNING("--focus", "sun", "--view", "0.002")},
        {"Saturn", RUNNING("--focus", "saturn", "--view", "0.00017")},
        {"Saturn and its rings", RUNNING("--focus", "saturn", "--view", "0.0004")}};
    /* clang-format on */
    return watch_each(views, ORR_COUNT(views), "1920x1080", error);
}

/* The missiles fly from the start, and the beams from the sixth minute until past the twelfth. */
BENCHMARK(battle, "battle", 121, "200 ships a side in 100 fleets, watched round by round")
{
    static const char mod[] = BENCH_MODS "/battle";
#define WATCHED(...)                                                                      \
    {                                                                                     \
        "--mod", mod, "--scenario=battle", "--focus=earth", "--view=0.0018", "--tick=5s", \
            "--play", "--autopilot", __VA_ARGS__                                          \
    }
    static const View views[] = {{NULL, WATCHED("--skip-to=2050-01-01T00:06:00"),
                                  "2050-01-01T00:06:00", "2050-01-01T00:12:00"},
                                 {"with missiles", WATCHED("--skip-to=2050-01-01T00:01:00"),
                                  "2050-01-01T00:01:00", "2050-01-01T00:12:00"}};
    return watch_each(views, ORR_COUNT(views), "1280x720", error);
}

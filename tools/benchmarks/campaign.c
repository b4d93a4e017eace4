/* Whole campaigns without a window: how their cost grows with the galaxy, the workers and the tick.
 * Each round plays another seed, and all sides that play one galaxy must end on the same hash. */
#include "game/campaign/play.h"
#include "harness/bench.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 5, HASH_DIGITS = 16 };

/* Systems and empires both grow tenfold, and the cost may grow 13 times. */
#define GROWTH 10.0
#define MOST_COST_GROWTH 13.0

typedef struct {
    const char *systems, *rivals;
    char hashes[SEEDS][HASH_DIGITS + 1]; /* as first seen */
} Size;

#define SMALL ((Size){.systems = "30", .rivals = "2"})
#define LARGE ((Size){.systems = "300", .rivals = "29"})

typedef struct {
    Size *size;
    const char *tick;
    const char *workers; /* NULL for all processors */
    bool weighs;         /* the figure is its peak memory in MB, not its seconds */
    uint32_t played;
} Match;

static bool check_hash(Match *match, const char *summary, OrrError *error)
{
    const char *key = strstr(summary, "\"hash\": \"");
    if (!key)
        return orr_fail(error, "orrery-tool printed no hash");
    char hash[HASH_DIGITS + 1], *first = match->size->hashes[match->played];
    orr_text_copy(hash, sizeof hash, key + strlen("\"hash\": \""));
    if (!first[0])
        memcpy(first, hash, sizeof hash);
    return strcmp(first, hash) == 0 ||
           orr_fail(error, "seed %u ended on the hashes %s and %s", match->played + 1, first, hash);
}

static bool play_twenty_years(void *context, double *figure, OrrError *error)
{
    static BenchRun run;
    Match *match = context;
    char seed[16];
    orr_text_format(seed, sizeof seed, "%u", match->played + 1);
    /* clang-format off */
    const char *arguments[] = {"orrery-tool", "run", "--until", "2070-01-01", "--seed", seed,
                               "--systems", match->size->systems, "--rivals", match->size->rivals,
                               "--tick", match->tick,
                               match->workers ? "--workers" : NULL, match->workers, NULL};
    /* clang-format on */
    if (!bench_run_program(arguments, &run, error) || !check_hash(match, run.output, error))
        return false;
    match->played++;
    *figure = match->weighs ? run.peak_bytes / 1e6 : run.wall_s;
    return true;
}

/* Plays both by turns, and reports `row` with their medians; the peer's is multiplied by `times`.
 */
static bool compare(Match ours, Match peer, double times, BenchRow row, OrrError *error)
{
    BenchSide sides[] = {{.measure = play_twenty_years, .context = &ours},
                         {.measure = play_twenty_years, .context = &peer}};
    if (!bench_by_turns(sides, ORR_COUNT(sides), SEEDS, error))
        return false;
    row.unit = ours.weighs ? "MB" : "s";
    row.ours = sides[0].median;
    row.peer = sides[1].median * times;
    row.lower_is_better = true;
    bench_report(&row);
    return true;
}

static const BenchRow growth_row = {.peer_name = "ten default galaxies",
                                    .target = GROWTH / MOST_COST_GROWTH};

BENCHMARK(scale, "scale", 100, "20 years of 300 systems and 29 rivals, against 30 and 2")
{
    Size small = SMALL, large = LARGE;
    BenchRow alone = growth_row;
    alone.name = "one worker";
    return compare((Match){&large, .tick = "30d"}, (Match){&small, .tick = "30d"}, GROWTH,
                   growth_row, error) &&
           compare((Match){&large, "30d", .workers = "1"}, (Match){&small, "30d", .workers = "1"},
                   GROWTH, alone, error);
}

BENCHMARK(scale_memory, "scale-memory", 101, "the peak memory of the same")
{
    Size small = SMALL, large = LARGE;
    return compare((Match){&large, "30d", .weighs = true}, (Match){&small, "30d", .weighs = true},
                   GROWTH, growth_row, error);
}

BENCHMARK(workers, "workers", 105, "20 years of 300 systems on two workers, against one")
{
    Size small = SMALL, large = LARGE;
    return compare((Match){&large, "30d", .workers = "2"}, (Match){&large, "30d", .workers = "1"},
                   1, (BenchRow){.peer_name = "one worker", .target = 1.5}, error) &&
           compare((Match){&small, "30d", .workers = "2"}, (Match){&small, "30d", .workers = "1"},
                   1, (BenchRow){.name = "default galaxy", .peer_name = "one worker"}, error);
}

BENCHMARK(ticks, "ticks", 110, "20 years of 300 systems in 1-hour ticks, against 30-day ticks")
{
    Size large = LARGE;
    return compare((Match){&large, .tick = "1h"}, (Match){&large, .tick = "30d"}, 1,
                   (BenchRow){.peer_name = "30-day ticks", .target = 1 / 1.5}, error);
}

enum { LATE_YEAR = 2100, LATE_TICKS = 24 };
#define LATE_TICK (30 * ORR_DAY)
#define LATE_TICK_AIM_MS 100.0

/* Each with the player's snapshot, which the game makes after every tick. */
static void time_late_ticks(Play *play, double took_ms[LATE_TICKS])
{
    OrrTime date = orr_date_to_time((OrrDate){.year = LATE_YEAR, .month = 1, .day = 1});
    play_run_to(play, date, LATE_TICK);
    OrrArena arena = {0};
    for (int tick = 0; tick < LATE_TICKS; tick++) {
        double start_s = bench_now_s();
        play_run_to(play, date += LATE_TICK, LATE_TICK);
        orr_arena_reset(&arena);
        sim_snapshot(play->sim, FIRST_EMPIRE, true, &arena);
        took_ms[tick] = (bench_now_s() - start_s) * 1000;
    }
    orr_arena_release(&arena);
}

static void report_late_ticks(const Sim *sim, const double took_ms[LATE_TICKS])
{
    SimSummary summary = sim_summary(sim);
    uint32_t ships = 0;
    for (uint32_t i = 0; i < summary.empire_count; i++)
        ships += summary.empires[i].ships;
    char aim[64];
    orr_text_format(aim, sizeof aim, "the aim, at %u ships", ships);
    BenchRow row = {.unit = "ms",
                    .ours = bench_median(took_ms, LATE_TICKS),
                    .peer = LATE_TICK_AIM_MS,
                    .peer_name = aim,
                    .lower_is_better = true,
                    .target = 1};
    bench_report(&row);
    row.name = "slowest tick";
    row.target = 0;
    for (int tick = 0; tick < LATE_TICKS; tick++)
        row.ours = fmax(row.ours, took_ms[tick]);
    bench_report(&row);
}

BENCHMARK(late_tick, "late-tick", 115, "a 30-day tick of 300 systems in year 50")
{
    Content *content = scripts_load_content(&(ContentDef){0}, error);
    if (!content)
        return false;
    Play play = {.content = content, .threads = orr_threads_start(&(OrrThreadsDef){0})};
    GameSetup setup = {1, 300, 29, .difficulty = content_rules(content)->campaign.start.difficulty};
    bool begun = play_begin(&play, &setup, SEAT_AI, error);
    if (begun) {
        double took_ms[LATE_TICKS];
        time_late_ticks(&play, took_ms);
        report_late_ticks(play.sim, took_ms);
    }
    play_end(&play);
    orr_threads_shutdown(play.threads);
    content_destroy(content);
    return begun;
}

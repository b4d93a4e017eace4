/* What a campaign costs as it grows old: a late tick, and a late year against an early one. */
#include "game/campaign/play.h"
#include "game/sim/core/components.h"
#include "harness/bench.h"

#include <orrery/text.h>

#define TICK (30 * ORR_DAY)

static OrrTime start_of(int32_t year)
{
    return orr_date_to_time((OrrDate){.year = year, .month = 1, .day = 1});
}

/* Begins the campaign of seed 1, with the AI in every seat. 0 workers means all processors. */
static bool with_campaign(uint32_t systems, uint32_t rivals, uint32_t workers,
                          void (*measure)(Play *play), OrrError *error)
{
    Content *content = scripts_load_content(&(ContentDef){0}, error);
    if (!content)
        return false;
    Play play = {.content = content,
                 .threads = orr_threads_start(&(OrrThreadsDef){.workers = workers})};
    GameSetup setup = {1, systems, rivals,
                       .difficulty = content_rules(content)->campaign.start.difficulty};
    bool begun = play_begin(&play, &setup, SEAT_AI, error);
    if (begun)
        measure(&play);
    play_end(&play);
    orr_threads_shutdown(play.threads);
    content_destroy(content);
    return begun;
}

enum { LATE_YEAR = 2100, LATE_TICKS = 24 };
#define LATE_TICK_BUDGET_MS 100.0

/* Each with the player's snapshot, which the game makes after every tick. */
static void time_late_ticks(Play *play, double took_ms[LATE_TICKS])
{
    OrrTime date = start_of(LATE_YEAR);
    play_run_to(play, date, TICK);
    OrrArena arena = {0};
    for (int tick = 0; tick < LATE_TICKS; tick++) {
        double start_s = bench_now_s();
        play_run_to(play, date += TICK, TICK);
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
    BenchRow row = {.unit = "ms",
                    .ours = bench_median(took_ms, LATE_TICKS),
                    .peer = LATE_TICK_BUDGET_MS,
                    .peer_name = "the budget",
                    .lower_is_better = true,
                    .target = 1};
    bench_report_budget(&row);
    bench_note("%u ships", ships);
    row.name = "slowest tick";
    row.target = 0;
    for (int tick = 0; tick < LATE_TICKS; tick++)
        row.ours = fmax(row.ours, took_ms[tick]);
    bench_report_budget(&row);
}

static void measure_late_ticks(Play *play)
{
    double took_ms[LATE_TICKS];
    time_late_ticks(play, took_ms);
    report_late_ticks(play->sim, took_ms);
}

BENCHMARK(late_tick, "late-tick", 115, "a 30-day tick of 300 systems in year 50")
{
    return with_campaign(bench_is_small() ? 10 : 300, bench_is_small() ? 1 : 29, 0,
                         measure_late_ticks, error);
}

/* The means of some years. */
typedef struct {
    double processor_s, colonies, fleets;
} Year;

static double count_components(const Play *play, Component component)
{
    uint32_t count = 0;
    for (SystemId id = 0; id < play->atlas->system_count; id++)
        count += orr_system_components(orr_pulse_system(sim_pulse(play->sim), id), component).count;
    return count;
}

/* Plays on to the start of `first`, and then measures up to the start of `end`. */
static Year mean_year(Play *play, int32_t first, int32_t end)
{
    Year mean = {0};
    play_run_to(play, start_of(first), TICK);
    for (int32_t year = first; year < end; year++) {
        double began_s = bench_processor_s();
        play_run_to(play, start_of(year + 1), TICK);
        mean.processor_s += (bench_processor_s() - began_s) / (end - first);
        mean.colonies += count_components(play, HAS_COLONY) / (end - first);
        mean.fleets += count_components(play, HAS_FLEET) / (end - first);
    }
    return mean;
}

static void note_sizes(const Year *late, const Year *early)
{
    bench_note("%.0f colonies and %.0f fleets at %.0f ms a year, against %.0f and %.0f at %.0f ms",
               late->colonies, late->fleets, 1000 * late->processor_s, early->colonies,
               early->fleets, 1000 * early->processor_s);
}

static void measure_late_years(Play *play)
{
    Year early = mean_year(play, 2060, 2070), late = mean_year(play, 2080, 2088);
    bench_report_budget(&(BenchRow){.unit = "ms a year",
                                    .ours = 1000 * late.processor_s,
                                    .peer = 3 * 1000 * early.processor_s,
                                    .peer_name = "3 times a year of the 2060s",
                                    .lower_is_better = true,
                                    .target = 1});
    note_sizes(&late, &early);
}

BENCHMARK_BY_NAME(late_years, "late-years", 230,
                  "a year of the 2080s against one of the 2060s, in 64 systems with 63 rivals")
{
    uint32_t systems = bench_is_small() ? 3 : 64;
    return with_campaign(systems, systems - 1, 1, measure_late_years, error);
}

static double us_for_each(const Year *year)
{
    return 1e6 * year->processor_s / (year->colonies + year->fleets);
}

/* The last ten years of every fifty are set against the last ten of a campaign's usual length. */
static void measure_long_game(Play *play)
{
    enum { DECADE = 10, SAMPLES = 4 };
    static const int32_t ends[SAMPLES] = {2150, 2200, 2250, 2300};
    Year usual = mean_year(play, 2100, 2100 + DECADE), later[SAMPLES];
    int count = bench_is_small() ? 1 : SAMPLES;
    for (int i = 0; i < count; i++)
        later[i] = mean_year(play, ends[i] - DECADE, ends[i]);
    for (int i = count - 1; i >= 0; i--) {
        char name[32];
        orr_text_format(name, sizeof name, "the %ds", ends[i] - DECADE);
        bench_report_budget(&(BenchRow){.name = name,
                                        .unit = "us a year",
                                        .ours = us_for_each(&later[i]),
                                        .peer = us_for_each(&usual),
                                        .peer_name = "a colony or fleet of the 2100s",
                                        .lower_is_better = true,
                                        .target = 1});
        note_sizes(&later[i], &usual);
    }
}

BENCHMARK_BY_NAME(long_game, "long-game", 240,
                  "the cost of a colony or fleet as 1,000 systems are played on to 2300")
{
    return with_campaign(bench_is_small() ? 4 : 1000, bench_is_small() ? 1 : 63, 1,
                         measure_long_game, error);
}

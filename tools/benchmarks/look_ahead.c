/* Looking five years ahead from a late campaign, and from one of ten times the size. */
#include "game/campaign/play.h"
#include "game/script/scripts.h"
#include "game/sim/ahead/ahead.h"
#include "harness/bench.h"

enum { ROUNDS = 9, YEARS_PLAYED = 30, YEARS_AHEAD = 5 };

#define BUDGET_MS 300.0
#define GROWTH_LIMIT 12.0
#define FRAME_MS (1000.0 / 60)

typedef struct {
    uint32_t systems, rivals;
    Play play;
    double longest_ms[ROUNDS]; /* that could not be cut short: making the world, or one day */
    uint32_t round;
} Specimen;

/* The AI grows the empire, and the player then takes it over with every governor on Auto. */
static bool grow(Specimen *subject, const Content *content, OrrError *error)
{
    Play *play = &subject->play;
    GameSetup setup = {.seed = 1,
                       .systems = subject->systems,
                       .rivals = subject->rivals,
                       .difficulty = content_rules(content)->campaign.start.difficulty};
    play->content = content;
    if (!play_begin(play, &setup, SEAT_AI, error))
        return false;
    OrrTime years = bench_is_small() ? 3 : YEARS_PLAYED;
    play_run_to(play, orr_pulse_date(sim_pulse(play->sim)) + years * ORR_YEAR, ORR_YEAR);
    play_take_seat(play, SEAT_HUMAN);
    for (Area area = 0; area < (Area)GOVERNOR_COUNT; area++)
        play_command(
            play, &(Command){.kind = COMMAND_AUTOMATION, .with.governor = {area, AUTOMATION_AUTO}});
    return true;
}

/* From the snapshot to the finished forecast, which must have the empire at work throughout. */
static bool time_forecast(void *context, double *ms, OrrError *error)
{
    Specimen *subject = context;
    OrrArena arena = {0};
    const Snapshot *snapshot = sim_snapshot(subject->play.sim, subject->play.empire, true, &arena);
    double start_s = bench_now_s(), longest_s = 0;
    Ahead *ahead = ahead_begin(&(AheadDef){snapshot, &script_extension,
                                           &subject->play.setup.settings, YEARS_AHEAD * ORR_YEAR},
                               error);
    const Forecast *forecast = NULL;
    for (double since_s = start_s; ahead && !forecast; since_s = bench_now_s()) {
        forecast = ahead_run(ahead, 0);
        longest_s = fmax(longest_s, bench_now_s() - since_s);
    }
    *ms = (bench_now_s() - start_s) * 1e3;
    subject->longest_ms[subject->round++] = longest_s * 1e3;
    bool is_sound = forecast && forecast->prediction_count > 0 &&
                    forecast->samples[0].money == snapshot->empire.money &&
                    forecast->samples[forecast->sample_count - 1].date == forecast->until;
    if (ahead && !is_sound)
        orr_fail(error, "the forecast is empty, or does not run from now to its end");
    ahead_destroy(ahead);
    orr_arena_release(&arena);
    return is_sound;
}

static bool measure(Specimen *small, Specimen *large, OrrError *error)
{
    BenchSide sides[] = {{.measure = time_forecast, .context = small},
                         {.measure = time_forecast, .context = large}};
    if (!bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error))
        return false;
    bench_report_budget(&(BenchRow){NULL, "ms", sides[0].median, BUDGET_MS, "the budget", true, 1});
    bench_report_budget(&(BenchRow){"ten times the size", "ms", sides[1].median,
                                    GROWTH_LIMIT * sides[0].median, "12 times the default", true,
                                    1});
    bench_report_budget(&(BenchRow){"longest step, ten times the size", "ms",
                                    bench_median(large->longest_ms, ROUNDS), FRAME_MS, "a frame",
                                    true, 1});
    return true;
}

BENCHMARK(look_ahead, "look-ahead", 155,
          "five years ahead from the default campaign in 2080, and from one ten times its size")
{
    Specimen small = {.systems = 30, .rivals = 2}, large = {.systems = 300, .rivals = 29};
    Content *content = scripts_load_content(&(ContentDef){0}, error);
    bool measured = content && grow(&small, content, error) && grow(&large, content, error) &&
                    measure(&small, &large, error);
    play_end(&small.play);
    play_end(&large.play);
    content_destroy(content);
    return measured;
}

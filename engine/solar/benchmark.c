/* The start-up benchmark. It climbs from the cheapest quality, so a slow machine never has to draw
 * an expensive scene. Main thread only. */
#include "engine/solar/state.h"

#include <math.h>

enum { MOST_SAMPLES = 12, ENOUGH_SAMPLES = 5 };

static const double BUDGET_MS = 270;
static const double PERCENTILE = 0.9;
static const double HEADROOM = 1.25;
/* Quality is given up to hold about 60 frames a second, and never for more than that. */
static const double SMOOTH_YEAR_MS = 17.5;
/* A slow frame simply overruns its year, while a year that is too long holds every frame back. So a
 * machine that was busy for a moment is not condemned to less than about 30 frames a second. */
static const double LONGEST_YEAR_MS = 35;
/* Compiling shaders for longer than this has to be done anyway, and is not held against the budget.
 */
static const double LONGEST_WARM_UP_MS = 100;

static double now_ms(const OrrSolar *solar)
{
    return (double)orr_clock_now_ns(&solar->def.clock) / NS_PER_MS;
}

static double time_draw_ms(const OrrSolar *solar, const OrrBenchmarkDef *def, uint32_t quality)
{
    double began_ms = now_ms(solar);
    def->draw(def->context, quality);
    return now_ms(solar) - began_ms;
}

/* At least one draw, and more for as long as they fit. A few are enough if even the slowest of them
 * leaves half of a refresh over, since more would hardly change the result. */
static double measure_ms(const OrrSolar *solar, const OrrBenchmarkDef *def, uint32_t quality,
                         double ends_ms)
{
    float samples_ms[MOST_SAMPLES];
    uint32_t count = 0;
    double easy_ms = fmin((double)orr_solar_refresh_ns(solar) / NS_PER_MS, SMOOTH_YEAR_MS) / 2;
    bool is_easy = true;
    do {
        samples_ms[count] = (float)time_draw_ms(solar, def, quality);
        is_easy &= samples_ms[count++] < easy_ms;
    } while (count < (is_easy ? ENOUGH_SAMPLES : MOST_SAMPLES) &&
             now_ms(solar) + samples_ms[count - 1] < ends_ms);
    return orr_solar_percentile(samples_ms, count, PERCENTILE);
}

/* The most whole refreshes that fit in `limit_ms`, and at least one. */
static double refreshes_within_ms(double limit_ms, double refresh_ms)
{
    return fmax(1, floor(limit_ms / refresh_ms)) * refresh_ms;
}

OrrBenchmark orr_solar_benchmark(OrrSolar *solar, const OrrBenchmarkDef *def)
{
    ORR_ASSERT(def->draw, "the benchmark needs a scene to draw");
    double refresh_ms = (double)orr_solar_refresh_ns(solar) / NS_PER_MS;
    double smooth_ms = refreshes_within_ms(SMOOTH_YEAR_MS, refresh_ms);
    double began_ms = now_ms(solar), ends_ms = began_ms + BUDGET_MS;
    uint32_t levels = def->quality_levels ? def->quality_levels : 1;

    OrrBenchmark result = {0};
    for (uint32_t quality = 0; quality < levels; quality++) {
        if (quality > 0 && ends_ms - now_ms(solar) < 2 * smooth_ms)
            break;
        /* The first draw compiles shaders and fills caches, and says nothing about the rest. */
        ends_ms += fmax(0, time_draw_ms(solar, def, quality) - LONGEST_WARM_UP_MS);
        /* A driver can put some of that off until the very second, which counts only if there is no
         * time for a third. */
        double draw_ms = quality == 0 ? time_draw_ms(solar, def, quality) : 0;
        double share_ms = (ends_ms - now_ms(solar)) / (levels - quality);
        if (quality > 0 || now_ms(solar) + draw_ms < ends_ms)
            draw_ms = measure_ms(solar, def, quality, now_ms(solar) + share_ms);
        bool is_smooth = draw_ms * HEADROOM <= smooth_ms;
        if (is_smooth || quality == 0)
            result = (OrrBenchmark){.quality = quality, .draw_ms = draw_ms};
        if (!is_smooth)
            break;
    }
    result.year_ms = fmin(fmax(1, ceil(result.draw_ms * HEADROOM / refresh_ms)) * refresh_ms,
                          refreshes_within_ms(LONGEST_YEAR_MS, refresh_ms));
    result.took_ms = now_ms(solar) - began_ms;
    orr_solar_turn_circle(solar, result.year_ms);
    return result;
}

/* The start-up benchmark. It climbs from the cheapest quality, so a slow machine never has to draw
 * an expensive scene. Main thread only. */
#include "engine/solar/state.h"

#include <math.h>

enum { MOST_SAMPLES = 12 };

static const double BUDGET_MS = 270;
static const double PERCENTILE = 0.9;
static const double HEADROOM = 1.25;
/* Quality is given up to hold about 60 frames a second, and never for more than that. */
static const double SMOOTH_YEAR_MS = 17.5;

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

/* The first draw compiles shaders and fills caches, so it counts only if it is the only one. */
static double measure_ms(const OrrSolar *solar, const OrrBenchmarkDef *def, uint32_t quality,
                         double share_ends_ms, double budget_ends_ms)
{
    float samples_ms[MOST_SAMPLES];
    uint32_t count = 0;
    double last_ms = time_draw_ms(solar, def, quality);
    while (count < MOST_SAMPLES &&
           now_ms(solar) + last_ms < (count == 0 ? budget_ends_ms : share_ends_ms)) {
        last_ms = time_draw_ms(solar, def, quality);
        samples_ms[count++] = (float)last_ms;
    }
    return count ? orr_solar_percentile(samples_ms, count, PERCENTILE) : last_ms;
}

OrrBenchmark orr_solar_benchmark(OrrSolar *solar, const OrrBenchmarkDef *def)
{
    ORR_ASSERT(def->draw, "the benchmark needs a scene to draw");
    double refresh_ms = (double)orr_solar_refresh_ns(solar) / NS_PER_MS;
    double smooth_ms = fmax(1, floor(SMOOTH_YEAR_MS / refresh_ms)) * refresh_ms;
    double began_ms = now_ms(solar), ends_ms = began_ms + BUDGET_MS;
    uint32_t levels = def->quality_levels ? def->quality_levels : 1;

    OrrBenchmark result = {0};
    for (uint32_t quality = 0; quality < levels; quality++) {
        double left_ms = ends_ms - now_ms(solar);
        if (quality > 0 && left_ms < 2 * smooth_ms)
            break;
        double share_ends_ms = now_ms(solar) + left_ms / (levels - quality);
        double draw_ms = measure_ms(solar, def, quality, share_ends_ms, ends_ms);
        bool is_smooth = draw_ms * HEADROOM <= smooth_ms;
        if (is_smooth || quality == 0)
            result = (OrrBenchmark){.quality = quality, .draw_ms = draw_ms};
        if (!is_smooth)
            break;
    }
    result.year_ms = fmax(1, ceil(result.draw_ms * HEADROOM / refresh_ms)) * refresh_ms;
    result.took_ms = now_ms(solar) - began_ms;
    orr_solar_turn_circle(solar, result.year_ms);
    return result;
}

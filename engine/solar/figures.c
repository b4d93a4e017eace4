/* What the loop has counted and timed. Main thread only. */
#include "engine/solar/state.h"

#include <math.h>
#include <stdlib.h>

OrrSolarStats orr_solar_stats(const OrrSolar *solar)
{
    OrrSolarStats stats = solar->stats;
    stats.year_ms = (double)solar->pace.year_ns / NS_PER_MS;
    stats.vsync = solar->pace.vsync_refreshes > 0;
    for (OrrPlanet planet = 0; planet < ORR_PLANET_COUNT; planet++)
        stats.queued[planet] = solar->planets[planet].queued;
    return stats;
}

void orr_solar_reset_stats(OrrSolar *solar)
{
    solar->stats = (OrrSolarStats){0};
    solar->frames_timed = 0;
}

uint32_t orr_solar_frame_times(const OrrSolar *solar, float *times_ms, uint32_t most)
{
    uint32_t count = most < ORR_FRAMES_KEPT ? most : ORR_FRAMES_KEPT;
    if (count > solar->frames_timed)
        count = (uint32_t)solar->frames_timed;
    for (uint32_t i = 0; i < count; i++)
        times_ms[i] = solar->frame_ms[(solar->frames_timed - count + i) % ORR_FRAMES_KEPT];
    return count;
}

static int compare_times(const void *left, const void *right)
{
    float a = *(const float *)left, b = *(const float *)right;
    return (a > b) - (a < b);
}

double orr_solar_percentile(float *times, uint32_t count, double fraction)
{
    ORR_ASSERT(fraction >= 0 && fraction <= 1, "%g is not a fraction from 0 to 1", fraction);
    if (count == 0)
        return 0;
    qsort(times, count, sizeof *times, compare_times);
    uint32_t rank = (uint32_t)ceil(fraction * count - 1e-9);
    return times[rank > 0 ? rank - 1 : 0];
}

double orr_solar_frame_percentile_ms(const OrrSolar *solar, double fraction)
{
    float times_ms[ORR_FRAMES_KEPT];
    uint32_t count = orr_solar_frame_times(solar, times_ms, ORR_FRAMES_KEPT);
    return orr_solar_percentile(times_ms, count, fraction);
}

double orr_solar_cycles_per_second(const OrrSolar *solar, OrrPlanet planet)
{
    ORR_ASSERT(planet < ORR_PLANET_COUNT, "there is no planet %d", (int)planet);
    double year_ms = (double)solar->pace.year_ns / NS_PER_MS;
    if (year_ms == 0) {
        float recent_ms[32];
        uint32_t count = orr_solar_frame_times(solar, recent_ms, ORR_COUNT(recent_ms));
        year_ms = orr_solar_percentile(recent_ms, count, 0.5);
    }
    if (year_ms == 0)
        year_ms = (double)orr_solar_refresh_ns(solar) / NS_PER_MS;
    return solar->planets[planet].crossings_a_year * 1000 / year_ms;
}

uint32_t orr_solar_cycles(const OrrSolar *solar, OrrPlanet planet, double seconds)
{
    ORR_ASSERT(seconds >= 0, "a delay cannot last %g s", seconds);
    return (uint32_t)fmin(ceil(seconds * orr_solar_cycles_per_second(solar, planet)), UINT32_MAX);
}

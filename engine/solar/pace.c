/* How long a year lasts. Crossings run back to back, and the year is waited out once, at its end:
 * by the display or by a sleep, never by both. Main thread only. */
#include "engine/solar/state.h"

#include <math.h>

enum {
    /* A driver may take a few frames ahead before it makes anyone wait. */
    SHORT_YEARS_TO_DOUBT_VSYNC = 8,
    LONGEST_YEAR_MS = 3600000,
};

static int64_t now_ns(const OrrSolar *solar)
{
    return orr_clock_now_ns(&solar->def.clock);
}

static int64_t year_in_ns(double year_ms)
{
    ORR_ASSERT(year_ms >= 0 && year_ms <= LONGEST_YEAR_MS, "a year cannot last %g ms", year_ms);
    return llround(year_ms * NS_PER_MS);
}

int64_t orr_solar_refresh_ns(const OrrSolar *solar)
{
    return year_in_ns(1000 / (solar->def.refresh_hz >= 1 ? solar->def.refresh_hz : 60));
}

void orr_solar_turn_circle(OrrSolar *solar, double year_ms)
{
    solar->pace.year_ns = year_in_ns(year_ms);
}

void orr_solar_set_idle(OrrSolar *solar, double year_ms)
{
    solar->pace.idle_year_ns = year_in_ns(year_ms);
}

void orr_solar_set_refresh(OrrSolar *solar, double refresh_hz)
{
    solar->def.refresh_hz = refresh_hz;
    solar->pace.vsync_failed = false;
}

/* What remains of the usual year; 0 once it is overdue. */
static int64_t time_left_ns(const OrrSolar *solar)
{
    int64_t left_ns = solar->pace.due_ns + solar->pace.year_ns - now_ns(solar);
    return left_ns > 0 ? left_ns : 0;
}

static bool is_idle(const Pace *pace)
{
    return pace->idle_year_ns > pace->year_ns;
}

/* The refreshes in a year, or 0 if the display cannot pace it. */
static uint32_t wanted_refreshes(const OrrSolar *solar)
{
    const Pace *pace = &solar->pace;
    if (pace->vsync_failed || is_idle(pace) || !(solar->def.refresh_hz >= 1))
        return 0;
    double refreshes = (double)pace->year_ns / (double)orr_solar_refresh_ns(solar);
    return fabs(refreshes - round(refreshes)) < 0.02 ? (uint32_t)round(refreshes) : 0;
}

static void choose_pacing(OrrSolar *solar)
{
    Pace *pace = &solar->pace;
    uint32_t refreshes = wanted_refreshes(solar);
    if (!solar->def.set_vsync || (pace->vsync_is_known && refreshes == pace->vsync_refreshes))
        return;
    if (!solar->def.set_vsync(solar->def.context, refreshes) && refreshes > 0) {
        pace->vsync_failed = true;
        refreshes = 0;
        solar->def.set_vsync(solar->def.context, 0);
    }
    pace->vsync_refreshes = refreshes;
    pace->vsync_is_known = true;
    pace->short_years = 0;
}

void orr_solar_begin_year(OrrSolar *solar)
{
    Pace *pace = &solar->pace;
    int64_t now = now_ns(solar);
    if (!pace->continues)
        pace->began_ns = pace->due_ns = now;
    /* A little lateness is made good in this year. Any more was a stall, and is written off. */
    if (now - pace->due_ns > pace->year_ns / 8)
        pace->due_ns = now;
    pace->continues = true;
}

static void present(const OrrSolar *solar)
{
    if (solar->def.present)
        solar->def.present(solar->def.context);
}

static void use_spare_time(const OrrSolar *solar, int64_t spare_ns)
{
    if (solar->def.use_spare_time)
        solar->def.use_spare_time(solar->def.context, spare_ns);
}

static void end_by_vsync(OrrSolar *solar)
{
    Pace *pace = &solar->pace;
    use_spare_time(solar, time_left_ns(solar) / 2); /* the GPU needs the rest */
    present(solar);
    pace->due_ns = now_ns(solar);
    bool was_short = pace->due_ns - pace->began_ns < pace->year_ns * 9 / 10;
    pace->short_years = was_short ? pace->short_years + 1 : 0;
    if (pace->short_years >= SHORT_YEARS_TO_DOUBT_VSYNC)
        pace->vsync_failed = true;
}

static int64_t idle_end_ns(const OrrSolar *solar)
{
    const Pace *pace = &solar->pace;
    int64_t usual_ns = pace->year_ns > 0 ? pace->year_ns : orr_solar_refresh_ns(solar);
    bool awaits_task = solar->tasks.first && usual_ns < pace->idle_year_ns;
    int64_t end_ns = pace->due_ns + (awaits_task ? usual_ns : pace->idle_year_ns);
    int64_t booked_ns = orr_solar_next_due_ns(solar);
    return booked_ns < end_ns ? booked_ns : end_ns;
}

static void end_by_sleep(OrrSolar *solar)
{
    Pace *pace = &solar->pace;
    present(solar);
    use_spare_time(solar, time_left_ns(solar) * 3 / 4); /* a last slice may overrun */
    orr_clock_sleep_ns(&solar->def.clock, time_left_ns(solar));
    if (!is_idle(pace) || solar->stopping) {
        pace->due_ns += pace->year_ns;
        return;
    }
    int64_t left_ns = idle_end_ns(solar) - now_ns(solar);
    if (left_ns > 0 && solar->def.wait_for_input)
        solar->def.wait_for_input(solar->def.context, left_ns);
    else
        orr_clock_sleep_ns(&solar->def.clock, left_ns);
    pace->due_ns = now_ns(solar);
}

void orr_solar_end_year(OrrSolar *solar)
{
    Pace *pace = &solar->pace;
    choose_pacing(solar);
    if (pace->vsync_refreshes > 0)
        end_by_vsync(solar);
    else
        end_by_sleep(solar);
    int64_t now = now_ns(solar);
    if (!is_idle(pace))
        solar->frame_ms[solar->frames_timed++ % ORR_FRAMES_KEPT] =
            (float)((double)(now - pace->began_ns) / NS_PER_MS);
    pace->began_ns = now;
}

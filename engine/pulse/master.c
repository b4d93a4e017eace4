/* The master pulse: when ticks begin in real time, and how long they are. On the driving thread.
 * Nothing here can change an outcome, since the end of a tick has no effect on the game. */
#include "engine/pulse/state.h"

#include <inttypes.h>

static const double longest_period_ns = 1e18;

bool orr_pulse_set_pace(OrrPulse *pulse, OrrPace pace, OrrError *error)
{
    if (pace.tick_length < 1 || pace.tick_length > ORR_YEAR)
        return orr_fail(error, "a tick lasts from 1 s to a year, not %" PRId64 " s",
                        pace.tick_length);
    if (!(pace.frequency_hz > 0))
        return orr_fail(error, "the tick frequency must be above 0, not %g", pace.frequency_hz);
    if (pace.multiplier == 0)
        pace.multiplier = 1;
    if (!(pace.multiplier > 0))
        return orr_fail(error, "the multiplier must be above 0, not %g", pace.multiplier);
    Master *master = &pulse->master;
    master->pace = pace;
    master->tick_end = time_min(master->tick_end, time_after(pulse->date, pace.tick_length));
    return true;
}

OrrPace orr_pulse_pace(const OrrPulse *pulse)
{
    return pulse->master.pace;
}

void orr_pulse_set_mode(OrrPulse *pulse, OrrPulseMode mode)
{
    Master *master = &pulse->master;
    if (mode != ORR_PULSE_RUNNING || master->mode != ORR_PULSE_RUNNING)
        master->in_tick = master->has_ticked = false;
    master->mode = mode;
}

OrrPulseMode orr_pulse_mode(const OrrPulse *pulse)
{
    return pulse->master.mode;
}

static int64_t period_ns(const Master *master)
{
    double period = 1e9 / (master->pace.frequency_hz * master->pace.multiplier);
    return (int64_t)(period < longest_period_ns ? period : longest_period_ns);
}

/* Negative if the next tick is late. */
static int64_t wait_ns(const Master *master, int64_t now_ns)
{
    return master->has_ticked ? master->last_tick_ns + period_ns(master) - now_ns : 0;
}

static void begin_tick(Master *master, OrrTime date, int64_t now_ns)
{
    /* Every sleep runs a little over, and that must not slow the rate. A stall is just lost. */
    int64_t late_ns = -wait_ns(master, now_ns);
    master->last_tick_ns = late_ns < period_ns(master) / 2 ? now_ns - late_ns : now_ns;
    master->has_ticked = master->in_tick = true;
    master->tick_end = time_after(date, master->pace.tick_length);
}

static int64_t pause_ns(const OrrPulse *pulse)
{
    const Master *master = &pulse->master;
    if (master->mode == ORR_PULSE_PAUSED)
        return ORR_STEP_WHEN_WOKEN;
    int64_t pause = master->in_tick ? 0 : wait_ns(master, orr_clock_now_ns(&pulse->def.clock));
    return pause > 0 ? pause : 0;
}

OrrPulseStep orr_pulse_step(OrrPulse *pulse, int64_t slice_ns)
{
    orr_pulse_require_idle(pulse, __func__);
    ORR_ASSERT(slice_ns >= 0, "the slice is negative");
    OrrPulseStep step = {.pause_ns = pause_ns(pulse)};
    if (step.pause_ns > 0)
        return step;
    Master *master = &pulse->master;
    OrrTime before = pulse->date;
    int64_t now_ns = orr_clock_now_ns(&pulse->def.clock);
    if (!master->in_tick)
        begin_tick(master, before, now_ns);
    AdvanceResult result = orr_pulse_advance_until(pulse, time_max(master->tick_end, before),
                                                   time_after(now_ns, slice_ns));
    step.moved = pulse->date != before;
    step.tick_ended = result != ADVANCE_OUT_OF_TIME;
    step.stopped = result == ADVANCE_STOPPED;
    if (step.tick_ended)
        master->in_tick = false;
    if (step.stopped || (step.tick_ended && master->mode == ORR_PULSE_ONE_TICK))
        master->mode = ORR_PULSE_PAUSED;
    step.pause_ns = pause_ns(pulse);
    return step;
}

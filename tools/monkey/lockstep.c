/* Makes frames and the work of other threads take turns, so that what a frame shows does not depend
 * on how fast the machine is. */
#include "game/app/game_state.h"
#include "game/client/shell/shell.h"
#include "monkey.h"

/* NOLINTBEGIN(bugprone-reserved-identifier) */
WRAPPED(game_state_step);
WRAPPED(orr_pulse_step);

#define WHOLE_TICK_NS INT64_C(3600000000000)

/* What the game's thread has sent by one year is heard in the next. */
enum { POLL_NS = 1000000, LOADING_FRAME_NS = 50000000, CALM_YEARS = 2, BOOKING_LIMIT = 256 };

/* The main thread counts its questions, and the game's thread answers one by finding itself idle.
 */
static _Atomic uint64_t asked, answered;
static atomic_bool is_on, tick_is_owed;
static _Thread_local bool may_tick;
static uint32_t calm_years;
static uint64_t requests_seen;

void lockstep_turn_on(void)
{
    is_on = true;
}

OrrPulseStep __wrap_orr_pulse_step(OrrPulse *pulse, int64_t slice_ns)
{
    if (!is_on)
        return __real_orr_pulse_step(pulse, slice_ns);
    OrrPulseMode mode = orr_pulse_mode(pulse);
    if (mode == ORR_PULSE_RUNNING && !may_tick)
        return (OrrPulseStep){.pause_ns = POLL_NS};
    /* A clock that has just been started ticks at once. */
    orr_pulse_set_mode(pulse, ORR_PULSE_PAUSED);
    orr_pulse_set_mode(pulse, mode);
    return __real_orr_pulse_step(pulse, WHOLE_TICK_NS);
}

int64_t __wrap_game_state_step(void *context)
{
    const GameState *state = context;
    uint64_t question = asked;
    may_tick = atomic_exchange(&tick_is_owed, false);
    int64_t pause_ns = __real_game_state_step(context);
    if (pause_ns > 0 && state->ready && !state->changed && !state->events_unsent &&
        !state->journey.is_under_way && !state->journey.unsent && !state->recovery.is_busy)
        answered = question;
    return is_on ? smaller(pause_ns, POLL_NS) : pause_ns;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static bool has_task(const OrrSolar *solar)
{
    OrrBookingInfo list[BOOKING_LIMIT];
    uint32_t count = orr_solar_list(solar, list, BOOKING_LIMIT);
    return count > 0 && list[count - 1].is_task;
}

static bool is_busy(App *app)
{
    return app->client->lobby.loading || app->arrival.session || has_task(app->solar) ||
           app->mods.carry != CARRY_NONE || app->mods.asked || app->mods.is_reading ||
           (app->session && (!app->has_date || session_is_saving(app->session) ||
                             !screen_is_up_to_date(&app->client->screen)));
}

bool lockstep_is_settled(App *app)
{
    if (!is_on) {
        /* Or most actions would go on the screen that says so. */
        if (app->client->lobby.loading)
            orr_clock_sleep_ns(NULL, LOADING_FRAME_NS);
        return true;
    }
    if (is_busy(app)) {
        asked++;
        calm_years = 0;
    } else if (calm_years == CALM_YEARS) {
        return true;
    } else if (!app->session || answered == asked) {
        if (++calm_years == CALM_YEARS)
            return true;
        asked++;
    }
    orr_clock_sleep_ns(NULL, POLL_NS);
    return false;
}

void lockstep_end_frame(const Client *client, bool ticks)
{
    ticks = ticks && client->screen.running;
    if (ticks)
        tick_is_owed = true;
    if (ticks || client->campaign_view.requests != requests_seen) {
        asked++;
        calm_years = 0;
    }
    requests_seen = client->campaign_view.requests;
}

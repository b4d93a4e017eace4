/* Desktops that a test machine lacks, made by having the linker wrap a few calls. The environment
 * says which:
 *
 *     DESK_PIXELS=2    pixels for each of the desktop's units
 *     DESK_HZ=144      a display of that rate, whose vsync blocks
 *     DESK_RIGHT_HZ=50 the screen is two monitors of 1280 by 720, the left one at DESK_HZ
 *     DESK_STOP_S=600  how long each stop seems to have lasted, once the process is continued
 *     DESK_LOCALE=1    the process is put in the user's locale, as any library may do */
#include <orrery/solar.h>
#include <orrery/window.h>

#include <SDL.h>
#include <locale.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
#define WRAP(type, name, parameters) \
    type __real_##name parameters;   \
    type __wrap_##name parameters

static int pixels, hz, right_hz, stop_s, swap_interval;
static atomic_int skipped_s;

static int setting(const char *name, int usual)
{
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : usual;
}

static void skip_time(int signal_number)
{
    (void)signal_number;
    skipped_s += stop_s;
}

__attribute__((constructor)) static void set_up(void)
{
    pixels = setting("DESK_PIXELS", 1);
    hz = setting("DESK_HZ", 0);
    right_hz = setting("DESK_RIGHT_HZ", 0);
    stop_s = setting("DESK_STOP_S", 0);
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = skip_time, .sa_flags = SA_RESTART}, NULL);
}

WRAP(void, SDL_GetWindowSize, (SDL_Window * window, int *width, int *height))
{
    __real_SDL_GetWindowSize(window, width, height);
    *width /= pixels;
    *height /= pixels;
}

WRAP(int, SDL_PeepEvents,
     (SDL_Event * event, int count, SDL_eventaction action, Uint32 first, Uint32 last))
{
    int found = __real_SDL_PeepEvents(event, count, action, first, last);
    if (found == 1 && event->type == SDL_MOUSEMOTION) {
        event->motion.x /= pixels;
        event->motion.y /= pixels;
    } else if (found == 1 &&
               (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)) {
        event->button.x /= pixels;
        event->button.y /= pixels;
    }
    return found;
}

WRAP(int, SDL_GetNumVideoDisplays, (void))
{
    return right_hz ? 2 : __real_SDL_GetNumVideoDisplays();
}

WRAP(int, SDL_GetDisplayUsableBounds, (int display, SDL_Rect *room))
{
    *room = (SDL_Rect){1280 * display, 0, 1280, 720};
    return right_hz ? 0 : __real_SDL_GetDisplayUsableBounds(display, room);
}

WRAP(int, SDL_GetWindowDisplayIndex, (SDL_Window * window))
{
    int x, y;
    SDL_GetWindowPosition(window, &x, &y);
    return right_hz ? x >= 640 : __real_SDL_GetWindowDisplayIndex(window);
}

WRAP(int, SDL_GetCurrentDisplayMode, (int display, SDL_DisplayMode *mode))
{
    int status = __real_SDL_GetCurrentDisplayMode(0, mode);
    mode->refresh_rate = !right_hz ? mode->refresh_rate : display == 1 ? right_hz : hz;
    return status;
}

WRAP(OrrWindowState, orr_window_state, (const OrrWindow *window))
{
    OrrWindowState state = __real_orr_window_state(window);
    if (hz && !right_hz)
        state.refresh_hz = (uint32_t)hz;
    return state;
}

WRAP(int, SDL_GL_SetSwapInterval, (int interval))
{
    swap_interval = interval;
    return hz ? 0 : __real_SDL_GL_SetSwapInterval(interval);
}

WRAP(void, SDL_GL_SwapWindow, (SDL_Window * window))
{
    __real_SDL_GL_SwapWindow(window);
    if (hz && swap_interval) {
        int64_t period_ns =
            1000000000 / (right_hz && __wrap_SDL_GetWindowDisplayIndex(window) ? right_hz : hz);
        orr_clock_sleep_ns(NULL, period_ns - orr_clock_now_ns(NULL) % period_ns);
    }
}

/* At this point in the start no other thread is at work. */
WRAP(OrrSolar *, orr_solar_create, (const OrrSolarDef *def))
{
    if (setting("DESK_LOCALE", 0) &&
        (!setlocale(LC_NUMERIC, "") || localeconv()->decimal_point[0] != ','))
        abort();
    return __real_orr_solar_create(def);
}

WRAP(int, clock_gettime, (clockid_t clock, struct timespec *now))
{
    int status = __real_clock_gettime(clock, now);
    if (clock == CLOCK_MONOTONIC)
        now->tv_sec += skipped_s;
    return status;
}

/* The kernel's clock has skipped nothing, so a deadline is turned back to it. */
WRAP(void, orr_os_sleep_while, (_Atomic uint32_t *word, uint32_t value, int64_t until_ns))
{
    int64_t skipped_ns = until_ns == INT64_MAX ? 0 : skipped_s * INT64_C(1000000000);
    __real_orr_os_sleep_while(word, value, until_ns - skipped_ns);
}
/* NOLINTEND(bugprone-reserved-identifier) */

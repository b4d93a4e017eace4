/* The solar loop with this program's work booked on it, and its deferred chores. Main thread only.
 */
#pragma once

#include <orrery/gfx.h>
#include <stdatomic.h>

typedef struct App App;

typedef struct {
    bool counting; /* the screen that was asked for has loaded */
    uint32_t frames_to_stay_awake;
    atomic_bool woken; /* by the game's thread, since the loop last went to sleep */
    bool drew;         /* in this year, so there is a frame to present */
    uint32_t refresh_hz;
    OrrVec2 mouse;

    bool state_is_stale;
    int64_t state_written_ns, chores_done_ns;
} Year;

void app_create_year(App *app);
/* Runs until the player quits, the frames that were asked for are drawn, or something fails. */
void app_run(App *app);
void app_quit(App *app);
/* Something has changed that the next frames must show. */
void app_stay_awake(App *app);

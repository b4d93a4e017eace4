/* The solar loop with this program's work booked on it. Main thread only. */
#pragma once

#include <orrery/gfx.h>
#include <orrery/solar.h>
#include <stdatomic.h>

typedef struct App App;

typedef struct {
    bool counting; /* the screen that was asked for has loaded */
    uint32_t frames_to_stay_awake;
    atomic_bool woken; /* by the game's thread, since the loop last went to sleep */
    bool drew;         /* in this year, so there is a frame to present */
    uint32_t refresh_hz;
    OrrVec2 mouse;

    bool state_is_stale, state_rests; /* of --state, which rests for a while after each writing */
    OrrBooking state_rest;
} Year;

void app_create_year(App *app);
/* Runs until the player quits, the frames that were asked for are drawn, or something fails. */
void app_run(App *app);
void app_quit(App *app);
/* Has `run` called with the app after that long. */
OrrBooking app_book(App *app, const char *name, OrrPlanet planet, double seconds,
                    OrrInterruptFn *run);
/* Something has changed that the next frames must show. */
void app_stay_awake(App *app);

/* The forecast that the screens share, and when to ask for the next. Main thread only. */
#pragma once

#include "game/client/screen.h"

/* Zero is none yet. */
typedef struct {
    const Forecast *latest;
    int32_t years;  /* 0 for the usual */
    bool is_fresh;  /* the last request was made of the present snapshot */
    bool can_wait;  /* since then the clock has run, and nothing else has happened */
    bool is_coming; /* that request has not been answered */
    double asked_at_s;
    OrrTime seen; /* the date of the present snapshot */
} Forecasts;

/* Before the client takes the snapshot and the clock. */
void forecasts_see(Client *client, const Snapshot *snapshot, ClockState clock);

/* What the client asks of the program, and the campaign that is on its way. Main thread only. */
#pragma once

#include "game/app/session.h"
#include "game/campaign/folder.h"
#include <orrery/solar.h>

typedef struct App App;

typedef struct {
    Session *session; /* until it has loaded, so that a failure costs the present one nothing */
    bool failed;
    GameSetup next_setup;
    char next_path[SAVE_PATH_SIZE], path[SAVE_PATH_SIZE]; /* empty for a new campaign */
    OrrBooking next_campaign;
    uint32_t campaigns_begun;
    bool must_load; /* the command line asked for this campaign, so its failure ends the program */
} Arrival;

/* Starts loading the arrival's `path`, or if that is empty `next_setup`. */
void app_open_arriving(App *app, OrrTime skip_to);
Link app_link(App *app);
/* Hears from the campaign, and from one that is loading. */
void app_poll(App *app);

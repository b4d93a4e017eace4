/* The parts of the screen of mass drivers. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"
#include "game/rules/drivers.h"

/* The picture has more pixels than the plot has transfers, so that its lines are smooth. */
enum { PLOT_SIDE = 256, PICTURE_SIDE = 2 * PLOT_SIDE };

/* The launch windows of one route. They are worked out again only when this no longer fits. */
typedef struct {
    TransferRoute route; /* its star is NULL until there is one */
    TransferSpeeds limits;
    TransferGrid grid;
    int32_t page; /* of dates, from the present one */
    double open_share;
    Launch first; /* that a driver which was aimed then would make */
    OrrGfx *gfx;
    OrrTexture picture;
} Windows;

typedef struct {
    Place from;
    BodyId to; /* 0, the star, until one is chosen */
    int32_t page;
    Windows windows;
    OrrColour hovered_colour;
    Launch hovered; /* on the plot; not open if the mouse is elsewhere */
} DriversState;

/* From its route, limits and grid, sets its open share and fills the picture's pixels. Any thread.
 */
void windows_solve(Windows *windows, OrrColour *pixels);
/* Brings the windows up to date with the state, and with the clock. */
void windows_refresh(Screen *screen, double launch_km_s);
/* For the legend. `share` runs from the gentlest launch to the hardest that is possible. */
OrrColour windows_open_colour(float share);
OrrColour windows_uncaught_colour(void);
OrrColour windows_shut_colour(void);

static inline double windows_span_s(const TransferGrid *grid)
{
    return grid->flight_step_s * grid->steps_between_departures * (grid->departure_count - 1);
}

/* `next` is the launch to mark. */
void drivers_draw_plot(Screen *screen, OrrRect area, Launch next);
/* The two orbits from above, with the arc of that launch. */
void drivers_draw_arc(Screen *screen, OrrRect area, const TransferRoute *route, Launch launch,
                      OrrColour colour);
void drivers_draw_status(Screen *screen, OrrRect area, const Colony *colony, Launch next);

/* A date, with the hour where flights are so short that it matters. */
const char *drivers_date(Screen *screen, const TransferRoute *route, OrrTime date);

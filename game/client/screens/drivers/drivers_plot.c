/* The plot of launch windows, with its axes, its legend and its tooltip. Main thread only. */
#include "game/client/screens/drivers/drivers_view.h"

enum { AXIS_WIDTH = 62, AXIS_HEIGHT = 22, MARK_WIDTH = 112, LAST_PAGE = 9 };

const char *drivers_date(Screen *screen, const TransferRoute *route, OrrTime date)
{
    return route->hohmann_s < 20 * ORR_DAY ? units_date_time(screen, date)
                                           : units_date(screen, date);
}

static double longest_s(const TransferGrid *grid)
{
    return grid->flight_step_s * grid->flight_count;
}

static OrrVec2 point_of(const TransferGrid *grid, OrrRect rect, double depart_s, double flight_s)
{
    double x = (depart_s - grid->first_departure_s) / windows_span_s(grid);
    double y = (flight_s - grid->flight_step_s) / (longest_s(grid) - grid->flight_step_s);
    return (OrrVec2){rect.x + (float)x * rect.width, rect.y + (1 - (float)y) * rect.height};
}

/* The least round time that is no less. */
static double round_step_s(double least_s)
{
    static const double steps_s[] = {ORR_MINUTE,   5 * ORR_MINUTE, 15 * ORR_MINUTE, ORR_HOUR,
                                     2 * ORR_HOUR, 6 * ORR_HOUR,   12 * ORR_HOUR,   ORR_DAY,
                                     2 * ORR_DAY,  5 * ORR_DAY,    10 * ORR_DAY,    20 * ORR_DAY,
                                     50 * ORR_DAY, 100 * ORR_DAY,  ORR_YEAR / 2.0,  ORR_YEAR};
    for (size_t i = 0; i < ORR_COUNT(steps_s); i++)
        if (steps_s[i] >= least_s)
            return steps_s[i];
    return ceil(least_s / ORR_YEAR) * ORR_YEAR;
}

static void draw_flight_axis(Screen *screen, OrrRect rect, const TransferGrid *grid)
{
    double step_s = round_step_s(longest_s(grid) / 6);
    for (int mark = 1; mark * step_s < longest_s(grid) * 0.98; mark++) {
        double flight_s = mark * step_s;
        float y = point_of(grid, rect, 0, flight_s).y;
        orr_draw_rect(screen->gfx, (OrrRect){rect.x, y, rect.width, 1}, 0,
                      orr_fade(orr_rgb(0xffffff), 0.07f));
        orr_ui_label(screen->ui, (OrrRect){rect.x - AXIS_WIDTH - 4, y - 8, AXIS_WIDTH - 2, 16},
                     LABEL_FIGURE_NOTE,
                     step_s >= ORR_DAY && step_s <= 100 * ORR_DAY
                         ? say_count(screen, "drivers.days", llround(flight_s / ORR_DAY))
                         : units_duration(screen, flight_s));
    }
}

static void draw_date_axis(Screen *screen, OrrRect rect, const TransferGrid *grid)
{
    double span_s = windows_span_s(grid), step_s = round_step_s(span_s * MARK_WIDTH / rect.width);
    /* Years are counted from a few days into one, so that a leap day moves no mark into the last.
     */
    double origin_s = (double)campaign_start(&screen->rules->campaign) +
                      (step_s > 100 * ORR_DAY ? 2 * ORR_DAY : 0);
    double first_s = origin_s + ceil((grid->first_departure_s - origin_s) / step_s) * step_s;
    OrrLabel style = LABEL_NOTE;
    style.align = ORR_ALIGN_CENTRE;
    for (int mark = 0; first_s + mark * step_s < grid->first_departure_s + span_s; mark++) {
        OrrTime date = (OrrTime)(first_s + mark * step_s);
        float x = point_of(grid, rect, (double)date, 0).x;
        const char *text = step_s > 100 * ORR_DAY ? piece_month(screen, date)
                           : step_s >= ORR_DAY    ? units_date(screen, date)
                                                  : units_date_time(screen, date);
        float width = orr_ui_label_width(screen->ui, style, text) + 2;
        orr_draw_rect(screen->gfx, (OrrRect){x, rect.y, 1, rect.height}, 0,
                      orr_fade(orr_rgb(0xffffff), 0.07f));
        if (x + width / 2 < rect.x + rect.width + ORR_UI_GAP)
            orr_ui_label(screen->ui, (OrrRect){x - width / 2, rect.y + rect.height + 3, width, 16},
                         style, text);
    }
}

static void draw_marks(Screen *screen, OrrRect rect, const TransferGrid *grid, Launch next)
{
    OrrGfx *gfx = screen->gfx;
    float now_x = point_of(grid, rect, (double)screen->snapshot->date, 0).x;
    if (now_x > rect.x + 1)
        orr_draw_rect(gfx,
                      (OrrRect){rect.x, rect.y, fminf(now_x - rect.x, rect.width), rect.height}, 0,
                      orr_fade(orr_ui_theme(screen->ui)->ground, 0.65f));
    OrrVec2 at = point_of(grid, rect, (double)next.depart, (double)(next.arrive - next.depart));
    if (!next.is_open || at.x < rect.x - 1 || at.x > rect.x + rect.width)
        return;
    orr_draw_circle_outline(gfx, at, 6, 4, orr_rgb(0x080c14));
    orr_draw_circle_outline(gfx, at, 6, 2, orr_rgb(0xffffff));
}

static void tip_speed(Screen *screen, const char *key, double km_s, double limit_km_s)
{
    orr_ui_tip_row(screen->ui, say(screen, key),
                   say(screen, "drivers.of_limit", "speed", units_tenths(screen, km_s), "limit",
                       units_speed(screen, limit_km_s)),
                   km_s <= limit_km_s ? ORR_TONE_GOOD : ORR_TONE_BAD);
}

static void tip_launch(Screen *screen, const Windows *windows, Launch launch, TransferSpeeds speeds)
{
    const TransferRoute *route = &windows->route;
    orr_ui_tip_here(screen->ui);
    orr_ui_tip_title(screen->ui,
                     say(screen, isinf(speeds.launch_km_s) ? "drivers.no_transfer"
                                 : speeds.launch_km_s > windows->limits.launch_km_s ? "drivers.shut"
                                 : transfer_is_within(speeds, windows->limits)
                                     ? "drivers.open"
                                     : "drivers.uncaught"));
    piece_tip_row(screen, "drivers.leaves", drivers_date(screen, route, launch.depart));
    piece_tip_row(screen, "drivers.lands", drivers_date(screen, route, launch.arrive));
    piece_tip_row(screen, "drivers.flight",
                  units_duration(screen, (double)(launch.arrive - launch.depart)));
    if (isinf(speeds.launch_km_s))
        return;
    tip_speed(screen, "drivers.launch_speed", speeds.launch_km_s, windows->limits.launch_km_s);
    tip_speed(screen, "drivers.closing_speed", speeds.closing_km_s, windows->limits.closing_km_s);
}

static void follow_mouse(Screen *screen, OrrRect rect, DriversState *state)
{
    const TransferGrid *grid = &state->windows.grid;
    state->hovered.is_open = orr_ui_area(screen->ui, "plot", rect).hovered;
    if (!state->hovered.is_open)
        return;
    OrrVec2 mouse = orr_ui_mouse(screen->ui);
    double x = (mouse.x - rect.x) / rect.width, y = 1 - (mouse.y - rect.y) / rect.height;
    state->hovered.depart = (OrrTime)(grid->first_departure_s + x * windows_span_s(grid));
    state->hovered.arrive =
        state->hovered.depart + (OrrTime)(grid->flight_step_s * (1 + y * (grid->flight_count - 1)));
    OrrColour line = orr_fade(orr_rgb(0xffffff), 0.35f);
    orr_draw_rect(screen->gfx, (OrrRect){mouse.x, rect.y, 1, rect.height}, 0, line);
    orr_draw_rect(screen->gfx, (OrrRect){rect.x, mouse.y, rect.width, 1}, 0, line);
    const TransferRoute *route = &state->windows.route;
    OrrOrbitState from = transfer_state(route, &route->from, (double)state->hovered.depart),
                  to = transfer_state(route, &route->to, (double)state->hovered.arrive);
    TransferSpeeds speeds;
    transfer_speeds(route, &from, &to, 1, &speeds);
    state->hovered_colour = transfer_is_within(speeds, state->windows.limits)
                                ? windows_open_colour(0.7f)
                                : orr_ui_tone(screen->ui, ORR_TONE_BAD);
    tip_launch(screen, &state->windows, state->hovered, speeds);
}

static void draw_swatch(Screen *screen, OrrRect *row, const char *key, OrrColour from, OrrColour to)
{
    const char *text = say(screen, key);
    orr_draw_gradient(screen->gfx, orr_rect_centred(orr_cut_left(row, 22), 22, 10),
                      (OrrColour[]){from, to, to, from});
    orr_cut_left(row, 6);
    orr_ui_label(screen->ui,
                 orr_cut_left(row, orr_ui_label_width(screen->ui, LABEL_NOTE, text) + 14),
                 LABEL_NOTE, text);
    orr_ui_tip(screen->ui, say(screen, words_format(screen, "%s.tip", key)));
}

static void draw_legend(Screen *screen, OrrRect row)
{
    draw_swatch(screen, &row, "drivers.open", windows_open_colour(0), windows_open_colour(1));
    draw_swatch(screen, &row, "drivers.uncaught", windows_uncaught_colour(),
                windows_uncaught_colour());
    draw_swatch(screen, &row, "drivers.shut", windows_shut_colour(), orr_rgb(0x0c1422));
}

static void draw_title(Screen *screen, OrrRect row, DriversState *state)
{
    if (piece_icon_button(screen, "later", orr_cut_right(&row, row.height), ORR_ICON_RIGHT,
                          "drivers.later", state->page == LAST_PAGE))
        state->page++;
    if (piece_icon_button(screen, "earlier", orr_cut_right(&row, row.height), ORR_ICON_LEFT,
                          "drivers.earlier", state->page == 0))
        state->page--;
    orr_ui_label(screen->ui, row, (OrrLabel){.type = ORR_TYPE_TITLE},
                 say(screen, "drivers.route", "from", name_of_place(screen, state->from), "to",
                     name_of_place(screen, place_at(PLACE_BODY, state->from.system, state->to))));
}

void drivers_draw_plot(Screen *screen, OrrRect area, Launch next)
{
    DriversState *state = screen->state;
    const Windows *windows = &state->windows;
    draw_title(screen, orr_cut_top(&area, ORR_UI_CONTROL), state);
    orr_ui_label(screen->ui, pane_top(&area, ORR_UI_LINE), LABEL_NOTE,
                 say(screen, windows->open_share > 0 ? "drivers.axes" : "drivers.axes.shut",
                     "share", units_percent(screen, round(100 * windows->open_share) / 100)));
    orr_cut_left(&area, AXIS_WIDTH);
    draw_legend(screen, orr_cut_bottom(&area, ORR_UI_ROW));
    orr_cut_bottom(&area, AXIS_HEIGHT);
    orr_draw_sprite(screen->gfx, &(OrrSprite){windows->picture, .rect = area});
    draw_flight_axis(screen, area, &windows->grid);
    draw_date_axis(screen, area, &windows->grid);
    draw_marks(screen, area, &windows->grid, next);
    follow_mouse(screen, area, state);
}

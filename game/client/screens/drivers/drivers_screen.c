/* The screen of mass drivers: which colony throws, and where to. It has no tab, and is opened from
 * a colony or from the page of freight. Main thread only. */
#include "game/client/screens/drivers/drivers_view.h"

enum { LIST_WIDTH = 208, STATUS_WIDTH = 276 };

/* Those that a survey of the system would visit, so that a mod's thousands are not listed. */
static bool is_worth_listing(const Screen *screen, const Body *body)
{
    return body_is_solid(body) &&
           body->radius_km >= screen->rules->campaign.fleets.survey_least_radius_km;
}

/* Where it throws; or else the capital, a colony on a planet, or any other; or else the next planet
 * outward. */
static BodyId likely_destination(const Screen *screen, const Colony *colony)
{
    const Driver *driver = snapshot_driver(screen->snapshot, colony_place(colony));
    if (driver && driver->to != NO_BODY)
        return driver->to;
    const SystemView *view = snapshot_system(screen->snapshot, colony->system);
    const StarSystem *star = &screen->atlas->systems[colony->system];
    BodyId best = 0;
    int best_rank = 0;
    for (const Colony *other = view->colonies; other < view->colonies + view->colony_count;
         other++) {
        bool is_planet =
            other->body < star->body_count && star->bodies[other->body].kind == BODY_PLANET;
        int rank = 1 + is_planet + 2 * other->is_capital;
        if (other != colony && rank > best_rank) {
            best = other->body;
            best_rank = rank;
        }
    }
    for (BodyId id = colony->body + 1; best == 0 && id < star->body_count; id++)
        if (star->bodies[id].kind == BODY_PLANET)
            best = id;
    /* Every system has several bodies, and the first is its star. */
    return best != 0 ? best : colony->body == 1 ? 2 : 1;
}

static void show(Screen *screen, const Colony *colony)
{
    DriversState *state = screen->state;
    state->from = colony_place(colony);
    state->to = likely_destination(screen, colony);
    state->page = 0;
}

static void draw_picker(Screen *screen, OrrRect rect, const Colony *shown)
{
    const Colony *picked = pane_pick_colony(screen, "from", rect, shown);
    if (picked)
        show(screen, picked);
}

static void draw_destination(Screen *screen, OrrRect *from, BodyId body)
{
    DriversState *state = screen->state;
    const Driver *driver = snapshot_driver(screen->snapshot, state->from);
    Place place = place_at(PLACE_BODY, state->from.system, body);
    bool is_aim = driver && driver->to == body;
    OrrRowDef row = {.label = name_of_place(screen, place),
                     .icon = is_aim ? ORR_ICON_TARGET : screen_place_icon(screen, place),
                     .icon_colour = orr_ui_tone(screen->ui, is_aim ? ORR_TONE_GOOD : ORR_TONE_DIM),
                     .selected = body == state->to};
    if (!orr_ui_row(screen->ui, words_format(screen, "%u", body), orr_cut_top(from, ORR_UI_ROW),
                    row)
             .touch.clicked)
        return;
    state->to = body;
    state->page = 0;
}

static void draw_list(Screen *screen, OrrRect area, const Colony *colony)
{
    const DriversState *state = screen->state;
    orr_ui_heading(screen->ui, &area, say(screen, "drivers.from"));
    draw_picker(screen, pane_top(&area, ORR_UI_CONTROL), colony);
    colony = snapshot_colony(screen->snapshot, state->from);
    const SystemView *view = snapshot_system(screen->snapshot, colony->system);
    const StarSystem *star = &screen->atlas->systems[colony->system];
    OrrRect rest = orr_ui_scroll_begin(screen->ui, "to", area);
    orr_ui_heading(screen->ui, &rest, say(screen, "drivers.to"));
    for (const Colony *other = view->colonies; other < view->colonies + view->colony_count; other++)
        if (other != colony)
            draw_destination(screen, &rest, other->body);
    if (view->colony_count == 1)
        piece_note(screen, &rest, say(screen, "drivers.to.none"));
    piece_section(screen, &rest, "drivers.others");
    for (BodyId body = 1; body < star->body_count; body++)
        if ((body == state->to || is_worth_listing(screen, &star->bodies[body])) &&
            !snapshot_colony(screen->snapshot, place_at(PLACE_BODY, colony->system, body)))
            draw_destination(screen, &rest, body);
    orr_ui_scroll_end(screen->ui, rest);
}

/* With none built, the plot is of one that could be. */
static double launch_speed_km_s(const Screen *screen, const Colony *colony)
{
    DriverRating rating = driver_rating(screen->rules, colony);
    BuildingId id = driver_best_building(screen->rules, &screen->snapshot->empire);
    return rating.count > 0 || id == NO_RECORD ? rating.launch_km_s
                                               : screen->rules->buildings[id].throw_km_s;
}

static void open_at(Screen *screen, Place place)
{
    const Snapshot *snapshot = screen->snapshot;
    const Colony *colony =
        snapshot_colony(snapshot, place.kind == PLACE_NONE ? screen->selected : place);
    if (!colony && snapshot->driver_count > 0)
        colony = snapshot_colony(
            snapshot, place_at(PLACE_BODY, snapshot->drivers->system, snapshot->drivers->body));
    if (!colony)
        colony = snapshot_colony(snapshot, snapshot->empire.capital);
    if (colony)
        show(screen, colony);
}

static void draw(Screen *screen, OrrRect area)
{
    DriversState *state = screen->state;
    if (!snapshot_colony(screen->snapshot, state->from))
        open_at(screen, (Place){0});
    const Colony *colony = snapshot_colony(screen->snapshot, state->from);
    if (!colony) {
        pane_empty(screen, area, ICON_DRIVER, say(screen, "drivers.title"),
                   say(screen, "colony.none"));
        return;
    }
    draw_list(screen, piece_panel_left(screen, &area, LIST_WIDTH), colony);
    colony = snapshot_colony(screen->snapshot, state->from);
    windows_refresh(screen, launch_speed_km_s(screen, colony));
    const Driver *driver = snapshot_driver(screen->snapshot, state->from);
    bool is_planned = driver && driver->to == state->to && driver->next.is_open;
    Launch next = is_planned ? driver->next : state->windows.first;
    OrrRect status = pane_right(&area, STATUS_WIDTH);
    drivers_draw_plot(screen, orr_rect_inset(orr_ui_panel(screen->ui, area), 4, 0), next);
    drivers_draw_status(screen, status, colony, next);
}

static void release(void *state)
{
    const Windows *windows = &((DriversState *)state)->windows;
    if (windows->gfx)
        orr_texture_destroy(windows->gfx, windows->picture);
}

const ScreenDef drivers_screen = {
    "drivers",    .needs_game = true, .state_size = sizeof(DriversState),
    .draw = draw, .open = open_at,    .release = release};

/* The picture on the galaxy screen, from the back to the front: dust, the plane, borders, overlays,
 * links, routes and stars. Main thread only. */
#include "game/client/screens/galaxy/galaxy.h"

#include "game/rules/route.h"

#include <orrery/random.h>

enum { DUST_COUNT = 700, RING_POINTS = 96, STUB_LENGTH = 30, MARGIN = 96 };
#define TURN 6.2831853f

static OrrVec2 polar(OrrVec2 centre, float angle_rad, float radius)
{
    return (OrrVec2){centre.x + cosf(angle_rad) * radius, centre.y + sinf(angle_rad) * radius};
}

static float bearing(OrrVec2 from, OrrVec2 to)
{
    return atan2f(to.y - from.y, to.x - from.x);
}

static bool is_near_sight(const GalaxyChart *chart, SystemId system)
{
    return orr_rect_contains(orr_rect_inset(chart->viewport, -MARGIN, -MARGIN),
                             chart->spots[system]);
}

/* Marks shrink as the chart is zoomed out, so that a thousand stars do not run together. */
static float mark_scale(const GalaxyChart *chart)
{
    return fminf(1.25f, fmaxf(0.4f, sqrtf(chart->lens.zoom / 32)));
}

float galaxy_star_radius(const Screen *screen, SystemId system)
{
    double light = fmax(1e-5, screen->atlas->systems[system].bodies[0].luminosity_suns);
    return mark_scale(screen->state) * (float)fmin(6.5, fmax(2.2, 4.4 + 0.65 * log10(light)));
}

float galaxy_disc_radius(const Screen *screen, SystemId system)
{
    const GalaxyChart *chart = screen->state;
    double value = galaxy_overlay_value(screen, chart->overlay, system);
    return value > 0 ? mark_scale(chart) * 28 * sqrtf((float)(value / chart->overlay_most)) : 0;
}

/* The same scatter in every frame: a number from 0 to 1. */
static float scatter(uint32_t index, uint32_t stream)
{
    return (float)(orr_hash_u64(stream, index) >> 40) / (1 << 24);
}

/* It slides a little as the chart is dragged, and so seems far behind. */
static void paint_dust(Screen *screen, const GalaxyChart *chart)
{
    OrrRect view = chart->viewport;
    for (uint32_t i = 0; i < DUST_COUNT; i++) {
        float depth = scatter(i, 2) * scatter(i, 3), slide = 0.001f + 0.003f * depth;
        float x = scatter(i, 0) - chart->lens.centre.x * slide;
        float y = scatter(i, 1) - chart->lens.centre.y * slide;
        OrrColour colour = orr_colour_mix(orr_rgb(0x9db8ff), orr_rgb(0xffe2bd), scatter(i, 4));
        orr_draw_circle(screen->gfx,
                        (OrrVec2){view.x + (x - floorf(x)) * view.width,
                                  view.y + (y - floorf(y)) * view.height},
                        0.55f + 0.4f * depth, orr_fade(colour, 0.1f + 0.4f * depth));
    }
}

/* Rings round Sol and spokes from it, in the plane of the Milky Way. */
static void paint_plane(Screen *screen, const GalaxyChart *chart)
{
    OrrVec2 sol = chart->spots[0];
    OrrColour ink = GALAXY_GRID_INK;
    float step = chart->ring_ly * chart->lens.zoom;
    int rings = chart->ring_count;
    orr_draw_glow(screen->gfx, sol, fminf(step * (float)rings, 420), orr_rgb(0x0b1730));
    for (int ring = 1; ring <= rings; ring++) {
        OrrVec2 points[RING_POINTS];
        for (int i = 0; i < RING_POINTS; i++) {
            points[i] = polar(sol, TURN * (float)i / RING_POINTS, step * (float)ring);
            points[i].y = sol.y + (points[i].y - sol.y) * GALAXY_SLANT;
        }
        orr_draw_polyline(screen->gfx, &(OrrPolyline){.points = points,
                                                      .count = RING_POINTS,
                                                      .width = 1,
                                                      .colour = orr_fade(ink, 0.16f),
                                                      .closed = true});
    }
    for (int spoke = 0; spoke < 12; spoke++) {
        OrrVec2 end = polar(sol, TURN * (float)spoke / 12, step * (float)rings);
        end.y = sol.y + (end.y - sol.y) * GALAXY_SLANT;
        orr_draw_line(screen->gfx, galaxy_along(sol, end, 0.06f), end, 1, orr_fade(ink, 0.06f));
    }
    for (SystemId id = 1; id < screen->atlas->system_count && screen->atlas->system_count <= 100;
         id++) {
        OrrVec2 at = chart->spots[id],
                foot = {at.x, at.y + chart->pins[id].height * chart->lens.zoom};
        orr_draw_line(screen->gfx, at, foot, 1, orr_fade(ink, 0.1f));
        orr_draw_line(screen->gfx, (OrrVec2){foot.x - 2, foot.y}, (OrrVec2){foot.x + 2, foot.y}, 1,
                      orr_fade(ink, 0.25f));
    }
}

/* An overlay's disc has an area in proportion to its value. With none, capitals have a glow. */
static void paint_ground(Screen *screen, const GalaxyChart *chart, SystemId system)
{
    OrrVec2 at = chart->spots[system];
    float scale = mark_scale(chart);
    double value = galaxy_overlay_value(screen, chart->overlay, system);
    if (value > 0) {
        OrrColour colour = galaxy_overlay_colour(screen, chart->overlay);
        float share = (float)(value / chart->overlay_most),
              radius = galaxy_disc_radius(screen, system);
        orr_draw_glow(screen->gfx, at, radius * 4.5f, orr_fade(colour, 0.55f * share * share));
        orr_draw_circle(screen->gfx, at, radius, orr_fade(colour, 0.06f + 0.24f * share));
        orr_draw_circle_outline(screen->gfx, at, radius, 1, orr_fade(colour, 0.25f + 0.6f * share));
    }
    Holdings holdings = galaxy_holdings(screen, system);
    if ((holdings.has_capital || holdings.has_rival_capital) && chart->overlay == OVERLAY_NONE)
        orr_draw_glow(screen->gfx, at, scale * 110,
                      orr_fade(screen_empire_colour(screen, holdings.owner), 0.3f));
}

/* It stops short of both stars. */
static void paint_link(Screen *screen, OrrVec2 from, OrrVec2 to, float width, OrrColour colour)
{
    float length = hypotf(to.x - from.x, to.y - from.y), gap = 12 * mark_scale(screen->state);
    if (length > 2 * gap)
        orr_draw_line(screen->gfx, galaxy_along(from, to, gap / length),
                      galaxy_along(to, from, gap / length), width, colour);
}

static void paint_chevron(Screen *screen, OrrVec2 at, float heading_rad, float size,
                          OrrColour colour)
{
    OrrVec2 nose = polar(at, heading_rad, size), tail = polar(at, heading_rad, -0.3f * size);
    orr_draw_triangle(screen->gfx, nose, polar(at, heading_rad + 2.4f, size), tail, colour);
    orr_draw_triangle(screen->gfx, nose, polar(at, heading_rad - 2.4f, size), tail, colour);
}

OrrVec2 galaxy_stub_end(const Screen *screen, const SystemView *view, uint32_t point)
{
    const GalaxyChart *chart = screen->state;
    OrrVec3 position = view->points[point].position;
    return polar(chart->spots[view->id], (float)atan2(-position.y, position.x),
                 STUB_LENGTH * fmaxf(0.6f, mark_scale(chart)));
}

static void paint_links(Screen *screen, const GalaxyChart *chart, const SystemView *view)
{
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    OrrVec2 at = chart->spots[view->id];
    for (uint32_t i = 0; i < view->point_count; i++) {
        SystemId far = view->points[i].leads_to;
        if (far != NO_SYSTEM && (far > view->id || !snapshot_system(screen->snapshot, far))) {
            SystemId shown = chart->hovered != NO_SYSTEM ? chart->hovered : chart->chosen;
            bool lit = view->id == shown || far == shown;
            paint_link(screen, at, chart->spots[far], 1.25f,
                       orr_fade(orr_rgb(0x8fb4e8), lit ? 0.9f : 0.36f));
        }
        if (!galaxy_is_unexplored(&view->points[i]))
            continue;
        OrrVec2 end = galaxy_stub_end(screen, view, i);
        for (int dot = 0; dot < 3; dot++)
            orr_draw_circle(screen->gfx, galaxy_along(at, end, 0.42f + 0.14f * (float)dot), 0.9f,
                            theme->good);
        orr_draw_icon(screen->gfx, end, 11, ICON_JUMP, theme->good);
    }
}

typedef struct {
    SystemId at;
    uint32_t jumps;
    OrrColour colour;
    bool is_bold, is_armed;
    float first_share; /* how far along the first link the fleet's own mark is */
} Trail;

static void paint_jump(Screen *screen, Trail *trail, SystemId to)
{
    const GalaxyChart *chart = screen->state;
    OrrVec2 from = chart->spots[trail->at], end = chart->spots[to];
    if (trail->is_bold) {
        paint_link(screen, from, end, 6, orr_fade(trail->colour, 0.16f));
        paint_link(screen, from, end, 2, trail->colour);
        paint_chevron(screen, galaxy_along(from, end, 0.55f), bearing(from, end), 7, trail->colour);
    } else {
        paint_link(screen, from, end, 1.5f, orr_fade(trail->colour, 0.16f));
        if (trail->jumps == 0)
            paint_chevron(screen, galaxy_along(from, end, trail->first_share), bearing(from, end),
                          4.5f * mark_scale(chart), trail->colour);
    }
    trail->at = to;
    trail->jumps++;
}

static void paint_journey(Screen *screen, Trail *trail, SystemId destination)
{
    const Chart *charts = screen->snapshot->charts;
    if (destination == trail->at || destination >= screen->atlas->system_count)
        return;
    Routes routes;
    route_find(router_for(screen->snapshot, trail->is_armed), destination, &routes);
    while (trail->at != destination && routes.cost[trail->at] != NO_ROUTE)
        paint_jump(screen, trail, charts[trail->at].links[routes.point[trail->at]]);
}

/* Gives the system in which its orders end. */
static SystemId paint_route(Screen *screen, const Fleet *fleet, bool is_selected)
{
    double leg_s = (double)larger(1, fleet->activity_end - fleet->activity_start);
    double done = (double)(screen->snapshot->date - fleet->activity_start) / leg_s;
    Trail trail = {.at = fleet->system,
                   .colour = is_selected ? orr_ui_theme(screen->ui)->text
                                         : screen_empire_colour(screen, screen_empire(screen)),
                   .is_bold = is_selected,
                   .is_armed = fleet->stats.strength > 0,
                   .first_share = 0.2f + 0.45f * (float)fmin(1, fmax(0, done))};
    for (const Order *order = fleet->orders; order && order < fleet->orders + fleet->order_count;
         order++) {
        bool has_jumped = order == fleet->orders && order->kind == ORDER_JUMP &&
                          fleet->activity == ACTIVITY_JUMPING;
        if (order->place.kind == PLACE_NONE || has_jumped)
            continue;
        paint_journey(screen, &trail, order->place.system);
        if (order->kind != ORDER_JUMP || order->place.index >= POINT_LIMIT)
            continue;
        SystemId beyond = screen->snapshot->charts[trail.at].links[order->place.index];
        const SystemView *view = snapshot_system(screen->snapshot, trail.at);
        if (beyond != NO_SYSTEM)
            paint_jump(screen, &trail, beyond);
        else if (is_selected && view)
            orr_draw_circle_outline(screen->gfx, galaxy_stub_end(screen, view, order->place.index),
                                    9, 1.5f, trail.colour);
    }
    return trail.at;
}

static void paint_routes(Screen *screen, const GalaxyChart *chart)
{
    const Fleet *selected = screen_selected_fleet(screen);
    for (uint32_t i = 0; i < screen->snapshot->fleet_count; i++)
        if (&screen->snapshot->fleets[i] != selected)
            paint_route(screen, &screen->snapshot->fleets[i], false);
    if (!selected)
        return;
    SystemId end = paint_route(screen, selected, true);
    Trail preview = {.at = screen->input->shift ? end : selected->system,
                     .colour = orr_ui_theme(screen->ui)->warning,
                     .is_bold = true,
                     .is_armed = selected->stats.strength > 0};
    paint_journey(screen, &preview, chart->hovered);
}

static void paint_star(Screen *screen, const GalaxyChart *chart, SystemId system)
{
    OrrGfx *gfx = screen->gfx;
    OrrVec2 at = chart->spots[system];
    bool visited = screen->snapshot->charts[system].visited;
    float radius = galaxy_star_radius(screen, system) * (visited ? 1 : 0.8f);
    OrrColour colour = screen_colour(screen->atlas->systems[system].bodies[0].look.colour);
    /* In a crowd, stars that mean nothing yet stay in the background. */
    if (!visited && screen->atlas->system_count > 100) {
        orr_draw_glow(gfx, at, radius * 4, orr_fade(colour, 0.4f));
        orr_draw_circle(gfx, at, radius * 0.6f, orr_fade(colour, 0.75f));
        return;
    }
    orr_draw_glow(gfx, at, radius * 11, orr_fade(colour, visited ? 0.5f : 0.4f));
    orr_draw_glow(gfx, at, radius * 3.5f, orr_fade(colour, visited ? 1 : 0.7f));
    for (int axis = 0; axis < 2 && radius > 3.4f; axis++) {
        float angle = TURN / 4 * (float)axis;
        OrrVec2 points[] = {polar(at, angle, -6 * radius), at, polar(at, angle, 6 * radius)};
        OrrColour colours[] = {orr_fade(colour, 0), orr_fade(colour, 0.7f), orr_fade(colour, 0)};
        orr_draw_polyline(gfx, &(OrrPolyline){points, colours, 3, .width = 1});
    }
    orr_draw_circle(gfx, at, radius, orr_fade(colour, visited ? 1 : 0.8f));
    orr_draw_circle(gfx, at, radius * 0.6f, orr_fade(orr_rgb(0xffffff), visited ? 0.9f : 0.45f));
}

static void paint_brackets(Screen *screen, OrrVec2 at, float radius, OrrColour colour)
{
    for (int corner = 0; corner < 4; corner++) {
        float middle = TURN / 8 + TURN / 4 * (float)corner;
        orr_draw_arc(screen->gfx, at, radius, middle - 0.35f, middle + 0.35f, 1.5f, colour);
    }
}

/* Each owner's shape for its colonies; a hexagon for a gate, under its holder's shape; a burst for
 * a battle; a broken ring for trespass. */
static void paint_marks(Screen *screen, const GalaxyChart *chart, SystemId system)
{
    OrrGfx *gfx = screen->gfx;
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    OrrVec2 at = chart->spots[system], corners[6];
    float scale = fmaxf(0.6f, mark_scale(chart));
    Holdings holdings = galaxy_holdings(screen, system);
    bool ours = holdings.view && holdings.view->colony_count > 0;
    bool has_rings = chart->overlay == OVERLAY_NONE;
    if (has_rings && ours)
        orr_draw_circle_outline(gfx, at, 10 * scale, 1.5f,
                                screen_empire_colour(screen, screen_empire(screen)));
    if (has_rings && holdings.settler != NO_EMPIRE)
        orr_draw_icon(gfx, at, (ours ? 32 : 24) * scale, symbol_of_empire(holdings.settler),
                      screen_empire_colour(screen, holdings.settler));
    if (holdings.gate) {
        for (int i = 0; i < 6; i++)
            corners[i] = polar(at, TURN * ((float)i + 0.5f) / 6, 15 * scale);
        OrrColour colour = holdings.gate->holder == NO_EMPIRE
                               ? theme->text
                               : screen_empire_colour(screen, holdings.gate->holder);
        orr_draw_polyline(gfx, &(OrrPolyline){corners, NULL, 6, 1.25f, colour, true});
        if (holdings.gate->holder != NO_EMPIRE)
            orr_draw_icon(gfx, (OrrVec2){at.x, at.y - 15 * scale - 5}, 9,
                          symbol_of_empire(holdings.gate->holder), colour);
    }
    for (int ray = 0; ray < 12 && holdings.view && holdings.view->battle; ray++)
        orr_draw_line(gfx, polar(at, TURN * (float)ray / 12, 13 * scale),
                      polar(at, TURN * (float)ray / 12, (ray % 2 ? 17 : 22) * scale), 1.5f,
                      theme->bad);
    for (int dash = 0; dash < 10 && holdings.trespasser != NO_EMPIRE; dash++)
        orr_draw_arc(gfx, at, 22 * scale, TURN * (float)dash / 10,
                     TURN * ((float)dash + 0.55f) / 10, 2, theme->bad);
    if (system == chart->chosen || system == chart->hovered)
        paint_brackets(screen, at, 18 * scale, system == chart->chosen ? theme->text : theme->dim);
}

void galaxy_paint(Screen *screen)
{
    const GalaxyChart *chart = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    paint_dust(screen, chart);
    paint_plane(screen, chart);
    if (chart->overlay == OVERLAY_NONE)
        galaxy_paint_borders(screen);
    for (uint32_t i = 0; i < snapshot->system_count; i++)
        if (is_near_sight(chart, snapshot->systems[i].id))
            paint_ground(screen, chart, snapshot->systems[i].id);
    for (uint32_t i = 0; i < snapshot->system_count; i++)
        paint_links(screen, chart, &snapshot->systems[i]);
    paint_routes(screen, chart);
    for (SystemId id = 0; id < screen->atlas->system_count; id++)
        if (is_near_sight(chart, id)) {
            paint_star(screen, chart, id);
            paint_marks(screen, chart, id);
        }
}

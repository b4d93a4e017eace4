/* A sketch of one transfer from above: the two orbits, and the arc between them. Main thread only.
 */
#include "game/client/screens/drivers/drivers_view.h"

enum { JOINTS = 96 };

typedef struct {
    OrrVec3 right, up;
    OrrVec2 centre;
    double units_per_au;
} Sketch;

static OrrVec2 project(const Sketch *sketch, OrrVec3 position)
{
    return (OrrVec2){
        sketch->centre.x + (float)(orr_vec3_dot(position, sketch->right) * sketch->units_per_au),
        sketch->centre.y - (float)(orr_vec3_dot(position, sketch->up) * sketch->units_per_au)};
}

static OrrVec3 on_conic(const OrrConic *conic, double anomaly_rad)
{
    double radius = conic->periapsis * (1 + conic->eccentricity) /
                    fmax(1 + conic->eccentricity * cos(anomaly_rad), 1e-3);
    return orr_vec3_add(orr_vec3_scale(conic->toward_periapsis, radius * cos(anomaly_rad)),
                        orr_vec3_scale(conic->along, radius * sin(anomaly_rad)));
}

static void draw_conic(Screen *screen, const Sketch *sketch, const OrrConic *conic,
                       double sweep_rad, float width, OrrColour colour)
{
    OrrVec2 points[JOINTS + 1];
    for (int i = 0; i <= JOINTS; i++)
        points[i] =
            project(sketch, on_conic(conic, conic->true_anomaly_rad + sweep_rad * i / JOINTS));
    orr_draw_polyline(
        screen->gfx, &(OrrPolyline){points, .count = JOINTS + 1, .width = width, .colour = colour});
}

static void draw_orbit(Screen *screen, const Sketch *sketch, const TransferRoute *route,
                       const TransferEnd *end, double time_s)
{
    Body scratch;
    if (end->body == route->centre)
        return;
    OrrConic conic = body_conic(atlas_body(route->star, end->carrier, &scratch), time_s);
    if (conic.eccentricity < 1)
        draw_conic(screen, sketch, &conic, 2 * ORR_PI, 1, orr_fade(orr_rgb(0x9dc0f0), 0.35f));
}

/* Its name is on the side away from the other end, and within the area. */
static void draw_end(Screen *screen, OrrRect area, const Body *world, OrrVec2 at, bool is_upper)
{
    OrrLabel style = {.type = ORR_TYPE_SMALL};
    float width = fminf(orr_ui_label_width(screen->ui, style, world->name), area.width);
    OrrRect label = {at.x - width / 2, at.y + (is_upper ? -20.0f : 4.0f), width, 16};
    label.x = fmaxf(area.x, fminf(label.x, area.x + area.width - width));
    label.y = fmaxf(area.y, fminf(label.y, area.y + area.height - label.height));
    orr_draw_circle(screen->gfx, at, 3.5f,
                    orr_colour_mix(screen_colour(world->look.colour), orr_rgb(0xffffff), 0.3f));
    orr_draw_text(screen->gfx, (OrrVec2){label.x, label.y},
                  (OrrTextStyle){.size = 12, .colour = orr_ui_tone(screen->ui, ORR_TONE_PLAIN)},
                  world->name);
}

static Sketch frame(OrrRect area, OrrVec3 pole, double reach_au)
{
    OrrVec3 right = fabs(pole.x) < 0.9 ? (OrrVec3){1, 0, 0} : (OrrVec3){0, 1, 0};
    right = orr_vec3_sub(right, orr_vec3_scale(pole, orr_vec3_dot(right, pole)));
    right = orr_vec3_scale(right, 1 / orr_vec3_length(right));
    return (Sketch){right,
                    {pole.y * right.z - pole.z * right.y, pole.z * right.x - pole.x * right.z,
                     pole.x * right.y - pole.y * right.x},
                    {area.x + area.width / 2, area.y + area.height / 2},
                    (fminf(area.width, area.height) / 2 - 8) / reach_au};
}

void drivers_draw_arc(Screen *screen, OrrRect area, const TransferRoute *route, Launch launch,
                      OrrColour colour)
{
    double depart_s = (double)(launch.is_open ? launch.depart : screen->snapshot->date),
           arrive_s = launch.is_open ? (double)launch.arrive : depart_s;
    OrrVec3 from = transfer_state(route, &route->from, depart_s).position,
            to = transfer_state(route, &route->to, arrive_s).position;
    double reach_au = fmax(1.12 * fmax(route->from.radius_au, route->to.radius_au),
                           fmax(orr_vec3_length(from), orr_vec3_length(to)));
    Sketch sketch = frame(area, route->pole, reach_au);
    orr_gfx_push_clip(screen->gfx, area);
    orr_draw_circle(screen->gfx, sketch.centre, 4,
                    screen_colour(route->star->bodies[route->centre].look.colour));
    draw_orbit(screen, &sketch, route, &route->from, depart_s);
    draw_orbit(screen, &sketch, route, &route->to, arrive_s);
    OrrOrbit arc;
    if (launch.is_open && transfer_orbit(route, depart_s, arrive_s, &arc)) {
        OrrConic conic = orr_orbit_conic(&arc, depart_s);
        double sweep_rad =
            orr_orbit_conic(&arc, arrive_s).true_anomaly_rad - conic.true_anomaly_rad;
        draw_conic(screen, &sketch, &conic, sweep_rad + (sweep_rad < 0 ? 2 * ORR_PI : 0), 1.8f,
                   colour);
    }
    Body scratch;
    OrrVec2 start = project(&sketch, from), end = project(&sketch, to);
    draw_end(screen, area, atlas_body(route->star, route->from.body, &scratch), start,
             start.y <= end.y);
    draw_end(screen, area, atlas_body(route->star, route->to.body, &scratch), end, end.y < start.y);
    orr_gfx_pop_clip(screen->gfx);
}

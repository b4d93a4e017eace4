/* Thrown ore: each packet as a chip of its chief mineral, with a short wake and the arc that it has
 * yet to fly. Main thread only. */
#include "game/map/scene.h"
#include "game/rules/drivers.h"

#define WAKE_RAD 0.16

typedef struct {
    OrrConic conic; /* where the packet is now */
    Spot centre, toward_periapsis, along;
} Arc;

static Spot arc_at(const void *context, double anomaly_rad)
{
    const Arc *arc = context;
    double e = arc->conic.eccentricity, cosine = cos(anomaly_rad);
    double radius = arc->conic.periapsis * (1 + e) / (1 + e * cosine);
    double x = radius * cosine, y = radius * sin(anomaly_rad);
    return (Spot){arc->centre.x + arc->toward_periapsis.x * x + arc->along.x * y,
                  arc->centre.y + arc->toward_periapsis.y * x + arc->along.y * y};
}

static float wake_opacity(const void *context, double anomaly_rad)
{
    const Arc *arc = context;
    return (float)fmax(0, 1 - (arc->conic.true_anomaly_rad - anomaly_rad) / WAKE_RAD);
}

static double turn_between(double from_rad, double to_rad)
{
    return to_rad >= from_rad ? to_rad - from_rad : to_rad - from_rad + 2 * ORR_PI;
}

static void draw_packet(Scene *scene, const Packet *packet)
{
    double time_s = scene->frame->time_s;
    TransferRoute route = transfer_route(scene->system, packet->from, packet->to);
    double size = fmax(route.from.radius_au, route.to.radius_au) * scene->lens.units_per_au;
    float shown = ramp(14, 40, (float)size);
    OrrOrbit orbit;
    if (shown == 0 ||
        !transfer_orbit(&route, (double)packet->depart, (double)packet->arrive, &orbit))
        return;
    OrrConic conic = orr_orbit_conic(&orbit, time_s);
    Arc arc = {conic, scene->marks[route.centre].spot,
               lens_span(&scene->lens, conic.toward_periapsis),
               lens_span(&scene->lens, conic.along)};
    double now = conic.true_anomaly_rad;
    double flown =
               turn_between(orr_orbit_conic(&orbit, (double)packet->depart).true_anomaly_rad, now),
           left =
               turn_between(now, orr_orbit_conic(&orbit, (double)packet->arrive).true_anomaly_rad);
    bool marked = marks_stand_out(scene, place_at(PLACE_BODY, packet->system, packet->from)) ||
                  marks_stand_out(scene, place_at(PLACE_BODY, packet->system, packet->to));
    const Rules *rules = scene->frame->snapshot->rules;
    OrrColour colour = orr_fade(look_colour(rules->goods[packet_chief_good(packet)].colour), shown);
    /* Dashes count from the far end, so they stand still as it moves. */
    if (marked || !scene->frame->hide_orbits)
        plot_curve(
            &scene->plot,
            &(Stroke){.colour = orr_fade(colour, marked ? 0.6f : 0.25f), .width = 1, .dash = 5},
            &(Curve){arc_at, NULL, &arc, now + left, now});
    plot_curve(&scene->plot, &(Stroke){.colour = orr_fade(colour, 0.8f), .width = 1.5f},
               &(Curve){arc_at, wake_opacity, &arc, now, now - fmin(flown, WAKE_RAD)});
    Spot spot = arc_at(&arc, now);
    if (!marks_show(scene, spot, 8))
        return;
    OrrVec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = point_toward(spot_point(spot), (float)(i * ORR_PI / 2), 3.4f);
    orr_draw_glow(scene->def.gfx, spot_point(spot), 8, orr_fade(colour, 0.5f));
    orr_draw_polygon(scene->def.gfx, corners, 4, colour);
}

void packets_draw(Scene *scene)
{
    const Snapshot *snapshot = scene->frame->snapshot;
    for (uint32_t i = 0; i < snapshot->packet_count; i++) {
        const Packet *packet = &snapshot->packets[i];
        if (packet->system == scene->system_id && scene->frame->time_s > (double)packet->depart &&
            scene->frame->time_s < (double)packet->arrive)
            draw_packet(scene, packet);
    }
}

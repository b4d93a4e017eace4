/* Orbits as thin lines that are brightest at the body and fade behind it, and the tails of comets.
 * Main thread only. */
#include "game/map/scene.h"

enum { TAIL_JOINTS = 8, TAIL_LIMIT = 12 };

static const double ICE_LINE_AU = 3.2; /* for a star as bright as the Sun */

typedef struct {
    OrrConic conic;
    Spot body, toward_periapsis, along; /* the last two for one au */
    double body_x, body_y;              /* in the orbit's plane */
} Path;

static double radius_at(const OrrConic *conic, double cosine)
{
    return conic->periapsis * (1 + conic->eccentricity) / (1 + conic->eccentricity * cosine);
}

/* Measured from the body, so that the line runs through it at any zoom. */
static Spot path_at(const void *context, double anomaly_rad)
{
    const Path *path = context;
    double cosine = cos(anomaly_rad), radius = radius_at(&path->conic, cosine);
    double x = radius * cosine - path->body_x, y = radius * sin(anomaly_rad) - path->body_y;
    return (Spot){path->body.x + path->toward_periapsis.x * x + path->along.x * y,
                  path->body.y + path->toward_periapsis.y * x + path->along.y * y};
}

static float path_opacity(const void *context, double anomaly_rad)
{
    const Path *path = context;
    double behind = (path->conic.true_anomaly_rad - anomaly_rad) / (2 * ORR_PI);
    float left = behind < 0 ? 0 : 1 - (float)behind;
    return 0.2f + 0.8f * left * left * left;
}

static void plot_orbit(const Scene *scene, const Mark *mark, const Body *body, Stroke stroke)
{
    OrrConic conic = body_conic(body, scene->frame->time_s);
    double now = conic.true_anomaly_rad, radius = radius_at(&conic, cos(now));
    Path path = {conic,
                 mark->spot,
                 lens_span(&scene->lens, conic.toward_periapsis),
                 lens_span(&scene->lens, conic.along),
                 radius * cos(now),
                 radius * sin(now)};
    Curve curve = {path_at, path_opacity, &path, now, now - 2 * ORR_PI};
    if (conic.eccentricity >= 1) {
        double end = fmax(0.985 * acos(-1 / conic.eccentricity), fabs(now));
        curve.to = end;
        plot_curve(&scene->plot, &stroke, &curve);
        curve.to = -end;
    }
    plot_curve(&scene->plot, &stroke, &curve);
}

/* The view is parallel, so without this a planet seen close up would be crossed by the orbits of
 * everything that happens to lie behind it. */
static float orbit_strength(const Scene *scene, const Mark *mark, const Body *body)
{
    static const float kinds[] = {
        [BODY_STAR] = 0.45f, [BODY_PLANET] = 1,   [BODY_GIANT] = 1, [BODY_DWARF] = 0.3f,
        [BODY_MOON] = 0.7f,  [BODY_ASTEROID] = 0, [BODY_COMET] = 0};
    double size = orr_vec3_distance(mark->position, scene->marks[body->parent].position) *
                  scene->lens.units_per_au;
    float screens = (float)(size / scene->viewport.height);
    float strength = marks_stand_out(scene, mark->place) ? 1 : kinds[body->kind];
    if (body->kind == BODY_MOON && body->radius_km < 150)
        strength *= 0.5f;
    strength *= mixed(1, 0.45f, ramp(1, 8, screens));
    strength *= mark->inside ? mixed(1, 0.4f, ramp(20, 200, screens)) : ramp(40, 8, screens);
    return strength * mark->opacity * ramp(50, 15, mark->radius);
}

/* A line down to the ecliptic shows how far above it something is. */
static void plot_stalk(const Scene *scene, const Mark *mark)
{
    Spot foot = lens_project(&scene->lens, (OrrVec3){mark->position.x, mark->position.y, 0});
    double length = spot_distance(foot, mark->spot);
    if (length < 12 || length > scene->viewport.height / 2)
        return;
    Stroke stroke = {.colour = orr_fade(scene->def.accent, 0.5f), .width = 1, .dash = 4};
    plot_line(&scene->plot, &stroke, mark->spot, foot, 1, 1);
    plot_dot(&scene->plot, foot, 1.5f, stroke.colour);
}

void orbits_draw(Scene *scene)
{
    for (const Mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++) {
        Body scratch;
        const Body *body = atlas_body(scene->system, mark->place.index, &scratch);
        float strength = body->parent == NO_BODY ? 0 : orbit_strength(scene, mark, body);
        if (strength < 0.01f)
            continue;
        bool selected = place_equal(mark->place, scene->frame->selected);
        const double *air = body->look.air_colour;
        OrrColour own = look_colour(body->look.surface == SURFACE_OCEAN ? air : body->look.colour);
        OrrColour colour =
            selected ? scene->def.accent : orr_colour_mix(own, orr_rgb(0x9dc0f0), 0.3f);
        plot_orbit(scene, mark, body,
                   (Stroke){.colour = orr_fade(colour, strength), .width = 1.3f});
        if (selected && body->kind != BODY_MOON)
            plot_stalk(scene, mark);
    }
}

typedef struct {
    Spot away, bend; /* to its tip, if it were straight, and how far the tip lags from there */
    float head_width, tip_width;
    OrrColour colour;
} Tail;

static void draw_tail(Scene *scene, const Mark *mark, const Tail *tail)
{
    OrrVertex edges[TAIL_JOINTS][2], vertices[6 * (TAIL_JOINTS - 1)];
    for (int i = 0; i < TAIL_JOINTS; i++) {
        float along = (float)i / (TAIL_JOINTS - 1), left = 1 - along;
        along *= along;
        OrrVec2 middle = {(float)(mark->spot.x + (tail->away.x + tail->bend.x * along) * along),
                          (float)(mark->spot.y + (tail->away.y + tail->bend.y * along) * along)};
        float heading = (float)atan2(tail->away.y + 2 * tail->bend.y * along,
                                     tail->away.x + 2 * tail->bend.x * along);
        float width = mixed(tail->head_width, tail->tip_width, along);
        for (int side = 0; side < 2; side++) {
            float across = side ? width : -width;
            edges[i][side] =
                (OrrVertex){point_toward(middle, heading + (float)(ORR_PI / 2), across),
                            {across, width},
                            orr_fade(tail->colour, left * mark->opacity)};
        }
    }
    for (int i = 0; i + 1 < TAIL_JOINTS; i++) {
        OrrVertex *quad = &vertices[6 * i];
        quad[0] = quad[3] = edges[i][0];
        quad[1] = edges[i][1];
        quad[2] = quad[4] = edges[i + 1][1];
        quad[5] = edges[i + 1][0];
    }
    shading_draw(&scene->globes.shading, &(Shaded){SHADER_STREAK, .vertices = vertices,
                                                   .vertex_count = ORR_COUNT(vertices)});
}

/* Gas streams straight away from the star; dust is left behind along the orbit. */
static void draw_comet(Scene *scene, Mark *mark, const Body *body, float activity)
{
    double length_au =
        fmin(0.1 + 1.1 * activity, 0.8 * scene->viewport.height / scene->lens.units_per_au);
    float length = (float)(length_au * scene->lens.units_per_au);
    if (length < 4 || !marks_show(scene, mark->spot, length))
        return;
    double time_s = scene->frame->time_s;
    OrrVec3 lag = orr_vec3_sub(body_offset(body, time_s - 3600), body_offset(body, time_s));
    Spot away = lens_span(
        &scene->lens, orr_vec3_scale(mark->position, length_au / orr_vec3_length(mark->position)));
    Spot bend = lens_span(
        &scene->lens, orr_vec3_scale(lag, 0.24 * length_au / fmax(orr_vec3_length(lag), 1e-12)));
    float strength = sqrtf(activity), head = 1.8f + length * 0.018f;
    draw_tail(scene, mark,
              &(Tail){spot_between((Spot){0}, away, 0.85), bend, 1.3f * head, 2 + length * 0.16f,
                      orr_fade(orr_rgb(0xffd9a0), 0.45f * strength)});
    draw_tail(
        scene, mark,
        &(Tail){
            away, {0, 0}, head, 2 + length * 0.06f, orr_fade(orr_rgb(0x3d8cff), 0.7f * strength)});
    /* One that is large enough shows the rays in its gas, and a bright edge to its dust. */
    float detail = ramp(60, 160, length) * strength;
    for (uint32_t i = 0; i < 5 && detail > 0; i++) {
        double splay = 0.028 * (i - 2.5 + noise_share(mark->place.index, i));
        Spot ray = {away.x - away.y * splay, away.y + away.x * splay};
        draw_tail(
            scene, mark,
            &(Tail){spot_between((Spot){0}, ray, 0.7 + 0.5 * noise_share(mark->place.index, 9 + i)),
                    {0, 0},
                    0.3f * head,
                    1 + length * 0.01f,
                    orr_fade(orr_rgb(0x78c0ff), 0.3f * detail)});
    }
    if (detail > 0)
        draw_tail(scene, mark,
                  &(Tail){spot_between((Spot){0}, away, 0.75), spot_between((Spot){0}, bend, 0.6),
                          head, length * 0.06f, orr_fade(orr_rgb(0xfff0d8), 0.4f * detail)});
    float coma = 3 + 2.4f * head + mark->radius;
    shading_draw_glow(&scene->globes.shading, spot_point(mark->spot), coma,
                      orr_fade(orr_rgb(0xa8f0e8), strength * mark->opacity));
    mark->reach = fmaxf(mark->reach, 0.6f * coma);
}

/* From 0 at the ice line to 1 at the star. */
static float comet_activity(const Scene *scene, BodyId id)
{
    const StarSystem *system = scene->system;
    const Mark *mark = &scene->marks[id];
    if (system->bodies[id].kind != BODY_COMET || mark->opacity <= 0)
        return 0;
    double ice_line_au = ICE_LINE_AU * sqrt(fmax(system->bodies[0].luminosity_suns, 1e-6));
    return (float)fmax(1 - orr_vec3_length(mark->position) / ice_line_au, 0);
}

/* Where a mod has hundreds, only the most active grow tails, as if the ice line had moved in. */
void comets_draw(Scene *scene)
{
    float most[TAIL_LIMIT + 1] = {0};
    for (BodyId id = 1; id < scene->system->body_count; id++) {
        float activity = comet_activity(scene, id);
        for (int rank = 0; rank <= TAIL_LIMIT && activity > most[TAIL_LIMIT]; rank++) {
            float lesser = fminf(activity, most[rank]);
            most[rank] = fmaxf(activity, most[rank]);
            activity = lesser;
        }
    }
    float least = most[TAIL_LIMIT];
    for (BodyId id = 1; id < scene->system->body_count; id++) {
        float activity = comet_activity(scene, id);
        if (activity > least)
            draw_comet(scene, &scene->marks[id], &scene->system->bodies[id],
                       (activity - least) / (1 - least));
    }
}

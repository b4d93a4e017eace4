/* Stars, planets, moons and small bodies. One that is too far to see at its true size is drawn at
 * the size of a symbol, and merges into what it orbits once the two would touch. Main thread only.
 */
#include "game/map/scene.h"

#include <stdlib.h>

enum { CLOSE_BELT_BODY_LIMIT = 64, ECLIPSE_LIMIT = 4 };

/* Anything smaller is a plain dot. */
static const float GLOBE_RADIUS = 2.2f;

static float true_radius(const Scene *scene, const Body *body)
{
    return (float)(body->radius_km / KM_PER_AU * scene->lens.units_per_au);
}

static float drawn_radius(const Scene *scene, const Body *body)
{
    float bulk = (float)body->radius_km, symbol;
    if (body->kind == BODY_STAR)
        symbol = clamped(11.5f * powf(bulk / 695700, 0.2f), 6, 15);
    else
        symbol = clamped(8 * powf(bulk / 6371, bulk > 6371 ? 0.19f : 0.36f), 1.05f, 13);
    float zoom = clamped(powf((float)scene->lens.units_per_au / 150, 0.15f), 0.5f, 1.25f);
    /* Among one planet's moons there is room to show their faces. */
    zoom *= mixed(1, 1.7f, ramp(logf(10000), logf(200000), (float)log(scene->lens.units_per_au)));
    symbol = fmaxf(symbol * zoom, 1);
    double life = true_radius(scene, body);
    return (float)sqrt(sqrt(life * life * life * life + symbol * symbol * symbol * symbol));
}

/* A planet fades away once it is many screens across, or it would hide the moon that is looked at.
 */
static float looming_opacity(const Scene *scene, float radius)
{
    return ramp(8, 3, radius / scene->viewport.height);
}

static void measure_rings(const Scene *scene, Mark *mark, const Body *body)
{
    double x = orr_vec3_dot(body->pole, scene->lens.right),
           y = -orr_vec3_dot(body->pole, scene->lens.up);
    double lean = hypot(x, y);
    if (globe_extent(body) == 1 || lean < 0.01)
        return;
    mark->across_rings = (OrrVec2){(float)(x / lean), (float)(y / lean)};
    mark->ring_depth =
        fmaxf(1, mark->reach * (float)fabs(orr_vec3_dot(body->pole, scene->lens.out)));
}

static Mark *add_body(Scene *scene, BodyId id, const Body *body, OrrVec3 position)
{
    Mark *mark = marks_add(scene, place_at(PLACE_BODY, scene->system_id, id), position,
                           drawn_radius(scene, body));
    mark->reach = mark->radius * globe_extent(body);
    measure_rings(scene, mark, body);
    mark->inside =
        marks_show(scene, mark->spot, mark->radius * (body->look.ring_outer_km > 0 ? 3 : 1.3));
    mark->inside &= looming_opacity(scene, mark->radius) > 0;
    if (body->parent == NO_BODY)
        return mark;
    const Mark *parent = &scene->marks[body->parent];
    const Body *parent_body = &scene->system->bodies[body->parent];
    float swelling = parent->reach - true_radius(scene, parent_body) * globe_extent(parent_body);
    float apart = (float)(orr_vec3_distance(position, parent->position) * scene->lens.units_per_au);
    /* Small bodies are many, and need more room before they are worth showing. */
    float room = body->kind == BODY_ASTEROID || body->kind == BODY_COMET ? 30 : 2;
    mark->opacity =
        parent->opacity * ramp(room, 2 * room + 8, apart - swelling - 0.5f * mark->radius);
    if (mark->opacity < 0.3f && room < 30)
        mark->host = parent->host;
    return mark;
}

const Mark *bodies_mark(Scene *scene, BodyId body)
{
    const StarSystem *system = scene->system;
    if (body < system->body_count)
        return &scene->marks[body];
    if (body - system->body_count >= system->belt_body_count)
        return NULL;
    const Mark *found = marks_find(scene, place_at(PLACE_BODY, scene->system_id, body));
    Body scratch;
    return found ? found
                 : add_body(scene, body, atlas_body(system, body, &scratch),
                            atlas_position(system, body, scene->frame->time_s));
}

/* Belt bodies are specks, but for those that matter to the player or are seen from close by. */
static void place_belt_bodies(Scene *scene)
{
    Place wanted[] = {scene->focus, scene->frame->selected, scene->frame->hovered};
    for (size_t i = 0; i < ORR_COUNT(wanted); i++)
        if (wanted[i].kind == PLACE_BODY && wanted[i].system == scene->system_id)
            bodies_mark(scene, wanted[i].index);
    for (uint32_t i = 0; scene->view && i < scene->view->site_count; i++)
        bodies_mark(scene, scene->view->sites[i].body);
    for (uint32_t i = 0; scene->view && i < scene->view->colony_count; i++)
        bodies_mark(scene, scene->view->colonies[i].body);
    for (uint32_t i = 0; scene->view && i < scene->view->contact_count; i++)
        if (scene->view->contacts[i].place.kind == PLACE_BODY)
            bodies_mark(scene, scene->view->contacts[i].place.index);
    if (!belts_are_close(&scene->lens))
        return;
    BodyId near[CLOSE_BELT_BODY_LIMIT];
    Spot centre = {scene->size.x / 2.0, scene->size.y / 2.0};
    double reach = spot_distance(centre, (Spot){0});
    uint32_t count = belts_near(&scene->belts, centre, reach, near, CLOSE_BELT_BODY_LIMIT);
    for (uint32_t i = 0; i < count; i++)
        bodies_mark(scene, near[i]);
}

void bodies_place(Scene *scene)
{
    const StarSystem *system = scene->system;
    for (BodyId id = 0; id < system->body_count; id++)
        add_body(scene, id, &system->bodies[id], atlas_position(system, id, scene->frame->time_s));
    belts_draw(&scene->belts, system, &scene->lens, scene->frame->time_s, &scene->plot);
    scene->bodies_drawn = 0;
    place_belt_bodies(scene);
}

/* The star that gives it the most light. */
static BodyId find_sun(const Scene *scene, OrrVec3 position)
{
    BodyId sun = 0;
    double most = 0;
    for (BodyId id = 0; id < scene->system->body_count; id++) {
        const Body *body = &scene->system->bodies[id];
        if (body->kind != BODY_STAR)
            continue;
        double distance = orr_vec3_distance(position, scene->marks[id].position);
        if (body->luminosity_suns > most * distance * distance) {
            most = body->luminosity_suns / (distance * distance);
            sun = id;
        }
    }
    return sun;
}

/* The shadows of its moons and of its planet. One that takes under a fiftieth of the light is not
 * worth drawing. */
static uint32_t find_eclipses(const Scene *scene, BodyId id, BodyId sun, Eclipse *eclipses)
{
    const StarSystem *system = scene->system;
    uint32_t count = 0;
    for (BodyId other = 1; id < system->body_count && other < system->body_count; other++) {
        const Body *caster = &system->bodies[other], *body = &system->bodies[id];
        if (caster->kind == BODY_STAR || (caster->parent != id && body->parent != other))
            continue;
        Shadow shadow = shadow_cast(system, sun, other, id, scene->frame->time_s);
        bool is_deep = shadow.penumbra + shadow.umbra > 0.14 * (shadow.penumbra - shadow.umbra);
        if (shadow.behind > 0 && is_deep && count < ECLIPSE_LIMIT &&
            orr_vec3_length(shadow.centre) < shadow.penumbra + globe_equator_km(body))
            eclipses[count++] = (Eclipse){shadow, caster->pressure_bar > 0.1};
    }
    return count;
}

static void draw_globe(Scene *scene, const Mark *mark, const Body *body)
{
    BodyId sun = find_sun(scene, mark->position);
    OrrVec3 toward = orr_vec3_sub(scene->marks[sun].position, mark->position);
    toward = orr_vec3_scale(toward, 1 / fmax(orr_vec3_length(toward), 1e-12));
    /* A symbol's light is brought round toward the viewer, or half the planets would be dark. Its
     * lit side still faces the star. */
    double symbolic = ramp(0.9f, 0.3f, true_radius(scene, body) / mark->radius);
    double behind = 0.45 - orr_vec3_dot(toward, scene->lens.out);
    toward =
        orr_vec3_add(toward, orr_vec3_scale(scene->lens.out, symbolic * fmax(behind, 0) * 0.9));
    double turns = body->rotation_hours != 0 ? scene->spin_time_s / 3600 / body->rotation_hours : 0;
    Eclipse eclipses[ECLIPSE_LIMIT];
    uint32_t eclipse_count =
        symbolic > 0 ? 0 : find_eclipses(scene, mark->place.index, sun, eclipses);
    globe_draw(
        &scene->globes,
        &(Globe){.body = body,
                 .site = scene->view ? snapshot_site(scene->frame->snapshot, mark->place) : NULL,
                 .system = scene->system,
                 .lens = &scene->lens,
                 .centre = spot_point(mark->spot),
                 .radius = mark->radius,
                 .opacity = mark->opacity * looming_opacity(scene, mark->radius),
                 .toward_light = orr_vec3_scale(toward, 1 / fmax(orr_vec3_length(toward), 1e-12)),
                 .eclipses = eclipses,
                 .eclipse_count = eclipse_count,
                 .light_colour = scene->system->bodies[sun].look.colour,
                 .spin_rad = body->prime_meridian_rad + 2 * ORR_PI * fmod(turns, 1)});
}

static Halo halo_of(const Body *star, Spot spot, float radius, float opacity)
{
    OrrColour deep = look_colour(star_deep_colour(star).rgb);
    return (Halo){spot, radius * 0.9, radius * 2.4 + fmin(radius * 19, 230),
                  orr_fade(deep, mixed(0.5f, 0.85f, ramp(60, 14, radius)) * opacity)};
}

Halo bodies_first_halo(const Scene *scene)
{
    const Body *star = &scene->system->bodies[0];
    float radius = drawn_radius(scene, star);
    return halo_of(star, lens_project(&scene->lens, (OrrVec3){0}), radius,
                   looming_opacity(scene, radius));
}

static void plot_starlight(const Scene *scene, const Mark *mark, const Body *star)
{
    if (mark != scene->marks)
        plot_halo(&scene->plot, halo_of(star, mark->spot, mark->radius,
                                        mark->opacity * looming_opacity(scene, mark->radius)));
    OrrColour colour = look_colour(star->look.colour);
    double radius = mark->radius;
    /* The spikes of a lens, which go as the disc grows large enough to be looked at. */
    float spikes = ramp(40, 14, mark->radius) * mark->opacity;
    for (int i = 0; i < 4 && spikes > 0; i++) {
        Spot tip = {mark->spot.x + (i < 2 ? 2 * i - 1 : 0) * radius * 8,
                    mark->spot.y + (i < 2 ? 0 : 2 * i - 5) * radius * 5};
        Spot knee = spot_between(mark->spot, tip, 0.45);
        Stroke stroke = {.colour = orr_fade(colour, spikes), .width = 1.2f};
        plot_line(&scene->plot, &stroke, mark->spot, knee, 0.9f, 0.2f);
        plot_line(&scene->plot, &stroke, knee, tip, 0.2f, 0);
    }
}

static void wish_label(Scene *scene, const Mark *mark, const Body *body)
{
    static const struct {
        float importance;
        uint32_t colour;
    } kinds[] = {[BODY_STAR] = {58, 0xf3e9d2},  [BODY_PLANET] = {60, 0xdde4ee},
                 [BODY_GIANT] = {60, 0xdde4ee}, [BODY_DWARF] = {30, 0xa3adbd},
                 [BODY_MOON] = {34, 0xa9b3c3},  [BODY_ASTEROID] = {10, 0x788394},
                 [BODY_COMET] = {10, 0x79a0ad}};
    bool small = body->kind == BODY_ASTEROID || body->kind == BODY_COMET;
    float importance = kinds[body->kind].importance + log10f((float)body->radius_km + 1);
    /* The smaller a body, the closer the map must be before it is named. */
    double from_star_au = fmax(orr_vec3_length(mark->position), 0.2);
    double prominence = from_star_au * scene->lens.units_per_au * sqrt(body->radius_km + 12);
    if (body->kind == BODY_COMET && from_star_au < 2.5)
        prominence *= 9 / from_star_au;
    if (small && prominence < 6000)
        importance = 0;
    Label *label = labels_wish(scene, mark, body->name, mark->opacity < 0.6f ? 0 : importance);
    label->colour = orr_rgb(kinds[body->kind].colour);
    label->strong = kinds[body->kind].importance > 50;
    if (mark->ring_depth > 0 && fabsf(mark->across_rings.y) > fabsf(mark->across_rings.x))
        label->side = SIDE_BELOW;
    /* A comet's name keeps out of its tail. */
    if (body->kind == BODY_COMET && mark->spot.x > scene->marks[0].spot.x)
        label->side = SIDE_LEFT;
}

typedef struct {
    double depth;
    uint32_t mark;
} Depth;

static int compare_depths(const void *a, const void *b)
{
    double first = ((const Depth *)a)->depth, second = ((const Depth *)b)->depth;
    return (first > second) - (first < second);
}

void bodies_draw(Scene *scene)
{
    Depth *order = orr_alloc(scene->mark_count, sizeof *order);
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->mark_count; i++) {
        const Mark *mark = &scene->marks[i];
        if (i < scene->system->body_count && scene->system->bodies[i].kind == BODY_STAR)
            plot_starlight(scene, mark, &scene->system->bodies[i]);
        if (mark->inside && (mark->opacity > 0 || mark->host == i))
            order[count++] = (Depth){orr_vec3_dot(mark->position, scene->lens.out), i};
    }
    qsort(order, count, sizeof *order, compare_depths);
    for (uint32_t i = 0; i < count; i++) {
        const Mark *mark = &scene->marks[order[i].mark];
        Body scratch;
        const Body *body = atlas_body(scene->system, mark->place.index, &scratch);
        scene->bodies_drawn += mark->place.index < scene->system->body_count && mark->opacity > 0;
        wish_label(scene, mark, body);
        OrrColour dot = orr_colour_mix(look_colour(body->look.colour), orr_rgb(0xffffff), 0.3f);
        if (mark->radius >= GLOBE_RADIUS && mark->opacity > 0)
            draw_globe(scene, mark, body);
        else if (body->kind == BODY_MOON)
            shading_draw_disc(&scene->globes.shading, spot_point(mark->spot), mark->radius,
                              orr_fade(dot, mark->opacity));
        else
            plot_dot(&scene->plot, mark->spot, mark->radius, orr_fade(dot, 0.9f * mark->opacity));
    }
    free(order);
}

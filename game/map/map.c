/* The map's life, and the order in which its parts are drawn. Main thread only. */
#include "game/map/state.h"

#include <stdlib.h>
#include <string.h>

/* A few frames' worth. */
enum { UNSEEN_UPLOADS = 16 };

/* Game seconds in a real one. Any faster and a turning planet would only flicker. */
static const double FASTEST_SPIN = 12000, STROBING_S = 900;
static const double BELT_PICK_MARGIN = 4;

static const struct {
    float belt_share;
    int32_t widest_skin;
} qualities[MAP_QUALITY_COUNT] = {{0.35f, 1024}, {1, 1024}, {1, 2048}};

Map *map_create(const MapDef *def)
{
    Map *map = orr_alloc(1, sizeof *map);
    map->scene.def = *def;
    if (!def->accent.a)
        map->scene.def.accent = orr_rgb(0x5cc8ff);
    map->scene.globes = globes_create(def->gfx, content_mods(def->content), def->threads);
    map->sky.stars = content_sky(def->content, &map->sky.star_count);
    map->scene.belts =
        (Belts){def->gfx, def->threads, .prefers_gpu = !orr_gfx_is_software(def->gfx)};
    map->camera = camera_start();
    map_set_quality(map, MAP_QUALITY_MEDIUM);
    return map;
}

bool map_check_shaders(OrrGfx *gfx, const Content *content, OrrError *error)
{
    const OrrMods *mods = content_mods(content);
    return orr_mods_count(mods) == 1 || shading_check_shaders(gfx, mods, error);
}

/* The marks and belts of the last picture mean nothing in another system. */
static void forget_picture(Map *map)
{
    Scene *scene = &map->scene;
    belts_forget(&scene->belts);
    scene->system = NULL;
    scene->mark_count = scene->label_count = scene->bodies_drawn = 0;
    memset(scene->flashes, 0, sizeof scene->flashes);
}

void map_destroy(Map *map)
{
    if (!map)
        return;
    forget_picture(map);
    belts_release(&map->scene.belts);
    globes_destroy(&map->scene.globes);
    sky_release(&map->sky);
    free(map->scene.plot.pixels);
    free(map->scene.marks);
    free(map->scene.wishes);
    free(map->scene.fleets);
    free(map->sample);
    free(map);
}

void map_set_atlas(Map *map, const Atlas *atlas)
{
    forget_picture(map);
    map->atlas = atlas;
    map->scene.fleet_count = 0;
    map->system = 0;
    map->focus = (Place){0};
    map->camera = camera_start();
    map_focus(map, place_at(PLACE_SYSTEM, 0, 0), 0);
    map_settle(map);
}

void map_set_quality(Map *map, MapQuality quality)
{
    ORR_ASSERT((uint32_t)quality < MAP_QUALITY_COUNT, "there is no quality %d", quality);
    map->scene.belts.share = qualities[quality].belt_share;
    map->scene.globes.widest_skin = qualities[quality].widest_skin;
}

void map_upload(Map *map)
{
    surfaces_upload(map->scene.globes.surfaces);
    map->uploads_since_draw += map->uploads_since_draw < UNSEEN_UPLOADS;
}

bool map_take_fault(Map *map, OrrError *fault)
{
    return surfaces_take_fault(map->scene.globes.surfaces, fault);
}

void map_finish_surfaces(Map *map)
{
    surfaces_finish(map->scene.globes.surfaces);
}

bool map_is_moving(const Map *map)
{
    /* A map that is not being drawn cannot come to rest, and must not keep the program awake. */
    bool moving = camera_is_moving(&map->camera) || labels_are_fading(&map->scene) ||
                  effects_are_playing(&map->scene);
    return moving && map->uploads_since_draw < UNSEEN_UPLOADS;
}

bool map_is_busy(const Map *map)
{
    return map_is_moving(map) || surfaces_are_baking(map->scene.globes.surfaces);
}

static void start_picture(Map *map, const MapFrame *frame, const StarSystem *system,
                          const Camera *camera)
{
    Scene *scene = &map->scene;
    if (scene->system != system)
        forget_picture(map);
    scene->frame = frame;
    scene->system = system;
    scene->size = orr_gfx_size(scene->def.gfx);
    scene->viewport = camera->viewport;
    scene->lens = camera_lens(camera);
    scene->mark_count = scene->wish_count = 0;
    float scale = orr_gfx_scale(scene->def.gfx);
    Plot *plot = &scene->plot;
    plot_resize(plot, (int32_t)lroundf(scene->size.x * scale),
                (int32_t)lroundf(scene->size.y * scale), scale);
    sky_draw(&map->sky, &scene->lens, system ? bodies_first_halo(scene) : (Halo){0}, plot);
    orr_gfx_set_backdrop(scene->def.gfx, plot->pixels, plot->width, plot->height);
}

static void draw_system(Scene *scene)
{
    shading_begin(&scene->globes.shading, &scene->plot);
    bodies_place(scene);
    if (!scene->frame->hide_orbits)
        orbits_draw(scene);
    comets_draw(scene);
    bodies_draw(scene);
    if (scene->view) {
        holdings_draw(scene);
        packets_draw(scene);
        points_draw(scene);
        effects_draw(scene);
        fleets_draw(scene);
    } else {
        memset(scene->flashes, 0, sizeof scene->flashes);
    }
    marks_draw_selection(scene);
    labels_draw(scene);
    for (const Label *label = scene->labels; label < scene->labels + scene->label_count; label++)
        belts_shade(&scene->belts, label->rect, label->shown);
    if (!scene->frame->hide_scale)
        ruler_draw(scene);
    shading_end(&scene->globes.shading, scene->def.threads);
}

static OrrRect whole_canvas(const Map *map)
{
    OrrVec2 size = orr_gfx_size(map->scene.def.gfx);
    return (OrrRect){0, 0, size.x, size.y};
}

void map_draw(Map *map, const MapFrame *frame)
{
    Scene *scene = &map->scene;
    bool has_viewport = frame->viewport.width >= 1 && frame->viewport.height >= 1;
    map->camera.viewport = has_viewport ? frame->viewport : whole_canvas(map);
    map->uploads_since_draw = 0;
    scene->settled = map->wants_settling;
    view_advance(map, frame);

    bool strobing = fabs(frame->time_s - map->time_s) > STROBING_S && !scene->settled;
    scene->spin_time_s =
        strobing ? scene->spin_time_s + FASTEST_SPIN * frame->elapsed_s : frame->time_s;
    map->time_s = frame->time_s;

    start_picture(map, frame, map->atlas ? &map->atlas->systems[map->system] : NULL, &map->camera);
    free(map->sample);
    map->sample = NULL;
    scene->system_id = map->system;
    scene->focus = map->focus;
    scene->view = frame->snapshot ? snapshot_system(frame->snapshot, map->system) : NULL;
    if (scene->system)
        draw_system(scene);
}

void map_draw_sample(Map *map)
{
    Scene *scene = &map->scene;
    bool is_first = !map->sample;
    if (is_first)
        map->sample = sample_create();
    Camera camera = camera_start();
    camera.viewport = whole_canvas(map);
    MapFrame frame = {0};
    start_picture(map, &frame, sample_system(map->sample), &camera);
    if (is_first)
        scene->belts.prefers_gpu = !orr_gfx_is_software(scene->def.gfx) && sample_gpu_wins(scene);
    scene->system_id = NO_SYSTEM;
    scene->focus = (Place){0};
    scene->view = NULL;
    scene->settled = true;
    draw_system(scene);
    /* None of it can be picked. */
    scene->mark_count = scene->label_count = 0;
}

void map_draw_ground_track(Map *map, BodyId body, const OrrVec3 *points, uint32_t count,
                           OrrColour colour)
{
    const Scene *scene = &map->scene;
    if (body >= scene->mark_count || scene->marks[body].radius < 40)
        return;
    const Mark *mark = &scene->marks[body];
    for (uint32_t i = 0; i + 1 < count; i += 2) {
        OrrVec2 ends[2];
        for (uint32_t end = 0; end < 2; end++) {
            double to_radius =
                mark->radius / scene->lens.units_per_au / orr_vec3_length(points[i + end]);
            Spot span = lens_span(&scene->lens, orr_vec3_scale(points[i + end], to_radius));
            ends[end] = spot_point((Spot){mark->spot.x + span.x, mark->spot.y + span.y});
        }
        if (orr_vec3_dot(points[i], scene->lens.out) > 0)
            orr_draw_line(scene->def.gfx, ends[0], ends[1], 1.2f, colour);
    }
}

uint32_t map_bodies_drawn(const Map *map)
{
    return map->scene.bodies_drawn + belts_inside(&map->scene.belts);
}

Place map_pick(const Map *map, OrrVec2 at, Place after)
{
    const Scene *scene = &map->scene;
    if (!scene->mark_count)
        return (Place){0};
    Spot spot = {at.x, at.y};
    const Mark *mark = marks_pick(scene, spot, after);
    /* A speck that is hovered gets a mark, which must not then hold the cursor against the next. */
    if (mark && (mark->place.kind != PLACE_BODY || mark->place.index < scene->system->body_count ||
                 spot_distance(mark->spot, spot) < mark->radius + 2))
        return mark->place;
    BodyId body;
    if (belts_near(&scene->belts, spot, BELT_PICK_MARGIN, &body, 1))
        return place_at(PLACE_BODY, scene->system_id, body);
    if (mark)
        return mark->place;
    OrrVec3 position = lens_unproject(&scene->lens, spot, 0);
    return (Place){
        .kind = PLACE_SPACE, .system = scene->system_id, .x_au = position.x, .y_au = position.y};
}

bool map_project(const Map *map, Place place, OrrVec2 *at)
{
    const Scene *scene = &map->scene;
    const Mark *mark = marks_find(scene, place);
    bool here = scene->mark_count && place.system == scene->system_id;
    Spot spot;
    if (mark)
        spot = mark->spot;
    else if (here && place.kind == PLACE_SPACE)
        spot = lens_project(&scene->lens, place_in_space(place));
    else if (here && place.kind == PLACE_BODY &&
             place.index < scene->system->body_count + scene->system->belt_body_count)
        spot = lens_project(&scene->lens, atlas_position(scene->system, place.index, map->time_s));
    else
        return false;
    *at = spot_point(spot);
    return orr_rect_contains(scene->viewport, *at);
}

/* Seen from a little above its equator, with its pole leaning to the right. */
static Lens portrait_lens(const Body *body)
{
    OrrVec3 pole = orr_vec3_length(body->pole) > 0 ? body->pole : (OrrVec3){0, 0, 1};
    Lens flat = lens_facing(acos(fmax(fmin(pole.z, 1), -1)), atan2(pole.x, -pole.y));
    Lens local = lens_facing(70 * ORR_DEGREE, 0);
    OrrVec3 up =
        orr_vec3_add(orr_vec3_scale(flat.up, local.up.y), orr_vec3_scale(flat.out, local.up.z));
    double lean = sin(16 * ORR_DEGREE), level = cos(16 * ORR_DEGREE);
    return (Lens){.right =
                      orr_vec3_add(orr_vec3_scale(flat.right, level), orr_vec3_scale(up, lean)),
                  .up = orr_vec3_sub(orr_vec3_scale(up, level), orr_vec3_scale(flat.right, lean)),
                  .out = orr_vec3_add(orr_vec3_scale(flat.up, local.out.y),
                                      orr_vec3_scale(flat.out, local.out.z))};
}

void map_draw_world(Map *map, const Snapshot *snapshot, Place place, OrrRect rect, double turn_rad)
{
    if (!map->atlas || place.kind != PLACE_BODY || place.system >= map->atlas->system_count)
        return;
    const StarSystem *system = &map->atlas->systems[place.system];
    if (place.index >= system->body_count + system->belt_body_count ||
        !(rect.width > 0 && rect.height > 0))
        return;
    Body scratch;
    Body body = *atlas_body(system, place.index, &scratch);
    float extent = globe_extent(&body);
    /* Faint rings would leave no room for the planet. */
    if (extent == 1)
        body.look.ring_opacity = 0;
    float radius = fminf(rect.width / extent, rect.height / fmaxf(1, 0.5f * extent)) / 2.2f;
    if (body.kind == BODY_STAR)
        radius *= 0.85f;
    Lens lens = portrait_lens(&body);
    OrrVec3 light =
        orr_vec3_add(orr_vec3_add(orr_vec3_scale(lens.right, -0.68), orr_vec3_scale(lens.up, 0.4)),
                     orr_vec3_scale(lens.out, 0.6145));
    globe_draw(&map->scene.globes,
               &(Globe){.body = &body,
                        .site = snapshot ? snapshot_site(snapshot, place) : NULL,
                        .system = system,
                        .lens = &lens,
                        .centre = {rect.x + rect.width / 2, rect.y + rect.height / 2},
                        .radius = radius,
                        .opacity = 1,
                        .toward_light = light,
                        .light_colour = system->bodies[0].look.colour,
                        .spin_rad = turn_rad - ORR_PI / 2,
                        .is_portrait = true});
}

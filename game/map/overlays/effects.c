/* Wrecks, and the flash of a jump. Main thread only. */
#include "game/map/scene.h"

/* Of more wrecks than this, the older are only crosses. */
enum { HULK_LIMIT = 24 };

static const float FLASH_S = 1.1f, TURN = (float)(2 * ORR_PI);
/* So long does a wreck glow. */
static const double EMBERS_S = 900;

/* Up to `reach` either way, and the same for the same seed. */
static Spot scattered(Spot spot, uint32_t seed, float reach)
{
    return (Spot){spot.x + reach * (2 * noise_share(seed, 1) - 1),
                  spot.y + reach * (2 * noise_share(seed, 2) - 1)};
}

/* Close up, the cross gives way to the pieces of a hull, which glow while they are fresh. */
static void draw_hulk(Scene *scene, const Wreck *wreck, Spot spot, uint32_t seed, OrrColour colour)
{
    OrrGfx *gfx = scene->def.gfx;
    float heat =
        clamped((float)(1 - (scene->frame->time_s - (double)wreck->date) / EMBERS_S), 0, 1);
    heat *= (float)colour.a / 255;
    shading_draw_glow(&scene->globes.shading, spot_point(spot), 26,
                      orr_fade(orr_rgb(0xff5a1c), 0.55f * heat));
    for (uint32_t piece = 0; piece < 5; piece++) {
        uint32_t own = noise_hash(seed + piece);
        float size = piece < 2 ? 9 : 3.5f, angle = TURN * noise_share(own, 3);
        OrrVec2 at = spot_point(scattered(spot, own, piece < 2 ? 8 : 17));
        OrrVec2 tip = point_toward(at, angle, size),
                left = point_toward(at, angle + 2.3f, 0.6f * size),
                right = point_toward(at, angle - 2.6f, 0.8f * size);
        orr_draw_triangle(gfx, tip, left, right, orr_fade(colour, 0.6f));
        orr_draw_line(gfx, left, right, 1.1f, orr_colour_mix(colour, orr_rgb(0xffb060), heat));
    }
}

static void draw_wreck(Scene *scene, const Wreck *wreck, uint32_t index)
{
    uint32_t seed = noise_hash((uint32_t)wreck->date) + 32 * index;
    float growth = ships_growth(scene);
    Spot spot = scattered(lens_project(&scene->lens, wreck->position), seed, mixed(7, 55, growth));
    if (!marks_show(scene, spot, 30))
        return;
    Stroke stroke = {.colour = orr_colour_mix(marks_empire_colour(scene, wreck->owner),
                                              orr_rgb(0x80868f), 0.65f),
                     .width = 1.3f};
    bool has_hulk = growth > 0 && scene->view->wreck_count - index <= HULK_LIMIT;
    float far = has_hulk ? 0.85f * (1 - growth) : mixed(0.85f, 0.35f, growth);
    for (int slope = -1; slope <= 1; slope += 2)
        plot_line(&scene->plot, &stroke, (Spot){spot.x - 3, spot.y - 3 * slope},
                  (Spot){spot.x + 3, spot.y + 3 * slope}, far, far);
    for (uint32_t i = 1; i < 5; i++)
        plot_dot(&scene->plot, scattered(spot, seed + i, mixed(8, 26, growth)), 0.7f,
                 orr_fade(stroke.colour, 0.7f));
    if (has_hulk)
        draw_hulk(scene, wreck, spot, seed, orr_fade(stroke.colour, growth));
}

/* Starts a flash at this system's end of the link to `other`. */
static void flash_link(Scene *scene, SystemId other, bool arriving)
{
    Flash *oldest = scene->flashes;
    for (Flash *flash = scene->flashes; flash < scene->flashes + FLASH_LIMIT; flash++)
        if (flash->left_s < oldest->left_s)
            oldest = flash;
    for (uint32_t i = 0; i < scene->view->point_count; i++)
        if (scene->view->points[i].kind == POINT_JUMP && scene->view->points[i].leads_to == other)
            *oldest = (Flash){scene->view->points[i].position, FLASH_S, arriving};
}

/* A fleet that is not in the system that it was in at the last picture has jumped. */
static void notice_jumps(Scene *scene)
{
    const Snapshot *snapshot = scene->frame->snapshot;
    for (uint32_t i = 0; i < scene->fleet_count; i++) {
        Whereabouts was = scene->fleets[i];
        bool in_step = i < snapshot->fleet_count && snapshot->fleets[i].id == was.id;
        const Fleet *fleet = in_step ? &snapshot->fleets[i] : snapshot_fleet(snapshot, was.id);
        if (!fleet || fleet->system == was.system)
            continue;
        if (fleet->system == scene->system_id)
            flash_link(scene, was.system, true);
        else if (was.system == scene->system_id)
            flash_link(scene, fleet->system, false);
    }
    scene->fleet_count = snapshot->fleet_count;
    scene->fleets =
        orr_grow(scene->fleets, &scene->fleet_capacity, scene->fleet_count, sizeof(Whereabouts));
    for (uint32_t i = 0; i < scene->fleet_count; i++)
        scene->fleets[i] = (Whereabouts){snapshot->fleets[i].id, snapshot->fleets[i].system};
}

/* Rings spread from an arrival, and close on a departure. */
static void draw_flash(Scene *scene, const Flash *flash)
{
    float left = flash->left_s / FLASH_S, spread = flash->arriving ? 1 - left * left : left * left;
    Spot spot = lens_project(&scene->lens, flash->position);
    orr_draw_glow(scene->def.gfx, spot_point(spot), 30 + 40 * left,
                  orr_fade(orr_rgb(0xb8a4ff), left));
    for (int ring = 1; ring <= 2; ring++)
        marks_plot_ring(
            scene,
            (Stroke){.colour = orr_fade(orr_rgb(0xd8ccff), left / (float)ring), .width = 1.6f},
            flash->position, (8 + 36 * spread * (float)ring) / scene->lens.units_per_au);
}

void effects_draw(Scene *scene)
{
    const SystemView *view = scene->view;
    for (uint32_t i = 0; i < view->wreck_count; i++)
        draw_wreck(scene, &view->wrecks[i], i);
    notice_jumps(scene);
    for (Flash *flash = scene->flashes; flash < scene->flashes + FLASH_LIMIT; flash++) {
        if (flash->left_s > 0)
            draw_flash(scene, flash);
        flash->left_s = fmaxf(flash->left_s - (float)scene->frame->elapsed_s, 0);
    }
}

bool effects_are_playing(const Scene *scene)
{
    for (int i = 0; i < FLASH_LIMIT; i++)
        if (scene->flashes[i].left_s > 0)
            return true;
    return false;
}

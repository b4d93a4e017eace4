/* Beams, missiles, blasts, wrecks and the flash of a jump. Main thread only. */
#include "game/map/scene.h"

enum { MISSILES_SHOWN = 7, SPARK_COUNT = 11 };

static const float FLASH_S = 1.1f, TURN = (float)(2 * ORR_PI);

/* Up to `reach` either way, and the same for the same seed. */
static Spot scattered(Spot spot, uint32_t seed, float reach)
{
    return (Spot){spot.x + reach * (2 * noise_share(seed, 1) - 1),
                  spot.y + reach * (2 * noise_share(seed, 2) - 1)};
}

static void draw_beam(Scene *scene, const Shot *shot, uint32_t seed, float strength)
{
    Spot from = scattered(lens_project(&scene->lens, shot->from), seed, 12);
    Spot to = scattered(lens_project(&scene->lens, shot->to), seed + 1, 18);
    OrrColour colour = marks_empire_colour(scene, shot->owner);
    plot_line(&scene->plot, &(Stroke){.colour = colour, .width = 7}, from, to, 0.05f * strength,
              0.12f * strength);
    plot_line(&scene->plot, &(Stroke){.colour = colour, .width = 3}, from, to, 0.25f * strength,
              0.5f * strength);
    plot_line(&scene->plot,
              &(Stroke){.colour = orr_colour_mix(colour, orr_rgb(0xffffff), 0.7f), .width = 1},
              from, to, 0.6f * strength, strength);
    orr_draw_glow(scene->def.gfx, spot_point(to), 16, orr_fade(colour, strength));
}

/* `age` runs from 0 to 1 as it spreads and dies down. */
static void draw_blast(Scene *scene, Spot spot, uint32_t seed, float size, float age)
{
    if (!marks_show(scene, spot, 2 * size))
        return;
    OrrGfx *gfx = scene->def.gfx;
    OrrVec2 at = spot_point(spot);
    float left = 1 - age * age, spread = size * (0.55f + 0.45f * age);
    orr_draw_glow(gfx, at, 1.7f * spread, orr_fade(orr_rgb(0xff7a28), left));
    orr_draw_glow(gfx, at, 0.7f * spread, orr_fade(orr_rgb(0xfff2d0), left));
    for (uint32_t i = 0; i < SPARK_COUNT; i++) {
        float angle = TURN * noise_share(seed, 10 + i),
              out = spread * (0.5f + 0.8f * noise_share(seed, 30 + i));
        OrrVec2 tail = point_toward(at, angle, 0.55f * out), head = point_toward(at, angle, out);
        plot_line(&scene->plot, &(Stroke){.colour = orr_rgb(0xffd090), .width = 1},
                  (Spot){tail.x, tail.y}, (Spot){head.x, head.y}, 0, 0.9f * left);
    }
}

/* Missiles fan out from the launcher, and close in again on the target. */
static Spot missile_at(Spot from, Spot to, double share, double fan)
{
    Spot spot = spot_between(from, to, share);
    double bow = fan * share * (1 - share);
    return (Spot){spot.x - (to.y - from.y) * bow, spot.y + (to.x - from.x) * bow};
}

static void draw_salvo(Scene *scene, const Salvo *salvo)
{
    double flight_s = (double)(salvo->arrives - salvo->launched);
    double flown = (scene->frame->time_s - (double)salvo->launched) / fmax(flight_s, 1);
    Spot from = lens_project(&scene->lens, salvo->from), to = lens_project(&scene->lens, salvo->to);
    double length = spot_distance(from, to);
    if (flown < 0 || flown > 1 || length < 6)
        return;
    OrrColour colour = marks_empire_colour(scene, salvo->owner);
    Stroke trail = {.colour = orr_colour_mix(colour, orr_rgb(0xffffff), 0.3f), .width = 1};
    for (uint32_t i = 0; i < MISSILES_SHOWN && i < salvo->missiles; i++) {
        uint32_t seed = noise_hash((uint32_t)salvo->launched) + 64 * i + salvo->owner;
        double fan = (noise_share(seed, 0) - 0.5) * fmin(0.9, 500 / length);
        double share = flown - 0.12 * noise_share(seed, 1) * flown * (1 - flown),
               step = fmin(0.035, 12 / length);
        for (int joint = 0; joint < 4; joint++)
            plot_line(&scene->plot, &trail,
                      missile_at(from, to, fmax(share - step * joint, 0), fan),
                      missile_at(from, to, fmax(share - step * (joint + 1), 0), fan),
                      0.18f * (float)(4 - joint), 0.18f * (float)(3 - joint));
        Spot head = missile_at(from, to, share, fan);
        if (marks_show(scene, head, 8)) {
            plot_halo(&scene->plot, (Halo){head, 0, 9, colour});
            plot_dot(&scene->plot, head, 1.3f, orr_rgb(0xfff6e0));
        }
    }
}

static void draw_battle(Scene *scene, const Battle *battle)
{
    double round_s = (double)scene->frame->snapshot->rules->campaign.combat.round_s;
    /* The last round's fire lingers for a few more, so that a tick of some seconds still shows it.
     */
    float age = clamped(
        (float)((scene->frame->time_s - (double)battle->report.ended) / (3 * round_s)), 0, 1);
    float close = scene_closeness(scene);
    for (uint32_t i = 0; i < battle->shot_count && age < 1 && close > 0; i++) {
        const Shot *shot = &battle->shots[i];
        uint32_t seed = noise_hash((uint32_t)battle->report.ended) + 128 * i;
        Spot to = lens_project(&scene->lens, shot->to);
        if (shot->kind == SHOT_BEAM)
            for (uint32_t gun = 0; gun < 2; gun++)
                draw_beam(scene, shot, seed + 8 * gun, (1 - age) * close);
        else
            draw_blast(scene, scattered(to, seed, 24), seed,
                       close * (shot->kind == SHOT_KILL ? 38 : 16), age);
    }
    for (uint32_t i = 0; i < battle->salvo_count; i++)
        draw_salvo(scene, &battle->salvos[i]);
    /* From too far to make out the fleets, a red glow says where the fight is. */
    float far = 1 - close;
    OrrVec2 at = spot_point(lens_project(&scene->lens, battle->report.position));
    if (far > 0) {
        orr_draw_glow(scene->def.gfx, at, 40, orr_fade(orr_rgb(0xff4030), 0.55f * far));
        orr_draw_circle_outline(scene->def.gfx, at, 22, 1, orr_fade(orr_rgb(0xff6b5b), 0.7f * far));
    }
}

static void plot_wreck(const Scene *scene, const Wreck *wreck, uint32_t index)
{
    uint32_t seed = noise_hash((uint32_t)wreck->date) + 32 * index;
    Spot spot = scattered(lens_project(&scene->lens, wreck->position), seed, 7);
    if (!marks_show(scene, spot, 12))
        return;
    Stroke stroke = {.colour = orr_colour_mix(marks_empire_colour(scene, wreck->owner),
                                              orr_rgb(0x80868f), 0.65f),
                     .width = 1.3f};
    for (int slope = -1; slope <= 1; slope += 2)
        plot_line(&scene->plot, &stroke, (Spot){spot.x - 3, spot.y - 3 * slope},
                  (Spot){spot.x + 3, spot.y + 3 * slope}, 0.85f, 0.85f);
    for (uint32_t i = 1; i < 5; i++)
        plot_dot(&scene->plot, scattered(spot, seed + i, 8), 0.7f, orr_fade(stroke.colour, 0.7f));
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
        plot_wreck(scene, &view->wrecks[i], i);
    if (view->battle)
        draw_battle(scene, view->battle);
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

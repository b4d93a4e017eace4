/* Beams, shells, missiles and blasts. The rules know only fleets; which of a fleet's ships fires,
 * and which is struck, is chosen here for the look of it. Main thread only. */
#include "game/map/scene.h"

/* Of a whole battle. Its salvos and shots share them. */
enum { ALL_MISSILES_SHOWN = 72, ALL_BEAMS_SHOWN = 36 };
enum { MISSILES_SHOWN = 7, BEAMS_SHOWN = 6, SPARK_COUNT = 16, TRAIL_JOINTS = 6, BURST_SHELLS = 4 };

static const float TURN = (float)(2 * ORR_PI);
/* The picture runs a round behind, in which a fleet flies this far. */
static const double STRAY_AU = 30000 / KM_PER_AU;

void fire_draw_streak(Scene *scene, OrrVec2 from, OrrVec2 to, float reach, OrrColour from_colour,
                      OrrColour to_colour)
{
    float across = atan2f(to.y - from.y, to.x - from.x) + TURN / 4;
    OrrVertex corners[] = {{point_toward(from, across, -reach), {-1, 1}, from_colour},
                           {point_toward(from, across, reach), {1, 1}, from_colour},
                           {point_toward(to, across, reach), {1, 1}, to_colour},
                           {point_toward(to, across, -reach), {-1, 1}, to_colour}};
    OrrVertex vertices[] = {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]};
    shading_draw(&scene->globes.shading, &(Shaded){SHADER_STREAK, .vertices = vertices,
                                                   .vertex_count = ORR_COUNT(vertices)});
}

/* One end of a shot: a fleet if one is drawn there, and else only a spot. */
typedef struct {
    const Mark *fleet;
    Spot spot;
} End;

static End find_end(const Scene *scene, OrrVec3 position, EmpireId shooter, bool is_shooters)
{
    End end = {.spot = lens_project(&scene->lens, position)};
    double nearest = STRAY_AU;
    for (const Mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++) {
        const Mark *host = &scene->marks[mark->host];
        if (!host->ships || (mark->owner == shooter) != is_shooters)
            continue;
        /* Of fleets in the same spot, it is those in the line that fight. */
        double apart =
            orr_vec3_distance(mark->position, position) + (host->in_line ? 0 : STRAY_AU / 4);
        if (apart < nearest) {
            nearest = apart;
            end.fleet = host;
        }
    }
    return end;
}

static Spot ship_at(const Scene *scene, End end, uint32_t ship, uint32_t seed)
{
    if (!end.fleet)
        return (Spot){end.spot.x + 16 * (noise_share(seed, 1) - 0.5),
                      end.spot.y + 16 * (noise_share(seed, 2) - 0.5)};
    OrrVec2 at = ships_station(scene, end.fleet, ship);
    return (Spot){at.x, at.y};
}

static void draw_beam(Scene *scene, Spot from, Spot to, OrrColour colour, float strength)
{
    OrrColour core = orr_colour_mix(colour, orr_rgb(0xffffff), 0.7f);
    /* Only the plot can take ends that are any distance off the screen. */
    if (!marks_show(scene, from, 4000) || !marks_show(scene, to, 4000)) {
        plot_line(&scene->plot, &(Stroke){.colour = core, .width = 1.5f}, from, to, strength,
                  strength);
        return;
    }
    OrrGfx *gfx = scene->def.gfx;
    OrrVec2 muzzle = spot_point(from), hit = spot_point(to);
    float growth = ships_growth(scene), back = atan2f(muzzle.y - hit.y, muzzle.x - hit.x);
    OrrVec2 shield = point_toward(hit, back, 17 * growth);
    muzzle = point_toward(muzzle, back, -14 * growth);
    fire_draw_streak(scene, muzzle, shield, mixed(5, 9, growth), orr_fade(colour, 0.25f * strength),
                     orr_fade(colour, 0.5f * strength));
    fire_draw_streak(scene, muzzle, shield, 1.6f, orr_fade(core, 0.7f * strength),
                     orr_fade(core, strength));
    orr_draw_glow(gfx, muzzle, 9, orr_fade(core, 0.8f * strength));
    orr_draw_glow(gfx, shield, mixed(16, 28, growth), orr_fade(colour, 0.8f * strength));
    orr_draw_glow(gfx, shield, 8, orr_fade(orr_rgb(0xffffff), strength));
}

/* A burst of tracers, warm whoever fires them, that runs on towards the target as the shot ages. */
static void draw_burst(Scene *scene, Spot from, Spot to, uint32_t seed, float age, float strength)
{
    double length = spot_distance(from, to);
    if (length < 6)
        return;
    OrrColour tracer = orr_rgb(0xffc45c);
    for (uint32_t i = 0; i < BURST_SHELLS; i++) {
        double share =
            0.1 + 0.85 * fmod((i + (double)noise_share(seed, 4)) / BURST_SHELLS + age, 1);
        Spot aim = {to.x + 14 * (noise_share(seed, 10 + i) - 0.5),
                    to.y + 14 * (noise_share(seed, 20 + i) - 0.5)};
        Spot head = spot_between(from, aim, share);
        plot_line(&scene->plot, &(Stroke){.colour = tracer, .width = 1.8f},
                  spot_between(from, aim, fmax(0, share - 14 / length)), head, 0, strength);
        if (marks_show(scene, head, 4))
            plot_dot(&scene->plot, head, 1.1f, orr_fade(orr_rgb(0xfff6e0), strength));
    }
    Spot muzzle = spot_between(from, to, fmin(0.5, 16 * ships_growth(scene) / length));
    if (marks_show(scene, muzzle, 12))
        orr_draw_glow(scene->def.gfx, spot_point(muzzle), 11, orr_fade(tracer, strength));
    if (marks_show(scene, to, 14))
        orr_draw_glow(scene->def.gfx, spot_point(to), 14,
                      orr_fade(orr_rgb(0xff8a3c), 0.7f * strength));
}

static void draw_direct_fire(Scene *scene, const Shot *shot, uint32_t seed, float age)
{
    End from = find_end(scene, shot->from, shot->owner, true);
    End to = find_end(scene, shot->to, shot->owner, false);
    uint32_t guns = from.fleet ? from.fleet->ships : 2;
    uint32_t share = ALL_BEAMS_SHOWN / scene->view->battle->shot_count;
    for (uint32_t gun = 0; gun < guns && gun < BEAMS_SHOWN && gun < share; gun++) {
        uint32_t own = noise_hash(seed + gun);
        Spot muzzle = ship_at(scene, from, seed % guns + gun, own);
        Spot hit = ship_at(scene, to, own >> 8, own + 1);
        float strength = (1 - age) * scene_closeness(scene) * (0.6f + 0.4f * noise_share(own, 3));
        if (shot->kind == SHOT_GUN)
            draw_burst(scene, muzzle, hit, own, age, strength);
        else
            draw_beam(scene, muzzle, hit, marks_empire_colour(scene, shot->owner), strength);
    }
}

/* `age` runs from 0 to 1 as it spreads and dies down. */
static void draw_blast(Scene *scene, Spot spot, uint32_t seed, float size, float age)
{
    if (!marks_show(scene, spot, 2 * size))
        return;
    OrrGfx *gfx = scene->def.gfx;
    OrrVec2 at = spot_point(spot);
    float left = 1 - age * age, spread = size * (0.55f + 0.45f * age);
    shading_draw_glow(&scene->globes.shading, at, 2.4f * spread,
                      orr_fade(orr_rgb(0xff5a1c), 0.7f * left));
    for (uint32_t i = 0; i < 4; i++)
        orr_draw_glow(gfx, point_toward(at, TURN * noise_share(seed, 50 + i), 0.28f * spread),
                      0.75f * spread, orr_fade(orr_rgb(0xffa040), 0.7f * left));
    orr_draw_glow(gfx, at, 0.7f * spread, orr_fade(orr_rgb(0xfff2d0), left));
    for (uint32_t i = 0; i < SPARK_COUNT; i++) {
        float angle = TURN * noise_share(seed, 10 + i),
              out = spread * (0.5f + 0.9f * noise_share(seed, 30 + i));
        OrrVec2 tail = point_toward(at, angle, 0.55f * out), head = point_toward(at, angle, out);
        plot_line(&scene->plot, &(Stroke){.colour = orr_rgb(0xffd090), .width = 1},
                  (Spot){tail.x, tail.y}, (Spot){head.x, head.y}, 0, 0.9f * left);
    }
}

static void draw_hit(Scene *scene, const Shot *shot, uint32_t seed, float age)
{
    float size = scene_closeness(scene) * mixed(1, 1.7f, ships_growth(scene));
    if (shot->kind == SHOT_MISSILE_HIT) {
        End to = find_end(scene, shot->to, shot->owner, false);
        draw_blast(scene, ship_at(scene, to, noise_hash(seed) >> 8, seed), seed, 17 * size, age);
        return;
    }
    /* A ship that has died has no station, so it is put beside those that are left. */
    End victim = find_end(scene, shot->to, shot->owner, true);
    OrrVec2 at = point_toward(spot_point(victim.fleet ? victim.fleet->spot : victim.spot),
                              TURN * noise_share(seed, 0), 22 * size);
    if (!marks_show(scene, (Spot){at.x, at.y}, 200))
        return;
    draw_blast(scene, (Spot){at.x, at.y}, seed, 38 * size, age);
    float reach = size * (24 + 30 * age);
    marks_plot_ring(
        scene, (Stroke){.colour = orr_fade(orr_rgb(0xffd8a8), 0.55f * (1 - age)), .width = 1.4f},
        lens_unproject(&scene->lens, (Spot){at.x, at.y}, shot->to.z),
        reach / scene->lens.units_per_au);
}

/* Missiles fan out from the launcher, and close in again on the target. */
static Spot missile_at(Spot from, Spot to, double share, double fan)
{
    Spot spot = spot_between(from, to, share);
    double bow = fan * share * (1 - share);
    return (Spot){spot.x - (to.y - from.y) * bow, spot.y + (to.x - from.x) * bow};
}

/* `turn` tells apart the salvos that one side launched together. */
static void draw_salvo(Scene *scene, const Salvo *salvo, uint32_t turn)
{
    double flight_s = (double)(salvo->arrives - salvo->launched);
    double flown = (scene->frame->time_s - (double)salvo->launched) / fmax(flight_s, 1);
    Spot from = lens_project(&scene->lens, salvo->from);
    End target = find_end(scene, salvo->to, salvo->owner, false);
    double length = spot_distance(from, target.spot);
    uint32_t shown = 1 + ALL_MISSILES_SHOWN / scene->view->battle->salvo_count;
    if (flown < 0 || flown > 1 || length < 6)
        return;
    OrrColour colour = marks_empire_colour(scene, salvo->owner);
    Stroke trail = {.colour = orr_colour_mix(colour, orr_rgb(0xffffff), 0.3f), .width = 1.1f};
    double step = fmin(0.035, mixed(8, 20, ships_growth(scene)) / length);
    for (uint32_t i = 0; i < MISSILES_SHOWN && i < shown && i < salvo->missiles; i++) {
        uint32_t seed = noise_hash((uint32_t)salvo->launched + 7919 * turn) + 64 * i + salvo->owner;
        Spot to = target.fleet ? ship_at(scene, target, noise_hash(seed) >> 8, seed) : target.spot;
        double fan = (noise_share(seed, 0) - 0.5) * fmin(1.2, 800 / length);
        double share = flown - 0.2 * noise_share(seed, 1) * flown * (1 - flown);
        for (int joint = 0; joint < TRAIL_JOINTS; joint++) {
            float near = 1 - (float)joint / TRAIL_JOINTS, far = near - 1.0f / TRAIL_JOINTS;
            plot_line(&scene->plot, &trail,
                      missile_at(from, to, fmax(share - step * joint, 0), fan),
                      missile_at(from, to, fmax(share - step * (joint + 1), 0), fan),
                      0.8f * near * near, 0.8f * far * far);
        }
        Spot head = missile_at(from, to, share, fan);
        if (marks_show(scene, head, 8)) {
            plot_halo(&scene->plot, (Halo){head, 0, 11, colour});
            plot_dot(&scene->plot, head, 1.3f, orr_rgb(0xfff6e0));
        }
    }
}

void fire_draw(Scene *scene)
{
    const Battle *battle = scene->view->battle;
    if (!battle)
        return;
    double round_s = (double)scene->frame->snapshot->rules->campaign.combat.round_s;
    /* The last round's fire lingers for a few more, so that a tick of some seconds still shows it.
     */
    float age = clamped(
        (float)((scene->frame->time_s - (double)battle->report.ended) / (3 * round_s)), 0, 1);
    float close = scene_closeness(scene), far = 1 - close;
    for (uint32_t i = 0; i < battle->shot_count && age < 1 && close > 0; i++) {
        uint32_t seed = noise_hash((uint32_t)battle->report.ended) + 128 * i;
        if (battle->shots[i].kind == SHOT_BEAM || battle->shots[i].kind == SHOT_GUN)
            draw_direct_fire(scene, &battle->shots[i], seed, age);
        else
            draw_hit(scene, &battle->shots[i], seed, age);
    }
    for (uint32_t i = 0, turn = 0; i < battle->salvo_count; i++) {
        const Salvo *salvo = &battle->salvos[i];
        turn = i > 0 && salvo[-1].launched == salvo->launched && salvo[-1].owner == salvo->owner
                   ? turn + 1
                   : 0;
        draw_salvo(scene, salvo, turn);
    }
    /* From too far to make out the fleets, a red glow says where the fight is. */
    OrrVec2 at = spot_point(lens_project(&scene->lens, battle->report.position));
    if (far > 0) {
        orr_draw_glow(scene->def.gfx, at, 40, orr_fade(orr_rgb(0xff4030), 0.55f * far));
        orr_draw_circle_outline(scene->def.gfx, at, 22, 1, orr_fade(orr_rgb(0xff6b5b), 0.7f * far));
    }
}

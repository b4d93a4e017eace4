/* Easing depends on real time alone, so it looks the same at any frame rate. Any thread. */
#include "game/map/camera.h"
#include "game/map/bodies/noise.h"
#include "game/map/map.h"

static const double CLOSE_TILT_RAD = 74 * ORR_DEGREE;
static const double TILT_LIMIT_RAD = 84 * ORR_DEGREE;
static const double WIDEST_AU = 30000;
static const double EASING_PER_S = 9, EASING_STEP_S = 1.0 / 240, LONGEST_FRAME_S = 0.25;

Camera camera_start(void)
{
    Pose pose = {.view_au = 2.4, .tilt_rad = MAP_TILT_RAD};
    return (Camera){.pose = pose, .goal = pose, .viewport = {0, 0, 1280, 720}};
}

/* 0 among the planets, and 1 among one planet's moons. */
static double closeness(double view_au)
{
    return ramp(logf(0.12f), logf(0.004f), (float)log(view_au));
}

Lens camera_lens(const Camera *camera)
{
    const Pose *pose = &camera->pose;
    /* Close up, a tilted camera sinks toward the ecliptic, from where a planet shows its face. */
    double close = closeness(pose->view_au);
    double sunk =
        fmin(pose->tilt_rad * CLOSE_TILT_RAD / MAP_TILT_RAD,
             CLOSE_TILT_RAD + (pose->tilt_rad - MAP_TILT_RAD) * (TILT_LIMIT_RAD - CLOSE_TILT_RAD) /
                                  (TILT_LIMIT_RAD - MAP_TILT_RAD));
    Lens lens = lens_facing(pose->tilt_rad + (sunk - pose->tilt_rad) * close,
                            pose->turn_rad + pose->swing_rad * close);
    OrrRect viewport = camera->viewport;
    double half = viewport.height / 2.0;
    lens.anchor = orr_vec3_add(camera->followed, camera->offset);
    lens.anchor_spot = (Spot){viewport.x + viewport.width / 2.0 + camera->shift.x * half,
                              viewport.y + half + camera->shift.y * half};
    lens.units_per_au = half / pose->view_au;
    return lens;
}

void camera_hold(Camera *camera, OrrVec3 followed, OrrVec3 anchor)
{
    Lens lens = camera_lens(camera);
    Spot moved = lens_span(&lens, orr_vec3_sub(anchor, lens.anchor));
    camera->shift.x += moved.x * 2 / camera->viewport.height;
    camera->shift.y += moved.y * 2 / camera->viewport.height;
    camera->followed = followed;
    camera->offset = orr_vec3_sub(anchor, followed);
}

void camera_zoom_to(Camera *camera, double view_au, double closest_au)
{
    camera->goal.view_au = fmin(fmax(view_au, closest_au), WIDEST_AU);
}

void camera_aim(Camera *camera, double tilt_rad, double turn_rad)
{
    camera->goal.tilt_rad = fmin(fmax(tilt_rad, 0), TILT_LIMIT_RAD);
    if (isfinite(turn_rad))
        camera->goal.turn_rad = turn_rad;
}

void camera_swing_to_light(Camera *camera, OrrVec3 toward_light)
{
    double turn_rad = atan2(toward_light.y, toward_light.x) + 140 * ORR_DEGREE;
    camera->goal.swing_rad = remainder(turn_rad - camera->goal.turn_rad, 2 * ORR_PI);
}

static double approach(double value, double goal, double share)
{
    return fabs(goal - value) < 4e-4 ? goal : value + (goal - value) * share;
}

static void ease_step(Camera *camera, double share)
{
    Pose *pose = &camera->pose;
    double away = camera->centring ? spot_distance(camera->shift, (Spot){0}) : 0;
    /* A flight to somewhere off the screen draws back until both ends of it can be seen. */
    bool far = away > 1.5;
    double goal_au = far ? fmax(camera->goal.view_au, away * pose->view_au) : camera->goal.view_au;
    double left = approach(log(pose->view_au / goal_au), 0, camera->centring ? 0.7 * share : share);
    double view_au = goal_au * exp(left);
    if (camera->centring) {
        double kept = (far ? pose->view_au / view_au : 1) * (1 - share * fmin(1, 3 / away));
        camera->centring = away > 4e-4;
        kept = camera->centring ? kept : 0;
        camera->shift = (Spot){camera->shift.x * kept, camera->shift.y * kept};
    }
    pose->view_au = view_au;
    pose->tilt_rad = approach(pose->tilt_rad, camera->goal.tilt_rad, 1.6 * share);
    pose->turn_rad = approach(pose->turn_rad, camera->goal.turn_rad, 1.6 * share);
    pose->swing_rad = approach(pose->swing_rad, camera->goal.swing_rad, 0.7 * share);
}

void camera_ease(Camera *camera, double elapsed_s)
{
    elapsed_s = fmin(fmax(elapsed_s, 0), LONGEST_FRAME_S);
    int steps = (int)ceil(elapsed_s / EASING_STEP_S);
    for (int i = 0; i < steps; i++)
        ease_step(camera, 1 - exp(-EASING_PER_S * elapsed_s / steps));
    if (closeness(camera->pose.view_au) == 0 && closeness(camera->goal.view_au) == 0)
        camera->pose.swing_rad = camera->goal.swing_rad = 0;
}

void camera_settle(Camera *camera)
{
    camera->pose = camera->goal;
    if (camera->centring)
        camera->shift = (Spot){0};
    camera->centring = false;
}

bool camera_is_moving(const Camera *camera)
{
    const Pose *pose = &camera->pose, *goal = &camera->goal;
    return camera->centring || pose->view_au != goal->view_au || pose->tilt_rad != goal->tilt_rad ||
           pose->turn_rad != goal->turn_rad || pose->swing_rad != goal->swing_rad;
}

/* The eased camera. It holds one position, the anchor, at one spot on the screen, and zooms and
 * turns about it. The anchor rides on the place that is followed. Any thread, one at a time. */
#pragma once

#include "game/map/lens.h"

#include <orrery/gfx.h>

typedef struct {
    double view_au; /* from the centre of the viewport to its top edge */
    double tilt_rad, turn_rad;
    double swing_rad; /* a further turn, for close views alone, that brings the day side round */
} Pose;

typedef struct {
    Pose pose, goal;
    OrrVec3 followed; /* where the focus is; the caller keeps it up to date */
    OrrVec3 offset;   /* of the anchor from there */
    Spot shift;       /* of the anchor's spot from the centre, in half heights of the viewport */
    bool centring;    /* the shift is easing to nothing */
    OrrRect viewport;
} Camera;

Camera camera_start(void);
Lens camera_lens(const Camera *camera);

/* Takes another anchor, and leaves the picture as it is. */
void camera_hold(Camera *camera, OrrVec3 followed, OrrVec3 anchor);

/* Aims for this view, within limits. */
void camera_zoom_to(Camera *camera, double view_au, double closest_au);
void camera_aim(Camera *camera, double tilt_rad, double turn_rad);
/* Chooses the swing that puts a light in this direction to the left of the viewer. */
void camera_swing_to_light(Camera *camera, OrrVec3 toward_light);

void camera_ease(Camera *camera, double elapsed_s);
void camera_settle(Camera *camera);
bool camera_is_moving(const Camera *camera);

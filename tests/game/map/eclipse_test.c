#include "game/map/lens.h"
#include "game/rules/shadows.h"
#include "stage.h"
#include "support/test.h"

/* NASA has the eclipse of 30 April 2060 greatest at 10:10:00, at 28.0 N 20.9 E, in the Sahara. */
TEST(the_moons_shadow_falls_on_libya_in_2060_and_not_a_day_later)
{
    Stage *stage = stage_open((StageDef){0});
    stage->frame.hide_labels = stage->frame.hide_orbits = stage->frame.hide_scale = true;
    Place earth = stage_body(stage, "earth");
    const Body *body = &stage->atlas->systems[0].bodies[earth.index];
    double north = 28.0 * ORR_DEGREE, east = 20.9 * ORR_DEGREE, brightness[2];
    for (int day = 0; day < 2; day++) {
        stage->frame.time_s = (double)orr_date_to_time((OrrDate){2060, 4, 30 + day, 10, 10, 0});
        OrrVec3 to_sun = orr_vec3_scale(stage_position(stage, "earth"), -1);
        map_focus(stage->map, earth, 1.2 * body->radius_km / KM_PER_AU);
        map_look_from(stage->map, to_sun);
        map_settle(stage->map);
        stage_draw(stage);
        map_finish_surfaces(stage->map);
        stage_draw(stage);

        GlobeAxes axes = globe_axes(body, stage->frame.time_s);
        OrrVec3 libya = globe_unfix(
            &axes, (OrrVec3){cos(north) * cos(east), cos(north) * sin(east), sin(north)});
        Lens lens = lens_facing(map_view(stage->map).tilt_rad, map_view(stage->map).turn_rad);
        Spot spot = lens_span(&lens, orr_vec3_scale(libya, 180 / 1.2));
        brightness[day] =
            stage_brightness(stage, (OrrVec2){320 + (float)spot.x, 180 + (float)spot.y}, 1);
    }
    ck_assert_double_lt(brightness[0], 15);
    ck_assert_double_gt(brightness[1], 140);
    stage_close(stage);
}

#include "stage.h"
#include "support/test.h"

static Stage *open_small(void)
{
    Stage *stage = stage_open((StageDef){320, 180});
    map_set_quality(stage->map, MAP_QUALITY_LOW);
    stage_draw(stage);
    return stage;
}

static void run_until_still(Stage *stage)
{
    stage->frame.elapsed_s = 0.2;
    for (int frame = 0; frame == 0 || map_is_busy(stage->map); frame++) {
        ck_assert_int_lt(frame, 25);
        stage_draw(stage);
    }
}

static OrrVec2 where(const Stage *stage, Place place)
{
    OrrVec2 at;
    ck_assert(map_project(stage->map, place, &at));
    return at;
}

static void assert_at(OrrVec2 at, float x, float y)
{
    ck_assert_float_eq_tol(at.x, x, 0.1f);
    ck_assert_float_eq_tol(at.y, y, 0.1f);
}

static MapGesture send(Stage *stage, OrrMouseButton button, OrrButton state, float x, float y,
                       bool mouse_is_free)
{
    OrrInput input = {.mouse_x = x, .mouse_y = y};
    input.mouse[button] = state;
    return map_steer(stage->map, &input, mouse_is_free);
}

TEST(wheel_keeps_what_is_under_the_cursor_there)
{
    Stage *stage = open_small();
    stage_look_at(stage, stage_body(stage, "sun"), 400);
    Place under = map_pick(stage->map, (OrrVec2){300, 20}, (Place){0});
    ck_assert_int_eq(under.kind, PLACE_SPACE);
    map_steer(stage->map, &(OrrInput){.mouse_x = 300, .mouse_y = 20, .wheel_y = 2.5f}, true);
    stage_draw(stage);
    assert_at(where(stage, under), 300, 20);
    run_until_still(stage);
    assert_at(where(stage, under), 300, 20);
    ck_assert_double_lt(map_view(stage->map).view_au, 200);
    stage_close(stage);
}

TEST(wheel_alone_goes_from_the_system_to_a_moving_planet_and_back)
{
    Stage *stage = open_small();
    Place mars = stage_body(stage, "mars");
    OrrVec2 at = where(stage, mars);
    OrrInput wheel = {.mouse_x = at.x + 3, .mouse_y = at.y - 2, .wheel_y = 5};
    stage->frame.elapsed_s = 0.2;
    for (int i = 0; i < 5; i++) {
        map_steer(stage->map, &wheel, true);
        stage->frame.time_s += ORR_DAY;
        stage_draw(stage);
    }
    ck_assert(place_equal(map_view(stage->map).focus, mars));
    assert_at(where(stage, mars), at.x, at.y);
    wheel.wheel_y = -5;
    for (int i = 0; i < 7; i++) {
        map_steer(stage->map, &wheel, true);
        stage_draw(stage);
    }
    ck_assert(place_equal(map_view(stage->map).focus, stage_body(stage, "sun")));
    stage_close(stage);
}

TEST(drag_pans_with_the_cursor_even_over_a_panel_and_is_no_click)
{
    Stage *stage = open_small();
    send(stage, ORR_MOUSE_LEFT, (OrrButton){.down = true, .pressed = true}, 50, 50, true);
    ck_assert(send(stage, ORR_MOUSE_LEFT, (OrrButton){.down = true}, 80, 40, false).dragging);
    ck_assert(!send(stage, ORR_MOUSE_LEFT, (OrrButton){.released = true}, 90, 30, true).clicked);
    stage_draw(stage);
    assert_at(where(stage, stage_body(stage, "sun")), 160 + 40, 90 - 20);
    stage_close(stage);
}

TEST(click_counts_only_if_it_began_on_the_map_and_a_right_drag_tilts)
{
    Stage *stage = open_small();
    OrrButton tap = {.pressed = true, .released = true};
    ck_assert(send(stage, ORR_MOUSE_LEFT, tap, 50, 50, true).clicked);
    ck_assert(send(stage, ORR_MOUSE_RIGHT, tap, 50, 50, true).right_clicked);
    ck_assert(!send(stage, ORR_MOUSE_LEFT, tap, 50, 50, false).clicked);
    send(stage, ORR_MOUSE_RIGHT, (OrrButton){.down = true, .pressed = true}, 50, 0, true);
    ck_assert(
        !send(stage, ORR_MOUSE_RIGHT, (OrrButton){.released = true}, 50, 900, true).right_clicked);
    ck_assert_double_eq(map_view(stage->map).tilt_rad, 0);
    stage_close(stage);
}

TEST(flight_between_two_close_views_arrives_at_the_centre_of_the_viewport)
{
    Stage *stage = open_small();
    stage->frame.viewport = (OrrRect){100, 20, 200, 160};
    stage_look_at(stage, stage_body(stage, "moon"), 1e-4);
    map_focus(stage->map, stage_body(stage, "pluto"), 1e-4);
    run_until_still(stage);
    assert_at(where(stage, stage_body(stage, "pluto")), 200, 100);
    stage_close(stage);
}

TEST(easing_is_the_same_at_30_and_144_frames_a_second)
{
    Stage *stage = open_small();
    const int rates[] = {30, 144};
    OrrVec2 reached[2];
    for (int i = 0; i < 2; i++) {
        stage_look_at(stage, stage_body(stage, "sun"), 2);
        map_focus(stage->map, stage_body(stage, "mars"), 1);
        stage->frame.elapsed_s = 1.0 / rates[i];
        for (int frame = 0; frame < rates[i] / 6; frame++)
            stage_draw(stage);
        reached[i] = where(stage, stage_body(stage, "mars"));
    }
    ck_assert_float_gt(fabsf(reached[0].x - 160), 5);
    assert_at(reached[0], reached[1].x, reached[1].y);
    stage_close(stage);
}

TEST(camera_follows_a_fleet_through_a_jump_and_lets_go_when_it_is_lost)
{
    Stage *stage = open_small();
    Fleet *fleet = stage_add_fleet(stage, "Scout", ROLE_SCOUT,
                                   trajectory_parked((OrrVec3){3, 3, 0}, NO_BODY, 0));
    Place place = place_at(PLACE_FLEET, 0, fleet->id);
    stage_look_at(stage, place, 1);
    fleet->system = 1;
    stage->views[0].fleet_count = 0;
    stage->views[1].fleet_count = 1;
    run_until_still(stage);
    ck_assert_uint_eq(map_view(stage->map).system, 1);
    assert_at(where(stage, place), 160, 90);
    stage->snapshot.fleet_count = stage->views[1].fleet_count = 0;
    stage_draw(stage);
    ck_assert_int_eq(map_view(stage->map).focus.kind, PLACE_NONE);
    stage_close(stage);
}

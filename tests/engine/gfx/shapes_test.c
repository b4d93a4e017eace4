#include "easel.h"

#include <orrery/maths.h>

static void assert_area(Easel *easel, double area)
{
    easel_look(easel);
    ck_assert_double_eq_tol(easel_ink(easel), area, 0.02 * area);
    easel_wipe(easel, 2);
}

TEST(each_shape_covers_its_area_at_twice_the_scale)
{
    Easel easel = easel_open(2);
    OrrGfx *gfx = easel.gfx;
    OrrVec2 centre = {50.3f, 25.1f};
    orr_draw_circle(gfx, centre, 20, RED);
    assert_area(&easel, ORR_PI * 40 * 40);
    orr_draw_circle_outline(gfx, centre, 20, 1, RED);
    assert_area(&easel, 2 * ORR_PI * 40 * 2);
    orr_draw_arc(gfx, centre, 20, 1, 3, 2, RED);
    assert_area(&easel, 2 * 40 * 4);
    orr_draw_triangle(gfx, (OrrVec2){5, 5}, (OrrVec2){5, 45}, (OrrVec2){65, 20}, RED);
    assert_area(&easel, 80 * 120 / 2.0);
    orr_draw_line(gfx, (OrrVec2){5, 5}, (OrrVec2){45, 35}, 1.5f, RED);
    assert_area(&easel, 100 * 3);
    orr_draw_line(gfx, (OrrVec2){5, 5}, (OrrVec2){45, 35}, 0.25f, RED);
    assert_area(&easel, 100 * 0.5);
    orr_draw_rect(gfx, (OrrRect){5, 5, 40, 30}, 10, RED);
    assert_area(&easel, 80 * 60 - (4 - ORR_PI) * 20 * 20);
    orr_draw_rect_outline(gfx, (OrrRect){5, 5, 40, 30}, 10, 1, RED);
    assert_area(&easel, 2 * (2 * 40 + 2 * 20 + 2 * ORR_PI * 19));
    easel_close(&easel);
}

TEST(rectangle_has_sharp_edges_at_a_fractional_scale)
{
    Easel easel = easel_open(1.25f);
    orr_draw_rect(easel.gfx, (OrrRect){9, 9, 21, 21}, 0, RED);
    easel_look(&easel);
    OrrRect bounds = easel_bounds(&easel);
    ck_assert_float_eq(bounds.x, 11);
    ck_assert_double_eq(easel_ink(&easel), bounds.width * bounds.height);
    easel_close(&easel);
}

TEST(polyline_blends_the_colours_of_its_points)
{
    Easel easel = easel_open(1);
    OrrVec2 points[] = {{0.5f, 50}, {100.5f, 50}, {199.5f, 50}};
    orr_draw_polyline(
        easel.gfx, &(OrrPolyline){points, (OrrColour[]){RED, BLUE, BLUE}, .count = 3, .width = 6});
    easel_look(&easel);
    ck_assert_double_eq_tol(easel_pixel(&easel, 50, 50) >> 16, 127.5, 2);
    ck_assert_uint_eq(easel_pixel(&easel, 150, 50), 0x0000ff);
    easel_close(&easel);
}

TEST(clips_nest_and_a_higher_layer_escapes_them_and_covers_later_drawing)
{
    Easel easel = easel_open(1);
    OrrGfx *gfx = easel.gfx;
    orr_gfx_push_clip(gfx, (OrrRect){10, 10, 50, 50});
    orr_gfx_push_clip(gfx, (OrrRect){40, 0, 100, 30});
    uint32_t was = orr_gfx_set_layer(gfx, 3);
    orr_draw_rect(gfx, (OrrRect){50, 0, 100, 100}, 0, BLUE);
    orr_gfx_set_layer(gfx, was);
    orr_draw_rect(gfx, (OrrRect){0, 0, 200, 100}, 0, RED);
    easel_look(&easel);
    OrrRect red = easel_bounds(&easel);
    ck_assert(red.x == 40 && red.y == 10 && red.width == 10 && red.height == 20);
    ck_assert_uint_eq(easel_pixel(&easel, 140, 90), 0x0000ff);
    easel_close(&easel);
}

TEST(translucent_colour_blends_and_a_glow_only_adds)
{
    Easel easel = easel_open(1);
    orr_draw_rect(easel.gfx, (OrrRect){0, 0, 200, 100}, 0, BLUE);
    orr_draw_rect(easel.gfx, (OrrRect){0, 0, 10, 10}, 0, (OrrColour){255, 0, 0, 51});
    orr_draw_glow(easel.gfx, (OrrVec2){100.5f, 50.5f}, 30, RED);
    easel_look(&easel);
    ck_assert_uint_eq(easel_pixel(&easel, 5, 5), 0x3300cc);
    ck_assert_uint_eq(easel_pixel(&easel, 100, 50), 0xff00ff);
    ck_assert_uint_eq(easel_pixel(&easel, 125, 75), 0x0000ff);
    easel_close(&easel);
}

TEST(shapes_with_no_size_or_no_position_draw_nothing)
{
    Easel easel = easel_open(1);
    OrrVec2 nowhere = {NAN, 5}, here = {50, 50};
    orr_draw_line(easel.gfx, nowhere, here, 2, RED);
    orr_draw_line(easel.gfx, here, here, 2, RED);
    orr_draw_circle(easel.gfx, here, -4, RED);
    orr_draw_circle(easel.gfx, nowhere, 4, RED);
    orr_draw_arc(easel.gfx, here, INFINITY, 0, 1, 1, RED);
    orr_draw_rect(easel.gfx, (OrrRect){50, 50, -10, 10}, 2, RED);
    orr_draw_text(easel.gfx, nowhere, (OrrTextStyle){.colour = RED}, "lost");
    easel_look(&easel);
    ck_assert_double_eq(easel_ink(&easel), 0);
    easel_close(&easel);
}

/* Transforms, cameras, targets and sprites, judged by where their pixels land. */
#include "easel.h"

#include <stdlib.h>

#define QUARTER_TURN 1.5707964f
#define assert_box(box, left, top, wide, high)                                                     \
    ck_assert_msg(fabsf((box).x - (left)) + fabsf((box).y - (top)) + fabsf((box).width - (wide)) + \
                          fabsf((box).height - (high)) <                                           \
                      0.01f,                                                                       \
                  "it is %g, %g, %g by %g", (box).x, (box).y, (box).width, (box).height)

/* Red on the left and blue on the right. */
static OrrTexture domino(OrrGfx *gfx)
{
    return orr_texture_create(
        gfx, &(OrrTextureDef){2, 1, .pixels = (OrrColour[]){RED, BLUE}, .nearest = true});
}

TEST(transforms_nest_and_popping_restores_the_one_before)
{
    Easel easel = easel_open(2);
    orr_gfx_push_transform(easel.gfx, orr_transform((OrrVec2){50, 10}, QUARTER_TURN, 1, 1));
    orr_gfx_push_transform(easel.gfx, orr_transform((OrrVec2){5, 0}, 0, 2, 3));
    orr_draw_rect(easel.gfx, (OrrRect){0, 0, 10, 4}, 0, RED);
    OrrVec2 back = orr_gfx_from_pixels(easel.gfx, (OrrVec2){76, 70});
    ck_assert(fabsf(back.x - 10) + fabsf(back.y - 4) < 1e-3f);
    orr_gfx_pop_transform(easel.gfx);
    orr_gfx_pop_transform(easel.gfx);
    orr_draw_rect(easel.gfx, (OrrRect){0, 0, 2, 2}, 0, BLUE);
    easel_look(&easel);
    OrrRect box = easel_bounds(&easel);
    assert_box(box, 76, 30, 24, 40);
    ck_assert_uint_eq(easel_pixel(&easel, 3, 3), 0x0000ff);
    easel_close(&easel);
}

static void draw_one_of(OrrGfx *gfx, int kind)
{
    OrrRect rect = {-12, -8, 24, 16};
    switch (kind) {
    case 0: orr_draw_rect(gfx, rect, 4, RED); break;
    case 1: orr_draw_rect_outline(gfx, rect, 0, 2, RED); break;
    case 2: orr_draw_circle(gfx, (OrrVec2){0, 0}, 9, RED); break;
    case 3: orr_draw_line(gfx, (OrrVec2){-12, 0}, (OrrVec2){12, 0}, 3, RED); break;
    case 4: orr_draw_gradient(gfx, rect, (OrrColour[]){RED, RED, RED, RED}); break;
    case 5: orr_draw_sprite(gfx, &(OrrSprite){domino(gfx), rect, .source = {0, 0, 1, 1}}); break;
    default:
        orr_draw_text(gfx, (OrrVec2){0, -10},
                      (OrrTextStyle){.colour = RED, .align = ORR_ALIGN_CENTRE}, "HoH");
    }
}

TEST(everything_keeps_its_area_when_turned_and_is_seen_where_it_lands)
{
    const double pi = 3.14159265, areas[] = {384 - 16 * (4 - pi), 144, 81 * pi, 72, 384, 384, 0};
    Easel easel = easel_open(1);
    for (int kind = 0; kind < 7; kind++) {
        double upright = 0;
        for (int turned = 0; turned < 2; turned++) {
            OrrCamera camera = {.centre = {5000, 5000}, .zoom = 2, .rotation_rad = turned * 0.6f};
            orr_gfx_begin_camera(easel.gfx, &camera);
            orr_gfx_set_layer(easel.gfx, 2);
            orr_gfx_push_transform(easel.gfx, orr_transform(camera.centre, 0, 1, 1));
            draw_one_of(easel.gfx, kind);
            orr_gfx_set_layer(easel.gfx, 0);
            orr_gfx_pop_transform(easel.gfx);
            orr_gfx_end_camera(easel.gfx);
            easel_look(&easel);
            upright = turned ? upright : easel_ink(&easel);
            double expected = areas[kind] > 0 ? 4 * areas[kind] : upright;
            ck_assert_msg(expected > 100 && fabs(easel_ink(&easel) / expected - 1) < 0.02,
                          "kind %d covers %g, not %g", kind, easel_ink(&easel), expected);
            easel_wipe(&easel, 1);
        }
    }
    easel_look(&easel);
    easel_close(&easel);
}

TEST(a_camera_shows_its_centre_in_the_middle_and_keeps_to_its_viewport_on_every_layer)
{
    Easel easel = easel_open(1);
    OrrCamera camera = {.centre = {-300, 40}, .zoom = 4, .viewport = {100, 0, 100, 60}};
    orr_gfx_begin_camera(easel.gfx, &camera);
    OrrRect seen = orr_gfx_clip(easel.gfx);
    assert_box(seen, -312.5f, 32.5f, 25, 15);
    orr_gfx_set_layer(easel.gfx, 3);
    orr_draw_rect(easel.gfx, (OrrRect){-1000, 40, 700, 1000}, 0, RED);
    orr_gfx_end_camera(easel.gfx);
    easel_look(&easel);
    OrrRect box = easel_bounds(&easel);
    assert_box(box, 100, 30, 50, 30);

    camera.rotation_rad = QUARTER_TURN; /* it looks along +x, so that is up */
    OrrVec2 at = orr_camera_to_canvas(easel.gfx, &camera, (OrrVec2){-295, 40});
    ck_assert(fabsf(at.x - 150) + fabsf(at.y - 10) < 1e-3f);
    at = orr_camera_to_world(easel.gfx, &camera, (OrrVec2){158, 30});
    ck_assert(fabsf(at.x + 300) + fabsf(at.y - 42) < 1e-3f);
    easel_close(&easel);
}

TEST(what_is_scaled_to_nothing_is_not_drawn_and_huge_text_keeps_its_size)
{
    Easel easel = easel_open(1);
    for (int kind = 0; kind < 14; kind++) {
        orr_gfx_push_transform(easel.gfx,
                               orr_transform((OrrVec2){50, 50}, 0, kind < 7 ? 0 : NAN, 1));
        draw_one_of(easel.gfx, kind % 7);
        orr_gfx_pop_transform(easel.gfx);
    }
    easel_look(&easel);
    ck_assert_double_eq(easel_ink(&easel), 0);
    float widths[2];
    for (int i = 0; i < 2; i++) {
        easel_wipe(&easel, 1);
        OrrTextStyle style = {.size = 20, .colour = RED, .align = ORR_ALIGN_CENTRE};
        orr_gfx_begin_camera(easel.gfx, &(OrrCamera){.centre = {0, 13}, .zoom = i ? 60 : 20});
        orr_draw_text(easel.gfx, (OrrVec2){0, 0}, style, "I");
        orr_gfx_end_camera(easel.gfx);
        easel_look(&easel);
        widths[i] = easel_bounds(&easel).width;
    }
    ck_assert_float_eq_tol(widths[1] / widths[0], 3, 0.15);
    easel_close(&easel);
}

TEST(a_sprite_turns_and_flips_about_its_pivot)
{
    Easel easel = easel_open(1);
    /* The pivot is the middle of its left edge, at (100, 50). */
    OrrSprite sprite = {domino(easel.gfx), {100, 45, 40, 10}, .pivot = {-20, 0}};
    const struct {
        float rotation_rad;
        bool flip_x;
        OrrRect red;
    } poses[] = {{0, false, {100, 45, 20, 10}},
                 {0, true, {80, 45, 20, 10}},
                 {QUARTER_TURN, false, {95, 50, 10, 20}},
                 {QUARTER_TURN, true, {95, 30, 10, 20}}};
    for (size_t i = 0; i < ORR_COUNT(poses); i++) {
        sprite.rotation_rad = poses[i].rotation_rad;
        sprite.flip_x = poses[i].flip_x;
        orr_draw_sprite(easel.gfx, &sprite);
        easel_look(&easel);
        OrrRect box = easel_bounds(&easel), red = poses[i].red;
        assert_box(box, red.x, red.y, red.width, red.height);
        easel_wipe(&easel, 1);
    }
    easel_look(&easel);
    easel_close(&easel);
}

TEST(a_tint_can_fade_all_the_way_to_clear_black)
{
    Easel easel = easel_open(1);
    OrrSprite sprite = {domino(easel.gfx),
                        {0, 0, 20, 10},
                        .has_tint = true,
                        .tint = orr_colour_mix(WHITE, (OrrColour){0}, 1)};
    orr_draw_sprite(easel.gfx, &sprite);
    sprite.has_tint = false;
    sprite.rect.y = 20;
    orr_draw_sprite(easel.gfx, &sprite);
    easel_look(&easel);
    ck_assert_uint_eq(easel_pixel(&easel, 5, 5), 0);
    ck_assert_uint_eq(easel_pixel(&easel, 5, 25), 0xff0000);
    easel_close(&easel);
}

static OrrTexture small_target(OrrGfx *gfx)
{
    return orr_target_create(gfx, &(OrrTextureDef){.width = 10, .height = 10, .nearest = true});
}

TEST(a_target_is_the_right_way_up_and_keeps_its_transparency)
{
    Easel easel = easel_open(1);
    OrrTexture target = small_target(easel.gfx);
    orr_draw_rect(easel.gfx, (OrrRect){0, 0, 200, 100}, 0, BLUE);
    orr_gfx_push_transform(easel.gfx, orr_transform((OrrVec2){100, 0}, 0, 1, 1));
    orr_gfx_begin_target(easel.gfx, &(OrrTargetPass){target, .scale = 2});
    ck_assert_float_eq(orr_gfx_size(easel.gfx).x, 5);
    orr_gfx_push_clip(easel.gfx, (OrrRect){0, 0, 5, 2});
    orr_draw_rect(easel.gfx, (OrrRect){0, 0, 3, 5}, 0, (OrrColour){255, 0, 0, 153});
    orr_gfx_pop_clip(easel.gfx);
    orr_gfx_end_target(easel.gfx);
    orr_draw_sprite(easel.gfx, &(OrrSprite){target, {0, 0, 100, 100}});
    orr_gfx_pop_transform(easel.gfx);
    easel_look(&easel);
    OrrRect box = easel_bounds(&easel);
    assert_box(box, 100, 0, 60, 40);
    ck_assert_uint_eq(easel_pixel(&easel, 110, 10), 0x990066);
    ck_assert_uint_eq(easel_pixel(&easel, 110, 90), 0x0000ff);
    OrrImage image = orr_texture_pixels(easel.gfx, target);
    ck_assert_mem_eq(image.pixels, ((uint8_t[]){255, 0, 0, 153}), 4);
    ck_assert_uint_eq(image.pixels[4 * 99 + 3], 0);
    free(image.pixels);
    easel_close(&easel);
}

TEST(a_target_used_twice_in_a_frame_shows_what_it_held_each_time)
{
    Easel easel = easel_open(1);
    easel_look(&easel);
    OrrTexture target = small_target(easel.gfx);
    orr_gfx_begin_target(easel.gfx, &(OrrTargetPass){target, .background = RED});
    orr_gfx_end_target(easel.gfx);
    easel_wipe(&easel, 1);
    orr_draw_sprite(easel.gfx, &(OrrSprite){target, {0, 0, 10, 10}});
    orr_gfx_begin_target(easel.gfx, &(OrrTargetPass){target, .keeps_pixels = true});
    orr_draw_rect(easel.gfx, (OrrRect){0, 0, 10, 5}, 0, BLUE);
    orr_draw_sprite(easel.gfx, &(OrrSprite){target, {8, 0, 10, 10}}); /* itself, as it was */
    orr_gfx_end_target(easel.gfx);
    orr_draw_sprite(easel.gfx, &(OrrSprite){target, {20, 0, 10, 10}});
    easel_look(&easel);
    ck_assert_uint_eq(easel_pixel(&easel, 2, 2), 0xff0000);
    ck_assert_uint_eq(easel_pixel(&easel, 22, 2), 0x0000ff);
    ck_assert_uint_eq(easel_pixel(&easel, 22, 8), 0xff0000);
    ck_assert_uint_eq(easel_pixel(&easel, 29, 2), 0xff0000);
    easel_close(&easel);
}

TEST(each_blend_mode_does_its_sum)
{
    /* 0.6 and 0.2 of red and blue, on 0.2 and 1. */
    const uint32_t expected[] = {0x990033, 0xcc00ff, 0x1f0033, 0xad00ff, 0x000000};
    Easel easel = easel_open(1);
    orr_draw_rect(easel.gfx, (OrrRect){0, 0, 200, 100}, 0, orr_rgb(0x3300ff));
    for (OrrBlend blend = 0; blend < ORR_COUNT(expected); blend++) {
        orr_gfx_set_blend(easel.gfx, blend);
        orr_draw_rect(easel.gfx, (OrrRect){blend * 20, 0, blend == ORR_BLEND_ERASE ? 120 : 20, 100},
                      0, orr_rgb(0x990033));
    }
    easel_look(&easel);
    for (int i = 0; i < 5; i++)
        ck_assert_uint_eq(easel_pixel(&easel, 20 * i + 10, 50), expected[i]);
    easel_wipe(&easel, 1);
    ck_assert_int_eq(orr_gfx_set_blend(easel.gfx, ORR_BLEND_ADD), ORR_BLEND_OVER);
    easel_look(&easel);
    easel_close(&easel);
}

static void leave_a_transform(void)
{
    OrrGfx *gfx = easel_open(1).gfx;
    orr_gfx_push_transform(gfx, orr_transform((OrrVec2){0, 0}, 0, 1, 1));
    orr_gfx_end(gfx);
}

static void pop_a_camera(void)
{
    OrrGfx *gfx = easel_open(1).gfx;
    orr_gfx_begin_camera(gfx, &(OrrCamera){0});
    orr_gfx_pop_transform(gfx);
}

static void leave_a_target(void)
{
    OrrGfx *gfx = easel_open(1).gfx;
    orr_gfx_begin_target(gfx, &(OrrTargetPass){small_target(gfx)});
    orr_gfx_end(gfx);
}

static void draw_into_a_plain_texture(void)
{
    OrrGfx *gfx = easel_open(1).gfx;
    orr_gfx_begin_target(gfx, &(OrrTargetPass){domino(gfx)});
}

TEST(each_misuse_is_named)
{
    assert_aborts_with(leave_a_transform, "orr_gfx_end: a transform was not popped");
    assert_aborts_with(pop_a_camera, "a camera was not ended");
    assert_aborts_with(leave_a_target, "a target was not ended");
    assert_aborts_with(draw_into_a_plain_texture, "not made by orr_target_create");
}

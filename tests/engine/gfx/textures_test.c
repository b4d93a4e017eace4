#include "easel.h"

#include <orrery/maths.h>

#include <stdlib.h>

/* Red and blue above, white and clear below. */
static OrrTexture make_quarters(OrrGfx *gfx)
{
    OrrColour pixels[] = {RED, BLUE, WHITE, {255, 255, 255, 0}};
    return orr_texture_create(
        gfx, &(OrrTextureDef){.width = 2, .height = 2, .pixels = pixels, .nearest = true});
}

static bool shows_placeholder(const Easel *easel)
{
    for (int x = 0; x < 20; x++)
        if (easel_pixel(easel, x, 3) == 0xff00ff)
            return true;
    return false;
}

TEST(sprite_is_upright_turns_clockwise_and_can_be_a_part)
{
    Easel easel = easel_open(1);
    OrrTexture texture = make_quarters(easel.gfx);
    orr_draw_sprite(easel.gfx, &(OrrSprite){texture, .rect = {0, 0, 40, 40}});
    orr_draw_sprite(easel.gfx,
                    &(OrrSprite){texture, .rect = {50, 0, 40, 40}, .rotation_rad = ORR_PI / 2});
    orr_draw_sprite(easel.gfx, &(OrrSprite){texture, .rect = {100, 0, 40, 40},
                                            .source = {0, 1, 1, 1}, .tint = BLUE});
    orr_texture_destroy(easel.gfx, texture);
    easel_look(&easel);
    ck_assert_uint_eq(easel_pixel(&easel, 10, 10), 0xff0000);
    ck_assert_uint_eq(easel_pixel(&easel, 30, 30), 0);
    ck_assert_uint_eq(easel_pixel(&easel, 80, 10), 0xff0000);
    ck_assert_uint_eq(easel_pixel(&easel, 130, 30), 0x0000ff);
    easel_close(&easel);
}

TEST(missing_texture_is_a_message_and_a_placeholder)
{
    Easel easel = easel_open(1);
    OrrSprite sprite = {.rect = {0, 0, 40, 40}};
    OrrError error;
    ck_assert(!orr_texture_load(easel.gfx, "ship.png", &sprite.texture, &error));
    assert_contains(error.message, "ship.png");
    orr_draw_sprite(easel.gfx, &sprite);
    easel_look(&easel);
    ck_assert(shows_placeholder(&easel));
    easel_close(&easel);
}

static void draw_a_destroyed_texture(void)
{
    Easel easel = easel_open(1);
    OrrTexture texture = make_quarters(easel.gfx);
    orr_texture_destroy(easel.gfx, texture);
    orr_draw_sprite(easel.gfx, &(OrrSprite){texture, .rect = {0, 0, 1, 1}});
}

TEST(stale_texture_handle_is_named)
{
    assert_aborts_with(draw_a_destroyed_texture, "stale texture handle");
}

TEST(screenshot_holds_the_backdrop_under_what_was_drawn)
{
    Easel easel = easel_open(1);
    uint32_t *backdrop = orr_alloc(EASEL_WIDTH * EASEL_HEIGHT, sizeof *backdrop);
    backdrop[2 * EASEL_WIDTH + 7] = backdrop[0] = 0xff123456;
    orr_gfx_set_backdrop(easel.gfx, backdrop, EASEL_WIDTH, EASEL_HEIGHT);
    orr_draw_rect(easel.gfx, (OrrRect){0, 0, 2, 2}, 0, RED);
    orr_gfx_end(easel.gfx);
    const char *path = test_write_file("shot.png", "");
    ck_assert(orr_gfx_screenshot(easel.gfx, path, NULL));
    ck_assert(orr_image_read(path, &easel.picture, NULL));
    ck_assert_uint_eq(easel_pixel(&easel, 7, 2), 0x123456);
    ck_assert_uint_eq(easel_pixel(&easel, 0, 0), 0xff0000);
    free(backdrop);
    easel_close(&easel);
}

TEST(each_draw_of_a_shader_has_its_own_uniforms_and_textures)
{
    Easel easel = easel_open(1);
    OrrShader shader;
    const char *source = "#version 330 core\nin vec2 uv; out vec4 result; uniform vec3 tint;"
                         "uniform sampler2D image, mask; void main() { result = vec4(tint, 1)"
                         " * texture(image, uv) * texture(mask, uv).g; }";
    ck_assert(orr_shader_create(easel.gfx, "tint.frag", source, &shader, NULL));
    OrrTexture grey =
        orr_texture_create(easel.gfx, &(OrrTextureDef){1, 1, .format = ORR_PIXELS_GREY});
    orr_texture_update(easel.gfx, grey, (uint8_t[]){0x80});
    for (int i = 0; i < 2; i++) {
        OrrUniform uniforms[] = {{"tint", .value = {(float)i, 1, 0}},
                                 {"unused", .value = {1}},
                                 {"image", .texture = make_quarters(easel.gfx)},
                                 {"mask", .texture = grey}};
        orr_draw_shaded(easel.gfx, &(OrrShaded){shader, uniforms, ORR_COUNT(uniforms),
                                                .rect = {50.0f * (float)i, 0, 40, 40}});
    }
    easel_look(&easel);
    ck_assert_uint_eq(easel_pixel(&easel, 10, 30), 0x008000);
    ck_assert_uint_eq(easel_pixel(&easel, 60, 30), 0x808000);
    easel_close(&easel);
}

TEST(broken_shader_is_one_line_and_a_placeholder)
{
    Easel easel = easel_open(1);
    OrrShaded shaded = {.rect = {0, 0, 40, 40}};
    OrrError error;
    ck_assert(!orr_shader_create(easel.gfx, "bad.frag", "#version 330 core\nvoid main() { oops; }",
                                 &shaded.shader, &error));
    assert_contains(error.message, "bad.frag: ");
    assert_contains(error.message, "oops");
    ck_assert_ptr_null(strchr(error.message, '\n'));
    orr_draw_shaded(easel.gfx, &shaded);
    easel_look(&easel);
    ck_assert(shows_placeholder(&easel));
    easel_close(&easel);
}

/* What OpenGL 3.3 leaves undefined, or calls an error, and software GL forgives. */
#include "easel.h"

#include "engine/gfx/canvas.h"

#include <stdio.h>
#include <stdlib.h>

TEST(backdrop_of_a_multisampled_window_is_the_same_picture)
{
    static uint32_t pixels[EASEL_WIDTH * EASEL_HEIGHT];
    for (uint32_t i = 0; i < ORR_COUNT(pixels); i++)
        pixels[i] = 0xff000000u | i * 797;
    Easel easel = easel_open(1);
    easel.gfx->is_multisampled = true;
    orr_gfx_set_backdrop(easel.gfx, pixels, EASEL_WIDTH, EASEL_HEIGHT);
    easel_look(&easel);
    int worst = 0;
    for (int i = 0; i < EASEL_WIDTH * EASEL_HEIGHT; i++) {
        uint32_t drawn = easel_pixel(&easel, i % EASEL_WIDTH, i / EASEL_WIDTH);
        for (int shift = 0; shift < 24; shift += 8) {
            int miss = abs((int)(drawn >> shift & 255) - (int)(pixels[i] >> shift & 255));
            worst = miss > worst ? miss : worst;
        }
    }
    ck_assert_int_le(worst, 1);
    ck_assert_uint_eq(glGetError(), GL_NO_ERROR);
    easel_close(&easel);
}

TEST(sampler_that_is_not_given_reads_the_placeholder)
{
    Easel easel = easel_open(1);
    OrrShader shader;
    OrrError error;
    ck_assert(orr_shader_create(easel.gfx, "reader",
                                "#version 330 core\nuniform sampler2D image;\nout vec4 result;\n"
                                "void main() { result = texture(image, vec2(0.01)); }",
                                &shader, &error));
    OrrTexture blue = orr_texture_create(
        easel.gfx, &(OrrTextureDef){1, 1, .pixels = &(OrrColour){0, 0, 255, 255}});
    orr_draw_sprite(easel.gfx, &(OrrSprite){blue, .rect = {0, 0, 9, 9}});
    orr_draw_shaded(easel.gfx, &(OrrShaded){shader, .rect = {10, 0, 9, 9}});
    easel_look(&easel);
    ck_assert_uint_eq(easel_pixel(&easel, 15, 5), 0xff00ff);
    easel_close(&easel);
}

TEST(shader_with_more_samplers_than_a_draw_can_have_is_refused)
{
    Easel easel = easel_open(1);
    OrrShader shader;
    OrrError error;
    ck_assert(!orr_shader_create(easel.gfx, "greedy.frag",
                                 "#version 330 core\nuniform sampler2D a, b, c, d, e, f, g, h, i;\n"
                                 "in vec2 uv;\nout vec4 result;\n#define T(s) texture(s, uv)\n"
                                 "void main() { result = T(a) + T(b) + T(c) + T(d) + T(e) + T(f) + "
                                 "T(g) + T(h) + T(i); }",
                                 &shader, &error));
    ck_assert_str_eq(error.message, "greedy.frag: a shader may have at most 8 samplers");
    easel_close(&easel);
}

TEST(stripes_drawn_small_through_mipmaps_are_their_mean)
{
    uint8_t stripes[24][64];
    for (int i = 0; i < 24 * 64; i++)
        stripes[i / 64][i % 64] = i % 8 ? 0 : 240;
    Easel easel = easel_open(1);
    OrrTexture texture =
        orr_texture_create(easel.gfx, &(OrrTextureDef){64, 24, ORR_PIXELS_GREY, .mipmaps = true});
    orr_texture_update(easel.gfx, texture, stripes);
    orr_draw_sprite(easel.gfx, &(OrrSprite){texture, .rect = {0, 0, 4, 2}});
    easel_look(&easel);
    ck_assert_double_eq_tol(easel_pixel(&easel, 1, 1) >> 16, 30, 1.5);
    easel_close(&easel);
}

TEST(a_uniform_whose_name_is_too_long_to_be_set_is_refused)
{
    Easel easel = easel_open(1);
    OrrShader shader;
    OrrError error;
    for (int length = 47; length <= 48; length++) {
        char source[256];
        snprintf(source, sizeof source,
                 "#version 330 core\n#define NAME u%0*d\nuniform vec4 NAME; out vec4 result;"
                 "void main() { result = NAME; }",
                 length - 1, 0);
        ck_assert_int_eq(orr_shader_create(easel.gfx, "long.frag", source, &shader, &error),
                         length == 47);
    }
    ck_assert_str_eq(error.message, "long.frag: a uniform's name may have at most 47 characters");
    easel_close(&easel);
}

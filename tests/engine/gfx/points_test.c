#include "easel.h"

#include <epoxy/gl.h>
#include <string.h>

static const char PLACER[] = "#version 330 core\n"
                             "uniform vec2 shift;\n"
                             "vec3 place(uvec4 first, uvec4 second)\n"
                             "{\n"
                             "    return vec3(vec2(first.xy) / 4.0 + shift, float(second.w));\n"
                             "}\n";
static const char SHOWER[] = "#version 330 core\n"
                             "in vec2 uv;\n"
                             "uniform sampler2D sums;\n"
                             "out vec4 result;\n"
                             "void main() { result = vec4(texture(sums, uv).r / 255.0, 0, 0, 1); }";

static void show(Easel *easel, OrrTexture sums)
{
    OrrShader shader;
    OrrError error;
    ck_assert(orr_shader_create(easel->gfx, "shower", SHOWER, &shader, &error));
    orr_draw_shaded(easel->gfx, &(OrrShaded){shader, &(OrrUniform){"sums", .texture = sums}, 1,
                                             .rect = {0, 0, EASEL_WIDTH, EASEL_HEIGHT}});
    orr_draw_rect(easel->gfx, (OrrRect){150, 0, 10, 10}, 0, BLUE);
    easel_look(easel);
}

TEST(points_share_their_weight_among_four_pixels_and_add_up)
{
    /* In quarters of a pixel. The fourth is off the edge, and the last is not asked for. */
    const OrrPoint list[] = {{{42, 82, [7] = 100}},
                             {{42, 82, [7] = 50}},
                             {{123, 40, [7] = 80}},
                             {{802, 82, [7] = 90}},
                             {{202, 202, [7] = 90}}};
    Easel easel = easel_open(1);
    OrrError error;
    OrrPoints *points =
        orr_points_create(easel.gfx, &(OrrPointsDef){"placer", PLACER, list, 5}, &error);
    ck_assert_msg(points, "%s", error.message);
    for (int shift = 0; shift < 10; shift += 5) {
        OrrUniform uniform = {"shift", .value = {(float)shift, 0}};
        show(&easel, orr_points_sum(points, 4, &uniform, 1));
        ck_assert_uint_eq(easel_pixel(&easel, 10 + shift, 20), 150 << 16);
        for (int y = 9; y <= 10; y++) {
            ck_assert_uint_eq(easel_pixel(&easel, 30 + shift, y), 30 << 16);
            ck_assert_uint_eq(easel_pixel(&easel, 31 + shift, y), 10 << 16);
        }
        ck_assert_double_eq_tol(easel_ink(&easel) * 255, 230, 0.5);
        ck_assert_uint_eq(easel_pixel(&easel, 155, 5), 0x0000ff);
        easel_wipe(&easel, 1);
    }
    orr_points_destroy(points);
    ck_assert_uint_eq(glGetError(), GL_NO_ERROR);
    easel_close(&easel);
}

TEST(points_whose_source_does_not_compile_give_its_name)
{
    Easel easel = easel_open(1);
    OrrError error;
    OrrPointsDef def = {"stars.vert", "#version 330 core\n", NULL, 0};
    ck_assert_ptr_null(orr_points_create(easel.gfx, &def, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "stars.vert: "));
    easel_close(&easel);
}

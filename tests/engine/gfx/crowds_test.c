/* A crowd that is plotted must look as it does when GL draws it. */
#include "easel.h"
#include "engine/gfx/plotter.h"

#include <orrery/random.h>

#include <stdlib.h>

static float roll(OrrRandom *random, double low, double high)
{
    return (float)orr_random_between(random, low, high);
}

static void draw_crowd(OrrGfx *gfx, OrrTexture texture)
{
    OrrRandom random = orr_random_stream(5, 0);
    orr_draw_rect(gfx, (OrrRect){0, 0, 100, 100}, 0, orr_rgb(0x306090));
    orr_gfx_push_clip(gfx, (OrrRect){7, 5, 300, 88});
    for (int i = 0; i < 1200; i++) {
        OrrSprite sprite = {texture, .additive = i % 7 == 0, .flip_x = i % 3 == 0,
                            .has_tint = true};
        sprite.rect.x = roll(&random, -20, 210);
        sprite.rect.y = roll(&random, -20, 110);
        sprite.rect.width = i % 100 ? roll(&random, 1, 14) : 0;
        sprite.rect.height = roll(&random, 1, 14);
        sprite.rotation_rad = i % 4 ? roll(&random, 0, 7) : (float)(i / 4 % 4) * 1.5707964f;
        sprite.source = i % 2 ? (OrrRect){2, 3, 9, 5} : (OrrRect){0};
        sprite.tint = orr_fade(orr_rgb((uint32_t)orr_random_next(&random)), roll(&random, 0, 2));
        orr_draw_sprite(gfx, &sprite);
    }
    orr_gfx_pop_clip(gfx);
    orr_draw_circle(gfx, (OrrVec2){100, 50}, 9, RED);
}

static bool lacks_plotter(void)
{
    if (!orr_plot_is_possible())
        test_skip("AVX2");
    return !orr_plot_is_possible();
}

TEST(a_plotted_crowd_matches_the_drawn_one_and_a_smoothed_one_is_left_to_gl)
{
    if (lacks_plotter())
        return;
    Easel easel = easel_open(1);
    OrrColour texels[16 * 12];
    for (int i = 0; i < 16 * 12; i++)
        texels[i] = (OrrColour){i % 16 * 17, i / 16 * 23, i % 16 < 8 ? 255 : 0, 255 - i};
    OrrImage pictures[3];
    for (int round = 0; round < 3; round++) {
        easel.gfx->crowds.are_plotted = round > 0;
        draw_crowd(easel.gfx,
                   orr_texture_create(easel.gfx, &(OrrTextureDef){16, 12, .pixels = texels,
                                                                  .nearest = round < 2}));
        easel_look(&easel);
        ck_assert_uint_eq(easel.gfx->crowds.plotted, round > 0);
        pictures[round] = orr_gfx_read_pixels(easel.gfx);
        easel_wipe(&easel, 1);
    }
    int far_off = 0, bytes = 4 * EASEL_WIDTH * EASEL_HEIGHT;
    for (int i = 0; i < bytes; i++)
        far_off += abs(pictures[0].pixels[i] - pictures[1].pixels[i]) > 6;
    /* Those whose centres are within a rounding of the edge of a sprite or a texel. */
    ck_assert_int_lt(far_off, bytes / 100);
    for (int i = 0; i < 3; i++)
        free(pictures[i].pixels);
    easel_look(&easel);
    easel_close(&easel);
}

TEST(plotted_tiles_neither_part_nor_overlap_wherever_the_camera_is)
{
    if (lacks_plotter())
        return;
    Easel easel = easel_open(1);
    easel.gfx->crowds.are_plotted = true;
    OrrTexture half = orr_texture_create(
        easel.gfx, &(OrrTextureDef){1, 1, .pixels = &(OrrColour){255, 0, 0, 128}, .nearest = true});
    for (int shift = 0; shift < 8; shift++) {
        orr_gfx_begin_camera(easel.gfx,
                             &(OrrCamera){.centre = {120 + shift / 8.0f, 60 - shift / 4.0f}});
        for (int i = 0; i < 48 * 24; i++)
            orr_draw_sprite(easel.gfx, &(OrrSprite){half,
                                                    {i % 48 * 5, floorf(i / 48.0f) * 5, 5, 5},
                                                    .flip_x = i % 3 == 0,
                                                    .flip_y = i % 5 == 0});
        orr_gfx_end_camera(easel.gfx);
        easel_look(&easel);
        int wrong = 0;
        for (int i = 0; i < EASEL_WIDTH * EASEL_HEIGHT; i++)
            wrong += easel.picture.pixels[4 * i] != 128;
        ck_assert_int_eq(wrong, 0);
        easel_wipe(&easel, 1);
    }
    ck_assert_uint_eq(easel.gfx->crowds.plotted, 8);
    easel_look(&easel);
    easel_close(&easel);
}

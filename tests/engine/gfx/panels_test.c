#include "easel.h"

#include <stdlib.h>
#include <string.h>

static const OrrRect PANEL = {20.3f, 10, 70, 30};

/* As a panel, or with the plain calls that a panel stands for. */
static void draw_scene(OrrGfx *gfx, bool as_panel, const char *text, float behind)
{
    orr_draw_circle(gfx, (OrrVec2){behind, 20}, 15, RED);
    if (as_panel) {
        orr_gfx_begin_panel(gfx, PANEL, BLUE);
    } else {
        orr_gfx_push_clip(gfx, PANEL);
        orr_draw_rect(gfx, orr_gfx_clip(gfx), 0, BLUE);
    }
    orr_draw_text(gfx, (OrrVec2){24, 12}, (OrrTextStyle){.colour = WHITE}, text);
    (as_panel ? orr_gfx_end_panel : orr_gfx_pop_clip)(gfx);
    orr_draw_circle(gfx, (OrrVec2){100 - behind, 36}, 8, orr_fade(RED, 0.5f));
}

TEST(panel_looks_the_same_whether_it_is_drawn_stored_or_copied)
{
    static const char *const texts[] = {"One",
                                        "One",
                                        "One",
                                        "One",
                                        "Two",
                                        "One",
                                        "Too long to fit",
                                        "Too long to fit",
                                        "Too long to fit"};
    enum { SIZE = EASEL_WIDTH * EASEL_HEIGHT * 4 };
    Easel easel = easel_open(2);
    uint8_t *plain = malloc(SIZE);
    for (size_t i = 0; i < ORR_COUNT(texts); i++) {
        draw_scene(easel.gfx, false, texts[i], 9.0f * (float)i);
        easel_look(&easel);
        memcpy(plain, easel.picture.pixels, SIZE);
        easel_wipe(&easel, 2);
        draw_scene(easel.gfx, true, texts[i], 9.0f * (float)i);
        easel_look(&easel);
        for (size_t at = 0; at < SIZE; at++)
            if (abs(plain[at] - easel.picture.pixels[at]) > 1)
                ck_abort_msg("frame %zu differs at pixel %zu", i, at / 4);
        easel_wipe(&easel, 2);
    }
    free(plain);
    easel_close(&easel);
}

TEST(panel_shows_a_texture_that_changes_under_the_same_sprite)
{
    Easel easel = easel_open(1);
    OrrTexture texture = orr_texture_create(easel.gfx, &(OrrTextureDef){.width = 1, .height = 1});
    for (uint8_t red = 10; red <= 50; red += 10) {
        orr_texture_update(easel.gfx, texture, (uint8_t[]){red, 0, 0, 255});
        orr_gfx_begin_panel(easel.gfx, PANEL, BLUE);
        orr_draw_sprite(easel.gfx, &(OrrSprite){.texture = texture, .rect = PANEL});
        orr_gfx_end_panel(easel.gfx);
        easel_look(&easel);
        ck_assert_uint_eq(easel_pixel(&easel, 50, 20), (uint32_t)red << 16);
        easel_wipe(&easel, 1);
    }
    easel_close(&easel);
}

TEST(more_panels_than_are_kept_all_show_even_in_one_spot)
{
    Easel easel = easel_open(1);
    for (int frame = 0; frame < 4; frame++) {
        for (uint32_t i = 0; i < 40; i++) {
            uint32_t spot = i / 2;
            orr_gfx_begin_panel(easel.gfx, (OrrRect){(float)spot * 10, 0, 10, 10}, orr_rgb(i + 1));
            orr_gfx_end_panel(easel.gfx);
        }
        easel_look(&easel);
        for (int i = 0; i < 20; i++)
            ck_assert_uint_eq(easel_pixel(&easel, i * 10 + 5, 5), 2 * (uint32_t)i + 2);
        easel_wipe(&easel, 1);
    }
    easel_close(&easel);
}

#include "easel.h"

#include <stdlib.h>

#define STYLE ((OrrTextStyle){.size = 20, .colour = WHITE})

TEST(pairs_are_kerned_and_figures_line_up)
{
    Easel easel = easel_open(1);
    OrrGfx *gfx = easel.gfx;
    float apart = orr_text_width(gfx, STYLE, "A") + orr_text_width(gfx, STYLE, "V");
    ck_assert_float_lt(orr_text_width(gfx, STYLE, "AV"), apart - 1);
    ck_assert_float_eq(orr_text_width(gfx, STYLE, "1,111"), orr_text_width(gfx, STYLE, "7,480"));
    easel_close(&easel);
}

TEST(text_fills_its_measure_with_capitals_centred_in_the_line_at_any_scale)
{
    const float scales[] = {1, 1.5f, 2.25f};
    Easel easel = easel_open(1);
    easel_look(&easel);
    for (size_t i = 0; i < ORR_COUNT(scales); i++) {
        float scale = scales[i];
        easel_wipe(&easel, scale);
        OrrTextStyle style = STYLE;
        style.align = ORR_ALIGN_RIGHT;
        float width = orr_draw_text(easel.gfx, (OrrVec2){80, 8}, style, "THAT");
        easel_look(&easel);
        OrrRect ink = easel_bounds(&easel);
        ck_assert_float_eq_tol(ink.x / scale, 80 - width, 1.5f);
        ck_assert_float_eq_tol((ink.x + ink.width) / scale, 80, 1.5f);
        ck_assert_float_eq_tol((ink.y + ink.height / 2) / scale,
                               8 + orr_text_height(easel.gfx, style) / 2, 0.8f);
        /* Inter's capitals are 2048 units tall, in an em of 2816. */
        ck_assert_float_eq_tol(ink.height, 20 * scale * 2048 / 2816, 1.3f);
    }
    easel_close(&easel);
}

TEST(large_text_is_drawn_at_its_size_rather_than_stretched)
{
    Easel easel = easel_open(3);
    orr_draw_text(easel.gfx, (OrrVec2){10, 2}, STYLE, "I");
    easel_look(&easel);
    int grey = 0;
    for (int x = 0; x < EASEL_WIDTH; x++)
        grey += easel_pixel(&easel, x, 45) != 0 && easel_pixel(&easel, x, 45) != 0xffffff;
    ck_assert_double_gt(easel_ink(&easel), 150);
    ck_assert_int_le(grey, 2);
    easel_close(&easel);
}

TEST(long_text_is_cut_within_its_limit)
{
    Easel easel = easel_open(1);
    OrrTextStyle style = STYLE;
    style.max_width = 90;
    float width = orr_draw_text(easel.gfx, (OrrVec2){0, 10}, style, "Far too long to fit in there");
    easel_look(&easel);
    OrrRect ink = easel_bounds(&easel);
    ck_assert(width <= 90 && width > 70);
    ck_assert_float_eq_tol(ink.x + ink.width, width, 4);
    easel_close(&easel);
}

TEST(fitting_stops_at_whole_characters_and_at_a_newline)
{
    Easel easel = easel_open(1);
    OrrGfx *gfx = easel.gfx;
    ck_assert_uint_eq(orr_text_fit(gfx, STYLE, "ééé", orr_text_width(gfx, STYLE, "éé")), 4);
    ck_assert_uint_eq(orr_text_fit(gfx, STYLE, "ab\ncd", 1000), 2);
    ck_assert_uint_eq(orr_text_fit(gfx, STYLE, "W", 1), 0);
    easel_close(&easel);
}

TEST(missing_characters_and_broken_utf8_are_still_seen)
{
    const char *const texts[] = {"日本", "\xff", "\xe6\x97", "\xc0\x80", "\xed\xa0\x80"};
    Easel easel = easel_open(1);
    for (size_t i = 0; i < ORR_COUNT(texts); i++) {
        orr_draw_text(easel.gfx, (OrrVec2){10, 10}, STYLE, texts[i]);
        easel_look(&easel);
        ck_assert_double_gt(easel_ink(&easel), 10);
        easel_wipe(&easel, 1);
    }
    easel_close(&easel);
}

static double ink_of(const char *text)
{
    Easel easel = easel_open(1);
    orr_draw_text(easel.gfx, (OrrVec2){10, 10}, STYLE, text);
    easel_look(&easel);
    double ink = easel_ink(&easel);
    easel_close(&easel);
    return ink;
}

/* Inter has no Georgian. DejaVu Sans, which comes with fontconfig, does. */
TEST(letter_that_inter_lacks_comes_from_the_system_and_else_is_a_box)
{
    double box = ink_of("□"), found = ink_of("ლ");
    ck_assert(found > 10 && found != box && found != ink_of("ა"));
    setenv("FONTCONFIG_FILE", test_write_file("none.conf", "<fontconfig></fontconfig>"), 1);
    double without = ink_of("ლ");
    unsetenv("FONTCONFIG_FILE");
    ck_assert_double_eq(without, box);
}

/* IPAex Gothic is among the packages, and is Japanese. */
TEST(preferred_language_finds_a_font_that_has_it_and_can_change)
{
    Easel easel = easel_open(1);
    for (const char *const *code = (const char *const[]){"ja", "zh-cn", "ja", NULL}; *code;
         code++) {
        orr_font_prefer_language(easel.gfx, *code);
        ck_assert_float_eq_tol(orr_text_width(easel.gfx, STYLE, "直す"), 2 * STYLE.size, 0.5f);
    }
    orr_draw_text(easel.gfx, (OrrVec2){10, 10}, STYLE, "直");
    easel_look(&easel);
    double found = easel_ink(&easel);
    easel_close(&easel);
    ck_assert(found > 10 && found != ink_of("□"));
}

TEST(variation_selector_takes_no_room)
{
    Easel easel = easel_open(1);
    ck_assert_float_eq(orr_text_width(easel.gfx, STYLE, "1\uFE0F1"),
                       orr_text_width(easel.gfx, STYLE, "11"));
    easel_close(&easel);
}

TEST(text_is_the_same_after_the_atlas_has_filled_and_been_emptied)
{
    Easel easel = easel_open(1);
    orr_draw_text(easel.gfx, (OrrVec2){10, 10}, STYLE, "Orrery");
    easel_look(&easel);
    double before = easel_ink(&easel);
    easel_wipe(&easel, 1);
    for (int size = 500; size < 560; size++)
        orr_draw_text(easel.gfx, (OrrVec2){0, 0}, (OrrTextStyle){.size = (float)size}, "W");
    easel_look(&easel);
    easel_wipe(&easel, 1);
    orr_draw_text(easel.gfx, (OrrVec2){10, 10}, STYLE, "Orrery");
    easel_look(&easel);
    ck_assert_double_eq(easel_ink(&easel), before);
    easel_close(&easel);
}

TEST(file_that_is_no_font_is_named_and_leaves_the_built_in_one)
{
    Easel easel = easel_open(1);
    OrrFont font = {7};
    OrrError error;
    ck_assert(!orr_font_load(easel.gfx, "fonts/bad.otf", "not a font", 10, &font, &error));
    assert_contains(error.message, "fonts/bad.otf");
    ck_assert_uint_eq(font.index, 0);
    easel_close(&easel);
}

static OrrRect draw_and_weigh(Easel *easel, const char *text, double *ink)
{
    easel_wipe(easel, 1);
    orr_draw_text(easel->gfx, (OrrVec2){4, 8}, STYLE, text);
    easel_look(easel);
    *ink = easel_ink(easel);
    return easel_bounds(easel);
}

/* Lam and alef make one ligature, which Unicode also has as U+FEFB. */
TEST(joined_scripts_are_shaped)
{
    if (test_run("fc-list :lang=ar | grep -q .")->status != 0) {
        test_skip("a font with Arabic");
        return;
    }
    Easel easel = easel_open(1);
    easel_look(&easel);
    double typed_ink, ligature_ink;
    OrrRect typed = draw_and_weigh(&easel, "\u0644\u0627", &typed_ink);
    OrrRect ligature = draw_and_weigh(&easel, "\uFEFB", &ligature_ink);
    ck_assert_float_eq_tol(typed.width, ligature.width, 1.1f);
    ck_assert_double_eq_tol(typed_ink, ligature_ink, 0.05 * ligature_ink);
    easel_close(&easel);
}

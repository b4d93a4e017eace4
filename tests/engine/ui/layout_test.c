#include "engine/ui/bench.h"

#include <stdio.h>
#include <stdlib.h>

TEST(cutting_never_takes_more_than_there_is)
{
    OrrRect rest = {10, 20, 100, 50};
    OrrRect right = orr_cut_right(&rest, 30), bottom = orr_cut_bottom(&rest, 80);
    ck_assert(right.x == 80 && right.width == 30 && right.height == 50);
    ck_assert(bottom.y == 20 && bottom.height == 50 && rest.height == 0);
    ck_assert(orr_cut_left(&rest, -5).width == 0 && rest.x == 10);
    OrrRect last = orr_rect_column((OrrRect){0, 0, 100, 10}, 2, 3, 5);
    ck_assert(last.x == 70 && last.width == 30);
    ck_assert(orr_rect_inset(right, 100, 0).width == 0);
}

static const char LONG[] = "The quick brown fox jumps over the lazy dog";

static void draw_text(Bench *bench, OrrRect canvas)
{
    OrrUi *ui = bench->ui;
    OrrLabel caption = {.type = ORR_TYPE_CAPTION, .icon = ORR_ICON_INFO};
    orr_ui_label(ui, (OrrRect){0, 0, 60, 20}, (OrrLabel){0}, LONG);
    orr_ui_label(ui, (OrrRect){0, 20, orr_ui_label_width(ui, caption, "Just fits"), 20}, caption,
                 "Just fits");
    canvas = (OrrRect){0, 40, 400, 30};
    orr_ui_paragraph(ui, &canvas, (OrrLabel){0}, "One\nTwo\nThree");
}

TEST(clipped_text_is_reported_and_shown_whole_in_a_tooltip)
{
    Bench *bench = bench_open(draw_text, NULL);
    ck_assert(bench_text(bench, LONG)->clipped);
    ck_assert(bench_text(bench, "One\nTwo\nThree")->clipped);
    ck_assert(!bench_text(bench, "Just fits")->clipped);
    bench_point_at(bench, 10, 10);
    bench_wait(bench, 1);
    const OrrWidget *last = orr_ui_widget(bench->ui, orr_ui_widget_count(bench->ui) - 1);
    ck_assert_str_eq(last->text, LONG);
    ck_assert(!last->clipped && last->rect.width > 200);
}

TEST(paragraph_breaks_at_spaces_and_survives_any_width)
{
    OrrUi *ui = bench_open(draw_text, NULL)->ui;
    OrrLabel plain = {0};
    float line = orr_ui_paragraph_height(ui, 600, plain, "word");
    float two_words = orr_ui_label_width(ui, plain, "word word");
    ck_assert_float_eq(orr_ui_paragraph_height(ui, two_words, plain, "word word word word word"),
                       3 * line);
    ck_assert_float_eq(orr_ui_paragraph_height(ui, 600, plain, "a\n\nb"), 3 * line);
    ck_assert_float_eq(orr_ui_paragraph_height(ui, 0, plain, "añ星"), 3 * line);
    ck_assert_float_eq(orr_ui_paragraph_height(ui, 100, plain, ""), 0);
}

static void draw_tree(Bench *bench, OrrRect canvas)
{
    OrrUi *ui = bench->ui;
    OrrRect column =
        orr_ui_card_begin(ui, "card", (OrrRect){0, 0, canvas.width / 2, 208}, ORR_ANCHOR_BOTTOM);
    if (orr_ui_row(ui, "root", orr_cut_top(&column, 24),
                   (OrrRowDef){.label = "Root", .branch = true})
            .open)
        for (int i = 0; i < 20; i++) {
            char id[24];
            snprintf(id, sizeof id, "leaf.%d", i);
            orr_ui_row(ui, id, orr_cut_top(&column, 24), (OrrRowDef){.label = id, .depth = 1});
        }
    orr_ui_card_end(ui, column);
}

TEST(card_grows_with_its_tree_and_then_scrolls)
{
    Bench *bench = bench_open(draw_tree, NULL);
    ck_assert_float_eq(bench_widget(bench, "card")->rect.y, 208 - 24 - 16);
    ck_assert_ptr_null(orr_ui_find(bench->ui, "card/leaf.0"));
    bench_click(bench, "card/root/fold");
    ck_assert_float_eq(bench_widget(bench, "card")->rect.height, 208);
    ck_assert_ptr_null(orr_ui_find(bench->ui, "card/leaf.19"));
    bench_wheel(bench, -100);
    ck_assert_float_eq(bench_widget(bench, "card/leaf.19")->rect.y, 208 - 8 - 24);

    bench_point_at(bench, 500, 100);
    bench_wheel(bench, 100);
    ck_assert_ptr_null(orr_ui_find(bench->ui, "card/root"));
}

TEST(focus_scrolls_into_sight)
{
    Bench *bench = bench_open(draw_tree, NULL);
    bench_key(bench, ORR_KEY_TAB);
    bench_key(bench, ORR_KEY_RIGHT);
    bench->input.shift = true;
    bench_key(bench, ORR_KEY_TAB);
    ck_assert(bench_widget(bench, "card/leaf.19")->focused);
}

static void draw_icons(Bench *bench, OrrRect canvas)
{
    const char *const *icons = bench->state;
    for (; *icons; icons++)
        orr_ui_icon(bench->ui, (OrrRect){orr_cut_left(&canvas, 32).x, 0, 32, 32}, *icons,
                    orr_rgb(0xffffff));
}

TEST(icon_is_drawn_on_its_grid_and_a_broken_one_draws_nothing)
{
    const char *icons[] = {"F0 0 8 0 8 16 0 16", "D8 8", "X 1 2 3", "F1 - . 2", "", NULL};
    Bench *bench = bench_open(draw_icons, icons);
    OrrImage image = orr_gfx_read_pixels(bench->gfx);
    const uint8_t *row = image.pixels + (size_t)16 * (size_t)image.width * 4;
    ck_assert_uint_eq(row[4 * 8], 255);
    for (int x = 18; x < 160; x++)
        ck_assert_uint_eq(row[4 * x], 0);
    free(image.pixels);
}

static void leave_scope_open(Bench *bench, OrrRect canvas)
{
    orr_ui_scroll_begin(bench->ui, "list", canvas);
}

static void draw_with_open_scope(void)
{
    bench_open(leave_scope_open, NULL);
}

TEST(scope_left_open_is_named)
{
    assert_aborts_with(draw_with_open_scope, "list/");
}

/* UAX #14: after a hyphen and between ideographs, but not at a no-break space or before "。". */
TEST(paragraph_breaks_by_the_rules_of_unicode)
{
    OrrUi *ui = bench_open(draw_text, NULL)->ui;
    OrrLabel plain = {0};
    float line = orr_ui_paragraph_height(ui, 600, plain, "word");
    float two = orr_ui_label_width(ui, plain, "word word") + 1;
    ck_assert_float_eq(orr_ui_paragraph_height(ui, two, plain, "word word\u00a0word word"),
                       3 * line);
    ck_assert_float_eq(orr_ui_paragraph_height(ui, two, plain, "word word word word"), 2 * line);
    ck_assert_float_eq(orr_ui_paragraph_height(ui, two, plain, "word w-word word"), 2 * line);
    float pair = orr_ui_label_width(ui, plain, "星星") + 1;
    ck_assert_float_eq(orr_ui_paragraph_height(ui, pair, plain, "星星星星"), 2 * line);
    ck_assert_float_eq(orr_ui_paragraph_height(ui, pair, plain, "星星。星"), 3 * line);
}

#include "../base/commas.h"
#include "engine/ui/bench.h"

#include <string.h>

typedef struct {
    int presses, covers, spaces;
    bool disabled, covered, ticked, has_dialog, scene_has_mouse;
    uint32_t colour, size, picked;
    double volume, count, other_count;
    char name[12];
    int entered;
} Form;

static const char *const COLOURS[] = {"Red", "Green", "Blue"};

static void draw_extras(OrrUi *ui, Form *form, OrrRect canvas)
{
    const OrrMenuItem items[] = {{.label = "Fleet", .heading = true},
                                 {.label = "Land", .disabled = true},
                                 {.label = "Go", .id = "go"}};
    if (orr_ui_area(ui, "ground", orr_cut_bottom(&canvas, 40)).right_clicked)
        orr_ui_menu_open(ui, "menu");
    uint32_t picked = orr_ui_menu(ui, "menu", items, ORR_COUNT(items));
    form->picked = picked == ORR_UI_NONE ? form->picked : picked;
    if (form->has_dialog) {
        OrrRect body = orr_ui_dialog_begin(ui, "dialog", "Sure?", 200);
        orr_ui_button(ui, "yes", orr_cut_top(&body, 28), (OrrButtonDef){.label = "Yes"});
        form->has_dialog = !orr_ui_dialog_end(ui, body);
    }
}

static void draw_form(Bench *bench, OrrRect canvas)
{
    OrrUi *ui = bench->ui;
    Form *form = bench->state;
    OrrRect column = orr_cut_left(&canvas, 200), first = orr_cut_top(&column, 28);
    OrrChoices colours = {COLOURS, 3};
    if (form->covered) {
        orr_ui_float_begin(ui);
        form->covers += orr_ui_button(ui, "cover", first, (OrrButtonDef){.label = "Cover"});
        orr_ui_float_end(ui);
    }
    form->presses += orr_ui_button(ui, "press", first,
                                   (OrrButtonDef){.label = "Press", .disabled = form->disabled});
    orr_ui_tip_row(ui, "Mines", "12", ORR_TONE_PLAIN);
    orr_ui_tip_total(ui, "In all", "30");
    orr_ui_toggle(ui, "tick", orr_cut_top(&column, 28), "Tick", &form->ticked);
    orr_ui_segments(ui, "size", orr_cut_top(&column, 28), colours, &form->size);
    orr_ui_dropdown(ui, "colour", orr_cut_top(&column, 28), colours, &form->colour);
    orr_ui_slider(ui, "volume", orr_cut_top(&column, 28), (OrrRange){.most = 10, .step = 1},
                  &form->volume);
    orr_ui_stepper(ui, "count", orr_cut_top(&column, 28), (OrrRange){.most = 5000, .step = 5},
                   &form->count);
    orr_ui_stepper(ui, "other", orr_cut_top(&column, 28), (OrrRange){.most = 5000},
                   &form->other_count);
    form->entered += orr_ui_text_field(ui, "name", orr_cut_top(&column, 28), "Name", form->name,
                                       sizeof form->name)
                         .entered;
    draw_extras(ui, form, canvas);
    form->spaces += orr_ui_take_key(ui, ORR_KEY_SPACE);
    form->scene_has_mouse = !orr_ui_has_mouse(ui);
}

TEST(button_fires_only_when_pressed_and_released_on_it)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench_click(bench, "press");
    ck_assert_int_eq(form.presses, 1);

    bench_button(bench, ORR_MOUSE_LEFT, true);
    bench_frame(bench);
    bench_point(bench, "tick");
    bench_button(bench, ORR_MOUSE_LEFT, false);
    bench_frame(bench);
    ck_assert_int_eq(form.presses, 1);
    ck_assert(!form.ticked);

    form.disabled = true;
    bench_click(bench, "press");
    ck_assert_int_eq(form.presses, 1);
    ck_assert(bench_widget(bench, "press")->disabled);
}

TEST(float_takes_the_click_though_it_is_called_first)
{
    Form form = {.covered = true};
    Bench *bench = bench_open(draw_form, &form);
    bench_click(bench, "press");
    ck_assert_int_eq(form.covers, 1);
    ck_assert_int_eq(form.presses, 0);
}

TEST(drag_that_starts_in_the_scene_stays_there)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench_point_at(bench, 400, 100);
    bench_button(bench, ORR_MOUSE_LEFT, true);
    bench_frame(bench);
    bench_point(bench, "press");
    bench_frame(bench);
    ck_assert(form.scene_has_mouse);
    bench_button(bench, ORR_MOUSE_LEFT, false);
    bench_wait(bench, 0);
    ck_assert_int_eq(form.presses, 0);
    ck_assert(!form.scene_has_mouse);
}

TEST(clicks_land_at_three_times_the_scale)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench->scale = 3;
    bench_frame(bench);
    bench->input.mouse_x = 30;
    bench->input.mouse_y = 3 * 28 + 30;
    bench_button(bench, ORR_MOUSE_LEFT, true);
    bench_button(bench, ORR_MOUSE_LEFT, false);
    bench_frame(bench);
    ck_assert(form.ticked);
}

TEST(choices_are_made_by_mouse_and_by_keys)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench_click(bench, "size/2");
    ck_assert_uint_eq(form.size, 2);
    ck_assert(bench_widget(bench, "size/2")->selected);

    bench_click(bench, "colour");
    bench_click(bench, "colour/1");
    ck_assert_uint_eq(form.colour, 1);
    ck_assert_ptr_null(orr_ui_find(bench->ui, "colour/1"));
    bench_click(bench, "colour");
    bench_key(bench, ORR_KEY_DOWN);
    bench_key(bench, ORR_KEY_ENTER);
    ck_assert_str_eq(bench_widget(bench, "colour")->text, "Blue");
}

TEST(menu_stays_on_the_canvas_and_a_click_outside_only_closes_it)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench_click_at(bench, ORR_MOUSE_RIGHT, 635, 475);
    OrrRect item = bench_widget(bench, "menu/go")->rect;
    ck_assert(item.height == 28 && item.y + 28 <= 480 && item.x + item.width <= 640);
    bench_click(bench, "menu/1");
    ck_assert_uint_eq(form.picked, 0);
    bench_click(bench, "press");
    ck_assert_int_eq(form.presses, 0);
    ck_assert_ptr_null(orr_ui_find(bench->ui, "menu/go"));

    bench_click_at(bench, ORR_MOUSE_RIGHT, 300, 460);
    bench_key(bench, ORR_KEY_DOWN);
    bench_key(bench, ORR_KEY_ENTER);
    ck_assert_uint_eq(form.picked, 2);
}

TEST(slider_follows_the_mouse_past_its_end_and_steps_with_arrows)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench_point(bench, "volume");
    bench_button(bench, ORR_MOUSE_LEFT, true);
    bench_frame(bench);
    ck_assert_double_eq(form.volume, 5);
    bench_point_at(bench, 600, 300);
    bench_button(bench, ORR_MOUSE_LEFT, false);
    bench_frame(bench);
    ck_assert_double_eq(form.volume, 10);
    bench_key(bench, ORR_KEY_LEFT);
    ck_assert_double_eq(form.volume, 9);
}

TEST(stepper_steps_and_takes_typed_numbers_within_its_range)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench_click(bench, "count/more");
    bench->input.shift = true;
    bench_click(bench, "count/more");
    bench->input.shift = false;
    ck_assert_double_eq(form.count, 55);

    const struct {
        const char *typed;
        double value;
    } cases[] = {{"1.5k", 1500}, {"1,5k", 1500}, {"0,125k", 125}, {"3 000", 3000}, {"2,250", 2250},
                 {"many", 2250}, {"nan", 2250},  {"9M", 5000},    {"-4", 0}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        bench_click(bench, "count/value");
        bench_type(bench, cases[i].typed);
        bench_key(bench, ORR_KEY_ENTER);
        ck_assert_double_eq(form.count, cases[i].value);
    }
}

TEST(stepper_keeps_what_was_typed_when_left_but_not_on_escape)
{
    Form form = {.count = 7};
    Bench *bench = bench_open(draw_form, &form);
    bench_click(bench, "other/value");
    bench_type(bench, "42");
    bench_click(bench, "count/value");
    ck_assert_double_eq(form.other_count, 42);
    bench_type(bench, "99");
    bench_key(bench, ORR_KEY_ESCAPE);
    ck_assert_double_eq(form.count, 7);
}

TEST(text_field_never_splits_a_character)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench_click(bench, "name");
    bench_type(bench, "Añ星");
    bench_key(bench, ORR_KEY_LEFT);
    bench_key(bench, ORR_KEY_BACKSPACE);
    ck_assert_str_eq(form.name, "A星");
    bench_key(bench, ORR_KEY_END);
    bench_type(bench, "星星星");
    ck_assert_str_eq(form.name, "A星星星");
    bench_key(bench, ORR_KEY_HOME);
    bench_key(bench, ORR_KEY_DELETE);
    bench_key(bench, ORR_KEY_ENTER);
    ck_assert_str_eq(form.name, "星星星");
    ck_assert_int_eq(form.entered, 1);
}

static uint32_t ink_in(Bench *bench, const char *id)
{
    OrrRect rect = orr_rect_inset(bench_widget(bench, id)->rect, 3, 3);
    OrrImage image = orr_gfx_read_pixels(bench->gfx);
    uint32_t ink = 0;
    for (int32_t y = (int32_t)rect.y; y < (int32_t)(rect.y + rect.height); y++)
        for (int32_t x = (int32_t)rect.x; x < (int32_t)(rect.x + rect.width); x++)
            ink += image.pixels[4 * (y * image.width + x) + 1] > 128;
    free(image.pixels);
    return ink;
}

TEST(a_composition_is_shown_in_the_field_and_is_not_yet_its_text)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench_click(bench, "name");
    bench_type(bench, "A");
    uint32_t before = ink_in(bench, "name");
    strcpy(bench->input.composing, "nihongo");
    bench_frame(bench);
    ck_assert_uint_gt(ink_in(bench, "name"), 3 * before);
    ck_assert_str_eq(form.name, "A");
}

TEST(text_field_selects_words_and_uses_the_clipboard)
{
    Form form = {.name = "red fox"};
    Bench *bench = bench_open(draw_form, &form);
    bench_click(bench, "name");
    bench->input.shift = bench->input.control = true;
    bench_key(bench, ORR_KEY_LEFT);
    bench->input.shift = false;
    bench_key(bench, 'x');
    ck_assert_str_eq(form.name, "red ");
    bench_key(bench, ORR_KEY_HOME);
    bench_key(bench, 'v');
    ck_assert_str_eq(form.name, "foxred ");
    bench_key(bench, 'a');
    bench->input.control = false;
    bench_type(bench, "%s");
    ck_assert_str_eq(form.name, "%s");
}

TEST(keys_are_not_the_programs_while_the_user_types)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench_click(bench, "name");
    bench_key(bench, ORR_KEY_SPACE);
    ck_assert_int_eq(form.spaces, 0);
    bench_key(bench, ORR_KEY_ESCAPE);
    bench_key(bench, ORR_KEY_SPACE);
    ck_assert_int_eq(form.spaces, 1);
}

TEST(tab_walks_the_controls_and_skips_disabled_ones)
{
    Form form = {.disabled = true};
    Bench *bench = bench_open(draw_form, &form);
    bench_key(bench, ORR_KEY_TAB);
    ck_assert(bench_widget(bench, "tick")->focused);
    bench_key(bench, ORR_KEY_ENTER);
    ck_assert(form.ticked);
    bench->input.shift = true;
    bench_key(bench, ORR_KEY_TAB);
    ck_assert(bench_widget(bench, "ground")->focused);
}

TEST(dialog_takes_all_input_until_escape)
{
    Form form = {.has_dialog = true};
    Bench *bench = bench_open(draw_form, &form);
    bench_click(bench, "press");
    bench_key(bench, ORR_KEY_SPACE);
    ck_assert_int_eq(form.presses + form.spaces, 0);
    for (int i = 0; i < 4; i++)
        bench_key(bench, ORR_KEY_TAB);
    ck_assert(bench_widget(bench, "dialog/yes")->focused);
    bench_key(bench, ORR_KEY_ESCAPE);
    ck_assert(!form.has_dialog);
    bench_click(bench, "press");
    ck_assert_int_eq(form.presses, 1);
}

TEST(tooltip_waits_for_the_mouse_to_rest_and_goes_on_a_click)
{
    Form form = {0};
    Bench *bench = bench_open(draw_form, &form);
    bench_point(bench, "press");
    bench_wait(bench, 0.1);
    ck_assert_ptr_null(bench_text(bench, "Mines: 12"));
    ck_assert(orr_ui_is_animating(bench->ui));
    bench_wait(bench, 0.5);
    ck_assert(bench_text(bench, "Mines: 12") && bench_text(bench, "In all: 30"));
    ck_assert(!orr_ui_is_animating(bench->ui));
    bench_click(bench, "press");
    ck_assert_ptr_null(orr_ui_find(bench->ui, "tooltip"));
}

enum { NOTE_SIZE = 3000 };

static void draw_note(Bench *bench, OrrRect canvas)
{
    orr_ui_text_field(bench->ui, "note", orr_cut_top(&canvas, ORR_UI_CONTROL), NULL, bench->state,
                      NOTE_SIZE);
}

TEST(a_long_text_that_is_cut_is_pasted_back_whole)
{
    char note[NOTE_SIZE] = "";
    memset(note, 'i', NOTE_SIZE - 1);
    Bench *bench = bench_open(draw_note, note);
    bench_click(bench, "note");
    bench->input.control = true;
    bench_key(bench, 'a');
    bench_key(bench, 'x');
    ck_assert_str_eq(note, "");
    bench_key(bench, 'v');
    ck_assert_uint_eq(strspn(note, "i"), NOTE_SIZE - 1);
}

static void draw_halves(Bench *bench, OrrRect canvas)
{
    orr_ui_stepper(bench->ui, "halves", orr_cut_top(&canvas, ORR_UI_CONTROL),
                   (OrrRange){.most = 100, .step = 0.5}, bench->state);
}

TEST(stepper_keeps_its_fraction_in_a_locale_with_decimal_commas)
{
    double value = 1.5;
    Bench *bench = bench_open(draw_halves, &value);
    if (!test_use_decimal_commas())
        return;
    bench_click(bench, "halves/value");
    bench_key(bench, ORR_KEY_ENTER);
    ck_assert_double_eq(value, 1.5);
    bench_click(bench, "halves/value");
    bench_type(bench, "2.5");
    bench_key(bench, ORR_KEY_ENTER);
    ck_assert_double_eq(value, 2.5);
    setlocale(LC_NUMERIC, "C");
}

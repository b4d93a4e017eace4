#include "engine/ui/bench.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

static Bench the_bench;

static void close_bench(void)
{
    orr_ui_destroy(the_bench.ui);
    orr_gfx_destroy(the_bench.gfx);
    orr_window_close(the_bench.window);
}

Bench *bench_open(void (*scene)(Bench *bench, OrrRect canvas), void *state)
{
    Bench *bench = &the_bench;
    OrrError error;
    *bench = (Bench){
        .scene = scene, .state = state, .scale = 1, .input = {.mouse_x = 639, .mouse_y = 479}};
    bench->window = orr_window_open(
        &(OrrWindowDef){.title = "ui", .width = 640, .height = 480, .hidden = true}, &error);
    ck_assert_msg(bench->window, "%s", error.message);
    bench->gfx = orr_gfx_create(bench->window, &error);
    ck_assert_msg(bench->gfx, "%s", error.message);
    bench->ui = orr_ui_create(bench->gfx, bench->window);
    atexit(close_bench);
    bench_frame(bench);
    bench_frame(bench);
    return bench;
}

void bench_frame(Bench *bench)
{
    OrrInput *input = &bench->input;
    bench->now_s += 1.0 / 60;
    orr_gfx_begin(bench->gfx, bench->scale, orr_rgb(0));
    bench->scene(bench, orr_ui_begin(bench->ui, input, bench->now_s));
    orr_ui_end(bench->ui);
    orr_gfx_end(bench->gfx);
    OrrInput next = {.mouse_x = input->mouse_x,
                     .mouse_y = input->mouse_y,
                     .shift = input->shift,
                     .control = input->control};
    for (int button = 0; button < ORR_MOUSE_COUNT; button++)
        next.mouse[button].down = input->mouse[button].down;
    *input = next;
}

const OrrWidget *bench_widget(const Bench *bench, const char *id)
{
    const OrrWidget *widget = orr_ui_find(bench->ui, id);
    ck_assert_msg(widget, "no widget \"%s\" is in sight", id);
    return widget;
}

const OrrWidget *bench_text(const Bench *bench, const char *text)
{
    for (uint32_t i = 0; i < orr_ui_widget_count(bench->ui); i++)
        if (strcmp(orr_ui_widget(bench->ui, i)->text, text) == 0)
            return orr_ui_widget(bench->ui, i);
    return NULL;
}

void bench_point_at(Bench *bench, float x, float y)
{
    OrrInput *input = &bench->input;
    input->mouse_dx += x * bench->scale - input->mouse_x;
    input->mouse_dy += y * bench->scale - input->mouse_y;
    input->mouse_x = x * bench->scale;
    input->mouse_y = y * bench->scale;
}

void bench_point(Bench *bench, const char *id)
{
    OrrRect rect = bench_widget(bench, id)->rect;
    bench_point_at(bench, rect.x + rect.width / 2, rect.y + rect.height / 2);
}

void bench_button(Bench *bench, OrrMouseButton button, bool down)
{
    OrrButton *state = &bench->input.mouse[button];
    state->down = down;
    *(down ? &state->pressed : &state->released) = true;
}

static void show_result(Bench *bench)
{
    bench_frame(bench);
    bench_frame(bench);
}

static void click_here(Bench *bench, OrrMouseButton button)
{
    bench_button(bench, button, true);
    bench_button(bench, button, false);
    show_result(bench);
}

void bench_click(Bench *bench, const char *id)
{
    bench_point(bench, id);
    click_here(bench, ORR_MOUSE_LEFT);
}

void bench_click_at(Bench *bench, OrrMouseButton button, float x, float y)
{
    bench_point_at(bench, x, y);
    click_here(bench, button);
}

void bench_key(Bench *bench, OrrKey key)
{
    bench->input.keys[key] = (OrrButton){.pressed = true, .released = true, .repeated = true};
    show_result(bench);
}

void bench_type(Bench *bench, const char *text)
{
    orr_text_copy(bench->input.text, sizeof bench->input.text, text);
    show_result(bench);
}

void bench_wheel(Bench *bench, float notches)
{
    bench->input.wheel_y = notches;
    show_result(bench);
}

void bench_wait(Bench *bench, double seconds)
{
    bench_frame(bench);
    bench->now_s += seconds;
    bench_frame(bench);
}

/* A hidden window in which a scene is drawn frame by frame, and worked as a user would work it:
 * each widget is found by its id, and clicked where it was drawn. */
#pragma once

#include "support/test.h"

#include <orrery/ui.h>

typedef struct Bench Bench;

struct Bench {
    OrrWindow *window;
    OrrGfx *gfx;
    OrrUi *ui;
    void (*scene)(Bench *bench, OrrRect canvas);
    void *state;
    OrrInput input; /* for the next frame */
    float scale;
    double now_s;
};

/* The canvas is 640 by 480 pixels. It is closed when the test ends. */
Bench *bench_open(void (*scene)(Bench *bench, OrrRect canvas), void *state);
void bench_frame(Bench *bench);

const OrrWidget *bench_widget(const Bench *bench, const char *id);
/* NULL if no widget or label in sight has just that text. */
const OrrWidget *bench_text(const Bench *bench, const char *text);

/* These only prepare the next frame. */
void bench_point_at(Bench *bench, float x, float y);
void bench_point(Bench *bench, const char *id);
void bench_button(Bench *bench, OrrMouseButton button, bool down);

/* Each of these draws the frames that it takes to show the result. */
void bench_click(Bench *bench, const char *id);
void bench_click_at(Bench *bench, OrrMouseButton button, float x, float y);
void bench_key(Bench *bench, OrrKey key);
void bench_type(Bench *bench, const char *text);
void bench_wheel(Bench *bench, float notches);
void bench_wait(Bench *bench, double seconds);

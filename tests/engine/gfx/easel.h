/* A small hidden window to draw in, and ways to look at what was drawn. */
#pragma once

#include "support/test.h"

#include <orrery/gfx.h>

#define WHITE orr_rgb(0xffffff)
#define RED orr_rgb(0xff0000)
#define BLUE orr_rgb(0x0000ff)

enum { EASEL_WIDTH = 200, EASEL_HEIGHT = 100 };

typedef struct {
    OrrWindow *window;
    OrrGfx *gfx;
    OrrImage picture;
} Easel;

/* With a black frame begun. */
Easel easel_open(float scale);
/* Ends the frame and keeps its picture. */
void easel_look(Easel *easel);
/* Begins another black frame. */
void easel_wipe(Easel *easel, float scale);
void easel_close(Easel *easel);

/* As 0xRRGGBB. */
uint32_t easel_pixel(const Easel *easel, int x, int y);
/* The red of every pixel added up, in whole pixels' worth. */
double easel_ink(const Easel *easel);
/* The box round every pixel that is more than a quarter red. */
OrrRect easel_bounds(const Easel *easel);

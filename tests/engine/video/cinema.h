/* Small films, made as a test needs them, and a hidden window to play them in by a clock that
 * belongs to the test. */
#pragma once

#include "support/test.h"
#include "tools/film/film.h"

#include <orrery/video.h>

enum { CINEMA_WIDTH = 160, CINEMA_HEIGHT = 80, BAR_COUNT = 8 };

typedef struct {
    OrrVideoDef def;
    OrrWindow *window;
    OrrVideo *video;
    OrrVideoStatus status; /* after the last draw */
    int64_t now_ns;
} Cinema;

/* The test's folder becomes the current one. */
void cinema_open(Cinema *cinema);
void cinema_close(Cinema *cinema);

/* Closes the film before, and returns with the first picture on show, or with a fault. */
void cinema_start(Cinema *cinema, const char *path);
void cinema_skip(Cinema *cinema);
/* Moves the clock on, and draws. */
void cinema_draw(Cinema *cinema, double elapsed_s);
/* Draws with the clock stopped until the video thread has supplied the picture for this time. */
void cinema_wait_for(Cinema *cinema, double position_s);
/* Draws until the film has ended or failed, and gives how much time that took. */
double cinema_finish(Cinema *cinema, double step_s);

/* Of the last draw, as 0xRRGGBB, over a canvas that was green. */
uint32_t cinema_pixel(Cinema *cinema, int x, int y);
bool colour_is_near(uint32_t got, uint32_t wanted, int tolerance);
#define assert_pixel(cinema, x, y, wanted)                                                     \
    ck_assert_msg(colour_is_near(cinema_pixel(cinema, x, y), wanted, 5), "%s: %06x, not %06x", \
                  (cinema)->def.path, cinema_pixel(cinema, x, y), wanted)

/* Eight white pictures of 64 by 32, at ten a second, and no sound: H.264, VP9 or Theora by the
 * ending of `path`. */
FilmDef plain_film(const char *path);
/* Adds a stereo tone of 1 kHz and half of full scale, in the container's usual codec. */
FilmDef with_tone(FilmDef film, double seconds);
void make_film(FilmDef film);

/* Paints upright bars of equal width, from 8-bit codes of Y, Cb and Cr. */
void paint_bars(AVFrame *frame, const uint8_t (*codes)[3], int count);

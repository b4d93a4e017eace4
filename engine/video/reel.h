/* All that the video thread and the main thread share: a ring of pictures and a ring of sound, each
 * with one writer and one reader and no lock. Their sizes bound a film's memory. */
#pragma once

#include <orrery/base.h>

#include <stdatomic.h>

enum { REEL_PICTURES = 8, REEL_BLOCKS = 64, BLOCK_FRAMES = 1024 };

typedef struct {
    int32_t width, height;
    uint8_t *pixels; /* rows from the top, with no padding */
} VideoPlane;

typedef struct {
    double time_s;
    VideoPlane planes[3]; /* Y, Cb and Cr, all in `memory` */
    uint8_t *memory;
    size_t capacity;
    float to_rgb[9], zero[3]; /* RGB is to_rgb, by columns, times (YCbCr - zero) */
    float chroma_map[4];      /* a place in Y, times the first two plus the last two, is in Cb */
    float turn[4];            /* a place on screen, from the centre, times these rows is in Y */
    double aspect;            /* width over height, as shown */
} VideoPicture;

/* Block n starts n * BLOCK_FRAMES frames into the film: gaps are filled with silence. */
typedef struct {
    float samples[2 * BLOCK_FRAMES];
} VideoBlock;

typedef struct {
    VideoPicture pictures[REEL_PICTURES];
    VideoBlock blocks[REEL_BLOCKS];

    /* Written by the video thread. */
    _Atomic uint64_t pictures_made, blocks_made;
    _Atomic uint64_t pictures_left_out;
    atomic_bool is_primed;     /* there is enough to start on */
    atomic_bool sound_is_made; /* all of it, which may be none */
    atomic_bool is_made;       /* nothing more will come, and these three may be read: */
    bool failed;
    OrrError fault;
    double end_s;

    /* Written by the main thread. */
    _Atomic uint64_t pictures_used, blocks_used;
    _Atomic double now_s;
    _Atomic float room_width_px, room_height_px;
    atomic_bool cancelled;
} VideoReel;

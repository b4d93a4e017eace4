/* The picture on show: its planes as textures, and the shader that turns them into colours. Main
 * thread. */
#pragma once

#include "engine/video/reel.h"

#include <orrery/gfx.h>

typedef struct {
    OrrGfx *gfx;
    OrrShader shader;
    OrrTexture planes[3]; /* zero until there is a picture */
    VideoPicture picture; /* for its numbers: its pixels have gone back to the reel */
    bool is_software, is_unsmoothed;
} VideoScreen;

ORR_NODISCARD bool orr_screen_open(VideoScreen *screen, OrrGfx *gfx, OrrError *error);
void orr_screen_close(VideoScreen *screen);

void orr_screen_show(VideoScreen *screen, const VideoPicture *picture, OrrRect area);
/* Covers all of `area`: with black where there is no picture. */
void orr_screen_draw(const VideoScreen *screen, OrrRect area);

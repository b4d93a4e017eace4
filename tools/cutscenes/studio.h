/* Draws any moment of a cutscene with the game's own map, in a hidden window. */
#pragma once

#include "script.h"

#include <orrery/gfx.h>
#include <orrery/image.h>

enum { PICTURE_WIDTH = 1280, PICTURE_HEIGHT = 720 };

typedef struct Studio Studio;

ORR_NODISCARD Studio *studio_open(OrrError *error);
void studio_close(Studio *studio);

/* The caller frees the pixels. */
OrrImage studio_draw(Studio *studio, const Script *script, double time_s);

/* For a picture of one's own: the map alone, within a frame that the caller begins and ends. */
OrrGfx *studio_gfx(const Studio *studio);
void studio_draw_scene(Studio *studio, const CameraMove *move, Framing framing);

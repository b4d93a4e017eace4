/* What the app and atlases need of the canvas, beyond the public calls. Main thread only. */
#pragma once

#include <orrery/gfx.h>

/* Ends the frame, with any targets and transforms that are open, and draws none of it. */
void orr_gfx_skip(OrrGfx *gfx);

/* Gives the handle another picture, of any size. What was drawn earlier keeps the old one. */
void orr_texture_replace(OrrGfx *gfx, OrrTexture texture, const OrrTextureDef *def);

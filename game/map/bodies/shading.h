/* Runs the shaders in shaders/: through GL, or on software GL through their twins in raster/, which
 * draw into the plot. Main thread only. */
#pragma once

#include "game/map/raster/raster.h"

#include <orrery/mods.h>

typedef struct {
    OrrGfx *gfx;
    const OrrMods *mods;
    OrrShader shaders[SHADER_FILE_COUNT];
    bool is_loaded[SHADER_FILE_COUNT];
    bool prefers_raster; /* GL is software, and no mod has replaced a shader */
    const Plot *plot;    /* while the raster is in use; else NULL */
    Raster raster;
} Shading;

Shading shading_create(OrrGfx *gfx, const OrrMods *mods);
void shading_destroy(Shading *shading);
ORR_NODISCARD bool shading_check_shaders(OrrGfx *gfx, const OrrMods *mods, OrrError *error);

/* What is drawn between these two covers all else that is in the plot by the end, and lies under
 * whatever GL draws. */
void shading_begin(Shading *shading, const Plot *plot);
void shading_end(Shading *shading, OrrThreads *threads);

void shading_draw(Shading *shading, const Shaded *shaded);
/* As orr_draw_glow and orr_draw_circle, but in their turn among the rest. */
void shading_draw_glow(Shading *shading, OrrVec2 centre, float radius, OrrColour colour);
void shading_draw_disc(Shading *shading, OrrVec2 centre, float radius, OrrColour colour);

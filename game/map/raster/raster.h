/* Shaded triangles, drawn by the CPU. Software GL takes over 20 ns for each pixel of a planet,
 * which is several times what these vectorised loops do. Main thread only. */
#pragma once

#include "game/map/plot.h"
#include "game/map/raster/kernels.h"

#include <orrery/threads.h>

/* Zero is empty. */
typedef struct {
    struct RasterDraw *draws;
    struct RasterTriangle *triangles;
    uint32_t draw_count, draw_capacity, triangle_count, triangle_capacity;
    double area_px;
} Raster;

/* As OrrShaded. A triangle has the red, green and blue of its first vertex. */
typedef struct {
    ShaderKind kind;
    const OrrUniform *uniforms;
    uint32_t uniform_count;
    const OrrVertex *vertices;
    uint32_t vertex_count;
    Texels surface, ring_profile; /* borrowed until raster_flush */
} Shaded;

/* Keeps it for raster_flush, which must be given a plot of the same size. */
void raster_add(Raster *raster, const Plot *plot, const Shaded *shaded);

/* Draws all that was added, in order, with the help of any free thread. `threads` may be NULL. */
void raster_flush(Raster *raster, const Plot *plot, OrrThreads *threads);

void raster_release(Raster *raster);

/* The shaders in shaders/, written again for the CPU. Any thread. */
#pragma once

#include "game/map/raster/texels.h"

typedef enum {
    /* globe.frag, compiled without what a body lacks */
    SHADER_GLOBE,
    SHADER_GLOBE_AIRLESS,
    SHADER_GLOBE_SMOOTH,
    SHADER_GLOBE_RINGED,

    SHADER_RINGS,
    SHADER_STAR,
    SHADER_STREAK,
    SHADER_ECLIPSE,
    SHADER_FILE_COUNT,

    /* As orr_draw_glow and orr_draw_circle, with uv in radii. */
    SHADER_GLOW = SHADER_FILE_COUNT,
    SHADER_DISC
} ShaderKind;

/* Those of all the shaders, by their names there. */
typedef struct {
    Texels surface, ring_profile;
    float to_body[3][3], radius_px, light[3], light_colour[3];
    float relief, halfway[3], night_light, air[3], air_depth[2], ring_ray[3], ring_fit[3];
    float rings[3], pixel;
    float tint[3], reach, glare;
    float polar_radius, centre[3], discs[4], glow[4];
} Uniforms;

/* What varies across a triangle. */
typedef struct {
    float u, v, opacity;
} Varyings;

/* Pixels side by side, within one triangle. */
typedef struct {
    uint32_t *pixels; /* as in a Plot */
    int32_t count;
    Varyings first, across, down; /* at the first pixel, and the change from one to the next */
    OrrColour colour;             /* without its opacity */
} Span;

/* Lays what the shader gives over the pixels. */
typedef void KernelFn(ShaderKind kind, const Uniforms *uniforms, const Span *span);

/* For the widest vectors that the processor has. */
KernelFn *kernels_choose(void);

/* Belts on a GPU: shaders/belt.vert solves each body, and belt.frag develops their summed light.
 * The shaders are built in, since they read the packed words, which are no format for mods. Main
 * thread only. */
#include "game/map/belts/belts.h"

#include <stdlib.h>

extern const unsigned char orr_embedded_belt_vert[], orr_embedded_belt_frag[];

enum { VEIL_CELL_PX = 4 };

static bool upload(OrrGfx *gfx, BeltView *belt_view, OrrError *error)
{
    OrrPoint *points = orr_alloc(belt_view->count, sizeof *points);
    for (uint32_t i = 0; i < belt_view->count; i++)
        for (int word = 0; word < SWARM_WORDS; word++)
            points[i].words[word] = belt_view->blocks[i / SWARM_BLOCK].words[word][i % SWARM_BLOCK];
    belt_view->points =
        orr_points_create(gfx,
                          &(OrrPointsDef){"belt.vert", (const char *)orr_embedded_belt_vert, points,
                                          belt_view->count},
                          error);
    free(points);
    return belt_view->points != NULL;
}

static bool prepare(BeltsGpu *gpu, OrrGfx *gfx, BeltView *belt_view, OrrError *error)
{
    return (gpu->developer.index ||
            orr_shader_create(gfx, "belt.frag", (const char *)orr_embedded_belt_frag,
                              &gpu->developer, error)) &&
           (belt_view->points || upload(gfx, belt_view, error));
}

static void weave_veil(BeltsGpu *gpu, OrrGfx *gfx, const SwarmView *view,
                       const BeltRenderer *renderer)
{
    int32_t width = (int32_t)view->width_px / VEIL_CELL_PX + 1;
    int32_t height = (int32_t)view->height_px / VEIL_CELL_PX + 1;
    OrrVec2 size = orr_texture_size(gfx, gpu->veil);
    if (!gpu->veil.index || (int32_t)size.x != width || (int32_t)size.y != height) {
        orr_texture_destroy(gfx, gpu->veil);
        gpu->veil = orr_texture_create(
            gfx, &(OrrTextureDef){.width = width, .height = height, .format = ORR_PIXELS_GREY});
    }
    Sheet cells = {orr_alloc((size_t)width * (size_t)height, sizeof(uint16_t)), width, height,
                   width};
    for (int32_t i = 0; i < width * height; i++)
        cells.sums[i] = 255;
    float across = (float)width / view->width_px, down = (float)height / view->height_px;
    for (uint32_t i = 0; i < renderer->shade_count; i++) {
        Shade shade = renderer->shades[i];
        OrrRect rect = shade.rect;
        sheet_shade(&cells, (Shade){{rect.x * across, rect.y * down, rect.width * across,
                                     rect.height * down},
                                    shade.fringe * across,
                                    shade.opacity});
    }
    uint8_t *pixels = orr_alloc((size_t)width, (size_t)height);
    for (int32_t i = 0; i < width * height; i++)
        pixels[i] = (uint8_t)cells.sums[i];
    orr_texture_update(gfx, gpu->veil, pixels);
    free(pixels);
    free(cells.sums);
}

bool belts_gpu_draw(BeltsGpu *gpu, OrrGfx *gfx, BeltView *belt_view, const BeltRenderer *renderer)
{
    OrrError error;
    if (gpu->is_broken)
        return false;
    if (!prepare(gpu, gfx, belt_view, &error)) {
        orr_log("%s. The CPU draws the belts instead", error.message);
        gpu->is_broken = true;
        return false;
    }
    const SwarmView *view = &belt_view->view;
    weave_veil(gpu, gfx, view, renderer);
    const OrrUniform placing[] = {
        {"time", .value = {(float)view->beats, view->part_beat}},
        {"right", .value = {view->right[0], view->right[1], view->right[2], view->x_px}},
        {"down", .value = {view->down[0], view->down[1], view->down[2], view->y_px}},
        {"gain", .value = {view->gain / ORDINARY_BRIGHTNESS}}};
    const OrrUniform developing[] = {
        {"sums", .texture = orr_points_sum(belt_view->points, belt_view->shown, placing,
                                           ORR_COUNT(placing))},
        {"veil", .texture = gpu->veil},
        {"belt_colour",
         .value = {belt_view->colour[0], belt_view->colour[1], belt_view->colour[2]}}};
    OrrVec2 size = orr_gfx_size(gfx);
    orr_draw_shaded(gfx, &(OrrShaded){.shader = gpu->developer,
                                      .uniforms = developing,
                                      .uniform_count = ORR_COUNT(developing),
                                      .rect = {0, 0, size.x, size.y}});
    return true;
}

void belts_gpu_release(BeltsGpu *gpu, OrrGfx *gfx)
{
    orr_shader_destroy(gfx, gpu->developer);
    orr_texture_destroy(gfx, gpu->veil);
    *gpu = (BeltsGpu){0};
}

/* What can be asked of the graphics driver: who it is, and what it drew. Main thread only. */
#include "engine/gfx/canvas.h"

#include <stdlib.h>
#include <string.h>

void orr_gfx_finish(OrrGfx *gfx)
{
    (void)gfx;
    glFinish();
}

const char *orr_gfx_renderer(const OrrGfx *gfx)
{
    (void)gfx;
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name ? name : "unknown";
}

bool orr_gfx_is_software(const OrrGfx *gfx)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software"};
    for (size_t i = 0; i < ORR_COUNT(names); i++)
        if (strstr(orr_gfx_renderer(gfx), names[i]))
            return true;
    return false;
}

OrrImage orr_gfx_read_pixels(OrrGfx *gfx)
{
    ORR_ASSERT(!canvas_is_recording(gfx), "the frame has not been ended, so nothing is drawn yet");
    size_t row_size = (size_t)gfx->pass->width_px * 4, rows = (size_t)gfx->pass->height_px;
    uint8_t *upside_down = orr_alloc(rows, row_size);
    glReadPixels(0, 0, gfx->pass->width_px, gfx->pass->height_px, GL_RGBA, GL_UNSIGNED_BYTE,
                 upside_down);
    OrrImage image = {orr_alloc(rows, row_size), gfx->pass->width_px, gfx->pass->height_px};
    for (size_t row = 0; row < rows; row++)
        memcpy(image.pixels + row * row_size, upside_down + (rows - 1 - row) * row_size, row_size);
    for (size_t alpha = 3; alpha < rows * row_size; alpha += 4)
        image.pixels[alpha] = 255;
    free(upside_down);
    return image;
}

bool orr_gfx_screenshot(OrrGfx *gfx, const char *png_path, OrrError *error)
{
    OrrImage image = orr_gfx_read_pixels(gfx);
    bool ok = orr_image_write_png(png_path, &image, error);
    free(image.pixels);
    return ok;
}

/* Crowds of small, unsmoothed sprites, on software GL. That takes two microseconds to set up and
 * shade two triangles however small they are, several times what their pixels cost. So a long batch
 * of them is plotted instead, into a clear picture which is then drawn in its place. Laying colours
 * over each other is associative, so the result is the same but for rounding. Main thread only. */
#include "engine/gfx/plotter.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_CROWD = 500,
    /* GL shades large sprites on every core, which is then quicker. */
    LARGEST_MEAN_AREA_PX = 300,
    /* What one sprite saves pays for copying this many pixels of its texture or of the picture. */
    COPIED_PX_PER_SPRITE = 150,
};

typedef struct {
    OrrVertex *vertices;
    uint32_t count;
    Plot plot;
} Crowd;

static GLint texture_setting(GLenum name)
{
    GLint value = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, name, &value);
    return value;
}

static GLint image_setting(GLenum name)
{
    GLint value = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, name, &value);
    return value;
}

/* Finds the box round them all. False if they are too large. */
static bool measure(Crowd *crowd, PixelBox clip)
{
    PixelBox all = {clip.right, clip.bottom, clip.left, clip.top};
    float area_px = 0;
    for (size_t i = 0; i < crowd->count; i++) {
        const OrrVertex *corners = crowd->vertices + 4 * i;
        OrrVec2 a = orr_vec2_sub(corners[1].position, corners[0].position);
        OrrVec2 b = orr_vec2_sub(corners[3].position, corners[0].position);
        if (fabsf(a.x) + fabsf(a.y) > PLOTTED_SIDE_LIMIT ||
            fabsf(b.x) + fabsf(b.y) > PLOTTED_SIDE_LIMIT)
            return false;
        area_px += fabsf(a.x * b.y - a.y * b.x);
        PixelBox box = orr_plot_box(corners, clip);
        all = (PixelBox){box.left < all.left ? box.left : all.left,
                         box.top < all.top ? box.top : all.top,
                         box.right > all.right ? box.right : all.right,
                         box.bottom > all.bottom ? box.bottom : all.bottom};
    }
    crowd->plot.box = all;
    return all.left < all.right && all.top < all.bottom &&
           area_px < (float)crowd->count * LARGEST_MEAN_AREA_PX;
}

static uint32_t area_of(PixelBox box)
{
    return (uint32_t)((box.right - box.left) * (box.bottom - box.top));
}

/* False if the bound texture is not worth copying, or is sampled in a way that plotting lacks. */
static bool fetch_texels(Crowd *crowd)
{
    Plot *plot = &crowd->plot;
    plot->width = image_setting(GL_TEXTURE_WIDTH);
    plot->height = image_setting(GL_TEXTURE_HEIGHT);
    size_t count = (size_t)plot->width * (size_t)plot->height;
    if (image_setting(GL_TEXTURE_INTERNAL_FORMAT) != GL_RGBA8 ||
        texture_setting(GL_TEXTURE_MIN_FILTER) != GL_NEAREST ||
        texture_setting(GL_TEXTURE_WRAP_S) != GL_CLAMP_TO_EDGE ||
        texture_setting(GL_TEXTURE_WRAP_T) != GL_CLAMP_TO_EDGE ||
        area_of(plot->box) + count > (size_t)crowd->count * COPIED_PX_PER_SPRITE)
        return false;
    plot->texels = orr_alloc(count, sizeof *plot->texels);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, plot->texels);
    for (size_t i = 0; i < count; i++)
        plot->texels[i] = premultiplied(plot->texels[i]);
    return true;
}

/* Turns the first of the sprites into the picture of them all. */
static void show_picture(const Crowd *crowd, Batch *batch)
{
    PixelBox box = crowd->plot.box;
    for (int i = 0; i < 4; i++) {
        bool right = i == 1 || i == 2, low = i >= 2;
        OrrVec2 at = {(float)(right ? box.right : box.left), (float)(low ? box.bottom : box.top)};
        crowd->vertices[i] = (OrrVertex){at, {right, low}, orr_rgb(0xffffff)};
    }
    batch->state.shader = SHADER_TARGET;
    batch->index_count = 6;
    batch->owns_texture = true;
    glGenTextures(1, &batch->state.texture);
    glBindTexture(GL_TEXTURE_2D, batch->state.texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, box.right - box.left, box.bottom - box.top, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, crowd->plot.pixels);
}

void orr_crowds_plot(OrrGfx *gfx, Layer *layer, Batch *batch)
{
    Crowds *crowds = &gfx->crowds;
    if (!crowds->are_plotted || batch->state.shader != SHADER_SPRITE ||
        batch->state.blend != ORR_BLEND_OVER || batch->index_count < 6 * LEAST_CROWD)
        return;
    Crowd crowd = {.vertices = layer->vertices + layer->indices[batch->first_index],
                   .count = batch->index_count / 6};
    glBindTexture(GL_TEXTURE_2D, batch->state.texture);
    if (!measure(&crowd, batch->clip) || !fetch_texels(&crowd))
        return;
    uint32_t size = area_of(crowd.plot.box) + PLOT_LANES;
    crowds->pixels = orr_grow(crowds->pixels, &crowds->capacity, size, sizeof(OrrColour));
    crowd.plot.pixels = memset(crowds->pixels, 0, size * sizeof(OrrColour));
    for (size_t i = 0; i < crowd.count; i++)
        orr_plot_sprite(&crowd.plot, crowd.vertices + 4 * i);
    free(crowd.plot.texels);
    show_picture(&crowd, batch);
    crowds->plotted++;
}

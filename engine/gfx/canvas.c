/* Frames, layers and clips, and the drawing of a frame's batches. Main thread only. */
#include "engine/gfx/canvas.h"
#include "engine/gfx/typesetter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Under this many pixels, a change of shader costs more than a slower shader does. */
static const float SMALL_SHAPE_PX = 3000;

static void describe_vertices(OrrGfx *gfx)
{
    glGenVertexArrays(1, &gfx->vertex_array);
    glGenBuffers(1, &gfx->vertex_buffer);
    glGenBuffers(1, &gfx->index_buffer);
    glBindVertexArray(gfx->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, gfx->vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gfx->index_buffer);
    for (GLuint attribute = 0; attribute < 3; attribute++)
        glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(OrrVertex),
                          (void *)offsetof(OrrVertex, position));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(OrrVertex),
                          (void *)offsetof(OrrVertex, uv));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(OrrVertex),
                          (void *)offsetof(OrrVertex, colour));
}

static void measure_window(OrrGfx *gfx)
{
    OrrWindowState state = orr_window_state(gfx->window);
    gfx->width_px = state.width_px > 0 ? state.width_px : 1;
    gfx->height_px = state.height_px > 0 ? state.height_px : 1;
    for (int i = 0; i < ORR_LAYER_COUNT; i++)
        gfx->layers[i].clips[0] = (PixelBox){0, 0, gfx->width_px, gfx->height_px};
}

OrrGfx *orr_gfx_create(OrrWindow *window, OrrError *error)
{
    OrrGfx *gfx = orr_alloc(1, sizeof *gfx);
    gfx->window = window;
    gfx->scale = 1;
    GLint sample_buffers = 0;
    glGetIntegerv(GL_SAMPLE_BUFFERS, &sample_buffers);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &gfx->largest_texture);
    gfx->is_multisampled = sample_buffers > 0;
    gfx->keeps_panels = orr_gfx_is_software(gfx) && !gfx->is_multisampled;
    measure_window(gfx);
    describe_vertices(gfx);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDisable(GL_DITHER);
    orr_textures_start(gfx);
    if (!orr_shaders_start(gfx, error) || !(gfx->typesetter = orr_typesetter_create(error))) {
        orr_gfx_destroy(gfx);
        return NULL;
    }
    return gfx;
}

void orr_gfx_destroy(OrrGfx *gfx)
{
    if (!gfx)
        return;
    orr_typesetter_destroy(gfx->typesetter);
    orr_panels_forget(gfx);
    orr_textures_sweep(gfx, true);
    orr_shaders_sweep(gfx, true);
    glDeleteFramebuffers(1, &gfx->backdrop.framebuffer);
    glDeleteTextures(1, &gfx->backdrop.texture);
    glDeleteBuffers(1, &gfx->vertex_buffer);
    glDeleteBuffers(1, &gfx->index_buffer);
    glDeleteVertexArrays(1, &gfx->vertex_array);
    for (int i = 0; i < ORR_LAYER_COUNT; i++) {
        free(gfx->layers[i].vertices);
        free(gfx->layers[i].indices);
        free(gfx->layers[i].batches);
    }
    free(gfx->textures);
    free(gfx->shaders);
    free(gfx->uniforms);
    free(gfx);
}

void orr_gfx_begin(OrrGfx *gfx, float scale, OrrColour background)
{
    ORR_ASSERT(!gfx->in_frame, "the last frame was not ended");
    ORR_ASSERT(scale > 0, "the scale is %g, and must be above 0", (double)scale);
    gfx->in_frame = true;
    gfx->frame++;
    gfx->scale = scale;
    gfx->background = background;
    gfx->layer = 0;
    gfx->uniform_count = 0;
    gfx->backdrop.pixels = NULL;
    measure_window(gfx);
    for (int i = 0; i < ORR_LAYER_COUNT; i++) {
        Layer *layer = &gfx->layers[i];
        layer->vertex_count = layer->index_count = layer->batch_count = layer->clip_depth = 0;
        layer->sealed_batches = layer->panel.depth = 0;
    }
    /* The same place in a new atlas is another glyph. */
    if (orr_typesetter_start_frame(gfx->typesetter))
        orr_panels_forget(gfx);
}

void orr_gfx_set_backdrop(OrrGfx *gfx, const uint32_t *pixels, int32_t width, int32_t height)
{
    ORR_ASSERT(gfx->in_frame, "no frame has begun");
    gfx->backdrop.pixels = pixels;
    gfx->backdrop.width = width;
    gfx->backdrop.height = height;
}

/* A blit into a multisampled window is an error unless the formats are the very same. */
static void draw_backdrop_as_sprite(OrrGfx *gfx)
{
    float width = (float)gfx->width_px, height = (float)gfx->height_px;
    OrrColour white = orr_rgb(0xffffff);
    const OrrVertex corners[] = {{{0, 0}, {0, 0}, white},
                                 {{width, 0}, {1, 0}, white},
                                 {{0, height}, {0, 1}, white},
                                 {{width, height}, {1, 1}, white}};
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STREAM_DRAW);
    orr_shaders_use(gfx, SHADER_SPRITE);
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, ORR_COUNT(corners));
}

/* In the window's own pixel format and size, software GL makes this two plain copies. */
static void draw_backdrop(OrrGfx *gfx)
{
    Backdrop *backdrop = &gfx->backdrop;
    if (!backdrop->texture) {
        glGenTextures(1, &backdrop->texture);
        glGenFramebuffers(1, &backdrop->framebuffer);
    }
    glBindTexture(GL_TEXTURE_2D, backdrop->texture);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, backdrop->framebuffer);
    if (backdrop->texture_width != backdrop->width ||
        backdrop->texture_height != backdrop->height) {
        backdrop->texture_width = backdrop->width;
        backdrop->texture_height = backdrop->height;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        /* The format picks the order in memory. Mesa 22 can tint a sprite that is stored as BGRA.
         */
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, backdrop->width, backdrop->height, 0,
                     gfx->is_multisampled ? GL_RGBA : GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, NULL);
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               backdrop->texture, 0);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, backdrop->width, backdrop->height, GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV, backdrop->pixels);
    if (gfx->is_multisampled)
        draw_backdrop_as_sprite(gfx);
    else
        glBlitFramebuffer(0, 0, backdrop->width, backdrop->height, 0, gfx->height_px, gfx->width_px,
                          0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

static void draw_layer(OrrGfx *gfx, const Layer *layer)
{
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(layer->vertex_count * sizeof(OrrVertex)),
                 layer->vertices, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(layer->index_count * sizeof(uint32_t)),
                 layer->indices, GL_STREAM_DRAW);
    for (uint32_t i = 0; i < layer->batch_count; i++) {
        const Batch *batch = &layer->batches[i];
        uint32_t end = i + 1 < layer->batch_count ? batch[1].first_index : layer->index_count;
        if (batch->panel)
            orr_panels_copy(gfx, batch);
        if (end == batch->first_index)
            continue;
        orr_shaders_use(gfx, batch->state.shader);
        orr_shaders_set_uniforms(gfx, batch);
        if (batch->state.texture)
            glBindTexture(GL_TEXTURE_2D, batch->state.texture);
        if (batch->state.opaque)
            glDisable(GL_BLEND);
        else
            glEnable(GL_BLEND);
        PixelBox clip = batch->clip;
        glScissor(clip.left, gfx->height_px - clip.bottom, clip.right - clip.left,
                  clip.bottom - clip.top);
        glDrawElements(GL_TRIANGLES, (GLsizei)(end - batch->first_index), GL_UNSIGNED_INT,
                       (void *)(batch->first_index * sizeof(uint32_t)));
    }
}

void orr_gfx_end(OrrGfx *gfx)
{
    ORR_ASSERT(gfx->in_frame, "no frame has begun");
    gfx->in_frame = false;
    glViewport(0, 0, gfx->width_px, gfx->height_px);
    glBindVertexArray(gfx->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, gfx->vertex_buffer);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_SCISSOR_TEST);
    if (gfx->backdrop.pixels) {
        draw_backdrop(gfx);
    } else {
        OrrColour colour = gfx->background;
        glClearColor((float)colour.r / 255, (float)colour.g / 255, (float)colour.b / 255, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glEnable(GL_SCISSOR_TEST);
    for (int i = 0; i < ORR_LAYER_COUNT; i++)
        if (gfx->layers[i].batch_count)
            draw_layer(gfx, &gfx->layers[i]);
    orr_textures_sweep(gfx, false);
    orr_shaders_sweep(gfx, false);
}

OrrVec2 orr_gfx_size(const OrrGfx *gfx)
{
    return (OrrVec2){(float)gfx->width_px / gfx->scale, (float)gfx->height_px / gfx->scale};
}

float orr_gfx_scale(const OrrGfx *gfx)
{
    return gfx->scale;
}

uint32_t orr_gfx_set_layer(OrrGfx *gfx, uint32_t layer)
{
    ORR_ASSERT(layer < ORR_LAYER_COUNT, "there is no layer %u", layer);
    uint32_t was = gfx->layer;
    gfx->layer = layer;
    return was;
}

static int32_t pixel_between(float value, int32_t low, int32_t high)
{
    return (int32_t)fminf(fmaxf(floorf(value + 0.5f), (float)low), (float)high);
}

void orr_gfx_push_clip(OrrGfx *gfx, OrrRect rect)
{
    Layer *layer = &gfx->layers[gfx->layer];
    ORR_ASSERT(layer->clip_depth < CLIP_DEPTH, "clips nest more than %d deep", CLIP_DEPTH);
    PixelBox outer = layer->clips[layer->clip_depth], box;
    box.left = pixel_between(rect.x * gfx->scale, outer.left, outer.right);
    box.top = pixel_between(rect.y * gfx->scale, outer.top, outer.bottom);
    box.right = pixel_between((rect.x + rect.width) * gfx->scale, box.left, outer.right);
    box.bottom = pixel_between((rect.y + rect.height) * gfx->scale, box.top, outer.bottom);
    layer->clips[++layer->clip_depth] = box;
}

void orr_gfx_pop_clip(OrrGfx *gfx)
{
    Layer *layer = &gfx->layers[gfx->layer];
    ORR_ASSERT(layer->clip_depth > 0, "layer %u has no clip to pop", gfx->layer);
    layer->clip_depth--;
}

static PixelBox current_clip(const OrrGfx *gfx)
{
    const Layer *layer = &gfx->layers[gfx->layer];
    return layer->clips[layer->clip_depth];
}

OrrRect orr_gfx_clip(const OrrGfx *gfx)
{
    PixelBox box = current_clip(gfx);
    return (OrrRect){(float)box.left / gfx->scale, (float)box.top / gfx->scale,
                     (float)(box.right - box.left) / gfx->scale,
                     (float)(box.bottom - box.top) / gfx->scale};
}

bool orr_canvas_shows(const OrrGfx *gfx, float left, float top, float right, float bottom)
{
    PixelBox box = current_clip(gfx);
    return left < (float)box.right && right > (float)box.left && top < (float)box.bottom &&
           bottom > (float)box.top && isfinite(right - left + bottom - top);
}

Batch *orr_canvas_batch(OrrGfx *gfx, BatchState state)
{
    ORR_ASSERT(gfx->in_frame, "drawing outside orr_gfx_begin and orr_gfx_end");
    Layer *layer = &gfx->layers[gfx->layer];
    PixelBox clip = current_clip(gfx);
    if (layer->batch_count > layer->sealed_batches) {
        Batch *last = &layer->batches[layer->batch_count - 1];
        if (state.shader < SHADER_BUILT_IN && last->state.shader == state.shader &&
            last->state.texture == state.texture && last->state.opaque == state.opaque &&
            memcmp(&last->clip, &clip, sizeof clip) == 0)
            return last;
    }
    layer->batches =
        orr_grow(layer->batches, &layer->batch_capacity, layer->batch_count + 1, sizeof(Batch));
    Batch *batch = &layer->batches[layer->batch_count++];
    *batch = (Batch){.state = state, .clip = clip, .first_index = layer->index_count};
    return batch;
}

void orr_canvas_batch_for_shape(OrrGfx *gfx, float area_px)
{
    const Layer *layer = &gfx->layers[gfx->layer];
    BatchState state = {.shader = SHADER_SHAPE};
    if (area_px < SMALL_SHAPE_PX && layer->batch_count > layer->sealed_batches &&
        layer->batches[layer->batch_count - 1].state.shader == SHADER_GLYPH)
        state = layer->batches[layer->batch_count - 1].state;
    orr_canvas_batch(gfx, state);
}

Mesh orr_canvas_mesh(OrrGfx *gfx, uint32_t vertex_count, uint32_t index_count)
{
    Layer *layer = &gfx->layers[gfx->layer];
    uint32_t first_vertex = layer->vertex_count, first_index = layer->index_count;
    layer->vertex_count += vertex_count;
    layer->index_count += index_count;
    layer->vertices =
        orr_grow(layer->vertices, &layer->vertex_capacity, layer->vertex_count, sizeof(OrrVertex));
    layer->indices =
        orr_grow(layer->indices, &layer->index_capacity, layer->index_count, sizeof(uint32_t));
    return (Mesh){layer->vertices + first_vertex, layer->indices + first_index, first_vertex};
}

void orr_canvas_quad(OrrGfx *gfx, const OrrVertex corners[4])
{
    static const uint32_t order[6] = {0, 1, 2, 0, 2, 3};
    Mesh mesh = orr_canvas_mesh(gfx, 4, 6);
    memcpy(mesh.vertices, corners, 4 * sizeof *corners);
    for (int i = 0; i < 6; i++)
        mesh.indices[i] = mesh.base + order[i];
}

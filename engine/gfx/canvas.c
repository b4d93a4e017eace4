/* Frames, the batches that drawing is recorded in, and the drawing of those. Main thread only. */
#include "engine/gfx/canvas.h"
#include "engine/gfx/internal.h"
#include "engine/gfx/plotter.h"
#include "engine/gfx/typesetter.h"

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

void orr_canvas_start_pass(OrrGfx *gfx)
{
    Pass *pass = gfx->pass;
    for (Layer *layer = pass->layers; layer < pass->layers + ORR_LAYER_COUNT; layer++) {
        layer->vertex_count = layer->index_count = layer->batch_count = layer->clip_depth = 0;
        layer->sealed_batches = layer->panel.depth = 0;
        layer->clips[0] = (PixelBox){0, 0, pass->width_px, pass->height_px};
    }
    pass->layer = pass->layers;
    pass->blend = ORR_BLEND_OVER;
    orr_views_start(pass);
}

static void start_window_pass(OrrGfx *gfx, float scale)
{
    OrrWindowState state = orr_window_state(gfx->window);
    gfx->pass->width_px = state.width_px > 0 ? state.width_px : 1;
    gfx->pass->height_px = state.height_px > 0 ? state.height_px : 1;
    gfx->pass->scale = scale;
    orr_canvas_start_pass(gfx);
}

OrrGfx *orr_gfx_create(OrrWindow *window, OrrError *error)
{
    OrrGfx *gfx = orr_alloc(1, sizeof *gfx);
    gfx->window = window;
    gfx->pass = gfx->passes;
    GLint sample_buffers = 0;
    glGetIntegerv(GL_SAMPLE_BUFFERS, &sample_buffers);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &gfx->largest_texture);
    gfx->is_multisampled = sample_buffers > 0;
    gfx->keeps_panels = orr_gfx_is_software(gfx) && !gfx->is_multisampled;
    gfx->crowds.are_plotted = gfx->keeps_panels && orr_plot_is_possible();
    start_window_pass(gfx, 1);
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
    glDeleteFramebuffers(1, &gfx->target_framebuffer);
    glDeleteTextures(1, &gfx->backdrop.texture);
    glDeleteBuffers(1, &gfx->vertex_buffer);
    glDeleteBuffers(1, &gfx->index_buffer);
    glDeleteVertexArrays(1, &gfx->vertex_array);
    for (Pass *pass = gfx->passes; pass <= gfx->passes + TARGET_DEPTH; pass++) {
        for (Layer *layer = pass->layers; layer < pass->layers + ORR_LAYER_COUNT; layer++) {
            free(layer->vertices);
            free(layer->indices);
            free(layer->batches);
        }
    }
    free(gfx->crowds.pixels);
    free(gfx->textures);
    free(gfx->shaders);
    free(gfx->uniforms);
    free(gfx);
}

void orr_gfx_begin(OrrGfx *gfx, float scale, OrrColour background)
{
    ORR_ASSERT(!gfx->in_frame, "the last frame was not ended");
    ORR_ASSERT(scale > 0, "the scale is %g, and must be above 0", (double)scale);
    ORR_ASSERT(gfx->pass == gfx->passes, "a target was not ended");
    gfx->in_frame = true;
    gfx->frame++;
    gfx->pass->background = background;
    gfx->uniform_count = 0;
    gfx->backdrop.pixels = NULL;
    start_window_pass(gfx, scale);
    /* The same place in a new atlas is another glyph. */
    if (orr_typesetter_start_frame(gfx->typesetter))
        orr_panels_forget(gfx);
}

void orr_gfx_set_backdrop(OrrGfx *gfx, const uint32_t *pixels, int32_t width, int32_t height)
{
    ORR_ASSERT(gfx->in_frame, "no frame has begun");
    ORR_ASSERT(gfx->pass == gfx->passes, "a target cannot have a backdrop");
    gfx->backdrop.pixels = pixels;
    gfx->backdrop.width = width;
    gfx->backdrop.height = height;
}

/* A blit into a multisampled window is an error unless the formats are the very same. */
static void draw_backdrop_as_sprite(OrrGfx *gfx)
{
    float width = (float)gfx->pass->width_px, height = (float)gfx->pass->height_px;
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
        glBlitFramebuffer(0, 0, backdrop->width, backdrop->height, 0, gfx->pass->height_px,
                          gfx->pass->width_px, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

static void use_blend(BatchState state)
{
    /* What the new colour and the old are multiplied by, and then their alphas. */
    static const GLenum factors[][4] = {
        [ORR_BLEND_OVER] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [ORR_BLEND_ADD] = {GL_ONE, GL_ONE, GL_ZERO, GL_ONE},
        [ORR_BLEND_MULTIPLY] = {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE},
        [ORR_BLEND_SCREEN] = {GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [ORR_BLEND_ERASE] = {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA}};
    const GLenum *chosen = factors[state.blend];
    glBlendFuncSeparate(chosen[0], chosen[1], chosen[2], chosen[3]);
    if (state.opaque && state.blend == ORR_BLEND_OVER)
        glDisable(GL_BLEND);
    else
        glEnable(GL_BLEND);
}

static void draw_layer(OrrGfx *gfx, Layer *layer)
{
    for (uint32_t i = 0; i < layer->batch_count; i++) {
        Batch *batch = &layer->batches[i];
        uint32_t end = i + 1 < layer->batch_count ? batch[1].first_index : layer->index_count;
        batch->index_count = end - batch->first_index;
        orr_crowds_plot(gfx, layer, batch);
    }
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(layer->vertex_count * sizeof(OrrVertex)),
                 layer->vertices, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(layer->index_count * sizeof(uint32_t)),
                 layer->indices, GL_STREAM_DRAW);
    for (uint32_t i = 0; i < layer->batch_count; i++) {
        const Batch *batch = &layer->batches[i];
        if (batch->panel)
            orr_panels_copy(gfx, batch);
        if (batch->index_count == 0)
            continue;
        orr_shaders_use(gfx, batch->state.shader);
        orr_shaders_set_uniforms(gfx, batch);
        if (batch->state.texture)
            glBindTexture(GL_TEXTURE_2D, batch->state.texture);
        use_blend(batch->state);
        PixelBox clip = batch->clip;
        /* GL's rows go up a window. A target's are stored from the top, as any texture's are. */
        GLint y = gfx->pass == gfx->passes ? gfx->pass->height_px - clip.bottom : clip.top;
        glScissor(clip.left, y, clip.right - clip.left, clip.bottom - clip.top);
        glDrawElements(GL_TRIANGLES, (GLsizei)batch->index_count, GL_UNSIGNED_INT,
                       (void *)(batch->first_index * sizeof(uint32_t)));
        if (batch->owns_texture)
            glDeleteTextures(1, &batch->state.texture);
    }
}

void orr_canvas_draw_pass(OrrGfx *gfx, const char *caller)
{
    Pass *pass = gfx->pass;
    if (pass->view != pass->views)
        orr_abort(caller, "%s",
                  pass->view->is_camera ? "a camera was not ended" : "a transform was not popped");
    glViewport(0, 0, pass->width_px, pass->height_px);
    glBindVertexArray(gfx->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, gfx->vertex_buffer);
    glDisable(GL_SCISSOR_TEST);
    if (pass == gfx->passes && gfx->backdrop.pixels) {
        draw_backdrop(gfx);
    } else if (!pass->keeps_pixels) {
        OrrColour colour = pass->background;
        glClearColor((float)colour.r / 255, (float)colour.g / 255, (float)colour.b / 255,
                     pass == gfx->passes ? 1 : (float)colour.a / 255);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glEnable(GL_SCISSOR_TEST);
    for (int i = 0; i < ORR_LAYER_COUNT; i++)
        if (pass->layers[i].batch_count)
            draw_layer(gfx, &pass->layers[i]);
}

void orr_gfx_end(OrrGfx *gfx)
{
    ORR_ASSERT(gfx->in_frame, "no frame has begun");
    ORR_ASSERT(gfx->pass == gfx->passes, "a target was not ended");
    gfx->in_frame = false;
    orr_canvas_draw_pass(gfx, __func__);
    orr_textures_sweep(gfx, false);
    orr_shaders_sweep(gfx, false);
}

void orr_gfx_skip(OrrGfx *gfx)
{
    gfx->in_frame = false;
    gfx->pass = gfx->passes;
    orr_canvas_start_pass(gfx);
    /* They may be marked as stored by a copy that will now never be made. */
    orr_panels_forget(gfx);
    orr_textures_sweep(gfx, false);
    orr_shaders_sweep(gfx, false);
}

OrrVec2 orr_gfx_size(const OrrGfx *gfx)
{
    return (OrrVec2){(float)gfx->pass->width_px / gfx->pass->scale,
                     (float)gfx->pass->height_px / gfx->pass->scale};
}

float orr_gfx_scale(const OrrGfx *gfx)
{
    return gfx->pass->scale;
}

OrrBlend orr_gfx_set_blend(OrrGfx *gfx, OrrBlend blend)
{
    ORR_ASSERT((unsigned)blend <= ORR_BLEND_ERASE, "there is no blend mode %d", (int)blend);
    OrrBlend was = gfx->pass->blend;
    gfx->pass->blend = blend;
    return was;
}

Batch *orr_canvas_batch(OrrGfx *gfx, BatchState state)
{
    ORR_ASSERT(canvas_is_recording(gfx), "drawing outside orr_gfx_begin and orr_gfx_end");
    Layer *layer = gfx->pass->layer;
    PixelBox clip = canvas_clip(gfx);
    state.blend = gfx->pass->blend;
    if (layer->batch_count > layer->sealed_batches) {
        Batch *last = &layer->batches[layer->batch_count - 1];
        if (state.shader < SHADER_BUILT_IN && last->state.shader == state.shader &&
            last->state.texture == state.texture && last->state.opaque == state.opaque &&
            last->state.blend == state.blend && memcmp(&last->clip, &clip, sizeof clip) == 0)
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
    const Layer *layer = gfx->pass->layer;
    BatchState state = {.shader = SHADER_SHAPE};
    if (area_px < SMALL_SHAPE_PX && layer->batch_count > layer->sealed_batches &&
        layer->batches[layer->batch_count - 1].state.shader == SHADER_GLYPH)
        state = layer->batches[layer->batch_count - 1].state;
    orr_canvas_batch(gfx, state);
}

Mesh orr_canvas_mesh(OrrGfx *gfx, uint32_t vertex_count, uint32_t index_count)
{
    Layer *layer = gfx->pass->layer;
    uint32_t first_vertex = layer->vertex_count, first_index = layer->index_count;
    layer->vertex_count += vertex_count;
    layer->index_count += index_count;
    if (layer->vertex_count > layer->vertex_capacity ||
        layer->index_count > layer->index_capacity) {
        layer->vertices = orr_grow(layer->vertices, &layer->vertex_capacity, layer->vertex_count,
                                   sizeof(OrrVertex));
        layer->indices =
            orr_grow(layer->indices, &layer->index_capacity, layer->index_count, sizeof(uint32_t));
    }
    return (Mesh){layer->vertices + first_vertex, layer->indices + first_index, first_vertex};
}

void orr_canvas_quad(OrrGfx *gfx, const OrrVertex corners[4])
{
    Mesh mesh = orr_canvas_mesh(gfx, 4, 6);
    memcpy(mesh.vertices, corners, 4 * sizeof *corners);
    index_quad(mesh);
}

/* Panels whose pixels are kept. Software GL takes some microseconds for each letter, but copies a
 * rectangle at the speed of memory; and most of an interface is the same from frame to frame. So a
 * panel's triangles are hashed, and once they have been the same twice running its pixels are
 * stored, and copied in their place for as long as they stay so. Main thread only. */
#include "engine/gfx/canvas.h"

#include <string.h>

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 29;
}

static uint64_t mix_words(uint64_t hash, const void *words, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        hash = mix(hash, word);
    }
    return hash;
}

/* 0 if it has a sprite, a shader or a blend of the caller's, whose look the triangles do not
 * settle. */
static uint64_t hash_panel(const Layer *layer)
{
    const OpenPanel *panel = &layer->panel;
    uint64_t hash = 1;
    for (uint32_t i = panel->first_batch; i < layer->batch_count; i++) {
        const Batch *batch = &layer->batches[i];
        BatchState state = batch->state;
        if (state.shader == SHADER_SPRITE || state.shader == SHADER_TARGET ||
            state.shader == SHADER_PLACEHOLDER || state.shader >= SHADER_BUILT_IN ||
            state.blend != ORR_BLEND_OVER)
            return 0;
        uint32_t words[] = {state.shader, state.texture, state.opaque,
                            batch->first_index - panel->first_index};
        hash = mix_words(mix_words(hash, words, sizeof words), &batch->clip, sizeof batch->clip);
    }
    for (uint32_t i = panel->first_index; i < layer->index_count; i++)
        hash = mix(hash, layer->indices[i] - panel->first_vertex);
    return mix_words(hash, layer->vertices + panel->first_vertex,
                     (layer->vertex_count - panel->first_vertex) * sizeof(OrrVertex));
}

/* The one with this box, else the one longest unused. NULL if all are taken in this frame. */
static KeptPanel *find_kept(OrrGfx *gfx, PixelBox box)
{
    KeptPanel *oldest = NULL;
    for (KeptPanel *kept = gfx->kept; kept < gfx->kept + KEPT_PANEL_LIMIT; kept++) {
        if (kept->used_in_frame == gfx->frame)
            continue;
        if (memcmp(&kept->box, &box, sizeof box) == 0)
            return kept;
        if (!oldest || kept->used_in_frame < oldest->used_in_frame)
            oldest = kept;
    }
    if (oldest) {
        oldest->box = box;
        oldest->hash = 0;
    }
    return oldest;
}

void orr_gfx_begin_panel(OrrGfx *gfx, OrrRect rect, OrrColour ground)
{
    ORR_ASSERT(ground.a == 255, "a panel's ground must be opaque");
    ORR_ASSERT(!gfx->pass->view->is_warped, "a panel cannot be turned or stretched");
    Layer *layer = gfx->pass->layer;
    orr_gfx_push_clip(gfx, rect);
    if (layer->panel.depth++ == 0) {
        layer->sealed_batches = layer->batch_count;
        layer->panel = (OpenPanel){1, layer->batch_count, layer->vertex_count, layer->index_count};
    }
    orr_draw_rect(gfx, orr_gfx_clip(gfx), 0, ground);
}

static void keep(OrrGfx *gfx, Layer *layer)
{
    uint64_t hash = layer->index_count > layer->panel.first_index ? hash_panel(layer) : 0;
    KeptPanel *kept = hash ? find_kept(gfx, layer->clips[layer->clip_depth]) : NULL;
    if (!kept)
        return;
    bool unchanged = kept->hash == hash, restores = unchanged && kept->is_stored;
    kept->hash = hash;
    kept->is_stored = unchanged;
    kept->used_in_frame = gfx->frame;
    if (restores) {
        layer->batch_count = layer->panel.first_batch;
        layer->vertex_count = layer->panel.first_vertex;
        layer->index_count = layer->panel.first_index;
    }
    if (!unchanged)
        return;
    layer->sealed_batches = layer->batch_count;
    Batch *copy = orr_canvas_batch(gfx, (BatchState){.shader = SHADER_FILL});
    copy->panel = kept;
    copy->restores = restores;
    layer->sealed_batches = layer->batch_count;
}

void orr_gfx_end_panel(OrrGfx *gfx)
{
    Layer *layer = gfx->pass->layer;
    ORR_ASSERT(layer->panel.depth > 0, "layer %d has no panel to end",
               (int)(layer - gfx->pass->layers));
    if (--layer->panel.depth == 0 && gfx->keeps_panels && gfx->pass == gfx->passes)
        keep(gfx, layer);
    orr_gfx_pop_clip(gfx);
}

static void make_room(KeptPanel *kept, int32_t width, int32_t height)
{
    if (!kept->texture) {
        glGenTextures(1, &kept->texture);
        glGenFramebuffers(1, &kept->framebuffer);
    }
    if (kept->width == width && kept->height == height)
        return;
    kept->width = width;
    kept->height = height;
    glBindTexture(GL_TEXTURE_2D, kept->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 NULL);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, kept->framebuffer);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, kept->texture,
                           0);
}

/* With rows from the top and in the window's format, as the backdrop is, these are plain copies. */
void orr_panels_copy(OrrGfx *gfx, const Batch *batch)
{
    KeptPanel *kept = batch->panel;
    PixelBox box = kept->box;
    int32_t width = box.right - box.left, height = box.bottom - box.top;
    int32_t top = gfx->pass->height_px - box.top, bottom = gfx->pass->height_px - box.bottom;
    glDisable(GL_SCISSOR_TEST);
    if (batch->restores) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, kept->framebuffer);
        glBlitFramebuffer(0, 0, width, height, box.left, top, box.right, bottom,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    } else {
        make_room(kept, width, height);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, kept->framebuffer);
        glBlitFramebuffer(box.left, top, box.right, bottom, 0, 0, width, height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glEnable(GL_SCISSOR_TEST);
}

void orr_panels_forget(OrrGfx *gfx)
{
    for (KeptPanel *kept = gfx->kept; kept < gfx->kept + KEPT_PANEL_LIMIT; kept++) {
        glDeleteFramebuffers(1, &kept->framebuffer);
        glDeleteTextures(1, &kept->texture);
        *kept = (KeptPanel){0};
    }
}

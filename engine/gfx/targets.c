/* Textures that are drawn into. A target is drawn as soon as it is ended, and so before whatever
 * was recorded round it. Main thread only. */
#include "engine/gfx/canvas.h"

OrrTexture orr_target_create(OrrGfx *gfx, const OrrTextureDef *def)
{
    ORR_ASSERT(!def->pixels && def->format == ORR_PIXELS_RGBA,
               "a target is in colour, and starts with no pixels");
    OrrTexture texture = orr_texture_create(gfx, def);
    gfx->textures[texture.index].is_target = true;
    return texture;
}

static bool pass_uses(const OrrGfx *gfx, const Pass *pass, GLuint name)
{
    for (const Layer *layer = pass->layers; layer < pass->layers + ORR_LAYER_COUNT; layer++) {
        for (uint32_t i = 0; i < layer->batch_count; i++) {
            const Batch *batch = &layer->batches[i];
            if (batch->state.texture == name)
                return true;
            for (uint32_t k = 0; k < batch->uniform_count; k++)
                if (gfx->uniforms[batch->first_uniform + k].texture == name)
                    return true;
        }
    }
    return false;
}

/* Whether any drawing that has not been carried out yet, its own included, samples it. */
static bool is_awaited(const OrrGfx *gfx, GLuint name)
{
    for (const Pass *pass = gfx->passes + !gfx->in_frame; pass <= gfx->pass; pass++)
        if (pass_uses(gfx, pass, name))
            return true;
    return false;
}

static void attach(GLuint name)
{
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
}

/* Leaves the old pixels to whatever awaits them, and gives the target new ones. */
static void move_aside(OrrGfx *gfx, const Pass *pass)
{
    GLuint old = orr_textures_renew(gfx, pass->target);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pass->width_px, pass->height_px, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    if (!pass->keeps_pixels)
        return;
    attach(old);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, pass->width_px, pass->height_px);
}

void orr_gfx_begin_target(OrrGfx *gfx, const OrrTargetPass *pass)
{
    const Texture *texture = orr_textures_get(gfx, pass->texture);
    ORR_ASSERT(texture->is_target, "the texture was not made by orr_target_create");
    ORR_ASSERT(pass->scale >= 0, "the scale cannot be %g", (double)pass->scale);
    ORR_ASSERT(gfx->pass < gfx->passes + TARGET_DEPTH, "targets nest more than %d deep",
               TARGET_DEPTH);
    for (const Pass *outer = gfx->pass; outer > gfx->passes; outer--)
        ORR_ASSERT(outer->target.index != pass->texture.index, "that target has begun already");
    Pass *inner = ++gfx->pass;
    inner->target = pass->texture;
    inner->width_px = texture->def.width;
    inner->height_px = texture->def.height;
    inner->scale = pass->scale > 0 ? pass->scale : 1;
    inner->background = premultiplied(pass->background);
    inner->keeps_pixels = pass->keeps_pixels;
    orr_canvas_start_pass(gfx);
}

void orr_gfx_end_target(OrrGfx *gfx)
{
    ORR_ASSERT(gfx->pass != gfx->passes, "no target has begun");
    OrrTexture target = gfx->pass->target;
    if (!gfx->target_framebuffer)
        glGenFramebuffers(1, &gfx->target_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, gfx->target_framebuffer);
    if (is_awaited(gfx, orr_textures_get(gfx, target)->name))
        move_aside(gfx, gfx->pass);
    const Texture *texture = orr_textures_get(gfx, target);
    attach(texture->name);
    orr_canvas_draw_pass(gfx, __func__);
    attach(0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (texture->def.mipmaps) {
        glBindTexture(GL_TEXTURE_2D, texture->name);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    gfx->pass--;
    if (!canvas_is_recording(gfx)) {
        gfx->uniform_count = 0;
        orr_textures_sweep(gfx, false);
        orr_shaders_sweep(gfx, false);
    }
}

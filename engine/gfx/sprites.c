/* Turns a sprite into two triangles. A game may draw very many, so this goes straight to the
 * layer's memory, through the whole transform at once. Main thread only. */
#include "engine/gfx/canvas.h"

/* Where its top left corner and its two sides end up, in pixels. */
static OrrTransform place(const View *view, const OrrSprite *sprite)
{
    OrrRect rect = sprite->rect;
    OrrVec2 pivot = {rect.width / 2 + sprite->pivot.x, rect.height / 2 + sprite->pivot.y};
    OrrTransform own = {{sprite->flip_x ? -1 : 1, 0},
                        {0, sprite->flip_y ? -1 : 1},
                        {rect.x + pivot.x, rect.y + pivot.y}};
    if (sprite->rotation_rad != 0)
        own = orr_transform(own.origin, sprite->rotation_rad, own.x_axis.x, own.y_axis.y);
    OrrTransform whole = orr_transform_combine(view->to_pixels, own);
    return (OrrTransform){orr_vec2_scale(whole.x_axis, rect.width),
                          orr_vec2_scale(whole.y_axis, rect.height),
                          orr_transform_point(whole, orr_vec2_scale(pivot, -1))};
}

/* Also false if it is not finite. */
static bool shows(PixelBox clip, OrrTransform quad)
{
    OrrVec2 centre = orr_transform_point(quad, (OrrVec2){0.5f, 0.5f});
    float reach_x = (fabsf(quad.x_axis.x) + fabsf(quad.y_axis.x)) / 2;
    float reach_y = (fabsf(quad.x_axis.y) + fabsf(quad.y_axis.y)) / 2;
    return centre.x - reach_x < (float)clip.right && centre.x + reach_x > (float)clip.left &&
           centre.y - reach_y < (float)clip.bottom && centre.y + reach_y > (float)clip.top;
}

static OrrColour tint_of(const OrrSprite *sprite)
{
    OrrColour tint = sprite->tint;
    tint = sprite->has_tint || (tint.r | tint.g | tint.b | tint.a) ? premultiplied(tint)
                                                                   : orr_rgb(0xffffff);
    tint.a = sprite->additive ? 0 : tint.a;
    return tint;
}

void orr_draw_sprite(OrrGfx *gfx, const OrrSprite *sprite)
{
    ORR_ASSERT(canvas_is_recording(gfx), "drawing outside orr_gfx_begin and orr_gfx_end");
    Pass *pass = gfx->pass;
    const Texture *texture = orr_textures_get(gfx, sprite->texture);
    OrrTransform quad = place(pass->view, sprite);
    if (!shows(canvas_clip(gfx), quad))
        return;
    OrrRect source = sprite->source;
    OrrVec2 from = {0, 0}, to = {1, 1};
    if (source.width != 0 && source.height != 0 && sprite->texture.index) {
        float width = (float)texture->def.width, height = (float)texture->def.height;
        from = (OrrVec2){source.x / width, source.y / height};
        to = (OrrVec2){(source.x + source.width) / width, (source.y + source.height) / height};
    }
    if (pass->first_unwarped != pass->layer->vertex_count)
        orr_views_settle(pass);
    orr_canvas_batch(gfx, (BatchState){.shader = texture->is_target ? SHADER_TARGET : SHADER_SPRITE,
                                       .texture = texture->name});
    OrrColour tint = tint_of(sprite);
    OrrVec2 right = orr_vec2_add(quad.origin, quad.x_axis);
    Mesh mesh = orr_canvas_mesh(gfx, 4, 6);
    mesh.vertices[0] = (OrrVertex){quad.origin, from, tint};
    mesh.vertices[1] = (OrrVertex){right, {to.x, from.y}, tint};
    mesh.vertices[2] = (OrrVertex){orr_vec2_add(right, quad.y_axis), to, tint};
    mesh.vertices[3] = (OrrVertex){orr_vec2_add(quad.origin, quad.y_axis), {from.x, to.y}, tint};
    index_quad(mesh);
    pass->first_unwarped += 4;
}

/* Where drawing lands: layers, clips, transforms and cameras. Main thread only. */
#include "engine/gfx/canvas.h"

static void aim(View *view, OrrTransform to_pixels, float stretch)
{
    OrrVec2 x = to_pixels.x_axis, y = to_pixels.y_axis;
    view->to_pixels = to_pixels;
    view->is_warped = x.y != 0 || y.x != 0 || x.x != y.y || !(x.x > 0) || stretch != 1;
    if (!view->is_warped) {
        view->scale = x.x;
        view->offset = to_pixels.origin;
        return;
    }
    view->scale = sqrtf(fabsf(x.x * y.y - x.y * y.x)) / stretch;
    view->offset = (OrrVec2){0, 0};
    /* What is flattened to nothing, or is not a number, cannot be seen. */
    if (!isnormal(view->scale)) {
        view->scale = 1;
        view->viewport = (PixelBox){0};
    }
    view->warp = (OrrTransform){orr_vec2_scale(x, 1 / view->scale),
                                orr_vec2_scale(y, 1 / view->scale), to_pixels.origin};
}

void orr_views_start(Pass *pass)
{
    pass->view = pass->views;
    pass->first_unwarped = 0;
    *pass->view = (View){.viewport = {0, 0, pass->width_px, pass->height_px}};
    aim(pass->view, orr_transform((OrrVec2){0, 0}, 0, pass->scale, pass->scale), 1);
}

void orr_views_settle(Pass *pass)
{
    Layer *layer = pass->layer;
    for (uint32_t i = pass->first_unwarped; pass->view->is_warped && i < layer->vertex_count; i++)
        layer->vertices[i].position =
            orr_transform_point(pass->view->warp, layer->vertices[i].position);
    pass->first_unwarped = layer->vertex_count;
}

uint32_t orr_gfx_set_layer(OrrGfx *gfx, uint32_t layer)
{
    ORR_ASSERT(layer < ORR_LAYER_COUNT, "there is no layer %u", layer);
    Pass *pass = gfx->pass;
    uint32_t was = (uint32_t)(pass->layer - pass->layers);
    orr_views_settle(pass);
    pass->layer = &pass->layers[layer];
    pass->first_unwarped = pass->layer->vertex_count;
    return was;
}

/* The upright box round where a rectangle ends up, as its least and greatest corners. */
static void bound(OrrTransform transform, OrrRect rect, OrrVec2 *least, OrrVec2 *most)
{
    *least = *most = orr_transform_point(transform, (OrrVec2){rect.x, rect.y});
    for (int corner = 1; corner < 4; corner++) {
        OrrVec2 at =
            orr_transform_point(transform, (OrrVec2){rect.x + (corner & 1 ? rect.width : 0),
                                                     rect.y + (corner & 2 ? rect.height : 0)});
        *least = (OrrVec2){fminf(least->x, at.x), fminf(least->y, at.y)};
        *most = (OrrVec2){fmaxf(most->x, at.x), fmaxf(most->y, at.y)};
    }
}

static int32_t pixel_between(float value, int32_t low, int32_t high)
{
    return (int32_t)fminf(fmaxf(floorf(value + 0.5f), (float)low), (float)high);
}

static PixelBox pixels_within(const View *view, OrrRect rect, PixelBox outer)
{
    OrrVec2 least, most;
    rect.width = fmaxf(rect.width, 0);
    rect.height = fmaxf(rect.height, 0);
    bound(view->to_pixels, rect, &least, &most);
    PixelBox box = {.left = pixel_between(least.x, outer.left, outer.right),
                    .top = pixel_between(least.y, outer.top, outer.bottom)};
    box.right = pixel_between(most.x, box.left, outer.right);
    box.bottom = pixel_between(most.y, box.top, outer.bottom);
    return box;
}

void orr_gfx_push_clip(OrrGfx *gfx, OrrRect rect)
{
    Layer *layer = gfx->pass->layer;
    ORR_ASSERT(layer->clip_depth < CLIP_DEPTH, "clips nest more than %d deep", CLIP_DEPTH);
    PixelBox box = pixels_within(gfx->pass->view, rect, canvas_clip(gfx));
    layer->clips[++layer->clip_depth] = box;
}

void orr_gfx_pop_clip(OrrGfx *gfx)
{
    Layer *layer = gfx->pass->layer;
    ORR_ASSERT(layer->clip_depth > 0, "layer %d has no clip to pop",
               (int)(layer - gfx->pass->layers));
    layer->clip_depth--;
}

OrrRect orr_gfx_clip(const OrrGfx *gfx)
{
    const View *view = gfx->pass->view;
    PixelBox box = canvas_clip(gfx);
    OrrRect pixels = {(float)box.left, (float)box.top, (float)(box.right - box.left),
                      (float)(box.bottom - box.top)};
    if (!view->is_warped)
        return (OrrRect){(pixels.x - view->offset.x) / view->scale,
                         (pixels.y - view->offset.y) / view->scale, pixels.width / view->scale,
                         pixels.height / view->scale};
    OrrVec2 least, most;
    bound(orr_transform_invert(view->to_pixels), pixels, &least, &most);
    return (OrrRect){least.x, least.y, most.x - least.x, most.y - least.y};
}

bool orr_canvas_shows(const OrrGfx *gfx, float left, float top, float right, float bottom)
{
    PixelBox box = canvas_clip(gfx);
    OrrVec2 least = {left, top}, most = {right, bottom};
    if (gfx->pass->view->is_warped)
        bound(gfx->pass->view->warp, (OrrRect){left, top, right - left, bottom - top}, &least,
              &most);
    return least.x < (float)box.right && most.x > (float)box.left && least.y < (float)box.bottom &&
           most.y > (float)box.top && isfinite(right - left + bottom - top);
}

/* Gives a copy of the present view, which is now the present one. */
static View *push(OrrGfx *gfx, const char *caller)
{
    Pass *pass = gfx->pass;
    if (!canvas_is_recording(gfx))
        orr_abort(caller, "no frame has begun");
    if (pass->view == &pass->views[VIEW_DEPTH])
        orr_abort(caller, "transforms nest more than %d deep", VIEW_DEPTH);
    orr_views_settle(pass);
    pass->view[1] = pass->view[0];
    (++pass->view)->is_camera = false;
    return pass->view;
}

void orr_gfx_push_transform(OrrGfx *gfx, OrrTransform transform)
{
    View *view = push(gfx, __func__);
    aim(view, orr_transform_combine(view->to_pixels, transform), 1);
}

void orr_views_push_coarse(OrrGfx *gfx, float stretch)
{
    View *view = push(gfx, "orr_draw_text");
    aim(view, view->to_pixels, stretch);
}

void orr_gfx_pop_transform(OrrGfx *gfx)
{
    Pass *pass = gfx->pass;
    ORR_ASSERT(pass->view != pass->views, "there is no transform to pop");
    ORR_ASSERT(!pass->view->is_camera, "a camera was not ended");
    orr_views_settle(pass);
    pass->view--;
}

OrrVec2 orr_gfx_from_pixels(const OrrGfx *gfx, OrrVec2 pixel)
{
    return orr_transform_point(orr_transform_invert(gfx->pass->view->to_pixels), pixel);
}

static OrrRect viewport_of(const OrrGfx *gfx, const OrrCamera *camera)
{
    OrrRect given = camera->viewport;
    OrrVec2 size = orr_gfx_size(gfx);
    bool is_zero = given.x == 0 && given.y == 0 && given.width == 0 && given.height == 0;
    return is_zero ? (OrrRect){0, 0, size.x, size.y} : given;
}

static OrrTransform world_to_canvas(const OrrGfx *gfx, const OrrCamera *camera)
{
    ORR_ASSERT(camera->zoom >= 0, "a camera's zoom cannot be %g", (double)camera->zoom);
    OrrRect viewport = viewport_of(gfx, camera);
    float zoom = camera->zoom > 0 ? camera->zoom : 1;
    OrrTransform transform =
        orr_transform((OrrVec2){viewport.x + viewport.width / 2, viewport.y + viewport.height / 2},
                      -camera->rotation_rad, zoom, zoom);
    transform.origin = orr_transform_point(transform, orr_vec2_scale(camera->centre, -1));
    return transform;
}

void orr_gfx_begin_camera(OrrGfx *gfx, const OrrCamera *camera)
{
    View *view = push(gfx, __func__);
    view->is_camera = true;
    if (camera->viewport.width != 0 || camera->viewport.height != 0)
        view->viewport = pixels_within(view, camera->viewport, view->viewport);
    OrrTransform to_pixels = orr_transform_combine(view->to_pixels, world_to_canvas(gfx, camera));
    if (camera->whole_pixels)
        to_pixels.origin =
            (OrrVec2){floorf(to_pixels.origin.x + 0.5f), floorf(to_pixels.origin.y + 0.5f)};
    aim(view, to_pixels, 1);
}

void orr_gfx_end_camera(OrrGfx *gfx)
{
    Pass *pass = gfx->pass;
    ORR_ASSERT(pass->view != pass->views, "there is no camera to end");
    ORR_ASSERT(pass->view->is_camera, "a transform was not popped");
    orr_views_settle(pass);
    pass->view--;
}

OrrVec2 orr_camera_to_canvas(const OrrGfx *gfx, const OrrCamera *camera, OrrVec2 in_world)
{
    return orr_transform_point(world_to_canvas(gfx, camera), in_world);
}

OrrVec2 orr_camera_to_world(const OrrGfx *gfx, const OrrCamera *camera, OrrVec2 on_canvas)
{
    return orr_transform_point(orr_transform_invert(world_to_canvas(gfx, camera)), on_canvas);
}

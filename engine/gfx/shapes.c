/* Turns shapes into triangles. Edges are smoothed by the shader: each vertex says how far it is
 * from the shape's middle, and where the shape ends (see shaders/shape.frag). Main thread only. */
#include "engine/gfx/canvas.h"

#include <cglm/util.h>
#include <math.h>

enum { ARC_SEGMENT_LIMIT = 256, TRACE_LIMIT = 128 };

static const OrrVec2 SOLID = {0, -1};
static const float TURN = 2 * GLM_PIf;
/* From here a rectangle is worth a batch of its own, with the plainest shader. */
static const float LARGE_RECT_PX = 6000;

typedef struct {
    float left, top, right, bottom;
} Edges;

OrrColour orr_colour_mix(OrrColour a, OrrColour b, float share)
{
    return (OrrColour){
        (uint8_t)(glm_lerpc(a.r, b.r, share) + 0.5f), (uint8_t)(glm_lerpc(a.g, b.g, share) + 0.5f),
        (uint8_t)(glm_lerpc(a.b, b.b, share) + 0.5f), (uint8_t)(glm_lerpc(a.a, b.a, share) + 0.5f)};
}

static OrrVec2 on_circle(OrrVec2 centre, float radius, float angle_rad)
{
    return (OrrVec2){centre.x + radius * cosf(angle_rad), centre.y + radius * sinf(angle_rad)};
}

static bool disc_shows(const OrrGfx *gfx, OrrVec2 centre_px, float radius_px)
{
    return radius_px > 0 && orr_canvas_shows(gfx, centre_px.x - radius_px, centre_px.y - radius_px,
                                             centre_px.x + radius_px, centre_px.y + radius_px);
}

/* Enough that no chord strays a sixth of a pixel from the circle. */
static uint32_t segments_for(float radius_px, float sweep_rad)
{
    float wanted = ceilf(fabsf(sweep_rad) * sqrtf(radius_px * 0.75f));
    return (uint32_t)fminf(fmaxf(wanted + 1, 2), ARC_SEGMENT_LIMIT);
}

/* False if it is empty or cannot be seen. A thin one keeps a pixel. */
static bool snap(const OrrGfx *gfx, OrrRect rect, Edges *edges)
{
    OrrVec2 from = to_upright_pixels(gfx, (OrrVec2){rect.x, rect.y});
    OrrVec2 to = to_upright_pixels(gfx, (OrrVec2){rect.x + rect.width, rect.y + rect.height});
    *edges = (Edges){from.x, from.y, to.x, to.y};
    if (!gfx->pass->view->is_warped) {
        edges->left = floorf(from.x + 0.5f);
        edges->top = floorf(from.y + 0.5f);
        edges->right = fmaxf(floorf(to.x + 0.5f), edges->left + 1);
        edges->bottom = fmaxf(floorf(to.y + 0.5f), edges->top + 1);
    }
    return rect.width > 0 && rect.height > 0 &&
           orr_canvas_shows(gfx, edges->left, edges->top, edges->right, edges->bottom);
}

static void fill_corners(OrrGfx *gfx, Edges box, const OrrColour colours[4])
{
    float area = (box.right - box.left) * (box.bottom - box.top);
    if (area <= 0)
        return;
    bool opaque = (colours[0].a & colours[1].a & colours[2].a & colours[3].a) == 255;
    if (area >= LARGE_RECT_PX)
        orr_canvas_batch(gfx, (BatchState){.shader = SHADER_FILL, .opaque = opaque});
    else
        orr_canvas_batch_for_shape(gfx, 0);
    orr_canvas_quad(gfx, (OrrVertex[]){{{box.left, box.top}, SOLID, colours[0]},
                                       {{box.right, box.top}, SOLID, colours[1]},
                                       {{box.right, box.bottom}, SOLID, colours[2]},
                                       {{box.left, box.bottom}, SOLID, colours[3]}});
}

static void fill(OrrGfx *gfx, Edges box, OrrColour colour)
{
    fill_corners(gfx, box, (OrrColour[]){colour, colour, colour, colour});
}

static void fill_sector(OrrGfx *gfx, OrrVec2 centre, float radius, float from_rad, float sweep_rad,
                        OrrColour colour)
{
    uint32_t segments = segments_for(radius, sweep_rad);
    float reach = radius + 0.5f;
    Mesh mesh = orr_canvas_mesh(gfx, segments + 2, segments * 3);
    mesh.vertices[0] = (OrrVertex){centre, {0, -reach}, colour};
    for (uint32_t i = 0; i <= segments; i++) {
        float angle = from_rad + sweep_rad * (float)i / (float)segments;
        mesh.vertices[i + 1] =
            (OrrVertex){on_circle(centre, reach, angle), {reach, -reach}, colour};
    }
    for (uint32_t i = 0; i < segments; i++) {
        mesh.indices[3 * i] = mesh.base;
        mesh.indices[3 * i + 1] = mesh.base + i + 1;
        mesh.indices[3 * i + 2] = mesh.base + i + 2;
    }
}

/* Joins each pair of vertices to the next pair. */
static void index_strip(Mesh mesh, uint32_t segments, uint32_t pairs)
{
    for (uint32_t i = 0; i < segments; i++) {
        uint32_t here = mesh.base + 2 * i, next = mesh.base + 2 * ((i + 1) % pairs);
        uint32_t order[6] = {here, here + 1, next + 1, here, next + 1, next};
        for (uint32_t k = 0; k < 6; k++)
            mesh.indices[6 * i + k] = order[k];
    }
}

static void stroke_arc(OrrGfx *gfx, OrrVec2 centre, float radius, float from_rad, float sweep_rad,
                       float width, OrrColour colour)
{
    uint32_t segments = segments_for(radius + width, sweep_rad);
    float reach = fmaxf(width, 1) / 2 + 0.5f, inward = fminf(reach, radius);
    Mesh mesh = orr_canvas_mesh(gfx, 2 * segments + 2, 6 * segments);
    for (uint32_t i = 0; i <= segments; i++) {
        float angle = from_rad + sweep_rad * (float)i / (float)segments;
        OrrVertex *pair = &mesh.vertices[2 * i];
        pair[0] = (OrrVertex){on_circle(centre, radius - inward, angle), {-inward, -reach}, colour};
        pair[1] = (OrrVertex){on_circle(centre, radius + reach, angle), {reach, -reach}, colour};
    }
    index_strip(mesh, segments, segments + 1);
}

static float corner_radius(const OrrGfx *gfx, Edges box, float radius)
{
    float limit = floorf(fminf(box.right - box.left, box.bottom - box.top) / 2);
    return fminf(fmaxf(roundf(radius * view_scale(gfx)), 0), limit);
}

/* The centres of the rounded corners, in the order of their angles. */
static OrrVec2 corner_centre(Edges box, float radius, int corner)
{
    return (OrrVec2){corner == 0 || corner == 3 ? box.right - radius : box.left + radius,
                     corner < 2 ? box.bottom - radius : box.top + radius};
}

/* For a rectangle whose edges need smoothing like any polygon's. Gives the number of points. */
static uint32_t trace_rect(const OrrGfx *gfx, OrrRect rect, float radius,
                           OrrVec2 points[TRACE_LIMIT])
{
    Edges box = {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
    radius = fminf(radius, 0.499f * fminf(rect.width, rect.height));
    uint32_t segments = radius > 0 ? segments_for(radius * view_scale(gfx), TURN / 4) : 0,
             count = 0;
    segments = segments < TRACE_LIMIT / 4 ? segments : TRACE_LIMIT / 4 - 1;
    radius = segments ? radius : 0;
    for (int corner = 0; corner < 4; corner++)
        for (uint32_t i = 0; i <= segments; i++)
            points[count++] =
                on_circle(corner_centre(box, radius, corner), radius,
                          ((float)corner + (float)i / fmaxf((float)segments, 1)) * TURN / 4);
    return count;
}

static void outline_warped_rect(OrrGfx *gfx, OrrRect rect, float radius, float width,
                                OrrColour colour)
{
    OrrVec2 points[TRACE_LIMIT];
    OrrRect middle = {rect.x + width / 2, rect.y + width / 2, rect.width - width,
                      rect.height - width};
    uint32_t count = trace_rect(gfx, middle, radius - width / 2, points);
    orr_draw_polyline(gfx, &(OrrPolyline){points, NULL, count, width, colour, .closed = true});
}

void orr_draw_rect(OrrGfx *gfx, OrrRect rect, float radius, OrrColour colour)
{
    Edges box;
    if (!colour.a || !snap(gfx, rect, &box))
        return;
    if (gfx->pass->view->is_warped) {
        OrrVec2 points[TRACE_LIMIT];
        orr_draw_polygon(gfx, points, trace_rect(gfx, rect, radius, points), colour);
        return;
    }
    colour = premultiplied(colour);
    float round = corner_radius(gfx, box, radius);
    fill(gfx, (Edges){box.left, box.top + round, box.right, box.bottom - round}, colour);
    if (round <= 0)
        return;
    fill(gfx, (Edges){box.left + round, box.top, box.right - round, box.top + round}, colour);
    fill(gfx, (Edges){box.left + round, box.bottom - round, box.right - round, box.bottom}, colour);
    orr_canvas_batch_for_shape(gfx, 3 * round * round);
    for (int i = 0; i < 4; i++)
        fill_sector(gfx, corner_centre(box, round, i), round, (float)i * TURN / 4, TURN / 4,
                    colour);
}

void orr_draw_rect_outline(OrrGfx *gfx, OrrRect rect, float radius, float width, OrrColour colour)
{
    Edges box;
    if (!colour.a || !(width > 0) || !snap(gfx, rect, &box))
        return;
    float thick = fmaxf(floorf(width * view_scale(gfx) + 0.25f), 1);
    if (2 * thick >= fminf(box.right - box.left, box.bottom - box.top)) {
        orr_draw_rect(gfx, rect, radius, colour);
        return;
    }
    if (gfx->pass->view->is_warped) {
        outline_warped_rect(gfx, rect, radius, width, colour);
        return;
    }
    colour = premultiplied(colour);
    float round = corner_radius(gfx, box, radius);
    if (round < thick)
        round = 0;
    float inset = fmaxf(round, thick);
    fill(gfx, (Edges){box.left + round, box.top, box.right - round, box.top + thick}, colour);
    fill(gfx, (Edges){box.left + round, box.bottom - thick, box.right - round, box.bottom}, colour);
    fill(gfx, (Edges){box.left, box.top + inset, box.left + thick, box.bottom - inset}, colour);
    fill(gfx, (Edges){box.right - thick, box.top + inset, box.right, box.bottom - inset}, colour);
    if (round <= 0)
        return;
    orr_canvas_batch_for_shape(gfx, 0);
    for (int i = 0; i < 4; i++)
        stroke_arc(gfx, corner_centre(box, round, i), round - thick / 2, (float)i * TURN / 4,
                   TURN / 4, thick, colour);
}

void orr_draw_gradient(OrrGfx *gfx, OrrRect rect, const OrrColour corners[4])
{
    Edges box;
    if (snap(gfx, rect, &box))
        fill_corners(gfx, box,
                     (OrrColour[]){premultiplied(corners[0]), premultiplied(corners[1]),
                                   premultiplied(corners[2]), premultiplied(corners[3])});
}

static OrrVec2 normal_of(OrrVec2 from, OrrVec2 to)
{
    float dx = to.x - from.x, dy = to.y - from.y, length = sqrtf(dx * dx + dy * dy);
    return length > 0 ? (OrrVec2){dy / length, -dx / length} : (OrrVec2){0, 0};
}

/* The offset that is one unit from both edges at point `i`, cut short at a sharp corner. */
static OrrVec2 mitre_at(const OrrVec2 *points, uint32_t count, bool closed, uint32_t i)
{
    uint32_t before = i > 0 ? i - 1 : (closed ? count - 1 : i);
    uint32_t after = i + 1 < count ? i + 1 : (closed ? 0 : i);
    OrrVec2 in = normal_of(points[before], points[i]), out = normal_of(points[i], points[after]);
    OrrVec2 sum = {in.x + out.x, in.y + out.y};
    if ((in.x == 0 && in.y == 0) || (out.x == 0 && out.y == 0))
        return sum;
    float stretch = 2 / fmaxf(sum.x * sum.x + sum.y * sum.y, 0.5f);
    return (OrrVec2){sum.x * stretch, sum.y * stretch};
}

static bool points_show(const OrrGfx *gfx, const OrrVec2 *points, uint32_t count, float margin_px,
                        Edges *bounds)
{
    *bounds = (Edges){INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < count; i++) {
        OrrVec2 at = to_upright_pixels(gfx, points[i]);
        if (!isfinite(at.x + at.y))
            return false;
        *bounds = (Edges){glm_min(bounds->left, at.x), glm_min(bounds->top, at.y),
                          glm_max(bounds->right, at.x), glm_max(bounds->bottom, at.y)};
    }
    return orr_canvas_shows(gfx, bounds->left - margin_px, bounds->top - margin_px,
                            bounds->right + margin_px, bounds->bottom + margin_px);
}

void orr_draw_polyline(OrrGfx *gfx, const OrrPolyline *line)
{
    float width = line->width * view_scale(gfx), reach = fmaxf(width, 1) / 2 + 0.5f;
    Edges bounds;
    if (line->count < 2 || !(width > 0) ||
        !points_show(gfx, line->points, line->count, reach, &bounds))
        return;
    /* Software GL shades thin triangles in blocks four pixels wide. */
    float length = bounds.right - bounds.left + bounds.bottom - bounds.top;
    orr_canvas_batch_for_shape(gfx, length * (2 * reach + 8));
    uint32_t segments = line->closed ? line->count : line->count - 1;
    Mesh mesh = orr_canvas_mesh(gfx, 2 * line->count, 6 * segments);
    for (uint32_t i = 0; i < line->count; i++) {
        OrrVec2 at = to_upright_pixels(gfx, line->points[i]);
        OrrVec2 mitre = mitre_at(line->points, line->count, line->closed, i);
        /* A line thinner than a pixel is a pixel wide, and fainter. */
        OrrColour colour =
            premultiplied(orr_fade(line->colours ? line->colours[i] : line->colour, width));
        for (uint32_t side = 0; side < 2; side++) {
            float offset = side ? reach : -reach;
            mesh.vertices[2 * i + side] = (OrrVertex){
                {at.x + mitre.x * offset, at.y + mitre.y * offset}, {offset, -reach}, colour};
        }
    }
    index_strip(mesh, segments, line->count);
}

void orr_draw_line(OrrGfx *gfx, OrrVec2 from, OrrVec2 to, float width, OrrColour colour)
{
    orr_draw_polyline(
        gfx, &(OrrPolyline){
                 .points = (OrrVec2[]){from, to}, .count = 2, .width = width, .colour = colour});
}

void orr_draw_circle(OrrGfx *gfx, OrrVec2 centre, float radius, OrrColour colour)
{
    centre = to_upright_pixels(gfx, centre);
    radius *= view_scale(gfx);
    if (!(radius > 0) || !disc_shows(gfx, centre, radius + 1))
        return;
    orr_canvas_batch_for_shape(gfx, GLM_PIf * radius * radius);
    fill_sector(gfx, centre, radius, 0, TURN, premultiplied(colour));
}

void orr_draw_arc(OrrGfx *gfx, OrrVec2 centre, float radius, float from_rad, float to_rad,
                  float width, OrrColour colour)
{
    centre = to_upright_pixels(gfx, centre);
    radius *= view_scale(gfx);
    width *= view_scale(gfx);
    if (!(radius > 0 && width > 0) || !isfinite(to_rad - from_rad) ||
        !disc_shows(gfx, centre, radius + width + 1))
        return;
    float sweep = glm_clamp(to_rad - from_rad, -TURN, TURN);
    orr_canvas_batch_for_shape(gfx, fabsf(sweep) * radius * (width + 8));
    stroke_arc(gfx, centre, radius, from_rad, sweep, width, premultiplied(orr_fade(colour, width)));
}

void orr_draw_circle_outline(OrrGfx *gfx, OrrVec2 centre, float radius, float width,
                             OrrColour colour)
{
    orr_draw_arc(gfx, centre, radius, 0, TURN, width, colour);
}

void orr_draw_polygon(OrrGfx *gfx, const OrrVec2 *points, uint32_t count, OrrColour colour)
{
    Edges bounds;
    if (count < 3 || !points_show(gfx, points, count, 1, &bounds))
        return;
    float twice_area = 0;
    for (uint32_t i = 1; i + 1 < count; i++)
        twice_area += (points[i].x - points[0].x) * (points[i + 1].y - points[0].y) -
                      (points[i + 1].x - points[0].x) * (points[i].y - points[0].y);
    float outward = twice_area > 0 ? 0.5f : -0.5f;
    colour = premultiplied(colour);
    orr_canvas_batch_for_shape(gfx, fabsf(twice_area) / 2 * view_scale(gfx) * view_scale(gfx));
    Mesh mesh = orr_canvas_mesh(gfx, 2 * count, 6 * count + 3 * (count - 2));
    for (uint32_t i = 0; i < count; i++) {
        OrrVec2 at = to_upright_pixels(gfx, points[i]), mitre = mitre_at(points, count, true, i);
        float dx = mitre.x * outward, dy = mitre.y * outward;
        mesh.vertices[2 * i] = (OrrVertex){{at.x - dx, at.y - dy}, SOLID, colour};
        mesh.vertices[2 * i + 1] = (OrrVertex){{at.x + dx, at.y + dy}, {1, -1}, colour};
    }
    index_strip(mesh, count, count);
    uint32_t *fan = mesh.indices + 6 * count;
    for (uint32_t i = 1; i + 1 < count; i++) {
        *fan++ = mesh.base;
        *fan++ = mesh.base + 2 * i;
        *fan++ = mesh.base + 2 * i + 2;
    }
}

void orr_draw_triangle(OrrGfx *gfx, OrrVec2 a, OrrVec2 b, OrrVec2 c, OrrColour colour)
{
    orr_draw_polygon(gfx, (OrrVec2[]){a, b, c}, 3, colour);
}

void orr_draw_glow(OrrGfx *gfx, OrrVec2 centre, float radius, OrrColour colour)
{
    centre = to_upright_pixels(gfx, centre);
    radius *= view_scale(gfx);
    if (!disc_shows(gfx, centre, radius))
        return;
    orr_canvas_batch(gfx, (BatchState){.shader = SHADER_GLOW});
    OrrColour light = premultiplied(colour);
    light.a = 0;
    float left = centre.x - radius, right = centre.x + radius;
    float top = centre.y - radius, bottom = centre.y + radius;
    orr_canvas_quad(gfx, (OrrVertex[]){{{left, top}, {-1, -1}, light},
                                       {{right, top}, {1, -1}, light},
                                       {{right, bottom}, {1, 1}, light},
                                       {{left, bottom}, {-1, 1}, light}});
}

#include "game/map/raster/raster.h"
#include "game/map/bodies/noise.h"

#include <stddef.h>
#include <stdlib.h>

/* Fewer pixels than this are done before another thread could wake. */
enum { SHARED_AREA_PX = 100000, ROWS_TAKEN = 16 };

typedef struct RasterDraw {
    ShaderKind kind;
    Uniforms uniforms;
} Draw;

typedef struct RasterTriangle {
    Spot corners[3];              /* in pixels, from the highest */
    Varyings first, across, down; /* at the first corner, and for each pixel from there */
    OrrColour colour;
    int32_t top, bottom;
    uint32_t draw;
} Triangle;

#define UNIFORM(name)                                                     \
    {                                                                     \
#name, offsetof(Uniforms, name), sizeof(((Uniforms *)NULL)->name) \
    }

static void set_uniform(Uniforms *uniforms, const OrrUniform *uniform)
{
    static const struct {
        const char *name;
        size_t offset, size;
    } members[] = {
        UNIFORM(to_body),      UNIFORM(radius_px), UNIFORM(light),       UNIFORM(light_colour),
        UNIFORM(relief),       UNIFORM(halfway),   UNIFORM(night_light), UNIFORM(air),
        UNIFORM(air_depth),    UNIFORM(ring_ray),  UNIFORM(ring_fit),    UNIFORM(rings),
        UNIFORM(pixel),        UNIFORM(tint),      UNIFORM(reach),       UNIFORM(glare),
        UNIFORM(polar_radius), UNIFORM(centre),    UNIFORM(discs),       UNIFORM(glow)};
    for (size_t i = 0; i < ORR_COUNT(members); i++)
        if (members[i].name[0] == uniform->name[0] && strcmp(members[i].name, uniform->name) == 0)
            memcpy((char *)uniforms + members[i].offset, uniform->value, members[i].size);
}

/* The first pixel whose centre is at or past the edge, kept from 0 to `limit`. */
static int32_t pixel_from(double edge, int32_t limit)
{
    double centre = edge - 0.5;
    if (!(centre > 0) || centre >= limit)
        return centre > 0 ? limit : 0;
    return (int32_t)centre + ((int32_t)centre < centre);
}

static Varyings varyings_of(const OrrVertex *vertex)
{
    return (Varyings){vertex->uv.x, vertex->uv.y, (float)vertex->colour.a / 255};
}

static Varyings moved(Varyings from, Varyings step, double steps)
{
    return (Varyings){(float)(from.u + step.u * steps), (float)(from.v + step.v * steps),
                      (float)(from.opacity + step.opacity * steps)};
}

static void add_triangle(Raster *raster, const Plot *plot, const OrrVertex *vertices)
{
    const OrrVertex *sorted[] = {&vertices[0], &vertices[1], &vertices[2]};
    for (int i = 0; i < 3; i++) {
        const OrrVertex *one = sorted[i % 2], *next = sorted[i % 2 + 1];
        if (next->position.y < one->position.y) {
            sorted[i % 2] = next;
            sorted[i % 2 + 1] = one;
        }
    }
    Triangle triangle = {.first = varyings_of(sorted[0]),
                         .colour = vertices->colour,
                         .draw = raster->draw_count - 1};
    Spot *at = triangle.corners;
    for (int i = 0; i < 3; i++)
        at[i] = (Spot){(double)sorted[i]->position.x * plot->scale,
                       (double)sorted[i]->position.y * plot->scale};
    triangle.top = pixel_from(at[0].y, plot->height);
    triangle.bottom = pixel_from(at[2].y, plot->height);
    Spot a = {at[1].x - at[0].x, at[1].y - at[0].y}, b = {at[2].x - at[0].x, at[2].y - at[0].y};
    double twice_area = a.x * b.y - a.y * b.x;
    if (triangle.top >= triangle.bottom || !(fabs(twice_area) > 1e-6))
        return;
    Varyings along_a = moved(varyings_of(sorted[1]), triangle.first, -1),
             along_b = moved(varyings_of(sorted[2]), triangle.first, -1), none = {0};
    triangle.across = moved(moved(none, along_a, b.y / twice_area), along_b, -a.y / twice_area);
    triangle.down = moved(moved(none, along_b, a.x / twice_area), along_a, -b.x / twice_area);
    raster->area_px += fabs(twice_area) / 2;
    raster->triangles = orr_grow(raster->triangles, &raster->triangle_capacity,
                                 raster->triangle_count + 1, sizeof triangle);
    raster->triangles[raster->triangle_count++] = triangle;
}

void raster_add(Raster *raster, const Plot *plot, const Shaded *shaded)
{
    raster->draws =
        orr_grow(raster->draws, &raster->draw_capacity, raster->draw_count + 1, sizeof(Draw));
    Draw *draw = &raster->draws[raster->draw_count++];
    *draw =
        (Draw){shaded->kind, {.surface = shaded->surface, .ring_profile = shaded->ring_profile}};
    for (uint32_t i = 0; i < shaded->uniform_count; i++)
        set_uniform(&draw->uniforms, &shaded->uniforms[i]);
    for (uint32_t i = 0; i + 3 <= shaded->vertex_count; i += 3)
        add_triangle(raster, plot, shaded->vertices + i);
}

/* Two triangles that share an edge work it out alike, so they leave no gap and do not overlap. */
static int32_t crossing(Spot upper, Spot lower, double y, int32_t width)
{
    return pixel_from(upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y), width);
}

typedef struct {
    const Raster *raster;
    const Plot *plot;
    KernelFn *shade;
} Flush;

static void draw_row(const Flush *flush, const Triangle *triangle, int32_t row)
{
    const Plot *plot = flush->plot;
    const Spot *at = triangle->corners;
    double y = row + 0.5;
    int is_lower = y >= at[1].y;
    int32_t one = crossing(at[0], at[2], y, plot->width),
            other = crossing(at[is_lower], at[is_lower + 1], y, plot->width);
    int32_t left = one < other ? one : other;
    if (one == other)
        return;
    const Draw *draw = &flush->raster->draws[triangle->draw];
    Varyings first = moved(moved(triangle->first, triangle->down, y - at[0].y), triangle->across,
                           left + 0.5 - at[0].x);
    flush->shade(draw->kind, &draw->uniforms,
                 &(Span){plot->pixels + row * plot->width + left, abs(other - one), first,
                         triangle->across, triangle->down, triangle->colour});
}

static void draw_rows(void *context, uint32_t first, uint32_t end)
{
    const Flush *flush = context;
    for (uint32_t i = 0; i < flush->raster->triangle_count; i++) {
        const Triangle *triangle = &flush->raster->triangles[i];
        for (int32_t row = triangle->top > (int32_t)first ? triangle->top : (int32_t)first;
             row < triangle->bottom && row < (int32_t)end; row++)
            draw_row(flush, triangle, row);
    }
}

void raster_flush(Raster *raster, const Plot *plot, OrrThreads *threads)
{
    orr_threads_for(raster->area_px > SHARED_AREA_PX ? threads : NULL, (uint32_t)plot->height,
                    ROWS_TAKEN, draw_rows, &(Flush){raster, plot, kernels_choose()});
    raster->draw_count = raster->triangle_count = 0;
    raster->area_px = 0;
}

void raster_release(Raster *raster)
{
    free(raster->draws);
    free(raster->triangles);
    *raster = (Raster){0};
}

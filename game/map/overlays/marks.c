/* The list of what is on the screen: adding to it, picking from it, and showing what is picked.
 * Main thread only. */
#include "game/map/scene.h"

static const double PICK_MARGIN = 7;

bool marks_show(const Scene *scene, Spot spot, double reach)
{
    return spot.x > -reach && spot.y > -reach && spot.x < scene->size.x + reach &&
           spot.y < scene->size.y + reach;
}

Mark *marks_add(Scene *scene, Place place, OrrVec3 position, float radius)
{
    scene->marks =
        orr_grow(scene->marks, &scene->mark_capacity, scene->mark_count + 1, sizeof(Mark));
    Spot spot = lens_project(&scene->lens, position);
    Mark *mark = &scene->marks[scene->mark_count];
    *mark = (Mark){.place = place,
                   .position = position,
                   .spot = spot,
                   .radius = radius,
                   .reach = radius,
                   .opacity = 1,
                   .host = scene->mark_count++,
                   .inside = marks_show(scene, spot, radius)};
    return mark;
}

/* A fleet is the same fleet in whichever system it was last named. */
static bool is_same(Place a, Place b)
{
    return a.kind == b.kind && a.index == b.index &&
           (a.kind == PLACE_FLEET || a.system == b.system);
}

const Mark *marks_find(const Scene *scene, Place place)
{
    for (uint32_t i = 0; i < scene->mark_count; i++)
        if (is_same(scene->marks[i].place, place))
            return &scene->marks[i];
    return NULL;
}

bool marks_stand_out(const Scene *scene, Place place)
{
    return is_same(place, scene->frame->selected) || is_same(place, scene->frame->hovered);
}

/* The lower, the sooner it is picked; infinite if the spot misses it. What is small wins over a
 * disc that it lies on, and a speck gives way to a planet. */
static double pick_cost(const Mark *mark, Spot spot)
{
    double distance = spot_distance(mark->spot, spot);
    if (!mark->inside || mark->opacity < 0.3f || distance > mark->radius + PICK_MARGIN)
        return INFINITY;
    double speck = mark->radius < 2.2f ? 4 : 0;
    return fmin(distance, 12) + speck - (mark->place.kind == PLACE_BODY ? 0 : 1) +
           mark->place.index * 1e-9;
}

const Mark *marks_pick(const Scene *scene, Spot spot, Place after)
{
    const Mark *passed = marks_find(scene, after), *first = NULL, *next = NULL;
    double passed_cost = passed ? pick_cost(passed, spot) : INFINITY;
    double first_cost = INFINITY, next_cost = INFINITY;
    for (const Mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++) {
        double cost = pick_cost(mark, spot);
        if (cost < first_cost) {
            first = mark;
            first_cost = cost;
        }
        if (cost > passed_cost && cost < next_cost) {
            next = mark;
            next_cost = cost;
        }
    }
    for (uint32_t i = 0; i < scene->label_count && first_cost > 8; i++)
        if (orr_rect_contains(scene->labels[i].rect, spot_point(spot)))
            return &scene->marks[scene->labels[i].mark];
    return next ? next : first;
}

static const Mark *seen_as(const Scene *scene, Place place)
{
    const Mark *mark = marks_find(scene, place);
    mark = mark ? &scene->marks[mark->host] : NULL;
    return mark && mark->inside ? mark : NULL;
}

void marks_draw_selection(Scene *scene)
{
    OrrGfx *gfx = scene->def.gfx;
    const Mark *selected = seen_as(scene, scene->frame->selected);
    const Mark *hovered = seen_as(scene, scene->frame->hovered);
    if (hovered && hovered != selected && hovered->radius < 60)
        orr_draw_circle_outline(gfx, spot_point(hovered->spot), hovered->reach + 3, 1,
                                orr_fade(orr_rgb(0xffffff), 0.55f));
    if (!selected)
        return;
    /* Round a body that fills the view, the brackets shrink to four ticks. */
    float radius = fminf(selected->reach, selected->radius * 1.08f + 8) + 4;
    float half_sweep = fminf(0.48f, 16 / radius);
    for (int corner = 0; corner < 4; corner++) {
        float middle = (float)(ORR_PI / 2) * ((float)corner + 0.5f);
        orr_draw_arc(gfx, spot_point(selected->spot), radius, middle - half_sweep,
                     middle + half_sweep, 1.6f, scene->def.accent);
    }
}

OrrColour marks_empire_colour(const Scene *scene, EmpireId empire)
{
    const Snapshot *snapshot = scene->frame->snapshot;
    if (empire == snapshot->empire.id)
        return look_colour(snapshot->empire.colour);
    if (empire >= snapshot->empire.empire_count)
        return orr_rgb(0xc8ccd4);
    return look_colour(snapshot->standings[empire].colour);
}

typedef struct {
    Spot centre, along_x, along_y;
} FlatRing;

static Spot flat_ring_at(const void *context, double angle_rad)
{
    const FlatRing *ring = context;
    double x = cos(angle_rad), y = sin(angle_rad);
    return (Spot){ring->centre.x + ring->along_x.x * x + ring->along_y.x * y,
                  ring->centre.y + ring->along_x.y * x + ring->along_y.y * y};
}

void marks_plot_ring(const Scene *scene, Stroke stroke, OrrVec3 centre, double radius_au)
{
    FlatRing ring = {lens_project(&scene->lens, centre),
                     lens_span(&scene->lens, (OrrVec3){radius_au, 0, 0}),
                     lens_span(&scene->lens, (OrrVec3){0, radius_au, 0})};
    plot_curve(&scene->plot, &stroke,
               &(Curve){.at = flat_ring_at, .context = &ring, .to = 2 * ORR_PI});
}

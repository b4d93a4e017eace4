/* Territory on the galaxy chart. Each owned star has the part of a disc that is nearer to it than
 * to any other star, and an empire's parts join. A rival's is hatched at an angle of its own. Main
 * thread only. */
#include "game/client/screens/galaxy/galaxy.h"

enum { ARC_POINTS = 48, CORNER_LIMIT = 2 * ARC_POINTS, HATCH_SPACING = 9, LEAST_RADIUS = 20 };
#define RADIUS_LY 2.6f
#define TURN 6.2831853f
/* Each side keeps this far from a border, so that both outlines are seen. */
#define SETBACK 1.5f

/* Convex. An edge starts at the corner of its index. */
typedef struct {
    OrrVec2 corners[CORNER_LIMIT];
    bool is_inner[CORNER_LIMIT]; /* the same empire is beyond the edge */
    uint32_t count;
} Cell;

static float dot(OrrVec2 one, OrrVec2 other)
{
    return one.x * other.x + one.y * other.y;
}

static void add_corner(Cell *cell, OrrVec2 corner, bool is_inner)
{
    if (cell->count == CORNER_LIMIT)
        return;
    cell->corners[cell->count] = corner;
    cell->is_inner[cell->count++] = is_inner;
}

/* Keeps what lies no further than `limit` in the direction `normal`. */
static void trim(Cell *cell, OrrVec2 normal, float limit, bool is_inner)
{
    Cell kept = {0};
    for (uint32_t i = 0; i < cell->count; i++) {
        OrrVec2 from = cell->corners[i], to = cell->corners[(i + 1) % cell->count];
        float before = dot(from, normal) - limit, after = dot(to, normal) - limit;
        if (before <= 0)
            add_corner(&kept, from, cell->is_inner[i]);
        if ((before <= 0) != (after <= 0))
            add_corner(&kept, galaxy_along(from, to, before / (before - after)),
                       before <= 0 ? is_inner : cell->is_inner[i]);
    }
    *cell = kept;
}

static Cell cell_of(const Screen *screen, const SystemView *view, float radius)
{
    const GalaxyChart *chart = screen->state;
    OrrVec2 at = chart->spots[view->id];
    Cell cell = {0};
    for (int i = 0; i < ARC_POINTS; i++) {
        float angle_rad = TURN * (float)i / ARC_POINTS;
        add_corner(&cell,
                   (OrrVec2){at.x + cosf(angle_rad) * radius, at.y + sinf(angle_rad) * radius},
                   false);
    }
    /* In a crowd, stars that mean nothing yet would leave only splinters. */
    bool is_crowded = screen->atlas->system_count > 100;
    for (SystemId id = 0; id < screen->atlas->system_count; id++) {
        OrrVec2 way = {chart->spots[id].x - at.x, chart->spots[id].y - at.y};
        float squared = dot(way, way);
        if (squared == 0 || squared > 4 * radius * radius ||
            (is_crowded && !screen->snapshot->charts[id].visited))
            continue;
        const SystemView *next = snapshot_system(screen->snapshot, id);
        bool is_inner = next && next->owner == view->owner;
        float distance = sqrtf(squared);
        OrrVec2 normal = {way.x / distance, way.y / distance};
        trim(&cell, normal, dot(at, normal) + distance / 2 - (is_inner ? 0 : SETBACK), is_inner);
    }
    return cell;
}

/* The lines are counted from Sol, so that they run on from cell to cell and move with the chart. */
static void paint_hatching(Screen *screen, const Cell *cell, EmpireId owner, OrrColour colour)
{
    static const float turns[] = {0, 0.125f, 0.375f, 0.25f};
    const GalaxyChart *chart = screen->state;
    float angle_rad = TURN * turns[owner % ORR_COUNT(turns)];
    OrrVec2 normal = {cosf(angle_rad), sinf(angle_rad)};
    float levels[CORNER_LIMIT], least = INFINITY, most = -INFINITY;
    for (uint32_t i = 0; i < cell->count; i++) {
        levels[i] = (dot(cell->corners[i], normal) - dot(chart->spots[0], normal)) / HATCH_SPACING;
        least = fminf(least, levels[i]);
        most = fmaxf(most, levels[i]);
    }
    for (int line = (int)ceilf(least); (float)line < most; line++) {
        OrrVec2 ends[2];
        uint32_t found = 0;
        for (uint32_t i = 0; i < cell->count && found < 2; i++) {
            uint32_t next = (i + 1) % cell->count;
            float before = levels[i] - (float)line, after = levels[next] - (float)line;
            if ((before <= 0) != (after <= 0))
                ends[found++] =
                    galaxy_along(cell->corners[i], cell->corners[next], before / (before - after));
        }
        if (found == 2)
            orr_draw_line(screen->gfx, ends[0], ends[1], 1, colour);
    }
}

static void paint_cell(Screen *screen, const Cell *cell, EmpireId owner)
{
    OrrColour colour = screen_empire_colour(screen, owner);
    orr_draw_polygon(screen->gfx, cell->corners, cell->count, orr_fade(colour, 0.1f));
    if (owner != screen_empire(screen))
        paint_hatching(screen, cell, owner, orr_fade(colour, 0.16f));
    for (uint32_t i = 0; i < cell->count; i++)
        if (!cell->is_inner[i])
            orr_draw_line(screen->gfx, cell->corners[i], cell->corners[(i + 1) % cell->count],
                          1.25f, orr_colour_mix(orr_ui_theme(screen->ui)->ground, colour, 0.6f));
}

void galaxy_paint_borders(Screen *screen)
{
    const GalaxyChart *chart = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    float radius = fmaxf(LEAST_RADIUS, RADIUS_LY * chart->lens.zoom);
    OrrRect near = orr_rect_inset(chart->viewport, -2 * radius, -2 * radius);
    for (const SystemView *view = snapshot->systems;
         view < snapshot->systems + snapshot->system_count; view++) {
        if (view->owner == NO_EMPIRE || !orr_rect_contains(near, chart->spots[view->id]))
            continue;
        Cell cell = cell_of(screen, view, radius);
        if (cell.count >= 3)
            paint_cell(screen, &cell, view->owner);
    }
}

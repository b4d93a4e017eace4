/* The name of each star, with badges for what it holds. The most important are placed first, each
 * on the first free side of its star, and one that finds no room is left out. Main thread only. */
#include "game/client/screens/galaxy/galaxy.h"

enum { CELL = 4, LINE = 15, BADGE_LIMIT = 9, BADGE_ICON = 11, BADGE_GAP = 6, RANK_COUNT = 5 };

enum { FREE, CROSSED, TAKEN };
#define NO_ROOM INT32_MAX

/* Which parts of the viewport are taken or crossed by a link, in square cells. */
typedef struct {
    OrrRect area;
    int columns, rows;
    uint8_t *cells;
} Space;

typedef struct {
    OrrIcon icon;
    const char *text;
    OrrColour colour;
} Badge;

typedef struct {
    Badge items[BADGE_LIMIT];
    uint32_t count;
    float width;
} Badges;

static const OrrLabel BADGE_TEXT = {.type = ORR_TYPE_CAPTION};

/* Gives how many of its cells a link crosses, or NO_ROOM if any is taken or outside. Whatever the
 * answer, each is raised to `mark`. */
static int32_t visit(Space *space, OrrRect rect, uint8_t mark)
{
    int left = (int)floorf((rect.x - space->area.x) / CELL);
    int top = (int)floorf((rect.y - space->area.y) / CELL);
    int right = (int)ceilf((rect.x + rect.width - space->area.x) / CELL);
    int bottom = (int)ceilf((rect.y + rect.height - space->area.y) / CELL);
    bool has_room = left >= 0 && top >= 0 && right <= space->columns && bottom <= space->rows;
    int32_t crossed = 0;
    for (int64_t y = larger(0, top); y < smaller(bottom, space->rows) && (has_room || mark); y++)
        for (int64_t x = larger(0, left); x < smaller(right, space->columns); x++) {
            uint8_t *cell = &space->cells[y * space->columns + x];
            has_room &= *cell != TAKEN;
            crossed += *cell == CROSSED;
            *cell = *cell > mark ? *cell : mark;
        }
    return has_room ? crossed : NO_ROOM;
}

static OrrRect square(OrrVec2 centre, float half)
{
    return (OrrRect){centre.x - half, centre.y - half, 2 * half, 2 * half};
}

static float badge_width(Screen *screen, const Badge *badge)
{
    return (badge->icon ? BADGE_ICON + 2 : 0) +
           orr_ui_label_width(screen->ui, BADGE_TEXT, badge->text);
}

static void add_badge(Screen *screen, Badges *badges, OrrIcon icon, int64_t count, OrrColour colour)
{
    if (count == 0)
        return;
    Badge *badge = &badges->items[badges->count++];
    *badge = (Badge){icon, count > 0 ? units_whole(screen, count) : "", colour};
    badges->width += badge_width(screen, badge) + (badges->count > 1 ? BADGE_GAP : 0);
}

/* A rival's colonies are counted under its own shape, which also says whose any ships are. */
static Badges badges_of(Screen *screen, SystemId system, const Holdings *holdings)
{
    const GalaxyChart *chart = screen->state;
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    const SystemView *view = holdings->view;
    Badges badges = {0};
    if (!view)
        return badges;
    const char *label =
        chart->overlay == OVERLAY_NONE ? "" : galaxy_overlay_label(screen, chart->overlay, system);
    if (label[0]) {
        badges.items[badges.count++] = (Badge){
            NULL, label,
            orr_colour_mix(galaxy_overlay_colour(screen, chart->overlay), theme->text, 0.55f)};
        badges.width = badge_width(screen, &badges.items[0]);
    }
    OrrColour ours = screen_empire_colour(screen, screen_empire(screen));
    add_badge(screen, &badges, ICON_BATTLE, view->battle ? -1 : 0, theme->bad);
    add_badge(screen, &badges, ICON_BORDER, holdings->trespasser != NO_EMPIRE ? -1 : 0, theme->bad);
    add_badge(screen, &badges, ICON_COLONY, view->colony_count, ours);
    add_badge(screen, &badges, ICON_SCOUT, view->fleet_count, ours);
    if (holdings->settler != NO_EMPIRE)
        add_badge(screen, &badges, symbol_of_empire(holdings->settler), holdings->rival_colonies,
                  screen_empire_colour(screen, holdings->settler));
    OrrColour visitors = screen_empire_colour(screen, holdings->visitor);
    if (holdings->visitor != NO_EMPIRE && holdings->visitor != holdings->settler)
        add_badge(screen, &badges, symbol_of_empire(holdings->visitor), -1, visitors);
    add_badge(screen, &badges, ICON_SENSOR, holdings->rival_ships, visitors);
    add_badge(screen, &badges, ICON_UNSURVEYED, holdings->unsurveyed_points, theme->dim);
    return badges;
}

static void draw_badges(Screen *screen, OrrRect row, const Badges *badges)
{
    for (const Badge *badge = badges->items; badge < badges->items + badges->count; badge++) {
        OrrRect rect = orr_cut_left(&row, badge_width(screen, badge));
        orr_cut_left(&row, BADGE_GAP);
        if (badge->icon)
            orr_ui_icon(screen->ui, orr_rect_inset(orr_cut_left(&rect, BADGE_ICON + 2), 1, 0),
                        badge->icon, badge->colour);
        OrrLabel style = BADGE_TEXT;
        style.colour = badge->colour;
        orr_ui_label(screen->ui, rect, style, badge->text);
    }
}

/* Of each side and corner, near and further out, picks the one that fewest links cross. `*lean` is
 * 0 if the label starts at the star, 1 if it ends at it, and a half if it is centred on it. */
static bool find_room(Space *space, OrrVec2 at, float gap, OrrRect *rect, float *lean)
{
    static const OrrVec2 ways[] = {{1, 0},       {-1, 0},       {0, 1},        {0, -1},
                                   {0.7f, 0.7f}, {0.7f, -0.7f}, {-0.7f, 0.7f}, {-0.7f, -0.7f}};
    int32_t least = NO_ROOM;
    for (uint32_t i = 0; i < 2 * ORR_COUNT(ways) && least > (int32_t)i; i++) {
        OrrVec2 way = ways[i % ORR_COUNT(ways)];
        float distance = gap + (i < ORR_COUNT(ways) ? 0 : 8);
        float leans = way.x > 0 ? 0 : way.x < 0 ? 1 : 0.5f;
        float rises = way.y > 0 ? 0 : way.y < 0 ? 1 : 0.5f;
        OrrRect tried = {roundf(at.x + way.x * distance - leans * rect->width),
                         roundf(at.y + way.y * distance - rises * rect->height), rect->width,
                         rect->height};
        int32_t crossed = visit(space, tried, FREE);
        if (crossed != NO_ROOM && crossed + (int32_t)i < least) {
            least = crossed + (int32_t)i;
            *rect = tried;
            *lean = leans;
        }
    }
    return least != NO_ROOM;
}

static float room_round(const Screen *screen, SystemId system, const Holdings *holdings)
{
    const GalaxyChart *chart = screen->state;
    bool ringed =
        holdings->settler != NO_EMPIRE || (holdings->view && holdings->view->colony_count > 0);
    float room = holdings->trespasser != NO_EMPIRE           ? 22
                 : holdings->gate || system == chart->chosen ? 16
                 : ringed                                    ? 11
                                                             : 7;
    return fmaxf(galaxy_star_radius(screen, system), room * fminf(1, 0.5f + chart->lens.zoom / 50));
}

static void draw_label(Screen *screen, Space *space, SystemId system, const Holdings *holdings)
{
    const GalaxyChart *chart = screen->state;
    OrrLabel style = {.type = holdings->has_capital || holdings->has_rival_capital
                                  ? ORR_TYPE_STRONG
                                  : ORR_TYPE_SMALL};
    if (!holdings->view && system != chart->chosen)
        style.colour = orr_fade(orr_ui_theme(screen->ui)->dim, holdings->gate ? 1 : 0.8f);
    const char *name = name_of_system(screen, system);
    Badges badges = badges_of(screen, system, holdings);
    float name_width = ceilf(orr_ui_label_width(screen->ui, style, name)), lean = 0;
    OrrRect rect = {.width = fmaxf(name_width, badges.width + 1),
                    .height = badges.count > 0 ? 2 * LINE : LINE};
    /* Clear of the overlay's disc, if there is room for that. */
    float gap = room_round(screen, system, holdings) + CELL + 1;
    OrrVec2 at = chart->spots[system];
    if (!find_room(space, at, fmaxf(gap, galaxy_disc_radius(screen, system) + 3), &rect, &lean) &&
        !find_room(space, at, gap, &rect, &lean))
        return;
    /* In a large galaxy, names of stars that mean nothing yet keep well apart. */
    float spacing = holdings->view || screen->atlas->system_count <= 100 ? 1 : 20;
    visit(space, orr_rect_inset(rect, -spacing - 2, -spacing), TAKEN);
    orr_ui_label(screen->ui,
                 (OrrRect){rect.x + lean * (rect.width - name_width), rect.y, name_width, LINE},
                 style, name);
    draw_badges(screen,
                (OrrRect){rect.x + lean * (rect.width - badges.width - 1), rect.y + LINE,
                          badges.width + 1, LINE},
                &badges);
}

/* 0 is placed first. */
static int rank_of(const GalaxyChart *chart, SystemId system, const Holdings *holdings)
{
    const SystemView *view = holdings->view;
    if (system == chart->chosen || holdings->has_capital || holdings->has_rival_capital ||
        holdings->trespasser != NO_EMPIRE || (view && view->battle))
        return 0;
    if (holdings->gate || holdings->settler != NO_EMPIRE || (view && view->colony_count > 0))
        return 1;
    return !view ? 4 : view->fleet_count + view->contact_count > 0 ? 2 : 3;
}

static void reserve_star(Screen *screen, Space *space, SystemId system, const Holdings *holdings)
{
    const GalaxyChart *chart = screen->state;
    visit(space, square(chart->spots[system], room_round(screen, system, holdings)), TAKEN);
    for (uint32_t i = 0; holdings->view && i < holdings->view->point_count; i++)
        if (galaxy_is_unexplored(&holdings->view->points[i]))
            visit(space, square(galaxy_stub_end(screen, holdings->view, i), 5), TAKEN);
}

static void mark_links(const Screen *screen, Space *space, const SystemView *view)
{
    const GalaxyChart *chart = screen->state;
    for (const Point *point = view->points; point < view->points + view->point_count; point++) {
        if (point->leads_to == NO_SYSTEM || !orr_rect_contains(space->area, chart->spots[view->id]))
            continue;
        OrrVec2 from = chart->spots[view->id], to = chart->spots[point->leads_to];
        int steps = (int)(hypotf(to.x - from.x, to.y - from.y) / CELL);
        for (int step = 0; step < steps; step++)
            visit(space, square(galaxy_along(from, to, (float)step / (float)steps), 0.5f), CROSSED);
    }
}

/* Each ring says how far it is from Sol, where that leaves the stars' names alone. */
static void label_rings(Screen *screen, Space *space)
{
    const GalaxyChart *chart = screen->state;
    OrrLabel style = {.type = ORR_TYPE_SMALL, .colour = orr_fade(GALAXY_GRID_INK, 0.55f)};
    for (int ring = 1; ring <= chart->ring_count; ring++) {
        float ly = chart->ring_ly * (float)ring;
        const char *text = say(screen, "galaxy.ly", "n", units_number(screen, ly));
        OrrRect rect = {chart->spots[0].x + 4,
                        chart->spots[0].y - ly * chart->lens.zoom * GALAXY_SLANT,
                        orr_ui_label_width(screen->ui, style, text), LINE};
        if (visit(space, rect, TAKEN) != NO_ROOM)
            orr_ui_label(screen->ui, rect, style, text);
    }
}

void galaxy_draw_labels(Screen *screen)
{
    const GalaxyChart *chart = screen->state;
    uint32_t count = screen->atlas->system_count;
    Space space = {chart->viewport, (int)(chart->viewport.width / CELL),
                   (int)(chart->viewport.height / CELL), NULL};
    space.cells = orr_arena_alloc(&screen->scratch, (size_t)space.columns, (size_t)space.rows);
    for (size_t i = 0; i < ORR_COUNT(chart->covered); i++)
        visit(&space, chart->covered[i], TAKEN);
    for (uint32_t i = 0; i < screen->snapshot->system_count; i++)
        mark_links(screen, &space, &screen->snapshot->systems[i]);
    Holdings *holdings = orr_arena_alloc(&screen->scratch, count, sizeof *holdings);
    for (SystemId id = 0; id < count; id++) {
        holdings[id] = galaxy_holdings(screen, id);
        /* In a crowd, a name that matters may cover a star that does not. */
        if (count <= 100 || rank_of(chart, id, &holdings[id]) < RANK_COUNT - 1)
            reserve_star(screen, &space, id, &holdings[id]);
    }
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        for (SystemId id = 0; id < count && rank == RANK_COUNT - 1; id++)
            reserve_star(screen, &space, id, &holdings[id]);
        for (SystemId id = 0; id < count; id++)
            if (rank_of(chart, id, &holdings[id]) == rank &&
                orr_rect_contains(chart->viewport, chart->spots[id]))
                draw_label(screen, &space, id, &holdings[id]);
    }
    label_rings(screen, &space);
}

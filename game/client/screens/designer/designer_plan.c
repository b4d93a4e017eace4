/* Draws a design as a plan: its components in sections along a keel, from the engines at the left
 * to the bow, each about as large as it is heavy. Main thread only. */
#include "game/client/screens/designer/designer_view.h"

enum { SHOWN_LIMIT = 24, GRID = 16 };

/* In the plan's own units, in which a component's area is its mass in tonnes. */
#define SECTION_GAP 3.0f
#define PLUME 22.0f
#define BOW 14.0f
#define LARGEST_SCALE 2.4f

typedef struct {
    PartKind kind;
    OrrColour colour;
    int32_t count, rows, columns;
    float length, beam; /* of one component */
} Section;

typedef struct {
    OrrGfx *gfx;
    OrrColour ground, ink, fill;
} Pen;

static void draw_box(const Pen *pen, OrrRect rect, float radius)
{
    orr_draw_rect(pen->gfx, rect, radius, pen->fill);
    orr_draw_rect_outline(pen->gfx, rect, radius, 1, pen->ink);
}

static void draw_shape(const Pen *pen, const OrrVec2 *points, uint32_t count)
{
    orr_draw_polygon(pen->gfx, points, count, pen->fill);
    orr_draw_polyline(
        pen->gfx,
        &(OrrPolyline){
            .points = points, .count = count, .width = 1, .colour = pen->ink, .closed = true});
}

static void draw_engine(const Pen *pen, OrrRect rect)
{
    float middle = rect.y + rect.height / 2, throat = rect.x + rect.width * 0.45f;
    float wide = rect.height * 0.46f, narrow = rect.height * 0.16f;
    for (int layer = 1; layer <= 3; layer++) {
        float share = (float)layer / 3;
        orr_draw_triangle(pen->gfx, (OrrVec2){rect.x, middle - wide * share * 0.9f},
                          (OrrVec2){rect.x, middle + wide * share * 0.9f},
                          (OrrVec2){rect.x - rect.width * 0.8f * share, middle},
                          orr_fade(pen->ink, 0.5f - 0.35f * share));
    }
    const OrrVec2 bell[] = {{rect.x, middle - wide},
                            {throat, middle - narrow},
                            {throat, middle + narrow},
                            {rect.x, middle + wide}};
    draw_shape(pen, bell, ORR_COUNT(bell));
    orr_cut_left(&rect, throat - rect.x);
    draw_box(pen, orr_rect_inset(rect, 0, rect.height * 0.12f), 2);
}

static void draw_ribs(const Pen *pen, OrrRect rect, int ribs)
{
    for (int rib = 1; rib <= ribs; rib++) {
        float x = rect.x + rect.width * (float)rib / (float)(ribs + 1);
        orr_draw_line(pen->gfx, (OrrVec2){x, rect.y + 2}, (OrrVec2){x, rect.y + rect.height - 2}, 1,
                      orr_fade(pen->ink, 0.45f));
    }
}

static void draw_turret(const Pen *pen, OrrRect rect)
{
    OrrVec2 centre = {rect.x + rect.height * 0.5f, rect.y + rect.height / 2};
    float radius = rect.height * 0.42f, barrel = fmaxf(1.5f, rect.height * 0.12f);
    orr_draw_line(pen->gfx, centre, (OrrVec2){rect.x + rect.width, centre.y}, barrel, pen->ink);
    orr_draw_circle(pen->gfx, centre, radius, pen->fill);
    orr_draw_circle_outline(pen->gfx, centre, radius, 1, pen->ink);
    orr_draw_circle(pen->gfx, centre, radius * 0.3f, pen->ink);
}

static void draw_gun(const Pen *pen, OrrRect rect)
{
    float barrel = fmaxf(1, rect.height * 0.1f), end = rect.x + rect.width;
    OrrRect breech = orr_rect_inset(orr_cut_left(&rect, rect.width * 0.5f), 0, rect.height * 0.1f);
    for (int side = -1; side <= 1; side += 2) {
        float y = rect.y + rect.height * (0.5f + 0.16f * (float)side);
        orr_draw_line(pen->gfx, (OrrVec2){rect.x, y}, (OrrVec2){end, y}, barrel, pen->ink);
    }
    draw_box(pen, breech, 2);
}

static void draw_component(const Pen *pen, OrrRect rect, PartKind kind)
{
    static const OrrIcon marks[PART_KIND_LIMIT] = {
        [PART_COLONY_POD] = ICON_PEOPLE,    [PART_ORE_SENSOR] = ICON_ORE,
        [PART_GRAVITY_SENSOR] = ICON_JUMP,  [PART_PASSIVE_SENSOR] = ICON_ORBIT,
        [PART_ACTIVE_SENSOR] = ICON_SENSOR, [PART_LAUNCHER] = ORR_ICON_ARROW,
        [PART_SHIELD] = ICON_SHIELD,        [PART_REACTOR] = ICON_STAR,
        [PART_TROOP_BAY] = ICON_TROOPS};
    float side = fminf(rect.width, rect.height);
    if (kind == PART_ENGINE)
        draw_engine(pen, rect);
    else if (kind == PART_BEAM || kind == PART_POINT_DEFENCE)
        draw_turret(pen, rect);
    else if (kind == PART_GUN)
        draw_gun(pen, rect);
    else
        draw_box(pen, rect, kind == PART_TANK ? side / 2 : kind == PART_COLONY_POD ? side / 4 : 1);
    if (kind == PART_HOLD || kind == PART_MAGAZINE)
        draw_ribs(pen, rect, 4);
    if (marks[kind] && side >= 10)
        orr_draw_icon(pen->gfx, (OrrVec2){rect.x + rect.width / 2, rect.y + rect.height / 2},
                      fminf(side * 0.7f, 32), marks[kind], pen->ink);
}

static Section plan_section(const Rules *rules, const PartDef *part, int32_t count)
{
    float stretch = part->kind == PART_ARMOUR                                           ? 0.5f
                    : part->kind >= PART_ORE_SENSOR && part->kind <= PART_ACTIVE_SENSOR ? 1
                                                                                        : 1.6f;
    Section section = {.kind = part->kind,
                       .colour = screen_colour(rules->part_kinds[part->kind].colour),
                       .count = (int32_t)smaller(count, SHOWN_LIMIT),
                       .beam = sqrtf((float)larger(1, part->mass_t) / stretch)};
    section.length = section.beam * stretch;
    section.rows = part->kind == PART_ENGINE && section.count <= 6
                       ? section.count
                       : (int32_t)ceilf(sqrtf((float)section.count * stretch));
    section.rows = (int32_t)smaller(section.rows, section.count);
    section.columns = (section.count + section.rows - 1) / section.rows;
    section.rows = (section.count + section.columns - 1) / section.columns;
    return section;
}

/* From stern to bow. Gives how many there are. */
static uint32_t plan_sections(const Rules *rules, const Design *design,
                              Section sections[DESIGN_PART_LIMIT])
{
    static const PartKind order[FIRST_MODDED_PART_KIND] = {
        PART_ENGINE,        PART_REACTOR,       PART_TANK,     PART_HOLD,           PART_COLONY_POD,
        PART_TROOP_BAY,     PART_SHIELD,        PART_MAGAZINE, PART_LAUNCHER,       PART_GUN,
        PART_BEAM,          PART_POINT_DEFENCE, PART_ARMOUR,   PART_GRAVITY_SENSOR, PART_ORE_SENSOR,
        PART_ACTIVE_SENSOR, PART_PASSIVE_SENSOR};
    uint32_t count = 0;
    for (PartKind at = 0; at < (PartKind)rules->part_kind_count; at++)
        for (uint32_t i = 0; i < design->part_count; i++)
            if (rules->parts[design->parts[i].component].kind ==
                (at < FIRST_MODDED_PART_KIND ? order[at] : at))
                sections[count++] = plan_section(rules, &rules->parts[design->parts[i].component],
                                                 design->parts[i].count);
    return count;
}

static void draw_section(Pen pen, const Section *section, OrrVec2 at, float scale)
{
    pen.ink = section->colour;
    pen.fill = orr_colour_mix(pen.ground, pen.ink, 0.2f);
    float length = section->length * scale, beam = section->beam * scale;
    for (int32_t i = 0; i < section->count; i++) {
        int32_t column = i / section->rows;
        int64_t abreast = smaller(section->rows, section->count - column * section->rows);
        OrrRect rect = {at.x + (float)column * length,
                        at.y + ((float)(i % section->rows) - (float)abreast / 2) * beam, length,
                        beam};
        draw_component(&pen, orr_rect_inset(rect, 1, 1), section->kind);
    }
}

static void draw_paper(Screen *screen, OrrRect rect)
{
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    OrrColour rule = orr_colour_mix(theme->ground, theme->accent, 0.07f);
    orr_draw_rect(screen->gfx, rect, 0, theme->ground);
    for (int i = 1; (float)(i * GRID) < rect.width; i++)
        orr_draw_rect(screen->gfx, (OrrRect){rect.x + (float)(i * GRID), rect.y, 1, rect.height}, 0,
                      rule);
    for (int i = 1; (float)(i * GRID) < rect.height; i++)
        orr_draw_rect(screen->gfx, (OrrRect){rect.x, rect.y + (float)(i * GRID), rect.width, 1}, 0,
                      rule);
}

void designer_draw_plan(Screen *screen, OrrRect rect, const Design *design)
{
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    Section sections[DESIGN_PART_LIMIT];
    uint32_t count = plan_sections(screen->rules, design, sections);
    float length = 0, beam = BOW;
    for (uint32_t i = 0; i < count; i++) {
        length += (float)sections[i].columns * sections[i].length + SECTION_GAP;
        beam = fmaxf(beam, (float)sections[i].rows * sections[i].beam);
    }
    draw_paper(screen, rect);
    OrrRect inside = orr_rect_inset(rect, 12, 12);
    float scale =
        fminf(LARGEST_SCALE, fminf(inside.width / (PLUME + length + BOW), inside.height / beam));
    OrrVec2 at = {inside.x + (inside.width - (length + BOW - PLUME) * scale) / 2,
                  roundf(inside.y + inside.height / 2)};
    Pen pen = {screen->gfx, theme->ground, theme->dim, theme->control};
    float neck = at.x + length * scale, half = BOW * scale * 0.4f, keel = fmaxf(2, 2 * scale);
    float stern = count ? at.x + sections[0].length * scale / 2 : neck;
    const OrrVec2 bow[] = {{neck, at.y - half},
                           {neck + BOW * scale * 0.45f, at.y - half},
                           {neck + BOW * scale, at.y},
                           {neck + BOW * scale * 0.45f, at.y + half},
                           {neck, at.y + half}};
    draw_box(&pen, (OrrRect){stern, at.y - keel, neck - stern + 1, 2 * keel}, 0);
    draw_shape(&pen, bow, ORR_COUNT(bow));
    for (uint32_t i = 0; i < count; i++) {
        draw_section(pen, &sections[i], at, scale);
        at.x += ((float)sections[i].columns * sections[i].length + SECTION_GAP) * scale;
    }
    orr_ui_label(screen->ui, orr_cut_bottom(&inside, 8), LABEL_FIGURE_NOTE,
                 piece_tonnes(screen, design->stats.mass_t));
}

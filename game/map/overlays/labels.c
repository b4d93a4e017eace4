/* Places labels in order of importance, each on the first side of its mark where it covers no
 * panel, no other label and no symbol. One that finds no room is left out. Main thread only. */
#include "game/map/scene.h"

#include <orrery/text.h>

#include <stdlib.h>

enum { MINOR_LIMIT = 22, RING_STEPS = 64 };

static const float GAP = 6, BADGE_WIDTH = 11, LINE_HEIGHT = 15, NOTE_HEIGHT = 12, WIDEST = 220;
/* Below this a label is there only if the map is otherwise quiet. */
static const float MINOR = 25, PICKED = 100;
/* A label that is already shown keeps its room against a slightly more important one. */
static const float INCUMBENCY = 1.5f;
static const float FADE_PER_S = 7;

Label *labels_wish(Scene *scene, const Mark *mark, const char *name, float importance)
{
    scene->wishes =
        orr_grow(scene->wishes, &scene->wish_capacity, scene->wish_count + 1, sizeof(Label));
    Label *label = &scene->wishes[scene->wish_count++];
    *label = (Label){
        .place = mark->place, .mark = (uint32_t)(mark - scene->marks), .importance = importance};
    orr_text_copy(label->name, sizeof label->name, name);
    return label;
}

void labels_set_note(Label *label, const char *note)
{
    orr_text_copy(label->note, sizeof label->note, note);
}

Label *labels_find_wish(Scene *scene, const Mark *mark)
{
    for (uint32_t i = 0; i < scene->wish_count; i++)
        if (&scene->marks[scene->wishes[i].mark] == mark)
            return &scene->wishes[i];
    return NULL;
}

static OrrTextStyle name_style(const Scene *scene, const Label *label)
{
    return (OrrTextStyle){.font = label->strong ? scene->def.strong_font : scene->def.font,
                          .size = label->strong ? 12.5f : 11,
                          .colour = orr_fade(label->colour, label->shown),
                          .tracking = 0.15f,
                          .max_width = WIDEST};
}

static OrrTextStyle note_style(const Scene *scene, const Label *label)
{
    return (OrrTextStyle){.font = scene->def.font,
                          .size = 10,
                          .colour = orr_fade(orr_rgb(0x8e9aad), label->shown),
                          .tracking = 0.2f,
                          .max_width = WIDEST};
}

static OrrVec2 measure(const Scene *scene, const Label *label)
{
    OrrGfx *gfx = scene->def.gfx;
    float width = fminf(orr_text_width(gfx, name_style(scene, label), label->name), WIDEST);
    width += label->badge ? BADGE_WIDTH : 0;
    if (!label->note[0])
        return (OrrVec2){width, LINE_HEIGHT};
    float note = fminf(orr_text_width(gfx, note_style(scene, label), label->note), WIDEST);
    return (OrrVec2){fmaxf(width, note), LINE_HEIGHT + NOTE_HEIGHT};
}

static OrrRect rect_beyond(const Mark *mark, float reach, OrrVec2 size, uint32_t side)
{
    OrrVec2 at = spot_point(mark->spot);
    float out = reach + GAP + (mark->radius > 2.2f ? 3 : 0), corner = out * 0.72f;
    const OrrVec2 origins[SIDE_COUNT] = {{out, -LINE_HEIGHT / 2}, {-out - size.x, -LINE_HEIGHT / 2},
                                         {-size.x / 2, out - 2},  {-size.x / 2, -out - size.y + 2},
                                         {corner, corner},        {corner, -corner - size.y}};
    return (OrrRect){at.x + origins[side].x, at.y + origins[side].y, size.x, size.y};
}

static bool clears_rings(const Mark *mark, OrrRect rect)
{
    OrrVec2 at = spot_point(mark->spot), way = mark->across_rings;
    float middle =
        (rect.x + rect.width / 2 - at.x) * way.x + (rect.y + rect.height / 2 - at.y) * way.y;
    float half = (fabsf(way.x) * rect.width + fabsf(way.y) * rect.height) / 2;
    return fabsf(middle) - half > mark->ring_depth + GAP / 2;
}

/* Rings that are seen at a slant leave room much nearer than their tips. */
static OrrRect rect_at_side(const Mark *mark, OrrVec2 size, uint32_t side)
{
    for (int step = 0; mark->ring_depth > 0 && step < RING_STEPS; step++) {
        float reach = mixed(mark->radius + GAP, mark->reach, (float)step / RING_STEPS);
        OrrRect rect = rect_beyond(mark, reach, size, side);
        if (clears_rings(mark, rect))
            return rect;
    }
    return rect_beyond(mark, mark->reach, size, side);
}

static bool covers_disc(OrrRect rect, OrrVec2 centre, float radius)
{
    float across = clamped(centre.x, rect.x, rect.x + rect.width) - centre.x;
    float down = clamped(centre.y, rect.y, rect.y + rect.height) - centre.y;
    return across * across + down * down < (radius + 1) * (radius + 1);
}

static bool has_room(const Scene *scene, const Label *label, OrrRect rect)
{
    OrrRect view = scene->viewport,
            padded = {rect.x - 3, rect.y - 1, rect.width + 6, rect.height + 2};
    if (padded.x < view.x || padded.y < view.y || padded.x + padded.width > view.x + view.width ||
        padded.y + padded.height > view.y + view.height)
        return false;
    if (!scene->frame->hide_scale && orr_rect_overlaps(padded, ruler_rect(scene)))
        return false;
    for (uint32_t i = 0; i < scene->frame->covered_count; i++)
        if (orr_rect_overlaps(padded, scene->frame->covered[i]))
            return false;
    for (uint32_t i = 0; i < scene->label_count; i++)
        if (orr_rect_overlaps(padded, scene->labels[i].rect))
            return false;
    for (uint32_t i = 0; i < scene->mark_count; i++) {
        const Mark *mark = &scene->marks[i];
        bool solid = mark->inside && mark->opacity > 0.5f && mark->radius > 2.2f;
        if (solid && i != label->mark && covers_disc(rect, spot_point(mark->spot), mark->radius))
            return false;
        for (uint32_t ship = 1; solid && ship < mark->ships; ship++)
            if (covers_disc(rect, ships_station(scene, mark, ship), mark->radius))
                return false;
    }
    return true;
}

static bool is_in_line_of_fire(const Mark *mark, uint32_t side)
{
    float rightward = cosf(mark->heading_rad);
    bool is_right = side == SIDE_RIGHT || side == SIDE_LOWER_RIGHT || side == SIDE_UPPER_RIGHT;
    return mark->in_line && (is_right ? rightward > 0.5f : side == SIDE_LEFT && rightward < -0.5f);
}

/* It stays on the side that it was on while that has room, so that labels do not dance. */
static bool place_label(Scene *scene, Label label)
{
    OrrVec2 size = measure(scene, &label);
    uint32_t sides = label.importance < MINOR ? SIDE_BELOW : SIDE_COUNT, last_side = label.side;
    for (uint32_t attempt = 0; attempt <= sides; attempt++) {
        label.side = attempt ? attempt - 1 : last_side;
        label.rect = rect_at_side(&scene->marks[label.mark], size, label.side);
        if (!is_in_line_of_fire(&scene->marks[label.mark], label.side) &&
            has_room(scene, &label, label.rect)) {
            scene->labels[scene->label_count++] = label;
            return true;
        }
    }
    return false;
}

static void draw_badge(OrrGfx *gfx, const Label *label, OrrVec2 at)
{
    OrrColour colour = orr_rgb(label->badge == BADGE_ORE       ? 0x7fdca4
                               : label->badge == BADGE_ANOMALY ? 0xffc857
                                                               : 0x7d8798);
    colour = orr_fade(colour, label->shown);
    if (label->badge == BADGE_BARREN) {
        orr_draw_circle_outline(gfx, at, 2.2f, 1, colour);
    } else if (label->badge == BADGE_ORE) {
        orr_draw_polygon(
            gfx,
            (OrrVec2[]){
                {at.x, at.y - 3.5f}, {at.x + 3, at.y}, {at.x, at.y + 3.5f}, {at.x - 3, at.y}},
            4, colour);
    } else {
        for (int i = 0; i < 3; i++) {
            float angle = (float)(ORR_PI / 3) * ((float)i + 0.5f);
            orr_draw_line(gfx, point_toward(at, angle, 4), point_toward(at, angle, -4), 1.2f,
                          colour);
        }
    }
}

static void draw_label(const Scene *scene, const Label *label)
{
    static const OrrAlign aligns[SIDE_COUNT] = {[SIDE_LEFT] = ORR_ALIGN_RIGHT,
                                                [SIDE_BELOW] = ORR_ALIGN_CENTRE,
                                                [SIDE_ABOVE] = ORR_ALIGN_CENTRE};
    OrrGfx *gfx = scene->def.gfx;
    OrrRect rect = label->rect;
    OrrTextStyle name = name_style(scene, label), note = note_style(scene, label);
    float share = (float)aligns[label->side] / 2, badge = label->badge ? BADGE_WIDTH : 0;
    name.align = note.align = aligns[label->side];
    plot_hush(&scene->plot, rect, 0.85f * label->shown);
    float x = rect.x + (rect.width - badge) * share;
    float width =
        orr_draw_text(gfx, (OrrVec2){x, rect.y + (LINE_HEIGHT - orr_text_height(gfx, name)) / 2},
                      name, label->name);
    if (label->badge)
        draw_badge(gfx, label,
                   (OrrVec2){x + width * (1 - share) + badge - 4, rect.y + LINE_HEIGHT / 2});
    if (label->note[0])
        orr_draw_text(gfx, (OrrVec2){rect.x + rect.width * share, rect.y + LINE_HEIGHT - 1.5f},
                      note, label->note);
}

static int compare_importance(const void *a, const void *b)
{
    const Label *first = a, *second = b;
    if (first->importance != second->importance)
        return first->importance < second->importance ? 1 : -1;
    return (first->mark > second->mark) - (first->mark < second->mark);
}

static void weigh(const Scene *scene, Label *wish)
{
    /* Hovering must not push other labels about, or the one under the cursor would flee it. */
    if (marks_stand_out(scene, wish->place)) {
        bool selected = marks_find(scene, scene->frame->selected) == &scene->marks[wish->mark];
        wish->importance = selected ? PICKED : fmaxf(wish->importance, MINOR);
        wish->colour = orr_colour_mix(wish->colour, orr_rgb(0xffffff), 0.7f);
    }
    for (uint32_t i = 0; i < scene->label_count && wish->importance > 0; i++) {
        if (place_equal(scene->labels[i].place, wish->place)) {
            wish->importance += INCUMBENCY;
            wish->side = scene->settled ? wish->side : scene->labels[i].side;
            wish->shown = scene->labels[i].shown;
        }
    }
    wish->shown =
        scene->settled ? 1 : fminf(wish->shown + FADE_PER_S * (float)scene->frame->elapsed_s, 1);
}

void labels_draw(Scene *scene)
{
    for (uint32_t i = 0; i < scene->wish_count; i++)
        weigh(scene, &scene->wishes[i]);
    scene->label_count = 0;
    if (scene->frame->hide_labels || !scene->wish_count)
        return;
    qsort(scene->wishes, scene->wish_count, sizeof(Label), compare_importance);
    for (uint32_t i = 0; i < scene->wish_count && scene->wishes[i].importance > 0; i++) {
        Label wish = scene->wishes[i];
        if (scene->label_count >= (wish.importance < MINOR ? MINOR_LIMIT : LABEL_LIMIT))
            break;
        /* A name alone is better than nothing. */
        if (!place_label(scene, wish) && wish.note[0]) {
            wish.note[0] = '\0';
            place_label(scene, wish);
        }
    }
    for (uint32_t i = 0; i < scene->label_count; i++)
        draw_label(scene, &scene->labels[i]);
}

bool labels_are_fading(const Scene *scene)
{
    for (uint32_t i = 0; i < scene->label_count; i++)
        if (scene->labels[i].shown < 1)
            return true;
    return false;
}

#include "game/client/widgets/timeline.h"

#include <math.h>

enum { SNAP = 3, ICON_SIZE = 14, ICON_ROWS = 3 };

float timeline_x(const TimelineBar *bar, OrrRect rect, OrrTime date)
{
    double share = (double)(date - bar->first) / (double)larger(1, bar->last - bar->first);
    return rect.x + rect.width * (float)fmin(1, fmax(0, share));
}

typedef struct {
    OrrTime date;
    const Mark *mark;       /* that it snapped to */
    const TimelineGap *gap; /* that it fell in */
} Aim;

static bool is_present(const Screen *screen, const TimelineBar *bar)
{
    return bar->branch.number == travel_timeline(screen)->branch;
}

static Aim aim_at(Screen *screen, const TimelineBar *bar, OrrRect rect, float x)
{
    double share = (x - rect.x) / rect.width;
    OrrTime date = bar->first + (OrrTime)(share * (double)(bar->last - bar->first));
    if (bar->last - bar->first > (OrrTime)rect.width * ORR_HOUR * 6)
        date -= date % ORR_DAY;
    Aim aim = {.date = larger(bar->branch.from, smaller(date, bar->branch.to))};
    if (x >= timeline_x(bar, rect, bar->branch.to) - SNAP)
        return (Aim){.date = ORR_NEVER};
    if (!is_present(screen, bar))
        return aim;
    uint32_t count;
    const Mark *marks = travel_marks(screen, &count);
    for (uint32_t i = 0; i < count; i++)
        if (fabsf(timeline_x(bar, rect, marks[i].date) - x) <= SNAP &&
            marks[i].date >= bar->first && (!aim.mark || marks[i].weight > aim.mark->weight))
            aim = (Aim){marks[i].date, .mark = &marks[i]};
    const Timeline *timeline = travel_timeline(screen);
    for (uint32_t i = 0; i < timeline->gap_count; i++) {
        const TimelineGap *gap = &timeline->gaps[i];
        if (aim.date > gap->from && aim.date < gap->to)
            aim = (Aim){aim.date - gap->from < gap->to - aim.date && !gap->is_lost ? gap->from
                                                                                   : gap->to,
                        .gap = gap};
    }
    return aim;
}

static void tip(Screen *screen, const TimelineBar *bar, Aim aim)
{
    OrrUi *ui = screen->ui;
    orr_ui_tip_here(ui);
    orr_ui_tip_title(ui, aim.date == ORR_NEVER ? say(screen, "history.end", "date",
                                                     units_date(screen, bar->branch.to))
                                               : units_date(screen, aim.date));
    if (aim.mark)
        orr_ui_tip(ui, aim.mark->text);
    else if (aim.gap)
        orr_ui_tip(ui,
                   say(screen, aim.gap->is_lost ? "history.gap.lost" : "history.gap.rules", "from",
                       units_date(screen, aim.gap->from), "to", units_date(screen, aim.gap->to)));
    else if (!travel_timeline(screen)->is_past)
        orr_ui_tip(ui, say(screen, "history.drag"));
}

static void paint_stretch(Screen *screen, OrrRect rail, float from, float to, OrrColour colour)
{
    orr_draw_rect(screen->gfx, (OrrRect){from, rail.y, fmaxf(1, to - from), rail.height}, 0,
                  colour);
}

/* A gap is dotted, between the keyframes that are left. */
static void paint_gaps(Screen *screen, const TimelineBar *bar, OrrRect rail)
{
    const Timeline *timeline = travel_timeline(screen);
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    for (uint32_t i = 0; i < timeline->gap_count; i++) {
        float from = timeline_x(bar, rail, timeline->gaps[i].from),
              to = timeline_x(bar, rail, timeline->gaps[i].to);
        paint_stretch(screen, rail, from, to, theme->ground);
        for (int dot = 1; from + (float)dot * 5 < to - 2; dot++)
            paint_stretch(screen, rail, from + (float)dot * 5, 0, theme->dim);
        for (int end = timeline->gaps[i].is_lost; end < 2; end++)
            orr_draw_circle(screen->gfx, (OrrVec2){end ? to : from, rail.y + rail.height / 2}, 3,
                            theme->text);
    }
}

static void paint_marks(Screen *screen, const TimelineBar *bar, OrrRect rect, OrrRect rail)
{
    uint32_t count;
    const Mark *marks = travel_marks(screen, &count);
    float last_x[3] = {-1, -1, -1}, free_from[ICON_ROWS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Mark *mark = &marks[i];
        int weight = mark->weight, row = 0;
        float x = floorf(timeline_x(bar, rect, mark->date)), height = 2 + 2 * (float)weight;
        if (mark->date < bar->first || x - last_x[weight] < 2)
            continue;
        last_x[weight] = x;
        OrrColour colour =
            orr_fade(orr_ui_tone(screen->ui, mark->tone), mark->date > screen->snapshot->date ? 0.4f
                                                          : weight                            ? 1
                                                                   : 0.6f);
        while (row < ICON_ROWS && x < free_from[row])
            row++;
        if (bar->is_large && weight > 0 && row < ICON_ROWS) {
            height = 8 + (float)row * (ICON_SIZE + 4);
            free_from[row] = x + ICON_SIZE + 2;
            orr_ui_icon(screen->ui,
                        (OrrRect){x - ICON_SIZE / 2.0f, rail.y - height - ICON_SIZE - 1, ICON_SIZE,
                                  ICON_SIZE},
                        mark->icon, colour);
            height = 6;
        }
        orr_draw_rect(screen->gfx, (OrrRect){x, rail.y - height, 1, height}, 0, colour);
    }
}

static void paint(Screen *screen, const TimelineBar *bar, OrrRect rect, float handle_x, bool is_hot)
{
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    OrrRect rail = orr_rect_centred(rect, rect.width, bar->is_large ? 4 : 2);
    if (bar->is_large)
        rail.y = rect.y + rect.height - 14;
    float from = timeline_x(bar, rect, bar->branch.from),
          to = timeline_x(bar, rect, bar->branch.to);
    paint_stretch(screen, rail, from, to, orr_fade(theme->dim, is_hot ? 0.8f : 0.45f));
    OrrVec2 handle = {handle_x, rail.y + rail.height / 2};
    if (!is_present(screen, bar)) {
        orr_draw_circle(screen->gfx, (OrrVec2){to, handle.y}, 4, theme->dim);
        return;
    }
    bool is_past = travel_timeline(screen)->is_past;
    OrrColour colour = is_past ? theme->warning : theme->accent;
    paint_stretch(screen, rail, from, handle_x,
                  orr_fade(colour, is_hot || is_past || bar->is_large ? 1 : 0.45f));
    paint_gaps(screen, bar, rail);
    paint_marks(screen, bar, rect, rail);
    orr_draw_circle(screen->gfx, handle, is_hot || bar->is_large ? 6 : 4, colour);
}

static void take_keys(Screen *screen, const TimelineBar *bar)
{
    OrrTime stride = screen->input->shift ? ORR_YEAR : 30 * ORR_DAY;
    int steps =
        orr_ui_take_key(screen->ui, ORR_KEY_RIGHT) - orr_ui_take_key(screen->ui, ORR_KEY_LEFT);
    if (steps != 0)
        travel_to(screen, bar->branch.number, screen->snapshot->date + steps * stride);
}

/* Each date that is reached is shown before the next is asked for; letting go does not wait. */
static void drag(Screen *screen, const TimelineBar *bar, OrrTime date, bool is_let_go)
{
    TimelineDrag *state = &screen->timeline_drag;
    if ((!state->is_on || date != state->date) && (is_let_go || screen_is_up_to_date(screen))) {
        travel_to(screen, bar->branch.number, date);
        *state = (TimelineDrag){true, bar->is_large, date};
    }
    state->is_on &= !is_let_go;
}

void timeline_draw(Screen *screen, const char *id, OrrRect rect, const TimelineBar *bar)
{
    OrrTouch touch = orr_ui_area(screen->ui, id, orr_rect_inset(rect, -SNAP, 0));
    const TimelineDrag *state = &screen->timeline_drag;
    bool is_held = touch.held && is_present(screen, bar);
    bool is_let_go =
        (touch.clicked && touch.hovered) || (state->is_on && state->is_large == bar->is_large &&
                                             is_present(screen, bar) && !touch.held);
    float handle_x = timeline_x(bar, rect, screen->snapshot->date);
    if (touch.focused)
        take_keys(screen, bar);
    if (touch.hovered || is_held || is_let_go) {
        Aim aim = aim_at(screen, bar, rect, orr_ui_mouse(screen->ui).x);
        tip(screen, bar, aim);
        if (is_held || is_let_go)
            drag(screen, bar, aim.date, is_let_go);
        if (is_held)
            handle_x = timeline_x(bar, rect, smaller(aim.date, bar->branch.to));
    }
    paint(screen, bar, rect, handle_x, touch.hovered || is_held);
}

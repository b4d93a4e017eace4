/* Line plots, with marks at round numbers. Main thread only. */
#include "engine/ui/state.h"
#include <string.h>

enum { MARK_SIZE = 48, MARK_LIMIT = 32, AXIS_HEIGHT = 18, DASH = 5 };

typedef struct {
    const OrrAxis *def;
    double least, most, step;
} Scale;

typedef struct {
    OrrUi *ui;
    const OrrPlotDef *def;
    Scale x, y;
    OrrRect area;
} Plot;

static const OrrLabel MARK_STYLE = {.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM};

static double x_at(const OrrSeries *series, uint32_t index)
{
    return series->x ? series->x[index] : index;
}

static bool is_plotted(const OrrSeries *series, uint32_t index)
{
    return isfinite(x_at(series, index)) && isfinite(series->y[index]);
}

/* The least of 1, 2 or 5 times a power of ten that cuts the axis into at most `marks`. */
static void choose_step(Scale *scale, double marks)
{
    double rough = (scale->most - scale->least) / held_between(marks, 1, MARK_LIMIT - 2);
    double power = pow(10, floor(log10(rough))), lead = rough / power;
    scale->step = power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
    if (scale->def->whole)
        scale->step = fmax(1, scale->step);
}

static bool is_fitted(const OrrAxis *axis)
{
    return !(axis->most > axis->least);
}

static void fit_scales(Plot *plot)
{
    Scale x = {&plot->def->x, INFINITY, -INFINITY, 0}, y = {&plot->def->y, 0, 0, 0};
    for (uint32_t s = 0; s < plot->def->series_count; s++) {
        const OrrSeries *series = &plot->def->series[s];
        for (uint32_t i = 0; i < series->count; i++) {
            if (!is_plotted(series, i))
                continue;
            x.least = fmin(x.least, x_at(series, i));
            x.most = fmax(x.most, x_at(series, i));
            y.least = fmin(y.least, series->y[i]);
            y.most = fmax(y.most, series->y[i]);
        }
    }
    Scale *scales[] = {&x, &y};
    for (size_t i = 0; i < ORR_COUNT(scales); i++) {
        Scale *scale = scales[i];
        if (!is_fitted(scale->def))
            *scale = (Scale){scale->def, scale->def->least, scale->def->most, 0};
        if (!isfinite(scale->least))
            scale->least = 0;
        if (!(scale->most > scale->least))
            scale->most = scale->least + fmax(1, fabs(scale->least) * 1e-6);
    }
    choose_step(&y, plot->area.height / 32);
    if (is_fitted(y.def)) {
        y.least = floor(y.least / y.step) * y.step;
        y.most = ceil(y.most / y.step) * y.step;
    }
    plot->x = x;
    plot->y = y;
}

static const char *format_value(const Plot *plot, const Scale *scale, double value,
                                char text[MARK_SIZE])
{
    if (scale->def->format) {
        scale->def->format(plot->def->context, value, text, MARK_SIZE);
        return text;
    }
    static const char *const prefixes[] = {"", "k", "M", "G", "T"};
    size_t prefix = 0;
    for (; fabs(value) >= (prefix ? 1e3 : 1e4) && prefix + 1 < ORR_COUNT(prefixes); prefix++)
        value /= 1e3;
    return orr_text_format(text, MARK_SIZE, "%.4g%s", value + 0.0, prefixes[prefix]);
}

static uint32_t list_marks(const Scale *scale, double marks[MARK_LIMIT])
{
    uint32_t count = 0;
    double first = ceil(scale->least / scale->step - 1e-9);
    while (!scale->def->hidden && count < MARK_LIMIT &&
           (first + count) * scale->step <= scale->most + scale->step * 1e-9) {
        marks[count] = (first + count) * scale->step;
        count++;
    }
    return count;
}

static float widest_mark(const Plot *plot, const Scale *scale)
{
    double marks[MARK_LIMIT];
    char text[MARK_SIZE];
    float width = 0;
    for (uint32_t i = 0, count = list_marks(scale, marks); i < count; i++)
        width = fmaxf(width, orr_ui_label_width(plot->ui, MARK_STYLE,
                                                format_value(plot, scale, marks[i], text)));
    return width;
}

/* Points far outside are held near, where floats are still exact enough for the clip. */
static OrrVec2 to_canvas(const Plot *plot, double x, double y)
{
    double across = held_between((x - plot->x.least) / (plot->x.most - plot->x.least), -50, 50);
    double up = held_between((y - plot->y.least) / (plot->y.most - plot->y.least), -50, 50);
    return (OrrVec2){plot->area.x + (float)across * plot->area.width,
                     plot->area.y + (float)(1 - up) * plot->area.height};
}

static void draw_axes(const Plot *plot, OrrRect bounds)
{
    OrrUi *ui = plot->ui;
    OrrRect area = plot->area;
    double marks[MARK_LIMIT];
    char text[MARK_SIZE];
    OrrLabel style = MARK_STYLE;
    style.align = ORR_ALIGN_RIGHT;
    for (uint32_t i = 0, count = list_marks(&plot->y, marks); i < count; i++) {
        float y = to_canvas(plot, 0, marks[i]).y;
        orr_ui_draw_rule(ui, area.x, y, area.width);
        orr_ui_label(ui, (OrrRect){bounds.x, y - 8, area.x - bounds.x - 6, 16}, style,
                     format_value(plot, &plot->y, marks[i], text));
    }
    for (uint32_t i = 0, count = list_marks(&plot->x, marks); i < count; i++) {
        float x = to_canvas(plot, marks[i], 0).x, bottom = area.y + area.height;
        float width = orr_ui_label_width(ui, style, format_value(plot, &plot->x, marks[i], text));
        orr_draw_rect(ui->gfx, (OrrRect){x, bottom, 1, 4}, 0, ui->theme.dim);
        x = (float)held_between(x - width / 2, bounds.x, bounds.x + bounds.width - width);
        orr_ui_label(ui, (OrrRect){x, bottom + 4, width, AXIS_HEIGHT - 4}, style, text);
    }
}

static OrrColour series_colour(const Plot *plot, const OrrSeries *series)
{
    return series->colour.a ? series->colour : plot->ui->theme.accent;
}

static void draw_dashes(OrrGfx *gfx, const OrrPolyline *line)
{
    float travelled = 0;
    for (uint32_t i = 1; i < line->count; i++) {
        OrrVec2 a = line->points[i - 1], b = line->points[i];
        float length = hypotf(b.x - a.x, b.y - a.y), first = -fmodf(travelled, 2 * DASH);
        for (int dash = 0; first + (float)(2 * DASH * dash) < length; dash++) {
            float start = first + (float)(2 * DASH * dash);
            float from = fmaxf(0, start) / length, to = fminf(length, start + DASH) / length;
            if (to > from)
                orr_draw_line(gfx, (OrrVec2){a.x + (b.x - a.x) * from, a.y + (b.y - a.y) * from},
                              (OrrVec2){a.x + (b.x - a.x) * to, a.y + (b.y - a.y) * to},
                              line->width, line->colour);
        }
        travelled += length;
    }
}

/* Of the points in one unit's width only the highest and lowest are kept: a spike still shows. */
static void draw_series(const Plot *plot, const OrrSeries *series)
{
    uint32_t limit = 2 * (uint32_t)plot->area.width + 16, count = 0;
    OrrVec2 *points = orr_arena_alloc(&plot->ui->building->text, limit, sizeof *points);
    double last_column = -INFINITY;
    uint32_t in_column = 0;
    for (uint32_t i = 0; i < series->count && count < limit; i++) {
        if (!is_plotted(series, i))
            continue;
        OrrVec2 point = to_canvas(plot, x_at(series, i), series->y[i]);
        double column = held_between(floorf(point.x - plot->area.x), -1, plot->area.width + 1);
        in_column = column == last_column ? in_column + 1 : 0;
        last_column = column;
        if (column < 0 && in_column > 0) {
            points[count - 1] = point;
        } else if (in_column < 2) {
            points[count++] = point;
        } else if (column <= plot->area.width) {
            OrrVec2 *high = &points[count - 1 - (points[count - 2].y < points[count - 1].y)];
            OrrVec2 *low = high == &points[count - 1] ? high - 1 : high + 1;
            high->y = fminf(high->y, point.y);
            low->y = fmaxf(low->y, point.y);
        }
    }
    OrrPolyline line = {
        .points = points, .count = count, .width = 1.5f, .colour = series_colour(plot, series)};
    if (series->dashed)
        draw_dashes(plot->ui->gfx, &line);
    else if (count >= 2)
        orr_draw_polyline(plot->ui->gfx, &line);
}

/* A series with the name of the one before it is more of that one, such as its forecast. */
static bool carries_on(const OrrPlotDef *def, uint32_t index)
{
    return index > 0 && has_text(def->series[index - 1].name) &&
           strcmp(def->series[index - 1].name, def->series[index].name) == 0;
}

/* Cuts as many lines off the top as the names need. */
static void draw_legend(const Plot *plot, OrrRect *from)
{
    OrrRect line = {0};
    for (uint32_t s = 0; s < plot->def->series_count; s++) {
        const OrrSeries *series = &plot->def->series[s];
        if (!has_text(series->name) || carries_on(plot->def, s))
            continue;
        float width = orr_ui_label_width(plot->ui, MARK_STYLE, series->name);
        if (line.width < width + ICON_SIZE + 4)
            line = orr_cut_top(from, AXIS_HEIGHT);
        orr_ui_icon(plot->ui, orr_cut_left(&line, ICON_SIZE),
                    series->dashed ? "L0 8 5 8 L10 8 15 8" : "F0 7 15 7 15 9.5 0 9.5",
                    series_colour(plot, series));
        orr_cut_left(&line, 4);
        orr_ui_label(plot->ui, orr_cut_left(&line, width + MARGIN), MARK_STYLE, series->name);
    }
}

static uint32_t nearest_point(const OrrSeries *series, double x)
{
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < series->count; i++)
        if (fabs(x_at(series, i) - x) < fabs(x_at(series, nearest) - x))
            nearest = i;
    return nearest;
}

static void read_out(const Plot *plot)
{
    OrrUi *ui = plot->ui;
    double unit = (plot->x.most - plot->x.least) / plot->area.width;
    double x = plot->x.least + (ui->mouse.x - plot->area.x) * unit;
    char text[MARK_SIZE];
    orr_draw_rect(ui->gfx, (OrrRect){ui->mouse.x, plot->area.y, 1, plot->area.height}, 0,
                  ui->theme.dim);
    orr_ui_tip_here(ui);
    if (!plot->def->x.hidden)
        orr_ui_tip_title(ui, format_value(plot, &plot->x, x, text));
    for (uint32_t s = 0; s < plot->def->series_count; s++) {
        const OrrSeries *series = &plot->def->series[s];
        if (series->count == 0 || x < x_at(series, 0) - 4 * unit ||
            x > x_at(series, series->count - 1) + 4 * unit)
            continue;
        uint32_t at = nearest_point(series, x);
        if (!is_plotted(series, at))
            continue;
        orr_draw_circle(ui->gfx, to_canvas(plot, x_at(series, at), series->y[at]), 3,
                        series_colour(plot, series));
        format_value(plot, &plot->y, series->y[at], text);
        if (has_text(series->name))
            orr_ui_tip_row(ui, series->name, text, ORR_TONE_PLAIN);
        else
            orr_ui_tip(ui, text);
    }
    ui->tip.at_once = false;
}

static bool has_line(const OrrPlotDef *def)
{
    for (uint32_t s = 0; s < def->series_count; s++)
        if (def->series[s].count >= 2)
            return true;
    return false;
}

void orr_ui_plot(OrrUi *ui, const char *id, OrrRect rect, const OrrPlotDef *def)
{
    OrrTouch touch = orr_ui_touch(ui, id, rect, NULL, TAKES_MOUSE | IS_SILENT);
    if (!orr_ui_latest_is_seen(ui))
        return;
    if (!has_line(def)) {
        OrrLabel style = {.tone = ORR_TONE_DIM, .align = ORR_ALIGN_CENTRE};
        rect = orr_rect_centred(rect, rect.width,
                                orr_ui_paragraph_height(ui, rect.width, style, def->empty_text));
        orr_ui_paragraph(ui, &rect, style, def->empty_text);
        return;
    }
    Plot plot = {.ui = ui, .def = def};
    draw_legend(&plot, &rect);
    plot.area = rect;
    orr_cut_top(&plot.area, ORR_UI_GAP);
    orr_cut_bottom(&plot.area, def->x.hidden ? ORR_UI_GAP : AXIS_HEIGHT);
    fit_scales(&plot);
    orr_cut_left(&plot.area, def->y.hidden ? 0 : widest_mark(&plot, &plot.y) + 6);
    if (plot.area.width < 1 || plot.area.height < 1)
        return;
    choose_step(&plot.x, plot.area.width / 64);
    choose_step(&plot.x,
                plot.area.width / fmaxf(64, widest_mark(&plot, &plot.x) * 1.5f + ORR_UI_GAP));
    draw_axes(&plot, rect);

    orr_gfx_push_clip(ui->gfx, orr_rect_inset(plot.area, -1, -3));
    for (uint32_t s = 0; s < def->series_count; s++)
        draw_series(&plot, &def->series[s]);
    if (touch.hovered && orr_rect_contains(plot.area, ui->mouse))
        read_out(&plot);
    orr_gfx_pop_clip(ui->gfx);
}

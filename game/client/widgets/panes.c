/* Panes, empty states and plots of history, which several screens share. Main thread only. */
#include "game/client/widgets/panes.h"

enum { PLOTTED_EMPIRE_LIMIT = 6 };

OrrRect pane_left(OrrRect *from, float width)
{
    OrrRect pane = orr_cut_left(from, width);
    orr_cut_left(from, ORR_UI_GAP);
    return pane;
}

OrrRect pane_right(OrrRect *from, float width)
{
    OrrRect pane = orr_cut_right(from, width);
    orr_cut_right(from, ORR_UI_GAP);
    return pane;
}

OrrRect pane_top(OrrRect *from, float height)
{
    OrrRect pane = orr_cut_top(from, height);
    orr_cut_top(from, ORR_UI_GAP);
    return pane;
}

OrrRect pane_bottom(OrrRect *from, float height)
{
    OrrRect pane = orr_cut_bottom(from, height);
    orr_cut_bottom(from, ORR_UI_GAP);
    return pane;
}

bool pane_icon_button(Screen *screen, const char *id, OrrRect *row, OrrIcon icon,
                      const char *tip_key)
{
    OrrRect rect = orr_rect_centred(orr_cut_right(row, ORR_UI_ROW), ORR_UI_ROW, ORR_UI_ROW);
    return piece_icon_button(screen, id, rect, icon, tip_key, false);
}

OrrRect pane_scroll_begin(Screen *screen, const char *id, OrrRect rect)
{
    return orr_ui_scroll_begin(screen->ui, id, orr_ui_panel(screen->ui, rect));
}

void pane_figure(Screen *screen, OrrRect rect, const char *caption, const char *figure)
{
    orr_ui_label(screen->ui, orr_cut_top(&rect, ORR_UI_LINE),
                 (OrrLabel){.type = ORR_TYPE_CAPTION, .tone = ORR_TONE_DIM}, caption);
    orr_ui_label(screen->ui, rect, (OrrLabel){.type = ORR_TYPE_TITLE}, figure);
}

void pane_empty(Screen *screen, OrrRect rect, OrrIcon icon, const char *title, const char *text)
{
    OrrUi *ui = screen->ui;
    OrrLabel style = {.tone = ORR_TONE_DIM, .align = ORR_ALIGN_CENTRE};
    float width = fminf(rect.width, 380);
    rect = orr_rect_centred(rect, width, 72 + orr_ui_paragraph_height(ui, width, style, text));
    orr_ui_icon(ui, pane_top(&rect, 32), icon, orr_fade(orr_ui_theme(ui)->dim, 0.7f));
    orr_ui_label(ui, pane_top(&rect, ORR_UI_ROW),
                 (OrrLabel){.type = ORR_TYPE_TITLE, .align = ORR_ALIGN_CENTRE}, title);
    orr_ui_paragraph(ui, &rect, style, text);
}

const double *pane_sample_years(Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    int32_t first_year = screen->rules->campaign.start.year;
    OrrTime start = orr_date_to_time((OrrDate){.year = first_year, .month = 1, .day = 1});
    double *years = orr_arena_alloc(&screen->scratch, snapshot->sample_count, sizeof *years);
    for (uint32_t i = 0; i < snapshot->sample_count; i++)
        years[i] = first_year + (double)(snapshot->samples[i].date - start) / (double)ORR_YEAR;
    return years;
}

static void format_year(void *context, double year, char *buffer, size_t size)
{
    (void)context;
    orr_text_format(buffer, size, "%.0f", floor(year));
}

static void format_number(void *screen, double number, char *buffer, size_t size)
{
    orr_text_copy(buffer, size, units_number(screen, number));
}

void pane_history_plot(Screen *screen, const char *id, OrrRect rect, const OrrSeries *series,
                       uint32_t count)
{
    orr_ui_plot(screen->ui, id, rect,
                &(OrrPlotDef){.series = series,
                              .series_count = count,
                              .x = {.format = format_year, .whole = true},
                              .y = {.format = format_number, .whole = true},
                              .context = screen,
                              .empty_text = say(screen, "diplomacy.plot.empty")});
}

/* It begins where the empire was met. */
static OrrSeries score_series(Screen *screen, EmpireId empire, const double *years)
{
    const Snapshot *snapshot = screen->snapshot;
    double *scores = orr_arena_alloc(&screen->scratch, snapshot->sample_count, sizeof *scores);
    uint32_t first = 0;
    for (uint32_t i = 0; i < snapshot->sample_count; i++) {
        scores[i] = snapshot->samples[i].scores[empire];
        first += first == i && scores[i] == 0;
    }
    return (OrrSeries){.name = name_of_empire(screen, empire),
                       .x = years + first,
                       .y = scores + first,
                       .count = snapshot->sample_count - first,
                       .colour = screen_empire_colour(screen, empire),
                       .dashed = empire != screen_empire(screen) && empire % 2 == 0};
}

void pane_score_plot(Screen *screen, OrrRect rect)
{
    const Snapshot *snapshot = screen->snapshot;
    const Standing *standings = snapshot->standings;
    const double *years = pane_sample_years(screen);
    OrrSeries series[PLOTTED_EMPIRE_LIMIT];
    bool plotted[EMPIRE_LIMIT] = {false};
    uint32_t count = 0;
    /* The player, then the leading rivals. */
    for (EmpireId next = screen_empire(screen);
         next != NO_EMPIRE && count < PLOTTED_EMPIRE_LIMIT;) {
        plotted[next] = true;
        series[count++] = score_series(screen, next, years);
        next = NO_EMPIRE;
        for (EmpireId id = 0; id < snapshot_contenders(snapshot); id++)
            if (!plotted[id] && standings[id].name.text[0] &&
                (next == NO_EMPIRE || standings[id].score.total > standings[next].score.total))
                next = id;
    }
    orr_ui_heading(screen->ui, &rect, say(screen, "victory.score"));
    pane_history_plot(screen, "scores", rect, series, count);
}

const Colony *pane_pick_colony(Screen *screen, const char *id, OrrRect rect, const Colony *shown)
{
    const Snapshot *snapshot = screen->snapshot;
    const char **names =
        (const char **)orr_arena_alloc(&screen->scratch, snapshot->colony_count, sizeof *names);
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        names[i] = name_of_place(screen, colony_place(&snapshot->colonies[i]));
    uint32_t chosen = (uint32_t)(shown - snapshot->colonies);
    return orr_ui_dropdown(screen->ui, id, rect, (OrrChoices){names, snapshot->colony_count},
                           &chosen)
               ? &snapshot->colonies[chosen]
               : NULL;
}

/* "If I change nothing": the forecast's heading and its plots. Main thread only. */
#include "game/client/screens/ahead/ahead_view.h"
#include "game/client/screens/economy/economy_view.h"

enum { HEAD_HEIGHT = 44, SPAN_WIDTH = 84, LIST_WIDTH = 632, CHOICE_WIDTH = 136 };

static void draw_spans(Screen *screen, OrrRect rect, const int32_t *years, uint32_t count)
{
    const char **labels = orr_arena_alloc(&screen->scratch, count, sizeof *labels);
    uint32_t chosen = 0;
    for (uint32_t i = 0; i < count; i++) {
        labels[i] = say_count(screen, "ahead.years", years[i]);
        chosen = years[i] == screen_forecast_years(screen) ? i : chosen;
    }
    if (orr_ui_segments(screen->ui, "span", rect, (OrrChoices){labels, count}, &chosen))
        screen_set_forecast_years(screen, years[chosen]);
    orr_ui_tip(screen->ui, say(screen, "ahead.years.tip"));
}

/* The base game's own are its stories and threats, which no forecast claims to have. */
static const char *mods_rules_left_out(Screen *screen, const Forecast *forecast)
{
    const char *rules = "";
    for (uint32_t i = 0; forecast && i < forecast->left_out_count; i++)
        if (strncmp(forecast->left_out[i].text, "base:", strlen("base:")) != 0)
            rules = words_append(screen, rules, forecast->left_out[i].text);
    return rules;
}

static void tip_assumptions(Screen *screen, const Forecast *forecast)
{
    orr_ui_tip_title(screen->ui, say(screen, "ahead.assumes"));
    orr_ui_tip(screen->ui, say(screen, "ahead.assumes.you"));
    orr_ui_tip(screen->ui, say(screen, "ahead.assumes.unknown"));
    orr_ui_tip(screen->ui, say(screen, "ahead.assumes.rivals"));
    const char *rules = mods_rules_left_out(screen, forecast);
    if (rules[0])
        orr_ui_tip(screen->ui, say(screen, "ahead.assumes.mods", "rules", rules));
}

/* What most limits how far it can be trusted. */
static const char *caveat(Screen *screen, const Forecast *forecast)
{
    const Empire *empire = &screen->snapshot->empire;
    for (EmpireId other = 0; other < snapshot_contenders(screen->snapshot); other++)
        if (stand_is_hostile(&empire->stands[other]))
            return "ahead.basis.war";
    return mods_rules_left_out(screen, forecast)[0] ? "ahead.basis.mods" : NULL;
}

static void draw_head(Screen *screen, OrrRect head, const Forecast *forecast)
{
    static const int32_t years[] = {2, 5, 10, 20};
    const uint32_t count = ORR_COUNT(years);
    const OrrLabel title = {.type = ORR_TYPE_TITLE};
    const char *words = say(screen, "ahead.title");
    orr_ui_label(screen->ui, orr_cut_left(&head, orr_ui_label_width(screen->ui, title, words) + 16),
                 title, words);
    draw_spans(screen, pane_right(&head, (float)(count * SPAN_WIDTH)), years, count);
    const char *warning = forecast ? caveat(screen, forecast) : NULL;
    orr_ui_label(screen->ui, head,
                 (OrrLabel){.tone = warning ? ORR_TONE_WARNING : ORR_TONE_DIM,
                            .icon = warning ? ORR_ICON_WARNING : ORR_ICON_HELP},
                 forecast ? say(screen, warning ? warning : "ahead.basis", "date",
                                piece_month(screen, forecast->until))
                          : say(screen, "ahead.working"));
    if (piece_tip_over(screen, head))
        tip_assumptions(screen, forecast);
}

/* Where there are too many minerals for one plot, those that fall furthest. */
static uint32_t pick_minerals(const Screen *screen, const Forecast *forecast, Trend trend,
                              Good picked[FEW_MINERALS])
{
    double change[GOOD_LIMIT];
    FOR_EACH_MINERAL(mineral, screen->rules) {
        double now = trend_value(forecast->samples, trend, mineral),
               then = trend_value(&forecast->samples[forecast->sample_count - 1], trend, mineral);
        change[mineral] = screen->rules->mineral_count <= FEW_MINERALS ? mineral
                          : now > 0                                    ? then / now
                                                                       : 1e9;
    }
    uint32_t count = (uint32_t)smaller(FEW_MINERALS, screen->rules->mineral_count);
    for (uint32_t i = 0; i < count; i++) {
        picked[i] = FIRST_MINERAL;
        FOR_EACH_MINERAL(mineral, screen->rules)
            picked[i] = change[mineral] < change[picked[i]] ? mineral : picked[i];
        change[picked[i]] = INFINITY;
    }
    return count;
}

/* Now and at the end, in all; the tooltip has each mineral. */
static void draw_change(Screen *screen, OrrRect rect, const Forecast *forecast, Trend trend)
{
    const Sample *first = forecast->samples, *last = first + forecast->sample_count - 1;
    UnitsFn *units = trend_units(trend);
    double now = 0, then = 0;
    uint32_t parts = trend >= TREND_STOCK ? screen->rules->mineral_count : 1;
    for (uint32_t i = 0; i < parts; i++) {
        now += trend_value(first, trend, FIRST_MINERAL + (Good)i);
        then += trend_value(last, trend, FIRST_MINERAL + (Good)i);
    }
    orr_ui_label(
        screen->ui, rect,
        (OrrLabel){.type = ORR_TYPE_STRONG,
                   .tone = then < 0 ? ORR_TONE_BAD : ORR_TONE_PLAIN,
                   .align = ORR_ALIGN_RIGHT},
        say(screen, "ahead.change", "now", units(screen, now), "then", units(screen, then)));
    if (!piece_tip_over(screen, rect))
        return;
    orr_ui_tip_title(screen->ui,
                     say(screen, "ahead.change", "now", piece_month(screen, first->date), "then",
                         piece_month(screen, last->date)));
    for (uint32_t i = 0; i < parts; i++) {
        Good mineral = FIRST_MINERAL + (Good)i;
        orr_ui_tip_row(screen->ui,
                       trend >= TREND_STOCK ? name_of_good(screen, mineral)
                                            : say_name(screen, "trend", trend_names[trend]),
                       say(screen, "ahead.change", "now",
                           units(screen, trend_value(first, trend, mineral)), "then",
                           units(screen, trend_value(last, trend, mineral))),
                       ORR_TONE_PLAIN);
    }
}

static void draw_plot(Screen *screen, OrrRect rect, const Forecast *forecast, uint32_t *chosen)
{
    OrrRect body = orr_ui_panel(screen->ui, rect), head = pane_top(&body, ORR_UI_CONTROL);
    orr_ui_dropdown(screen->ui, "shown", orr_cut_left(&head, fminf(CHOICE_WIDTH, head.width / 2)),
                    piece_choices(screen, "trend", trend_names), chosen);
    Trend trend = *chosen;
    draw_change(screen, head, forecast, trend);
    Good minerals[FEW_MINERALS] = {FIRST_MINERAL};
    uint32_t count = trend >= TREND_STOCK ? pick_minerals(screen, forecast, trend, minerals) : 1;
    OrrTime since = screen->snapshot->date - (forecast->until - forecast->from) / 2;
    OrrSeries series[2 * FEW_MINERALS];
    for (size_t i = 0; i < count; i++) {
        series[2 * i] = trend_past(screen, trend, minerals[i], since);
        series[2 * i + 1] = trend_ahead(screen, trend, minerals[i]);
    }
    economy_plot(screen, body, series, 2 * count, trend_units(trend));
}

/* A narrow window has room for one column of plots. */
static void draw_plots(Screen *screen, OrrRect area, const Forecast *forecast)
{
    AheadState *state = screen->state;
    uint32_t columns = area.width >= 600 ? 2 : 1;
    OrrRect upper = pane_top(&area, floorf((area.height - ORR_UI_GAP) / 2));
    for (uint32_t i = 0; i < 2 * columns; i++) {
        orr_ui_push_number(screen->ui, "plot", i);
        draw_plot(screen, orr_rect_column(i % 2 ? area : upper, i / 2, columns, ORR_UI_GAP),
                  forecast, &state->trends[i]);
        orr_ui_pop_id(screen->ui);
    }
}

static void draw(Screen *screen, OrrRect area)
{
    AheadState *state = screen->state;
    if (!state->has_begun)
        *state = (AheadState){true, .trends = {TREND_MONEY, TREND_STOCK, TREND_FUEL, TREND_MINED}};
    const Forecast *forecast = screen_forecast(screen);
    OrrRect head = pane_top(&area, HEAD_HEIGHT);
    orr_ui_panel(screen->ui, head);
    draw_head(screen, orr_rect_inset(head, 12, (HEAD_HEIGHT - ORR_UI_CONTROL) / 2.0f), forecast);
    if (!forecast) {
        pane_empty(screen, orr_ui_panel(screen->ui, area), ORR_ICON_CLOCK,
                   say(screen, "ahead.working"), say(screen, "ahead.working.why"));
        return;
    }
    OrrRect list = pane_left(&area, fmaxf(LIST_WIDTH, floorf(area.width * 0.42f)));
    ahead_draw_list(screen, orr_ui_panel(screen->ui, list), forecast);
    draw_plots(screen, area, forecast);
}

const ScreenDef ahead_screen = {.name = "ahead",
                                .needs_game = true,
                                .outlasts_journeys = true,
                                .state_size = sizeof(AheadState),
                                .draw = draw};

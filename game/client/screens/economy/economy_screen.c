/* The economy screen: its tabs, the axes of its plots, and the page of governors. Main thread. */
#include "game/client/screens/economy/economy_view.h"

enum { PAGE_ORE, PAGE_TREASURY, PAGE_FREIGHT, PAGE_SITES, PAGE_GOVERNORS, PAGE_MARKET };
enum { RECENT_ACT_LIMIT = 12, LOG_LOOKBACK = 4000, FIRST_YEAR = 2000, SETTING_HEIGHT = 112 };

double economy_year(OrrTime date)
{
    return FIRST_YEAR + (double)date / (double)ORR_YEAR;
}

typedef struct {
    Screen *screen;
    const char *(*units)(Screen *screen, double value);
} PlotWords;

static void format_year(void *context, double year, char *buffer, size_t size)
{
    const PlotWords *words = context;
    OrrTime date = (OrrTime)((year - FIRST_YEAR) * (double)ORR_YEAR);
    if (year == floor(year))
        orr_text_format(buffer, size, "%.0f", year);
    else
        orr_text_copy(buffer, size, piece_month(words->screen, date));
}

static void format_value(void *context, double value, char *buffer, size_t size)
{
    const PlotWords *words = context;
    orr_text_copy(buffer, size, words->units(words->screen, value));
}

void economy_plot(Screen *screen, OrrRect rect, const OrrSeries *series, uint32_t count,
                  const char *(*units)(Screen *screen, double value))
{
    PlotWords words = {screen, units};
    orr_ui_plot(screen->ui, "plot", rect,
                &(OrrPlotDef){.series = series,
                              .series_count = count,
                              .x.format = format_year,
                              .y.format = format_value,
                              .context = &words,
                              .empty_text = say(screen, "economy.plot.empty")});
}

static void draw_recent_acts(Screen *screen, OrrRect *from, Area area)
{
    uint32_t shown = 0,
             oldest = screen->log_count - (uint32_t)smaller(screen->log_count, LOG_LOOKBACK);
    for (uint32_t i = screen->log_count; i-- > oldest && shown < RECENT_ACT_LIMIT;) {
        const Event *event = &screen->log[i];
        if (event->kind != EVENT_AUTOMATION || event->item != (int32_t)area)
            continue;
        orr_ui_label(screen->ui, orr_cut_top(from, 16), LABEL_NOTE,
                     units_date(screen, event->date));
        orr_ui_paragraph(screen->ui, from, (OrrLabel){.type = ORR_TYPE_SMALL},
                         words_event(screen, event));
        orr_cut_top(from, ORR_UI_GAP);
        shown++;
    }
    if (shown == 0)
        piece_note(screen, from, say(screen, "economy.acts.none"));
}

/* The colonies that have a building governor of their own. */
static void draw_exceptions(Screen *screen, OrrRect *from)
{
    uint32_t shown = 0;
    for (uint32_t i = 0; i < screen->snapshot->colony_count; i++) {
        const Colony *colony = &screen->snapshot->colonies[i];
        if (!colony->has_own_governor)
            continue;
        if (shown++ == 0)
            orr_ui_heading(screen->ui, from, say(screen, "economy.own_governors"));
        OrrRowDef row = {.label = name_of_place(screen, colony_place(colony)),
                         .detail =
                             say_name(screen, "automation", automation_names[colony->governor]),
                         .detail_tone = ORR_TONE_DIM,
                         .icon = ICON_COLONY};
        if (orr_ui_row(screen->ui, words_format(screen, "at.%u.%u", colony->system, colony->body),
                       orr_cut_top(from, ORR_UI_ROW), row)
                .touch.clicked)
            screen_open_at(screen, "colony", colony_place(colony));
    }
    orr_cut_top(from, shown ? ORR_UI_GAP : 0);
}

static bool is_suggesting(const Snapshot *snapshot, Area governor)
{
    for (uint32_t i = 0; i < snapshot->suggestion_count; i++)
        if (snapshot->suggestions[i].area == governor)
            return true;
    return snapshot->empire.automation[governor] == AUTOMATION_SUGGEST;
}

static void draw_governor(Screen *screen, OrrRect area, Area governor)
{
    static const OrrIcon icons[GOVERNOR_COUNT] = {ICON_SURVEY,   ICON_FREIGHTER, ICON_BUILDING,
                                                  ICON_RESEARCH, ICON_WARSHIP,   ICON_COLONY_SHIP};
    OrrUi *ui = screen->ui;
    orr_ui_label(ui, orr_cut_top(&area, 32),
                 (OrrLabel){.type = ORR_TYPE_STRONG, .icon = icons[governor]},
                 say_name(screen, "governor", area_names[governor]));
    OrrRect setting = area;
    governor_draw_setting(screen, &setting, governor);
    orr_cut_top(&area, fmaxf(SETTING_HEIGHT, setting.y - area.y));
    OrrRect rest = orr_ui_scroll_begin(ui, area_names[governor], area);
    if (governor == AREA_BUILDING)
        draw_exceptions(screen, &rest);
    if (is_suggesting(screen->snapshot, governor)) {
        orr_ui_heading(ui, &rest, say(screen, "economy.suggestions"));
        if (governor_draw_suggestions(screen, &rest, governor, (Place){0}) == 0)
            piece_note(screen, &rest, say(screen, "economy.suggestions.none"));
        orr_cut_top(&rest, ORR_UI_GAP);
    }
    orr_ui_heading(ui, &rest, say(screen, "economy.acts"));
    draw_recent_acts(screen, &rest, governor);
    orr_ui_scroll_end(ui, rest);
}

static void draw_governors(Screen *screen, OrrRect area)
{
    for (Area governor = 0; governor < (Area)GOVERNOR_COUNT; governor++)
        draw_governor(
            screen,
            orr_ui_panel(screen->ui, orr_rect_column(area, governor, GOVERNOR_COUNT, ORR_UI_GAP)),
            governor);
}

static void draw(Screen *screen, OrrRect area)
{
    static const char *const names[] = {"ore",       "treasury", "freight", "sites",
                                        "governors", "market",   NULL};
    static void (*const pages[])(Screen *, OrrRect) = {
        [PAGE_ORE] = economy_draw_ore,         [PAGE_TREASURY] = economy_draw_treasury,
        [PAGE_FREIGHT] = economy_draw_freight, [PAGE_SITES] = economy_draw_sites,
        [PAGE_GOVERNORS] = draw_governors,     [PAGE_MARKET] = economy_draw_market};
    EconomyState *state = screen->state;
    OrrChoices tabs = piece_choices(screen, "economy.page", names);
    tabs.count -= !market_is_open(screen->rules, &screen->snapshot->empire, screen->snapshot->date);
    state->page = state->page < tabs.count ? state->page : PAGE_ORE;
    orr_ui_tabs(screen->ui, "page", orr_cut_top(&area, ORR_UI_CONTROL), tabs, &state->page);
    orr_cut_top(&area, ORR_UI_GAP);
    orr_ui_push_id(screen->ui, names[state->page]);
    pages[state->page](screen, area);
    orr_ui_pop_id(screen->ui);
}

/* To be opened at a whole system is to be asked where to settle, and at a body, about freight. */
static void open_at(Screen *screen, Place place)
{
    EconomyState *state = screen->state;
    if (place.kind == PLACE_SYSTEM)
        state->page = PAGE_SITES;
    else if (place.kind == PLACE_BODY)
        state->page = PAGE_FREIGHT;
}

const ScreenDef economy_screen = {.name = "economy",
                                  .needs_game = true,
                                  .outlasts_journeys = true,
                                  .state_size = sizeof(EconomyState),
                                  .draw = draw,
                                  .open = open_at};

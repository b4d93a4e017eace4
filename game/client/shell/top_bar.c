/* The bar along the top: a tab for each screen, the treasury and research. Main thread only. */
#include "game/client/shell/shell.h"
#include "game/client/widgets/sheets.h"
#include "game/rules/technologies.h"

static bool is_showing(const Screen *screen, const char *name)
{
    return strcmp(screen->client->navigation.current->name, name) == 0;
}

/* What the tools and the readings need, and what a tab has round its word. */
enum { RIGHT_WIDTH = 384, TAB_MARGIN = 22, LEAST_TAB_MARGIN = 10, ICON_TAB_WIDTH = 32 };
/* What the treasury with its yearly change needs, beside the shortest reading of research. */
enum { BOTH_READINGS_WIDTH = 244 };

static float word_width(Screen *screen, const char *name)
{
    return orr_ui_label_width(screen->ui, (OrrLabel){0}, say_name(screen, "screen", name));
}

static void draw_tab(Screen *screen, OrrRect *bar, const char *name, float margin)
{
    OrrButtonDef tab = {.label = say_name(screen, "screen", name),
                        .kind = ORR_BUTTON_QUIET,
                        .selected = is_showing(screen, name)};
    if (orr_ui_button(screen->ui, name, orr_cut_left(bar, word_width(screen, name) + margin), tab))
        navigation_open_tab(screen, name);
}

static void tip_budget(Screen *screen, double balance)
{
    OrrUi *ui = screen->ui;
    const Empire *empire = &screen->snapshot->empire;
    orr_ui_tip_title(ui, say(screen, "hud.money"));
    orr_ui_tip_row(ui, say(screen, "hud.tax"),
                   units_signed(screen, units_money(screen, (double)empire->budget.tax)),
                   ORR_TONE_GOOD);
    orr_ui_tip_row(ui, say(screen, "hud.building_upkeep"),
                   units_money(screen, (double)-empire->budget.building_upkeep), ORR_TONE_PLAIN);
    orr_ui_tip_row(ui, say(screen, "hud.ship_upkeep"),
                   units_money(screen, (double)-empire->budget.ship_upkeep), ORR_TONE_PLAIN);
    orr_ui_tip_total(ui, say(screen, "hud.each_year"),
                     units_signed(screen, units_money(screen, balance)));
}

/* False, and nothing drawn, if the bar has no room left. */
static bool draw_reading(Screen *screen, OrrRect *bar, const char *opens, OrrRowDef row)
{
    float width = orr_ui_label_width(screen->ui, (OrrLabel){.icon = row.icon}, row.label) + 14;
    if (row.detail)
        width += orr_ui_label_width(screen->ui, (OrrLabel){.type = ORR_TYPE_SMALL}, row.detail) +
                 ORR_UI_GAP;
    if (width > bar->width)
        return false;
    OrrRect rect = orr_rect_centred(orr_cut_right(bar, width), width, ORR_UI_CONTROL);
    if (orr_ui_row(screen->ui, words_format(screen, "%s.reading", opens), rect, row).touch.clicked)
        navigation_open_tab(screen, opens);
    orr_cut_right(bar, ORR_UI_GAP);
    return true;
}

static void draw_money(Screen *screen, OrrRect *bar)
{
    const Empire *empire = &screen->snapshot->empire;
    double balance =
        (double)(empire->budget.tax - empire->budget.building_upkeep - empire->budget.ship_upkeep);
    OrrRowDef row = {
        .icon = ICON_MONEY,
        .label = units_money(screen, (double)empire->money),
        .tone = empire->money < 0 ? ORR_TONE_BAD : ORR_TONE_PLAIN,
        .detail = bar->width >= BOTH_READINGS_WIDTH
                      ? units_yearly(screen, units_signed(screen, units_number(screen, balance)))
                      : NULL,
        .detail_tone = balance < 0 ? ORR_TONE_WARNING : ORR_TONE_DIM};
    if (draw_reading(screen, bar, "economy", row) && orr_ui_tip_wanted(screen->ui))
        tip_budget(screen, balance);
}

static void draw_research(Screen *screen, OrrRect *bar)
{
    const Empire *empire = &screen->snapshot->empire;
    if (empire->research_count == 0) {
        OrrRowDef idle = {.icon = ICON_RESEARCH,
                          .label = say(screen, "hud.labs_idle"),
                          .tone = ORR_TONE_WARNING},
                  brief = {.icon = ICON_RESEARCH, .label = "!", .tone = ORR_TONE_WARNING};
        if (technologies_remain(screen->rules, empire) &&
            !draw_reading(screen, bar, "research", idle) &&
            draw_reading(screen, bar, "research", brief))
            orr_ui_tip(screen->ui, idle.label);
        return;
    }
    const TechDef *tech = &screen->rules->techs[empire->research_queue[0]];
    const char *share = units_percent(
        screen, floor(fmin(1, (double)empire->research_points / (double)tech->cost) * 100) / 100);
    if (!draw_reading(screen, bar, "research",
                      (OrrRowDef){.icon = ICON_RESEARCH, .label = tech->name, .detail = share}) &&
        !draw_reading(screen, bar, "research", (OrrRowDef){.icon = ICON_RESEARCH, .label = share}))
        return;
    OrrUi *ui = screen->ui;
    if (!orr_ui_tip_wanted(ui))
        return;
    double left = fmax(0, (double)(tech->cost - empire->research_points)),
           rate = (double)empire->budget.research;
    const Forecast *forecast = screen_forecast(screen);
    OrrTime ready = forecast ? forecast->researched[empire->research_queue[0]] : ORR_NEVER;
    if (ready == ORR_NEVER && rate > 0)
        ready = forecast_after_years(screen->snapshot->date, left / rate);
    orr_ui_tip_title(ui, tech->name);
    orr_ui_tip_row(ui, say(screen, "hud.points_left"), units_number(screen, left), ORR_TONE_PLAIN);
    orr_ui_tip_row(ui, say(screen, "hud.labs"), units_yearly(screen, units_number(screen, rate)),
                   ORR_TONE_PLAIN);
    orr_ui_tip_total(ui, say(screen, "hud.ready_in"),
                     ready != ORR_NEVER
                         ? units_duration(screen, (double)(ready - screen->snapshot->date))
                         : units_date(screen, ORR_NEVER));
}

static void draw_tools(Screen *screen, OrrRect *bar)
{
    static const struct {
        Action action;
        OrrIcon icon;
    } tools[] = {{ACTION_HELP, ORR_ICON_HELP}, {ACTION_SETTINGS, ORR_ICON_SETTINGS}};
    for (size_t i = 0; i < ORR_COUNT(tools); i++) {
        const char *name = action_names[tools[i].action];
        if (keys_button(screen, orr_cut_right(bar, 32), tools[i].icon, tools[i].action,
                        is_showing(screen, name)))
            navigation_open_tab(screen, name);
    }
    if (screen->snapshot &&
        keys_button(screen, orr_cut_right(bar, 32), ORR_ICON_SEARCH, ACTION_SEARCH, false))
        dialog_open(screen, DIALOG_SEARCH);
    if (screen->snapshot && keys_button(screen, orr_cut_right(bar, 32), ICON_ECLIPSE,
                                        ACTION_ALMANAC, is_showing(screen, "almanac")))
        navigation_open_tab(screen, "almanac");
    orr_cut_right(bar, ORR_UI_GAP);
}

static bool has_tab(Screen *screen, Action action)
{
    return action == ACTION_AFFAIRS ? sheet_has_affairs(screen)
                                    : action != ACTION_PEOPLE || screen->snapshot->person_count > 0;
}

/* NULL for a tab that always keeps its word. */
static OrrIcon tab_icon(Action action)
{
    return action == ACTION_AHEAD     ? ORR_ICON_ARROW
           : action == ACTION_PEOPLE  ? ICON_PEOPLE
           : action == ACTION_AFFAIRS ? ICON_FLAG
                                      : NULL;
}

static bool has_ended(const Snapshot *snapshot)
{
    return snapshot->outcome.victory != VICTORY_NONE || snapshot->empire.defeated;
}

/* What is left for each tab's margin, once the readings have their room. */
static float spare_margin(Screen *screen, float width, bool uses_icons)
{
    float count = has_ended(screen->snapshot);
    width -= RIGHT_WIDTH + count * word_width(screen, "ending");
    for (Action action = ACTION_SYSTEM; action <= ACTION_AFFAIRS; action++) {
        if (!has_tab(screen, action))
            continue;
        bool is_icon = uses_icons && tab_icon(action);
        width -= is_icon ? ICON_TAB_WIDTH : word_width(screen, action_names[action]);
        count += !is_icon;
    }
    return floorf(width / count);
}

/* Long words close up, and then the last tabs turn into icons. */
static void draw_tabs(Screen *screen, OrrRect *bar)
{
    bool uses_icons = spare_margin(screen, bar->width, false) < LEAST_TAB_MARGIN;
    float margin =
        fmaxf(LEAST_TAB_MARGIN, fminf(TAB_MARGIN, spare_margin(screen, bar->width, uses_icons)));
    for (Action action = ACTION_SYSTEM; action <= ACTION_AFFAIRS; action++) {
        const char *name = action_names[action];
        if (!has_tab(screen, action))
            continue;
        if (!uses_icons || !tab_icon(action)) {
            draw_tab(screen, bar, name, margin);
            keys_tip(screen, action);
        } else if (keys_button(screen, orr_cut_left(bar, ICON_TAB_WIDTH), tab_icon(action), action,
                               is_showing(screen, name))) {
            navigation_open_tab(screen, name);
        }
    }
    if (has_ended(screen->snapshot))
        draw_tab(screen, bar, "ending", margin);
}

void top_bar_draw(Screen *screen, OrrRect bar)
{
    OrrUi *ui = screen->ui;
    orr_ui_push_id(ui, "top");
    orr_ui_panel(ui, orr_rect_inset(bar, -1, 0));
    bar = orr_rect_inset(bar, ORR_UI_GAP, 1);
    if (!screen->snapshot) {
        OrrButtonDef back = {
            .label = say(screen, "common.back"), .icon = ORR_ICON_LEFT, .kind = ORR_BUTTON_QUIET};
        if (orr_ui_button(ui, "back", orr_cut_left(&bar, orr_ui_button_width(ui, back)), back))
            screen_back(screen);
        draw_tools(screen, &bar);
        orr_ui_label(ui, orr_rect_inset(bar, ORR_UI_GAP, 0), (OrrLabel){.type = ORR_TYPE_TITLE},
                     say_name(screen, "screen", screen->client->navigation.current->name));
        orr_ui_pop_id(ui);
        return;
    }
    if (orr_ui_button(ui, "menu", orr_cut_left(&bar, 32),
                      (OrrButtonDef){.icon = ORR_ICON_MENU, .kind = ORR_BUTTON_QUIET}))
        screen_open(screen, "menu");
    orr_ui_tip(ui, say(screen, "screen.menu"));
    orr_cut_left(&bar, 4);
    draw_tabs(screen, &bar);
    draw_tools(screen, &bar);
    draw_money(screen, &bar);
    draw_research(screen, &bar);
    orr_ui_pop_id(ui);
}

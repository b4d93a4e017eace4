/* Research: what the labs are on, the queue and the governor, round the tree. Main thread only. */
#include "game/client/screens/research/research.h"

enum { SIDE_WIDTH = 304, STRIP_HEIGHT = 64, RECENT_LINES = 2000 };

static const Advice *find_suggestion(const Snapshot *snapshot)
{
    for (uint32_t i = 0; i < snapshot->suggestion_count; i++)
        if (snapshot->suggestions[i].command.kind == COMMAND_RESEARCH)
            return &snapshot->suggestions[i];
    return NULL;
}

static void tip_output(Screen *screen)
{
    OrrUi *ui = screen->ui;
    const Snapshot *snapshot = screen->snapshot;
    if (!orr_ui_tip_wanted(ui))
        return;
    orr_ui_tip_title(ui, say(screen, "research.output"));
    for (const Colony *colony = snapshot->colonies;
         colony < snapshot->colonies + snapshot->colony_count; colony++)
        if (colony->output.research > 0)
            orr_ui_tip_row(ui, name_of_place(screen, colony_place(colony)),
                           units_whole(screen, colony->output.research), ORR_TONE_PLAIN);
    orr_ui_tip_total(ui, say(screen, "research.output.total"),
                     units_whole(screen, snapshot->empire.budget.research));
    orr_ui_tip(ui, say(screen, "research.output.tip", "bonus",
                       units_percent(screen, snapshot->empire.bonus[MODIFIER_RESEARCH] / 100.0)));
    piece_tip_modifiers(screen, MODIFIER_RESEARCH);
}

static void draw_progress(Screen *screen, OrrRect rect)
{
    OrrUi *ui = screen->ui;
    const Empire *empire = &screen->snapshot->empire;
    const char *banked = units_whole(screen, empire->research_points);
    OrrRect top = orr_cut_top(&rect, ORR_UI_ROW);
    if (empire->research_count == 0) {
        bool all_known = !technologies_remain(screen->rules, empire);
        orr_ui_label(ui, top,
                     (OrrLabel){.type = ORR_TYPE_STRONG,
                                .tone = all_known ? ORR_TONE_GOOD : ORR_TONE_WARNING,
                                .icon = all_known ? ORR_ICON_CHECK : ORR_ICON_WARNING},
                     say(screen, all_known ? "research.all_known" : "research.idle"));
        orr_ui_label(ui, rect, (OrrLabel){.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM},
                     say(screen, all_known ? "research.all_known.why" : "research.idle.why",
                         "points", banked));
        return;
    }
    TechId id = empire->research_queue[0];
    const TechDef *tech = &screen->rules->techs[id];
    OrrTime ready = ((const ResearchView *)screen->state)->ready[id];
    const char *due = ready == ORR_NEVER
                          ? say(screen, "research.no_labs")
                          : say(screen, "voyage.date", "date", units_date(screen, ready), "time",
                                units_duration(screen, (double)(ready - screen->snapshot->date)));
    OrrLabel style = {.tone = ready == ORR_NEVER ? ORR_TONE_WARNING : ORR_TONE_DIM};
    orr_ui_label(ui, orr_cut_right(&top, orr_ui_label_width(ui, style, due)), style, due);
    orr_ui_label(ui, top, (OrrLabel){.type = ORR_TYPE_STRONG, .icon = ICON_RESEARCH}, tech->name);
    orr_ui_progress(ui, orr_rect_inset(rect, 0, 3),
                    (double)empire->research_points / (double)larger(1, tech->cost),
                    ORR_TONE_ACCENT,
                    say(screen, "common.of", "part", banked, "whole",
                        say_count(screen, "count.point", tech->cost)));
    orr_ui_tip(ui, say(screen, "research.progress.tip"));
}

static void draw_strip(Screen *screen, OrrRect rect)
{
    const Empire *empire = &screen->snapshot->empire;
    OrrRect inside = orr_ui_panel(screen->ui, rect);
    pane_figure(screen, pane_right(&inside, 88), say(screen, "research.known.brief"),
                say(screen, "common.of", "part", units_whole(screen, empire->tech_count), "whole",
                    units_whole(screen, screen->rules->tech_count)));
    pane_figure(screen, pane_right(&inside, 104), say(screen, "research.output"),
                units_yearly(screen, units_whole(screen, empire->budget.research)));
    tip_output(screen);
    orr_cut_right(&inside, 2 * ORR_UI_GAP);
    draw_progress(screen, inside);
}

static const char *last_decision(Screen *screen)
{
    for (uint32_t back = 1; back <= screen->log_count && back <= RECENT_LINES; back++) {
        const Event *event = &screen->log[screen->log_count - back];
        if (event->kind == EVENT_AUTOMATION && event->item == AREA_RESEARCH)
            return words_event(screen, event);
    }
    return "";
}

static void draw_governor(Screen *screen, OrrRect *body)
{
    piece_section(screen, body, "research.governor");
    governor_draw_setting(screen, body, AREA_RESEARCH);
    orr_cut_top(body, ORR_UI_GAP);
    governor_draw_suggestions(screen, body, AREA_RESEARCH, (Place){0});
    if (screen->snapshot->empire.automation[AREA_RESEARCH] == AUTOMATION_AUTO)
        orr_ui_paragraph(screen->ui, body, (OrrLabel){.type = ORR_TYPE_SMALL},
                         last_decision(screen));
}

static void draw_queued(Screen *screen, OrrRect row, uint32_t place)
{
    ResearchView *research = screen->state;
    TechId id = screen->snapshot->empire.research_queue[place];
    if (pane_icon_button(screen, "drop", &row, ORR_ICON_CLOSE, "research.drop.tip"))
        research_unqueue(screen, id);
    if (place == 0)
        orr_cut_right(&row, ORR_UI_ROW);
    else if (pane_icon_button(screen, "first", &row, ORR_ICON_UP, "research.first.tip"))
        research_queue(screen, id, true);
    OrrRowDef def = {.label = screen->rules->techs[id].name,
                     .detail = units_date(screen, research->ready[id]),
                     .selected = research->selected == id};
    if (orr_ui_row(screen->ui, "tech", row, def).touch.clicked)
        research_select(screen, id);
    research_tip(screen, id);
}

static void draw_queue(Screen *screen, OrrRect rect)
{
    OrrUi *ui = screen->ui;
    uint32_t count = screen->snapshot->empire.research_count;
    OrrRect body = pane_scroll_begin(screen, "queue", rect);
    orr_ui_heading(ui, &body, say(screen, "research.queue"));
    if (count == 0)
        piece_note(screen, &body, say(screen, "research.queue.empty"));
    for (uint32_t place = 0; place < count; place++) {
        orr_ui_push_number(ui, "place", place);
        draw_queued(screen, orr_cut_top(&body, 36), place);
        orr_ui_pop_id(ui);
    }
    draw_governor(screen, &body);
    orr_ui_scroll_end(ui, body);
}

/* What the labs are on, or else what the governor would pick, or else the cheapest. */
static TechId first_selection(const Screen *screen)
{
    const Empire *empire = &screen->snapshot->empire;
    const TechDef *techs = screen->rules->techs;
    const Advice *advice = find_suggestion(screen->snapshot);
    if (empire->research_count > 0 || advice)
        return empire->research_count > 0 ? empire->research_queue[0]
                                          : advice->command.with.research.technology;
    TechId cheapest = 0;
    for (TechId id = 0; id < (TechId)screen->rules->tech_count; id++)
        if (technology_is_open(screen->rules, empire, id) &&
            (!technology_is_open(screen->rules, empire, cheapest) ||
             techs[id].cost < techs[cheapest].cost))
            cheapest = id;
    return cheapest;
}

static void draw(Screen *screen, OrrRect area)
{
    ResearchView *research = screen->state;
    if (screen->rules->tech_count == 0) {
        pane_empty(screen, area, ICON_RESEARCH, say(screen, "research.all_known"), "");
        return;
    }
    research_forecast(screen);
    if (!research->has_selected)
        research_select(screen, first_selection(screen));
    research->has_selected = true;
    OrrRect side = pane_right(&area, SIDE_WIDTH);
    draw_strip(screen, pane_top(&area, STRIP_HEIGHT));
    research_draw_tree(screen, area);
    research_draw_detail(screen, pane_top(&side, floorf(side.height * 0.6f)));
    draw_queue(screen, side);
    if (research->is_asking)
        research_ask(screen);
}

static void open(Screen *screen, Place place)
{
    (void)place;
    ResearchView *research = screen->state;
    research->has_selected = research->is_asking = false;
}

const ScreenDef research_screen = {.name = "research",
                                   .needs_game = true,
                                   .outlasts_journeys = true,
                                   .state_size = sizeof(ResearchView),
                                   .draw = draw,
                                   .open = open};

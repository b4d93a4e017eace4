/* How the campaign ended, and the way there. Before the end, it is the story so far. Main thread
 * only. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/client/screens/ending/ending_view.h"
#include "game/client/travel.h"

enum { MARGIN = 24, MILESTONE_LIMIT = 400, DATE_WIDTH = 76, NOTABLES_WIDTH = 264 };

typedef struct {
    uint32_t milestones[MILESTONE_LIMIT], count, sifted; /* lines of the log */
    uint32_t log_cuts, tab;
    uint32_t seen[KIND_LIMIT];
    Outcome defeat; /* the fall of our empire ends the campaign for us alone */
} Ending;

static bool is_milestone(const Screen *screen, const Event *event, uint32_t nth)
{
    if (event->kind == EVENT_RESEARCHED && screen->rules->techs[event->item].opens_gates)
        return true;
    Milestone which = event_def(event->kind)->milestone;
    return which == MILESTONE_EACH || (which == MILESTONE_FIRST && nth == 1) ||
           (which == MILESTONE_DOUBLING && (nth & (nth - 1)) == 0);
}

static void sift(Screen *screen)
{
    Ending *ending = screen->state;
    if (ending->log_cuts != screen->log_cuts)
        *ending =
            (Ending){.log_cuts = screen->log_cuts, .tab = ending->tab, .defeat = ending->defeat};
    for (; ending->sifted < screen->log_count; ending->sifted++) {
        const Event *event = &screen->log[ending->sifted];
        if (event->kind == EVENT_DEFEAT)
            ending->defeat = (Outcome){(Victory)event->item, event->empire, event->date};
        if (!is_milestone(screen, event, ++ending->seen[event->kind]))
            continue;
        /* Once it is full, the last place keeps the latest, so the end itself is never lost. */
        ending->count -= ending->count == MILESTONE_LIMIT;
        ending->milestones[ending->count++] = ending->sifted;
    }
}

static Outcome outcome_of(const Screen *screen)
{
    const Ending *ending = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    if (ending->defeat.victory != VICTORY_NONE)
        return ending->defeat;
    if (snapshot->outcome.victory == VICTORY_NONE && snapshot->empire.defeated)
        return (Outcome){VICTORY_CONQUEST, NO_EMPIRE, snapshot->date};
    return snapshot->outcome;
}

static void draw_tallies(Screen *screen, OrrRect rect)
{
    const Snapshot *snapshot = screen->snapshot;
    /* A fallen empire has nothing left, and is remembered as it was at its height. */
    bool fallen = snapshot->empire.defeated;
    const char *const names[] = {fallen ? "most_people" : "people",
                                 fallen ? "most_colonies" : "colonies",
                                 "systems",
                                 "techs",
                                 "battles",
                                 "score"};
    int64_t people = 0, colonies = snapshot->colony_count, won = 0;
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        people += snapshot->colonies[i].stock[GOOD_PEOPLE];
    for (uint32_t i = 0; fallen && i < snapshot->sample_count; i++) {
        const Sample *sample = &snapshot->samples[i];
        people = sample->stock[GOOD_PEOPLE] > people ? sample->stock[GOOD_PEOPLE] : people;
        colonies = sample->colonies > colonies ? sample->colonies : colonies;
    }
    for (uint32_t i = 0; i < snapshot->report_count; i++)
        won += snapshot->reports[i].winner == screen_empire(screen);
    const int64_t parts[] = {people,
                             colonies,
                             snapshot->system_count,
                             snapshot->empire.tech_count,
                             won,
                             snapshot->empire.score.total};
    const int64_t wholes[] = {
        0, 0, screen->atlas->system_count, screen->rules->tech_count, snapshot->report_count, 0};
    OrrRect rows[] = {pane_top(&rect, 44), pane_top(&rect, 44)};
    for (uint32_t i = 0; i < ORR_COUNT(names); i++) {
        const char *figure = piece_number(screen, parts[i]);
        if (wholes[i] > 0)
            figure =
                say(screen, "common.of", "part", figure, "whole", piece_number(screen, wholes[i]));
        pane_figure(screen, orr_rect_column(rows[i / 3], i % 3, 3, ORR_UI_GAP),
                    say_name(screen, "ending.tally", names[i]), figure);
    }
}

static void draw_buttons(Screen *screen, OrrRect row)
{
    bool fallen = screen->snapshot->empire.defeated;
    if (orr_ui_button(
            screen->ui, "play_on", orr_rect_column(row, 0, 2, ORR_UI_GAP),
            (OrrButtonDef){.label = say(screen, fallen ? "ending.watch" : "ending.play_on"),
                           .kind = ORR_BUTTON_PRIMARY}))
        screen_open(screen, "system");
    orr_ui_tip(screen->ui, say(screen, fallen ? "ending.watch.tip" : "ending.play_on.tip"));
    if (orr_ui_button(screen->ui, "menu", orr_rect_column(row, 1, 2, ORR_UI_GAP),
                      (OrrButtonDef){.label = say(screen, "screen.menu")}))
        screen_open(screen, "menu");
}

/* Whether it was taken or conceded before it had been played out. */
static bool was_decided_early(const Screen *screen, Outcome outcome)
{
    const Snapshot *snapshot = screen->snapshot;
    if (outcome.victory == VICTORY_SCORE)
        return orr_date_from_time(outcome.date).year < screen->rules->campaign.victory.last_year;
    uint32_t standing = 0;
    for (EmpireId id = 0; id < snapshot_contenders(snapshot); id++)
        standing += !snapshot->standings[id].defeated;
    return outcome.victory == VICTORY_CONQUEST && standing > 1 && !snapshot->empire.defeated;
}

static void draw_verdict(Screen *screen, OrrRect rect, Outcome outcome)
{
    OrrUi *ui = screen->ui;
    const VictoryRules *rules = &screen->rules->campaign.victory;
    bool is_over = outcome.victory != VICTORY_NONE,
         won = is_over && outcome.winner == screen_empire(screen);
    const char *result = !is_over ? "open" : won ? "won" : "lost";
    OrrTone tone = !is_over ? ORR_TONE_ACCENT : won ? ORR_TONE_GOOD : ORR_TONE_BAD;
    OrrTime date = is_over ? outcome.date : screen->snapshot->date;
    const char *victory = screen->rules->victories[outcome.victory].id;
    const char *why = say(
        screen,
        words_key(screen,
                  words_format(screen,
                               was_decided_early(screen, outcome) ? "ending.%s.early" : "ending.%s",
                               result),
                  victory,
                  is_over && outcome.winner == NO_EMPIRE
                      ? "ending.lost.failed"
                      : words_format(screen, "ending.%s.by", result)),
        "victory", say_name(screen, "victory", victory), "empire",
        name_of_empire(screen, outcome.winner), "gates", units_whole(screen, rules->gates_to_win),
        "years", units_whole(screen, rules->gate_years));

    draw_buttons(screen, orr_cut_bottom(&rect, 36));
    if (is_over && travel_timeline(screen)->end > travel_timeline(screen)->start) {
        orr_cut_bottom(&rect, ORR_UI_GAP);
        if (orr_ui_button(
                ui, "replay", orr_cut_bottom(&rect, 36),
                (OrrButtonDef){.label = say(screen, "history.replay"), .icon = ORR_ICON_PLAY}))
            travel_replay_campaign(screen);
        orr_ui_tip(ui, say(screen, "history.replay.tip"));
    }
    orr_cut_bottom(&rect, 2 * ORR_UI_GAP);
    draw_tallies(screen, pane_bottom(&rect, 104));
    OrrRect words =
        orr_cut_bottom(&rect, 84 + orr_ui_paragraph_height(ui, rect.width, LABEL_PLAIN, why));
    int32_t years = orr_date_from_time(date).year - screen->rules->campaign.start.year + 1;
    orr_ui_label(ui, orr_cut_top(&words, ORR_UI_LINE),
                 (OrrLabel){.type = ORR_TYPE_CAPTION, .tone = tone},
                 say(screen, "ending.when", "date", units_date(screen, date), "year",
                     units_whole(screen, years)));
    orr_ui_label(ui, orr_cut_top(&words, 48), (OrrLabel){.type = ORR_TYPE_DISPLAY},
                 say_name(screen, "ending", result));
    orr_ui_paragraph(ui, &words, LABEL_PLAIN, why);

    float side = fminf(rect.width, rect.height) - 2 * ORR_UI_GAP;
    orr_draw_glow(screen->gfx, (OrrVec2){rect.x + rect.width / 2, rect.y + rect.height / 2}, side,
                  orr_fade(orr_ui_tone(ui, tone), 0.45f));
    map_draw_world(screen->map, screen->snapshot, screen->snapshot->empire.capital,
                   orr_rect_centred(rect, side, side), 0);
}

static void draw_milestone(Screen *screen, OrrRect *body, const Event *event)
{
    OrrUi *ui = screen->ui;
    const char *text = words_event(screen, event);
    float height = orr_ui_paragraph_height(ui, body->width - DATE_WIDTH - 32, LABEL_PLAIN, text);
    OrrRect row = orr_cut_top(body, height + ORR_UI_GAP);
    OrrRect date = orr_cut_left(&row, DATE_WIDTH), rail = pane_left(&row, ORR_UI_ROW);
    orr_ui_label(ui, orr_cut_top(&date, 18), LABEL_NOTE, piece_month(screen, event->date));
    orr_ui_icon(ui, orr_rect_centred(orr_cut_top(&rail, 18), 14, 14), screen_event_icon(event),
                orr_ui_tone(ui, screen_event_tone(event)));
    orr_draw_rect(screen->gfx, orr_rect_centred(rail, 1, rail.height), 0, orr_ui_theme(ui)->line);
    orr_ui_paragraph(ui, &row, LABEL_PLAIN, text);
}

static void draw_timeline(Screen *screen, OrrRect rect)
{
    const Ending *ending = screen->state;
    OrrRect inside = orr_ui_panel(screen->ui, rect);
    orr_ui_heading(screen->ui, &inside, say(screen, "ending.timeline"));
    if (ending->count == 0) {
        pane_empty(screen, inside, ORR_ICON_CLOCK, say(screen, "ending.no_history"),
                   say(screen, "ending.no_history.why"));
        return;
    }
    OrrRect body = orr_ui_scroll_begin(screen->ui, "timeline", inside);
    for (uint32_t i = ending->count; i-- > 0;)
        draw_milestone(screen, &body, &screen->log[ending->milestones[i]]);
    orr_ui_scroll_end(screen->ui, body);
}

static void draw_growth(Screen *screen, OrrRect rect)
{
    uint32_t count = screen->snapshot->sample_count;
    double *colonies = orr_arena_alloc(&screen->scratch, count, sizeof *colonies);
    double *ships = orr_arena_alloc(&screen->scratch, count, sizeof *ships);
    for (uint32_t i = 0; i < count; i++) {
        colonies[i] = (double)screen->snapshot->samples[i].colonies;
        ships[i] = (double)screen->snapshot->samples[i].ships;
    }
    const double *years = pane_sample_years(screen);
    const OrrSeries series[] = {{say(screen, "ending.tally.colonies"), years, colonies, count,
                                 orr_ui_tone(screen->ui, ORR_TONE_ACCENT), false},
                                {say(screen, "ending.ships"), years, ships, count,
                                 orr_ui_tone(screen->ui, ORR_TONE_PLAIN), true}};
    orr_ui_heading(screen->ui, &rect, say(screen, "ending.growth"));
    pane_history_plot(screen, "growth", rect, series, ORR_COUNT(series));
}

static void draw_figures(Screen *screen, OrrRect area)
{
    OrrRect plots = pane_top(&area, floorf(area.height * 0.42f));
    pane_score_plot(screen,
                    orr_ui_panel(screen->ui, pane_left(&plots, floorf(plots.width * 0.58f))));
    draw_growth(screen, orr_ui_panel(screen->ui, plots));
    draw_timeline(screen, area);
}

static void draw_story(Screen *screen, OrrRect area)
{
    enum { STORY_HEIGHT = 600, LEAST_PLOT_HEIGHT = 200 };
    if (area.height >= STORY_HEIGHT + LEAST_PLOT_HEIGHT)
        pane_score_plot(screen,
                        orr_ui_panel(screen->ui, pane_bottom(&area, area.height - STORY_HEIGHT)));
    if (ending_has_notables(screen)) {
        OrrRect side = pane_scroll_begin(screen, "notables", pane_right(&area, NOTABLES_WIDTH));
        ending_draw_notables(screen, &side);
        orr_ui_scroll_end(screen->ui, side);
    }
    OrrRect body = pane_scroll_begin(screen, "chronicle", area);
    ending_draw_chronicle(screen, &body);
    orr_ui_scroll_end(screen->ui, body);
}

static void draw(Screen *screen, OrrRect area)
{
    sift(screen);
    area = orr_rect_inset(area, MARGIN, MARGIN);
    draw_verdict(screen, orr_cut_left(&area, floorf(area.width * 0.32f)), outcome_of(screen));
    orr_cut_left(&area, MARGIN + ORR_UI_GAP);
    static const char *const tabs[] = {"chronicle", "figures", NULL};
    Ending *ending = screen->state;
    orr_ui_tabs(screen->ui, "tab", pane_top(&area, ORR_UI_CONTROL),
                piece_choices(screen, "ending.tab", tabs), &ending->tab);
    if (ending->tab == 0)
        draw_story(screen, area);
    else
        draw_figures(screen, area);
}

const ScreenDef ending_screen = {.name = "ending",
                                 .needs_game = true,
                                 .is_bare = true,
                                 .state_size = sizeof(Ending),
                                 .draw = draw};

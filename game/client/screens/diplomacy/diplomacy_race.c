/* The race to win: a card for each victory. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/rules/victory.h"

/* In a narrow card, a row's detail goes beneath its name. */
enum { TALL_ROW = 40, NARROW_CARD = 272 };

OrrTime diplomacy_last_day(const Rules *rules)
{
    return orr_date_to_time(
        (OrrDate){.year = rules->campaign.victory.last_year, .month = 1, .day = 1});
}

const char *diplomacy_capitulation(Screen *screen, const char *key)
{
    const ConquestRules *rules = &screen->rules->campaign.conquest;
    return say(screen, key, "industry", units_percent(screen, rules->capitulation_industry_share),
               "fleet", units_percent(screen, rules->capitulation_fleet_share));
}

/* Gives the column beneath the title and the rule. Finish it with orr_ui_scroll_end. */
static OrrRect begin_card(Screen *screen, OrrRect rect, Victory victory, const char *tally,
                          const char *rule)
{
    static const OrrIcon icons[] = {[GOAL_GATES] = ICON_GATE,
                                    [GOAL_LAST_STANDING] = ICON_BATTLE,
                                    [GOAL_LAST_YEAR] = ICON_STAR,
                                    [GOAL_SCORE] = ICON_STAR,
                                    [GOAL_MONEY] = ICON_MONEY,
                                    [GOAL_COLONIES] = ICON_COLONY,
                                    [GOAL_TECHNOLOGIES] = ICON_RESEARCH,
                                    [GOAL_PROGRESS] = ICON_FLAG};
    OrrUi *ui = screen->ui;
    OrrRect inside = orr_ui_panel(ui, rect), title = orr_cut_top(&inside, ORR_UI_CONTROL);
    OrrLabel style = {.type = ORR_TYPE_STRONG, .tone = ORR_TONE_ACCENT};
    orr_ui_label(ui, orr_cut_right(&title, orr_ui_label_width(ui, style, tally)), style, tally);
    orr_ui_label(
        ui, title,
        (OrrLabel){.type = ORR_TYPE_TITLE, .icon = icons[screen->rules->victories[victory].goal]},
        say_name(screen, "victory", screen->rules->victories[victory].id));
    OrrRect body = orr_ui_scroll_begin(ui, screen->rules->victories[victory].id, inside);
    piece_note(screen, &body, rule);
    orr_cut_top(&body, 4);
    return body;
}

static const char *part_of(Screen *screen, int64_t part, int64_t whole)
{
    return say(screen, "common.of", "part", units_whole(screen, part), "whole",
               units_whole(screen, whole));
}

static void list_capital(Screen *screen, OrrRect *body, EmpireId empire)
{
    const Snapshot *snapshot = screen->snapshot;
    bool is_ours = empire == screen_empire(screen);
    const Colony *own = is_ours ? snapshot_colony(snapshot, snapshot->empire.capital) : NULL;
    const Contact *seen = is_ours ? NULL : snapshot_capital(snapshot, empire);
    Place place = own ? snapshot->empire.capital : seen ? seen->place : (Place){0};
    OrrRowDef row = {.label = name_of_empire(screen, empire),
                     .detail = say(screen, "diplomacy.capital.unknown"),
                     .icon = ICON_FLAG,
                     .icon_colour = screen_empire_colour(screen, empire)};
    if (snapshot->standings[empire].defeated) {
        row.detail = say(screen, "diplomacy.fallen");
    } else if (own && own->blockader != NO_EMPIRE) {
        row.detail = say(screen, "diplomacy.capital.blockaded", "time",
                         diplomacy_days(screen, own->blockade_days));
        row.detail_tone = ORR_TONE_BAD;
    } else if (own || seen) {
        row.detail = name_of_system(screen, place.system);
    }
    if (orr_ui_row(screen->ui, words_format(screen, "capital.%u", empire),
                   orr_cut_top(body, TALL_ROW), row)
            .touch.clicked &&
        place.kind != PLACE_NONE)
        screen_go_to(screen, place);
    if ((own || seen) && orr_ui_tip_wanted(screen->ui)) {
        orr_ui_tip_title(screen->ui, name_of_place_from(screen, place, NO_SYSTEM));
        piece_tip_row(screen, "diplomacy.capital.defence",
                      piece_number(screen, own ? own->output.defence : seen->strength));
        if (seen && !seen->in_sight)
            orr_ui_tip(screen->ui,
                       say(screen, "galaxy.seen", "date", units_date(screen, seen->seen)));
    }
}

static void draw_conquest(Screen *screen, OrrRect rect, Victory victory)
{
    const Snapshot *snapshot = screen->snapshot;
    uint32_t count = 0, fallen = 0;
    for (EmpireId id = 0; id < snapshot->empire.empire_count; id++) {
        const Standing *standing = &snapshot->standings[id];
        count += !standing->is_faction;
        fallen += standing->defeated && !standing->is_faction && id != screen_empire(screen);
    }
    OrrRect body =
        begin_card(screen, rect, victory, part_of(screen, fallen, count - 1),
                   diplomacy_capitulation(screen, count > 1 ? "diplomacy.conquest"
                                                            : "diplomacy.conquest.alone"));
    for (EmpireId id = 0; id < snapshot->empire.empire_count; id++)
        if (!snapshot->standings[id].is_faction)
            list_capital(screen, &body, id);
    orr_ui_scroll_end(screen->ui, body);
}

static void list_countdowns(Screen *screen, OrrRect *body)
{
    const Snapshot *snapshot = screen->snapshot;
    double whole_s = (double)(screen->rules->campaign.victory.gate_years * ORR_YEAR);
    for (EmpireId id = 0; id < snapshot->empire.empire_count; id++) {
        OrrTime end = snapshot->standings[id].gate_victory;
        if (end == ORR_NEVER || end <= snapshot->date)
            continue;
        double left_s = (double)(end - snapshot->date);
        orr_ui_progress(
            screen->ui, orr_cut_top(body, ORR_UI_LINE), 1 - left_s / whole_s,
            id == screen_empire(screen) ? ORR_TONE_GOOD : ORR_TONE_BAD,
            say(screen,
                id == screen_empire(screen) ? "diplomacy.countdown.ours" : "diplomacy.countdown",
                "empire", name_of_empire(screen, id), "time", units_duration(screen, left_s)));
        orr_ui_tip(screen->ui,
                   say(screen, "diplomacy.countdown.tip", "date", units_date(screen, end)));
        orr_cut_top(body, 4);
    }
}

static const char *gate_tech_name(const Rules *rules)
{
    for (uint32_t i = 0; i < rules->tech_count; i++)
        if (rules->techs[i].opens_gates)
            return rules->techs[i].name;
    return "";
}

static void draw_gates(Screen *screen, OrrRect rect, Victory victory)
{
    const Snapshot *snapshot = screen->snapshot;
    const VictoryRules *rules = &screen->rules->campaign.victory;
    const char *bonuses = words_bonuses(screen, rules->gate_bonus);
    OrrRect body = begin_card(
        screen, rect, victory,
        part_of(screen, snapshot->standings[screen_empire(screen)].gates, rules->gates_to_win),
        say(screen, bonuses[0] ? "diplomacy.gates.bonus" : "diplomacy.gates", "bonuses", bonuses,
            "part", part_of(screen, rules->gates_to_win, snapshot->gate_count), "years",
            units_duration(screen, (double)(rules->gate_years * ORR_YEAR)), "tech",
            gate_tech_name(screen->rules), "lapse",
            diplomacy_days(screen, rules->gate_lapse_days)));
    list_countdowns(screen, &body);
    for (uint32_t i = 0; i < snapshot->gate_count; i++) {
        const Gate *gate = &snapshot->gates[i];
        OrrRowDef row = {.label = name_of_system(screen, gate->system),
                         .detail = gate->holder == NO_EMPIRE ? say(screen, "galaxy.unclaimed")
                                                             : name_of_empire(screen, gate->holder),
                         .icon = ICON_GATE,
                         .icon_colour = screen_empire_colour(screen, gate->holder)};
        if (gate->holder == screen_empire(screen) && gate->unguarded_days > 0) {
            row.detail =
                say(screen, "diplomacy.gate.lapses", "time",
                    diplomacy_days(screen, rules->gate_lapse_days + 1 - gate->unguarded_days));
            row.detail_tone = ORR_TONE_WARNING;
        }
        if (orr_ui_row(screen->ui, words_format(screen, "gate.%u", i),
                       orr_cut_top(&body, rect.width < NARROW_CARD ? TALL_ROW : ORR_UI_LINE + 2),
                       row)
                .touch.clicked)
            screen_open_at(screen, "galaxy", place_at(PLACE_SYSTEM, gate->system, 0));
        orr_ui_tip(screen->ui, say(screen, "diplomacy.gate.tip"));
    }
    orr_ui_scroll_end(screen->ui, body);
}

static void draw_bar(Screen *screen, OrrRect *body, EmpireId empire, double share)
{
    OrrRect bar = pane_top(body, 4);
    orr_draw_rect(screen->gfx, bar, 0, orr_ui_theme(screen->ui)->hover);
    bar.width *= (float)share;
    orr_draw_rect(screen->gfx, bar, 0, screen_empire_colour(screen, empire));
}

static const char *progress_of(Screen *screen, EmpireId empire, Victory victory)
{
    return units_percent(screen,
                         floor(snapshot_progress(screen->snapshot, empire, victory) * 100) / 100);
}

/* One that a script judges. */
static void draw_progress(Screen *screen, OrrRect rect, Victory victory)
{
    const Snapshot *snapshot = screen->snapshot;
    OrrRect body =
        begin_card(screen, rect, victory, progress_of(screen, screen_empire(screen), victory),
                   screen->rules->victories[victory].description);
    for (EmpireId id = 0; id < snapshot_contenders(snapshot); id++) {
        if (!diplomacy_has_met(screen, id) || snapshot->standings[id].defeated)
            continue;
        orr_ui_fact(screen->ui, &body, name_of_empire(screen, id), progress_of(screen, id, victory),
                    ORR_TONE_PLAIN);
        draw_bar(screen, &body, id, snapshot_progress(snapshot, id, victory));
    }
    orr_ui_scroll_end(screen->ui, body);
}

static void draw_score(Screen *screen, OrrRect rect, Victory victory)
{
    const Snapshot *snapshot = screen->snapshot;
    const Standing *standings = snapshot->standings;
    int64_t best = 1, rank = 1;
    for (EmpireId id = 0; id < snapshot->empire.empire_count; id++) {
        if (standings[id].is_faction)
            continue;
        best = larger(best, standings[id].score.total);
        rank += standings[id].score.total > standings[screen_empire(screen)].score.total;
    }
    OrrTime end = diplomacy_last_day(screen->rules);
    OrrRect body =
        begin_card(screen, rect, victory,
                   say(screen, snapshot->empire.defeated ? "diplomacy.fallen" : "diplomacy.rank",
                       "n", units_whole(screen, rank)),
                   say(screen, end > snapshot->date ? "diplomacy.score" : "diplomacy.score.past",
                       "date", units_date(screen, end), "time",
                       units_duration(screen, (double)(end - snapshot->date))));
    uint32_t unmet = 0;
    for (EmpireId id = 0; id < snapshot->empire.empire_count; id++) {
        if (standings[id].is_faction)
            continue;
        unmet += !diplomacy_has_met(screen, id);
        if (!diplomacy_has_met(screen, id) || standings[id].defeated)
            continue;
        orr_ui_fact(screen->ui, &body, name_of_empire(screen, id),
                    units_whole(screen, standings[id].score.total), ORR_TONE_PLAIN);
        diplomacy_tip_score(screen, id);
        draw_bar(screen, &body, id, (double)standings[id].score.total / (double)best);
    }
    if (unmet > 0)
        piece_note(screen, &body, say_count(screen, "diplomacy.unmet", unmet));
    orr_ui_scroll_end(screen->ui, body);
}

/* One that is won by having enough of something. */
static void draw_target(Screen *screen, OrrRect rect, Victory victory)
{
    static const char *const keys[] = {[GOAL_SCORE] = "diplomacy.goal.score",
                                       [GOAL_MONEY] = "diplomacy.goal.money",
                                       [GOAL_COLONIES] = "diplomacy.goal.colonies",
                                       [GOAL_TECHNOLOGIES] = "diplomacy.goal.technologies"};
    const VictoryDef *def = &screen->rules->victories[victory];
    int64_t have = victory_measure(&screen->snapshot->empire, def->goal);
    double share = fmax(0, fmin(1, (double)have / (double)def->at_least));
    OrrRect body =
        begin_card(screen, rect, victory, units_percent(screen, floor(share * 100) / 100),
                   say(screen, keys[def->goal], "n", units_whole(screen, def->at_least)));
    orr_ui_progress(screen->ui, orr_cut_top(&body, ORR_UI_LINE), share, ORR_TONE_ACCENT,
                    part_of(screen, have, def->at_least));
    orr_cut_top(&body, ORR_UI_GAP);
    piece_note(screen, &body, def->description);
    orr_ui_scroll_end(screen->ui, body);
}

void diplomacy_draw_race(Screen *screen, OrrRect rect)
{
    enum { COLUMN_LIMIT = 4 };
    const Rules *rules = screen->rules;
    uint32_t count = 0, at = 0;
    for (uint32_t i = 0; i < rules->victory_count; i++)
        count += screen->snapshot->victories >> i & 1;
    uint32_t rows = (count + COLUMN_LIMIT - 1) / COLUMN_LIMIT,
             columns = count > rows ? (count + rows - 1) / rows : 1;
    for (Victory victory = 0; victory < (Victory)rules->victory_count; victory++) {
        if (!(screen->snapshot->victories >> victory & 1))
            continue;
        uint32_t row = at / columns;
        OrrRect card = orr_rect_column(rect, at++ % columns, columns, ORR_UI_GAP);
        card.height = floorf((rect.height + ORR_UI_GAP) / (float)rows) - ORR_UI_GAP;
        card.y += (float)row * (card.height + ORR_UI_GAP);
        Goal goal = rules->victories[victory].goal;
        (goal == GOAL_GATES           ? draw_gates
         : goal == GOAL_LAST_STANDING ? draw_conquest
         : goal == GOAL_LAST_YEAR     ? draw_score
         : goal == GOAL_PROGRESS      ? draw_progress
                                      : draw_target)(screen, card, victory);
    }
}

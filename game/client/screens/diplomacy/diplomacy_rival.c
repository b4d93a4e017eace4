/* The panel of one rival: what is urgent first, then what stands, then what it is like. Main thread
 * only. */
#include "game/client/screens/diplomacy/diplomacy.h"

const char *diplomacy_strength(Screen *screen, EmpireId empire)
{
    return piece_number(screen, snapshot_strength(screen->snapshot, empire));
}

/* Says the string `key`, with the deadline's {date} and the {time} that is left. */
static void list_deadline(Screen *screen, OrrRect *body, const char *key, Deadline deadline)
{
    if (!deadline.is_set)
        return;
    double left_s = fmax(0, (double)(deadline.date - screen->snapshot->date));
    orr_ui_paragraph(screen->ui, body, (OrrLabel){.tone = ORR_TONE_BAD, .icon = ORR_ICON_CLOCK},
                     say(screen, key, "date", units_date(screen, deadline.date), "time",
                         units_duration(screen, left_s)));
    orr_cut_top(body, ORR_UI_GAP);
}

/* Gives the row that is left beside its button. */
static OrrRect list_trespass(Screen *screen, OrrRect *body, const char *key, Trespass trespass)
{
    piece_warning(screen, body,
                  say(screen, key, "system", name_of_system(screen, trespass.system), "strength",
                      piece_number(screen, trespass.strength), "time",
                      diplomacy_days(screen, trespass.days)));
    OrrRect row = pane_top(body, ORR_UI_CONTROL);
    if (piece_button_right(screen, key, &row,
                           (OrrButtonDef){say(screen, "diplomacy.show"), .icon = ICON_BORDER}))
        screen_open_at(screen, "galaxy", place_at(PLACE_SYSTEM, trespass.system, 0));
    orr_ui_tip(screen->ui, say(screen, "diplomacy.show.tip"));
    return row;
}

static void list_urgent(Screen *screen, OrrRect *body, EmpireId id)
{
    const Stand *stand = &screen->snapshot->empire.stands[id];
    const Standing *them = &screen->snapshot->standings[id];
    if (stand->gesture != GESTURE_NONE || them->offers_truce)
        piece_warning(screen, body,
                      stand->gesture != GESTURE_NONE
                          ? say_name(screen, "diplomacy.pending", gesture_names[stand->gesture])
                          : say(screen, "diplomacy.offered"));
    list_deadline(screen, body, "diplomacy.notice", stand->notice);
    list_deadline(screen, body, "diplomacy.ultimatum.theirs", them->ultimatum);
    if (them->trespass.strength > 0)
        list_trespass(screen, body, "diplomacy.trespass.ours", them->trespass);
    list_deadline(screen, body, "diplomacy.ultimatum.ours", stand->ultimatum);
    if (stand->trespass.strength > 0) {
        OrrRect row = list_trespass(screen, body, "diplomacy.trespass.theirs", stand->trespass);
        if (!stand->ultimatum.is_set && stand->gesture == GESTURE_NONE)
            diplomacy_gesture_button(screen, &row, GESTURE_ULTIMATUM,
                                     say(screen, "gesture.ultimatum"), NULL);
    }
    diplomacy_list_offers(screen, body, id);
}

static const char *against(Screen *screen, const char *theirs, const char *ours)
{
    return say(screen, "diplomacy.against", "theirs", theirs, "ours", ours);
}

static void list_war(Screen *screen, OrrRect *body, EmpireId id)
{
    const Snapshot *snapshot = screen->snapshot;
    const Stand *stand = &snapshot->empire.stands[id];
    piece_fact(screen, body, "diplomacy.losses",
               against(screen, piece_number(screen, stand->strength_destroyed),
                       piece_number(screen, stand->strength_lost)));
    if (snapshot->standings[id].is_faction)
        return;
    double theirs = snapshot->standings[id].bulletin.industry_share,
           ours = snapshot->empire.bulletin.industry_share;
    if (piece_fact(screen, body, "diplomacy.industry",
                   against(screen, units_percent(screen, floor(theirs * 100) / 100),
                           units_percent(screen, floor(ours * 100) / 100))))
        orr_ui_tip(screen->ui, diplomacy_capitulation(screen, "diplomacy.industry.tip"));
}

static void list_empires(Screen *screen, OrrRect *body, const char *key, uint64_t empires)
{
    empires &= ~(UINT64_C(1) << screen_empire(screen));
    if (empires)
        piece_fact(screen, body, key, diplomacy_names(screen, empires));
}

static void list_relation(Screen *screen, OrrRect *body, EmpireId id)
{
    const Campaign *campaign = &screen->rules->campaign;
    const Stand *stand = &screen->snapshot->empire.stands[id];
    const Bulletin *bulletin = &screen->snapshot->standings[id].bulletin;
    const char *relation = stand->notice.is_set ? "notice" : relation_names[stand->relation];
    piece_note(screen, body,
               say(screen, words_format(screen, "diplomacy.terms.%s", relation), "since",
                   units_date(screen, stand->since), "until",
                   units_date(screen, stand->since + campaign->victory.truce_years * ORR_YEAR),
                   "leave",
                   units_date(screen, stand->since + campaign->diplomacy.withdrawal_days * ORR_DAY),
                   "notice", diplomacy_days(screen, campaign->diplomacy.notice_days)));
    orr_cut_top(body, 4);
    if (piece_fact(screen, body, "diplomacy.strength",
                   against(screen, diplomacy_strength(screen, id),
                           diplomacy_strength(screen, screen_empire(screen)))))
        orr_ui_tip(screen->ui, say(screen, "diplomacy.strength.tip"));
    if (stand->relation == RELATION_WAR)
        list_war(screen, body, id);
    list_empires(screen, body, "diplomacy.enemies", bulletin->enemies);
    list_empires(screen, body, "diplomacy.allies", bulletin->allies);
}

static void list_temperament(Screen *screen, OrrRect *body, const TemperamentDef *temperament)
{
    static const char *const names[] = {"aggression", "expansion", "science"};
    const double leanings[] = {temperament->aggression, temperament->expansion,
                               temperament->science};
    orr_cut_top(body, ORR_UI_GAP);
    orr_ui_heading(screen->ui, body,
                   say(screen, "diplomacy.temperament", "name", temperament->name));
    piece_note(screen, body, temperament->description);
    orr_cut_top(body, 4);
    OrrRect row = orr_cut_top(body, ORR_UI_LINE);
    for (uint32_t i = 0; i < ORR_COUNT(names); i++)
        orr_ui_progress(screen->ui, orr_rect_column(row, i, ORR_COUNT(names), 4), leanings[i],
                        ORR_TONE_ACCENT,
                        say(screen, words_format(screen, "diplomacy.%s", names[i]), "share",
                            units_percent(screen, leanings[i])));
}

static void list_difficulty(Screen *screen, OrrRect *body)
{
    const DifficultyDef *difficulty = &screen->rules->difficulties[screen->snapshot->difficulty];
    const char *bonuses = words_bonuses(screen, difficulty->rival_bonus);
    orr_cut_top(body, ORR_UI_GAP);
    orr_ui_heading(screen->ui, body, say(screen, "diplomacy.difficulty", "name", difficulty->name));
    piece_note(
        screen, body,
        say(screen, bonuses[0] ? "diplomacy.bonuses" : "diplomacy.no_bonuses", "bonuses", bonuses));
}

static void draw_stranger(Screen *screen, OrrRect inside)
{
    bool alone = snapshot_contenders(screen->snapshot) == 1;
    OrrRect foot = orr_cut_bottom(&inside, alone ? 0 : 76);
    pane_empty(screen, inside, ICON_SENSOR,
               say(screen, alone ? "diplomacy.alone" : "diplomacy.stranger"),
               say(screen, alone ? "diplomacy.alone.why" : "diplomacy.stranger.why"));
    if (!alone)
        list_difficulty(screen, &foot);
}

void diplomacy_draw_rival(Screen *screen, OrrRect rect)
{
    EmpireId id = ((const Diplomacy *)screen->state)->chosen;
    OrrUi *ui = screen->ui;
    const Snapshot *snapshot = screen->snapshot;
    if (id == screen_empire(screen)) {
        diplomacy_draw_ourselves(screen, rect);
        return;
    }
    OrrRect inside = orr_ui_panel(ui, rect);
    if (id >= snapshot->empire.empire_count || !diplomacy_has_met(screen, id)) {
        draw_stranger(screen, inside);
        return;
    }
    const Standing *them = &snapshot->standings[id];
    orr_draw_rect(screen->gfx, orr_cut_top(&rect, 2), 0, screen_empire_colour(screen, id));
    OrrRect title = orr_cut_top(&inside, 44);
    diplomacy_draw_emblem(screen, &title, id);
    OrrLabel style;
    const char *relation = piece_relation(screen, id, &style);
    style.type = ORR_TYPE_STRONG;
    orr_ui_label(ui, pane_right(&title, orr_ui_label_width(ui, style, relation)), style, relation);
    orr_ui_label(ui, title, (OrrLabel){.type = ORR_TYPE_TITLE}, them->name.text);
    bool can_talk = !them->defeated && !snapshot->empire.defeated && !them->is_hostile;
    orr_cut_bottom(&inside, 4);
    if (can_talk)
        diplomacy_draw_gestures(screen, pane_bottom(&inside, ORR_UI_CONTROL));
    OrrRect body = orr_ui_scroll_begin(ui, "rival", inside);
    if (can_talk) {
        list_urgent(screen, &body, id);
        list_relation(screen, &body, id);
        diplomacy_list_agreements(screen, &body, id);
        if (!them->is_faction)
            diplomacy_list_opinion(screen, &body, id);
    } else {
        piece_note(screen, &body,
                   say(screen, them->is_hostile ? "diplomacy.hostile"
                               : them->defeated ? "diplomacy.fallen.why"
                                                : "diplomacy.we_fell"));
    }
    for (uint32_t i = 0; i < screen->rules->faction_count; i++) {
        if (snapshot->factions[i] == id) {
            orr_cut_top(&body, ORR_UI_GAP);
            orr_ui_paragraph(ui, &body, LABEL_PLAIN, screen->rules->factions[i].description);
        }
    }
    diplomacy_list_character(screen, &body, id);
    if (them->temperament != NO_RECORD)
        list_temperament(screen, &body, &screen->rules->temperaments[them->temperament]);
    if (!them->is_faction)
        list_difficulty(screen, &body);
    orr_ui_scroll_end(ui, body);
}

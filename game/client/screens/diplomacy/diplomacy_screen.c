/* Diplomacy: one rival, and what can be said to it, under the race to win. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"

enum { RIVAL_WIDTH = 400, RACE_HEIGHT = 226, LISTED_EMPIRES = 5 };

static void send_gesture(Screen *screen, Gesture gesture)
{
    const Diplomacy *diplomacy = screen->state;
    screen_send(screen,
                &(Command){.kind = COMMAND_GESTURE, .with.gesture = {diplomacy->chosen, gesture}});
}

static OrrTime truce_end(const Screen *screen, const Stand *stand)
{
    return stand->since + screen->rules->campaign.victory.truce_years * ORR_YEAR;
}

/* Scores are public, and so give away about how strong a fleet is. */
static const char *fleet_strength(Screen *screen, EmpireId empire)
{
    return piece_number(screen, snapshot_strength(screen->snapshot, empire));
}

static void list_terms(Screen *screen, OrrRect *body, EmpireId id)
{
    const Stand *stand = &screen->snapshot->empire.stands[id];
    bool offered = screen->snapshot->standings[id].offers_truce;
    if (stand->gesture != GESTURE_NONE || offered)
        piece_warning(screen, body,
                      stand->gesture != GESTURE_NONE
                          ? say_name(screen, "diplomacy.pending", gesture_names[stand->gesture])
                          : say(screen, "diplomacy.offered"));
    piece_note(screen, body,
               say(screen,
                   words_format(screen, "diplomacy.terms.%s", relation_names[stand->relation]),
                   "since", units_date(screen, stand->since), "until",
                   units_date(screen, truce_end(screen, stand))));
    orr_cut_top(body, 4);
    if (piece_fact(screen, body, "diplomacy.strength",
                   say(screen, "diplomacy.against", "theirs", fleet_strength(screen, id), "ours",
                       fleet_strength(screen, screen_empire(screen)))))
        orr_ui_tip(screen->ui, say(screen, "diplomacy.strength.tip"));
    if (stand->relation == RELATION_WAR)
        piece_fact(screen, body, "diplomacy.losses",
                   say(screen, "diplomacy.against", "theirs",
                       piece_number(screen, stand->strength_destroyed), "ours",
                       piece_number(screen, stand->strength_lost)));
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

/* War and surrender are asked about first. */
static void gesture_button(Screen *screen, OrrRect *row, Gesture gesture, const char *label,
                           const char *why_not)
{
    Diplomacy *diplomacy = screen->state;
    bool is_grave = gesture == GESTURE_WAR || gesture == GESTURE_SURRENDER;
    OrrButtonDef def = {.label = label,
                        .kind = is_grave ? ORR_BUTTON_DANGER : ORR_BUTTON_PRIMARY,
                        .disabled = why_not != NULL};
    if (piece_button_right(screen, gesture_names[gesture], row, def)) {
        diplomacy->asked = gesture;
        diplomacy->is_asking = is_grave;
        if (!is_grave)
            send_gesture(screen, gesture);
    }
    orr_ui_tip(
        screen->ui,
        why_not ? why_not
                : say(screen, words_format(screen, "diplomacy.tip.%s", gesture_names[gesture]),
                      "years", units_whole(screen, screen->rules->campaign.victory.truce_years)));
}

static void draw_gestures(Screen *screen, OrrRect row, EmpireId id)
{
    const Stand *stand = &screen->snapshot->empire.stands[id];
    if (stand->gesture != GESTURE_NONE)
        gesture_button(screen, &row, GESTURE_NONE, say(screen, "diplomacy.take_back"), NULL);
    if (stand->relation != RELATION_WAR) {
        if (stand->gesture == GESTURE_NONE)
            gesture_button(screen, &row, GESTURE_WAR, say(screen, "gesture.war"),
                           stand->relation == RELATION_TRUCE ? words_reason(screen, REASON_TRUCE)
                                                             : NULL);
        return;
    }
    if (stand->gesture == GESTURE_NONE)
        gesture_button(screen, &row, GESTURE_TRUCE,
                       say(screen, screen->snapshot->standings[id].offers_truce ? "diplomacy.accept"
                                                                                : "gesture.truce"),
                       NULL);
    if (stand->gesture != GESTURE_SURRENDER)
        gesture_button(screen, &row, GESTURE_SURRENDER, say(screen, "gesture.surrender"), NULL);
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

static void draw_rival(Screen *screen, OrrRect rect, EmpireId id)
{
    OrrUi *ui = screen->ui;
    const Snapshot *snapshot = screen->snapshot;
    OrrRect inside = orr_ui_panel(ui, rect);
    if (id >= snapshot->empire.empire_count || !diplomacy_has_met(screen, id)) {
        draw_stranger(screen, inside);
        return;
    }
    const Standing *them = &snapshot->standings[id];
    orr_draw_rect(screen->gfx, orr_cut_top(&rect, 2), 0, screen_empire_colour(screen, id));
    OrrRect title = orr_cut_top(&inside, 32);
    OrrLabel style;
    const char *relation = diplomacy_relation(screen, id, &style);
    style.type = ORR_TYPE_STRONG;
    orr_ui_label(ui, pane_right(&title, orr_ui_label_width(ui, style, relation)), style, relation);
    orr_ui_label(ui, title, (OrrLabel){.type = ORR_TYPE_TITLE}, them->name.text);
    bool can_talk = !them->defeated && !snapshot->empire.defeated && !them->is_hostile;
    orr_cut_bottom(&inside, 4);
    if (can_talk)
        draw_gestures(screen, pane_bottom(&inside, ORR_UI_CONTROL), id);
    OrrRect body = orr_ui_scroll_begin(ui, "rival", inside);
    if (can_talk)
        list_terms(screen, &body, id);
    else
        piece_note(screen, &body,
                   say(screen, them->is_hostile ? "diplomacy.hostile"
                               : them->defeated ? "diplomacy.fallen.why"
                                                : "diplomacy.we_fell"));
    for (uint32_t i = 0; i < screen->rules->faction_count; i++) {
        if (snapshot->factions[i] == id) {
            orr_cut_top(&body, ORR_UI_GAP);
            orr_ui_paragraph(ui, &body, LABEL_PLAIN, screen->rules->factions[i].description);
        }
    }
    if (them->temperament != NO_RECORD)
        list_temperament(screen, &body, &screen->rules->temperaments[them->temperament]);
    if (!them->is_faction)
        list_difficulty(screen, &body);
    orr_ui_scroll_end(ui, body);
}

static void ask(Screen *screen)
{
    Diplomacy *diplomacy = screen->state;
    const char *gesture = gesture_names[diplomacy->asked];
    const char *name = name_of_empire(screen, diplomacy->chosen);
    OrrRect body = orr_ui_dialog_begin(
        screen->ui, "ask",
        say(screen, words_format(screen, "diplomacy.ask.%s", gesture), "empire", name), 440);
    orr_ui_paragraph(screen->ui, &body, LABEL_PLAIN,
                     say(screen, words_format(screen, "diplomacy.warn.%s", gesture), "empire", name,
                         "theirs", fleet_strength(screen, diplomacy->chosen), "ours",
                         fleet_strength(screen, screen_empire(screen))));
    if (piece_confirm_end(screen, body, say_name(screen, "gesture", gesture),
                          &diplomacy->is_asking))
        send_gesture(screen, diplomacy->asked);
}

/* Those that have been met, in a row of their own, since they are not in the race. */
static void draw_factions(Screen *screen, OrrRect *area, Diplomacy *diplomacy)
{
    const Snapshot *snapshot = screen->snapshot;
    OrrRect row = {0};
    for (EmpireId id = snapshot_contenders(snapshot); id < snapshot->empire.empire_count; id++) {
        OrrButtonDef def = {name_of_empire(screen, id), ICON_FLAG,
                            .selected = diplomacy->chosen == id};
        float width = orr_ui_button_width(screen->ui, def);
        if (!diplomacy_has_met(screen, id))
            continue;
        if (row.width < width)
            row = pane_top(area, ORR_UI_CONTROL);
        if (orr_ui_button(screen->ui, words_format(screen, "faction.%u", id),
                          pane_left(&row, width), def))
            diplomacy->chosen = id;
    }
}

static void draw(Screen *screen, OrrRect area)
{
    Diplomacy *diplomacy = screen->state;
    uint32_t count = snapshot_contenders(screen->snapshot);
    diplomacy_draw_race(screen, pane_top(&area, fminf(RACE_HEIGHT, floorf(area.height * 0.4f))));
    OrrRect rival = pane_right(&area, RIVAL_WIDTH);
    float rows = (float)smaller(count, LISTED_EMPIRES) + 1;
    EmpireId chosen = diplomacy->chosen < count ? diplomacy->chosen : ORR_UI_NONE;
    diplomacy_draw_standings(
        screen, orr_ui_panel(screen->ui, pane_top(&area, rows * ORR_UI_ROW + 22)), &chosen);
    if (chosen != screen_empire(screen) && chosen < count)
        diplomacy->chosen = chosen;
    draw_factions(screen, &area, diplomacy);
    pane_score_plot(screen, orr_ui_panel(screen->ui, area));
    draw_rival(screen, rival, diplomacy->chosen);
    if (diplomacy->is_asking)
        ask(screen);
}

static int claim_on_attention(const Screen *screen, EmpireId id)
{
    const Standing *them = &screen->snapshot->standings[id];
    if (!diplomacy_has_met(screen, id) || them->defeated)
        return diplomacy_has_met(screen, id);
    /* It is most likely news of the latest change that has brought the player here. */
    const Stand *stand = &screen->snapshot->empire.stands[id];
    bool is_news = screen->snapshot->date - stand->since <= 30 * ORR_DAY;
    return 2 + (stand->relation == RELATION_WAR) + 2 * (them->gate_victory != ORR_NEVER) +
           4 * them->offers_truce + 8 * is_news;
}

static void open(Screen *screen, Place place)
{
    Diplomacy *diplomacy = screen->state;
    const Contact *contact = snapshot_contact(screen->snapshot, place);
    *diplomacy = (Diplomacy){.chosen = contact ? contact->owner : NO_EMPIRE};
    for (EmpireId id = 0; !contact && id < snapshot_contenders(screen->snapshot); id++)
        if (id != screen_empire(screen) &&
            (diplomacy->chosen == NO_EMPIRE ||
             claim_on_attention(screen, id) > claim_on_attention(screen, diplomacy->chosen)))
            diplomacy->chosen = id;
}

const ScreenDef diplomacy_screen = {.name = "diplomacy",
                                    .needs_game = true,
                                    .state_size = sizeof(Diplomacy),
                                    .draw = draw,
                                    .open = open};

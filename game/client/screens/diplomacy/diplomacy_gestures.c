/* The buttons under a rival, and the dialog that asks before a grave one is acted on. Main thread
 * only. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/rules/deals.h"

static void send_gesture(Screen *screen, Gesture gesture)
{
    const Diplomacy *diplomacy = screen->state;
    screen_send(screen, &(Command){.kind = COMMAND_GESTURE,
                                   .with.gesture = {diplomacy->chosen, .gesture = gesture}});
}

void diplomacy_gesture_button(Screen *screen, OrrRect *row, Gesture gesture, const char *label,
                              const char *why_not)
{
    Diplomacy *diplomacy = screen->state;
    const Campaign *campaign = &screen->rules->campaign;
    bool is_grave = gesture != GESTURE_NONE && gesture != GESTURE_TRUCE;
    OrrButtonDef def = {.label = label,
                        .kind = is_grave ? ORR_BUTTON_DANGER : ORR_BUTTON_PRIMARY,
                        .disabled = why_not != NULL};
    if (piece_button_right(screen, gesture_names[gesture], row, def)) {
        diplomacy->asked = gesture;
        diplomacy->is_asking = is_grave;
        if (!is_grave)
            send_gesture(screen, gesture);
    }
    orr_ui_tip(screen->ui,
               why_not
                   ? why_not
                   : say(screen, words_format(screen, "diplomacy.tip.%s", gesture_names[gesture]),
                         "years", diplomacy_years(screen, campaign->victory.truce_years), "notice",
                         diplomacy_days(screen, campaign->diplomacy.notice_days), "time",
                         diplomacy_days(screen, campaign->diplomacy.ultimatum_days)));
}

static void compose_button(Screen *screen, OrrRect *row, const char *name, OrrButtonKind kind)
{
    OrrButtonDef def = {.label = say_name(screen, "diplomacy.compose", name), .kind = kind};
    if (piece_button_right(screen, "compose", row, def))
        diplomacy_compose(screen);
    orr_ui_tip(screen->ui, say(screen, "diplomacy.compose.tip"));
}

void diplomacy_draw_gestures(Screen *screen, OrrRect row)
{
    EmpireId id = ((const Diplomacy *)screen->state)->chosen;
    const Stand *stand = &screen->snapshot->empire.stands[id];
    const Standing *them = &screen->snapshot->standings[id];
    bool is_hostile = stand_is_hostile(stand);
    if (stand->gesture != GESTURE_NONE) {
        diplomacy_gesture_button(screen, &row, GESTURE_NONE, say(screen, "diplomacy.take_back"),
                                 NULL);
        return;
    }
    /* A faction makes no deals, so a bare truce is all that it can be offered. */
    if (is_hostile && (them->offers_truce || them->is_faction))
        diplomacy_gesture_button(
            screen, &row, GESTURE_TRUCE,
            say(screen, them->offers_truce ? "diplomacy.accept" : "gesture.truce"), NULL);
    if (!them->is_faction)
        compose_button(screen, &row,
                       !is_hostile          ? "deal"
                       : them->offers_truce ? "terms"
                                            : "truce",
                       them->offers_truce ? ORR_BUTTON_PLAIN : ORR_BUTTON_PRIMARY);
    if (is_hostile)
        diplomacy_gesture_button(screen, &row, GESTURE_SURRENDER, say(screen, "gesture.surrender"),
                                 NULL);
    else
        diplomacy_gesture_button(
            screen, &row, GESTURE_WAR, say(screen, "gesture.war"),
            stand->relation == RELATION_TRUCE ? words_reason(screen, REASON_TRUCE) : NULL);
}

/* What a declaration of war would make due at once. */
static int64_t debt_to(const Snapshot *snapshot, EmpireId other)
{
    int64_t money = 0;
    for (const Deal *deal = snapshot->deals; deal < snapshot->deals + snapshot->deal_count; deal++)
        if (diplomacy_is_with(deal, other))
            add_amount(&money, deal_settlement(snapshot->rules, snapshot->quotes, deal,
                                               snapshot->empire.id, true));
    return money;
}

/* An ally that is bound to us as well stays out. */
static uint64_t allies_that_join(const Snapshot *snapshot, EmpireId other)
{
    uint64_t allies = snapshot->standings[other].bulletin.allies;
    for (EmpireId id = 0; id < snapshot->empire.empire_count; id++) {
        const Stand *stand = &snapshot->empire.stands[id];
        if (id == snapshot->empire.id || stand_is_hostile(stand) ||
            stand->relation == RELATION_TRUCE || stand->pacts[PACT_DEFENCE].is_set)
            allies &= ~(UINT64_C(1) << id);
    }
    return allies;
}

static void list_cost_of_war(Screen *screen, OrrRect *body, EmpireId other)
{
    const Snapshot *snapshot = screen->snapshot;
    const Deadline *pacts = snapshot->empire.stands[other].pacts;
    int64_t debt = debt_to(snapshot, other);
    const char *broken = pacts[PACT_DEFENCE].is_set          ? "diplomacy.breaks.defence"
                         : pacts[PACT_NON_AGGRESSION].is_set ? "diplomacy.breaks.non_aggression"
                         : debt > 0                          ? "diplomacy.breaks.deal"
                                                             : NULL;
    orr_cut_top(body, ORR_UI_GAP);
    if (broken)
        piece_warning(
            screen, body,
            say(screen, "diplomacy.breaks", "what", say(screen, broken), "years",
                diplomacy_years(
                    screen, screen->rules->campaign.diplomacy.fade_years[FEELING_BROKEN_WORD])));
    if (debt > 0)
        piece_warning(screen, body,
                      say(screen, "diplomacy.debt", "amount", units_money(screen, (double)debt)));
    uint64_t allies = allies_that_join(snapshot, other);
    if (allies)
        piece_warning(
            screen, body,
            say(screen, "diplomacy.allies.join", "empires", diplomacy_names(screen, allies)));
    else
        piece_note(screen, body, say(screen, "diplomacy.allies.none"));
}

void diplomacy_ask(Screen *screen)
{
    Diplomacy *diplomacy = screen->state;
    const DiplomacyRules *numbers = &screen->rules->campaign.diplomacy;
    const char *gesture = gesture_names[diplomacy->asked];
    const char *name = name_of_empire(screen, diplomacy->chosen);
    OrrRect body = orr_ui_dialog_begin(
        screen->ui, "ask",
        say(screen, words_format(screen, "diplomacy.ask.%s", gesture), "empire", name), 480);
    orr_ui_paragraph(screen->ui, &body, LABEL_PLAIN,
                     say(screen, words_format(screen, "diplomacy.warn.%s", gesture), "empire", name,
                         "theirs", diplomacy_strength(screen, diplomacy->chosen), "ours",
                         diplomacy_strength(screen, screen_empire(screen)), "notice",
                         diplomacy_days(screen, numbers->notice_days), "time",
                         diplomacy_days(screen, numbers->ultimatum_days)));
    if (diplomacy->asked == GESTURE_WAR)
        list_cost_of_war(screen, &body, diplomacy->chosen);
    if (piece_confirm_end(screen, body, say_name(screen, "gesture", gesture),
                          &diplomacy->is_asking))
        send_gesture(screen, diplomacy->asked);
}

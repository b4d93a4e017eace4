/* Deals in words: their terms, the offers that wait, and what is in force. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/rules/deals.h"

OrrIcon diplomacy_term_icon(TermKind kind)
{
    static const OrrIcon icons[TERM_KIND_COUNT] = {
        [TERM_MONEY] = ICON_MONEY,    [TERM_ORE] = ICON_ORE,
        [TERM_COLONY] = ICON_COLONY,  [TERM_CHARTS] = ICON_JUMP,
        [TERM_PASSAGE] = ICON_BORDER, [TERM_NON_AGGRESSION] = ORR_ICON_LOCK,
        [TERM_DEFENCE] = ICON_SHIELD, [TERM_JOINT_WAR] = ICON_BATTLE,
        [TERM_PEACE] = ICON_FLAG};
    return icons[kind];
}

static const char *term_object(Screen *screen, const Term *term)
{
    switch (term->kind) {
    case TERM_ORE: return name_of_good(screen, term->good);
    case TERM_COLONY: return name_of_place_from(screen, term->colony, NO_SYSTEM);
    case TERM_JOINT_WAR: return name_of_empire(screen, term->enemy);
    default: return "";
    }
}

const char *diplomacy_term_text(Screen *screen, const Term *term, bool we_propose)
{
    const char *side = term_is_mutual(term->kind)  ? "both"
                       : term->asked == we_propose ? "theirs"
                                                   : "ours";
    const char *key = words_format(screen, "term.%s.%s%s", term_kind_names[term->kind], side,
                                   term->yearly ? ".yearly" : "");
    return say(screen, key, "what", term_object(screen, term), "amount",
               term->kind == TERM_ORE ? piece_tonnes(screen, term->amount)
                                      : units_money(screen, (double)term->amount),
               "years", diplomacy_years(screen, screen->rules->campaign.diplomacy.deal_years));
}

const char *diplomacy_term_about(Screen *screen, const Term *term, bool we_propose)
{
    const Campaign *campaign = &screen->rules->campaign;
    const DiplomacyRules *numbers = &campaign->diplomacy;
    const char *hauling = term->kind != TERM_ORE ? ""
                          : !we_propose          ? ".hauled"
                          : term->asked          ? ".fetch"
                                                 : ".deliver";
    return say(screen,
               words_format(screen, "term.%s.about%s", term_kind_names[term->kind], hauling),
               "years", diplomacy_years(screen, numbers->deal_years), "haul",
               diplomacy_years(screen, numbers->haul_years), "forfeit",
               units_money(screen, 1000 * numbers->forfeit_per_t), "truce",
               diplomacy_years(screen, campaign->victory.truce_years), "notice",
               diplomacy_days(screen, numbers->notice_days));
}

static void list_term(Screen *screen, OrrRect *body, const Term *term, bool we_propose)
{
    orr_ui_paragraph(screen->ui, body, (OrrLabel){.icon = diplomacy_term_icon(term->kind)},
                     diplomacy_term_text(screen, term, we_propose));
    if (orr_ui_tip_wanted(screen->ui))
        orr_ui_tip(screen->ui, diplomacy_term_about(screen, term, we_propose));
    orr_cut_top(body, 4);
}

static bool can_pay(const Snapshot *snapshot, const Proposal *offer)
{
    for (const Term *term = offer->terms; term < offer->terms + offer->term_count; term++)
        if (term->kind == TERM_MONEY && term->asked && term->amount > snapshot->empire.money)
            return false;
    return true;
}

static bool answer_button(Screen *screen, OrrRect *row, const char *name, OrrButtonKind kind,
                          Reason refusal)
{
    bool is_pressed = piece_button_right(
        screen, name, row,
        (OrrButtonDef){say_name(screen, "deal", name), .kind = kind, .disabled = refusal});
    orr_ui_tip(screen->ui, refusal ? words_reason(screen, refusal)
                                   : say(screen, words_format(screen, "deal.%s.tip", name)));
    return is_pressed;
}

static void draw_answers(Screen *screen, OrrRect row, const Deal *offer)
{
    bool accepts =
        answer_button(screen, &row, "accept", ORR_BUTTON_PRIMARY,
                      reason_unless(can_pay(screen->snapshot, &offer->proposal), REASON_NO_MONEY));
    if (answer_button(screen, &row, "counter", ORR_BUTTON_PLAIN, REASON_NONE))
        diplomacy_counter(screen, offer);
    if (answer_button(screen, &row, "decline", ORR_BUTTON_PLAIN, REASON_NONE) || accepts)
        screen_send(screen,
                    &(Command){.kind = COMMAND_REPLY, .with.reply = {offer->proposer, accepts}});
}

static void list_offer(Screen *screen, OrrRect *body, const Deal *offer)
{
    bool is_ours = offer->proposer == screen_empire(screen), waits = offer->state <= DEAL_OFFERED;
    orr_ui_heading(screen->ui, body,
                   say(screen, is_ours ? "deal.offer.ours" : "deal.offer.theirs"));
    for (uint32_t i = 0; i < offer->proposal.term_count; i++)
        list_term(screen, body, &offer->proposal.terms[i], is_ours);
    OrrTime lapse = offer->date + screen->rules->campaign.diplomacy.offer_days * ORR_DAY;
    piece_note(screen, body,
               say(screen, words_format(screen, "deal.state.%s", deal_state_names[offer->state]),
                   "date", units_date(screen, lapse)));
    orr_cut_top(body, 4);
    OrrRect row = pane_top(body, waits ? ORR_UI_CONTROL : 0);
    if (waits && !is_ours)
        draw_answers(screen, row, offer);
    if (waits && is_ours && answer_button(screen, &row, "withdraw", ORR_BUTTON_PLAIN, REASON_NONE))
        screen_send(screen, &(Command){.kind = COMMAND_PROPOSE,
                                       .with.propose.other = offer->proposal.other});
}

void diplomacy_list_offers(Screen *screen, OrrRect *body, EmpireId other)
{
    const Snapshot *snapshot = screen->snapshot;
    for (const Deal *deal = snapshot->deals; deal < snapshot->deals + snapshot->deal_count; deal++)
        if (deal->state != DEAL_IN_FORCE && diplomacy_is_with(deal, other))
            list_offer(screen, body, deal);
}

/* Its other terms were met at once, or are pacts. */
static void list_deal(Screen *screen, OrrRect *body, const Deal *deal)
{
    bool is_ours = deal->proposer == screen_empire(screen);
    const char *end = units_date(screen, deal_end(screen->rules, deal));
    for (uint32_t i = 0; i < deal->proposal.term_count; i++) {
        const Term *term = &deal->proposal.terms[i];
        if (!term->yearly && deal->owed_t[i] == 0)
            continue;
        orr_cut_top(body, 4);
        list_term(screen, body, term, is_ours);
        if (term->yearly)
            piece_note(screen, body,
                       say(screen, "deal.payments", "part", units_whole(screen, deal->payments),
                           "whole",
                           units_whole(screen, screen->rules->campaign.diplomacy.deal_years),
                           "date", end));
        if (deal->owed_t[i] > 0)
            (is_ours ? piece_warning : piece_note)(
                screen, body,
                say(screen, is_ours ? "deal.owed.ours" : "deal.owed.theirs", "amount",
                    piece_tonnes(screen, deal->owed_t[i]), "date", end));
    }
}

void diplomacy_list_agreements(Screen *screen, OrrRect *body, EmpireId other)
{
    const Snapshot *snapshot = screen->snapshot;
    const Deadline *ours = snapshot->empire.stands[other].pacts;
    const struct {
        const char *key;
        TermKind kind;
        Deadline end;
    } pacts[] = {{"deal.pact.defence", TERM_DEFENCE, ours[PACT_DEFENCE]},
                 {"deal.pact.non_aggression", TERM_NON_AGGRESSION, ours[PACT_NON_AGGRESSION]},
                 {"deal.pact.passage.theirs", TERM_PASSAGE, snapshot->standings[other].passage},
                 {"deal.pact.passage.ours", TERM_PASSAGE, ours[PACT_PASSAGE]}};
    bool any = false;
    for (size_t i = 0; i < ORR_COUNT(pacts); i++)
        any |= pacts[i].end.is_set;
    for (uint32_t i = 0; i < snapshot->deal_count; i++)
        any |= snapshot->deals[i].state == DEAL_IN_FORCE &&
               diplomacy_is_with(&snapshot->deals[i], other);
    if (any)
        piece_section(screen, body, "deal.in_force");
    for (size_t i = 0; i < ORR_COUNT(pacts); i++)
        if (pacts[i].end.is_set &&
            piece_fact(screen, body, pacts[i].key,
                       say(screen, "deal.until", "date", units_date(screen, pacts[i].end.date))))
            orr_ui_tip(screen->ui,
                       diplomacy_term_about(screen, &(Term){.kind = pacts[i].kind}, true));
    for (const Deal *deal = snapshot->deals; deal < snapshot->deals + snapshot->deal_count; deal++)
        if (deal->state == DEAL_IN_FORCE && diplomacy_is_with(deal, other))
            list_deal(screen, body, deal);
}

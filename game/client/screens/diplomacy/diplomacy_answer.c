/* The answer that the draft would get, with its reasons, and the buttons that price it and send it.
 * Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/rules/deals.h"

enum { WORTH_WIDTH = 80 };

static const char *worth_text(Screen *screen, int64_t worth)
{
    return units_signed(screen, units_money(screen, (double)worth));
}

static void draw_verdict(Screen *screen, OrrRect *from, const char *name, OrrTone tone,
                         OrrIcon icon, const char *why)
{
    orr_ui_label(screen->ui, orr_cut_top(from, 32),
                 (OrrLabel){.type = ORR_TYPE_TITLE, .tone = tone, .icon = icon},
                 say_name(screen, "deal.verdict", name));
    orr_ui_paragraph(screen->ui, from, LABEL_DIM, why);
    orr_cut_top(from, ORR_UI_GAP);
}

static void list_line(Screen *screen, OrrRect *body, const Proposal *draft,
                      const Consideration *line)
{
    OrrUi *ui = screen->ui;
    OrrRect words = *body, figure = pane_right(&words, WORTH_WIDTH);
    OrrLabel style = {.tone = line->is_a_veto || line->worth < 0 ? ORR_TONE_BAD
                              : line->worth > 0                  ? ORR_TONE_GOOD
                                                                 : ORR_TONE_DIM,
                      .align = ORR_ALIGN_RIGHT};
    orr_ui_label(ui, orr_cut_top(&figure, 18), style,
                 line->is_a_veto ? say(screen, "deal.veto") : worth_text(screen, line->worth));
    orr_ui_tip(ui, say(screen, line->is_a_veto ? "deal.veto.tip" : "deal.worth.tip"));
    OrrTone tone;
    orr_ui_paragraph(ui, &words, LABEL_PLAIN,
                     line->term >= 0 ? diplomacy_term_text(screen, &draft->terms[line->term], true)
                                     : say(screen, "deal.opinion", "points",
                                           diplomacy_opinion(screen, draft->other, &tone)));
    piece_note(screen, &words, say(screen, line->why));
    orr_cut_top(body, words.y - body->y + ORR_UI_GAP);
}

static void draw_appraisal(Screen *screen, OrrRect inside, const Proposal *draft,
                           const Appraisal *appraisal)
{
    OrrUi *ui = screen->ui;
    bool is_sure = true, has_a_price = true;
    for (const Term *term = draft->terms; term < draft->terms + draft->term_count; term++) {
        if (term->kind != TERM_COLONY || !term->asked)
            continue;
        is_sure = false;
        has_a_price &= snapshot_contact(screen->snapshot, term->colony)->worth != 0;
    }
    if (!has_a_price && !appraisal->is_vetoed)
        draw_verdict(screen, &inside, "unpriced", ORR_TONE_WARNING, ORR_ICON_HELP,
                     say(screen, "deal.why.unpriced"));
    else if (appraisal->accepts)
        draw_verdict(screen, &inside, is_sure ? "accept" : "likely", ORR_TONE_GOOD, ORR_ICON_CHECK,
                     say(screen, is_sure ? "deal.why.accept" : "deal.why.likely"));
    else
        draw_verdict(screen, &inside, "refuse", ORR_TONE_BAD, ORR_ICON_CLOSE,
                     say(screen, appraisal->is_vetoed ? "deal.why.veto" : "deal.why.short",
                         "amount", units_money(screen, (double)-appraisal->total)));
    orr_ui_heading(ui, &inside, say(screen, "deal.worth"));
    OrrRect body = orr_ui_scroll_begin(ui, "answer", inside);
    for (uint32_t i = 0; i < appraisal->count; i++)
        list_line(screen, &body, draft, &appraisal->lines[i]);
    if (!appraisal->is_vetoed) {
        orr_draw_rect(screen->gfx, orr_cut_top(&body, 1), 0, orr_ui_theme(ui)->line);
        orr_cut_top(&body, 4);
        orr_ui_fact(ui, &body, say(screen, "deal.total"), worth_text(screen, appraisal->total),
                    appraisal->accepts ? ORR_TONE_GOOD : ORR_TONE_BAD);
        orr_ui_tip(ui, say(screen, "deal.worth.tip"));
    }
    orr_ui_scroll_end(ui, body);
}

/* Why no payment would do, for a draft that deal_balance has turned down. */
static const char *why_no_price(const Proposal *draft, const Appraisal *appraisal)
{
    return appraisal->is_vetoed              ? "deal.balance.veto"
           : draft->term_count == TERM_LIMIT ? "deal.balance.full"
           : appraisal->total < 0 && (draft->term_count > 1 || draft->terms[0].kind != TERM_MONEY)
               ? "deal.balance.poor"
               : "deal.balance.empty";
}

static void balance_button(Screen *screen, OrrRect rect, Proposal *draft, Reason refusal,
                           const Appraisal *appraisal)
{
    Proposal balanced = *draft;
    /* A payment that is too large is one thing that it can put right. */
    bool can =
        (!refusal || refusal == REASON_NO_MONEY) && deal_balance(screen->snapshot, &balanced);
    if (orr_ui_button(screen->ui, "balance", rect,
                      (OrrButtonDef){say(screen, "deal.balance"), .disabled = !can}))
        *draft = balanced;
    orr_ui_tip(screen->ui, can       ? say(screen, "deal.balance.tip")
                           : refusal ? words_reason(screen, refusal)
                                     : say(screen, why_no_price(draft, appraisal)));
}

static void send_draft(Screen *screen, Diplomacy *diplomacy)
{
    EmpireId other = diplomacy->draft.other;
    if (diplomacy->is_counter && snapshot_offer(screen->snapshot, other, screen_empire(screen)))
        screen_send(screen, &(Command){.kind = COMMAND_REPLY, .with.reply.other = other});
    screen_send(screen, &(Command){.kind = COMMAND_PROPOSE, .with.propose = diplomacy->draft});
    *diplomacy = (Diplomacy){.chosen = other};
}

void diplomacy_draw_answer(Screen *screen, OrrRect rect)
{
    Diplomacy *diplomacy = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    Proposal *draft = &diplomacy->draft;
    OrrRect inside = orr_ui_panel(screen->ui, rect), row = pane_bottom(&inside, ORR_UI_CONTROL);
    Reason refusal = deal_check(snapshot, draft);
    Appraisal appraisal = {0};
    if (refusal) {
        draw_verdict(screen, &inside, "invalid", ORR_TONE_WARNING, ORR_ICON_WARNING,
                     words_reason(screen, refusal));
    } else if (draft->term_count == 0) {
        draw_verdict(screen, &inside, "none", ORR_TONE_DIM, ORR_ICON_HELP,
                     say(screen, "deal.why.none"));
    } else {
        appraisal = deal_appraise(snapshot, screen_empire(screen), draft, draft->other);
        draw_appraisal(screen, inside, draft, &appraisal);
    }
    OrrButtonDef def = {say(screen, "deal.propose"), ICON_DEAL,
                        appraisal.accepts ? ORR_BUTTON_PRIMARY : ORR_BUTTON_PLAIN,
                        .disabled = refusal || draft->term_count == 0};
    bool is_sent = piece_button_right(screen, "propose", &row, def);
    orr_ui_tip(screen->ui, refusal ? words_reason(screen, refusal)
                                   : say(screen, diplomacy->is_counter ? "deal.propose.counter"
                                                                       : "deal.propose.tip"));
    balance_button(screen, row, draft, refusal, &appraisal);
    if (is_sent)
        send_draft(screen, diplomacy);
}

/* The page on which a deal is composed: what can be added, its terms, and the answer that it would
 * get. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/rules/deals.h"

enum { PALETTE_WIDTH = 320, AMOUNT_WIDTH = 128, TIMING_WIDTH = 112, SPARE_WIDTH = 80 };

static void add_button(Screen *screen, OrrRect rect, TermKind kind, bool asked)
{
    Proposal *draft = &((Diplomacy *)screen->state)->draft;
    const char *name = term_kind_names[kind];
    const char *side = term_is_mutual(kind) ? "both" : asked ? "ask" : "give";
    Term term = {.kind = kind, .asked = asked};
    const char *refusal = diplomacy_new_term(screen, kind, asked, &term);
    OrrButtonDef def = {say_name(screen, "term", name), diplomacy_term_icon(kind),
                        .disabled = refusal != NULL};
    if (orr_ui_button(screen->ui, words_format(screen, "%s.%s", side, name), rect, def))
        draft->terms[draft->term_count++] = term;
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    if (refusal)
        orr_ui_tip_title(screen->ui, refusal);
    orr_ui_tip(screen->ui, diplomacy_term_about(screen, &term, true));
}

static OrrRect button_row(OrrRect *body)
{
    OrrRect row = orr_cut_top(body, ORR_UI_CONTROL);
    orr_cut_top(body, 4);
    return row;
}

static void list_kinds(Screen *screen, OrrRect *body)
{
    OrrRect sides[2];
    for (uint32_t asked = 0; asked < 2; asked++) {
        sides[asked] = orr_rect_column(*body, asked, 2, ORR_UI_GAP);
        orr_ui_heading(screen->ui, &sides[asked], say(screen, asked ? "deal.ask" : "deal.give"));
        for (TermKind kind = 0; !term_is_mutual(kind); kind++)
            add_button(screen, button_row(&sides[asked]), kind, asked);
    }
    orr_cut_top(body, sides[0].y - body->y);
    piece_section(screen, body, "deal.both");
    OrrRect row = {0};
    for (TermKind kind = TERM_NON_AGGRESSION; kind < TERM_KIND_COUNT; kind++) {
        uint32_t column = (kind - TERM_NON_AGGRESSION) % 2;
        if (column == 0)
            row = button_row(body);
        add_button(screen, orr_rect_column(row, column, 2, ORR_UI_GAP), kind, false);
    }
}

/* Gives the part of the row that is left for its name. */
static OrrRect spare_row(Screen *screen, OrrRect *body, OrrLabel style, const char *once,
                         const char *yearly)
{
    OrrRect row = orr_cut_top(body, ORR_UI_LINE);
    orr_ui_label(screen->ui, orr_cut_right(&row, SPARE_WIDTH), style, yearly);
    orr_ui_tip(screen->ui, say(screen, "deal.spare.tip"));
    orr_ui_label(screen->ui, orr_cut_right(&row, SPARE_WIDTH), style, once);
    orr_ui_tip(screen->ui, say(screen, "deal.spare.tip"));
    return row;
}

static void list_spare(Screen *screen, OrrRect *body, EmpireId other)
{
    const Snapshot *snapshot = screen->snapshot;
    piece_section(screen, body, "deal.spare");
    spare_row(screen, body, LABEL_FIGURE_NOTE, say(screen, "deal.timing.once"),
              say(screen, "deal.timing.yearly"));
    orr_ui_label(screen->ui,
                 spare_row(screen, body, LABEL_FIGURE,
                           units_money(screen, (double)deal_most_money(snapshot, other, false)),
                           units_money(screen, (double)deal_most_money(snapshot, other, true))),
                 (OrrLabel){.icon = ICON_MONEY}, say(screen, "term.money"));
    FOR_EACH_MINERAL(mineral, screen->rules)
        piece_good_label(
            screen,
            spare_row(screen, body, LABEL_FIGURE,
                      piece_tonnes(screen, deal_most_ore_t(snapshot, other, mineral, false)),
                      piece_tonnes(screen, deal_most_ore_t(snapshot, other, mineral, true))),
            mineral);
}

static const char *choice_label(Screen *screen, const Term *term)
{
    if (term->kind != TERM_COLONY)
        return term->kind == TERM_ORE ? name_of_good(screen, term->good)
                                      : name_of_empire(screen, term->enemy);
    const Colony *own = snapshot_colony(screen->snapshot, term->colony);
    const Contact *seen = snapshot_contact(screen->snapshot, term->colony);
    int64_t people = own ? own->stock[GOOD_PEOPLE] : seen ? seen->population : 0;
    return say(screen, "deal.colony", "name", name_of_place_from(screen, term->colony, NO_SYSTEM),
               "people", piece_number(screen, people));
}

static bool names_the_same(const Term *one, const Term *other)
{
    return one->good == other->good && one->enemy == other->enemy &&
           place_equal(one->colony, other->colony);
}

/* Of the minerals, colonies or enemies that the term at that place could name instead. */
static void draw_choice(Screen *screen, OrrRect rect, Term *term, uint32_t place)
{
    TermChoices choices = diplomacy_term_choices(screen, term);
    const char **labels = orr_arena_alloc(&screen->scratch, choices.count, sizeof *labels);
    uint32_t count = 0, chosen = ORR_UI_NONE;
    for (uint32_t i = 0; i < choices.count; i++) {
        if (names_the_same(&choices.terms[i], term))
            chosen = count;
        else if (diplomacy_term_refusal(screen, &choices.terms[i], place))
            continue;
        choices.terms[count] = choices.terms[i];
        labels[count++] = choice_label(screen, &choices.terms[i]);
    }
    if (chosen != ORR_UI_NONE &&
        orr_ui_dropdown(screen->ui, "which", rect, (OrrChoices){labels, count}, &chosen))
        *term = choices.terms[chosen];
}

static void draw_amount(Screen *screen, OrrRect *row, Term *term)
{
    static const char *const timings[] = {"once", "yearly", NULL};
    double amount = (double)term->amount;
    OrrRange range = {DEAL_STEP, (double)MOST_RATE, DEAL_STEP, units_whole(screen, term->amount)};
    if (orr_ui_stepper(screen->ui, "amount", pane_left(row, AMOUNT_WIDTH), range, &amount))
        term->amount = (int64_t)amount;
    uint32_t yearly = term->yearly;
    orr_ui_segments(screen->ui, "timing", pane_left(row, TIMING_WIDTH),
                    piece_choices(screen, "deal.timing", timings), &yearly);
    term->yearly = yearly;
}

/* Gives whether it is to be removed. */
static bool draw_term(Screen *screen, OrrRect *body, Term *term, uint32_t place)
{
    OrrUi *ui = screen->ui;
    OrrLabel style = {.type = ORR_TYPE_STRONG, .icon = diplomacy_term_icon(term->kind)};
    const char *text = diplomacy_term_text(screen, term, true);
    OrrRect title = *body;
    OrrRect corner = orr_cut_top(&title, ORR_UI_LINE);
    bool is_removed = pane_icon_button(screen, "remove", &corner, ORR_ICON_CLOSE, "deal.remove");
    title = orr_cut_top(body, orr_ui_paragraph_height(ui, corner.width, style, text) + 4);
    title.width = corner.width;
    orr_ui_paragraph(ui, &title, style, text);
    if (term->kind <= TERM_COLONY || term->kind == TERM_JOINT_WAR) {
        OrrRect row = button_row(body);
        if (term->kind <= TERM_ORE)
            draw_amount(screen, &row, term);
        if (term->kind != TERM_MONEY)
            draw_choice(screen, orr_cut_left(&row, term->kind == TERM_ORE ? 152 : 424), term,
                        place);
    }
    const char *refusal = diplomacy_term_refusal(screen, term, place);
    if (refusal)
        piece_warning(screen, body, refusal);
    piece_note(screen, body, diplomacy_term_about(screen, term, true));
    orr_cut_top(body, ORR_UI_GAP);
    orr_draw_rect(screen->gfx, pane_top(body, 1), 0, orr_ui_theme(ui)->line);
    return is_removed;
}

static void draw_terms(Screen *screen, OrrRect rect, Proposal *draft)
{
    OrrUi *ui = screen->ui;
    OrrRect inside = orr_ui_panel(ui, rect);
    if (draft->term_count == 0) {
        pane_empty(screen, inside, ICON_DEAL, say(screen, "deal.empty"),
                   say(screen, "deal.empty.why"));
        return;
    }
    orr_ui_heading(ui, &inside, say(screen, "deal.terms"));
    OrrRect body = orr_ui_scroll_begin(ui, "terms", inside);
    uint32_t removed = ORR_UI_NONE;
    for (uint32_t i = 0; i < draft->term_count; i++) {
        orr_ui_push_number(ui, "term", i);
        if (draw_term(screen, &body, &draft->terms[i], i))
            removed = i;
        orr_ui_pop_id(ui);
    }
    orr_ui_scroll_end(ui, body);
    if (removed != ORR_UI_NONE)
        memmove(&draft->terms[removed], &draft->terms[removed + 1],
                (--draft->term_count - removed) * sizeof(Term));
}

static void draw_title(Screen *screen, OrrRect rect, Diplomacy *diplomacy)
{
    OrrUi *ui = screen->ui;
    EmpireId other = diplomacy->draft.other;
    OrrRect row = orr_ui_panel(ui, rect);
    orr_draw_rect(screen->gfx, orr_cut_top(&rect, 2), 0, screen_empire_colour(screen, other));
    OrrButtonDef back = {say(screen, "deal.back"), .icon = ORR_ICON_LEFT};
    if (orr_ui_button(ui, "back", pane_left(&row, orr_ui_button_width(ui, back)), back))
        diplomacy->is_composing = false;
    orr_ui_tip(ui, say(screen, "deal.back.tip"));
    OrrLabel style;
    const char *relation = piece_relation(screen, other, &style);
    style.type = ORR_TYPE_STRONG;
    orr_ui_label(ui, pane_right(&row, orr_ui_label_width(ui, style, relation)), style, relation);
    orr_cut_left(&row, ORR_UI_GAP);
    orr_ui_label(ui, row, (OrrLabel){.type = ORR_TYPE_TITLE},
                 say(screen, diplomacy->is_counter ? "deal.title.counter" : "deal.title", "empire",
                     name_of_empire(screen, other)));
}

void diplomacy_draw_composer(Screen *screen, OrrRect area)
{
    Diplomacy *diplomacy = screen->state;
    float answer_width = floorf(area.width * 0.29f / ORR_UI_GAP) * ORR_UI_GAP;
    draw_title(screen, pane_top(&area, 48), diplomacy);
    OrrRect body = pane_scroll_begin(screen, "add", pane_left(&area, PALETTE_WIDTH));
    list_kinds(screen, &body);
    list_spare(screen, &body, diplomacy->draft.other);
    orr_ui_scroll_end(screen->ui, body);
    OrrRect answer = pane_right(&area, answer_width);
    draw_terms(screen, area, &diplomacy->draft);
    diplomacy_draw_answer(screen, answer);
    if (orr_ui_take_key(screen->ui, ORR_KEY_ESCAPE))
        diplomacy->is_composing = false;
}

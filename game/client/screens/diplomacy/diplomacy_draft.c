/* The deal that is being composed, and what can go into it. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/rules/deals.h"

/* Of money or tonnes, for a term that has just been added. */
enum { FIRST_AMOUNT = 1000 };

void diplomacy_compose(Screen *screen)
{
    Diplomacy *diplomacy = screen->state;
    Proposal *draft = &diplomacy->draft;
    bool is_hostile = stand_is_hostile(&screen->snapshot->empire.stands[diplomacy->chosen]);
    if (draft->other != diplomacy->chosen || is_hostile != proposal_has(draft, TERM_PEACE)) {
        *draft = (Proposal){diplomacy->chosen, {{.kind = TERM_PEACE}}, is_hostile};
        diplomacy->is_counter = false;
    }
    diplomacy->is_composing = true;
}

void diplomacy_counter(Screen *screen, const Deal *offer)
{
    Diplomacy *diplomacy = screen->state;
    Proposal *draft = &diplomacy->draft;
    *draft = offer->proposal;
    draft->other = offer->proposer;
    for (Term *term = draft->terms; term < draft->terms + draft->term_count; term++)
        term->asked = !term->asked && !term_is_mutual(term->kind);
    diplomacy->is_counter = diplomacy->is_composing = true;
}

/* A part of a deal need not have the peace that the whole must have in a war. */
static Reason check_part(const Snapshot *snapshot, const Proposal *part)
{
    Reason refusal = deal_check(snapshot, part);
    return refusal == REASON_AT_WAR ? REASON_NONE : refusal;
}

/* The usual words for these reasons would seem to be about the wrong empire. */
static const char *refusal_text(Screen *screen, const Term *term, Reason refusal)
{
    if (refusal == REASON_NO_COLONY && term->asked)
        return say(screen, "deal.not_theirs");
    if (term->kind == TERM_JOINT_WAR && (refusal == REASON_NOT_MET || refusal == REASON_TRUCE))
        return say(screen, refusal == REASON_TRUCE ? "deal.enemy.bound" : "deal.enemy.unmet",
                   "empire", name_of_empire(screen, term->enemy));
    return words_reason(screen, refusal);
}

const char *diplomacy_term_refusal(Screen *screen, const Term *term, uint32_t place)
{
    const Snapshot *snapshot = screen->snapshot;
    const Proposal *draft = &((const Diplomacy *)screen->state)->draft;
    Reason refusal = check_part(snapshot, &(Proposal){draft->other, {*term}, 1});
    if (refusal)
        return refusal_text(screen, term, refusal);
    for (uint32_t i = 0; i < draft->term_count; i++)
        if (i != place && draft->terms[i].kind == term->kind &&
            !check_part(snapshot, &(Proposal){draft->other, {draft->terms[i]}, 1}) &&
            check_part(snapshot, &(Proposal){draft->other, {draft->terms[i], *term}, 2}))
            return say(screen, "deal.has_it");
    return NULL;
}

static Term *add_choice(TermChoices *choices, const Term *like)
{
    choices->terms[choices->count] = *like;
    return &choices->terms[choices->count++];
}

static void choose_colonies(const Snapshot *snapshot, EmpireId other, const Term *like,
                            TermChoices *choices)
{
    for (uint32_t i = 0; like->asked && i < snapshot->contact_count; i++) {
        const Contact *contact = &snapshot->contacts[i];
        if (contact->owner == other && contact->place.kind == PLACE_BODY && !contact->is_capital)
            add_choice(choices, like)->colony = contact->place;
    }
    for (const SystemView *view = snapshot->systems;
         !like->asked && view < snapshot->systems + snapshot->system_count; view++)
        for (uint32_t i = 0; i < view->colony_count; i++)
            if (!view->colonies[i].is_capital)
                add_choice(choices, like)->colony =
                    place_at(PLACE_BODY, view->id, view->colonies[i].body);
}

TermChoices diplomacy_term_choices(Screen *screen, const Term *like)
{
    const Snapshot *snapshot = screen->snapshot;
    EmpireId other = ((const Diplomacy *)screen->state)->draft.other;
    size_t most = like->kind == TERM_COLONY ? snapshot->colony_count + snapshot->contact_count
                                            : GOOD_LIMIT + EMPIRE_LIMIT;
    TermChoices choices = {.terms = orr_arena_alloc(&screen->scratch, most, sizeof(Term))};
    switch (like->kind) {
    case TERM_MONEY:
        add_choice(&choices, like)->yearly = false;
        add_choice(&choices, like)->yearly = true;
        break;
    case TERM_ORE:
        FOR_EACH_MINERAL(mineral, screen->rules)
            add_choice(&choices, like)->good = mineral;
        break;
    case TERM_COLONY: choose_colonies(snapshot, other, like, &choices); break;
    case TERM_JOINT_WAR:
        for (EmpireId id = 0; id < snapshot_contenders(snapshot); id++)
            if (id != other && id != screen_empire(screen) && diplomacy_has_met(screen, id))
                add_choice(&choices, like)->enemy = id;
        break;
    default: add_choice(&choices, like); break;
    }
    return choices;
}

/* No more than the giver can spare, unless that is nothing. */
static int64_t first_amount(const Snapshot *snapshot, EmpireId giver, const Term *term)
{
    int64_t most = term->kind == TERM_ORE
                       ? deal_most_ore_t(snapshot, giver, term->good, term->yearly)
                       : deal_most_money(snapshot, giver, term->yearly);
    return larger(DEAL_STEP, smaller(FIRST_AMOUNT, most / DEAL_STEP * DEAL_STEP));
}

const char *diplomacy_new_term(Screen *screen, TermKind kind, bool asked, Term *term)
{
    const Proposal *draft = &((const Diplomacy *)screen->state)->draft;
    if (draft->term_count == TERM_LIMIT)
        return say(screen, "deal.full", "n", units_whole(screen, TERM_LIMIT));
    TermChoices choices = diplomacy_term_choices(screen, &(Term){.kind = kind, .asked = asked});
    const char *refusal = say(screen, kind != TERM_COLONY ? "deal.no_third"
                                      : asked             ? "deal.no_colony.theirs"
                                                          : "deal.no_colony.ours");
    for (uint32_t i = 0; refusal && i < choices.count; i++) {
        *term = choices.terms[i];
        if (kind <= TERM_ORE)
            term->amount =
                first_amount(screen->snapshot, asked ? draft->other : screen_empire(screen), term);
        refusal = diplomacy_term_refusal(screen, term, draft->term_count);
    }
    return refusal;
}

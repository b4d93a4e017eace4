/* What the files of the diplomacy screen share. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"

typedef struct {
    EmpireId chosen;
    Gesture asked; /* the one that is waiting to be confirmed */
    bool is_asking;
    Proposal draft;  /* kept until it is sent, or another rival's is begun */
    bool is_counter; /* sending it declines their offer */
    bool is_composing;
} Diplomacy;

enum { SCORE_PART_COUNT = 6, DEAL_STEP = 100 /* of money or tonnes */ };

static inline bool diplomacy_has_met(const Screen *screen, EmpireId empire)
{
    return screen->snapshot->standings[empire].name.text[0] != '\0';
}

/* Adds the parts of an empire's score to the tooltip. */
void diplomacy_tip_score(Screen *screen, EmpireId empire);
/* The first day of the year in which scores decide the campaign. */
OrrTime diplomacy_last_day(const Rules *rules);

/* The string `key`, with the shares of {industry} and {fleet} below which an empire capitulates. */
const char *diplomacy_capitulation(Screen *screen, const char *key);

/* Every empire's score, part by part. A click sets `*chosen`, which may be NULL. */
void diplomacy_draw_standings(Screen *screen, OrrRect rect, EmpireId *chosen);
/* The ways to win, side by side. */
void diplomacy_draw_race(Screen *screen, OrrRect rect);

/* diplomacy_rival.c. The chosen empire, and all that stands between it and the player. */
void diplomacy_draw_rival(Screen *screen, OrrRect rect);
/* Scores are public, and so give away about how strong a fleet is. */
const char *diplomacy_strength(Screen *screen, EmpireId empire);

static inline const char *diplomacy_days(Screen *screen, int32_t days)
{
    return units_duration(screen, (double)(days * ORR_DAY));
}

static inline const char *diplomacy_years(Screen *screen, double years)
{
    return units_duration(screen, years * (double)ORR_YEAR);
}

/* diplomacy_gestures.c. All are to the chosen empire. */
void diplomacy_draw_gestures(Screen *screen, OrrRect row);
/* Cuts itself off the right of `*row`. It is greyed if there is a `why_not`. */
void diplomacy_gesture_button(Screen *screen, OrrRect *row, Gesture gesture, const char *label,
                              const char *why_not);
/* The dialog that confirms Diplomacy.asked. */
void diplomacy_ask(Screen *screen);

/* diplomacy_ties.c */
const char *diplomacy_opinion(Screen *screen, EmpireId empire, OrrTone *tone);
void diplomacy_list_opinion(Screen *screen, OrrRect *body, EmpireId empire);
/* "A, B", for a set with a bit for each empire; "" if it is empty. */
const char *diplomacy_names(Screen *screen, uint64_t empires);
/* Every war and defence pact that the player knows of. */
void diplomacy_list_ties(Screen *screen, OrrRect *body);

static inline bool diplomacy_is_with(const Deal *deal, EmpireId other)
{
    return deal->proposer == other || deal->proposal.other == other;
}

/* diplomacy_deals.c */
OrrIcon diplomacy_term_icon(TermKind kind);
/* From the player's side, whoever proposed it: "You pay 500 cr". */
const char *diplomacy_term_text(Screen *screen, const Term *term, bool we_propose);
/* What it binds each side to. */
const char *diplomacy_term_about(Screen *screen, const Term *term, bool we_propose);
/* Those that wait for an answer or for midnight, either way. */
void diplomacy_list_offers(Screen *screen, OrrRect *body, EmpireId other);
void diplomacy_list_agreements(Screen *screen, OrrRect *body, EmpireId other);

/* diplomacy_draft.c. Both open the composer: on the draft for the chosen empire, which in a war has
 * peace in it, or on that empire's offer as the player would propose it. */
void diplomacy_compose(Screen *screen);
void diplomacy_counter(Screen *screen, const Deal *offer);
/* Why the term cannot take that place in the draft, or NULL. */
const char *diplomacy_term_refusal(Screen *screen, const Term *term, uint32_t place);

typedef struct {
    Term *terms;
    uint32_t count;
} TermChoices;

/* The term with each mineral, colony or enemy that it could name, or paid once and yearly. They
 * last for the frame, and some may be refused. */
TermChoices diplomacy_term_choices(Screen *screen, const Term *like);
/* Makes the first of that kind that can be added to the draft. Gives why none can, or NULL. */
const char *diplomacy_new_term(Screen *screen, TermKind kind, bool asked, Term *term);

/* diplomacy_composer.c and diplomacy_answer.c */
void diplomacy_draw_composer(Screen *screen, OrrRect area);
void diplomacy_draw_answer(Screen *screen, OrrRect rect);

/* ---- diplomacy_character.c ---- */

/* It cuts its room off the left of `*row`. */
void diplomacy_draw_emblem(Screen *screen, OrrRect *row, EmpireId empire);
void diplomacy_list_character(Screen *screen, OrrRect *body, EmpireId empire);
void diplomacy_draw_ourselves(Screen *screen, OrrRect rect);

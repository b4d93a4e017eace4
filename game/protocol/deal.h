/* What two empires can agree on. Any thread. */
#pragma once

#include "game/protocol/place.h"

enum { TERM_LIMIT = 8 };

/* Each has the strings "term.<name>". Those from TERM_NON_AGGRESSION on bind both sides alike. */
typedef enum {
    TERM_MONEY,
    TERM_ORE, /* the proposer's freighters haul it, to or from the other's capital */
    TERM_COLONY,
    TERM_CHARTS,
    TERM_PASSAGE,
    TERM_NON_AGGRESSION,
    TERM_DEFENCE,
    TERM_JOINT_WAR,
    TERM_PEACE,
    TERM_KIND_COUNT
} TermKind;

typedef struct {
    TermKind kind;
    bool asked; /* the other side gives it; else the proposer does */
    bool yearly;
    int64_t amount; /* of money, or tonnes */
    Good good;
    EmpireId enemy;
    Place colony;
} Term;

typedef struct {
    EmpireId other;
    Term terms[TERM_LIMIT]; /* none takes an offer back */
    uint32_t term_count;
} Proposal;

/* An answer takes effect at the next midnight. */
typedef enum {
    DEAL_SENT,
    DEAL_OFFERED,
    DEAL_ACCEPTED,
    DEAL_DECLINED,
    DEAL_WITHDRAWN,
    DEAL_IN_FORCE
} DealState;

typedef struct {
    uint32_t number;
    EmpireId proposer;
    Proposal proposal;
    DealState state;
    OrrTime date;               /* when it was offered, and then when it was agreed */
    int32_t payments;           /* of its yearly terms, so far */
    int64_t owed_t[TERM_LIMIT]; /* ore that has fallen due and is not yet hauled */
} Deal;

static inline bool term_is_mutual(TermKind kind)
{
    return kind >= TERM_NON_AGGRESSION;
}

static inline bool proposal_has(const Proposal *proposal, TermKind kind)
{
    for (uint32_t i = 0; i < proposal->term_count; i++)
        if (proposal->terms[i].kind == kind)
            return true;
    return false;
}

static inline bool deal_has_ore_to_haul(const Deal *deal, EmpireId hauler, EmpireId other)
{
    bool is_theirs =
        deal->state == DEAL_IN_FORCE && deal->proposer == hauler && deal->proposal.other == other;
    for (uint32_t i = 0; is_theirs && i < deal->proposal.term_count; i++)
        if (deal->owed_t[i] > 0)
            return true;
    return false;
}

extern const char *const term_kind_names[], *const deal_state_names[];

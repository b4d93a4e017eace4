/* Whether a deal can be made, and what it is worth to each side. A rival answers by this same
 * arithmetic, from facts that both sides have, so a player sees the answer before asking. The one
 * exception is a colony that is asked for, whose worth the asker learns only by asking. Any
 * thread. */
#pragma once

#include "game/protocol/snapshot.h"

/* Prices are round sums. */
enum { PRICE_STEP = 50 };

/* For the snapshot's empire as the proposer. */
Reason deal_check(const Snapshot *snapshot, const Proposal *proposal);

/* In its last year, or once it has ended. */
bool deal_can_renew(const Snapshot *snapshot, Deadline pact);

typedef struct {
    int32_t term;    /* its place in the proposal, or -1 */
    const char *why; /* the key of a string */
    int64_t worth;   /* in money */
    bool is_a_veto;
} Consideration;

typedef struct {
    Consideration lines[TERM_LIMIT + 1];
    uint32_t count;
    int64_t total;
    bool is_vetoed, accepts;
} Appraisal;

/* As `judge` sees it. It and the snapshot's empire are each one of the two sides, and the proposal
 * is one that deal_check has passed. */
Appraisal deal_appraise(const Snapshot *snapshot, EmpireId proposer, const Proposal *proposal,
                        EmpireId judge);

/* The most money, or ore of that kind, that an empire would give once or yearly. */
int64_t deal_most_money(const Snapshot *snapshot, EmpireId giver, bool yearly);
int64_t deal_most_ore_t(const Snapshot *snapshot, EmpireId giver, Good good, bool yearly);

/* In money: what it will yield over the years of a deal, less upkeep, with its stock and whatever
 * else stands there. It may be a burden. */
int64_t deal_colony_worth(const Rules *rules, const Colony *colony);

/* What one side must pay the other if a deal in force ends now. The side at fault makes good all
 * that it has promised; else only ore that has fallen due is refunded. */
int64_t deal_settlement(const Rules *rules, const Quote *quotes, const Deal *deal, EmpireId giver,
                        bool is_at_fault);

/* Adds or changes a payment, either way, so that the other side just accepts. Gives false, and
 * changes nothing, if none would do. */
bool deal_balance(const Snapshot *snapshot, Proposal *proposal);

/* Its countdown runs, or it is a gate from one, or it is far ahead of all that the snapshot's
 * empire has met. */
bool deal_is_close_to_winning(const Snapshot *snapshot, EmpireId empire);

/* When its last term runs out. */
OrrTime deal_end(const Rules *rules, const Deal *deal);

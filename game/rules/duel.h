/* Test fights: two forces meet at the edge of their range, and fight to the end by the rules of a
 * battle, many times over. Mods' hooks have no part in them. Any thread. */
#pragma once

#include "game/protocol/battle.h"
#include "game/protocol/design.h"
#include "game/rules/prowess.h"

enum { SQUADRON_LIMIT = 16 };

/* It fights as a fleet, at the range that suits it. */
typedef struct {
    const Design *design;
    uint32_t ships; /* from 1 to FLEET_SHIP_LIMIT */
} Squadron;

typedef struct {
    Squadron squadrons[SQUADRON_LIMIT];
    uint32_t count;
    Prowess prowess;
} Force;

/* Zero is before the first. Each pair is by side. */
typedef struct {
    uint32_t runs, wins[2];
    uint32_t verdicts[2][VERDICT_COUNT]; /* of its wins */
    int64_t ships_lost[2];               /* in all the runs */
    double share_lost[2];                /* of its strength, added up over them */
} DuelTally;

/* Adds one more fight. The same forces and the same number of runs give the same tally. */
void duel_fight(const Rules *rules, const Force forces[2], DuelTally *tally);

/* The work, which is also the tonnes of minerals. */
int64_t duel_cost(const Force *force);

/* What most often decided that side's wins. */
Verdict duel_verdict(const DuelTally *tally, uint32_t side);

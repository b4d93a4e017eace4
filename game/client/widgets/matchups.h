/* Which design to measure the player's against, and in what numbers. Main thread only. */
#pragma once

#include "game/protocol/snapshot.h"

/* The strongest that is known of a rival, or failing that of pirates and the like. NULL if none. */
const KnownDesign *matchup_likeliest_foe(const Snapshot *snapshot);

/* The player's design that has the most strength in space, or NULL. */
const Design *matchup_mainstay(const Snapshot *snapshot);

/* A warship that is on order, or else the mainstay, if the best known components would make it much
 * stronger and it has not been replaced; else NULL. `gain` is how many times stronger. */
const Design *matchup_outdated(const Snapshot *snapshot, double *gain);

/* The fewest ships, up to `most`, that make the two prices nearly the same, or else the nearest. */
void matchup_match_prices(const Design *const designs[2], uint32_t most, uint32_t ships[2]);

/* Whether the player's design loses each of a few test fights at equal price. It is slow enough
 * that the answer should be kept. */
bool matchup_is_hopeless(const Snapshot *snapshot, const Design *ours, const Design *theirs);

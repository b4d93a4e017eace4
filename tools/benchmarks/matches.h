/* Campaigns that orrery-tool plays by turns, without a window, from the same seeds. */
#pragma once

#include "harness/bench.h"

enum { MOST_SEEDS = 6 };

typedef struct {
    const char *program; /* NULL for today's orrery-tool */
    uint32_t systems, rivals, workers;
    int32_t until;    /* a year; 0 to play until an empire has won */
    const char *tick; /* NULL for 30 days */

    /* By seed, once played. */
    double wall_s[MOST_SEEDS], processor_s[MOST_SEEDS], peak_mb[MOST_SEEDS];
    char hash[MOST_SEEDS][17], last_date[MOST_SEEDS][11];
    uint32_t played;
} Match;

/* Plays each from seeds 1 to `seeds`. Fails if two that differ only in their workers or their tick
 * end on different hashes. With --small, every galaxy has about a tenth of its systems and rivals,
 * and no campaign lasts over five years. */
ORR_NODISCARD bool matches_play(Match *matches, size_t count, uint32_t seeds, OrrError *error);

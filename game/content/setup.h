/* What a player chooses for a new campaign. Any thread. */
#pragma once

#include "game/content/rules.h"

enum { EMPIRE_LIMIT = 64 };

typedef struct {
    uint64_t seed;
    uint32_t systems, rivals;
    int32_t difficulty; /* in Rules.difficulties */
} GameSetup;

/* Fails, saying why, if no campaign can be made of it. */
ORR_NODISCARD bool game_setup_check(const Rules *rules, const GameSetup *setup, OrrError *error);

/* The flags that both programs have: which mods to load, and which campaign to make of them. */
#pragma once

#include "game/cli/cli.h"
#include "game/content/content.h"
#include "game/protocol/place.h"

typedef struct {
    CliValue seed, systems, rivals, workers, tick, load, journal;
    CliValue difficulty, origin, scenario, mind, language, ironman;
    CliList mods, settings;
    CliFlag table[16];
} GameFlags;

/* Gives the table for CliCommand.more_flags. It points into `flags`, which must then stay put. */
const CliFlag *game_flags_table(GameFlags *flags);

/* Gives false, with the status to end on, if some flags do not go together. */
ORR_NODISCARD bool game_flags_agree(const GameFlags *flags, const char *command, int *status);

/* Any thread. */
ORR_NODISCARD Content *game_flags_load(const GameFlags *flags, OrrError *error);

/* The rules' usual campaign with what the flags change. Fails if no campaign can be made of it. */
ORR_NODISCARD bool game_flags_setup(const GameFlags *flags, const Rules *rules, uint64_t usual_seed,
                                    GameSetup *setup, OrrError *error);

/* The values that --set gives. It also fails on a --mind that the mods do not have. */
ORR_NODISCARD bool game_flags_settings(const GameFlags *flags, const Rules *rules,
                                       ModSettings *settings, OrrError *error);

/* Fails if `date`, given with the flag `name`, is before a campaign starts. */
ORR_NODISCARD bool game_flags_check_date(const Rules *rules, const char *name, OrrTime date,
                                         OrrError *error);

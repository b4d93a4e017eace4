/* The subcommands of orrery-tool. Each takes its own name as argv[0] and gives the exit status. */
#pragma once

#include "game/cli/game_flags.h"
#include "game/sim/sim.h"

int run_command(int argc, char **argv);
int schedule_command(int argc, char **argv);
int where_command(int argc, char **argv);

/* Makes the campaign that the flags describe, lends it to `use`, and gives that function's status.
 * If it cannot be made, it says why. */
int with_campaign(const GameFlags *flags, Seat player,
                  int (*use)(Sim *sim, const Rules *rules, const void *context),
                  const void *context);

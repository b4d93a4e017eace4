/* The subcommands of orrery-tool. Each takes its own name as argv[0] and gives the exit status. */
#pragma once

#include "game/campaign/play.h"
#include "game/cli/game_flags.h"

enum { USUAL_SEED = 1 };

int replay_command(int argc, char **argv);
int rewind_command(int argc, char **argv);
int api_command(int argc, char **argv);
int catalog_command(int argc, char **argv);
int check_command(int argc, char **argv);
int duel_command(int argc, char **argv);
int explain_command(int argc, char **argv);
int fields_command(int argc, char **argv);
int new_mod_command(int argc, char **argv);
int run_command(int argc, char **argv);
int schedule_command(int argc, char **argv);
int strings_command(int argc, char **argv);
int transfer_command(int argc, char **argv);
int where_command(int argc, char **argv);

/* NO_BODY, having reported the fault, if there is none. */
BodyId find_body_or_log(const StarSystem *sol, const char *id);

/* Loads the mods and starts the threads, and lends `use` an empty play of them. */
int with_play(const GameFlags *flags, int (*use)(Play *play, const void *context),
              const void *context);

/* Loads or begins the campaign that the flags describe, and opens its journal if they name one. */
ORR_NODISCARD bool campaign_open(Play *play, const GameFlags *flags, Seat player, OrrError *error);

OrrTime campaign_tick(const GameFlags *flags);

/* Writes the save if one is asked for, prints the summary, and gives the status. */
int campaign_finish(Play *play, const CliValue *save);

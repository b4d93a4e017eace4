/* The command line. */
#pragma once

#include "game/cli/game_flags.h"

typedef struct {
    GameFlags game;
    CliValue new_game, play, autopilot, skip_to, user_dir, size, ui_scale, year_ms;
    CliValue screen, focus, view, frames, screenshot, stats, state, autosave, cutscene;
} AppFlags;

/* As cli_parse. */
ORR_NODISCARD bool app_read_flags(AppFlags *flags, int argc, char **argv, int *status);
bool app_flags_ask_for_campaign(const AppFlags *flags);
/* None asks to see anything in particular, so a first run may start with the opening. */
bool app_flags_leave_the_start_open(const AppFlags *flags);

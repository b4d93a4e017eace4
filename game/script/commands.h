/* How a command looks as a script's table, for reading one and for the reference. Any thread. */
#pragma once

#include "game/sim/core/commands.h"

/* The key for a member of a payload, or of a part of one. NULL if only the game sets it. */
const char *command_key(const OrrFieldTable *table, const OrrField *field);
/* Whether a member of a payload must be given, since its zero would name something. */
bool command_needs(const OrrField *field);
/* The key of what the command is on, or NULL. */
const char *command_target_key(const CommandDef *def);

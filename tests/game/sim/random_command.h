/* A player who does anything at all, sensible or not. */
#pragma once

#include "game/protocol/snapshot.h"

#include <orrery/random.h>

Command random_command(const Snapshot *view, OrrRandom *random);

/* The first instant of a campaign. */
#pragma once

#include "game/sim/world.h"

/* Creates the empires, their homes and their ships. For orr_pulse_edit of the shared system, before
 * time has moved; `sim_def` is the SimDef. */
void start_campaign(OrrSystem *shared, void *sim_def);

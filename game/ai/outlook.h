/* The maps of threat, worth and supply, with a value for each node of the network. Any thread. */
#pragma once

#include "game/ai/network.h"

struct Outlook {
    double *threat, *worth, *supply; /* as in Maps */
};

const Outlook *outlook_of(Planner *planner);
/* For threat and supply alone, which saves judging every site. */
const Outlook *outlook_in_brief(Planner *planner);

/* The strength of a contact that still counts: that of a fleet fades once it is out of sight. */
double contact_strength(const Planner *planner, const Contact *contact);

/* The strength of all another empire's ships, going by its public score. 0 until it is met. */
double empire_strength(const Planner *planner, EmpireId other);

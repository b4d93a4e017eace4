/* Charting jump links, and opening and closing them. For inter-system processors. */
#pragma once

#include "game/sim/core/world.h"

/* The empire now knows both ends of the link at that point. */
void links_chart(const Sim *sim, EmpireId empire, SystemId system, uint32_t point);
/* The same for the links of a shortest way. If there is none, it knows only the system. */
void links_chart_way(const Sim *sim, EmpireId empire, SystemId from, SystemId to);

/* The point of `from` that leads to `to`, or POINT_LIMIT. */
uint32_t links_find(const Sim *sim, SystemId from, SystemId to);

/* They differ, have no link yet, and each has room for a point. */
bool links_can_open(const Sim *sim, SystemId one, SystemId other);
/* Only factions know of the new link. Others have to survey its points. */
void links_open(Sim *sim, SystemId one, SystemId other);
/* Its points are then empty. */
void links_close(Sim *sim, SystemId one, SystemId other);

/* One empire learns all that another knows of the network. */
void links_share(const Sim *sim, EmpireId from, EmpireId to);

/* The matters that a planner takes up. Each adds its advice, and reads nothing but the planner.
 * Any thread. */
#pragma once

#include "game/ai/planner.h"

void survey_advise(Planner *planner);
void anomalies_advise(Planner *planner);
void freight_advise(Planner *planner);
void drivers_advise(Planner *planner);
void terraforming_advise(Planner *planner);
void spending_advise(Planner *planner);
void building_advise(Planner *planner);
void civil_ships_advise(Planner *planner);
void colony_ships_advise(Planner *planner);
void research_advise(Planner *planner);
void settling_advise(Planner *planner);
void designs_advise(Planner *planner);
void warships_advise(Planner *planner);
void navy_advise(Planner *planner);
void army_advise(Planner *planner);
void shelter_advise(Planner *planner);
void ultimatums_advise(Planner *planner);
void diplomacy_advise(Planner *planner);

/* Makes the best offer that both sides would gain by, if there is one and it is time. */
void bargains_advise(Planner *planner, EmpireId other);

/* Whether the order would take an unarmed ship to where an enemy was lately seen. */
bool shelter_is_wanted(const Snapshot *snapshot, const Fleet *fleet, const Order *order);

/* The troops that the empire would like to have aboard ships, and the most that one fleet has. */
int64_t army_troops_wanted(Planner *planner);
int64_t army_largest(const Planner *planner);
/* What it would take to invade that colony, as it is or after a long blockade. */
int64_t army_troops_for(const Planner *planner, const Contact *colony, bool starved);

/* The strength that the empire would like its fleet to have, against those that it has met. */
double warships_strength_wanted(Planner *planner);

/* How many systems have work for a survey ship of this range. */
uint32_t survey_open_systems(Planner *planner, double reach_au);

/* The tonnes that could be shipped now and are not, each times the years of its round trip. */
double freight_backlog_t_years(Planner *planner, const ShipStats *freighter);

/* What one more of these would save in a year by throwing ore, in tonnes. */
double drivers_worth(Planner *planner, const Colony *colony, const BuildingDef *building);

/* What terraforming the site would bring by the campaign's end, less its cost, as a share of that
 * cost. Below 0 where it cannot be done. `colony` may be NULL. */
double terraforming_return(Planner *planner, const Site *site, const Colony *colony);

/* The best place for a colony ship of this design from this colony, or NULL. */
const Site *settling_best_site(Planner *planner, const Colony *yard, const ShipStats *ship);

/* The matters that a council takes up. Each adds its advice, and reads nothing but the council.
 * Any thread. */
#pragma once

#include "game/ai/council.h"

void survey_advise(Council *council);
void anomalies_advise(Council *council);
void freight_advise(Council *council);
void targets_advise(Council *council);
void building_advise(Council *council);
void civil_ships_advise(Council *council);
void research_advise(Council *council);
void settling_advise(Council *council);
void designs_advise(Council *council);
void warships_advise(Council *council);
void navy_advise(Council *council);
void diplomacy_advise(Council *council);

/* How many systems have work for a survey ship of this range. */
uint32_t survey_open_systems(Council *council, double reach_au);

/* The tonnes that could be shipped now and are not, each times the years of its round trip. */
double freight_backlog_t_years(Council *council, const ShipStats *freighter);

/* The best place for a colony ship of this design from this colony, or NULL. */
const Site *settling_best_site(Council *council, const Colony *yard, const ShipStats *ship);

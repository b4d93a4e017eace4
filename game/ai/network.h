/* Quick estimates of journeys over the known jump links. Planning compares hundreds of them in a
 * turn, so a place is reduced to its system and its distance from the star. Any thread. */
#pragma once

#include "game/ai/planner.h"

/* A place in Snapshot.systems. */
typedef uint32_t Node;
#define NO_NODE UINT32_MAX

typedef struct {
    Node node; /* NO_NODE in a system that we have not been to */
    double radius_au;
} Spot;

typedef struct {
    bool possible;
    uint32_t jumps;
    double au;
    int64_t danger; /* the most enemy strength in any system entered on the way */
} Trip;

/* A colony that can fill a fleet's tanks, and the way to it. */
typedef struct {
    const Colony *colony; /* NULL if none can be reached */
    Trip trip;
} Depot;

Node network_node(const Planner *planner, SystemId system);
Spot network_spot(const Planner *planner, Place place);
Spot network_fleet_spot(const Planner *planner, const Fleet *fleet);
Spot network_colony_spot(Planner *planner, const Colony *colony);

/* The enemy strength lately seen there. */
int64_t network_danger(const Planner *planner, Node node);

/* Many trips from one system cost little more than the first. */
Trip network_trip(Planner *planner, Spot from, Spot to);

/* The nearest that has fuel for a tank of this size. */
Depot network_depot(Planner *planner, Spot from, int64_t tank_t);

/* The nearest colony that is out of danger, or NULL. */
const Colony *network_haven(Planner *planner, Spot from);

double trip_days(const Planner *planner, Trip trip, double speed_km_s);

/* How far a plan may take the fleet, with a margin kept back. */
double fleet_reach_now_au(const Planner *planner, const Fleet *fleet);
double fleet_reach_full_au(const Planner *planner, const Fleet *fleet);

/* Sends the fleet to fill its tanks, unless they are nearly full or there is nowhere to go. */
bool network_send_for_fuel(Planner *planner, const Fleet *fleet);

/* What warships could usefully do now, whoever is to do it. Any thread. */
#pragma once

#include "game/ai/network.h"

typedef enum {
    OBJECTIVE_DEFEND,          /* a colony with an enemy in its system */
    OBJECTIVE_INTERCEPT,       /* that enemy, while it is in sight */
    OBJECTIVE_PICKET_COLONIES, /* against troopships that come alone */
    OBJECTIVE_BESIEGE,
    OBJECTIVE_CLAIM_GATE,
    OBJECTIVE_PICKET_GATE, /* so that it does not lapse */
    OBJECTIVE_HOLD_GATE,
    OBJECTIVE_RAID,
    OBJECTIVE_CLEAR_LAIR /* a hostile faction's fleet that is parked at a body */
} ObjectiveKind;

typedef struct {
    ObjectiveKind kind;
    Place place;
    Spot spot;
    double worth;
    double strength;     /* the least that should be sent */
    double speed_km_s;   /* and the least speed */
    bool errand;         /* one ship will do, and the main fleet has better things to do */
    bool shared;         /* any number of fleets may take it */
    bool one_way;        /* worth arriving with no fuel to come back */
    const Fleet *holder; /* that is on it already, or has just been given it */
} Objective;

typedef struct {
    Objective *items;
    uint32_t count;
} Objectives;

Objectives objectives_list(Planner *planner);

/* Where fleets with nothing to do gather: the capital, unless a stronger enemy is there. */
Place objectives_rally_point(Planner *planner);

/* Whether we have found the gate's point, so that a fleet can be sent there. */
bool objectives_gate_found(const Planner *planner, const Gate *gate);

/* Ship designs, and their figures. */
#pragma once

#include "game/protocol/place.h"

enum { DESIGN_LIMIT = 250, PART_COUNT_LIMIT = 99 };

/* Of one ship, or of a fleet: its slowest speed, its best sensors, and the sum of the rest. */
typedef struct {
    Role role;
    int64_t mass_t;
    double speed_km_s;
    int64_t tank_t, burn_kg_per_au;
    int64_t hold_t, settlers, ore_survey, gravity_survey;
    int64_t signature, sensitivity, active_range_km;
    Weapons weapons;
    int64_t magazine, shield, armour, hit_points;
    int64_t work, upkeep;
    int64_t strength; /* one figure to compare forces by; it adds up. 0 if unarmed */
    int64_t troops, power, power_draw;
    double evasion; /* from 0 to 1; of a fleet, 0 */
} ShipStats;

/* The components never change: an upgrade is a new design. */
typedef struct {
    Name name;
    DesignPart parts[DESIGN_PART_LIMIT];
    uint32_t part_count;
    bool obsolete;
    ShipStats stats; /* filled in by the sim */
} Design;

/* Another empire's, which has been fought or scanned. */
typedef struct {
    EmpireId owner;
    DesignId id;
    const Design *design;
} KnownDesign;

typedef struct Empire Empire;

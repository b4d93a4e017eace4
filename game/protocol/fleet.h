/* Fleets and their orders, as the sim keeps them and as their owner sees them. Any thread. */
#pragma once

#include "game/protocol/order.h"
#include "game/protocol/traits.h"
#include "game/protocol/trajectory.h"

enum { FLEET_SHIP_LIMIT = 1000, ORDER_LIMIT = 12 };

/* Some of a fleet's ships, by their places in it. */
typedef struct {
    uint64_t bits[(FLEET_SHIP_LIMIT + 63) / 64];
} ShipSet;

static inline bool ship_set_has(const ShipSet *set, uint32_t ship)
{
    return set->bits[ship / 64] >> ship % 64 & 1;
}

static inline void ship_set_flip(ShipSet *set, uint32_t ship)
{
    set->bits[ship / 64] ^= UINT64_C(1) << ship % 64;
}

/* How many of the first `ships` are in it. */
static inline uint32_t ship_set_count(const ShipSet *set, uint32_t ships)
{
    uint32_t count = 0;
    for (uint32_t ship = 0; ship < ships; ship++)
        count += ship_set_has(set, ship);
    return count;
}

typedef enum { RANGE_CLOSE, RANGE_LONG, RANGE_HOLD } StanceRange;
typedef enum { TARGET_NEAREST, TARGET_STRONGEST, TARGET_WEAKEST } StanceTarget;

typedef struct {
    StanceRange range;
    StanceTarget target;
    int32_t retreat_percent; /* of its strength lost in a battle; 100 is never */
    bool spares_unarmed;     /* unless it is told to attack them */
    bool rearms, repairs;    /* it goes to port after a battle that leaves it low, or hurt */
} Stance;

typedef struct {
    DesignId design;
    int32_t armour, shield, missiles;
    int32_t damage; /* inside the armour, towards the next broken part */
    uint8_t broken[DESIGN_PART_LIMIT];
    ShipRecord record;
} Ship;

typedef enum {
    ACTIVITY_IDLE, /* also while it stands guard */
    ACTIVITY_MOVING,
    ACTIVITY_WORKING, /* on its first order */
    ACTIVITY_SPOOLING,
    ACTIVITY_JUMPING, /* already counted in the system that it is going to */
    ACTIVITY_FIGHTING
} Activity;

typedef struct {
    FleetId id;
    EmpireId owner;
    SystemId system;
    Name name;

    Activity activity;
    OrrTime activity_start, activity_end;
    Trajectory trajectory;
    Place at; /* where it is parked or, while it moves, the end of this leg */

    Order *orders; /* the first is being carried out */
    uint32_t order_count;
    bool repeat;    /* a finished order goes to the back */
    bool automated; /* governors may give it orders when it has none */
    bool active_sensors;
    Stance stance;

    int64_t fuel_kg, leg_fuel_kg; /* at the start of this leg, and what the leg will burn */
    int32_t burn_percent;         /* the modifier, as it is counted in its stats */
    int64_t *cargo;               /* by Good */
    int64_t settlers;             /* in its colony pods */
    int64_t troops;
    Ship *ships;
    uint32_t good_count, ship_count;
    ShipStats stats;
    bool needs_repair; /* or missiles */
    Traits traits;
} Fleet;

extern const char *const activity_names[], *const stance_range_names[],
                                               *const stance_target_names[];

/* Fleets and their orders, as the sim keeps them and as their owner sees them. Any thread. */
#pragma once

#include "game/protocol/design.h"
#include "game/protocol/trajectory.h"

enum { FLEET_SHIP_LIMIT = 60, ORDER_LIMIT = 12 };

/* A place in another system is reached by the known jump links. At a colony of its own, a fleet
 * fills its tanks whatever the order. */
typedef enum {
    ORDER_MOVE,     /* to any place. An armed fleet at an enemy colony blockades it; at a gate, with
                       the technology, it claims the gate */
    ORDER_SURVEY,   /* a body or a point; or, for PLACE_SYSTEM, all that its sensors can: points
                       first, then the larger bodies near the star */
    ORDER_JUMP,     /* through a point, which must be surveyed by then */
    ORDER_LOAD,     /* up to `goods`, at a colony; scaled down to fit the holds */
    ORDER_UNLOAD,   /* up to `goods`, or everything if they are all 0 */
    ORDER_COLONISE, /* a surveyed solid body; the colony ship becomes the outpost */
    ORDER_REFUEL,   /* and repair and rearm, at a colony; PLACE_NONE is the nearest */
    ORDER_REFIT,    /* every ship with the role of `design` to it, at a colony with a shipyard;
                       PLACE_NONE is the nearest */
    ORDER_PATROL,   /* round a system's colonies and jump points, attacking what it can beat */
    ORDER_GUARD,    /* a place, attacking what comes near and that it can beat */
    ORDER_ATTACK,   /* a contact, or the body of an enemy colony */
    ORDER_KIND_COUNT
} OrderKind;

typedef struct {
    OrderKind kind;
    Place place;
    int64_t goods[GOOD_COUNT];
    DesignId design;
    bool its_own; /* the fleet gave it to itself, to hunt, retreat or repair; it never repeats */
} Order;

typedef enum { RANGE_CLOSE, RANGE_LONG, RANGE_HOLD } StanceRange;
typedef enum { TARGET_NEAREST, TARGET_STRONGEST, TARGET_WEAKEST } StanceTarget;

typedef struct {
    StanceRange range;
    StanceTarget target;
    int32_t retreat_percent; /* of its strength lost in a battle; 100 is never */
} Stance;

typedef struct {
    DesignId design;
    int32_t armour, shield, missiles;
    int32_t damage; /* inside the armour, towards the next broken part */
    uint8_t broken[DESIGN_PART_LIMIT];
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
    char name[NAME_SIZE];

    Activity activity;
    OrrTime activity_start, activity_end;
    Trajectory trajectory;
    Place at; /* where it is parked or, while it moves, the end of this leg */

    Order orders[ORDER_LIMIT]; /* the first is being carried out */
    uint32_t order_count;
    bool repeat;    /* a finished order goes to the back */
    bool automated; /* governors may give it orders when it has none */
    bool active_sensors;
    Stance stance;

    int64_t fuel_kg, leg_fuel_kg; /* at the start of this leg, and what the leg will burn */
    int64_t cargo[GOOD_COUNT];
    int64_t settlers; /* in its colony pods */
    Ship ships[FLEET_SHIP_LIMIT];
    uint32_t ship_count;
    ShipStats stats;
    bool needs_repair; /* or missiles */
} Fleet;

extern const char *const order_kind_names[],
    *const activity_names[], *const stance_range_names[], *const stance_target_names[];
extern const OrrFieldTable fleet_fields, order_fields, stance_fields;

int64_t fleet_fuel_kg(const Fleet *fleet, OrrTime date);
Drive fleet_drive(const Rules *rules, const Fleet *fleet, int64_t fuel_kg);
/* The tonnes of hold that these goods fill. */
int64_t fleet_cargo_t(const Rules *rules, const int64_t goods[GOOD_COUNT]);
/* With its active sensors counted, if they are on. */
int64_t fleet_signature(const Rules *rules, const Fleet *fleet);
/* It has launchers, and nothing to fire from them. */
bool fleet_is_out_of_missiles(const Fleet *fleet);
/* Whether it is parked at `place`. */
bool fleet_is_at(const Fleet *fleet, Place place);
/* Whether the fleet has what the order takes, and the place is of the right kind. */
Reason fleet_check_order(const Fleet *fleet, const Order *order);
/* How long it takes to survey a body or a point. */
OrrTime fleet_survey_time(const Rules *rules, const Empire *empire, const Fleet *fleet,
                          PlaceKind kind);
/* What a leg burns, of the fuel that is there. */
int64_t fleet_leg_fuel_kg(const Fleet *fleet, const Trajectory *leg, int64_t fuel_kg);

static inline bool fleet_refits_ship(const Design *designs, const Ship *ship, DesignId design)
{
    return ship->design != design && designs[ship->design].stats.role == designs[design].stats.role;
}

/* It is paid when the work is done. */
typedef struct {
    int64_t minerals_t[MINERAL_COUNT], money;
    OrrTime time;
} RefitCost;

/* Of an ORDER_REFIT at a colony with that much shipbuilding. `designs` are the owner's. */
Reason fleet_refit_cost(const Rules *rules, const Design *designs, const Fleet *fleet,
                        DesignId design, int64_t shipbuilding, RefitCost *cost);

/* Whether an order to refuel where the fleet is, at a colony with that much fuel, is in vain. */
bool fleet_finds_no_fuel(const Fleet *fleet, int64_t stock_t);

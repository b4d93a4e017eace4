/* What a fleet burns, holds and can be told to do. Any thread. */
#pragma once

#include "game/protocol/colony.h"
#include "game/protocol/fleet.h"
#include "game/rules/ships.h"
#include "game/rules/trajectory.h"

int64_t fleet_fuel_kg(const Fleet *fleet, OrrTime date);
Drive fleet_drive(const Rules *rules, const Fleet *fleet, int64_t fuel_kg);
/* The tonnes of hold that these goods fill. */
int64_t fleet_cargo_t(const Rules *rules, const int64_t *goods);
/* What an order would move, with these goods aboard. A load is never more than the holds take, nor
 * over half of the people. Each gives the sum. */
int64_t fleet_goods_to_load(const Rules *rules, const Fleet *fleet, const int64_t *aboard,
                            const Order *order, const Colony *colony, int64_t goods[GOOD_LIMIT]);
int64_t fleet_goods_to_unload(const Rules *rules, const int64_t *aboard, const Order *order,
                              const Colony *colony, int64_t goods[GOOD_LIMIT]);
/* With its active sensors counted, if they are on. */
int64_t fleet_signature(const Rules *rules, const Fleet *fleet);
/* It has launchers, and nothing to fire from them. */
bool fleet_is_out_of_missiles(const Fleet *fleet);
/* Whether it is parked at `place`. */
bool fleet_is_at(const Fleet *fleet, Place place);
/* False under a standing order, behind which a new one would wait for ever. */
bool fleet_orders_will_end(const Fleet *fleet);
/* Whether the fleet has what the order takes, and the place is of the right kind. */
Reason fleet_check_order(const Fleet *fleet, const Order *order);
/* How long it takes to survey a body or a point. */
OrrTime fleet_survey_time(const Rules *rules, const Empire *empire, const ShipStats *stats,
                          PlaceKind kind);
/* What a leg burns, of the fuel that is there. */
int64_t fleet_leg_fuel_kg(const Fleet *fleet, const Trajectory *leg, int64_t fuel_kg);

static inline bool fleet_refits_ship(const Design *designs, const Ship *ship, DesignId design)
{
    return ship->design != design && designs[ship->design].stats.role == designs[design].stats.role;
}

/* It is paid when the work is done. */
typedef struct {
    int64_t minerals_t[GOOD_LIMIT], money;
    OrrTime time;
} RefitCost;

/* Of an ORDER_REFIT at a colony with that much shipbuilding. `designs` are the owner's. */
Reason fleet_refit_cost(const Rules *rules, const Design *designs, const Fleet *fleet,
                        DesignId design, int64_t shipbuilding, RefitCost *cost);

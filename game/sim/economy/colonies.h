/* Founding colonies, paying out of their stock, and their build queues. */
#pragma once

#include "game/sim/core/world.h"

/* With nobody in it yet. It invalidates every ColonyRef here. */
ColonyRef colony_found(OrrSystem *system, BodyId body, EmpireId owner,
                       const BuildingCount *buildings, uint32_t count);

/* The same, with people who come from nowhere, for scenarios and scripts. */
ColonyRef colony_appear(OrrSystem *system, BodyId body, EmpireId owner, int64_t people,
                        const BuildingCount *buildings, uint32_t count);

Site *colony_site(ColonyRef ref);
/* For inter-system processors. None for a faction, or an empire that has fallen. */
ColonyRef capital_of(const Sim *sim, const Empire *empire);

/* Why its world cannot be terraformed, or no further. */
Reason colony_check_terraforming(ColonyRef ref);

/* Works out its yearly output from its people, buildings and ground as they are now. */
void colony_recount(ColonyRef ref);

/* With `times` -1, a refund. */
void colony_pay(OrrSystem *system, Colony *colony, const int64_t *minerals_t, int64_t money,
                int64_t times);

/* Its minerals and money come back, if they were paid. */
void queue_cancel(ColonyRef ref, QueueKind kind, uint32_t index);

/* A finished ship waits for midnight, and only so many can. */
bool queue_has_berth(ColonyRef ref, QueueKind kind);

/* On the one in hand, and no more than it lacks. If that is not begun, its minerals are taken; they
 * must be there, and its money paid. */
void queue_add_work(ColonyRef ref, QueueKind kind, int64_t work);

/* A rule that runs on every colony at each midnight. */
#define DAILY_COLONY_RULE(id, ...)                                                      \
    RULE(id, .kind = ORR_PROCESSOR_HOTLOOP, .component = HAS_COLONY, .period = ORR_DAY, \
         .group = "base:colonies", __VA_ARGS__)

/* Sends a colony ship that has just been launched to the first planned site that it can take. For
 * inter-system processors. */
void settling_send_to_plan(FleetRef ship);

/* Founding colonies, paying out of their stock, and their build queues. */
#pragma once

#include "game/sim/world.h"

/* With nobody in it yet. It invalidates every ColonyRef here. */
ColonyRef colony_found(OrrSystem *system, BodyId body, EmpireId owner,
                       const BuildingCount *buildings, uint32_t count);

/* Works out its yearly output from its people, buildings and ground as they are now. */
void colony_recount(ColonyRef ref);

/* What it lacks to pay these minerals. Nothing can be paid for while the empire is in debt. */
Reason colony_shortage(const OrrSystem *system, const Colony *colony,
                       const int64_t minerals_t[MINERAL_COUNT]);

/* With `times` -1, a refund. */
void colony_pay(OrrSystem *system, Colony *colony, const int64_t minerals_t[MINERAL_COUNT],
                int64_t money, int64_t times);

Reason queue_add(ColonyRef ref, QueueKind kind, int32_t item, int64_t count, bool at_front);
Reason queue_cancel(ColonyRef ref, QueueKind kind, uint32_t index);
Reason queue_raise(ColonyRef ref, QueueKind kind, uint32_t index);

/* A rule that runs on every colony at each midnight. */
#define DAILY_COLONY_RULE(id, ...)                                                      \
    RULE(id, .kind = ORR_PROCESSOR_HOTLOOP, .component = HAS_COLONY, .period = ORR_DAY, \
         .group = "base:colonies", __VA_ARGS__)

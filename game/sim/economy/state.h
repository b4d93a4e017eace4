/* What the sim keeps of colonies and of money, beside what their owners see. */
#pragma once

#include "game/sim/core/components.h"
#include "game/sim/people/state.h"

enum { LAUNCH_LIMIT = 8, LEDGER_LIST_LIMIT = 1 << 20 };

typedef struct {
    /* The fractions of a day's output that are carried to the next. */
    int64_t growth_carry, refining_carry;
    int64_t *mining_carry, queue_carry[QUEUE_COUNT];
    uint32_t good_count;
    bool governed;                   /* its queues were last filled by a governor or an AI */
    OrrTime silent_until;            /* about stalls */
    DesignId launches[LAUNCH_LIMIT]; /* finished, and waiting for their names */
    uint32_t launch_count;
    int64_t defence_damage; /* towards the loss of the next base */
    OrrTime rests_until;
    bool in_battle;
    bool is_overrun; /* it is the invader's at the next midnight */
    EmpireId invader;
} ColonyProduction;

typedef struct {
    EmpireId owner;
    DesignId design;
} ForeignDesign;

/* Ore that has changed hands under one term of a deal. */
typedef struct {
    uint32_t deal, term;
    int64_t tonnes;
} Haul;

/* What one empire has done in one system since the last midnight, when it is added to the whole. */
typedef struct {
    EmpireId empire;
    int64_t money, research;
    Modifier *modifiers;
    uint32_t modifier_count;
    EmpireSet met;
    int64_t strength_lost[EMPIRE_LIMIT]; /* to each other empire */
    uint32_t empire_count;
    ForeignDesign *designs_seen;
    FleetId *fleets_found; /* here, that it remembers somewhere else */
    Haul *hauls;
    Dispatch *dispatches;
    uint32_t design_count, fleet_count, haul_count, dispatch_count;
} Ledger;

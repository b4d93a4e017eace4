/* What the sim keeps of colonies and of money, beside what their owners see. */
#pragma once

#include "game/sim/core/components.h"

enum { LAUNCH_LIMIT = 8 };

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
} ColonyProduction;

/* What one empire has done in one system since the last midnight, when it is added to the whole. */
typedef struct {
    EmpireId empire;
    int64_t money, research;
    Modifier *modifiers;
    uint32_t modifier_count;
    EmpireSet met;
    int64_t strength_lost[EMPIRE_LIMIT]; /* to each other empire */
    uint32_t empire_count;
} Ledger;

/* What the sim keeps of the campaign and of each empire, in the shared system. */
#pragma once

#include "game/sim/core/components.h"

/* Each list is by Good. */
typedef struct {
    Quote *quotes;
    double *use_t;   /* in a year, of late, by every empire */
    int64_t *used_t; /* since the campaign began, the most at any count */
    uint32_t good_count;
    bool is_counted;
} Market;

typedef struct {
    int32_t difficulty;
    Gate gates[GATE_LIMIT];
    uint32_t gate_count;
    Outcome outcome;
    uint64_t jumps, deals, invasions;
    uint32_t offers; /* for their numbers */
    Market market;
} Game;

typedef struct {
    int64_t money_carry, research_carry;
    OrrTime last_in_debt;
    uint32_t launched[ROLE_LIMIT]; /* for the numbers in names */
    uint32_t warships_named;
    EmpireSet truce_told; /* who has offered it one in the present war */
    uint32_t stories;     /* how many it has been told */
    double most_industry;
} EmpireBooks;

typedef struct {
    Design *items;
    uint32_t count;
} Designs;

extern const OrrFieldTable ship_stats_fields, design_fields;

/* What changes in a star system itself. */
#pragma once

#include "game/sim/core/components.h"

/* Every way in which goods enter or leave the game, by Good. Moving them is not counted, so these
 * and what is held must always balance. Fuel is in kg here. */
typedef struct {
    int64_t *gained; /* found, refined or born */
    int64_t *used;   /* built with, refined or burned */
    int64_t *lost;   /* with a ship */
    uint32_t good_count;
} Flows;

typedef struct {
    EmpireSet surveyed[POINT_LIMIT];
    uint32_t fleets_made;
    bool in_sight; /* some sighting here is */
    Flows flows;
    int64_t thrown_t; /* by every mass driver that has stood here */
} Star;

/* A climate as an empire last knew it. */
typedef struct {
    EmpireId empire;
    bool is_altered;
    Climate climate;
    double habitability;
    Traits traits; /* which would tell how far terraforming has come */
} OldSurface;

/* The ore under another's colony, as an empire last knew it. */
typedef struct {
    OrrTime date;
    Deposit *deposits;
    uint32_t good_count;
} OldOre;

/* A body that someone has surveyed or altered. */
typedef struct {
    Site site;
    Deposit *as_found; /* what others see: untouched by mines and anomalies */
    OldSurface *old_surfaces;
    OldOre *old_ores; /* one for each empire in `ore_known_to`, in order */
    uint32_t good_count, old_surface_count, old_ore_count;
    EmpireSet surveyed_by, ore_known_to;
    EmpireId finder; /* of its anomaly */
    bool listed;
    bool has_features; /* they have been placed, as in a save of 0.1.0 they have not */
} Ground;

/* Where the empire's is in `old_ores`, or would go. */
static inline uint32_t ground_old_ore_index(const Ground *ground, EmpireId empire)
{
    return (uint32_t)__builtin_popcountll(ground->ore_known_to & (empire_bit(empire) - 1));
}

/* Ship designs, and what follows from their components. Any thread. */
#pragma once

#include "game/protocol/place.h"

enum { DESIGN_LIMIT = 250, PART_COUNT_LIMIT = 99 };

/* What a ship is for, judged by its components. A fleet takes the last role that any ship has. */
typedef enum {
    ROLE_SCOUT,
    ROLE_FREIGHTER,
    ROLE_SURVEY,
    ROLE_COLONY,
    ROLE_WARSHIP,
    ROLE_COUNT
} Role;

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
    int64_t cost_t[MINERAL_COUNT], work, upkeep;
    int64_t strength; /* one figure to compare forces by; it adds up. 0 if unarmed */
} ShipStats;

/* The components never change: an upgrade is a new design. */
typedef struct {
    char name[NAME_SIZE];
    DesignPart parts[DESIGN_PART_LIMIT];
    uint32_t part_count;
    bool obsolete;
    ShipStats stats; /* filled in by the sim */
} Design;

typedef struct Empire Empire;

extern const char *const role_names[];
extern const OrrFieldTable ship_stats_fields, design_fields;

/* `broken`, unless NULL, says how many of each of the design's parts do not work. */
ShipStats design_stats(const Rules *rules, const Design *design, const uint8_t *broken);

/* The damage that breaks one. Armour has none: it is worn away instead. */
int64_t design_hit_points(const Rules *rules, const PartDef *part);

/* On a full tank. */
double design_range_au(const ShipStats *stats);

/* Whether the empire could build it. */
Reason design_check(const Rules *rules, const Empire *empire, const Design *design);

/* The highest tier of that kind that the empire knows, or NO_RECORD. */
PartId design_best_part(const Rules *rules, const Empire *empire, PartKind kind);

/* The same design with the best known components and the next mark in its name ("Frigate II").
 * Gives false if nothing would change. */
bool design_upgrade(const Rules *rules, const Empire *empire, const Design *design,
                    Design *upgrade);

/* The minerals that refitting one ship takes. Gives the shipyard's work. */
int64_t design_refit_cost(const Rules *rules, const Design *from, const Design *to,
                          int64_t cost_t[MINERAL_COUNT]);

/* The strength of something with these weapons that takes this much damage to destroy. */
int64_t design_strength(const Rules *rules, const Weapons *weapons, int64_t toughness);

/* How far off a passive sensor sees a signature. */
double design_sensor_range_au(const Rules *rules, int64_t sensitivity, int64_t signature);

/* Adds `count` sets of weapons: the longest ranges, and the mean missile. */
void design_add_weapons(Weapons *all, const Weapons *more, int64_t count);

/* What makes one empire, world, colony or fleet unlike another, and the ways in which a campaign
 * can begin. Immutable, so any thread. */
#pragma once

#include "game/content/features.h"

enum { TRAIT_WITH_LIMIT = 4, ORIGIN_ITEM_LIMIT = 16 };

/* What a trait gives beyond its own bonus, if the owner has that trait and knows that technology.
 */
typedef struct {
    TraitId trait;
    TechId technology;
    int32_t bonus[MODIFIER_LIMIT];
} TraitWith;

typedef struct TraitDef {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    int32_t bonus[MODIFIER_LIMIT];
    TraitWith with[TRAIT_WITH_LIMIT];
    uint32_t with_count;
    Whereabouts found;
    bool is_public; /* of an empire: those who have met it know of it */
} TraitDef;

typedef struct {
    int32_t design, count; /* a place in Rules.presets */
} ShipCount;

/* An empire has the origin whose trait it has. The counts are added to the usual start's. */
typedef struct OriginDef {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE], opening[TEXT_SIZE];
    TraitId trait;
    int64_t money;
    double ore_share;
    TechId technologies[ORIGIN_ITEM_LIMIT];
    BuildingCount buildings[ORIGIN_ITEM_LIMIT];
    ShipCount ships[ORIGIN_ITEM_LIMIT];
    uint32_t technology_count, building_count, ship_count;
    double aggression, expansion, science; /* added to the leanings of its temperament */
} OriginDef;

extern const OrrFieldTable trait_def_fields, origin_def_fields;

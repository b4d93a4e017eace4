/* What data may say about traits and origins. */
#include "game/content/traits.h"
#include "game/content/rules_fields.h"

#define TRAIT_BONUSES(Type, text)                                                          \
    {                                                                                      \
        ORR_FIELD_ARRAY(Type, bonus), .indexed_by = "modifiers", .min = -100, .max = 1000, \
                                      .doc = (text)                                        \
    }

/* clang-format off */
static ORR_FIELDS(with_fields, TraitWith,
    {ORR_FIELD(TraitWith, trait), .refers_to = "traits", .doc = "What the owner must have,"},
    {ORR_FIELD(TraitWith, technology), .refers_to = "technologies", .doc = "and know."},
    TRAIT_BONUSES(TraitWith, "Percentages that it then adds too."));

ORR_FIELDS(trait_def_fields, TraitDef,
    DESCRIBED(TraitDef),
    TRAIT_BONUSES(TraitDef, "Percentages that it adds to whatever has it."),
    {ORR_FIELD_LIST(TraitDef, with, with_count), .table = &with_fields,
     .doc = "What it is worth to some owners alone."},
    {ORR_FIELD(TraitDef, found), .table = &whereabouts_fields, .doc = "Of a body: where surveys find it."},
    {ORR_FIELD(TraitDef, is_public), .doc = "Of an empire: whether those who have met it know of it."});

static ORR_FIELDS(more_buildings_fields, BuildingCount,
    {ORR_FIELD(BuildingCount, building), .refers_to = "buildings", .required = true, .doc = "Which."},
    NUMBER(BuildingCount, count, -10000, 10000, "How many more, or fewer."));

static ORR_FIELDS(more_ships_fields, ShipCount,
    {ORR_FIELD(ShipCount, design), .refers_to = "designs", .required = true, .doc = "Which."},
    NUMBER(ShipCount, count, -50, 50, "How many more, or fewer."));

ORR_FIELDS(origin_def_fields, OriginDef,
    DESCRIBED(OriginDef),
    {ORR_FIELD(OriginDef, opening), .doc = "A sentence of advice on how to begin."},
    {ORR_FIELD(OriginDef, trait), .refers_to = "traits", .required = true,
     .doc = "The trait that it gives the empire, which no other origin may give."},
    {ORR_FIELD(OriginDef, money), .min = -1e9, .max = 1e9, .doc = "Money that it adds to the start."},
    USUALLY(OriginDef, ore_share, 1, 0, 100, "What the ore of the home world is multiplied by."),
    {ORR_FIELD_LIST(OriginDef, technologies, technology_count), .refers_to = "technologies",
     .doc = "Those that it starts with."},
    {ORR_FIELD_LIST(OriginDef, buildings, building_count), .table = &more_buildings_fields,
     .doc = "How its home differs from the usual start,"},
    {ORR_FIELD_LIST(OriginDef, ships, ship_count), .table = &more_ships_fields, .doc = "and its ships."},
    USUALLY(OriginDef, aggression, 0, -1, 1, "What it adds to the AI's leaning to war,"),
    USUALLY(OriginDef, expansion, 0, -1, 1, "to settling,"),
    USUALLY(OriginDef, science, 0, -1, 1, "and to research."));
/* clang-format on */

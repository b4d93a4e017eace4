/* The field table of each kind of record in records.h and rules.h. */
#pragma once

#include "game/content/rules.h"

extern const OrrFieldTable campaign_fields, building_def_fields, part_def_fields, preset_def_fields,
    line_def_fields, tech_def_fields, anomaly_def_fields, temperament_def_fields, empire_def_fields,
    difficulty_def_fields, doctrine_fields, rename_def_fields, good_def_fields, mineral_def_fields,
    modifier_def_fields, figure_def_fields, role_def_fields, part_kind_def_fields,
    victory_def_fields, faction_def_fields, building_count_fields;

#define NAMED(Type)                                                           \
    {ORR_FIELD(Type, id)},                                                    \
    {                                                                         \
        ORR_FIELD(Type, name), .required = true, .doc = "Its name on screen." \
    }
#define DESCRIBED(Type)                                                          \
    NAMED(Type),                                                                 \
    {                                                                            \
        ORR_FIELD(Type, description), .doc = "A sentence or two for the player." \
    }

/* The limits keep every product of a rating, a count and a bonus far inside 64 bits. */
#define AMOUNT(Type, member, text)                                   \
    {                                                                \
        ORR_FIELD(Type, member), .min = 0, .max = 1e9, .doc = (text) \
    }
#define NUMBER(Type, member, low, high, text)                                                 \
    {                                                                                         \
        ORR_FIELD(Type, member), .min = (low), .max = (high), .required = true, .doc = (text) \
    }
/* A field that is newer than 0.1.0, and so may be missing where a mod gives a whole section. */
#define USUALLY(Type, member, usual, low, high, text)                                            \
    {                                                                                            \
        ORR_FIELD(Type, member), .fallback = (usual), .min = (low), .max = (high), .doc = (text) \
    }
#define BY_MINERAL(Type, member) \
    ORR_FIELD_ARRAY(Type, member), .indexed_by = "minerals", .first_index = FIRST_MINERAL
#define MINERALS(Type, member, high, text)                               \
    {                                                                    \
        BY_MINERAL(Type, member), .min = 0, .max = (high), .doc = (text) \
    }

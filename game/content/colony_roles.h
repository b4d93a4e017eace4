/* What a colony can be for. Immutable, so any thread. */
#pragma once

#include "game/content/rules.h"

typedef struct ColonyRoleDef {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    int32_t favours[MODIFIER_LIMIT];
    double stock_years;
    int64_t people, fuel_t;
    double suits[MODIFIER_LIMIT], suits_ore, suits_living, suits_capital, suits_any;
} ColonyRoleDef;

extern const OrrFieldTable colony_role_def_fields;

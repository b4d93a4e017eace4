/* What data may say about the roles of colonies. */
#include "game/content/colony_roles.h"
#include "game/content/rules_fields.h"

/* clang-format off */
ORR_FIELDS(colony_role_def_fields, ColonyRoleDef,
    DESCRIBED(ColonyRoleDef),
    {ORR_FIELD_ARRAY(ColonyRoleDef, favours), .indexed_by = "modifiers", .min = -100, .max = 1000,
     .doc = "Percentages by which the building governor values each kind of output more. What is above 0 it builds even where the empire has enough."},
    USUALLY(ColonyRoleDef, stock_years, 1, 0, 100, "Its targets for minerals: what the colony would use in this long."),
    AMOUNT(ColonyRoleDef, people, "Its target for people, as far as there is room."),
    AMOUNT(ColonyRoleDef, fuel_t, "Its target for fuel, unless a third of what its refineries can store is more."),
    {ORR_FIELD_ARRAY(ColonyRoleDef, suits), .indexed_by = "modifiers", .min = -100, .max = 100,
     .doc = "A colony takes the role with the highest score. This is the score for each 100% that its body's traits give,"},
    USUALLY(ColonyRoleDef, suits_ore, 0, 0, 100, "for each lasting deposit, at full accessibility,"),
    USUALLY(ColonyRoleDef, suits_living, 0, 0, 100, "for full habitability,"),
    USUALLY(ColonyRoleDef, suits_capital, 0, 0, 100, "for being the capital,"),
    USUALLY(ColonyRoleDef, suits_any, 0, 0, 100, "and for any colony at all."));
/* clang-format on */

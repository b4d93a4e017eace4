/* What the modifiers `damage` and `protection` do for a fleet. Any thread. */
#pragma once

#include "game/protocol/empire.h"
#include "game/protocol/fleet.h"

/* In percent. What it deals is multiplied by the first, and what it takes divided by the second. */
typedef struct {
    int64_t damage, protection;
} Prowess;

static inline Prowess prowess_of_empire(const Empire *empire)
{
    return (Prowess){empire->bonus[MODIFIER_DAMAGE], empire->bonus[MODIFIER_PROTECTION]};
}

static inline Prowess prowess_of_fleet(const Rules *rules, const Empire *owner, const Fleet *fleet)
{
    Prowess prowess = prowess_of_empire(owner);
    prowess.damage += traits_bonus(rules, &fleet->traits, owner, MODIFIER_DAMAGE);
    prowess.protection += traits_bonus(rules, &fleet->traits, owner, MODIFIER_PROTECTION);
    return prowess;
}

/* Strength is the square root of fire times toughness. */
static inline int64_t prowess_strength(Prowess prowess, int64_t strength)
{
    if (strength == 0 || (prowess.damage == 0 && prowess.protection == 0))
        return strength;
    double factor = sqrt(bonus_factor(prowess.damage) * bonus_factor(prowess.protection));
    return larger(1, whole_within((double)strength * factor + 0.5, MOST_RATE));
}

/* What odds are reckoned by, and what others see. The score counts only the ships. */
static inline int64_t fleet_fighting_strength(const Rules *rules, const Empire *owner,
                                              const Fleet *fleet)
{
    return prowess_strength(prowess_of_fleet(rules, owner, fleet), fleet->stats.strength);
}

/* The traits that something has. Any thread. */
#pragma once

#include "game/content/rules.h"

enum { HELD_TRAIT_LIMIT = 256 };

/* Traits run out on days that are a multiple of this. */
#define TRAIT_PERIOD (5 * ORR_DAY)

typedef struct {
    TraitId trait;
    bool runs_out;
    OrrTime until;
    bool is_lent; /* by the person whose post this is */
} HeldTrait;

/* In the order in which they were gained. `items` is a vector, and may be NULL while it is empty.
 */
typedef struct {
    HeldTrait *items;
    uint32_t count;
} Traits;

struct Empire;

extern const OrrFieldTable traits_fields;

/* NULL if it is not among them. */
const HeldTrait *traits_find(const Traits *traits, TraitId trait);

/* In percent, to that owner. */
int32_t trait_bonus(const Rules *rules, TraitId trait, const struct Empire *owner, ModifierId kind);
int32_t traits_bonus(const Rules *rules, const Traits *traits, const struct Empire *owner,
                     ModifierId kind);
/* Adds to the first `kinds` of `percents`, which is by ModifierId. */
void trait_add_bonuses(const Rules *rules, TraitId trait, const struct Empire *owner,
                       int32_t *percents, uint32_t kinds);

/* The origin whose trait is among them, or NO_RECORD. */
int32_t traits_origin(const Rules *rules, const Traits *traits);

/* These change a list, and give whether they did. An empire's is changed through
 * game/sim/empires/modifiers.h. `until` may be ORR_NEVER; a trait that is there already lasts until
 * the later date. */
bool traits_add(Traits *traits, TraitId trait, OrrTime until);
bool traits_remove(Traits *traits, TraitId trait);

/* Takes out whatever was lent, and lends those of `lent` that the list lacks. */
void traits_lend(Traits *traits, const Traits *lent);
/* Removes those that have run out by then. */
void traits_expire(Traits *traits, OrrTime date);

/* What is wrong with a list that was loaded, or NULL. */
const char *traits_fault(const Rules *rules, const Traits *traits);

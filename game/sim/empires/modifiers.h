/* The one way in which anything makes an empire better or worse: a list, with the source of each.
 */
#pragma once

#include "game/sim/core/world.h"

/* Each kind from each source is one entry. Past the limit, more still count in the totals. */
enum { MODIFIER_LIST_LIMIT = 16384 };

/* Ledgers take an empire's bonus no further than this, in percent. */
enum { LEAST_BONUS = -100, MOST_BONUS = 1000 };

extern const OrrFieldTable modifier_fields;

Modifier modifier_from(ModifierId kind, int32_t percent, const char *source_kind,
                       const char *source_id);

/* At once, so for inter-system rules. `percents` is by ModifierId. */
void modifiers_grant(const Rules *rules, Empire *empire, const int32_t *percents,
                     const char *source_kind, const char *source_id);

/* The same, but what the source gives becomes `times` those, whatever it gave before. */
void modifiers_set(const Rules *rules, Empire *empire, const int32_t *percents, int32_t times,
                   const char *source_kind, const char *source_id);

/* An empire's traits, with what they give. The last counts that afresh. For inter-system rules. */
void modifiers_add_trait(const Rules *rules, Empire *empire, TraitId trait, OrrTime until);
void modifiers_remove_trait(const Rules *rules, Empire *empire, TraitId trait);
void modifiers_count_trait(const Rules *rules, Empire *empire, TraitId trait);

/* Through a ledger, which reaches the empire at the next midnight. */
void modifiers_enter(Ledger *ledger, Modifier modifier);
int64_t modifiers_entered(const Ledger *ledger, ModifierId kind);
void modifiers_fold(Empire *empire, const Ledger *ledger);

bool modifiers_exist(const Rules *rules, const Modifier *modifiers, uint32_t count);

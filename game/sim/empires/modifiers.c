#include "game/sim/empires/modifiers.h"
#include "game/content/traits.h"

#include <string.h>

ORR_FIELDS(modifier_fields, Modifier, {ORR_FIELD(Modifier, kind), .refers_to = "modifiers"},
           {ORR_FIELD(Modifier, percent), A_BONUS}, {ORR_FIELD(Modifier, source)});

Modifier modifier_from(ModifierId kind, int32_t percent, const char *source_kind,
                       const char *source_id)
{
    Modifier modifier = {kind, percent, ""};
    memcpy(modifier.source, name_after(source_kind, source_id).record, sizeof modifier.source);
    return modifier;
}

static void add_to_list(Modifier **list, uint32_t *count, Modifier modifier)
{
    enum { MOST_PERCENT = 100000000 };
    for (Modifier *same = *list; same < *list + *count; same++) {
        if (same->kind == modifier.kind && strcmp(same->source, modifier.source) == 0) {
            same->percent += (int32_t)amount_within(modifier.percent, same->percent, -MOST_PERCENT,
                                                    MOST_PERCENT);
            return;
        }
    }
    if (modifier.percent != 0 && *count < MODIFIER_LIST_LIMIT)
        *VECTOR_PUSH(*list, *count) = modifier;
}

static void add_to_empire(Empire *empire, Modifier modifier)
{
    empire->bonus[modifier.kind] += modifier.percent;
    add_to_list(&empire->modifiers, &empire->modifier_count, modifier);
}

void modifiers_grant(const Rules *rules, Empire *empire, const int32_t *percents,
                     const char *source_kind, const char *source_id)
{
    for (ModifierId kind = 0; kind < (ModifierId)rules->modifier_count; kind++)
        if (percents[kind] != 0)
            add_to_empire(empire, modifier_from(kind, percents[kind], source_kind, source_id));
}

void modifiers_set(const Rules *rules, Empire *empire, const int32_t *percents, int32_t times,
                   const char *source_kind, const char *source_id)
{
    Modifier wanted = modifier_from(0, 0, source_kind, source_id);
    uint32_t kept = 0;
    for (const Modifier *old = empire->modifiers; old < empire->modifiers + empire->modifier_count;
         old++) {
        if (strcmp(old->source, wanted.source) == 0)
            empire->bonus[old->kind] -= old->percent;
        else
            empire->modifiers[kept++] = *old;
    }
    empire->modifier_count = kept;
    for (; wanted.kind < (ModifierId)rules->modifier_count; wanted.kind++)
        if ((wanted.percent = percents[wanted.kind] * times) != 0 &&
            empire->modifier_count < MODIFIER_LIST_LIMIT)
            add_to_empire(empire, wanted);
}

void modifiers_count_trait(const Rules *rules, Empire *empire, TraitId trait)
{
    int32_t percents[MODIFIER_LIMIT] = {0};
    if (traits_find(&empire->traits, trait))
        trait_add_bonuses(rules, trait, empire, percents, rules->modifier_count);
    modifiers_set(rules, empire, percents, 1, "traits", rules->traits[trait].id);
}

void modifiers_add_trait(const Rules *rules, Empire *empire, TraitId trait, OrrTime until)
{
    if (traits_add(&empire->traits, trait, until))
        modifiers_count_trait(rules, empire, trait);
}

void modifiers_remove_trait(const Rules *rules, Empire *empire, TraitId trait)
{
    if (traits_remove(&empire->traits, trait))
        modifiers_count_trait(rules, empire, trait);
}

void modifiers_enter(Ledger *ledger, Modifier modifier)
{
    add_to_list(&ledger->modifiers, &ledger->modifier_count, modifier);
}

int64_t modifiers_entered(const Ledger *ledger, ModifierId kind)
{
    int64_t percent = 0;
    for (uint32_t i = 0; i < ledger->modifier_count; i++)
        percent += ledger->modifiers[i].kind == kind ? ledger->modifiers[i].percent : 0;
    return percent;
}

void modifiers_fold(Empire *empire, const Ledger *ledger)
{
    for (uint32_t i = 0; i < ledger->modifier_count; i++) {
        Modifier modifier = ledger->modifiers[i];
        modifier.percent = (int32_t)amount_within(modifier.percent, empire->bonus[modifier.kind],
                                                  LEAST_BONUS, MOST_BONUS);
        add_to_empire(empire, modifier);
    }
}

bool modifiers_exist(const Rules *rules, const Modifier *modifiers, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if ((uint32_t)modifiers[i].kind >= rules->modifier_count)
            return false;
    return true;
}

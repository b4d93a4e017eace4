#include "game/protocol/traits.h"
#include "game/content/traits.h"
#include "game/protocol/empire.h"
#include "game/protocol/ranges.h"

#include <string.h>

static ORR_FIELDS(held_fields, HeldTrait, {ORR_FIELD(HeldTrait, trait), .refers_to = "traits"},
                  {ORR_FIELD(HeldTrait, runs_out)}, {ORR_FIELD(HeldTrait, until), A_DATE},
                  {ORR_FIELD(HeldTrait, is_lent)});

ORR_FIELDS(traits_fields, Traits,
           {ORR_FIELD_VECTOR(Traits, items, count, HELD_TRAIT_LIMIT), .table = &held_fields});

const HeldTrait *traits_find(const Traits *traits, TraitId trait)
{
    for (uint32_t i = 0; i < traits->count; i++)
        if (traits->items[i].trait == trait)
            return &traits->items[i];
    return NULL;
}

static bool applies(const TraitWith *with, const Empire *owner)
{
    return (with->trait == NO_RECORD || traits_find(&owner->traits, with->trait)) &&
           empire_knows(owner, with->technology);
}

int32_t trait_bonus(const Rules *rules, TraitId trait, const Empire *owner, ModifierId kind)
{
    const TraitDef *def = &rules->traits[trait];
    int32_t percent = def->bonus[kind];
    for (uint32_t i = 0; i < def->with_count; i++)
        if (def->with[i].bonus[kind] != 0 && applies(&def->with[i], owner))
            percent += def->with[i].bonus[kind];
    return percent;
}

int32_t traits_bonus(const Rules *rules, const Traits *traits, const Empire *owner, ModifierId kind)
{
    int32_t percent = 0;
    for (uint32_t i = 0; i < traits->count; i++)
        percent += trait_bonus(rules, traits->items[i].trait, owner, kind);
    return percent;
}

/* Four at a time, which a compiler makes one instruction. */
static void add_percents(int32_t *restrict sums, const int32_t *restrict percents, size_t count)
{
    size_t done = 0;
    for (; done + 4 <= count; done += 4)
        for (size_t i = 0; i < 4; i++)
            sums[done + i] += percents[done + i];
    for (; done < count; done++)
        sums[done] += percents[done];
}

void trait_add_bonuses(const Rules *rules, TraitId trait, const Empire *owner, int32_t *percents,
                       uint32_t kinds)
{
    const TraitDef *def = &rules->traits[trait];
    add_percents(percents, def->bonus, kinds);
    for (uint32_t i = 0; i < def->with_count; i++)
        if (applies(&def->with[i], owner))
            add_percents(percents, def->with[i].bonus, kinds);
}

int32_t traits_origin(const Rules *rules, const Traits *traits)
{
    for (uint32_t i = 0; i < traits->count; i++)
        for (int32_t origin = 0; origin < (int32_t)rules->origin_count; origin++)
            if (rules->origins[origin].trait == traits->items[i].trait)
                return origin;
    return NO_RECORD;
}

static OrrTime on_the_grid(OrrTime date)
{
    return date + (TRAIT_PERIOD - date % TRAIT_PERIOD) % TRAIT_PERIOD;
}

bool traits_add(Traits *traits, TraitId trait, OrrTime until)
{
    HeldTrait wanted = {trait, until != ORR_NEVER,
                        .until = until != ORR_NEVER ? on_the_grid(until) : 0};
    HeldTrait *held = (HeldTrait *)traits_find(traits, trait);
    if (held ? !held->runs_out || (wanted.runs_out && wanted.until <= held->until)
             : traits->count == HELD_TRAIT_LIMIT)
        return false;
    if (!held) {
        traits->items =
            orr_vector_resize(traits->items, traits->count, traits->count + 1, sizeof *held);
        held = &traits->items[traits->count++];
    }
    *held = wanted;
    return true;
}

bool traits_remove(Traits *traits, TraitId trait)
{
    HeldTrait *held = (HeldTrait *)traits_find(traits, trait);
    if (held)
        memmove(held, held + 1, (size_t)(&traits->items[--traits->count] - held) * sizeof *held);
    return held != NULL;
}

void traits_lend(Traits *traits, const Traits *lent)
{
    for (uint32_t i = traits->count; i-- > 0;)
        if (traits->items[i].is_lent)
            traits_remove(traits, traits->items[i].trait);
    for (uint32_t i = 0; i < lent->count; i++) {
        const HeldTrait *held = &lent->items[i];
        if (!traits_find(traits, held->trait) &&
            traits_add(traits, held->trait, held->runs_out ? held->until : ORR_NEVER))
            traits->items[traits->count - 1].is_lent = true;
    }
}

void traits_expire(Traits *traits, OrrTime date)
{
    for (uint32_t i = traits->count; i-- > 0;)
        if (traits->items[i].runs_out && traits->items[i].until <= date)
            traits_remove(traits, traits->items[i].trait);
}

const char *traits_fault(const Rules *rules, const Traits *traits)
{
    for (uint32_t i = 0; i < traits->count; i++)
        if ((uint32_t)traits->items[i].trait >= rules->trait_count)
            return "there is no such trait";
    return NULL;
}

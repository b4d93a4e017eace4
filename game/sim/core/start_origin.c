/* What sets one empire's start apart from another's: its origin, and the traits of its people. */
#include "game/content/kinds.h"
#include "game/content/traits.h"
#include "game/sim/core/start.h"
#include "game/sim/empires/empires.h"
#include "game/sim/empires/modifiers.h"

#include <string.h>

/* Rivals are dealt the origins in an order that the seed shuffles, with the first empire's last. */
static int32_t deal_origin(const Sim *sim, int32_t firsts, EmpireId rival)
{
    uint32_t count = sim->rules->origin_count, turn = (rival - 1) % count;
    uint64_t seed = orr_hash_text(sim->galaxy.seed, "origins");
    for (uint32_t origin = 0; turn + 1 < count && origin < count; origin++) {
        uint32_t before = 0;
        for (uint32_t other = 0; other < count; other++)
            before +=
                (int32_t)other != firsts && orr_hash_u64(seed, other) < orr_hash_u64(seed, origin);
        if ((int32_t)origin != firsts && before == turn)
            return (int32_t)origin;
    }
    return firsts;
}

const OriginDef *start_origin_of(const Sim *sim, const GameSetup *setup, EmpireId empire)
{
    int32_t firsts = setup->origin > 0 ? setup->origin - 1 : 0;
    if (sim->rules->origin_count == 0 ||
        (sim->scenario && (empire != FIRST_EMPIRE || setup->origin == 0)))
        return NULL;
    return &sim->rules->origins[empire == FIRST_EMPIRE ? firsts : deal_origin(sim, firsts, empire)];
}

void start_take_origin(const Rules *rules, Empire *empire, const OriginDef *origin)
{
    modifiers_add_trait(rules, empire, origin->trait, ORR_NEVER);
    add_amount(&empire->money, origin->money);
    for (uint32_t i = 0; i < origin->technology_count; i++)
        if (origin->technologies[i] != NO_RECORD)
            research_grant(rules, empire, origin->technologies[i]);
}

void start_take_character(const Rules *rules, Empire *empire, Site *home)
{
    const EmpireDef *def =
        &rules->empires[rules_find(rules, "empires", strchr(empire->name.record, '.') + 1)];
    for (uint32_t i = 0; i < def->trait_count; i++)
        if (def->traits[i] != NO_RECORD)
            modifiers_add_trait(rules, empire, def->traits[i], ORR_NEVER);
    if (def->home_trait != NO_RECORD)
        traits_add(&home->traits, def->home_trait, ORR_NEVER);
}

void start_alter_buildings(const OriginDef *origin, Colony *home)
{
    for (uint32_t i = 0; i < origin->building_count; i++) {
        int32_t *count = &home->buildings[origin->buildings[i].building];
        *count = (int32_t)larger(0, *count + origin->buildings[i].count);
    }
}

int32_t start_ship_count(const Rules *rules, const OriginDef *origin, const PresetDef *preset)
{
    int32_t count = preset->at_start;
    for (uint32_t i = 0; origin && i < origin->ship_count; i++)
        count += origin->ships[i].design == preset - rules->presets ? origin->ships[i].count : 0;
    return count;
}

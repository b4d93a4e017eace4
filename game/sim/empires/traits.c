/* Traits run out, and an empire's keep up with what it has come to have and know. */
#include "game/content/traits.h"
#include "game/sim/empires/modifiers.h"

static void review_system(const Sim *sim, OrrSystem *system, WorkerScratch *worker)
{
    (void)worker;
    OrrTime date = orr_system_date(orr_pulse_system(sim->pulse, ORR_SHARED));
    OrrComponents colonies = orr_system_components(system, HAS_COLONY),
                  fleets = orr_system_components(system, HAS_FLEET);
    for (uint32_t i = 0; i < colonies.count; i++)
        traits_expire(&((Colony *)colonies.items)[i].traits, date);
    for (uint32_t i = 0; i < fleets.count; i++)
        traits_expire(&((Fleet *)fleets.items)[i].traits, date);
}

static void review_empire(const Rules *rules, Empire *empire, OrrTime date)
{
    TraitId had[HELD_TRAIT_LIMIT];
    uint32_t count = empire->traits.count;
    for (uint32_t i = 0; i < count; i++)
        had[i] = empire->traits.items[i].trait;
    traits_expire(&empire->traits, date);
    for (uint32_t i = 0; i < count; i++)
        if (rules->traits[had[i]].with_count > 0 || !traits_find(&empire->traits, had[i]))
            modifiers_count_trait(rules, empire, had[i]);
}

static void review(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        review_empire(sim->rules, empire_of(sim, id), orr_system_date(shared));
    visit_systems(sim, review_system);
}

EMPIRE_RULE(traits, TRAIT_PERIOD / ORR_DAY, .name = "base:traits", .run = review,
            AFTER("base:ledgers"), .before = (const char *const[]){"base:deals", NULL},
            .writes = BIT(EMPIRE) | BIT(COLONY) | BIT(FLEET));

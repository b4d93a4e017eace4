/* A fleet's figures keep up with the modifier on its fuel. */
#include "game/rules/ships.h"
#include "game/sim/fleets/fleets.h"

enum { REVIEW_DAYS = 10 };

int32_t fleet_burn_percent(const Sim *sim, const Fleet *fleet)
{
    const Empire *owner = empire_of(sim, fleet->owner);
    int64_t percent = (int64_t)owner->bonus[MODIFIER_FUEL_BURN] +
                      traits_bonus(sim->rules, &fleet->traits, owner, MODIFIER_FUEL_BURN);
    return (int32_t)larger(-100, smaller(percent, MOST_BURN_PERCENT));
}

/* A leg that has begun keeps the fuel that it was planned with. */
static void review(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        OrrComponents all = orr_system_components(orr_pulse_system(sim->pulse, id), HAS_FLEET);
        for (uint32_t i = 0; i < all.count; i++) {
            Fleet *fleet = (Fleet *)all.items + i;
            int32_t percent = fleet_burn_percent(sim, fleet);
            if (percent == fleet->burn_percent)
                continue;
            fleet->burn_percent = percent;
            fleet_add_up(sim->rules, designs_of(sim, fleet->owner)->items, fleet);
        }
    }
}

EMPIRE_RULE(fuel_burn, REVIEW_DAYS, .name = "base:fuel-burn", .run = review, AFTER("base:research"),
            .before = (const char *const[]){"base:diplomacy", NULL},
            .reads = BIT(EMPIRE) | BIT(DESIGNS), .writes = BIT(FLEET));

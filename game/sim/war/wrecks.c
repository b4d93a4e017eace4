/* What is left of a ship. */
#include "game/sim/war/combat.h"
#include "game/sim/war/honours.h"

void wrecks_leave(const Round *round, const Combatant *target, EmpireId from, int64_t strength,
                  const Ship *ship)
{
    OrrSystem *system = round->context;
    honours_count_loss(round, target, from, ship);
    add_amount(&local_ledger(system, target->owner)->strength_lost[from], strength);
    *(Wreck *)add_entity_with(system, HAS_WRECK) =
        (Wreck){orr_system_index(system), target->owner, target->position, round->date,
                empire_bit(from) | empire_bit(target->owner)};
}

/* A wreck stays on the map as long as a lost contact does. */
static void weather(OrrSystem *system, OrrEntity entity)
{
    const Wreck *wreck = orr_entity_get(system, entity, HAS_WRECK);
    if (orr_system_date(system) - wreck->date > campaign_of(system)->sensors.memory_days * ORR_DAY)
        orr_entity_destroy(system, entity);
}

RULE(wrecks, .name = "base:wrecks", .kind = ORR_PROCESSOR_HOTLOOP, .component = HAS_WRECK,
     .period = 30 * ORR_DAY, .run = weather, .group = "base:warfare", AFTER("base:combat"),
     .writes = BIT(WRECK));

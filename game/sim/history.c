/* The samples of the player's empire that its plots are drawn from. */
#include "game/sim/empires.h"

static void sample_system(OrrSystem *system, Sample *sample)
{
    ColonyRef ref;
    for (uint32_t i = 0; (ref = nth_colony(system, i)).colony; i++) {
        if (ref.colony->owner != PLAYER)
            continue;
        const Ground *ground = orr_entity_get(system, ref.entity, HAS_GROUND);
        sample->colonies++;
        for (int good = 0; good < GOOD_COUNT; good++)
            add_amount(&sample->stock[good], ref.colony->stock[good]);
        for (int mineral = 0; mineral < MINERAL_COUNT; mineral++) {
            add_amount(&sample->mined_t[mineral], ref.colony->output.mined_t[mineral]);
            add_amount(&sample->ore_t[mineral], ground->site.deposits[mineral].left_t);
        }
    }
    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++)
        sample->ships += fleet.fleet->owner == PLAYER ? fleet.fleet->ship_count : 0;
}

void history_sample(OrrSystem *shared)
{
    const Sim *sim = sim_of(shared);
    const Empire *player = &sim->empires[PLAYER];
    Sample *sample = add_entity_with(shared, HAS_SAMPLE);
    *sample = (Sample){orr_system_date(shared), player->money, player->budget.research,
                       .empire_count = sim->empire_count};
    for (SystemId id = 0; id < sim->atlas->system_count; id++)
        sample_system(orr_pulse_system(sim->pulse, id), sample);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        if (id == PLAYER || player->stands[id].relation != RELATION_UNMET)
            sample->scores[id] = (int32_t)smaller(INT32_MAX, sim->empires[id].score.total);
}

static void write_history(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    history_sample(shared);
}

RULE(history, .name = "base:history", .kind = ORR_PROCESSOR_HOTLOOP, .inter_system = true,
     .component = HAS_GAME, .period = 30 * ORR_DAY, .run = write_history, .group = "base:empires",
     AFTER("base:charts"), .reads = BIT(COLONY) | BIT(FLEET) | BIT(EMPIRE), .writes = BIT(SAMPLE));

/* The turn of rivals and governors. Each gets the snapshot that a player would, and answers with
 * the commands that a player could. They all decide from the same instant, side by side, and are
 * then obeyed in order. */
#include "game/ai/ai.h"
#include "game/sim/commands.h"

#include <orrery/text.h>

typedef struct {
    Sim *sim;
    AdviceList advice[EMPIRE_LIMIT];
} Turn;

static void decide(void *context, uint32_t first, uint32_t end)
{
    Turn *turn = context;
    Sim *sim = turn->sim;
    for (EmpireId id = first; id < end; id++) {
        const Empire *empire = &sim->empires[id];
        uint32_t areas = empire->run_by_ai ? ALL_AREAS : empire_areas(empire, AUTOMATION_AUTO);
        if (areas == 0 || empire->defeated ||
            !ai_has_business(sim->rules, empire,
                             orr_system_date(orr_pulse_system(sim->pulse, ORR_SHARED))))
            continue;
        OrrArena *arena = &sim->turn_arenas[id];
        orr_arena_reset(arena);
        turn->advice[id] = ai_advise(sim_snapshot(sim, id, false, arena), areas, false, arena);
    }
}

static void obey(OrrSystem *shared, EmpireId empire, const Advice *advice)
{
    Sim *sim = sim_of(shared);
    uint32_t index;
    if (command_find_system(sim, empire, &advice->command, &index))
        return;
    OrrSystem *system = orr_pulse_system(sim->pulse, index);
    Event event = {.kind = EVENT_AUTOMATION,
                   .place = advice->place,
                   .item = (int32_t)advice->area,
                   .routine = true};
    const Fleet *fleet = advice->command.kind < COMMAND_BUILD
                             ? find_fleet(system, advice->command.fleet).fleet
                             : NULL;
    if (fleet) {
        event.fleet = fleet->id;
        orr_text_copy(event.fleet_name, sizeof event.fleet_name, fleet->name);
    }
    if (command_apply(system, empire, &advice->command, true) || sim->empires[empire].run_by_ai ||
        !advice->why[0])
        return;
    orr_text_copy(event.name, sizeof event.name, advice->name);
    orr_text_copy(event.key, sizeof event.key, advice->why);
    tell(shared, empire, event);
}

static void take_turn(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    Turn turn = {.sim = sim};
    orr_threads_for(sim->threads, sim->empire_count, 1, decide, &turn);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        for (uint32_t i = 0; i < turn.advice[id].count; i++)
            obey(shared, id, &turn.advice[id].items[i]);
}

RULE(governors, .name = "base:governors", .kind = ORR_PROCESSOR_HOTLOOP, .inter_system = true,
     .component = HAS_GAME, .period = AI_TURN, .run = take_turn, .group = "base:empires",
     AFTER("base:history"), .reads = ORR_COMPONENT_BIT(COMPONENT_COUNT) - 1,
     .writes = BIT(FLEET) | BIT(COLONY) | BIT(GROUND) | BIT(LEDGER) | BIT(EMPIRE) | BIT(DESIGNS) |
               BIT(EVENT));

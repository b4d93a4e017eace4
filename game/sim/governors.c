/* The turn of rivals and governors. Each gets the snapshot that a player would, and answers with
 * the commands that a player could. They all decide from the same instant, side by side, and are
 * then obeyed in order. */
#include "game/ai/ai.h"
#include "game/sim/commands.h"
#include "game/sim/empires.h"

#include <orrery/text.h>

#include <stdatomic.h>
#include <string.h>

typedef struct {
    Sim *sim;
    EmpireId deciders[EMPIRE_LIMIT];
    uint32_t decider_count;
    _Atomic uint32_t next;
    AdviceList advice[EMPIRE_LIMIT];
} Turn;

static uint32_t areas_of(const Empire *empire)
{
    return empire->run_by_ai ? ALL_AREAS : empire_areas(empire, AUTOMATION_AUTO);
}

/* Only the advice is kept, so that one empire after another thinks in the same warm memory. */
static AdviceList decide(const Sim *sim, const Empire *empire, Desk *desk)
{
    orr_arena_reset(&desk->scratch);
    const Snapshot *snapshot = observe_for_a_turn(sim, empire->id, &desk->scratch);
    AdviceList advice = ai_advise(snapshot, areas_of(empire), false, &desk->scratch);
    if (advice.count > 0)
        advice.items = memcpy(orr_arena_alloc(&desk->advice, advice.count, sizeof(Advice)),
                              advice.items, advice.count * sizeof(Advice));
    return advice;
}

static void decide_at_desks(void *context, uint32_t first, uint32_t end)
{
    Turn *turn = context;
    const Sim *sim = turn->sim;
    for (Desk *desk = sim->desks + first; desk < sim->desks + end; desk++) {
        orr_arena_reset(&desk->advice);
        for (uint32_t i; (i = atomic_fetch_add(&turn->next, 1)) < turn->decider_count;)
            turn->advice[turn->deciders[i]] = decide(sim, &sim->empires[turn->deciders[i]], desk);
    }
}

/* The longest first, so that the threads finish together. */
static void list_deciders(Turn *turn, OrrTime date)
{
    const Sim *sim = turn->sim;
    for (Business business = BUSINESS_PLANS; business > BUSINESS_NONE; business--)
        for (const Empire *empire = sim->empires; empire < sim->empires + sim->empire_count;
             empire++)
            if (areas_of(empire) && !empire->defeated &&
                ai_business(sim->rules, empire, date) == business)
                turn->deciders[turn->decider_count++] = empire->id;
}

/* No fleet moves during a turn, so there is no need to search the galaxy for it. */
static bool find_system(const Sim *sim, EmpireId empire, const Advice *advice, uint32_t *index)
{
    if (advice->command.kind >= COMMAND_BUILD)
        return command_find_system(sim, empire, &advice->command, index) == REASON_NONE;
    *index = advice->fleet_system;
    return find_fleet(orr_pulse_system(sim->pulse, *index), advice->command.fleet).fleet != NULL;
}

static void obey(OrrSystem *shared, EmpireId empire, const Advice *advice)
{
    Sim *sim = sim_of(shared);
    uint32_t index;
    if (!find_system(sim, empire, advice, &index))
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
    Reason refusal = command_apply(system, empire, &advice->command, true);
    sim->refusals += refusal != REASON_NONE;
    if (refusal || sim->empires[empire].run_by_ai || !advice->why[0])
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
    list_deciders(&turn, orr_system_date(shared));
    enum { DECIDERS_WORTH_A_THREAD = 4 };
    int64_t worth = 1 + turn.decider_count / DECIDERS_WORTH_A_THREAD;
    orr_threads_for(sim->threads, (uint32_t)smaller(sim->desk_count, worth), 1, decide_at_desks,
                    &turn);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        for (uint32_t i = 0; i < turn.advice[id].count; i++)
            obey(shared, id, &turn.advice[id].items[i]);
}

RULE(governors, .name = "base:governors", .kind = ORR_PROCESSOR_HOTLOOP, .inter_system = true,
     .component = HAS_GAME, .period = AI_TURN, .run = take_turn, .group = "base:empires",
     AFTER("base:history"), .reads = ORR_COMPONENT_BIT(COMPONENT_COUNT) - 1,
     .writes = BIT(FLEET) | BIT(COLONY) | BIT(GROUND) | BIT(LEDGER) | BIT(EMPIRE) | BIT(DESIGNS) |
               BIT(EVENT));

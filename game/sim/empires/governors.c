/* The turn of rivals and governors. Each gets the snapshot that a player would, and answers with
 * the commands that a player could. They all decide from the same instant, side by side, and are
 * then obeyed in order. */
#include "game/ai/ai.h"
#include "game/sim/core/commands.h"
#include "game/sim/core/observe.h"
#include "game/sim/empires/empires.h"

#include <stdatomic.h>
#include <string.h>

/* As in Advice. The item is the Area. */
EVENT(EVENT_AUTOMATION, "automation", TOPIC_GOVERNORS, .icon = ICON_GOVERNOR, .tone = TONE_MINOR,
      .sound = "alerts/automation", .is_log_only = true);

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
static AdviceList decide(const Sim *sim, const Empire *empire, WorkerScratch *worker)
{
    orr_arena_reset(&worker->scratch);
    SystemSet room = {0};
    const Snapshot *snapshot =
        observe_for_ai(sim, empire->id, horizon_find(sim, empire->id, &room), &worker->scratch);
    AdviceList advice = ai_advise(snapshot, areas_of(empire), false, &worker->scratch);
    if (advice.count > 0)
        advice.items = memcpy(orr_arena_alloc(&worker->advice, advice.count, sizeof(Advice)),
                              advice.items, advice.count * sizeof(Advice));
    return advice;
}

static void decide_on_workers(void *context, uint32_t first, uint32_t end)
{
    Turn *turn = context;
    const Sim *sim = turn->sim;
    for (WorkerScratch *worker = sim->workers + first; worker < sim->workers + end; worker++) {
        orr_arena_reset(&worker->advice);
        for (uint32_t i; (i = atomic_fetch_add(&turn->next, 1)) < turn->decider_count;)
            turn->advice[turn->deciders[i]] =
                decide(sim, empire_of(sim, turn->deciders[i]), worker);
    }
}

static bool has_colony_governor(const Sim *sim, const Empire *empire)
{
    FOR_EACH_SYSTEM_IN(id, &sim->marks->holdings.systems[empire->id]) {
        OrrComponents all = orr_system_components(orr_pulse_system(sim->pulse, id), HAS_COLONY);
        for (const Colony *colony = all.items; colony < (const Colony *)all.items + all.count;
             colony++)
            if (colony->owner == empire->id && colony->has_own_governor)
                return true;
    }
    return false;
}

/* The longest first, so that the threads finish together. */
static void list_deciders(Turn *turn, OrrTime date)
{
    const Sim *sim = turn->sim;
    for (Business business = BUSINESS_PLANS; business > BUSINESS_NONE; business--)
        for (const Empire *empire = empire_of(sim, 0); empire < empire_of(sim, sim->empire_count);
             empire++)
            if ((areas_of(empire) || has_colony_governor(sim, empire)) && !empire->defeated &&
                ai_business(sim->rules, empire, date) == business)
                turn->deciders[turn->decider_count++] = empire->id;
}

/* No fleet moves during a turn, so there is no need to search the galaxy for it. */
static bool find_system(const Sim *sim, const Advice *advice, uint32_t *index)
{
    if (command_def(advice->command.kind)->on != ON_FLEET)
        return command_find_system(sim, &advice->command, index) == REASON_NONE;
    *index = advice->fleet_system;
    return find_fleet(orr_pulse_system(sim->pulse, *index), advice->command.fleet).fleet != NULL;
}

static void obey(OrrSystem *shared, EmpireId empire, const Advice *advice)
{
    Sim *sim = sim_of(shared);
    uint32_t index;
    if (!find_system(sim, advice, &index))
        return;
    OrrSystem *system = orr_pulse_system(sim->pulse, index);
    Event event = {.kind = EVENT_AUTOMATION,
                   .place = advice->place,
                   .item = (int32_t)advice->area,
                   .routine = true};
    const Fleet *fleet = command_def(advice->command.kind)->on == ON_FLEET
                             ? find_fleet(system, advice->command.fleet).fleet
                             : NULL;
    if (fleet) {
        event.fleet = fleet->id;
        event.fleet_name = fleet->name;
    }
    Reason refusal = command_apply(system, &advice->command, true);
    sim->refusals += refusal != REASON_NONE;
    if (refusal || empire_plays_itself(empire_of(sim, empire)) || !advice->why[0])
        return;
    event.name = advice->name;
    memcpy(event.key, advice->why, sizeof event.key);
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
    orr_threads_for(sim->threads, (uint32_t)smaller(sim->worker_count, worth), 1, decide_on_workers,
                    &turn);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        for (uint32_t i = 0; i < turn.advice[id].count; i++)
            obey(shared, id, &turn.advice[id].items[i]);
}

RULE(governors, .name = "base:governors", .kind = ORR_PROCESSOR_HOTLOOP, .inter_system = true,
     .component = HAS_GAME, .period = AI_TURN, .run = take_turn, .group = "base:empires",
     AFTER("base:opinion"), .reads = ALL_COMPONENTS, .writes = STATECRAFT);

static Reason check_governor(const Target *to, const void *payload)
{
    const SetGovernor *set = payload;
    return set->area < (Area)GOVERNOR_COUNT || set->automation == AUTOMATION_MANUAL ||
                   empire_of(to->sim, to->empire)->mind[0]
               ? REASON_NONE
               : REASON_MALFORMED;
}

static void set_governor(const Target *to, const void *payload)
{
    const SetGovernor *set = payload;
    empire_of(to->sim, to->empire)->automation[set->area] = set->automation;
}

static ORR_FIELDS(governor_fields, SetGovernor, {ORR_FIELD(SetGovernor, area), .names = area_names},
                  {ORR_FIELD(SetGovernor, automation), .names = automation_names});
COMMAND(COMMAND_AUTOMATION, "automation", ON_EMPIRE, &governor_fields, check_governor,
        set_governor);

static void set_colony_governor(const Target *to, const void *payload)
{
    const ColonyGovernor *set = payload;
    to->colony.colony->has_own_governor = set->has_own;
    to->colony.colony->governor = set->has_own ? set->automation : AUTOMATION_MANUAL;
}

static ORR_FIELDS(colony_governor_fields, ColonyGovernor, {ORR_FIELD(ColonyGovernor, has_own)},
                  {ORR_FIELD(ColonyGovernor, automation), .names = automation_names});
COMMAND(COMMAND_COLONY_GOVERNOR, "colony_governor", ON_COLONY, &colony_governor_fields, NULL,
        set_colony_governor);

static void set_autopilot(const Target *to, const void *payload)
{
    empire_of(to->sim, to->empire)->run_by_ai = ((const Toggle *)payload)->on;
}

COMMAND(COMMAND_AUTOPILOT, "autopilot", ON_EMPIRE, &toggle_fields, NULL, set_autopilot);

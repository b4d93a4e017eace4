#include "game/sim/ahead/watch.h"

#include "game/rules/colony.h"

#include <orrery/text.h>

#include <string.h>

static ColonyRef colony_of(const Sim *sim, EmpireId owner, const ColonyWatch *watch)
{
    Place place = watch->dates->place;
    return find_colony(orr_pulse_system(sim->pulse, place.system), place, owner);
}

/* A finished ship is launched at the next midnight, and that is the date that the log gives. */
static Event finishing(ColonyRef ref, QueueKind kind, int32_t item)
{
    const Sim *sim = sim_of(ref.system);
    OrrTime date = orr_system_date(ref.system);
    Name name = kind == QUEUE_SHIPS ? designs_of(sim, ref.colony->owner)->items[item].name
                                    : name_after("buildings", sim->rules->buildings[item].id);
    Event event = {.date = kind == QUEUE_SHIPS ? (date / ORR_DAY + 1) * ORR_DAY : date,
                   .kind = kind == QUEUE_SHIPS ? EVENT_SHIP_LAUNCHED : EVENT_BUILT,
                   .audience = ref.colony->owner,
                   .place = colony_place(ref.colony),
                   .item = item};
    event.name = name_in_words(sim->rules, &name);
    return event;
}

ColonyWatch watch_begin(const Sim *sim, ColonyForecast *dates, Predictions *list, OrrArena *arena)
{
    ColonyWatch watch = {.dates = dates};
    ColonyRef ref = colony_of(sim, NO_EMPIRE, &watch);
    const Colony *colony = ref.colony;
    watch.buildings = memcpy(orr_arena_alloc(arena, colony->building_count, sizeof(int32_t)),
                             colony->buildings, colony->building_count * sizeof(int32_t));
    dates->deposits = orr_arena_alloc(arena, colony->good_count, sizeof *dates->deposits);
    FOR_EACH_GOOD(good, sim->rules)
        dates->deposits[good].ends = ORR_NEVER;
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++) {
        const Queue *queue = &colony->queues[kind];
        dates->project_counts[kind] = queue->count;
        for (uint32_t i = 0; i < queue->count; i++) {
            dates->projects[kind][i] = (ProjectDate){queue->projects[i].item, .done = ORR_NEVER};
            watch.counts[kind][i] = watch.left[kind][i] = queue->projects[i].count;
        }
    }
    for (uint32_t i = 0; i < ref.production->launch_count; i++) {
        Event event = finishing(ref, QUEUE_SHIPS, (int32_t)ref.production->launches[i]);
        predictions_add(list, FORETOLD_FINISH, &event);
    }
    return watch;
}

/* It counts towards the first of the snapshot's projects that asks for it. Any other is a
 * governor's doing, and those of one kind share a line. */
static void note_finished(ColonyRef ref, ColonyWatch *watch, QueueKind kind, int32_t item,
                          Predictions *list)
{
    Event event = finishing(ref, kind, item);
    for (uint32_t i = 0; i < watch->dates->project_counts[kind]; i++) {
        ProjectDate *project = &watch->dates->projects[kind][i];
        if (project->item != item || watch->left[kind][i] == 0)
            continue;
        if (--watch->left[kind][i] == 0) {
            project->done = event.date;
            predictions_add(list, FORETOLD_FINISH, &event)->times = watch->counts[kind][i];
        }
        return;
    }
    event.routine = true;
    predictions_count(list, FORETOLD_FINISH, &event);
}

static void note_stall(ColonyRef ref, ColonyWatch *watch, uint32_t work, Reason reason,
                       Predictions *list)
{
    static const char *const keys[WORK_COUNT] = {"ahead.stalled.buildings", "ahead.stalled.ships",
                                                 "ahead.stalled.refining", "ahead.stalled.staffing",
                                                 "ahead.stalled.fuel"};
    Stall *stall = &watch->stalls[work];
    OrrTime date = orr_system_date(ref.system);
    if (stall->reason && stall->reason != reason)
        list->items[stall->line].until = date;
    if (reason && stall->reason != reason) {
        Event event = {date, EVENT_STALLED, ref.colony->owner, .reason = reason,
                       .place = colony_place(ref.colony)};
        orr_text_copy(event.key, sizeof event.key, keys[work]);
        Prediction *line =
            predictions_count(list, work == WORK_FUEL ? FORETOLD_RUN_OUT : FORETOLD_STALL, &event);
        line->until = ORR_NEVER;
        stall->line = (uint32_t)(line - list->items);
    } else if (reason) {
        list->items[stall->line].times++;
    }
    stall->reason = reason;
}

static void note_queue(ColonyRef ref, ColonyWatch *watch, QueueKind kind, Predictions *list)
{
    const Queue *queue = &ref.colony->queues[kind];
    Reason reason = queue->count > 0 ? queue->stall : REASON_NONE;
    note_stall(ref, watch, kind, reason, list);
    for (uint32_t i = 0; reason && i < watch->dates->project_counts[kind]; i++)
        if (watch->left[kind][i] > 0)
            watch->dates->projects[kind][i].shortage = reason;
}

void watch_day(const Sim *sim, EmpireId owner, ColonyWatch *watch, Predictions *list)
{
    ColonyRef ref = colony_of(sim, owner, watch);
    const Colony *colony = ref.colony;
    if (!colony)
        return; /* it has revolted */
    for (uint32_t item = 0; item < colony->building_count; item++) {
        /* A script can add any number at once, and a queue holds only so many. */
        int64_t built = smaller(colony->buildings[item] - watch->buildings[item], 1000);
        watch->buildings[item] = colony->buildings[item];
        while (built-- > 0)
            note_finished(ref, watch, QUEUE_BUILDINGS, (int32_t)item, list);
    }
    for (uint32_t i = 0; i < ref.production->launch_count; i++)
        note_finished(ref, watch, QUEUE_SHIPS, (int32_t)ref.production->launches[i], list);
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++)
        note_queue(ref, watch, kind, list);
    note_stall(ref, watch, WORK_REFINING,
               colony->refining_stall >= REASON_LACKS ? colony->refining_stall : REASON_NONE, list);
    note_stall(ref, watch, WORK_STAFFING,
               colony->output.staffing < 1 ? REASON_NO_WORKERS : REASON_NONE, list);
    bool wants_fuel = colony->is_capital || colony->target[GOOD_FUEL] > 0;
    note_stall(ref, watch, WORK_FUEL,
               reason_unless(!wants_fuel || colony->stock[GOOD_FUEL] > 0, REASON_NO_FUEL), list);
}

/* An outpost that has finished its one mine is not news, as an idle yard or an idle city is. */
static bool is_missed(ColonyRef ref, QueueKind kind)
{
    enum { PARTS_OF_THE_CAPITAL = 2 };
    const Sim *sim = sim_of(ref.system);
    const Empire *empire = empire_of(sim, ref.colony->owner);
    const Colony *capital = find_colony(orr_pulse_system(sim->pulse, empire->capital.system),
                                        empire->capital, NO_EMPIRE)
                                .colony;
    if (empire_plays_itself(empire) || colony_governor(empire, ref.colony) == AUTOMATION_AUTO)
        return false;
    return kind == QUEUE_SHIPS ||
           PARTS_OF_THE_CAPITAL * ref.colony->output.construction >= capital->output.construction;
}

/* A queue that nobody refills is idle from its last project on. */
static void note_idle(ColonyRef ref, const ColonyWatch *watch, QueueKind kind, Predictions *list)
{
    uint32_t count = watch->dates->project_counts[kind];
    if (count == 0 || ref.colony->queues[kind].count > 0 ||
        watch->dates->projects[kind][count - 1].done == ORR_NEVER || !is_missed(ref, kind))
        return;
    Event event = {watch->dates->projects[kind][count - 1].done, EVENT_STALLED, ref.colony->owner,
                   .place = colony_place(ref.colony)};
    orr_text_format(event.key, sizeof event.key, "ahead.idle.%s", queue_names[kind]);
    predictions_add(list, FORETOLD_STALL, &event)->until = ORR_NEVER;
}

void watch_end(const Sim *sim, EmpireId owner, ColonyWatch *watch, Predictions *list)
{
    ColonyRef ref = colony_of(sim, owner, watch);
    if (!ref.colony)
        return;
    const Ground *ground = orr_entity_get(ref.system, ref.entity, HAS_GROUND);
    FOR_EACH_MINERAL(mineral, sim->rules) {
        DepositDate *deposit = &watch->dates->deposits[mineral];
        deposit->left_t = ground->site.deposits[mineral].left_t;
        deposit->mined_t = ref.colony->mined_t[mineral];
        if (deposit->left_t > 0)
            deposit->ends =
                forecast_run_out(orr_system_date(ref.system), deposit->left_t, deposit->mined_t);
    }
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++)
        note_idle(ref, watch, kind, list);
}

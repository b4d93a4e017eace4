/* The two build queues of a colony, and the launch of finished ships. */
#include "game/sim/colonies.h"
#include "game/sim/fleets.h"

#include <orrery/text.h>

#include <string.h>

enum { PROJECT_COUNT_LIMIT = 999 };

/* A colony that is short of something tends to stay so. The player hears of it no oftener. */
#define STALL_SILENCE ORR_YEAR

static ProjectCost cost_of(ColonyRef ref, QueueKind kind, int32_t item)
{
    const Sim *sim = sim_of(ref.system);
    return colony_project_cost(sim->rules, sim->designs[ref.colony->owner].items, kind, item);
}

static Reason check_item(ColonyRef ref, QueueKind kind, int32_t item)
{
    const Sim *sim = sim_of(ref.system);
    EmpireId owner = ref.colony->owner;
    if (kind == QUEUE_SHIPS)
        return (uint32_t)item >= sim->designs[owner].count ? REASON_MALFORMED
               : ref.colony->output.shipbuilding == 0      ? REASON_NO_SHIPYARD
                                                           : REASON_NONE;
    if ((uint32_t)item >= sim->rules->building_count)
        return REASON_MALFORMED;
    return empire_knows(&sim->empires[owner], sim->rules->buildings[item].tech)
               ? REASON_NONE
               : REASON_NOT_RESEARCHED;
}

Reason queue_add(ColonyRef ref, QueueKind kind, int32_t item, int64_t count, bool at_front)
{
    if (count < 1 || count > PROJECT_COUNT_LIMIT)
        return REASON_MALFORMED;
    Reason refusal = check_item(ref, kind, item);
    if (refusal)
        return refusal;
    Queue *queue = &ref.colony->queues[kind];
    Project *beside = queue->count == 0 ? NULL : &queue->projects[at_front ? 0 : queue->count - 1];
    if (beside && beside->item == item && beside->count + count <= PROJECT_COUNT_LIMIT) {
        beside->count += (int32_t)count;
        return REASON_NONE;
    }
    if (queue->count == PROJECT_LIMIT)
        return REASON_FULL;
    if (at_front)
        memmove(&queue->projects[1], &queue->projects[0], queue->count * sizeof(Project));
    queue->projects[at_front ? 0 : queue->count] = (Project){.item = item, .count = (int32_t)count};
    queue->count++;
    return REASON_NONE;
}

static void remove_project(Queue *queue, uint32_t index)
{
    queue->count--;
    memmove(&queue->projects[index], &queue->projects[index + 1],
            (queue->count - index) * sizeof(Project));
    queue->stall = REASON_NONE;
}

Reason queue_cancel(ColonyRef ref, QueueKind kind, uint32_t index)
{
    Queue *queue = &ref.colony->queues[kind];
    if (index >= queue->count)
        return REASON_MALFORMED;
    if (queue->projects[index].paid) {
        ProjectCost cost = cost_of(ref, kind, queue->projects[index].item);
        colony_pay(ref.system, ref.colony, cost.minerals_t, cost.money, -1);
    }
    remove_project(queue, index);
    return REASON_NONE;
}

Reason queue_raise(ColonyRef ref, QueueKind kind, uint32_t index)
{
    Queue *queue = &ref.colony->queues[kind];
    if (index == 0 || index >= queue->count)
        return REASON_MALFORMED;
    Project raised = queue->projects[index];
    queue->projects[index] = queue->projects[index - 1];
    queue->projects[index - 1] = raised;
    return REASON_NONE;
}

static void complete(ColonyRef ref, QueueKind kind)
{
    const Sim *sim = sim_of(ref.system);
    Colony *colony = ref.colony;
    Project *project = &colony->queues[kind].projects[0];
    *project = (Project){.item = project->item, .count = project->count - 1};
    if (kind == QUEUE_SHIPS) {
        ref.works->launches[ref.works->launch_count++] = (DesignId)project->item;
        marks_of(ref.system)->launches = true;
    } else {
        colony->buildings[project->item] += colony->buildings[project->item] < MOST_COUNT;
        orr_entity_changed(ref.system, ref.entity, HAS_COLONY);
        Event event = {.kind = EVENT_BUILT,
                       .place = colony_place(colony),
                       .routine = colony->queues[kind].count > 1};
        orr_text_copy(event.name, sizeof event.name, sim->rules->buildings[project->item].name);
        tell_if(project->count == 0 && !ref.works->governed, ref.system, colony->owner, event);
    }
    if (project->count == 0)
        remove_project(&colony->queues[kind], 0);
}

/* A finished ship waits for midnight, and only so many can. */
static bool has_berth(ColonyRef ref, QueueKind kind)
{
    return kind != QUEUE_SHIPS || ref.works->launch_count < LAUNCH_LIMIT;
}

/* Spends a day's work on the queue, and gives what stopped it short. */
static Reason work_on(ColonyRef ref, QueueKind kind, int64_t per_year)
{
    Queue *queue = &ref.colony->queues[kind];
    if (ref.colony->blockader != NO_EMPIRE)
        return REASON_BLOCKADED;
    if (!has_berth(ref, kind))
        return REASON_NONE;
    if (per_year == 0)
        return kind == QUEUE_SHIPS && ref.colony->output.staffing > 0 ? REASON_NO_SHIPYARD
                                                                      : REASON_NO_WORKERS;
    int64_t work = accrue(&ref.works->queue_carry[kind], per_year);
    do {
        Project *project = &queue->projects[0];
        ProjectCost cost = cost_of(ref, kind, project->item);
        if (!project->paid) {
            Reason shortage = colony_shortage(ref.system, ref.colony, cost.minerals_t);
            if (shortage)
                return shortage;
            colony_pay(ref.system, ref.colony, cost.minerals_t, cost.money, 1);
            project->paid = true;
        }
        int64_t spent = smaller(work, cost.work - project->done);
        project->done += spent;
        work -= spent;
        if (project->done == cost.work)
            complete(ref, kind);
    } while (work > 0 && queue->count > 0 && has_berth(ref, kind));
    return REASON_NONE;
}

static void run_queue(OrrSystem *system, OrrEntity entity, QueueKind kind)
{
    ColonyRef ref = colony_ref(system, entity);
    Colony *colony = ref.colony;
    Queue *queue = &colony->queues[kind];
    if (queue->count == 0)
        return;
    Reason stall = work_on(
        ref, kind, kind == QUEUE_SHIPS ? colony->output.shipbuilding : colony->output.construction);
    OrrTime date = orr_system_date(system);
    if (stall && !queue->stall && date >= ref.works->silent_until) {
        ref.works->silent_until = date + STALL_SILENCE;
        tell(system, colony->owner,
             (Event){.kind = EVENT_STALLED,
                     .reason = stall,
                     .place = colony_place(colony),
                     .routine = ref.works->governed});
    }
    queue->stall = stall;
}

static void construct(OrrSystem *system, OrrEntity entity)
{
    run_queue(system, entity, QUEUE_BUILDINGS);
}

static void build_ships(OrrSystem *system, OrrEntity entity)
{
    run_queue(system, entity, QUEUE_SHIPS);
}

#define QUEUE_WRITES (BIT(COLONY) | BIT(WORKS) | BIT(LEDGER) | BIT(STAR) | BIT(EVENT))

DAILY_COLONY_RULE(construction, .name = "base:construction", .run = construct,
                  AFTER("base:refining"), .reads = BIT(EMPIRE), .writes = QUEUE_WRITES);

DAILY_COLONY_RULE(shipbuilding, .name = "base:shipbuilding", .run = build_ships,
                  AFTER("base:construction"), .reads = BIT(EMPIRE) | BIT(DESIGNS),
                  .writes = QUEUE_WRITES);

/* The largest automated fleet of warships in port takes in a new one, as if it were told to. An AI
 * that plays an empire gathers its fleets itself. Gives the fleet that the ship is then in. */
static FleetId join_fleet_in_port(FleetRef launched)
{
    const Fleet *ship = launched.fleet;
    if (ship->stats.role != ROLE_WARSHIP || sim_of(launched.system)->empires[ship->owner].run_by_ai)
        return ship->id;
    FleetRef best = {0}, ref;
    for (uint32_t i = 0; (ref = nth_fleet(launched.system, i)).fleet; i++) {
        const Fleet *fleet = ref.fleet;
        if (fleet != ship && fleet->owner == ship->owner && fleet->automated &&
            fleet->stats.role == ROLE_WARSHIP && fleet->activity == ACTIVITY_IDLE &&
            fleet_is_at(fleet, ship->at) && fleet->ship_count < FLEET_SHIP_LIMIT &&
            (!best.fleet || fleet->ship_count > best.fleet->ship_count))
            best = ref;
    }
    if (!best.fleet)
        return ship->id;
    FleetId joined = best.fleet->id;
    return fleet_merge(best, launched) == REASON_NONE ? joined : ship->id;
}

/* The player is wanted when a yard falls idle, and for a colony ship, which no governor commands.
 */
static bool is_routine(ColonyRef yard, const Fleet *ship)
{
    if (sim_of(yard.system)->empires[ship->owner].run_by_ai)
        return true;
    return ship->stats.role != ROLE_COLONY &&
           (yard.works->governed || yard.colony->queues[QUEUE_SHIPS].count > 0);
}

/* Its line in the log has its own name, and leads to the fleet that it is in. */
static void launch(ColonyRef from, DesignId design)
{
    FleetRef ship = fleet_launch(from, design);
    Event event = {.kind = EVENT_SHIP_LAUNCHED,
                   .place = ship.fleet->at,
                   .routine = is_routine(from, ship.fleet)};
    orr_text_copy(event.fleet_name, sizeof event.fleet_name, ship.fleet->name);
    event.fleet = join_fleet_in_port(ship);
    tell(from.system, from.colony->owner, event);
}

/* Ships are numbered across the empire, which no one system may do. */
static void launch_ships(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        if (!sim->marks[id].launches)
            continue;
        sim->marks[id].launches = false;
        ColonyRef ref;
        for (uint32_t i = 0; (ref = nth_colony(orr_pulse_system(sim->pulse, id), i)).colony; i++) {
            for (uint32_t ship = 0; ship < ref.works->launch_count; ship++)
                launch(ref, ref.works->launches[ship]);
            ref.works->launch_count = 0;
        }
    }
}

DAILY_EMPIRE_RULE(launching, .name = "base:launching", .run = launch_ships, .reads = BIT(DESIGNS),
                  .writes = BIT(FLEET) | BIT(COLONY) | BIT(WORKS) | BIT(OFFICE) | BIT(SIGHTING) |
                            BIT(EVENT));

/* The two build queues of a colony. */
#include "game/sim/core/commands.h"
#include "game/sim/economy/colonies.h"

#include <string.h>

EVENT(EVENT_BUILT, "built", TOPIC_COLONIES, .icon = ICON_BUILDING, .urgency = URGENCY_NOTIFY,
      .sound = "alerts/built", .screen = "colony");
EVENT(EVENT_STALLED, "stalled", TOPIC_COLONIES, .icon = ORR_ICON_WARNING, .tone = TONE_WORRYING,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/stalled", .alert = ALERT_WARNING,
      .screen = "colony");

enum { PROJECT_COUNT_LIMIT = 999 };

/* A colony that is short of something tends to stay so. The player hears of it no oftener. */
#define STALL_SILENCE ORR_YEAR

static ProjectCost cost_of(ColonyRef ref, QueueKind kind, int32_t item)
{
    const Sim *sim = sim_of(ref.system);
    return colony_project_cost(sim->rules, designs_of(sim, ref.colony->owner)->items, kind, item);
}

/* A project that is next to one of the same thing becomes part of it. */
static Project *find_twin(Queue *queue, Project project, bool at_front)
{
    Project *beside = queue->count == 0 ? NULL : &queue->projects[at_front ? 0 : queue->count - 1];
    return beside && beside->item == project.item &&
                   beside->count + project.count <= PROJECT_COUNT_LIMIT
               ? beside
               : NULL;
}

static Reason check_room(const Target *to, QueueKind kind, Project project, bool at_front)
{
    Queue *queue = &to->colony.colony->queues[kind];
    return queue->count < PROJECT_LIMIT || find_twin(queue, project, at_front) ? REASON_NONE
                                                                               : REASON_FULL;
}

static void add_project(const Target *to, QueueKind kind, Project project, bool at_front)
{
    Queue *queue = &to->colony.colony->queues[kind];
    Project *twin = find_twin(queue, project, at_front);
    to->colony.production->governed = to->governed;
    if (twin) {
        twin->count += project.count;
        return;
    }
    if (at_front)
        memmove(&queue->projects[1], &queue->projects[0], queue->count * sizeof(Project));
    queue->projects[at_front ? 0 : queue->count] = project;
    queue->count++;
}

static Reason check_build(const Target *to, const void *payload)
{
    const Build *build = payload;
    if (!empire_knows(empire_of(to->sim, to->empire),
                      to->sim->rules->buildings[build->building].tech))
        return REASON_NOT_RESEARCHED;
    if (to->sim->rules->buildings[build->building].terraforming > 0 &&
        colony_check_terraforming(to->colony))
        return colony_check_terraforming(to->colony);
    return check_room(to, QUEUE_BUILDINGS, (Project){build->building, .count = build->count},
                      build->at_front);
}

static void queue_buildings(const Target *to, const void *payload)
{
    const Build *build = payload;
    add_project(to, QUEUE_BUILDINGS, (Project){build->building, .count = build->count},
                build->at_front);
}

static ORR_FIELDS(build_fields, Build, {ORR_FIELD(Build, building), .refers_to = "buildings"},
                  {ORR_FIELD(Build, count), .min = 1, .max = PROJECT_COUNT_LIMIT, .fallback = 1},
                  {ORR_FIELD(Build, at_front)});
COMMAND(COMMAND_BUILD, "build", ON_COLONY, &build_fields, check_build, queue_buildings);

static Reason check_ships(const Target *to, const void *payload)
{
    const BuildShips *ships = payload;
    if (ships->design >= designs_of(to->sim, to->empire)->count)
        return REASON_MALFORMED;
    Reason refusal =
        colony_check_yard(to->sim->rules, empire_of(to->sim, to->empire), to->colony.colony,
                          &designs_of(to->sim, to->empire)->items[ships->design]);
    if (refusal)
        return refusal;
    return check_room(to, QUEUE_SHIPS, (Project){(int32_t)ships->design, .count = ships->count},
                      ships->at_front);
}

static void queue_ships(const Target *to, const void *payload)
{
    const BuildShips *ships = payload;
    add_project(to, QUEUE_SHIPS, (Project){(int32_t)ships->design, .count = ships->count},
                ships->at_front);
}

static ORR_FIELDS(ships_fields, BuildShips, {ORR_FIELD(BuildShips, design)},
                  {ORR_FIELD(BuildShips, count), .min = 1, .max = PROJECT_COUNT_LIMIT,
                   .fallback = 1},
                  {ORR_FIELD(BuildShips, at_front)});
COMMAND(COMMAND_BUILD_SHIPS, "build_ships", ON_COLONY, &ships_fields, check_ships, queue_ships);

static void remove_project(Queue *queue, uint32_t index)
{
    queue->count--;
    memmove(&queue->projects[index], &queue->projects[index + 1],
            (queue->count - index) * sizeof(Project));
    queue->stall = REASON_NONE;
}

void queue_cancel(ColonyRef ref, QueueKind kind, uint32_t index)
{
    Queue *queue = &ref.colony->queues[kind];
    if (queue->projects[index].paid) {
        ProjectCost cost = cost_of(ref, kind, queue->projects[index].item);
        colony_pay(ref.system, ref.colony, cost.minerals_t, cost.money, -1);
    }
    remove_project(queue, index);
}

static ORR_FIELDS(pick_project_fields, PickProject,
                  {ORR_FIELD(PickProject, queue), .names = queue_names},
                  {ORR_FIELD(PickProject, index)});

static Reason check_project(const Target *to, const void *payload)
{
    const PickProject *pick = payload;
    return pick->index < to->colony.colony->queues[pick->queue].count ? REASON_NONE
                                                                      : REASON_MALFORMED;
}

static void cancel_project(const Target *to, const void *payload)
{
    const PickProject *pick = payload;
    queue_cancel(to->colony, pick->queue, pick->index);
}

COMMAND(COMMAND_CANCEL_BUILD, "cancel_build", ON_COLONY, &pick_project_fields, check_project,
        cancel_project);

static Reason check_raise(const Target *to, const void *payload)
{
    return ((const PickProject *)payload)->index == 0 ? REASON_MALFORMED
                                                      : check_project(to, payload);
}

static void raise_project(const Target *to, const void *payload)
{
    const PickProject *pick = payload;
    Project *project = &to->colony.colony->queues[pick->queue].projects[pick->index],
            raised = *project;
    project[0] = project[-1];
    project[-1] = raised;
}

COMMAND(COMMAND_RAISE_BUILD, "raise_build", ON_COLONY, &pick_project_fields, check_raise,
        raise_project);

static Reason check_demolish(const Target *to, const void *payload)
{
    const Demolish *order = payload;
    return order->count <= to->colony.colony->buildings[order->building] ? REASON_NONE
                                                                         : REASON_MALFORMED;
}

static void demolish(const Target *to, const void *payload)
{
    const Demolish *order = payload;
    to->colony.colony->buildings[order->building] -= order->count;
    orr_entity_changed(to->system, to->colony.entity, HAS_COLONY);
}

static ORR_FIELDS(demolish_fields, Demolish,
                  {ORR_FIELD(Demolish, building), .refers_to = "buildings"},
                  {ORR_FIELD(Demolish, count), .min = 1, .max = 1e9});
COMMAND(COMMAND_DEMOLISH, "demolish", ON_COLONY, &demolish_fields, check_demolish, demolish);

static void complete(ColonyRef ref, QueueKind kind)
{
    const Sim *sim = sim_of(ref.system);
    Colony *colony = ref.colony;
    Project *project = &colony->queues[kind].projects[0];
    *project = (Project){.item = project->item, .count = project->count - 1};
    if (kind == QUEUE_SHIPS) {
        ref.production->launches[ref.production->launch_count++] = (DesignId)project->item;
        MARK(ref.system, launches);
    } else {
        colony->buildings[project->item] += colony->buildings[project->item] < MOST_COUNT;
        orr_entity_changed(ref.system, ref.entity, HAS_COLONY);
        Event event = {.kind = EVENT_BUILT,
                       .place = colony_place(colony),
                       .routine = colony->queues[kind].count > 1};
        event.name = name_after("buildings", sim->rules->buildings[project->item].id);
        tell_if(project->count == 0 && !ref.production->governed, ref.system, colony->owner, event);
    }
    if (project->count == 0)
        remove_project(&colony->queues[kind], 0);
}

bool queue_has_berth(ColonyRef ref, QueueKind kind)
{
    return kind != QUEUE_SHIPS || ref.production->launch_count < LAUNCH_LIMIT;
}

void queue_add_work(ColonyRef ref, QueueKind kind, int64_t work)
{
    Queue *queue = &ref.colony->queues[kind];
    Project *project = &queue->projects[0];
    ProjectCost cost = cost_of(ref, kind, project->item);
    if (!project->paid)
        colony_pay(ref.system, ref.colony, cost.minerals_t, 0, 1);
    project->paid = true;
    project->done += work;
    queue->stall = REASON_NONE;
    if (project->done >= cost.work)
        complete(ref, kind);
}

/* It is asked every day of a stall, so it makes no whole ProjectCost. */
static Reason find_shortage(ColonyRef ref, QueueKind kind, int32_t item)
{
    const Sim *sim = sim_of(ref.system);
    int64_t ship_t[GOOD_LIMIT];
    if (kind == QUEUE_SHIPS)
        design_cost(sim->rules, &designs_of(sim, ref.colony->owner)->items[item], ship_t);
    return colony_shortage(sim->rules, empire_of(sim, ref.colony->owner), ref.colony,
                           kind == QUEUE_SHIPS ? ship_t : sim->rules->buildings[item].cost_t);
}

/* Spends a day's work on the queue, and gives what stopped it short. */
static Reason work_on(ColonyRef ref, QueueKind kind, int64_t per_year)
{
    const Sim *sim = sim_of(ref.system);
    Queue *queue = &ref.colony->queues[kind];
    if (ref.colony->blockader != NO_EMPIRE)
        return REASON_BLOCKADED;
    if (!queue_has_berth(ref, kind))
        return REASON_NONE;
    if (per_year == 0)
        return kind == QUEUE_SHIPS && ref.colony->output.staffing > 0 ? REASON_NO_SHIPYARD
                                                                      : REASON_NO_WORKERS;
    int64_t work = accrue(&ref.production->queue_carry[kind], per_year);
    do {
        Project *project = &queue->projects[0];
        if (!project->paid) {
            Reason shortage = find_shortage(ref, kind, project->item);
            if (shortage)
                return shortage;
            ProjectCost cost = cost_of(ref, kind, project->item);
            colony_pay(ref.system, ref.colony, cost.minerals_t, cost.money, 1);
            project->paid = true;
        }
        int64_t whole = colony_project_work(sim->rules, designs_of(sim, ref.colony->owner)->items,
                                            kind, project->item);
        int64_t spent = smaller(work, whole - project->done);
        project->done += spent;
        work -= spent;
        if (project->done == whole)
            complete(ref, kind);
    } while (work > 0 && queue->count > 0 && queue_has_berth(ref, kind));
    return REASON_NONE;
}

static void run_queue(OrrSystem *system, OrrEntity entity, QueueKind kind)
{
    Colony *colony = orr_entity_get(system, entity, HAS_COLONY);
    Queue *queue = &colony->queues[kind];
    if (queue->count == 0)
        return;
    ColonyRef ref = {system, entity, colony, orr_entity_get(system, entity, HAS_PRODUCTION)};
    Reason stall = work_on(
        ref, kind, kind == QUEUE_SHIPS ? colony->output.shipbuilding : colony->output.construction);
    OrrTime date = orr_system_date(system);
    if (stall && !queue->stall && date >= ref.production->silent_until) {
        ref.production->silent_until = date + STALL_SILENCE;
        tell(system, colony->owner,
             (Event){.kind = EVENT_STALLED,
                     .reason = stall,
                     .place = colony_place(colony),
                     .routine = ref.production->governed});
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

#define QUEUE_WRITES (COLONIES | BIT(LEDGER) | BIT(STAR) | TELLS)

DAILY_COLONY_RULE(construction, .name = "base:construction", .run = construct,
                  AFTER("base:refining"), .reads = BIT(EMPIRE) | BIT(DESIGNS),
                  .writes = QUEUE_WRITES);

DAILY_COLONY_RULE(shipbuilding, .name = "base:shipbuilding", .run = build_ships,
                  AFTER("base:construction"), .reads = BIT(EMPIRE) | BIT(DESIGNS),
                  .writes = QUEUE_WRITES);

/* Previews of a project, mineral flows and deliveries. Any thread. */
#include "game/client/screens/economy/forecast.h"

#include <string.h>

static ProjectCost cost_of(const Snapshot *snapshot, QueueKind kind, int32_t item)
{
    return colony_project_cost(snapshot->rules, snapshot->designs, kind, item);
}

static const Site *site_of(const Snapshot *snapshot, const Colony *colony)
{
    return snapshot_site(snapshot, place_at(PLACE_BODY, colony->system, colony->body));
}

/* What both queues draw on. */
typedef struct {
    const Snapshot *snapshot;
    const Colony *colony;
    const Deposit *deposits;
    int64_t spent_t[GOOD_LIMIT];
} Stockpile;

/* A queue that is being worked down. Times are in years from now. */
typedef struct {
    Project projects[PROJECT_LIMIT + 1];

    uint32_t count, at;
    ProjectCost cost; /* of the one in hand */
    double rate, free_from;
    Reason shortage;
} Progression;

/* When the stock and the mines will have covered the next item, and what is last to come. */
static double next_start(const Stockpile *pile, const Progression *queue, Reason *shortage)
{
    if (queue->at == queue->count || queue->rate <= 0)
        return INFINITY;
    double start = queue->free_from;
    if (queue->projects[queue->at].paid)
        return start;
    FOR_EACH_MINERAL(mineral, pile->snapshot->rules) {
        int64_t cost_t = queue->cost.minerals_t[mineral], mined_t = pile->colony->mined_t[mineral],
                lacking_t = pile->spent_t[mineral] + cost_t - pile->colony->stock[mineral];
        if (cost_t == 0 || lacking_t <= 0)
            continue;
        double dug = mined_t > 0 && lacking_t <= pile->deposits[mineral].left_t
                         ? (double)lacking_t / (double)mined_t
                         : INFINITY;
        if (dug > start) {
            start = dug;
            *shortage = reason_lacks(mineral);
        }
    }
    return start;
}

static void build_next(Stockpile *pile, Progression *queue, QueueKind kind, double start)
{
    Project *project = &queue->projects[queue->at];
    FOR_EACH_MINERAL(mineral, pile->snapshot->rules)
        add_amount(&pile->spent_t[mineral], project->paid ? 0 : queue->cost.minerals_t[mineral]);
    queue->free_from = start + (double)(queue->cost.work - project->done) / queue->rate;
    *project = (Project){.item = project->item, .count = project->count - 1};
    if (project->count == 0 && ++queue->at < queue->count)
        queue->cost = cost_of(pile->snapshot, kind, queue->projects[queue->at].item);
}

/* `added` joins the back of it, unless its count is 0. */
static Progression begin_queue(const Stockpile *pile, QueueKind kind, Project added)
{
    const Queue *source = &pile->colony->queues[kind];
    bool is_halted = source->stall && source->stall < REASON_LACKS;
    Progression queue = {.count = source->count,
                         .rate = is_halted ? 0 : (double)colony_queue_rate(pile->colony, kind)};
    memcpy(queue.projects, source->projects, source->count * sizeof(Project));
    if (added.count > 0)
        queue.projects[queue.count++] = added;
    if (queue.count > 0)
        queue.cost = cost_of(pile->snapshot, kind, queue.projects[0].item);
    return queue;
}

/* Whichever queue can first pay for its next item takes the minerals, and on a tie the buildings
 * do, as in the colony's day. */
ProjectForecast forecast_addition(const Snapshot *snapshot, const Colony *colony, QueueKind wanted,
                                  int32_t item, int32_t count)
{
    Project added = {.item = item, .count = count};
    Stockpile pile = {snapshot, colony, site_of(snapshot, colony)->deposits, {0}};
    Progression queues[QUEUE_COUNT], *result = &queues[wanted];
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++)
        queues[kind] = begin_queue(&pile, kind, kind == wanted ? added : (Project){0});
    while (result->at < result->count) {
        Reason shortages[QUEUE_COUNT] = {REASON_NONE};
        double starts[QUEUE_COUNT];
        for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++)
            starts[kind] = next_start(&pile, &queues[kind], &shortages[kind]);
        QueueKind first =
            starts[QUEUE_SHIPS] < starts[QUEUE_BUILDINGS] ? QUEUE_SHIPS : QUEUE_BUILDINGS;
        bool is_stuck = isinf(starts[wanted]);
        if (shortages[wanted] && (first == wanted || is_stuck))
            result->shortage = shortages[wanted];
        if (is_stuck)
            return (ProjectForecast){ORR_NEVER, result->shortage};
        build_next(&pile, &queues[first], first, starts[first]);
    }
    return (ProjectForecast){forecast_after_years(snapshot->date, result->free_from),
                             result->shortage};
}

void forecast_add_flow(const Snapshot *snapshot, const Colony *colony, Good mineral,
                       MineralFlow *flow)
{
    flow->stock_t += colony->stock[mineral];
    flow->ore_t += site_of(snapshot, colony)->deposits[mineral].left_t;
    flow->mined_t += colony->mined_t[mineral];
    if (mineral == snapshot->rules->goods[GOOD_FUEL].refined_from &&
        colony->refining_stall != REASON_STORE_FULL &&
        colony->refining_stall != reason_lacks(mineral))
        flow->refined_t += (double)colony->output.refining_t;
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++) {
        const Queue *queue = &colony->queues[kind];
        for (uint32_t i = 0; i < queue->count; i++) {
            const Project *project = &queue->projects[i];
            ProjectCost cost = cost_of(snapshot, kind, project->item);
            flow->queued_t += cost.minerals_t[mineral] * (project->count - project->paid);
            if (i == 0 && !queue->stall)
                flow->used_t[kind] += (double)cost.minerals_t[mineral] *
                                      (double)colony_queue_rate(colony, kind) /
                                      fmax(1, (double)cost.work);
        }
    }
}

void forecast_add_deliveries(const Snapshot *snapshot, const Fleet *fleet,
                             int64_t (*coming)[GOOD_LIMIT])
{
    int64_t aboard[GOOD_LIMIT];
    memcpy(aboard, fleet->cargo, fleet->good_count * sizeof *aboard);
    for (const Order *order = fleet->orders; order && order < fleet->orders + fleet->order_count;
         order++) {
        const Colony *colony = snapshot_colony(snapshot, order->place);
        int64_t moved[GOOD_LIMIT];
        if (!colony || !order_def(order->kind)->takes_goods)
            continue;
        bool loads = order->kind == ORDER_LOAD;
        if (loads)
            fleet_goods_to_load(snapshot->rules, fleet, aboard, order, colony, moved);
        else
            fleet_goods_to_unload(snapshot->rules, aboard, order, colony, moved);
        FOR_EACH_GOOD(good, snapshot->rules) {
            aboard[good] += loads ? moved[good] : -moved[good];
            coming[colony - snapshot->colonies][good] += loads ? 0 : moved[good];
        }
    }
}

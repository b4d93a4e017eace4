/* Run-out dates, finish dates, mineral flows and deliveries. Any thread. */
#include "game/client/screens/economy/forecast.h"

#include <string.h>

/* Anything further off is as good as never, and would not fit in a date. */
#define FURTHEST_YEARS 5000.0

static OrrTime after_work(OrrTime now, int64_t work, int64_t per_year)
{
    double years = (double)work / fmax(1, (double)per_year);
    if (per_year <= 0 || years > FURTHEST_YEARS)
        return ORR_NEVER;
    /* Colonies work once a day. */
    return now + (OrrTime)ceil(years * (double)ORR_YEAR / (double)ORR_DAY) * ORR_DAY;
}

OrrTime forecast_run_out(OrrTime now, int64_t left_t, int64_t mined_t)
{
    return after_work(now, left_t, mined_t);
}

int64_t forecast_queue_rate(const Colony *colony, QueueKind kind)
{
    return kind == QUEUE_SHIPS ? colony->output.shipbuilding : colony->output.construction;
}

static ProjectCost cost_of(const Snapshot *snapshot, QueueKind kind, int32_t item)
{
    return colony_project_cost(snapshot->rules, snapshot->designs, kind, item);
}

static const Site *site_of(const Snapshot *snapshot, const Colony *colony)
{
    return snapshot_site(snapshot, place_at(PLACE_BODY, colony->system, colony->body));
}

static Reason find_shortage(const Snapshot *snapshot, const Colony *colony, const int64_t *needed_t,
                            double years)
{
    const Site *site = site_of(snapshot, colony);
    FOR_EACH_MINERAL(mineral, snapshot->rules) {
        double dug_t =
            fmin((double)site->deposits[mineral].left_t, (double)colony->mined_t[mineral] * years);
        if ((double)(needed_t[mineral] - colony->stock[mineral]) > dug_t)
            return reason_lacks(mineral);
    }
    return REASON_NONE;
}

void forecast_queue(const Snapshot *snapshot, const Colony *colony, QueueKind kind,
                    ProjectForecast projects[PROJECT_LIMIT])
{
    const Queue *queue = &colony->queues[kind];
    int64_t rate = forecast_queue_rate(colony, kind), work = 0, needed_t[GOOD_LIMIT] = {0};
    for (uint32_t i = 0; i < queue->count; i++) {
        const Project *project = &queue->projects[i];
        ProjectCost cost = cost_of(snapshot, kind, project->item);
        int64_t unpaid = project->count - project->paid;
        work += cost.work * project->count - project->done;
        FOR_EACH_MINERAL(mineral, snapshot->rules)
            needed_t[mineral] += cost.minerals_t[mineral] * unpaid;
        double last_begins_years = (double)larger(0, work - cost.work) / fmax(1, (double)rate);
        projects[i] = (ProjectForecast){
            queue->stall ? ORR_NEVER : after_work(snapshot->date, work, rate),
            unpaid ? find_shortage(snapshot, colony, needed_t, last_begins_years) : REASON_NONE};
    }
}

OrrTime forecast_addition(const Snapshot *snapshot, const Colony *colony, QueueKind kind,
                          int32_t item, int32_t count)
{
    const Queue *queue = &colony->queues[kind];
    int64_t work = cost_of(snapshot, kind, item).work * count;
    for (const Project *project = queue->projects; project < queue->projects + queue->count;
         project++)
        work += cost_of(snapshot, kind, project->item).work * project->count - project->done;
    return after_work(snapshot->date, work, forecast_queue_rate(colony, kind));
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
                                      (double)forecast_queue_rate(colony, kind) /
                                      fmax(1, (double)cost.work);
        }
    }
}

void forecast_add_deliveries(const Snapshot *snapshot, const Fleet *fleet,
                             int64_t (*coming)[GOOD_LIMIT])
{
    int64_t aboard[GOOD_LIMIT];
    memcpy(aboard, fleet->cargo, fleet->good_count * sizeof *aboard);
    for (const Order *order = fleet->orders; order < fleet->orders + fleet->order_count; order++) {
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

/* Run-out dates, finish dates, mineral flows and deliveries. Any thread. */
#include "game/client/screens/forecast.h"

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

static Reason find_shortage(const Snapshot *snapshot, const Colony *colony,
                            const int64_t needed_t[MINERAL_COUNT], double years)
{
    const Site *site = site_of(snapshot, colony);
    for (uint32_t mineral = 0; mineral < MINERAL_COUNT; mineral++) {
        double dug_t = fmin((double)site->deposits[mineral].left_t,
                            (double)colony->output.mined_t[mineral] * years);
        if ((double)(needed_t[mineral] - colony->stock[mineral]) > dug_t)
            return REASON_NO_IRON + mineral;
    }
    return REASON_NONE;
}

void forecast_queue(const Snapshot *snapshot, const Colony *colony, QueueKind kind,
                    ProjectForecast projects[PROJECT_LIMIT])
{
    const Queue *queue = &colony->queues[kind];
    int64_t rate = forecast_queue_rate(colony, kind), work = 0, needed_t[MINERAL_COUNT] = {0};
    for (uint32_t i = 0; i < queue->count; i++) {
        const Project *project = &queue->projects[i];
        ProjectCost cost = cost_of(snapshot, kind, project->item);
        int64_t unpaid = project->count - project->paid;
        work += cost.work * project->count - project->done;
        for (int mineral = 0; mineral < MINERAL_COUNT; mineral++)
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
    flow->mined_t += colony->output.mined_t[mineral];
    if (mineral == GOOD_DEUTERIUM && colony->refining_stall != REASON_STORE_FULL &&
        colony->refining_stall != REASON_NO_DEUTERIUM)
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
                             int64_t (*coming)[GOOD_COUNT])
{
    int64_t aboard[GOOD_COUNT];
    memcpy(aboard, fleet->cargo, sizeof aboard);
    for (const Order *order = fleet->orders; order < fleet->orders + fleet->order_count; order++) {
        const Colony *colony = snapshot_colony(snapshot, order->place);
        int64_t asked_t = fleet_cargo_t(snapshot->rules, order->goods);
        int64_t room_t = larger(0, fleet->stats.hold_t - fleet_cargo_t(snapshot->rules, aboard));
        double fits = fmin(1, (double)room_t / fmax(1, (double)asked_t));
        for (Good good = 0; colony && good < GOOD_COUNT; good++) {
            if (order->kind == ORDER_LOAD) {
                aboard[good] += (int64_t)((double)order->goods[good] * fits);
            } else if (order->kind == ORDER_UNLOAD) {
                int64_t landed = asked_t ? smaller(aboard[good], order->goods[good]) : aboard[good];
                aboard[good] -= landed;
                coming[colony - snapshot->colonies][good] += landed;
            }
        }
    }
}

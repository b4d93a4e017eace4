/* Sends idle survey ships to the work that is most worth its time, a few places at once and never
 * further than they can come back from. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/outlook.h"

#include <orrery/random.h>

typedef enum { TASK_POINTS, TASK_BODIES, TASK_JUMP } TaskKind;

typedef struct {
    TaskKind kind;
    const SystemView *view;
    uint32_t point; /* to jump through */
    Spot spot;
    double worth;
    double back_au; /* to fuel, once it is measured; INFINITY if there is none */
    bool taken, is_measured;
} Task;

typedef struct {
    Task *items;
    uint32_t count;
    int64_t tank_t; /* that a depot must be able to fill */
} Tasks;

/* The places that one command will visit. */
typedef struct {
    Place place;
    OrrVec3 position;
    double promise;
} Stop;

static bool has_gate(const Snapshot *snapshot, SystemId system)
{
    for (uint32_t i = 0; i < snapshot->gate_count; i++)
        if (snapshot->gates[i].system == system)
            return true;
    return false;
}

static bool order_is_task(const Order *order, const Task *task)
{
    if (order->place.system != task->view->id)
        return false;
    if (task->kind == TASK_JUMP)
        return order->kind == ORDER_JUMP && order->place.index == task->point;
    PlaceKind kind = task->kind == TASK_POINTS ? PLACE_POINT : PLACE_BODY;
    return order->kind == ORDER_SURVEY &&
           (order->place.kind == kind || order->place.kind == PLACE_SYSTEM);
}

static bool task_is_taken(const Snapshot *snapshot, const Task *task)
{
    for (uint32_t i = 0; i < snapshot->fleet_count; i++) {
        const Fleet *fleet = &snapshot->fleets[i];
        if (fleet->stats.role == ROLE_FREIGHTER)
            continue;
        for (uint32_t k = 0; k < fleet->order_count; k++)
            if (order_is_task(&fleet->orders[k], task))
                return true;
    }
    return false;
}

static void add_task(Tasks *tasks, Task task)
{
    tasks->items[tasks->count++] = task;
}

static void measure(Planner *planner, const Tasks *tasks, Task *task)
{
    if (task->is_measured)
        return;
    Depot depot = network_depot(planner, task->spot, tasks->tank_t);
    /* Beyond a jump point there is a new system to cross before anything is learnt. */
    task->back_au = depot.colony
                        ? depot.trip.au + (task->kind == TASK_JUMP ? 0 : 2 * task->spot.radius_au)
                        : INFINITY;
    task->taken = task_is_taken(planner->snapshot, task);
    task->is_measured = true;
}

static void add_system_tasks(Planner *planner, Tasks *tasks, Node node)
{
    const Doctrine *doctrine = planner->doctrine;
    const SystemView *view = &planner->snapshot->systems[node];
    double furthest_au = 0;
    for (uint32_t i = 0; i < view->point_count; i++) {
        const Point *point = &view->points[i];
        Spot spot = {node, orr_vec3_length(point->position)};
        if (point->kind == POINT_UNSURVEYED)
            furthest_au = greater(furthest_au, spot.radius_au);
        if (point->kind == POINT_JUMP && point->leads_to == NO_SYSTEM)
            add_task(tasks, (Task){TASK_JUMP, view, i, spot, .worth = doctrine->jump_worth});
    }
    if (furthest_au > 0) {
        double worth = has_gate(planner->snapshot, view->id) ? 2 : 1;
        add_task(tasks, (Task){TASK_POINTS, view, 0, {node, furthest_au / 2}, .worth = worth});
    }
    if (view->bodies_unsurveyed > 0) {
        /* The most promising bodies go first, so each one left is worth less. */
        double worth = doctrine->bodies_worth / (1 + view->site_count / doctrine->bodies_halving);
        add_task(tasks, (Task){TASK_BODIES, view, 0, {node, 1}, .worth = worth});
    }
}

static Tasks list_tasks(Planner *planner, int64_t tank_t)
{
    const Snapshot *snapshot = planner->snapshot;
    Tasks tasks = {PLANNER_ALLOC(planner, Task, snapshot->system_count * (POINT_LIMIT + 2)), 0,
                   tank_t};
    for (Node node = 0; node < snapshot->system_count; node++)
        if (network_danger(planner, node) == 0)
            add_system_tasks(planner, &tasks, node);
    return tasks;
}

uint32_t survey_open_systems(Planner *planner, double reach_au)
{
    Tasks tasks = list_tasks(planner, 1);
    const SystemView *last = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < tasks.count; i++) {
        Task *task = &tasks.items[i];
        measure(planner, &tasks, task);
        if (2 * task->back_au > reach_au || (task->view == last && task->kind != TASK_JUMP))
            continue;
        last = task->view;
        count++;
    }
    return count;
}

static uint32_t list_points(const SystemView *view, Stop *stops)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < view->point_count; i++)
        if (view->points[i].kind == POINT_UNSURVEYED)
            stops[count++] =
                (Stop){place_at(PLACE_POINT, view->id, i), view->points[i].position, 1};
    return count;
}

static uint32_t list_bodies(const Planner *planner, const SystemView *view, Stop *stops)
{
    const StarSystem *system = &planner->snapshot->atlas->systems[view->id];
    const FleetRules *rules = &planner->rules->campaign.fleets;
    uint32_t count = 0;
    for (BodyId id = 0; id < system->body_count; id++) {
        const Body *body = &system->bodies[id];
        Place place = place_at(PLACE_BODY, view->id, id);
        if (!body_is_solid(body) || body->radius_km < rules->survey_least_radius_km ||
            snapshot_site(planner->snapshot, place))
            continue;
        OrrVec3 position = atlas_position(system, id, (double)planner->snapshot->date);
        if (orr_vec3_length(position) > rules->survey_reach_au)
            continue;
        double promise = 1 + 10 * colony_habitability(planner->rules, body).total;
        stops[count++] = (Stop){place, position, promise};
    }
    return count;
}

/* Where the fleet will be as it starts on the task, near enough to choose the first stop. */
static OrrVec3 first_position(const Planner *planner, const Fleet *fleet, const SystemView *view)
{
    if (fleet->system != view->id)
        return (OrrVec3){0};
    return trajectory_position(&fleet->trajectory, &planner->snapshot->atlas->systems[view->id],
                               (double)planner->snapshot->date);
}

/* Orders the nearest stops in turn, for as far as `spare_au` goes; the first in any case. */
static bool dispatch_tour(Planner *planner, const Fleet *fleet, const Task *task, double spare_au)
{
    const SystemView *view = task->view;
    uint32_t room = planner->snapshot->atlas->systems[view->id].body_count + POINT_LIMIT;
    Stop *stops = PLANNER_ALLOC(planner, Stop, room);
    bool points = task->kind == TASK_POINTS;
    uint32_t count = points ? list_points(view, stops) : list_bodies(planner, view, stops);
    if (count == 0)
        return false;
    Command *command =
        planner_dispatch(planner, fleet, points ? "advice.survey_points" : "advice.survey_bodies",
                         place_at(PLACE_SYSTEM, view->id, 0));
    OrrVec3 here = first_position(planner, fleet, view);
    while (count > 0 && command->with.give.order_count < COMMAND_ORDER_LIMIT) {
        uint32_t best = 0;
        for (uint32_t i = 1; i < count; i++)
            if (orr_vec3_distance(here, stops[i].position) * stops[best].promise <
                orr_vec3_distance(here, stops[best].position) * stops[i].promise)
                best = i;
        spare_au -= orr_vec3_distance(here, stops[best].position);
        if (spare_au < 0 && command->with.give.order_count > 0)
            break;
        command_add_order(command, ORDER_SURVEY, stops[best].place);
        here = stops[best].position;
        stops[best] = stops[--count];
    }
    return true;
}

static bool dispatch_task(Planner *planner, const Fleet *fleet, const Task *task, double spare_au)
{
    if (task->kind != TASK_JUMP)
        return dispatch_tour(planner, fleet, task, spare_au);
    Place place = place_at(PLACE_POINT, task->view->id, task->point);
    command_add_order(planner_dispatch(planner, fleet, "advice.explore", place), ORDER_JUMP, place);
    return true;
}

static bool can_do(const Fleet *fleet, const Task *task)
{
    return task->kind == TASK_BODIES ? fleet->stats.ore_survey > 0
                                     : fleet->stats.gravity_survey > 0;
}

/* Worth for each day spent: more where our ships are well supplied, less where they are in peril.
 */
static double task_score(Planner *planner, const Fleet *fleet, const Task *task, Trip trip)
{
    const Outlook *outlook = outlook_in_brief(planner);
    Node node = task->spot.node;
    double supply = outlook->supply[node];
    double nearness = task->kind == TASK_BODIES ? supply : sqrt(supply);
    double safety =
        1 / (1 + outlook->threat[node] / (double)larger(accounts_of(planner)->strength, 1));
    double days = trip_days(planner, trip, fleet->stats.speed_km_s) + planner->doctrine->task_days;
    return task->worth * (0.1 + nearness) * (0.5 + safety) / days;
}

/* Colonies are founded in systems long since surveyed, and only a visit finds them. */
static void post_picket(Planner *planner, const Fleet *fleet)
{
    const Snapshot *snapshot = planner->snapshot;
    if (snapshot->date - fleet->activity_start < planner->doctrine->picket_days * ORR_DAY)
        return;
    double whim = planner_whim(planner, orr_hash_u64(fleet->id, (uint64_t)snapshot->date));
    Node node = (Node)(whim * snapshot->system_count);
    Spot post = {node, 0};
    Trip trip = network_trip(planner, network_fleet_spot(planner, fleet), post);
    double back_au = network_depot(planner, post, fleet->stats.tank_t).trip.au;
    if (snapshot->systems[node].colony_count > 0 || !trip.possible || trip.jumps == 0 ||
        trip.danger > 0 || trip.au + back_au > fleet_reach_now_au(planner, fleet))
        return;
    Place place = place_at(PLACE_SYSTEM, snapshot->systems[node].id, 0);
    command_add_order(planner_dispatch(planner, fleet, "advice.picket", place), ORDER_MOVE, place);
}

static void advise_fleet(Planner *planner, const Fleet *fleet, Tasks *tasks)
{
    Spot here = network_fleet_spot(planner, fleet);
    double reach_au = fleet_reach_now_au(planner, fleet);
    double full_au = fleet_reach_full_au(planner, fleet);
    for (;;) {
        Task *best = NULL;
        double best_score = 0, best_au = 0;
        for (Task *task = tasks->items; task < tasks->items + tasks->count; task++) {
            if (task->taken || !can_do(fleet, task))
                continue;
            Trip trip = network_trip(planner, here, task->spot);
            double score =
                trip.possible && trip.danger == 0 ? task_score(planner, fleet, task, trip) : 0;
            if (score <= best_score)
                continue;
            measure(planner, tasks, task);
            double needed_au = trip.au + task->back_au;
            score *= task->taken                    ? 0
                     : needed_au <= reach_au        ? 1
                     : 2 * task->back_au <= full_au ? 0.2
                                                    : 0;
            if (score > best_score) {
                best = task;
                best_score = score;
                best_au = needed_au;
            }
        }
        bool keeps_watch = !best && planner->sovereign && 2 * reach_au > full_au;
        if (keeps_watch)
            post_picket(planner, fleet);
        else if ((!best || best_au > reach_au) && network_send_for_fuel(planner, fleet))
            return;
        if (!best)
            return;
        best->taken = true;
        if (dispatch_task(planner, fleet, best, reach_au - best_au + best->spot.radius_au))
            return;
    }
}

void survey_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    Tasks tasks = {0};
    for (uint32_t i = 0; i < snapshot->fleet_count; i++) {
        const Fleet *fleet = &snapshot->fleets[i];
        if (fleet->stats.role != ROLE_SURVEY)
            continue;
        /* One that found nothing to do last turn is unlikely to find anything now. */
        bool just_finished =
            snapshot->date - fleet->activity_start <= planner->doctrine->brisk_turns * AI_TURN;
        if (!planner_may_dispatch(planner, fleet) ||
            !(just_finished || planner_due(planner, planner->doctrine->slow_turns)))
            continue;
        if (!tasks.items)
            tasks = list_tasks(planner, fleet->stats.tank_t);
        advise_fleet(planner, fleet, &tasks);
    }
}

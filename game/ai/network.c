/* Estimates of journeys. They follow the sim's own routes: fewest jumps, round known danger, and
 * for warships round closed borders. Any thread. */
#include "game/ai/network.h"

#include "game/rules/route.h"

#include <string.h>

#define UNREACHED UINT32_MAX
#define NEARLY_FULL 0.9

/* One jump, from a point of one system to a point of the next. */
typedef struct {
    Node near, far;
    SystemId into;
    int64_t danger;
    const OrrVec3 *exit, *entry;
    double exit_au, entry_au; /* from their stars */
} Link;

/* From one system to another, between the first jump point and the last. */
typedef struct {
    const Link *first;
    uint32_t jumps;
    double au;
    int64_t danger;
} Way;

/* The cheapest ways from one system to every node. Few are ever asked for, so each is measured only
 * then. */
typedef struct {
    uint32_t *costs;
    const Link **lasts;
    const Way **ways;
} Tree;

typedef struct {
    const Link *links, *end;
    Tree trees[2]; /* for the unarmed and the armed; all NULL until asked for */
} Junction;

struct Network {
    Router routers[2];
    bool has_closed_system; /* if not, the armed fly as the unarmed do */
    Junction *junctions;
    Spot *colonies;
    Node *queue;
    bool *queued;
};

Node network_node(const Planner *planner, SystemId system)
{
    const SystemView *view = snapshot_system(planner->snapshot, system);
    return view ? (Node)(view - planner->snapshot->systems) : NO_NODE;
}

/* The size of its orbit round the first star, or of its planet's. */
static double body_radius_au(const StarSystem *system, BodyId id)
{
    if (id >= system->body_count) {
        const float *major = system->belt_bodies[id - system->body_count].major_au;
        return orr_vec3_length((OrrVec3){major[0], major[1], major[2]});
    }
    double radius_au = 0;
    for (; system->bodies[id].parent != NO_BODY; id = system->bodies[id].parent) {
        const OrrOrbit *orbit = &system->bodies[id].orbit;
        radius_au = greater(radius_au, orbit->periapsis / greater(1 - orbit->eccentricity, 0.01));
    }
    return radius_au;
}

Spot network_spot(const Planner *planner, Place place)
{
    const Snapshot *snapshot = planner->snapshot;
    Spot spot = {.node = network_node(planner, place.system)};
    OrrVec3 position;
    if (place.kind == PLACE_BODY)
        spot.radius_au = body_radius_au(&snapshot->atlas->systems[place.system], place.index);
    else if (snapshot_position(snapshot, place, (double)snapshot->date, &position))
        spot.radius_au = orr_vec3_length(position);
    return spot;
}

Spot network_fleet_spot(const Planner *planner, const Fleet *fleet)
{
    const Snapshot *snapshot = planner->snapshot;
    const StarSystem *system = &snapshot->atlas->systems[fleet->system];
    const Trajectory *leg = &fleet->trajectory;
    bool riding = leg->anchor != NO_BODY && snapshot->date >= leg->arrive;
    return (Spot){
        .node = network_node(planner, fleet->system),
        .radius_au =
            riding ? body_radius_au(system, leg->anchor)
                   : orr_vec3_length(trajectory_position(leg, system, (double)snapshot->date)),
    };
}

/* Gives the end of those that it adds. */
static Link *list_links(const Planner *planner, const SystemView *view, Link *link)
{
    const Snapshot *snapshot = planner->snapshot;
    for (uint32_t point = 0; point < view->point_count; point++) {
        SystemId id = view->points[point].leads_to;
        const SystemView *far = id == NO_SYSTEM ? NULL : snapshot_system(snapshot, id);
        if (!far)
            continue;
        link->near = (Node)(view - snapshot->systems);
        link->far = (Node)(far - snapshot->systems);
        link->danger = snapshot->charts[id].danger;
        link->into = id;
        link->exit = &view->points[point].position;
        link->entry = &far->points[snapshot->charts[view->id].arrivals[point]].position;
        link->exit_au = orr_vec3_length(*link->exit);
        link->entry_au = orr_vec3_length(*link->entry);
        link++;
    }
    return link;
}

static Network *open_network(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    Network *network = planner->network = PLANNER_ALLOC(planner, Network, 1);
    network->junctions = PLANNER_ALLOC(planner, Junction, snapshot->system_count);
    network->queue = PLANNER_ALLOC(planner, Node, snapshot->system_count + 1);
    network->queued = PLANNER_ALLOC(planner, bool, snapshot->system_count);
    uint32_t point_count = 0;
    network->routers[false] = router_for(snapshot, false);
    network->routers[true] = router_for(snapshot, true);
    for (Node node = 0; node < snapshot->system_count; node++) {
        const SystemView *view = &snapshot->systems[node];
        point_count += view->point_count;
        if (snapshot->charts[view->id].holder & network->routers[true].closed)
            network->has_closed_system = true;
    }
    Link *links = PLANNER_ALLOC(planner, Link, point_count);
    for (Node node = 0; node < snapshot->system_count; node++) {
        network->junctions[node].links = links;
        network->junctions[node].end = links = list_links(planner, &snapshot->systems[node], links);
    }
    network->colonies = PLANNER_ALLOC(planner, Spot, snapshot->colony_count);
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        network->colonies[i] = network_spot(planner, colony_place(&snapshot->colonies[i]));
    return network;
}

static inline Network *network_of(Planner *planner)
{
    return planner->network ? planner->network : open_network(planner);
}

int64_t network_danger(const Planner *planner, Node node)
{
    return planner->snapshot->charts[planner->snapshot->systems[node].id].danger;
}

Spot network_colony_spot(Planner *planner, const Colony *colony)
{
    return network_of(planner)->colonies[colony - planner->snapshot->colonies];
}

static void grow_tree(Planner *planner, Network *network, Node start, bool is_armed)
{
    uint32_t count = planner->snapshot->system_count;
    uint32_t *costs = memset(PLANNER_ALLOC(planner, uint32_t, count), 0xFF, count * sizeof *costs);
    const Link **lasts = PLANNER_ALLOC(planner, const Link *, count);
    costs[start] = 0;
    /* A node is never in the queue twice, so a ring with one place to spare is enough. */
    network->queue[0] = start;
    for (uint32_t head = 0, tail = 1; head != tail; head = head == count ? 0 : head + 1) {
        Node node = network->queue[head];
        const Junction *junction = &network->junctions[node];
        network->queued[node] = false;
        for (const Link *link = junction->links; link < junction->end; link++) {
            uint32_t cost = costs[node] + router_cost(&network->routers[is_armed], link->into);
            if (cost >= costs[link->far])
                continue;
            costs[link->far] = cost;
            lasts[link->far] = link;
            if (network->queued[link->far])
                continue;
            network->queued[link->far] = true;
            network->queue[tail] = link->far;
            tail = tail == count ? 0 : tail + 1;
        }
    }
    network->junctions[start].trees[is_armed] =
        (Tree){costs, lasts, PLANNER_ALLOC(planner, const Way *, count)};
}

static inline const Tree *tree_from(Planner *planner, Node start)
{
    Network *network = network_of(planner);
    bool is_armed = planner->plans_for_warships && network->has_closed_system;
    if (!network->junctions[start].trees[is_armed].costs)
        grow_tree(planner, network, start, is_armed);
    return &network->junctions[start].trees[is_armed];
}

/* To a node that the tree reaches, other than its start. */
static const Way *measure_way(const Planner *planner, const Tree *tree, Node end)
{
    Way *way = PLANNER_ALLOC(planner, Way, 1);
    for (const Link *link = tree->lasts[end]; link; link = tree->lasts[link->near]) {
        way->au += way->first ? orr_vec3_distance(*link->entry, *way->first->exit) : 0;
        way->first = link;
        way->jumps++;
        way->danger = larger(way->danger, link->danger);
    }
    return tree->ways[end] = way;
}

/* The root mean square of the distance between two things that circle one star. */
static double across_au(double radius_au, double other_radius_au)
{
    return sqrt(radius_au * radius_au + other_radius_au * other_radius_au);
}

Trip network_trip(Planner *planner, Spot from, Spot to)
{
    if (from.node == NO_NODE || to.node == NO_NODE)
        return (Trip){0};
    if (from.node == to.node) {
        /* Equal radii mean one place, or the moons of one planet. */
        bool together = from.radius_au == to.radius_au;
        return (Trip){.possible = true,
                      .au = together ? 0 : across_au(from.radius_au, to.radius_au)};
    }
    const Tree *tree = tree_from(planner, from.node);
    if (tree->costs[to.node] == UNREACHED)
        return (Trip){0};
    const Way *way =
        tree->ways[to.node] ? tree->ways[to.node] : measure_way(planner, tree, to.node);
    return (Trip){
        .possible = true,
        .jumps = way->jumps,
        .au = across_au(from.radius_au, way->first->exit_au) + way->au +
              across_au(tree->lasts[to.node]->entry_au, to.radius_au),
        .danger = way->danger,
    };
}

Depot network_depot(Planner *planner, Spot from, int64_t tank_t)
{
    Depot nearest = {0};
    for (uint32_t i = 0; i < planner->snapshot->colony_count; i++) {
        const Colony *colony = &planner->snapshot->colonies[i];
        if ((colony->stock[GOOD_FUEL] < tank_t && !colony->is_capital) ||
            colony->blockader != NO_EMPIRE)
            continue;
        /* Measured from the colony, whose ways other questions share. */
        Trip trip = network_trip(planner, network_colony_spot(planner, colony), from);
        if (trip.possible && (!nearest.colony || trip.au < nearest.trip.au))
            nearest = (Depot){colony, trip};
    }
    return nearest;
}

const Colony *network_haven(Planner *planner, Spot from)
{
    const Colony *nearest = NULL;
    double least_au = INFINITY;
    for (uint32_t i = 0; i < planner->snapshot->colony_count; i++) {
        const Colony *colony = &planner->snapshot->colonies[i];
        Spot spot = network_colony_spot(planner, colony);
        Trip trip =
            network_danger(planner, spot.node) == 0 ? network_trip(planner, from, spot) : (Trip){0};
        double au = trip.au * (trip.danger > 0 ? 10 : 1) * (colony->stock[GOOD_FUEL] > 0 ? 1 : 2);
        if (trip.possible && au < least_au) {
            nearest = colony;
            least_au = au;
        }
    }
    return nearest;
}

double trip_days(const Planner *planner, Trip trip, double speed_km_s)
{
    const FleetRules *fleets = &planner->rules->campaign.fleets;
    double jumping_s = (double)(trip.jumps * (fleets->spool_up_s + fleets->transit_s));
    return (ratio(trip.au * KM_PER_AU, speed_km_s) + jumping_s) / (double)ORR_DAY;
}

static double fleet_reach_au(const Planner *planner, const Fleet *fleet, int64_t fuel_kg)
{
    return fleet_drive(planner->rules, fleet, fuel_kg).range_au *
           (1 - planner->doctrine->fuel_margin);
}

double fleet_reach_now_au(const Planner *planner, const Fleet *fleet)
{
    return fleet_reach_au(planner, fleet, fleet_fuel_kg(fleet, planner->snapshot->date));
}

double fleet_reach_full_au(const Planner *planner, const Fleet *fleet)
{
    return fleet_reach_au(planner, fleet, fleet->stats.tank_t * 1000);
}

/* What the colony will have when the fleets that were sent to it this turn have filled up. */
static int64_t fuel_left_t(const Planner *planner, const Colony *colony)
{
    int64_t left_t = colony->stock[GOOD_FUEL];
    for (uint32_t i = 0; i < planner->advice_count; i++) {
        const GiveOrders *give = advice_orders(&planner->advice[i]);
        if (give && give->order_count > 0 && give->orders[0].kind == ORDER_REFUEL &&
            place_equal(give->orders[0].place, colony_place(colony)))
            left_t -=
                snapshot_fleet(planner->snapshot, planner->advice[i].command.fleet)->stats.tank_t;
    }
    return left_t;
}

bool network_send_for_fuel(Planner *planner, const Fleet *fleet)
{
    if (fleet_reach_now_au(planner, fleet) >= NEARLY_FULL * fleet_reach_full_au(planner, fleet))
        return false;
    Depot depot = network_depot(planner, network_fleet_spot(planner, fleet), fleet->stats.tank_t);
    if (!depot.colony || fuel_left_t(planner, depot.colony) <= 0)
        return false;
    Place place = colony_place(depot.colony);
    command_add_order(planner_dispatch(planner, fleet, "advice.refuel", place), ORDER_REFUEL,
                      place);
    return true;
}

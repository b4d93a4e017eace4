/* Estimates of journeys. They follow the sim's own routes: fewest jumps, round known danger. Any
 * thread. */
#include "game/ai/network.h"

#define UNREACHED UINT32_MAX
#define NEARLY_FULL 0.9

/* From one system to another, between the first jump point and the last. */
typedef struct {
    uint32_t cost, jumps;
    uint8_t exit, entry; /* the points by which it leaves the first system and enters the last */
    double au;
    int64_t danger;
} Way;

typedef struct {
    Node links[POINT_LIMIT];
    const Way *ways; /* to every node; NULL until asked for */
} Junction;

struct Network {
    Junction *junctions;
    Spot *colonies;
    Node *queue;
    bool *queued;
};

Node network_node(const Council *council, SystemId system)
{
    const SystemView *view = snapshot_system(council->snapshot, system);
    return view ? (Node)(view - council->snapshot->systems) : NO_NODE;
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

Spot network_spot(const Council *council, Place place)
{
    const Snapshot *snapshot = council->snapshot;
    Spot spot = {.node = network_node(council, place.system)};
    OrrVec3 position;
    if (place.kind == PLACE_BODY)
        spot.radius_au = body_radius_au(&snapshot->atlas->systems[place.system], place.index);
    else if (snapshot_position(snapshot, place, (double)snapshot->date, &position))
        spot.radius_au = orr_vec3_length(position);
    return spot;
}

Spot network_fleet_spot(const Council *council, const Fleet *fleet)
{
    const Snapshot *snapshot = council->snapshot;
    const StarSystem *system = &snapshot->atlas->systems[fleet->system];
    const Trajectory *leg = &fleet->trajectory;
    bool riding = leg->anchor != NO_BODY && snapshot->date >= leg->arrive;
    return (Spot){
        .node = network_node(council, fleet->system),
        .radius_au =
            riding ? body_radius_au(system, leg->anchor)
                   : orr_vec3_length(trajectory_position(leg, system, (double)snapshot->date)),
    };
}

static Network *network_of(Council *council)
{
    if (council->network)
        return council->network;
    const Snapshot *snapshot = council->snapshot;
    Network *network = council->network = COUNCIL_ALLOC(council, Network, 1);
    network->junctions = COUNCIL_ALLOC(council, Junction, snapshot->system_count);
    network->queue = COUNCIL_ALLOC(council, Node, snapshot->system_count + 1);
    network->queued = COUNCIL_ALLOC(council, bool, snapshot->system_count);
    for (Node node = 0; node < snapshot->system_count; node++) {
        const SystemView *view = &snapshot->systems[node];

        for (uint32_t point = 0; point < view->point_count; point++) {
            SystemId far = view->points[point].leads_to;
            network->junctions[node].links[point] =
                far == NO_SYSTEM ? NO_NODE : network_node(council, far);
        }
    }
    network->colonies = COUNCIL_ALLOC(council, Spot, snapshot->colony_count);
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        network->colonies[i] = network_spot(council, colony_place(&snapshot->colonies[i]));
    return network;
}

int64_t network_danger(const Council *council, Node node)
{
    return council->snapshot->charts[council->snapshot->systems[node].id].danger;
}

Spot network_colony_spot(Council *council, const Colony *colony)
{
    return network_of(council)->colonies[colony - council->snapshot->colonies];
}

/* `way`, which ends at `node`, taken one jump further. */
static Way way_through(const Council *council, Way way, Node node, uint32_t point)
{
    const SystemView *view = &council->snapshot->systems[node];
    const Chart *charts = council->snapshot->charts;
    int64_t danger = charts[view->points[point].leads_to].danger;
    if (way.jumps == 0)
        way.exit = (uint8_t)point;
    else
        way.au += orr_vec3_distance(view->points[way.entry].position, view->points[point].position);
    way.entry = charts[view->id].arrivals[point];
    way.jumps++;
    way.cost +=
        1 + (danger > 0 ? (uint32_t)council->rules->campaign.fleets.danger_detour_jumps : 0);
    way.danger = larger(way.danger, danger);
    return way;
}

static const Way *ways_from(Council *council, Node start)
{
    Network *network = network_of(council);
    if (network->junctions[start].ways)
        return network->junctions[start].ways;
    uint32_t count = council->snapshot->system_count;

    Way *ways = COUNCIL_ALLOC(council, Way, count);
    for (Node node = 0; node < count; node++)
        ways[node].cost = node == start ? 0 : UNREACHED;
    /* A node is never in the queue twice, so a ring with one place to spare is enough. */
    network->queue[0] = start;
    for (uint32_t head = 0, tail = 1; head != tail; head = head == count ? 0 : head + 1) {
        Node node = network->queue[head];
        network->queued[node] = false;
        for (uint32_t point = 0; point < council->snapshot->systems[node].point_count; point++) {
            Node far = network->junctions[node].links[point];
            if (far == NO_NODE || ways[far].cost <= ways[node].cost + 1)
                continue;
            Way way = way_through(council, ways[node], node, point);
            if (way.cost >= ways[far].cost)
                continue;
            ways[far] = way;
            if (network->queued[far])
                continue;
            network->queued[far] = true;
            network->queue[tail] = far;
            tail = tail == count ? 0 : tail + 1;
        }
    }
    return network->junctions[start].ways = ways;
}

/* The root mean square of the distance between two things that circle one star. */
static double across_au(double radius_au, double other_radius_au)
{
    return sqrt(radius_au * radius_au + other_radius_au * other_radius_au);
}

Trip network_trip(Council *council, Spot from, Spot to)
{
    if (from.node == NO_NODE || to.node == NO_NODE)
        return (Trip){0};
    if (from.node == to.node) {
        /* Equal radii mean one place, or the moons of one planet. */
        bool together = from.radius_au == to.radius_au;
        return (Trip){.possible = true,
                      .au = together ? 0 : across_au(from.radius_au, to.radius_au)};
    }
    const Way *way = &ways_from(council, from.node)[to.node];
    if (way->cost == UNREACHED)
        return (Trip){0};
    const SystemView *systems = council->snapshot->systems;
    double exit_au = orr_vec3_length(systems[from.node].points[way->exit].position);
    double entry_au = orr_vec3_length(systems[to.node].points[way->entry].position);
    return (Trip){
        .possible = true,
        .jumps = way->jumps,
        .au = across_au(from.radius_au, exit_au) + way->au + across_au(entry_au, to.radius_au),
        .danger = way->danger,
    };
}

Depot network_depot(Council *council, Spot from, int64_t tank_t)
{
    Depot nearest = {0};
    for (uint32_t i = 0; i < council->snapshot->colony_count; i++) {
        const Colony *colony = &council->snapshot->colonies[i];
        if (colony->stock[GOOD_FUEL] < tank_t && !colony->is_capital)
            continue;
        /* Measured from the colony, whose ways other questions share. */
        Trip trip = network_trip(council, network_colony_spot(council, colony), from);
        if (trip.possible && (!nearest.colony || trip.au < nearest.trip.au))
            nearest = (Depot){colony, trip};
    }
    return nearest;
}

double trip_days(const Council *council, Trip trip, double speed_km_s)
{
    const FleetRules *fleets = &council->rules->campaign.fleets;
    double jumping_s = (double)(trip.jumps * (fleets->spool_up_s + fleets->transit_s));
    return (ratio(trip.au * KM_PER_AU, speed_km_s) + jumping_s) / (double)ORR_DAY;
}

double fleet_reach_au(const Council *council, const Fleet *fleet, int64_t fuel_kg)
{
    return fleet_drive(council->rules, fleet, fuel_kg).range_au *
           (1 - council->doctrine->fuel_margin);
}

double fleet_reach_now_au(const Council *council, const Fleet *fleet)
{
    return fleet_reach_au(council, fleet, fleet_fuel_kg(fleet, council->snapshot->date));
}

double fleet_reach_full_au(const Council *council, const Fleet *fleet)
{
    return fleet_reach_au(council, fleet, fleet->stats.tank_t * 1000);
}

/* What the colony will have when the fleets that were sent to it this turn have filled up. */
static int64_t fuel_left_t(const Council *council, const Colony *colony)
{
    int64_t left_t = colony->stock[GOOD_FUEL];
    for (uint32_t i = 0; i < council->advice_count; i++) {
        const Command *command = &council->advice[i].command;
        if (command->order_count > 0 && command->orders[0].kind == ORDER_REFUEL &&
            place_equal(command->orders[0].place, colony_place(colony)))
            left_t -= snapshot_fleet(council->snapshot, command->fleet)->stats.tank_t;
    }
    return left_t;
}

bool network_send_for_fuel(Council *council, const Fleet *fleet)
{
    if (fleet_reach_now_au(council, fleet) >= NEARLY_FULL * fleet_reach_full_au(council, fleet))
        return false;
    Depot depot = network_depot(council, network_fleet_spot(council, fleet), fleet->stats.tank_t);
    if (!depot.colony || fuel_left_t(council, depot.colony) <= 0)
        return false;
    Place place = colony_place(depot.colony);
    command_add_order(council_dispatch(council, fleet, "advice.refuel", place), ORDER_REFUEL,
                      place);
    return true;
}

#include "game/rules/drivers.h"

/* A search tries this many flights for each of this many departures. */
enum { FLIGHTS = 16, DEPARTURES = 128, LEAST_STEP_S = 60 };

/* Slower arcs than this are hardly ever cheaper, and keep the ore from use. */
#define LONGEST_IN_HOHMANNS 1.6

DriverRating driver_rating(const Rules *rules, const Colony *colony)
{
    DriverRating rating = {0};
    const ColonyOutput *output = &colony->output;
    double packet_t = 0;
    for (uint32_t i = 0; i < rules->building_count; i++) {
        const BuildingDef *building = &rules->buildings[i];
        if (building->throw_t == 0 || colony->buildings[i] == 0)
            continue;
        rating.count += colony->buildings[i];
        rating.launch_km_s = fmax(rating.launch_km_s, building->throw_km_s);
        packet_t += (double)(building->throw_t * colony->buildings[i]) *
                    (building->workers > 0 ? output->staffing : 1);
    }
    rating.packet_t =
        whole_within(packet_t * output->debt_share * (1 - output->lost_share), MOST_RATE);
    return rating;
}

BuildingId driver_best_building(const Rules *rules, const Empire *empire)
{
    BuildingId best = NO_RECORD;
    for (BuildingId id = 0; id < (BuildingId)rules->building_count; id++) {
        const BuildingDef *building = &rules->buildings[id];
        if (building->throw_t > 0 && empire_knows(empire, building->tech) &&
            (best == NO_RECORD || building->throw_km_s > rules->buildings[best].throw_km_s))
            best = id;
    }
    return best;
}

static OrrTime flight_step_s(const Rules *rules, const TransferRoute *route)
{
    double longest_s = fmin(LONGEST_IN_HOHMANNS * route->hohmann_s,
                            (double)(rules->campaign.colonies.longest_throw_days * ORR_DAY));
    return larger(LEAST_STEP_S, (OrrTime)(longest_s / FLIGHTS));
}

double driver_longest_flight_s(const Rules *rules, const TransferRoute *route)
{
    return (double)(FLIGHTS * flight_step_s(rules, route));
}

Launch driver_next_launch(const Rules *rules, const TransferRoute *route, double launch_km_s,
                          OrrTime earliest)
{
    OrrTime step_s = flight_step_s(rules, route);
    TransferSpeeds speeds[FLIGHTS], limits = driver_limits(rules, launch_km_s);
    OrrOrbitState arrivals[DEPARTURES + FLIGHTS];
    /* Each departure is a step after the last, and so needs one new arrival. */
    for (OrrTime row = 0, known = 0; row < DEPARTURES; row++) {
        OrrTime depart = earliest + row * step_s;
        for (; known < row + FLIGHTS; known++)
            arrivals[known] =
                transfer_state(route, &route->to, (double)(earliest + (known + 1) * step_s));
        OrrOrbitState departure = transfer_state(route, &route->from, (double)depart);
        transfer_speeds(route, &departure, arrivals + row, FLIGHTS, speeds);
        for (OrrTime i = 0; i < FLIGHTS; i++)
            if (transfer_is_within(speeds[i], limits))
                return (Launch){true, depart, depart + (i + 1) * step_s, speeds[i].launch_km_s};
    }
    /* Between close moons a search covers only days, and need not be made again that often. */
    OrrTime wait_s = larger(DEPARTURES * step_s, rules->campaign.colonies.reload_days * ORR_DAY);
    return (Launch){.depart = earliest + wait_s};
}

int64_t driver_spare_ore(const Rules *rules, const Design *designs, const Colony *colony,
                         int64_t *spare_t)
{
    int64_t queued_t[GOOD_LIMIT], total_t = 0;
    colony_queue_cost(rules, designs, colony, rules->campaign.ai.items_ahead, queued_t);
    FOR_EACH_MINERAL(mineral, rules) {
        int64_t refined_t =
            mineral == rules->goods[GOOD_FUEL].refined_from ? colony->output.refining_t : 0;
        int64_t kept_t = larger(colony->target[mineral], queued_t[mineral] + refined_t);
        spare_t[mineral] = larger(0, colony->stock[mineral] - kept_t);
        total_t += spare_t[mineral];
    }
    return total_t;
}

Reason driver_obstacle(const Rules *rules, const Colony *colony, const Colony *to)
{
    DriverRating rating = driver_rating(rules, colony);
    if (rating.count == 0)
        return REASON_NO_DRIVER;
    if (!to)
        return REASON_COLONY_LOST;
    if (colony->blockader != NO_EMPIRE || to->blockader != NO_EMPIRE)
        return REASON_BLOCKADED;
    return reason_unless(rating.packet_t > 0, REASON_NO_WORKERS);
}

int64_t packet_mass_t(const Packet *packet)
{
    int64_t mass_t = 0;
    for (uint32_t good = 0; good < packet->good_count; good++)
        mass_t += packet->cargo[good];
    return mass_t;
}

Good packet_chief_good(const Packet *packet)
{
    Good chief = 0;
    for (Good good = 0; good < (Good)packet->good_count; good++)
        chief = packet->cargo[good] > packet->cargo[chief] ? good : chief;
    return chief;
}

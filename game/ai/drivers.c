/* Where mass drivers throw, and what one more would be worth. Any thread. */
#include "game/rules/drivers.h"
#include "game/ai/accounts.h"
#include "game/ai/areas.h"

typedef struct {
    const Colony *colony; /* NULL if there is none */
    double open_share, flight_years;
} Destination;

/* Ore is best where it is used, and next best where freighters call anyway: a capital, or a large
 * mine. They then fill their holds at one stop. */
static double appetite(const Colony *colony)
{
    return (double)(colony->output.construction + colony->output.shipbuilding +
                    colony->output.mining_t) *
           (colony->is_capital ? 4 : 1);
}

/* Ore goes only to a busier colony, and so never round in a ring. */
static Destination choose_destination(const Planner *planner, const Colony *from,
                                      double launch_km_s)
{
    const SystemView *view = snapshot_system(planner->snapshot, from->system);
    const StarSystem *star = &planner->snapshot->atlas->systems[from->system];
    Destination best = {0};
    double best_score = 0;
    for (const Colony *to = view->colonies; to < view->colonies + view->colony_count; to++) {
        if (from->is_capital || appetite(to) <= 1.15 * appetite(from) || appetite(to) <= best_score)
            continue;
        TransferRoute route = transfer_route(star, from->body, to->body);
        Destination here = {to,
                            transfer_open_share(&route, driver_limits(planner->rules, launch_km_s)),
                            route.hohmann_s / (double)ORR_YEAR};
        double score = appetite(to) * sqrt(here.open_share) / (1 + here.flight_years);
        if (route.hohmann_s <= driver_longest_flight_s(planner->rules, &route) &&
            score > best_score) {
            best = here;
            best_score = score;
        }
    }
    return best;
}

/* What it mines in a year beyond its own use, less what nobody needs or will soon be gone. */
static double surplus_t(Planner *planner, const Colony *colony)
{
    const Accounts *accounts = accounts_of(planner);
    const Site *site = snapshot_site(planner->snapshot, colony_place(colony));
    double total_t = 0;
    FOR_EACH_MINERAL(m, planner->rules) {
        double lasting_t = lesser((double)colony->mined_t[m], (double)site->deposits[m].left_t /
                                                                  planner->doctrine->horizon_years);
        double used_t = (double)colony->output.construction * accounts->building_mix[m] / 4;
        total_t += greater(0, lasting_t - used_t) * lesser(accounts->price[m], 1);
    }
    return total_t;
}

double drivers_worth(Planner *planner, const Colony *colony, const BuildingDef *building)
{
    if (building->throw_t == 0)
        return 0;
    const Rules *rules = planner->rules;
    const Queue *queue = &colony->queues[QUEUE_BUILDINGS];
    DriverRating rating = driver_rating(rules, colony);
    Destination to =
        choose_destination(planner, colony, greater(building->throw_km_s, rating.launch_km_s));
    if (!to.colony || (queue->count > 0 && rules->buildings[queue->projects[0].item].throw_t > 0))
        return 0;
    double launches =
        to.open_share * ORR_YEAR / (double)(rules->campaign.colonies.reload_days * ORR_DAY);
    double waiting_t = surplus_t(planner, colony) - launches * (double)rating.packet_t;
    return planner->doctrine->thrown_worth *
           clamped(waiting_t, 0, launches * (double)building->throw_t) / (1 + to.flight_years / 2);
}

void drivers_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    for (const Colony *colony = snapshot->colonies;
         colony < snapshot->colonies + snapshot->colony_count; colony++) {
        DriverRating rating = driver_rating(planner->rules, colony);
        const Driver *driver =
            rating.count > 0 ? snapshot_driver(snapshot, colony_place(colony)) : NULL;
        if (rating.count == 0 || (driver && !driver->automatic && !planner->sovereign))
            continue;
        const Colony *to = choose_destination(planner, colony, rating.launch_km_s).colony;
        if ((to ? to->body : NO_BODY) == (driver ? driver->to : NO_BODY))
            continue;
        Place at = to ? colony_place(to) : (Place){0};
        Command *command =
            planner_advise(planner, COMMAND_AIM_DRIVERS, to ? "advice.aim" : "advice.hold_drivers",
                           colony_place(colony), NULL);
        command->with.aim = (AimDrivers){at, .automatic = true};
    }
}

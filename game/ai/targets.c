/* The stock targets of an empire that the AI plays. A player's are never touched. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"

static void set_target(Planner *planner, const Colony *colony, Good good, int64_t amount,
                       const char *why)
{
    /* Near enough is left alone, or every turn would be spent on this. */
    amount = smaller(amount, MOST_RATE);
    int64_t target = colony->target[good];
    if (4 * larger(amount - target, target - amount) <= larger(amount, target))
        return;
    planner_advise(planner, COMMAND_STOCK_TARGET, why, colony_place(colony), NULL)->with.target =
        (StockTarget){good, amount};
}

static void set_minerals(Planner *planner, const Colony *colony)
{
    const Accounts *accounts = accounts_of(planner);
    const ColonyOutput *output = &colony->output;
    bool builds = colony->queues[QUEUE_BUILDINGS].count > 0 || colony->is_capital;
    double years = planner->doctrine->stock_years * (colony->is_capital ? 2 : 1);
    FOR_EACH_MINERAL(m, planner->rules) {
        double use_t =
            (builds ? (double)output->construction * accounts->building_mix[m] : 0) +
            (double)output->shipbuilding * accounts->ship_mix[m] +
            (m == planner->rules->goods[GOOD_FUEL].refined_from ? (double)output->refining_t : 0);
        set_target(planner, colony, m, whole_within(use_t * years, MOST_RATE),
                   "advice.target_minerals");
    }
}

/* Room to spare is filled from a crowded world, where one more person adds no worker. */
static int64_t people_wanted(const Planner *planner, const Colony *colony)
{
    int64_t crowded = planner->rules->campaign.colonies.full_employment_below;
    if (colony->stock[GOOD_PEOPLE] > 10 * crowded)
        return 10 * crowded;
    return smaller(colony->output.room * 9 / 10, crowded);
}

void targets_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    const Accounts *accounts = accounts_of(planner);
    for (const Colony *colony = snapshot->colonies;
         colony < snapshot->colonies + snapshot->colony_count; colony++) {
        set_minerals(planner, colony);
        set_target(planner, colony, GOOD_PEOPLE, people_wanted(planner, colony),
                   "advice.target_people");
        bool first_in_system = snapshot_system(snapshot, colony->system)->colonies == colony;
        int64_t fuel_t = colony->is_capital ? accounts->tanks_t / 2
                         : first_in_system && colony->system != planner->empire->capital.system
                             ? planner->doctrine->depot_fuel_t
                             : 0;
        set_target(planner, colony, GOOD_FUEL, fuel_t, "advice.target_fuel");
    }
}

/* The stock targets of an empire that the AI plays. A player's are never touched. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"

static void set_target(Council *council, const Colony *colony, Good good, int64_t amount,
                       const char *why)
{
    /* Near enough is left alone, or every turn would be spent on this. */
    amount = smaller(amount, MOST_RATE);
    int64_t target = colony->target[good];
    if (4 * larger(amount - target, target - amount) <= larger(amount, target))
        return;
    Command *command =
        council_advise(council, COMMAND_STOCK_TARGET, why, colony_place(colony), NULL);
    command->good = good;
    command->amount = amount;
}

static void set_minerals(Council *council, const Colony *colony)
{
    const Accounts *accounts = accounts_of(council);
    const ColonyOutput *output = &colony->output;
    bool builds = colony->queues[QUEUE_BUILDINGS].count > 0 || colony->is_capital;
    double years = council->doctrine->stock_years * (colony->is_capital ? 2 : 1);
    for (int m = 0; m < MINERAL_COUNT; m++) {
        double use_t = (builds ? (double)output->construction * accounts->building_mix[m] : 0) +
                       (double)output->shipbuilding * accounts->ship_mix[m] +
                       (m == GOOD_DEUTERIUM ? (double)output->refining_t : 0);
        set_target(council, colony, (Good)m, whole_within(use_t * years, MOST_RATE),
                   "advice.target_minerals");
    }
}

/* Room to spare is filled from a crowded world, where one more person adds no worker. */
static int64_t people_wanted(const Council *council, const Colony *colony)
{
    int64_t crowded = council->rules->campaign.colonies.full_employment_below;
    if (colony->stock[GOOD_PEOPLE] > 10 * crowded)
        return 10 * crowded;
    return smaller(colony->output.room * 9 / 10, crowded);
}

void targets_advise(Council *council)
{
    const Snapshot *snapshot = council->snapshot;
    const Accounts *accounts = accounts_of(council);
    for (const Colony *colony = snapshot->colonies;
         colony < snapshot->colonies + snapshot->colony_count; colony++) {
        set_minerals(council, colony);
        set_target(council, colony, GOOD_PEOPLE, people_wanted(council, colony),
                   "advice.target_people");
        bool first_in_system = snapshot_system(snapshot, colony->system)->colonies == colony;
        int64_t fuel_t = colony->is_capital ? accounts->tanks_t / 2
                         : first_in_system && colony->system != council->empire->capital.system
                             ? council->doctrine->depot_fuel_t
                             : 0;
        set_target(council, colony, GOOD_FUEL, fuel_t, "advice.target_fuel");
    }
}

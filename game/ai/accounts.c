/* Sums up the economy. Minerals get prices from their scarcity, so that one comparison serves for
 * choosing a mine, a colony or a cargo. Any thread. */
#include "game/ai/accounts.h"

#define LOWEST_PRICE 0.1
#define HIGHEST_PRICE 4.0

static void add_to_mix(double mix[MINERAL_COUNT], const int64_t cost_t[MINERAL_COUNT], int64_t work)
{
    for (int m = 0; m < MINERAL_COUNT; m++)
        mix[m] += ratio((double)cost_t[m], (double)work);
}

static void find_mixes(const Council *council, Accounts *accounts)
{
    double buildings = 0, designs = 0;
    for (uint32_t i = 0; i < council->rules->building_count; i++) {
        const BuildingDef *building = &council->rules->buildings[i];
        if (!empire_knows(council->empire, building->tech))
            continue;
        add_to_mix(accounts->building_mix, building->cost_t, building->work);
        buildings++;
    }
    for (uint32_t i = 0; i < council->snapshot->design_count; i++) {
        const Design *design = &council->snapshot->designs[i];
        if (design->obsolete)
            continue;
        add_to_mix(accounts->ship_mix, design->stats.cost_t, design->stats.work);
        designs++;
    }
    for (int m = 0; m < MINERAL_COUNT; m++) {
        accounts->building_mix[m] = ratio(accounts->building_mix[m], buildings);
        accounts->ship_mix[m] = ratio(accounts->ship_mix[m], designs);
    }
}

static void count_colony(const Council *council, Accounts *accounts, const Colony *colony)
{
    const ColonyOutput *output = &colony->output;
    const Site *site = snapshot_site(council->snapshot, colony_place(colony));
    double horizon = council->doctrine->horizon_years;
    for (int m = 0; m < MINERAL_COUNT; m++) {
        double left_t = site ? (double)site->deposits[m].left_t : 0;
        accounts->supply_t[m] += lesser((double)output->mined_t[m], left_t / horizon) +
                                 (double)colony->stock[m] / horizon;
        add_amount(&accounts->stock_t[m], colony->stock[m]);
        accounts->mined_t[m] += output->mined_t[m];
    }
    add_amount(&accounts->fuel_t, colony->stock[GOOD_FUEL]);
    accounts->refining_t += output->refining_t;
    accounts->construction += output->construction;
    accounts->shipbuilding += output->shipbuilding;
    accounts->research += output->research;
    const Queue *yard = &colony->queues[QUEUE_SHIPS];
    for (uint32_t i = 0; i < yard->count; i++) {
        const ShipStats *ship = &council->snapshot->designs[yard->projects[i].item].stats;
        accounts->queued_ships[ship->role] += (uint32_t)yard->projects[i].count;
    }
}

static void count_fleet(Accounts *accounts, const Fleet *fleet)
{
    accounts->ships[fleet->stats.role] += fleet->ship_count;
    accounts->tanks_t += fleet->stats.tank_t;
    accounts->strength += fleet->stats.strength;
    if (fleet->stats.role == ROLE_WARSHIP)
        accounts->warship_upkeep += fleet->stats.upkeep;
}

static void set_prices(const Council *council, Accounts *accounts)
{
    const Doctrine *doctrine = council->doctrine;
    double yard_work = (double)accounts->shipbuilding * doctrine->shipyard_duty;
    double used_t = 0, covered_t = 0;
    for (int m = 0; m < MINERAL_COUNT; m++) {
        double use_t = (double)accounts->construction * accounts->building_mix[m] +
                       yard_work * accounts->ship_mix[m];
        if (m == GOOD_DEUTERIUM)
            use_t += lesser((double)accounts->refining_t,
                            (double)accounts->tanks_t * doctrine->fills_a_year);
        accounts->use_t[m] = use_t;
        double scarcity = (use_t + 1) / (accounts->supply_t[m] + 1);
        accounts->price[m] = clamped(scarcity * sqrt(scarcity), LOWEST_PRICE, HIGHEST_PRICE);
        used_t += use_t;
        covered_t += use_t * lesser(1 / scarcity, 2);
    }
    accounts->cover = used_t > 0 ? covered_t / used_t : 2;
    for (int m = 0; m < MINERAL_COUNT; m++) /* work stops for want of any one of them */
        accounts->cover =
            lesser(accounts->cover, 1.5 * (accounts->supply_t[m] + 1) / (accounts->use_t[m] + 1));

    const Budget *budget = &council->empire->budget;
    double work = ((double)accounts->construction + yard_work) * lesser(accounts->cover, 1);
    accounts->surplus = (double)(budget->tax - budget->building_upkeep - budget->ship_upkeep) -
                        work * council->rules->campaign.colonies.money_per_work +
                        (double)council->empire->money / doctrine->horizon_years;
    accounts->means =
        (double)budget->tax + (double)larger(council->empire->money, 0) * doctrine->savings_share;
    accounts->solvent = council->empire->money > budget->tax / 8;
    accounts->money_price =
        clamped(1.5 - 4 * ratio(accounts->surplus, (double)budget->tax), 0.3, 5);
}

const Accounts *accounts_of(Council *council)
{
    if (council->accounts)
        return council->accounts;
    const Snapshot *snapshot = council->snapshot;
    Accounts *accounts = council->accounts = COUNCIL_ALLOC(council, Accounts, 1);
    find_mixes(council, accounts);
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        count_colony(council, accounts, &snapshot->colonies[i]);
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        count_fleet(accounts, &snapshot->fleets[i]);
    set_prices(council, accounts);
    return accounts;
}

void accounts_queue_cost(const Council *council, const Colony *colony, int32_t items,
                         int64_t cost_t[MINERAL_COUNT])
{
    for (int m = 0; m < MINERAL_COUNT; m++)
        cost_t[m] = 0;
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++) {
        const Queue *queue = &colony->queues[kind];
        int64_t wanted = items;
        for (uint32_t i = 0; i < queue->count && wanted > 0; i++) {
            const Project *project = &queue->projects[i];
            const int64_t *each_t = kind == QUEUE_SHIPS
                                        ? council->snapshot->designs[project->item].stats.cost_t
                                        : council->rules->buildings[project->item].cost_t;
            int64_t count = smaller(wanted, project->count - project->paid);
            for (int m = 0; m < MINERAL_COUNT; m++)
                cost_t[m] += each_t[m] * count;
            wanted -= count;
        }
    }
}

int64_t accounts_planned_jobs(const Council *council, const Colony *colony)
{
    const Queue *queue = &colony->queues[QUEUE_BUILDINGS];
    int64_t jobs = colony->output.jobs;
    for (uint32_t i = 0; i < queue->count; i++)
        jobs +=
            council->rules->buildings[queue->projects[i].item].workers * queue->projects[i].count;
    return jobs;
}

double accounts_ore_worth(Council *council, const Site *site, int64_t mining_t)
{
    const Accounts *accounts = accounts_of(council);
    double worth = 0;
    for (int m = 0; m < MINERAL_COUNT; m++) {
        const Deposit *deposit = &site->deposits[m];
        double yield = deposit->accessibility / 1000.0;
        /* More mines on a deposit that will soon be gone bring nothing more out of it. */
        double years = ratio((double)deposit->left_t, yield * (double)larger(mining_t, 1));
        double lasting = lesser(years / (2 * council->doctrine->horizon_years), 1);
        worth += accounts->price[m] * yield * lasting * lasting;
    }
    return worth;
}

double accounts_site_worth(Council *council, const Site *site)
{
    const Doctrine *doctrine = council->doctrine;
    return doctrine->ore_worth * accounts_ore_worth(council, site, doctrine->outpost_mining_t) +
           doctrine->living_worth * site->habitability;
}

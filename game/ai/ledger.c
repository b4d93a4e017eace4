/* Sums up the economy. Minerals get prices from their scarcity, so that one comparison serves for
 * choosing a mine, a colony or a cargo. Any thread. */
#include "game/ai/ledger.h"

#define LOWEST_PRICE 0.1
#define HIGHEST_PRICE 4.0

static void add_to_mix(double mix[MINERAL_COUNT], const int64_t cost_t[MINERAL_COUNT], int64_t work)
{
    for (int m = 0; m < MINERAL_COUNT; m++)
        mix[m] += ratio((double)cost_t[m], (double)work);
}

static void find_mixes(const Council *council, Ledger *ledger)
{
    double buildings = 0, designs = 0;
    for (uint32_t i = 0; i < council->rules->building_count; i++) {
        const BuildingDef *building = &council->rules->buildings[i];
        if (!empire_knows(council->empire, building->tech))
            continue;
        add_to_mix(ledger->building_mix, building->cost_t, building->work);
        buildings++;
    }
    for (uint32_t i = 0; i < council->snapshot->design_count; i++) {
        const Design *design = &council->snapshot->designs[i];
        if (design->obsolete)
            continue;
        add_to_mix(ledger->ship_mix, design->stats.cost_t, design->stats.work);
        designs++;
    }
    for (int m = 0; m < MINERAL_COUNT; m++) {
        ledger->building_mix[m] = ratio(ledger->building_mix[m], buildings);
        ledger->ship_mix[m] = ratio(ledger->ship_mix[m], designs);
    }
}

static void count_colony(const Council *council, Ledger *ledger, const Colony *colony)
{
    const ColonyOutput *output = &colony->output;
    const Site *site = snapshot_site(council->snapshot, colony_place(colony));
    double horizon = council->doctrine->horizon_years;
    for (int m = 0; m < MINERAL_COUNT; m++) {
        double left_t = site ? (double)site->deposits[m].left_t : 0;
        ledger->supply_t[m] += lesser((double)output->mined_t[m], left_t / horizon) +
                               (double)colony->stock[m] / horizon;
        ledger->stock_t[m] += colony->stock[m];
        ledger->mined_t[m] += output->mined_t[m];
    }
    ledger->fuel_t += colony->stock[GOOD_FUEL];
    ledger->refining_t += output->refining_t;
    ledger->construction += output->construction;
    ledger->shipbuilding += output->shipbuilding;
    ledger->research += output->research;
    const Queue *yard = &colony->queues[QUEUE_SHIPS];
    for (uint32_t i = 0; i < yard->count; i++) {
        const ShipStats *ship = &council->snapshot->designs[yard->projects[i].item].stats;
        ledger->queued_ships[ship->role] += (uint32_t)yard->projects[i].count;
    }
}

static void count_fleet(Ledger *ledger, const Fleet *fleet)
{
    ledger->ships[fleet->stats.role] += fleet->ship_count;
    ledger->tanks_t += fleet->stats.tank_t;
    ledger->strength += fleet->stats.strength;
    if (fleet->stats.role == ROLE_WARSHIP)
        ledger->warship_upkeep += fleet->stats.upkeep;
}

static void set_prices(const Council *council, Ledger *ledger)
{
    const Doctrine *doctrine = council->doctrine;
    double yard_work = (double)ledger->shipbuilding * doctrine->shipyard_duty;
    double used_t = 0, covered_t = 0;
    for (int m = 0; m < MINERAL_COUNT; m++) {
        double use_t = (double)ledger->construction * ledger->building_mix[m] +
                       yard_work * ledger->ship_mix[m];
        if (m == GOOD_DEUTERIUM)
            use_t += lesser((double)ledger->refining_t,
                            (double)ledger->tanks_t * doctrine->fills_a_year);
        ledger->use_t[m] = use_t;
        double scarcity = (use_t + 1) / (ledger->supply_t[m] + 1);
        ledger->price[m] = clamped(scarcity * sqrt(scarcity), LOWEST_PRICE, HIGHEST_PRICE);
        used_t += use_t;
        covered_t += use_t * lesser(1 / scarcity, 2);
    }
    ledger->cover = used_t > 0 ? covered_t / used_t : 2;
    for (int m = 0; m < MINERAL_COUNT; m++) /* work stops for want of any one of them */
        ledger->cover =
            lesser(ledger->cover, 1.5 * (ledger->supply_t[m] + 1) / (ledger->use_t[m] + 1));

    const Budget *budget = &council->empire->budget;
    double work = ((double)ledger->construction + yard_work) * lesser(ledger->cover, 1);
    ledger->surplus = (double)(budget->tax - budget->building_upkeep - budget->ship_upkeep) -
                      work * council->rules->campaign.colonies.money_per_work +
                      (double)council->empire->money / doctrine->horizon_years;
    ledger->means =
        (double)budget->tax + (double)larger(council->empire->money, 0) * doctrine->savings_share;
    ledger->solvent = council->empire->money > budget->tax / 8;
    ledger->money_price = clamped(1.5 - 4 * ratio(ledger->surplus, (double)budget->tax), 0.3, 5);
}

const Ledger *ledger_of(Council *council)
{
    if (council->ledger)
        return council->ledger;
    const Snapshot *snapshot = council->snapshot;
    Ledger *ledger = council->ledger = COUNCIL_ALLOC(council, Ledger, 1);
    find_mixes(council, ledger);
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        count_colony(council, ledger, &snapshot->colonies[i]);
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        count_fleet(ledger, &snapshot->fleets[i]);
    set_prices(council, ledger);
    return ledger;
}

void ledger_queue_cost(const Council *council, const Colony *colony, int32_t items,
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

int64_t ledger_planned_jobs(const Council *council, const Colony *colony)
{
    const Queue *queue = &colony->queues[QUEUE_BUILDINGS];
    int64_t jobs = colony->output.jobs;
    for (uint32_t i = 0; i < queue->count; i++)
        jobs +=
            council->rules->buildings[queue->projects[i].item].workers * queue->projects[i].count;
    return jobs;
}

double ledger_ore_worth(Council *council, const Site *site, int64_t mining_t)
{
    const Ledger *ledger = ledger_of(council);
    double worth = 0;
    for (int m = 0; m < MINERAL_COUNT; m++) {
        const Deposit *deposit = &site->deposits[m];
        double yield = deposit->accessibility / 1000.0;
        /* More mines on a deposit that will soon be gone bring nothing more out of it. */
        double years = ratio((double)deposit->left_t, yield * (double)larger(mining_t, 1));
        double lasting = lesser(years / (2 * council->doctrine->horizon_years), 1);
        worth += ledger->price[m] * yield * lasting * lasting;
    }
    return worth;
}

double ledger_site_worth(Council *council, const Site *site)
{
    const Doctrine *doctrine = council->doctrine;
    return doctrine->ore_worth * ledger_ore_worth(council, site, doctrine->outpost_mining_t) +
           doctrine->living_worth * site->habitability;
}

/* Sums up the economy. Minerals get prices from their scarcity, so that one comparison serves for
 * choosing a mine, a colony or a cargo. Any thread. */
#include "game/ai/accounts.h"

#define LOWEST_PRICE 0.1
#define HIGHEST_PRICE 4.0

static void add_to_mix(const Planner *planner, double mix[GOOD_LIMIT], const int64_t *cost_t,
                       int64_t work)
{
    FOR_EACH_MINERAL(m, planner->rules)
        mix[m] += ratio((double)cost_t[m], (double)work);
}

static void find_mixes(const Planner *planner, Accounts *accounts)
{
    double buildings = 0, designs = 0;
    for (uint32_t i = 0; i < planner->rules->building_count; i++) {
        const BuildingDef *building = &planner->rules->buildings[i];
        if (!empire_knows(planner->empire, building->tech))
            continue;
        add_to_mix(planner, accounts->building_mix, building->cost_t, building->work);
        buildings++;
    }
    for (uint32_t i = 0; i < planner->snapshot->design_count; i++) {
        const Design *design = &planner->snapshot->designs[i];
        if (design->obsolete)
            continue;
        int64_t cost_t[GOOD_LIMIT], work = design_cost(planner->rules, design, cost_t);
        add_to_mix(planner, accounts->ship_mix, cost_t, work);
        designs++;
    }
    FOR_EACH_MINERAL(m, planner->rules) {
        accounts->building_mix[m] = ratio(accounts->building_mix[m], buildings);
        accounts->ship_mix[m] = ratio(accounts->ship_mix[m], designs);
    }
}

static void count_colony(const Planner *planner, Accounts *accounts, const Colony *colony)
{
    const ColonyOutput *output = &colony->output;
    const Site *site = snapshot_site(planner->snapshot, colony_place(colony));
    double horizon = planner->doctrine->horizon_years;
    FOR_EACH_MINERAL(m, planner->rules) {
        double left_t = site ? (double)site->deposits[m].left_t : 0;
        accounts->supply_t[m] += lesser((double)colony->mined_t[m], left_t / horizon) +
                                 (double)colony->stock[m] / horizon;
        add_amount(&accounts->stock_t[m], colony->stock[m]);
        accounts->mined_t[m] += colony->mined_t[m];
    }
    add_amount(&accounts->fuel_t, colony->stock[GOOD_FUEL]);
    accounts->refining_t += output->refining_t;
    accounts->construction += output->construction;
    accounts->shipbuilding += output->shipbuilding;
    accounts->research += output->research;
    accounts->training += output->training;
    const Queue *yard = &colony->queues[QUEUE_SHIPS];
    for (uint32_t i = 0; i < yard->count; i++) {
        const ShipStats *ship = &planner->snapshot->designs[yard->projects[i].item].stats;
        accounts->queued_ships[ship->role] += (uint32_t)yard->projects[i].count;
    }
}

static void count_fleet(Accounts *accounts, const Fleet *fleet)
{
    accounts->ships[fleet->stats.role] += fleet->ship_count;
    accounts->tanks_t += fleet->stats.tank_t;
    accounts->strength += fleet->stats.strength;
    accounts->troop_berths += fleet->stats.troops;
    if (fleet->stats.role == ROLE_WARSHIP)
        accounts->warship_upkeep += fleet->stats.upkeep;
}

static void set_prices(const Planner *planner, Accounts *accounts)
{
    const Doctrine *doctrine = planner->doctrine;
    double yard_work = (double)accounts->shipbuilding * doctrine->shipyard_duty;
    double used_t = 0, covered_t = 0;
    FOR_EACH_MINERAL(m, planner->rules) {
        double use_t = (double)accounts->construction * accounts->building_mix[m] +
                       yard_work * accounts->ship_mix[m];
        if (m == planner->rules->goods[GOOD_FUEL].refined_from)
            use_t += lesser((double)accounts->refining_t,
                            (double)accounts->tanks_t * doctrine->fills_a_year);
        accounts->use_t[m] = use_t;
        double scarcity = (use_t + 1) / (accounts->supply_t[m] + 1);
        accounts->price[m] = clamped(scarcity * sqrt(scarcity), LOWEST_PRICE, HIGHEST_PRICE);
        used_t += use_t;
        covered_t += use_t * lesser(1 / scarcity, 2);
    }
    accounts->cover = used_t > 0 ? covered_t / used_t : 2;
    FOR_EACH_MINERAL(m, planner->rules) /* work stops for want of any one of them */
        accounts->cover =
            lesser(accounts->cover, 1.5 * (accounts->supply_t[m] + 1) / (accounts->use_t[m] + 1));

    const Budget *budget = &planner->empire->budget;
    double work = ((double)accounts->construction + yard_work) * lesser(accounts->cover, 1);
    accounts->surplus = (double)(budget->tax - budget->building_upkeep - budget->ship_upkeep) -
                        work * planner->rules->campaign.colonies.money_per_work +
                        (double)planner->empire->money / doctrine->horizon_years;
    accounts->means =
        (double)budget->tax + (double)larger(planner->empire->money, 0) * doctrine->savings_share;
    accounts->solvent = planner->empire->money > budget->tax / 8;
    accounts->money_price =
        clamped(1.5 - 4 * ratio(accounts->surplus, (double)budget->tax), 0.3, 5);
}

const Accounts *accounts_of(Planner *planner)
{
    if (planner->accounts)
        return planner->accounts;
    const Snapshot *snapshot = planner->snapshot;
    Accounts *accounts = planner->accounts = PLANNER_ALLOC(planner, Accounts, 1);
    accounts->trait_worths = PLANNER_ALLOC(planner, TraitWorth, planner->rules->trait_count);
    find_mixes(planner, accounts);
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        count_colony(planner, accounts, &snapshot->colonies[i]);
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        count_fleet(accounts, &snapshot->fleets[i]);
    set_prices(planner, accounts);
    return accounts;
}

int64_t accounts_planned_jobs(const Planner *planner, const Colony *colony)
{
    const Queue *queue = &colony->queues[QUEUE_BUILDINGS];
    int64_t jobs = colony->output.jobs;
    for (uint32_t i = 0; i < queue->count; i++)
        jobs +=
            planner->rules->buildings[queue->projects[i].item].workers * queue->projects[i].count;
    return jobs;
}

double accounts_ore_worth(Planner *planner, const Site *site, int64_t mining_t)
{
    const Accounts *accounts = accounts_of(planner);
    double worth = 0, dug_t = 2 * planner->doctrine->horizon_years * (double)larger(mining_t, 1);
    FOR_EACH_MINERAL(m, planner->rules) {
        const Deposit *deposit = &site->deposits[m];
        double yield = deposit->accessibility * 0.001, left_t = (double)deposit->left_t;
        /* More mines on a deposit that will soon be gone bring nothing more out of it. */
        double lasting = lesser(left_t / greater(yield * dug_t, 1e-9), 1);
        worth += accounts->price[m] * yield * lasting * lasting;
    }
    return worth;
}

static const TraitWorth *trait_worth(const Planner *planner, const Accounts *accounts,
                                     TraitId trait)
{
    TraitWorth *worth = &accounts->trait_worths[trait];
    if (worth->is_known)
        return worth;
    int32_t percents[FIRST_MODDED_MODIFIER] = {0};
    trait_add_bonuses(planner->rules, trait, planner->empire, percents, FIRST_MODDED_MODIFIER);
    *worth = (TraitWorth){true, percents[MODIFIER_MINING], 0};
    for (ModifierId kind = MODIFIER_MINING + 1; kind < FIRST_MODDED_MODIFIER; kind++)
        if (percents[kind] != 0)
            worth->rest += planner->doctrine->bonus_worth[kind] * percents[kind] / 100;
    return worth;
}

double accounts_site_worth(Planner *planner, const Site *site)
{
    const Doctrine *doctrine = planner->doctrine;
    const Accounts *accounts = accounts_of(planner);
    double features = 0;
    int64_t mining_percent = 0;
    for (uint32_t i = 0; i < site->traits.count; i++) {
        const TraitWorth *worth = trait_worth(planner, accounts, site->traits.items[i].trait);
        features += worth->rest;
        mining_percent += worth->mining_percent;
    }
    double ore = accounts_ore_worth(planner, site, doctrine->outpost_mining_t) *
                 bonus_factor(mining_percent);
    return greater(0, doctrine->ore_worth * ore + doctrine->living_worth * site->habitability +
                          doctrine->feature_worth * features);
}

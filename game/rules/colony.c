#include "game/rules/colony.h"

#include <string.h>

/* Oxygen as a share of the air, above which more is no better. */
#define BREATHABLE_SHARE 0.15
/* It leaves a margin for those who are born or landed on the day that it fills. */
#define MOST_ROOM (MOST_AMOUNT / 10)

/* 1 at the ideal, and 0 from the tolerance on. */
static double comfort(double offset, double tolerance)
{
    double share = offset / tolerance;
    return fmax(0, 1 - share * share);
}

Habitability colony_habitability(const Rules *rules, const Body *body)
{
    const ColonyRules *ideal = &rules->campaign.colonies;
    Habitability result = {
        .gravity = comfort(body_gravity(body) - ideal->ideal_gravity, ideal->gravity_tolerance),
        .temperature = comfort(body->temperature_k - ideal->ideal_temperature_k,
                               ideal->temperature_tolerance_k)};
    if (body->pressure_bar > 0) {
        double oxygen = fmin(1, body->oxygen_share / BREATHABLE_SHARE);
        result.air = comfort(orr_ln(body->pressure_bar / ideal->ideal_pressure_bar),
                             orr_ln(ideal->pressure_tolerance)) *
                     (ideal->no_oxygen_share + (1 - ideal->no_oxygen_share) * oxygen);
    }
    double total = result.gravity * result.temperature * result.air;
    result.total = body_is_solid(body) && total >= ideal->least_habitability ? total : 0;
    return result;
}

const Body *colony_world(const StarSystem *star, const Site *site, Body *scratch)
{
    const Body *body = atlas_body(star, site->body, scratch);
    if (!site->is_altered)
        return body;
    if (body != scratch)
        *scratch = *body;
    scratch->temperature_k = site->climate.temperature_k;
    scratch->pressure_bar = site->climate.pressure_bar;
    scratch->oxygen_share = site->climate.oxygen_share;
    return scratch;
}

static int64_t bonus_percent(const Rules *rules, const Empire *empire, const Colony *colony,
                             const Site *site, ModifierId kind)
{
    return (int64_t)empire->bonus[kind] + traits_bonus(rules, &site->traits, empire, kind) +
           (colony ? traits_bonus(rules, &colony->traits, empire, kind) : 0);
}

double colony_bonus(const Rules *rules, const Empire *empire, const Colony *colony,
                    const Site *site, ModifierId kind)
{
    return bonus_factor(bonus_percent(rules, empire, colony, site, kind));
}

static double with_points(double habitability, int64_t points)
{
    return habitability > 0 && points != 0 ? fmax(0, fmin(1, habitability + (double)points / 100))
                                           : habitability;
}

double colony_felt_habitability(const Rules *rules, const Empire *empire, const Colony *colony,
                                const Site *site)
{
    return with_points(site->habitability,
                       bonus_percent(rules, empire, colony, site, MODIFIER_HABITABILITY));
}

/* Every built-in modifier at once, as colony_bonus would count them. */
static void add_up_bonuses(const Rules *rules, const Empire *empire, const Colony *colony,
                           const Site *site, int32_t percents[FIRST_MODDED_MODIFIER])
{
    memcpy(percents, empire->bonus, FIRST_MODDED_MODIFIER * sizeof *percents);
    const Traits *lists[] = {&site->traits, &colony->traits};
    for (size_t list = 0; list < ORR_COUNT(lists); list++)
        for (uint32_t i = 0; i < lists[list]->count; i++)
            trait_add_bonuses(rules, lists[list]->items[i].trait, empire, percents,
                              FIRST_MODDED_MODIFIER);
}

static Weapons weapons_with(const Rules *rules, const int32_t *buildings, double bonus)
{
    Weapons all = {0};
    for (uint32_t i = 0; i < rules->building_count; i++)
        if (rules->buildings[i].armour > 0 && buildings[i] > 0)
            design_add_weapons(&all, &rules->buildings[i].weapons, buildings[i]);
    all.beam_damage = whole_within((double)all.beam_damage * bonus, MOST_COUNT);
    all.gun_damage = whole_within((double)all.gun_damage * bonus, MOST_COUNT);
    all.missile_damage = whole_within((double)all.missile_damage * bonus, MOST_COUNT);
    return all;
}

static int64_t yearly(double rate)
{
    return whole_within(rate, MOST_RATE);
}

/* Most people on a crowded world are busy with other things than the empire's. */
int64_t colony_workers(const ColonyRules *numbers, int64_t population, double bonus)
{
    double people = (double)population, limit = (double)numbers->full_employment_below;
    return whole_within(numbers->worker_share * bonus *
                            (people <= limit ? people : limit * sqrt(sqrt(people / limit))),
                        MOST_AMOUNT);
}

static void add_people(const Rules *rules, const Colony *colony, double habitability,
                       double housing, double growth_bonus, ColonyOutput *output)
{
    const ColonyRules *numbers = &rules->campaign.colonies;
    double open = colony->is_home
                      ? (double)rules->campaign.start.room
                      : (double)numbers->open_room * habitability * habitability * habitability;
    double people = (double)colony->stock[GOOD_PEOPLE],
           room = open + housing < (double)MOST_ROOM ? open + housing : (double)MOST_ROOM;
    double pace =
        numbers->sheltered_growth_share + (1 - numbers->sheltered_growth_share) * habitability;
    output->room = (int64_t)room;
    if (people < room && colony->blockader == NO_EMPIRE)
        output->growth =
            yearly(people * (1 - people / room) * numbers->growth * pace * growth_bonus);
}

static double share_lost(const ConquestRules *numbers, const Colony *colony)
{
    return 1 - (1 - colony->unrest * (1 - numbers->unrest_output_share)) *
                   (colony->blockader == NO_EMPIRE ? 1 : numbers->blockade_output_share);
}

/* Gives the housing. `output` has the staffing and the shares already. */
static double add_buildings(const Rules *rules, const Colony *colony, const int32_t *bonus,
                            ColonyOutput *output)
{
    double mining = 0, refining = 0, shipbuilding = 0, research = 0, housing = 0, terraforming = 0;
    double training = colony->is_capital ? (double)rules->campaign.conquest.capital_training : 0;
    output->garrison = colony->is_capital ? rules->campaign.conquest.capital_garrison : 0;
    double construction = (double)rules->campaign.colonies.own_construction;
    int64_t armour = 0;
    for (uint32_t i = 0; i < rules->building_count; i++) {
        const BuildingDef *building = &rules->buildings[i];
        int64_t count = colony->buildings[i];
        if (count == 0)
            continue;
        double working = (double)count * (building->workers > 0 ? output->staffing : 1) *
                         output->debt_share * (1 - output->lost_share);
        mining += working * (double)building->mining_t;
        refining += working * (double)building->refining_t;
        construction += working * (double)building->construction;
        shipbuilding += working * (double)building->shipbuilding;
        research += working * (double)building->research;
        training += working * (double)building->training;
        terraforming += working * (double)building->terraforming;
        add_amount(&output->garrison, count * building->garrison);
        housing += (double)(count * building->housing);
        add_amount(&output->fuel_store_t, count * building->fuel_store_t);
        add_amount(&output->upkeep, count * building->upkeep);
        add_amount(&armour, count * building->armour);
    }
    output->upkeep = yearly((double)output->upkeep * bonus_factor(bonus[MODIFIER_UPKEEP]));
    output->mining_t = yearly(mining * bonus_factor(bonus[MODIFIER_MINING]));
    output->refining_t = yearly(refining * bonus_factor(bonus[MODIFIER_REFINING]));
    output->construction = yearly(construction * bonus_factor(bonus[MODIFIER_CONSTRUCTION]));
    output->shipbuilding = yearly(shipbuilding * bonus_factor(bonus[MODIFIER_SHIPBUILDING]));
    output->research = yearly(research * bonus_factor(bonus[MODIFIER_RESEARCH]));
    output->terraforming = yearly(terraforming);
    output->training = yearly(training * bonus_factor(bonus[MODIFIER_TRAINING]));
    if (armour > 0) {
        Weapons weapons =
            weapons_with(rules, colony->buildings, bonus_factor(bonus[MODIFIER_DEFENCE]));
        output->defence = design_strength(
            rules, &weapons,
            whole_within((double)armour * bonus_factor(bonus[MODIFIER_DEFENCE]), MOST_AMOUNT));
    }
    return housing * bonus_factor(bonus[MODIFIER_HOUSING]);
}

ColonyOutput colony_output(const Rules *rules, const Empire *empire, const Colony *colony,
                           const Site *site)
{
    const ColonyRules *numbers = &rules->campaign.colonies;
    int32_t bonus[FIRST_MODDED_MODIFIER];
    add_up_bonuses(rules, empire, colony, site, bonus);
    ColonyOutput output = {.workers = colony_workers(numbers, colony->stock[GOOD_PEOPLE],
                                                     bonus_factor(bonus[MODIFIER_WORKERS])),
                           .debt_share = empire->money < 0 ? numbers->debt_output_share : 1,
                           .lost_share = share_lost(&rules->campaign.conquest, colony),
                           .own_defence = bonus[MODIFIER_DEFENCE] - empire->bonus[MODIFIER_DEFENCE],
                           .basis = colony_basis(empire, colony, site)};
    for (uint32_t i = 0; i < rules->building_count; i++)
        add_amount(&output.jobs, rules->buildings[i].workers * colony->buildings[i]);
    output.staffing =
        output.jobs > output.workers ? (double)output.workers / (double)output.jobs : 1;
    double housing = add_buildings(rules, colony, bonus, &output);
    output.tax = yearly((1 - output.lost_share) * (double)output.workers / 1000 *
                        numbers->tax_per_thousand_workers * bonus_factor(bonus[MODIFIER_TAX]));
    add_people(rules, colony, with_points(site->habitability, bonus[MODIFIER_HABITABILITY]),
               housing, bonus_factor(bonus[MODIFIER_GROWTH]), &output);
    return output;
}

/* Its eight highest bits, which growth changes only a few times a year. */
static uint32_t roughly(int64_t population)
{
    int dropped = population < 256 ? 0 : 56 - __builtin_clzll((uint64_t)population);
    return (uint32_t)(population >> dropped) + 256 * (uint32_t)dropped;
}

static uint32_t weighted_sum(const int32_t *values, uint32_t count)
{
    uint32_t sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += (uint32_t)values[i] * (2 * i + 1009);
    return sum;
}

uint32_t colony_basis(const Empire *empire, const Colony *colony, const Site *site)
{
    uint32_t traits = 0;
    for (uint32_t i = 0; i < colony->traits.count; i++)
        traits += (uint32_t)colony->traits.items[i].trait + 1;
    const uint32_t parts[] = {
        weighted_sum(empire->bonus, FIRST_MODDED_MODIFIER),
        weighted_sum(colony->buildings, colony->building_count),
        traits,
        site->traits.count ^ empire->traits.count << 8 ^ empire->tech_count << 16,
        roughly(colony->stock[GOOD_PEOPLE]),
        (uint32_t)(colony->unrest * 1e6),
        (uint32_t)((empire->money < 0) + 2 * (colony->blockader == NO_EMPIRE) +
                   4 * colony->is_capital),
    };
    uint32_t basis = 0;
    for (size_t i = 0; i < ORR_COUNT(parts); i++)
        basis = basis * 16777619 + parts[i];
    return basis;
}

Weapons colony_weapons(const Rules *rules, const Empire *empire, const Colony *colony)
{
    return weapons_with(rules, colony->buildings, colony_defence_bonus(empire, colony));
}

double colony_industry(const Rules *rules, const Colony *colony)
{
    double work = 0;
    for (uint32_t i = 0; colony->blockader == NO_EMPIRE && i < rules->building_count; i++)
        work += (double)rules->buildings[i].work * colony->buildings[i];
    return work * (1 - colony->unrest);
}

int64_t colony_yard_t(const Rules *rules, const Empire *empire, const Colony *colony)
{
    int64_t most_t = larger(rules->campaign.fleets.yard_t, empire->any_yard_t);
    for (uint32_t i = 0; i < rules->building_count; i++)
        add_amount(&most_t, rules->buildings[i].yard_t * colony->buildings[i]);
    return most_t;
}

Reason colony_check_yard(const Rules *rules, const Empire *empire, const Colony *colony,
                         const Design *design)
{
    if (design_is_hidden(rules, design) && !empire->is_faction)
        return REASON_NOT_ALLOWED;
    if (colony->output.shipbuilding == 0)
        return REASON_NO_SHIPYARD;
    return reason_unless(design->stats.mass_t <= colony_yard_t(rules, empire, colony),
                         REASON_TOO_HEAVY);
}

int64_t colony_project_work(const Rules *rules, const Design *designs, QueueKind queue,
                            int32_t item)
{
    return queue == QUEUE_SHIPS ? designs[item].stats.work : rules->buildings[item].work;
}

ProjectCost colony_project_cost(const Rules *rules, const Design *designs, QueueKind queue,
                                int32_t item)
{
    ProjectCost cost = {.work = colony_project_work(rules, designs, queue, item)};
    if (queue == QUEUE_SHIPS)
        design_cost(rules, &designs[item], cost.minerals_t);
    else
        memcpy(cost.minerals_t, rules->buildings[item].cost_t, sizeof cost.minerals_t);
    cost.money =
        whole_within((double)cost.work * rules->campaign.colonies.money_per_work, MOST_AMOUNT);
    return cost;
}

void colony_queue_cost(const Rules *rules, const Design *designs, const Colony *colony,
                       int32_t items, int64_t *cost_t)
{
    FOR_EACH_MINERAL(m, rules)
        cost_t[m] = 0;
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++) {
        const Queue *queue = &colony->queues[kind];
        int64_t wanted = items;
        for (uint32_t i = 0; i < queue->count && wanted > 0; i++) {
            const Project *project = &queue->projects[i];
            int64_t ship_t[GOOD_LIMIT];
            if (kind == QUEUE_SHIPS)
                design_cost(rules, &designs[project->item], ship_t);
            const int64_t *each_t =
                kind == QUEUE_SHIPS ? ship_t : rules->buildings[project->item].cost_t;
            int64_t count = smaller(wanted, project->count - project->paid);
            FOR_EACH_MINERAL(m, rules)
                cost_t[m] += each_t[m] * count;
            wanted -= count;
        }
    }
}

Reason colony_shortage(const Rules *rules, const Empire *empire, const Colony *colony,
                       const int64_t *minerals_t)
{
    FOR_EACH_MINERAL(mineral, rules)
        if (colony->stock[mineral] < minerals_t[mineral])
            return reason_lacks(mineral);
    return empire->money < 0 ? REASON_NO_MONEY : REASON_NONE;
}

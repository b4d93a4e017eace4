#include "game/rules/colony_roles.h"

const char *const fit_reason_names[] = {"any", "ore", "living", "capital", "trait", NULL};

/* Each deposit counts in full from an eighth of a typical one. */
static double ore_measure(const Rules *rules, const Site *site)
{
    double lasting_t = (double)rules->campaign.galaxy.ore_t / 8, measure = 0;
    FOR_EACH_MINERAL(m, rules)
        measure += site->deposits[m].accessibility / 1000.0 *
                   fmin(1, (double)site->deposits[m].left_t / lasting_t);
    return measure * 4 / fmax(4, rules->mineral_count);
}

static void add_part(RoleFit *fit, double *largest, double score, FitReason reason, TraitId trait)
{
    fit->score += score;
    if (score <= *largest)
        return;
    *largest = score;
    fit->reason = reason;
    fit->trait = trait;
}

RoleFit role_fit(const Rules *rules, const Empire *empire, const Colony *colony, const Site *site,
                 ColonyRole role)
{
    const ColonyRoleDef *def = &rules->colony_roles[role];
    RoleFit fit = {role, def->suits_any, FIT_ANY, NO_RECORD};
    double largest = 0;
    add_part(&fit, &largest, def->suits_ore * ore_measure(rules, site), FIT_ORE, NO_RECORD);
    add_part(&fit, &largest,
             def->suits_living * colony_felt_habitability(rules, empire, colony, site), FIT_LIVING,
             NO_RECORD);
    add_part(&fit, &largest, colony && colony->is_capital ? def->suits_capital : 0, FIT_CAPITAL,
             NO_RECORD);
    for (uint32_t i = 0; i < site->traits.count; i++) {
        int32_t percents[MODIFIER_LIMIT] = {0};
        double score = 0;
        trait_add_bonuses(rules, site->traits.items[i].trait, empire, percents,
                          rules->modifier_count);
        for (uint32_t kind = 0; kind < rules->modifier_count; kind++)
            score += def->suits[kind] * percents[kind] / 100;
        add_part(&fit, &largest, score, FIT_TRAIT, site->traits.items[i].trait);
    }
    return fit;
}

RoleFit role_best(const Rules *rules, const Empire *empire, const Colony *colony, const Site *site)
{
    RoleFit best = {NO_RECORD, -INFINITY, FIT_ANY, NO_RECORD};
    for (ColonyRole role = 0; role < (ColonyRole)rules->colony_role_count; role++) {
        RoleFit fit = role_fit(rules, empire, colony, site, role);
        if (fit.score > best.score)
            best = fit;
    }
    return best;
}

ColonyRole role_favouring(const Rules *rules, ModifierId kind)
{
    ColonyRole best = NO_RECORD;
    for (ColonyRole role = 0; role < (ColonyRole)rules->colony_role_count; role++)
        if (rules->colony_roles[role].favours[kind] >
            (best == NO_RECORD ? 0 : rules->colony_roles[best].favours[kind]))
            best = role;
    return best;
}

/* What that much work uses, spread evenly over the buildings that the empire knows. */
static void add_building_use(const Rules *rules, const Empire *empire, double work, double *use_t)
{
    double mix[GOOD_LIMIT] = {0}, count = 0;
    for (const BuildingDef *def = rules->buildings; def < rules->buildings + rules->building_count;
         def++) {
        if (!empire_knows(empire, def->tech))
            continue;
        FOR_EACH_MINERAL(m, rules)
            mix[m] += (double)def->cost_t[m] / (double)def->work;
        count++;
    }
    FOR_EACH_MINERAL(m, rules)
        use_t[m] += work * mix[m] / fmax(1, count);
}

static void add_parts(const Rules *rules, const DesignPart *parts, uint32_t count, double *cost_t)
{
    FOR_EACH_MINERAL(m, rules) {
        cost_t[m] += (double)rules->campaign.fleets.hull_cost_t[m];
        for (const DesignPart *part = parts; part < parts + count; part++)
            cost_t[m] += (double)rules->parts[part->component].cost_t[m] * part->count;
    }
}

/* What its yards use: on the ships in their queue or, with none, on the preset designs. Each tonne
 * is a unit of work. */
static void add_ship_use(const Rules *rules, const Design *designs, const Colony *colony,
                         double *use_t)
{
    const Queue *queue = &colony->queues[QUEUE_SHIPS];
    double mix[GOOD_LIMIT] = {0}, total_t = 0;
    for (const Project *next = queue->projects; next < queue->projects + queue->count; next++)
        add_parts(rules, designs[next->item].parts, designs[next->item].part_count, mix);
    for (uint32_t i = 0; queue->count == 0 && i < rules->preset_count; i++)
        if (!rules->presets[i].hidden)
            add_parts(rules, rules->presets[i].parts, rules->presets[i].part_count, mix);
    FOR_EACH_MINERAL(m, rules)
        total_t += mix[m];
    FOR_EACH_MINERAL(m, rules)
        use_t[m] += (double)colony->output.shipbuilding * mix[m] / fmax(1, total_t);
}

/* Room to spare is filled from a crowded world, where one more person adds next to no worker. */
static int64_t people_wanted(const Rules *rules, const Colony *colony, const ColonyRoleDef *def)
{
    int64_t crowded = 10 * rules->campaign.colonies.full_employment_below;
    return colony->stock[GOOD_PEOPLE] > crowded
               ? crowded
               : smaller(colony->output.room / 10 * 9, def->people);
}

/* Two figures, so that it reads as a target and seldom moves. */
static int64_t rounded(int64_t amount)
{
    int64_t step = 10;
    while (amount / step >= 100)
        step *= 10;
    return smaller(amount / step * step, MOST_RATE);
}

void role_targets(const Rules *rules, const Empire *empire, const Design *designs,
                  const Colony *colony, bool waystation, int64_t targets[GOOD_LIMIT])
{
    const ColonyRoleDef *def = &rules->colony_roles[colony->role];
    const ColonyOutput *output = &colony->output;
    double use_t[GOOD_LIMIT] = {0};
    if (colony->queues[QUEUE_BUILDINGS].count > 0 || colony->is_capital)
        add_building_use(rules, empire, (double)output->construction, use_t);
    if (output->shipbuilding > 0)
        add_ship_use(rules, designs, colony, use_t);
    if (rules->goods[GOOD_FUEL].refined_from != NO_RECORD)
        use_t[rules->goods[GOOD_FUEL].refined_from] += (double)output->refining_t;
    FOR_EACH_GOOD(good, rules)
        targets[good] = rounded(whole_within(use_t[good] * def->stock_years, MOST_RATE));
    targets[GOOD_PEOPLE] = rounded(people_wanted(rules, colony, def));
    targets[GOOD_FUEL] = larger(larger(def->fuel_t, rounded(output->fuel_store_t / 3)),
                                waystation ? rules->campaign.ai.depot_fuel_t : 0);
}

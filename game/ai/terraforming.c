/* Where an empire that the AI plays gives a colony the role that terraforms. The building governor
 * does the rest. Any thread. */
#include "game/rules/terraforming.h"
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/rules/colony_roles.h"

/* Terraformers go up one after another, so the first years are at part pace. */
#define YEARS_TO_START 4
/* Tax is all that is counted, and it comes late and can be lost with the colony. */
#define LEAST_RETURN 0.5

/* A year's, from the newcomers of the stages up to that one. */
static double tax_at(const Planner *planner, uint32_t first, uint32_t stage)
{
    const Rules *rules = planner->rules;
    const ColonyRules *numbers = &rules->campaign.colonies;
    TraitId trait = rules->stages[stage].trait;
    int64_t people = 0;
    for (uint32_t i = first; i <= stage; i++)
        people += rules->stages[i].newcomers;
    double factor = 1;
    const ModifierId kinds[] = {MODIFIER_TAX, MODIFIER_WORKERS};
    for (size_t i = 0; i < ORR_COUNT(kinds); i++)
        factor *= bonus_factor(
            (int64_t)planner->empire->bonus[kinds[i]] +
            (trait == NO_RECORD ? 0 : trait_bonus(rules, trait, planner->empire, kinds[i])));
    return (double)colony_workers(numbers, people, factor) / 1000 *
           numbers->tax_per_thousand_workers;
}

double terraforming_return(Planner *planner, const Site *site, const Colony *colony)
{
    const Rules *rules = planner->rules;
    const StarSystem *star = &planner->snapshot->atlas->systems[site->system];
    BuildingId id = terraforming_check(rules, star, site, colony)
                        ? NO_RECORD
                        : terraforming_building(rules, planner->empire);
    if (id == NO_RECORD)
        return -1;
    const BuildingDef *building = &rules->buildings[id];
    Body scratch;
    const Body *world = colony_world(star, site, &scratch);
    double most = terraforming_most(rules, world);
    double pace = terraforming_pace(rules, planner->empire, colony, site, world, most);
    double years_left = rules->campaign.victory.last_year - rules->campaign.start.year -
                        planner_years_played(planner);
    double gain = 0, tax = 0, years = 0;
    uint32_t first = terraforming_next_stage(rules, world);
    for (uint32_t stage = first; stage < rules->stage_count; stage++) {
        years = YEARS_TO_START + terraforming_work(rules, world, stage) / greater(pace, 1e-6);
        double then = tax_at(planner, first, stage);
        gain += (then - tax) * greater(0, years_left - years);
        tax = then;
    }
    double each = (double)building->work * (1 + rules->campaign.colonies.money_per_work) +
                  (double)building->upkeep * lesser(years, years_left);
    return ratio(gain, each * ceil(most / (double)building->terraforming)) - 1;
}

void terraforming_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    ColonyRole role = role_favouring(planner->rules, MODIFIER_TERRAFORMING);
    if (role == NO_RECORD || terraforming_building(planner->rules, planner->empire) == NO_RECORD ||
        planner->empire->bulletin.enemies || !accounts_of(planner)->solvent)
        return;
    const Colony *best = NULL;
    double best_return = LEAST_RETURN, under_way = 0;
    for (const Colony *colony = snapshot->colonies;
         colony < snapshot->colonies + snapshot->colony_count; colony++) {
        const Site *site = snapshot_site(snapshot, colony_place(colony));
        under_way += colony->role == role;
        if (!site || colony->role_is_chosen || colony->unrest > 0)
            continue;
        double gain = terraforming_return(planner, site, colony);
        if (gain > best_return) {
            best = colony;
            best_return = gain;
        }
    }
    /* Each world that is begun takes ore from all else for years, so the next must be better. */
    if (best && best_return > LEAST_RETURN + 2 * under_way)
        planner_advise(planner, COMMAND_COLONY_ROLE, "advice.terraform", colony_place(best), NULL)
            ->with.role.role = role;
}

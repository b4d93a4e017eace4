/* Keeps designs up to date. Other ships take the best known components; warships are drawn up
 * afresh. Any thread. */
#include "game/ai/designs.h"

#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/warships.h"

static double priced(Planner *planner, const Design *design)
{
    int64_t cost_t[GOOD_LIMIT];
    design_cost(planner->rules, design, cost_t);
    double cost = 1;
    FOR_EACH_MINERAL(m, planner->rules)
        cost += (double)cost_t[m] * (1 + accounts_of(planner)->price[m]);
    return cost;
}

static double usefulness(const ShipStats *stats)
{
    switch (stats->role) {
    case ROLE_FREIGHTER: return (double)stats->hold_t * stats->speed_km_s;
    case ROLE_TROOPSHIP: return (double)stats->troops * stats->speed_km_s;
    case ROLE_SURVEY:
        return sqrt((double)((1 + stats->ore_survey) * (1 + stats->gravity_survey))) *
               stats->speed_km_s;
    case ROLE_COLONY: return (double)stats->settlers;
    case ROLE_WARSHIP: return (double)stats->strength;
    default: return (double)stats->sensitivity;
    }
}

DesignId designs_best(Planner *planner, Role role)
{
    const Snapshot *snapshot = planner->snapshot;
    const Colony *yard = snapshot_largest_yard(snapshot);
    DesignId best = NO_DESIGN;
    double best_score = 0;
    for (DesignId id = 0; id < snapshot->design_count; id++) {
        const Design *design = &snapshot->designs[id];
        if (design->obsolete || design->stats.role != role)
            continue;
        double score = usefulness(&design->stats) / priced(planner, design);
        if (score > best_score &&
            (!yard || !colony_check_yard(planner->rules, planner->empire, yard, design)) &&
            design_check(planner->rules, planner->empire, design) == REASON_NONE) {
            best = id;
            best_score = score;
        }
    }
    return best;
}

Refit designs_plan_refit(Planner *planner, const Fleet *fleet, const Colony *yard)
{
    const Design *designs = planner->snapshot->designs;
    Refit refit = {.design = designs_best(planner, ROLE_WARSHIP)};
    if (refit.design == NO_DESIGN || !yard || !accounts_of(planner)->solvent ||
        colony_check_yard(planner->rules, planner->empire, yard, &designs[refit.design]))
        return refit;
    const Design *latest = &designs[refit.design];
    double most_work = lesser((double)yard->output.shipbuilding * planner->doctrine->refit_years,
                              ratio((double)planner->empire->money / 2,
                                    planner->rules->campaign.colonies.money_per_work + 0.01));
    int64_t work = 0, total_t[GOOD_LIMIT] = {0};
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        const Design *design = &designs[fleet->ships[i].design];
        /* A governor keeps to the kinds of ship that the player chose. */
        bool is_akin = design_chief_weapon(planner->rules, &design->stats.weapons) ==
                           design_chief_weapon(planner->rules, &latest->stats.weapons) &&
                       2 * design->stats.mass_t > latest->stats.mass_t;
        if (design->stats.role != ROLE_WARSHIP || !(planner->sovereign || is_akin) ||
            (double)design->stats.strength * planner->doctrine->refit_gain >
                (double)latest->stats.strength)
            continue;
        int64_t cost_t[GOOD_LIMIT];
        work += design_refit_cost(planner->rules, design, latest, cost_t);
        bool affordable = (double)work <= most_work;
        FOR_EACH_MINERAL(m, planner->rules) {
            total_t[m] += cost_t[m];
            affordable &= 2 * total_t[m] <= yard->stock[m];
        }
        if (!affordable)
            break;
        ship_set_flip(&refit.ships, i);
        refit.ship_count++;
    }
    return refit;
}

static void replace(Planner *planner, DesignId old)
{
    planner_advise(planner, COMMAND_OBSOLETE, "advice.obsolete", (Place){0},
                   &planner->snapshot->designs[old].name)
        ->with.obsolete = (Obsolete){old, true};
}

/* In peace, only every few years, since test fights take time. */
static void review_warships(Planner *planner)
{
    enum { YEARS_IN_PEACE = 4, YEARS_AT_WAR = 2 };
    const Snapshot *snapshot = planner->snapshot;
    DesignId current = designs_best(planner, ROLE_WARSHIP);
    Design design;
    if ((current != NO_DESIGN &&
         !planner_due(planner,
                      TURNS_IN_A_YEAR *
                          (planner->empire->bulletin.enemies ? YEARS_AT_WAR : YEARS_IN_PEACE))) ||
        !warships_draw_up(planner, current == NO_DESIGN ? NULL : &snapshot->designs[current],
                          &design))
        return;
    planner_advise(planner, COMMAND_DESIGN, "advice.design_warship", (Place){0}, &design.name)
        ->with.design = design;
    for (DesignId id = 0; id < snapshot->design_count; id++)
        if (snapshot->designs[id].stats.role == ROLE_WARSHIP && !snapshot->designs[id].obsolete)
            replace(planner, id);
}

void designs_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    uint32_t count = snapshot->design_count;
    for (DesignId id = 0; id < snapshot->design_count && count < DESIGN_LIMIT; id++) {
        const Design *design = &snapshot->designs[id];
        Design upgrade;
        if (design->obsolete || design->stats.role == ROLE_SCOUT ||
            design->stats.role == ROLE_WARSHIP ||
            !design_upgrade(planner->rules, planner->empire, design, &upgrade) ||
            design_check(planner->rules, planner->empire, &upgrade) != REASON_NONE ||
            upgrade.stats.mass_t >
                larger(design->stats.mass_t,
                       larger(planner->rules->campaign.fleets.yard_t, planner->empire->any_yard_t)))
            continue;
        planner_advise(planner, COMMAND_DESIGN, "advice.design", (Place){0}, &upgrade.name)
            ->with.design = upgrade;
        replace(planner, id);
        count++;
    }
    if (count < DESIGN_LIMIT && planner_commands_navy(planner))
        review_warships(planner);
}

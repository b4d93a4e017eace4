/* Keeps designs up to date. Civil ships take the best known components; warships are then adapted,
 * a part at a time, to the enemies that have been seen. Any thread. */
#include "game/ai/designs.h"

#include "game/ai/accounts.h"
#include "game/ai/areas.h"

enum { ADAPTING_STEPS = 24 };

/* What a warship must be able to do, besides fight. */
typedef struct {
    double speed_km_s, range_au;
    int64_t most_work;
} Brief;

static double priced(Planner *planner, const Design *design)
{
    int64_t cost_t[GOOD_LIMIT];
    design_cost(planner->rules, design, cost_t);
    double cost = 1;
    FOR_EACH_MINERAL(m, planner->rules)
        cost += (double)cost_t[m] * (1 + accounts_of(planner)->price[m]);
    return cost;
}

static double usefulness(Planner *planner, const ShipStats *stats)
{
    switch (stats->role) {
    case ROLE_FREIGHTER: return (double)stats->hold_t * stats->speed_km_s;
    case ROLE_SURVEY:
        return sqrt((double)((1 + stats->ore_survey) * (1 + stats->gravity_survey))) *
               stats->speed_km_s;
    case ROLE_COLONY: return (double)stats->settlers;
    case ROLE_WARSHIP: {
        /* A fleet of one school moves and fights as one. Which school is a matter of taste. */
        bool missiles = stats->weapons.launchers > 0;
        return (double)stats->strength *
               (missiles == (planner_whim(planner, ROLE_WARSHIP) < planner->doctrine->missile_taste)
                    ? 1.5
                    : 1);
    }
    default: return (double)stats->sensitivity;
    }
}

DesignId designs_best(Planner *planner, Role role)
{
    const Snapshot *snapshot = planner->snapshot;
    DesignId best = NO_DESIGN;
    double best_score = 0;
    for (DesignId id = 0; id < snapshot->design_count; id++) {
        const Design *design = &snapshot->designs[id];
        if (design->obsolete || design->stats.role != role)
            continue;
        double score = usefulness(planner, &design->stats) / priced(planner, design);
        if (score > best_score &&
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
    if (refit.design == NO_DESIGN || !yard || !accounts_of(planner)->solvent)
        return refit;
    const Design *latest = &designs[refit.design];
    double most_work = lesser((double)yard->output.shipbuilding * planner->doctrine->refit_years,
                              ratio((double)planner->empire->money / 2,
                                    planner->rules->campaign.colonies.money_per_work + 0.01));
    int64_t work = 0, total_t[GOOD_LIMIT] = {0};
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        const Design *design = &designs[fleet->ships[i].design];
        if (design->stats.role != ROLE_WARSHIP ||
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

static Brief write_brief(Planner *planner, const ShipStats *upgraded)
{
    const Snapshot *snapshot = planner->snapshot;
    const Doctrine *doctrine = planner->doctrine;
    PartId engine = design_best_part(planner->rules, planner->empire, PART_ENGINE);
    const PartDef *drive = &planner->rules->parts[engine];
    /* The speed of a ship that is all engine; ours are a share of that. */
    double top_km_s = ratio((double)drive->rating * 1000, (double)drive->mass_t);
    Brief brief = {top_km_s * doctrine->engine_share, doctrine->warship_range_au,
                   larger(upgraded->work, (int64_t)((double)accounts_of(planner)->shipbuilding *
                                                    doctrine->warship_years))};
    /* Whoever is faster chooses the range, and whether to fight at all. */
    for (const Contact *contact = snapshot->contacts;
         contact < snapshot->contacts + snapshot->contact_count; contact++)
        if (contact->place.kind == PLACE_FLEET && contact->strength > 0)
            brief.speed_km_s =
                greater(brief.speed_km_s, lesser(contact->speed_km_s * 1.05,
                                                 top_km_s * doctrine->engine_share * 1.3));
    return brief;
}

static double fitness(Planner *planner, const Brief *brief, const Design *design)
{
    ShipStats stats = design_stats(planner->rules, design, NULL);
    double speed = lesser(stats.speed_km_s / brief->speed_km_s, 1);
    double range = lesser(design_range_au(&stats) / brief->range_au, 1);
    double size = lesser((double)brief->most_work / (double)stats.work, 1);
    /* Strength takes no account of running out of missiles. */
    double salvos = ratio((double)stats.magazine, (double)stats.weapons.launchers);
    double endurance =
        stats.weapons.launchers > 0 ? lesser(salvos / planner->doctrine->salvos, 1) : 1;
    return (double)stats.strength / priced(planner, design) * speed * speed * range * size * size *
           endurance;
}

/* Adds a line for the best known component of a kind that the design lacks. */
static void fit_new_kind(const Planner *planner, Design *design, PartKind kind)
{
    PartId part = design_best_part(planner->rules, planner->empire, kind);
    for (uint32_t i = 0; i < design->part_count; i++)
        if (planner->rules->parts[design->parts[i].component].kind == kind)
            return;
    if (part != NO_RECORD && design->part_count < DESIGN_PART_LIMIT)
        design->parts[design->part_count++] = (DesignPart){part, 1};
}

/* A fleet holds only so many ships, so they grow with the shipyards. One of each sensor will do. */
static void enlarge(const Planner *planner, Design *design, int64_t most_work)
{
    double factor = (double)most_work / (double)design->stats.work;
    for (DesignPart *part = design->parts; part < design->parts + design->part_count; part++) {
        PartKind kind = planner->rules->parts[part->component].kind;
        if (kind != PART_PASSIVE_SENSOR && kind != PART_ACTIVE_SENSOR)
            part->count = (int32_t)lesser(part->count * factor, PART_COUNT_LIMIT);
    }
}

/* Adds or takes away one part at a time, for as long as that makes a better ship. */
static void adapt(Planner *planner, Design *design)
{
    Brief brief = write_brief(planner, &design->stats);
    enlarge(planner, design, brief.most_work);
    fit_new_kind(planner, design, PART_SHIELD);
    fit_new_kind(planner, design, PART_POINT_DEFENCE);
    fit_new_kind(planner, design, PART_ACTIVE_SENSOR);
    double best = fitness(planner, &brief, design);
    bool improved = true;
    for (int step = 0; step < ADAPTING_STEPS && improved; step++) {
        improved = false;
        for (uint32_t move = 0; move < 2 * design->part_count; move++) {
            int32_t *count = &design->parts[move / 2].count, change = move % 2 ? -1 : 1;
            *count += change;
            double tried =
                *count >= 1 && *count <= PART_COUNT_LIMIT ? fitness(planner, &brief, design) : 0;
            if (tried > best) {
                best = tried;
                improved = true;
            } else {
                *count -= change;
            }
        }
    }
    design->stats = design_stats(planner->rules, design, NULL);
}

void designs_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    uint32_t count = snapshot->design_count;
    for (DesignId id = 0; id < snapshot->design_count && count < DESIGN_LIMIT; id++) {
        const Design *design = &snapshot->designs[id];
        Design upgrade;
        if (design->obsolete || design->stats.role == ROLE_SCOUT ||
            !design_upgrade(planner->rules, planner->empire, design, &upgrade))
            continue;
        bool warship = design->stats.role == ROLE_WARSHIP;
        if (warship && id != designs_best(planner, ROLE_WARSHIP))
            continue;
        if (warship && design_check(planner->rules, planner->empire, &upgrade) == REASON_NONE)
            adapt(planner, &upgrade);
        if (design_check(planner->rules, planner->empire, &upgrade) != REASON_NONE)
            continue;
        planner_advise(planner, COMMAND_DESIGN, warship ? "advice.design_warship" : "advice.design",
                       (Place){0}, &upgrade.name)
            ->with.design = upgrade;
        planner_advise(planner, COMMAND_OBSOLETE, "advice.obsolete", (Place){0}, &design->name)
            ->with.obsolete = (Obsolete){id, true};
        count++;
    }
}

/* What each empire makes public every thirty days, and whether it can fight on. */
#include "game/sim/economy/colonies.h"
#include "game/sim/empires/empires.h"

enum { BULLETIN_DAYS = 30, ROUND_FIGURE = 100 };

/* In peace, what an empire once had is forgotten over about this long. */
#define MEMORY_YEARS 20.0

typedef struct {
    double industry, shipbuilding; /* of the colonies that are not blockaded */
    bool has_home;
} Means;

static void count_means(const Sim *sim, Means means[EMPIRE_LIMIT])
{
    for (EmpireId id = 0; id < sim->empire_count; id++)
        means[id] = (Means){0};
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        OrrComponents all = orr_system_components(orr_pulse_system(sim->pulse, id), HAS_COLONY);
        for (const Colony *colony = all.items; colony < (const Colony *)all.items + all.count;
             colony++) {
            means[colony->owner].has_home |= colony->is_home && !colony->is_occupied;
            means[colony->owner].industry += colony_industry(sim->rules, colony);
            means[colony->owner].shipbuilding +=
                colony->blockader == NO_EMPIRE ? (double)colony->output.shipbuilding : 0;
        }
    }
}

void bulletin_count_systems(const Sim *sim, Empire *empire)
{
    empire->bulletin.systems_known = 0;
    for (SystemId id = 0; id < sim->atlas->system_count; id++)
        empire->bulletin.systems_known += charts_of(sim, empire->id)[id].visited;
}

static void write_bulletin(const Sim *sim, Empire *empire, double industry)
{
    Bulletin *bulletin = &empire->bulletin;
    double *most = &books_of(sim, empire->id)->most_industry;
    if (!bulletin->enemies)
        *most *= 1 - (double)(BULLETIN_DAYS * ORR_DAY) / (double)ORR_YEAR / MEMORY_YEARS;
    *most = fmax(*most, industry);
    bulletin->industry_share = *most > 0 ? industry / *most : 1;
    bulletin->purse = larger(0, empire->money) / 2 / ROUND_FIGURE * ROUND_FIGURE;
    bulletin_count_systems(sim, empire);
    const Colony *capital = capital_of(sim, empire).colony;
    FOR_EACH_MINERAL(mineral, sim->rules)
        bulletin->market_t[mineral] = capital->stock[mineral] / ROUND_FIGURE * ROUND_FIGURE;
}

static void write_bulletins(const Sim *sim, Means means[EMPIRE_LIMIT])
{
    count_means(sim, means);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        if (empire_contends(empire_of(sim, id)))
            write_bulletin(sim, empire_of(sim, id), means[id].industry);
}

void bulletins_update(const Sim *sim)
{
    Means means[EMPIRE_LIMIT];
    write_bulletins(sim, means);
}

/* The strongest enemy that it can no longer field a fleet against, once most of its industry is
 * gone; or NO_EMPIRE. */
static EmpireId find_victor(const Sim *sim, const Empire *empire, const Means *means)
{
    const ConquestRules *numbers = &sim->rules->campaign.conquest;
    const Empire *victor = NULL;
    if (!empire_contends(empire) ||
        empire->bulletin.industry_share >= numbers->capitulation_industry_share)
        return NO_EMPIRE;
    for (const Empire *enemy = empire_of(sim, 0); enemy < empire_of(sim, sim->empire_count);
         enemy++)
        if (empire_contends(enemy) && empire_at_war(empire, enemy->id) &&
            (!victor || enemy->score.fleet > victor->score.fleet))
            victor = enemy;
    bool is_helpless = victor &&
                       (double)empire->score.fleet <
                           numbers->capitulation_fleet_share * (double)victor->score.fleet &&
                       means[empire->id].shipbuilding <=
                           numbers->capitulation_fleet_share * means[victor->id].shipbuilding;
    /* A blockade alone does not end a people that has its home world, or has won it back. */
    return is_helpless && !means[empire->id].has_home ? victor->id : NO_EMPIRE;
}

static void take_stock(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    Means means[EMPIRE_LIMIT];
    write_bulletins(sim, means);
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        EmpireId victor = find_victor(sim, empire_of(sim, id), means);
        if (victor != NO_EMPIRE)
            conquest_take_empire(shared, id, victor);
    }
}

EMPIRE_RULE(capitulation, BULLETIN_DAYS, .name = "base:capitulation", .run = take_stock,
            AFTER("base:surrender"), .writes = STATECRAFT);

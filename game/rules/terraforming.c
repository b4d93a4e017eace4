/* Work is the distance that temperature, pressure and oxygen have to go, each at its own price. So
 * it does not matter by what road a world has come, and a script may change a climate meanwhile. */
#include "game/rules/terraforming.h"

/* Less work than this is only rounding. */
#define NO_WORK 1e-3

/* On this scale a vacuum is as far from Earth's air as 16 bar is. */
static double thickness(double pressure_bar)
{
    return sqrt(sqrt(pressure_bar));
}

static double within(double value, double low, double high)
{
    return fmax(low, fmin(high, value));
}

static double size_of(const Body *world)
{
    return world->radius_km / EARTH_RADIUS_KM;
}

static Climate climate_at(const Rules *rules, const Body *world, uint32_t stage)
{
    const ColonyRules *ideal = &rules->campaign.colonies;
    const StageDef *def = &rules->stages[stage];
    Climate goal;
    goal.temperature_k = within(world->temperature_k, ideal->ideal_temperature_k - def->within_k,
                                ideal->ideal_temperature_k + def->within_k);
    goal.pressure_bar =
        within(world->pressure_bar, ideal->ideal_pressure_bar / def->within_pressure,
               ideal->ideal_pressure_bar * def->within_pressure);
    goal.oxygen_share = fmax(world->oxygen_share, def->oxygen_share);
    return goal;
}

Body terraforming_goal(const Rules *rules, const Body *world, uint32_t stage)
{
    Climate climate = climate_at(rules, world, stage);
    Body goal = *world;
    goal.temperature_k = climate.temperature_k;
    goal.pressure_bar = climate.pressure_bar;
    goal.oxygen_share = climate.oxygen_share;
    return goal;
}

double terraforming_work(const Rules *rules, const Body *world, uint32_t stage)
{
    const ColonyRules *prices = &rules->campaign.colonies;
    Climate goal = climate_at(rules, world, stage);
    return size_of(world) * (prices->work_per_k * fabs(goal.temperature_k - world->temperature_k) +
                             prices->work_for_air * fabs(thickness(goal.pressure_bar) -
                                                         thickness(world->pressure_bar)) +
                             prices->work_for_oxygen * (goal.oxygen_share - world->oxygen_share));
}

uint32_t terraforming_next_stage(const Rules *rules, const Body *world)
{
    uint32_t stage = 0;
    while (stage < rules->stage_count && terraforming_work(rules, world, stage) < NO_WORK)
        stage++;
    return stage;
}

Climate terraforming_advance(const Rules *rules, const Body *world, double work)
{
    Body now = *world;
    for (uint32_t stage = 0; stage < rules->stage_count && work > 0; stage++) {
        double left = terraforming_work(rules, &now, stage);
        Body goal = terraforming_goal(rules, &now, stage);
        if (left > work) {
            double share = work / left, from = thickness(now.pressure_bar);
            double thick = from + share * (thickness(goal.pressure_bar) - from);
            goal.pressure_bar = thick * thick * thick * thick;
            goal.temperature_k =
                now.temperature_k + share * (goal.temperature_k - now.temperature_k);
            goal.oxygen_share = now.oxygen_share + share * (goal.oxygen_share - now.oxygen_share);
        }
        now = goal;
        work -= left;
    }
    return (Climate){now.temperature_k, now.pressure_bar, now.oxygen_share};
}

Reason terraforming_check(const Rules *rules, const StarSystem *star, const Site *site,
                          const Colony *colony)
{
    const ColonyRules *numbers = &rules->campaign.colonies;
    Body scratch;
    const Body *world = atlas_body(star, site->body, &scratch);
    if (!body_is_solid(world) || body_gravity(world) < numbers->least_air_gravity)
        return REASON_HOLDS_NO_AIR;
    if ((colony && colony->is_home) || (world->oxygen_share >= numbers->living_oxygen_share &&
                                        colony_habitability(rules, world).total > 0))
        return REASON_BREATHABLE;
    world = colony_world(star, site, &scratch);
    if (terraforming_next_stage(rules, world) == rules->stage_count)
        return REASON_BREATHABLE;
    Body goal = terraforming_goal(rules, world, rules->stage_count - 1);
    return reason_unless(colony_habitability(rules, &goal).total > 0, REASON_WRONG_GRAVITY);
}

double terraforming_most(const Rules *rules, const Body *world)
{
    return rules->campaign.colonies.most_terraforming * size_of(world);
}

double terraforming_pace(const Rules *rules, const Empire *empire, const Colony *colony,
                         const Site *site, const Body *world, double rating)
{
    return fmin(rating, terraforming_most(rules, world)) *
           colony_bonus(rules, empire, colony, site, MODIFIER_TERRAFORMING);
}

OrrTime terraforming_date(OrrTime now, double work, double pace)
{
    if (!(work < pace * 1000))
        return ORR_NEVER;
    double steps = ceil(work / pace * ORR_YEAR / TERRAFORMING_PERIOD);
    OrrTime last = now - (now % TERRAFORMING_PERIOD + TERRAFORMING_PERIOD) % TERRAFORMING_PERIOD;
    return last + (OrrTime)steps * TERRAFORMING_PERIOD;
}

BuildingId terraforming_building(const Rules *rules, const Empire *empire)
{
    BuildingId best = NO_RECORD;
    for (BuildingId id = 0; id < (BuildingId)rules->building_count; id++)
        if (rules->buildings[id].terraforming >
                (best == NO_RECORD ? 0 : rules->buildings[best].terraforming) &&
            empire_knows(empire, rules->buildings[id].tech))
            best = id;
    return best;
}

double terraforming_planned(const Rules *rules, const Colony *colony)
{
    const Queue *queue = &colony->queues[QUEUE_BUILDINGS];
    double rating = 0;
    for (uint32_t i = 0; i < rules->building_count; i++)
        rating += (double)rules->buildings[i].terraforming * colony->buildings[i];
    for (const Project *project = queue->projects; project < queue->projects + queue->count;
         project++)
        rating += (double)rules->buildings[project->item].terraforming * project->count;
    return rating;
}

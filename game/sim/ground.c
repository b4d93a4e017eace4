/* What lies under a body. Each has a random stream of its own, so the order of surveys is of no
 * account, and a belt body costs nothing until someone looks. */
#include "game/sim/galaxy.h"

#include <orrery/random.h>

static Deposit make_deposit(const GalaxyRules *numbers, double size, double richness,
                            OrrRandom *random)
{
    double luck = orr_random_between(random, 0.4, 1.4);
    int64_t tonnes =
        100 * (int64_t)ceil((double)numbers->ore_t * size * richness * luck * luck / 100);
    double ease = orr_random_between(random, 0.15, 0.9) * sqrt(sqrt(richness));
    int64_t accessibility =
        smaller(1000, larger(numbers->least_accessibility, 50 * (int64_t)(ease * 20 + 0.5)));
    return (Deposit){tonnes, tonnes, tonnes > 0 ? (int32_t)accessibility : 0};
}

Site galaxy_site(const GalaxyLayout *galaxy, SystemId system, BodyId id)
{
    const Rules *rules = galaxy->rules;
    const GalaxyRules *numbers = &rules->campaign.galaxy;
    Body scratch;
    const Body *body = atlas_body(&galaxy->atlas->systems[system], id, &scratch);
    OrrRandom random =
        orr_random_stream(orr_hash_u64(orr_hash_u64(galaxy->seed, system), id), STREAM_GROUND);
    Site site = {system, id, .habitability = colony_habitability(rules, body).total,
                 .anomaly = NO_RECORD};

    int64_t ring =
        smaller(galaxy->layouts[system].jumps_from_home, ORR_COUNT(numbers->richness_by_jumps) - 1);
    double size = fmin(1.2, sqrt(body->radius_km / EARTH_RADIUS_KM));
    bool is_large = galaxy_lists(galaxy, system, id);
    uint32_t certain = orr_random_below(&random, MINERAL_COUNT); /* a large body is never barren */
    for (uint32_t mineral = 0; mineral < MINERAL_COUNT; mineral++)
        if (orr_random_between(&random, 0, 1) < numbers->ore_chance ||
            (is_large && mineral == certain))
            site.deposits[mineral] =
                make_deposit(numbers, size, numbers->richness_by_jumps[ring], &random);
    if (is_large && rules->anomaly_count > 0 &&
        orr_random_between(&random, 0, 1) < numbers->anomaly_chance)
        site.anomaly = (AnomalyId)orr_random_below(&random, rules->anomaly_count);
    return site;
}

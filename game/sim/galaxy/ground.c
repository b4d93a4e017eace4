/* What lies under a body. Each has a random stream of its own, so the order of surveys is of no
 * account, and a belt body costs nothing until someone looks. */
#include "game/sim/galaxy/ground.h"
#include "game/sim/galaxy/features.h"

#include <orrery/random.h>

#include <string.h>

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

static Site barren_site(const GalaxyLayout *galaxy, SystemId system, BodyId id, Deposit *deposits)
{
    Body scratch;
    const Body *body = atlas_body(&galaxy->atlas->systems[system], id, &scratch);
    return (Site){system,
                  id,
                  deposits,
                  galaxy->rules->good_count,
                  .habitability = colony_habitability(galaxy->rules, body).total,
                  .anomaly = NO_RECORD};
}

Site ground_make_site(const GalaxyLayout *galaxy, SystemId system, BodyId id, Deposit *deposits)
{
    const Rules *rules = galaxy->rules;
    const GalaxyRules *numbers = &rules->campaign.galaxy;
    Body scratch;
    const Body *body = atlas_body(&galaxy->atlas->systems[system], id, &scratch);
    OrrRandom random =
        orr_random_stream(orr_hash_u64(orr_hash_u64(galaxy->seed, system), id), STREAM_GROUND);
    Site site = barren_site(galaxy, system, id, deposits);

    int64_t ring =
        smaller(galaxy->layouts[system].jumps_from_home, ORR_COUNT(numbers->richness_by_jumps) - 1);
    double size = fmin(1.2, sqrt(body->radius_km / EARTH_RADIUS_KM));
    bool is_large = galaxy_lists(galaxy, system, id);
    Good ores[GOOD_LIMIT];
    uint32_t count = 0;
    FOR_EACH_MINERAL(mineral, rules)
        if (rules->goods[mineral].in_deposits)
            ores[count++] = mineral;
    /* A large body is never barren. */
    uint32_t certain = orr_random_below(&random, count > 0 ? count : 1);
    for (uint32_t i = 0; i < count; i++)
        if (orr_random_between(&random, 0, 1) < numbers->ore_chance || (is_large && i == certain))
            deposits[ores[i]] =
                make_deposit(numbers, size, numbers->richness_by_jumps[ring], &random);
    if (is_large && rules->anomaly_count > 0 &&
        orr_random_between(&random, 0, 1) < numbers->anomaly_chance)
        site.anomaly = (AnomalyId)orr_random_below(&random, rules->anomaly_count);
    return site;
}

OrrEntity ground_entity(OrrSystem *system, BodyId body)
{
    Ground *ground = find_ground(system, body);
    if (!ground) {
        const GalaxyLayout *galaxy = &sim_of(system)->galaxy;
        SystemId id = orr_system_index(system);
        uint32_t goods = galaxy->rules->good_count;
        ground = add_entity_with(system, HAS_GROUND);
        /* A forecast counts on nothing that has yet to be found. */
        Site site = (sim_of(system)->is_forecast ? barren_site : ground_make_site)(
            galaxy, id, body, VECTOR(Deposit, goods));
        *ground = (Ground){site,
                           VECTOR(Deposit, goods),
                           VECTOR(OldSurface, 0),
                           VECTOR(OldOre, 0),
                           goods,
                           .finder = NO_EMPIRE,
                           .has_features = true,
                           .listed = galaxy_lists(galaxy, id, body)};
        if (!sim_of(system)->is_forecast)
            features_place(galaxy, &ground->site);
        FOR_EACH_MINERAL(mineral, galaxy->rules) {
            ground->as_found[mineral] = ground->site.deposits[mineral];
            star_of(system)->flows.gained[mineral] += ground->as_found[mineral].left_t;
        }
    }
    OrrComponents all = orr_system_components(system, HAS_GROUND);
    return all.entities[ground - (Ground *)all.items];
}

static void forget_surface(Ground *ground, uint32_t index)
{
    orr_fields_release(&traits_fields, &ground->old_surfaces[index].traits);
    ground->old_surfaces[index] = ground->old_surfaces[--ground->old_surface_count];
}

static void remember_surface(Ground *ground, EmpireId empire)
{
    const Site *site = &ground->site;
    OldSurface *old = VECTOR_PUSH(ground->old_surfaces, ground->old_surface_count);
    *old =
        (OldSurface){empire, site->is_altered, site->climate, .habitability = site->habitability};
    for (uint32_t i = 0; i < site->traits.count; i++)
        traits_add(&old->traits, site->traits.items[i].trait, ORR_NEVER);
}

void ground_set_climate(OrrSystem *system, BodyId body, Climate climate)
{
    OrrEntity entity = ground_entity(system, body);
    Ground *ground = orr_entity_get(system, entity, HAS_GROUND);
    Site *site = &ground->site;
    EmpireSet present = empires_present(system), settled = present;
    for (uint32_t i = ground->old_surface_count; i-- > 0;) {
        EmpireSet whose = empire_bit(ground->old_surfaces[i].empire % EMPIRE_LIMIT);
        settled |= whose;
        if (present & whose)
            forget_surface(ground, i);
    }
    for (EmpireId id = 0; id < sim_of(system)->empire_count; id++)
        if (!(settled & empire_bit(id)))
            remember_surface(ground, id);

    Body scratch;
    site->is_altered = true;
    site->climate = climate;
    site->habitability =
        colony_habitability(sim_of(system)->rules, colony_world(bodies_of(system), site, &scratch))
            .total;
    if (orr_entity_get(system, entity, HAS_COLONY))
        orr_entity_changed(system, entity, HAS_COLONY);
}

void ground_remember_ore(OrrSystem *system, BodyId body, EmpireId empire)
{
    Ground *ground = find_ground(system, body);
    uint32_t at = ground_old_ore_index(ground, empire);
    if (!(ground->ore_known_to & empire_bit(empire))) {
        OldOre *last = VECTOR_PUSH(ground->old_ores, ground->old_ore_count);
        for (; last > ground->old_ores + at; last--)
            last[0] = last[-1];
        *last = (OldOre){.deposits = VECTOR(Deposit, ground->good_count),
                         .good_count = ground->good_count};
        ground->ore_known_to |= empire_bit(empire);
    }
    OldOre *old = &ground->old_ores[at];
    old->date = orr_system_date(system);
    memcpy(old->deposits, ground->site.deposits, ground->good_count * sizeof(Deposit));
}

void ground_revisit(const OrrSystem *system, EmpireId empire)
{
    OrrComponents all = orr_system_components(system, HAS_GROUND);
    for (Ground *ground = all.items; ground < (Ground *)all.items + all.count; ground++)
        for (uint32_t i = ground->old_surface_count; i-- > 0;)
            if (ground->old_surfaces[i].empire == empire)
                forget_surface(ground, i);
}

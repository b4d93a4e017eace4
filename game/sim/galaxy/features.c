/* Each trait has a random stream of its own on each body, so a mod that adds one moves no other,
 * and no ore. */
#include "game/sim/galaxy/features.h"
#include "game/content/traits.h"

#include <orrery/random.h>

#include <string.h>

static bool is_named(const Whereabouts *where, const Body *body)
{
    for (uint32_t i = 0; !body->generated && i < where->body_count; i++)
        if (strcmp(where->bodies[i], body->id) == 0)
            return true;
    return false;
}

static bool is_within(Bounds bounds, double value)
{
    return value >= bounds.least && (bounds.most == 0 || value <= bounds.most);
}

static bool is_among(const BodyKind *kinds, uint32_t count, BodyKind kind)
{
    for (uint32_t i = 0; i < count; i++)
        if (kinds[i] == kind)
            return true;
    return count == 0;
}

static bool may_be_on(const Whereabouts *where, const StarSystem *star, const Body *body)
{
    return where->chance > 0 && is_among(where->kinds, where->kind_count, body->kind) &&
           is_among(where->parents, where->parent_count, star->bodies[body->parent].kind) &&
           is_within(where->temperature_k, body->temperature_k) &&
           is_within(where->pressure_bar, body->pressure_bar) &&
           is_within(where->oxygen_share, body->oxygen_share) &&
           is_within(where->gravity, body_gravity(body)) &&
           is_within(where->radius_km, body->radius_km);
}

uint32_t features_find(const GalaxyLayout *galaxy, SystemId system, BodyId id,
                       HeldTrait found[FEATURE_LIMIT])
{
    const Rules *rules = galaxy->rules;
    const StarSystem *star = &galaxy->atlas->systems[system];
    Body scratch;
    const Body *body = atlas_body(star, id, &scratch);
    uint32_t count = 0;
    if (!body_is_solid(body) || body->parent == NO_BODY ||
        rules->campaign.galaxy.most_features == 0)
        return 0;
    for (TraitId trait = 0; count < FEATURE_LIMIT && trait < (TraitId)rules->trait_count; trait++)
        if (is_named(&rules->traits[trait].found, body))
            found[count++] = (HeldTrait){.trait = trait};
    uint64_t seed = orr_hash_u64(orr_hash_u64(galaxy->seed, system), id);
    uint32_t most = count > 0 ? 0 : (uint32_t)rules->campaign.galaxy.most_features;
    for (TraitId trait = 0; count < most && trait < (TraitId)rules->trait_count; trait++) {
        const TraitDef *def = &rules->traits[trait];
        if (!may_be_on(&def->found, star, body))
            continue;
        OrrRandom random = orr_random_stream(orr_hash_text(seed, def->id), STREAM_FEATURES);
        if (orr_random_between(&random, 0, 1) < def->found.chance)
            found[count++] = (HeldTrait){.trait = trait};
    }
    return count;
}

void features_place(const GalaxyLayout *galaxy, Site *site)
{
    HeldTrait found[FEATURE_LIMIT];
    uint32_t count = features_find(galaxy, site->system, site->body, found);
    for (uint32_t i = 0; i < count; i++)
        traits_add(&site->traits, found[i].trait, ORR_NEVER);
}

void features_clear(const Rules *rules, Traits *traits)
{
    for (uint32_t i = traits->count; i-- > 0;)
        if (whereabouts_exist(&rules->traits[traits->items[i].trait].found))
            traits_remove(traits, traits->items[i].trait);
}

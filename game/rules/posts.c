#include "game/rules/posts.h"

static Post post_of_size(const Rules *rules, Place place, double size)
{
    Post post = {place, .size = size};
    for (uint32_t i = 0; i < rules->modifier_count; i++)
        post.stake[i] = size;
    return post;
}

Post post_of_colony(const Rules *rules, const Colony *colony)
{
    const ColonyOutput *output = &colony->output;
    Post post = post_of_size(rules, colony_place(colony), (double)output->workers + 1);
    post.stake[MODIFIER_MINING] = 0;
    FOR_EACH_MINERAL(mineral, rules)
        post.stake[MODIFIER_MINING] += (double)colony->mined_t[mineral];
    post.stake[MODIFIER_REFINING] = (double)output->refining_t;
    post.stake[MODIFIER_CONSTRUCTION] = (double)output->construction;
    post.stake[MODIFIER_SHIPBUILDING] = (double)output->shipbuilding;
    post.stake[MODIFIER_RESEARCH] = (double)output->research;
    post.stake[MODIFIER_GROWTH] = (double)larger(0, output->growth);
    post.stake[MODIFIER_DEFENCE] = (double)output->defence;
    post.stake[MODIFIER_UPKEEP] = (double)output->upkeep;
    post.stake[MODIFIER_TRAINING] = (double)output->training;
    post.stake[MODIFIER_UNREST] = colony->unrest * post.size;
    return post;
}

Post post_of_fleet(const Rules *rules, const Fleet *fleet)
{
    return post_of_size(rules, place_at(PLACE_FLEET, fleet->system, fleet->id),
                        (double)fleet->stats.strength);
}

Post post_of_chief(const Rules *rules)
{
    return post_of_size(rules, CHIEF_SCIENTIST, 1);
}

void posts_compare(const Rules *rules, Post *posts, uint32_t count)
{
    if (count == 0)
        return;
    Post whole = {0};
    for (const Post *post = posts; post < posts + count; post++) {
        whole.size += post->size;
        for (uint32_t i = 0; i < rules->modifier_count; i++)
            whole.stake[i] += post->stake[i];
    }
    for (Post *post = posts; post < posts + count; post++) {
        post->size /= fmax(1, whole.size);
        for (uint32_t i = 0; i < rules->modifier_count; i++)
            post->stake[i] /= fmax(1, whole.stake[i]);
    }
}

Talents person_talents(const Rules *rules, const Empire *empire, const Person *person)
{
    Talents talents = {{0}};
    for (uint32_t i = 0; i < person->traits.count; i++)
        trait_add_bonuses(rules, person->traits.items[i].trait, empire, talents.bonus,
                          rules->modifier_count);
    return talents;
}

double post_worth(const Rules *rules, const Post *post, const Talents *talents)
{
    double worth = 0;
    for (uint32_t i = 0; i < rules->modifier_count; i++)
        worth += talents->bonus[i] * post->stake[i] * rules->campaign.people.worth[i];
    return worth;
}

OrrTime post_arrival(const Rules *rules, OrrTime date)
{
    OrrTime period = PEOPLE_REVIEW_DAYS * ORR_DAY,
            earliest = date + larger(1, rules->campaign.people.travel_days * ORR_DAY);
    return earliest + ((-earliest % period) + period) % period;
}

#include "game/rules/technologies.h"

static bool is_ruled_out(const Rules *rules, const Empire *empire, TechId tech)
{
    for (uint32_t i = 0; i < rules->techs[tech].exclude_count; i++)
        if (empire->techs[rules->techs[tech].excludes[i]])
            return true;
    return false;
}

bool technology_is_open(const Rules *rules, const Empire *empire, TechId tech)
{
    const TechDef *def = &rules->techs[tech];
    if (empire->techs[tech] || def->found_only)
        return false;
    for (uint32_t i = 0; i < def->after_count; i++)
        if (!empire->techs[def->after[i]])
            return false;
    return !is_ruled_out(rules, empire, tech);
}

bool technologies_remain(const Rules *rules, const Empire *empire)
{
    for (TechId id = 0; id < (TechId)rules->tech_count; id++)
        if (technology_is_open(rules, empire, id))
            return true;
    return false;
}

typedef struct {
    const Rules *rules;
    const Empire *empire;
    const bool *closed;
    Reason *obstacles;
    bool visited[TECH_LIMIT];
} Search;

/* The rules have no loop of prerequisites, so this ends. */
static Reason find_obstacle(Search *search, TechId id)
{
    const TechDef *tech = &search->rules->techs[id];
    if (search->visited[id])
        return search->obstacles[id];
    search->visited[id] = true;
    if (search->empire->techs[id])
        return search->obstacles[id] = REASON_NONE;
    bool is_excluded =
        (search->closed && search->closed[id]) || is_ruled_out(search->rules, search->empire, id);
    Reason obstacle =
        is_excluded ? REASON_EXCLUDED : reason_unless(!tech->found_only, REASON_FOUND_ONLY);
    for (uint32_t i = 0; i < tech->after_count && !obstacle; i++)
        obstacle = find_obstacle(search, tech->after[i]);
    return search->obstacles[id] = obstacle;
}

void technologies_find_obstacles(const Rules *rules, const Empire *empire, const bool *closed,
                                 Reason *obstacles) /* NOLINT(readability-non-const-parameter) */
{
    Search search = {rules, empire, closed, obstacles, {false}};
    for (TechId id = 0; id < (TechId)rules->tech_count; id++)
        (void)find_obstacle(&search, id);
}

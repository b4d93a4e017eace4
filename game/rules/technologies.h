/* Which technologies an empire's labs can still reach. Any thread. */
#pragma once

#include "game/protocol/empire.h"

/* Whether its labs could start on it today. */
bool technology_is_open(const Rules *rules, const Empire *empire, TechId tech);

/* Whether they could start on anything. */
bool technologies_remain(const Rules *rules, const Empire *empire);

/* Fills `obstacles`, by TechId, with why each can never be researched as things stand: it, or
 * something that it needs, is REASON_FOUND_ONLY or REASON_EXCLUDED. What is known has none.
 * `closed` is by TechId too, and marks any that are to count as excluded; it may be NULL. */
void technologies_find_obstacles(const Rules *rules, const Empire *empire, const bool *closed,
                                 Reason *obstacles);

static inline bool technology_changes_a_rule(const TechDef *tech)
{
    return tech->effect[0] || tech->opens_gates;
}

static inline bool technology_is_queued(const Empire *empire, TechId tech)
{
    for (uint32_t i = 0; i < empire->research_count; i++)
        if (empire->research_queue[i] == tech)
            return true;
    return false;
}

/* Marks in `closed`, by TechId, those that the technology excludes. */
static inline void technology_mark_excluded(const TechDef *tech, bool *closed)
{
    for (uint32_t i = 0; i < tech->exclude_count; i++)
        closed[tech->excludes[i]] = true;
}

/* How near an empire is to a victory that is won by having enough of something. Any thread. */
#pragma once

#include "game/protocol/empire.h"

static inline int64_t victory_measure(const Empire *empire, Goal goal)
{
    switch (goal) {
    case GOAL_MONEY: return empire->money;
    case GOAL_COLONIES: return empire->colony_count;
    case GOAL_TECHNOLOGIES: return empire->tech_count;
    default: return empire->score.total;
    }
}

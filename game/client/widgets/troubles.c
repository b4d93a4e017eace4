/* Blockades and garrisons, in the same words wherever they are shown. Main thread only. */
#include "game/client/widgets/pieces.h"
#include "game/rules/invasion.h"

Reason trouble_stall(const Colony *colony)
{
    return colony->queues[QUEUE_SHIPS].stall ? colony->queues[QUEUE_SHIPS].stall
                                             : colony->queues[QUEUE_BUILDINGS].stall;
}

bool trouble_is_governors(const Screen *screen, const Colony *colony)
{
    return !colony->is_capital && !colony->queues[QUEUE_SHIPS].stall &&
           reason_good(screen->rules, trouble_stall(colony)) != NO_RECORD &&
           colony_governor(&screen->snapshot->empire, colony) == AUTOMATION_AUTO;
}

bool trouble_is_unguarded(const Rules *rules, const Colony *colony)
{
    return colony->unguarded_days > 0 && colony->troops < invasion_garrison_needed(rules, colony);
}

static const char *days_left(Screen *screen, int32_t limit, int32_t gone)
{
    return units_duration(screen, (double)(larger(1, limit - gone) * ORR_DAY));
}

const char *trouble_blockade(Screen *screen, const Colony *colony)
{
    bool surrenders = invasion_is_outpost(screen->rules, colony->stock[GOOD_PEOPLE]);
    return say(
        screen, surrenders ? "trouble.blockade.outpost" : "trouble.blockade", "place",
        name_of_place(screen, colony_place(colony)), "empire",
        name_of_empire(screen, colony->blockader), "time",
        days_left(screen, screen->rules->campaign.combat.blockade_days, colony->blockade_days));
}

const char *trouble_garrison(Screen *screen, const Colony *colony)
{
    int64_t lacking = invasion_garrison_needed(screen->rules, colony) - colony->troops;
    return say(
        screen, "trouble.garrison", "place", name_of_place(screen, colony_place(colony)), "count",
        piece_number(screen, lacking), "empire", name_of_empire(screen, colony->claimant), "time",
        days_left(screen, screen->rules->campaign.conquest.revolt_days, colony->unguarded_days));
}

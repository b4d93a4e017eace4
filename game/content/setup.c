#include "game/content/setup.h"

bool game_setup_check(const Rules *rules, const GameSetup *setup, OrrError *error)
{
    if (setup->systems < 2 || setup->systems > SYSTEM_LIMIT)
        return orr_fail(error, "a galaxy has from 2 to %d systems, not %u", SYSTEM_LIMIT,
                        setup->systems);
    if (setup->rivals >= EMPIRE_LIMIT)
        return orr_fail(error, "a game has at most %d rivals, not %u", EMPIRE_LIMIT - 1,
                        setup->rivals);
    if (setup->rivals >= setup->systems)
        return orr_fail(error, "%u rivals need at least %u systems, a home for each empire",
                        setup->rivals, setup->rivals + 1);
    if ((uint32_t)setup->difficulty >= rules->difficulty_count)
        return orr_fail(error, "there is no difficulty number %d", setup->difficulty);
    return true;
}

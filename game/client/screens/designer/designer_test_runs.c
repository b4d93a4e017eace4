/* Runs the designer's test fights, as a deferred system, and starts again when either side
 * changes. Main thread only. */
#include "game/client/screens/designer/designer_view.h"
#include "game/client/widgets/matchups.h"

enum { RUNS = 200 };

const Design *designer_picked(const Screen *screen, DesignPick pick)
{
    if (pick.owner == screen_empire(screen) && pick.id == NO_DESIGN)
        return &((const DesignerState *)screen->state)->draft;
    return snapshot_design(screen->snapshot, pick.owner, pick.id);
}

bool designer_test_is_done(const TestFight *test)
{
    return test->tally.runs >= RUNS;
}

/* The strongest that is known of another empire; failing that, of the player's. */
static DesignPick likeliest_opponent(const Snapshot *snapshot)
{
    const KnownDesign *foe = matchup_likeliest_foe(snapshot);
    if (foe)
        return (DesignPick){foe->owner, foe->id};
    DesignPick pick = {snapshot->empire.id, NO_DESIGN};
    int64_t strongest = 0;
    for (DesignId id = 0; id < snapshot->design_count; id++) {
        if (!snapshot->designs[id].obsolete && snapshot->designs[id].stats.strength > strongest) {
            strongest = snapshot->designs[id].stats.strength;
            pick.id = id;
        }
    }
    return pick;
}

static void settle_sides(Screen *screen, TestFight *test)
{
    if (!test->open || !designer_picked(screen, test->picks[0]))
        test->picks[0] = (DesignPick){screen_empire(screen), NO_DESIGN};
    if (!test->has_opponent || !designer_picked(screen, test->picks[1]))
        test->picks[1] = likeliest_opponent(screen->snapshot);
    if (designer_foreign(screen) && !test->open)
        test->picks[1] = ((const DesignerState *)screen->state)->foreign;
    test->has_opponent |= test->open || designer_foreign(screen);
    test->counted_by_hand &= test->open;
    const Design *const designs[] = {designer_picked(screen, test->picks[0]),
                                     designer_picked(screen, test->picks[1])};
    if (!test->counted_by_hand)
        matchup_match_prices(designs, TEST_SHIP_LIMIT, test->ships);
    for (uint32_t side = 0; side < 2; side++) {
        Prowess prowess = test->picks[side].owner == screen_empire(screen)
                              ? prowess_of_empire(&screen->snapshot->empire)
                              : (Prowess){0};
        if (prowess.damage != test->prowess[side].damage ||
            prowess.protection != test->prowess[side].protection || test->rules != screen->rules ||
            test->ships[side] != test->fought_ships[side] ||
            !designer_has_same_parts(designs[side], &test->fought[side]))
            test->tally = (DuelTally){0};
        test->fought[side] = *designs[side];
        test->prowess[side] = prowess;
        test->fought_ships[side] = test->ships[side];
    }
    test->rules = screen->rules;
}

static bool fight_once(void *context)
{
    TestFight *test = context;
    const Force forces[2] = {{{{&test->fought[0], test->fought_ships[0]}}, 1, test->prowess[0]},
                             {{{&test->fought[1], test->fought_ships[1]}}, 1, test->prowess[1]}};
    duel_fight(test->rules, forces, &test->tally);
    return !designer_test_is_done(test);
}

void designer_run_test(Screen *screen)
{
    TestFight *test = &((DesignerState *)screen->state)->test;
    settle_sides(screen, test);
    if ((test->open || test->fought[0].stats.strength > 0) && !designer_test_is_done(test))
        screen_defer(screen, "fights", fight_once, test);
}

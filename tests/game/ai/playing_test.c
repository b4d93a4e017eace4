/* The AI against the real sim. The test plays the first empire with it, from outside. */
#include "game/ai/ai.h"
#include "game/content/content.h"
#include "game/sim/sim.h"
#include "support/base_game.h"
#include "support/payload.h"
#include "support/test.h"

typedef struct {
    Content *content;
    Atlas *atlas;
    Sim *sim;
    OrrArena arena;
} Table;

static Table sit_down(uint64_t seed, uint32_t systems, uint32_t rivals)
{
    OrrError error;
    Table table = {content_load(&(ContentDef){0}, &error)};
    ck_assert_msg(table.content, "%s", error.message);
    table.atlas = atlas_create(table.content, seed, systems);
    const Rules *rules = content_rules(table.content);
    GameSetup setup = {seed, systems, rivals, rules->campaign.start.difficulty};
    table.sim = sim_create(
        &(SimDef){.rules = rules, .atlas = table.atlas, .setup = setup, .seat = SEAT_IDLE}, &error);
    ck_assert_msg(table.sim, "%s", error.message);
    return table;
}

static void get_up(Table *table)
{
    sim_destroy(table->sim);
    atlas_destroy(table->atlas);
    content_destroy(table->content);
    orr_arena_release(&table->arena);
}

/* Moves on to the next turn, and gives what the first empire sees, as if the AI ran it. */
static Snapshot next_turn(Table *table)
{
    OrrPulse *pulse = sim_pulse(table->sim);
    orr_pulse_advance(pulse, (orr_pulse_date(pulse) / AI_TURN + 1) * AI_TURN);
    orr_arena_reset(&table->arena);
    Snapshot snapshot = *sim_snapshot(table->sim, PLAYER, false, &table->arena);
    snapshot.empire.run_by_ai = true;
    return snapshot;
}

TEST(ai_builds_an_empire_and_is_seldom_refused)
{
    Table table = sit_down(3, 10, 1);
    uint32_t given = 0, refused = 0, areas = 0;
    for (int turn = 0; turn < 20 * ORR_YEAR / AI_TURN; turn++) {
        Snapshot snapshot = next_turn(&table);
        AdviceList advice = ai_advise(&snapshot, ALL_AREAS, false, &table.arena);
        ck_assert(advice.count == 0 ||
                  ai_business(snapshot.rules, &snapshot.empire, snapshot.date) != BUSINESS_NONE);
        for (uint32_t i = 0; i < advice.count; i++, given++) {
            refused += sim_command(table.sim, &advice.items[i].command) != REASON_NONE;
            areas |= AREA_BIT(advice.items[i].area);
        }
    }
    ck_assert_uint_lt(100 * refused, given);
    ck_assert_uint_eq(areas | AREA_BIT(AREA_DIPLOMACY), ALL_AREAS);
    EmpireSummary ours = sim_summary(table.sim).empires[PLAYER];
    ck_assert_uint_ge(ours.colonies, 5);
    ck_assert_uint_ge(ours.techs, 10);
    ck_assert_uint_ge(ours.systems_known, 5);
    get_up(&table);
}

TEST(same_snapshot_gives_the_same_advice)
{
    Table table = sit_down(5, 6, 0);
    OrrArena other = {0};
    uint32_t compared = 0;
    for (int turn = 0; turn < 4 * ORR_YEAR / AI_TURN; turn++) {
        Snapshot snapshot = next_turn(&table);
        AdviceList one = ai_advise(&snapshot, ALL_AREAS, true, &table.arena);
        orr_arena_reset(&other);
        AdviceList two = ai_advise(&snapshot, ALL_AREAS, true, &other);
        ck_assert_uint_eq(one.count, two.count);
        for (uint32_t i = 0; i < one.count; i++, compared++) {
            const Command *a = &one.items[i].command, *b = &two.items[i].command;
            ck_assert_str_eq(one.items[i].why, two.items[i].why);
            ck_assert(a->fleet == b->fleet && place_equal(a->place, b->place));
            ck_assert_uint_eq(hash_of_payload(a), hash_of_payload(b));
            sim_command(table.sim, a);
        }
    }
    ck_assert_uint_gt(compared, 50);
    orr_arena_release(&other);
    get_up(&table);
}

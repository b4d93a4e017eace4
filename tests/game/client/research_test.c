/* The research screen. */
#include "game/client/screens/research/research.h"
#include "game/client/table.h"
#include "support/base_game.h"

static const char *first_in_queue(const Table *table)
{
    return table->screen->rules->techs[table->screen->snapshot->empire.research_queue[0]].id;
}

TEST(the_queue_can_be_reordered_and_cut)
{
    Table *table = table_open((TableDef){.flags.screen = "research"});
    table_click(table, "research/tree/add.modular-works");
    table_click(table, "research/tree/add.magnetic-bottles");
    ck_assert_str_eq(first_in_queue(table), "ore-sorting");
    table_click(table, "research/queue/place.2/first");
    ck_assert_str_eq(first_in_queue(table), "magnetic-bottles");
    table_click(table, "research/tree/drop.ore-sorting");
    ck_assert_uint_eq(table->screen->snapshot->empire.research_count, 1);
}

/* The second of these speeds up the third. */
TEST(the_date_shown_is_the_date_on_which_the_labs_finish)
{
    Table *table = table_open((TableDef){.flags.screen = "research"});
    table_click(table, "research/tree/add.machine-conjecture");
    table_click(table, "research/tree/add.ore-sorting");
    TechId last = table->screen->snapshot->empire.research_queue[2];
    OrrTime shown = ((const ResearchView *)table->screen->state)->ready[last];
    for (int stops = 0; stops < 20 && !table->screen->snapshot->empire.techs[last]; stops++)
        table_run(table, 5 * ORR_YEAR);
    OrrTime finished = ORR_NEVER;
    for (uint32_t i = 0; i < table->screen->log_count; i++)
        if (table->screen->log[i].kind == EVENT_RESEARCHED && table->screen->log[i].item == last)
            finished = table->screen->log[i].date;
    ck_assert_int_le(llabs(finished - shown), ORR_DAY);
}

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

TEST(a_branch_is_queued_only_after_both_sides_have_been_shown)
{
    Table *table = table_open((TableDef){.flags.screen = "research"});
    table_click(table, "research/show.branches");
    table_click(table, "research/tree/add.core-cracking");
    ck_assert(table_text(table, "You give up for good") &&
              table_text(table, "Later: Urban mining"));
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);
    table_click(table, "research/branch/cancel");
    ck_assert_uint_eq(table->screen->snapshot->empire.research_count, 0);
    table_click(table, "research/tree/add.core-cracking");
    table_click(table, "research/branch/confirm");
    ck_assert_uint_eq(table->screen->snapshot->empire.research_count, 4);

    table_click(table, "research/tree/add.closed-cycles");
    table_click(table, "research/branch/confirm");
    const Empire *empire = &table->screen->snapshot->empire;
    ck_assert_uint_eq(empire->research_count, 3);
    ck_assert_str_eq(table->screen->rules->techs[empire->research_queue[2]].id, "closed-cycles");
}

TEST(what_is_found_only_has_no_button_and_says_why)
{
    Table *table = table_open((TableDef){.flags.screen = "research"});
    table_click(table, "research/show.found");
    table_click(table, "research/tree/tech.folded-holds");
    ck_assert(table_text(table, "No lab can start this"));
    ck_assert_ptr_null(orr_ui_find(table->screen->ui, "research/tree/tech.ore-sorting"));
    ck_assert_ptr_null(orr_ui_find(table->screen->ui, "research/tree/add.folded-holds"));
    ck_assert_ptr_null(orr_ui_find(table->screen->ui, "research/detail/add"));
    table_assert_nothing_clipped(table);
}

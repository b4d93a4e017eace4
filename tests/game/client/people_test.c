/* The screen People, and people on other screens, worked as a player would. */
#include "game/client/table.h"
#include "game/client/text/words.h"
#include "game/content/people.h"
#include "support/base_game.h"

#include <string.h>

static const Person *first_serving(const Table *table, Calling calling)
{
    const Snapshot *snapshot = table->screen->snapshot;
    for (uint32_t i = 0; i < snapshot->person_count; i++)
        if (snapshot->people[i].calling == calling && snapshot->people[i].has_arrived)
            return &snapshot->people[i];
    ck_abort_msg("no %s is at a post", calling_names[calling]);
    return NULL;
}

TEST(a_newcomer_sees_no_tab_for_people)
{
    Table *table = table_open((TableDef){.whole_game = true});
    ck_assert(table_widget(table, "top/ahead") && !orr_ui_find(table->screen->ui, "top/people"));
    screen_open(table->screen, "people");
    table_draw(table);
    ck_assert(table_text(table, "Nobody has made a name yet"));
}

TEST(a_governor_is_reached_from_the_colony_and_can_be_recalled_and_appointed)
{
    Table *table = table_open((TableDef){.whole_game = true, .years = 6});
    Person governor = *first_serving(table, CALLING_GOVERNOR);
    char id[128];
    screen_open_at(table->screen, "colony", governor.post);
    table_draw(table);
    table_click(table, orr_text_format(id, sizeof id, "colony/person.%u", governor.id));
    ck_assert_str_eq(table_screen_name(table), "people");
    ck_assert(table_text(table, "Became prefect of"));
    table_assert_all_worded(table);

    table_click(table, "people/reserve");
    const Person *now = &table->screen->snapshot->people[governor.id - 1];
    ck_assert(now->is_pinned && now->post.kind == PLACE_NONE);
    const OrrWidget *button = table_text(table, "Appoint");
    for (uint32_t i = 0; i < orr_ui_widget_count(table->screen->ui); i++)
        if (strstr(orr_ui_widget(table->screen->ui, i)->id, "appoint."))
            button = orr_ui_widget(table->screen->ui, i);
    table_click(table, orr_text_format(id, sizeof id, "%s", button->id));
    now = &table->screen->snapshot->people[governor.id - 1];
    ck_assert(now->is_pinned && snapshot_colony(table->screen->snapshot, now->post));
    ck_assert(table_text(table, "Reaches "));
    table_click(table, "people/automatic");
    ck_assert(!table->screen->snapshot->people[governor.id - 1].is_pinned);
}

TEST(every_occasion_has_its_words)
{
    Table *table = table_open((TableDef){0});
    for (Occasion each = 0; each < OCCASION_COUNT; each++) {
        bool is_told =
            each < OCCASION_APPOINTED && each != OCCASION_TALENT && each != OCCASION_FLAW;
        ck_assert(words_key(table->screen, "people.occasion", occasion_names[each], NULL));
        ck_assert(!is_told ||
                  words_key(table->screen, "event.person_changed", occasion_names[each], NULL));
    }
}

TEST(the_chronicle_tells_of_the_first_colony_and_names_someone)
{
    Table *table = table_open((TableDef){.whole_game = true, .years = 6, .flags.screen = "ending"});
    ck_assert(table_text(table, "Our first colony was"));
    ck_assert(table_text(table, "Prefect of "));
    table_assert_all_worded(table);
    table_click(table, "ending/tab/1");
    ck_assert(!table_text(table, "Our first colony was"));
}

/* Diplomacy, and the ending that it can lead to. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/client/shell/shell.h"
#include "game/client/table.h"
#include "support/base_game.h"

static Stand stand_shown(const Table *table)
{
    return table->screen->snapshot->empire.stands[((Diplomacy *)table->screen->state)->chosen];
}

TEST(an_unmet_rival_gives_nothing_away)
{
    Table *table = table_open((TableDef){.flags.screen = "diplomacy"});
    ck_assert(table_text(table, "Not met yet"));
    ck_assert(!orr_ui_find(table->screen->ui, "diplomacy/war"));
    for (uint32_t i = 1; i < table->screen->rules->empire_count; i++)
        ck_assert(!table_text(table, table->screen->rules->empires[i].name));
}

TEST(war_and_surrender_are_asked_about_and_surrender_opens_the_ending)
{
    Table *table = table_open((TableDef){.flags.screen = "diplomacy", .years = 10});
    table_click(table, "diplomacy/war");
    table_click(table, "diplomacy/ask/cancel");
    ck_assert_int_eq(stand_shown(table).gesture, GESTURE_NONE);
    table_click(table, "diplomacy/war");
    table_assert_all_worded(table);
    table_click(table, "diplomacy/ask/confirm");
    table_run(table, 2 * ORR_DAY);
    ck_assert_int_eq(stand_shown(table).relation, RELATION_WAR);

    table_click(table, "diplomacy/truce");
    ck_assert_int_eq(stand_shown(table).gesture, GESTURE_TRUCE);
    table_click(table, "diplomacy/none");
    ck_assert_int_eq(stand_shown(table).gesture, GESTURE_NONE);

    table_click(table, "diplomacy/surrender");
    ck_assert_int_eq(stand_shown(table).gesture, GESTURE_NONE);
    table_click(table, "diplomacy/ask/confirm");
    for (int stops = 0; stops < 20 && !table->screen->snapshot->empire.defeated; stops++)
        table_run(table, 2 * ORR_DAY);
    ck_assert_str_eq(table_screen_name(table), "ending");
    ck_assert(table_text(table, "Defeat") && table_text(table, "Your empire has fallen to"));
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);
}

TEST(each_way_to_win_has_its_ending)
{
    static const char *const words[] = {[VICTORY_GATES] = "ancient gates",
                                        [VICTORY_CONQUEST] = "last rival has fallen",
                                        [VICTORY_SCORE] = "on score"};
    Table *table = table_open((TableDef){0});
    Snapshot snapshot = *table->screen->snapshot;
    for (Victory victory = VICTORY_GATES; victory <= VICTORY_SCORE; victory++) {
        snapshot.outcome = (Outcome){victory, PLAYER, snapshot.date};
        client_show(table->client, &snapshot, table->client->campaign_view.clock);
        client_hear(table->client, &(Event){.kind = EVENT_VICTORY, .item = (int32_t)victory});
        table_draw(table);
        ck_assert(table_text(table, "Victory") && table_text(table, words[victory]));
        table_assert_all_worded(table);
        table_click(table, "ending/play_on");
        ck_assert_str_eq(table_screen_name(table), "system");
    }
}

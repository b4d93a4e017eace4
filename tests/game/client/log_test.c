/* The log, its battle reports and its alarms. */
#include "game/client/screens/log/log_view.h"
#include "game/client/shell/shell.h"
#include "game/client/table.h"
#include "support/base_game.h"

TEST(one_line_is_found_among_a_hundred_thousand)
{
    Table *table = table_open((TableDef){.flags.screen = "log"});
    for (int i = 0; i < 100000; i++) {
        Event event = {.kind = i % 4 ? EVENT_JUMPED : EVENT_CONTACT,
                       .date = table->screen->snapshot->date + i,
                       .place = table_body(table, "mars")};
        orr_text_format(event.fleet_name.text, NAME_SIZE, "Hauler %d", i);
        client_hear(table->client, &event);
    }
    table_draw(table);
    ck_assert(table_text(table, "100,000 lines") && table_text(table, "Hauler 99999 "));
    table_click(table, "log/topic");
    table_click(table, "log/topic/3");
    ck_assert(table_text(table, "75,000 of 100,000"));

    table_click(table, "log/search");
    table_type(table, "hauler 31415");
    while (table_text(table, "Searching"))
        table_draw(table);
    ck_assert(table_text(table, "1 of 100,000"));
    table_click(table, "log/events/row.0/go");
    ck_assert_str_eq(table_screen_name(table), "system");
    ck_assert(place_equal(table->screen->selected, table_body(table, "mars")));
}

TEST(go_to_opens_the_report_of_that_battle_and_it_says_what_to_refit)
{
    Table *table = table_open((TableDef){0});
    Snapshot snapshot = *table->screen->snapshot;
    Side ours = {.ships = 2, .ships_lost = 2, .strength = 100, .armour_damage = 400};
    Side theirs = {1, .ships = 2, .strength = 120, .missile_damage = 300, .beam_damage = 100};
    const Report reports[] = {
        {0, {1, 2, 0}, 0, 600, {ours, theirs}, 2, 1, VERDICT_MISSILES},
        {0, {3, 4, 0}, 900, 1200, {ours, theirs}, 2, NO_EMPIRE, VERDICT_INCONCLUSIVE}};
    snapshot.reports = reports;
    snapshot.report_count = ORR_COUNT(reports);
    client_show(table->client, &snapshot, table->client->campaign_view.clock);
    screen_go_to_event(table->screen,
                       &(Event){.kind = EVENT_BATTLE_ENDED, .place = {PLACE_SPACE, 0, 0, 1, 2}});
    table_draw(table);
    ck_assert(table_text(table, "Lost at Sol"));
    ck_assert(table_text(table, "Missiles did 75% of the damage to you. Fit more point defence"));
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);
    table_click(table, "log/battles/row.1");
    ck_assert(table_text(table, "Drawn at Sol"));
}

TEST(a_date_ahead_can_be_given_an_alarm_and_the_alarm_removed)
{
    Table *table = table_open((TableDef){.flags.screen = "log"});
    table_click(table, "log/tabs/2");
    table_click(table, "log/ahead/warn.0");
    ck_assert_uint_eq(table->screen->snapshot->alarm_count, 1);
    ck_assert_int_eq(orr_date_from_time(table->screen->snapshot->alarms[0].date).year,
                     table->screen->rules->campaign.victory.last_year - 1);
    table_click(table, "log/alarms/remove.0");
    ck_assert_uint_eq(table->screen->snapshot->alarm_count, 0);
}

TEST(report_names_the_designs_and_tells_no_side_that_ran_out_to_fit_missiles)
{
    Table *table = table_open((TableDef){0});
    Snapshot snapshot = *table->screen->snapshot;
    Design raider = snapshot.designs[0];
    orr_text_copy(raider.name.text, NAME_SIZE, "Raider");
    const KnownDesign known = {1, 9, &raider};
    const Report report = {
        .ended = 600,
        .sides = {{.ships = 7,
                   .ships_lost = 3,
                   .strength = 100,
                   .rounds_outranged = 100,
                   .out_of_missiles = true},
                  {1, .ships = 5, .strength = 120, .gun_damage = 300, .damage_evaded = 40}},
        .side_count = 2,
        .winner = 1,
        .verdict = VERDICT_NO_MISSILES,
        .musters = {{0, 0, 7, 3}, {1, 9, 3, 0}, {1, MUSTER_BASES, 2, 0}},
        .muster_count = 3};
    snapshot.reports = &report;
    snapshot.known_designs = &known;
    snapshot.report_count = snapshot.known_design_count = 1;
    client_show(table->client, &snapshot, table->client->campaign_view.clock);
    screen_go_to_event(table->screen, &(Event){.kind = EVENT_BATTLE_ENDED, .place = {PLACE_SPACE}});
    table_draw(table);
    ck_assert(table_text(table, "Raider × 3") && table_text(table, "Defence base × 2"));
    ck_assert(table_text(table, "3 lost") && table_text(table, "You were out of ammunition"));
    ck_assert(table_text(table, "Damage dealt by guns") && table_text(table, "Fire evaded"));
    ck_assert_ptr_null(table_text(table, "Fit missiles"));
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);
}

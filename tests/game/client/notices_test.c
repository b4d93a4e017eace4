/* What the player is told of wars, pacts, losses and forks, and for how long. */
#include "game/client/table.h"
#include "game/content/kinds.h"
#include "game/sim/empires/empires.h"
#include "support/base_game.h"

enum { RIVAL = 1, THIRD = 2 };

static OrrSystem *shared_of(const Table *table)
{
    return orr_pulse_system(sim_pulse(table->sim), ORR_SHARED);
}

static Table *open_acquainted(TableDef def)
{
    Table *table = table_open(def);
    diplomacy_relate(shared_of(table), PLAYER, RIVAL, RELATION_PEACE);
    diplomacy_relate(shared_of(table), PLAYER, THIRD, RELATION_PEACE);
    diplomacy_relate(shared_of(table), RIVAL, THIRD, RELATION_PEACE);
    return table;
}

static void give_pact(Table *table, EmpireId giver, EmpireId taker, Pact pact, int64_t days)
{
    stand_of(table->sim, giver, taker)->pacts[pact] =
        (Deadline){true, orr_system_date(shared_of(table)) + days * ORR_DAY};
    mark_unsettled(table->sim->marks, giver);
}

static void declare(Table *table, EmpireId one, EmpireId other, WarCause cause)
{
    Command command = {COMMAND_GESTURE, one, .with.gesture = {other, GESTURE_WAR, cause}};
    ck_assert_int_eq(sim_command(table->sim, &command), REASON_NONE);
}

static void assert_told(const Table *table, const char *part)
{
    ck_assert_msg(table_text(table, part), "nothing says \"%s\"", part);
}

TEST(a_declaration_gives_its_reason_and_still_has_the_rivals_voice)
{
    Table *table = open_acquainted((TableDef){.whole_game = true});
    declare(table, RIVAL, PLAYER, CAUSE_WEAKNESS);
    ck_assert(table_run(table, 2 * ORR_DAY));
    assert_told(table, "has declared war: it thinks your navy too weak");
    assert_told(table, "“");
    table_assert_nothing_clipped(table);
}

TEST(the_player_is_warned_of_capitulation_once_home_is_lost_in_a_war)
{
    Table *table = open_acquainted((TableDef){.whole_game = true});
    Place capital = empire_of(table->sim, PLAYER)->capital;
    Colony *earth = find_colony(orr_pulse_system(sim_pulse(table->sim), 0), capital, PLAYER).colony;
    earth->is_home = false;
    table_run(table, ORR_DAY);
    ck_assert_ptr_null(table_text(table, "you capitulate"));
    diplomacy_relate(shared_of(table), PLAYER, RIVAL, RELATION_WAR);
    table_run(table, ORR_DAY);
    assert_told(table, "Under 50%, with no fleet to speak of, you capitulate");
    table_assert_nothing_clipped(table);
    earth->is_home = true;
    table_run(table, ORR_DAY);
    ck_assert_ptr_null(table_text(table, "you capitulate"));
}

TEST(every_cause_of_war_has_words_for_both_sides)
{
    Table *table = open_acquainted((TableDef){0});
    table_draw(table);
    for (int32_t item = 0; item < 2 * CAUSE_COUNT; item++) {
        Event event = {.kind = item / 2 == CAUSE_TRESPASS ? EVENT_WAR : EVENT_WAR_DECLARED,
                       .empire = RIVAL,
                       .item = item};
        const char *words = words_event(table->screen, &event);
        ck_assert_msg(!strstr(words, "event.") && !strchr(words, '{'), "%s", words);
    }
}

TEST(a_defence_pact_says_why_it_brings_an_empire_into_a_war)
{
    Table *table = open_acquainted((TableDef){0});
    give_pact(table, RIVAL, THIRD, PACT_DEFENCE, 1000);
    give_pact(table, THIRD, RIVAL, PACT_DEFENCE, 1000);
    declare(table, PLAYER, RIVAL, CAUSE_NONE);
    ck_assert(table_run(table, 2 * ORR_DAY));
    assert_told(table, "its defence pact binds it");
}

TEST(the_clock_stops_when_our_own_defence_pact_brings_us_into_a_war)
{
    Table *table = open_acquainted((TableDef){0});
    give_pact(table, PLAYER, THIRD, PACT_DEFENCE, 1000);
    give_pact(table, THIRD, PLAYER, PACT_DEFENCE, 1000);
    declare(table, RIVAL, THIRD, CAUSE_GATE);
    ck_assert(table_run(table, 2 * ORR_DAY));
    assert_told(table, "has declared war on your ally");
}

TEST(the_end_of_a_passage_says_whose_it_was)
{
    Table *table = open_acquainted((TableDef){0});
    give_pact(table, RIVAL, PLAYER, PACT_PASSAGE, 1);
    give_pact(table, PLAYER, THIRD, PACT_PASSAGE, 10);
    table_run(table, 3 * ORR_DAY);
    assert_told(table, "gave you has run out. From now on your warships trespass");
    ck_assert_ptr_null(table_text(table, "that you gave"));
    table_run(table, 10 * ORR_DAY);
    assert_told(table, "The passage that you gave");
}

TEST(the_notice_of_a_loss_outlasts_a_flood_of_other_news)
{
    Table *table = table_open((TableDef){0});
    client_hear(table->client, &(Event){.kind = EVENT_FLEET_LOST, .fleet_name.text = "Heron"});
    for (int i = 0; i < 10; i++)
        client_hear(table->client, &(Event){.kind = EVENT_BUILT, .name.text = "Kiln"});
    table_draw(table);
    assert_told(table, "Kiln");
    table_wait(table, 10);
    assert_told(table, "Heron has been destroyed");
    ck_assert_ptr_null(table_text(table, "Kiln"));
    table_wait(table, 15);
    ck_assert_ptr_null(table_text(table, "Heron"));
}

TEST(a_fork_of_research_needs_the_player_until_one_side_is_queued)
{
    Table *table = table_open((TableDef){0});
    const Rules *rules = table->screen->rules;
    TechId side = rules_find(rules, "technologies", "closed-cycles");
    table_draw(table);
    ck_assert_ptr_null(table_text(table, "waits for your choice"));
    for (uint32_t i = 0; i < rules->techs[side].after_count; i++)
        research_grant(rules, empire_of(table->sim, PLAYER), rules->techs[side].after[i]);
    table_run(table, ORR_DAY);
    assert_told(table, "Research waits for your choice");
    assert_told(table, rules->techs[side].name);
    screen_send(table->screen,
                &(Command){.kind = COMMAND_RESEARCH, .with.research.technology = side});
    table_run(table, ORR_DAY);
    ck_assert_ptr_null(table_text(table, "waits for your choice"));
}

/* Diplomacy, and the ending that it can lead to. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/client/shell/shell.h"
#include "game/client/table.h"
#include "game/client/widgets/features.h"
#include "game/content/kinds.h"
#include "game/sim/core/world.h"
#include "support/base_game.h"

static Stand stand_shown(const Table *table)
{
    return table->screen->snapshot->empire.stands[((Diplomacy *)table->screen->state)->chosen];
}

static EmpireId rival_shown(const Table *table)
{
    return ((Diplomacy *)table->screen->state)->chosen;
}

static const Proposal *draft_of(const Table *table)
{
    return &((Diplomacy *)table->screen->state)->draft;
}

/* Through any stops, and then back to the screen, with the same rival chosen. */
static void pass_days(Table *table, int32_t days)
{
    EmpireId rival = rival_shown(table);
    OrrTime end = table->screen->snapshot->date + days * ORR_DAY;
    while (table->screen->snapshot->date < end && !table->screen->snapshot->empire.defeated)
        table_run(table, end - table->screen->snapshot->date);
    while (orr_ui_find(table->screen->ui, "stop.0/close"))
        table_click(table, "stop.0/close");
    ((Diplomacy *)table->screen->state)->chosen = rival;
    table_draw(table);
}

static void assert_readable(const Table *table)
{
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);
}

static Table *open_on_a_rival(void)
{
    Table *table = table_open((TableDef){.flags.screen = "diplomacy", .years = 10});
    ck_assert_int_eq(stand_shown(table).relation, RELATION_PEACE);
    return table;
}

/* The rival offers 100 for passage through our systems. */
static Table *open_on_an_offer(void)
{
    Table *table = open_on_a_rival();
    Proposal offer = {
        PLAYER, {{TERM_MONEY, .amount = 100}, {TERM_PASSAGE, .asked = true}}, .term_count = 2};
    ck_assert_int_eq(sim_command(table->sim, &(Command){COMMAND_PROPOSE, rival_shown(table),
                                                        .with.propose = offer}),
                     REASON_NONE);
    pass_days(table, 1);
    ck_assert(table_text(table, "They pay 100 cr") && table_text(table, "You give them passage"));
    assert_readable(table);
    return table;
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
    table_click(table, "diplomacy/none");
    ck_assert_int_eq(stand_shown(table).gesture, GESTURE_NONE);
    table_click(table, "diplomacy/war");
    table_click(table, "diplomacy/ask/confirm");
    pass_days(table, 2);
    ck_assert(table_text(table, "Fire opens on") && table_text(table, "You are at war with"));
    pass_days(table, table->screen->rules->campaign.diplomacy.notice_days);
    ck_assert_int_eq(stand_shown(table).relation, RELATION_WAR);
    ck_assert(table_text(table, "Industry left"));
    assert_readable(table);

    table_click(table, "diplomacy/compose");
    ck_assert(table_text(table, "The war ends in a truce"));
    table_key(table, ORR_KEY_ESCAPE);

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

TEST(the_card_of_a_rivals_colony_shows_a_war_that_is_declared)
{
    Table *table = open_on_a_rival();
    EmpireId rival = rival_shown(table);
    table_click(table, "diplomacy/war");
    table_click(table, "diplomacy/ask/confirm");
    pass_days(table, 2);
    const Snapshot *snapshot = table->screen->snapshot;
    for (uint32_t i = 0; i < snapshot->contact_count; i++)
        if (snapshot->contacts[i].owner == rival && snapshot->contacts[i].place.kind == PLACE_BODY)
            screen_go_to(table->screen, snapshot->contacts[i].place);
    table_draw(table);
    ck_assert_str_eq(table_screen_name(table), "system");
    ck_assert(table_text(table, ": War declared") && !table_text(table, ": Peace"));
}

TEST(a_deal_that_is_refused_is_priced_and_then_agreed_as_foretold)
{
    Table *table = open_on_a_rival();
    table_click(table, "diplomacy/compose");
    ck_assert(table_widget(table, "diplomacy/propose")->disabled);
    ck_assert(table_widget(table, "diplomacy/add/both.peace")->disabled);
    table_click(table, "diplomacy/add/ask.passage");
    ck_assert(table_widget(table, "diplomacy/add/ask.passage")->disabled);
    ck_assert(table_text(table, "They will refuse") && table_text(table, "wary of your warships"));
    table_click(table, "diplomacy/balance");
    ck_assert(table_text(table, "They will accept") && table_text(table, "You pay"));
    assert_readable(table);

    table_click(table, "diplomacy/propose");
    ck_assert(table_text(table, "It reaches them at midnight"));
    pass_days(table, 1);
    ck_assert(table->screen->snapshot->standings[rival_shown(table)].passage.is_set);
    ck_assert(table_text(table, "Passage for your warships"));
    screen_open(table->screen, "log");
    table_draw(table);
    table_click(table, "log/tabs/2");
    ck_assert(table_text(table, "Passage from"));
}

TEST(terms_are_edited_and_more_than_they_can_spare_is_ruled_out)
{
    Table *table = open_on_a_rival();
    table_click(table, "diplomacy/compose");
    table_click(table, "diplomacy/add/give.charts");
    table_click(table, "diplomacy/add/ask.money");
    table_click(table, "diplomacy/terms/term.0/remove");
    table_click(table, "diplomacy/terms/term.0/timing/1");
    table_click(table, "diplomacy/terms/term.0/amount/value");
    table_type(table, "9000000");
    table_key(table, ORR_KEY_ENTER);
    const Term *term = draft_of(table)->terms;
    ck_assert_uint_eq(draft_of(table)->term_count, 1);
    ck_assert(term->kind == TERM_MONEY && term->asked && term->yearly && term->amount == 9000000);
    ck_assert(table_text(table, "They cannot spare that much"));
    ck_assert(table_widget(table, "diplomacy/balance")->disabled);
    assert_readable(table);
}

TEST(an_offer_of_ours_can_be_taken_back)
{
    Table *table = open_on_a_rival();
    table_click(table, "diplomacy/compose");
    table_click(table, "diplomacy/add/give.passage");
    table_click(table, "diplomacy/propose");
    table_click(table, "diplomacy/rival/withdraw");
    pass_days(table, 1);
    ck_assert(!stand_shown(table).pacts[PACT_PASSAGE].is_set);
}

TEST(a_rivals_offer_is_accepted_or_declined)
{
    for (int accepts = 0; accepts < 2; accepts++) {
        Table *table = open_on_an_offer();
        table_click(table, accepts ? "diplomacy/rival/accept" : "diplomacy/rival/decline");
        pass_days(table, 1);
        ck_assert_int_eq(stand_shown(table).pacts[PACT_PASSAGE].is_set, accepts);
        ck_assert(!orr_ui_find(table->screen->ui, "diplomacy/rival/accept"));
        table_close();
    }
}

TEST(a_counter_offer_starts_from_the_same_terms_and_declines_theirs)
{
    Table *table = open_on_an_offer();
    table_click(table, "diplomacy/rival/counter");
    ck_assert(table_text(table, "They pay 100 cr") && table_text(table, "You give them passage"));
    table_click(table, "diplomacy/terms/term.0/amount/more");
    table_click(table, "diplomacy/propose");
    const Deal *ours = snapshot_offer(table->screen->snapshot, PLAYER, rival_shown(table));
    ck_assert(ours->proposal.terms[0].asked && !ours->proposal.terms[1].asked);
    ck_assert_int_eq(ours->proposal.terms[0].amount, 200);
    ck_assert(!snapshot_offer(table->screen->snapshot, rival_shown(table), PLAYER));
}

TEST(every_term_is_worded_for_either_side)
{
    Screen *screen = open_on_a_rival()->screen;
    for (TermKind kind = 0; kind < TERM_KIND_COUNT; kind++)
        for (int form = 0; form < 8; form++) {
            Term term = {kind, form & 1, kind <= TERM_ORE && form & 2,
                         .colony = screen->snapshot->empire.capital};
            const char *texts[] = {diplomacy_term_text(screen, &term, form & 4),
                                   diplomacy_term_about(screen, &term, form & 4)};
            for (size_t i = 0; i < ORR_COUNT(texts); i++)
                ck_assert_msg(!strstr(texts[i], "term.") && !strchr(texts[i], '{'), "%s", texts[i]);
        }
}

TEST(trespass_opinion_and_the_cost_of_a_war_are_spelt_out)
{
    Table *table = open_on_a_rival();
    EmpireId rival = rival_shown(table), third = 3 - rival;
    Snapshot snapshot = *table->screen->snapshot;
    Stand stands[3];
    Standing standings[3];
    snapshot.empire.empire_count = 3;
    snapshot.empire.stands = memcpy(stands, snapshot.empire.stands, sizeof stands);
    snapshot.standings = memcpy(standings, snapshot.standings, sizeof standings);
    stands[rival].trespass = (Trespass){500, 0, 10};
    stands[rival].pacts[PACT_NON_AGGRESSION] = (Deadline){true, snapshot.date + ORR_YEAR};
    standings[rival].bulletin.allies = UINT64_C(1) << third;
    memset(standings[rival].opinion, 0, sizeof standings[rival].opinion);
    standings[rival].opinion[FEELING_BORDER] = -14.6;
    standings[rival].opinion[FEELING_TRADE] = 4.2;
    client_show(table->client, &snapshot, table->client->campaign_view.clock);
    table_draw(table);
    ck_assert(table_text(table, "trespassing for 10 days, now in Sol"));
    ck_assert(table_text(table, "A shared border") && table_text(table, "11"));
    assert_readable(table);

    table_click(table, "diplomacy/war");
    ck_assert(table_text(table, "This breaks your non-aggression pact"));
    ck_assert(table_text(table, "Their allies will declare war on you"));
    table_click(table, "diplomacy/ask/cancel");
    table_click(table, "diplomacy/rival/ultimatum");
    ck_assert(table_text(table, "war begins by itself"));
    assert_readable(table);
    table_close();
}

TEST(the_final_score_and_chart_include_the_last_conquest)
{
    Table *table = table_open((TableDef){.flags.screen = "diplomacy"});
    const VictoryRules *rules = &table->screen->rules->campaign.victory;
    Command war = {
        COMMAND_CONSOLE, PLAYER,
        .with.console = {"local g = orrery.galaxy "
                         "for i = 2, 3 do g.player:set_relation(g.empires[i], 'war') end"}};
    ck_assert_int_eq(sim_command(table->sim, &war), REASON_NONE);
    for (EmpireId rival = 1; rival < 3; rival++)
        ck_assert_int_eq(
            sim_command(table->sim,
                        &(Command){COMMAND_GESTURE, rival,
                                   .with.gesture = {PLAYER, .gesture = GESTURE_SURRENDER}}),
            REASON_NONE);
    for (int stops = 0; stops < 20 && !table->screen->snapshot->outcome.victory; stops++)
        table_run(table, ORR_DAY);
    const Snapshot *snapshot = table->screen->snapshot;
    const Sample *last = &snapshot->samples[snapshot->sample_count - 1];
    ck_assert_str_eq(table_screen_name(table), "ending");
    ck_assert_int_eq(last->colonies, 3);
    ck_assert_int_eq(snapshot->empire.score.colonies, 3 * (int64_t)rules->colony_score);
    ck_assert_int_eq(last->scores[PLAYER], snapshot->empire.score.total);
}

TEST(each_way_to_win_has_its_ending)
{
    static const char *const words[] = {[VICTORY_GATES] = "ancient gates",
                                        [VICTORY_CONQUEST] = "laid down their arms",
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
    Standing standings[EMPIRE_LIMIT];
    for (EmpireId id = 0; id < snapshot.empire.empire_count; id++) {
        standings[id] = snapshot.standings[id];
        standings[id].defeated = id != PLAYER;
    }
    snapshot.standings = standings;
    snapshot.outcome.victory = VICTORY_CONQUEST;
    client_show(table->client, &snapshot, table->client->campaign_view.clock);
    screen_open(table->screen, "ending");
    table_draw(table);
    ck_assert(table_text(table, "last rival has fallen"));
}
TEST(a_trait_that_lowers_a_fee_is_a_gain_and_its_row_says_what_it_gives)
{
    Table *table = table_open((TableDef){.flags.screen = "diplomacy", .whole_game = true});
    TraitId fences = rules_find(table->sim->rules, "traits", "fences");
    ck_assert_int_eq(features_tone(table->screen, fences), ORR_TONE_GOOD);
    ck_assert(traits_add(&empire_of(table->sim, PLAYER)->traits, fences, ORR_NEVER));
    table_run(table, 1);
    ((Diplomacy *)table->screen->state)->chosen = PLAYER;
    table_draw(table);
    table_point(table, "diplomacy/ourselves/trait.fences");
    table_wait(table, 2);
    table_wait(table, 2);
    ck_assert(table_text(table, "know buyers") && table_text(table, "50%"));
    table_assert_all_worded(table);
}

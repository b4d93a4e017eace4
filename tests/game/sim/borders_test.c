/* Borders, ultimatums, the notice of a war, and the truce that ends one. */
#include "fixture.h"

#include "game/rules/voyage.h"
#include "game/sim/empires/empires.h"
#include "game/sim/galaxy/links.h"
#include "game/sim/war/sensors.h"

enum { RIVAL = 1, THIRD = 2, BORDER_WATCH_DAYS = 5 };

static Trial *start_at_peace(void)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 2});
    trial_meet(trial, PLAYER, RIVAL);
    trial_meet(trial, PLAYER, THIRD);
    return trial;
}

static const DiplomacyRules *numbers(const Trial *trial)
{
    return &trial->rules->campaign.diplomacy;
}

static const Stand *with_rival(const Trial *trial)
{
    return stand_of(trial->sim, PLAYER, RIVAL);
}

static FleetId intrude(Trial *trial)
{
    FleetId fleet = trial_spawn(trial, RIVAL, "frigate", 2, trial_body(trial, "moon"));
    trial_wait(trial, BORDER_WATCH_DAYS);
    return fleet;
}

TEST_ON_ONE_THREAD(a_system_belongs_to_the_empire_with_most_people_there)
{
    Trial *trial = start_at_peace();
    const OrrSystem *sol = orr_pulse_system(trial->pulse, 0);
    trial_settle(trial, RIVAL, trial_body(trial, "moon"), 1000000);
    ck_assert_uint_eq(borders_owner(sol), PLAYER);
    ck_assert_uint_eq(snapshot_closed_by(trial_view(trial, RIVAL), 0), PLAYER);
    trial_colony(trial, trial->earth)->stock[GOOD_PEOPLE] = 999999;
    ck_assert_uint_eq(borders_owner(sol), RIVAL);
    ck_assert_uint_eq(trial_view(trial, PLAYER)->systems[0].owner, RIVAL);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(warships_over_a_capital_are_protested_and_the_offence_fades_once_they_go)
{
    Trial *trial = start_at_peace();
    FleetId fleet = intrude(trial);
    ck_assert_uint_eq(trial_last(trial, EVENT_TRESPASS)->empire, RIVAL);
    ck_assert_int_eq(trial_view(trial, RIVAL)->standings[PLAYER].trespass.strength,
                     trial_fleet(trial, fleet)->stats.strength);
    double at_first = with_rival(trial)->opinion[FEELING_TRESPASS];
    trial_wait(trial, 30);
    ck_assert(at_first < 0 && with_rival(trial)->opinion[FEELING_TRESPASS] < at_first);
    trial_remove(trial, fleet);
    trial_wait(trial, (int64_t)(366 * numbers(trial)->fade_years[FEELING_TRESPASS]) + 90);
    ck_assert_double_eq(with_rival(trial)->opinion[FEELING_TRESPASS], 0);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(the_unarmed_the_unseen_and_those_at_their_own_colony_do_not_trespass)
{
    Trial *trial = start_at_peace();
    Place moon = trial_body(trial, "moon");
    trial_spawn(trial, RIVAL, "freighter", 3, moon);
    trial_spawn(trial, RIVAL, "frigate", 3, deep_space(0, 0));
    trial_settle(trial, THIRD, moon, 1000);
    trial_spawn(trial, THIRD, "frigate", 3, moon);
    trial_wait(trial, 2 * BORDER_WATCH_DAYS);
    ck_assert_uint_eq(trial_view(trial, PLAYER)->contact_count, 3);
    ck_assert_ptr_null(trial_last(trial, EVENT_TRESPASS));
    ck_assert_int_eq(trial_gesture(trial, PLAYER, RIVAL, GESTURE_ULTIMATUM), REASON_NO_TRESPASS);
    trial_end(trial);
}

typedef struct {
    Sim *sim;
    Place colony;    /* the rival's, next door to Sol */
    SystemId way[3]; /* round it, from Sol; the last is also next door to the colony */
} Detour;

static void chart_link(Sim *sim, SystemId from, SystemId to)
{
    if (links_find(sim, from, to) == POINT_LIMIT)
        links_open(sim, from, to);
    links_chart(sim, PLAYER, from, links_find(sim, from, to));
}

static void chart_detour(OrrSystem *shared, void *context)
{
    (void)shared;
    const Detour *detour = context;
    chart_link(detour->sim, 0, detour->colony.system);
    chart_link(detour->sim, detour->colony.system, detour->way[2]);
    for (int i = 0; i < 3; i++)
        chart_link(detour->sim, i ? detour->way[i - 1] : 0, detour->way[i]);
    sensors_hear_of_colony(find_colony(orr_pulse_system(detour->sim->pulse, detour->colony.system),
                                       detour->colony, RIVAL),
                           PLAYER);
}

/* Sends a new fleet to the far end, and gives the system that it jumps to first. */
static SystemId first_jump(Trial *trial, const Detour *detour, const char *design, uint32_t jumps)
{
    FleetId fleet = trial_spawn(trial, PLAYER, design, 1, trial->earth);
    Order order = {.kind = ORDER_MOVE, .place = place_at(PLACE_SYSTEM, detour->way[2], 0)};
    const Snapshot *view = trial_view(trial, PLAYER);
    ck_assert_uint_eq(voyage_forecast(view, snapshot_fleet(view, fleet), &order, false).jumps,
                      jumps);
    ck_assert_int_eq(trial_order(trial, fleet, order), REASON_NONE);
    for (int day = 0; day < 200 && trial_fleet(trial, fleet)->system == 0; day++)
        trial_wait(trial, 1);
    SystemId reached = trial_fleet(trial, fleet)->system;
    trial_remove(trial, fleet);
    return reached;
}

TEST_ON_ONE_THREAD(warships_go_round_a_closed_border_and_straight_through_an_open_one)
{
    Trial *trial = start_at_peace();
    Detour detour = {trial->sim, empire_of(trial->sim, RIVAL)->capital, {0}};
    for (SystemId id = 1, found = 0; found < 3; id++)
        if (id != detour.colony.system && id != empire_of(trial->sim, THIRD)->capital.system)
            detour.way[found++] = id;
    orr_pulse_edit_all(trial->pulse, chart_detour, &detour);
    trial_wait(trial, 31);
    ck_assert_uint_eq(first_jump(trial, &detour, "frigate", 3), detour.way[0]);
    ck_assert_uint_eq(first_jump(trial, &detour, "freighter", 2), detour.colony.system);
    stand_of(trial->sim, RIVAL, PLAYER)->pacts[PACT_PASSAGE] =
        (Deadline){true, trial_date(trial) + ORR_YEAR};
    ck_assert_uint_eq(first_jump(trial, &detour, "frigate", 2), detour.colony.system);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(an_ultimatum_that_is_met_leaves_the_peace)
{
    Trial *trial = start_at_peace();
    FleetId fleet = intrude(trial);
    ck_assert(!trial_gesture(trial, PLAYER, RIVAL, GESTURE_ULTIMATUM));
    OrrTime sent = trial_run_until(trial, EVENT_ULTIMATUM).date;
    ck_assert(trial_view(trial, RIVAL)->standings[PLAYER].ultimatum.is_set);
    ck_assert_int_eq(trial_gesture(trial, PLAYER, RIVAL, GESTURE_ULTIMATUM), REASON_ALREADY_SO);
    trial_remove(trial, fleet);
    ck_assert_int_eq(trial_run_until(trial, EVENT_ULTIMATUM_MET).date - sent,
                     numbers(trial)->ultimatum_days * ORR_DAY);
    ck_assert(!stand_is_hostile(with_rival(trial)) && !with_rival(trial)->ultimatum.is_set);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(an_ultimatum_that_runs_out_is_war_with_no_more_notice)
{
    Trial *trial = start_at_peace();
    intrude(trial);
    ck_assert(!trial_gesture(trial, PLAYER, RIVAL, GESTURE_ULTIMATUM));
    OrrTime sent = trial_run_until(trial, EVENT_ULTIMATUM).date;
    OrrTime war = trial_run_until(trial, EVENT_WAR).date;
    ck_assert_int_eq(war - sent, numbers(trial)->ultimatum_days * ORR_DAY);
    trial_wait(trial, 1);
    ck_assert_int_eq(trial_view(trial, PLAYER)->reports[0].began, war);
    ck_assert_ptr_null(trial_last(trial, EVENT_WAR_DECLARED));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(nobody_fires_until_the_notice_of_a_war_has_run)
{
    Trial *trial = start_at_peace();
    FleetId fleet = intrude(trial);
    ck_assert_int_eq(trial_order(trial, fleet, (Order){ORDER_ATTACK, trial->earth}),
                     REASON_NOT_AT_WAR);
    ck_assert(!trial_gesture(trial, RIVAL, PLAYER, GESTURE_WAR));
    Event declared = trial_run_until(trial, EVENT_WAR_DECLARED);
    ck_assert(!declared.routine && declared.amount == numbers(trial)->notice_days);
    ck_assert(!trial_order(trial, fleet, (Order){ORDER_ATTACK, trial->earth}));
    ck_assert_int_eq(trial_gesture(trial, PLAYER, RIVAL, GESTURE_WAR), REASON_ALREADY_SO);
    trial_run(trial, declared.date + declared.amount * ORR_DAY - 1 - trial_date(trial), ORR_YEAR);
    ck_assert_uint_eq(sim_summary(trial->sim).battles, 0);
    trial_run(trial, 1, 1);
    ck_assert_uint_eq(sim_summary(trial->sim).battles, 1);
    ck_assert_ptr_null(trial_last(trial, EVENT_WORD_BROKEN));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_truce_during_the_notice_means_that_no_shot_is_fired)
{
    Trial *trial = start_at_peace();
    intrude(trial);
    ck_assert(!trial_gesture(trial, RIVAL, PLAYER, GESTURE_WAR));
    trial_wait(trial, 1);
    trial_deal(trial, PLAYER, (Proposal){RIVAL, {{TERM_PEACE}}, 1});
    trial_wait(trial, numbers(trial)->notice_days);
    ck_assert(with_rival(trial)->relation == RELATION_TRUCE && !with_rival(trial)->notice.is_set);
    ck_assert_uint_eq(sim_summary(trial->sim).battles, 0);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(an_ally_joins_the_side_that_is_attacked_and_not_the_one_that_attacks)
{
    for (int is_attacked = 0; is_attacked < 2; is_attacked++) {
        Trial *trial = start_at_peace();
        trial_deal(trial, PLAYER, (Proposal){THIRD, {{TERM_DEFENCE}}, 1});
        ck_assert(is_attacked ? !trial_gesture(trial, RIVAL, PLAYER, GESTURE_WAR)
                              : !trial_gesture(trial, PLAYER, RIVAL, GESTURE_WAR));
        trial_wait(trial, numbers(trial)->notice_days);
        ck_assert(!at_war(trial->sim, THIRD, RIVAL));
        trial_wait(trial, 1);
        ck_assert(at_war(trial->sim, PLAYER, RIVAL));
        ck_assert_int_eq(at_war(trial->sim, THIRD, RIVAL), is_attacked);
        ck_assert_ptr_null(trial_last(trial, EVENT_WORD_BROKEN));
        trial_end(trial);
    }
}

static void make_truce(Trial *trial)
{
    ck_assert(!trial_gesture(trial, PLAYER, RIVAL, GESTURE_TRUCE));
    ck_assert(!trial_gesture(trial, RIVAL, PLAYER, GESTURE_TRUCE));
    trial_wait(trial, 1);
}

TEST_ON_ONE_THREAD(a_truce_ends_an_attack_that_is_on_its_way_with_a_line)
{
    Trial *trial = start_at_peace();
    trial_declare_war(trial, PLAYER, RIVAL);
    Place moon = trial_body(trial, "moon");
    trial_settle(trial, RIVAL, moon, 1000);
    FleetId fleet = trial_spawn(trial, PLAYER, "frigate", 1, deep_space(0, 0));
    ck_assert(!trial_order(trial, fleet, (Order){ORDER_ATTACK, moon}));
    make_truce(trial);
    const Event *line = trial_last(trial, EVENT_ORDER_FAILED);
    ck_assert(line && line->reason == REASON_TRUCE && line->fleet == fleet);
    ck_assert(trial_fleet(trial, fleet)->order_count == 0 &&
              trial_fleet(trial, fleet)->activity == ACTIVITY_IDLE);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_truce_gives_warships_time_to_go_home)
{
    Trial *trial = start_at_peace();
    trial_declare_war(trial, PLAYER, RIVAL);
    make_truce(trial);
    trial_spawn(trial, RIVAL, "frigate", 2, trial_body(trial, "moon"));
    OrrTime grace = trial_run_until(trial, EVENT_TRESPASS).date - with_rival(trial)->since;
    ck_assert_int_ge(grace, numbers(trial)->withdrawal_days * ORR_DAY);
    ck_assert_int_lt(grace, (numbers(trial)->withdrawal_days + BORDER_WATCH_DAYS) * ORR_DAY);
    trial_end(trial);
}

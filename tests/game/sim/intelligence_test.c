/* What an empire learns of others' designs, fleets, capitals and ore. */
#include "fixture.h"

#include "game/sim/empires/empires.h"
#include "game/sim/galaxy/links.h"

enum { RIVAL = 1, THIRD = 2 };

static Trial *start(void)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 2, .patch = hurried});
    trial_meet(trial, PLAYER, RIVAL);
    return trial;
}

static const Design *rivals_design(Trial *trial, EmpireId viewer, const char *preset)
{
    return snapshot_design(trial_view(trial, viewer), RIVAL,
                           (DesignId)trial_find(trial, preset, preset));
}

static uint32_t count_contacts(Trial *trial, FleetId fleet, Contact *last)
{
    const Snapshot *view = trial_view(trial, PLAYER);
    uint32_t count = 0;
    for (const Contact *each = view->contacts; each < view->contacts + view->contact_count;
         each++) {
        if (each->place.kind == PLACE_FLEET && each->place.index == fleet) {
            *last = *each;
            count++;
        }
    }
    return count;
}

TEST_ON_ONE_THREAD(a_design_is_known_to_those_who_fought_it_and_not_to_those_who_watched)
{
    Trial *trial = start();
    trial_declare_war(trial, PLAYER, RIVAL);
    trial_spawn(trial, THIRD, "freighter", 1, deep_space(0, 5e6));
    trial_spawn(trial, RIVAL, "destroyer", 1, deep_space(0, -5e7));
    trial_spawn(trial, PLAYER, "frigate", 4, deep_space(0, 0));
    trial_spawn(trial, RIVAL, "gunboat", 1, deep_space(1e4, 0));
    for (int day = 0; day < 2; day++) {
        const Design *known = rivals_design(trial, PLAYER, "gunboat");
        ck_assert(known && known->stats.weapons.gun_damage > 0);
        ck_assert_uint_eq(trial_view(trial, PLAYER)->known_design_count, 1);
        ck_assert_uint_gt(trial_view(trial, THIRD)->contact_count, 0);
        ck_assert_uint_eq(trial_view(trial, THIRD)->known_design_count, 0);
        trial_wait(trial, 1);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_design_is_scanned_by_active_sensors_the_moment_that_it_is_in_their_range)
{
    Trial *trial = trial_start((TrialDef){
        .seed = 1, .rivals = 1, .patch = "{\"components\": {\"radar\": {\"range_km\": 1000000}}}"});
    FleetId scout = trial_spawn(trial, PLAYER, "scout", 1, deep_space(0, 0));
    trial_spawn(trial, RIVAL, "gunboat", 1, deep_space(0, 5e5));
    FleetId frigate = trial_spawn(trial, RIVAL, "frigate", 1, deep_space(-3e6, 0));
    trial_wait(trial, 2);
    ck_assert_uint_eq(trial_view(trial, PLAYER)->contact_count, 2);
    ck_assert_uint_eq(trial_view(trial, PLAYER)->known_design_count, 0);
    trial_accept(trial, PLAYER, (Command){COMMAND_SENSORS, .fleet = scout, .with.toggle.on = true});
    ck_assert(rivals_design(trial, PLAYER, "gunboat") && !rivals_design(trial, PLAYER, "frigate"));
    ck_assert(!trial_order(trial, frigate, (Order){ORDER_MOVE, deep_space(3e6, 0)}));
    trial_wait(trial, 1);
    ck_assert_ptr_nonnull(rivals_design(trial, PLAYER, "frigate"));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_fleet_that_is_found_in_another_system_is_no_longer_shown_in_the_first)
{
    Trial *trial = start();
    Place point = trial_jump_point(trial, 1);
    while (trial_far_end(trial, point).system == 0) /* Earth would see it there */
        point = trial_jump_point(trial, point.system + 1);
    Place beyond = trial_far_end(trial, point);
    links_chart(trial->sim, RIVAL, point.system, point.index);
    FleetId fleet = trial_spawn(trial, RIVAL, "frigate", 3, point);
    trial_remove(trial, trial_spawn(trial, PLAYER, "scout", 1, point));
    Contact contact;
    ck_assert(count_contacts(trial, fleet, &contact) == 1 && !contact.in_sight);
    ck_assert(!trial_order(trial, fleet, (Order){ORDER_JUMP, point}));
    trial_wait(trial, 2);
    ck_assert_uint_eq(count_contacts(trial, fleet, &contact), 1);
    ck_assert_uint_eq(contact.place.system, point.system);
    trial_spawn(trial, PLAYER, "scout", 1, beyond);
    for (int day = 0; day < 2; day++) {
        ck_assert_uint_eq(count_contacts(trial, fleet, &contact), 1);
        ck_assert_uint_eq(contact.place.system, beyond.system);
        trial_wait(trial, 1);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_contact_counts_what_was_destroyed_though_nobody_lived_to_see_it)
{
    for (uint32_t ships = 1; ships <= 12; ships += 11) {
        Trial *trial =
            trial_start((TrialDef){.seed = 1,
                                   .rivals = 1,
                                   .patch = "{\"components\": {\"missile-tube\": {\"rating\": "
                                            "400}, \"flak-gun\": {\"rating\": 0},"
                                            " \"infrared-laser\": {\"rating\": 2000}}}"});
        trial_declare_war(trial, PLAYER, RIVAL);
        FleetId ours = trial_spawn(trial, PLAYER, "destroyer", 2, deep_space(0, 0));
        FleetId theirs = trial_spawn(trial, RIVAL, "frigate", ships, deep_space(4e4, 0));
        trial_wait(trial, 1);
        const Fleet *left = trial_fleet(trial, theirs);
        ck_assert(!trial_fleet(trial, ours) &&
                  (ships == 1 ? !left : left && left->ship_count < ships));
        Contact contact;
        ck_assert_uint_eq(count_contacts(trial, theirs, &contact), left != NULL);
        ck_assert(!left ||
                  (contact.ships == left->ship_count && contact.strength == left->stats.strength));
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(finding_a_rivals_capital_stops_the_clock_the_first_time)
{
    Trial *trial = start();
    Place capital = empire_of(trial->sim, RIVAL)->capital;
    Place point = trial_jump_point(trial, capital.system), outside = trial_far_end(trial, point);
    links_chart(trial->sim, PLAYER, point.system, point.index);
    for (uint32_t visit = 0; visit < 2; visit++) {
        FleetId scout = trial_spawn(trial, PLAYER, "scout", 1, outside);
        trial_wait(trial, 1);
        ck_assert(!trial_order(trial, scout, (Order){ORDER_GUARD, capital}));
        ck_assert_uint_eq(trial_count_stops(trial, 20 * ORR_DAY), visit == 0);
        ck_assert(snapshot_contact(trial_view(trial, PLAYER), capital)->in_sight);
        trial_remove(trial, scout);
    }
    ck_assert(place_equal(trial_last(trial, EVENT_CAPITAL_FOUND)->place, capital));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(ore_under_anothers_mines_is_shown_as_it_was_when_it_was_surveyed)
{
    Trial *trial = start();
    Place capital = empire_of(trial->sim, RIVAL)->capital;
    trial_wait(trial, 100);
    ck_assert(!trial_order(trial, trial_spawn(trial, PLAYER, "surveyor", 1, capital),
                           (Order){ORDER_SURVEY, capital}));
    OrrTime surveyed = trial_run_until(trial, EVENT_BODY_SURVEYED).date;
    const Deposit then = snapshot_site(trial_view(trial, RIVAL), capital)->deposits[GOOD_IRON];
    trial_wait(trial, 100);
    const Site *ours = snapshot_site(trial_view(trial, PLAYER), capital),
               *theirs = snapshot_site(trial_view(trial, RIVAL), capital);
    ck_assert(ours->is_dated && ours->date == surveyed && !theirs->is_dated);
    ck_assert_int_eq(ours->deposits[GOOD_IRON].left_t, then.left_t);
    ck_assert(then.left_t < then.found_t && theirs->deposits[GOOD_IRON].left_t < then.left_t);
    trial_end(trial);
}

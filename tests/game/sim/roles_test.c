#include "fixture.h"
#include "game/content/colony_roles.h"
#include "game/content/traits.h"

extern EventKind EVENT_ROLE_TAKEN;

static const char with_features[] =
    "{\"rules\": {\"campaign\": {\"galaxy\": {\"most_features\": 3, \"anomaly_chance\": 0}}}}";

static const char *role_at(const Trial *trial, Place place)
{
    return trial->rules->colony_roles[trial_colony(trial, place)->role].id;
}

static void give_role(Trial *trial, Place place, const char *id)
{
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_COLONY_ROLE, .place = place,
                           .with.role = {trial_find(trial, colony_role, id)}});
}

static Place found_outpost(Trial *trial, const char *body)
{
    Place place = trial_body(trial, body);
    trial_order(trial, trial_named(trial, "Surveyor 1"), (Order){ORDER_SURVEY, place});
    trial_run_until(trial, EVENT_BODY_SURVEYED);
    trial_order(trial, trial_named(trial, "Colony ship 1"), (Order){ORDER_COLONISE, place});
    trial_run_until(trial, EVENT_COLONY_FOUNDED);
    return place;
}

static void govern(Trial *trial, Area area)
{
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_AUTOMATION, .with.governor = {area, AUTOMATION_AUTO}});
}

TEST_ON_ONE_THREAD(a_new_colony_takes_the_role_that_its_features_suit_and_says_why)
{
    static const char *const expected[][3] = {{"europa", "laboratory", "traits.buried-ocean"},
                                              {"psyche", "shipyard", "traits.metal-core"},
                                              {"titan", "depot", "traits.hydrocarbon-lakes"}};
    for (size_t i = 0; i < ORR_COUNT(expected); i++) {
        Trial *trial = trial_start((TrialDef){.patch = with_features});
        ck_assert_str_eq(role_at(trial, trial->earth), "hub");
        ck_assert_str_eq(role_at(trial, found_outpost(trial, expected[i][0])), expected[i][1]);
        const Event *news = trial_last(trial, EVENT_ROLE_TAKEN);
        ck_assert_str_eq(news->name.record, expected[i][2]);
        ck_assert_str_ne(content_string(trial->content, news->key), news->key);
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(a_role_sets_the_targets_but_for_one_that_was_set_by_hand)
{
    Trial *trial = trial_start((TrialDef){0});
    Place mars = found_outpost(trial, "mars");
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_STOCK_TARGET, .place = mars, .with.target = {GOOD_PEOPLE, 7}});
    give_role(trial, mars, "depot");
    ck_assert_int_eq(trial_colony(trial, mars)->target[GOOD_FUEL], 1000);
    trial_wait(trial, 800);
    ck_assert_str_eq(role_at(trial, mars), "depot");
    ck_assert_int_eq(trial_colony(trial, mars)->target[GOOD_PEOPLE], 7);

    trial_accept(trial, PLAYER, (Command){COMMAND_ROLE_TARGETS, .place = mars});
    /* Nine tenths of one habitat, to two figures. */
    ck_assert_int_eq(trial_colony(trial, mars)->target[GOOD_PEOPLE], 130000);
    trial_accept(trial, PLAYER, (Command){COMMAND_BEST_ROLE, .place = mars});
    ck_assert_str_eq(role_at(trial, mars), "mine");
    ck_assert_int_eq(trial_colony(trial, mars)->target[GOOD_FUEL], 0);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_colony_changes_its_role_by_itself_when_another_suits_it_better)
{
    Trial *trial = trial_start((TrialDef){0});
    Place mars = found_outpost(trial, "mars");
    ck_assert_str_eq(role_at(trial, mars), "mine");
    traits_add(&find_ground(orr_pulse_system(trial->pulse, 0), mars.index)->site.traits,
               trial_find(trial, trait, "buried-ocean"), ORR_NEVER);
    trial_wait(trial, 365);
    ck_assert_str_eq(role_at(trial, mars), "laboratory");
    trial_end(trial);
}

TEST_ON_ONE_THREAD(one_choice_has_the_governors_raise_what_the_role_is_for)
{
    static const char *const built[][2] = {{"laboratory", "lab"},
                                           {"shipyard", "shipyard"},
                                           {"depot", "refinery"},
                                           {"fortress", "defence-base"}};
    for (size_t i = 0; i < ORR_COUNT(built); i++) {
        Trial *trial = trial_start((TrialDef){0});
        Place mars = found_outpost(trial, "mars");
        govern(trial, AREA_FREIGHT);
        trial_accept(trial, PLAYER,
                     (Command){COMMAND_COLONY_GOVERNOR, .place = mars,
                               .with.colony_governor = {true, AUTOMATION_AUTO}});
        give_role(trial, mars, built[i][0]);
        trial_wait(trial, 12 * 365);
        for (size_t other = 0; other < ORR_COUNT(built); other++)
            if (other == i || other > 1)
                ck_assert_msg((trial_colony(trial, mars)
                                   ->buildings[trial_find(trial, building, built[other][1])] > 0) ==
                                  (other == i),
                              "%s and %s", built[i][0], built[other][1]);
        assert_sound(trial);
        trial_end(trial);
    }
}

static uint32_t stops_in_five_years(uint32_t colonies)
{
    Trial *trial = trial_start((TrialDef){.patch = with_features});
    const StarSystem *sol = trial->atlas->systems;
    govern(trial, AREA_FREIGHT);
    govern(trial, AREA_BUILDING);
    govern(trial, AREA_RESEARCH);
    for (BodyId id = 0, count = 1; count < colonies; id++) {
        if (body_is_solid(&sol->bodies[id]) && id != trial->earth.index) {
            trial_settle(trial, PLAYER, place_at(PLACE_BODY, 0, id), 20000);
            count++;
        }
    }
    uint32_t stops = trial_count_stops(trial, 5 * ORR_YEAR);
    const Snapshot *view = trial_view(trial, PLAYER);
    ck_assert_uint_eq(view->colony_count, colonies);
    for (uint32_t i = 0; i < colonies; i++)
        ck_assert(view->colonies[i].role != NO_RECORD && view->colonies[i].target[GOOD_PEOPLE] > 0);
    trial_end(trial);
    return stops;
}

TEST_ON_ONE_THREAD(thirty_colonies_get_their_targets_unasked_and_stop_the_clock_no_more_than_five)
{
    ck_assert_uint_le(stops_in_five_years(30), stops_in_five_years(5));
}

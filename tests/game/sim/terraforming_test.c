#include "fixture.h"
#include "game/content/colony_roles.h"
#include "game/content/traits.h"
#include "game/rules/terraforming.h"

extern EventKind EVENT_TERRAFORMED;

static const char known_at_once[] = "{\"buildings\": {\"terraformer\": {\"tech\": null}}}";

static const Site *site_at(Trial *trial, Place place)
{
    return snapshot_site(trial_view(trial, PLAYER), place);
}

static int32_t year_of(const Trial *trial)
{
    return orr_date_from_time(trial_date(trial)).year;
}

static Place settle_with_terraformers(Trial *trial, const char *body, int32_t count)
{
    Place place = trial_body(trial, body);
    trial_settle(trial, PLAYER, place, 600000);
    trial_colony(trial, place)->buildings[trial_find(trial, building, "terraformer")] = count;
    trial_wait(trial, 1);
    return place;
}

TEST_ON_ONE_THREAD(a_player_who_commits_to_mars_can_breathe_there_before_2110)
{
    Trial *trial = trial_start((TrialDef){1, .whole_game = true});
    Place mars = trial_body(trial, "mars");
    for (Area area = 0; area < AREA_MILITARY; area++)
        trial_accept(trial, PLAYER,
                     (Command){COMMAND_AUTOMATION, .with.governor = {area, AUTOMATION_AUTO}});
    trial_accept(
        trial, PLAYER,
        (Command){COMMAND_RESEARCH, .with.research = {trial_find(trial, tech, "terraforming")}});
    trial_order(trial, trial_named(trial, "Surveyor 1"), (Order){ORDER_SURVEY, mars});
    trial_run_until(trial, EVENT_BODY_SURVEYED);
    trial_order(trial, trial_named(trial, "Colony ship 1"), (Order){ORDER_COLONISE, mars});
    trial_run_until(trial, EVENT_COLONY_FOUNDED);
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_COLONY_ROLE, .place = mars,
                           .with.role = {trial_find(trial, colony_role, "terraforming")}});
    const Event *last = NULL;
    while (year_of(trial) < 2110 && !(last && last->item == 3)) {
        trial_wait(trial, 365);
        last = trial_last(trial, EVENT_TERRAFORMED);
    }
    ck_assert_int_lt(year_of(trial), 2110);
    ck_assert_int_gt(year_of(trial), 2065);
    const Site *site = site_at(trial, mars);
    ck_assert_double_eq_tol(site->climate.temperature_k, 288, 0.01);
    ck_assert_double_eq_tol(site->climate.pressure_bar, 1, 0.001);
    /* Only its gravity is left to count against it: 1 - ((1 - 0.38) / 0.9)². */
    ck_assert_double_eq_tol(site->habitability, 0.525, 0.005);
    ck_assert_ptr_nonnull(traits_find(&site->traits, trial_find(trial, trait, "second-earth")));
    ck_assert_ptr_null(traits_find(&site->traits, trial_find(trial, trait, "young-seas")));
    ck_assert_ptr_null(traits_find(&site->traits, trial_find(trial, trait, "storms")));
    const Colony *colony = trial_colony(trial, mars);
    ck_assert_int_gt(colony->stock[GOOD_PEOPLE], 2850000);
    ck_assert_int_eq(colony->buildings[trial_find(trial, building, "terraformer")], 0);
    ck_assert_str_eq(trial->rules->colony_roles[colony->role].id, "settlement");
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(each_stage_comes_on_the_date_forecast_and_more_terraformers_do_not_hasten_it)
{
    Trial *trial = trial_start((TrialDef){0});
    Place mars = settle_with_terraformers(trial, "mars", 30);
    const Body *world = &trial->atlas->systems[0].bodies[mars.index];
    double pace = terraforming_pace(trial->rules, empire_of(trial->sim, PLAYER), NULL,
                                    site_at(trial, mars), world, 30 * 80);
    OrrTime now = trial_date(trial), date = 0;
    for (uint32_t stage = 0; stage < 4; stage++) {
        date = terraforming_date(now, terraforming_work(trial->rules, world, stage), pace);
        trial_run(trial, date - trial_date(trial), ORR_YEAR);
        const Event *news = trial_last(trial, EVENT_TERRAFORMED);
        ck_assert_int_eq(news->item, stage);
        ck_assert_int_eq(news->date, date);
    }
    /* 80 K at 80, 0.717 of air at 8,000 and 0.1984 of oxygen at 70,000, at 1,400 a year. */
    ck_assert_double_eq_tol((double)(date - now) / ORR_YEAR, 26024 / 1400.0, 0.1);
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_rival_that_has_left_the_system_learns_nothing_of_the_stages)
{
    enum { RIVAL = 1 };
    Trial *trial = trial_start((TrialDef){.rivals = 1});
    Place mars = settle_with_terraformers(trial, "mars", 10);
    charts_of(trial->sim, RIVAL)[0].visited = true;
    find_ground(orr_pulse_system(trial->pulse, 0), mars.index)->surveyed_by |= empire_bit(RIVAL);
    trial_wait(trial, 6 * 365);
    ck_assert_uint_eq(site_at(trial, mars)->traits.count, 1);
    const Site *seen = snapshot_site(trial_view(trial, RIVAL), mars);
    ck_assert(!seen->is_altered);
    ck_assert_uint_eq(seen->traits.count, 0);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(venus_is_cooled_and_thinned)
{
    Trial *trial = trial_start((TrialDef){0});
    Place venus = settle_with_terraformers(trial, "venus", 17);
    trial_wait(trial, 10 * 365);
    Climate climate = site_at(trial, venus)->climate;
    ck_assert(climate.temperature_k > 500 && climate.temperature_k < 680);
    ck_assert(climate.pressure_bar > 10 && climate.pressure_bar < 70);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(neither_home_nor_a_small_moon_takes_a_terraformer)
{
    Trial *trial = trial_start((TrialDef){.patch = known_at_once});
    Place moon = settle_with_terraformers(trial, "moon", 5);
    Command build = {COMMAND_BUILD, PLAYER, .place = moon,
                     .with.build = {trial_find(trial, building, "terraformer"), 1}};
    ck_assert_int_eq(sim_command(trial->sim, &build), REASON_HOLDS_NO_AIR);
    build.place = trial->earth;
    ck_assert_int_eq(sim_command(trial->sim, &build), REASON_BREATHABLE);
    trial_wait(trial, 90);
    ck_assert(!site_at(trial, moon)->is_altered);
    trial_end(trial);
}

static bool ai_terraforms_mars(const char *patch)
{
    Trial *trial = trial_start((TrialDef){.all_ai = true, .patch = patch});
    Place mars = settle_with_terraformers(trial, "mars", 0);
    trial_wait(trial, 6 * 365);
    bool has_begun = site_at(trial, mars)->is_altered;
    trial_end(trial);
    return has_begun;
}

TEST_ON_ONE_THREAD(a_rival_terraforms_only_if_there_is_time_for_it_to_pay)
{
    ck_assert(ai_terraforms_mars(known_at_once));
    ck_assert(
        !ai_terraforms_mars("{\"buildings\": {\"terraformer\": {\"tech\": null}},"
                            " \"rules\": {\"campaign\": {\"victory\": {\"last_year\": 2065}}}}"));
}

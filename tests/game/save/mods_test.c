/* Saves, when the mods have changed since. */
#include "../sim/fixture.h"
#include "scene.h"
#include "support/base_game.h"

#include <orrery/text.h>

#include <stdlib.h>

#define HUT(id) "\"" id "\": {\"name\": \"Hut\", \"description\": \"\", \"work\": 10}"
#define LORE_FIELDS \
    "\"name\": \"Lore\", \"description\": \"\", \"line\": \"lore\", \"cost\": 1000000"
#define LORE(id) "\"" id "\": {" LORE_FIELDS "}"
#define LINE "\"research_lines\": {\"lore\": {\"name\": \"Lore\"}}"
#define ROCK(id, au)                                                                           \
    "\"" id                                                                                    \
    "\": {\"name\": \"Rock\", \"parent\": \"sun\", \"radius_km\": 900, \"mass_kg\": 1e22, "    \
    "\"orbit\": {\"a_au\": " au ", \"e\": 0, \"i_deg\": 0, \"node_deg\": 0, \"peri_deg\": 0, " \
    "\"mean_anomaly_deg\": 0, \"epoch_jd\": 2451545}}"

static const char BEFORE[] = "{\"buildings\": {" HUT("hut") "}, " LINE ", \"technologies\": {" LORE(
    "lore") "}, \"bodies\": {" ROCK("rock", "0.2") "}}";

#define FIND(play, kind, id)                                                   \
    trial_index((play)->sim->rules->kind##s, (play)->sim->rules->kind##_count, \
                sizeof *(play)->sim->rules->kind##s, id)

static Colony *capital(const Play *play)
{
    return find_colony(orr_pulse_system(play->sim->pulse, 0), empire_of(play->sim, 0)->capital, 0)
        .colony;
}

/* With seven huts and one queued, lore known, and a fleet bound for the rock. */
static void save_with_the_old_mod(void)
{
    Content *content = scene_content(BEFORE);
    Play play = scene_at_war(content, 1, 4, 1);
    capital(&play)->buildings[FIND(&play, building, "hut")] = 7;
    capital(&play)->queues[QUEUE_BUILDINGS] = (Queue){{{FIND(&play, building, "hut"), 1}}, 1};
    empire_of(play.sim, 0)->techs[FIND(&play, tech, "lore")] = true;
    Fleet *fleet = nth_fleet(orr_pulse_system(play.sim->pulse, 0), 0).fleet;
    fleet->orders =
        orr_vector_resize(fleet->orders, fleet->order_count, fleet->order_count + 1, sizeof(Order));
    fleet->orders[fleet->order_count++] =
        (Order){ORDER_MOVE, place_at(PLACE_BODY, 0, atlas_find_body(play.atlas->systems, "rock"))};
    ck_assert(play_save(&play, "", scene_path("old"), NULL));
    play_end(&play);
    content_destroy(content);
}

static void assert_found_as(const char *data, const char *hut, const char *lore, const char *rock)
{
    save_with_the_old_mod();
    Content *content = scene_content(data);
    Play play = scene_load(content, scene_path("old"));
    ck_assert_int_eq(capital(&play)->buildings[FIND(&play, building, hut)], 7);
    ck_assert_int_eq(capital(&play)->queues[QUEUE_BUILDINGS].projects[0].item,
                     FIND(&play, building, hut));
    ck_assert(empire_of(play.sim, 0)->techs[FIND(&play, tech, lore)]);
    const Fleet *fleet = nth_fleet(orr_pulse_system(play.sim->pulse, 0), 0).fleet;
    const Body *bodies = play.atlas->systems[0].bodies;
    ck_assert_str_eq(bodies[fleet->orders[fleet->order_count - 1].place.index].id, rock);
    ck_assert_str_eq(bodies[capital(&play)->body].id, "earth");
    play_run_to(&play, scene_date(&play) + 60 * ORR_DAY, ORR_YEAR);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(records_and_bodies_added_before_the_saved_ones_change_nothing)
{
    assert_found_as(
        "{\"buildings\": {" HUT("barn") "," HUT("hut") "}, " LINE ", \"technologies\": {" LORE(
            "art") "," LORE("lore") "}, \"bodies\": {" ROCK("pebble", "0.1") "," ROCK("rock",
                                                                                      "0.2") "}}",
        "hut", "lore", "rock");
}

TEST_ON_ONE_THREAD(renames_that_a_mod_declares_are_followed_to_their_end)
{
    assert_found_as("{\"buildings\": {" HUT(
                        "villa") "}, " LINE
                                 ", \"technologies\": {" LORE("art") "}, \"bodies\": {" ROCK(
                                     "stone", "0.2") "}, \"renames\": {"
                                                     "\"a\": {\"kind\": \"buildings\", \"from\": "
                                                     "\"house\", \"to\": \"villa\"},"
                                                     "\"b\": {\"kind\": \"buildings\", \"from\": "
                                                     "\"hut\", \"to\": \"house\"},"
                                                     "\"c\": {\"kind\": \"technologies\", "
                                                     "\"from\": \"lore\", \"to\": \"art\"},"
                                                     "\"d\": {\"kind\": \"bodies\", \"from\": "
                                                     "\"rock\", \"to\": \"stone\"}}}",
                    "villa", "art", "stone");
}

static void assert_refused(const char *data, const char *part)
{
    Content *content = scene_content(data);
    char before[256];
    orr_text_copy(before, sizeof before, test_run("cksum '%s'", scene_path("old"))->out);
    Play play = {.content = content};
    OrrError error;
    ck_assert(!play_load(&play, scene_path("old"), &error) && !play.sim);
    assert_contains(error.message, part);
    ck_assert_str_eq(test_run("cksum '%s'", scene_path("old"))->out, before);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(missing_mod_or_record_is_named_and_the_file_is_left_alone)
{
    save_with_the_old_mod();
    assert_refused(NULL, "/old: it needs the mod \"extra\" (version 2.1.0)");
    assert_refused("{}", "no longer have \"rock\" among their bodies");
    assert_refused(
        "{\"bodies\": {" ROCK("rock", "0.2") "}, \"renames\": {\"a\": {\"kind\": \"buildings\", "
                                             "\"from\": \"hut\", \"to\": \"hut\"}}}",
        "no longer have \"hut\"");
}

static void assert_same_bodies(const Atlas *one, const Atlas *other)
{
    ck_assert_uint_eq(one->system_count, other->system_count);
    for (SystemId id = 0; id < one->system_count; id++) {
        const StarSystem *a = &one->systems[id], *b = &other->systems[id];
        ck_assert_str_eq(a->name, b->name);
        ck_assert_uint_eq(a->body_count, b->body_count);
        for (BodyId body = 0; body < a->body_count; body++) {
            ck_assert_str_eq(a->bodies[body].name, b->bodies[body].name);
            ck_assert(a->bodies[body].radius_km == b->bodies[body].radius_km);
            ck_assert(
                orr_vec3_distance(atlas_position(a, body, 2e9), atlas_position(b, body, 2e9)) == 0);
        }
    }
}

/* It opens as the campaign that was saved, and plays on as that would have. */
static void assert_save_outlives(const char *change)
{
    Content *content = scene_content(NULL), *changed = scene_content(change);
    Play play = scene_at_war(content, 1, 40, 1);
    ck_assert(play_save(&play, "", scene_path("old"), NULL));
    Play loaded = scene_load(changed, scene_path("old"));
    assert_same_bodies(play.atlas, loaded.atlas);
    play_run_to(&play, scene_date(&play) + 2 * ORR_YEAR, ORR_YEAR);
    play_run_to(&loaded, scene_date(&play), ORR_YEAR);
    ck_assert_uint_eq(scene_hash(&loaded), scene_hash(&play));
    play_end(&loaded);
    play_end(&play);
    content_destroy(changed);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(a_save_keeps_its_galaxy_when_the_mods_would_make_another)
{
    assert_save_outlives("{\"galaxy\": {\"default\": {\"reach_au\": 5}}}");
}

TEST_ON_ONE_THREAD(a_star_that_is_added_does_not_lock_a_save)
{
    assert_save_outlives(
        "{\"systems\": {\"near\": {\"name\": \"Near\", \"star\": \"near-star\", "
        "\"spectral_type\": \"K2V\", \"distance_pc\": 1.1, \"ra_deg\": 80, \"dec_deg\": 25}}, "
        "\"bodies\": {\"near-star\": {\"name\": \"Near\", \"radius_km\": 540000, "
        "\"mass_kg\": 1.6e30, \"temperature_k\": 5000}}}");
}

TEST_ON_ONE_THREAD(renaming_a_design_or_an_empire_changes_no_hash)
{
    Content *content = scene_content(NULL);
    Content *renamed = scene_content(
        "{\"designs\": {\"surveyor\": {\"name\": \"Vermesser\"}, "
        "\"frigate\": {\"name\": \"Fregatte\"}}, \"empires\": {\"earth\": {\"name\": \"Erde\"}}}");
    Play one = scene_at_war(content, 3, 6, 2), other = scene_at_war(renamed, 3, 6, 2);
    play_run_to(&one, scene_date(&one) + 12 * ORR_YEAR, ORR_YEAR);
    play_run_to(&other, scene_date(&one), ORR_YEAR);
    ck_assert_uint_eq(scene_hash(&one), scene_hash(&other));
    OrrArena arena = {0};
    assert_contains(sim_snapshot(other.sim, PLAYER, true, &arena)->designs[0].name.text,
                    "Vermesser");
    orr_arena_release(&arena);
    play_end(&one);
    play_end(&other);
    content_destroy(renamed);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(rules_that_would_lay_out_other_jump_points_leave_the_saved_ones)
{
    Content *content = scene_content(NULL);
    Content *tuned =
        scene_content("{\"rules\": {\"campaign\": {\"colonies\": {\"ideal_gravity\": 0.3},"
                      " \"galaxy\": {\"furthest_point_au\": 20, \"extra_link_share\": 1},"
                      " \"victory\": {\"gates\": 1}}}}");
    Play play = scene_at_war(content, 1, 6, 1);
    ck_assert(play_save(&play, "", scene_path("old"), NULL));
    Play loaded = scene_load(tuned, scene_path("old"));
    ck_assert_uint_eq(scene_hash(&loaded), scene_hash(&play));
    for (SystemId id = 0; id < 6; id++) {
        const Layout *was = &play.sim->galaxy.layouts[id], *is = &loaded.sim->galaxy.layouts[id];
        ck_assert_uint_eq(is->point_count, was->point_count);
        ck_assert_uint_eq(is->jumps_from_home, was->jumps_from_home);
        for (uint32_t i = 0; i < was->point_count; i++) {
            ck_assert_uint_eq(is->points[i].leads_to, was->points[i].leads_to);
            ck_assert(orr_vec3_distance(is->points[i].position, was->points[i].position) == 0);
        }
    }
    play_run_to(&loaded, scene_date(&loaded) + 60 * ORR_DAY, ORR_YEAR);
    play_end(&loaded);
    play_end(&play);
    content_destroy(tuned);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(bodies_that_surveys_no_longer_visit_are_not_counted_as_left_to_survey)
{
    save_with_the_old_mod();
    Content *content =
        scene_content("{\"buildings\": {" HUT("hut") "}, " LINE ", \"technologies\": {" LORE(
            "lore") "},"
                    " \"bodies\": {" ROCK("rock", "0.2") "},"
                                                         " \"rules\": {\"campaign\": {\"fleets\": "
                                                         "{\"survey_reach_au\": 0}}}}");
    Play play = scene_load(content, scene_path("old"));
    OrrArena arena = {0};
    ck_assert_uint_eq(sim_snapshot(play.sim, PLAYER, false, &arena)->systems[0].bodies_unsurveyed,
                      0);
    orr_arena_release(&arena);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(renamed_processor_and_renamed_mod_are_found)
{
    Content *content = scene_content(
        "{\"renames\": {"
        "\"a\": {\"kind\": \"processors\", \"from\": \"base:guns\", \"to\": \"base:combat\"},"
        "\"b\": {\"kind\": \"mods\", \"from\": \"brawl\", \"to\": \"skirmish\"}}}");
    Play play = scene_at_war(content, 1, 4, 1);
    scene_run_to_battle(&play);
    char *text = scene_text(&play);
    const char *const edits[][3] = {{"interrupt", "base:combat", "base:guns"},
                                    {"header", "skirmish", "brawl"}};
    for (size_t i = 0; i < ORR_COUNT(edits); i++) {
        Play loaded = scene_load(content, scene_edit(text, edits[i][0], edits[i][1], edits[i][2]));
        ck_assert_uint_eq(scene_hash(&loaded), scene_hash(&play));
        play_end(&loaded);
    }
    free(text);
    play_end(&play);
    content_destroy(content);
}

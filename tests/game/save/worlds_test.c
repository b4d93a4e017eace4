/* What a save of 0.1.0 gains of features and roles, and what it keeps. */
#include "game/content/colony_roles.h"
#include "game/content/kinds.h"
#include "scene.h"
#include "support/base_game.h"

#include <string.h>

static Play load_old_save(const Content *content)
{
    return scene_load(content, TEST_SOURCE_DIR "/tests/released/0.1.0/saves/played-at-war.orrery");
}

TEST_ON_ONE_THREAD(a_save_of_0_1_0_gains_features_on_what_it_had_surveyed_but_not_at_home)
{
    Content *content = scene_content(NULL);
    Play play = load_old_save(content);
    const OrrSystem *sol = orr_pulse_system(play.sim->pulse, 0);
    const Site *moon = &find_ground(sol, atlas_find_body(play.atlas->systems, "moon"))->site;
    ck_assert_ptr_nonnull(
        traits_find(&moon->traits, rules_find(play.sim->rules, "traits", "lava-tubes")));
    ck_assert_uint_eq(
        find_ground(sol, atlas_find_body(play.atlas->systems, "earth"))->site.traits.count, 0);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(a_save_of_0_1_0_gains_roles_and_keeps_the_players_targets)
{
    Content *content = scene_content(NULL);
    Play play = load_old_save(content);
    Empire *empire = empire_of(play.sim, PLAYER);
    empire->run_by_ai = false;
    OrrSystem *sol = orr_pulse_system(play.sim->pulse, 0);
    int64_t targets[GOOD_COUNT];
    memcpy(targets, find_colony(sol, empire->capital, PLAYER).colony->target, sizeof targets);
    ck_assert_int_gt(targets[GOOD_IRON], 0);
    play_run_to(&play, scene_date(&play) + 70 * ORR_DAY, ORR_YEAR);
    const Colony *earth = find_colony(sol, empire->capital, PLAYER).colony;
    ck_assert_str_eq(play.sim->rules->colony_roles[earth->role].id, "hub");
    ck_assert_mem_eq(earth->target, targets, sizeof targets);
    play_end(&play);
    content_destroy(content);
}

/* Campaigns with more minerals than the base game's, and with fewer. */
#include "game/content/kinds.h"
#include "scene.h"
#include "support/base_game.h"

/* Whether any rival freighter has it aboard now. */
static bool is_hauled(const Play *play, Good good)
{
    FleetRef ref;
    for (SystemId id = 0; id < play->atlas->system_count; id++)
        for (uint32_t i = 0; (ref = nth_fleet(orr_pulse_system(play->sim->pulse, id), i)).fleet;
             i++)
            if (ref.fleet->owner != PLAYER && ref.fleet->cargo[good] > 0)
                return true;
    return false;
}

TEST_ON_ONE_THREAD(rivals_mine_haul_and_spend_each_of_the_eleven_minerals)
{
    const char *path = TEST_SOURCE_DIR "/assets/examples/eleven-minerals";
    Content *content = scripts_load_content(&(ContentDef){&path, 1}, NULL);
    const Rules *rules = content_rules(content);
    ck_assert_uint_eq(rules->mineral_count, 4 + 11);
    Play play = {.content = content};
    ck_assert(play_begin(&play, &(GameSetup){1, 12, 3, rules->campaign.start.difficulty}, SEAT_IDLE,
                         NULL));
    bool hauled[GOOD_LIMIT] = {false}, mined[GOOD_LIMIT] = {false};
    OrrArena arena = {0};
    for (int month = 0; month < 12 * 45; month++) {
        play_run_to(&play, scene_date(&play) + 30 * ORR_DAY, ORR_YEAR);
        const Snapshot *rival = sim_snapshot(play.sim, 1 + month % 3, false, &arena);
        FOR_EACH_MINERAL(mineral, rules) {
            hauled[mineral] |= is_hauled(&play, mineral);
            for (uint32_t i = 0; i < rival->colony_count; i++)
                mined[mineral] |=
                    !rival->colonies[i].is_home && rival->colonies[i].mined_t[mineral] > 0;
        }
        orr_arena_reset(&arena);
    }
    for (Good mineral = GOOD_COUNT; mineral < (Good)rules->good_count; mineral++) {
        int64_t spent_t = 0;
        for (SystemId id = 1; id < 12; id++)
            spent_t += star_of(orr_pulse_system(play.sim->pulse, id))->flows.used[mineral];
        ck_assert_msg(mined[mineral] && hauled[mineral] && spent_t > 0, "%s: %d %d %d",
                      rules->goods[mineral].id, mined[mineral], hauled[mineral], (int)spent_t);
    }
    scene_reload(&play, NULL);
    orr_arena_release(&arena);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(a_save_opens_with_minerals_that_it_never_had)
{
    Content *content = scene_content(NULL),
            *richer = scene_content("{\"minerals\": {\"tin\": {\"name\": \"Tin\"}}}");
    Play play = scene_at_war(content, 1, 4, 1);
    ck_assert(play_save(&play, "", scene_path("old"), NULL));
    Play loaded = scene_load(richer, scene_path("old"));
    Place home = empire_of(play.sim, PLAYER)->capital;
    const Colony *was = find_colony(orr_pulse_system(play.sim->pulse, 0), home, PLAYER).colony;
    const Colony *is = find_colony(orr_pulse_system(loaded.sim->pulse, 0), home, PLAYER).colony;
    ck_assert_mem_eq(is->stock, was->stock, GOOD_COUNT * sizeof *is->stock);
    ck_assert_int_eq(is->stock[rules_find(loaded.sim->rules, "goods", "tin")], 0);
    play_run_to(&loaded, scene_date(&loaded) + ORR_YEAR, ORR_YEAR);
    scene_reload(&loaded, NULL);
    play_end(&loaded);
    play_end(&play);
    content_destroy(richer);
    content_destroy(content);
}

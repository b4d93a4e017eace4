/* Mass drivers and packets in saves, and in campaigns whose mods have taken things away. */
#include "game/rules/drivers.h"
#include "game/sim/economy/colonies.h"
#include "scene.h"
#include "support/base_game.h"
#include "tools/fuzz/exercise.h"

#include <stdlib.h>

static void found_quarries(OrrSystem *sol, void *context)
{
    (void)context;
    const Sim *sim = sim_of(sol);
    BuildingCount drivers = {driver_best_building(sim->rules, empire_of(sim, PLAYER)), 1};
    const char *const bodies[] = {"moon", "mars"};
    for (size_t i = 0; i < ORR_COUNT(bodies); i++) {
        BodyId body = atlas_find_id(bodies_of(sol), bodies[i]);
        /* The AI may have settled it already. */
        ColonyRef ref = find_colony(sol, place_at(PLACE_BODY, 0, body), NO_EMPIRE);
        if (!ref.colony)
            ref = colony_appear(sol, body, PLAYER, 0, &drivers, 1);
        ref.colony->buildings[drivers.building] = 1;
        ref.colony->stock[GOOD_IRON] = 90000;
        colony_recount(ref);
    }
}

static uint32_t count_in_sol(const Play *play, Component component)
{
    return orr_system_components(orr_pulse_system(play->sim->pulse, 0), component).count;
}

static void run_for_days(Play *play, OrrTime days)
{
    play_run_to(play, scene_date(play) + days * ORR_DAY, ORR_YEAR);
}

/* The AI aims them. */
static Play begin_throwing(const Content *content)
{
    Play play = {.content = content};
    ck_assert(play_begin(&play,
                         &(GameSetup){1, 3, 0, content_rules(content)->campaign.start.difficulty},
                         SEAT_AI, NULL));
    orr_pulse_edit(play.sim->pulse, 0, found_quarries, NULL);
    for (int day = 0; day < 900 && count_in_sol(&play, HAS_PACKET) < 2; day++)
        run_for_days(&play, 1);
    ck_assert_uint_ge(count_in_sol(&play, HAS_PACKET), 2);
    return play;
}

TEST_ON_ONE_THREAD(saving_with_packets_in_flight_changes_nothing)
{
    Content *content = scene_content(NULL);
    Play unbroken = begin_throwing(content), broken = begin_throwing(content);
    for (int leg = 0; leg < 30; leg++) {
        scene_reload(&broken, NULL);
        OrrTime date = scene_date(&broken) + 17 * ORR_DAY + 4999;
        play_run_to(&broken, date, ORR_YEAR);
        play_run_to(&unbroken, date, ORR_YEAR);
        ck_assert_uint_eq(scene_hash(&broken), scene_hash(&unbroken));
    }
    play_end(&broken);
    play_end(&unbroken);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(a_driver_or_a_packet_that_makes_no_sense_is_refused_with_its_cause)
{
    static const struct {
        const char *line, *to, *message;
    } faults[] = {
        {"\"Driver\"", ",\"owner\":7}}\n", "it is not its colony's"},
        {"\"Driver\"", ",\"to\":\"eris\"}}\n", "not aimed at another colony"},
        {"\"Driver\"", ",\"next\":{\"is_open\":true,\"depart\":5,\"arrive\":9}}}\n", "in the past"},
        {"\"Packet\"", ",\"owner\":7}}\n", "its owner does not exist"},
        {"\"Packet\"", ",\"to\":\"eris\"}}\n", "between two colonies"},
        {"\"Packet\"", ",\"from\":\"earth\",\"to\":\"earth\"}}\n", "between two colonies"},
        {"\"Packet\"", ",\"arrive\":5}}\n", "arrives in the past"},
        {"\"Packet\"", ",\"cargo\":{\"people\":5}}}\n", "more than ore"},
    };
    Content *content = scene_content(NULL);
    Play play = begin_throwing(content);
    char *text = scene_text(&play);
    for (size_t i = 0; i < ORR_COUNT(faults); i++) {
        OrrError error;
        const char *path = scene_edit(text, faults[i].line, "}}\n", faults[i].to);
        ck_assert_msg(!exercise_save(content, path, &error), "%s was accepted", faults[i].to);
        assert_contains(error.message, faults[i].message);
    }
    free(text);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(play_goes_on_where_mods_removed_the_driver_or_other_records_or_made_it_extreme)
{
    const char *const mods[] = {"{\"buildings\": {\"mass-driver\": null}}",
                                "{\"buildings\": {\"deep-mine\": null, \"assembler\": null}, "
                                "\"technologies\": {\"unified-physics\": null}}",
                                "{\"buildings\": {\"mass-driver\": {\"throw_km_s\": 10000, "
                                "\"throw_t\": 1000000000}}, \"rules\": {\"campaign\":"
                                " {\"colonies\": {\"reload_days\": 1, \"longest_throw_days\": 9, "
                                "\"catch_km_s\": 10000}}}}"};
    for (size_t i = 0; i < ORR_COUNT(mods); i++) {
        Content *content = scene_content(mods[i]);
        Play play = scene_at_war(content, 1, 3, 1);
        if (i > 0)
            orr_pulse_edit(play.sim->pulse, 0, found_quarries, NULL);
        run_for_days(&play, 400);
        scene_reload(&play, NULL);
        ck_assert((sim_summary(play.sim).thrown_t > 0) == (i > 0));
        play_end(&play);
        content_destroy(content);
    }
}

/* Saves that refer to the bodies of a catalogue, which then changes. The bodies are made up. */
#include "game/campaign/history.h"
#include "game/campaign/journal.h"
#include "game/sim/galaxy/ground.h"
#include "scene.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

#define COLUMNS "full_name,epoch,e,a,i,om,w,ma,diameter\n"
#define ALPHA "900001 Alpha (2001 AA1),2461000.5,0.1,1.2,3,10,20,30,4\n"
#define BETA "(2002 BB2),2461000.5,0.2,1.3,4,40,50,60,9\n"
#define BETA_NUMBERED "900002 Beta (2002 BB2),2461000.5,0.2,1.3001,4,40,50,60,9\n"
#define GAMMA "900003 Gamma (2003 CC3),2461000.5,0.3,1.4,5,70,80,90,1\n"
#define COMET "P/2004 D4 (Delta),2461000.5,0.6,3,6,100,110,120,2\n"

static Content *content_with(const char *version, const char *rows)
{
    char text[128];
    test_write_file(
        "cat/mod.json",
        orr_text_format(text, sizeof text, "{\"id\": \"cat\", \"version\": \"%s\"}", version));
    test_write_file("cat/catalogs/rocks.csv", rows);
    OrrError error;
    const char *paths[] = {SKIRMISH, scene_path("cat")};
    Content *content = scripts_load_content(&(ContentDef){paths, 2}, &error);
    ck_assert_msg(content, "%s", error.message);
    return content;
}

/* The last two bodies to be surveyed in Sol. */
static BodyId surveyed(const Play *play, uint32_t which)
{
    OrrComponents all = orr_system_components(orr_pulse_system(play->sim->pulse, 0), HAS_GROUND);
    return ((const Ground *)all.items)[all.count - 2 + which].site.body;
}

static void assert_surveyed(const Play *play, uint32_t which, const char *name)
{
    char scratch[NAME_SIZE];
    assert_contains(atlas_body_name(play->atlas->systems, surveyed(play, which), scratch), name);
}

/* Gives where the asteroid is at time 0. */
static OrrVec3 save_with_beta_and_the_comet(void)
{
    Content *content = content_with("1.0.0", COLUMNS ALPHA BETA GAMMA COMET);
    Play play = {.content = content};
    ck_assert(play_begin(&play, &(GameSetup){1, 2, 0}, SEAT_IDLE, NULL));
    const StarSystem *sol = play.atlas->systems;
    BodyId beta = atlas_find_body(sol, "2002-bb2");
    ground_entity(orr_pulse_system(play.sim->pulse, 0), beta);
    ground_entity(orr_pulse_system(play.sim->pulse, 0), atlas_find_body(sol, "p-2004-d4-delta"));
    play_run_to(&play, scene_date(&play) + ORR_DAY, ORR_DAY);
    ck_assert(play_save(&play, "", scene_path("old"), NULL));
    OrrVec3 position = atlas_position(sol, beta, 0);
    play_end(&play);
    content_destroy(content);
    return position;
}

TEST_ON_ONE_THREAD(a_body_is_found_by_its_designation_when_it_has_moved_and_been_named)
{
    save_with_beta_and_the_comet();
    Content *content = content_with("1.0.0", COLUMNS COMET GAMMA ALPHA BETA_NUMBERED);
    Play play = scene_load(content, scene_path("old"));
    assert_surveyed(&play, 0, "900002 Beta");
    assert_surveyed(&play, 1, "Delta");
    ck_assert(!play.atlas->notice && !play.atlas->systems->bodies[surveyed(&play, 1)].kept);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(a_body_that_the_catalogue_drops_keeps_its_orbit_through_saves_and_journals)
{
    OrrVec3 before = save_with_beta_and_the_comet();
    Content *content = content_with("2.0.0", COLUMNS ALPHA GAMMA);
    Play play = scene_load(content, scene_path("old"));
    for (int i = 0; i < 2; i++) {
        assert_surveyed(&play, 0, "2002 BB2");
        assert_surveyed(&play, 1, "Delta");
        OrrVec3 now = atlas_position(play.atlas->systems, surveyed(&play, 0), 0);
        ck_assert_double_lt(orr_vec3_distance(now, before), 1e-6);
        ck_assert_int_eq(play.atlas->systems->bodies[surveyed(&play, 1)].kind, BODY_COMET);
        uint64_t hash = scene_hash(&play);
        scene_reload(&play, NULL);
        ck_assert_uint_eq(scene_hash(&play), hash);
    }
    OrrError error;
    ck_assert(journal_open(&play, scene_path("journal"), NULL));
    Command move = {COMMAND_ORDERS,
                    .fleet = nth_fleet(orr_pulse_system(play.sim->pulse, 0), 0).fleet->id,
                    .with.give.orders = {{ORDER_MOVE, place_at(PLACE_BODY, 0, surveyed(&play, 0))}},
                    .with.give.order_count = 1};
    ck_assert_int_eq(play_command(&play, &move), REASON_NONE);
    play_run_to(&play, scene_date(&play) + 90 * ORR_DAY, ORR_DAY);
    uint64_t hash = scene_hash(&play);
    play_end(&play);
    ck_assert_msg(
        journal_replay(&play, &(ReplayDef){scene_path("journal"), .tick = ORR_DAY}, &error), "%s",
        error.message);
    ck_assert_uint_eq(scene_hash(&play), hash);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(a_past_that_needs_a_dropped_body_is_refused_and_the_present_stays)
{
    Content *content = content_with("1.0.0", COLUMNS ALPHA BETA);
    Play play = {.content = content};
    ck_assert(play_begin(&play, &(GameSetup){1, 2, 0}, SEAT_IDLE, NULL));
    Place beta = place_at(PLACE_BODY, 0, atlas_find_body(play.atlas->systems, "2002-bb2"));
    Command orders = {COMMAND_ORDERS,
                      .fleet = nth_fleet(orr_pulse_system(play.sim->pulse, 0), 0).fleet->id,
                      .with.give.orders = {{ORDER_MOVE, beta}}, .with.give.order_count = 1};
    ck_assert_int_eq(play_command(&play, &orders), REASON_NONE);
    play.keeps_history = true;
    history_begin(&play);
    OrrMoment start = orr_history_now(play.history);
    orders.with.give.order_count = 0;
    ck_assert_int_eq(play_command(&play, &orders), REASON_NONE);
    play_run_to(&play, scene_date(&play) + ORR_DAY, ORR_DAY);
    ck_assert(play_save(&play, "", scene_path("old"), NULL));
    play_end(&play);
    content_destroy(content);

    OrrError error;
    play.content = content = content_with("2.0.0", COLUMNS ALPHA);
    ck_assert_msg(play_load(&play, scene_path("old"), &error), "%s", error.message);
    uint64_t hash = scene_hash(&play);
    ck_assert(!history_seek(&play, start, &error));
    assert_contains(error.message, "2002 BB2");
    ck_assert_uint_eq(scene_hash(&play), hash);
    play_end(&play);
    content_destroy(content);
}

static bool warns(const char *version, const char *rows)
{
    Content *content = content_with(version, rows);
    Play play = scene_load(content, scene_path("older"));
    bool warned = play.atlas->notice && strstr(play.atlas->notice, "may have been on another");
    play_end(&play);
    content_destroy(content);
    return warned;
}

TEST_ON_ONE_THREAD(a_save_that_knows_only_rows_gets_a_warning_when_its_catalogue_has_changed)
{
    save_with_beta_and_the_comet();
    test_run("cd '%s' && zstd -dc old | grep -v catalog_body | zstd >older", test_folder());
    ck_assert(!warns("1.0.0", COLUMNS ALPHA BETA GAMMA COMET));
    ck_assert(warns("1.0.1", COLUMNS ALPHA BETA GAMMA COMET));
    ck_assert(warns("1.0.0", COLUMNS ALPHA GAMMA BETA COMET));
}

TEST_ON_ONE_THREAD(a_remembered_body_with_an_impossible_orbit_is_refused)
{
    save_with_beta_and_the_comet();
    test_run("cd '%s' && zstd -dc old | sed '/^{\"star_system/!s/\"periapsis\":/&-/' | zstd >bad",
             test_folder());
    Content *content = content_with("1.0.0", COLUMNS ALPHA);
    Play play = {.content = content};
    OrrError error;
    ck_assert(!play_load(&play, scene_path("bad"), &error));
    assert_contains(error.message, "/bad: the orbit of P/2004 D4 (Delta)");
    content_destroy(content);
}

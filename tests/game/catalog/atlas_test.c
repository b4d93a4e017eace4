/* Catalogues in a mod. */
#include "game/content/content.h"
#include "support/test.h"

#include <orrery/date.h>

static Content *load_mod(OrrError *error)
{
    test_write_file(
        "mod.json",
        "{\"id\": \"c\", \"name\": \"C\", \"version\": \"1.0.0\", \"requires\": [\"base\"]}");
    return content_load(&(ContentDef){.mod_paths = (const char *[]){test_folder()}, .mod_count = 1},
                        error);
}

TEST(a_catalogue_replaces_the_generated_belts_and_doubles_nothing)
{
    test_write_file("catalogs/README.txt", "Made up for a test.");
    test_write_file("catalogs/a.csv", "full_name,e,a,i,om,w,ma,epoch\n"
                                      "1 Ceres (A801 AA),0.08,2.77,10.6,80.3,73.4,0,2460000.5\n"
                                      "2688 Halley,0.14,3.17,3.5,95,185,0,2460000.5\n"
                                      "52 Europa,0.11,3.09,7.5,128.6,343,0,2460000.5\n"
                                      "900001 Overhead (2020 AB1),0,40,90,0,0,90,2460000.5\n");
    test_write_file("Catalogs/B.CSV", "name,e,q,i,om,w,tp\n"
                                      "2020 AB1,0,40,90,0,90,2460000.5\n"
                                      "1P/Halley,0.967,0.575,162.2,59.1,112.3,2446470.1\n"
                                      "C/2099 A1 (Visitor),3,1,10,0,0,2488000\n");
    OrrError error;
    Content *content = load_mod(&error);
    ck_assert_msg(content, "%s", error.message);
    AtlasProgress progress = {0};
    Atlas *plain = atlas_create_preview(content, 1),
          *atlas = atlas_create_watched(content, 1, 2, &progress);
    const StarSystem *sol = atlas->systems;
    ck_assert_uint_eq(sol->belt_body_count, 2); /* the asteroid Halley, and Overhead */
    ck_assert_uint_eq(sol->body_count, plain->systems[0].body_count + 1);
    ck_assert_int_eq(sol->bodies[atlas_find_body(sol, "c-2099-a1-visitor")].kind, BODY_COMET);

    BodyId overhead = atlas_find_body(sol, "overhead");
    Body scratch;
    ck_assert_str_eq(atlas_body(sol, overhead, &scratch)->name, "900001 Overhead (2020 AB1)");
    ck_assert(!scratch.generated && atlas_find_body(sol, scratch.id) == overhead);
    OrrVec3 at = atlas_position(sol, overhead, orr_date_julian_seconds(2460000.5));
    ck_assert_double_lt(orr_vec3_distance(at, (OrrVec3){0, 0, 40}), 1e-5);
    ck_assert(!atlas->notice && progress.done_bytes > 0);
    atlas_destroy(plain);
    atlas_destroy(atlas);
    content_destroy(content);
}

TEST(a_catalogue_is_read_once_for_all_campaigns_and_a_cancelled_reading_is_not_kept)
{
    test_write_file("catalogs/a.csv", "name,e,a,i,om,w,ma,epoch\n"
                                      "One,0.1,2.5,3,95,185,0,2460000.5\n"
                                      "Two,0.2,2.6,4,96,186,0,2460000.5\n");
    OrrError error;
    Content *content = load_mod(&error);
    AtlasProgress cancelled = {.cancelled = true}, first = {0}, second = {0};
    atlas_destroy(atlas_create_watched(content, 1, 1, &cancelled));
    atlas_destroy(atlas_create_watched(content, 1, 1, &first));
    Atlas *atlas = atlas_create_watched(content, 2, 3, &second);
    ck_assert(first.done_bytes > 0 && second.done_bytes == 0);
    ck_assert_uint_eq(atlas->systems[0].belt_body_count, 2);
    atlas_destroy(atlas);
    content_destroy(content);
}

TEST(a_catalogue_that_places_nothing_fails_the_load_and_a_cut_one_leaves_a_notice)
{
    OrrError error;
    test_write_file("catalogs/a.json", "name,e,a,i,om,w,ma\nA,0,1,0,0,0,0\n");
    ck_assert_ptr_null(load_mod(&error));
    assert_contains(error.message,
                    "catalogs/a.json: no body can be placed. Missing columns: epoch");

    test_write_file(
        "catalogs/a.json",
        "{\"fields\": [\"e\",\"q\",\"i\",\"om\",\"w\",\"tp\"], \"data\": [[0,1,2,3,4,5], [0,");
    Content *content = load_mod(&error);
    Atlas *atlas = atlas_create(content, 1, 1);
    assert_contains(atlas->notice, "cut short");
    ck_assert_uint_eq(atlas->systems[0].belt_body_count, 1);
    atlas_destroy(atlas);
    content_destroy(content);
}

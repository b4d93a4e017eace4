#include "game/map/bodies/paint.h"
#include "stage.h"
#include "support/test.h"

#include <stdlib.h>

static const OrrVec2 CENTRE = {320, 180};

static Stage *open_bare(StageDef def)
{
    Stage *stage = stage_open(def);
    stage->frame.hide_labels = stage->frame.hide_orbits = stage->frame.hide_scale = true;
    map_set_quality(stage->map, MAP_QUALITY_LOW);
    map_set_angles(stage->map, 0, 0);
    return stage;
}

static double radii_au(const Stage *stage, const char *id, double count)
{
    return count * stage->atlas->systems[0].bodies[stage_body(stage, id).index].radius_km /
           KM_PER_AU;
}

/* Where a position is on a map that looks straight down on the star. */
static OrrVec2 seen_from_above(OrrVec3 position, double view_au)
{
    return (OrrVec2){(float)(CENTRE.x + position.x / view_au * 180),
                     (float)(CENTRE.y - position.y / view_au * 180)};
}

TEST(lit_side_faces_the_star_all_round_the_orbit)
{
    Stage *stage = open_bare((StageDef){0});
    for (int quarter = 0; quarter < 4; quarter++) {
        stage->frame.time_s += 56 * ORR_DAY;
        stage_look_at(stage, stage_body(stage, "venus"), radii_au(stage, "venus", 6));
        OrrVec2 sun;
        ck_assert(!map_project(stage->map, stage_body(stage, "sun"), &sun));
        float dx = sun.x - CENTRE.x, dy = sun.y - CENTRE.y, step = 18 / hypotf(dx, dy);
        ck_assert_double_gt(
            stage_brightness(stage, (OrrVec2){CENTRE.x + dx * step, CENTRE.y + dy * step}, 2), 120);
        ck_assert_double_lt(
            stage_brightness(stage, (OrrVec2){CENTRE.x - dx * step, CENTRE.y - dy * step}, 2), 45);
    }
    stage_close(stage);
}

TEST(planets_are_drawn_and_picked_where_the_atlas_says_at_either_scale)
{
    const char *const planets[] = {"mercury", "venus", "earth", "mars"};
    for (int scale = 1; scale <= 2; scale++) {
        Stage *stage = open_bare((StageDef){640 * scale, 360 * scale});
        stage->scale = (float)scale;
        stage_look_at(stage, stage_body(stage, "sun"), 1.8);
        for (size_t i = 0; i < ORR_COUNT(planets); i++) {
            OrrVec2 at = seen_from_above(stage_position(stage, planets[i]), 1.8);
            ck_assert_double_gt(stage_brightness(stage, at, 2), 60);
            ck_assert(
                place_equal(map_pick(stage->map, at, (Place){0}), stage_body(stage, planets[i])));
        }
        stage_close(stage);
    }
}

TEST(picture_holds_still_at_full_zoom_100_au_out)
{
    test_write_file("mod.json", "{\"id\": \"far\", \"name\": \"Far\", \"version\": \"1.0.0\"}");
    test_write_file(
        "data/far.json",
        "{\"bodies\": {\"far\": {\"name\": \"Far\", \"parent\": \"sun\", \"radius_km\": 300,"
        "\"mass_kg\": 1e20, \"rotation_hours\": 1e7, \"orbit\": {\"a_au\": 100, \"e\": 0, "
        "\"i_deg\": 12,"
        "\"node_deg\": 13, \"peri_deg\": 0, \"mean_anomaly_deg\": 0, \"epoch_jd\": 2451545}}}}");
    Stage *stage = open_bare((StageDef){.mod = test_folder()});
    stage->frame.hide_orbits = false;
    stage_look_at(stage, stage_body(stage, "far"), 1e-12);
    /* The limb is what would be seen to shake. */
    map_pan(stage->map, (OrrVec2){200, 0});
    stage_draw(stage);
    OrrImage first = stage->picture;
    stage->picture.pixels = NULL;
    for (int frame = 0; frame < 5; frame++) {
        stage->frame.time_s += 37.3; /* about 110 km, or a hundred pixels */
        stage_draw(stage);
        int most = 0;
        for (int i = 0; i < 4 * first.width * first.height; i++)
            most = (int)fmax(most, abs(first.pixels[i] - stage->picture.pixels[i]));
        ck_assert_int_le(most, 3);
    }
    ck_assert_double_gt(fmax(stage_brightness(stage, (OrrVec2){400, 180}, 20),
                             stage_brightness(stage, (OrrVec2){610, 180}, 20)),
                        50);
    free(first.pixels);
    stage_close(stage);
}

TEST(every_belt_body_is_counted_in_a_wide_view_and_fewer_at_low_quality)
{
    Stage *stage = open_bare((StageDef){0});
    const StarSystem *sol = &stage->atlas->systems[0];
    stage_look_at(stage, stage_body(stage, "sun"), 90);
    ck_assert_uint_lt(map_bodies_drawn(stage->map), sol->belt_body_count / 2);
    map_set_quality(stage->map, MAP_QUALITY_MEDIUM);
    stage_draw(stage);
    ck_assert_uint_gt(map_bodies_drawn(stage->map), sol->belt_body_count);
    ck_assert_uint_le(map_bodies_drawn(stage->map), sol->belt_body_count + sol->body_count);
    stage_close(stage);
}

TEST(belt_body_is_picked_where_the_atlas_says_and_can_be_seen_close_up)
{
    Stage *stage = open_bare((StageDef){0});
    const StarSystem *sol = &stage->atlas->systems[0];
    Place rock = place_at(PLACE_BODY, 0, sol->body_count + 1234);
    OrrVec3 position = atlas_position(sol, rock.index, stage->frame.time_s);
    stage_look_at(stage, (Place){.kind = PLACE_SPACE, .x_au = position.x, .y_au = position.y}, 0.2);
    ck_assert(place_equal(map_pick(stage->map, CENTRE, (Place){0}), rock));
    ck_assert_double_gt(stage_brightness(stage, CENTRE, 1), 15);

    map_set_angles(stage->map, 1, 0);
    map_frame(stage->map, rock);
    map_settle(stage->map);
    stage_draw(stage);
    ck_assert_double_gt(stage_brightness(stage, CENTRE, 40), 35);
    stage_close(stage);
}

static void draw_portrait(Stage *stage, const char *id)
{
    orr_gfx_begin(stage->gfx, 1, orr_rgb(0));
    map_draw_world(stage->map, NULL, stage_body(stage, id), (OrrRect){270, 130, 100, 100}, 0);
    orr_gfx_end(stage->gfx);
    free(stage->picture.pixels);
    stage->picture = orr_gfx_read_pixels(stage->gfx);
}

static int count_pixels(const Stage *stage, bool (*wanted)(OrrColour))
{
    int count = 0;
    for (int y = 0; y < 360; y++)
        for (int x = 0; x < 640; x++)
            count += wanted(stage_pixel(stage, (float)x, (float)y));
    return count;
}

static bool is_sand(OrrColour pixel)
{
    return pixel.r > 150 && pixel.r > pixel.b + 40;
}

static bool is_magenta(OrrColour pixel)
{
    return pixel.r > 150 && pixel.b > 150 && pixel.g < 80;
}

TEST(jupiter_has_belts_and_its_portrait_stays_in_its_rectangle)
{
    Stage *stage = open_bare((StageDef){0});
    draw_portrait(stage, "jupiter");
    int belts = 0;
    bool in_belt = false;
    for (int y = 145; y < 215; y++) {
        OrrColour pixel = stage_pixel(stage, 310, (float)y);
        bool brown = pixel.b < 0.66 * pixel.r;
        belts += brown && !in_belt;
        in_belt = brown;
    }
    ck_assert_int_ge(belts, 2);
    draw_portrait(stage, "saturn");
    ck_assert_double_gt(stage_brightness(stage, (OrrVec2){285, 170}, 5), 20);
    for (int y = 120; y < 240; y++)
        ck_assert(!stage_pixel(stage, 269, (float)y).r && !stage_pixel(stage, 370, (float)y).r);
    stage_close(stage);
}

/* Seas cover about 31% of the near side, and 2% of the far. */
TEST(moon_has_its_seas_on_the_side_that_faces_earth)
{
    Stage *stage = open_bare((StageDef){0});
    Body scratch;
    Recipe recipe = paint_recipe(
        atlas_body(&stage->atlas->systems[0], stage_body(stage, "moon").index, &scratch), 1, 256);
    enum { POINTS = 2000 };
    double dark[2] = {0};
    for (int i = 0; i < POINTS; i++) {
        float north = (2 * (float)i + 1) / POINTS - 1, girth = sqrtf(1 - north * north);
        Float3 at = {girth * cosf(2.39996f * (float)i), girth * sinf(2.39996f * (float)i), north};
        dark[at.x > 0] += (paint_point(&recipe, at).colour.y < 0.55f) / (POINTS / 2.0);
    }
    ck_assert_double_eq_tol(dark[1], 0.31, 0.06);
    ck_assert_double_lt(dark[0], 0.05);
    stage_close(stage);
}

TEST(surface_baked_on_a_worker_is_the_one_baked_at_once)
{
    Stage *stage = open_bare((StageDef){0});
    draw_portrait(stage, "earth");
    int sahara = count_pixels(stage, is_sand);
    ck_assert_int_gt(sahara, 150);
    stage_close(stage);

    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = 1});
    stage = open_bare((StageDef){.threads = threads});
    draw_portrait(stage, "earth");
    ck_assert(map_is_busy(stage->map));
    while (map_is_busy(stage->map))
        map_upload(stage->map);
    draw_portrait(stage, "earth");
    ck_assert_int_eq(count_pixels(stage, is_sand), sahara);

    /* It can be closed in the middle of a bake. */
    draw_portrait(stage, "mars");
    map_upload(stage->map);
    stage_close(stage);
    orr_threads_shutdown(threads);
}

TEST(broken_map_or_shader_in_a_mod_is_drawn_as_a_placeholder)
{
    test_write_file("mod.json", "{\"id\": \"bad\", \"name\": \"Bad\", \"version\": \"1.0.0\"}");
    test_write_file("textures/earth.jpg", "not a picture");
    test_write_file("shaders/star.frag", "#version 330 core\nnot a shader");
    Stage *stage = open_bare((StageDef){.mod = test_folder()});
    draw_portrait(stage, "earth");
    ck_assert_int_gt(count_pixels(stage, is_magenta), 500);
    OrrError fault;
    ck_assert(map_take_fault(stage->map, &fault));
    ck_assert_ptr_nonnull(strstr(fault.message, "textures/earth.jpg"));
    ck_assert(!map_take_fault(stage->map, &fault));
    draw_portrait(stage, "sun");
    ck_assert_int_gt(count_pixels(stage, is_magenta), 500);
    draw_portrait(stage, "mars");
    ck_assert_int_eq(count_pixels(stage, is_magenta), 0);
    stage_close(stage);
}

TEST(a_shader_may_start_with_comments_and_its_faults_keep_their_lines)
{
    test_write_file("mod.json", "{\"id\": \"m\"}");
    test_write_file(
        "shaders/star.frag",
        "\xEF\xBB\xBF// Étoile, #version 2\r\n/* more\r\n */\r\n  # version 330 core // it\r\n"
        "out vec4 colour;\r\nvoid main() { colour = vec4(1); }\r\n");
    test_write_file("shaders/unused.frag", "// one\n#version 330 core\n\nfourth line");
    Stage *stage = open_bare((StageDef){.mod = test_folder()});
    draw_portrait(stage, "sun");
    ck_assert_int_eq(count_pixels(stage, is_magenta), 0);
    OrrError fault;
    ck_assert(!map_check_shaders(stage->gfx, stage->content, &fault));
    assert_contains(fault.message, "unused.frag: 0:4(");
    stage_close(stage);
}

TEST(sample_scene_needs_no_atlas_and_has_as_many_bodies_as_the_default_map)
{
    Stage *stage = stage_open((StageDef){0});
    stage_draw(stage);
    double real = map_bodies_drawn(stage->map);
    map_set_atlas(stage->map, NULL);
    orr_gfx_begin(stage->gfx, 1, orr_rgb(0));
    map_draw_sample(stage->map);
    orr_gfx_end(stage->gfx);
    ck_assert_double_eq_tol(map_bodies_drawn(stage->map), real, 0.15 * real);
    stage_draw(stage);
    ck_assert_uint_eq(map_bodies_drawn(stage->map), 0);
    ck_assert_int_eq(map_pick(stage->map, CENTRE, (Place){0}).kind, PLACE_NONE);
    stage_close(stage);
}

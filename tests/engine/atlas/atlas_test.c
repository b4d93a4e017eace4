#include "engine/atlas/reload.h"
#include "support/test.h"

#include <orrery/atlas.h>
#include <orrery/text.h>

static OrrWindow *window;
static OrrGfx *gfx;
static OrrAtlas *atlas;
static OrrError error;

/* Beside an image of 32 by 16, with each ' turned into ". */
static bool read_atlas(const char *json)
{
    static uint8_t pixels[32 * 16 * 4];
    char text[2048];
    orr_text_copy(text, sizeof text, json);
    for (char *at = text; (at = strchr(at, '\''));)
        *at = '"';
    ck_assert(
        orr_image_write_png(test_write_file("art/a.png", ""), &(OrrImage){pixels, 32, 16}, NULL));
    OrrTextureFile file = {.path = test_write_file("art/a.json", text)};
    if (atlas)
        return orr_atlas_reload(atlas, &file, &error);
    window = orr_window_open(&(OrrWindowDef){.width = 8, .height = 8, .hidden = true}, NULL);
    gfx = orr_gfx_create(window, NULL);
    return orr_atlas_read(gfx, &file, &atlas, &error);
}

static void close_all(void)
{
    orr_atlas_destroy(atlas);
    orr_gfx_destroy(gfx);
    orr_window_close(window);
}

static float left_at(const char *name, double time_s)
{
    return orr_atlas_sprite(atlas, name, &(OrrPose){.time_s = time_s}).source.x;
}

static const char by_hand[] = "{'image': 'a.png', 'cell': [8, 8], 'sprites': {"
                              "'run': {'cells': [1, 2, 7], 'fps': 4, 'pivot': [2, 8]},"
                              "'boom': {'cells': [0, 3], 'once': true},"
                              "'tree': {'rects': [[5, 1, 20, 10]]}}}";

TEST(an_animation_loops_or_stays_on_its_last_frame)
{
    ck_assert_msg(read_atlas(by_hand), "%s", error.message);
    ck_assert_float_eq(orr_atlas_duration_s(atlas, "run"), 0.75f);
    ck_assert(left_at("run", 0) == 8 && left_at("run", 0.25) == 16 && left_at("run", 0.74) == 24);
    ck_assert(left_at("run", 750000.3) == 16 && left_at("run", -0.1) == 24);
    ck_assert_float_eq(orr_atlas_sprite(atlas, "run", &(OrrPose){.time_s = 0.6}).source.y, 8);
    ck_assert(left_at("boom", 0.05) == 0 && left_at("boom", 99) == 24);
    close_all();
}

TEST(the_pivot_goes_where_the_pose_says)
{
    ck_assert(read_atlas(by_hand));
    OrrSprite run = orr_atlas_sprite(atlas, "run", &(OrrPose){.at = {100, 50}, .scale = 3});
    ck_assert(run.rect.x == 94 && run.rect.y == 26 && run.rect.width == 24);
    ck_assert(run.pivot.x == -6 && run.pivot.y == 12);
    OrrSprite tree = orr_atlas_sprite(atlas, "tree", &(OrrPose){.at = {100, 50}});
    ck_assert(tree.rect.x == 90 && tree.rect.y == 45 && tree.source.x == 5);
    close_all();
}

TEST(aseprites_tags_keep_their_directions_and_each_frames_duration)
{
    ck_assert_msg(
        read_atlas(
            "{'frames': {"
            "'z 0.ase': {'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'duration': 100},"
            "'y 1.ase': {'frame': {'x': 8, 'y': 0, 'w': 8, 'h': 8}, 'duration': 300},"
            "'x 2.ase': {'frame': {'x': 16, 'y': 0, 'w': 8, 'h': 8}, 'duration': 100}},"
            "'meta': {'image': 'a.png', 'frameTags': ["
            "{'name': 'sway', 'from': 0, 'to': 2, 'direction': 'pingpong'},"
            "{'name': 'undo', 'from': 1, 'to': 2, 'direction': 'reverse', 'repeat': '1'}]}}"),
        "%s", error.message);
    ck_assert_float_eq_tol(orr_atlas_duration_s(atlas, "sway"), 0.8f, 1e-6);
    ck_assert(left_at("sway", 0.35) == 8 && left_at("sway", 0.45) == 16);
    ck_assert(left_at("sway", 0.75) == 8 && left_at("sway", 0.85) == 0);
    ck_assert(left_at("undo", 0) == 16 && left_at("undo", 0.41) == 8 &&
              left_at("x 2.ase", 0) == 16);
    close_all();
}

/* Aseprite's specification: a ping-pong that repeats once "plays just in one direction". */
TEST(aseprites_tags_repeat_as_often_as_they_say)
{
    const char *const cases[][3] = {{"forward", "2", "abcabccc"},
                                    {"reverse", "0", "cbacbacb"},
                                    {"pingpong", "1", "abcccccc"},
                                    {"pingpong", "2", "abcbaaaa"},
                                    {"pingpong_reverse", "3", "cbabcbaa"}};
    for (size_t tag = 0; tag < ORR_COUNT(cases); tag++) {
        char json[512];
        orr_text_format(json, sizeof json,
                        "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}},"
                        "'b': {'frame': {'x': 8, 'y': 0, 'w': 8, 'h': 8}},"
                        "'c': {'frame': {'x': 16, 'y': 0, 'w': 8, 'h': 8}}},"
                        "'meta': {'image': 'a.png', 'frameTags': ["
                        "{'name': 't', 'from': 0, 'to': 2, 'direction': '%s', 'repeat': '%s'}]}}",
                        cases[tag][0], cases[tag][1]);
        ck_assert_msg(read_atlas(json), "%s", error.message);
        for (int i = 0; i < 8; i++)
            ck_assert_int_eq('a' + left_at("t", 0.05 + 0.1 * i) / 8, cases[tag][2][i]);
    }
    close_all();
}

TEST(a_trimmed_frame_is_drawn_where_it_was_before_trimming)
{
    ck_assert(
        read_atlas("{'frames': [{'filename': 'hat', 'frame': {'x': 1, 'y': 1, 'w': 6, 'h': 4},"
                   "'spriteSourceSize': {'x': 9, 'y': 2, 'w': 6, 'h': 4},"
                   "'sourceSize': {'w': 20, 'h': 30}, 'pivot': {'x': 0.5, 'y': 1}}],"
                   "'meta': {'image': 'a.png'}}"));
    OrrRect rect = orr_atlas_sprite(atlas, "hat", &(OrrPose){.at = {10, 30}}).rect;
    ck_assert(rect.x == 9 && rect.y == 2 && rect.width == 6);
    close_all();
}

TEST(a_fault_names_the_file_and_the_key_and_leaves_the_atlas_as_it_was)
{
#define SPRITE(members) "{'image': 'a.png', 'cell': [8, 8], 'sprites': {'s': {" members "}}}"
    const char *const cases[][2] = {
        {"[]", "image: must name"},
        {"{'image': 'b.png'}", "art/b.png"},
        {"{'image': 'a.png', 'sprite': {}}", "Did you mean \"sprites\"?"},
        {"{'image': 'a.png', 'cell': [0, 8]}", "cell: must be"},
        {"{'image': 'a.png', 'sprites': {'s': {'cells': [0]}}}", "no \"cell\" size"},
        {SPRITE("'cells': [8]"), "sprites.s.cells: the image has 8 cells"},
        {SPRITE("'cells': []"), "sprites.s.cells: give a list"},
        {SPRITE("'cells': [0], 'fps': 0"), "sprites.s.fps"},
        {SPRITE("'cells': [0], 'pivot': 3"), "sprites.s.pivot"},
        {SPRITE("'rects': [[30, 0, 4, 4]]"), "\"s\" is not within the image"},
        {"{'frames': {'f': {'rotated': true}}, 'meta': {'image': 'a.png'}}", "rotation off"},
        {"{'frames': {'f': 3}, 'meta': {'image': 'a.png'}}", "\"f\" is not within"},
        {"{'frames': {'f': {}}, 'meta': {'image': 'a.png', 'frameTags': [{'name': 't', 'from': 0, "
         "'to': 1}]}}",
         "frames from 0 to 0"},
        {"{'frames': {'f': {}, 'g': {}}, 'meta': {'image': 'a.png', 'frameTags': [{'name': 't', "
         "'from': 0, 'to': 1, 'repeat': '99999999999999999999'}]}}",
         "they have over 1048576 frames"}};
    ck_assert(read_atlas(by_hand));
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        ck_assert(!read_atlas(cases[i][0]));
        assert_contains(error.message, "art/a.json: ");
        assert_contains(error.message, cases[i][1]);
        ck_assert(orr_atlas_has(atlas, "run") && !orr_atlas_has(atlas, "s"));
    }
    close_all();
}

static int lines_logged;

static void hear(void *context, const char *line)
{
    (void)context;
    lines_logged++;
    assert_contains(line, "no sprite \"rnu\". Did you mean \"run\"?");
}

TEST(an_unknown_name_or_a_failed_atlas_gives_the_placeholder)
{
    orr_log_listen(hear, NULL);
    ck_assert(!read_atlas("{"));
    ck_assert_uint_eq(orr_atlas_sprite(atlas, "run", &(OrrPose){0}).texture.index, 0);
    ck_assert(read_atlas(by_hand));
    for (int i = 0; i < 2; i++)
        ck_assert_uint_eq(orr_atlas_sprite(atlas, "rnu", &(OrrPose){0}).texture.index, 0);
    ck_assert_int_eq(lines_logged, 1);
    close_all();
}

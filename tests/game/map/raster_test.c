#include "game/map/state.h"
#include "stage.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* GL's shaders are the reference, and so a change to one that its twin lacks fails here. */
static void assert_both_ways_agree(Stage *stage, const char *what)
{
    Shading *shading = &stage->map->scene.globes.shading;
    shading->prefers_raster = false;
    stage_draw(stage);
    OrrImage reference = stage->picture;
    stage->picture.pixels = NULL;
    shading->prefers_raster = true;
    stage_draw(stage);
    int32_t count = 4 * reference.width * reference.height, unlike = 0, lit = 0, worst = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t difference = abs(reference.pixels[i] - stage->picture.pixels[i]);
        worst = difference > worst ? difference : worst;
        unlike += difference > 3;
        lit += i % 4 < 3 && reference.pixels[i] > 40;
    }
    free(reference.pixels);
    ck_assert_msg(lit > count / 200, "%s: only %d are lit", what, lit);
    /* GL takes the nearest mipmap of the rings, where the CPU blends two. */
    int32_t allowed = strcmp(what, "saturn") == 0 ? count / 50 : count / 1000;
    ck_assert_msg(unlike < allowed && worst < 48, "%s: %d differ, by up to %d", what, unlike,
                  worst);
}

static Stage *open_bare_stage(void)
{
    Stage *stage = stage_open((StageDef){.width = 400, .height = 240});
    stage->frame.hide_labels = stage->frame.hide_scale = true;
    if (stage->map->scene.globes.shading.prefers_raster)
        return stage;
    stage_close(stage);
    test_skip("software GL");
    return NULL;
}

static void look_at(Stage *stage, const char *id, double radii)
{
    Place place = stage_body(stage, id);
    stage_look_at(stage, place,
                  radii * stage->atlas->systems[0].bodies[place.index].radius_km / KM_PER_AU);
}

TEST(every_kind_of_body_is_the_same_from_the_cpu_as_from_gl)
{
    static const struct {
        const char *id;
        double radii;
    } views[] = {{"earth", 1.3}, {"moon", 1.3}, {"mars", 1.3},   {"jupiter", 1.3}, {"saturn", 1.6},
                 {"saturn", 5},  {"sun", 2},    {"phobos", 1.5}, {"sun", 400}};
    Stage *stage = open_bare_stage();
    if (!stage)
        return;
    for (size_t i = 0; i < ORR_COUNT(views); i++) {
        look_at(stage, views[i].id, views[i].radii);
        assert_both_ways_agree(stage, views[i].id);
    }
    stage->frame.time_s = (double)orr_date_to_time((OrrDate){2060, 4, 30, 10, 10, 0});
    map_look_from(stage->map, orr_vec3_scale(stage_position(stage, "earth"), -1));
    look_at(stage, "earth", 1.3);
    assert_both_ways_agree(stage, "an eclipse");
    stage_close(stage);
}

TEST(a_mods_shader_is_left_to_gl)
{
    test_write_file("mod.json", "{\"id\": \"flat\", \"requires\": [\"base\"]}");
    test_write_file("shaders/star.frag", "#version 330 core\nout vec4 result;\n"
                                         "void main() { result = vec4(0, 1, 0, 1); }");
    Stage *stage = stage_open((StageDef){.mod = test_folder()});
    look_at(stage, "sun", 8);
    OrrColour middle = stage_pixel(stage, 320, 180);
    ck_assert(middle.r == 0 && middle.g == 255 && middle.b == 0);
    stage_close(stage);
}

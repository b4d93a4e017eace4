#include "game/map/state.h"
#include "stage.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t count, unlike, worst; /* of channels; `unlike` is by more than the tolerance */
} Difference;

/* Draws the stage, has `change` choose another way, and draws it again. */
static Difference compare(Stage *stage, const char *what, void (*change)(Stage *),
                          int32_t tolerance)
{
    stage_draw(stage);
    OrrImage first = stage->picture;
    stage->picture.pixels = NULL;
    change(stage);
    stage_draw(stage);
    Difference found = {4 * first.width * first.height};
    int32_t lit = 0;
    for (int32_t i = 0; i < found.count; i++) {
        int32_t apart = abs(first.pixels[i] - stage->picture.pixels[i]);
        found.worst = apart > found.worst ? apart : found.worst;
        found.unlike += apart > tolerance;
        lit += i % 4 < 3 && first.pixels[i] > 40;
    }
    free(first.pixels);
    ck_assert_msg(lit > found.count / 200, "%s: only %d are lit", what, lit);
    return found;
}

static void swap_gl_and_raster(Stage *stage)
{
    stage->map->scene.globes.shading.prefers_raster ^= true;
}

/* GL's shaders are the reference, and so a change to one that its twin lacks fails here. */
static void assert_gl_agrees(Stage *stage, const char *what)
{
    Difference found = compare(stage, what, swap_gl_and_raster, 3);
    swap_gl_and_raster(stage);
    /* GL takes the nearest mipmap of the rings, where the CPU blends two. */
    int32_t allowed = strcmp(what, "saturn") == 0 ? found.count / 50 : found.count / 1000;
    ck_assert_msg(found.unlike < allowed && found.worst < 48, "%s: %d differ, by up to %d", what,
                  found.unlike, found.worst);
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

static void try_every_kind_of_body(void (*judge)(Stage *stage, const char *what))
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
        judge(stage, views[i].id);
    }
    stage->frame.time_s = (double)orr_date_to_time((OrrDate){2060, 4, 30, 10, 10, 0});
    map_look_from(stage->map, orr_vec3_scale(stage_position(stage, "earth"), -1));
    look_at(stage, "earth", 1.3);
    judge(stage, "an eclipse");
    stage_close(stage);
}

TEST(every_kind_of_body_is_the_same_from_the_cpu_as_from_gl)
{
    try_every_kind_of_body(assert_gl_agrees);
}

#if defined(__x86_64__)
/* What __builtin_cpu_supports reads, under gcc and clang alike. */
extern struct {
    unsigned vendor, type, subtype, features;
} __cpu_model; /* NOLINT(bugprone-reserved-identifier) */

static void hide_wide_vectors(Stage *stage)
{
    (void)stage;
    __cpu_model.features = 0;
}

static void assert_baseline_agrees(Stage *stage, const char *what)
{
    unsigned features = __cpu_model.features;
    KernelFn *widest = kernels_choose();
    Difference found = compare(stage, what, hide_wide_vectors, 0);
    if (kernels_choose() == widest)
        test_skip("AVX2");
    __cpu_model.features = features;
    /* Without fused multiplication, a speck of a belt may round to the next part of a pixel. */
    ck_assert_msg(found.unlike < found.count / 1000 && found.worst <= 8,
                  "%s: %d differ, by up to %d", what, found.unlike, found.worst);
}

TEST(bodies_and_belts_are_the_same_on_a_processor_without_wide_vectors)
{
    try_every_kind_of_body(assert_baseline_agrees);
}
#endif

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

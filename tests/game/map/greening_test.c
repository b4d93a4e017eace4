#include "stage.h"
#include "support/test.h"

#include <stdlib.h>

typedef struct {
    int blue, green;
} Hues;

static Hues draw_with(Stage *stage, const char *id, const Climate *climate)
{
    Place place = stage_body(stage, id);
    Site site = {place.system, place.index, .is_altered = climate != NULL,
                 .climate = climate ? *climate : (Climate){0}};
    stage->views[0].sites = &site;
    stage->views[0].site_count = 1;
    orr_gfx_begin(stage->gfx, 1, orr_rgb(0));
    map_draw_world(stage->map, &stage->snapshot, place, (OrrRect){290, 150, 60, 60}, 2);
    orr_gfx_end(stage->gfx);
    stage->views[0].site_count = 0;
    free(stage->picture.pixels);
    stage->picture = orr_gfx_read_pixels(stage->gfx);
    Hues hues = {0};
    /* Inside the rim, which air makes blue by itself. */
    for (int y = 164; y < 196; y++) {
        for (int x = 304; x < 336; x++) {
            OrrColour pixel = stage_pixel(stage, (float)x, (float)y);
            hues.blue += pixel.b > pixel.r + 30 && pixel.b > pixel.g;
            hues.green += pixel.g > pixel.r + 10 && pixel.g > pixel.b + 10;
        }
    }
    return hues;
}

TEST(a_terraformed_body_turns_blue_and_then_green_and_back_when_time_is_rewound)
{
    Stage *stage = stage_open((StageDef){0});
    static const char *const bodies[] = {"mars", "mercury", "venus"};
    for (size_t i = 0; i < ORR_COUNT(bodies); i++) {
        Hues dead = draw_with(stage, bodies[i], NULL);
        Hues wet = draw_with(stage, bodies[i], &(Climate){284, 0.8, 0});
        Hues living = draw_with(stage, bodies[i], &(Climate){288, 1, 0.2});
        Hues again = draw_with(stage, bodies[i], NULL);
        ck_assert_int_eq(dead.blue + dead.green + again.blue + again.green, 0);
        ck_assert_msg(wet.blue > 30 && wet.green < 10, "%s: %d, %d", bodies[i], wet.blue,
                      wet.green);
        ck_assert_msg(living.green > 50, "%s: %d", bodies[i], living.green);
    }
    stage_close(stage);
}

#include "support/test.h"

#include "game/map/state.h"

#include <orrery/random.h>

#include <stdlib.h>

enum { WIDTH = 250, HEIGHT = 160 };

static const double NOW_S = 1.6e9;

/* One belt, in a window with nothing else in it. */
typedef struct {
    OrrWindow *window;
    BeltBody *bodies;
    Belt belt;
    StarSystem system;
    Belts belts;
    Lens lens;
    Plot plot;
} Ring;

static BeltBody random_body(OrrRandom *random)
{
    float e = (float)(0.95 * pow(orr_random_between(random, 0, 1), 4));
    float axis = (float)orr_random_between(random, 2, 3.3), minor = axis * sqrtf(1 - e * e);
    float turn = (float)orr_random_between(random, 0, 2 * ORR_PI);
    return (BeltBody){orr_random_between(random, 0, 2 * ORR_PI),
                      2e-7 / pow(axis, 1.5),
                      {axis * cosf(turn), axis * sinf(turn), 0},
                      {-0.96f * minor * sinf(turn), 0.96f * minor * cosf(turn), 0.28f * minor},
                      e,
                      (float)orr_random_between(random, 1, 9)};
}

static Ring *ring_open(uint32_t count)
{
    Ring *ring = orr_alloc(1, sizeof *ring);
    OrrError error;
    ring->window =
        orr_window_open(&(OrrWindowDef){.width = WIDTH, .height = HEIGHT, .hidden = true}, &error);
    ORR_ASSERT(ring->window, "%s", error.message);
    ring->belts = (Belts){orr_gfx_create(ring->window, &error), .share = 1};
    ORR_ASSERT(ring->belts.gfx, "%s", error.message);
    ring->bodies = orr_alloc(count, sizeof(BeltBody));
    OrrRandom random = orr_random_stream(3, 0);
    for (uint32_t i = 0; i < count; i++)
        ring->bodies[i] = random_body(&random);
    ring->belt = (Belt){.count = count, .colour = {0.8, 0.7, 0.6}};
    ring->system = (StarSystem){.belts = &ring->belt,
                                .belt_count = 1,
                                .belt_bodies = ring->bodies,
                                .belt_body_count = count};
    ring->lens = lens_facing(0.8, 0.3);
    ring->lens.anchor_spot = (Spot){140, 70};
    ring->lens.units_per_au = 35;
    plot_resize(&ring->plot, WIDTH, HEIGHT, 1);
    return ring;
}

static void ring_close(Ring *ring)
{
    OrrGfx *gfx = ring->belts.gfx;
    belts_release(&ring->belts);
    orr_gfx_destroy(gfx);
    orr_window_close(ring->window);
    free(ring->plot.pixels);
    free(ring->bodies);
    free(ring);
}

static OrrImage ring_draw(Ring *ring, double time_s)
{
    OrrGfx *gfx = ring->belts.gfx;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        ring->plot.pixels[i] = 0xff000000u;
    orr_gfx_begin(gfx, 1, orr_rgb(0));
    orr_gfx_set_backdrop(gfx, ring->plot.pixels, WIDTH, HEIGHT);
    belts_draw(&ring->belts, &ring->system, &ring->lens, time_s, &ring->plot);
    orr_gfx_end(gfx);
    return orr_gfx_read_pixels(gfx);
}

static Spot true_spot(const Ring *ring, BodyId body, double time_s)
{
    return lens_project(&ring->lens, atlas_position(&ring->system, body, time_s));
}

static uint32_t count_inside(const Ring *ring, double time_s)
{
    uint32_t inside = 0;
    for (BodyId body = 0; body < ring->belt.count; body++) {
        Spot spot = true_spot(ring, body, time_s);
        inside += spot.x >= 0.5 && spot.y >= 0.5 && spot.x < WIDTH - 0.5 && spot.y < HEIGHT - 0.5;
    }
    return inside;
}

typedef struct {
    int worst, lit;
} Difference;

/* Away from the edge, where a body that is half outside is drawn only by the GPU. */
static Difference compare_and_free(OrrImage one, OrrImage other)
{
    Difference difference = {0};
    for (int y = 1; y < HEIGHT - 1; y++) {
        for (int i = 4 * (y * WIDTH + 1); i < 4 * ((y + 1) * WIDTH - 1); i++) {
            int apart = abs(one.pixels[i] - other.pixels[i]);
            difference.worst = apart > difference.worst ? apart : difference.worst;
            difference.lit += i % 4 == 0 && one.pixels[i] > 30;
        }
    }
    free(one.pixels);
    free(other.pixels);
    return difference;
}

TEST(gpu_and_cpu_draw_count_and_pick_the_same_belt)
{
    Ring *ring = ring_open(LARGE_BELT + 7);
    free(ring_draw(ring, NOW_S).pixels);
    const double zooms[] = {35, 600}, times_s[] = {NOW_S + 9e9, NOW_S - 1e7};
    for (int i = 0; i < 2; i++) {
        ring->lens.units_per_au = zooms[i];
        ring->lens.anchor = (OrrVec3){2.5 * i, 0, 0};
        BodyId picked[2];
        uint32_t inside[2];
        OrrImage pictures[2];
        for (int on_gpu = 0; on_gpu < 2; on_gpu++) {
            ring->belts.prefers_gpu = on_gpu;
            belts_shade(&ring->belts, (OrrRect){30, 60, 60, 18}, 1);
            pictures[on_gpu] = ring_draw(ring, times_s[i]);
            ck_assert_int_eq(ring->belts.belt_views[0].is_located, !on_gpu);
            ck_assert_uint_eq(belts_near(&ring->belts, (Spot){60, 80}, 30, &picked[on_gpu], 1), 1);
            inside[on_gpu] = belts_inside(&ring->belts);
        }
        ck_assert_uint_eq(picked[0], picked[1]);
        ck_assert_uint_eq(inside[0], inside[1]);
        Difference difference = compare_and_free(pictures[0], pictures[1]);
        ck_assert_int_gt(difference.lit, 500);
        ck_assert_int_le(difference.worst, 8);
    }
    ring_close(ring);
}

static void wait_for_release(void *released)
{
    while (!atomic_load((atomic_bool *)released))
        orr_clock_sleep_ns(&(OrrClock){0}, 1000000);
}

TEST(threads_draw_the_same_picture_and_a_busy_one_is_not_waited_for)
{
    Ring *ring = ring_open(300000);
    OrrImage alone = ring_draw(ring, NOW_S);
    uint32_t inside = belts_inside(&ring->belts);
    ring->belts.threads = orr_threads_start(&(OrrThreadsDef){.workers = 2});
    ck_assert_int_eq(compare_and_free(alone, ring_draw(ring, NOW_S)).worst, 0);
    ck_assert_uint_eq(belts_inside(&ring->belts), inside);

    atomic_bool released = false;
    for (int i = 0; i < 2; i++)
        orr_threads_create(ring->belts.threads,
                           &(OrrJobDef){.run = wait_for_release, .context = &released});
    free(ring_draw(ring, NOW_S).pixels);
    ck_assert_uint_eq(belts_inside(&ring->belts), inside);
    released = true;
    orr_threads_shutdown(ring->belts.threads);
    ring_close(ring);
}

TEST(count_is_of_the_bodies_that_the_atlas_puts_inside_at_any_zoom_and_date)
{
    Ring *ring = ring_open(20001);
    const double zooms[] = {35, 1200, 4000, 30000};
    for (size_t i = 0; i < ORR_COUNT(zooms); i++) {
        double time_s = NOW_S + 4e10 * (double)i;
        ring->lens.units_per_au = zooms[i];
        ring->lens.anchor = atlas_position(&ring->system, 20000, time_s);
        free(ring_draw(ring, time_s).pixels);
        ck_assert_double_eq_tol(belts_inside(&ring->belts), count_inside(ring, time_s),
                                i < 2 ? 2.5 : 0.5);
    }
    ring_close(ring);
}

/* Light goes as the square of what is shown, while it is faint. */
static Spot centre_of_light(OrrImage picture)
{
    double sum = 0, x = 0, y = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        double light = pow(picture.pixels[4 * i], 2);
        int row = i / WIDTH;
        sum += light;
        x += light * (i % WIDTH + 0.5);
        y += light * (row + 0.5);
    }
    free(picture.pixels);
    return (Spot){x / sum, y / sum};
}

TEST(odd_orbits_and_bodies_seen_from_close_by_hold_still_where_the_atlas_has_them)
{
    Ring *ring = ring_open(4);
    ring->bodies[1].mean_motion_rad_s = 1e-3;
    ring->bodies[2] = (BeltBody){0.01, 1e-12, {9, 0, 0}, {0, 0.9f, 0}, 0.995f, 1};
    ring->bodies[3] = (BeltBody){2, 1e-14, {0, 3e6f, 0}, {3e6f, 0, 0}, 0, 1};
    ring->lens.units_per_au = 1e7;
    for (BodyId body = 0; body < 4; body++) {
        for (int frame = 0; frame < 5; frame++) {
            double time_s = NOW_S + 777.7 * frame;
            ring->lens.anchor = atlas_position(&ring->system, body, time_s);
            Spot drawn = centre_of_light(ring_draw(ring, time_s));
            ck_assert_double_lt(spot_distance(drawn, ring->lens.anchor_spot), 0.15);
            BodyId picked;
            ck_assert_uint_eq(belts_near(&ring->belts, drawn, 1, &picked, 1), 1);
            ck_assert_uint_eq(picked, body);
        }
    }
    ring_close(ring);
}

TEST(nearest_bodies_are_listed_in_order)
{
    Ring *ring = ring_open(3000);
    free(ring_draw(ring, NOW_S).pixels);
    Spot cursor = {55, 75};
    BodyId found[8];
    ck_assert_uint_eq(belts_near(&ring->belts, cursor, 40, found, 8), 8);
    for (uint32_t rank = 0; rank < 8; rank++) {
        double distance = spot_distance(true_spot(ring, found[rank], NOW_S), cursor);
        uint32_t nearer = 0;
        for (BodyId body = 0; body < ring->belt.count; body++)
            nearer += spot_distance(true_spot(ring, body, NOW_S), cursor) < distance - 0.4;
        ck_assert_uint_le(nearer, rank);
    }
    ck_assert_uint_eq(belts_near(&ring->belts, (Spot){-50, -50}, 40, found, 8), 0);
    ring_close(ring);
}

TEST(crowd_in_a_few_pixels_glows_and_is_not_white)
{
    Ring *ring = ring_open(200000);
    ring->lens.units_per_au = 1.5;
    OrrImage picture = ring_draw(ring, NOW_S);
    const uint8_t *in_belt = picture.pixels + 4 * (70 * WIDTH + 143);
    ck_assert_int_gt(in_belt[0], 80);
    ck_assert_int_lt(in_belt[2], 200);
    free(picture.pixels);
    ring_close(ring);
}

/* Who wins is a matter of speed, and is not tested. */
TEST(race_of_the_start_up_benchmark_draws_with_both_and_leaves_the_frame_sound)
{
    Ring *ring = ring_open(1);
    Scene *scene = orr_alloc(1, sizeof *scene);
    scene->def.gfx = ring->belts.gfx;
    scene->lens = ring->lens;
    scene->plot = ring->plot;
    orr_gfx_begin(scene->def.gfx, 1, orr_rgb(0));
    sample_gpu_wins(scene);
    orr_gfx_end(scene->def.gfx);
    OrrImage by_gpu = orr_gfx_read_pixels(scene->def.gfx);
    int in_belt = 70 * WIDTH + 45;
    ck_assert_uint_gt(ring->plot.pixels[in_belt] & 0xff, 10);
    ck_assert_uint_gt(by_gpu.pixels[4 * in_belt], 10);
    free(by_gpu.pixels);
    free(scene);
    ring_close(ring);
}

/* Plays the arcade game with a virtual gamepad, and tries its rules one by one. */
#include "support/example.h"

#include "arcade/main.c" /* NOLINT(bugprone-suspicious-include) */

#include <stdatomic.h>

static TestPad pad;

static void push_toward(OrrVec2 from, OrrVec2 to)
{
    OrrVec2 way =
        orr_vec2_toward((OrrVec2){0, 0}, orr_vec2_scale(orr_vec2_sub(to, from), 0.03f), 1);
    test_pad_push(&pad, SDL_CONTROLLER_AXIS_LEFTX, way.x);
    test_pad_push(&pad, SDL_CONTROLLER_AXIS_LEFTY, way.y);
}

static bool play_with_a_pad(OrrApp *app, void *context)
{
    static uint64_t unplugged_in;
    static OrrVec2 left_at;
    Game *game = context;
    ck_assert_uint_lt(app->frame, 600);
    if (app->frame == 3)
        test_pad_plug_in(&pad, "Pad");
    if (app->frame == 5) {
        ck_assert(!game->playing);
        test_pad_press(&pad, SDL_CONTROLLER_BUTTON_A, true);
    }
    if (app->frame > 6 && !unplugged_in) {
        ck_assert(game->playing);
        push_toward(game->leader.at, autopilot(game));
    }
    if (game->playing && game->score >= 81 && !unplugged_in) {
        ck_assert_int_ge(pad.rumbles, 2);
        test_pad_unplug(&pad);
        unplugged_in = app->frame;
    }
    if (unplugged_in && app->frame == unplugged_in + 3)
        left_at = game->leader.at;
    if (!unplugged_in || app->frame < unplugged_in + 8)
        return true;
    /* The game goes on, and the stick does not stay pushed. */
    ck_assert(game->playing && orr_vec2_distance(left_at, game->leader.at) == 0);
    return false;
}

TEST(a_pad_plugged_in_at_the_title_starts_a_game_scores_rumbles_and_can_be_pulled_out)
{
    example_play(play_with_a_pad);
}

static void paint_sprites(OrrColour colour)
{
    OrrColour pixels[65 * 13];
    char path[1100];
    for (size_t i = 0; i < ORR_COUNT(pixels); i++)
        pixels[i] = colour;
    orr_text_format(path, sizeof path, "%s/sprites.png", example.assets);
    ck_assert(orr_image_write_png(path, &(OrrImage){(uint8_t *)pixels, 65, 13}, NULL));
}

static atomic_bool fault_was_logged;

static void listen_for_fault(void *context, const char *line)
{
    (void)context;
    fault_was_logged |= strstr(line, "data/sprites.png") != NULL;
}

static bool edit_the_sprites(OrrApp *app, void *context)
{
    static enum { UNTOUCHED, GREEN, BROKEN, BLUE } file;
    Game *game = context;
    /* Nothing but the lantern is where it is looked at. */
    begin(game, true);
    game->leader.at = (OrrVec2){20, 60};
    uint32_t lantern = app->frame > 2 ? example_pixel(160, 146) : 0;
    if (file == UNTOUCHED && lantern == 0xFFFBE0) {
        paint_sprites(orr_rgb(0x00ff00));
        file = GREEN;
    } else if (file == GREEN && lantern == 0x00ff00) {
        test_write_file("data/sprites.png", "half a file");
        file = BROKEN;
    } else if (file == BROKEN && fault_was_logged) {
        ck_assert_uint_eq(lantern, 0x00ff00);
        paint_sprites(orr_rgb(0x0000ff));
        file = BLUE;
    }
    return lantern != 0x0000ff;
}

TEST(edited_sprites_show_at_once_and_a_broken_file_keeps_the_last_picture)
{
    orr_log_listen(listen_for_fault, NULL);
    example_play(edit_the_sprites);
    ck_assert(fault_was_logged);
}

/* No bats, the leader at (100, 300) with followers in a row 20 apart, and the rest far off. */
static void line_up(Game *game, uint32_t followers)
{
    begin(game, true);
    game->next_bat_s = 1e6f;
    game->leader.at = (OrrVec2){100, 300};
    game->led = followers;
    for (uint32_t i = 0; i < FLY_COUNT; i++)
        game->flies[i] = i < followers ? (Flier){.at = {120 + 20 * (float)i, 300}}
                                       : (Flier){.at = {900, 60}, .shy_s = 1e6f};
}

static void fly_to(Game *game, OrrVec2 aim, float seconds)
{
    for (long steps = lroundf(seconds / STEP_S); steps > 0; steps--)
        step(game, aim);
}

static bool gather(OrrApp *app, void *context)
{
    (void)app;
    Game *game = context;
    line_up(game, 0);
    game->flies[7] = (Flier){.at = {150, 300}};
    fly_to(game, (OrrVec2){400, 300}, 2);
    ck_assert_uint_eq(game->led, 1);
    ck_assert_float_eq_tol(game->flies[0].at.x, 380, 1);

    line_up(game, 10);
    game->light_s = 5;
    fly_to(game, HOME, 2);
    ck_assert(game->score == 100 && game->led == 0);
    ck_assert_float_eq_tol(game->light_s, 5 + 15 - 2, 0.1);
    return false;
}

TEST(a_touched_firefly_follows_and_ten_led_home_are_worth_a_hundred_and_feed_the_light)
{
    example_play(gather);
}

static bool get_bitten(OrrApp *app, void *context)
{
    (void)app;
    Game *game = context;
    for (int on_leader = 0; on_leader < 2; on_leader++) {
        line_up(game, 10);
        game->bats[game->bat_count++] = (Flier){{on_leader ? 100 : 200, 250}, {0, 200}};
        fly_to(game, game->leader.at, 0.5f);
        ck_assert_uint_eq(game->led, on_leader ? 0 : 4);
        ck_assert_float_eq_tol(game->light_s, FULL_LIGHT_S - 0.5 - 3 * on_leader, 0.1);
    }
    return false;
}

TEST(a_bat_cuts_the_train_where_it_strikes_and_biting_the_leader_costs_three_seconds_once)
{
    example_play(get_bitten);
}

static bool last_out(OrrApp *app, void *context)
{
    (void)app;
    Game *game = context;
    /* It burns at 1 + t / 60, so t + t * t / 120 = 30 at 24.85 s. */
    line_up(game, 0);
    fly_to(game, game->leader.at, 24.7f);
    ck_assert(game->playing);
    fly_to(game, game->leader.at, 0.3f);
    ck_assert(!game->playing);

    int steps = 0;
    for (int round = 0; round < 10; round++) {
        for (begin(game, true); game->playing && game->time_s < 600; steps++)
            step(game, autopilot(game));
        ck_assert(!game->playing && game->last >= 81);
    }
    ck_assert_float_gt((float)steps * STEP_S / 10, 45);
    return false;
}

TEST(left_alone_the_light_goes_out_and_a_fair_player_lasts_longer_but_not_for_ever)
{
    example_play(last_out);
}

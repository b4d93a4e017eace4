/* Two virtual gamepads play the scrolling game. */
#include "support/example.h"

#include "caverns/main.c" /* NOLINT(bugprone-suspicious-include) */

static TestPad pads[PLAYERS];

static void plug_in(void)
{
    test_pad_plug_in(&pads[0], "First");
    test_pad_plug_in(&pads[1], "Second");
}

static bool unplug(void)
{
    for (int i = 0; i < PLAYERS; i++)
        test_pad_unplug(&pads[i]);
    return false;
}

/* The middle of the next tile on the shortest way to any gem. */
static OrrVec2 next_waypoint(const Game *game, OrrVec2 from)
{
    static const int ways[] = {-1, 1, -COLUMNS, COLUMNS};
    int queue[ROWS * COLUMNS], leads_to[ROWS * COLUMNS] = {0}, count = 0;
    for (uint32_t i = 0; i < game->gem_count; i++) {
        int tile = (int)(game->gems[i].y / TILE) * COLUMNS + (int)(game->gems[i].x / TILE);
        leads_to[tile] = queue[count++] = tile;
    }
    for (int taken = 0; taken < count; taken++)
        for (int i = 0; i < 4; i++) {
            int tile = queue[taken] + ways[i];
            if (is_open(game, tile % COLUMNS, tile / COLUMNS) && !leads_to[tile])
                leads_to[queue[count++] = tile] = queue[taken];
        }
    int next = leads_to[(int)(from.y / TILE) * COLUMNS + (int)(from.x / TILE)];
    ck_assert_msg(next, "no gem can be reached");
    return (OrrVec2){(next % COLUMNS + 0.5f) * TILE, (floorf((float)next / COLUMNS) + 0.5f) * TILE};
}

static void seek_gems(const Game *game, int player)
{
    const Miner *miner = &game->miners[player];
    OrrVec2 way = orr_vec2_sub(next_waypoint(game, miner->at), miner->at);
    test_pad_push(&pads[player], SDL_CONTROLLER_AXIS_LEFTX, (way.x - 0.1f * miner->velocity.x) / 4);
    test_pad_press(&pads[player], SDL_CONTROLLER_BUTTON_A, miner->velocity.y > 7 * way.y - 10);
}

static bool race(OrrApp *app, void *context)
{
    static uint64_t won_in;
    Game *game = context;
    ck_assert_msg(app->frame < 1200, "a minute gave %u and %u", game->miners[0].gems,
                  game->miners[1].gems);
    if (app->frame == 1)
        plug_in();
    for (int player = 0; player < PLAYERS; player++)
        seek_gems(game, player);
    if (game->winner && !won_in) {
        won_in = app->frame;
        ck_assert_uint_eq(game->winner->gems, 8);
        ck_assert(game->miners[0].gems > 0 && game->miners[1].gems > 0);
        ck_assert(pads[0].rumbles > 0 && pads[1].rumbles > 0);
        test_pad_press(&pads[1], SDL_CONTROLLER_BUTTON_START, true);
    }
    if (!won_in || app->frame < won_in + 2)
        return true;
    ck_assert(!game->winner && game->miners[0].gems + game->miners[1].gems == 0);
    return unplug();
}

TEST(two_pads_race_until_one_wins_and_start_digs_a_new_cave)
{
    example_play(race);
}

/* How many pixels near the middle of a player's half have the colour of a suit, in lamplight. */
static int suit_pixels(int half, bool blue)
{
    int count = 0;
    for (int y = 70; y < 110; y++)
        for (int x = 160 * half + 60; x < 160 * half + 100; x++) {
            int pixel = (int)example_pixel(x, y), redness = (pixel >> 16) - (pixel & 255);
            count += (pixel >> 8 & 255) > 140 && (blue ? redness < -110 : redness > 160);
        }
    return count;
}

static bool part_ways(OrrApp *app, void *context)
{
    static OrrVec2 first_at;
    static OrrVoice roar;
    Game *game = context;
    if (app->frame == 1) {
        plug_in();
        for (int i = 0; i < 4 * 30; i++) /* a gallery, going right from where they start */
            game->is_open[ROWS / 2 - i / 30][COLUMNS / 2 + i % 30] = true;
    }
    if (app->frame == 30) {
        first_at = game->miners[0].at;
        test_pad_press(&pads[1], SDL_CONTROLLER_BUTTON_A, true);
        game->miners[1].at = (OrrVec2){(COLUMNS / 2.0f + 6) * TILE, (ROWS / 2.0f - 1) * TILE};
        test_pad_push(&pads[1], SDL_CONTROLLER_AXIS_LEFTX, 1);
    }
    if (app->frame == 80) {
        roar = game->miners[1].roar;
        ck_assert(orr_voice_is_playing(app->audio, roar) && !game->miners[0].roar.id);
        test_pad_unplug(&pads[1]);
    }
    if (app->frame < 130 || orr_voice_is_playing(app->audio, roar))
        return true;
    ck_assert_float_lt(orr_vec2_distance(first_at, game->miners[0].at), 1);
    ck_assert_float_gt(game->miners[1].at.x, first_at.x + 200);
    ck_assert(suit_pixels(0, false) > 5 && suit_pixels(0, true) == 0);
    ck_assert(suit_pixels(1, true) > 5 && suit_pixels(1, false) == 0);
    test_pad_unplug(&pads[0]);
    return false;
}

TEST(each_pad_moves_its_own_miner_and_each_camera_follows_it_with_its_lamp)
{
    example_play(part_ways);
}

TEST(the_examples_are_as_short_as_the_manual_says)
{
    const TestRun *run = test_run("cd '%s/..' && for example in hello arcade caverns; do "
                                  "cat $example/*.[ch] | wc -l; done",
                                  EXAMPLE_FOLDER);
    char *rest = (char *)run->out;
    for (const long *limit = (const long[]){40, 250, 350, 0}; *limit; limit++) {
        long lines = strtol(rest, &rest, 10);
        ck_assert(lines > 0 && lines < *limit);
    }
}

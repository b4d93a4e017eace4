/* Caverns: two miners with jet packs race for gems, side by side. Each has a camera, and what its
 * lamps light is drawn into a render target. See docs/programmers/first-game.md. */
#include <orrery/orrery.h>

enum { TILE = 16, COLUMNS = 90, ROWS = 44, GEM_COUNT = 31, GEMS_TO_WIN = 8, PLAYERS = 2 };
enum { LIGHT_SIDE_PX = 128, VIEW_HEIGHT = 240 };
static const OrrVec2 HALF_MINER = {4, 6};
static const uint32_t COLOURS[PLAYERS] = {0xFF9A3C, 0x5CB8FF};

typedef struct {
    OrrSteering steering;
    OrrAction jet;
    OrrVec2 at, velocity;
    bool faces_left;
    OrrVoice roar; /* while the jet is on */
    OrrCamera camera;
    float shake;
    uint32_t gems;
} Miner;

typedef struct {
    OrrApp *app;
    OrrAtlas *sprites;
    OrrTexture light;
    OrrRandom random;
    bool is_open[ROWS][COLUMNS];
    OrrVec2 gems[GEM_COUNT];
    uint32_t gem_count;
    Miner miners[PLAYERS];
    const Miner *winner;
} Game;

/* ---- Rules ---- */

static bool is_open(const Game *game, int column, int row)
{
    return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS && game->is_open[row][column];
}

/* One unbroken walk digs all of it, so every gem can be reached. */
static void dig(Game *game)
{
    const OrrRect bounds = {3, 3, COLUMNS - 7, ROWS - 7};
    OrrVec2 at = {COLUMNS / 2.0f, ROWS / 2.0f};
    float heading_rad = 0;
    for (uint32_t stride = 1; game->gem_count < GEM_COUNT; stride++) {
        for (int i = 0; i < 9; i++)
            game->is_open[(int)at.y + i / 3 - 1][(int)at.x + i % 3 - 1] = true;
        if (stride % 14 == 0)
            game->gems[game->gem_count++] = orr_vec2_scale(at, TILE);
        heading_rad += (float)orr_random_between(&game->random, -0.7, 0.7);
        at = orr_vec2_add(at, (OrrVec2){cosf(heading_rad), sinf(heading_rad) * 0.7f});
        heading_rad += orr_rect_contains(bounds, at) ? 0 : 2;
        at = orr_rect_nearest(bounds, at);
    }
}

static void begin(Game *game)
{
    for (int i = 0; i < PLAYERS; i++)
        orr_voice_stop(game->app->audio, game->miners[i].roar, 0);
    *game = (Game){game->app, game->sprites, game->light, .random = game->random};
    dig(game);
    for (uint32_t i = 0; i < PLAYERS; i++) {
        OrrVec2 at = {(COLUMNS / 2.0f + (float)i) * TILE, ROWS / 2.0f * TILE};
        game->miners[i] =
            (Miner){orr_steering(i + 1), orr_action(i ? "scan:up pad2:a" : "scan:w pad1:a"), at,
                    .faces_left = i == 0, .camera.centre = at};
    }
}

static bool has_room(const Game *game, OrrVec2 at)
{
    for (int corner = 0; corner < 4; corner++)
        if (!is_open(game, (int)((at.x + (corner & 1 ? HALF_MINER.x : -HALF_MINER.x)) / TILE),
                     (int)((at.y + (corner & 2 ? HALF_MINER.y : -HALF_MINER.y)) / TILE)))
            return false;
    return true;
}

/* One axis at a time, so that a miner slides along a wall. Gives the speed of any landing. */
static float move(const Game *game, Miner *miner, float delta_s)
{
    OrrVec2 across = {miner->at.x + miner->velocity.x * delta_s, miner->at.y};
    if (has_room(game, across))
        miner->at = across;
    else
        miner->velocity.x = 0;
    OrrVec2 down = {miner->at.x, miner->at.y + miner->velocity.y * delta_s};
    float speed = miner->velocity.y;
    if (has_room(game, down)) {
        miner->at = down;
        return 0;
    }
    miner->velocity.y = 0;
    return speed;
}

/* The jet's sound loops while it is on, and rises with the climb. */
static void roar(OrrApp *app, Miner *miner, bool jets, float pan)
{
    if (jets && !miner->roar.id) {
        OrrPlayDef def = {.sound = orr_app_sound(app, "jet.wav"), .pan = pan, .loops = true};
        miner->roar = orr_audio_play(app->audio, &def);
    } else if (!jets) {
        orr_voice_stop(app->audio, miner->roar, 0.15f);
        miner->roar = (OrrVoice){0};
    }
    orr_voice_set_pitch(app->audio, miner->roar, exp2f(-miner->velocity.y / 250));
}

static void gather(Game *game, Miner *miner, float pan)
{
    for (uint32_t i = 0; i < game->gem_count && !game->winner; i++) {
        if (orr_vec2_distance(game->gems[i], miner->at) > 12)
            continue;
        game->gems[i] = game->gems[--game->gem_count];
        game->winner = ++miner->gems == GEMS_TO_WIN ? miner : NULL;
        OrrSound sound = orr_app_sound(game->app, game->winner ? "win.ogg" : "gem.ogg");
        orr_audio_play(game->app->audio, &(OrrPlayDef){.sound = sound, .pan = pan});
        orr_window_rumble(game->app->window, (uint32_t)(miner - game->miners), 0, 0.6f, 0.1f);
    }
}

static void step_miner(Game *game, uint32_t player)
{
    OrrApp *app = game->app;
    Miner *miner = &game->miners[player];
    float way = orr_action_value(app->input, &miner->steering.right) -
                orr_action_value(app->input, &miner->steering.left);
    float pan = player ? 0.6f : -0.6f, delta_s = app->delta_s;
    bool jets = orr_action_button(app->input, &miner->jet).down;
    miner->faces_left = way == 0 ? miner->faces_left : way < 0;
    miner->velocity.x += (110 * way - miner->velocity.x) * 9 * delta_s;
    miner->velocity.y += ((jets ? -330.0f : 420.0f) - 1.8f * miner->velocity.y) * delta_s;
    if (move(game, miner, delta_s) > 170) {
        miner->shake = 1;
        orr_window_rumble(app->window, player, 0.8f, 0, 0.15f);
    }
    miner->shake = fmaxf(miner->shake - 3 * delta_s, 0);
    OrrVec2 ahead = orr_vec2_add(miner->at, orr_vec2_scale(miner->velocity, 0.3f));
    miner->camera.centre = orr_vec2_mix(miner->camera.centre, ahead, 5 * delta_s);
    roar(app, miner, jets, pan);
    gather(game, miner, pan);
}

/* ---- Pictures ---- */

static void draw_tile(const Game *game, int column, int row)
{
    uint64_t look = orr_hash_u64(orr_hash_u64(0, (uint64_t)column), (uint64_t)row) % 30;
    /* The frames of these sprites are variants, so a time picks one. */
    OrrPose pose = {.at = {(float)column * TILE, (float)row * TILE}, .time_s = (double)look};
    bool open = is_open(game, column, row), open_above = is_open(game, column, row - 1);
    orr_draw_pose(game->sprites, open ? "wall" : "rock", &pose);
    if (!open && open_above)
        orr_draw_pose(game->sprites, "moss", &pose);
    if (open && look < 7 && !is_open(game, column, row + 1))
        orr_draw_pose(game->sprites, "mushrooms", &pose);
    if (open && look > 19 && !open_above)
        orr_draw_pose(game->sprites, "stalactites", &pose);
}

static void draw_world(const Game *game)
{
    OrrRect seen = orr_gfx_clip(game->app->gfx);
    for (int row = (int)floorf(seen.y / TILE); (float)row * TILE < seen.y + seen.height; row++)
        for (int column = (int)floorf(seen.x / TILE); (float)column * TILE < seen.x + seen.width;
             column++)
            draw_tile(game, column, row);
    for (uint32_t i = 0; i < game->gem_count; i++)
        orr_draw_pose(
            game->sprites, "gem",
            &(OrrPose){.at = game->gems[i], .time_s = game->app->time_s + game->gems[i].x});
    for (int i = 0; i < PLAYERS; i++) {
        const Miner *miner = &game->miners[i];
        const char *doing = miner->roar.id                 ? "flies"
                            : fabsf(miner->velocity.x) > 9 ? "walks"
                                                           : "stands";
        char name[32];
        OrrPose pose = {miner->at, game->app->time_s, .flip_x = miner->faces_left,
                        .rotation_rad = miner->roar.id ? miner->velocity.x / 400 : 0};
        orr_text_format(name, sizeof name, "%s %s", i ? "blue" : "orange", doing);
        orr_draw_pose(game->sprites, name, &pose);
    }
}

/* The lamps are drawn small, through the same camera, and multiplied over the view. */
static void draw_light(const Game *game, OrrCamera camera)
{
    OrrGfx *gfx = game->app->gfx;
    OrrRect view = camera.viewport;
    camera.viewport.x = 0;
    orr_gfx_begin_target(gfx,
                         &(OrrTargetPass){.texture = game->light, .background = orr_rgb(0x484868)});
    orr_gfx_push_transform(gfx, orr_transform((OrrVec2){0, 0}, 0, LIGHT_SIDE_PX / view.width,
                                              LIGHT_SIDE_PX / view.height));
    orr_gfx_begin_camera(gfx, &camera);
    for (int i = 0; i < PLAYERS; i++)
        orr_draw_glow(gfx, game->miners[i].at, 230, orr_rgb(0xFFFFD0));
    for (uint32_t i = 0; i < game->gem_count; i++)
        orr_draw_glow(gfx, game->gems[i], 60, orr_rgb(0xFF5CC0));
    orr_gfx_end_camera(gfx);
    orr_gfx_pop_transform(gfx);
    orr_gfx_end_target(gfx);
    orr_gfx_set_blend(gfx, ORR_BLEND_MULTIPLY);
    orr_draw_sprite(gfx, &(OrrSprite){.texture = game->light, .rect = view});
    orr_gfx_set_blend(gfx, ORR_BLEND_OVER);
}

static void draw_view(const Game *game, uint32_t player)
{
    OrrApp *app = game->app;
    const Miner *miner = &game->miners[player];
    OrrCamera camera = miner->camera;
    OrrRect view = {app->size.x / 2 * (float)player, 0, app->size.x / 2, app->size.y};
    camera.viewport = view;
    camera.whole_pixels = true;
    camera.rotation_rad = 0.02f * miner->shake * sinf(25 * miner->shake);
    orr_gfx_begin_camera(app->gfx, &camera);
    draw_world(game);
    orr_gfx_end_camera(app->gfx);
    draw_light(game, camera);

    float middle = view.x + view.width / 2;
    orr_draw_rect_outline(app->gfx, view, 0, 1, orr_rgb(COLOURS[player]));
    orr_draw_rect(app->gfx, (OrrRect){middle - 52, 5, 104, 18}, 9, (OrrColour){8, 6, 18, 200});
    for (uint32_t i = 0; i < GEMS_TO_WIN; i++)
        orr_draw_pose(game->sprites, "gem",
                      &(OrrPose){.at = {middle - 42 + 12 * (float)i, 14},
                                 .tint = orr_rgb(i < miner->gems ? 0xFFFFFF : 0x303858)});
    const char *hint = game->winner ? "Press Start or Enter for a new cave"
                       : app->input->gamepads[player].connected.down
                           ? "Steer with the stick, and fly with A"
                       : player ? "Arrows, or plug in a gamepad"
                                : "W, A and D, or plug in a gamepad";
    OrrTextStyle style = {.size = 7, .colour = orr_rgb(0xE8E0F0), .align = ORR_ALIGN_CENTRE};
    orr_draw_text(app->gfx, (OrrVec2){middle, view.height - 16}, style, hint);
    style.size = 22;
    style.colour = orr_rgb(COLOURS[player]);
    if (game->winner == miner)
        orr_draw_text(app->gfx, (OrrVec2){middle, 50}, style, "You win!");
}

int main(int argc, char **argv)
{
    OrrError error;
    OrrApp *app = orr_app_start(&(OrrAppDef){.window.title = "Caverns",
                                             .canvas_height = VIEW_HEIGHT,
                                             .pixel_art = true,
                                             .step_hz = 120,
                                             .assets = "caverns-data",
                                             .argc = argc,
                                             .argv = argv},
                                &error);
    if (!app)
        return orr_log("orrery-caverns: %s", error.message), 1;
    Game game = {.app = app, .random = orr_random_stream(1, 0)};
    game.sprites = orr_app_atlas(app, "sprites.json");
    game.light = orr_target_create(
        app->gfx, &(OrrTextureDef){.width = LIGHT_SIDE_PX, .height = LIGHT_SIDE_PX});
    OrrAction again = orr_action("key:enter pad:start"), leave = orr_action("key:esc pad:back");
    begin(&game);
    while (orr_app_frame(app)) {
        if (orr_action_button(app->input, &leave).pressed)
            orr_app_quit(app);
        if (game.winner && orr_action_button(app->input, &again).pressed)
            begin(&game);
        while (orr_app_step(app))
            for (uint32_t player = 0; player < PLAYERS; player++)
                step_miner(&game, player);
        for (uint32_t player = 0; player < PLAYERS; player++)
            draw_view(&game, player);
    }
    printf("Gems: %u and %u\n", game.miners[0].gems, game.miners[1].gems);
    return orr_app_end(app);
}

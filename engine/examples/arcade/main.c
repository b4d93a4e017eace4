/* Lantern: gather fireflies and lead them home before the light goes out. See
 * docs/programmers/first-game.md.
 */
#include <orrery/orrery.h>

enum { WIDTH = 960, HEIGHT = 540, FLY_COUNT = 20, BAT_COUNT = 12, FULL_LIGHT_S = 30 };
#define STEP_S (1.0f / 120)
static const OrrVec2 HOME = {480, 440};
static const OrrRect AIR = {16, 56, WIDTH - 32, 444};

typedef struct {
    OrrVec2 at, velocity;
    float shy_s; /* a firefly cannot be caught, nor the leader bitten, until this runs out */
} Flier;

typedef struct {
    OrrApp *app;
    OrrRandom random;
    bool playing;                              /* or else the autopilot is, behind the title */
    float time_s, light_s, next_bat_s, home_s; /* home_s: since the last homecoming */
    Flier leader, flies[FLY_COUNT], bats[BAT_COUNT];
    uint32_t led; /* the first flies follow the leader */
    uint32_t bat_count, score, gain, last, best;
} Game;

static float roll(Game *game, float low, float high)
{
    return (float)orr_random_between(&game->random, low, high);
}

static Flier hatch(Game *game)
{
    float x = roll(game, 30, WIDTH - 30);
    return (Flier){.at = {x, roll(game, 70, 420)}, .shy_s = 1};
}

static void begin(Game *game, bool playing)
{
    *game = (Game){game->app,
                   game->random,
                   playing,
                   .light_s = FULL_LIGHT_S,
                   .home_s = 9,
                   .leader.at = HOME,
                   .last = game->last,
                   .best = game->best};
    for (int i = 0; i < FLY_COUNT; i++)
        game->flies[i] = hatch(game);
}

static void cue(const Game *game, const char *sound, float pitch, float rumble)
{
    OrrPlayDef def = {.sound = orr_app_sound(game->app, sound), .pitch = pitch};
    def.pan = game->leader.at.x / WIDTH - 0.5f;
    if (!game->playing)
        return;
    orr_audio_play(game->app->audio, &def);
    orr_window_rumble(game->app->window, 0, rumble, 0.3f, 0.05f + rumble / 4);
}

static void drift(Flier *flier)
{
    flier->at = orr_vec2_add(flier->at, orr_vec2_scale(flier->velocity, STEP_S));
    flier->shy_s = fmaxf(flier->shy_s - STEP_S, 0);
}

static void move_flies(Game *game)
{
    for (uint32_t i = 0; i < FLY_COUNT; i++) {
        Flier *fly = &game->flies[i];
        if (i < game->led) {
            OrrVec2 ahead = i ? fly[-1].at : game->leader.at;
            float slack = orr_vec2_distance(fly->at, ahead) - 20;
            fly->at = orr_vec2_toward(fly->at, ahead, fminf(slack, 900 * STEP_S));
            continue;
        }
        fly->velocity.x = fly->velocity.x * 0.99f + roll(game, -7, 7);
        fly->velocity.y = fly->velocity.y * 0.99f + roll(game, -7, 7);
        drift(fly);
        fly->at = orr_rect_nearest(AIR, fly->at);
        if (fly->shy_s == 0 && orr_vec2_distance(fly->at, game->leader.at) < 26) {
            Flier caught = *fly;
            *fly = game->flies[game->led];
            game->flies[game->led++] = caught;
            /* Each rings a note higher, on a scale of five to the octave. */
            cue(game, "catch.ogg", exp2f(floorf(2.4f * (float)game->led + 0.8f) / 12 - 1), 0);
        }
    }
}

static void scatter(Game *game, uint32_t first)
{
    while (game->led > first) {
        Flier *fly = &game->flies[--game->led];
        fly->velocity = orr_transform(HOME, roll(game, 0, 6.28f), 300, 1).x_axis;
        fly->shy_s = 1;
    }
    cue(game, "bite.ogg", 1, 1);
}

static void move_bats(Game *game)
{
    Flier *leader = &game->leader;
    if ((game->next_bat_s -= STEP_S) < 0) { /* they come ever sooner, and faster */
        game->next_bat_s = fmaxf(3 - game->time_s / 35, 0.7f);
        OrrVec2 from = {roll(game, 0, 1) < 0.5f ? -40 : WIDTH + 40, 0};
        from.y = roll(game, 40, 380);
        OrrVec2 course = orr_vec2_sub(leader->at, from);
        course = orr_vec2_scale(course, (190 + game->time_s) / orr_vec2_length(course));
        game->bats[game->bat_count++ % BAT_COUNT] = (Flier){.at = from, .velocity = course};
    }
    for (uint32_t b = 0; b < BAT_COUNT && b < game->bat_count; b++) {
        drift(&game->bats[b]);
        if (leader->shy_s == 0 && orr_vec2_distance(game->bats[b].at, leader->at) < 22) {
            leader->shy_s = 1.5f;
            game->light_s -= 3;
            scatter(game, 0);
        }
        for (uint32_t i = 0; i < game->led; i++)
            if (orr_vec2_distance(game->bats[b].at, game->flies[i].at) < 16)
                scatter(game, i);
    }
}

static OrrVec2 autopilot(const Game *game)
{
    OrrVec2 at = game->leader.at, nearest = {1e6f, 0};
    for (uint32_t i = game->led; i < FLY_COUNT; i++)
        if (orr_vec2_distance(at, game->flies[i].at) < orr_vec2_distance(at, nearest))
            nearest = game->flies[i].at;
    return game->led >= 9 ? HOME : nearest;
}

static void step(Game *game, OrrVec2 aim)
{
    game->time_s += STEP_S;
    game->home_s += STEP_S;
    game->light_s -= STEP_S * (1 + game->time_s / 60);
    drift(&game->leader);
    game->leader.at = orr_vec2_toward(game->leader.at, orr_rect_nearest(AIR, aim), 340 * STEP_S);
    move_flies(game);
    move_bats(game);
    if (game->led && orr_vec2_distance(game->leader.at, HOME) < 44) {
        game->score += game->gain = game->led * game->led; /* so a long train is worth it */
        game->light_s = fminf(game->light_s + 1.5f * (float)game->led, FULL_LIGHT_S);
        game->home_s = 0;
        while (game->led)
            game->flies[--game->led] = hatch(game);
        cue(game, "home.ogg", 1, 0.3f);
    }
    game->last = game->playing ? game->score : game->last;
    game->best = game->last > game->best ? game->last : game->best;
    if (game->light_s <= 0) {
        cue(game, "end.ogg", 1, 0.6f);
        begin(game, false);
    }
}

static void say(OrrGfx *gfx, float y, float size, float opacity, const char *text)
{
    OrrTextStyle style = {.size = size, .colour = orr_fade(orr_rgb(0xFFF3D6), opacity)};
    style.align = ORR_ALIGN_CENTRE;
    orr_draw_text(gfx, (OrrVec2){HOME.x, y}, style, text);
}

static void draw_flier(const Game *game, const char *name, Flier flier, float scale, uint32_t glow)
{
    OrrPose pose = {flier.at, game->time_s + flier.at.x / 900, scale, .has_tint = true};
    pose.tint = orr_fade(orr_rgb(0xFFFFFF), 1 - flier.shy_s / 1.6f);
    orr_draw_glow(game->app->gfx, flier.at, 22 * scale, orr_fade(orr_rgb(glow), 1 - flier.shy_s));
    orr_draw_pose(orr_app_atlas(game->app, "sprites.json"), name, &pose);
}

static void draw(const Game *game, OrrGfx *gfx)
{
    char text[64];
    float light = game->light_s / FULL_LIGHT_S, flash = 1 - game->home_s;
    OrrColour gold = orr_rgb(light < 0.3f ? 0xFF5470 : 0xFFC24B);
    OrrTexture meadow = orr_app_texture(game->app, "meadow.png");
    orr_draw_sprite(gfx, &(OrrSprite){.texture = meadow, .rect = {0, 0, WIDTH, HEIGHT}});
    orr_draw_glow(gfx, HOME, 60 + 200 * light, orr_fade(orr_rgb(0xFF9A30), 0.3f + light / 2));
    draw_flier(game, "lantern", (Flier){.at = HOME}, 4, 0);
    orr_draw_arc(gfx, HOME, 44, -1.571f, -1.571f + 6.283f * light, 3, gold);
    for (uint32_t i = 0; i < FLY_COUNT; i++)
        draw_flier(game, "firefly", game->flies[i], 1.5f, i < game->led ? 0xB38835 : 0x6DA046);
    draw_flier(game, "firefly", game->leader, 3, 0x5FB4E0);
    for (uint32_t i = 0; i < BAT_COUNT && i < game->bat_count; i++)
        draw_flier(game, "bat", game->bats[i], 4, 0);
    orr_draw_circle_outline(gfx, HOME, 264 - 220 * flash, 4 * flash, orr_fade(gold, flash));
    say(gfx, 310 + 40 * flash, 32, 2 * flash, orr_text_format(text, 64, "+%u", game->gain));
    say(gfx, 10, 32, game->playing, orr_text_format(text, 64, "%u", game->score));
    if (game->playing)
        return;
    orr_draw_rect(gfx, (OrrRect){HOME.x - 270, 110, 540, 230}, 16, (OrrColour){5, 8, 28, 190});
    say(gfx, 124, 64, 1, "L A N T E R N");
    say(gfx, 214, 16, 1, "Lead fireflies home before the light goes out. Mind the bats.");
    say(gfx, 240, 16, 1, "One is worth 1, but ten at once are worth 100.");
    say(gfx, 290, 18, 1, "Press A or Space \u00B7 Fly with a stick, the arrows or the mouse");
    orr_text_format(text, sizeof text, "Score %u \u00B7 Best %u", game->last, game->best);
    say(gfx, 50, 24, game->best > 0, text);
}

int main(int argc, char **argv)
{
    OrrError error;
    OrrAppDef def = {.window.title = "Lantern",
                     .assets = "lantern-data",
                     .pixel_art = true,
                     .step_hz = 120,
                     .argc = argc,
                     .argv = argv};
    OrrApp *app = orr_app_start(&def, &error);
    if (!app)
        return orr_log("orrery-arcade: %s", error.message), 1;
    OrrSteering steering = orr_steering(0);
    OrrAction start = orr_action("key:space mouse:left pad:a pad:start");
    OrrAction leave = orr_action("key:esc pad:back");
    Game game = {.app = app, .random = orr_random_stream(1, 0)};
    OrrVec2 aim = HOME;
    begin(&game, app->is_unattended);
    orr_audio_play_music(app->audio, orr_app_sound(app, "music.ogg"), 2);
    while (orr_app_frame(app)) {
        float zoom = fminf(app->size.x / WIDTH, app->size.y / HEIGHT);
        orr_gfx_begin_camera(app->gfx, &(OrrCamera){.centre = {480, 270}, .zoom = zoom});
        orr_gfx_push_clip(app->gfx, (OrrRect){0, 0, WIDTH, HEIGHT});
        const OrrInput *input = app->input;
        if (orr_action_button(input, &leave).pressed)
            orr_app_quit(app);
        if (!game.playing && orr_action_button(input, &start).pressed)
            begin(&game, true);
        if (input->mouse_dx != 0 || input->mouse_dy != 0)
            aim = orr_gfx_from_pixels(app->gfx, (OrrVec2){input->mouse_x, input->mouse_y});
        OrrVec2 way = orr_steering_direction(input, &steering);
        while (orr_app_step(app)) {
            if (way.x != 0 || way.y != 0)
                aim = orr_vec2_add(game.leader.at, orr_vec2_scale(way, 340 * STEP_S));
            step(&game, game.playing && !app->is_unattended ? aim : autopilot(&game));
        }
        draw(&game, app->gfx);
        orr_gfx_pop_clip(app->gfx);
        orr_gfx_end_camera(app->gfx);
    }
    printf("Best score: %u\n", game.best);
    return orr_app_end(app);
}

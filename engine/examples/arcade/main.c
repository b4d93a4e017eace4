/* orrery-arcade: the window, the sounds and the loop of Lantern. See docs/first-game.md. */
#include "meadow.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    OrrWindow *window;
    OrrGfx *gfx;
    OrrSolar *solar;
    OrrAudio *audio;
    OrrTexture sprites;
    OrrSound catches[FLY_COUNT], home, bite, end;
    Meadow meadow;
    OrrVec2 aim;
    bool playing; /* or else the autopilot is, behind the title */
    uint32_t last, best;
    int64_t clock_ns; /* how far the rules have got, in real time */
} Game;

/* Bells, one every `gap_s`. Each letter is a note of a five-note scale, so that none can clash; 'a'
 * is 110 Hz, or 691 radians a second. The tail of a loop wraps round to its start. */
static OrrSound add_tune(OrrAudio *audio, const char *notes, float gap_s, bool loop)
{
    uint32_t gap = (uint32_t)(gap_s * ORR_AUDIO_RATE_HZ), ring = ORR_AUDIO_RATE_HZ;
    uint32_t frames = gap * (uint32_t)strlen(notes) + (loop ? 0 : ring);
    float *samples = orr_alloc(frames, sizeof *samples);
    for (uint32_t n = 0; notes[n]; n++) {
        int degree = notes[n] - 'a',
            semitone = degree / 5 * 12 + (int[]){0, 3, 5, 7, 10}[degree % 5];
        for (uint32_t i = 0; i < ring; i++) {
            float t = (float)i / ORR_AUDIO_RATE_HZ,
                  phase = 691.15f * exp2f((float)semitone / 12) * t;
            float level = fminf(t * 200, 1) * expf(-4 * t) * (1 - t) * (loop ? 0.1f : 0.22f);
            samples[(n * gap + i) % frames] += level * sinf(phase + sinf(2 * phase) * expf(-9 * t));
        }
    }
    OrrSound sound = orr_audio_add(audio, &(OrrSoundDef){.samples = samples, .frames = frames});
    free(samples);
    return sound;
}

static void add_sounds(Game *game)
{
    for (int i = 0; i < FLY_COUNT; i++) /* each catch rings one note higher */
        game->catches[i] = add_tune(game->audio, (char[]){(char)('g' + i), 0}, 0, false);
    game->home = add_tune(game->audio, "kmnpr", 0.06f, false);
    game->bite = add_tune(game->audio, "cba", 0.03f, false);
    game->end = add_tune(game->audio, "nlkifa", 0.17f, false);
    orr_audio_play_music(game->audio,
                         add_tune(game->audio, "afikbgilchjmdikiafilbgjlehmjdiga", 0.42f, true), 2);
}

static void step(Game *game)
{
    Meadow *meadow = &game->meadow;
    uint32_t heard = meadow_step(meadow, game->playing ? game->aim : meadow_autopilot(meadow));
    OrrSound sound = heard & HEARD_END    ? game->end
                     : heard & HEARD_BITE ? game->bite
                     : heard & HEARD_HOME ? game->home
                                          : game->catches[heard ? meadow->led - 1 : 0];
    if (heard && game->playing)
        orr_audio_play(
            game->audio,
            &(OrrPlayDef){.sound = sound, .pan = meadow->leader.at.x / meadow->width - 0.5f});
    game->last = game->playing ? meadow->score : game->last;
    game->best = game->last > game->best ? game->last : game->best;
    if (heard & HEARD_END) {
        game->playing = false;
        *meadow = meadow_create((uint64_t)game->clock_ns, meadow->width);
    }
}

/* Mercury's interrupt, once a frame: input, then as many steps as real time has paid for. */
static void update(void *context)
{
    Game *game = context;
    const OrrInput *input = orr_window_input(game->window);
    const OrrButton *keys = input->keys;
    if (input->quit || keys[ORR_KEY_ESCAPE].pressed)
        orr_solar_stop(game->solar);
    if (!game->playing && (keys[ORR_KEY_SPACE].pressed || input->mouse[ORR_MOUSE_LEFT].pressed)) {
        game->meadow = meadow_create((uint64_t)game->clock_ns, game->meadow.width);
        game->aim = game->meadow.lantern;
        game->playing = true;
    }
    float scale = orr_gfx_scale(game->gfx);
    float right = (float)(keys[ORR_KEY_RIGHT].down - keys[ORR_KEY_LEFT].down);
    float down = (float)(keys[ORR_KEY_DOWN].down - keys[ORR_KEY_UP].down);
    if (right != 0 || down != 0)
        game->aim =
            (OrrVec2){game->meadow.leader.at.x + 24 * right, game->meadow.leader.at.y + 24 * down};
    else if (input->mouse_dx != 0 || input->mouse_dy != 0)
        game->aim = (OrrVec2){input->mouse_x / scale, input->mouse_y / scale};

    int64_t now_ns = orr_clock_now_ns(NULL);
    if (now_ns - game->clock_ns > 250000000) /* a stall is not played out */
        game->clock_ns = now_ns;
    for (; game->clock_ns < now_ns; game->clock_ns += (int64_t)(STEP_S * 1e9f))
        step(game);
}

static void say(const Game *game, float y, float size, const char *text)
{
    OrrTextStyle style = {.size = size,
                          .colour = orr_rgb(0xFFF3D6),
                          .align = ORR_ALIGN_CENTRE,
                          .tracking = size > 40 ? 16 : 0};
    orr_draw_text(game->gfx, (OrrVec2){game->meadow.width / 2, y}, style, text);
}

/* What Mars draws. */
static void draw(void *context)
{
    Game *game = context;
    char text[64];
    float height_px = fmaxf((float)orr_window_state(game->window).height_px, 1);
    orr_gfx_begin(game->gfx, height_px / HEIGHT, orr_rgb(0));
    game->meadow.width = orr_gfx_size(game->gfx).x;
    picture_draw(game->gfx, game->sprites, &game->meadow);
    if (game->playing) {
        say(game, 10, 32, orr_text_format(text, sizeof text, "%u", game->meadow.score));
    } else {
        orr_draw_rect(game->gfx, (OrrRect){game->meadow.width / 2 - 270, 110, 540, 230}, 16,
                      (OrrColour){5, 8, 28, 190});
        say(game, 124, 64, "LANTERN");
        say(game, 214, 16, "Lead fireflies home before the light goes out. Mind the bats.");
        say(game, 240, 16, "One is worth 1, but ten at once are worth 100.");
        say(game, 290, 18, "Click or press Space \u00B7 Fly with the mouse or the arrows");
        if (game->best)
            say(game, 50, 24,
                orr_text_format(text, sizeof text, "Score %u \u00B7 Best %u", game->last,
                                game->best));
    }
    orr_gfx_end(game->gfx);
}

static void present(void *context)
{
    orr_window_present(((Game *)context)->window);
}

static bool play(Game *game, OrrError *error)
{
    game->solar =
        orr_solar_create(&(OrrSolarDef){.refresh_hz = orr_window_state(game->window).refresh_hz,
                                        .present = present,
                                        .context = game});
    orr_solar_add_object(game->solar, draw, game);
    /* Mercury crosses 11 times a frame, so resting for 10 makes it once. */
    OrrBookingDef booking = {.planet = ORR_MERCURY,
                             .run = update,
                             .context = game,
                             .count = ORR_FOREVER,
                             .rest_cycles = 10};
    bool booked = orr_solar_book(game->solar, &booking, NULL, error);
    if (booked)
        orr_solar_start(game->solar);
    orr_solar_destroy(game->solar);
    return booked;
}

/* Lets the autopilot play for a while, unseen, and takes a picture. */
static bool pose(Game *game, const char *png_path, OrrError *error)
{
    game->playing = true;
    while (game->meadow.time_s < 20 && game->playing) {
        game->aim = meadow_autopilot(&game->meadow);
        step(game);
    }
    draw(game);
    return orr_gfx_screenshot(game->gfx, png_path, error);
}

int main(int argc, char **argv)
{
    const char *usage = "Usage: orrery-arcade [--screenshot FILE.png | --help | --version]";
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        return puts(usage) < 0;
    if (argc == 2 && strcmp(argv[1], "--version") == 0)
        return printf("orrery-arcade %s\n", orr_version()) < 0;
    bool posing = argc == 3 && strcmp(argv[1], "--screenshot") == 0;
    if (argc > 1 && !posing)
        return orr_log("%s", usage), 2;
    OrrError error;
    Game game = {.meadow = meadow_create(1, 960)};
    game.window = orr_window_open(
        &(OrrWindowDef){.title = "Lantern", .min_width = 640, .min_height = 360, .hidden = posing},
        &error);
    game.gfx = game.window ? orr_gfx_create(game.window, &error) : NULL;
    bool succeeded = false;
    if (game.gfx) {
        OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.has_window = true});
        game.audio = orr_audio_open(&(OrrAudioDef){.threads = threads});
        game.sprites = picture_create_sprites(game.gfx);
        add_sounds(&game);
        succeeded = posing ? pose(&game, argv[2], &error) : play(&game, &error);
        orr_audio_close(game.audio);
        orr_threads_shutdown(threads);
        orr_gfx_destroy(game.gfx);
    }
    orr_window_close(game.window);
    if (!succeeded)
        return orr_log("orrery-arcade: %s", error.message), 1;
    printf("Best score: %u\n", game.best);
}

/* 50,000 small sprites that move and turn, seen through a camera that is zoomed and pans: against
 * SDL_Renderer's two ways of drawing them, and against LÖVE's sprite batch where that is installed.
 * Each side draws the same frames in a window of its own, and their last pictures are compared.
 * Then the same again with smoothing, which on software GL the engine draws in another way. */
#include "harness/bench.h"
#include "sprites_scene.h"

#include <orrery/gfx.h>
#include <orrery/text.h>

#include <SDL.h>
#include <stdlib.h>

enum { ROUNDS = 3, WARM_FRAMES = 2, BLOCK = 8 };

typedef struct {
    Scene scene;
    bool smooth;
    OrrImage reference;       /* our own last frame */
    double submit_ns[ROUNDS]; /* for each sprite */
    uint32_t rounds_done;
} Contest;

typedef struct {
    Contest *contest;
    bool as_geometry;
    double submit_ns[ROUNDS];
    uint32_t rounds_done;
} RendererSide;

static double block_mean(const OrrImage *image, int left, int top, int channel)
{
    int sum = 0;
    for (int y = top; y < top + BLOCK; y++)
        for (int x = left; x < left + BLOCK; x++)
            sum += image->pixels[4 * (y * image->width + x) + channel];
    return (double)sum / (BLOCK * BLOCK);
}

/* By blocks, since edges may round differently. It
 * frees the picture, or keeps it as the reference if it is the first. */
static bool check_picture(Contest *contest, OrrImage picture, const char *side, OrrError *error)
{
    if (!contest->reference.pixels) {
        contest->reference = picture;
        return true;
    }
    bool same_size = picture.width == SCENE_WIDTH && picture.height == SCENE_HEIGHT;
    double difference = 0;
    for (int top = 0; same_size && top < SCENE_HEIGHT; top += BLOCK)
        for (int left = 0; left < SCENE_WIDTH; left += BLOCK)
            for (int channel = 0; channel < 3; channel++)
                difference += fabs(block_mean(&picture, left, top, channel) -
                                   block_mean(&contest->reference, left, top, channel));
    free(picture.pixels);
    difference /= 3.0 * SCENE_WIDTH * SCENE_HEIGHT / (BLOCK * BLOCK);
    return (same_size && difference < 2) ||
           orr_fail(error, "%s drew another picture, by %.1f in 255", side, difference);
}

/* Gives the seconds that submitting the sprites took. */
static double draw_ours(OrrGfx *gfx, OrrTexture texture, const Scene *scene, int frame)
{
    orr_gfx_begin(gfx, 1, orr_rgb(0));
    orr_gfx_begin_camera(gfx, &(OrrCamera){.centre = scene_centre(frame), .zoom = SCENE_ZOOM});
    double began_s = bench_now_s();
    for (const Mote *mote = scene->motes; mote < scene->motes + SCENE_MOTES; mote++) {
        OrrVec2 at = mote_at(mote, frame);
        orr_draw_sprite(gfx, &(OrrSprite){.texture = texture,
                                          .rect = {at.x - MOTE_SIZE / 2, at.y - MOTE_SIZE / 2,
                                                   MOTE_SIZE, MOTE_SIZE},
                                          .rotation_rad = mote_angle(mote, frame),
                                          .tint = mote->tint});
    }
    double took_s = bench_now_s() - began_s;
    orr_gfx_end_camera(gfx);
    orr_gfx_end(gfx);
    return took_s;
}

static bool measure_ours(void *context, double *frames_per_s, OrrError *error)
{
    Contest *contest = context;
    OrrWindow *window = orr_window_open(
        &(OrrWindowDef){.width = SCENE_WIDTH, .height = SCENE_HEIGHT, .without_gamepads = true},
        error);
    OrrGfx *gfx = window ? orr_gfx_create(window, error) : NULL;
    if (!gfx) {
        orr_window_close(window);
        return false;
    }
    OrrTexture texture = orr_texture_create(gfx, &(OrrTextureDef){MOTE_TEXELS, MOTE_TEXELS,
                                                                  .pixels = contest->scene.texels,
                                                                  .nearest = !contest->smooth});
    double began_s = 0, submits_s[SCENE_FRAMES];
    for (int frame = -WARM_FRAMES; frame < SCENE_FRAMES; frame++) {
        began_s = frame == 0 ? bench_now_s() : began_s;
        orr_window_pump(window);
        submits_s[frame > 0 ? frame : 0] = draw_ours(gfx, texture, &contest->scene, frame);
        orr_window_present(window);
    }
    draw_ours(gfx, texture, &contest->scene, SCENE_FRAMES);
    OrrImage picture = orr_gfx_read_pixels(gfx);
    *frames_per_s = (SCENE_FRAMES + 1) / (bench_now_s() - began_s);
    contest->submit_ns[contest->rounds_done++] =
        bench_median(submits_s, SCENE_FRAMES) * 1e9 / SCENE_MOTES;
    orr_gfx_destroy(gfx);
    orr_window_close(window);
    return check_picture(contest, picture, "Orrery", error);
}

static SDL_FPoint on_screen(const Mote *mote, int frame)
{
    OrrVec2 offset = orr_vec2_sub(mote_at(mote, frame), scene_centre(frame));
    return (SDL_FPoint){SCENE_WIDTH / 2.0f + offset.x * SCENE_ZOOM,
                        SCENE_HEIGHT / 2.0f + offset.y * SCENE_ZOOM};
}

static void draw_as_copies(SDL_Renderer *renderer, SDL_Texture *texture, const Scene *scene,
                           int frame)
{
    const float size = MOTE_SIZE * SCENE_ZOOM;
    for (const Mote *mote = scene->motes; mote < scene->motes + SCENE_MOTES; mote++) {
        SDL_FPoint at = on_screen(mote, frame);
        SDL_SetTextureColorMod(texture, mote->tint.r, mote->tint.g, mote->tint.b);
        SDL_RenderCopyExF(renderer, texture, NULL,
                          &(SDL_FRect){at.x - size / 2, at.y - size / 2, size, size},
                          mote_angle(mote, frame) * 57.29578, NULL, SDL_FLIP_NONE);
    }
}

static void draw_as_geometry(SDL_Renderer *renderer, SDL_Texture *texture, const Scene *scene,
                             int frame)
{
    static SDL_Vertex vertices[4 * SCENE_MOTES];
    static int indices[6 * SCENE_MOTES];
    static const SDL_FPoint corners[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int i = 0; !indices[6 * SCENE_MOTES - 1]; i++)
        indices[i] = i / 6 * 4 + (int[]){0, 1, 2, 0, 2, 3}[i % 6];
    for (int i = 0; i < SCENE_MOTES; i++) {
        const Mote *mote = &scene->motes[i];
        SDL_FPoint at = on_screen(mote, frame);
        float cosine = cosf(mote_angle(mote, frame)) * MOTE_SIZE * SCENE_ZOOM;
        float sine = sinf(mote_angle(mote, frame)) * MOTE_SIZE * SCENE_ZOOM;
        for (int k = 0; k < 4; k++) {
            float x = corners[k].x - 0.5f, y = corners[k].y - 0.5f;
            vertices[4 * i + k] =
                (SDL_Vertex){{at.x + x * cosine - y * sine, at.y + x * sine + y * cosine},
                             {mote->tint.r, mote->tint.g, mote->tint.b, 255},
                             corners[k]};
        }
    }
    SDL_RenderGeometry(renderer, texture, vertices, 4 * SCENE_MOTES, indices, 6 * SCENE_MOTES);
}

static OrrImage run_renderer(RendererSide *side, SDL_Renderer *renderer, double *frames_per_s)
{
    const Scene *scene = &side->contest->scene;
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, MOTE_TEXELS, MOTE_TEXELS);
    SDL_UpdateTexture(texture, NULL, scene->texels, 4 * MOTE_TEXELS);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture,
                            side->contest->smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    double began_s = 0, submits_s[SCENE_FRAMES + 1];
    for (int frame = -WARM_FRAMES; frame <= SCENE_FRAMES; frame++) {
        began_s = frame == 0 ? bench_now_s() : began_s;
        SDL_PumpEvents();
        SDL_RenderClear(renderer);
        double submitting_s = bench_now_s();
        (side->as_geometry ? draw_as_geometry : draw_as_copies)(renderer, texture, scene, frame);
        submits_s[frame > 0 ? frame : 0] = bench_now_s() - submitting_s;
        if (frame < SCENE_FRAMES)
            SDL_RenderPresent(renderer);
    }
    OrrImage picture = {orr_alloc(SCENE_WIDTH * SCENE_HEIGHT, 4), SCENE_WIDTH, SCENE_HEIGHT};
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, picture.pixels, 4 * SCENE_WIDTH);
    *frames_per_s = (SCENE_FRAMES + 1) / (bench_now_s() - began_s);
    side->submit_ns[side->rounds_done++] =
        bench_median(submits_s, SCENE_FRAMES) * 1e9 / SCENE_MOTES;
    return picture;
}

static bool measure_renderer(void *context, double *frames_per_s, OrrError *error)
{
    RendererSide *side = context;
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return orr_fail(error, "SDL: %s", SDL_GetError());
    SDL_GL_ResetAttributes();
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1"); /* naming a driver turns it off */
    SDL_Window *window = SDL_CreateWindow("", 0, 0, SCENE_WIDTH, SCENE_HEIGHT, SDL_WINDOW_OPENGL);
    SDL_Renderer *renderer =
        window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : NULL;
    bool right = renderer ? check_picture(side->contest, run_renderer(side, renderer, frames_per_s),
                                          "SDL_Renderer", error)
                          : orr_fail(error, "SDL_Renderer: %s", SDL_GetError());
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return right;
}

typedef struct {
    Contest *contest;
    double submit_ns[ROUNDS];
    uint32_t rounds_done;
} LoveSide;

static bool measure_love(void *context, double *frames_per_s, OrrError *error)
{
    LoveSide *side = context;
    OrrImage picture;
    return love_run(frames_per_s, &side->submit_ns[side->rounds_done++], &picture, error) &&
           check_picture(side->contest, picture, "LÖVE", error);
}

static void report(const BenchSide *sides, const Contest *contest, const LoveSide *love)
{
    bool geometry_wins = sides[1].median >= sides[2].median;
    bench_report(
        &(BenchRow){.name = contest->smooth ? "smoothed" : NULL,
                    .unit = "frames/s",
                    .ours = sides[0].median,
                    .peer = fmax(sides[1].median, sides[2].median),
                    .peer_name = geometry_wins ? "SDL_RenderGeometry" : "SDL_RenderCopyExF",
                    .target = 1.2});
    if (love->rounds_done)
        bench_report(
            &(BenchRow){.name = contest->smooth ? "smoothed, against LOVE" : "against LOVE",
                        .unit = "frames/s",
                        .ours = sides[0].median,
                        .peer = sides[3].median,
                        .peer_name = "LÖVE's sprite batch",
                        .target = 1});
    if (contest->smooth)
        return;
    const RendererSide *geometry = sides[1].context, *copies = sides[2].context;
    double geometry_ns = bench_median(geometry->submit_ns, ROUNDS);
    double copy_ns = bench_median(copies->submit_ns, ROUNDS);
    bench_report(
        &(BenchRow){.name = "submitting one",
                    .unit = "ns",
                    .ours = bench_median(contest->submit_ns, contest->rounds_done),
                    .peer = fmin(geometry_ns, copy_ns),
                    .peer_name = geometry_ns < copy_ns ? "SDL_RenderGeometry" : "SDL_RenderCopyExF",
                    .lower_is_better = true});
    if (love->rounds_done)
        bench_report(&(BenchRow){.name = "the same, against LOVE",
                                 .unit = "ns",
                                 .ours = bench_median(contest->submit_ns, contest->rounds_done),
                                 .peer = bench_median(love->submit_ns, love->rounds_done),
                                 .peer_name = "SpriteBatch:add",
                                 .lower_is_better = true});
}

static bool hold_contest(bool smooth, bool has_love, OrrError *error)
{
    Contest *contest = orr_alloc(1, sizeof *contest);
    contest->smooth = smooth;
    scene_fill(&contest->scene);
    RendererSide geometry = {contest, .as_geometry = true},
                 copies = {contest, .as_geometry = false};
    LoveSide love = {.contest = contest};
    BenchSide sides[] = {{.measure = measure_ours, .context = contest},
                         {.measure = measure_renderer, .context = &geometry},
                         {.measure = measure_renderer, .context = &copies},
                         {.measure = measure_love, .context = &love}};
    bool right = (!has_love || love_prepare(&contest->scene, smooth, error)) &&
                 bench_by_turns(sides, ORR_COUNT(sides) - !has_love, ROUNDS, error);
    if (right)
        report(sides, contest, &love);
    free(contest->reference.pixels);
    free(contest);
    return right;
}

BENCHMARK(sprites, "sprites", 15, "50,000 moving, turning sprites through a camera")
{
    bool has_love = love_is_installed();
    if (!has_love)
        orr_log("sprites: LÖVE is not installed, so it is left out");
    return hold_contest(false, has_love, error) && hold_contest(true, has_love, error);
}

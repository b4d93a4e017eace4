/* orrery-cutscenes: renders the game's films, with their music, into a mod's folder. */
#include "studio.h"

#include "tools/film/film.h"

#include <orrery/text.h>

#include <errno.h>
#include <libavutil/imgutils.h>
#include <libswscale/swscale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char usage[] =
    "Usage: orrery-cutscenes FOLDER [NAME [SECONDS...]]\n"
    "Renders the game's cutscenes, and writes them as WebM in FOLDER/videos.\n"
    "With NAME (opening, victory or defeat), only that one. With SECONDS, writes no film but a\n"
    "picture of each of those moments, as FOLDER/NAME-SECONDS.png.\n";

enum { PICTURES_PER_S = 30, PICTURE_BYTES = PICTURE_WIDTH * PICTURE_HEIGHT * 3 / 2 };
enum { MOST_FILM_BYTES = 2000000, AIMED_PICTURE_BYTES = 1550000 };

static const double sound_fade_s = 1.5;

typedef struct {
    Studio *studio;
    const Script *script;
    struct SwsContext *to_yuv;
    Take music;
    /* The encoder's second pass takes the pictures that the first drew: some 800 MB of them. */
    uint8_t *pictures;
    uint32_t drawn;
} Production;

static void paint(void *context, uint32_t index, AVFrame *frame)
{
    Production *production = context;
    uint8_t *planes[4];
    int strides[4];
    av_image_fill_arrays(planes, strides, production->pictures + (size_t)index * PICTURE_BYTES,
                         AV_PIX_FMT_YUV420P, PICTURE_WIDTH, PICTURE_HEIGHT, 1);
    if (index == production->drawn) {
        OrrImage picture =
            studio_draw(production->studio, production->script, (double)index / PICTURES_PER_S);
        sws_scale(production->to_yuv, (const uint8_t *const[4]){picture.pixels},
                  (const int[4]){4 * PICTURE_WIDTH}, 0, PICTURE_HEIGHT, planes, strides);
        free(picture.pixels);
        production->drawn++;
    }
    av_image_copy(frame->data, frame->linesize, (const uint8_t **)planes, strides,
                  AV_PIX_FMT_YUV420P, PICTURE_WIDTH, PICTURE_HEIGHT);
}

static float sample(void *context, uint32_t frame, int channel)
{
    const Production *production = context;
    if (frame >= production->music.count)
        return 0;
    double left_s = production->script->bars * CUE_BAR_S - (double)frame / RATE_HZ;
    Frame both = production->music.frames[frame];
    return (channel ? both.right : both.left) * (float)fmin(left_s / sound_fade_s, 1);
}

static Production start_production(Studio *studio, const Script *script, uint32_t picture_count)
{
    Tape tape = {.random = {orr_hash_text(0, script->name)}};
    Finish finish = script->compose(&tape);
    struct SwsContext *to_yuv = sws_getContext(PICTURE_WIDTH, PICTURE_HEIGHT, AV_PIX_FMT_RGBA,
                                               PICTURE_WIDTH, PICTURE_HEIGHT, AV_PIX_FMT_YUV420P,
                                               SWS_BILINEAR | SWS_ACCURATE_RND, NULL, NULL, NULL);
    ORR_ASSERT(to_yuv, "out of memory");
    const int *bt709 = sws_getCoefficients(SWS_CS_ITU709);
    sws_setColorspaceDetails(to_yuv, bt709, 1, bt709, 0, 0, 1 << 16, 1 << 16);
    return (Production){.studio = studio,
                        .script = script,
                        .to_yuv = to_yuv,
                        .music = tape_finish(&tape, finish),
                        .pictures = orr_alloc(picture_count, PICTURE_BYTES)};
}

static bool write_film(Studio *studio, const Script *script, const char *path, OrrError *error)
{
    double length_s = script->bars * CUE_BAR_S;
    uint32_t count = (uint32_t)lround(length_s * PICTURES_PER_S);
    char options[256];
    orr_text_format(options, sizeof options,
                    "b=%.0f:cpu-used=4:g=300:colorspace=bt709:color_primaries=bt709:"
                    "color_trc=bt709:color_range=tv",
                    8 * AIMED_PICTURE_BYTES / length_s);
    Production production = start_production(studio, script, count);
    bool written = film_write(&(FilmDef){.path = path,
                                         .picture_encoder = "libvpx-vp9",
                                         .picture_options = options,
                                         .width = PICTURE_WIDTH,
                                         .height = PICTURE_HEIGHT,
                                         .pictures_per_s = PICTURES_PER_S,
                                         .picture_count = count,
                                         .has_two_passes = true,
                                         .paint = paint,
                                         .sound_encoder = "libopus",
                                         .sound_options = "b=80000",
                                         .rate_hz = RATE_HZ,
                                         .channels = 2,
                                         .sound_frames = frames_in(length_s),
                                         .sample = sample,
                                         .context = &production},
                              error);
    free(production.pictures);
    free(production.music.frames);
    sws_freeContext(production.to_yuv);
    return written;
}

/* A film takes minutes, so it is put in place only once it is whole and small enough. */
static bool make_film(Studio *studio, const Script *script, const char *folder, OrrError *error)
{
    char path[4096], draft[4096];
    if (mkdir(orr_text_format(path, sizeof path, "%s/videos", folder), 0777) != 0 &&
        errno != EEXIST)
        return orr_fail(error, "%s: %s", path, strerror(errno));
    orr_text_format(path, sizeof path, "%s/videos/%s.webm", folder, script->name);
    orr_text_format(draft, sizeof draft, "%s/videos/%s.draft.webm", folder, script->name);
    struct stat status;
    if (!write_film(studio, script, draft, error))
        return false;
    if (stat(draft, &status) == 0 && status.st_size >= MOST_FILM_BYTES)
        return orr_fail(error, "%s: came out at over 2 MB", draft);
    if (rename(draft, path) != 0)
        return orr_fail(error, "%s: %s", path, strerror(errno));
    printf("%s\t%.1f s\n", path, script->bars * CUE_BAR_S);
    return true;
}

static bool make_still(Studio *studio, const Script *script, const char *folder,
                       const char *seconds, OrrError *error)
{
    char path[4096], *end;
    double time_s = strtod(seconds, &end), length_s = script->bars * CUE_BAR_S;
    if (*end || !(time_s >= 0 && time_s <= length_s))
        return orr_fail(error, "\"%s\" is not a time from 0 to %.1f", seconds, length_s);
    OrrImage picture = studio_draw(studio, script, time_s);
    bool written = orr_image_write_png(
        orr_text_format(path, sizeof path, "%s/%s-%s.png", folder, script->name, seconds), &picture,
        error);
    free(picture.pixels);
    return written;
}

int main(int count, char **arguments)
{
    if (count == 2 && !strcmp(arguments[1], "--help"))
        return fputs(usage, stdout) < 0;
    if (count == 2 && !strcmp(arguments[1], "--version"))
        return puts("orrery-cutscenes " ORRERY_VERSION) < 0;
    const Script *first = scripts, *end = scripts + ORR_COUNT(scripts);
    while (count > 2 && first < end && strcmp(first->name, arguments[2]) != 0)
        first++;
    if (count < 2 || arguments[1][0] == '-' || !arguments[1][0] || first == end) {
        fputs(usage, stderr);
        return 2;
    }
    OrrError error;
    setenv("SDL_NO_SIGNAL_HANDLERS", "1", 1); /* or Ctrl-C would be an event that nobody reads */
    Studio *studio = studio_open(&error);
    bool made = studio;
    for (int i = 3; made && i < count; i++)
        made = make_still(studio, first, arguments[1], arguments[i], &error);
    for (const Script *script = first;
         made && count <= 3 && script < (count == 3 ? first + 1 : end); script++)
        made = make_film(studio, script, arguments[1], &error);
    if (studio)
        studio_close(studio);
    if (!made)
        orr_log("orrery-cutscenes: %s", error.message);
    return made ? 0 : 1;
}

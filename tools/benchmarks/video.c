/* Films at 720p in real time, on a display of 60 Hz: the share of pictures that are shown, how far
 * they are from their sound, and whether a long film takes more memory than a short one. */
#include "harness/bench.h"

#include "tools/film/film.h"

#include <orrery/maths.h>
#include <orrery/text.h>
#include <orrery/video.h>

#include <SDL.h>
#include <epoxy/gl.h>
#include <jansson.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { WIDTH = 1280, HEIGHT = 720, PICTURES_PER_S = 60, FILM_S = 3, PATH_SIZE = 4096 };
/* A flash and a beep begin together twice a second, from the first half second on. */
enum { MARK_COUNT = 2 * FILM_S - 1, FLASH_SIDE = 64 };
/* The disk driver writes a buffer when a device would start to play it, so on average it is this
 * far ahead of what would be heard. */
enum { WRITTEN_AHEAD_FRAMES = 512 };

static const double most_dropped = 0.02, most_offset_ms = 50;
static const int64_t refresh_ns = 1000000000 / 60;

static const struct {
    const char *name, *file, *picture_encoder, *options, *sound_encoder;
} kinds[] = {
    {"H.264", "film.mp4", "libx264", "preset=superfast:b=4M", "aac"},
    {"VP9", "film.webm", "libvpx-vp9", "deadline=realtime:cpu-used=8:b=4M", "libopus"},
    {"Theora", "film.ogv", "libtheora", "b=4M", "libvorbis"},
};

static char *in_folder(char path[static PATH_SIZE], const char *name)
{
    return orr_text_format(path, PATH_SIZE, "%s/%s", bench_folder(), name);
}

static bool is_marked(double time_s)
{
    return time_s >= 0.5 && fmod(time_s, 0.5) < 0.1;
}

/* A pattern that slides, so that every pixel changes in every picture. */
static void paint(void *context, uint32_t index, AVFrame *frame)
{
    (void)context;
    for (int plane = 0; plane < 3; plane++) {
        int shift = plane > 0;
        for (int y = 0; y < frame->height >> shift; y++) {
            uint8_t *row = frame->data[plane] + (ptrdiff_t)y * frame->linesize[plane];
            for (int x = 0; x < frame->width >> shift; x++)
                row[x] =
                    (uint8_t)(96 +
                              (((x + ((int)index << (2 - shift))) ^ (y * (plane + 1))) >> 2 & 63));
            if (y < FLASH_SIDE >> shift)
                memset(row,
                       plane                                       ? 128
                       : is_marked((double)index / PICTURES_PER_S) ? 235
                                                                   : 16,
                       FLASH_SIDE >> shift);
        }
    }
}

static float sample(void *context, uint32_t frame, int channel)
{
    (void)channel;
    double time_s = (double)frame / ((const FilmDef *)context)->rate_hz;
    return is_marked(time_s) ? 0.5f * (float)orr_sin(2 * ORR_PI * 1000 * time_s) : 0;
}

static bool make_film(FilmDef film, uint32_t seconds, OrrError *error)
{
    film.pictures_per_s = PICTURES_PER_S;
    film.picture_count = seconds * PICTURES_PER_S;
    film.paint = paint;
    film.channels = 2;
    film.sound_frames = seconds * (uint32_t)film.rate_hz;
    film.sample = sample;
    film.context = &film;
    return film_write(&film, error);
}

typedef struct {
    OrrWindow *window;
    OrrVideoDef def;
} Cinema;

static OrrVideoStatus draw(const Cinema *cinema, OrrVideo *video)
{
    OrrVec2 size = orr_gfx_size(cinema->def.gfx);
    orr_gfx_begin(cinema->def.gfx, 1, orr_rgb(0x000000));
    orr_video_draw(video, (OrrRect){0, 0, size.x, size.y});
    orr_gfx_end(cinema->def.gfx);
    return orr_video_status(video);
}

static bool ended_well(OrrVideo *video, OrrError *error)
{
    OrrVideoStatus status = orr_video_status(video);
    bool well = status.state == ORR_VIDEO_ENDED || orr_fail(error, "%s", status.fault);
    orr_video_close(video);
    return well;
}

typedef struct {
    uint64_t shown;
    int64_t flashes[MARK_COUNT]; /* the frame of the mix that was being heard at each */
    int flash_count;
} Showing;

static bool shows_flash(const Cinema *cinema)
{
    uint8_t pixel[4];
    glReadPixels(FLASH_SIDE / 2, (GLint)orr_gfx_size(cinema->def.gfx).y - FLASH_SIDE / 2, 1, 1,
                 GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    return pixel[1] > 128;
}

static bool watch(const Cinema *cinema, const char *mix_path, Showing *showing, OrrError *error)
{
    OrrVideo *video = orr_video_open(&cinema->def);
    int64_t next_ns = orr_clock_now_ns(NULL);
    for (bool was_lit = false; draw(cinema, video).state <= ORR_VIDEO_PLAYING;) {
        bool is_lit = shows_flash(cinema);
        orr_window_present(cinema->window);
        orr_window_pump(cinema->window);
        struct stat mix;
        if (is_lit && !was_lit && showing->flash_count < MARK_COUNT && stat(mix_path, &mix) == 0)
            showing->flashes[showing->flash_count++] =
                mix.st_size / (int64_t)sizeof(float[2]) - WRITTEN_AHEAD_FRAMES;
        was_lit = is_lit;
        int64_t now_ns = orr_clock_now_ns(NULL);
        next_ns = next_ns + refresh_ns > now_ns ? next_ns + refresh_ns : now_ns;
        orr_clock_sleep_ns(NULL, next_ns - now_ns);
    }
    showing->shown = orr_video_status(video).shown;
    return ended_well(video, error);
}

static bool find_worst_offset(const char *mix_path, const Showing *showing, double *worst_ms,
                              OrrError *error)
{
    FILE *mix = fopen(mix_path, "rb");
    if (!mix)
        return orr_fail(error, "%s: no sound was captured", mix_path);
    int beeps = 0;
    float frame[2];
    for (int64_t at = 0, last_loud = INT32_MIN; fread(frame, sizeof frame, 1, mix) == 1; at++) {
        if (fabsf(frame[0]) < 0.1f)
            continue;
        if (at - last_loud > ORR_AUDIO_RATE_HZ / 5 && beeps++ < showing->flash_count)
            *worst_ms = fmax(*worst_ms, 1e3 * (double)llabs(showing->flashes[beeps - 1] - at) /
                                            ORR_AUDIO_RATE_HZ);
        last_loud = at;
    }
    (void)fclose(mix);
    return (beeps == MARK_COUNT && showing->flash_count == MARK_COUNT) ||
           orr_fail(error, "of %d marks, %d were heard and %d seen", MARK_COUNT, beeps,
                    showing->flash_count);
}

static void report_shown(const char *name, double shown, double all)
{
    bench_report_budget(&(BenchRow){.name = name,
                                    .unit = "pictures",
                                    .ours = shown,
                                    .peer = all,
                                    .peer_name = "all that the film has",
                                    .target = 1 - most_dropped});
}

static void say_nothing(void *context, int category, SDL_LogPriority priority, const char *message)
{
    (void)context, (void)category, (void)priority, (void)message;
}

static bool measure_kinds(Cinema cinema, OrrError *error)
{
    char path[PATH_SIZE], mix_path[PATH_SIZE], name[64];
    /* SDL announces this driver as a critical fault, in the middle of the table. */
    SDL_LogSetOutputFunction(say_nothing, NULL);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", in_folder(mix_path, "mix"), 1);
    double worst_ms = 0;
    for (size_t i = 0; i < ORR_COUNT(kinds); i++) {
        cinema.def.path = in_folder(path, kinds[i].file);
        if (!make_film((FilmDef){.path = path,
                                 .picture_encoder = kinds[i].picture_encoder,
                                 .picture_options = kinds[i].options,
                                 .width = WIDTH,
                                 .height = HEIGHT,
                                 .sound_encoder = kinds[i].sound_encoder,
                                 .rate_hz = ORR_AUDIO_RATE_HZ},
                       FILM_S, error))
            return false;
        Showing showing = {0};
        cinema.def.audio = orr_audio_open(&(OrrAudioDef){.threads = cinema.def.threads});
        bool watched = watch(&cinema, mix_path, &showing, error);
        orr_audio_close(cinema.def.audio);
        if (!watched || !find_worst_offset(mix_path, &showing, &worst_ms, error))
            return false;
        report_shown(orr_text_format(name, sizeof name, "%s at 60 a second", kinds[i].name),
                     (double)showing.shown, FILM_S * PICTURES_PER_S);
    }
    bench_report_budget(&(BenchRow){.name = "flash to beep, at worst",
                                    .unit = "ms",
                                    .ours = worst_ms,
                                    .peer = most_offset_ms,
                                    .peer_name = "the limit",
                                    .lower_is_better = true,
                                    .target = 1});
    return true;
}

static int64_t read_hurried_clock(void *context)
{
    return *(int64_t *)context += 100000000;
}

static double heap_mb(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

/* The most that the heap grows by while a small film plays, by a clock that hurries. */
static bool measure_heap(Cinema cinema, uint32_t seconds, double *most_mb, OrrError *error)
{
    char path[PATH_SIZE];
    int64_t now_ns = 0;
    cinema.def.path = in_folder(path, "small.mkv");
    cinema.def.clock = (OrrClock){.now_ns = read_hurried_clock, .context = &now_ns};
    if (!make_film((FilmDef){.path = path,
                             .picture_encoder = "libx264",
                             .picture_options = "preset=ultrafast:g=60",
                             .width = 128,
                             .height = 72,
                             .sound_encoder = "pcm_f32le",
                             .rate_hz = 8000},
                   seconds, error))
        return false;
    double before_mb = heap_mb();
    OrrVideo *video = orr_video_open(&cinema.def);
    for (*most_mb = 0; orr_video_status(video).state <= ORR_VIDEO_PLAYING;) {
        orr_gfx_begin(cinema.def.gfx, 1, orr_rgb(0x000000));
        orr_video_draw(video, (OrrRect){0, 0, 128, 72});
        orr_gfx_end(cinema.def.gfx);
        orr_gfx_finish(cinema.def.gfx);
        *most_mb = fmax(*most_mb, heap_mb() - before_mb);
    }
    return ended_well(video, error);
}

static bool measure_memory(Cinema cinema, OrrError *error)
{
    double short_mb, long_mb;
    /* The first also pays for whatever the driver keeps. */
    for (int round = 0; round < 2; round++)
        if (!measure_heap(cinema, 4, &short_mb, error))
            return false;
    if (!measure_heap(cinema, 200, &long_mb, error))
        return false;
    bench_report_budget(&(BenchRow){.name = "heap for a film of 200 s",
                                    .unit = "MB",
                                    .ours = long_mb,
                                    .peer = short_mb,
                                    .peer_name = "one of 4 s",
                                    .lower_is_better = true,
                                    .target = 0.9});
    return true;
}

/* One of the game's own films, in the game itself. */
static bool measure_cutscene(OrrError *error)
{
    char film[PATH_SIZE], stats_path[PATH_SIZE];
    static BenchRun run;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    if (!orr_mods_locate("share/orrery/base/videos/victory.webm", film, sizeof film, error) ||
        !bench_run_program((const char *[]){"orrery", "--cutscene", film, "--size", "1280x720",
                                            "--user-dir", bench_folder(), "--stats",
                                            in_folder(stats_path, "stats.json"), NULL},
                           &run, error))
        return false;
    json_t *stats = json_load_file(stats_path, 0, NULL);
    double shown = 0, dropped = 0;
    bool has_figures =
        json_unpack(stats, "{s:{s:F,s:F}}", "video", "shown", &shown, "dropped", &dropped) == 0;
    json_decref(stats);
    if (!has_figures || shown == 0)
        return orr_fail(error, "the game showed none of %s", film);
    report_shown(NULL, shown, shown + dropped);
    return true;
}

BENCHMARK(video, "video", 140, "720p films in real time: pictures shown, sound offset, memory")
{
    if (!measure_cutscene(error))
        return false;
    Cinema cinema = {orr_window_open(&(OrrWindowDef){.title = "orrery-bench"}, error), {0}};
    cinema.def.gfx = cinema.window ? orr_gfx_create(cinema.window, error) : NULL;
    cinema.def.threads = orr_threads_start(&(OrrThreadsDef){.has_window = true});
    bool measured = cinema.def.gfx && measure_kinds(cinema, error) && measure_memory(cinema, error);
    orr_threads_shutdown(cinema.def.threads);
    orr_gfx_destroy(cinema.def.gfx);
    orr_window_close(cinema.window);
    return measured;
}

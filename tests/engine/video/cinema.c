#include "cinema.h"

#include <orrery/maths.h>

#include <libavutil/pixdesc.h>
#include <stdlib.h>
#include <unistd.h>

static int64_t read_clock(void *context)
{
    return ((Cinema *)context)->now_ns;
}

void cinema_open(Cinema *cinema)
{
    OrrError error;
    ck_assert_int_eq(chdir(test_folder()), 0);
    setenv("LP_NUM_THREADS", "0", 1); /* thousands of tiny frames are quicker on one thread */
    *cinema = (Cinema){.def = {.threads = orr_threads_start(&(OrrThreadsDef){.workers = 1}),
                               .clock = {.now_ns = read_clock, .context = cinema}}};
    cinema->window = orr_window_open(
        &(OrrWindowDef){.width = CINEMA_WIDTH, .height = CINEMA_HEIGHT, .hidden = true}, &error);
    ck_assert_msg(cinema->window, "%s", error.message);
    cinema->def.gfx = orr_gfx_create(cinema->window, &error);
    ck_assert_msg(cinema->def.gfx, "%s", error.message);
}

void cinema_close(Cinema *cinema)
{
    orr_video_close(cinema->video);
    orr_gfx_destroy(cinema->def.gfx);
    orr_window_close(cinema->window);
    orr_threads_shutdown(cinema->def.threads);
}

void cinema_skip(Cinema *cinema)
{
    orr_video_close(cinema->video);
    cinema->video = NULL;
}

void cinema_draw(Cinema *cinema, double elapsed_s)
{
    cinema->now_ns += llround(elapsed_s * 1e9);
    orr_gfx_begin(cinema->def.gfx, 1, orr_rgb(0x00ff00));
    orr_video_draw(cinema->video, (OrrRect){0, 0, CINEMA_WIDTH, CINEMA_HEIGHT});
    orr_gfx_end(cinema->def.gfx);
    cinema->status = orr_video_status(cinema->video);
}

static void give_way(void)
{
    orr_clock_sleep_ns(NULL, 200000);
}

void cinema_start(Cinema *cinema, const char *path)
{
    orr_video_close(cinema->video);
    cinema->def.path = path;
    cinema->video = orr_video_open(&cinema->def);
    for (cinema_draw(cinema, 0); cinema->status.state == ORR_VIDEO_OPENING; cinema_draw(cinema, 0))
        give_way();
}

void cinema_wait_for(Cinema *cinema, double position_s)
{
    while (cinema->status.state == ORR_VIDEO_PLAYING &&
           cinema->status.position_s < position_s - 0.002) {
        give_way();
        cinema_draw(cinema, 0);
    }
}

double cinema_finish(Cinema *cinema, double step_s)
{
    int64_t start_ns = cinema->now_ns;
    while (cinema->status.state == ORR_VIDEO_PLAYING) {
        give_way();
        cinema_draw(cinema, step_s);
    }
    return (double)(cinema->now_ns - start_ns) / 1e9;
}

uint32_t cinema_pixel(Cinema *cinema, int x, int y)
{
    OrrImage picture = orr_gfx_read_pixels(cinema->def.gfx);
    const uint8_t *pixel = picture.pixels + 4 * (y * picture.width + x);
    uint32_t colour = (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
    free(picture.pixels);
    return colour;
}

bool colour_is_near(uint32_t got, uint32_t wanted, int tolerance)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(got >> shift & 255) - (int)(wanted >> shift & 255)) > tolerance)
            return false;
    return true;
}

void paint_bars(AVFrame *frame, const uint8_t (*codes)[3], int count)
{
    const AVPixFmtDescriptor *layout = av_pix_fmt_desc_get(frame->format);
    uint16_t *row = orr_alloc(frame->width, sizeof *row);
    memset(frame->buf[0]->data, 0, frame->buf[0]->size); /* a line is written by setting bits */
    for (int part = 0; part < 3; part++) {
        int width = part ? AV_CEIL_RSHIFT(frame->width, layout->log2_chroma_w) : frame->width;
        int height = part ? AV_CEIL_RSHIFT(frame->height, layout->log2_chroma_h) : frame->height;
        for (int x = 0; x < width; x++)
            row[x] = codes[FFMIN(x * count / width, count - 1)][part]
                     << (layout->comp[part].depth - 8);
        for (int y = 0; y < height; y++)
            av_write_image_line(row, frame->data, frame->linesize, layout, 0, y, part, width);
    }
    free(row);
}

static void paint_white(void *context, uint32_t index, AVFrame *frame)
{
    (void)context, (void)index;
    paint_bars(frame, (const uint8_t[][3]){{235, 128, 128}}, 1);
}

FilmDef plain_film(const char *path)
{
    FilmDef film = {.path = path,
                    .picture_encoder = "libx264",
                    .picture_options = "preset=ultrafast:qp=1",
                    .width = 64,
                    .height = 32,
                    .pictures_per_s = 10,
                    .picture_count = 8,
                    .paint = paint_white};
    if (strstr(path, ".webm")) {
        film.picture_encoder = "libvpx-vp9";
        film.picture_options = "deadline=realtime:cpu-used=8:crf=1:b=0";
    } else if (strstr(path, ".ogv")) {
        film.picture_encoder = "libtheora";
        film.picture_options = "flags=+qscale:global_quality=1180";
    }
    return film;
}

static float sample_tone(void *context, uint32_t frame, int channel)
{
    (void)context, (void)channel;
    return 0.5f * (float)sin(2 * ORR_PI * 1000 * frame / ORR_AUDIO_RATE_HZ);
}

FilmDef with_tone(FilmDef film, double seconds)
{
    film.sound_encoder = strstr(film.path, ".webm")  ? "libopus"
                         : strstr(film.path, ".ogv") ? "libvorbis"
                                                     : "aac";
    film.rate_hz = ORR_AUDIO_RATE_HZ;
    film.channels = 2;
    film.sound_frames = (uint32_t)(seconds * ORR_AUDIO_RATE_HZ);
    film.sample = sample_tone;
    return film;
}

void make_film(FilmDef film)
{
    OrrError error;
    ck_assert_msg(film_write(&film, &error), "%s", error.message);
}

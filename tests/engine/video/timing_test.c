/* When each picture is shown, by the clock and by the sound. */
#define _GNU_SOURCE /* NOLINT: for F_SETPIPE_SZ */
#include "cinema.h"

#include "../audio/capture.h"

#include <orrery/maths.h>
#include <orrery/random.h>

#include <fcntl.h>
#include <libavutil/crc.h>
#include <libavutil/intreadwrite.h>
#include <stdio.h>

static const char *const kinds[] = {"film.mp4", "film.webm", "film.ogv"};

static Cinema cinema;
static Capture capture;

/* Each picture is one step lighter than the last. */
static void paint_steps(void *context, uint32_t index, AVFrame *frame)
{
    (void)context;
    paint_bars(frame, (const uint8_t[][3]){{16 + 10 * (index % 22), 128, 128}}, 1);
}

static FilmDef film_of_steps(const char *path, uint32_t count)
{
    FilmDef film = plain_film(path);
    film.picture_count = count;
    film.paint = paint_steps;
    return film;
}

static void assert_step(uint32_t index)
{
    assert_pixel(&cinema, 80, 40, 0x010101 * (uint32_t)lround(10 * (index % 22) * 255.0 / 219));
}

TEST(without_sound_every_picture_comes_at_its_time_wherever_the_file_starts)
{
    cinema_open(&cinema);
    for (size_t kind = 0; kind < ORR_COUNT(kinds); kind++) {
        FilmDef film = film_of_steps(kinds[kind], 20);
        film.start_s = kind < 2 ? 1000 : 0;
        if (kind == 0)
            film.picture_options = "bf=3:b_strategy=0"; /* stored out of order */
        make_film(film);
        cinema_start(&cinema, film.path);
        for (uint32_t index = 0; index < 20; index++) {
            cinema_wait_for(&cinema, index / 10.0);
            cinema_draw(&cinema, 0.08);
            assert_step(index);
            cinema_draw(&cinema, 0.02);
        }
        cinema_finish(&cinema, 0.001);
        ck_assert_int_eq(cinema.status.state, ORR_VIDEO_ENDED);
        ck_assert_uint_eq(cinema.status.shown, 20);
        ck_assert_uint_eq(cinema.status.dropped, 0);
    }
    cinema_close(&cinema);
}

static void paint_ever_slower(void *context, uint32_t index, AVFrame *frame)
{
    paint_steps(context, index, frame);
    frame->pts = index * index;
}

TEST(pictures_need_not_come_evenly)
{
    cinema_open(&cinema);
    FilmDef film = film_of_steps("film.webm", 4);
    film.paint = paint_ever_slower;
    make_film(film);
    cinema_start(&cinema, film.path);
    for (uint32_t tenths = 0; tenths < 10; tenths++, cinema_draw(&cinema, 0.1))
        assert_step((uint32_t)sqrt(tenths));
    cinema_close(&cinema);
}

/* Theora repeats a picture with an empty packet. FFmpeg's encoder leaves those out, so this adds a
 * page of seven, by RFC 3533, to a film of one picture. */
static void append_repeats(const char *path)
{
    uint8_t page[27 + 7] = {0};
    FILE *file = fopen(path, "r+b");
    ck_assert_uint_eq(fread(page, 18, 1, file), 1); /* the first page's mark and serial number */
    page[5] = 4;                                    /* the last page */
    page[6] = (1 << 6) + 7;                         /* key frame 1, and seven more */
    page[18] = 3;
    page[26] = 7;
    AV_WB32(page + 22, av_crc(av_crc_get_table(AV_CRC_32_IEEE), 0, page, sizeof page));
    ck_assert_int_eq(fseek(file, 0, SEEK_END), 0);
    ck_assert_uint_eq(fwrite(page, sizeof page, 1, file), 1);
    ck_assert_int_eq(fclose(file), 0);
}

TEST(a_repeated_picture_lasts_as_long_as_its_film)
{
    cinema_open(&cinema);
    make_film(film_of_steps("film.ogv", 1));
    append_repeats("film.ogv");
    cinema_start(&cinema, "film.ogv");
    double length_s = cinema_finish(&cinema, 0.05);
    ck_assert_msg(cinema.status.state == ORR_VIDEO_ENDED, "%s", cinema.status.fault);
    ck_assert_double_eq_tol(length_s, 0.8, 0.06);
    cinema_close(&cinema);
}

TEST(a_slow_display_drops_pictures_and_keeps_time_but_a_stopped_process_only_pauses)
{
    cinema_open(&cinema);
    FilmDef film = film_of_steps("film.mp4", 7);
    film.pictures_per_s = 30;
    make_film(film);
    cinema_start(&cinema, film.path);
    cinema_draw(&cinema, 0.18);
    assert_step(5);
    ck_assert_uint_eq(cinema.status.shown, 2);
    ck_assert_uint_eq(cinema.status.dropped, 4);

    make_film(film_of_steps("film.mp4", 7));
    cinema_start(&cinema, film.path);
    cinema_draw(&cinema, 3600);
    ck_assert_int_eq(cinema.status.state, ORR_VIDEO_PLAYING);
    ck_assert_double_le(cinema.status.position_s, 0.25);
    cinema_close(&cinema);
}

TEST(a_film_at_the_rate_of_a_jittery_display_loses_nothing)
{
    cinema_open(&cinema);
    FilmDef film = film_of_steps("film.mp4", 60);
    film.pictures_per_s = 60;
    make_film(film);
    cinema_start(&cinema, film.path);
    OrrRandom random = orr_random_stream(1, 0);
    double now_s = 0;
    for (int frame = 1; frame < 60; frame++) {
        double next_s = frame / 60.0 + orr_random_between(&random, -0.007, 0.007);
        cinema_draw(&cinema, next_s - now_s);
        cinema_wait_for(&cinema, frame / 60.0);
        now_s = next_s;
    }
    ck_assert_uint_eq(cinema.status.shown, 60);
    cinema_close(&cinema);
}

TEST(a_decoder_that_falls_behind_leaves_out_pictures_and_counts_them)
{
    cinema_open(&cinema);
    FilmDef film = film_of_steps("film.mp4", 600);
    film.pictures_per_s = 200;
    film.picture_options = "preset=ultrafast:g=20";
    make_film(film);
    cinema_start(&cinema, film.path);
    cinema_finish(&cinema, 0.25); /* fifty pictures at a stride, and the ring holds eight */
    ck_assert_int_eq(cinema.status.state, ORR_VIDEO_ENDED);
    ck_assert_uint_eq(cinema.status.shown + cinema.status.dropped, 600);
    ck_assert_uint_lt(cinema.status.shown, 600 / 8);
    assert_step(599);
    cinema_close(&cinema);
}

static void plug_in(void)
{
    capture_plug_in(&capture);
    ck_assert_int_ge(fcntl(capture.pipe, F_SETPIPE_SZ, 4096), 0); /* to hear with little delay */
    capture.now_ns += 10000000000;
    orr_audio_flush(cinema.def.audio);
    ck_assert(orr_audio_is_on(cinema.def.audio));
}

static void open_with_sound(bool has_device)
{
    cinema_open(&cinema);
    capture_start(&capture);
    cinema.def.audio = orr_audio_open(&capture.def);
    orr_audio_flush(cinema.def.audio);
    if (has_device)
        plug_in();
}

static void close_with_sound(bool has_device)
{
    cinema_skip(&cinema);
    if (has_device)
        capture_unplug(&capture);
    orr_audio_close(cinema.def.audio);
    capture_end(&capture);
    cinema_close(&cinema);
}

static Recording listen(double seconds)
{
    return capture_record(&capture, cinema.def.audio, seconds);
}

/* A tone from 0.5 s, in the first channel alone. The context is the film. */
static float sample_beep(void *context, uint32_t frame, int channel)
{
    double time_s = (double)frame / ((const FilmDef *)context)->rate_hz;
    return channel == 0 && time_s >= 0.5 ? 0.5f * (float)sin(2 * ORR_PI * 1000 * time_s) : 0;
}

/* The picture for 0.5 s comes with the beep, when the clock runs at this many times the sound. */
static Frame assert_in_step(FilmDef film, int rate_hz, int channels, double clock_pace)
{
    film.rate_hz = rate_hz;
    film.channels = channels;
    film.sound_frames = (uint32_t)(0.8 * rate_hz);
    film.sample = sample_beep;
    film.context = &film;
    make_film(film);
    cinema_start(&cinema, film.path);
    int heard = 0, seen = 0;
    for (int hundredths = 1; !heard || !seen; hundredths++) {
        ck_assert_int_lt(hundredths, 80);
        if (recording_peak(listen(0.01)).left > 0.05 && !heard)
            heard = hundredths - 2; /* the pipe's own delay, beyond a device's */
        cinema_draw(&cinema, 0.01 * clock_pace);
        if (cinema.status.position_s > 0.49 && !seen)
            seen = hundredths;
    }
    ck_assert_msg(abs(heard - seen) <= (clock_pace == 1 ? 5 : 9), "%s: heard at %d and seen at %d",
                  film.path, heard, seen);
    assert_step(5);
    Frame tone = recording_tone(listen(0.1), 1000);
    cinema_skip(&cinema);
    listen(0.1);
    return tone;
}

TEST(pictures_keep_in_step_with_the_sound_and_not_with_the_clock)
{
    open_with_sound(true);
    for (size_t kind = 0; kind < ORR_COUNT(kinds); kind++) {
        FilmDef film = with_tone(film_of_steps(kinds[kind], 7), 0);
        film.start_s = kind < 2 ? 30 : 0;
        Frame tone = assert_in_step(film, 48000, 2, 1);
        ck_assert_float_eq_tol(tone.left, 0.5f, 0.05f);
        ck_assert_float_lt(tone.right, 0.02f);
        assert_in_step(film, 48000, 2, kind ? 3 : 0.3);
    }
    close_with_sound(true);
}

TEST(sound_of_any_rate_and_layout_keeps_its_pitch)
{
    open_with_sound(true);
    Frame mono = assert_in_step(with_tone(film_of_steps("film.ogv", 7), 0), 8000, 1, 1);
    ck_assert_float_gt(mono.left, 0.3f);
    ck_assert_float_eq(mono.left, mono.right);
    Frame surround = assert_in_step(with_tone(film_of_steps("film.mp4", 7), 0), 44100, 6, 1);
    ck_assert_float_gt(surround.left, 0.15f);
    ck_assert_float_lt(surround.right, 0.02f);
    FilmDef many = film_of_steps("film.mkv", 7);
    many.sound_encoder = "pcm_f32le";
    ck_assert_float_gt(assert_in_step(many, 96000, 10, 1).left, 0.05f);
    close_with_sound(true);
}

static double play_aloud(void)
{
    double played_s = 0;
    for (; cinema.status.state == ORR_VIDEO_PLAYING; played_s += 0.02) {
        listen(0.02);
        cinema_draw(&cinema, 0.02);
    }
    ck_assert_int_eq(cinema.status.state, ORR_VIDEO_ENDED);
    return played_s;
}

TEST(a_film_lasts_as_long_as_its_longer_track)
{
    open_with_sound(true);
    static const double sound_s[] = {0.2, 1.2}, film_s[] = {0.7, 1.2};
    for (int i = 0; i < 2; i++) {
        make_film(with_tone(film_of_steps("film.webm", 7), sound_s[i]));
        cinema_start(&cinema, "film.webm");
        ck_assert_double_eq_tol(play_aloud(), film_s[i], 0.1);
        ck_assert_uint_eq(cinema.status.shown, 7);
    }
    close_with_sound(true);
}

TEST(a_film_goes_on_when_the_device_is_missing_comes_sticks_or_goes)
{
    open_with_sound(false);
    make_film(with_tone(film_of_steps("film.mp4", 7), 1.2));
    cinema_start(&cinema, "film.mp4");
    cinema_draw(&cinema, 0.2);
    assert_step(2);

    plug_in();
    cinema_draw(&cinema, 0);
    listen(0.1);
    ck_assert_float_eq_tol(recording_tone(listen(0.1), 1000).left, 0.5f, 0.05f);
    /* Nobody reads the device now. */
    for (int showing = 0; showing < 5; showing++, cinema_start(&cinema, "film.mp4")) {
        double length_s = cinema_finish(&cinema, 0.1);
        ck_assert_double_lt(length_s, 2.5);
        ck_assert_int_eq(cinema.status.state, ORR_VIDEO_ENDED);
    }
    cinema_skip(&cinema);

    listen(0.1);
    cinema_start(&cinema, "film.mp4");
    listen(0.2);
    capture_unplug(&capture);
    while (orr_audio_is_on(cinema.def.audio))
        orr_clock_sleep_ns(NULL, 1000000);
    ck_assert_double_eq_tol(cinema_finish(&cinema, 0.05), 1.2, 0.1);
    close_with_sound(false);
}

TEST(skipping_silences_the_film)
{
    open_with_sound(true);
    make_film(with_tone(plain_film("film.mp4"), 1));
    cinema_start(&cinema, "film.mp4");
    ck_assert_float_gt(recording_peak(listen(0.2)).left, 0.4f);
    cinema_skip(&cinema);
    listen(0.1);
    ck_assert_float_eq(recording_peak(listen(0.3)).left, 0);
    close_with_sound(true);
}

/* For the sanitizers, above all. */
TEST(a_film_can_be_skipped_at_any_moment)
{
    open_with_sound(true);
    for (size_t kind = 0; kind < ORR_COUNT(kinds); kind++)
        make_film(with_tone(film_of_steps(kinds[kind], 20), 2));
    OrrRandom random = orr_random_stream(6, 0);
    for (int skip = 0; skip < 45; skip++) {
        cinema.def.path = kinds[skip % 3];
        cinema.video = orr_video_open(&cinema.def);
        orr_clock_sleep_ns(NULL, orr_random_below(&random, 3000000));
        for (uint32_t draws = orr_random_below(&random, 2u << skip % 5); draws > 0; draws--) {
            listen(0.1);
            cinema_draw(&cinema, 0.1);
            ck_assert_int_ne(cinema.status.state, ORR_VIDEO_FAILED);
        }
        cinema_skip(&cinema);
        ck_assert_uint_eq(orr_audio_feed_waiting(cinema.def.audio), 0);
    }
    close_with_sound(true);
}

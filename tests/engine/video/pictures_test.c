/* Colours and shapes, read back from the canvas. */
#include "cinema.h"

#include <orrery/text.h>

#include <stdio.h>

/* White, yellow, cyan, green, magenta, red, blue and black, at 75%. */
static const uint32_t bars[BAR_COUNT] = {0xbfbfbf, 0xbfbf00, 0x00bfbf, 0x00bf00,
                                         0xbf00bf, 0xbf0000, 0x0000bf, 0x000000};

/* Their codes by ITU-R BT.601, BT.709 and BT.2020, and by JFIF, which is 601 in the full range. */
typedef const uint8_t Codes[BAR_COUNT][3];
static Codes bt601 = {{180, 128, 128}, {162, 44, 142}, {131, 156, 44}, {112, 72, 58},
                      {84, 184, 198},  {65, 100, 212}, {35, 212, 114}, {16, 128, 128}};
static Codes bt709 = {{180, 128, 128}, {168, 44, 136}, {145, 147, 44}, {133, 63, 52},
                      {63, 193, 204},  {51, 109, 212}, {28, 212, 120}, {16, 128, 128}};
static Codes bt2020 = {{180, 128, 128}, {171, 44, 135}, {137, 151, 44}, {127, 67, 51},
                       {69, 189, 205},  {59, 105, 212}, {26, 212, 121}, {16, 128, 128}};
static Codes jfif = {{191, 128, 128}, {169, 32, 144}, {134, 160, 32}, {112, 65, 48},
                     {79, 191, 208},  {57, 96, 224},  {22, 224, 112}, {0, 128, 128}};
static Codes rgb = {{191, 191, 191}, {191, 191, 0}, {0, 191, 191}, {0, 191, 0},
                    {191, 0, 191},   {191, 0, 0},   {0, 0, 191},   {0, 0, 0}};

static Cinema cinema;

static void paint(void *context, uint32_t index, AVFrame *frame)
{
    (void)index;
    paint_bars(frame, context, BAR_COUNT);
}

static FilmDef film_of_bars(const char *path, Codes codes, const char *options, int width,
                            int height)
{
    static char all_options[256];
    FilmDef film = plain_film(path);
    film.picture_options = orr_text_format(all_options, sizeof all_options, "%s%s%s",
                                           film.picture_options, *options ? ":" : "", options);
    film.width = width;
    film.height = height;
    film.picture_count = 1;
    film.paint = paint;
    film.context = (void *)codes;
    return film;
}

static void show(FilmDef film)
{
    make_film(film);
    cinema_start(&cinema, film.path);
    ck_assert_msg(cinema.status.state == ORR_VIDEO_PLAYING, "%s", cinema.status.fault);
}

static void assert_bars(FilmDef film)
{
    show(film);
    for (int bar = 0; bar < BAR_COUNT; bar++)
        assert_pixel(&cinema, 10 + 20 * bar, CINEMA_HEIGHT / 2, bars[bar]);
}

TEST(colours_follow_the_matrix_and_range_that_the_file_names)
{
    cinema_open(&cinema);
    assert_bars(film_of_bars("601.mp4", bt601, "colorspace=smpte170m", 128, 64));
    assert_bars(film_of_bars("709.mp4", bt709, "colorspace=bt709", 128, 64));
    assert_bars(film_of_bars("full.mp4", jfif, "colorspace=bt470bg:color_range=pc", 128, 64));
    assert_bars(film_of_bars("709.webm", bt709, "colorspace=bt709", 128, 64));
    assert_bars(film_of_bars("2020.webm", bt2020, "colorspace=bt2020nc", 128, 64));
    assert_bars(film_of_bars("full.webm", jfif, "colorspace=bt470bg:color_range=pc", 128, 64));
    assert_bars(film_of_bars("big-601.mp4", bt601, "colorspace=smpte170m", 1280, 640));
    cinema_close(&cinema);
}

TEST(a_file_that_names_no_matrix_is_judged_by_its_size)
{
    cinema_open(&cinema);
    assert_bars(film_of_bars("small.mp4", bt601, "", 128, 64));
    assert_bars(film_of_bars("large.mp4", bt709, "", 1280, 640));
    assert_bars(film_of_bars("theora-is-always-601.ogv", bt601, "", 1280, 640));
    cinema_close(&cinema);
}

TEST(every_layout_of_pixels_gives_the_same_colours)
{
    cinema_open(&cinema);
    assert_bars(film_of_bars("422.mp4", bt601, "pixel_format=yuv422p", 128, 64));
    assert_bars(film_of_bars("444.ogv", bt601, "pixel_format=yuv444p", 128, 64));
    assert_bars(film_of_bars("440.webm", bt601, "pixel_format=yuv440p", 128, 64));
    assert_bars(film_of_bars("10.mp4", bt709, "pixel_format=yuv420p10:colorspace=bt709", 128, 64));
    assert_bars(film_of_bars("12.webm", jfif, "pixel_format=yuv444p12:color_range=pc", 128, 64));
    assert_bars(film_of_bars("rgb.webm", rgb, "pixel_format=gbrp", 128, 64));
    cinema_close(&cinema);
}

TEST(odd_tiny_and_huge_sizes_play)
{
    cinema_open(&cinema);
    assert_bars(film_of_bars("odd.webm", bt601, "", 129, 65));
    assert_bars(film_of_bars("odd.ogv", bt601, "", 129, 65));
    assert_bars(film_of_bars("4k.mp4", bt709, "", 4096, 2048));
    assert_bars(film_of_bars("own-size.mp4", bt601, "", CINEMA_WIDTH, CINEMA_HEIGHT));
    show(film_of_bars("dot.webm", bt601, "", 1, 1));
    assert_pixel(&cinema, 80, 40, bars[0]);
    cinema_close(&cinema);
}

/* The picture fills this box, and the rest of the canvas is black. */
static void assert_fills(int left, int top, int right, int bottom)
{
    assert_pixel(&cinema, left, top, 0xffffff);
    assert_pixel(&cinema, right - 1, bottom - 1, 0xffffff);
    assert_pixel(&cinema, left ? left - 1 : 0, top ? top - 1 : 0, 0x000000);
    assert_pixel(&cinema, left ? right : 0, top ? bottom : 0, 0x000000);
}

TEST(a_picture_keeps_its_shape_between_black_bars)
{
    cinema_open(&cinema);
    FilmDef film = plain_film("film.mp4");
    film.width = 32;
    show(film);
    assert_fills(40, 0, 120, 80);
    film.width = 128;
    show(film);
    assert_fills(0, 20, 160, 60);
    film.width = 32;
    film.picture_options = "aspect=3/2"; /* of each pixel */
    show(film);
    assert_fills(20, 0, 140, 80);
    cinema_close(&cinema);
}

TEST(a_film_that_was_shot_on_its_side_is_turned)
{
    cinema_open(&cinema);
    FilmDef film = film_of_bars("film.mp4", bt601, "", 128, 64);
    for (int quarters = 1; quarters <= 3; quarters++) {
        film.turn_degrees = 90 * quarters;
        show(film);
        for (int bar = 0; bar < BAR_COUNT; bar++)
            assert_pixel(&cinema, quarters == 2 ? 10 + 20 * bar : 80, 5 + 10 * bar,
                         bars[quarters == 1 ? bar : BAR_COUNT - 1 - bar]);
        assert_pixel(&cinema, 159, 40, quarters == 2 ? bars[0] : 0x000000);
    }
    cinema_close(&cinema);
}

static bool run_ffmpeg(const char *arguments)
{
    if (test_run("command -v ffmpeg")->status != 0) {
        test_skip("ffmpeg");
        return false;
    }
    const TestRun *run = test_run("ffmpeg -v error -y %s", arguments);
    ck_assert_msg(run->status == 0, "%s", run->err);
    return true;
}

/* Only its first picture says so. */
TEST(a_film_whose_pictures_say_how_to_turn_them_stays_turned)
{
    cinema_open(&cinema);
    FilmDef film = film_of_bars("plain.mp4", bt601, "", 128, 64);
    film.picture_count = 4;
    make_film(film);
    if (run_ffmpeg("-i plain.mp4 -c copy -bsf:v "
                   "h264_metadata=display_orientation=insert:rotate=90 turned.mp4")) {
        cinema_start(&cinema, "turned.mp4");
        for (int picture = 0; picture < 3; picture++) {
            for (int bar = 0; bar < BAR_COUNT; bar++) /* H.264's angles run anticlockwise */
                assert_pixel(&cinema, 80, 5 + 10 * bar, bars[BAR_COUNT - 1 - bar]);
            cinema_draw(&cinema, 0.101);
            cinema_wait_for(&cinema, 0.1 * (picture + 1));
        }
    }
    cinema_close(&cinema);
}

TEST(a_grey_film_goes_from_black_to_white_in_either_range_and_depth)
{
    static const struct {
        const char *format, *range;
        int black, white;
    } greys[] = {{"gray", "tv", 16, 235}, {"gray", "pc", 0, 255}, {"gray10le", "tv", 64, 940}};
    cinema_open(&cinema);
    for (size_t i = 0; i < ORR_COUNT(greys); i++) {
        FILE *raw = fopen("grey.raw", "wb");
        for (int pixel = 0; pixel < 128 * 64; pixel++) {
            uint16_t code = pixel % 128 < 64 ? greys[i].black : greys[i].white;
            fwrite(&code, greys[i].white > 255 ? 2 : 1, 1, raw);
        }
        fclose(raw);
        char arguments[256];
        if (!run_ffmpeg(orr_text_format(
                arguments, sizeof arguments,
                "-f rawvideo -pix_fmt %s -color_range %s -s 128x64 -i grey.raw -color_range %s "
                "-c:v libx265 -x265-params lossless=1:log-level=none grey.mp4",
                greys[i].format, greys[i].range, greys[i].range)))
            break;
        cinema_start(&cinema, "grey.mp4");
        assert_pixel(&cinema, 40, 40, 0x000000);
        assert_pixel(&cinema, 120, 40, 0xffffff);
    }
    cinema_close(&cinema);
}

/* Three red pictures of 32 by 18 and then three blue ones of 48 by 48, at ten a second. */
TEST(a_film_may_change_its_size)
{
    cinema_open(&cinema);
    cinema_start(&cinema, TEST_SOURCE_DIR "/tests/engine/video/two-sizes.webm");
    assert_pixel(&cinema, 20, 40, 0xff0000);
    cinema_finish(&cinema, 0.1);
    ck_assert_int_eq(cinema.status.state, ORR_VIDEO_ENDED);
    assert_pixel(&cinema, 39, 40, 0x000000);
    assert_pixel(&cinema, 40, 40, 0x0000ff);
    cinema_close(&cinema);
}

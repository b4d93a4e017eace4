/* Where films are read from, and files that are no good. */
#include "cinema.h"

#include <orrery/random.h>

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static Cinema cinema;

/* Noise, so that the pictures are most of the file and larger than any buffer. */
static void paint_noise(void *context, uint32_t index, AVFrame *frame)
{
    (void)context;
    OrrRandom random = orr_random_stream(index, 0);
    for (size_t i = 0; i < frame->buf[0]->size; i++)
        frame->buf[0]->data[i] = (uint8_t)orr_random_next(&random);
}

static FilmDef noisy_film(const char *path, uint32_t tenths)
{
    FilmDef film = with_tone(plain_film(path), tenths / 10.0);
    film.picture_count = tenths;
    film.paint = paint_noise;
    return film;
}

static void assert_plays(const char *path, uint32_t pictures)
{
    cinema_start(&cinema, path);
    cinema_finish(&cinema, 0.2);
    ck_assert_msg(cinema.status.state == ORR_VIDEO_ENDED, "%s", cinema.status.fault);
    ck_assert_uint_eq(cinema.status.shown + cinema.status.dropped, pictures);
}

static void assert_fails(const char *path, const char *cause)
{
    cinema_start(&cinema, path);
    cinema_finish(&cinema, 0.2);
    ck_assert_msg(cinema.status.state == ORR_VIDEO_FAILED, "%s played", path);
    assert_contains(cinema.status.fault, path);
    assert_contains(cinema.status.fault, cause);
}

static off_t size_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_size;
}

TEST(films_play_from_folders_and_zips_however_they_are_laid_out)
{
    cinema_open(&cinema);
    test_write_file("m/mod.json", "{\"id\": \"m\"}");
    FilmDef film = noisy_film("m/Index-Last.mp4", 40);
    film.keeps_tracks_apart = true; /* four seconds of pictures before any sound */
    make_film(film);
    ck_assert_int_gt(size_of(film.path), 2 * 65536);
    film = noisy_film("m/fragments.mp4", 10);
    film.options = "movflags=frag_every_frame+empty_moov";
    make_film(film);
    film = noisy_film("m/live.webm", 10);
    film.options = "live=1";
    make_film(film);
    make_film(noisy_film("m/film.ogv", 10));
    ck_assert_int_eq(rename("m/film.ogv", "m/misnamed.mp4"), 0);
    ck_assert_int_eq(
        test_run("cd '%s/m' && '" TEST_CMAKE "' -E tar cf ../m.zip --format=zip *", test_folder())
            ->status,
        0);
    for (int zipped = 0; zipped < 2; zipped++) {
        OrrMods *mods = orr_mods_open((const char *[]){zipped ? "m.zip" : "m"}, 1, NULL);
        cinema.def.mods = mods;
        ck_assert(mods);
        assert_plays("index-last.mp4", 40);
        assert_plays("fragments.mp4", 10);
        assert_plays("live.webm", 10);
        assert_plays("misnamed.mp4", 10);
        assert_fails("absent.webm", "");
        cinema_skip(&cinema);
        orr_mods_close(mods);
    }
    cinema_close(&cinema);
}

TEST(what_is_no_film_is_named_and_ffmpeg_says_nothing)
{
    cinema_open(&cinema);
    make_film(plain_film("real.mp4"));
    FilmDef song = with_tone(plain_film("song.mp4"), 0.1);
    song.picture_encoder = NULL;
    make_film(song);
    FilmDef other = plain_film("other.mkv");
    other.picture_encoder = "ffv1";
    other.picture_options = NULL;
    make_film(other);
    test_write_file("list.mp4", "ffconcat version 1.0\nfile real.mp4\n");
    test_write_file("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nreal.mp4\n");
    test_write_file("empty.webm", "");
    ck_assert_int_eq(mkfifo("pipe.mp4", 0600) | mkdir("folder.mp4", 0700), 0);
    make_film(plain_film("half.mp4"));
    ck_assert_int_eq(truncate("half.mp4", size_of("half.mp4") / 2), 0);

    int usual = dup(STDERR_FILENO), kept = open("stderr", O_WRONLY | O_CREAT, 0600);
    dup2(kept, STDERR_FILENO);
    assert_fails("list.mp4", "is not an MP4, WebM or Ogg video");
    assert_fails("list.m3u8", "is not an MP4, WebM or Ogg video");
    assert_fails("file:real.mp4", "No such file");
    assert_fails("song.mp4", "has no pictures");
    assert_fails("other.mkv", "cannot be played (ffv1)");
    assert_fails("empty.webm", "is empty");
    assert_fails("pipe.mp4", "is a pipe");
    assert_fails("folder.mp4", "is a folder");
    assert_fails("half.mp4", "damaged or cut short");
    dup2(usual, STDERR_FILENO);
    ck_assert_int_eq(size_of("stderr"), 0);
    assert_pixel(&cinema, 80, 40, 0x000000);
    assert_plays("real.mp4", 8);
    cinema_close(&cinema);
}

static void scribble(const char *path, off_t offset, size_t size, OrrRandom *random)
{
    FILE *file = fopen(path, "r+b");
    ck_assert_int_eq(fseeko(file, offset, SEEK_SET), 0);
    while (size--)
        fputc((int)orr_random_below(random, 256), file);
    ck_assert_int_eq(fclose(file), 0);
}

static FilmDef film_to_spoil(int kind, uint32_t tenths)
{
    FilmDef film = noisy_film((const char *[]){"film.mp4", "film.webm", "film.ogv"}[kind], tenths);
    film.options = kind == 0 ? "movflags=faststart" : kind == 2 ? "page_duration=100000" : NULL;
    return film;
}

TEST(a_film_that_is_cut_short_or_damaged_plays_up_to_there)
{
    cinema_open(&cinema);
    OrrRandom random = orr_random_stream(1, 0);
    for (int i = 0; i < 6; i++) {
        FilmDef film = film_to_spoil(i % 3, 20);
        make_film(film);
        if (i < 3)
            ck_assert_int_eq(truncate(film.path, size_of(film.path) * 2 / 3), 0);
        else
            scribble(film.path, size_of(film.path) * 2 / 3, 6000, &random);
        assert_fails(film.path, "damaged or cut short");
        ck_assert_double_eq_tol(cinema.status.position_s, 1.2, 0.45);
    }
    cinema_close(&cinema);
}

TEST(random_damage_never_hangs_or_crashes)
{
    cinema_open(&cinema);
    OrrRandom random = orr_random_stream(2, 0);
    int failures = 0;
    for (int kind = 0; kind < 3; kind++) {
        FilmDef film = film_to_spoil(kind, 3);
        film.width = film.height = 16;
        for (int i = 0; i < 12; i++) {
            if (i % 4 == 0)
                make_film(film);
            scribble(film.path, orr_random_below(&random, (uint32_t)size_of(film.path)), 4,
                     &random);
            cinema_start(&cinema, film.path);
            cinema_finish(&cinema, 0.25);
            if (cinema.status.state == ORR_VIDEO_FAILED) {
                assert_contains(cinema.status.fault, film.path);
                failures++;
            }
        }
    }
    ck_assert_int_gt(failures, 0);
    cinema_close(&cinema);
}

TEST(the_games_own_films_are_small_and_start_to_play)
{
    cinema_open(&cinema);
    ck_assert_int_eq(chdir(TEST_SOURCE_DIR "/assets/base/videos"), 0);
    static const char *const films[] = {"opening.webm", "victory.webm", "defeat.webm"};
    for (size_t i = 0; i < ORR_COUNT(films); i++) {
        ck_assert_int_lt(size_of(films[i]), 2000000);
        cinema_start(&cinema, films[i]);
        ck_assert_msg(cinema.status.state == ORR_VIDEO_PLAYING, "%s", cinema.status.fault);
    }
    cinema_close(&cinema);
}

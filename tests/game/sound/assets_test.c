/* The files that ship with the game. */
#include "game/content/media.h"
#include "game/sound/playlist.h"
#include "support/test.h"

#include <orrery/text.h>

#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <sys/stat.h>

#define BASE TEST_SOURCE_DIR "/assets/base"

enum { OPENING_FRAMES = 24000 };

typedef struct {
    double seconds;
    off_t size;
    float opening[2 * OPENING_FRAMES], ending[2];
} Heard;

static void hear(const char *folder, const char *stem, Heard *heard)
{
    char path[1024];
    struct stat status;
    SF_INFO info = {0};
    SNDFILE *file =
        sf_open(orr_text_format(path, sizeof path, "%s/%s.ogg", folder, stem), SFM_READ, &info);
    ck_assert_msg(file && info.channels == 2 && stat(path, &status) == 0, "%s", path);
    *heard = (Heard){(double)info.frames / info.samplerate, status.st_size};
    sf_readf_float(file, heard->opening, OPENING_FRAMES);
    if (heard->seconds > ORR_AUDIO_LONGEST_EFFECT_S) {
        /* From well before the end, since a seek into the last page of an Ogg is not exact. */
        float block[1024][2];
        sf_seek(file, -200000, SF_SEEK_END);
        for (sf_count_t got; (got = sf_readf_float(file, block[0], ORR_COUNT(block))) > 0;)
            memcpy(heard->ending, block[got - 1], sizeof heard->ending);
    }
    sf_close(file);
}

/* 1 for the same wave, and near 0 for unrelated ones. */
static double likeness(const Heard *a, const Heard *b)
{
    double both = 0, first = 0, second = 0;
    for (size_t i = 0; i < ORR_COUNT(a->opening); i += 46) {
        both += a->opening[i] * b->opening[i];
        first += a->opening[i] * a->opening[i];
        second += b->opening[i] * b->opening[i];
    }
    return fabs(both) / sqrt(first * second);
}

/* An event that nobody is alerted to has no sound of its own. */
static bool is_silent(uint32_t entry)
{
    return entry >= PLAYLIST_FIRST_ALERT && entry < PLAYLIST_FIRST_ORDER &&
           !event_def(entry - PLAYLIST_FIRST_ALERT)->sound;
}

TEST(every_cue_alert_and_order_has_a_sound_of_its_own)
{
    const uint32_t refusal = PLAYLIST_FIRST_ALERT + EVENT_REFUSED; /* the same as its cue */
    OrrMods *mods = orr_mods_open((const char *[]){BASE}, 1, NULL);
    Heard *heard = calloc(PLAYLIST_COUNT, sizeof *heard);
    ck_assert(mods && heard);
    for (uint32_t i = PLAYLIST_FIRST_CUE; i < PLAYLIST_COUNT; i++) {
        const char *stem = playlist_entry(i).stem;
        OrrError error = {{0}};
        ck_assert_msg(stem, "entry %u of the playlist has no sound", i);
        OrrFile file;
        ck_assert_msg(
            orr_mods_read_file(mods, media_find(mods, MEDIA_SOUND, stem).text, &file, &error) &&
                orr_audio_check(file.bytes, file.size, true, &error),
            "%s: %s", stem, error.message);
        free(file.bytes);
        hear(BASE, stem, &heard[i]);
        bool is_shared = i == refusal || is_silent(i);
        for (uint32_t other = PLAYLIST_FIRST_CUE; other < i && !is_shared; other++)
            if (!is_silent(other) && !(likeness(&heard[i], &heard[other]) < 0.9))
                ck_abort_msg("%s is too like %s", stem, playlist_entry(other).stem);
    }
    free(heard);
    orr_mods_close(mods);
}

TEST(the_music_is_minutes_long_joins_up_and_stays_under_ten_megabytes)
{
    static Heard heard;
    off_t size = 0;
    for (Mood mood = MOOD_MENU; mood < MOOD_COUNT; mood++) {
        hear(BASE, playlist_entry(mood).stem, &heard);
        size += heard.size;
        ck_assert_double_gt(heard.seconds, 150);
        float usual_step = 0;
        for (size_t i = 2; i < ORR_COUNT(heard.opening); i++)
            usual_step = fmaxf(usual_step, fabsf(heard.opening[i] - heard.opening[i - 2]));
        for (size_t side = 0; side < 2; side++)
            ck_assert_float_eq_tol(heard.ending[side], heard.opening[side], usual_step);
    }
    ck_assert_int_lt(size, 10000000);
}

TEST(the_score_program_remakes_the_sounds_that_ship)
{
    static Heard shipped, remade;
    ck_assert_int_eq(test_run("orrery-score '%s/new' sounds/orders/ref", test_folder())->status, 0);
    char folder[1024];
    orr_text_format(folder, sizeof folder, "%s/new", test_folder());
    const OrderKind orders[] = {ORDER_REFUEL, ORDER_REFIT};
    for (size_t order = 0; order < ORR_COUNT(orders); order++) {
        uint32_t i = PLAYLIST_FIRST_ORDER + orders[order];
        hear(BASE, playlist_entry(i).stem, &shipped);
        hear(folder, playlist_entry(i).stem, &remade);
        ck_assert_double_gt(likeness(&shipped, &remade), 0.98);
    }
}

TEST(the_score_program_refuses_a_bad_name_or_folder)
{
    const TestRun *run = test_run("orrery-score '%s' musik", test_folder());
    ck_assert_int_eq(run->status, 2);
    assert_contains(run->err, "\"musik\"");
    run = test_run("orrery-score '%s' sounds", test_write_file("file", ""));
    ck_assert_int_eq(run->status, 1);
    assert_contains(run->err, "Not a directory");
}

/* Each test plays pure tones, and measures them in the captured mix. */
#include "support/test.h"
#include "tones.h"

#include <orrery/maths.h>

#include <SDL.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>

TEST(music_plays_and_loops_without_a_gap)
{
    open_audio();
    OrrSoundDef loop = {.samples = wave(200, 0.5, 4410, 44100), .frames = 4410, .rate_hz = 44100};
    orr_audio_play_music(audio, orr_audio_add(audio, &loop), 0);
    Recording mix = settled(3); /* thirty loops, and twice round the deck's ring */
    assert_near(recording_tone(mix, 200).left, 0.5f);
    assert_near(recording_tone(mix, 200).right, 0.5f);
    ck_assert_float_lt(recording_largest_step(mix),
                       0.5 * 2 * ORR_PI * 200 / ORR_AUDIO_RATE_HZ * 1.02);
    ck_assert(orr_audio_is_on(audio));
    close_audio();
}

TEST(music_that_ends_far_from_where_it_began_loops_without_a_click)
{
    open_audio();
    orr_audio_play_music(audio, tone(100, 0.4, 0.105), 0); /* from a crest to a trough */
    Recording mix = settled(0.5);
    ck_assert_float_gt(recording_peak(mix).left, 0.35f);
    ck_assert_float_lt(recording_largest_step(mix), smooth_step(100, 0.4));
    close_audio();
}

TEST(a_cross_fade_has_both_pieces_at_once_and_keeps_its_power)
{
    open_audio();
    orr_audio_play_music(audio, tone(200, 0.4, 1), 0);
    Recording before = settled(0.1);
    orr_audio_play_music(audio, tone(600, 0.4, 1), 2);
    Recording mix = record(2.6);
    int with_both = 0;
    for (int tenth = 0; tenth < 26; tenth++) {
        Recording part = recording_part(mix, tenth / 10.0, 0.1);
        float old = recording_tone(part, 200).left, new = recording_tone(part, 600).left;
        ck_assert_float_eq_tol(hypotf(old, new), 0.4f, 0.015f);
        with_both += old > 0.1f && new > 0.1f;
    }
    /* Both are above a quarter for 1 - 4 asin(1/4) / pi = 68% of the two seconds. */
    ck_assert(with_both >= 12 && with_both <= 15);
    assert_near(recording_tone(recording_part(mix, 2.5, 0.1), 200).left, 0);
    ck_assert_float_lt(recording_largest_step(joined(before, mix)), smooth_step(600, 0.6));
    close_audio();
}

TEST(changing_music_faster_than_it_fades_ends_on_the_last_piece_without_a_click)
{
    open_audio();
    OrrSound pieces[5];
    for (int i = 0; i < 5; i++)
        pieces[i] = tone(100 + 20 * i, 0.2, 1);
    Recording mix = record(0.1);
    for (int i = 0; i < 12; i++) {
        orr_audio_play_music(audio, pieces[i * i % 7 % 5], 0.7f);
        mix = joined(mix, record(0.1));
    }
    orr_audio_play_music(audio, pieces[3], 0.7f);
    mix = joined(mix, record(2.5));
    ck_assert_float_lt(recording_largest_step(mix), smooth_step(180, 0.6));
    Recording end = record(0.1);
    assert_near(recording_tone(end, 160).left, 0.2f);
    assert_near(recording_peak(end).left, 0.2f);
    close_audio();
}

TEST(an_effect_is_heard_on_the_side_that_it_is_panned_to)
{
    open_audio();
    orr_audio_play(audio, &(OrrPlayDef){.sound = tone(300, 0.1, 2), .pan = -1});
    orr_audio_play(audio, &(OrrPlayDef){.sound = tone(500, 0.2, 2), .gain_db = -6.02f});
    orr_audio_play(audio, &(OrrPlayDef){.sound = tone(700, 0.1, 2), .pan = 0.5f});
    Recording mix = settled(0.1);
    Frame left = recording_tone(mix, 300), middle = recording_tone(mix, 500),
          right = recording_tone(mix, 700);
    assert_near(left.left, 0.1414f);
    assert_near(left.right, 0);
    assert_near(middle.left, 0.1f);
    assert_near(middle.right, 0.1f);
    ck_assert_float_gt(right.right, 2 * right.left);
    assert_near(hypotf(right.left, right.right), 0.1414f);
    close_audio();
}

TEST(an_effect_that_is_cut_in_mid_wave_does_not_click)
{
    open_audio();
    orr_audio_play(audio, &(OrrPlayDef){.sound = tone(100, 0.8, 0.1)});
    Recording mix = record(0.6);
    assert_near(recording_peak(mix).left, 0.8f);
    ck_assert_float_lt(recording_largest_step(mix), smooth_step(100, 0.8));
    close_audio();
}

TEST(each_volume_rules_its_own_bus_and_mute_is_silence)
{
    open_audio();
    const double tones_hz[] = {
        [ORR_BUS_EFFECTS] = 100, [ORR_BUS_INTERFACE] = 150, [ORR_BUS_MUSIC] = 200};
    orr_audio_play(audio, &(OrrPlayDef){.sound = tone(100, 0.25, 5)});
    orr_audio_play(audio, &(OrrPlayDef){.sound = tone(150, 0.25, 5), .bus = ORR_BUS_INTERFACE});
    orr_audio_play_music(audio, tone(200, 0.25, 1), 0);
    Recording mix = settled(0.1);
    for (OrrBus changed = 0; changed < ORR_BUS_COUNT; changed++) {
        orr_audio_set_volume(audio, changed, 0.4f);
        mix = joined(mix, record(CAPTURE_DELAY_S));
        Recording after = record(0.1);
        for (OrrBus bus = 0; bus < ORR_BUS_COUNT; bus++)
            assert_near(recording_tone(after, tones_hz[bus]).left, bus <= changed ? 0.1f : 0.25f);
        mix = joined(mix, after);
    }
    for (OrrBus bus = 0; bus < ORR_BUS_COUNT; bus++)
        orr_audio_set_volume(audio, bus, 0);
    ck_assert_float_lt(recording_largest_step(joined(mix, record(CAPTURE_DELAY_S))),
                       smooth_step(200, 0.75));
    orr_audio_play(audio, &(OrrPlayDef){.sound = tone(300, 1, 1)});
    ck_assert_float_eq(recording_peak(record(0.6)).left, 0);
    close_audio();
}

TEST(a_pile_of_loud_sounds_is_turned_down_and_not_clipped)
{
    open_audio();
    OrrSound loud = tone(200, 1, 1.5);
    orr_audio_play_music(audio, loud, 0);
    for (int i = 0; i < 200; i++)
        orr_audio_play(audio, &(OrrPlayDef){.sound = loud, .gain_db = 12});
    Recording mix = record(2.5), part = recording_part(mix, 0.8, 0.2);
    ck_assert_float_lt(recording_peak(mix).left, 0.9f);
    ck_assert_float_gt(recording_tone(part, 200).left, 0.8f);
    /* Clipping would have put a third of the tone into its third harmonic. */
    ck_assert_float_lt(recording_tone(part, 600).left, 0.01f);
    close_audio();
}

TEST(with_every_voice_busy_the_lowest_priority_gives_way)
{
    open_audio();
    orr_audio_play(audio, &(OrrPlayDef){.sound = tone(100, 0.3, 3), .priority = 1});
    OrrSound filler = tone(1000, 0.001, 3);
    for (int i = 1; i < ORR_AUDIO_VOICES; i++)
        orr_audio_play(audio, &(OrrPlayDef){.sound = filler, .priority = 2});
    orr_audio_play(audio, &(OrrPlayDef){.sound = tone(150, 0.3, 3), .priority = 0});
    Recording full = settled(0.1);
    assert_near(recording_tone(full, 100).left, 0.3f);
    assert_near(recording_tone(full, 150).left, 0);

    orr_audio_play(audio, &(OrrPlayDef){.sound = tone(200, 0.3, 3), .priority = 3});
    ck_assert_float_lt(recording_largest_step(joined(full, record(CAPTURE_DELAY_S))),
                       smooth_step(200, 0.7));
    for (int i = 0; i < 300; i++)
        orr_audio_play(audio, &(OrrPlayDef){.sound = filler, .priority = 2});
    Recording after = settled(0.1);
    assert_near(recording_tone(after, 100).left, 0);
    assert_near(recording_tone(after, 200).left, 0.3f);
    close_audio();
}

TEST(a_removed_sound_fades_out_of_effects_and_music)
{
    open_audio();
    OrrSound sound = tone(100, 0.3, 5);
    orr_audio_play(audio, &(OrrPlayDef){.sound = sound, .pan = -1});
    orr_audio_play_music(audio, sound, 0);
    Recording before = settled(0.1);
    assert_near(recording_peak(before).right, 0.3f);
    orr_audio_remove(audio, sound);
    ck_assert_float_lt(recording_largest_step(joined(before, record(CAPTURE_DELAY_S))),
                       smooth_step(100, 1));
    ck_assert_float_eq(recording_peak(record(0.1)).left, 0);
    close_audio();
}

TEST(the_feed_plays_what_it_is_given_and_stops_without_a_click)
{
    open_audio();
    const uint32_t frames = 2 * ORR_AUDIO_RATE_HZ;
    const float *stereo = wave(100, 0.5, 2 * frames, 2 * ORR_AUDIO_RATE_HZ);
    uint32_t taken = orr_audio_feed(audio, stereo, frames);
    ck_assert(taken >= ORR_AUDIO_RATE_HZ && taken < frames);
    Recording before = settled(0.1);
    assert_near(recording_tone(before, 100).right, 0.5f);
    ck_assert_uint_lt(orr_audio_feed_waiting(audio), taken - before.count);
    orr_audio_feed_clear(audio);
    ck_assert_uint_eq(orr_audio_feed_waiting(audio), 0);
    ck_assert_uint_eq(orr_audio_feed(audio, stereo, 2400), 2400); /* and then it runs dry */
    ck_assert_float_lt(recording_largest_step(joined(before, record(0.5))), smooth_step(100, 0.5));
    ck_assert_float_eq(recording_peak(record(0.1)).left, 0);
    close_audio();
}

static OrrSoundDef encoded_tone(int format, int rate_hz, int channels, double seconds)
{
    const char *path = test_write_file("tone", "");
    uint32_t frames = (uint32_t)(seconds * rate_hz);
    SNDFILE *encoder = sf_open(
        path, SFM_WRITE, &(SF_INFO){.samplerate = rate_hz, .channels = channels, .format = format});
    ck_assert_msg(encoder, "%s", sf_strerror(NULL));
    sf_writef_float(encoder, wave(400, 0.5, frames * channels, rate_hz * channels), frames);
    sf_close(encoder);
    enum { LARGEST = 1 << 20 };
    void *bytes = orr_arena_alloc(&capture.arena, LARGEST, 1);
    FILE *file = fopen(path, "rb");
    OrrSoundDef def = {.name = "tone", .bytes = bytes, .size = fread(bytes, 1, LARGEST, file)};
    fclose(file);
    return def;
}

static const struct {
    int format, rate_hz, channels;
} formats[] = {
    {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44100, 2},
    {SF_FORMAT_OGG | SF_FORMAT_OPUS, 48000, 2},
    {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000, 1},
    {SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 96000, 1},
    {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100, 2},
};

TEST(every_format_plays_at_its_pitch_as_an_effect_and_loops_as_music)
{
    open_audio();
    for (size_t i = 0; i < ORR_COUNT(formats); i++) {
        OrrSoundDef file =
            encoded_tone(formats[i].format, formats[i].rate_hz, formats[i].channels, 0.6);
        ck_assert(orr_audio_check(file.bytes, file.size, true, NULL));
        OrrSound sound = orr_audio_add(audio, &file);
        orr_audio_play_music(audio, (OrrSound){0}, 0);
        orr_audio_play(audio, &(OrrPlayDef){.sound = sound});
        ck_assert_float_eq_tol(recording_tone(settled(0.1), 400).right, 0.5f, 0.04f);
        orr_audio_play_music(audio, sound, 0);
        record(1);
        ck_assert_float_eq_tol(recording_tone(record(0.6), 400).left, 0.5f, 0.04f);
    }
    ck_assert_str_eq(capture.reports, "");
    close_audio();
}

/* libsndfile 1.2.0 leaks this when it refuses a damaged Ogg. A decoder of ours that was left open
 * would still be reported, by its own allocation. */
const char *__lsan_default_suppressions(void) /* NOLINT(bugprone-reserved-identifier) */
{
    return "leak:vorbis_info_init";
}

TEST(cut_and_scrambled_files_fail_or_play_and_never_crash)
{
    capture_start(&capture);
    int refused = 0;
    for (size_t i = 0; i < ORR_COUNT(formats); i++) {
        OrrSoundDef file =
            encoded_tone(formats[i].format, formats[i].rate_hz, formats[i].channels, 0.2);
        for (size_t size = 0; size < file.size; size += 1 + size / 2)
            refused += !orr_audio_check(file.bytes, size, true, NULL);
        for (size_t at = 4; at < file.size; at += 1 + at / 4) {
            ((unsigned char *)file.bytes)[at] ^= 0x5A;
            refused += !orr_audio_check(file.bytes, file.size, true, NULL);
            ((unsigned char *)file.bytes)[at] ^= 0x5A;
        }
    }
    ck_assert_int_gt(refused, 50);
    capture_end(&capture);
}

static void *read_nothing(void *context, const char *name, size_t *size, OrrError *error)
{
    (void)context, (void)name, (void)size;
    orr_fail(error, "no such file");
    return NULL;
}

TEST(a_sound_that_cannot_be_played_is_reported_once_and_the_rest_go_on)
{
    open_audio();
    const float wild[] = {NAN, INFINITY, -INFINITY};
    const OrrSoundDef bad[] = {
        {.name = "%s.ogg", .bytes = "this is only some text", .size = 22},
        {.name = "lost", .read = read_nothing},
        {.name = "empty", .samples = wild},
        encoded_tone(SF_FORMAT_WAV | SF_FORMAT_PCM_16, 8000, 6, 0.1),
        {.samples = wild, .frames = 3},
    };
    for (size_t i = 0; i < ORR_COUNT(bad); i++) {
        OrrSound sound = orr_audio_add(audio, &bad[i]);
        orr_audio_play_music(audio, sound, 0);
        orr_audio_flush(audio);
        orr_audio_play(audio, &(OrrPlayDef){.sound = sound, .pan = NAN, .gain_db = NAN});
    }
    orr_audio_play_music(audio, tone(200, 0.3, 1), NAN);
    ck_assert_float_lt(recording_peak(record(2)).left, 0.9f);
    assert_near(recording_tone(record(0.1), 200).left, 0.3f);
    orr_audio_flush(audio);
    ck_assert_str_eq(capture.reports, "%s.ogg: not an Ogg Vorbis, Opus, WAV, FLAC or MP3 file\n"
                                      "lost: no such file\n"
                                      "empty: it holds no sound\n"
                                      "tone: it has 6 channels; make it mono or stereo\n");
    close_audio();
}

TEST(a_file_too_long_for_an_effect_is_still_good_as_music)
{
    capture_start(&capture);
    OrrSoundDef file = encoded_tone(SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 1000, 1, 61);
    OrrError error;
    ck_assert(!orr_audio_check(file.bytes, file.size, true, &error));
    assert_contains(error.message, "60 seconds at most");
    ck_assert(orr_audio_check(file.bytes, file.size, false, NULL));
    capture_end(&capture);
}

TEST(with_no_driver_everything_succeeds_in_silence)
{
    capture_start(&capture);
    setenv("SDL_AUDIODRIVER", "nosuch", 1);
    audio = orr_audio_open(&capture.def);
    OrrSound sound = tone(200, 0.5, 0.1);
    orr_audio_play_music(audio, sound, 1);
    for (int i = 0; i < 2000; i++)
        orr_audio_play(audio, &(OrrPlayDef){.sound = sound});
    orr_audio_flush(audio);
    ck_assert(!orr_audio_is_on(audio));
    ck_assert_str_eq(capture.reports, "");
    orr_audio_remove(audio, sound);
    orr_audio_close(audio);
    capture_end(&capture);
}

TEST(a_device_that_appears_or_comes_back_takes_up_the_music)
{
    capture_start(&capture);
    audio = orr_audio_open(&capture.def);
    orr_audio_play_music(audio, tone(200, 0.5, 1), 0);
    for (int round = 0; round < 2; round++) {
        orr_audio_play(audio, &(OrrPlayDef){.sound = tone(500, 0.3, 5)});
        orr_audio_flush(audio);
        ck_assert(!orr_audio_is_on(audio));
        capture_plug_in(&capture);
        capture.now_ns += 2000000000;
        record(1.5);
        ck_assert(orr_audio_is_on(audio));
        Recording mix = record(0.1);
        assert_near(recording_tone(mix, 200).left, 0.5f);
        assert_near(recording_tone(mix, 500).left, 0); /* its moment has passed */
        capture_unplug(&capture);
        while (orr_audio_is_on(audio))
            orr_audio_flush(audio);
    }
    orr_audio_close(audio);
    capture_end(&capture);
}

TEST(unplugging_some_other_device_does_not_restart_ours)
{
    open_audio();
    orr_audio_flush(audio);
    ck_assert(orr_audio_is_on(audio));
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 0}});
    ck_assert(orr_audio_is_on(audio));
    close_audio();
}

static void play_a_removed_sound(void)
{
    capture_start(&capture);
    audio = orr_audio_open(&capture.def);
    OrrSound sound = tone(200, 0.5, 0.1);
    orr_audio_remove(audio, sound);
    orr_audio_play(audio, &(OrrPlayDef){.sound = sound});
    orr_audio_flush(audio);
}

TEST(playing_a_removed_sound_aborts_and_says_so)
{
    assert_aborts_with(play_a_removed_sound, "sound 1 was removed");
}

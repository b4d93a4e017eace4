/* Sounds that are changed while they play. */
#include "support/test.h"
#include "tones.h"

/* Ten waves of 200 Hz, so it joins up with itself. */
static OrrVoice start_hum(float pitch)
{
    return orr_audio_play(
        audio, &(OrrPlayDef){.sound = tone(200, 0.4, 0.05), .loops = true, .pitch = pitch});
}

TEST(a_loop_has_no_seam_and_stops_without_a_click)
{
    open_audio();
    OrrVoice hum = start_hum(0);
    ck_assert(orr_voice_is_playing(audio, hum));
    Recording before = settled(0.5);
    assert_near(recording_tone(before, 200).left, 0.4f);
    ck_assert_float_lt(recording_largest_step(before), 0.4 * 2 * ORR_PI * 200 / 48000 * 1.01);
    orr_voice_stop(audio, hum, 0);
    ck_assert_float_lt(recording_largest_step(joined(before, record(0.5))), smooth_step(200, 0.4));
    ck_assert_float_eq(recording_peak(record(0.1)).left, 0);
    ck_assert(!orr_voice_is_playing(audio, hum));
    close_audio();
}

TEST(pitch_and_pan_and_gain_change_as_it_plays_without_a_click)
{
    open_audio();
    OrrVoice hum = start_hum(1.5f);
    Recording before = settled(0.2);
    assert_near(recording_tone(before, 300).right, 0.4f);
    orr_voice_set_pitch(audio, hum, 0.35f);
    orr_voice_set_pan(audio, hum, -1);
    orr_voice_set_gain(audio, hum, -6.0206f);
    ck_assert_float_lt(recording_largest_step(joined(before, record(0.5))), smooth_step(300, 0.6));
    Recording after = record(0.2);
    assert_near(recording_tone(after, 70).left, 0.2f * sqrtf(2));
    assert_near(recording_peak(after).right, 0);
    close_audio();
}

static double seconds_heard(Recording mix)
{
    uint32_t heard = 0;
    for (uint32_t i = 0; i < mix.count; i++)
        heard += mix.frames[i].left != 0;
    return (double)heard / ORR_AUDIO_RATE_HZ;
}

TEST(a_pause_loses_nothing_and_an_octave_up_takes_half_as_long)
{
    open_audio();
    OrrVoice voice = orr_audio_play(audio, &(OrrPlayDef){.sound = tone(210, 0.4, 3), .pitch = 2});
    Recording mix = record(0.5);
    orr_voice_set_paused(audio, voice, true);
    mix = joined(mix, record(0.5));
    ck_assert_float_eq(recording_peak(record(2)).left, 0);
    ck_assert(orr_voice_is_playing(audio, voice));
    orr_voice_set_paused(audio, voice, false);
    ck_assert_double_eq_tol(seconds_heard(joined(mix, record(2))), 1.5, 0.005);
    ck_assert(!orr_voice_is_playing(audio, voice));
    close_audio();
}

TEST(a_slow_stop_takes_its_time_and_a_loop_that_is_let_go_plays_out)
{
    open_audio();
    OrrVoice hum = start_hum(1);
    settled(0.1);
    orr_voice_stop(audio, hum, 2);
    Recording mix = record(2.5);
    float early = recording_tone(recording_part(mix, 0.5, 0.05), 200).left;
    assert_near(early - recording_tone(recording_part(mix, 1.5, 0.05), 200).left, 0.2f);

    hum = start_hum(1);
    mix = record(0.5);
    orr_voice_set_looping(audio, hum, false);
    mix = joined(mix, record(0.6));
    ck_assert_double_eq_tol(remainder(seconds_heard(mix), 0.05), 0, 0.001);
    ck_assert_float_lt(recording_largest_step(mix), smooth_step(200, 0.4));
    ck_assert(!orr_voice_is_playing(audio, hum));
    close_audio();
}

TEST(a_voice_that_has_ended_has_no_hold_on_the_one_that_took_its_channel)
{
    open_audio();
    OrrVoice old = orr_audio_play(audio, &(OrrPlayDef){.sound = tone(500, 0.4, 0.01)});
    settled(0.1);
    start_hum(1);
    orr_voice_stop(audio, old, 0);
    orr_voice_stop(audio, (OrrVoice){0}, 0);
    assert_near(recording_tone(settled(0.1), 200).left, 0.4f);
    close_audio();
}

TEST(a_loop_waits_for_a_device_and_outlasts_it)
{
    capture_start(&capture);
    audio = orr_audio_open(&capture.def);
    OrrVoice hum = start_hum(1), stopped = start_hum(3);
    orr_voice_stop(audio, stopped, 5);
    for (int round = 1; round <= 2; round++) {
        orr_voice_set_pitch(audio, hum, (float)round);
        orr_audio_flush(audio);
        ck_assert(orr_voice_is_playing(audio, hum) && !orr_voice_is_playing(audio, stopped));
        capture_plug_in(&capture);
        capture.now_ns += 2000000000;
        record(1.5);
        assert_near(recording_tone(record(0.1), 200 * round).left, 0.4f);
        capture_unplug(&capture);
        while (orr_audio_is_on(audio))
            orr_audio_flush(audio);
    }
    orr_audio_close(audio);
    capture_end(&capture);
}

static void play_backwards(void)
{
    capture_start(&capture);
    audio = orr_audio_open(&capture.def);
    start_hum(-1);
}

static void stop_a_made_up_voice(void)
{
    capture_start(&capture);
    orr_voice_stop(orr_audio_open(&capture.def), (OrrVoice){7}, 0);
}

TEST(misuse_of_a_voice_aborts_and_says_so)
{
    assert_aborts_with(play_backwards, "a pitch cannot be -1");
    assert_aborts_with(stop_a_made_up_voice, "did not come from");
}

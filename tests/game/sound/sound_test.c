/* A mod replaces some of the game's sounds with pure tones, so that the mix tells which were
 * played. */
#include "engine/audio/capture.h"
#include "game/sound/sound.h"
#include "support/base_game.h"
#include "support/test.h"

#include <orrery/maths.h>

#include <sndfile.h>

enum {
    MENU_HZ = 100,
    WAR_HZ = 200,
    BEAM_HZ = 300,
    CLICK_HZ = 400,
    BUILT_HZ = 500,
    ARRIVED_HZ = 600,
    HOSTILE_HZ = 700,
    ATTACK_HZ = 800
};
static const float amplitude = 0.1f;

static Capture capture;
static OrrMods *mods;
static Sound *sound;

static void write_tone(const char *name, int hz)
{
    static float samples[ORR_AUDIO_RATE_HZ / 10];
    for (size_t i = 0; i < ORR_COUNT(samples); i++)
        samples[i] = amplitude * sin(2 * ORR_PI * hz * i / ORR_AUDIO_RATE_HZ);
    SF_INFO info = {
        .samplerate = ORR_AUDIO_RATE_HZ, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(test_write_file(name, ""), SFM_WRITE, &info);
    for (int tenth = 0; tenth < 20; tenth++)
        sf_writef_float(file, samples, ORR_COUNT(samples));
    sf_close(file);
}

static void open_sound(void)
{
    test_write_file("mod.json", "{\"id\": \"tones\", \"name\": \"Tones\", \"version\": \"1.0.0\", "
                                "\"requires\": [\"base\"]}");
    test_write_file("sounds/space/hit.mp3", "this is not a sound");
    write_tone("music/menu.wav", MENU_HZ);
    write_tone("music/war.wav", WAR_HZ);
    write_tone("sounds/space/beam.wav", BEAM_HZ);
    write_tone("sounds/interface/click.wav", CLICK_HZ);
    write_tone("sounds/alerts/built.wav", BUILT_HZ);
    write_tone("sounds/alerts/arrived.wav", ARRIVED_HZ);
    write_tone("sounds/alerts/hostile.wav", HOSTILE_HZ);
    write_tone("sounds/orders/attack.wav", ATTACK_HZ);
    OrrError error = {{0}};
    mods =
        orr_mods_open((const char *[]){TEST_SOURCE_DIR "/assets/base", test_folder()}, 2, &error);
    ck_assert_msg(mods, "%s", error.message);
    capture_start(&capture);
    capture_plug_in(&capture);
    sound = sound_open(&capture.def, mods);
}

static void close_sound(void)
{
    capture_unplug(&capture);
    sound_close(sound);
    capture_end(&capture);
    orr_mods_close(mods);
}

static Recording after(double seconds)
{
    capture_record(&capture, sound_audio(sound), seconds);
    return capture_settled(&capture, sound_audio(sound), 0.1);
}

#define assert_share(mix, hz, share) \
    ck_assert_float_eq_tol(recording_tone(mix, hz).left / amplitude, share, 0.02f)

TEST(the_music_follows_the_mood)
{
    open_sound();
    sound_set_mood(sound, MOOD_MENU);
    assert_share(after(2), MENU_HZ, 1);
    sound_set_mood(sound, MOOD_WAR);
    Recording crossing = after(0.6);
    ck_assert_float_gt(recording_tone(crossing, MENU_HZ).left, amplitude / 3);
    ck_assert_float_gt(recording_tone(crossing, WAR_HZ).left, amplitude / 3);
    sound_set_mood(sound, MOOD_WAR);
    assert_share(after(1), WAR_HZ, 1);
    sound_set_mood(sound, MOOD_SILENT);
    ck_assert_float_eq(recording_peak(after(0.5)).left, 0);
    ck_assert(sound_is_on(sound));
    close_sound();
}

TEST(the_base_games_music_is_heard_where_no_mod_replaces_it)
{
    open_sound();
    sound_set_mood(sound, MOOD_PEACE);
    ck_assert_float_gt(recording_peak(after(1.5)).left, 0.005f);
    close_sound();
}

TEST(a_volley_is_one_shot_on_its_side_of_the_screen)
{
    open_sound();
    for (int shot = 0; shot < 100; shot++)
        sound_cue(sound, CUE_BEAM, 3);
    Frame heard = recording_tone(after(0), BEAM_HZ);
    ck_assert(heard.right > amplitude / 2 && heard.right < amplitude * 1.5f);
    ck_assert(heard.left > 0.005f && heard.left < heard.right / 4);
    close_sound();
}

TEST(of_a_burst_of_alerts_the_first_and_the_graver_are_heard)
{
    open_sound();
    sound_alert(sound, EVENT_BUILT);
    sound_alert(sound, EVENT_ARRIVED);
    sound_alert(sound, EVENT_HOSTILE);
    Recording burst = after(0);
    assert_share(burst, BUILT_HZ, 1);
    assert_share(burst, ARRIVED_HZ, 0);
    assert_share(burst, HOSTILE_HZ, 1);
    capture.now_ns += 1000000000;
    sound_alert(sound, EVENT_ARRIVED);
    assert_share(after(0), ARRIVED_HZ, 1);
    close_sound();
}

TEST(alerts_follow_the_effects_slider_and_clicks_and_orders_the_interfaces)
{
    open_sound();
    sound_set_volumes(sound, (Volumes){.music = 0, .effects = 1, .interface = 0.5f});
    sound_set_mood(sound, MOOD_MENU);
    sound_cue(sound, CUE_CLICK, 0);
    sound_order(sound, ORDER_ATTACK);
    sound_alert(sound, EVENT_BUILT);
    Recording mix = after(0.5);
    assert_share(mix, MENU_HZ, 0);
    assert_share(mix, CLICK_HZ, 0.25f);
    assert_share(mix, ATTACK_HZ, 0.25f);
    assert_share(mix, BUILT_HZ, 1);
    close_sound();
}

TEST(a_mods_broken_sound_is_named)
{
    open_sound();
    sound_cue(sound, CUE_HIT, 0);
    orr_audio_flush(sound_audio(sound));
    assert_contains(capture.reports, "sounds/space/hit: not an Ogg");
    close_sound();
}

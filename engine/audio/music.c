#include "engine/audio/music.h"

#include <orrery/maths.h>

enum { SLICE_FRAMES = 1024 };

static const float quickest_fade_step = 1.0f / AUDIO_RAMP_FRAMES;

void orr_music_choose(AudioMusic *music, AudioClip *clip, float fade_s)
{
    if (clip == music->wanted)
        return;
    music->wanted = clip;
    music->fade_step =
        fminf(1 / (audio_clamp(fade_s, 1e-3f, 600) * ORR_AUDIO_RATE_HZ), quickest_fade_step);
}

static void unload(AudioDeck *deck)
{
    orr_decoder_close(deck->decoder);
    deck->decoder = NULL;
    deck->clip = NULL;
    deck->sounding = false;
    deck->fade = 0;
    deck->stream.level = 0;
    deck->stream.taken = deck->stream.written;
}

static void decode_ahead(AudioDeck *deck)
{
    AudioFrame frames[SLICE_FRAMES];
    /* Bounded, since a device that is a file may take frames as fast as they come. */
    for (uint32_t slices = orr_stream_room(&deck->stream) / SLICE_FRAMES;
         slices && !deck->clip->failed; slices--) {
        uint32_t got = orr_decoder_read(deck->decoder, frames, SLICE_FRAMES);
        orr_stream_write(&deck->stream, frames, got);
        if (got < SLICE_FRAMES) {
            OrrError error;
            if (orr_decoder_ended_well(deck->decoder, &error))
                orr_fail(&error, "it cannot be played again from its start");
            orr_clip_fail(deck->clip, &error);
        }
    }
}

static AudioDeck *deck_with(AudioMusic *music, const AudioClip *clip)
{
    for (uint32_t i = 0; i < AUDIO_DECKS; i++)
        if (music->decks[i].clip == clip)
            return &music->decks[i];
    return NULL;
}

/* With every deck still fading, the piece waits for a later call. */
static void start_wanted(AudioMusic *music)
{
    AudioDeck *deck = deck_with(music, NULL);
    if (!deck || !(deck->decoder = orr_clip_open(music->wanted, true)))
        return;
    deck->clip = music->wanted;
    decode_ahead(deck);
    deck->fade_step = music->fade_step;
    deck->sounding = true;
}

void orr_music_tend(AudioMusic *music)
{
    for (uint32_t i = 0; i < AUDIO_DECKS; i++)
        if (music->decks[i].clip && !music->decks[i].sounding)
            unload(&music->decks[i]);
    if (music->wanted && !deck_with(music, music->wanted))
        start_wanted(music);
    for (AudioDeck *deck = music->decks; deck < music->decks + AUDIO_DECKS; deck++)
        if (deck->clip)
            deck->fade_step = deck->clip == music->wanted
                                  ? music->fade_step
                                  : fminf(deck->fade_step, -music->fade_step);
    for (uint32_t i = 0; i < AUDIO_DECKS; i++)
        if (music->decks[i].clip)
            decode_ahead(&music->decks[i]);
}

bool orr_music_let_go(AudioMusic *music, const AudioClip *clip)
{
    if (music->wanted == clip)
        music->wanted = NULL;
    AudioDeck *deck = deck_with(music, clip);
    if (deck)
        deck->fade_step = -quickest_fade_step;
    return !deck;
}

void orr_music_unload(AudioMusic *music)
{
    for (uint32_t i = 0; i < AUDIO_DECKS; i++)
        unload(&music->decks[i]);
    music->fade_step = 1.0f / ORR_AUDIO_RATE_HZ;
}

static void mix_deck(AudioDeck *deck, AudioFrame *mix, uint32_t count)
{
    float step = deck->fade_step;
    for (uint32_t done = 0; done < count; done += SLICE_FRAMES) {
        AudioFrame frames[SLICE_FRAMES];
        uint32_t slice = count - done < SLICE_FRAMES ? count - done : SLICE_FRAMES;
        orr_stream_take(&deck->stream, frames, slice);
        for (uint32_t i = 0; i < slice; i++) {
            deck->fade = fmin(fmax(deck->fade + step, 0), 1);
            /* A quarter of a sine keeps the power of two unrelated pieces level as they cross. */
            float gain = deck->fade < 1 ? (float)orr_sin(deck->fade * ORR_PI / 2) : 1;
            audio_mix_in(&mix[done + i], frames[i], gain);
        }
    }
    if (step < 0 && deck->fade == 0)
        deck->sounding = false;
}

void orr_music_mix(AudioMusic *music, AudioFrame *mix, uint32_t count)
{
    for (uint32_t i = 0; i < AUDIO_DECKS; i++)
        if (music->decks[i].sounding)
            mix_deck(&music->decks[i], mix, count);
}

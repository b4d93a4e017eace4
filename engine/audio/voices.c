/* Pan, volume and fades are one effect on the channel, worked out for each frame. The mixer's own
 * change once for each buffer, and that can be heard as clicks. */
#include "engine/audio/voices.h"

#include <orrery/maths.h>

/* The device's thread. */
static void shape(int channel, void *samples, int size, void *context)
{
    (void)channel;
    AudioVoice *voice = context;
    AudioFrame *frames = samples;
    bool stopping = voice->stopping;
    float target = stopping ? 0 : *voice->volume;
    for (size_t i = 0; i < (size_t)size / sizeof *frames; i++) {
        voice->level = audio_ramp(voice->level, target);
        frames[i].left *= voice->gain.left * voice->level;
        frames[i].right *= voice->gain.right * voice->level;
    }
    voice->faded = stopping && voice->level == 0;
}

static void finish(int channel, void *context)
{
    (void)channel;
    ((AudioVoice *)context)->busy = false;
}

static bool gives_way_before(const AudioVoice *a, const AudioVoice *b)
{
    return a->priority != b->priority ? a->priority < b->priority : a->serial < b->serial;
}

/* The channel for a new voice, or -1 if it is not to be played. */
static int make_room(AudioVoices *voices, int32_t priority)
{
    AudioVoice *weakest = NULL;
    int spare = -1, newest_fading = -1;
    uint32_t sounding = 0;
    for (int channel = 0; channel < AUDIO_CHANNELS; channel++) {
        AudioVoice *voice = &voices->channels[channel];
        if (!voice->busy) {
            spare = channel;
        } else if (voice->stopping) {
            if (newest_fading < 0 || voice->serial > voices->channels[newest_fading].serial)
                newest_fading = channel;
        } else {
            sounding++;
            if (!weakest || gives_way_before(voice, weakest))
                weakest = voice;
        }
    }
    if (sounding >= ORR_AUDIO_VOICES) {
        if (weakest->priority > priority)
            return -1;
        weakest->stopping = true;
    }
    if (spare >= 0)
        return spare;
    /* Only a flood within one buffer fills the spares, and then the newest has not been heard. */
    Mix_HaltChannel(newest_fading);
    return newest_fading;
}

/* Equal power wherever it is placed, and unchanged in the middle. */
static AudioFrame placed(float pan, float gain_db)
{
    double angle = (1 + (isnan(pan) ? 0 : audio_clamp(pan, -1, 1))) * ORR_PI / 4;
    double gain = sqrt(2) * orr_pow(10, audio_clamp(gain_db, -120, 12) / 20);
    return (AudioFrame){(float)(gain * orr_cos(angle)), (float)(gain * orr_sin(angle))};
}

void orr_voices_start(AudioVoices *voices, const AudioClip *clip, const OrrPlayDef *def,
                      const _Atomic float *volume)
{
    int channel = make_room(voices, def->priority);
    if (channel < 0)
        return;
    AudioVoice *voice = &voices->channels[channel];
    voice->clip = clip;
    voice->priority = def->priority;
    voice->serial = voices->started++;
    voice->volume = volume;
    voice->gain = placed(def->pan, def->gain_db);
    voice->level = *volume;
    voice->chunk = (Mix_Chunk){.abuf = (Uint8 *)clip->frames,
                               .alen = clip->frame_count * (Uint32)sizeof(AudioFrame),
                               .volume = MIX_MAX_VOLUME};
    voice->stopping = false;
    voice->faded = false;
    /* The effect goes on first, or the device could play one buffer without it. */
    voice->busy = Mix_RegisterEffect(channel, shape, finish, voice) != 0;
    if (voice->busy && Mix_PlayChannel(channel, &voice->chunk, 0) < 0)
        Mix_UnregisterAllEffects(channel);
}

void orr_voices_tend(AudioVoices *voices)
{
    for (int channel = 0; channel < AUDIO_CHANNELS; channel++)
        if (voices->channels[channel].busy && voices->channels[channel].faded)
            Mix_HaltChannel(channel);
}

bool orr_voices_let_go(AudioVoices *voices, const AudioClip *clip)
{
    bool unused = true;
    for (AudioVoice *voice = voices->channels; voice < voices->channels + AUDIO_CHANNELS; voice++)
        if (voice->busy && voice->clip == clip) {
            voice->stopping = true;
            unused = false;
        }
    return unused;
}

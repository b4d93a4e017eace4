#include "engine/audio/voices.h"

#include <orrery/maths.h>

static const float LOWEST_PITCH = 1.0f / 16, HIGHEST_PITCH = 16;

/* The device's thread. */
static void fill_channel(int channel, void *samples, int size, void *player)
{
    (void)channel;
    orr_player_fill(player, samples, (uint32_t)((size_t)size / sizeof(AudioFrame)));
}

static void release(AudioVoices *voices, AudioVoice *voice)
{
    if (voices->has_device)
        Mix_HaltChannel((int)(voice - voices->channels));
    voice->id = 0;
}

static void connect(AudioVoices *voices, AudioVoice *voice)
{
    int channel = (int)(voice - voices->channels);
    /* The effect goes on first, or the device could play one buffer without it. */
    if (Mix_RegisterEffect(channel, fill_channel, NULL, &voice->player) &&
        Mix_PlayChannel(channel, &voices->blank, -1) >= 0)
        return;
    Mix_UnregisterAllEffects(channel);
    voice->id = 0;
}

static void stop(AudioVoices *voices, AudioVoice *voice, float fade_s)
{
    float frames = audio_clamp(fade_s * ORR_AUDIO_RATE_HZ, AUDIO_RAMP_FRAMES, 1e7f);
    voice->player.fade_step = fmaxf(voice->player.fade_step, 1 / frames);
    if (!voices->has_device)
        release(voices, voice);
}

static bool gives_way_before(const AudioVoice *a, const AudioVoice *b)
{
    return a->priority != b->priority ? a->priority < b->priority : a->id < b->id;
}

/* The channel for a new voice, or NULL if it is not to be played. */
static AudioVoice *make_room(AudioVoices *voices, int32_t priority)
{
    AudioVoice *weakest = NULL, *spare = NULL, *newest_fading = NULL;
    uint32_t sounding = 0;
    orr_voices_tend(voices);
    for (AudioVoice *voice = voices->channels; voice < voices->channels + AUDIO_CHANNELS; voice++) {
        if (!voice->id) {
            spare = voice;
        } else if (voice->player.fade_step > 0) {
            if (!newest_fading || voice->id > newest_fading->id)
                newest_fading = voice;
        } else {
            sounding++;
            if (!weakest || gives_way_before(voice, weakest))
                weakest = voice;
        }
    }
    if (sounding >= ORR_AUDIO_VOICES) {
        if (weakest->priority > priority)
            return NULL;
        stop(voices, weakest, 0);
    }
    if (spare || !newest_fading)
        return spare;
    /* It takes a flood within one buffer to fill the spares, and then the newest has not been
     * heard.
     */
    release(voices, newest_fading);
    return newest_fading;
}

/* Equal power wherever it is placed, and unchanged in the middle. */
static void place(AudioVoice *voice)
{
    double angle = (1 + (isnan(voice->pan) ? 0 : audio_clamp(voice->pan, -1, 1))) * ORR_PI / 4;
    double gain = sqrt(2) * orr_pow(10, audio_clamp(voice->gain_db, -120, 12) / 20);
    voice->player.left = (float)(gain * orr_cos(angle));
    voice->player.right = (float)(gain * orr_sin(angle));
}

void orr_voices_start(AudioVoices *voices, OrrVoice id, const AudioClip *clip,
                      const OrrPlayDef *def, const _Atomic float *volume)
{
    AudioVoice *voice = make_room(voices, def->priority);
    if (!voice)
        return;
    voice->priority = def->priority;
    voice->pan = def->pan;
    voice->gain_db = def->gain_db;
    place(voice);
    voice->player.pitch = def->pitch > 0 ? audio_clamp(def->pitch, LOWEST_PITCH, HIGHEST_PITCH) : 1;
    voice->player.loops = def->loops;
    orr_player_start(&voice->player, clip, volume);
    voice->id = id.id;
    if (voices->has_device)
        connect(voices, voice);
}

void orr_voices_change(AudioVoices *voices, OrrVoice id, VoiceChange change)
{
    for (AudioVoice *voice = voices->channels; voice < voices->channels + AUDIO_CHANNELS; voice++) {
        if (voice->id != id.id)
            continue;
        AudioPlayer *player = &voice->player;
        switch (change.setting) {
        case VOICE_STOP: stop(voices, voice, change.value); break;
        case VOICE_PAN: voice->pan = change.value; break;
        case VOICE_GAIN: voice->gain_db = change.value; break;
        case VOICE_PITCH:
            player->pitch = audio_clamp(change.value, LOWEST_PITCH, HIGHEST_PITCH);
            break;
        case VOICE_LOOPS: player->loops = change.value != 0; break;
        case VOICE_PAUSED: player->paused = change.value != 0; break;
        }
        place(voice);
    }
}

bool orr_voices_has(const AudioVoices *voices, OrrVoice id)
{
    for (int channel = 0; channel < AUDIO_CHANNELS; channel++) {
        const AudioVoice *voice = &voices->channels[channel];
        /* The id is read again, in case the player is a newer voice's by now. */
        if (voice->id == id.id)
            return !voice->player.ended && voice->id == id.id;
    }
    return false;
}

static bool outlasts_a_device(const AudioPlayer *player)
{
    return (player->loops || player->paused) && player->fade_step == 0;
}

void orr_voices_tend(AudioVoices *voices)
{
    for (AudioVoice *voice = voices->channels; voice < voices->channels + AUDIO_CHANNELS; voice++)
        if (voice->id &&
            (voice->player.ended || (!voices->has_device && !outlasts_a_device(&voice->player))))
            release(voices, voice);
}

bool orr_voices_let_go(AudioVoices *voices, const AudioClip *clip)
{
    bool unused = true;
    for (AudioVoice *voice = voices->channels; voice < voices->channels + AUDIO_CHANNELS; voice++)
        if (voice->id && voice->player.clip == clip) {
            stop(voices, voice, 0);
            unused &= !voice->id;
        }
    return unused;
}

void orr_voices_plug_in(AudioVoices *voices)
{
    voices->has_device = true;
    voices->blank = (Mix_Chunk){
        .abuf = (Uint8 *)voices->silence, .alen = sizeof voices->silence, .volume = MIX_MAX_VOLUME};
    for (AudioVoice *voice = voices->channels; voice < voices->channels + AUDIO_CHANNELS; voice++)
        if (voice->id) {
            voice->player.level = 0;
            connect(voices, voice);
        }
}

void orr_voices_unplug(AudioVoices *voices)
{
    Mix_HaltChannel(-1);
    voices->has_device = false;
    orr_voices_tend(voices);
}

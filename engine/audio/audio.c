/* The public calls, which leave requests on a lock-free list, and the audio thread's step, which
 * carries them out in order. */
#include "engine/audio/device.h"
#include "engine/audio/feed.h"

#include "engine/os/threads.h"
#include <stdlib.h>

#define MILLISECOND_NS INT64_C(1000000)

/* A small part of what a deck holds, so that a busy machine does not starve the music. */
static const int64_t tending_period_ns = 100 * MILLISECOND_NS;
static const int64_t search_period_ns = 2000 * MILLISECOND_NS;
/* Beyond this many, a flood of effects is dropped: none of it could get a voice. */
enum { MOST_WAITING_EFFECTS = 1024, WAITING_SLOTS = 2 * MOST_WAITING_EFFECTS };

typedef enum {
    REQUEST_ADD,
    REQUEST_REMOVE,
    REQUEST_PLAY,
    REQUEST_CHANGE,
    REQUEST_MUSIC,
    REQUEST_FLUSH
} RequestKind;

typedef struct Request {
    struct Request *next;
    RequestKind kind;
    OrrSound sound;
    OrrVoice voice;
    union {
        AudioClip *clip;
        OrrPlayDef play;
        VoiceChange change;
        float fade_s;
        _Atomic uint32_t *done;
    };
} Request;

struct OrrAudio {
    OrrAudioDef def;
    OrrRole role;
    _Atomic(Request *) requests; /* the newest first */
    _Atomic uint32_t last_id, waiting_effects;
    _Atomic uint64_t last_voice;
    _Atomic uint64_t
        waiting_voices[WAITING_SLOTS]; /* by id, until their requests are carried out */
    AudioDevice device;

    /* The audio thread alone. */
    AudioClip **clips; /* by id */
    uint32_t clip_capacity;
    AudioClip *removed; /* those that are still fading */
    int64_t next_search_ns;
};

static void submit(OrrAudio *audio, Request contents)
{
    Request *request = orr_alloc(1, sizeof *request);
    *request = contents;
    request->next = audio->requests;
    while (!atomic_compare_exchange_weak(&audio->requests, &request->next, request))
        continue;
    orr_threads_wake_role(audio->def.threads, audio->role);
}

static Request *take_requests(OrrAudio *audio)
{
    Request *oldest_first = NULL;
    for (Request *request = atomic_exchange(&audio->requests, NULL), *next; request;
         request = next) {
        next = request->next;
        request->next = oldest_first;
        oldest_first = request;
    }
    return oldest_first;
}

static AudioClip *clip_of(const OrrAudio *audio, OrrSound sound)
{
    ORR_ASSERT(sound.id < audio->clip_capacity && audio->clips[sound.id],
               "sound %u was removed, or never added", sound.id);
    return audio->clips[sound.id];
}

static void release_removed(OrrAudio *audio)
{
    for (AudioClip **link = &audio->removed; *link;) {
        AudioClip *clip = *link;
        bool out_of_music = orr_music_let_go(&audio->device.music, clip);
        if (orr_voices_let_go(&audio->device.voices, clip) && out_of_music) {
            *link = clip->next_removed;
            orr_clip_destroy(clip);
        } else {
            link = &clip->next_removed;
        }
    }
}

static void tend(void *context)
{
    OrrAudio *audio = context;
    release_removed(audio);
    orr_voices_tend(&audio->device.voices);
    if (audio->device.on)
        orr_music_tend(&audio->device.music);
}

static void play(OrrAudio *audio, OrrVoice voice, const OrrPlayDef *def)
{
    AudioDevice *device = &audio->device;
    AudioClip *clip = clip_of(audio, def->sound);
    audio->waiting_effects--;
    if ((device->on || (def->loops && !device->closing)) && orr_clip_decode(clip, tend, audio))
        orr_voices_start(&device->voices, voice, clip, def, &device->volumes[def->bus]);
    atomic_compare_exchange_strong(&audio->waiting_voices[voice.id % WAITING_SLOTS], &voice.id, 0);
}

static void carry_out(OrrAudio *audio, const Request *request)
{
    uint32_t id = request->sound.id;
    switch (request->kind) {
    case REQUEST_ADD:
        audio->clips = orr_grow(audio->clips, &audio->clip_capacity, id + 1, sizeof *audio->clips);
        audio->clips[id] = request->clip;
        break;
    case REQUEST_REMOVE:
        clip_of(audio, request->sound)->next_removed = audio->removed;
        audio->removed = audio->clips[id];
        audio->clips[id] = NULL;
        break;
    case REQUEST_PLAY: play(audio, request->voice, &request->play); break;
    case REQUEST_CHANGE:
        orr_voices_change(&audio->device.voices, request->voice, request->change);
        break;
    case REQUEST_MUSIC:
        orr_music_choose(&audio->device.music, id ? clip_of(audio, request->sound) : NULL,
                         request->fade_s);
        break;
    case REQUEST_FLUSH:
        tend(audio);
        *request->done = true;
        orr_os_wake(request->done);
        break;
    }
}

static void carry_out_all(OrrAudio *audio, Request *request)
{
    for (Request *next; request; request = next) {
        next = request->next;
        carry_out(audio, request);
        free(request);
    }
}

static int64_t step(void *context)
{
    OrrAudio *audio = context;
    AudioDevice *device = &audio->device;
    Request *requests = take_requests(audio);
    int64_t now_ns = orr_clock_now_ns(&audio->def.clock);
    if (device->lost)
        orr_device_close(device);
    if (!device->on && now_ns >= audio->next_search_ns) {
        audio->next_search_ns = now_ns + search_period_ns;
        orr_device_open(device);
    }
    carry_out_all(audio, requests);
    tend(audio);
    return device->on ? tending_period_ns : audio->next_search_ns - now_ns;
}

static void clean_up(void *context)
{
    orr_device_leave(&((OrrAudio *)context)->device);
}

OrrAudio *orr_audio_open(const OrrAudioDef *def)
{
    ORR_ASSERT(def->threads, "audio needs a thread manager");
    OrrAudio *audio = orr_alloc(1, sizeof *audio);
    audio->def = *def;
    audio->next_search_ns = INT64_MIN;
    orr_device_prepare(&audio->device);
    audio->role = orr_threads_start_role(def->threads, &(OrrRoleDef){.kind = ORR_THREAD_AUDIO,
                                                                     .name = "audio",
                                                                     .step = step,
                                                                     .clean_up = clean_up,
                                                                     .context = audio});
    return audio;
}

void orr_audio_close(OrrAudio *audio)
{
    if (!audio)
        return;
    orr_threads_stop_role(audio->def.threads, audio->role);
    orr_device_finish(&audio->device);
    /* With the device closed, these only hand over their clips. */
    carry_out_all(audio, take_requests(audio));
    release_removed(audio);
    for (uint32_t id = 0; id < audio->clip_capacity; id++)
        orr_clip_destroy(audio->clips[id]);
    free(audio->clips);
    free(audio);
}

bool orr_audio_is_on(const OrrAudio *audio)
{
    return audio->device.on && !audio->device.lost;
}

void orr_audio_flush(OrrAudio *audio)
{
    _Atomic uint32_t done = false;
    submit(audio, (Request){.kind = REQUEST_FLUSH, .done = &done});
    while (!done)
        orr_os_sleep_while(&done, false, INT64_MAX);
}

OrrSound orr_audio_add(OrrAudio *audio, const OrrSoundDef *def)
{
    ORR_ASSERT(!!def->samples + !!def->bytes + !!def->read == 1,
               "a sound needs exactly one of samples, bytes and read");
    OrrSound sound = {++audio->last_id};
    submit(
        audio,
        (Request){.kind = REQUEST_ADD, .sound = sound, .clip = orr_clip_create(def, &audio->def)});
    return sound;
}

void orr_audio_remove(OrrAudio *audio, OrrSound sound)
{
    if (sound.id)
        submit(audio, (Request){.kind = REQUEST_REMOVE, .sound = sound});
}

void orr_audio_set_volume(OrrAudio *audio, OrrBus bus, float volume)
{
    ORR_ASSERT((unsigned)bus < ORR_BUS_COUNT, "there is no bus %d", (int)bus);
    audio->device.volumes[bus] = audio_clamp(volume, 0, 1);
}

OrrVoice orr_audio_play(OrrAudio *audio, const OrrPlayDef *def)
{
    ORR_ASSERT((unsigned)def->bus < ORR_BUS_COUNT, "there is no bus %d", (int)def->bus);
    ORR_ASSERT(!(def->pitch < 0), "a pitch cannot be %g", (double)def->pitch);
    if (!def->sound.id || audio->waiting_effects >= MOST_WAITING_EFFECTS)
        return (OrrVoice){0};
    audio->waiting_effects++;
    OrrVoice voice = {++audio->last_voice};
    audio->waiting_voices[voice.id % WAITING_SLOTS] = voice.id;
    submit(audio, (Request){.kind = REQUEST_PLAY, .voice = voice, .play = *def});
    return voice;
}

bool orr_voice_is_playing(const OrrAudio *audio, OrrVoice voice)
{
    ORR_ASSERT(voice.id <= audio->last_voice,
               "the voice did not come from this audio's orr_audio_play");
    /* In this order, since it gets its channel before it stops waiting. */
    return voice.id && (audio->waiting_voices[voice.id % WAITING_SLOTS] == voice.id ||
                        orr_voices_has(&audio->device.voices, voice));
}

static void change(OrrAudio *audio, OrrVoice voice, VoiceSetting setting, float value)
{
    if (orr_voice_is_playing(audio, voice))
        submit(audio,
               (Request){.kind = REQUEST_CHANGE, .voice = voice, .change = {setting, value}});
}

void orr_voice_stop(OrrAudio *audio, OrrVoice voice, float fade_s)
{
    change(audio, voice, VOICE_STOP, fade_s);
}

void orr_voice_set_pan(OrrAudio *audio, OrrVoice voice, float pan)
{
    change(audio, voice, VOICE_PAN, pan);
}

void orr_voice_set_gain(OrrAudio *audio, OrrVoice voice, float gain_db)
{
    change(audio, voice, VOICE_GAIN, gain_db);
}

void orr_voice_set_pitch(OrrAudio *audio, OrrVoice voice, float pitch)
{
    ORR_ASSERT(!(pitch < 0), "a pitch cannot be %g", (double)pitch);
    change(audio, voice, VOICE_PITCH, pitch);
}

void orr_voice_set_looping(OrrAudio *audio, OrrVoice voice, bool loops)
{
    change(audio, voice, VOICE_LOOPS, loops);
}

void orr_voice_set_paused(OrrAudio *audio, OrrVoice voice, bool paused)
{
    change(audio, voice, VOICE_PAUSED, paused);
}

void orr_audio_play_music(OrrAudio *audio, OrrSound music, float fade_s)
{
    submit(audio, (Request){.kind = REQUEST_MUSIC, .sound = music, .fade_s = fade_s});
}

uint32_t orr_audio_feed(OrrAudio *audio, const float *samples, uint32_t frames)
{
    return orr_stream_write(&audio->device.feed, (const AudioFrame *)samples, frames);
}

uint32_t orr_audio_feed_waiting(const OrrAudio *audio)
{
    return orr_stream_waiting(&audio->device.feed);
}

void orr_audio_feed_clear(OrrAudio *audio)
{
    orr_stream_clear(&audio->device.feed);
}

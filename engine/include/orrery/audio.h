/* Music and sound effects. Calls only leave a request for the audio thread, which reads, decodes
 * and makes every call to the mixer, so any thread may call and none waits, unless said. The mix
 * never clips and changes of level never click. Without a sound device everything still succeeds,
 * in silence, and a device that appears is picked up.
 *
 *     OrrAudio *audio = orr_audio_open(&(OrrAudioDef){.threads = threads});
 *     OrrSound beep = orr_audio_add(audio, &(OrrSoundDef){.samples = wave, .frames = 4800});
 *     orr_audio_play(audio, &(OrrPlayDef){.sound = beep, .pan = -0.5f});
 */
#pragma once

#include <orrery/threads.h>

ORR_BEGIN_DECLS

#define ORR_AUDIO_RATE_HZ 48000
#define ORR_AUDIO_VOICES 32           /* effects that can sound at once */
#define ORR_AUDIO_LONGEST_EFFECT_S 60 /* music has no limit */

typedef struct OrrAudio OrrAudio;

typedef struct {
    OrrThreads *threads; /* borrowed until the audio is closed */
    /* Told once, on the audio thread, of each sound that cannot be read. NULL to log it. */
    void (*report)(void *context, const char *message);
    void *context;
    OrrClock clock; /* times the search for a device */
} OrrAudioDef;

/* Main thread, and one at a time in a process. Closing fades out, and waits for that. Open it after
 * the window and close it before: SDL counts its users without a lock. */
OrrAudio *orr_audio_open(const OrrAudioDef *def);
void orr_audio_close(OrrAudio *audio);

/* Whether a device is playing the mix now. False for the first moments after opening. */
bool orr_audio_is_on(const OrrAudio *audio);

/* Zero is no sound. */
typedef struct {
    uint32_t id;
} OrrSound;

/* Give one of `samples`, `bytes` and `read`. A file is Ogg Vorbis, Opus, WAV, FLAC or MP3, mono or
 * stereo, at any rate. */
typedef struct {
    const char *name; /* copied; for messages and for `read` */

    const float *samples; /* copied; from -1 to 1, left then right if stereo */
    uint32_t frames;
    uint32_t rate_hz; /* 0: ORR_AUDIO_RATE_HZ */
    bool stereo;

    const void *bytes; /* copied; a whole file */
    size_t size;

    /* Called on the audio thread when the sound is first needed. Gives a whole file, in memory from
     * malloc(), or NULL and an error. */
    void *(*read)(void *context, const char *name, size_t *size, OrrError *error);
    void *context; /* borrowed until the audio is closed */
} OrrSoundDef;

/* The sound can serve as an effect or as music. One that cannot be read is reported, and silent. */
OrrSound orr_audio_add(OrrAudio *audio, const OrrSoundDef *def);
/* Fades the sound out wherever it is playing, and releases it. Playing it afterwards aborts. */
void orr_audio_remove(OrrAudio *audio, OrrSound sound);

/* Decodes all of a file on the caller's thread, to find its faults. Needs no open audio. */
ORR_NODISCARD bool orr_audio_check(const void *bytes, size_t size, bool as_effect, OrrError *error);

typedef enum { ORR_BUS_EFFECTS, ORR_BUS_INTERFACE, ORR_BUS_MUSIC, ORR_BUS_COUNT } OrrBus;

/* A factor from 0 to 1, which starts at 1. It applies to what is already playing too. */
void orr_audio_set_volume(OrrAudio *audio, OrrBus bus, float volume);

typedef struct {
    OrrSound sound;
    OrrBus bus;
    float pan;     /* -1 is left and 1 is right */
    float gain_db; /* 0 plays it as it is; at most 12 */
    /* With every voice busy, the oldest of the lowest priority gives way, unless that is higher
     * than this one's. Then this one is not played. */
    int32_t priority;
    float pitch; /* its speed: 2 is an octave up. Held from 1/16 to 16; 0 for 1 */
    /* Its end is joined to its start exactly, until it is stopped. A loop waits for a device that
     * is missing, whereas any other sound is dropped. */
    bool loops;
} OrrPlayDef;

/* A sound that is playing. Zero is none. Calls on one that has ended do nothing. */
typedef struct {
    uint64_t id;
} OrrVoice;

/* Ignore the voice if you have no use for it: it needs no release. */
OrrVoice orr_audio_play(OrrAudio *audio, const OrrPlayDef *def);

/* Fades it out over `fade_s`; with 0, as quickly as can be done without a click. */
void orr_voice_stop(OrrAudio *audio, OrrVoice voice, float fade_s);
/* Each changes one member of its OrrPlayDef. One that no longer loops plays on to its end, and a
 * pitch that slides down to 0 stays at the lowest. */
void orr_voice_set_pan(OrrAudio *audio, OrrVoice voice, float pan);
void orr_voice_set_gain(OrrAudio *audio, OrrVoice voice, float gain_db);
void orr_voice_set_pitch(OrrAudio *audio, OrrVoice voice, float pitch);
void orr_voice_set_looping(OrrAudio *audio, OrrVoice voice, bool loops);
/* While paused it keeps its place, and counts as playing. */
void orr_voice_set_paused(OrrAudio *audio, OrrVoice voice, bool paused);
/* True from orr_audio_play until it has ended, faded out or given way. */
bool orr_voice_is_playing(const OrrAudio *audio, OrrVoice voice);

/* Cross-fades to `music`, which is decoded as it plays and loops without a gap. No sound fades to
 * silence. Asking for the music that is playing changes nothing. */
void orr_audio_play_music(OrrAudio *audio, OrrSound music, float fade_s);

ORR_END_DECLS

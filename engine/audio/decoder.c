/* Files are read by libsndfile and resampled by libsamplerate. SDL2_mixer's own readers need an
 * open device and stream only one piece at a time, which rules out a cross-fade. */
#include "engine/audio/decoder.h"

#include <pthread.h>
#include <samplerate.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_FRAMES = 1024, LOWEST_RATE_HZ = 1000, HIGHEST_RATE_HZ = 384000 };

/* What one channel needs in order to hide the join of a loop. */
typedef struct {
    float last, usual_step, mend;
} Join;

struct AudioDecoder {
    AudioSource source;
    sf_count_t offset; /* in the source's bytes */
    SNDFILE *file;
    SRC_STATE *resampler;
    uint32_t rate_hz, channels;
    bool loops, gave_sound, damaged;
    Join joins[2];
    AudioFrame block[BLOCK_FRAMES]; /* the resampler's input */
};

static sf_count_t source_size(void *context)
{
    return (sf_count_t)((AudioDecoder *)context)->source.size;
}

static sf_count_t source_tell(void *context)
{
    return ((AudioDecoder *)context)->offset;
}

static sf_count_t source_seek(sf_count_t offset, int whence, void *context)
{
    AudioDecoder *decoder = context;
    sf_count_t size = source_size(decoder);
    sf_count_t from = whence == SF_SEEK_SET ? 0 : whence == SF_SEEK_CUR ? decoder->offset : size;
    if (offset < -from)
        return -1;
    return decoder->offset = offset > size - from ? size : from + offset;
}

static sf_count_t source_read(void *out, sf_count_t wanted, void *context)
{
    AudioDecoder *decoder = context;
    sf_count_t left = source_size(decoder) - decoder->offset;
    sf_count_t size = wanted < left ? wanted : left;
    if (size <= 0)
        return 0;
    memcpy(out, (const char *)decoder->source.bytes + decoder->offset, (size_t)size);
    decoder->offset += size;
    return size;
}

/* libsndfile knows two dozen formats and guesses at more. Only the documented ones reach it. */
static bool has_known_signature(const AudioSource *source)
{
    const unsigned char *bytes = source->bytes;
    if (source->size < 12)
        return false;
    bool is_mp3 = !memcmp(bytes, "ID3", 3) || (bytes[0] == 0xFF && (bytes[1] & 0xE6) == 0xE2);
    return is_mp3 || !memcmp(bytes, "OggS", 4) || !memcmp(bytes, "fLaC", 4) ||
           !memcmp(bytes + 8, "WAVE", 4);
}

static bool open_file(AudioDecoder *decoder, OrrError *error)
{
    if (!has_known_signature(&decoder->source))
        return orr_fail(error, "not an Ogg Vorbis, Opus, WAV, FLAC or MP3 file");
    SF_VIRTUAL_IO io = {
        .get_filelen = source_size, .seek = source_seek, .read = source_read, .tell = source_tell};
    SF_INFO info = {0};
    /* Opening writes libsndfile's globals, and a file may be checked while another starts. */
    static pthread_mutex_t opening = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&opening);
    decoder->file = sf_open_virtual(&io, SFM_READ, &info, decoder);
    pthread_mutex_unlock(&opening);
    if (!decoder->file)
        return orr_fail(error, "the file is damaged, or its encoding is not supported");
    decoder->rate_hz = (uint32_t)info.samplerate;
    decoder->channels = (uint32_t)info.channels;
    return true;
}

static uint32_t read_interleaved(AudioDecoder *decoder, float *samples, uint32_t count)
{
    sf_count_t frame_size = (sf_count_t)(decoder->channels * sizeof *samples);
    if (!decoder->file)
        return (uint32_t)(source_read(samples, count * frame_size, decoder) / frame_size);
    sf_count_t got = sf_readf_float(decoder->file, samples, count);
    decoder->damaged |= sf_error(decoder->file) != SF_ERR_NO_ERROR;
    return got > 0 ? (uint32_t)got : 0;
}

static bool rewind_source(AudioDecoder *decoder)
{
    return decoder->file ? sf_seek(decoder->file, 0, SF_SEEK_SET) == 0
                         : source_seek(0, SF_SEEK_SET, decoder) == 0;
}

/* A lossy file never ends exactly as it began, and a mod's may not even try. Whatever part of the
 * jump at the join is larger than the music's own steps is spread over a few milliseconds. */
static float mended(Join *join, float sample, bool at_join)
{
    float jump = join->last - sample;
    if (at_join)
        join->mend = jump - audio_clamp(jump, -join->usual_step, join->usual_step);
    else
        join->mend = fabsf(join->mend) > 1e-6f ? join->mend * 0.99f : 0;
    sample += join->mend;
    join->usual_step =
        fmaxf(fabsf(sample - join->last), join->usual_step > 1e-6f ? join->usual_step * 0.995f : 0);
    return join->last = sample;
}

/* Up to a block at the source's own rate. Looping is done here, ahead of the resampler, so that the
 * join is as smooth as any other place. */
static uint32_t read_block(AudioDecoder *decoder, AudioFrame *frames, uint32_t count)
{
    float samples[BLOCK_FRAMES * 2];
    if (decoder->damaged)
        return 0;
    uint32_t got = read_interleaved(decoder, samples, count);
    bool rewound = !got && decoder->loops && !decoder->damaged && rewind_source(decoder);
    if (rewound)
        got = read_interleaved(decoder, samples, count);
    for (uint32_t i = 0; i < got; i++) {
        const float *frame = samples + i * decoder->channels;
        frames[i] = audio_tamed((AudioFrame){frame[0], frame[decoder->channels - 1]});
        if (decoder->loops)
            frames[i] =
                (AudioFrame){mended(&decoder->joins[0], frames[i].left, rewound && i == 0),
                             mended(&decoder->joins[1], frames[i].right, rewound && i == 0)};
    }
    decoder->gave_sound |= got > 0;
    return got;
}

static long supply_resampler(void *context, float **samples)
{
    AudioDecoder *decoder = context;
    *samples = (float *)decoder->block;
    return (long)read_block(decoder, decoder->block, BLOCK_FRAMES);
}

static bool prepare(AudioDecoder *decoder, OrrError *error)
{
    if (!decoder->rate_hz && !open_file(decoder, error))
        return false;
    if (decoder->channels < 1 || decoder->channels > 2)
        return orr_fail(error, "it has %u channels; make it mono or stereo", decoder->channels);
    if (decoder->rate_hz < LOWEST_RATE_HZ || decoder->rate_hz > HIGHEST_RATE_HZ)
        return orr_fail(error, "its rate of %u Hz is outside %d to %d", decoder->rate_hz,
                        LOWEST_RATE_HZ, HIGHEST_RATE_HZ);
    if (decoder->rate_hz == ORR_AUDIO_RATE_HZ)
        return true;
    int code = 0;
    decoder->resampler = src_callback_new(supply_resampler, SRC_SINC_FASTEST, 2, &code, decoder);
    return decoder->resampler || orr_fail(error, "cannot resample it: %s", src_strerror(code));
}

AudioDecoder *orr_decoder_open(const AudioSource *source, bool loops, OrrError *error)
{
    AudioDecoder *decoder = orr_alloc(1, sizeof *decoder);
    decoder->source = *source;
    decoder->rate_hz = source->rate_hz;
    decoder->channels = source->channels;
    decoder->loops = loops;
    if (prepare(decoder, error))
        return decoder;
    orr_decoder_close(decoder);
    return NULL;
}

void orr_decoder_close(AudioDecoder *decoder)
{
    if (!decoder)
        return;
    if (decoder->file)
        sf_close(decoder->file);
    src_delete(decoder->resampler);
    free(decoder);
}

static double resampling_ratio(const AudioDecoder *decoder)
{
    return (double)ORR_AUDIO_RATE_HZ / decoder->rate_hz;
}

uint32_t orr_decoder_read(AudioDecoder *decoder, AudioFrame *frames, uint32_t count)
{
    double ratio = resampling_ratio(decoder);
    uint32_t done = 0;
    while (done < count) {
        uint32_t wanted = count - done < BLOCK_FRAMES ? count - done : BLOCK_FRAMES;
        long got = decoder->resampler ? src_callback_read(decoder->resampler, ratio, (long)wanted,
                                                          (float *)(frames + done))
                                      : (long)read_block(decoder, frames + done, wanted);
        if (got <= 0)
            break;
        done += (uint32_t)got;
    }
    return done;
}

bool orr_decoder_ended_well(const AudioDecoder *decoder, OrrError *error)
{
    if (decoder->damaged)
        return orr_fail(error, "the file is damaged part of the way through");
    return decoder->gave_sound || orr_fail(error, "it holds no sound");
}

bool orr_decoder_fits_effect(uint64_t frames, OrrError *error)
{
    return frames <= (uint64_t)ORR_AUDIO_LONGEST_EFFECT_S * ORR_AUDIO_RATE_HZ ||
           orr_fail(error, "an effect can last %d seconds at most", ORR_AUDIO_LONGEST_EFFECT_S);
}

bool orr_audio_check(const void *bytes, size_t size, bool as_effect, OrrError *error)
{
    /* A small file can hold days of silence, and decoding all of that would look like a hang. */
    const uint64_t enough_frames = (uint64_t)ORR_AUDIO_RATE_HZ * 30 * 60;
    AudioDecoder *decoder =
        orr_decoder_open(&(AudioSource){.bytes = bytes, .size = size}, false, error);
    if (!decoder)
        return false;
    bool fits = true;
    uint64_t frames = 0;
    for (uint32_t got = 1; got && fits && frames < enough_frames;) {
        got = read_block(decoder, decoder->block, BLOCK_FRAMES);
        frames += (uint64_t)(got * resampling_ratio(decoder));
        fits = !as_effect || orr_decoder_fits_effect(frames, error);
    }
    bool good = fits && orr_decoder_ended_well(decoder, error);
    orr_decoder_close(decoder);
    return good;
}

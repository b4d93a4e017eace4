#include "engine/audio/clip.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

enum { SLICE_FRAMES = 1 << 14 };

AudioClip *orr_clip_create(const OrrSoundDef *def, const OrrAudioDef *owner)
{
    AudioClip *clip = orr_alloc(1, sizeof *clip);
    *clip = (AudioClip){
        .read = def->read, .context = def->context, .owner = owner, .source.size = def->size};
    orr_text_copy(clip->name, sizeof clip->name, def->name ? def->name : "a sound");
    if (def->samples) {
        clip->source.rate_hz = def->rate_hz ? def->rate_hz : ORR_AUDIO_RATE_HZ;
        clip->source.channels = def->stereo ? 2 : 1;
        clip->source.size = sizeof(float) * def->frames * clip->source.channels;
    }
    const void *given = def->samples ? def->samples : def->bytes;
    if (given)
        clip->source.bytes = memcpy(orr_alloc(clip->source.size + 1, 1), given, clip->source.size);
    return clip;
}

void orr_clip_destroy(AudioClip *clip)
{
    if (!clip)
        return;
    free((void *)clip->source.bytes);
    free(clip->frames);
    free(clip);
}

void orr_clip_fail(AudioClip *clip, const OrrError *error)
{
    OrrError named;
    orr_fail(&named, "%s: %s", clip->name, error->message);
    clip->failed = true;
    if (clip->owner->report)
        clip->owner->report(clip->owner->context, named.message);
    else
        orr_log("%s", named.message);
}

AudioDecoder *orr_clip_open(AudioClip *clip, bool loops)
{
    OrrError error = {"it cannot be read"};
    if (clip->failed)
        return NULL;
    if (!clip->source.bytes)
        clip->source.bytes = clip->read(clip->context, clip->name, &clip->source.size, &error);
    AudioDecoder *decoder =
        clip->source.bytes ? orr_decoder_open(&clip->source, loops, &error) : NULL;
    if (!decoder)
        orr_clip_fail(clip, &error);
    return decoder;
}

bool orr_clip_decode(AudioClip *clip, OrrJobFn *between_slices, void *context)
{
    if (clip->frames)
        return true;
    AudioDecoder *decoder = orr_clip_open(clip, false);
    if (!decoder)
        return false;
    OrrError error;
    AudioFrame *frames = NULL;
    uint32_t count = 0, capacity = 0, got;
    do {
        between_slices(context);
        frames = orr_grow(frames, &capacity, count + SLICE_FRAMES, sizeof *frames);
        got = orr_decoder_read(decoder, frames + count, SLICE_FRAMES);
        count += got;
    } while (got == SLICE_FRAMES && orr_decoder_fits_effect(count, NULL));

    if (orr_decoder_fits_effect(count, &error) && orr_decoder_ended_well(decoder, &error)) {
        clip->frames = memcpy(orr_alloc(count + 1, sizeof *frames), frames, count * sizeof *frames);
        clip->frame_count = count;
    } else {
        orr_clip_fail(clip, &error);
    }
    free(frames);
    orr_decoder_close(decoder);
    return clip->frames != NULL;
}

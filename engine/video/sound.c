#include "engine/video/sound.h"

#include <orrery/audio.h>

#include <libavutil/opt.h>
#include <stdlib.h>

enum { LOWEST_RATE_HZ = 1000, HIGHEST_RATE_HZ = 768000, MOST_CHANNELS = 64 };
/* Containers round their times, so a smaller gap or overlap than this is taken for none. */
enum { SLACK_FRAMES = ORR_AUDIO_RATE_HZ / 25 };

/* Channels that have no places, such as a recorder's, are dealt to left and right in turn. */
static int deal_channels(SwrContext *resampler, int count)
{
    double shares[2][MOST_CHANNELS] = {0};
    for (int i = 0; i < count; i++)
        shares[i % 2][i] = 2.0 / count;
    return swr_set_matrix(resampler, shares[0], MOST_CHANNELS);
}

static bool start_resampler(VideoSound *sound, const AVFrame *frame)
{
    int count = frame->ch_layout.nb_channels;
    if (frame->sample_rate < LOWEST_RATE_HZ || frame->sample_rate > HIGHEST_RATE_HZ ||
        count > MOST_CHANNELS || av_channel_layout_copy(&sound->layout, &frame->ch_layout) != 0)
        return false;
    sound->rate_hz = frame->sample_rate;
    sound->format = frame->format;
    AVChannelLayout from = frame->ch_layout, stereo = AV_CHANNEL_LAYOUT_STEREO;
    if (from.order != AV_CHANNEL_ORDER_NATIVE)
        av_channel_layout_default(&from, count);
    swr_free(&sound->resampler);
    if (swr_alloc_set_opts2(&sound->resampler, &stereo, AV_SAMPLE_FMT_FLT, ORR_AUDIO_RATE_HZ, &from,
                            frame->format, frame->sample_rate, 0, NULL) != 0)
        return false;
    /* So that surround sound, folded down, stays within full scale. */
    av_opt_set_double(sound->resampler, "rematrix_maxval", 1, 0);
    return swr_init(sound->resampler) == 0 ||
           (deal_channels(sound->resampler, count) == 0 && swr_init(sound->resampler) == 0);
}

static bool is_ready_for(const VideoSound *sound, const AVFrame *frame)
{
    return sound->resampler && sound->rate_hz == frame->sample_rate &&
           sound->format == frame->format &&
           av_channel_layout_compare(&sound->layout, &frame->ch_layout) == 0;
}

/* With no frame, takes what the resampler has held back. */
static void resample(VideoSound *sound, const AVFrame *frame)
{
    int count = frame ? frame->nb_samples : 0;
    int most = FFMAX(swr_get_out_samples(sound->resampler, count), 1);
    sound->samples = orr_grow(sound->samples, &sound->capacity, (uint32_t)most, 2 * sizeof(float));
    int made = swr_convert(sound->resampler, (uint8_t *[]){(uint8_t *)sound->samples}, most,
                           frame ? (const uint8_t **)frame->extended_data : NULL, count);
    sound->first = 0;
    sound->end = (uint32_t)FFMAX(made, 0);
}

static bool take_frame(VideoSound *sound, VideoTrack *track, OrrError *error)
{
    const AVFrame *frame = track->frame;
    track->has_frame = false;
    if (!orr_track_time_frame(track, error))
        return false;
    if (!is_ready_for(sound, frame) && !start_resampler(sound, frame))
        return orr_fail(error, "%s: its sound (%d channels at %d Hz) cannot be played",
                        track->source.file->shown, frame->ch_layout.nb_channels,
                        frame->sample_rate);
    int64_t gap = llround(track->time_s * ORR_AUDIO_RATE_HZ) - sound->given -
                  swr_get_delay(sound->resampler, ORR_AUDIO_RATE_HZ);
    resample(sound, frame);
    if (gap > (sound->given ? SLACK_FRAMES : 0))
        sound->silence = gap;
    else if (gap < -SLACK_FRAMES)
        sound->first = (uint32_t)FFMIN(-gap, sound->end);
    return true;
}

static TrackResult refill(VideoSound *sound, VideoTrack *track, OrrError *error)
{
    TrackResult result = orr_track_decode(track, error);
    if (result == TRACK_FRAME)
        return take_frame(sound, track, error) ? TRACK_FRAME : TRACK_FAULT;
    if (result == TRACK_END && sound->resampler) {
        resample(sound, NULL);
        swr_free(&sound->resampler);
        return TRACK_FRAME;
    }
    return result;
}

TrackResult orr_sound_make_block(VideoSound *sound, VideoTrack *track, VideoBlock *block,
                                 OrrError *error)
{
    *block = (VideoBlock){0};
    for (uint32_t filled = 0, count; filled < BLOCK_FRAMES; filled += count) {
        count = BLOCK_FRAMES - filled;
        if (sound->silence > 0) {
            count = (uint32_t)FFMIN(count, sound->silence);
            sound->silence -= count;
        } else if (sound->first < sound->end) {
            count = FFMIN(count, sound->end - sound->first);
            memcpy(block->samples + (size_t)2 * filled, sound->samples + (size_t)2 * sound->first,
                   count * sizeof(float[2]));
            sound->first += count;
        } else {
            count = 0;
            TrackResult result = refill(sound, track, error);
            if (result != TRACK_FRAME)
                return result == TRACK_END && filled > 0 ? TRACK_FRAME : result;
        }
        sound->given += count;
    }
    return TRACK_FRAME;
}

void orr_sound_release(VideoSound *sound)
{
    swr_free(&sound->resampler);
    av_channel_layout_uninit(&sound->layout);
    free(sound->samples);
}

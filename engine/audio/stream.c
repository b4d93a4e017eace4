#include "engine/audio/stream.h"

uint32_t orr_stream_room(const AudioStream *stream)
{
    return AUDIO_STREAM_FRAMES - (uint32_t)(stream->written - stream->taken);
}

uint32_t orr_stream_waiting(const AudioStream *stream)
{
    uint64_t taken = stream->taken, cleared = stream->cleared;
    return (uint32_t)(stream->written - (taken > cleared ? taken : cleared));
}

uint32_t orr_stream_write(AudioStream *stream, const AudioFrame *frames, uint32_t count)
{
    uint64_t written = stream->written;
    uint32_t room = orr_stream_room(stream);
    if (count > room)
        count = room;
    for (uint32_t i = 0; i < count; i++)
        stream->frames[(written + i) % AUDIO_STREAM_FRAMES] = frames[i];
    stream->written = written + count;
    return count;
}

void orr_stream_clear(AudioStream *stream)
{
    stream->cleared = stream->written;
}

void orr_stream_take(AudioStream *stream, AudioFrame *frames, uint32_t count)
{
    uint64_t taken = stream->taken, cleared = stream->cleared, written = stream->written;
    for (uint32_t i = 0; i < count; i++) {
        if (taken < cleared && stream->level == 0)
            taken = cleared;
        bool flowing = taken >= cleared && taken < written;
        /* A fade that outlasts the cleared frames holds the last one, so as not to run into new
         * ones. */
        if (flowing || taken + 1 < cleared)
            stream->last = stream->frames[taken++ % AUDIO_STREAM_FRAMES];
        stream->level = audio_ramp(stream->level, flowing ? 1 : 0);
        frames[i] = audio_scaled(stream->last, stream->level);
    }
    stream->taken = taken;
}

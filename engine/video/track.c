#include "engine/video/track.h"

#include <libavutil/avstring.h>
#include <libavutil/opt.h>
#include <pthread.h>

/* Mods come from strangers, and FFmpeg has hundreds of readers. Some open other files. */
static const char formats[] = "mov,matroska,ogg";
static const char codecs[] = "h264,hevc,mpeg4,vp8,vp9,av1,theora,"
                             "aac,mp3,mp2,ac3,eac3,opus,vorbis,flac,alac";

enum { MOST_PIXELS = 8192 * 4352, MOST_BACKLOG_BYTES = 32 << 20 };

/* A leap in time is believed if it is short, or if it lands inside the film. */
static const double longest_leap_s = 10, longest_leap_without_length_s = 600;
static const double usual_picture_s = 1.0 / 25;

/* Where the reader that is at work on this thread notes that it met damage. */
static _Thread_local bool *complaint;

/* Prints nothing. But the readers of WebM and Ogg pass over damage, and tell only the log. */
static void hear_log(void *sender, int level, const char *format, va_list arguments)
{
    (void)format, (void)arguments;
    if (complaint && level <= AV_LOG_ERROR && sender &&
        *(const AVClass **)sender == avformat_get_class())
        *complaint = true;
}

static void take_over_log(void)
{
    av_log_set_callback(hear_log);
}

static int refuse_other_files(AVFormatContext *format, AVIOContext **io, const char *url, int flags,
                              AVDictionary **options)
{
    (void)format, (void)io, (void)url, (void)flags, (void)options;
    return AVERROR(EPERM);
}

static bool fail_as_damaged(const VideoTrack *track, OrrError *error)
{
    if (track->source.failed)
        return orr_fail(error, "%s", track->source.fault.message);
    if (track->end_s > 0)
        return orr_fail(error, "%s: is damaged or cut short, %.1f s in", track->source.file->shown,
                        track->end_s);
    return orr_fail(error, "%s: is damaged or cut short", track->source.file->shown);
}

static bool open_format(VideoTrack *track, OrrError *error)
{
    /* Given no name, FFmpeg goes by the content alone. */
    const AVInputFormat *kind = NULL;
    if (av_probe_input_buffer2(track->source.io, &kind, "", NULL, 0, 0) < 0 ||
        av_match_list(kind->name, formats, ',') <= 0)
        return track->source.failed ? fail_as_damaged(track, error)
                                    : orr_fail(error, "%s: is not an MP4, WebM or Ogg video",
                                               track->source.file->shown);
    track->format = avformat_alloc_context();
    ORR_ASSERT(track->format && av_opt_set(track->format, "format_whitelist", formats, 0) == 0,
               "out of memory");
    track->format->pb = track->source.io;
    track->format->io_open = refuse_other_files;
    track->format->max_index_size = 1024; /* of the places to seek to that it notes in passing */
    return avformat_open_input(&track->format, "", kind, NULL) == 0 ||
           fail_as_damaged(track, error);
}

/* The one that is marked as the default, or else the first. An album's cover is no film. */
static AVStream *choose_stream(const AVFormatContext *format, enum AVMediaType kind)
{
    AVStream *chosen = NULL;
    for (unsigned i = 0; i < format->nb_streams; i++) {
        AVStream *stream = format->streams[i];
        stream->discard = AVDISCARD_ALL;
        if (stream->codecpar->codec_type == kind &&
            !(stream->disposition & AV_DISPOSITION_ATTACHED_PIC) &&
            (!chosen || (stream->disposition & ~chosen->disposition & AV_DISPOSITION_DEFAULT)))
            chosen = stream;
    }
    if (chosen)
        chosen->discard = AVDISCARD_DEFAULT;
    return chosen;
}

/* ---- What differs between FFmpeg 5.1 and 8 ---- */

/* NULL if the container gives none. */
static const void *stream_display_matrix(const AVStream *stream, size_t *size)
{
#if LIBAVFORMAT_VERSION_INT >= AV_VERSION_INT(60, 15, 100)
    const AVCodecParameters *parameters = stream->codecpar;
    const AVPacketSideData *tag = av_packet_side_data_get(
        parameters->coded_side_data, parameters->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    *size = tag ? tag->size : 0;
    return tag ? tag->data : NULL;
#else
    return av_stream_get_side_data(stream, AV_PKT_DATA_DISPLAYMATRIX, size);
#endif
}

static int64_t frame_duration(const AVFrame *frame)
{
#if LIBAVUTIL_VERSION_MAJOR >= 58
    return frame->duration;
#else
    return frame->pkt_duration;
#endif
}

/* ---- Decoding ---- */

/* The container may give one, and a picture may carry its own, which holds until the next does. */
static void keep_display_matrix(VideoTrack *track, const void *matrix, size_t size)
{
    if (matrix && size >= sizeof track->display_matrix)
        memcpy(track->display_matrix, matrix, sizeof track->display_matrix);
}

static bool open_decoder(VideoTrack *track, OrrError *error)
{
    const AVCodecParameters *parameters = track->stream->codecpar;
    const char *name = avcodec_get_name(parameters->codec_id), *shown = track->source.file->shown;
    const AVCodec *codec = avcodec_find_decoder(parameters->codec_id);
    bool is_sound = parameters->codec_type == AVMEDIA_TYPE_AUDIO;
    if (!codec || !(av_match_name(name, codecs) || av_strstart(name, "pcm_", NULL)))
        return orr_fail(error, "%s: its %s is in a format that cannot be played (%s). Use %s",
                        shown, is_sound ? "sound" : "picture",
                        parameters->codec_id ? name : "unknown",
                        is_sound ? "AAC, Opus or Vorbis" : "H.264, VP9 or Theora");
    if ((int64_t)parameters->width * parameters->height > MOST_PIXELS)
        return orr_fail(error, "%s: is %d by %d pixels, and the most is 8192 by 4352", shown,
                        parameters->width, parameters->height);
    size_t size = 0;
    const void *matrix = stream_display_matrix(track->stream, &size);
    keep_display_matrix(track, matrix, size);
    track->decoder = avcodec_alloc_context3(codec);
    track->frame = av_frame_alloc();
    ORR_ASSERT(track->decoder && track->frame, "out of memory");
    track->decoder->pkt_timebase = track->stream->time_base;
    track->decoder->max_pixels = MOST_PIXELS;
    track->decoder->thread_count = 1; /* every thread is the manager's */
    return (avcodec_parameters_to_context(track->decoder, parameters) >= 0 &&
            avcodec_open2(track->decoder, codec, NULL) == 0) ||
           fail_as_damaged(track, error);
}

bool orr_track_open(VideoTrack *track, const VideoFile *file, enum AVMediaType kind,
                    OrrError *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, take_over_log);
    if (!orr_source_open(&track->source, file, error) || !open_format(track, error))
        return false;
    if (track->format->nb_streams == 0)
        return fail_as_damaged(track, error);
    track->stream = choose_stream(track->format, kind);
    return !track->stream || open_decoder(track, error);
}

static void drop_backlog(VideoTrack *track, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        track->backlog_bytes -= track->backlog[i]->size;
        av_packet_free(&track->backlog[i]);
    }
    track->backlog_count -= count;
    memmove(track->backlog, track->backlog + count, track->backlog_count * sizeof(AVPacket *));
}

void orr_track_close(VideoTrack *track)
{
    drop_backlog(track, track->backlog_count);
    av_frame_free(&track->frame);
    avcodec_free_context(&track->decoder);
    avformat_close_input(&track->format);
    orr_source_close(&track->source);
    track->stream = NULL;
}

static double seconds(const VideoTrack *track, int64_t ticks)
{
    return (double)ticks * av_q2d(track->stream->time_base);
}

/* Gives infinity for a packet with no time. */
static double packet_time_s(const VideoTrack *track, const AVPacket *packet)
{
    return packet->pts == AV_NOPTS_VALUE ? INFINITY : seconds(track, packet->pts) - track->origin_s;
}

static bool is_cut_short(VideoTrack *track)
{
    if (strcmp(track->format->iformat->name, "ogg") == 0)
        return orr_source_ends_inside_page(&track->source);
    const AVIndexEntry *last = avformat_index_get_entry(
        track->stream, avformat_index_get_entries_count(track->stream) - 1);
    return last && last->pos > track->source.size - last->size;
}

/* Adds at most one packet to the backlog, which must have room. */
static void read_packet(VideoTrack *track)
{
    AVPacket *packet = av_packet_alloc();
    ORR_ASSERT(packet, "out of memory");
    bool complained = false;
    complaint = &complained;
    int result = av_read_frame(track->format, packet);
    complaint = NULL;
    bool is_ours = result == 0 && packet->stream_index == track->stream->index;
    if (complained || track->source.failed || *track->source.file->cancelled ||
        (is_ours && (packet->flags & AV_PKT_FLAG_CORRUPT))) {
        track->supply = TRACK_BROKEN;
    } else if (result < 0) {
        track->supply =
            result != AVERROR_EOF || is_cut_short(track) ? TRACK_BROKEN : TRACK_ALL_READ;
    } else if (is_ours && packet->size > 0) {
        track->backlog[track->backlog_count++] = packet;
        track->backlog_bytes += packet->size;
        return;
    }
    av_packet_free(&packet);
}

/* False if the decoder refuses. After the last packet it is told to give up what it holds. */
static bool send_packet(VideoTrack *track)
{
    while (track->backlog_count == 0 && track->supply == TRACK_MORE)
        read_packet(track);
    if (track->backlog_count == 0)
        return avcodec_send_packet(track->decoder, NULL) == 0;
    int result = avcodec_send_packet(track->decoder, track->backlog[0]);
    track->owed += !(track->backlog[0]->flags & AV_PKT_FLAG_DISCARD);
    drop_backlog(track, 1);
    return result == 0;
}

TrackResult orr_track_decode(VideoTrack *track, OrrError *error)
{
    /* A film that was cut from a longer one can begin with packets that need what came before. */
    int forgiven = track->is_in_step ? 0 : TRACK_BACKLOG_PACKETS;
    while (!track->has_frame && forgiven >= 0 && !*track->source.file->cancelled) {
        int result = avcodec_receive_frame(track->decoder, track->frame);
        if (result == AVERROR_EOF && track->supply == TRACK_ALL_READ)
            return TRACK_END;
        if (result == AVERROR_EOF)
            break;
        if (result == AVERROR(EAGAIN)) {
            forgiven -= !send_packet(track);
        } else if (result < 0 || track->frame->decode_error_flags) {
            forgiven = result < 0 ? forgiven - 1 : -1;
        } else {
            track->has_frame = track->is_in_step = true;
            track->owed--;
            const AVFrameSideData *tag =
                av_frame_get_side_data(track->frame, AV_FRAME_DATA_DISPLAYMATRIX);
            if (tag)
                keep_display_matrix(track, tag->data, tag->size);
        }
    }
    if (track->has_frame)
        return TRACK_FRAME;
    fail_as_damaged(track, error);
    return TRACK_FAULT;
}

double orr_track_file_time_s(const VideoTrack *track)
{
    int64_t ticks = track->frame->best_effort_timestamp;
    return ticks == AV_NOPTS_VALUE ? track->origin_s + track->end_s : seconds(track, ticks);
}

static bool is_believable(const VideoTrack *track, double time_s)
{
    double length_s = fmax((double)track->format->duration / AV_TIME_BASE,
                           seconds(track, track->stream->duration));
    if (length_s <= 0)
        return time_s < track->time_s + longest_leap_without_length_s;
    return time_s < fmax(track->time_s, length_s) + longest_leap_s;
}

bool orr_track_time_frame(VideoTrack *track, OrrError *error)
{
    const AVFrame *frame = track->frame;
    double time_s = orr_track_file_time_s(track) - track->origin_s;
    if (!is_believable(track, time_s))
        return fail_as_damaged(track, error);
    if (time_s < track->time_s - 1) { /* films that were joined, each with its own times */
        track->origin_s -= track->end_s - time_s;
        time_s = track->end_s;
    }
    time_s = fmax(time_s, track->time_s);
    double length_s = frame->sample_rate > 0 ? (double)frame->nb_samples / frame->sample_rate
                                             : seconds(track, frame_duration(frame));
    if (length_s <= 0 || !is_believable(track, time_s + length_s))
        length_s = time_s > track->time_s ? fmin(time_s - track->time_s, 1) : usual_picture_s;
    track->time_s = time_s;
    track->end_s = time_s + length_s;
    return true;
}

/* Theora repeats a picture with empty packets, which give no frames, but count in its length. */
double orr_track_end_s(const VideoTrack *track)
{
    const AVStream *stream = track->stream;
    if (!stream || stream->codecpar->codec_id != AV_CODEC_ID_THEORA)
        return track->end_s;
    double length_s = seconds(track, stream->duration);
    return fmax(track->end_s, fmin(length_s, track->end_s + longest_leap_without_length_s));
}

uint32_t orr_track_catch_up(VideoTrack *track, double now_s)
{
    while (track->supply == TRACK_MORE && track->backlog_count < TRACK_BACKLOG_PACKETS &&
           track->backlog_bytes < MOST_BACKLOG_BYTES &&
           (track->backlog_count == 0 ||
            packet_time_s(track, track->backlog[track->backlog_count - 1]) < now_s))
        read_packet(track);
    uint32_t key = 0;
    for (uint32_t i = 1; i < track->backlog_count; i++)
        if ((track->backlog[i]->flags & AV_PKT_FLAG_KEY) &&
            packet_time_s(track, track->backlog[i]) <= now_s)
            key = i;
    if (key == 0)
        return 0;
    uint32_t lost = key + (uint32_t)FFMAX(track->owed, 0);
    track->time_s = fmax(track->time_s, packet_time_s(track, track->backlog[key]));
    drop_backlog(track, key);
    avcodec_flush_buffers(track->decoder);
    track->is_in_step = false;
    track->owed = 0;
    return lost;
}

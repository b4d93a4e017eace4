/* The pictures or the sound of a film, decoded a frame at a time. Each track reads the file for
 * itself, so neither ever holds the other's packets, however the two are interleaved. Video thread.
 */
#pragma once

#include "engine/video/source.h"

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>

enum { TRACK_BACKLOG_PACKETS = 1024 };

typedef struct {
    VideoSource source;
    AVFormatContext *format;
    AVStream *stream; /* NULL if the file has no track of this kind */
    AVCodecContext *decoder;

    /* Read and not yet decoded, oldest first. */
    AVPacket *backlog[TRACK_BACKLOG_PACKETS];
    uint32_t backlog_count;
    int64_t backlog_bytes;
    enum { TRACK_MORE, TRACK_ALL_READ, TRACK_BROKEN } supply;

    AVFrame *frame;
    bool has_frame;  /* clear it to be given the next */
    bool is_in_step; /* a frame has come out since the start, or since packets were left out */
    int32_t display_matrix[9]; /* how `frame` is to be turned or mirrored; zero for neither */
    int64_t owed; /* packets that the decoder has taken, less frames that it has given */

    /* In the film's time, which starts at zero. */
    double origin_s;      /* the file's time for that zero */
    double time_s, end_s; /* of the latest frame that was timed */
} VideoTrack;

/* The track must not move while it is open. Close it whether or not it opened. */
ORR_NODISCARD bool orr_track_open(VideoTrack *track, const VideoFile *file, enum AVMediaType kind,
                                  OrrError *error);
void orr_track_close(VideoTrack *track);

typedef enum { TRACK_FRAME, TRACK_END, TRACK_FAULT } TrackResult;

/* Makes `frame` hold one, unless it does. */
TrackResult orr_track_decode(VideoTrack *track, OrrError *error);

/* The frame's time as the file gives it; `origin_s` if it gives none. */
double orr_track_file_time_s(const VideoTrack *track);
/* Sets `time_s` and `end_s` from the frame. Time never runs backwards. */
ORR_NODISCARD bool orr_track_time_frame(VideoTrack *track, OrrError *error);

/* When the track ends, once all of it has been decoded. */
double orr_track_end_s(const VideoTrack *track);

/* Leaves out all before the last key frame that is due by `now_s`, and gives how many frames that
 * was. With no such key frame nothing changes. */
uint32_t orr_track_catch_up(VideoTrack *track, double now_s);

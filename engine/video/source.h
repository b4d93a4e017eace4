/* A film's bytes, on disk or in a mod, as the only input that FFmpeg is given. Video thread. */
#pragma once

#include <orrery/mods.h>

#include <libavformat/avio.h>
#include <stdatomic.h>

typedef struct {
    const OrrMods *mods; /* NULL for a file on disk */
    const char *path;
    const char *shown;            /* for messages */
    const atomic_bool *cancelled; /* once set, every read fails at once */
} VideoFile;

typedef struct {
    const VideoFile *file;
    AVIOContext *io;
    OrrModsStream *stream; /* or else: */
    int descriptor;
    int64_t size, position, stream_position;
    bool failed; /* a read did, for this reason: */
    OrrError fault;
} VideoSource;

/* The source must not move while it is open. Close it whether or not it opened. */
ORR_NODISCARD bool orr_source_open(VideoSource *source, const VideoFile *file, OrrError *error);
void orr_source_close(VideoSource *source);

/* Whether an Ogg file stops inside a page. FFmpeg takes that for a proper end. */
bool orr_source_ends_inside_page(VideoSource *source);

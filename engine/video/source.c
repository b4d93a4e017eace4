#include "engine/video/source.h"

#include "engine/data/streams.h"

#include "engine/os/paths.h"
#include <errno.h>
#include <libavutil/error.h>
#include <libavutil/mem.h>
#include <stdlib.h>
#include <string.h>

enum { BUFFER_BYTES = 1 << 16, SEEK_STRIDE_BYTES = 1 << 19 };
enum { OGG_HEADER_BYTES = 27, OGG_LONGEST_PAGE_BYTES = OGG_HEADER_BYTES + 255 + 255 * 255 };

static bool fail_with_errno(const VideoFile *file, OrrError *error)
{
    return orr_fail(error, "%s: cannot be read (%s)", file->shown, strerror(errno));
}

/* A zip is unpacked all the way to a new place, so go in strides that a skip can come between. */
static bool move_stream(VideoSource *source)
{
    while (source->stream_position != source->position) {
        int64_t next = source->position < source->stream_position
                           ? 0
                           : FFMIN(source->position, source->stream_position + SEEK_STRIDE_BYTES);
        if (*source->file->cancelled ||
            !orr_mods_stream_seek(source->stream, (uint64_t)next, &source->fault))
            return false;
        source->stream_position = next;
    }
    return true;
}

static int64_t read_stream(VideoSource *source, uint8_t *bytes, size_t size)
{
    if (!move_stream(source))
        return -1;
    int64_t got = orr_mods_stream_read(source->stream, bytes, size, &source->fault);
    source->stream_position += FFMAX(got, 0);
    return got;
}

static int64_t read_disk(VideoSource *source, uint8_t *bytes, size_t size)
{
    int64_t got =
        orr_os_descriptor_read(source->descriptor, bytes, size, (uint64_t)source->position);
    if (got < 0)
        fail_with_errno(source->file, &source->fault);
    return got;
}

static int read_bytes(void *context, uint8_t *bytes, int size)
{
    VideoSource *source = context;
    if (*source->file->cancelled || source->failed)
        return AVERROR_EXIT;
    if (source->position >= source->size)
        return AVERROR_EOF;
    int64_t got = (source->stream ? read_stream : read_disk)(source, bytes, (size_t)size);
    source->failed = got < 0;
    source->position += FFMAX(got, 0);
    return got > 0 ? (int)got : got == 0 ? AVERROR_EOF : AVERROR(EIO);
}

/* FFmpeg turns every other kind of seek into one of these two. */
static int64_t seek(void *context, int64_t offset, int whence)
{
    VideoSource *source = context;
    if (whence & AVSEEK_SIZE)
        return source->size;
    if ((whence & ~AVSEEK_FORCE) != SEEK_SET || offset < 0)
        return AVERROR(EINVAL);
    return source->position = offset;
}

static bool open_disk(VideoSource *source, OrrError *error)
{
    OrrPathInfo info;
    source->descriptor = orr_os_descriptor_open(source->file->path, true, &info);
    if (info.kind == ORR_PATH_NONE)
        return fail_with_errno(source->file, error);
    source->size = (int64_t)info.size;
    return info.kind == ORR_PATH_FILE ||
           orr_fail(error, "%s: is %s, not a video file", source->file->shown,
                    info.kind == ORR_PATH_FOLDER ? "a folder" : "a pipe or a device");
}

static bool open_stream(VideoSource *source, OrrError *error)
{
    source->stream = orr_mods_stream_open(source->file->mods, source->file->path, error);
    if (source->stream)
        source->size = (int64_t)orr_mods_stream_size(source->stream);
    return source->stream;
}

bool orr_source_open(VideoSource *source, const VideoFile *file, OrrError *error)
{
    *source = (VideoSource){.file = file, .descriptor = -1};
    if (!(file->mods ? open_stream : open_disk)(source, error))
        return false;
    if (source->size <= 0)
        return orr_fail(error, "%s: is empty", file->shown);
    uint8_t *buffer = av_malloc(BUFFER_BYTES);
    source->io = avio_alloc_context(buffer, BUFFER_BYTES, 0, source, read_bytes, NULL, seek);
    ORR_ASSERT(buffer && source->io, "out of memory");
    return true;
}

void orr_source_close(VideoSource *source)
{
    if (!source->file)
        return;
    if (source->io)
        av_freep(&source->io->buffer);
    avio_context_free(&source->io);
    orr_mods_stream_close(source->stream);
    orr_os_descriptor_close(source->descriptor);
    source->file = NULL;
}

static bool page_is_whole(const uint8_t *page, int room)
{
    if (room < OGG_HEADER_BYTES || room < OGG_HEADER_BYTES + page[OGG_HEADER_BYTES - 1])
        return false;
    int segments = page[OGG_HEADER_BYTES - 1], size = OGG_HEADER_BYTES + segments;
    for (int i = 0; i < segments; i++)
        size += page[OGG_HEADER_BYTES + i];
    return size <= room;
}

bool orr_source_ends_inside_page(VideoSource *source)
{
    uint8_t *tail = orr_alloc(OGG_LONGEST_PAGE_BYTES, 1);
    avio_seek(source->io, FFMAX(source->size - OGG_LONGEST_PAGE_BYTES, 0), SEEK_SET);
    int size = avio_read(source->io, tail, OGG_LONGEST_PAGE_BYTES);
    int start = FFMAX(size, 0) - 4;
    while (start >= 0 && memcmp(tail + start, "OggS", 4) != 0)
        start--;
    bool is_whole = start >= 0 && page_is_whole(tail + start, size - start);
    free(tail);
    return !is_whole;
}

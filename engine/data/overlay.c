/* PHYSFS_mountMemory on a changed copy would be shorter, but it needs the whole file in memory, and
 * in PhysicsFS 3.0.2 it leaks. */
#include "engine/data/overlay.h"

#include <fcntl.h>
#include <physfs.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    PHYSFS_Io io;
    Overlay overlay;
    int descriptor;
    uint64_t position, length;
} Reader;

static PHYSFS_sint64 read_bytes(PHYSFS_Io *io, void *bytes, PHYSFS_uint64 wanted)
{
    Reader *reader = io->opaque;
    ssize_t count = pread(reader->descriptor, bytes, wanted, (off_t)reader->position);
    if (count < 0) {
        PHYSFS_setErrorCode(PHYSFS_ERR_IO);
        return -1;
    }
    const Overlay *overlay = &reader->overlay;
    uint64_t began = reader->position, end = overlay->start + overlay->size;
    reader->position += (uint64_t)count;
    uint64_t from = began > overlay->start ? began : overlay->start;
    uint64_t to = reader->position < end ? reader->position : end;
    if (from < to)
        memcpy((char *)bytes + (from - began), overlay->bytes + (from - overlay->start), to - from);
    return count;
}

static int seek(PHYSFS_Io *io, PHYSFS_uint64 position)
{
    Reader *reader = io->opaque;
    if (position > reader->length) {
        PHYSFS_setErrorCode(PHYSFS_ERR_PAST_EOF);
        return 0;
    }
    reader->position = position;
    return 1;
}

static PHYSFS_sint64 tell(PHYSFS_Io *io)
{
    return (PHYSFS_sint64)((const Reader *)io->opaque)->position;
}

static PHYSFS_sint64 length_of(PHYSFS_Io *io)
{
    return (PHYSFS_sint64)((const Reader *)io->opaque)->length;
}

static void destroy(PHYSFS_Io *io)
{
    Reader *reader = io->opaque;
    close(reader->descriptor);
    free(reader);
}

static PHYSFS_Io *create(int descriptor, Overlay overlay);

static PHYSFS_Io *duplicate(PHYSFS_Io *io)
{
    const Reader *reader = io->opaque;
    return create(fcntl(reader->descriptor, F_DUPFD_CLOEXEC, 0), reader->overlay);
}

/* Takes over the descriptor. NULL if that is -1. */
static PHYSFS_Io *create(int descriptor, Overlay overlay)
{
    if (descriptor < 0) {
        PHYSFS_setErrorCode(PHYSFS_ERR_OS_ERROR);
        return NULL;
    }
    off_t length = lseek(descriptor, 0, SEEK_END);
    Reader *reader = orr_alloc(1, sizeof *reader);
    *reader = (Reader){.io = {.opaque = reader,
                              .read = read_bytes,
                              .seek = seek,
                              .tell = tell,
                              .length = length_of,
                              .duplicate = duplicate,
                              .destroy = destroy},
                       .overlay = overlay,
                       .descriptor = descriptor,
                       .length = length > 0 ? (uint64_t)length : 0};
    return &reader->io;
}

bool orr_overlay_mount(const char *path, Overlay overlay, const char *mount_point)
{
    PHYSFS_Io *io = create(open(path, O_RDONLY | O_CLOEXEC), overlay);
    if (!io)
        return false;
    bool mounted = PHYSFS_mountIo(io, path, mount_point, 1);
    if (!mounted)
        destroy(io);
    return mounted;
}

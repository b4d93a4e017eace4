#include <orrery/os.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    WRITER_WAIT_MS = 500, /* a script may start the two ends of a named pipe in either order */
    FIRST_READ_SIZE = 1 << 16
};

FILE *orr_os_open(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return NULL;
    (void)poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, WRITER_WAIT_MS);
    (void)fcntl(descriptor, F_SETFL, 0);
    FILE *file = fdopen(descriptor, "rb");
    ORR_ASSERT(file, "out of memory");
    return file;
}

void *orr_os_read(const char *path, size_t limit, size_t *size, OrrError *error)
{
    FILE *file = orr_os_open(path);
    if (!file) {
        orr_fail(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    char *bytes = NULL;
    *size = 0;
    do {
        size_t room = 2 * *size + FIRST_READ_SIZE;
        room = room > limit ? limit + 1 : room;
        char *grown = realloc(bytes, room);
        ORR_ASSERT(grown, "out of memory");
        bytes = grown;
        *size += fread(bytes + *size, 1, room - *size, file);
    } while (*size <= limit && !feof(file) && !ferror(file));
    if (ferror(file)) {
        orr_fail(error, "%s: %s", path, strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    (void)fclose(file);
    return bytes;
}

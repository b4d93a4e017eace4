#include <orrery/os.h>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { WRITER_WAIT_MS = 500 }; /* a script may start the ends of a named pipe in either order */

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

FILE *orr_os_create(const char *path, OrrIfExists if_exists)
{
    return fopen(path, if_exists == ORR_IF_EXISTS_FAIL ? "wxe" : "we");
}

bool orr_os_rename(const char *path, const char *new_path)
{
    return rename(path, new_path) == 0;
}

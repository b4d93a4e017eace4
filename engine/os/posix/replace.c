/* The one way in which a whole file is written. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for realpath */

#include <orrery/os.h>

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *bytes;
    size_t size;
} Contents;

static bool write_all(int file, Contents contents)
{
    for (size_t done = 0; done < contents.size;) {
        ssize_t written = write(file, contents.bytes + done, contents.size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written < 0 ? 0 : (size_t)written;
    }
    return true;
}

/* Gives 0 or an errno. Some file systems report a full disk only at the sync or the close. */
static int write_file(const char *path, int flags, mode_t mode, OrrFileLife life, Contents contents)
{
    int file = open(path, O_WRONLY | O_CLOEXEC | flags, mode);
    if (file < 0)
        return errno;
    int cause =
        write_all(file, contents) && (life == ORR_FILE_PASSING || fsync(file) == 0) ? 0 : errno;
    return close(file) != 0 && cause == 0 ? errno : cause;
}

/* Makes the rename last through a power cut. Not every file system can, and the file is whole
 * either way. */
static void sync_folder_of(char *path)
{
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder);
        (void)close(folder);
    }
}

int orr_os_replace(const char *path, const void *bytes, size_t size, OrrFileLife life)
{
    Contents contents = {bytes, size};
    /* A rename would put a file in the place of a device, a pipe or a link, or of the file that
     * the program's own output goes to. */
    struct stat found;
    bool exists = stat(path, &found) == 0;
    if (exists && (!S_ISREG(found.st_mode) || strncmp(path, "/dev/std", 8) == 0 ||
                   strncmp(path, "/dev/fd/", 8) == 0))
        return write_file(path, O_APPEND, 0, ORR_FILE_PASSING, contents);
    static atomic_uint drafts; /* two threads may be writing to one path */
    char real[PATH_MAX], draft[PATH_MAX];
    if (realpath(path, real))
        path = real;
    if (snprintf(draft, sizeof draft, "%s.%ld-%u.part", path, (long)getpid(),
                 atomic_fetch_add(&drafts, 1)) >= PATH_MAX)
        return ENAMETOOLONG;
    (void)unlink(draft);
    int cause =
        write_file(draft, O_CREAT | O_EXCL, exists ? found.st_mode & 0666 : 0666, life, contents);
    if (cause == 0 && rename(draft, path) != 0)
        cause = errno;
    if (cause != 0)
        (void)unlink(draft);
    else if (life == ORR_FILE_LASTING)
        sync_folder_of(draft);
    return cause;
}

int orr_os_append(const char *path, const void *bytes, size_t size)
{
    return write_file(path, O_APPEND, 0, ORR_FILE_LASTING, (Contents){bytes, size});
}

#include "engine/os/paths.h"

#include <orrery/text.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int64_t nanoseconds(struct timespec time)
{
    const int64_t ns_per_s = 1000000000, latest_s = INT64_MAX / ns_per_s - 1;
    int64_t seconds = time.tv_sec < 0 ? 0 : time.tv_sec > latest_s ? latest_s : time.tv_sec;
    return seconds * ns_per_s + time.tv_nsec;
}

static OrrPathInfo describe(int failure, const struct stat *status)
{
    if (failure)
        return (OrrPathInfo){0};
    OrrPathKind kind = S_ISREG(status->st_mode)   ? ORR_PATH_FILE
                       : S_ISDIR(status->st_mode) ? ORR_PATH_FOLDER
                       : S_ISLNK(status->st_mode) ? ORR_PATH_LINK
                                                  : ORR_PATH_OTHER;
    return (OrrPathInfo){
        kind,           (uint64_t)status->st_size,    status->st_dev,
        status->st_ino, nanoseconds(status->st_mtim), nanoseconds(status->st_ctim)};
}

OrrPathInfo orr_os_path(const char *path)
{
    struct stat status;
    return describe(stat(path, &status), &status);
}

OrrPathInfo orr_os_link(const char *path)
{
    struct stat status;
    return describe(lstat(path, &status), &status);
}

bool orr_os_may_read(const char *path)
{
    return access(path, R_OK) == 0;
}

bool orr_os_may_write(const char *path)
{
    return access(path, W_OK) == 0;
}

bool orr_os_remove(const char *path)
{
    return unlink(path) == 0;
}

bool orr_os_program_path(char *path, size_t size)
{
    ssize_t length = readlink("/proc/self/exe", path, size - 1);
    path[length < 0 ? 0 : length] = '\0';
    return length >= 0;
}

bool orr_os_folder_address(const char *path, char *address, size_t size)
{
    static const char plain[] =
        "/-_.0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    char here[ORR_OS_PATH_SIZE] = "", whole[ORR_OS_PATH_SIZE];
    if (path[0] != '/' && !getcwd(here, sizeof here))
        return false;
    orr_text_format(whole, sizeof whole, "%s%s%s", here, here[0] ? "/" : "", path);
    size_t used = (size_t)snprintf(address, size, "file://");
    for (const unsigned char *at = (const unsigned char *)whole; *at && used < size; at++)
        used += (size_t)snprintf(address + used, size - used, strchr(plain, *at) ? "%c" : "%%%02X",
                                 *at);
    return true;
}

size_t orr_os_root_length(const char *path)
{
    return path[0] == '/';
}

int orr_os_descriptor_open(const char *path, bool follows_link, OrrPathInfo *info)
{
    int descriptor =
        open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY | (follows_link ? 0 : O_NOFOLLOW));
    struct stat status;
    *info = describe(descriptor < 0 || fstat(descriptor, &status) != 0, &status);
    return descriptor;
}

int64_t orr_os_descriptor_read(int descriptor, void *bytes, size_t size, uint64_t offset)
{
    ssize_t got;
    do
        got = pread(descriptor, bytes, size, (off_t)offset);
    while (got < 0 && errno == EINTR);
    return got;
}

void orr_os_descriptor_close(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

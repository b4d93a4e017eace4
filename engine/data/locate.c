/* Finds files that are installed with the running program. Linux only: it reads /proc. Any thread.
 */
#include <orrery/mods.h>

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool orr_mods_locate(const char *relative, char *path, size_t size, OrrError *error)
{
    char program[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", program, sizeof program - 1);
    if (length < 0)
        return orr_fail(error, "cannot tell where this program is: %s", strerror(errno));
    program[length] = '\0';
    while (length-- > 0) {
        if (program[length] != '/')
            continue;
        int written = snprintf(path, size, "%.*s/%s", (int)length, program, relative);
        if (written > 0 && (size_t)written < size && access(path, F_OK) == 0)
            return true;
    }
    return orr_fail(error, "%s is missing: no folder above %s has it", relative, program);
}

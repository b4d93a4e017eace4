/* Finds files that are installed with the running program. Any thread. */
#include "engine/os/paths.h"
#include <orrery/mods.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool orr_mods_locate(const char *relative, char *path, size_t size, OrrError *error)
{
    char program[ORR_OS_PATH_SIZE];
    if (!orr_os_program_path(program, sizeof program))
        return orr_fail(error, "cannot tell where this program is: %s", strerror(errno));
    size_t length = strlen(program);
    while (length-- > 0) {
        if (program[length] != '/')
            continue;
        int written = snprintf(path, size, "%.*s/%s", (int)length, program, relative);
        if (written > 0 && (size_t)written < size && orr_os_path(path).kind != ORR_PATH_NONE)
            return true;
    }
    return orr_fail(error, "%s is missing: no folder above %s has it", relative, program);
}

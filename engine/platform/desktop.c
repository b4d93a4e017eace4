/* Hands a folder to the desktop's file manager. Main thread only. */
#include "engine/os/paths.h"
#include <orrery/window.h>

#include <SDL.h>
#include <errno.h>
#include <string.h>

bool orr_window_show_folder(const char *path, OrrError *error)
{
    char address[3 * ORR_OS_PATH_SIZE + 8];
    if (!orr_os_folder_address(path, address, sizeof address))
        return orr_fail(error, "%s: %s", path, strerror(errno));
    return SDL_OpenURL(address) == 0 ||
           orr_fail(error, "%s: no file manager would open it (%s)", path, SDL_GetError());
}

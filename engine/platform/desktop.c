/* Hands a folder to the desktop's file manager. Main thread only. */
#include "engine/os/paths.h"
#include <orrery/text.h>
#include <orrery/window.h>

#include <SDL.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

bool orr_window_show_folder(const char *path, OrrError *error)
{
    char here[PATH_MAX] = "", whole[PATH_MAX], address[3 * PATH_MAX + 8] = "file://";
    if (path[0] != '/' && !orr_os_working_folder(here, sizeof here))
        return orr_fail(error, "%s: %s", path, strerror(errno));
    orr_text_format(whole, sizeof whole, "%s%s%s", here, here[0] ? "/" : "", path);
    size_t used = strlen(address);
    for (const unsigned char *at = (const unsigned char *)whole; *at; at++)
        used += (size_t)snprintf(address + used, sizeof address - used,
                                 SDL_isalnum(*at) || strchr("/-_.", *at) ? "%c" : "%%%02X", *at);
    return SDL_OpenURL(address) == 0 ||
           orr_fail(error, "%s: no file manager would open it (%s)", path, SDL_GetError());
}

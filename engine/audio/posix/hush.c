/* ALSA prints a dozen lines for each device that is not there, and a missing device is looked for
 * again and again. It is reached by name, so that it need not be installed. */
#include "engine/audio/device.h"

#include <SDL_loadso.h>
#include <string.h>

typedef void AlsaErrorFn(const char *file, int line, const char *function, int code,
                         const char *format, ...);

static void ignore(const char *file, int line, const char *function, int code, const char *format,
                   ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

void orr_device_hush_system(void)
{
    /* Never unloaded, or the handler would be forgotten between searches. */
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *symbol = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(AlsaErrorFn *);
    memcpy(&set_handler, &symbol, sizeof set_handler);
    if (symbol)
        set_handler(ignore);
}

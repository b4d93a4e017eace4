#include "engine/os/windows/win32.h"

#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct OrrLocale {
    int threading;
    char name[];
};

/* The old C library, msvcrt.dll, has one locale for all threads. There, a program that has set
 * another sees it change for the while. The game and the tool never set one. */
OrrLocale *orr_os_enter_plain_locale(void)
{
    const char *name = setlocale(LC_ALL, NULL);
    if (strcmp(name, "C") == 0)
        return NULL;
    OrrLocale *before = orr_alloc(1, sizeof *before + strlen(name) + 1);
    memcpy(before->name, name, strlen(name));
    before->threading = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    (void)setlocale(LC_ALL, "C");
    return before;
}

void orr_os_leave_plain_locale(OrrLocale *before)
{
    if (!before)
        return;
    (void)setlocale(LC_ALL, before->name);
    if (before->threading != -1)
        _configthreadlocale(before->threading);
    free(before);
}

static char language[LOCALE_NAME_MAX_LENGTH];

/* Windows says "pt-BR", and puts a script in the middle of a few, as in "sr-Latn-RS". */
static void ask_language(void)
{
    LCID id = MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT);
    char tongue[16], country[16];
    if (GetLocaleInfoA(id, LOCALE_SISO639LANGNAME, tongue, sizeof tongue) &&
        GetLocaleInfoA(id, LOCALE_SISO3166CTRYNAME, country, sizeof country))
        (void)snprintf(language, sizeof language, "%s_%s", tongue, country);
}

const char *orr_os_language(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, ask_language);
    return language;
}

OrrDate orr_os_local_date(int64_t seconds)
{
    struct tm local;
    if (_localtime64_s(&local, &(__time64_t){seconds}) != 0)
        return (OrrDate){.year = 1970, .month = 1, .day = 1};
    return (OrrDate){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday,
                     local.tm_hour,        local.tm_min,     local.tm_sec};
}

#include <orrery/os.h>
#include <orrery/text.h>

#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static locale_t plain;

static void create(void)
{
    plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    ORR_ASSERT(plain, "out of memory");
}

OrrLocale *orr_os_enter_plain_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create);
    return (OrrLocale *)uselocale(plain);
}

void orr_os_leave_plain_locale(OrrLocale *before)
{
    uselocale((locale_t)before);
}

/* From the environment and not from setlocale, which needs that locale to be installed. */
static const char *locale_of_messages(void)
{
    for (const char *const *name = (const char *const[]){"LC_ALL", "LC_MESSAGES", "LANG", NULL};
         *name; name++) {
        const char *value = getenv(*name);
        if (value && value[0])
            return value;
    }
    return "";
}

/* By gettext's rule: the list in LANGUAGE, which desktops set, counts in any locale but C. */
const char *orr_os_language(void)
{
    static _Thread_local char first[64];
    const char *locale = locale_of_messages(), *list = getenv("LANGUAGE");
    int length = list ? (int)strcspn(list, ":") : 0;
    if (length == 0 || !locale[0] || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)
        return locale;
    return orr_text_format(first, sizeof first, "%.*s", length, list);
}

OrrDate orr_os_local_date(int64_t seconds)
{
    struct tm local = {.tm_year = 70, .tm_mday = 1};
    localtime_r(&(time_t){seconds}, &local);
    return (OrrDate){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday,
                     local.tm_hour,        local.tm_min,     local.tm_sec};
}

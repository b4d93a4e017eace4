#include <orrery/os.h>

#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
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
const char *orr_os_language(void)
{
    for (const char *const *name = (const char *const[]){"LC_ALL", "LC_MESSAGES", "LANG", NULL};
         *name; name++) {
        const char *value = getenv(*name);
        if (value && value[0])
            return value;
    }
    return "";
}

OrrDate orr_os_local_date(int64_t seconds)
{
    struct tm local = {.tm_year = 70, .tm_mday = 1};
    localtime_r(&(time_t){seconds}, &local);
    return (OrrDate){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday,
                     local.tm_hour,        local.tm_min,     local.tm_sec};
}

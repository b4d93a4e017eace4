#include "engine/base/plain_locale.h"

#include <orrery/base.h>

#include <pthread.h>

static locale_t plain;

static void create(void)
{
    plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    ORR_ASSERT(plain, "out of memory");
}

locale_t orr_plain_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create);
    return plain;
}

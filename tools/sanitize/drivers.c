/* Lets the sanitizers work beside a GL driver that was not built for them. It is linked into every
 * program that can open a window, in sanitized builds only. */
#include <dlfcn.h>

/* Mesa keeps memory in its own globals, which would read as a leak once it was unloaded. */
int dlclose(void *handle)
{
    (void)handle;
    return 0;
}

const char *__tsan_default_suppressions(void); /* NOLINT(bugprone-reserved-identifier) */

/* Mesa's threads synchronise in ways that ThreadSanitizer cannot see, so what Mesa itself asks of
 * the C library is overlooked. The same calls from any other code are watched. */
const char *__tsan_default_suppressions(void) /* NOLINT(bugprone-reserved-identifier) */
{
    return "called_from_lib:swrast_dri.so\n"
           "called_from_lib:libgallium\n"
           "called_from_lib:libLLVM\n";
}

const char *__asan_default_options(void); /* NOLINT(bugprone-reserved-identifier) */

/* The leak checker now and then misjudges where a loaded library's thread-local data lies, and
 * crashes on reading it. */
const char *__asan_default_options(void) /* NOLINT(bugprone-reserved-identifier) */
{
    return "intercept_tls_get_addr=0";
}

const char *__lsan_default_suppressions(void); /* NOLINT(bugprone-reserved-identifier) */

/* SDL leaves D-Bus's own tables in place, since other code in the process may use them. */
const char *__lsan_default_suppressions(void) /* NOLINT(bugprone-reserved-identifier) */
{
    return "leak:libdbus-1\n";
}

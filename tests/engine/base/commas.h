/* A locale in which one and a half is "1,5", built in the test's own folder. */
#pragma once

#include "support/test.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

/* Sets it for numbers. Skips the test and gives false where it cannot be built. */
static inline bool test_use_decimal_commas(void)
{
    const char *source = test_write_file(
        "source",
        "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    test_run("localedef -c -i '%s' '%s/commas'", source, test_folder());
    setenv("LOCPATH", test_folder(), 1);
    if (!setlocale(LC_NUMERIC, "commas") && !setlocale(LC_NUMERIC, "German" /* Windows's */)) {
        test_skip("localedef");
        return false;
    }
    ck_assert_str_eq(localeconv()->decimal_point, ",");
    return true;
}

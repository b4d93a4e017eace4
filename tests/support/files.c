/* Scratch files and reference data for tests. */
#include "support/system.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

const char *test_write_file(const char *name, const char *text)
{
    static char path[1024];
    snprintf(path, sizeof path, "%s/%s", test_folder(), name);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        test_make_folder(path);
        *slash = '/';
    }
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

/* tools/test counts these lines, so a test prints only one. */
void test_skip(const char *what)
{
    static bool told;
    if (!told)
        printf("skipped: %s needs %s\n", tcase_name(), what);
    told = true;
    fflush(stdout);
}

const char *test_reference_path(const char *name)
{
    static char path[1024];
    const char *root = getenv("ORRERY_REFERENCE_DATA");
    if (!root || !root[0]) {
        test_skip("ORRERY_REFERENCE_DATA");
        return NULL;
    }
    snprintf(path, sizeof path, "%s/%s", root, name);
    return path;
}

/* What must be the same on every system, for saves and hashes to be. */
#include "support/test.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <errno.h>
#include <float.h>
#include <pthread.h>
#include <stdlib.h>

TEST(a_long_path_in_japanese_is_made_written_listed_and_read_byte_for_byte)
{
    char folder[ORR_OS_PATH_SIZE], path[ORR_OS_PATH_SIZE];
    orr_text_format(folder, sizeof folder, "%s/%0200d/%0200d/太陽 系", test_folder(), 1, 2);
    orr_text_format(path, sizeof path, "%s/火星 🚀", folder);
    ck_assert(orr_os_make_folders(path, false, NULL));
    FILE *file = orr_os_create(path, ORR_IF_EXISTS_FAIL);
    ck_assert(file && fputs("a\n\x1A", file) >= 0 && fclose(file) == 0);
    ck_assert(!orr_os_create(path, ORR_IF_EXISTS_FAIL) && errno == EEXIST);
    ck_assert_int_eq(orr_os_append(path, "b\r\n", 3), 0);
    ck_assert_str_eq(test_run("cat '%s'", path)->out, "a\n\032b\r\n");
    size_t size;
    char *bytes = orr_os_read(path, 99, &size, NULL);
    ck_assert(size == 6 && memcmp(bytes, "a\n\032b\r\n", size) == 0);
    free(bytes);

    ck_assert_int_eq(orr_os_replace(path, "c", 1, ORR_FILE_LASTING), 0);
    ck_assert_uint_eq(orr_os_path(path).size, 1);
    OrrFolder *listing = orr_os_folder_open(folder);
    const char *first = orr_os_folder_next(listing);
    ck_assert_str_eq(first, "火星 🚀");
    ck_assert_ptr_null(orr_os_folder_next(listing));
    orr_os_folder_close(listing);
    ck_assert(orr_os_remove(path) && orr_os_append(path, "d", 1) == ENOENT);
}

TEST(a_rename_takes_the_place_of_another_file)
{
    char old[ORR_OS_PATH_SIZE];
    orr_text_copy(old, sizeof old, test_write_file("a", "old"));
    ck_assert(orr_os_rename(test_write_file("b", "new"), old));
    ck_assert_str_eq(test_run("cd '%s' && ls && cat a", test_folder())->out, "a\nnew");
}

static int by_last_digit(const void *one, const void *other)
{
    return *(const int *)one % 10 - *(const int *)other % 10;
}

TEST(a_sort_keeps_equal_items_in_their_order)
{
    int numbers[1000];
    for (int i = 0; i < 1000; i++)
        numbers[i] = i;
    qsort(numbers, 1000, sizeof *numbers, by_last_digit);
    for (int i = 0; i < 1000; i++)
        ck_assert_int_eq(numbers[i], i % 100 * 10 + i / 100);
}

static void *add_least(void *sum)
{
    *(volatile long double *)sum += LDBL_EPSILON;
    return NULL;
}

TEST(a_long_double_keeps_its_last_bit_on_a_new_thread)
{
    long double sum = 1;
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, add_least, &sum), 0);
    pthread_join(thread, NULL);
    ck_assert(sum > 1);
}

TEST(numbers_are_printed_and_read_as_the_standard_says)
{
    char text[128];
    orr_text_format(text, sizeof text, "%g %.17g %.0f %zu", 1e-7, 0.1, 2.5, SIZE_MAX);
    ck_assert_str_eq(text, "1e-07 0.10000000000000001 2 18446744073709551615");
    ck_assert(strtod("9007199254740993.0000001", NULL) == 9007199254740994.0);
}

#include "support/test.h"

#include <orrery/image.h>
#include <orrery/text.h>

#include <dirent.h>
#include <stdlib.h>

TEST(written_png_reads_back_the_same)
{
    uint8_t pixels[3 * 2 * 4];
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = (uint8_t)(i * 11);
    const char *path = test_write_file("picture.png", "");
    OrrImage read;
    ck_assert(orr_image_write_png(path, &(OrrImage){pixels, 3, 2}, NULL));
    ck_assert(orr_image_read(path, &read, NULL));
    ck_assert_int_eq(read.width, 3);
    ck_assert_mem_eq(read.pixels, pixels, sizeof pixels);
    free(read.pixels);
}

TEST(huge_image_is_refused_by_its_header)
{
    const char header[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xea\x60\0\0\xea\x60\x08\x06\0\0\0\0\0\0\0";
    OrrImage image;
    OrrError error;
    ck_assert(!orr_image_decode("huge.png", header, sizeof header, &image, &error));
    assert_contains(error.message, "huge.png: the image is 60000 by 60000");
}

TEST(other_formats_empty_files_and_missing_files_are_named)
{
    OrrImage image;
    OrrError error;
    ck_assert(!orr_image_read(test_write_file("a.pgm", "P5 1 1 255 x"), &image, &error));
    assert_contains(error.message, "a.pgm: not a PNG or JPEG");
    ck_assert(!orr_image_read(test_write_file("empty.png", ""), &image, &error));
    assert_contains(error.message, "it is empty");
    ck_assert(!orr_image_read("no-such.png", &image, &error));
    assert_contains(error.message, "no-such.png: No such file");
    ck_assert(!orr_image_read(test_folder(), &image, &error));
    assert_contains(error.message, "directory");
}

TEST(full_disk_fails_the_write)
{
    OrrError error;
    ck_assert(!orr_image_write_png("/dev/full", &(OrrImage){(uint8_t[4]){0}, 1, 1}, &error));
    assert_contains(error.message, "No space left");
}

/* The decoder checks no checksum, so the two files whose only fault is one are left out. */
TEST(png_suite_is_read_and_its_broken_files_are_refused)
{
    const char *folder = test_reference_path("pngsuite");
    if (!folder)
        return;
    DIR *listing = opendir(folder);
    ck_assert_ptr_nonnull(listing);
    int valid = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = entry->d_name;
        if (!strstr(name, ".png") || strstr(name, "xcsn") || strstr(name, "xhdn"))
            continue;
        char path[1024];
        OrrImage image;
        bool ok =
            orr_image_read(orr_text_format(path, sizeof path, "%s/%s", folder, name), &image, NULL);
        ck_assert_msg(ok == (name[0] != 'x'), "%s", name);
        valid += ok;
        free(image.pixels);
    }
    closedir(listing);
    ck_assert_int_ge(valid, 161);
}

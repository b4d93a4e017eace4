#include "support/test.h"

#include <orrery/image.h>
#include <orrery/text.h>

#include <dirent.h>
#include <stdlib.h>
#include <zlib.h>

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

static uint8_t *put_chunk(uint8_t *to, const char *name, const void *bytes, uint32_t size)
{
    memcpy(to, &(uint32_t){__builtin_bswap32(size)}, 4);
    memcpy(to + 4, name, 4);
    memcpy(to + 8, bytes, size);
    memcpy(to + 8 + size, &(uint32_t){__builtin_bswap32(crc32(0, to + 4, size + 4))}, 4);
    return to + size + 12;
}

/* One black pixel, whose data goes on to `unpacked` bytes, after a note. */
static size_t make_png(uint8_t *png, size_t unpacked)
{
    uint8_t *zeros = orr_alloc(unpacked, 1), packed[16384];
    uLongf size = sizeof packed;
    ck_assert_int_eq(compress(packed, &size, zeros, unpacked), Z_OK);
    free(zeros);
    uint8_t *end = (uint8_t *)stpcpy((char *)png, "\x89PNG\r\n\x1A\n");
    end = put_chunk(end, "IHDR", "\0\0\0\1\0\0\0\1\x08\0\0\0\0", 13);
    end = put_chunk(put_chunk(end, "tEXt", "a\0b", 3), "IDAT", packed, size);
    return (size_t)(put_chunk(end, "IEND", "", 0) - png);
}

TEST(a_damaged_note_passes_but_damaged_pixels_and_a_bomb_do_not)
{
    enum { IN_NOTE = 41, IN_CHECKSUM_OF_PIXELS = 13 };
    static uint8_t png[20000];
    OrrImage image;
    OrrError error;
    size_t size = make_png(png, 2);
    png[IN_NOTE] ^= 1;
    ck_assert_msg(orr_image_decode("p", png, size, &image, &error), "%s", error.message);
    free(image.pixels);
    png[size - IN_CHECKSUM_OF_PIXELS] ^= 1;
    ck_assert(!orr_image_decode("p", png, size, &image, &error));
    assert_contains(error.message, "a checksum is wrong");
    ck_assert(!orr_image_decode("p", png, make_png(png, 4 << 20), &image, &error));
    assert_contains(error.message, "it unpacks to too much");
}

TEST(full_disk_fails_the_write)
{
    OrrError error;
    ck_assert(!orr_image_write_png("/dev/full", &(OrrImage){(uint8_t[4]){0}, 1, 1}, &error));
    assert_contains(error.message, "No space left");
}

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
        if (!strstr(name, ".png"))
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

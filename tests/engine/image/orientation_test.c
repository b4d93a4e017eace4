/* Pictures that a camera has tagged with which way is up. */
#include "support/test.h"

#include <orrery/image.h>

#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

/* Big-endian TIFF with one tag, whose value is at VALUE_AT. */
enum { TAGS_SIZE = 26, VALUE_AT = 19, FILE_ROOM = 8192 };
static const uint8_t tags[TAGS_SIZE] = "MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1";

typedef struct {
    uint8_t bytes[FILE_ROOM];
    size_t size;
} File;

static void read_file(const char *path, File *file)
{
    FILE *stream = fopen(path, "rb");
    file->size = fread(file->bytes, 1, FILE_ROOM / 2, stream);
    fclose(stream);
}

static void insert(File *file, size_t at, const void *bytes, size_t size)
{
    memmove(file->bytes + at + size, file->bytes + at, file->size - at);
    memcpy(file->bytes + at, bytes, size);
    file->size += size;
}

/* As stored: abc
 *            def */
static const char *write_letters(void)
{
    uint8_t pixels[6][4] = {{0}};
    for (int i = 0; i < 6; i++)
        memset(pixels[i], 'a' + i, 4);
    const char *path = test_write_file("letters.png", "");
    ck_assert(orr_image_write_png(path, &(OrrImage){pixels[0], 3, 2}, NULL));
    return path;
}

TEST(a_png_is_shown_in_each_of_the_eight_ways_that_exif_names)
{
    static const char *const shown[] = {"abcdef", "abcdef", "cbafed", "fedcba", "defabc",
                                        "adbecf", "daebfc", "fcebda", "cfbead", "abcdef"};
    for (int orientation = 0; orientation <= 9; orientation++) {
        uint8_t chunk[12 + TAGS_SIZE] = {0, 0, 0, TAGS_SIZE, 'e', 'X', 'I', 'f'};
        memcpy(chunk + 8, tags, TAGS_SIZE);
        chunk[8 + VALUE_AT] = orientation;
        for (int i = 0; i < 4; i++)
            chunk[8 + TAGS_SIZE + i] = crc32(0, chunk + 4, 4 + TAGS_SIZE) >> (24 - 8 * i);
        File file;
        read_file(write_letters(), &file);
        insert(&file, 33, chunk, sizeof chunk);
        OrrImage image;
        ck_assert(orr_image_decode("picture", file.bytes, file.size, &image, NULL));
        ck_assert_int_eq(image.width, orientation >= 5 && orientation <= 8 ? 2 : 3);
        for (int i = 0; i < 6; i++)
            ck_assert_int_eq(image.pixels[4 * i], shown[orientation][i]);
        free(image.pixels);
    }
}

TEST(a_jpeg_on_its_side_has_its_left_in_the_north_whatever_comes_before_its_tags)
{
    if (test_run("command -v ffmpeg")->status != 0) {
        test_skip("ffmpeg");
        return;
    }
    const char *path = test_write_file("side.jpg", "");
    ck_assert_int_eq(test_run("ffmpeg -v error -y -f lavfi -i color=red:16x16,pad=32:16:0:0:blue "
                              "-frames:v 1 '%s'",
                              path)
                         ->status,
                     0);
    File file;
    read_file(path, &file);
    uint8_t segment[10 + TAGS_SIZE] = {0xFF, 0xE1, 0, 8 + TAGS_SIZE, 'E', 'x', 'i', 'f'};
    memcpy(segment + 10, tags, TAGS_SIZE);
    segment[10 + VALUE_AT] = 6;
    insert(&file, 2, segment, sizeof segment);
    insert(&file, 2, "\xFF\xFE\0\x07hello", 9);
    insert(&file, 2, "\xFF\xE0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0\xFF\xE1\0\x0Ahttp://n", 30);
    OrrImage image;
    ck_assert(orr_image_decode("picture", file.bytes, file.size, &image, NULL));
    ck_assert(image.width == 16 && image.height == 32);
    const uint8_t *north = image.pixels + 4 * (4 * 16 + 8),
                  *south = image.pixels + 4 * (28 * 16 + 8);
    ck_assert(north[0] > 200 && north[2] < 50 && south[2] > 200 && south[0] < 50);
    free(image.pixels);
}

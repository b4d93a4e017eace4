/* Reads and writes image files, with the limits that the decoder itself lacks. Any thread. */
#include "engine/image/orientation.h"
#include "engine/image/stb.h"
#include <orrery/os.h>

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { FILE_SIZE_LIMIT = 128 << 20, PNG_SIGNATURE_SIZE = 8, PNG_FRAME_SIZE = 12 };

/* Each scan of a progressive JPEG goes over the whole picture, and takes a few bytes to ask for.
 * Encoders write about ten. */
#define SCANNED_PIXEL_LIMIT (INT64_C(32) * ORR_IMAGE_SIDE_LIMIT * ORR_IMAGE_SIDE_LIMIT)

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool is_png(const uint8_t *bytes, size_t size)
{
    return size >= PNG_SIGNATURE_SIZE && memcmp(bytes, "\x89PNG", 4) == 0;
}

/* The decoder calls a huge PNG an unknown type, so its size is read here for a better message. */
static void measure_png(const uint8_t *bytes, size_t size, OrrImage *image)
{
    if (size >= 24 && is_png(bytes, size) && memcmp(bytes + 12, "IHDR", 4) == 0) {
        image->width = (int32_t)(big_endian(bytes + 16) & INT32_MAX);
        image->height = (int32_t)(big_endian(bytes + 20) & INT32_MAX);
    }
}

/* The decoder ignores checksums, so a damaged PNG would load as a wrong picture. A chunk whose name
 * starts with a small letter is only a note, and viewers pass over a damaged one. */
static const char *check_png(const uint8_t *bytes, size_t size, int *orientation)
{
    for (size_t at = PNG_SIGNATURE_SIZE; at + PNG_FRAME_SIZE <= size;) {
        uint32_t length = big_endian(bytes + at);
        const uint8_t *name = bytes + at + 4;
        if (memcmp(name, "IEND", 4) == 0)
            break;
        if (length > size - at - PNG_FRAME_SIZE)
            return "it is cut short";
        if (name[0] < 'a' && crc32(0, name, 4 + length) != big_endian(name + 4 + length))
            return "it is damaged: a checksum is wrong";
        if (memcmp(name, "eXIf", 4) == 0)
            *orientation = orr_orientation_of_tags(name + 4, length);
        at += length + PNG_FRAME_SIZE;
    }
    return NULL;
}

/* Follows the markers as far as the one that ends the picture. Cameras put other things after it.
 */
static const char *check_jpeg(const uint8_t *bytes, size_t size, const OrrImage *image,
                              int *orientation)
{
    enum {
        END = 0xD9,
        SCAN = 0xDA,
        FIRST_RESTART = 0xD0,
        APP1 = 0xE1,
        TAGS_AT = 4 + sizeof EXIF_MARK
    };
    int64_t scanned = 0;
    bool has_tags = false;
    for (size_t at = 0; at + 3 < size; at++) {
        uint8_t marker = bytes[at + 1];
        if (bytes[at] != 0xFF || marker == 0 || marker == 0xFF ||
            (marker >= FIRST_RESTART && marker < END))
            continue;
        if (marker == END)
            break;
        scanned += marker == SCAN ? (int64_t)image->width * image->height : 0;
        size_t length = 2 + (big_endian(bytes + at) & UINT16_MAX);
        /* Left to find them, libexif would give up at a comment or a table. */
        if (marker == APP1 && !has_tags && length > TAGS_AT && length <= size - at &&
            memcmp(bytes + at + 4, EXIF_MARK, sizeof EXIF_MARK) == 0) {
            *orientation = orr_orientation_of_tags(bytes + at + TAGS_AT, length - TAGS_AT);
            has_tags = true;
        }
        at += length - 1;
    }
    return scanned > SCANNED_PIXEL_LIMIT ? "it has too many scans" : NULL;
}

bool orr_image_decode(const char *name, const void *bytes, size_t size, OrrImage *image,
                      OrrError *error)
{
    *image = (OrrImage){0};
    if (size > FILE_SIZE_LIMIT)
        return orr_fail(error, "%s: an image file may be at most %d MB", name,
                        FILE_SIZE_LIMIT >> 20);
    OrrImage found = {0};
    const char *reason = size ? orr_stb_measure(bytes, (int)size, &found) : "it is empty";
    measure_png(bytes, size, &found);
    if (found.width > ORR_IMAGE_SIDE_LIMIT || found.height > ORR_IMAGE_SIDE_LIMIT)
        return orr_fail(error, "%s: the image is %d by %d pixels, and a side may be at most %d",
                        name, found.width, found.height, ORR_IMAGE_SIDE_LIMIT);
    int orientation = 0;
    if (!reason)
        reason = is_png(bytes, size) ? check_png(bytes, size, &orientation)
                                     : check_jpeg(bytes, size, &found, &orientation);
    if (!reason)
        reason = orr_stb_decode(bytes, (int)size, &found);
    if (reason)
        return orr_fail(error, "%s: not a PNG or JPEG image that can be read (%s)", name, reason);
    orr_orientation_apply(&found, orientation);
    *image = found;
    return true;
}

bool orr_image_read(const char *path, OrrImage *image, OrrError *error)
{
    *image = (OrrImage){0};
    size_t size;
    void *bytes = orr_os_read(path, FILE_SIZE_LIMIT, &size, error);
    bool decoded = bytes && orr_image_decode(path, bytes, size, image, error);
    free(bytes);
    return decoded;
}

bool orr_image_write_png(const char *path, const OrrImage *image, OrrError *error)
{
    ORR_ASSERT(image->pixels && image->width > 0 && image->height > 0, "the image is empty");
    int size = 0;
    unsigned char *bytes = orr_stb_encode_png(image, &size);
    ORR_ASSERT(bytes, "out of memory");
    int cause = orr_os_replace(path, bytes, (size_t)size, ORR_FILE_LASTING);
    free(bytes);
    return cause == 0 || orr_fail(error, "%s: %s", path, strerror(cause));
}

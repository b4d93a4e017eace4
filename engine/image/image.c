/* Reads and writes image files, with the limits that the decoder itself lacks. Any thread. */
#include "engine/image/stb.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_SIZE_LIMIT = 256 << 20, READ_SIZE = 1 << 16 };

static int32_t big_endian(const uint8_t *bytes)
{
    return (int32_t)((uint32_t)(bytes[0] & 0x7f) << 24 | (uint32_t)bytes[1] << 16 |
                     (uint32_t)bytes[2] << 8 | bytes[3]);
}

/* The decoder calls a huge PNG an unknown type, so its size is read here for a better message. */
static void measure_png(const uint8_t *bytes, size_t size, OrrImage *image)
{
    if (size >= 24 && memcmp(bytes, "\x89PNG", 4) == 0 && memcmp(bytes + 12, "IHDR", 4) == 0) {
        image->width = big_endian(bytes + 16);
        image->height = big_endian(bytes + 20);
    }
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
    if (!reason)
        reason = orr_stb_decode(bytes, (int)size, &found);
    if (reason)
        return orr_fail(error, "%s: not a PNG or JPEG image that can be read (%s)", name, reason);
    *image = found;
    return true;
}

bool orr_image_read(const char *path, OrrImage *image, OrrError *error)
{
    *image = (OrrImage){0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return orr_fail(error, "%s: %s", path, strerror(errno));
    uint8_t *bytes = NULL;
    uint32_t size = 0, capacity = 0;
    while (size <= FILE_SIZE_LIMIT && !feof(file) && !ferror(file)) {
        bytes = orr_grow(bytes, &capacity, size + READ_SIZE, 1);
        size += (uint32_t)fread(bytes + size, 1, READ_SIZE, file);
    }
    bool ok = ferror(file) ? orr_fail(error, "%s: %s", path, strerror(errno))
                           : orr_image_decode(path, bytes, size, image, error);
    fclose(file);
    free(bytes);
    return ok;
}

bool orr_image_write_png(const char *path, const OrrImage *image, OrrError *error)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return orr_fail(error, "%s: %s", path, strerror(errno));
    int size = 0;
    unsigned char *bytes = orr_stb_encode_png(image, &size);
    ORR_ASSERT(bytes, "out of memory");
    int cause = fwrite(bytes, 1, (size_t)size, file) == (size_t)size ? 0 : errno;
    if (fclose(file) != 0 && !cause)
        cause = errno;
    free(bytes);
    return !cause || orr_fail(error, "%s: %s", path, strerror(cause));
}

#include "engine/image/orientation.h"

#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>

int orr_orientation_of_tags(const uint8_t *bytes, size_t size)
{
    /* libexif wants the mark that a JPEG has before them. */
    uint8_t *marked = memcpy(orr_alloc(sizeof EXIF_MARK + size, 1), EXIF_MARK, sizeof EXIF_MARK);
    memcpy(marked + sizeof EXIF_MARK, bytes, size);
    ExifData *tags = exif_data_new_from_data(marked, (unsigned)(sizeof EXIF_MARK + size));
    free(marked);
    ORR_ASSERT(tags, "out of memory");
    const ExifEntry *tag = exif_content_get_entry(tags->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = tag && tag->format == EXIF_FORMAT_SHORT && tag->size >= 2
                          ? exif_get_short(tag->data, exif_data_get_byte_order(tags))
                          : 0;
    exif_data_unref(tags);
    return orientation;
}

void orr_orientation_apply(OrrImage *image, int orientation)
{
    if (orientation < 2 || orientation > 8)
        return;
    bool is_sideways = orientation >= 5;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    size_t width = (size_t)image->width, height = (size_t)image->height;
    uint8_t *pixels = orr_alloc(width * height, 4);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            size_t across = from_right ? width - 1 - x : x, down = from_bottom ? height - 1 - y : y;
            size_t to = is_sideways ? across * height + down : down * width + across;
            memcpy(pixels + 4 * to, image->pixels + 4 * (y * width + x), 4);
        }
    }
    free(image->pixels);
    *image = is_sideways ? (OrrImage){pixels, image->height, image->width}
                         : (OrrImage){pixels, image->width, image->height};
}

/* A camera keeps a picture as its sensor saw it, with an EXIF tag that says which way is up: 1 to
 * 8, or 0 for none. Any thread. */
#pragma once

#include <orrery/image.h>

/* With its NUL, what the tags follow in a JPEG. */
#define EXIF_MARK "Exif\0"

/* From the tags alone. */
int orr_orientation_of_tags(const uint8_t *bytes, size_t size);

/* Any other value leaves the image as it is. */
void orr_orientation_apply(OrrImage *image, int orientation);

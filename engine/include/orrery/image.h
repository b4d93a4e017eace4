/* Pictures in memory, and their files. Needs no window. Any thread. */
#pragma once

#include <orrery/mods.h>

ORR_BEGIN_DECLS

enum { ORR_IMAGE_SIDE_LIMIT = 8192 };

/* Rows from the top; four bytes a pixel: red, green, blue, alpha. Release `pixels` with free(). */
typedef struct {
    uint8_t *pixels;
    int32_t width, height;
} OrrImage;

/* PNG or JPEG, turned the way that its EXIF orientation says. One with a side over the limit, a
 * file of over 128 MB and a PNG with a wrong checksum are refused before they are decoded. `name`
 * is for the error. */
ORR_NODISCARD bool orr_image_decode(const char *name, const void *bytes, size_t size,
                                    OrrImage *image, OrrError *error);
/* The same, from a file or a pipe. After a failure of either, `*image` is zero. */
ORR_NODISCARD bool orr_image_read(const char *path, OrrImage *image, OrrError *error);
/* From the last mod that has the path; or, with `mods` NULL, as orr_image_read. */
ORR_NODISCARD bool orr_image_from_mods(const OrrMods *mods, const char *path, OrrImage *image,
                                       OrrError *error);
/* With its alpha. */
ORR_NODISCARD bool orr_image_write_png(const char *path, const OrrImage *image, OrrError *error);

ORR_END_DECLS

/* The one place where stb's image coders are compiled. Any thread. */
#include "engine/image/stb.h"

/* The analyser is shown only the declarations, so that it reports on this project's code alone. */
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

static const char *failure(void)
{
    const char *reason = stbi_failure_reason();
    return reason && *reason ? reason : "damaged";
}

const char *orr_stb_measure(const void *bytes, int size, OrrImage *image)
{
    return stbi_info_from_memory(bytes, size, &image->width, &image->height, NULL) ? NULL
                                                                                   : failure();
}

const char *orr_stb_decode(const void *bytes, int size, OrrImage *image)
{
    image->pixels = stbi_load_from_memory(bytes, size, &image->width, &image->height, NULL, 4);
    return image->pixels ? NULL : failure();
}

unsigned char *orr_stb_encode_png(const OrrImage *image, int *size)
{
    return stbi_write_png_to_mem(image->pixels, 0, image->width, image->height, 4, size);
}

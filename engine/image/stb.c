/* The one place where stb's image coders are compiled. Any thread. */
#include "engine/image/stb.h"

#include <stdlib.h>
#include <string.h>

/* The decoder unpacks a PNG's data to its end, however little of it the picture needs. */
static _Thread_local size_t largest_block;

static void *grow(void *block, size_t size)
{
    return size <= largest_block ? realloc(block, size) : NULL;
}

/* Zeroed, since a JPEG that lacks a scan leaves its part unwritten. */
#define STBI_MALLOC(size) calloc(1, size)
#define STBI_REALLOC grow
#define STBI_FREE free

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
    if (reason && strcmp(reason, "outofmem") == 0)
        return "it unpacks to too much";
    return reason && *reason ? reason : "damaged";
}

const char *orr_stb_measure(const void *bytes, int size, OrrImage *image)
{
    return stbi_info_from_memory(bytes, size, &image->width, &image->height, NULL) ? NULL
                                                                                   : failure();
}

const char *orr_stb_decode(const void *bytes, int size, OrrImage *image)
{
    enum { WIDEST_PIXEL = 8, SLACK = 1 << 20 };
    size_t rows_size = (size_t)image->height * ((size_t)image->width * WIDEST_PIXEL + 8);
    largest_block = 2 * ((size_t)size + rows_size) + SLACK;
    image->pixels = stbi_load_from_memory(bytes, size, &image->width, &image->height, NULL, 4);
    return image->pixels ? NULL : failure();
}

unsigned char *orr_stb_encode_png(const OrrImage *image, int *size)
{
    return stbi_write_png_to_mem(image->pixels, 0, image->width, image->height, 4, size);
}

/* stb's image coders as the engine builds them. They are not hardened, so only PNG and JPEG are
 * compiled, and they are private, so that a program can bring its own copy. Any thread. */
#pragma once

#include <orrery/image.h>

/* On failure each gives the reason, and otherwise NULL. */
const char *orr_stb_measure(const void *bytes, int size, OrrImage *image);
/* Of an image that has been measured. */
const char *orr_stb_decode(const void *bytes, int size, OrrImage *image);

/* Release the result with free(). */
unsigned char *orr_stb_encode_png(const OrrImage *image, int *size);

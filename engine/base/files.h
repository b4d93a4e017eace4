/* Reading and writing a file that a user has named, which may be a pipe or a device. Any thread. */
#pragma once

#include <orrery/base.h>

#include <stdio.h>

/* As fopen for reading, but a pipe that nothing writes to reads as empty, and does not wait for
 * ever. NULL with errno set. */
FILE *orr_files_open(const char *path);

/* The first `limit` bytes and one more, if there are that many, so that the caller can tell.
 * Release them with free(). NULL with an error that names the path. */
ORR_NODISCARD void *orr_files_read(const char *path, size_t limit, size_t *size, OrrError *error);

typedef enum {
    FILE_LASTING, /* waits for the disk, so that it is whole after a power cut too */
    FILE_PASSING  /* for one that is written again and again, and is worth nothing afterwards */
} FileLife;

/* Writes beside `path`, under a name that ends in ".part", and renames that. So whatever happens,
 * `path` is either as it was or whole. Gives 0 or an errno. */
ORR_NODISCARD int orr_files_replace(const char *path, const void *bytes, size_t size,
                                    FileLife life);

/* Reading a file that a user has named, which may be a pipe or a device. Any thread. */
#pragma once

#include <orrery/base.h>

#include <stdio.h>

/* As fopen for reading, but a pipe that nothing writes to reads as empty, and does not wait for
 * ever. NULL with errno set. */
FILE *orr_files_open(const char *path);

/* The first `limit` bytes and one more, if there are that many, so that the caller can tell.
 * Release them with free(). NULL with an error that names the path. */
ORR_NODISCARD void *orr_files_read(const char *path, size_t limit, size_t *size, OrrError *error);

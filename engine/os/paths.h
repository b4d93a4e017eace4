/* Paths and open files, for the engine alone. Any thread. */
#pragma once

#include <orrery/os.h>

/* These two are false, with errno set, if the system does not say. */
bool orr_os_program_path(char *path, size_t size);
bool orr_os_working_folder(char *path, size_t size);

/* For reading at any offset. It never waits for a pipe's writer. -1 with errno set. */
int orr_os_descriptor_open(const char *path, bool follows_link, OrrPathInfo *info);
int64_t orr_os_descriptor_read(int descriptor, void *bytes, size_t size, uint64_t offset);
/* -1 is ignored. */
void orr_os_descriptor_close(int descriptor);

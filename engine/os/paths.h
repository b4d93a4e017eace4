/* Paths and open files, for the engine alone. Any thread. */
#pragma once

#include <orrery/os.h>

/* These two are false, with errno set, if the system does not say. The address is what the desktop
 * takes to show that folder, and may be three times as long as its whole path. */
bool orr_os_program_path(char *path, size_t size);
bool orr_os_folder_address(const char *path, char *address, size_t size);

/* How much of a path names its root, such as "/" or "C:/". 0 if it is relative. */
size_t orr_os_root_length(const char *path);

/* Where this user's programs keep such files. False if the user has no home. */
ORR_NODISCARD bool orr_os_user_folder(OrrUserFolder which, char *path, size_t size);

/* One folder, whose parent exists. False with errno set. */
bool orr_os_make_folder(const char *path, bool for_this_user_alone);

/* For reading at any offset. It never waits for a pipe's writer. -1 with errno set. */
int orr_os_descriptor_open(const char *path, bool follows_link, OrrPathInfo *info);
int64_t orr_os_descriptor_read(int descriptor, void *bytes, size_t size, uint64_t offset);
/* -1 is ignored. */
void orr_os_descriptor_close(int descriptor);

/* Where the player's own files live. Any thread. */
#pragma once

#include <orrery/base.h>

/* Writes where the settings are kept, and makes the folder. */
ORR_NODISCARD bool app_find_settings(const char *user_dir, char *path, size_t size,
                                     OrrError *error);

/* The same for the folder of saves. */
ORR_NODISCARD bool app_find_saves(const char *user_dir, char *path, size_t size, OrrError *error);

ORR_NODISCARD bool app_find_mods(const char *user_dir, char *path, size_t size, OrrError *error);
ORR_NODISCARD bool app_find_screenshots(const char *user_dir, char *path, size_t size,
                                        OrrError *error);
ORR_NODISCARD bool app_find_log(const char *user_dir, char *path, size_t size, OrrError *error);

/* Writes a JSON file so that no reader ever sees half of it. Any thread. */
#pragma once

#include <orrery/os.h>

#include <jansson.h>

/* Takes `value`, and releases it. */
ORR_NODISCARD bool json_file_replace(const char *path, json_t *value, OrrFileLife life,
                                     OrrError *error);

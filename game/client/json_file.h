/* Writes a JSON file so that no reader ever sees half of it. Any thread. */
#pragma once

#include <orrery/base.h>

#include <jansson.h>

typedef enum {
    JSON_FILE_PASSING,
    JSON_FILE_LASTING /* waits for the disk, so that the file is whole after a power cut too */
} JsonFileKind;

/* Takes `value`, and releases it. */
ORR_NODISCARD bool json_file_replace(const char *path, json_t *value, JsonFileKind kind,
                                     OrrError *error);

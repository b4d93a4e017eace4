/* A struct with a field of every type, and short ways to write and read files of it. */
#pragma once

#include "support/test.h"

#include <orrery/save.h>

typedef struct {
    double real;
    int64_t whole;
    uint64_t bits;
    int32_t tool, stock[3];
    uint32_t mood, list_count;
    uint16_t list[4];
    uint8_t small;
    bool flag;
    char text[30];
} Sample;

extern const OrrFieldTable sample_fields;
extern const OrrSaveFormat sample_format;

/* "save" in the test's folder. */
const char *sample_path(void);
bool sample_save(Sample sample, OrrSaveNames names, OrrError *error);
bool sample_load(const char *path, OrrSaveNames names, Sample *sample, OrrError *error);

/* Reads a catalogue, and keeps what it was told. */
#pragma once

#include "game/catalog/catalog.h"
#include "support/test.h"

#include <stdio.h>

typedef struct {
    FILE *file;
    bool read;
    OrrError error;
    uint32_t count, skipped;
    CatalogBody bodies[32]; /* the first */
    char last_skip[400];
} Result;

/* Each result is valid until the next call. */
const Result *read_stream(FILE *file);
const Result *read_text(const char *text);

/* A quarter of the way round a circle of 4 au that stands on its edge: straight above the Sun. */
void assert_overhead(const Result *result, const char *name, const char *what);

/* Fills a struct from JSON, as its field table says. Any thread. */
#pragma once

#include <orrery/fields.h>
#include <orrery/text.h>

#include <jansson.h>

enum { KEY_PATH_SIZE = 256 };

typedef struct {
    const json_t *indices; /* kind, then id, to the record's index; NULL where there are none */
    bool skips_id;         /* the outermost `id` is not for the data to give */

    /* The fault, after a failure. */
    char path[KEY_PATH_SIZE]; /* as "orbit.e" or "parts[2].count"; empty for the whole */
    OrrError cause;
    const char *missing; /* the required key that the object at `path` lacks, if that is it */
} Decoder;

/* `value` is zeroed. */
ORR_NODISCARD bool orr_decode(Decoder *decoder, json_t *object, const OrrFieldTable *table,
                              void *value);

typedef struct {
    char text[ORR_COUNT(((OrrError *)0)->message) / 2];
} Hint;

/* `. Did you mean "earth"?`, or nothing if no name was near. */
Hint orr_hint_from(const OrrSuggestion *suggestion);
/* The same, from `names`, which end with NULL. If none is near, it lists them. */
Hint orr_hint_among(const char *typed, const char *const *names);

/* The place of `name` in `names`, which end with NULL; -1 if it is not there. */
int32_t orr_name_index(const char *name, const char *const *names);

/* Fills a struct from JSON, as its field table says. Any thread. */
#pragma once

#include <orrery/fields.h>
#include <orrery/text.h>

#include <jansson.h>

enum {
    KEY_PATH_SIZE = 256,
    HINT_CANDIDATES = 4000 /* so that many faults among many records do not take hours */
};

typedef struct Decoder {
    const json_t *indices;  /* kind, then id, to the record's index; NULL where there are none */
    bool skips_id;          /* the outermost `id` is not for the data to give */
    const json_t *computed; /* numbers that may be rounded to fit a whole field; may be NULL */
    /* Optional: is told of each key at fault, and gives whether the rest are still to be read. */
    bool (*report)(struct Decoder *decoder);
    void *context;

    /* The fault, after a failure. */
    char path[KEY_PATH_SIZE]; /* as "orbit.e" or "parts[2].count"; empty for the whole */
    OrrError cause;
    const char *missing; /* the required key that the object at `path` lacks, if that is it */
} Decoder;

/* `value` is zeroed. */
ORR_NODISCARD bool orr_decode(Decoder *decoder, json_t *object, const OrrFieldTable *table,
                              void *value);

/* Adds a number to an object that is to be Decoder.computed. */
void orr_decode_allow_rounding(json_t *computed, json_t *number);

typedef struct {
    char text[ORR_COUNT(((OrrError *)0)->message) / 2];
} Hint;

/* `. Did you mean "earth"?`, or nothing if no name was near. */
Hint orr_hint_from(const OrrSuggestion *suggestion);
/* The same, from `names`, which end with NULL. If none is near, it lists them. */
Hint orr_hint_among(const char *typed, const char *const *names);

/* The same, from the keys of an object, which may be NULL. It lists them only if they are few. */
Hint orr_hint_among_keys(const char *typed, json_t *object);

/* Adds a key to a path, and gives the length to cut it back to. */
size_t orr_path_enter(char path[KEY_PATH_SIZE], const char *key);

/* The place of `name` in `names`, which end with NULL; -1 if it is not there. */
int32_t orr_name_index(const char *name, const char *const *names);

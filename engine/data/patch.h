/* How one mod's record changes another's. Any thread. */
#pragma once

#include "engine/data/decode.h"

#define INHERIT_KEY "$inherit"
#define CLEAR_KEY "$clear"
#define OPTIONAL_KEY "$optional"

typedef struct {
    json_t *computed; /* gets each number that arithmetic made: see orr_decode_allow_rounding */
    size_t *copied;   /* grows by the values taken over from `old`, which inheritance multiplies */

    /* The fault, after a failure. */
    char path[KEY_PATH_SIZE];
    OrrError cause;
} Patcher;

/* A new reference to `old`, which may be NULL, as `patch` changes it; NULL on a fault. Objects
 * merge, an operator works on what is there, and anything else replaces. Neither argument is
 * changed. */
json_t *orr_patch(Patcher *patcher, json_t *old, json_t *patch);

/* Whether it is an object such as {"$add": 2}. */
bool orr_patch_is_operation(json_t *value);

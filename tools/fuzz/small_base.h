/* A base game cut down to a few records of each kind. It is made from the real one, so that it has
 * today's fields. Any thread. */
#pragma once

#include "game/content/content.h"

#define SMALL_BASE_FILE "data/small-base.json"

/* Gives a data file. Release it with json_decref. */
ORR_NODISCARD struct json_t *small_base_records(const Content *whole);

/* Adds a record of `whole` to a data file, with all that it names, but for what `base` has. `base`
 * may be NULL. */
void small_base_graft(const Content *whole, const Content *base, const char *kind, const char *id,
                      struct json_t *file);

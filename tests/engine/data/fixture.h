/* Mods written into the test's own folder, which becomes the current one. */
#pragma once

#include "support/test.h"

#include <orrery/mods.h>

/* Writes `text` with each ' turned into ", which keeps JSON in C readable. */
void put(const char *path, const char *text);

/* Writes id/mod.json. `more` is further members, such as ", 'requires': ['base']". */
void put_mod(const char *id, const char *more);

/* `names` are paths with spaces between them. */
OrrMods *try_open(const char *names, OrrError *error);
OrrMods *must_open(const char *names);
/* The error, valid until the next call. */
const char *open_error(const char *names);

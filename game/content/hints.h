/* What to tell someone who has used a name that is not known. Any thread. */
#pragma once

#include <orrery/text.h>

/* `. Did you mean "x"?` if a name is near, and then the names, as many as fit. It is "" where there
 * are none. */
typedef struct {
    char text[300];
} Hint;

/* Set `suggestion.typed`, offer every name, then take the hint. */
typedef struct {
    OrrSuggestion suggestion;
    char names[200];
    uint32_t count, listed;
} Hinter;

void hint_offer(Hinter *hinter, const char *name);
Hint hint_of(const Hinter *hinter);

/* The place of `name` among `names`, which end with NULL; else -1, with a hint unless that is NULL.
 */
int hint_choose(const char *const *names, const char *name, Hint *hint);

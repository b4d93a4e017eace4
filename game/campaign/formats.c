/* The version of saves and journals, and the steps that lead to it.
 *
 * A change to a field table that an old file would not survive (a field renamed, removed, or added
 * with a default other than zero) needs a step here. docs/players/saves.md says how. */
#include "game/campaign/header.h"
#include "game/campaign/version_1.h"

/* steps[n - 1] leads from version n to n + 1. NULL marks the present version. */
static OrrSaveStep *const steps[] = {migrate_from_version_1, NULL};

const OrrSaveFormat save_format = {"orrery-save", ORR_COUNT(steps), steps};
const OrrSaveFormat journal_format = {"orrery-journal", ORR_COUNT(steps), steps};

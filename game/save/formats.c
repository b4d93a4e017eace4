/* The version of saves and journals, and the steps that lead to it.
 *
 * A change to a field table that an old file would not survive (a field renamed, removed, or added
 * with a default other than zero) takes a new version and a step here. docs/saves.md shows one.
 *
 * No step can mend a change to what atlas_create makes of a seed, whether in its code or in the
 * base game's stars. That takes a new field of the header, whose 0 stands for the old way. */
#include "game/save/header.h"

/* steps[n - 1] leads from version n to n + 1. NULL marks the present version. */
static OrrSaveStep *const steps[] = {NULL};

const OrrSaveFormat save_format = {"orrery-save", ORR_COUNT(steps), steps};
const OrrSaveFormat journal_format = {"orrery-journal", ORR_COUNT(steps), steps};

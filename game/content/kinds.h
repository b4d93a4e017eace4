/* Every kind of record that data can have, with its fields. */
#pragma once

#include <orrery/mods.h>

typedef struct {
    const char *name;
    const OrrFieldTable *table;
} RecordKind;

/* Ends with a zero entry. */
extern const RecordKind record_kinds[];

/* Fails, with a suggestion, if a mod has a kind of record that is not among them. */
ORR_NODISCARD bool kinds_check(const OrrMods *mods, OrrError *error);

/* Between a record's id and its place among those of its kind. Any thread. */
#pragma once

#include <orrery/mods.h>

uint32_t orr_records_count(const OrrMods *mods, const char *kind);
/* NULL if there is no such place. */
const char *orr_records_id(const OrrMods *mods, const char *kind, int64_t index);
/* Fails, suggesting a near id. */
ORR_NODISCARD bool orr_records_find(const OrrMods *mods, const char *kind, const char *id,
                                    int64_t *index, OrrError *error);

/* A made-up catalogue with the shape of the real one: a main belt with its gaps and families, the
 * Hungarias, Hildas and Trojans, near-Earth objects, the Kuiper belt and comets. */
#pragma once

#include <orrery/base.h>

/* Writes a mod whose one catalogue has `count` rows, always the same. */
ORR_NODISCARD bool bodies_write_mod(const char *folder, uint32_t count, OrrError *error);

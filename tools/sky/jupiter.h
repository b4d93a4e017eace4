/* Periodic terms for Jupiter's four large moons, which go round too often for a table. The rates
 * are those of Lieske's theory E5; sizes and phases are fitted to rows from JPL Horizons. */
#pragma once

#include <orrery/base.h>

struct json_t;

/* Adds a record for each moon to `records`. `folder` has jovi_Io.csv and its like, with rows of a
 * Julian date and a position from Jupiter's centre, in au in the equatorial frame. Only those
 * before 2040 are used, which leaves the rest as a check. */
ORR_NODISCARD bool jupiter_fit_moons(const char *folder, struct json_t *records, OrrError *error);

/* The base game, with or without a mod of one data file, and an atlas of it. */
#pragma once

#include "game/content/content.h"
#include "support/test.h"

typedef struct {
    Content *content;
    Atlas *atlas;
    const StarSystem *sol;
} World;

/* `data` is the text of the mod's data file, with ' for each ", or NULL for no mod. */
World world_open(const char *data, uint32_t system_count);
void world_close(World world);
/* The error of loading such a mod, valid until the next call. */
const char *world_error(const char *data);

const Body *body_named(const StarSystem *system, const char *id);
/* Measured from its parent. */
OrrVec3 body_place(const StarSystem *system, const char *id, double julian_date);

double seconds_of(double julian_date);
double angle_between_deg(OrrVec3 a, OrrVec3 b);
OrrVec3 equatorial_to_ecliptic(OrrVec3 vector);
OrrVec3 toward(double ra_deg, double dec_deg);

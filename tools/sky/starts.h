/* From what a small body's record says, and what starts.json adds to it, to its whole path. */
#pragma once

#include "game/content/atlas.h"
#include "planets.h"

#include <orrery/mods.h>

enum { START_LIMIT = 128 };

typedef struct {
    char body[ID_SIZE];
    double epoch_jd, until_jd, a1, a2;
    double position_au[3], velocity_au_day[3];
    double earlier_epoch_jd, earlier_perihelion_jd;
} Start;

typedef struct {
    Start starts[START_LIMIT];
    uint32_t count;
} Starts;

ORR_NODISCARD bool starts_read(const OrrMods *mods, const char *path, Starts *starts,
                               OrrError *error);

ORR_NODISCARD bool starts_follow(const Starts *starts, const Planet *planets, const Body *body,
                                 double from_s, double to_s, Track *track, OrrError *error);

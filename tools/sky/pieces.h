/* Cuts a path into the longest pieces that keep to it, and writes them as an .eph file. */
#pragma once

#include "track.h"

typedef struct {
    const Track *track;
    double from_s, to_s;
    double share;       /* of its distance from its parent, that a position may be out by */
    const Track *earth; /* if given, it is kept closer when it passes near */
} PiecesDef;

ORR_NODISCARD bool pieces_write(const PiecesDef *def, const char *path, OrrError *error);

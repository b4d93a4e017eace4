/* What each cutscene shows and says. Times are in bars of its music. */
#pragma once

#include "tools/score/score.h"

enum { MOST_MOVES = 6, MOST_CAPTIONS = 4 };

/* Where the camera is at one end of a shot. */
typedef struct {
    double view_radii;   /* from the centre to the top edge, in radii of the subject */
    double x, y;         /* the subject's place, in half heights right of and below the centre */
    double tilt_degrees; /* as the map's */
    double
        phase_degrees; /* 0 has the star behind the camera, 90 to its left and -90 to its right */
    double hours;      /* since the start of 2050 */
    double pallor;     /* 1 drains all colour */
} Framing;

typedef struct {
    const char *subject; /* a body of Sol; NULL ends the list */
    double from_bar;     /* it lasts until the next, and dissolves into it */
    Framing first, last;
    /* How the move is spread over the shot: 1 is evenly, and more gets most of it done early. */
    double haste;
    bool shows_orbits;
} CameraMove;

typedef struct {
    const char *text; /* NULL ends the list */
    double from_bar, to_bar;
    float x, y; /* of its centre, on a picture of 1280 by 720 */
} Caption;

typedef struct {
    const char *name;
    double bars;
    Finish (*compose)(Tape *tape);
    CameraMove moves[MOST_MOVES + 1];
    Caption captions[MOST_CAPTIONS + 1];
    Caption title; /* stays to the end */
    const char *subtitle;
    uint32_t rule_colour; /* of the line under the title */
} Script;

extern const Script scripts[3];

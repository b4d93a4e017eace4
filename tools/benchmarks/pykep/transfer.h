/* What orrery-bench and orrery-bench-pykep pass in files, each of which is an array of one of
 * these. */
#pragma once

typedef struct {
    double position[3], velocity[3];
} PykepBody;

typedef struct {
    PykepBody from, to;
    double flight_s, gm;
} PykepTransfer;

typedef struct {
    double departure, arrival;
} PykepSpeeds;

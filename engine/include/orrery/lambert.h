/* Lambert's problem: the orbit round one mass that leads from one place to another in a given time,
 * in under one turn. The same bits on every processor. Times are seconds, and lengths are in any
 * one unit. Any thread. */
#pragma once

#include <orrery/orbit.h>

ORR_BEGIN_DECLS

typedef struct {
    double gm;        /* of the mass, in length^3 / s^2 */
    OrrVec3 from, to; /* measured from it */
    double flight_s;
    /* The transfer goes anticlockwise as seen from this side. Zero for +z. Where its plane holds
     * the pole, it goes the short way. */
    OrrVec3 pole;
} OrrLambertDef;

typedef struct {
    OrrVec3 departure, arrival; /* velocities */
} OrrTransfer;

/* Fails, with the reason, if a number is not finite, if the time or the mass is not above 0, if an
 * end is at the mass, if the ends are in line with it (0 or 180 degrees apart, so that no one plane
 * holds them), or if the time is too extreme to be worked out. */
ORR_NODISCARD bool orr_lambert_solve(const OrrLambertDef *def, OrrTransfer *transfer,
                                     OrrError *error);

typedef struct {
    double gm;
    OrrVec3 pole;
    const OrrOrbitState *departures, *arrivals;
    size_t departure_count, arrival_count;
} OrrLambertPlotDef;

/* Every transfer from one of the departures to one of the arrivals, on the processor's vectors.
 * Each result has a row for each departure, of `arrival_count` elements, and either may be NULL.
 * They are speeds relative to the body at that end, with the bits that follow from
 * orr_lambert_solve, and are infinite where that would fail. */
void orr_lambert_plot(const OrrLambertPlotDef *def, double *departure_speeds,
                      double *arrival_speeds);

ORR_END_DECLS

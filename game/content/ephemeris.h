/* Where a body really is, for those that the pull of others takes off any plain orbit: a table of
 * polynomial pieces, or a sum of periodic terms. docs/programmers/orbits.md has the forms that mods
 * write. Immutable, so any thread; the same bits on every machine. */
#pragma once

#include <orrery/lambert.h>

#define EPHEMERIS_SIGNATURE "ORREPH1\n"

enum { EPHEMERIS_BENDS = 8 };

/* Starts a piece, which is the cubic that meets this knot and the next with their velocities, plus
 * (1 - x^2)^2 times a Chebyshev series in x, which runs from -1 to 1. So whatever the figures are,
 * neither position nor velocity jumps. */
typedef struct {
    double time_s;
    float position_au[3], velocity_au_s[3];
    float bends_au[EPHEMERIS_BENDS][3];
} EphemerisKnot;

/* A file is this and then its knots, in little-endian order. */
typedef struct {
    char signature[8];
    double speed_limit_au_s;
} EphemerisHeader;

/* The angle is 0 at noon on 2000-01-01. */
typedef struct {
    double rate_rad_s;
    OrrVec3 cosine_au, sine_au;
} EphemerisTerm;

typedef struct {
    OrrVec3 position, velocity;
} StateVector;

/* Beyond an end of a table: a plain orbit, and the table's difference from it, which fades. */
typedef struct {
    OrrOrbit orbit;
    StateVector offset;
    double start_s, fade_s; /* `fade_s` is negative before the table */
} EphemerisTail;

typedef struct Ephemeris {
    const EphemerisKnot *knots; /* two or more in order of time, or else there are terms */
    const EphemerisTerm *terms;
    uint32_t knot_count, term_count;
    EphemerisTail before, after;
    double gm; /* of the body and its parent, in au^3 / s^2 */
    double speed_limit_au_s;
} Ephemeris;

/* Sets the tails from `orbit`, the body's plain one, and raises the speed limit to cover them or
 * the terms. Fails if no orbit leads on from an end of the table. */
ORR_NODISCARD bool ephemeris_finish(Ephemeris *ephemeris, const OrrOrbit *orbit, OrrError *error);

/* In au from the parent. */
OrrVec3 ephemeris_position(const Ephemeris *ephemeris, double time_s);

/* On the piece from `knot` to the one after it. */
OrrVec3 ephemeris_piece_position(const EphemerisKnot *knot, double time_s);

/* The highest speed at 64 places along that piece. */
double ephemeris_piece_speed(const EphemerisKnot *knot);

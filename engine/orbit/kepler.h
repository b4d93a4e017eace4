/* Kepler's equation on each kind of conic. Any thread. */
#pragma once

/* A point in the orbit's plane, in units of the periapsis distance, which lies along x. */
typedef struct {
    double x, y;
} KeplerPoint;

KeplerPoint orr_kepler_solve(double eccentricity, double mean_anomaly_rad);

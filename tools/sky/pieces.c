#include "pieces.h"
#include "game/content/astronomy.h"
#include "least_squares.h"

#include <orrery/os.h>

#include <stdlib.h>
#include <string.h>

enum { FIT_SAMPLES = 32, CHECK_SAMPLES = 96 };

static const double SHORTEST_PIECE_S = 600;

static EphemerisKnot knot_at(const Track *track, double time_s)
{
    StateVector state = track_state(track, time_s);
    OrrVec3 r = state.position, v = state.velocity;
    return (EphemerisKnot){.time_s = time_s,
                           .position_au = {(float)r.x, (float)r.y, (float)r.z},
                           .velocity_au_s = {(float)v.x, (float)v.y, (float)v.z}};
}

/* The bends of piece[0], which has none yet. */
static void fit_bends(const Track *track, EphemerisKnot piece[2])
{
    double columns[FIT_SAMPLES][EPHEMERIS_BENDS], misses[FIT_SAMPLES][3];
    for (int sample = 0; sample < FIT_SAMPLES; sample++) {
        double x = orr_cos(ORR_PI * (sample + 0.5) / FIT_SAMPLES), *column = columns[sample];
        double time_s = piece[0].time_s + (piece[1].time_s - piece[0].time_s) * (x + 1) / 2;
        OrrVec3 miss =
            orr_vec3_sub(track_position(track, time_s), ephemeris_piece_position(piece, time_s));
        memcpy(misses[sample], (double[]){miss.x, miss.y, miss.z}, sizeof misses[sample]);
        column[0] = (1 - x * x) * (1 - x * x);
        column[1] = column[0] * x;
        for (int k = 2; k < EPHEMERIS_BENDS; k++)
            column[k] = 2 * x * column[k - 1] - column[k - 2];
    }
    for (int axis = 0; axis < 3; axis++) {
        NormalEquations equations = {.count = EPHEMERIS_BENDS};
        double bends[EPHEMERIS_BENDS] = {0};
        for (int sample = 0; sample < FIT_SAMPLES; sample++)
            for (int k = 0; k < EPHEMERIS_BENDS; k++) {
                equations.aims[k] += columns[sample][k] * misses[sample][axis];
                for (int other = 0; other <= k; other++)
                    equations.products[k][other] += columns[sample][k] * columns[sample][other];
            }
        least_squares_solve(&equations, bends);
        for (int k = 0; k < EPHEMERIS_BENDS; k++)
            piece[0].bends_au[k][axis] = (float)bends[k];
    }
}

static double tolerance_au(const PiecesDef *def, OrrVec3 at, double time_s)
{
    double usual = def->share * orr_vec3_length(at);
    if (!def->earth)
        return usual;
    double gap = orr_vec3_distance(at, track_position(def->earth, time_s));
    return fmin(usual, fmax(1e-4 * gap, 30 / KM_PER_AU));
}

/* Makes `piece` run to `end_s`, and says whether it keeps to the track. */
static bool try_piece(const PiecesDef *def, EphemerisKnot piece[2], double end_s)
{
    memset(piece[0].bends_au, 0, sizeof piece[0].bends_au);
    piece[1] = knot_at(def->track, end_s);
    fit_bends(def->track, piece);
    for (int sample = 0; sample < CHECK_SAMPLES; sample++) {
        double time_s = piece->time_s + (end_s - piece->time_s) * (sample + 0.5) / CHECK_SAMPLES;
        OrrVec3 at = track_position(def->track, time_s);
        if (!(orr_vec3_distance(at, ephemeris_piece_position(piece, time_s)) <=
              tolerance_au(def, at, time_s)))
            return false;
    }
    return true;
}

/* False if not even the shortest will do. */
static bool fit_longest(const PiecesDef *def, EphemerisKnot piece[2], double guess_s)
{
    double start_s = piece->time_s, room_s = def->to_s - start_s, good_s = 0, bad_s = INFINITY;
    while (good_s < room_s && bad_s > 1.05 * good_s) {
        if (bad_s < SHORTEST_PIECE_S)
            return false;
        guess_s = fmin(round(guess_s), room_s);
        *(try_piece(def, piece, start_s + guess_s) ? &good_s : &bad_s) = guess_s;
        guess_s = good_s == 0 ? bad_s / 1.5 : isinf(bad_s) ? good_s * 1.5 : (good_s + bad_s) / 2;
    }
    return try_piece(def, piece, start_s + good_s);
}

static bool write_file(const char *path, const EphemerisKnot *knots, uint32_t count,
                       OrrError *error)
{
    EphemerisHeader header = {0};
    memcpy(header.signature, EPHEMERIS_SIGNATURE, sizeof header.signature);
    /* Between two samples a piece is not a thousandth faster than at them. */
    for (uint32_t i = 0; i + 1 < count; i++)
        header.speed_limit_au_s =
            fmax(header.speed_limit_au_s, 1.005 * ephemeris_piece_speed(&knots[i]));
    size_t size = sizeof header + count * sizeof *knots;
    char *bytes = orr_alloc(size, 1);
    memcpy(bytes, &header, sizeof header);
    memcpy(bytes + sizeof header, knots, count * sizeof *knots);
    int fault = orr_os_replace(path, bytes, size, ORR_FILE_PASSING);
    free(bytes);
    return fault == 0 || orr_fail(error, "%s: %s", path, strerror(fault));
}

bool pieces_write(const PiecesDef *def, const char *path, OrrError *error)
{
    uint32_t count = 1, capacity = 0;
    EphemerisKnot *knots = orr_grow(NULL, &capacity, count, sizeof *knots);
    knots[0] = knot_at(def->track, def->from_s);
    bool sound = true;
    for (double guess_s = 10 * DAY_S; sound && knots[count - 1].time_s < def->to_s; count++) {
        knots = orr_grow(knots, &capacity, count + 1, sizeof *knots);
        EphemerisKnot *piece = &knots[count - 1];
        sound = fit_longest(def, piece, guess_s) ||
                orr_fail(error, "%s: the path breaks at %s, as if it hit something", path,
                         orr_date_format((OrrTime)piece->time_s).text);
        guess_s = piece[1].time_s - piece->time_s;
    }
    sound = sound && write_file(path, knots, count, error);
    free(knots);
    return sound;
}

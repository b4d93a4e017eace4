#include "planets.h"
#include "game/content/astronomy.h"

#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>

enum { ROWS_AT_ONCE = 30000, REACH = 4 };

/* GM is DE431's, in km^3 / s^2. */
static const struct {
    const char *id, *flags;
    double gm, step_days;
    bool only_pulls;
} sources[PLANET_COUNT] = {
    {"mercury", "-p2 -hel", 22031.78, 0.5, false},
    {"venus", "-p3 -hel", 324858.592, 1, false},
    {"earth", "-pC -hel", 398600.435436, 1, false},
    {"moon", "-p1", 4902.800066, 0.5, false},
    {"mars", "-p4 -hel", 42828.375214, 2, false},
    {"jupiter", "-p5 -hel", 126712764.8, 8, false},
    {"saturn", "-p6 -hel", 37940585.2, 8, false},
    {"uranus", "-p7 -hel", 5794548.6, 8, false},
    {"neptune", "-p8 -hel", 6836527.10058, 8, false},
    {"pluto", "-p9 -hel", 977, 8, false},
    {"ceres", "-pF -hel", 63.13, 8, true},
    {"pallas", "-pG -hel", 13.73, 8, true},
    {"vesta", "-pI -hel", 17.29, 8, true},
};

/* Without its data swetest falls back on a rougher theory and says so, which is not a row. */
static bool read_rows(const char *flags, double first_jd, uint32_t rows, Track *track,
                      OrrError *error)
{
    char command[256], line[256];
    orr_text_format(command, sizeof command,
                    "swetest -bj%.1f -n%u -s%g %s -j2000 -icrs -true -noaberr -nodefl -nonut -fx "
                    "-ep -head",
                    first_jd, rows, track->step_s / DAY_S, flags);
    FILE *output = popen(command, "r"); /* NOLINT(cert-env33-c): all of it is written above */
    uint32_t row = 0;
    bool sound = output;
    while (sound && fgets(line, sizeof line, output)) {
        char *start, *end = line;
        double at[3];
        for (int axis = 0; axis < 3; axis++)
            at[axis] = strtod(start = end, &end);
        sound = end > start;
        track_add(track, orr_date_julian_seconds(first_jd) + track->step_s * row++,
                  (StateVector){.position = onto_ecliptic(at[0], at[1], at[2])});
    }
    return (output && pclose(output) == 0 && sound && row == rows) ||
           orr_fail(error, "\"%s\" failed. It needs the packages swetest and swe-basic-data",
                    command);
}

/* Central differences of the eighth order. The first and last few points keep no velocity, and are
 * beyond every date that is used. */
static void add_velocities(Track *track)
{
    static const double weights[REACH] = {4.0 / 5, -1.0 / 5, 4.0 / 105, -1.0 / 280};
    for (uint32_t i = REACH; i + REACH < track->count; i++) {
        TrackPoint *point = &track->points[i];
        for (int k = 1; k <= REACH; k++)
            point->state.velocity =
                vector_blend(point->state.velocity, 1,
                             orr_vec3_sub(point[k].state.position, point[-k].state.position),
                             weights[k - 1] / track->step_s);
    }
}

bool planets_read(Planet planets[PLANET_COUNT], OrrError *error)
{
    for (int i = 0; i < PLANET_COUNT; i++) {
        double step_days = sources[i].step_days;
        planets[i] = (Planet){sources[i].id,
                              sources[i].gm / (KM_PER_AU * KM_PER_AU * KM_PER_AU),
                              sources[i].only_pulls,
                              {.step_s = step_days * DAY_S}};
        Track *track = &planets[i].track;
        uint32_t rows = (uint32_t)((PLANETS_LAST_JD - PLANETS_FIRST_JD) / step_days);
        for (uint32_t done = 0; done < rows; done += ROWS_AT_ONCE)
            if (!read_rows(sources[i].flags, PLANETS_FIRST_JD + done * step_days,
                           rows - done < ROWS_AT_ONCE ? rows - done : ROWS_AT_ONCE, track, error))
                return false;
        add_velocities(track);
    }
    return true;
}

void planets_release(Planet planets[PLANET_COUNT])
{
    for (int i = 0; i < PLANET_COUNT; i++)
        free(planets[i].track.points);
}
